//! Running a sheet that is a single contiguous row, in which every slot has one feed.
//!
//! A value for the whole row is a block of copies, and so is an operand that does not move. A row
//! of less than a block is padded with its first element, which raises no error of its own.

use super::{Sheet, sheet::MOST_BUFFERED};
use crate::cpu::{
    CpuLevel, Faults, Phase, ReduceKernel, Rows, Slot, Step,
    block::{BLOCK, Feed},
    copy::{self, Grid},
    map::{MAX_FEEDS, Span},
    reduction::{Items, LINE_WORK_BYTES, Reduction},
    scratch::{self, Line},
    tile::Shelves,
};
use crate::{c128, scalar::ScalarBits};
use kerngen_core::limits::MAX_OPERANDS;
use std::mem::MaybeUninit;

/// Whether the sheet is such a row, and the program only maps and reduces it.
#[inline(always)]
pub fn takes(rows: &Rows, sheet: &Sheet) -> bool {
    let is_contiguous = |(at, col)| col == 1 || col == 0 && rows.uses.reduced >> at & 1 == 0;
    sheet.lines == 1
        && sheet.cols <= MOST_BUFFERED
        && rows.uses.only_maps_and_reduces
        && rows.lanes.len().max(rows.per_row.len()) <= MAX_OPERANDS
        && sheet.members().iter().map(|member| member.grid().col).enumerate().all(is_contiguous)
}

/// Runs what this module [`takes`]; see [`run_sheet`](super::run_sheet).
pub unsafe fn run(rows: &Rows, sheet: &Sheet, scalars: &[ScalarBits]) -> Faults {
    let line = Shelves::size_for(sheet.cols.max(BLOCK) * rows.uses.widest);
    let blocks = (sheet.members().len() + rows.per_row.len()) * BLOCK_BYTES;
    // SAFETY: the caller's contract, and `run_in` lays out that many bytes.
    scratch::with(REDUCTION_BYTES + blocks + rows.lanes.len() * line, |work| unsafe {
        run_in(work, line, rows, sheet, scalars)
    })
}

const BLOCK_BYTES: usize = BLOCK * size_of::<c128>();
/// A reduction's work space, and then its two partial results.
const REDUCTION_BYTES: usize = LINE_WORK_BYTES + 2 * size_of::<Line>();

#[inline(never)]
unsafe fn run_in(
    work: *mut u8,
    line: usize,
    rows: &Rows,
    sheet: &Sheet,
    scalars: &[ScalarBits],
) -> Faults {
    let (level, members, cols) = (CpuLevel::current(), sheet.members(), sheet.cols);
    let mut free = work.wrapping_add(REDUCTION_BYTES);
    let mut take = |bytes: usize, mask: usize| {
        free = free.wrapping_add(bytes);
        Feed { mask, ..Feed::walking(free.wrapping_sub(bytes)) }
    };
    let mut table = [[MaybeUninit::<Feed>::uninit(); MAX_OPERANDS]; 3];
    let [operands, lanes, per_row] = &mut table;
    // SAFETY: the contract of `run`. Each slot is given a feed before any step looks for one.
    unsafe {
        for (at, (feed, member)) in operands.iter_mut().zip(members).enumerate() {
            let (ptr, size) = (member.operand.ptr, member.operand.dtype.size());
            let len = if member.grid().col == 0 { 1 } else { cols };
            let mask = if len == 1 { 0 } else { usize::MAX };
            let to =
                feed.write(if len < BLOCK { take(BLOCK_BYTES, mask) } else { Feed::walking(ptr) });
            if len < BLOCK && rows.uses.mapped >> at & 1 != 0 {
                copy::repeat(level, to.ptr, ptr, size);
                to.ptr.copy_from_nonoverlapping(ptr, len * size);
            }
        }
        lanes[..rows.lanes.len()].fill_with(|| MaybeUninit::new(take(line, usize::MAX)));
        per_row[..rows.per_row.len()].fill_with(|| MaybeUninit::new(take(BLOCK_BYTES, 0)));
        let feed = |slot: Slot| {
            let (kind, at) = match slot {
                Slot::Operand(at) => (0, at),
                Slot::Lanes(at) => (1, at),
                Slot::PerRow(at) => (2, at),
            };
            table[kind][at % MAX_OPERANDS].assume_init()
        };

        let mut faults = Faults::default();
        let mut feeds = [MaybeUninit::uninit(); MAX_FEEDS];
        for phase in rows.phases {
            let (steps, len) = match *phase {
                Phase::Once(steps) => (steps, BLOCK),
                Phase::Pass { steps, .. } => (steps, cols.max(BLOCK)),
            };
            for step in steps {
                match *step {
                    Step::Map { kernel, inputs, outputs } => {
                        let mut count = 0;
                        for slots in [inputs, outputs] {
                            for &slot in slots {
                                feeds[count].write(feed(slot));
                                count += 1;
                            }
                        }
                        let feeds = feeds[..count].assume_init_ref();
                        faults |= kernel.run(level, &Span::new(feeds, scalars, 0..len, 0..1));
                    }
                    Step::Reduce { kernel, from, center, to: to @ Slot::PerRow(at) } => {
                        let from = match from {
                            Slot::Operand(at) => members[at].operand.ptr,
                            Slot::Lanes(_) | Slot::PerRow(_) => feed(from).ptr,
                        };
                        let (to, center) =
                            (feed(to).ptr, feed(Slot::PerRow(center.unwrap_or(at))).ptr);
                        reduce(kernel, level, [from, center, to], cols, work);
                        copy::repeat(level, to, to, rows.per_row[at].size());
                    }
                    _ => unreachable!("the program only maps and reduces"),
                }
            }
        }

        for (at, member) in members.iter().enumerate() {
            let from = feed(Slot::Operand(at));
            if rows.uses.written >> at & 1 != 0 && from.ptr != member.operand.ptr {
                let len = if member.grid().col == 0 { 1 } else { cols };
                let bytes = len * member.operand.dtype.size();
                member.operand.ptr.copy_from_nonoverlapping(from.ptr, bytes);
            }
        }
        faults
    }
}

#[inline(never)]
unsafe fn reduce(
    kernel: ReduceKernel,
    level: CpuLevel,
    [from, centers, to]: [*mut u8; 3],
    cols: usize,
    work: *mut u8,
) {
    debug_assert!(cols <= kernel.longest());
    let stack = Shelves { ptr: work.wrapping_add(LINE_WORK_BYTES), bytes: size_of::<Line>() };
    let (reduction, from) = (Reduction { kernel, level, rows: 1, stack }, Grid::packed(from, 0));
    let items = Items {
        from,
        cols,
        lines: 1,
        across: false,
        first: 0,
        centers,
        is_far: false,
        strip: None,
    };
    // SAFETY: the contract of `run`, and `work` has its `REDUCTION_BYTES`.
    unsafe {
        reduction.push(0, &items, work);
        reduction.finish(1, to);
    }
}
