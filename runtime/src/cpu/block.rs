//! Moving a block of lanes between memory and the values of a [`Map`](crate::lane::Map).
//!
//! Results are staged in a local array and stored when a [`Step`] is done. The compiler thus needs
//! no proof that operands are disjoint to vectorise, and an output may be an input.

use super::{
    isa::{AHEAD_BYTES, Isa, prefetch},
    port::{Bits, Outlet, Output, Port, Stage, Step},
};
use crate::{Element, lane::Stored, scalar::ScalarBits};
use kerngen_core::DType;
use std::mem::MaybeUninit;

/// The number of lanes in a block.
pub const BLOCK: usize = 64;

/// Where a kernel finds an operand.
#[derive(Clone, Copy)]
pub struct Feed {
    pub ptr: *mut u8,
    /// All ones to walk along contiguous elements, or zero for a block of copies of one element.
    pub mask: usize,
    /// The bytes from one line to the next.
    pub jump: isize,
}

impl Feed {
    /// A single line.
    pub const fn walking(ptr: *mut u8) -> Self {
        Self { ptr, mask: usize::MAX, jump: 0 }
    }

    /// Where an element of `size` bytes lies.
    #[inline(always)]
    pub fn at(&self, col: usize, line: usize, size: usize) -> *mut u8 {
        self.ptr.wrapping_offset(self.jump * line as isize).wrapping_add((col & self.mask) * size)
    }
}

/// Which blocks are written past the caches: those whose address has none of these bits.
///
/// The compiler would make two copies of a loop for a plain flag.
#[derive(Clone, Copy)]
pub struct Streaming(usize);

impl Streaming {
    pub const NEVER: Self = Self(usize::MAX);
    /// The thread must call [`fence`](super::isa::fence) before anything reads the blocks.
    pub const WHOLE_LINES: Self = Self(size_of::<super::scratch::Line>() - 1);

    /// Whether the block at `address` is one of them.
    #[inline(always)]
    pub fn takes(self, address: usize) -> bool {
        address & self.0 == 0
    }
}

/// A tuple of [`Output`] types, as which [`Stored`] types count.
///
/// The functions of this trait and the next two need one feed or scalar for each member, and the
/// step at `at` in each feed.
#[allow(clippy::missing_safety_doc, reason = "stated once, above")]
pub trait Operands {
    /// The tuple of the types that carry them.
    type Values: Copy;
    /// A feed for each.
    type Feeds: Copy;
    /// The dtype of each.
    const DTYPES: &'static [DType];

    /// Feeds that start at a column and a line of `feeds`.
    unsafe fn start(feeds: *const Feed, col: usize, line: usize) -> Self::Feeds;
    /// Moves on to the next line.
    fn jump(feeds: &mut Self::Feeds);
}

/// Operands that are read.
#[allow(clippy::missing_safety_doc, reason = "stated for `Operands`")]
pub trait Inputs: Operands {
    /// Room for a block of each.
    type Stage;

    /// Reads scalars.
    unsafe fn scalars(bits: *const ScalarBits) -> Self::Values;
    /// Asks for a later step of each member that has a bit in `which`.
    fn fetch(feeds: &Self::Feeds, at: usize, step: Step, which: u32);
    /// Starts to read a step.
    unsafe fn load<I: Isa>(feeds: &Self::Feeds, at: usize, step: Step, stage: *mut Self::Stage);
    /// Reads a lane of the step that was loaded.
    unsafe fn get<I: Isa>(
        feeds: &Self::Feeds,
        at: usize,
        step: Step,
        stage: *mut Self::Stage,
        lane: usize,
    ) -> Self::Values;
}

/// Operands that are written.
#[allow(clippy::missing_safety_doc, reason = "stated for `Operands`")]
pub trait Outputs: Operands {
    /// Room for a block of each.
    type Stage;
    /// The [`Output::SHORTCUTS`] of all.
    const SHORTCUTS: u32;

    /// Stages a lane.
    unsafe fn set<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        step: Step,
        lane: usize,
        values: Self::Values,
    );
    /// Writes the staged step. If a shortcut fails, so does this, and nothing is written.
    unsafe fn store<I: Isa, const WIDE: bool>(
        feeds: &Self::Feeds,
        at: usize,
        step: Step,
        stage: *mut Self::Stage,
        streaming: Streaming,
    ) -> bool;
}

/// The values that carry a tuple of operands.
pub type Values<T> = <T as Operands>::Values;

macro_rules! operands {
    ($count:tt: $($T:ident $n:tt)*; $($next:tt)*) => {
        #[allow(unused, reason = "the empty tuple")]
        impl<$($T: Output),*> Operands for ($($T,)*) {
            type Values = ($($T::Value,)*);
            type Feeds = [Feed; $count];
            const DTYPES: &'static [DType] = &[$($T::Stored::DTYPE),*];

            #[inline(always)]
            unsafe fn start(feeds: *const Feed, col: usize, line: usize) -> Self::Feeds {
                // SAFETY: the trait's contract.
                unsafe {[$({
                    let feed = *feeds.add($n);
                    Feed { ptr: feed.at(col, line, size_of::<Bits<$T>>()), ..feed }
                }),*]}
            }

            #[inline(always)]
            fn jump(feeds: &mut Self::Feeds) {
                $(feeds[$n].ptr = feeds[$n].ptr.wrapping_offset(feeds[$n].jump);)*
            }
        }

        #[allow(unused, clippy::unused_unit, reason = "the empty tuple")]
        impl<$($T: Stored),*> Inputs for ($($T,)*) {
            type Stage = ($(Stage<$T>,)*);

            #[inline(always)]
            unsafe fn scalars(bits: *const ScalarBits) -> Self::Values {
                // SAFETY: the trait's contract.
                unsafe { ($((*bits.add($n)).get::<$T::Compute>(),)*) }
            }

            #[inline(always)]
            fn fetch(feeds: &Self::Feeds, at: usize, step: Step, which: u32) {
                $(if which >> $n & 1 != 0 {
                    let size = size_of::<$T::Bits>();
                    prefetch(feeds[$n].at(at, 0, size).wrapping_add(AHEAD_BYTES / 2), step.lanes * size);
                })*
            }

            #[inline(always)]
            unsafe fn load<I: Isa>(feeds: &Self::Feeds, at: usize, step: Step, stage: *mut Self::Stage) {
                // SAFETY: the trait's contract.
                unsafe {$(
                    let from = feeds[$n].ptr.cast::<$T::Bits>().add(at & feeds[$n].mask);
                    Port::<$T, I>::load_step(from, (&raw mut (*stage).$n).cast(), step);
                )*}
            }

            #[inline(always)]
            unsafe fn get<I: Isa>(
                feeds: &Self::Feeds,
                at: usize,
                step: Step,
                stage: *mut Self::Stage,
                lane: usize,
            ) -> Self::Values {
                // SAFETY: the trait's contract.
                unsafe {($({
                    let from = feeds[$n].ptr.cast::<$T::Bits>().add(at & feeds[$n].mask);
                    Port::<$T, I>::get_step(from, (&raw mut (*stage).$n).cast(), step, lane)
                },)*)}
            }
        }

        #[allow(unused, reason = "the empty tuple")]
        impl<$($T: Output),*> Outputs for ($($T,)*) {
            type Stage = ($($T::Stage,)*);
            const SHORTCUTS: u32 = 0 $(| $T::SHORTCUTS)*;

            #[inline(always)]
            unsafe fn set<I: Isa, const WIDE: bool>(stage: *mut Self::Stage, step: Step, lane: usize, values: Self::Values) {
                // SAFETY: the trait's contract.
                unsafe { $($T::set::<I, WIDE>(&raw mut (*stage).$n, step, lane, values.$n);)* }
            }

            #[inline(always)]
            unsafe fn store<I: Isa, const WIDE: bool>(
                feeds: &Self::Feeds,
                at: usize,
                step: Step,
                stage: *mut Self::Stage,
                streaming: Streaming,
            ) -> bool {
                let mut bits = MaybeUninit::<($([Bits<$T>; BLOCK],)*)>::uninit();
                let bits = bits.as_mut_ptr();
                // SAFETY: the trait's contract.
                unsafe {
                    $(if !$T::finish::<I, WIDE>(&raw mut (*stage).$n, step, (&raw mut (*bits).$n).cast()) {
                        return false;
                    })*
                    $(
                        let (to, from) = (feeds[$n].ptr.cast::<Bits<$T>>().add(at), &raw const (*bits).$n);
                        Outlet::<$T::Stored, I, WIDE>::write(to, from.cast(), step.lanes, streaming);
                    )*
                }
                true
            }
        }
        operands!(@grow $count: $($T $n)*; $($next)*);
    };
    (@grow $count:tt: $($T:ident $n:tt)*;) => {};
    (@grow $count:tt: $($T:ident $n:tt)*; $U:ident $more:tt $($rest:tt)*) => {
        operands!($more: $($T $n)* $U $count; $($rest)*);
    };
}
operands!(0: ; A 1 B 2 C 3 D 4 E 5 F 6 G 7 H 8 J 9 K 10 L 11 M 12 N 13 O 14 P 15 Q 16);
