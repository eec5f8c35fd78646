//! Moving the lanes of one operand between memory and a stage, in the best way that a level has.

use super::{
    block::{BLOCK, Streaming},
    isa::{self, Isa, NARROWED, WIDENED, bit},
};
use crate::lane::Stored;
use kerngen_core::DType;
use std::{marker::PhantomData, mem::MaybeUninit};

/// Room for a block of `T`, in any of the forms in which it is staged.
pub union Stage<T: Stored> {
    _values: [T::Compute; BLOCK],
    _words: [u32; BLOCK],
}

/// Lanes of `T` as the level `I` reads them, by way of a stage of `T::Compute`.
pub struct Port<T, I>(PhantomData<(T, I)>);

impl<T: Stored, I: Isa> Port<T, I> {
    const WIDENS: bool = I::WIDENS & bit(T::DTYPE) != 0;

    #[inline(always)]
    pub unsafe fn load<const N: usize>(from: *const T::Bits, stage: *mut T::Compute) {
        if Self::WIDENS {
            let mut at = 0;
            while at < N {
                // SAFETY: the caller has `N` elements, and narrow floats are carried as `f32`.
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

/// Lanes of `T` as the level `I` writes them. `WIDE` says that the kernel [reads wide
/// values](is_wide).
pub struct Outlet<T, I, const WIDE: bool>(PhantomData<(T, I)>);

impl<T: Stored, I: Isa, const WIDE: bool> Outlet<T, I, WIDE> {
    /// Whether the stage holds `f32`s, for the level to round.
    const NARROWS: bool = I::NARROWS & bit(T::DTYPE) != 0;
    /// Whether it holds the bits as `u32`s, for the level to pack.
    const PACKS: bool = I::PACKS && WIDE && size_of::<T::Bits>() < 4 && !Self::NARROWS;
    /// Whether a block may be streamed. One of more than 16 vectors would be spilled for the choice.
    const STREAMS: bool = BLOCK * size_of::<T::Bits>() <= 16 * size_of::<I::Vector>();
    /// Whether it is written as [`Isa::Half`]s. A fill joins them only once.
    const IN_HALVES: bool = matches!(T::DTYPE, DType::F16) && WIDE;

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
        let mut bits = MaybeUninit::<[T::Bits; BLOCK]>::uninit();
        let (bytes, bits) = (size_of_val(&bits), bits.as_mut_ptr().cast::<T::Bits>());
        // SAFETY: the caller has set every lane, and no feed is null.
        unsafe {
            if const { Self::NARROWS || Self::PACKS } {
                let mut at = 0;
                while at < BLOCK {
                    if Self::NARROWS {
                        I::narrow::<T>(stage.cast::<f32>().add(at), bits.add(at));
                    } else {
                        I::pack(stage.cast::<u32>().add(at), bits.add(at));
                    }
                    at += NARROWED;
                }
            } else {
                // Were both ways of writing to read the stage, LLVM would lose count of its uses,
                // and no longer know that it is apart from the inputs.
                bits.copy_from_nonoverlapping(stage.cast(), BLOCK);
            }
            let streams = Self::STREAMS && streaming.takes(to.addr());
            if const { !I::STREAMS } {
                to.copy_from_nonoverlapping(bits, BLOCK);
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
