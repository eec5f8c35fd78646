//! Finding the slots of a sheet in memory, and moving them to and from buffers.
//!
//! Lines of at least a block are walked where they lie. Shorter ones are packed into one, and less
//! than a block in all is padded with its first element, which raises no error of its own.

use super::Sheet;
use crate::cpu::{
    CpuLevel, Faults, Rows, Slot,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    fold::LONGEST,
    reduction::{PARTIAL_BYTES, Reduction, WORK_BYTES},
    scratch::{self, Line},
    tile::Shelves,
};
use crate::{plan::Access, scalar::ScalarBits};

/// A sheet under way. Its unsafe functions need the contract of [`run_sheet`](super::run_sheet).
pub struct Run<'a> {
    pub sheet: &'a Sheet,
    pub rows: &'a Rows,
    pub scalars: &'a [ScalarBits],
    pub level: CpuLevel,
    pub faults: Faults,
    /// A reduction's work space and partial results.
    pub work: *mut u8,
    pub stack: Shelves,
    /// Room for the sheet and a block more: a buffer for each operand, the values and a buffer for
    /// each `PerRow` slot, and the values of each `Lanes` slot. Values are packed and padded.
    shelves: Shelves,
    /// The shelf of the first `Lanes` slot.
    lanes: usize,
    /// What the phase covers. If it runs `once` for each row, that is one line of them.
    pub cols: usize,
    pub lines: usize,
    pub once: bool,
}

impl Run<'_> {
    /// Lends `f` a run that covers the sheet, and gives its data errors.
    #[inline(always)]
    pub fn with(
        sheet: &Sheet,
        rows: &Rows,
        scalars: &[ScalarBits],
        f: impl FnOnce(&mut Run),
    ) -> Faults {
        let Sheet { cols, lines, widest, .. } = *sheet;
        let widest = widest.max(rows.uses.widest);
        let bytes = ((cols * lines + BLOCK) * widest).next_multiple_of(size_of::<Line>());
        let lanes = sheet.members().len() + 2 * rows.per_row.len();
        // One more than the program's, for the elements that a scan has widened.
        let shelves = lanes + rows.lanes.len() + 1;
        let partial = (lines * PARTIAL_BYTES).next_multiple_of(size_of::<Line>());
        let stack_bytes = Reduction::depth(cols.div_ceil(LONGEST)) * partial;
        scratch::with(WORK_BYTES + stack_bytes + shelves * bytes, |work| {
            let stack = Shelves { ptr: work.wrapping_add(WORK_BYTES), bytes: partial };
            let shelves = Shelves { ptr: stack.ptr.wrapping_add(stack_bytes), bytes };
            let (level, faults, once) = (CpuLevel::current(), Faults::default(), false);
            let mut run = Run {
                sheet,
                rows,
                scalars,
                level,
                faults,
                work,
                stack,
                shelves,
                lanes,
                cols,
                lines,
                once,
            };
            f(&mut run);
            run.faults
        })
    }

    /// The feed of a slot that a map can use where it lies.
    #[inline(always)]
    pub fn direct(&self, slot: Slot, size: usize) -> Option<Feed> {
        match slot {
            Slot::Lanes(_) => Some(self.buffer(slot).feed(size)),
            Slot::PerRow(at) if self.once => Some(Feed::walking(self.per_row(at))),
            // The padded value of a single row is a block of it.
            Slot::PerRow(at) => {
                (self.lines == 1).then(|| Feed { mask: 0, ..Feed::walking(self.per_row(at)) })
            }
            Slot::Operand(_) if self.cols * self.lines < BLOCK || self.is_coordinate(slot) => None,
            Slot::Operand(_) => {
                let grid = self.grid(slot);
                let is_direct = if self.cols >= BLOCK {
                    grid.col == 1
                } else {
                    grid.is_packed(self.cols, self.lines)
                };
                is_direct.then(|| grid.feed(size))
            }
        }
    }

    /// Lays out any other input in its buffer, and only a block of what repeats.
    #[inline(always)]
    pub unsafe fn buffered(&self, slot: Slot, size: usize) -> Feed {
        let (to, from) = (self.buffer(slot), self.grid(slot));
        // SAFETY: the contract of `Run`. The buffer has a block for each line that is as long.
        unsafe {
            if self.is_coordinate(slot) {
                copy::count(
                    self.level,
                    Transfer { to, from, cols: self.cols, lines: self.lines },
                    0,
                );
            } else if from.col == 0 && (self.cols >= BLOCK || from.line == 0) {
                let lines = if from.line == 0 { 1 } else { self.lines };
                let (to, cols) = (Grid::packed(to.ptr, BLOCK), BLOCK);
                copy::copy(self.level, &Transfer { to, from, cols, lines }, size);
                let jump = if lines == 1 { 0 } else { (BLOCK * size) as isize };
                return Feed { ptr: to.ptr, mask: 0, jump };
            } else {
                self.copy(to, from, size);
            }
            self.pad(to.ptr, self.cols * self.lines, size);
        }
        to.feed(size)
    }

    /// The values of a slot with contiguous columns.
    #[inline(always)]
    pub unsafe fn readable(&self, slot: Slot, size: usize) -> Grid {
        let grid = self.grid(slot);
        if grid.col == 1 {
            return grid;
        }
        // SAFETY: the contract of `Run`.
        unsafe { self.copy(self.buffer(slot), grid, size) };
        self.buffer(slot)
    }

    /// Has `write` fill a slot through a grid with contiguous columns.
    #[inline(always)]
    pub unsafe fn write<R>(&self, slot: Slot, size: usize, write: impl FnOnce(Grid) -> R) -> R {
        let grid = self.grid(slot);
        let result = write(if grid.col == 1 { grid } else { self.buffer(slot) });
        // SAFETY: the contract of `Run`.
        unsafe {
            if grid.col != 1 {
                self.copy(grid, self.buffer(slot), size);
            } else if !matches!(slot, Slot::Operand(_)) {
                self.pad(grid.ptr, self.cols * self.lines, size);
            }
        }
        result
    }

    /// Where a slot lies in this phase.
    #[inline(always)]
    pub fn grid(&self, slot: Slot) -> Grid {
        let mut grid = match slot {
            Slot::Lanes(_) => return self.buffer(slot),
            Slot::Operand(at) => self.sheet.members()[at].grid(),
            Slot::PerRow(at) => Grid { ptr: self.per_row(at), col: 0, line: 1 },
        };
        if self.once {
            (grid.col, grid.line) = (grid.line, 0);
        }
        Grid { col: if self.cols == 1 { 1 } else { grid.col }, ..grid }
    }

    /// Room to pack a slot in. A `Lanes` slot lies there.
    #[inline(always)]
    pub fn buffer(&self, slot: Slot) -> Grid {
        let shelf = match slot {
            Slot::Operand(at) => at,
            Slot::PerRow(at) => self.lanes - 2 * at - 1,
            Slot::Lanes(at) => self.lanes + at,
        };
        Grid::packed(self.shelves.at(shelf), self.cols)
    }

    /// The values of a `PerRow` slot.
    #[inline(always)]
    pub fn per_row(&self, at: usize) -> *mut u8 {
        self.shelves.at(self.lanes - 2 * at - 2)
    }

    #[inline(always)]
    fn is_coordinate(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Operand(at) if self.sheet.members()[at].operand.access == Access::Coordinate)
    }

    /// Copies what the phase covers.
    #[inline(always)]
    pub unsafe fn copy(&self, to: Grid, from: Grid, size: usize) {
        let Self { level, cols, lines, .. } = *self;
        // SAFETY: the contract of `Run`, and one of the two is a buffer.
        unsafe {
            if to.is_packed(cols, lines) && from.is_packed(cols, lines) {
                to.ptr.copy_from_nonoverlapping(from.ptr, cols * lines * size);
            } else {
                copy::copy(level, &Transfer { to, from, cols, lines }, size);
            }
        }
    }

    /// Makes at least a block of the `len` values that start a shelf.
    #[inline(always)]
    pub unsafe fn pad(&self, shelf: *mut u8, len: usize, size: usize) {
        if len < BLOCK {
            // A load is quickest where a single store wrote all of it.
            let to = shelf.wrapping_add(if len == 1 { 0 } else { len * size });
            // SAFETY: a shelf has a block more than its values.
            unsafe { copy::repeat(self.level, to, shelf, size) }
        }
    }
}
