//! The loops of reductions: folding vectors of lanes, and then the lanes.
//!
//! The numbers of lanes are fixed, not the level's, so that every level rounds alike.

use super::{
    isa::{Isa, Loop, prefetch},
    port::Port,
};
use crate::{
    c64, c128,
    lane::{Arith, Stored, Value},
};
use std::{
    hint::{black_box, select_unpredictable},
    marker::PhantomData,
    mem::MaybeUninit,
};

/// The lanes of a fold over short stretches; long ones have a block.
pub const NARROW: usize = 16;
/// The most elements in a tile, which bounds the chain of runs that one lane sums.
pub const MAX_TILE: usize = 32 << 10;
/// How many vectors are combined one after the other.
const RUN: usize = 32;

/// An associative operation with an identity.
pub trait Monoid: 'static {
    type Value: Value;
    const IDENTITY: Self::Value;

    fn combine(a: Self::Value, b: Self::Value) -> Self::Value;
}

pub struct Add<V>(PhantomData<V>);
pub struct Multiply<V>(PhantomData<V>);

macro_rules! monoids {
    ($($V:ident: $zero:expr, $one:expr;)*) => {$(
        monoids!(Add<$V>, $zero, Arith::add);
        monoids!(Multiply<$V>, $one, Arith::mul);
    )*};
    ($name:ident<$V:ident>, $identity:expr, $combine:path) => {
        impl Monoid for $name<$V> {
            type Value = $V;
            const IDENTITY: $V = $identity;

            #[inline(always)]
            fn combine(a: $V, b: $V) -> $V {
                $combine(a, b)
            }
        }
    };
}
monoids! {
    i16: 0, 1;
    i32: 0, 1;
    i64: 0, 1;
    f32: 0.0, 1.0;
    f64: 0.0, 1.0;
    c64: c64::new(0.0, 0.0), c64::new(1.0, 0.0);
    c128: c128::new(0.0, 0.0), c128::new(1.0, 0.0);
}

/// A reduction of elements in memory.
pub trait Reducer: 'static {
    type Item: Stored;
    /// What combines a [`RUN`] of items. It may be narrower than the total.
    type Run: Monoid;
    type Total: Monoid;

    fn lift(item: <Self::Item as Stored>::Compute, order: KeyOrder) -> Of<Self::Run>;
}

/// The values of a monoid.
pub type Of<M> = <M as Monoid>::Value;

/// What lets one loop find maxima and minima for every dtype of a size.
#[derive(Clone, Copy, Default)]
pub struct KeyOrder {
    /// The bits to invert so that the wanted extreme is the greatest signed integer.
    pub flip: i64,
    /// The greatest magnitude of a float that is not a NaN, as bits.
    pub infinity: i64,
}

/// `groups` folds, each of `count` vectors of items into one vector at `to`. Strides count items.
#[derive(Clone, Copy)]
pub struct FoldArgs {
    pub from: *const u8,
    pub to: *mut u8,
    pub groups: usize,
    pub group_stride: isize,
    pub count: usize,
    pub stride: isize,
    /// How many more items follow the vectors, which then are adjacent and at least one.
    pub tail: usize,
    /// How many bytes past each vector to prefetch.
    pub ahead: usize,
    pub order: KeyOrder,
}

/// A loop over lanes without an iterator, whose pointers would keep arrays out of registers.
macro_rules! each_lane {
    ($lane:ident < $count:ident => $body:block) => {
        let mut $lane = 0;
        while $lane < $count {
            $body
            $lane += 1;
        }
    };
}

/// Folds vectors of `N` lanes.
pub struct Fold<R, const N: usize>(PhantomData<R>);

impl<R: Reducer, const N: usize> Loop<FoldArgs> for Fold<R, N> {
    #[inline(always)]
    unsafe fn run<I: Isa>(args: &FoldArgs) {
        let FoldArgs { groups, group_stride, count, stride, tail, ahead, order, .. } = *args;
        let (mut from, mut to) =
            (args.from.cast::<<R::Item as Stored>::Bits>(), args.to.cast::<Of<R::Total>>());
        let mut stage = MaybeUninit::<[<R::Item as Stored>::Compute; N]>::uninit();
        let stage = stage.as_mut_ptr().cast();
        // SAFETY: the contract of `FoldArgs`.
        unsafe {
            for _ in 0..groups {
                // Filling an array with a loop would keep it out of registers.
                let mut run = const { [R::Run::IDENTITY; N] };
                let mut total = const { [R::Total::IDENTITY; N] };
                if tail != 0 {
                    let last = from.add(count * N + tail - N);
                    Port::<R::Item, I>::load::<N>(last, stage);
                    each_lane!(lane < N => {
                        let item = R::lift(Port::<R::Item, I>::get(last, stage, lane), order);
                        let is_new = lane as i8 >= (N - tail) as i8;
                        run[lane] = select_unpredictable(is_new, item, R::Run::IDENTITY);
                    });
                }
                let mut at = 0;
                loop {
                    let end = count.min(at + RUN);
                    while at < end {
                        let vector = from.offset(at as isize * stride);
                        let lines = N * size_of::<R::Item>() / 64;
                        prefetch(vector.cast::<u8>().wrapping_add(ahead), lines * 64);
                        Port::<R::Item, I>::load::<N>(vector, stage);
                        each_lane!(lane < N => {
                            let item = R::lift(Port::<R::Item, I>::get(vector, stage, lane), order);
                            run[lane] = R::Run::combine(run[lane], item);
                        });
                        // Keeps LLVM from vectorising this loop instead, with gathers.
                        black_box(());
                        at += 1;
                    }
                    each_lane!(lane < N => {
                        total[lane] = R::Total::combine(total[lane], run[lane].convert::<Of<R::Total>>());
                    });
                    if at == count {
                        break;
                    }
                    run = const { [R::Run::IDENTITY; N] };
                }
                *to.cast() = total;
                (from, to) = (from.wrapping_offset(group_stride), to.add(N));
            }
        }
    }
}

/// Two disjoint stretches of values; `to` has `len`.
pub struct PairArgs {
    pub to: *mut u8,
    pub from: *const u8,
    pub len: usize,
}

/// Combines neighbours of `from`.
pub struct Halve<M>(PhantomData<M>);

impl<M: Monoid> Loop<PairArgs> for Halve<M> {
    #[inline(always)]
    unsafe fn run<I: Isa>(&PairArgs { to, from, len }: &PairArgs) {
        let (to, from) = (to.cast::<M::Value>(), from.cast::<M::Value>());
        for at in 0..len {
            // SAFETY: the contract of `PairArgs`.
            unsafe { *to.add(at) = M::combine(*from.add(2 * at), *from.add(2 * at + 1)) };
        }
    }
}

/// Combines `from` into `to`.
pub struct Merge<M>(PhantomData<M>);

impl<M: Monoid> Loop<PairArgs> for Merge<M> {
    #[inline(always)]
    unsafe fn run<I: Isa>(&PairArgs { to, from, len }: &PairArgs) {
        let (to, from) = (to.cast::<M::Value>(), from.cast::<M::Value>());
        for at in 0..len {
            // SAFETY: the contract of `PairArgs`.
            unsafe { *to.add(at) = M::combine(*to.add(at), *from.add(at)) };
        }
    }
}
