//! The lanes of a fold, laid out for vector instructions.

use super::{
    fold::each_lane,
    isa::{Isa, Vector},
};
use crate::lane::Value;
use kerngen_core::DType;
use std::mem::transmute_copy;

/// `N` values. Complex ones lie as all their real parts and then all the others, so that a chain of
/// products need not take them apart at each step.
pub struct Lanes<V, const N: usize>([V; N]);

impl<V: Value, const N: usize> Lanes<V, N> {
    pub const fn splat(value: V) -> Self {
        let (mut lanes, mut lane) = (Self([value; N]), 0);
        while lane < N {
            // SAFETY: it is one of the lanes.
            unsafe { lanes.set(lane, value) };
            lane += 1;
        }
        lanes
    }

    /// Writes the values in their usual form.
    ///
    /// # Safety
    ///
    /// `to` has room for them, and the processor has the level.
    #[inline(always)]
    pub unsafe fn store<I: Isa>(self, to: *mut V) {
        // SAFETY: the caller's contract. The parts of more than one lane fill whole vectors.
        unsafe {
            if const { N == 1 || !matches!(V::DTYPE, DType::C64 | DType::C128) } {
                return *to.cast() = self.0;
            }
            let parts = self.0.as_ptr().cast::<I::Vector>();
            let each = size_of::<Self>() / 2 / size_of::<I::Vector>();
            each_lane!(at < each => {
                let (re, im) = (parts.add(at).read_unaligned(), parts.add(each + at).read_unaligned());
                let mut both = if V::DTYPE == DType::C64 { re.zip::<f32>(im) } else { re.zip::<f64>(im) };
                // Dealing the parts this often makes them alternate.
                for _ in 0..(size_of::<I::Vector>() / 16).ilog2() {
                    both = both[0].deal(both[1]);
                }
                to.cast::<[I::Vector; 2]>().add(at).write_unaligned(both);
            });
        }
    }

    /// # Safety
    ///
    /// `lane` is less than `N`.
    #[inline(always)]
    pub unsafe fn get(&self, lane: usize) -> V {
        let all = self.0.as_ptr();
        // SAFETY: the caller's contract, and a complex number is its two parts.
        unsafe {
            macro_rules! joined {
                ($P:ty) => {
                    transmute_copy(&[*all.cast::<$P>().add(lane), *all.cast::<$P>().add(N + lane)])
                };
            }
            match V::DTYPE {
                DType::C64 => joined!(f32),
                DType::C128 => joined!(f64),
                _ => *all.add(lane),
            }
        }
    }

    /// # Safety
    ///
    /// As for [`Lanes::get`].
    #[inline(always)]
    pub const unsafe fn set(&mut self, lane: usize, value: V) {
        let all = self.0.as_mut_ptr();
        // SAFETY: the caller's contract, and a complex number is its two parts.
        unsafe {
            macro_rules! parted {
                ($P:ty) => {
                    [*all.cast::<$P>().add(lane), *all.cast::<$P>().add(N + lane)] =
                        transmute_copy::<V, [$P; 2]>(&value)
                };
            }
            match V::DTYPE {
                DType::C64 => parted!(f32),
                DType::C128 => parted!(f64),
                _ => *all.add(lane) = value,
            }
        }
    }
}
