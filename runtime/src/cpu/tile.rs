//! Finding the slots of a tile in memory, and moving them to and from buffers.

use super::{
    Faults, Slot,
    copy::{self, Grid, Transfer},
    cut::Chunk,
    isa,
    schedule::Schedule,
};
use crate::plan::Access;
use kerngen_core::limits::MAX_OPERANDS;
use std::mem::MaybeUninit;

/// Lines of columns: some positions of some rows.
pub struct Tile<'a> {
    pub cols: &'a Chunk<'a>,
    pub lines: &'a Chunk<'a>,
    /// Whether the columns are rows, and not positions.
    pub across: bool,
}

impl<'a> Tile<'a> {
    pub fn new(rows: &'a Chunk, positions: &'a Chunk, across: bool) -> Self {
        let (cols, lines) = if across { (rows, positions) } else { (positions, rows) };
        Self { cols, lines, across }
    }

    /// Where an operand is at the first element.
    #[inline(always)]
    pub fn offset(&self, operand: usize) -> i64 {
        self.cols.offsets[operand] + self.lines.offsets[operand]
    }

    pub fn rows(&self) -> &'a Chunk<'a> {
        if self.across { self.cols } else { self.lines }
    }

    pub fn positions(&self) -> &'a Chunk<'a> {
        if self.across { self.lines } else { self.cols }
    }
}

/// Equal stretches of scratch memory.
#[derive(Clone, Copy)]
pub struct Shelves {
    pub ptr: *mut u8,
    pub bytes: usize,
}

impl Shelves {
    pub const NONE: Self = Self { ptr: std::ptr::null_mut(), bytes: 0 };

    /// The size of a shelf for `bytes`: an odd number of cache lines, so that the shelves'
    /// addresses differ in the bits that the cache and store forwarding look at.
    pub fn size_for(bytes: usize) -> usize {
        (bytes.div_ceil(64) | 1) * 64
    }

    pub fn at(&self, index: usize) -> *mut u8 {
        self.ptr.wrapping_add(index * self.bytes)
    }
}

/// One thread's view of a call.
///
/// Its unsafe functions need the contract of [`run`](super::run), a tile of its schedule, and
/// scratch memory as its fields describe.
pub struct Worker<'a> {
    pub schedule: &'a Schedule<'a>,
    pub faults: Faults,
    /// A tile's room for each operand, then for each `PerRow` slot, then for each `Lanes` slot.
    buffers: Shelves,
    /// The values of each `PerRow` slot.
    pub per_row: Shelves,
    /// A batch's room for each `Lanes` slot that outlives a tile.
    pub kept: Shelves,
    /// A bit for each `Lanes` slot that does; the last bit also stands for all further ones.
    pub kept_slots: u64,
    /// What each input's buffer holds, so that a broadcast operand is laid out only once.
    held: [MaybeUninit<Held>; MAX_OPERANDS],
    /// A bit for each of those that is set.
    holds: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Held {
    offset: i64,
    cols: u32,
    lines: u32,
    across: bool,
}

/// A slot in one tile.
#[derive(Clone, Copy)]
pub struct Place {
    pub slot: Slot,
    pub grid: Grid,
    pub size: usize,
    /// Whether `grid` addresses the whole tile.
    pub addressed: bool,
    /// Whether it has the strides of `grid` through the whole tile.
    pub even: bool,
}

impl<'a> Worker<'a> {
    #[inline(always)]
    pub fn new(schedule: &'a Schedule, buffers: Shelves) -> Self {
        Self {
            schedule,
            faults: Faults::default(),
            buffers,
            per_row: Shelves::NONE,
            kept: Shelves::NONE,
            kept_slots: 0,
            held: [MaybeUninit::uninit(); MAX_OPERANDS],
            holds: 0,
        }
    }

    /// Where `slot`, whose elements have `size` bytes, lies in the tile.
    #[inline(always)]
    pub fn place(&self, tile: &Tile, slot: Slot, size: usize) -> Place {
        let (mut addressed, mut even) = (true, true);
        let mut grid = match slot {
            Slot::Operand(at) => {
                let operand = &self.schedule.operands[at];
                let offset = tile.offset(at) as isize;
                even = !(tile.cols.is_ragged(at) | tile.lines.is_ragged(at));
                addressed = even && operand.access != Access::Coordinate;
                Grid {
                    ptr: operand.ptr.wrapping_offset(offset * size as isize),
                    col: tile.cols.stride(at) as isize,
                    line: tile.lines.stride(at) as isize,
                }
            }
            Slot::Lanes(at) if self.kept_slots >> at.min(63) & 1 != 0 => {
                let before = tile.positions().index * self.schedule.tile_capacity() * size;
                Grid::packed(self.kept.at(at).wrapping_add(before), tile.cols.len)
            }
            Slot::Lanes(_) => Grid::packed(self.buffer(slot), tile.cols.len),
            Slot::PerRow(at) => Grid {
                ptr: self.per_row.at(at),
                col: tile.across.into(),
                line: (!tile.across).into(),
            },
        };
        if tile.lines.len == 1 {
            grid.line = 0;
        }
        if tile.cols.len == 1 {
            grid.col = 1;
        }
        Place { slot, grid, size, addressed, even }
    }

    /// The values of `place` with contiguous columns.
    pub unsafe fn readable(&mut self, tile: &Tile, place: &Place) -> Grid {
        if place.has_lines() {
            return place.grid;
        }
        // SAFETY: the contract of `Worker`.
        let ptr = unsafe { self.gather(tile, place, tile.cols.len, tile.lines.len) };
        Grid::packed(ptr, tile.cols.len)
    }

    /// Has `write` fill `place` through a grid with contiguous columns.
    pub unsafe fn write(&mut self, tile: &Tile, place: &Place, write: impl FnOnce(Grid)) {
        if place.has_lines() {
            return write(place.grid);
        }
        write(Grid::packed(self.buffer(place.slot), tile.cols.len));
        // SAFETY: the contract of `Worker`.
        unsafe { self.scatter(tile, place) }
    }

    /// The value of `place` at the tile's first element, if it is a coordinate.
    pub fn origin(&self, tile: &Tile, place: &Place) -> Option<i64> {
        let Slot::Operand(at) = place.slot else { return None };
        (self.schedule.operands[at].access == Access::Coordinate).then(|| tile.offset(at))
    }

    pub fn buffer(&self, slot: Slot) -> *mut u8 {
        let Schedule { operands, program, .. } = self.schedule;
        self.buffers.at(match slot {
            Slot::Operand(at) => at,
            Slot::PerRow(at) => operands.len() + at,
            Slot::Lanes(at) => operands.len() + program.per_row.len() + at,
        })
    }

    /// The buffer of `slot`, for something else than [`Worker::gather`] left there.
    pub fn clear(&mut self, slot: Slot) -> *mut u8 {
        if let Slot::Operand(at) = slot {
            self.holds &= !(1 << at);
        }
        self.buffer(slot)
    }

    /// Packs `place` into its buffer. If it is even, `cols` and `lines` need not be the tile's.
    pub unsafe fn gather(
        &mut self,
        tile: &Tile,
        place: &Place,
        cols: usize,
        lines: usize,
    ) -> *mut u8 {
        let (level, buffer) = (self.schedule.level, self.buffer(place.slot));
        let origin = self.origin(tile, place);
        if let Slot::Operand(at) = place.slot {
            let offset = tile.offset(at);
            let held = Held { offset, cols: cols as u32, lines: lines as u32, across: tile.across };
            // SAFETY: its bit says that it is set.
            if self.holds >> at & 1 != 0 && unsafe { self.held[at].assume_init() } == held {
                return buffer;
            }
            self.held[at].write(held);
            self.holds |= 1 << at;
        }
        // SAFETY: the contract of `Worker`.
        place.each_part(tile, buffer, cols, lines, |transfer, offset| unsafe {
            match origin {
                Some(origin) => copy::count(level, transfer, origin + offset),
                None => copy::copy(level, &transfer, place.size),
            }
        });
        buffer
    }

    pub unsafe fn scatter(&self, tile: &Tile, place: &Place) {
        let (level, buffer) = (self.schedule.level, self.buffer(place.slot));
        // SAFETY: the contract of `Worker`.
        place.each_part(tile, buffer, tile.cols.len, tile.lines.len, |part, _| unsafe {
            copy::copy(level, &part.reversed(), place.size);
        });
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        if self.schedule.streams {
            isa::fence();
        }
    }
}

impl Place {
    pub fn has_lines(&self) -> bool {
        self.addressed && self.grid.col == 1
    }

    pub fn is_packed(&self, cols: usize, lines: usize) -> bool {
        self.addressed && self.grid.is_packed(cols, lines)
    }

    pub fn is_constant(&self) -> bool {
        self.even && self.grid.col == 0 && self.grid.line == 0
    }

    /// Calls `f` for each rectangle with even strides, with its way into `buffer` and its offset.
    #[inline]
    fn each_part(
        &self,
        tile: &Tile,
        buffer: *mut u8,
        cols: usize,
        lines: usize,
        f: impl Fn(Transfer, i64),
    ) {
        let (to, from) = (Grid::packed(buffer, cols), self.grid);
        let (Slot::Operand(at), false) = (self.slot, self.even) else {
            return f(Transfer { to, from, cols, lines }, 0);
        };
        for (line, lines, line_offset) in tile.lines.runs(at) {
            for (col, run, col_offset) in tile.cols.runs(at) {
                let offset = line_offset + col_offset;
                let to = Grid { ptr: buffer.wrapping_add((line * cols + col) * self.size), ..to };
                let ptr = from.ptr.wrapping_offset(offset as isize * self.size as isize);
                f(Transfer { to, from: Grid { ptr, ..from }, cols: run, lines }, offset);
            }
        }
    }
}
