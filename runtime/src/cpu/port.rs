//! Moving the lanes of one operand between memory and a stage, in the best way that a level has.

use super::{
    block::{BLOCK, Streaming},
    isa::{self, Isa, NARROWED, WIDENED, bit},
};
use crate::lane::{Map, Operands, Stored};
use kerngen_core::DType;
use std::{marker::PhantomData, mem::MaybeUninit};

/// Room for a block of `T`, in any of the forms in which it is staged.
pub union Stage<T: Stored> {
    _values: [T::Compute; BLOCK],
    _words: [u32; BLOCK],
}

/// How a level takes one step of a kernel's loop.
pub trait Step {
    type Isa: Isa;
    /// The number of lanes, which divides [`BLOCK`].
    const LANES: usize;
    /// Whether some input is carried in 4 bytes or more.
    const IS_WIDE: bool;
}

impl<M: Map, I: Isa> Step for (M, I) {
    type Isa = I;
    const LANES: usize = lanes(M::Outputs::DTYPES, size_of::<I::Vector>());
    const IS_WIDE: bool = is_wide(M::Inputs::DTYPES);
}

/// Lanes of `T` as the level `I` reads them, by way of a stage of `T::Compute`.
pub struct Port<T, I>(PhantomData<(T, I)>);

impl<T: Stored, I: Isa> Port<T, I> {
    const WIDENS: bool = I::WIDENS & bit(T::DTYPE) != 0;

    #[inline(always)]
    pub unsafe fn load<const N: usize>(from: *const T::Bits, stage: *mut T::Compute) {
        // SAFETY: the caller has `N` elements.
        unsafe { Self::load_lanes(from, stage, N) }
    }

    #[inline(always)]
    pub unsafe fn load_lanes(from: *const T::Bits, stage: *mut T::Compute, lanes: usize) {
        if Self::WIDENS {
            let mut at = 0;
            while at < lanes {
                // SAFETY: the caller has that many elements, and narrow floats are carried as `f32`.
                unsafe { I::widen::<T>(from.add(at), stage.add(at).cast()) };
                at += WIDENED;
            }
        }
    }

    #[inline(always)]
    pub unsafe fn get(from: *const T::Bits, stage: *mut T::Compute, lane: usize) -> T::Compute {
        // SAFETY: the caller has loaded this lane.
        unsafe { if Self::WIDENS { *stage.add(lane) } else { T::widen(*from.add(lane)) } }
    }
}

/// Lanes of `T` as a [`Step`] writes them.
pub struct Outlet<T, S>(PhantomData<(T, S)>);

impl<T: Stored, S: Step> Outlet<T, S> {
    /// Whether the stage holds `f32`s, for the level to round.
    const NARROWS: bool = S::Isa::NARROWS & bit(T::DTYPE) != 0;
    /// Whether it holds the bits as `u32`s, for the level to pack.
    const PACKS: bool = S::Isa::PACKS && S::IS_WIDE && size_of::<T::Bits>() < 4 && !Self::NARROWS;

    #[inline(always)]
    pub unsafe fn set(stage: *mut Stage<T>, lane: usize, value: T::Compute) {
        // SAFETY: the stage has this lane in each form, and no dtype is larger than its carrier.
        unsafe {
            if Self::NARROWS {
                *stage.cast::<T::Compute>().add(lane) = value;
            } else if Self::PACKS {
                let bits = T::narrow(value);
                let bits = &raw const bits;
                *stage.cast::<u32>().add(lane) = if const { size_of::<T::Bits>() == 1 } {
                    *bits.cast::<u8>() as u32
                } else {
                    *bits.cast::<u16>() as u32
                };
            } else {
                *stage.cast::<T::Bits>().add(lane) = T::narrow(value);
            }
        }
    }

    #[inline(always)]
    pub unsafe fn store(to: *mut T::Bits, stage: *mut Stage<T>, streaming: Streaming) {
        let mut narrowed = MaybeUninit::<[T::Bits; BLOCK]>::uninit();
        let (mut from, bytes) = (stage.cast::<T::Bits>(), S::LANES * size_of::<T::Bits>());
        // SAFETY: the caller has set every lane, and no feed is null.
        unsafe {
            if const { Self::NARROWS || Self::PACKS } {
                from = narrowed.as_mut_ptr().cast();
                let mut at = 0;
                while at < S::LANES {
                    if Self::NARROWS {
                        S::Isa::narrow::<T>(stage.cast::<f32>().add(at), from.add(at));
                    } else {
                        S::Isa::pack(stage.cast::<u32>().add(at), from.add(at));
                    }
                    at += NARROWED;
                }
            }
            if S::Isa::STREAMS && streaming.takes(to.addr()) {
                isa::write::<S::Isa, true>(to.cast(), from.cast(), bytes);
            } else {
                isa::write::<S::Isa, false>(to.cast(), from.cast(), bytes);
            }
        }
    }
}

/// As many lanes as leave the results in eight vectors, but a cache line of each output.
const fn lanes(mut outputs: &[DType], vector: usize) -> usize {
    let (mut bytes, mut least) = (0, WIDENED);
    while let [output, rest @ ..] = outputs {
        (bytes, outputs) = (bytes + output.size(), rest);
        if least < 64 / output.size() {
            least = 64 / output.size();
        }
    }
    let mut lanes = BLOCK;
    while lanes > least && lanes * bytes > 8 * vector {
        lanes /= 2;
    }
    lanes
}

const fn is_wide(inputs: &[DType]) -> bool {
    matches!(inputs, [input, rest @ ..] if input.compute().size() >= 4 || is_wide(rest))
}
