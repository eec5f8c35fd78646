//! The AVX-512 level.

use super::{
    Isa, Loop, Vector,
    avx2::{E4M3_SCALE, THROUGH_F16, load_as_f16},
    bit,
};
use crate::{CpuLevel, Element, lane::Stored};
use kerngen_core::DType::{BF16, F8E4M3, F16, U8, U16};
use std::arch::x86_64::*;

/// A loop at this level. It is a method for the sake of [`Versions::beside`](super::Versions::beside).
pub trait Run {
    #[target_feature(enable = "avx2,fma,f16c,bmi1,bmi2,lzcnt,popcnt")]
    #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
    unsafe fn run<L: Loop<Args, Out>, Args, Out>(args: &Args) -> Out {
        // SAFETY: the caller's contract.
        unsafe { L::run::<Avx512>(args) }
    }
}

impl<Home> Run for Home {}

struct Avx512;

impl Isa for Avx512 {
    type Vector = __m512i;
    type Half = __m256i;
    const LEVEL: CpuLevel = CpuLevel::Avx512;
    const STREAMS: bool = true;
    const PICKS: bool = true;
    const WIDENS: u32 = THROUGH_F16 | bit(BF16);
    const NARROWS: u32 = bit(F16) | bit(BF16);

    #[inline(always)]
    unsafe fn widen<T: Stored>(from: *const T::Bits, to: *mut f32) {
        // SAFETY: the caller's contract.
        unsafe {
            if const { matches!(T::DTYPE, BF16) } {
                let bits = _mm512_castsi256_si512(_mm256_loadu_si256(from.cast()));
                // One shuffle, where the compiler would extend and then shift.
                let places = _mm512_slli_epi32::<16>(_mm512_setr_epi32(
                    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
                ));
                return _mm512_storeu_si512(
                    to.cast(),
                    _mm512_maskz_permutexvar_epi16(0xaaaa_aaaa, places, bits),
                );
            }
            let mut wide = _mm512_cvtph_ps(load_as_f16::<T>(from));
            if const { matches!(T::DTYPE, F8E4M3) } {
                wide = _mm512_mul_ps(wide, _mm512_set1_ps(E4M3_SCALE));
            }
            _mm512_storeu_ps(to, wide);
        }
    }

    #[inline(always)]
    unsafe fn narrow<T: Stored>(from: *const f32, to: *mut T::Bits) {
        // SAFETY: the caller's contract.
        unsafe {
            let (low, high) = (_mm512_loadu_ps(from), _mm512_loadu_ps(from.add(16)));
            let packed = if const { matches!(T::DTYPE, BF16) } {
                round_bf16(low, high)
            } else {
                let low = _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(low);
                let high = _mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(high);
                _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
            };
            _mm512_storeu_si512(to.cast(), packed);
        }
    }

    #[inline(always)]
    unsafe fn pack<E: Element>(from: *const i32, to: *mut E) {
        // SAFETY: the caller's contract.
        unsafe {
            let [a, b] = from.cast::<[__m512i; 2]>().read_unaligned();
            // Packing keeps to the quarters of a vector, so the results are then put in order.
            let words = match const { matches!(E::DTYPE, U16) } {
                true => _mm512_packus_epi32(a, b),
                false => _mm512_packs_epi32(a, b),
            };
            if const { size_of::<E>() == 1 } {
                let bytes = match const { matches!(E::DTYPE, U8) } {
                    true => _mm512_packus_epi16(words, words),
                    false => _mm512_packs_epi16(words, words),
                };
                let order = _mm512_castsi256_si512(_mm256_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13));
                let bytes = _mm512_permutexvar_epi32(order, bytes);
                _mm256_storeu_si256(to.cast(), _mm512_castsi512_si256(bytes));
            } else {
                let order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
                _mm512_storeu_si512(to.cast(), _mm512_permutexvar_epi64(order, words));
            }
        }
    }

    #[inline(always)]
    unsafe fn truncate<F>(from: *const F, to: *mut i32, lanes: usize) -> bool {
        // SAFETY: the caller's contract.
        unsafe {
            let (mut at, mut least) = (0, _mm512_set1_epi32(i32::MAX));
            while at < lanes {
                let words = if const { size_of::<F>() == size_of::<f32>() } {
                    _mm512_cvttps_epi32(_mm512_loadu_ps(from.add(at).cast()))
                } else {
                    let [low, high] = from.add(at).cast::<[__m512d; 2]>().read_unaligned();
                    let low = _mm512_castsi256_si512(_mm512_cvttpd_epi32(low));
                    _mm512_inserti64x4::<1>(low, _mm512_cvttpd_epi32(high))
                };
                least = _mm512_min_epi32(least, words);
                _mm512_storeu_si512(to.add(at).cast(), words);
                at += 16;
            }
            // The instructions give the least `i32` for whatever does not fit.
            _mm512_cmpeq_epi32_mask(least, _mm512_set1_epi32(i32::MIN)) == 0
        }
    }

    #[inline(always)]
    unsafe fn shuffle_parts<const SPLITS: bool, Part>(pair: [__m512i; 2]) -> [__m512i; 2] {
        // SAFETY: the caller's contract.
        unsafe { shuffle_parts::<SPLITS, Part>(pair) }
    }

    #[inline(always)]
    unsafe fn add_picked(
        vector: __m512i,
        other: __m512i,
        words: &[i32; 16],
        size: usize,
    ) -> __m512i {
        // SAFETY: the caller's contract.
        unsafe {
            let words = _mm512_loadu_si512(words.as_ptr().cast());
            let addend = _mm512_maskz_permutexvar_epi32(!_mm512_movepi32_mask(words), words, other);
            if size == size_of::<f32>() {
                let [a, b] = [_mm512_castsi512_ps(vector), _mm512_castsi512_ps(addend)];
                _mm512_castps_si512(_mm512_add_ps(a, b))
            } else {
                let [a, b] = [_mm512_castsi512_pd(vector), _mm512_castsi512_pd(addend)];
                _mm512_castpd_si512(_mm512_add_pd(a, b))
            }
        }
    }
}

super::parts::shuffle_parts!(__m512i, zmm_reg, "avx512f");

impl Vector for __m512i {
    #[inline(always)]
    unsafe fn stream(self, to: *mut Self) {
        // SAFETY: the caller's contract.
        unsafe { _mm512_stream_si512(to, self) }
    }

    #[inline(always)]
    unsafe fn zip<E>(self, other: Self) -> [Self; 2] {
        // SAFETY: the caller's contract.
        unsafe {
            match size_of::<E>() {
                2 => [_mm512_unpacklo_epi16(self, other), _mm512_unpackhi_epi16(self, other)],
                4 => [_mm512_unpacklo_epi32(self, other), _mm512_unpackhi_epi32(self, other)],
                _ => [_mm512_unpacklo_epi64(self, other), _mm512_unpackhi_epi64(self, other)],
            }
        }
    }

    #[inline(always)]
    unsafe fn deal(self, other: Self) -> [Self; 2] {
        // SAFETY: the caller's contract.
        unsafe {
            [_mm512_shuffle_i32x4::<0x88>(self, other), _mm512_shuffle_i32x4::<0xdd>(self, other)]
        }
    }
}

/// The places of the lower or the upper halves of 32 `f32`s.
const fn halves(which: u16) -> __m512i {
    let (mut places, mut at) = ([0; 32], 0);
    while at < 32 {
        places[at] = 2 * at as u16 + which;
        at += 1;
    }
    // SAFETY: the types are plain bytes.
    unsafe { std::mem::transmute::<[u16; 32], __m512i>(places) }
}

/// The nearest `bf16`s. The instruction made for this flushes subnormals, and comparisons would
/// take the turns of multiplications.
#[inline(always)]
unsafe fn round_bf16(low: __m512, high: __m512) -> __m512i {
    // SAFETY: the caller has AVX-512.
    unsafe {
        // Both kinds of NaN become the default one, and all else stays.
        let table = _mm512_set1_epi32(0x1111_1133);
        let low = _mm512_castps_si512(_mm512_fixupimm_ps::<0>(low, low, table));
        let high = _mm512_castps_si512(_mm512_fixupimm_ps::<0>(high, high, table));
        let lower = _mm512_permutex2var_epi16(low, const { halves(0) }, high);
        let upper = _mm512_permutex2var_epi16(low, const { halves(1) }, high);
        let one = _mm512_set1_epi16(1);
        let rest = _mm512_or_si512(lower, _mm512_and_si512(upper, one));
        let past_tie = _mm512_subs_epu16(rest, _mm512_set1_epi16(i16::MIN));
        _mm512_add_epi16(upper, _mm512_min_epu16(past_tie, one))
    }
}
