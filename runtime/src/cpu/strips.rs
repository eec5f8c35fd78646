//! Passing a tile through buffers a strip at a time, so that the buffers stay in the nearest cache.

use super::{
    CpuLevel, Faults,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    isa::prefetch,
    scratch::Line,
};
use std::ops::Range;

/// The bytes in all the buffers of a strip, unless a transposition needs more.
const STRIP_BYTES: usize = 8 << 10;

const LINE: usize = size_of::<Line>();

/// An operand that has even strides through a tile, but cannot be used where it lies.
#[derive(Clone, Copy)]
pub struct Detour {
    /// Its place among the feeds.
    pub at: usize,
    pub grid: Grid,
    pub size: usize,
    /// Room for the whole tile.
    pub buffer: *mut u8,
    pub way: Way,
    /// Its value at the tile's first element, if it is a coordinate.
    pub origin: Option<i64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Read,
    /// It is read, and has one element for each line, which is repeated for a step.
    Repeat,
    /// It is read, and has one line for all. Every strip uses the same copies of that.
    Replicate,
    Write,
}

/// A tile, and how a kernel walks it.
#[derive(Clone, Copy)]
pub struct Strips {
    pub level: CpuLevel,
    /// The kernel's [step](super::MapKernel::step).
    pub step: usize,
    pub cols: usize,
    pub lines: usize,
    /// Whether feeds jump from line to line, and do not hold the tile as one long line.
    pub by_line: bool,
    /// Whether the operands are too large for the caches.
    pub is_far: bool,
}

impl Strips {
    /// Calls `compute` with the feeds, the columns and the lines of each strip. It sets the feed
    /// of each detour, and reads or writes its part of the strip.
    ///
    /// # Safety
    ///
    /// The processor has the level, and each detour reaches the whole tile.
    #[inline(always)]
    pub unsafe fn run(
        self,
        feeds: &mut [Feed],
        detours: &[Detour],
        compute: impl Fn(&[Feed], Range<usize>, Range<usize>) -> Faults,
    ) -> Faults {
        let ((take_cols, take_lines), mut faults) = (self.strip(detours), Faults::default());
        for lines in pieces(self.lines, take_lines) {
            for cols in pieces(self.cols, take_cols) {
                let span = match self.by_line {
                    true => (cols.clone(), lines.clone()),
                    false => (
                        lines.start * self.cols + cols.start
                            ..(lines.end - 1) * self.cols + cols.end,
                        0..1,
                    ),
                };
                let transfer = |&Detour { grid, size, buffer, .. }: &Detour| Transfer {
                    to: Grid::packed(buffer, cols.len()),
                    from: grid.from(cols.start, lines.start, size),
                    cols: cols.len(),
                    lines: lines.len(),
                };
                // SAFETY: the caller's contract.
                unsafe {
                    for detour in detours {
                        let Detour { at, grid, size, buffer, way, origin } = *detour;
                        // The feed is where the tile would start, for the strip to be in the buffer.
                        let (mask, len) = if way == Way::Repeat {
                            (0, self.step)
                        } else {
                            (usize::MAX, cols.len())
                        };
                        let feed = Feed { ptr: buffer, mask, jump: (len * size) as isize };
                        let skipped =
                            feed.at(span.0.start, span.1.start, size).addr() - buffer.addr();
                        feeds[at] = Feed { ptr: buffer.wrapping_sub(skipped), ..feed };
                        if self.is_far && detour.is_transposed() {
                            // The processor does not follow so many streams by itself.
                            let ahead = lines.start + 2 * lines.len();
                            cols.clone()
                                .for_each(|col| prefetch(grid.from(col, ahead, size).ptr, LINE));
                        }
                        let offset = grid.offset(cols.start, lines.start) as i64;
                        let read = |cols, lines_read| {
                            let to = Grid::packed(buffer, cols);
                            let transfer =
                                Transfer { to, cols, lines: lines_read, ..transfer(detour) };
                            match origin {
                                Some(origin) => copy::count(self.level, transfer, origin + offset),
                                None => copy::copy(self.level, &transfer, size),
                            }
                        };
                        match way {
                            Way::Read | Way::Repeat => read(len, lines.len()),
                            Way::Replicate if lines.start == 0 => {
                                read(len, 1);
                                let most = self.lines.min(take_lines + self.lines % take_lines);
                                copy::replicate(buffer, len * size, most * len * size);
                            }
                            Way::Replicate | Way::Write => {}
                        }
                    }
                    faults |= compute(feeds, span.0, span.1);
                    for detour in detours.iter().filter(|detour| detour.way == Way::Write) {
                        copy::copy(self.level, &transfer(detour).reversed(), detour.size);
                    }
                }
            }
        }
        faults
    }

    /// The columns and the lines of a strip. One that is transposed has whole cache lines.
    fn strip(&self, detours: &[Detour]) -> (usize, usize) {
        let grain = detours.iter().filter(|it| it.is_transposed()).map(|it| LINE / it.size).max();
        // Memory delivers a few long runs faster than many short ones.
        let bytes = if self.is_far && grain.is_none() { 8 * STRIP_BYTES } else { STRIP_BYTES };
        let cols = |it: &Detour| if it.way == Way::Repeat { self.step } else { self.cols };
        let line_bytes: usize = detours.iter().map(|it| cols(it) * it.size).sum();
        let is_whole = grain.is_some() || detours.iter().any(|it| it.way == Way::Replicate);
        if line_bytes >= bytes && !is_whole {
            return ((bytes * self.cols / line_bytes).next_multiple_of(BLOCK), 1);
        }
        // One long line is best cut between blocks.
        let even = BLOCK >> self.cols.trailing_zeros().min(BLOCK.ilog2());
        let even = if !self.by_line && even * line_bytes <= 2 * bytes { even } else { 1 };
        let grain = grain.unwrap_or(1).max(even);
        (self.cols, (bytes / line_bytes / grain).max(1) * grain)
    }
}

impl Detour {
    fn is_transposed(&self) -> bool {
        self.grid.line == 1 && self.grid.col != 0 && self.origin.is_none()
    }
}

/// `0..len` in pieces of `take`, of which the last also has what is left over.
#[inline(always)]
fn pieces(len: usize, take: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let end = if len - start < 2 * take { len } else { start + take };
        (start < len).then(|| std::mem::replace(&mut start, end)..end)
    })
}
