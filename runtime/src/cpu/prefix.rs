//! The running sums of one group of floats, by doubling.
//!
//! In each round, the upper half of every stretch is given the last sum of its lower half. Every
//! level adds the same pairs, and the sums of elements of one sign never step back.

use super::{fold::each_lane, isa::Isa};
use crate::lane::Arith;
use std::mem::MaybeUninit;

/// The memory of a group.
pub type Bytes = [u8; 64];

/// Sums of floats. It has room for the most that a group can have.
pub struct Group<V>([MaybeUninit<V>; 16]);

impl<V: Arith> Group<V> {
    /// How many elements it has.
    pub const LEN: usize = size_of::<Bytes>() / size_of::<V>();

    /// The running sums of the elements at `from`, which are made of floats of `part` bytes. The
    /// sign of a zero depends on the level.
    ///
    /// # Safety
    ///
    /// `from` has a group, and the processor has the level.
    #[inline(always)]
    pub unsafe fn sums<I: Isa>(from: *const V, part: usize) -> Self {
        let mut group = Self([const { MaybeUninit::uninit() }; 16]);
        let to = group.0.as_mut_ptr().cast::<V>();
        // SAFETY: the caller's contract, and the first round writes all of the group.
        unsafe {
            Self::round::<I, 1>(to, from, part);
            Self::round::<I, 2>(to, to, part);
            Self::round::<I, 4>(to, to, part);
            Self::round::<I, 8>(to, to, part);
        }
        group
    }

    /// One of the sums.
    #[inline(always)]
    pub fn at(&self, lane: usize) -> V {
        // SAFETY: that many are set.
        unsafe { self.0[..Self::LEN][lane].assume_init() }
    }

    /// One round, whose stretches have twice `HALF` elements. Both pointers reach a group.
    #[inline(always)]
    unsafe fn round<I: Isa, const HALF: usize>(to: *mut V, from: *const V, part: usize) {
        // SAFETY: a group is a whole number of vectors.
        unsafe {
            if !I::PICKS {
                each_lane!(at < Self::LEN => {
                    let own = *from.add(at);
                    *to.add(at) = source(at, HALF).map_or(own, |source| own.add(*from.add(source)));
                });
                return;
            }
            let (to, from) = (to.cast::<I::Vector>(), from.cast::<I::Vector>());
            let lanes = size_of::<I::Vector>() / size_of::<V>();
            let words =
                const { words(size_of::<I::Vector>() / size_of::<V>(), size_of::<V>() / 4, HALF) };
            each_lane!(at < Self::LEN / lanes => {
                let own = from.add(at).read_unaligned();
                let other = if HALF < lanes { Some(at) } else { source(at, HALF / lanes) };
                to.add(at).write_unaligned(match other {
                    Some(other) => I::add_picked(own, from.add(other).read_unaligned(), &words, part),
                    None => own,
                });
            });
        }
    }
}

/// The last place of the lower half of the stretch, if `at` is in the upper one.
#[inline(always)]
const fn source(at: usize, half: usize) -> Option<usize> {
    if at & half == 0 { None } else { Some(at / half * half - 1) }
}

/// Where a vector of `lanes` elements, each of `width` words, finds each word of its addend: in
/// itself, or else in the last element of another.
const fn words(lanes: usize, width: usize, half: usize) -> [i32; 16] {
    let mut words = [-1; 16];
    each_lane!(word < lanes * width => {
        if let Some(lane) = if half < lanes { source(word / width, half) } else { Some(lanes - 1) } {
            words[word] = (lane * width + word % width) as i32;
        }
    });
    words
}
