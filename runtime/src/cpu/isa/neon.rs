//! The AArch64 level.

use super::{Isa, NARROWED, WIDENED, bit};
use crate::lane::Stored;
use kerngen_core::DType;
use std::arch::aarch64::*;

pub struct Neon;

impl Isa for Neon {
    type Vector = [u8; 16];
    type Half = [u8; 16];
    const WIDENS: u32 = bit(DType::F16);
    const NARROWS: u32 = bit(DType::F16);

    #[inline(always)]
    unsafe fn widen<T: Stored>(from: *const T::Bits, to: *mut f32) {
        for at in (0..WIDENED).step_by(4) {
            // SAFETY: the caller's contract.
            unsafe {
                let halves = from.add(at).cast::<float16x4_t>().read_unaligned();
                vst1q_f32(to.add(at), vcvt_f32_f16(halves));
            }
        }
    }

    #[inline(always)]
    unsafe fn narrow<T: Stored>(from: *const f32, to: *mut T::Bits) {
        for at in (0..NARROWED).step_by(4) {
            // SAFETY: the caller's contract.
            unsafe {
                let halves = vcvt_f16_f32(vld1q_f32(from.add(at)));
                to.add(at).cast::<float16x4_t>().write_unaligned(halves);
            }
        }
    }
}
