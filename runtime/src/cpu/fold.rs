//! The loops of reductions: folding vectors of lanes, and then the lanes.
//!
//! The numbers of lanes are fixed, not the level's, so that every level rounds alike.

use super::{
    isa::{Isa, Loop, prefetch},
    lanes::Lanes,
    port::Port,
};
use crate::{
    Element, c64, c128,
    lane::{Arith, Stored, Value},
};
use std::{
    hint::{black_box, select_unpredictable},
    marker::PhantomData,
    mem::MaybeUninit,
};

/// The most lanes of a fold over short stretches.
pub const NARROW: usize = 16;
/// The most vectors in one fold, which bounds the chain of runs that a lane sums.
pub const LONGEST: usize = 512;
/// How many vectors are combined one after the other.
const RUN: usize = 32;
/// The least vectors of a row that gain by being aligned.
const ALIGNED: usize = 4;
/// Fewer vectors than this are collapsed one by one.
const FEW_VECTORS: usize = 8;

/// An associative operation with an identity.
pub trait Monoid: 'static {
    type Value: Value;
    const IDENTITY: Self::Value;
    /// Whether one long chain is as accurate as several short ones.
    const CHAINS: bool = true;

    fn combine(a: Self::Value, b: Self::Value) -> Self::Value;
}

pub struct Add<V>(PhantomData<V>);
pub struct Multiply<V>(PhantomData<V>);

macro_rules! monoids {
    ($($V:ident: $zero:expr, $one:expr;)*) => {$(
        monoids!(Add<$V>, $zero, Arith::add, $V::DTYPE.int_range().is_some());
        monoids!(Multiply<$V>, $one, Arith::mul, true);
    )*};
    ($name:ident<$V:ident>, $identity:expr, $combine:path, $chains:expr) => {
        impl Monoid for $name<$V> {
            type Value = $V;
            const IDENTITY: $V = $identity;
            const CHAINS: bool = $chains;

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
    /// Whether a fold may take items twice, and in any lane.
    const MAY_REPEAT: bool = false;
    /// Whether a fold takes all its items in one run.
    const IS_ONE_RUN: bool =
        Self::Total::CHAINS && size_of::<Of<Self::Run>>() == size_of::<Of<Self::Total>>();
    /// Whether each row has a center. If not, `lift` is given the identity.
    const HAS_CENTERS: bool = false;

    fn lift(
        item: <Self::Item as Stored>::Compute,
        center: Of<Self::Run>,
        order: KeyOrder,
    ) -> Of<Self::Run>;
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

/// `groups` folds, each of `count` vectors of items into one vector at `to`. Distances are in bytes,
/// so that complex items can be taken for their parts.
#[derive(Clone, Copy)]
pub struct FoldArgs {
    pub from: *const u8,
    pub to: *mut u8,
    pub groups: usize,
    pub group_stride: isize,
    pub count: usize,
    pub stride: isize,
    /// How many more bytes of items precede the vectors, which then are adjacent and at least one.
    pub head: usize,
    /// How many bytes past each vector to prefetch, unless it is 0.
    pub ahead: usize,
    /// Whether a group is one row, and not a row in each lane.
    pub is_row: bool,
    /// Each row's center, if the reducer has them.
    pub centers: *const u8,
    /// Whether `to` holds the result of earlier items, which is taken in.
    pub resumes: bool,
    pub order: KeyOrder,
}

/// A loop over lanes without an iterator, whose pointers would keep arrays out of registers.
macro_rules! each_lane {
    ($lane:ident < $count:expr => $body:block) => {
        let mut $lane = 0;
        while $lane < $count {
            $body
            $lane += 1;
        }
    };
}
pub(super) use each_lane;

/// Folds vectors of `N` lanes.
pub struct Fold<R, const N: usize>(PhantomData<R>);

impl<R: Reducer, const N: usize> Loop<FoldArgs> for Fold<R, N> {
    #[inline(always)]
    unsafe fn run<I: Isa>(args: &FoldArgs) {
        let FoldArgs { groups, group_stride, count, stride, head, ahead, is_row, order, .. } =
            *args;
        let (mut from, mut to) = (args.from, args.to.cast::<Of<R::Total>>());
        let (odd, bytes) = (head / size_of::<R::Item>(), N * size_of::<R::Item>());
        let aligns = R::MAY_REPEAT && N > NARROW && is_row && count >= ALIGNED;
        let mut stage = MaybeUninit::<[<R::Item as Stored>::Compute; N]>::uninit();
        let stage = stage.as_mut_ptr().cast();
        // The compiler would make two copies of the loop for a plain flag.
        let far = black_box(if ahead == 0 { 0 } else { usize::MAX });
        // SAFETY: the contract of `FoldArgs`.
        unsafe {
            for group in 0..groups {
                let (mut first, mut count) = (from.add(head), count);
                let last = first.wrapping_add(count * bytes).wrapping_sub(bytes);
                // Filling an array with a loop would keep it out of registers.
                let mut run = const { Lanes::<_, N>::splat(R::Run::IDENTITY) };
                let mut total = const { Lanes::<_, N>::splat(R::Total::IDENTITY) };
                let mut centers = const { [R::Run::IDENTITY; N] };
                if R::HAS_CENTERS && is_row {
                    let center = *args.centers.cast::<Of<R::Run>>().add(group);
                    each_lane!(lane < N => { centers[lane] = center; });
                } else if R::HAS_CENTERS {
                    centers = *args.centers.cast::<[Of<R::Run>; N]>().add(group);
                }
                macro_rules! take {
                    ($vector:expr, $lane:ident, $item:ident => $value:expr) => {
                        let vector = $vector.cast();
                        Port::<R::Item, I>::load::<N>(vector, stage);
                        each_lane!($lane < N => {
                            let item = Port::<R::Item, I>::get(vector, stage, $lane);
                            let $item = R::lift(item, centers[$lane], order);
                            run.set($lane, $value);
                        });
                    };
                }
                if odd != 0 || aligns {
                    take!(from, lane, item => {
                        let is_new = R::MAY_REPEAT || (lane as i8) < odd as i8;
                        select_unpredictable(is_new, item, R::Run::IDENTITY)
                    });
                }
                if aligns {
                    // The first and the last vector overlap those between, which start cache lines.
                    first = from.add(bytes - from.addr() % 64);
                    count = (last.addr() - first.addr()).div_ceil(bytes);
                }
                let mut at = 0;
                loop {
                    let end = if R::IS_ONE_RUN { count } else { count.min(at + RUN) };
                    while at < end {
                        let vector = first.offset(at as isize * stride);
                        // For a narrow vector, the branch costs more than a needless prefetch.
                        if N <= NARROW || vector.addr() & far != 0 {
                            prefetch(vector.wrapping_add(ahead), bytes / 64 * 64);
                        }
                        take!(vector, lane, item => R::Run::combine(run.get(lane), item));
                        // Keeps LLVM from vectorising this loop instead, with gathers.
                        black_box(());
                        at += 1;
                    }
                    if aligns {
                        take!(last, lane, item => R::Run::combine(run.get(lane), item));
                    }
                    each_lane!(lane < N => {
                        let run = run.get(lane).convert::<Of<R::Total>>();
                        total.set(lane, if R::IS_ONE_RUN { run } else { R::Total::combine(total.get(lane), run) });
                    });
                    if R::IS_ONE_RUN || at == count {
                        break;
                    }
                    run = const { Lanes::splat(R::Run::IDENTITY) };
                }
                if args.resumes {
                    each_lane!(lane < N => {
                        total.set(lane, R::Total::combine(*to.add(lane), total.get(lane)));
                    });
                }
                total.store::<I>(to);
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

/// Combines each of `len` vectors of `N` lanes into one value: first to `M` lanes, and then
/// neighbour with neighbour. `from` is overwritten, and so is as much memory again after it.
pub struct Collapse<T, const N: usize, const M: usize>(PhantomData<T>);

impl<T: Monoid, const N: usize, const M: usize> Loop<PairArgs> for Collapse<T, N, M> {
    #[inline(always)]
    unsafe fn run<I: Isa>(&PairArgs { to, from, len }: &PairArgs) {
        let (to, mut full) = (to.cast::<T::Value>(), from.cast::<T::Value>().cast_mut());
        // SAFETY: the contracts of `PairArgs` and `Collapse`.
        unsafe {
            let mut free = full.add(len * N);
            if N > M {
                for group in 0..len {
                    let (mut lanes, mut half) = (*full.cast::<[T::Value; N]>().add(group), N / 2);
                    while half >= M {
                        each_lane!(lane < half => { lanes[lane] = T::combine(lanes[lane], lanes[lane + half]); });
                        half /= 2;
                    }
                    each_lane!(lane < M => { *free.add(group * M + lane) = lanes[lane]; });
                    // Keeps LLVM from vectorising this loop instead.
                    black_box(());
                }
                (full, free) = (free, full);
            }
            if len < FEW_VECTORS {
                for group in 0..len {
                    let (mut lanes, mut half) = (*full.cast::<[T::Value; M]>().add(group), M / 2);
                    while half > 0 {
                        each_lane!(lane < half => { lanes[lane] = T::combine(lanes[2 * lane], lanes[2 * lane + 1]); });
                        half /= 2;
                    }
                    *to.add(group) = lanes[0];
                }
                return;
            }
            // The same steps, each for all the vectors at once.
            for round in (0..M.ilog2()).rev() {
                // LLVM vectorises only if it cannot see how near the two lie.
                let halved = black_box(if round == 0 { to } else { free });
                for at in 0..len << round {
                    *halved.add(at) = T::combine(*full.add(2 * at), *full.add(2 * at + 1));
                }
                (full, free) = (free, full);
            }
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
