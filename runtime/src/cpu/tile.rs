//! Finding the slots of a tile in memory, and running a map over it.

use super::{
    Faults, MapKernel, Slot,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    cut::Chunk,
    isa,
    map::{MAX_FEEDS, Span},
    schedule::{Schedule, is_long},
    stream,
};
use crate::{c128, plan::Access};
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
    lines: u16,
    across: bool,
}

/// A slot in one tile.
#[derive(Clone, Copy)]
pub struct Place {
    slot: Slot,
    pub grid: Grid,
    pub size: usize,
    /// Whether `grid` addresses the whole tile.
    pub addressed: bool,
    /// Whether it has the strides of `grid` through the whole tile.
    even: bool,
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

    /// Runs `kernel` over the tile: at one go if it is contiguous or its lines are short, and else
    /// line by line. `slots` gives the inputs, then the outputs.
    pub unsafe fn map(
        &mut self,
        tile: &Tile,
        kernel: MapKernel,
        slots: impl Iterator<Item = Slot>,
    ) {
        let (cols, lines) = (tile.cols.len, tile.lines.len);
        let mut places = [const { MaybeUninit::uninit() }; MAX_FEEDS];
        let (mut count, mut flat) = (0, true);
        for (slot, dtype) in slots.zip(kernel.dtypes()) {
            let place = places[count].write(self.place(tile, slot, dtype.size()));
            flat &= kernel.ignores(count) || place.is_constant() || place.is_packed(cols, lines);
            count += 1;
        }
        // SAFETY: that many were written.
        unsafe { self.map_places(tile, kernel, places[..count].assume_init_ref(), flat) }
    }

    unsafe fn map_places(&mut self, tile: &Tile, kernel: MapKernel, places: &[Place], flat: bool) {
        let (cols, lines) = (tile.cols.len, tile.lines.len);
        let by_line = !flat && is_long(cols);
        let inputs = kernel.inputs().len();
        let mut feeds = [const { MaybeUninit::uninit() }; MAX_FEEDS];
        let is_direct =
            |place: &Place| if by_line { place.has_lines() } else { place.is_packed(cols, lines) };
        // SAFETY: the contract of `Worker`. A long line is no shorter than the block that stands for it.
        unsafe {
            for (at, place) in places.iter().enumerate() {
                if kernel.ignores(at) {
                    static ZEROS: [c128; BLOCK] = [c128::new(0.0, 0.0); BLOCK];
                    feeds[at].write(Feed {
                        ptr: ZEROS.as_ptr().cast_mut().cast(),
                        mask: 0,
                        jump: 0,
                    });
                    continue;
                }
                let repeats = at < inputs
                    && if by_line {
                        place.even && place.grid.col == 0
                    } else {
                        place.is_constant()
                    };
                let grid = if is_direct(place) {
                    place.grid
                } else if at >= inputs {
                    Grid::packed(self.buffer(place.slot), cols)
                } else {
                    let same = place.even && place.grid.line == 0 && (by_line || repeats);
                    let cols = if repeats { BLOCK } else { cols };
                    let ptr = self.gather(tile, place, cols, if same { 1 } else { lines });
                    Grid::packed(ptr, if same { 0 } else { cols })
                };
                let mask = if repeats && !is_direct(place) { 0 } else { usize::MAX };
                feeds[at].write(Feed {
                    ptr: grid.ptr,
                    mask,
                    jump: grid.line * place.size as isize,
                });
            }
            let feeds = feeds[..places.len()].assume_init_ref();
            let (len, lines) = if by_line { (cols, lines) } else { (lines * cols, 1) };
            let Schedule { level, scalars, streams, .. } = *self.schedule;
            let (span, outputs) = (&Span::new(feeds, scalars, 0..len, lines), &places[inputs..]);
            // A stage that only raises data errors has no output.
            let can_stream = |to: &Place| matches!(to.slot, Slot::Operand(_)) && is_direct(to);
            self.faults |= if streams && !outputs.is_empty() && outputs.iter().all(can_stream) {
                stream::run(kernel, level, span)
            } else {
                kernel.run(level, span)
            };
            for place in outputs.iter().filter(|place| !is_direct(place)) {
                self.scatter(tile, place);
            }
        }
    }

    /// Where `slot`, whose elements have `size` bytes, lies in the tile.
    #[inline(always)]
    pub fn place(&self, tile: &Tile, slot: Slot, size: usize) -> Place {
        let (mut addressed, mut even) = (true, true);
        let mut grid = match slot {
            Slot::Operand(at) => {
                let operand = &self.schedule.operands[at];
                let offset = (tile.cols.offsets[at] + tile.lines.offsets[at]) as isize;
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

    fn buffer(&self, slot: Slot) -> *mut u8 {
        let Schedule { operands, program, .. } = self.schedule;
        self.buffers.at(match slot {
            Slot::Operand(at) => at,
            Slot::PerRow(at) => operands.len() + at,
            Slot::Lanes(at) => operands.len() + program.per_row.len() + at,
        })
    }

    /// Packs `place` into its buffer. If it is even, `cols` and `lines` need not be the tile's.
    unsafe fn gather(&mut self, tile: &Tile, place: &Place, cols: usize, lines: usize) -> *mut u8 {
        let (level, buffer) = (self.schedule.level, self.buffer(place.slot));
        let mut origin = None;
        if let Slot::Operand(at) = place.slot {
            let offset = tile.cols.offsets[at] + tile.lines.offsets[at];
            let held = Held { offset, cols: cols as u32, lines: lines as u16, across: tile.across };
            // SAFETY: its bit says that it is set.
            if self.holds >> at & 1 != 0 && unsafe { self.held[at].assume_init() } == held {
                return buffer;
            }
            self.held[at].write(held);
            self.holds |= 1 << at;
            origin = (self.schedule.operands[at].access == Access::Coordinate).then_some(offset);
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

    unsafe fn scatter(&self, tile: &Tile, place: &Place) {
        let (level, buffer) = (self.schedule.level, self.buffer(place.slot));
        // SAFETY: the contract of `Worker`.
        place.each_part(tile, buffer, tile.cols.len, tile.lines.len, |part, _| unsafe {
            copy::copy(level, &Transfer { to: part.from, from: part.to, ..part }, place.size);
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
    fn has_lines(&self) -> bool {
        self.addressed && self.grid.col == 1
    }

    fn is_packed(&self, cols: usize, lines: usize) -> bool {
        self.has_lines() && (lines == 1 || self.grid.line == cols as isize)
    }

    fn is_constant(&self) -> bool {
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
