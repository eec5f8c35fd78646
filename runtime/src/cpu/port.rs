//! Moving the lanes of one operand between memory and a stage, in the best way that a level has.

use super::{
    block::{BLOCK, Streaming},
    isa::{self, Isa, NARROWED, WIDENED, bit},
    scratch::Line,
};
use crate::lane::{Stored, Value};
use kerngen_core::{DType, Kind};
use std::{
    marker::PhantomData,
    sync::atomic::{Ordering, compiler_fence},
};

/// What a kernel computes at a time. It is a constant wherever it is used.
#[derive(Clone, Copy)]
pub struct Step {
    /// A power of two from [`WIDENED`] to [`BLOCK`], and at least a cache line of each output.
    pub lanes: usize,
    /// Whether complex operands are staged by [`Isa::shuffle_parts`]. That reorders the lanes, so every
    /// operand must have the same dtype.
    pub is_split: bool,
    /// Whether outputs do without their shortcuts.
    pub is_whole: bool,
}

/// Room for a block of `T`, in any of the forms in which it is staged.
pub union Stage<T: Stored> {
    _values: [T::Compute; BLOCK],
    _words: [i32; BLOCK],
}

/// Lanes of `T` as the level `I` reads them, by way of a stage of `T::Compute`.
pub struct Port<T, I>(PhantomData<(T, I)>);

impl<T: Stored, I: Isa> Port<T, I> {
    const WIDENS: bool = I::WIDENS & bit(T::DTYPE) != 0;

    #[inline(always)]
    pub unsafe fn load<const N: usize>(from: *const T::Bits, stage: *mut T::Compute) {
        let step = Step { lanes: N, is_split: false, is_whole: false };
        // SAFETY: the caller has `N` elements.
        unsafe { Self::load_step(from, stage, step) }
    }

    #[inline(always)]
    pub unsafe fn get(from: *const T::Bits, stage: *mut T::Compute, lane: usize) -> T::Compute {
        // SAFETY: the caller has loaded this lane.
        unsafe { if Self::WIDENS { *stage.add(lane) } else { T::widen(*from.add(lane)) } }
    }

    #[inline(always)]
    pub unsafe fn load_step(from: *const T::Bits, stage: *mut T::Compute, step: Step) {
        if Self::WIDENS {
            let mut at = 0;
            while at < step.lanes {
                // SAFETY: the caller has the lanes, and narrow floats are carried as `f32`.
                unsafe { I::widen::<T>(from.add(at), stage.add(at).cast()) };
                at += WIDENED;
            }
        } else if const { is_complex::<T>() } && step.is_split {
            // SAFETY: the caller has the lanes, which fill pairs of vectors.
            unsafe { shuffle::<T, I, true>(from.cast(), stage.cast(), step.lanes) };
        }
    }

    #[inline(always)]
    pub unsafe fn get_step(
        from: *const T::Bits,
        stage: *mut T::Compute,
        step: Step,
        lane: usize,
    ) -> T::Compute {
        // SAFETY: the caller has loaded this lane.
        unsafe {
            if const { is_complex::<T>() } && step.is_split {
                return if const { matches!(T::DTYPE, DType::C64) } {
                    T::from_complex(
                        *stage.cast::<f32>().add(lane),
                        *stage.cast::<f32>().add(step.lanes + lane),
                    )
                } else {
                    T::from_complex(
                        *stage.cast::<f64>().add(lane),
                        *stage.cast::<f64>().add(step.lanes + lane),
                    )
                };
            }
            Self::get(from, stage, lane)
        }
    }
}

/// What a [`Map`](crate::lane::Map) writes: a dtype, or a [`Converted`](super::Converted).
///
/// `WIDE` says that the kernel [reads wide values](is_wide).
#[allow(clippy::missing_safety_doc, reason = "stated with each function")]
pub trait Output {
    /// What lies in memory.
    type Stored: Stored;
    /// What a lane gives.
    type Value: Value;
    /// Room for a block.
    type Stage;
    /// A bit for each [`CpuLevel`](super::CpuLevel) at which [`Output::finish`] can fail.
    const SHORTCUTS: u32 = 0;

    /// Stages one of the step's lanes.
    unsafe fn set<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        step: Step,
        lane: usize,
        value: Self::Value,
    );

    /// Gives the bits of all the step's lanes, which must have been set. It fails if a shortcut
    /// got one wrong.
    unsafe fn finish<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        step: Step,
        bits: *mut Bits<Self>,
    ) -> bool;
}

/// What an output's lanes are in memory.
pub type Bits<T> = <<T as Output>::Stored as Stored>::Bits;

impl<T: Stored> Output for T {
    type Stored = T;
    type Value = T::Compute;
    type Stage = Stage<T>;

    #[inline(always)]
    unsafe fn set<I: Isa, const WIDE: bool>(
        stage: *mut Stage<T>,
        step: Step,
        lane: usize,
        value: T::Compute,
    ) {
        // SAFETY: the stage has this lane in each form, and no dtype is larger than its carrier.
        unsafe {
            if Outlet::<T, I, WIDE>::NARROWS {
                *stage.cast::<T::Compute>().add(lane) = value;
            } else if Outlet::<T, I, WIDE>::PACKS {
                let bits = T::narrow(value);
                let bits = &raw const bits;
                *stage.cast::<i32>().add(lane) = if const { size_of::<T::Bits>() == 1 } {
                    *bits.cast::<u8>() as i32
                } else {
                    *bits.cast::<u16>() as i32
                };
            } else if const { is_complex::<T>() } && step.is_split {
                if const { matches!(T::DTYPE, DType::C64) } {
                    let (to, parts) =
                        (stage.cast::<f32>().add(lane), value.convert::<crate::c64>());
                    (*to, *to.add(step.lanes)) = (parts.re, parts.im);
                } else {
                    let (to, parts) =
                        (stage.cast::<f64>().add(lane), value.convert::<crate::c128>());
                    (*to, *to.add(step.lanes)) = (parts.re, parts.im);
                }
            } else {
                *stage.cast::<T::Bits>().add(lane) = T::narrow(value);
            }
        }
    }

    #[inline(always)]
    unsafe fn finish<I: Isa, const WIDE: bool>(
        stage: *mut Stage<T>,
        step: Step,
        bits: *mut T::Bits,
    ) -> bool {
        // SAFETY: the trait's contract.
        unsafe {
            if const { Outlet::<T, I, WIDE>::NARROWS || Outlet::<T, I, WIDE>::PACKS } {
                let mut at = 0;
                while at < step.lanes {
                    if Outlet::<T, I, WIDE>::NARROWS {
                        I::narrow::<T>(stage.cast::<f32>().add(at), bits.add(at));
                    } else if const { size_of::<T::Bits>() == 1 } {
                        I::pack::<u8>(stage.cast::<i32>().add(at), bits.add(at).cast());
                    } else {
                        I::pack::<u16>(stage.cast::<i32>().add(at), bits.add(at).cast());
                    }
                    at += NARROWED;
                }
            } else if const { is_complex::<T>() } && step.is_split {
                shuffle::<T, I, false>(stage.cast(), bits.cast(), step.lanes);
            } else {
                // Were both ways of writing to read the stage, LLVM would lose count of its uses,
                // and no longer know that it is apart from the inputs.
                bits.copy_from_nonoverlapping(stage.cast(), step.lanes);
            }
        }
        true
    }
}

/// Lanes of `T` as the level `I` writes them.
pub struct Outlet<T, I, const WIDE: bool>(PhantomData<(T, I)>);

impl<T: Stored, I: Isa, const WIDE: bool> Outlet<T, I, WIDE> {
    /// Whether the stage holds `f32`s, for the level to round.
    const NARROWS: bool = I::NARROWS & bit(T::DTYPE) != 0;
    /// Whether it holds the bits as `i32`s, for the level to pack.
    const PACKS: bool = I::PACKS && WIDE && size_of::<T::Bits>() < 4 && !Self::NARROWS;
    /// Whether it is written as [`Isa::Half`]s. A fill joins them only once.
    const IN_HALVES: bool = matches!(T::DTYPE, DType::F16) && WIDE;

    #[inline(always)]
    pub unsafe fn write(
        to: *mut T::Bits,
        bits: *const T::Bits,
        lanes: usize,
        streaming: Streaming,
    ) {
        let bytes = lanes * size_of::<T::Bits>();
        // More than 16 vectors would be spilled for the choice.
        let streams = bytes <= 16 * size_of::<I::Vector>() && streaming.takes(to.addr());
        // SAFETY: the caller has the lanes, and no feed is null.
        unsafe {
            if const { !I::STREAMS } {
                to.copy_from_nonoverlapping(bits, lanes);
            } else if const { Self::IN_HALVES } {
                isa::write::<I::Half>(to.cast(), bits.cast(), bytes, streams);
            } else {
                isa::write::<I::Vector>(to.cast(), bits.cast(), bytes, streams);
            }
        }
    }
}

/// Whether one of `inputs` is carried in 4 bytes or more.
pub const fn is_wide(inputs: &[DType]) -> bool {
    matches!(inputs, [input, rest @ ..] if input.compute().size() >= 4 || is_wide(rest))
}

const fn is_complex<T: Stored>() -> bool {
    matches!(T::DTYPE.kind(), Kind::Complex)
}

/// Complex values to all their real parts and then all their imaginary ones, or back.
#[inline(always)]
unsafe fn shuffle<T: Stored, I: Isa, const SPLITS: bool>(
    from: *const I::Vector,
    to: *mut I::Vector,
    lanes: usize,
) {
    let (mut at, count) = (0, lanes * size_of::<T>() / size_of::<[I::Vector; 2]>());
    while at < count {
        let (together, apart) = ([2 * at, 2 * at + 1], [at, count + at]);
        let ([a, b], [c, d]) = if SPLITS { (together, apart) } else { (apart, together) };
        // SAFETY: the caller has `2 * count` vectors on both sides.
        unsafe {
            let pair = [from.add(a).read_unaligned(), from.add(b).read_unaligned()];
            let [first, second] = match const { matches!(T::DTYPE, DType::C64) } {
                true => I::shuffle_parts::<SPLITS, f32>(pair),
                false => I::shuffle_parts::<SPLITS, f64>(pair),
            };
            // Whole lines that are loaded out of order mislead the processor's prefetcher.
            if const { SPLITS && size_of::<I::Vector>() == size_of::<Line>() } {
                compiler_fence(Ordering::Acquire);
            }
            to.add(c).write_unaligned(first);
            to.add(d).write_unaligned(second);
        }
        at += 1;
    }
}
