//! Lines whose last step cannot simply overlap the one before. It is computed into a buffer.

use super::{
    CpuLevel, Faults, MapKernel,
    block::{BLOCK, Feed},
    copy::{self, Grid, Transfer},
    map::{MAX_FEEDS, Span},
    scratch::Line,
};
use crate::{c128, call::Stack};
use std::{mem::MaybeUninit, ops::Range};

/// Room for a block of every feed.
type Buffers = MaybeUninit<[Line; MAX_FEEDS * size_of::<c128>()]>;

/// The bytes of last steps that are computed at a time, if one line has no more.
const HELD_BYTES: usize = 4 << 10;

/// As [`MapKernel::run`], for lines of less than a step. The padding repeats the first element, so
/// it raises no error of its own.
#[inline(never)]
pub unsafe fn run_short(kernel: MapKernel, level: CpuLevel, span: &Span) -> Faults {
    let (col, len, mut faults) = (span.cols.start, span.cols.len(), Faults::default());
    let mut buffers = Buffers::uninit();
    // SAFETY: the caller's contract, and there is a block of buffer for each feed.
    unsafe {
        let (inputs, outputs) = kernel.feeds(span);
        for line in span.lines.clone() {
            let (mut feeds, mut free) =
                (Stack::<_, MAX_FEEDS>::default(), buffers.as_mut_ptr().cast::<u8>());
            for (feed, dtype) in inputs.iter().zip(kernel.inputs()) {
                let mut ptr = feed.at(col, line, dtype.size());
                if feed.mask != 0 {
                    copy::pad(free, ptr, len, dtype.size());
                    (ptr, free) = (free, free.add(BLOCK * dtype.size()));
                }
                feeds.push(Feed::walking(ptr));
            }
            for dtype in kernel.outputs() {
                feeds.push(Feed::walking(free));
                free = free.add(BLOCK * dtype.size());
            }
            let (feeds, results) = (feeds.as_slice().as_ptr(), &feeds.as_slice()[inputs.len()..]);
            faults |= kernel
                .run_blocks(level, &Span { feeds, ..span.unstreamed(0..kernel.step(level), 0..1) });
            for ((feed, result), dtype) in outputs.iter().zip(results).zip(kernel.outputs()) {
                let to = feed.at(col, line, dtype.size());
                to.copy_from_nonoverlapping(result.ptr, len * dtype.size());
            }
        }
    }
    faults
}

/// As [`MapKernel::run`], for longer lines where an output is an input. Their last steps come first,
/// before the others overwrite what those read.
#[inline(never)]
pub unsafe fn run_in_place(kernel: MapKernel, level: CpuLevel, span: &Span) -> Faults {
    let (Range { start, end }, mut faults) = (span.cols.clone(), Faults::default());
    let step = kernel.step(level);
    let line_bytes: usize = kernel.outputs().iter().map(|dtype| step * dtype.size()).sum();
    let (take, mut buffers) =
        (HELD_BYTES.div_ceil(line_bytes.next_power_of_two()), Buffers::uninit());
    // SAFETY: the caller's contract, and the buffers hold `take` steps of each output.
    unsafe {
        let (inputs, outputs) = kernel.feeds(span);
        for line in span.lines.clone().step_by(take) {
            let lines = take.min(span.lines.end - line);
            let (mut feeds, mut free) =
                (Stack::<_, MAX_FEEDS>::default(), buffers.as_mut_ptr().cast::<u8>());
            for (feed, dtype) in inputs.iter().zip(kernel.inputs()) {
                feeds.push(Feed { ptr: feed.at(end - step, line, dtype.size()), ..*feed });
            }
            for dtype in kernel.outputs() {
                feeds.push(Grid::packed(free, step).feed(dtype.size()));
                free = free.add(lines * step * dtype.size());
            }
            let (feeds, results) = (feeds.as_slice().as_ptr(), &feeds.as_slice()[inputs.len()..]);
            let whole = start..end - (end - start) % step;
            faults |=
                kernel.run_blocks(level, &Span { feeds, ..span.unstreamed(0..step, 0..lines) });
            faults |= kernel.run_blocks(level, &span.unstreamed(whole, line..line + lines));
            for ((feed, result), dtype) in outputs.iter().zip(results).zip(kernel.outputs()) {
                let cols = step * dtype.size();
                let to =
                    Grid { ptr: feed.at(end - step, line, dtype.size()), col: 1, line: feed.jump };
                copy::copy(
                    level,
                    &Transfer { to, from: Grid::packed(result.ptr, cols), cols, lines },
                    1,
                );
            }
        }
    }
    faults
}
