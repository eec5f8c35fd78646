//! The loop that is compiled for each elementwise function, in a quick and a whole version.

use super::{
    CpuLevel, Faults,
    block::{BLOCK, Inputs, Operands, Outputs},
    isa::{Isa, Loop, WIDENED, bit, misalign_loop},
    map::Span,
    port::{Step, is_wide},
    scratch::Line,
};
use crate::lane::{Lane, Map};
use kerngen_core::DType;
use std::{marker::PhantomData, mem::MaybeUninit};

/// Computes lines of at least a [`Step`]. The last step of each overlaps the one before, unless the
/// number of columns is a multiple of it; only then may an output be an input.
///
/// The quick version stops at a step with a [far](Lane::far) lane. The `WHOLE` one takes one line.
pub(super) struct Walk<M, const WHOLE: bool>(PhantomData<M>);

/// How a [`Walk`] ended. It has two fields so as to be returned in registers.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    faults: u8,
    /// How many elements there are from the step at which it stopped to the end of the span.
    pub left: usize,
}

impl Outcome {
    #[inline(always)]
    fn new(faults: Faults, left: usize) -> Self {
        Self { faults: u8::from(faults.zero_divisor) | u8::from(faults.bad_index) << 1, left }
    }

    #[inline(always)]
    pub fn faults(self) -> Faults {
        Faults { zero_divisor: self.faults & 1 != 0, bad_index: self.faults & 2 != 0 }
    }
}

impl<M: Map, const WHOLE: bool> Loop<Span, Outcome> for Walk<M, WHOLE> {
    #[inline(always)]
    unsafe fn run<I: Isa>(span: &Span) -> Outcome {
        // Stores that depend on one flag, and not on the inputs' types, are shared by more kernels.
        // SAFETY: the caller's contract.
        unsafe {
            if const { WHOLE && !Self::may_stop::<I>() } {
                Outcome::default()
            } else if const { is_wide(M::Inputs::DTYPES) } {
                Self::walk::<I, true>(span)
            } else {
                Self::walk::<I, false>(span)
            }
        }
    }
}

impl<M: Map, const WHOLE: bool> Walk<M, WHOLE> {
    /// Whether the quick version can stop at this level.
    const fn may_stop<I: Isa>() -> bool {
        M::HAS_FAR || M::Outputs::SHORTCUTS & 1 << I::LEVEL as u32 != 0
    }

    pub const fn step(level: CpuLevel) -> Step {
        let vector = match level {
            CpuLevel::Avx2 => 32,
            CpuLevel::Avx512 => 64,
            _ => return Step { lanes: BLOCK, is_split: false, is_whole: WHOLE },
        };
        let (inputs, outputs) = (M::Inputs::DTYPES, M::Outputs::DTYPES);
        let all = set_of(inputs) | set_of(outputs);
        // LLVM unrolls a short loop at once, and then fails to pair up or part the lanes.
        let pairs_up = (set_of(inputs) & COMPLEX == 0) != (set_of(outputs) & COMPLEX == 0);
        let is_split = M::HAS_PARTS && all & COMPLEX != 0 && all.is_power_of_two();
        // Short steps let short lines do without a buffer. They slow a kernel that packs its results,
        // fills, or has latency to hide.
        let is_light =
            !M::IS_COSTLY && matches!(outputs, [first, ..] if first.size() == widest(inputs));
        let room = if is_split || !is_light {
            8 * vector
        } else if all & COMPLEX != 0 {
            4 * size_of::<Line>()
        } else {
            2 * size_of::<Line>() * outputs[0].size() / outputs[0].compute().size()
        };
        let lanes = if pairs_up { BLOCK } else { lanes(inputs, outputs, room) };
        Step { lanes, is_split, is_whole: WHOLE }
    }

    #[inline(always)]
    unsafe fn walk<I: Isa, const WIDE: bool>(span: &Span) -> Outcome {
        let step = const { Self::step(I::LEVEL) };
        let (col, line) = (span.cols.start, span.lines.start);
        let (last, mut lines_left) = (span.cols.end - col - step.lanes, span.lines.end - line);
        let (streaming, mut faults) = (span.streaming, Faults::default());
        // SAFETY: the contracts of `Span` and `Walk`.
        unsafe {
            // All that the loops need is in locals: one more load a line slows a copy by a third.
            let scalars = M::Scalars::scalars(span.scalars);
            let mut inputs = M::Inputs::start(span.feeds, col, line);
            let mut outputs = M::Outputs::start(span.feeds.add(M::Inputs::DTYPES.len()), col, line);
            loop {
                if const { I::STREAMS && !WIDE } {
                    misalign_loop();
                }
                let mut at = 0;
                loop {
                    let (mut loaded, mut results) = (MaybeUninit::uninit(), MaybeUninit::uninit());
                    let (loaded, results) = (loaded.as_mut_ptr(), results.as_mut_ptr());
                    if const { M::FETCHED != 0 && I::STREAMS } {
                        M::Inputs::fetch(&inputs, at, step, M::FETCHED);
                    }
                    M::Inputs::load::<I>(&inputs, at, step, loaded);
                    let mut flags =
                        Lane::<WHOLE> { zero_divisor: false, bad_index: false, far: false };
                    // LLVM interleaves the vectors of a long body, which hides its latency, only in
                    // a loop with a reduction. This one ends as 0, and folds away after vectorising.
                    let (mut lane, mut zero) = (0, 0_u8);
                    while lane < step.lanes {
                        let values = M::Inputs::get::<I>(&inputs, at, step, loaded, lane);
                        let values = M::lane(&mut flags, values, scalars);
                        M::Outputs::set::<I, WIDE>(results, step, lane, values);
                        zero ^= last as u8;
                        lane += 1;
                    }
                    flags.bad_index |= zero > 1;
                    if const { M::HAS_FAR && !WHOLE } && flags.far
                        || !M::Outputs::store::<I, WIDE>(&outputs, at, step, results, streaming)
                    {
                        return Outcome::new(faults, lines_left * (last + step.lanes) - at);
                    }
                    faults.zero_divisor |= flags.zero_divisor;
                    faults.bad_index |= flags.bad_index;
                    at += step.lanes;
                    if at > last {
                        if at - last == step.lanes {
                            break;
                        }
                        at = last;
                    }
                }
                lines_left -= 1;
                if const { WHOLE || !I::WALKS_LINES } || lines_left == 0 {
                    return Outcome::new(faults, 0);
                }
                M::Inputs::jump(&mut inputs);
                M::Outputs::jump(&mut outputs);
            }
        }
    }
}

const COMPLEX: u32 = bit(DType::C64) | bit(DType::C128);

const fn set_of(dtypes: &[DType]) -> u32 {
    if let [first, rest @ ..] = dtypes { bit(*first) | set_of(rest) } else { 0 }
}

/// As many lanes as keep the outputs, and each input, within `room` bytes of registers.
const fn lanes(inputs: &[DType], mut outputs: &[DType], room: usize) -> usize {
    let (mut bytes, mut fewest) = (0, WIDENED);
    while let [output, rest @ ..] = outputs {
        // Only whole cache lines are streamed.
        fewest = greater(fewest, size_of::<Line>() / output.size());
        (bytes, outputs) = (bytes + output.size(), rest);
    }
    let (bytes, mut lanes) = (greater(bytes, widest(inputs)), BLOCK);
    while lanes > fewest && lanes * bytes > room {
        lanes /= 2;
    }
    lanes
}

const fn widest(dtypes: &[DType]) -> usize {
    if let [first, rest @ ..] = dtypes { greater(first.size(), widest(rest)) } else { 0 }
}

const fn greater(a: usize, b: usize) -> usize {
    if a > b { a } else { b }
}
