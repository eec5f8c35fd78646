//! Running a row op: its phases for each batch of rows, and its passes tile by tile.

use super::{
    Faults, Phase, ReduceKernel, Rows, ScanKernel, Slot, Step,
    copy::{Grid, Transfer},
    cut::{Chunk, Cut},
    fetch::Fetch,
    reduction::{Items, PARTIAL_BYTES, Reduction, WORK_BYTES},
    scan::ScanArgs,
    schedule::{SEGMENT_LINES, Schedule},
    scratch::{self, Line},
    threads,
    tile::{Shelves, Tile, Worker},
};
use crate::{plan::Plan, scalar::ScalarBits};
use std::ops::Range;

/// The most pieces that threads split one pass over one batch into.
const SEGMENTS: usize = 64;
/// Reading this much takes about as long as the least work for which waking a thread pays.
const UNTIMED_BYTES: usize = 2_000_000;

/// Runs `program` on any plan; see [`run`](super::run).
pub(super) unsafe fn run(program: &Rows, plan: &Plan, scalars: &[ScalarBits]) -> Faults {
    let mut spare = [None, None];
    let schedule = &Schedule::rows(program, plan, scalars, &mut spare);
    let (batches, tiles) = (schedule.rows.count, schedule.positions.count);
    let elements = plan.outer.points().saturating_mul(plan.inner.points().max(1));
    // Threads share batches, unless there are too few and each is worth sharing.
    let are_few = || threads::count() > 1 && batches < 4 * threads::count();
    let is_sequential = || program.steps().any(|step| matches!(step, Step::Scan { .. }));
    let split =
        tiles >= 8 * shortest_segment(schedule) && tiles > batches && are_few() && !is_sequential();
    // SAFETY: the caller's contract, and batches are disjoint.
    unsafe {
        let work: &threads::Work = &|claims| {
            RowWorker::with(schedule, !split && schedule.can_keep(), |worker| {
                for batch in claims.flatten() {
                    worker.batch(&schedule.rows.chunk(batch), split);
                }
            })
        };
        share(schedule, batches, if split { 0 } else { elements }, work)
    }
}

/// As [`threads::share`], which would time one of a few long tiles while other threads could work.
unsafe fn share(
    schedule: &Schedule,
    units: usize,
    elements: usize,
    work: &threads::Work,
) -> Faults {
    let bytes = elements.saturating_mul(schedule.operands[0].dtype.size());
    // SAFETY: the caller's contract.
    unsafe {
        threads::share(units, if bytes < UNTIMED_BYTES { elements } else { usize::MAX }, work)
    }
}

/// A [`Worker`] with the memory for reductions and scans. Its unsafe functions have the same contract.
struct RowWorker<'a> {
    tiles: Worker<'a>,
    /// Whether temporaries last from one pass to the next.
    keeps: bool,
    /// The partial results or the carry of each step of a pass that has any.
    states: Shelves,
    /// The size of one partial result.
    partial_bytes: usize,
    work: *mut u8,
}

impl RowWorker<'_> {
    fn with(schedule: &Schedule, keep: bool, f: impl FnOnce(&mut RowWorker)) -> Faults {
        let Schedule { program, operands, .. } = schedule;
        let (rows, tiles) = (schedule.rows.capacity(), schedule.positions.count);
        let (mut states, mut kept_slots) = (0, 0);
        for (redo, steps) in program.passes() {
            states = states.max(redo.iter().chain(steps).filter(|step| step.has_state()).count());
            for slot in redo.iter().flat_map(Step::outputs).filter(|_| keep && tiles > 1) {
                if let Slot::Lanes(at) = slot {
                    kept_slots |= 1 << at.min(&63);
                }
            }
        }
        let tile_bytes = schedule.tile_capacity() * schedule.widest;
        let partial_bytes = (rows * PARTIAL_BYTES).next_multiple_of(size_of::<Line>());
        let slots = operands.len() + program.per_row.len() + program.lanes.len();
        // One more than the program's, for the elements that a scan has widened.
        let kept = if kept_slots == 0 { 0 } else { program.lanes.len() + 1 };
        let parts = [
            (slots + 1, tile_bytes),
            (program.per_row.len(), rows * schedule.widest),
            (kept, if kept == 0 { 0 } else { tiles * tile_bytes }),
            (states, Reduction::depth(tiles) * partial_bytes),
            (1, WORK_BYTES),
        ];
        let parts = parts.map(|(count, bytes)| (count, Shelves::size_for(bytes)));
        scratch::with(parts.iter().map(|(count, bytes)| count * bytes).sum(), |mut ptr| {
            let [buffers, per_row, kept, states, work] = parts.map(|(count, bytes)| {
                let shelves = Shelves { ptr, bytes };
                ptr = shelves.at(count);
                shelves
            });
            let (keeps, work) = (keep || tiles == 1, work.ptr);
            let mut worker = RowWorker {
                tiles: Worker::new(schedule, buffers),
                keeps,
                states,
                partial_bytes,
                work,
            };
            (worker.tiles.per_row, worker.tiles.kept, worker.tiles.kept_slots) =
                (per_row, kept, kept_slots);
            f(&mut worker);
            worker.tiles.faults
        })
    }

    unsafe fn batch(&mut self, rows: &Chunk, split: bool) {
        let schedule = self.tiles.schedule;
        // SAFETY: the contract of `Worker`.
        unsafe {
            for phase in schedule.program.phases {
                match *phase {
                    Phase::Once(steps) => {
                        self.tile(&Tile::new(rows, &Cut::POINT.chunk(0), true), &[], steps, 0);
                    }
                    Phase::Pass { redo, steps } => {
                        let redo = if self.keeps { &[] } else { redo };
                        let count = if split {
                            self.split_pass(rows, redo, steps)
                        } else {
                            self.walk(rows, redo, steps, 0..schedule.positions.count)
                        };
                        for (state, kernel, to) in reductions(steps) {
                            let Slot::PerRow(to) = to else {
                                unreachable!("a reduction gives a `PerRow` slot")
                            };
                            let to = self.tiles.per_row.at(to);
                            self.reduction(state, kernel, rows).finish(count, to);
                        }
                    }
                }
            }
        }
    }

    /// Runs a pass over some tiles, and gives their number.
    unsafe fn walk(
        &mut self,
        rows: &Chunk,
        redo: &[Step],
        steps: &[Step],
        tiles: Range<usize>,
    ) -> usize {
        let Schedule { positions, across, .. } = self.tiles.schedule;
        for (count, index) in tiles.clone().enumerate() {
            // SAFETY: the contract of `Worker`.
            unsafe {
                self.tile(&Tile::new(rows, &positions.chunk(index), *across), redo, steps, count)
            };
        }
        tiles.len()
    }

    /// Shares a pass among threads, takes in each segment's partial results, and gives their number.
    unsafe fn split_pass(&mut self, rows: &Chunk, redo: &[Step], steps: &[Step]) -> usize {
        let (schedule, per_row, bytes) =
            (self.tiles.schedule, self.tiles.per_row, self.partial_bytes);
        let tiles = schedule.positions.count;
        let length = tiles.div_ceil(SEGMENTS.max(8 * threads::count())).next_power_of_two();
        let length = length.max(shortest_segment(schedule));
        let (segments, each) = (tiles.div_ceil(length), reductions(steps).count());
        let mut memory = Vec::<Line>::with_capacity(segments * each * bytes / size_of::<Line>());
        let partials = Shelves { ptr: memory.as_mut_ptr().cast(), bytes };
        // SAFETY: segments are disjoint, and a pass only reads the `PerRow` slots.
        unsafe {
            self.tiles.faults |=
                share(schedule, segments, tiles * schedule.tile_capacity(), &|claims| {
                    RowWorker::with(schedule, false, |worker| {
                        worker.tiles.per_row = per_row;
                        for segment in claims.flatten() {
                            let range = segment * length..tiles.min((segment + 1) * length);
                            let count = worker.walk(rows, redo, steps, range);
                            for (at, (state, kernel, _)) in reductions(steps).enumerate() {
                                let partial = worker.reduction(state, kernel, rows).collapse(count);
                                partials
                                    .at(segment * each + at)
                                    .copy_from_nonoverlapping(partial, bytes);
                            }
                        }
                    })
                });
            for (at, (state, kernel, _)) in reductions(steps).enumerate() {
                let reduction = self.reduction(state, kernel, rows);
                for segment in 0..segments {
                    reduction.push_partial(segment, partials.at(segment * each + at));
                }
            }
        }
        segments
    }

    /// Runs steps over a tile, which follows `count` others in its pass.
    unsafe fn tile(&mut self, tile: &Tile, redo: &[Step], steps: &[Step], count: usize) {
        // The states of `steps` come first, so that theirs do not depend on what is redone.
        let own =
            if redo.is_empty() { 0 } else { steps.iter().filter(|step| step.has_state()).count() };
        for (mut state, steps) in [(own, redo), (0, steps)] {
            for step in steps {
                // SAFETY: the contract of `Worker`.
                unsafe {
                    match *step {
                        Step::Map { kernel, inputs, outputs } => {
                            self.tiles.map(tile, kernel, inputs.iter().chain(outputs).copied());
                        }
                        Step::Reduce { kernel, from, center, .. } => {
                            let items = self.items(tile, from, center, kernel.item_size());
                            self.reduction(state, kernel, tile.rows())
                                .push(count, &items, self.work);
                        }
                        Step::Scan { kernel, from, to } => {
                            self.scan(tile, kernel, from, to, self.states.at(state))
                        }
                        Step::Fetch { table, index, to, checked } => {
                            self.tiles.faults.bad_index |=
                                self.fetch(tile, table, index, to) & checked;
                        }
                    }
                }
                state += usize::from(step.has_state());
            }
        }
    }

    unsafe fn items(
        &mut self,
        tile: &Tile,
        slot: Slot,
        center: Option<usize>,
        size: usize,
    ) -> Items {
        let place = self.tiles.place(tile, slot, size);
        // SAFETY: the contract of `Worker`.
        let from = unsafe { self.tiles.readable(tile, &place) };
        let is_operand = matches!(slot, Slot::Operand(_)) && from.ptr == place.grid.ptr;
        Items {
            from,
            cols: tile.cols.len,
            lines: tile.lines.len,
            across: tile.across,
            first: tile.positions().first,
            centers: self.tiles.per_row.at(center.unwrap_or(0)),
            is_far: is_operand && self.tiles.schedule.is_large(size),
            strip: self.tiles.schedule.folded.filter(|_| matches!(slot, Slot::Operand(_))),
        }
    }

    fn reduction(&self, state: usize, kernel: ReduceKernel, rows: &Chunk) -> Reduction {
        let stack = Shelves { ptr: self.states.at(state), bytes: self.partial_bytes };
        Reduction { kernel, level: self.tiles.schedule.level, rows: rows.len, stack }
    }

    unsafe fn scan(
        &mut self,
        tile: &Tile,
        kernel: ScanKernel,
        mut from: Slot,
        to: Slot,
        carry: *mut u8,
    ) {
        let Schedule { program, level, .. } = *self.tiles.schedule;
        let (cols, lines) = (tile.cols.len, tile.lines.len);
        // SAFETY: the contract of `Worker`. A state has room for two partial results.
        unsafe {
            let is_whole = !tile.across && self.tiles.schedule.positions.count == 1;
            let carry = (!is_whole).then_some(carry);
            if let (Some(carry), 0) = (carry, tile.positions().index) {
                carry.write_bytes(0, 2 * tile.rows().len * kernel.size());
            }
            if let Some(widen) = kernel.widen() {
                let widened = Slot::Lanes(program.lanes.len());
                self.tiles.map(tile, widen, [from, widened].into_iter());
                from = widened;
            }
            let [from, to] = [from, to].map(|slot| self.tiles.place(tile, slot, kernel.size()));
            let from = self.tiles.readable(tile, &from);
            self.tiles.write(tile, &to, |to| {
                kernel.run(
                    level,
                    &ScanArgs {
                        tile: Transfer { to, from, cols, lines },
                        across: tile.across,
                        carry,
                    },
                );
            });
        }
    }

    /// Says whether an index was out of range.
    unsafe fn fetch(&mut self, tile: &Tile, table: usize, index: Slot, to: Slot) -> bool {
        let Schedule { program, operands, level, streams, .. } = *self.tiles.schedule;
        let streams = streams && matches!(to, Slot::Operand(_));
        let (operand, cols, lines) = (&operands[table], tile.cols.len, tile.lines.len);
        let index_dtype = program.dtype(index, |at| operands[at].dtype);
        let index = self.tiles.place(tile, index, index_dtype.size());
        let [table, to] = [Slot::Operand(table), to]
            .map(|slot| self.tiles.place(tile, slot, operand.dtype.size()));
        let mut bad = false;
        // SAFETY: the contract of `Worker`, and the schedule gives a table one stride through a batch.
        unsafe {
            let index: Grid =
                if index.addressed { index.grid } else { self.tiles.readable(tile, &index) };
            let streams = streams && to.has_lines();
            self.tiles.write(tile, &to, |to| {
                let fetch = Fetch { to, index, table: table.grid, cols, lines, streams };
                bad = fetch.run(level, operand, index_dtype);
            });
        }
        bad
    }
}

/// The fewest tiles that are worth a partial result, which is large if a tile's columns are rows.
fn shortest_segment(schedule: &Schedule) -> usize {
    let has_partials = schedule.across && schedule.program.steps().any(Step::has_state);
    if has_partials {
        (SEGMENT_LINES / schedule.positions.capacity()).next_power_of_two()
    } else {
        1
    }
}

/// The state, the kernel and the result of each reduction among `steps`.
fn reductions(steps: &[Step]) -> impl Iterator<Item = (usize, ReduceKernel, Slot)> {
    steps.iter().filter(|step| step.has_state()).enumerate().filter_map(|(state, step)| match *step
    {
        Step::Reduce { kernel, to, .. } => Some((state, kernel, to)),
        Step::Map { .. } | Step::Scan { .. } | Step::Fetch { .. } => None,
    })
}
