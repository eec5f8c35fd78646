//! Outputs that are converted as they are stored, which lets a level take a shortcut.
//!
//! A shortcut is right for ordinary values, and finds out for a whole step whether it met others.

use super::{
    CpuLevel,
    block::BLOCK,
    fold::each_lane,
    isa::{Isa, NARROWED},
    port::{Output, Stage, Step},
};
use crate::lane::{Stored, Value};
use kerngen_core::{
    DType::{self, *},
    Kind::{Complex, Float, Signed, Unsigned},
};
use std::{
    marker::PhantomData,
    mem::{ManuallyDrop, MaybeUninit},
};

/// An output of `D`s, for which a [`Map`](crate::lane::Map) gives the `S`s that they are made from.
pub struct Converted<S, D>(PhantomData<(S, D)>);

/// Room for a block, before or after it is converted.
pub union Stages<S: Copy, D: Stored> {
    _sources: [S; BLOCK],
    _results: ManuallyDrop<Stage<D>>,
}

#[derive(Clone, Copy)]
enum Route {
    /// [`Value::convert`].
    Plain,
    /// Floats to `i32`s by the processor's own instruction, and those to the output.
    Truncated,
    /// Integers to floats, by way of `i32`.
    Small,
    /// `f64` to a narrow float by way of `f32`, which rounds once too often only at a tie.
    Twice,
    /// Complex values as twice as many real ones.
    Parts,
}

impl Route {
    const fn of(from: DType, to: DType, level: CpuLevel) -> Self {
        // AVX2 converts 64-bit integers one lane at a time.
        let is_avx2 = matches!(level, CpuLevel::Avx2);
        match (from.kind(), to.kind()) {
            _ if !is_avx2 && !matches!(level, CpuLevel::Avx512) => Self::Plain,
            (Float, Signed | Unsigned) if is_avx2 || to.size() <= 4 => Self::Truncated,
            (Signed | Unsigned, Float) if matches!(to, BF16) && from.size() >= 4 => Self::Small,
            (Signed | Unsigned, Float | Complex) if is_avx2 && from.size() == 8 => Self::Small,
            (Float, Float) if is_avx2 && matches!(from, F64) && to.size() < 4 => Self::Twice,
            (Complex, Complex) if is_avx2 && from.size() != to.size() => Self::Parts,
            _ => Self::Plain,
        }
    }

    /// The bit of `level` if its route can fail.
    const fn shortcut(from: DType, to: DType, level: CpuLevel) -> u32 {
        (!matches!(Self::of(from, to, level), Self::Plain | Self::Parts) as u32) << level as u32
    }
}

macro_rules! takes {
    ($route:pat) => {
        const { matches!(Route::of(S::DTYPE, D::DTYPE, I::LEVEL), $route) }
    };
}

impl<S: Value, D: Stored> Output for Converted<S, D> {
    type Stored = D;
    type Value = S;
    type Stage = Stages<S, D>;
    const SHORTCUTS: u32 = Route::shortcut(S::DTYPE, D::DTYPE, CpuLevel::Avx2)
        | Route::shortcut(S::DTYPE, D::DTYPE, CpuLevel::Avx512);

    #[inline(always)]
    unsafe fn set<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        step: Step,
        lane: usize,
        value: S,
    ) {
        // SAFETY: the trait's contract.
        unsafe {
            if takes!(Route::Plain) || step.is_whole {
                D::set::<I, WIDE>(stage.cast(), step, lane, value.convert::<D>());
            } else {
                *stage.cast::<S>().add(lane) = value;
            }
        }
    }

    #[inline(always)]
    unsafe fn finish<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        step: Step,
        bits: *mut D::Bits,
    ) -> bool {
        // SAFETY: the trait's contract, and each route is for the dtypes that it is given.
        unsafe {
            if takes!(Route::Plain) || step.is_whole {
                return D::finish::<I, WIDE>(stage.cast(), step, bits);
            }
            // With more uses of the stage, LLVM would no longer know that it is apart from the inputs.
            let (mut sources, mut words) =
                (MaybeUninit::<[S; BLOCK]>::uninit(), MaybeUninit::<[i32; BLOCK]>::uninit());
            let (sources, words) =
                (sources.as_mut_ptr().cast::<S>(), words.as_mut_ptr().cast::<i32>());
            let (lanes, mut results) = (step.lanes, MaybeUninit::uninit());
            let results = results.as_mut_ptr();
            sources.copy_from_nonoverlapping(stage.cast(), lanes);
            let is_right = if takes!(Route::Truncated) {
                I::truncate(sources, words, lanes)
            } else if takes!(Route::Small) {
                cut::<S, D>(sources, words, lanes)
            } else if takes!(Route::Twice) {
                round::<S, D>(sources, words, lanes)
            } else {
                convert_parts::<D>(sources.cast(), bits.cast(), lanes);
                return true;
            };
            if const { matches!(D::DTYPE, U8 | I8 | U16 | I16 | BF16) } {
                let mut at = 0;
                while at < lanes {
                    I::pack(words.add(at), bits.add(at));
                    at += NARROWED;
                }
                return is_right;
            }
            each_lane!(lane < lanes => {
                let word = *words.add(lane);
                let value = if takes!(Route::Twice) {
                    D::from_f32(f32::from_bits(word as u32))
                } else {
                    D::from_i32(if const { matches!(D::DTYPE, U32 | U64) } { word.max(0) } else { word })
                };
                D::set::<I, WIDE>(results, step, lane, value);
            });
            D::finish::<I, WIDE>(results, step, bits) && is_right
        }
    }
}

/// Integers as `i32`s, or for a `bf16` as its bits. It fails if one is too large.
#[inline(always)]
unsafe fn cut<S: Value, D: Stored>(sources: *const S, words: *mut i32, lanes: usize) -> bool {
    let (is_signed, is_bf16) =
        const { (matches!(S::DTYPE.kind(), Signed) as u32, matches!(D::DTYPE, BF16)) };
    // A `bf16` is rounded from an `f32`, which must therefore be exact.
    let digits = if is_bf16 { f32::MANTISSA_DIGITS } else { i32::BITS - 1 };
    let (mut long, mut short) = (0, 0);
    each_lane!(lane < lanes => {
        // SAFETY: the caller has the lanes.
        let source = unsafe { *sources.add(lane) };
        long |= source.convert::<u64>().wrapping_add(u64::from(is_signed) << digits);
        short |= source.convert::<u32>().wrapping_add(is_signed << digits);
        let small = source.convert::<i32>();
        // Veltkamp's splitting rounds to the upper 8 digits, ties to even.
        let spread = small as f32 * 65537.0;
        let upper = (small as f32 - spread + spread).to_bits() >> 16;
        // SAFETY: likewise.
        unsafe { *words.add(lane) = if is_bf16 { upper as i32 } else { small } };
    });
    (if const { size_of::<S>() == 8 } { long } else { short.into() }) >> (digits + is_signed) == 0
}

/// The bits of the nearest `f32`s, or for a `bf16` its own. It fails if one may be a tie of `D`s.
#[inline(always)]
unsafe fn round<S: Value, D: Stored>(sources: *const S, words: *mut i32, lanes: usize) -> bool {
    let mut is_right = true;
    // SAFETY: the caller has the lanes.
    unsafe {
        each_lane!(lane < lanes => {
            *words.cast::<f32>().add(lane) = (*sources.add(lane)).convert::<f32>();
        });
        // In one loop with the `f64`s, this would work on half vectors.
        each_lane!(lane < lanes => {
            let bits = *words.add(lane) as u32;
            if const { matches!(D::DTYPE, BF16) } {
                // This also fails for a NaN, which the sum could carry out of.
                let (single, tie) = (f32::from_bits(bits), f32::from_bits(bits & !0xffff | 0x8000));
                is_right &= (single < tie) | (single > tie);
                *words.add(lane) = (bits.wrapping_add(0x8000) >> 16) as i32;
            } else {
                // Among the subnormals a tie has more zeros than these.
                is_right &= bits & 0xfff != 0;
            }
        });
    }
    is_right
}

/// Converts complex values of the other width to `D`s.
#[inline(always)]
unsafe fn convert_parts<D: Stored>(from: *const u8, to: *mut u8, lanes: usize) {
    each_lane!(part < 2 * lanes => {
        // SAFETY: the caller has the lanes.
        unsafe {
            if const { matches!(D::DTYPE, C64) } {
                *to.cast::<f32>().add(part) = *from.cast::<f64>().add(part) as f32;
            } else {
                *to.cast::<f64>().add(part) = (*from.cast::<f32>().add(part)).into();
            }
        }
    });
}
