//! Moving elements about in a vector register.

/// A multiple of 16 plain bytes.
pub trait Vector: Copy {
    /// The `E`s of `self` and `other`, alternating. They have at least 4 bytes, unless the vector
    /// has only 16.
    ///
    /// # Safety
    ///
    /// The processor has such vectors.
    unsafe fn zip<E>(self, other: Self) -> [Self; 2];
}

impl Vector for [u8; 16] {
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    unsafe fn zip<E>(self, other: Self) -> [Self; 2] {
        use std::{arch::x86_64::*, mem::transmute};
        // SAFETY: x86-64 has SSE2, and the types are plain bytes.
        unsafe {
            let [a, b] = transmute::<[Self; 2], [__m128i; 2]>([self, other]);
            transmute::<[__m128i; 2], [Self; 2]>(match size_of::<E>() {
                1 => [_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)],
                2 => [_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)],
                4 => [_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b)],
                _ => [_mm_unpacklo_epi64(a, b), _mm_unpackhi_epi64(a, b)],
            })
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    #[inline(always)]
    unsafe fn zip<E>(self, other: Self) -> [Self; 2] {
        let size = size_of::<E>();
        let byte = |at: usize| [self, other][at / size % 2][at / size / 2 * size + at % size];
        [std::array::from_fn(byte), std::array::from_fn(|at| byte(16 + at))]
    }
}
