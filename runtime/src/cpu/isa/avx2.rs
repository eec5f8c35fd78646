//! The AVX2 level.

use super::{Isa, Loop, Vector, bit};
use crate::{CpuLevel, Element, lane::Stored};
use kerngen_core::DType::{BF16, F8E4M3, F8E5M2, F16, U8, U16};
use std::arch::x86_64::*;

/// A loop at this level. It is a method for the sake of [`Versions::beside`](super::Versions::beside).
pub trait Run {
    #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,lzcnt,popcnt")]
    unsafe fn run<L: Loop<Args, Out>, Args, Out>(args: &Args) -> Out {
        // SAFETY: the caller's contract.
        unsafe { L::run::<Avx2>(args) }
    }
}

impl<Home> Run for Home {}

struct Avx2;

/// The dtypes that [`load_as_f16`] takes.
pub const THROUGH_F16: u32 = bit(F16) | bit(F8E4M3) | bit(F8E5M2);

/// What is left of the difference in bias once an `f8e4m3`'s fields are moved into an `f16`'s.
pub const E4M3_SCALE: f32 = 256.0;

impl Isa for Avx2 {
    type Vector = __m256i;
    type Half = [u8; 16];
    const LEVEL: CpuLevel = CpuLevel::Avx2;
    const STREAMS: bool = true;
    const PICKS: bool = true;
    const WIDENS: u32 = THROUGH_F16 | bit(BF16);
    const NARROWS: u32 = bit(F16) | bit(BF16);
    const PACKS: bool = true;

    #[inline(always)]
    unsafe fn widen<T: Stored>(from: *const T::Bits, to: *mut f32) {
        // SAFETY: the caller's contract.
        unsafe {
            if const { matches!(T::DTYPE, BF16) } {
                // One shuffle, where the compiler would extend and then shift.
                let places = _mm256_setr_epi16(
                    -1, 0x100, -1, 0x302, -1, 0x504, -1, 0x706, -1, 0x908, -1, 0xb0a, -1, 0xd0c,
                    -1, 0xf0e,
                );
                for at in [0, 8] {
                    let bits = _mm256_broadcastsi128_si256(_mm_loadu_si128(from.add(at).cast()));
                    _mm256_storeu_si256(to.add(at).cast(), _mm256_shuffle_epi8(bits, places));
                }
                return;
            }
            let halves = load_as_f16::<T>(from);
            let mut low = widen_halves(_mm256_castsi256_si128(halves));
            let mut high = widen_halves(_mm256_extracti128_si256::<1>(halves));
            if const { matches!(T::DTYPE, F8E4M3) } {
                low = _mm256_mul_ps(low, _mm256_set1_ps(E4M3_SCALE));
                high = _mm256_mul_ps(high, _mm256_set1_ps(E4M3_SCALE));
            }
            _mm256_storeu_ps(to, low);
            _mm256_storeu_ps(to.add(8), high);
        }
    }

    #[inline(always)]
    unsafe fn narrow<T: Stored>(from: *const f32, to: *mut T::Bits) {
        // SAFETY: the caller's contract.
        unsafe {
            _mm256_storeu_si256(to.cast(), Self::narrow_pair::<T>(from));
            _mm256_storeu_si256(to.add(16).cast(), Self::narrow_pair::<T>(from.add(16)));
        }
    }

    #[inline(always)]
    unsafe fn pack<E: Element>(from: *const i32, to: *mut E) {
        // SAFETY: the caller's contract.
        unsafe {
            let ([a, b, c, d], to) = (from.cast::<[__m256i; 4]>().read_unaligned(), to.cast());
            // Packing keeps to the halves of a vector, so the results are then put in order.
            let (low, high) = match const { matches!(E::DTYPE, U16) } {
                true => (_mm256_packus_epi32(a, b), _mm256_packus_epi32(c, d)),
                false => (_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d)),
            };
            if const { size_of::<E>() == 1 } {
                let bytes = match const { matches!(E::DTYPE, U8) } {
                    true => _mm256_packus_epi16(low, high),
                    false => _mm256_packs_epi16(low, high),
                };
                let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
                _mm256_storeu_si256(to, _mm256_permutevar8x32_epi32(bytes, order));
            } else {
                _mm256_storeu_si256(to, _mm256_permute4x64_epi64::<0xd8>(low));
                _mm256_storeu_si256(to.add(1), _mm256_permute4x64_epi64::<0xd8>(high));
            }
        }
    }

    #[inline(always)]
    unsafe fn truncate<F>(from: *const F, to: *mut i32, lanes: usize) -> bool {
        // SAFETY: the caller's contract.
        unsafe {
            let (mut at, mut least) = (0, _mm256_set1_epi32(i32::MAX));
            while at < lanes {
                let words = if const { size_of::<F>() == size_of::<f32>() } {
                    _mm256_cvttps_epi32(_mm256_loadu_ps(from.add(at).cast()))
                } else {
                    let [low, high] = from.add(at).cast::<[__m256d; 2]>().read_unaligned();
                    _mm256_set_m128i(_mm256_cvttpd_epi32(high), _mm256_cvttpd_epi32(low))
                };
                least = _mm256_min_epi32(least, words);
                _mm256_storeu_si256(to.add(at).cast(), words);
                at += 8;
            }
            // The instructions give the least `i32` for whatever does not fit.
            _mm256_movemask_epi8(_mm256_cmpeq_epi32(least, _mm256_set1_epi32(i32::MIN))) == 0
        }
    }

    #[inline(always)]
    unsafe fn shuffle_parts<const SPLITS: bool, Part>(pair: [__m256i; 2]) -> [__m256i; 2] {
        // SAFETY: the caller's contract.
        unsafe { shuffle_parts::<SPLITS, Part>(pair) }
    }

    #[inline(always)]
    unsafe fn add_picked(
        vector: __m256i,
        other: __m256i,
        words: &[i32; 16],
        size: usize,
    ) -> __m256i {
        // SAFETY: the caller's contract.
        unsafe {
            let words = _mm256_loadu_si256(words.as_ptr().cast());
            let addend = _mm256_andnot_si256(
                _mm256_srai_epi32::<31>(words),
                _mm256_permutevar8x32_epi32(other, words),
            );
            if size == size_of::<f32>() {
                let [a, b] = [_mm256_castsi256_ps(vector), _mm256_castsi256_ps(addend)];
                _mm256_castps_si256(_mm256_add_ps(a, b))
            } else {
                let [a, b] = [_mm256_castsi256_pd(vector), _mm256_castsi256_pd(addend)];
                _mm256_castpd_si256(_mm256_add_pd(a, b))
            }
        }
    }
}

super::parts::shuffle_parts!(__m256i, ymm_reg, "avx2");

impl Vector for __m256i {
    #[inline(always)]
    unsafe fn stream(self, to: *mut Self) {
        // SAFETY: the caller's contract.
        unsafe { _mm256_stream_si256(to, self) }
    }

    #[inline(always)]
    unsafe fn zip<E>(self, other: Self) -> [Self; 2] {
        // SAFETY: the caller's contract.
        unsafe {
            match size_of::<E>() {
                2 => [_mm256_unpacklo_epi16(self, other), _mm256_unpackhi_epi16(self, other)],
                4 => [_mm256_unpacklo_epi32(self, other), _mm256_unpackhi_epi32(self, other)],
                _ => [_mm256_unpacklo_epi64(self, other), _mm256_unpackhi_epi64(self, other)],
            }
        }
    }

    #[inline(always)]
    unsafe fn deal(self, other: Self) -> [Self; 2] {
        // SAFETY: the caller's contract.
        unsafe {
            [
                _mm256_permute2x128_si256::<0x20>(self, other),
                _mm256_permute2x128_si256::<0x31>(self, other),
            ]
        }
    }
}

impl Avx2 {
    /// Two vectors of `f32`s, rounded to one of `T`s.
    #[inline(always)]
    unsafe fn narrow_pair<T: Stored>(from: *const f32) -> __m256i {
        // SAFETY: the caller has AVX2 and sixteen elements.
        unsafe {
            let (low, high) = (_mm256_loadu_ps(from), _mm256_loadu_ps(from.add(8)));
            if const { matches!(T::DTYPE, BF16) } {
                let packed = _mm256_packs_epi32(Self::round_bf16(low), Self::round_bf16(high));
                return _mm256_permute4x64_epi64::<0xd8>(packed);
            }
            _mm256_set_m128i(
                _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(high),
                _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(low),
            )
        }
    }

    /// The nearest `bf16`s, sign-extended.
    #[inline(always)]
    unsafe fn round_bf16(x: __m256) -> __m256i {
        // SAFETY: the caller has AVX2.
        unsafe {
            let bits = _mm256_castps_si256(x);
            let odd = _mm256_and_si256(_mm256_srli_epi32::<16>(bits), _mm256_set1_epi32(1));
            let rounded = _mm256_add_epi32(_mm256_add_epi32(bits, _mm256_set1_epi32(0x7fff)), odd);
            let nan = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_UNORD_Q>(x, x));
            _mm256_srai_epi32::<16>(_mm256_or_si256(rounded, nan))
        }
    }
}

/// `_mm256_cvtph_ps`, hidden from LLVM, which would move a `floor` or the like before the
/// conversion and then do it one lane at a time.
#[target_feature(enable = "avx,f16c")]
#[inline]
fn widen_halves(halves: __m128i) -> __m256 {
    let wide;
    // SAFETY: the instruction uses only these two registers.
    unsafe {
        std::arch::asm!("vcvtph2ps {}, {}", lateout(ymm_reg) wide, in(xmm_reg) halves, options(pure, nomem, nostack, preserves_flags));
    }
    wide
}

/// Sixteen elements as `f16`s; those of an `f8e4m3` are too small by [`E4M3_SCALE`].
#[inline(always)]
pub unsafe fn load_as_f16<T: Stored>(from: *const T::Bits) -> __m256i {
    // SAFETY: the callers have AVX2 and sixteen elements.
    unsafe {
        if const { matches!(T::DTYPE, F16) } {
            return _mm256_loadu_si256(from.cast());
        }
        let words = _mm256_cvtepi8_epi16(_mm_loadu_si128(from.cast()));
        if const { matches!(T::DTYPE, F8E5M2) } {
            return _mm256_slli_epi16::<8>(words);
        }
        // Bit 14 comes out as a copy of the sign. Only a NaN carries into it, and needs it set.
        let shifted = _mm256_slli_epi16::<7>(words);
        let carried = _mm256_add_epi16(shifted, _mm256_set1_epi16(0x80));
        _mm256_xor_si256(shifted, _mm256_and_si256(carried, _mm256_set1_epi16(0x4000)))
    }
}
