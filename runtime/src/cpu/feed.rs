//! Running a map over a tile: choosing how each slot reaches the kernel.

use super::{
    MapKernel, Slot,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    map::{MAX_FEEDS, Span},
    schedule::{Schedule, is_long},
    stream,
    strips::{Detour, Strips, Way},
    tile::{Place, Tile, Worker},
};
use crate::{c128, call::Stack};

/// What a kernel is fed for an input that it ignores.
static ZEROS: [c128; BLOCK] = [c128::new(0.0, 0.0); BLOCK];

impl Worker<'_> {
    /// Runs `kernel` over the tile: as one line if it is contiguous or its lines are short, and else
    /// line by line. `slots` gives the inputs, then the outputs.
    pub unsafe fn map(
        &mut self,
        tile: &Tile,
        kernel: MapKernel,
        slots: impl Iterator<Item = Slot>,
    ) {
        let (cols, lines) = (tile.cols.len, tile.lines.len);
        let (mut places, mut flat) = (Stack::<_, MAX_FEEDS>::default(), true);
        for (at, (slot, dtype)) in slots.zip(kernel.dtypes()).enumerate() {
            let place = self.place(tile, slot, dtype.size());
            // A buffer packs what has to pass through one anyway.
            let is_strided = !matches!(place.grid.col, 0 | 1) && place.grid.line != 0;
            flat &= kernel.ignores(at)
                || place.is_constant()
                || place.is_packed(cols, lines)
                || is_strided;
            places.push(place);
        }
        // SAFETY: the contract of `Worker`.
        if kernel.only_copies() && unsafe { self.copy_directly(tile, places.as_slice()) } {
            return;
        }
        // Computing some lanes twice takes a cheap kernel less than filling buffers with every line.
        let fills = |it: &Place| {
            it.even
                && matches!(it.grid.col, 0 | 1)
                && it.grid.line != 0
                && !it.is_packed(cols, lines)
        };
        let repeats_lanes = || {
            cols >= kernel.step(self.schedule.level)
                && self.schedule.strips
                && !kernel.is_costly()
                && places.as_slice().iter().any(fills)
        };
        let by_line = !flat && (is_long(cols) || repeats_lanes());
        // SAFETY: the contract of `Worker`.
        unsafe { self.map_places(tile, kernel, places.as_slice(), by_line) }
    }

    /// Copies from one place to the other with no kernel or buffer, if that is possible and quicker.
    unsafe fn copy_directly(&self, tile: &Tile, places: &[Place]) -> bool {
        let [from, to] = places else { return false };
        let Schedule { level, streams, strips, .. } = *self.schedule;
        let cols = tile.cols.len;
        // Only a kernel streams. That makes up for a buffer only where bytes are transposed.
        let is_simple = matches!(from.grid.col, 0 | 1) && is_long(cols)
            || from.size == 1 && from.grid.line == 1;
        let would_stream = streams && to.has_lines() && is_simple;
        if !strips
            || would_stream
            || from.grid.ptr == to.grid.ptr
            || self.origin(tile, from).is_some()
        {
            return false;
        }
        // In an elementwise op the places are the operands, and their columns are even.
        let moved = |place: &Place, by: i64| Grid {
            ptr: place.grid.ptr.wrapping_offset(by as isize * place.size as isize),
            ..place.grid
        };
        let runs = tile.lines.runs_beside(0, 1).zip(tile.lines.runs_beside(1, 0));
        for ((_, lines, from_by), (.., to_by)) in runs {
            let transfer =
                Transfer { to: moved(to, to_by), from: moved(from, from_by), cols, lines };
            // SAFETY: the contract of `Worker`. Operands that start apart share no element.
            unsafe { copy::copy(level, &transfer, to.size) };
        }
        true
    }

    unsafe fn map_places(
        &mut self,
        tile: &Tile,
        kernel: MapKernel,
        places: &[Place],
        by_line: bool,
    ) {
        let (cols, lines, inputs) = (tile.cols.len, tile.lines.len, kernel.inputs().len());
        let Schedule { level, scalars, streams: is_far, strips, .. } = *self.schedule;
        let (mut feeds, mut detours) =
            (Stack::<_, MAX_FEEDS>::default(), Stack::<_, MAX_FEEDS>::default());
        let is_direct =
            |place: &Place| if by_line { place.has_lines() } else { place.is_packed(cols, lines) };
        // What is the same in every line is laid out once, and is then as good as any line.
        let is_kept =
            |place: &Place| place.is_constant() || by_line && place.grid.line == 0 && lines > 1;
        let takes_detour = |place: &Place| strips && place.even && !is_kept(place);
        // SAFETY: the contract of `Worker`.
        unsafe {
            for (at, place) in places.iter().enumerate() {
                feeds.push(if kernel.ignores(at) {
                    Feed { mask: 0, ..Feed::walking(ZEROS.as_ptr().cast_mut().cast()) }
                } else if is_direct(place) {
                    place.grid.feed(place.size)
                } else if takes_detour(place) {
                    detours.push(self.detour(tile, place, at, at < inputs, by_line));
                    Feed::walking(self.buffer(place.slot))
                } else if at < inputs {
                    self.buffered(tile, place, by_line)
                } else {
                    Grid::packed(self.buffer(place.slot), cols).feed(place.size)
                });
            }
            // A stage that only raises data errors has no output.
            let outputs = &places[inputs..];
            let can_stream = |to: &Place| matches!(to.slot, Slot::Operand(_)) && is_direct(to);
            let streams = is_far && !outputs.is_empty() && outputs.iter().all(can_stream);
            let compute = |feeds: &[Feed], cols, lines| {
                let span = &Span::new(feeds, scalars, cols, lines);
                if streams { stream::run(kernel, level, span) } else { kernel.run(level, span) }
            };
            self.faults |= match detours.as_slice() {
                [] if by_line => compute(feeds.as_slice(), 0..cols, 0..lines),
                [] => compute(feeds.as_slice(), 0..cols * lines, 0..1),
                detours => Strips { level, step: kernel.step(level), cols, lines, by_line, is_far }
                    .run(feeds.as_mut_slice(), detours, compute),
            };
            for place in outputs.iter().filter(|place| !is_direct(place) && !takes_detour(place)) {
                self.scatter(tile, place);
            }
        }
    }

    /// Lays out an input of the whole tile in its buffer, but only once what repeats.
    unsafe fn buffered(&mut self, tile: &Tile, place: &Place, by_line: bool) -> Feed {
        let repeats = if by_line { place.even && place.grid.col == 0 } else { place.is_constant() };
        let same = place.even && place.grid.line == 0 && (by_line || repeats);
        let cols = if repeats { BLOCK } else { tile.cols.len };
        Feed {
            // SAFETY: the contract of `Worker`. Lines that repeat an element are long, or only one.
            ptr: unsafe { self.gather(tile, place, cols, if same { 1 } else { tile.lines.len }) },
            mask: if repeats { 0 } else { usize::MAX },
            jump: if same { 0 } else { (cols * place.size) as isize },
        }
    }

    fn detour(
        &mut self,
        tile: &Tile,
        place: &Place,
        at: usize,
        is_input: bool,
        by_line: bool,
    ) -> Detour {
        let way = match place.grid {
            _ if !is_input => Way::Write,
            Grid { col: 0, .. } if by_line => Way::Repeat,
            Grid { line: 0, .. } if tile.lines.len > 1 => Way::Replicate,
            _ => Way::Read,
        };
        let (buffer, origin) = (self.clear(place.slot), self.origin(tile, place));
        Detour { at, grid: place.grid, size: place.size, buffer, way, origin }
    }
}
