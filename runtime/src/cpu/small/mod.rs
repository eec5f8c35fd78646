//! Running a [`Sheet`]: each step once, over all of it.

mod row;
mod sheet;
mod slots;

pub(crate) use sheet::Sheet;

use super::{
    Faults, MapKernel, Phase, Program, ReduceKernel, Rows, ScanKernel, Slot, Step,
    block::BLOCK,
    copy::{Grid, Transfer},
    fetch::Fetch,
    fold::{LONGEST, NARROW, each_lane},
    map::{MAX_FEEDS, Span},
    reduction::{Items, Reduction},
    scan::ScanArgs,
};
use crate::{call::Stack, scalar::ScalarBits};
use slots::Run;

/// Runs `program` on a sheet of its operands.
///
/// # Safety
///
/// As for [`run`](super::run), and the operands overlap only as those of a plan may.
pub(crate) unsafe fn run_sheet(program: Program, sheet: &Sheet, scalars: &[ScalarBits]) -> Faults {
    let kernel = match program {
        Program::Elementwise(kernel) => kernel,
        Program::Tabled(op) => op.whole,
        Program::Rows(rows) if row::takes(rows, sheet) => {
            // SAFETY: the caller's contract.
            return unsafe { row::run(rows, sheet, scalars) };
        }
        Program::Rows(rows) => {
            // SAFETY: the caller's contract.
            return Run::with(sheet, rows, scalars, |run| unsafe {
                rows.phases.iter().for_each(|phase| run.phase(phase));
            });
        }
    };
    let (inputs, outputs) = OPERANDS[..sheet.members().len()].split_at(kernel.inputs().len());
    // SAFETY: the caller's contract.
    Run::with(sheet, &Rows::NONE, scalars, |run| unsafe { run.map(kernel, inputs, outputs) })
}

static OPERANDS: [Slot; MAX_FEEDS] = {
    let mut slots = [Slot::Operand(0); MAX_FEEDS];
    each_lane!(at < MAX_FEEDS => { slots[at] = Slot::Operand(at); });
    slots
};

impl Run<'_> {
    #[inline(always)]
    unsafe fn phase(&mut self, phase: &Phase) {
        let (Phase::Once(steps) | Phase::Pass { steps, .. }) = phase;
        let Sheet { cols, lines, .. } = *self.sheet;
        self.once = matches!(phase, Phase::Once(_));
        (self.cols, self.lines) = if self.once { (lines, 1) } else { (cols, lines) };
        for step in *steps {
            // SAFETY: the contract of `Run`.
            unsafe {
                match *step {
                    Step::Map { kernel, inputs, outputs } => self.map(kernel, inputs, outputs),
                    Step::Reduce { kernel, from, center, to } => {
                        self.reduce(kernel, from, center, to)
                    }
                    Step::Scan { kernel, from, to } => self.scan(kernel, from, to),
                    Step::Fetch { table, index, to, checked } => {
                        self.faults.bad_index |= self.fetch(table, index, to) & checked;
                    }
                }
            }
        }
    }

    unsafe fn map(&mut self, kernel: MapKernel, inputs: &[Slot], outputs: &[Slot]) {
        let (cols, lines) = (self.cols, self.lines);
        let (len, count) = if cols >= BLOCK { (cols, lines) } else { (BLOCK.max(cols * lines), 1) };
        let (mut feeds, mut buffered) = (Stack::<_, MAX_FEEDS>::default(), 0_u32);
        // SAFETY: the contract of `Run`.
        unsafe {
            for (&slot, dtype) in inputs.iter().zip(kernel.inputs()) {
                let size = dtype.size();
                feeds.push(self.direct(slot, size).unwrap_or_else(|| self.buffered(slot, size)));
            }
            for (at, (&slot, dtype)) in outputs.iter().zip(kernel.outputs()).enumerate() {
                feeds.push(self.direct(slot, dtype.size()).unwrap_or_else(|| {
                    buffered |= 1 << at;
                    self.buffer(slot).feed(dtype.size())
                }));
            }
            let span = Span::new(feeds.as_slice(), self.scalars, 0..len, 0..count);
            self.faults |= kernel.run(self.level, &span);
            while buffered != 0 {
                let at = buffered.trailing_zeros() as usize;
                let (slot, size) = (outputs[at], kernel.outputs()[at].size());
                self.copy(self.grid(slot), self.buffer(slot), size);
                buffered &= buffered - 1;
            }
        }
    }

    #[inline(always)]
    unsafe fn reduce(&self, kernel: ReduceKernel, from: Slot, center: Option<usize>, to: Slot) {
        let Slot::PerRow(at) = to else { unreachable!("a reduction gives a `PerRow` slot") };
        let centers = self.per_row(center.unwrap_or(at)).cast_const();
        let Self { level, cols, lines, work, stack, .. } = *self;
        let reduction = Reduction { kernel, level, rows: lines, stack };
        let (grid, size) = (self.grid(from), kernel.item_size());
        let across = grid.col != 1 && grid.line == 1 && lines >= NARROW;
        // SAFETY: the contract of `Run`.
        unsafe {
            let (grid, longest) = if across {
                (grid, LONGEST)
            } else {
                (self.readable(from, size), kernel.longest())
            };
            let (mut first, mut count) = (0, 0);
            while first < cols {
                let (from, len) = (grid.from(first, 0, size), longest.min(cols - first));
                let (from, cols, lines) =
                    if across { (from.transposed(), lines, len) } else { (from, len, lines) };
                let items =
                    Items { from, cols, lines, across, first, centers, is_far: false, strip: None };
                reduction.push(count, &items, work);
                (first, count) = (first + len, count + 1);
            }
            reduction.finish(count, self.per_row(at));
            self.pad(self.per_row(at), lines, self.rows.per_row[at].size());
        }
    }

    #[inline(never)]
    unsafe fn scan(&mut self, kernel: ScanKernel, mut from: Slot, to: Slot) {
        let Self { level, cols, lines, .. } = *self;
        // SAFETY: the contract of `Run`.
        unsafe {
            if let Some(widen) = kernel.widen() {
                let widened = Slot::Lanes(self.rows.lanes.len());
                self.map(widen, &[from], &[widened]);
                from = widened;
            }
            let from = self.readable(from, kernel.size());
            self.write(to, kernel.size(), |to| {
                let tile = Transfer { to, from, cols, lines };
                kernel.run(level, &ScanArgs { tile, across: false, carry: None });
            });
        }
    }

    /// Says whether an index was out of range.
    #[inline(never)]
    unsafe fn fetch(&self, table: usize, index: Slot, to: Slot) -> bool {
        let members = self.sheet.members();
        let index_dtype = self.rows.dtype(index, |at| members[at].operand.dtype);
        let (operand, table) = (&members[table].operand, self.grid(Slot::Operand(table)));
        let (index, cols, lines) = (self.grid(index), self.cols, self.lines);
        // SAFETY: the contract of `Run`.
        unsafe {
            if let grid @ Grid { col: 2.., line: 1, .. } = self.grid(to) {
                let [to, index, table] = [grid, index, table].map(Grid::transposed);
                let across = Fetch { to, index, table, cols: lines, lines: cols, streams: false };
                return across.run(self.level, operand, index_dtype);
            }
            self.write(to, operand.dtype.size(), |to| {
                Fetch { to, index, table, cols, lines, streams: false }.run(
                    self.level,
                    operand,
                    index_dtype,
                )
            })
        }
    }
}
