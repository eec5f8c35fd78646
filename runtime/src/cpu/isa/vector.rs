//! Storing vector registers, and moving elements about in them.

use std::sync::atomic::{Ordering, compiler_fence};

/// A multiple of 16 plain bytes.
pub trait Vector: Copy {
    /// Writes the vector, past the caches if the processor can.
    ///
    /// # Safety
    ///
    /// The processor has such vectors, `to` is aligned to their size, and the thread calls
    /// [`fence`](super::fence) before anything reads it.
    unsafe fn stream(self, to: *mut Self);

    /// In each 16 bytes, the `E`s of `self` and `other`, alternating. They have at most 8 bytes,
    /// and at least 2 in a wider vector.
    ///
    /// # Safety
    ///
    /// The processor has such vectors.
    unsafe fn zip<E>(self, other: Self) -> [Self; 2];

    /// Of the 16-byte parts of `self` and then `other`, those at even and those at odd places.
    ///
    /// # Safety
    ///
    /// The processor has such vectors.
    #[inline(always)]
    unsafe fn deal(self, other: Self) -> [Self; 2] {
        [self, other]
    }
}

/// Copies a multiple of 64 bytes, and past the caches if it `streams`.
///
/// # Safety
///
/// The processor has `V`, and the two stretches are disjoint. If it `streams`, as for
/// [`Vector::stream`] too.
#[inline(always)]
pub unsafe fn write<V: Vector>(to: *mut V, from: *const V, bytes: usize, streams: bool) {
    let (mut at, count) = (0, bytes / size_of::<V>());
    // SAFETY: the caller's contract.
    unsafe {
        if streams {
            while at < count {
                from.add(at).read_unaligned().stream(to.add(at));
                at += 1;
            }
            return;
        }
        while at < count {
            to.add(at).write_unaligned(from.add(at).read_unaligned());
            // LLVM would store from the last vector to the first, which hinders prefetching.
            compiler_fence(Ordering::Release);
            at += 1;
        }
    }
}

impl Vector for [u8; 16] {
    #[inline(always)]
    unsafe fn stream(self, to: *mut Self) {
        // SAFETY: the caller's contract. x86-64 has SSE2, and the types are plain bytes.
        unsafe {
            #[cfg(target_arch = "x86_64")]
            {
                use std::arch::x86_64::{__m128i, _mm_stream_si128};
                _mm_stream_si128(to.cast(), std::mem::transmute::<Self, __m128i>(self));
            }
            #[cfg(not(target_arch = "x86_64"))]
            to.write(self);
        }
    }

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
