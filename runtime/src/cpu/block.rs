//! Moving a block of lanes between memory and the values of a [`Map`](crate::lane::Map).
//!
//! Results are staged in a local array and stored when the block is done. The compiler thus needs
//! no proof that operands are disjoint to vectorise, and an output may be an input.

use super::{
    isa::{AHEAD_BYTES, Isa, prefetch},
    port::{Outlet, Port, Stage},
};
use crate::{lane::Stored, scalar::ScalarBits};
use kerngen_core::DType;

/// The number of lanes in a block.
pub const BLOCK: usize = 64;

/// Where a kernel finds an operand.
#[derive(Clone, Copy)]
pub struct Feed {
    pub ptr: *mut u8,
    /// All ones to walk along contiguous elements, or zero to read the same block again and again.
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

/// A tuple of [`Stored`] types.
///
/// Its functions need one feed or scalar for each member, and the block at `at` in each feed.
#[allow(clippy::missing_safety_doc, reason = "stated once, above")]
pub trait Operands {
    /// The tuple of the types that carry them.
    type Values: Copy;
    /// A feed for each.
    type Feeds: Copy;
    /// Room for a block of each.
    type Stage;
    /// The dtype of each.
    const DTYPES: &'static [DType];

    /// Reads scalars.
    unsafe fn scalars(bits: *const ScalarBits) -> Self::Values;
    /// Feeds that start at a column and a line of `feeds`.
    unsafe fn start(feeds: *const Feed, col: usize, line: usize) -> Self::Feeds;
    /// Moves on to the next line.
    fn jump(feeds: &mut Self::Feeds);
    /// Asks for a later block of each member that has a bit in `which`.
    fn fetch(feeds: &Self::Feeds, at: usize, which: u32);
    /// Starts to read a block.
    unsafe fn load<I: Isa>(feeds: &Self::Feeds, at: usize, stage: *mut Self::Stage);
    /// Reads a lane of the block that was loaded.
    unsafe fn get<I: Isa>(
        feeds: &Self::Feeds,
        at: usize,
        stage: *mut Self::Stage,
        lane: usize,
    ) -> Self::Values;
    /// Stages a lane, for an `Outlet`.
    unsafe fn set<I: Isa, const WIDE: bool>(
        stage: *mut Self::Stage,
        lane: usize,
        values: Self::Values,
    );
    /// Writes the staged block.
    unsafe fn store<I: Isa, const WIDE: bool>(
        feeds: &Self::Feeds,
        at: usize,
        stage: *mut Self::Stage,
        streaming: Streaming,
    );
}

/// The values that carry a tuple of operands.
pub type Values<T> = <T as Operands>::Values;

macro_rules! operands {
    ($count:tt: $($T:ident $n:tt)*; $($next:tt)*) => {
        #[allow(unused, clippy::unused_unit, reason = "the empty tuple")]
        impl<$($T: Stored),*> Operands for ($($T,)*) {
            type Values = ($($T::Compute,)*);
            type Feeds = [Feed; $count];
            type Stage = ($(Stage<$T>,)*);
            const DTYPES: &'static [DType] = &[$($T::DTYPE),*];

            #[inline(always)]
            unsafe fn scalars(bits: *const ScalarBits) -> Self::Values {
                // SAFETY: the trait's contract.
                unsafe { ($((*bits.add($n)).get::<$T::Compute>(),)*) }
            }

            #[inline(always)]
            unsafe fn start(feeds: *const Feed, col: usize, line: usize) -> Self::Feeds {
                // SAFETY: the trait's contract.
                unsafe {[$({
                    let feed = *feeds.add($n);
                    Feed { ptr: feed.at(col, line, size_of::<$T::Bits>()), ..feed }
                }),*]}
            }

            #[inline(always)]
            fn jump(feeds: &mut Self::Feeds) {
                $(feeds[$n].ptr = feeds[$n].ptr.wrapping_offset(feeds[$n].jump);)*
            }

            #[inline(always)]
            fn fetch(feeds: &Self::Feeds, at: usize, which: u32) {
                $(if which >> $n & 1 != 0 {
                    let size = size_of::<$T::Bits>();
                    prefetch(feeds[$n].at(at, 0, size).wrapping_add(AHEAD_BYTES / 2), BLOCK * size);
                })*
            }

            #[inline(always)]
            unsafe fn load<I: Isa>(feeds: &Self::Feeds, at: usize, stage: *mut Self::Stage) {
                // SAFETY: the trait's contract.
                unsafe {$(
                    let from = feeds[$n].ptr.cast::<$T::Bits>().add(at & feeds[$n].mask);
                    Port::<$T, I>::load::<BLOCK>(from, (&raw mut (*stage).$n).cast());
                )*}
            }

            #[inline(always)]
            unsafe fn get<I: Isa>(
                feeds: &Self::Feeds,
                at: usize,
                stage: *mut Self::Stage,
                lane: usize,
            ) -> Self::Values {
                // SAFETY: the trait's contract.
                unsafe {($({
                    let from = feeds[$n].ptr.cast::<$T::Bits>().add(at & feeds[$n].mask);
                    Port::<$T, I>::get(from, (&raw mut (*stage).$n).cast(), lane)
                },)*)}
            }

            #[inline(always)]
            unsafe fn set<I: Isa, const WIDE: bool>(stage: *mut Self::Stage, lane: usize, values: Self::Values) {
                // SAFETY: the trait's contract.
                unsafe { $(Outlet::<$T, I, WIDE>::set((&raw mut (*stage).$n).cast(), lane, values.$n);)* }
            }

            #[inline(always)]
            unsafe fn store<I: Isa, const WIDE: bool>(feeds: &Self::Feeds, at: usize, stage: *mut Self::Stage, streaming: Streaming) {
                // SAFETY: the trait's contract.
                unsafe {$(
                    let to = feeds[$n].ptr.cast::<$T::Bits>().add(at);
                    Outlet::<$T, I, WIDE>::store(to, (&raw mut (*stage).$n).cast(), streaming);
                )*}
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
