//! Writing large outputs past the caches, which saves reading them from memory first.

use super::{
    CpuLevel, Faults, MapKernel,
    block::{BLOCK, Streaming},
    isa::prefetch,
    map::Span,
    scratch::Line,
};
use std::ops::Range;

/// The least output that the next op would not find in a cache anyway.
const LEAST_BYTES: usize = 16 << 20;
/// The shortest line in which enough is left between the two ends.
const LEAST_COLS: usize = 8 * BLOCK;

/// Whether an output of `elements` of `size` bytes is worth streaming.
pub fn pays(elements: usize, size: usize) -> bool {
    cfg!(target_arch = "x86_64") && elements.saturating_mul(size) >= LEAST_BYTES
}

/// As [`MapKernel::run`], but the thread must call [`fence`](super::isa::fence) before anything
/// reads the outputs.
pub unsafe fn run(kernel: MapKernel, level: CpuLevel, span: &Span) -> Faults {
    let (Range { start, end }, size) = (span.cols.clone(), kernel.outputs()[0].size());
    // SAFETY: the caller's contract, and the parts of a line are disjoint.
    unsafe {
        let (step, converts) =
            (kernel.step(level), kernel.inputs().iter().any(|&it| it != it.compute()));
        if converts && (step + 1..3 * step).contains(&(end - start)) {
            return run_fetching(kernel, level, span);
        }
        // An output that is also an input has just been read into the cache.
        if end - start < LEAST_COLS || kernel.is_in_place(span) {
            return kernel.run(level, span);
        }
        // The ends of a line are written as usual. Less than a block would go through buffers.
        let at_least_a_block = |cols: usize| if cols == 0 { 0 } else { BLOCK + cols };
        let (output, mut faults) = (kernel.feeds(span).1[0], Faults::default());
        for line in span.lines.clone() {
            let gap = output.at(start, line, size).addr().wrapping_neg();
            let first = start + at_least_a_block(gap % size_of::<Line>() / size);
            let last = end - at_least_a_block((end - first) % BLOCK);
            // Their stores would hold up the others. The next line is likely to follow this one.
            prefetch(output.at(last, line, size), (end - last + BLOCK) * size + size_of::<Line>());
            for (cols, streaming) in [
                (start..first, Streaming::NEVER),
                (first..last, Streaming::WHOLE_LINES),
                (last..end, Streaming::NEVER),
            ] {
                if !cols.is_empty() {
                    faults |= kernel.run(level, &Span { streaming, ..span.part(cols, line) });
                }
            }
        }
        faults
    }
}

/// Computes short lines a few at a time, and asks for later ones. The processor's prefetcher does not
/// follow loads that take two strides in turn, and a kernel that converts floats is too long to run
/// ahead by itself. Other kernels lose a fifth by this.
unsafe fn run_fetching(kernel: MapKernel, level: CpuLevel, span: &Span) -> Faults {
    const LINES: usize = 8;
    let mut faults = Faults::default();
    for line in span.lines.clone().step_by(LINES) {
        // SAFETY: the caller's contract.
        unsafe {
            let inputs = kernel.feeds(span).0.iter().zip(kernel.inputs());
            for (feed, dtype) in inputs.filter(|(feed, _)| feed.mask != 0 && feed.jump != 0) {
                for later in line + 2 * LINES..line + 3 * LINES {
                    let first = feed.at(span.cols.start, later, dtype.size());
                    prefetch(first, span.cols.len() * dtype.size());
                }
            }
            let lines = line..span.lines.end.min(line + LINES);
            faults |= kernel.run(level, &span.unstreamed(span.cols.clone(), lines));
        }
    }
    faults
}
