//! Running a [`Sheet`]: each step once, over all of it.
//!
//! Lines of at least a block are walked where they lie. Shorter ones are packed into one, and less
//! than a block in all is padded with its first element, which raises no error of its own.

use super::{
    CpuLevel, Faults, MapKernel, Phase, Program, ReduceKernel, Rows, ScanKernel, Slot, Step,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    fetch::Fetch,
    fold::{LONGEST, NARROW, each_lane},
    map::{MAX_FEEDS, Span},
    reduction::{Items, PARTIAL_BYTES, Reduction, WORK_BYTES},
    scan::ScanArgs,
    scratch::{self, Line},
    sheet::Sheet,
    tile::Shelves,
};
use crate::{call::Stack, scalar::ScalarBits};

/// Runs `program`, which is not tabled, on a sheet of its operands.
///
/// # Safety
///
/// As for [`run`](super::run), and the operands overlap only as those of a plan may.
pub(crate) unsafe fn run_sheet(program: Program, sheet: &Sheet, scalars: &[ScalarBits]) -> Faults {
    let rows = if let Program::Rows(rows) = program { rows } else { &Rows::NONE };
    let (cols, lines, operands) = (sheet.cols, sheet.lines, sheet.members().len());
    let mut widest = sheet.widest;
    for dtypes in [rows.lanes, rows.per_row] {
        widest = dtypes.iter().fold(widest, |widest, dtype| widest.max(dtype.size()));
    }
    let bytes = ((cols * lines + BLOCK) * widest).next_multiple_of(size_of::<Line>());
    let lanes = operands + 2 * rows.per_row.len();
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
        // SAFETY: the caller's contract, and the memory is as `Run` describes.
        unsafe {
            if let Program::Elementwise(kernel) = program {
                let inputs = kernel.inputs().len();
                run.map(kernel, &OPERANDS[..inputs], &OPERANDS[inputs..operands]);
            }
            for phase in rows.phases {
                let (Phase::Once(steps) | Phase::Pass { steps, .. }) = phase;
                run.once = matches!(phase, Phase::Once(_));
                (run.cols, run.lines) = if run.once { (lines, 1) } else { (cols, lines) };
                steps.iter().for_each(|step| run.step(step));
            }
        }
        run.faults
    })
}

static OPERANDS: [Slot; MAX_FEEDS] = {
    let mut slots = [Slot::Operand(0); MAX_FEEDS];
    each_lane!(at < MAX_FEEDS => { slots[at] = Slot::Operand(at); });
    slots
};

/// A sheet under way. Its unsafe functions need the contract of [`run_sheet`].
struct Run<'a> {
    sheet: &'a Sheet,
    rows: &'a Rows,
    scalars: &'a [ScalarBits],
    level: CpuLevel,
    faults: Faults,
    /// A reduction's work space and partial results.
    work: *mut u8,
    stack: Shelves,
    /// Room for the sheet and a block more: a buffer for each operand, the values and a buffer for
    /// each `PerRow` slot, and the values of each `Lanes` slot. Values are packed and padded.
    shelves: Shelves,
    /// The shelf of the first `Lanes` slot.
    lanes: usize,
    /// What the phase covers. If it runs `once` for each row, that is one line of them.
    cols: usize,
    lines: usize,
    once: bool,
}

impl Run<'_> {
    #[inline(always)]
    unsafe fn step(&mut self, step: &Step) {
        // SAFETY: the contract of `Run`.
        unsafe {
            match *step {
                Step::Map { kernel, inputs, outputs } => self.map(kernel, inputs, outputs),
                Step::Reduce { kernel, from, to } => self.reduce(kernel, from, to),
                Step::Scan { kernel, from, to } => self.scan(kernel, from, to),
                Step::Fetch { table, index, to, checked } => {
                    self.faults.bad_index |= self.fetch(table, index, to) & checked;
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
                    walking(self.buffer(slot), dtype.size())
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

    /// The feed of a slot that a map can use where it lies.
    #[inline(always)]
    fn direct(&self, slot: Slot, size: usize) -> Option<Feed> {
        match slot {
            Slot::Lanes(_) => Some(walking(self.buffer(slot), size)),
            Slot::PerRow(at) if self.once => Some(Feed::walking(self.per_row(at))),
            // The padded value of a single row is a block of it.
            Slot::PerRow(at) => {
                (self.lines == 1).then(|| Feed { mask: 0, ..Feed::walking(self.per_row(at)) })
            }
            Slot::Operand(_) if self.cols * self.lines < BLOCK => None,
            Slot::Operand(_) => {
                let grid = self.grid(slot);
                let is_direct =
                    if self.cols >= BLOCK { grid.col == 1 } else { self.is_packed(grid) };
                is_direct.then(|| walking(grid, size))
            }
        }
    }

    /// Lays out any other input in its buffer, and only a block of what repeats.
    #[inline(always)]
    unsafe fn buffered(&self, slot: Slot, size: usize) -> Feed {
        let (to, from) = (self.buffer(slot), self.grid(slot));
        // SAFETY: the contract of `Run`. The buffer has a block for each line that is as long.
        unsafe {
            if from.col == 0 && (self.cols >= BLOCK || from.line == 0) {
                let lines = if from.line == 0 { 1 } else { self.lines };
                let (to, cols) = (Grid::packed(to.ptr, BLOCK), BLOCK);
                copy::copy(self.level, &Transfer { to, from, cols, lines }, size);
                let jump = if lines == 1 { 0 } else { (BLOCK * size) as isize };
                return Feed { ptr: to.ptr, mask: 0, jump };
            }
            self.copy(to, from, size);
            self.pad(to.ptr, self.cols * self.lines, size);
        }
        walking(to, size)
    }

    #[inline(always)]
    unsafe fn reduce(&self, kernel: ReduceKernel, from: Slot, to: Slot) {
        let Slot::PerRow(at) = to else { unreachable!("a reduction gives a `PerRow` slot") };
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
                let items = Items { from, cols, lines, across, first, is_far: false };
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
                let across = Fetch { to, index, table, cols: lines, lines: cols };
                return across.run(self.level, operand, index_dtype);
            }
            self.write(to, operand.dtype.size(), |to| {
                Fetch { to, index, table, cols, lines }.run(self.level, operand, index_dtype)
            })
        }
    }

    /// The values of a slot with contiguous columns.
    #[inline(always)]
    unsafe fn readable(&self, slot: Slot, size: usize) -> Grid {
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
    unsafe fn write<R>(&self, slot: Slot, size: usize, write: impl FnOnce(Grid) -> R) -> R {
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
    fn grid(&self, slot: Slot) -> Grid {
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

    #[inline(always)]
    fn buffer(&self, slot: Slot) -> Grid {
        let shelf = match slot {
            Slot::Operand(at) => at,
            Slot::PerRow(at) => self.lanes - 2 * at - 1,
            Slot::Lanes(at) => self.lanes + at,
        };
        Grid::packed(self.shelves.at(shelf), self.cols)
    }

    #[inline(always)]
    fn per_row(&self, at: usize) -> *mut u8 {
        self.shelves.at(self.lanes - 2 * at - 2)
    }

    #[inline(always)]
    fn is_packed(&self, grid: Grid) -> bool {
        grid.col == 1 && (self.lines == 1 || grid.line == self.cols as isize)
    }

    /// Copies what the phase covers.
    #[inline(always)]
    unsafe fn copy(&self, to: Grid, from: Grid, size: usize) {
        let Self { level, cols, lines, .. } = *self;
        // SAFETY: the contract of `Run`, and one of the two is a buffer.
        unsafe {
            if self.is_packed(to) && self.is_packed(from) {
                to.ptr.copy_from_nonoverlapping(from.ptr, cols * lines * size);
            } else {
                copy::copy(level, &Transfer { to, from, cols, lines }, size);
            }
        }
    }

    /// Makes at least a block of the `len` values that start a shelf.
    #[inline(always)]
    unsafe fn pad(&self, shelf: *mut u8, len: usize, size: usize) {
        if len < BLOCK {
            // A load is quickest where a single store wrote all of it.
            let to = shelf.wrapping_add(if len == 1 { 0 } else { len * size });
            // SAFETY: a shelf has a block more than its values.
            unsafe { copy::repeat(self.level, to, shelf, size) }
        }
    }
}

#[inline(always)]
fn walking(grid: Grid, size: usize) -> Feed {
    Feed { jump: grid.line * size as isize, ..Feed::walking(grid.ptr) }
}
