//! Running sums.
//!
//! A float sum is carried together with its rounding error, so that the error of a running sum
//! does not grow with the length of the row.

use super::{
    CpuLevel, MapKernel,
    copy::Transfer,
    fold::each_lane,
    isa::{Isa, Loop, Versions},
    prefix::{self, Group},
    reduce::with_total,
};
use crate::{
    c64, c128,
    lane::{Arith, Lane, Map, Stored, Value},
};
use kerngen_core::Kind;
use std::{hint::black_box, marker::PhantomData};

/// The running sum of one dtype, compiled for every level.
#[derive(Clone, Copy)]
pub struct ScanKernel(&'static Compiled);

impl ScanKernel {
    /// The kernel that reads `T` and writes the carrier of `T::Sum`.
    pub const fn of<T: Stored>() -> Self {
        Self(&const { with_total!(T, V => Compiled::of::<T, V>()) })
    }

    /// What turns the elements into sums first, unless they have the same bits.
    pub(super) fn widen(self) -> Option<MapKernel> {
        self.0.widen
    }

    /// The size of a sum.
    pub(super) fn size(self) -> usize {
        self.0.size
    }

    /// Sums one tile.
    ///
    /// # Safety
    ///
    /// The contract of [`ScanArgs`], and the processor has `level`.
    pub(super) unsafe fn run(self, level: CpuLevel, args: &ScanArgs) {
        // SAFETY: the caller's contract.
        unsafe { self.0.sums.at(level)(args) }
    }
}

/// A tile of widened elements and one for their sums, the same or disjoint, with contiguous columns.
pub(super) struct ScanArgs {
    pub tile: Transfer,
    /// Whether the columns are rows, and not the lines.
    pub across: bool,
    /// The sum so far of each row, then the error of each. They start as zero bits. Lines that are
    /// whole rows need none.
    pub carry: Option<*mut u8>,
}

struct Compiled {
    widen: Option<MapKernel>,
    size: usize,
    sums: Versions<ScanArgs>,
}

impl Compiled {
    const fn of<T: Stored, V: Summand>() -> Self {
        let same = size_of::<T>() == size_of::<V>();
        Self {
            widen: if same { None } else { Some(MapKernel::of::<Widen<T, V>>()) },
            size: size_of::<V>(),
            sums: Versions::of::<Sums<V>>(),
        }
    }
}

struct Widen<T, V>(PhantomData<(T, V)>);

impl<T: Stored, V: Value> Map for Widen<T, V> {
    type Inputs = (T,);
    type Scalars = ();
    type Outputs = (V,);

    #[inline(always)]
    fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, (x,): (T::Compute,), (): ()) -> (V,) {
        (x.convert::<V>(),)
    }
}

trait Summand: Arith {
    /// What it is made of; each part is summed on its own.
    type Part: Summand;

    /// What rounding lost when `a + b` gave `sum`; 0 if that is not finite.
    fn lost(a: Self, b: Self, sum: Self) -> Self;
}

impl Summand for i64 {
    type Part = Self;

    #[inline(always)]
    fn lost(_: Self, _: Self, _: Self) -> Self {
        0
    }
}

macro_rules! summands {
    ($($float:ident $complex:ident),*) => {$(
        impl Summand for $float {
            type Part = Self;

            #[inline(always)]
            fn lost(a: Self, b: Self, sum: Self) -> Self {
                let of_b = sum - a;
                let lost = (a - (sum - of_b)) + (b - of_b);
                if lost.is_nan() { 0.0 } else { lost }
            }
        }

        impl Summand for $complex {
            type Part = $float;

            #[inline(always)]
            fn lost(a: Self, b: Self, sum: Self) -> Self {
                Self::new($float::lost(a.re, b.re, sum.re), $float::lost(a.im, b.im, sum.im))
            }
        }
    )*};
}
summands!(f32 c64, f64 c128);

/// The most floats that are added one after the other.
const CHAIN: usize = 16;
/// How many groups are summed among themselves before the carry takes them in.
const RUN: usize = 8;

struct Sums<V>(PhantomData<V>);

impl<V: Summand> Loop<ScanArgs> for Sums<V> {
    #[inline(always)]
    unsafe fn run<I: Isa>(args: &ScanArgs) {
        let Transfer { to, from, cols, lines } = args.tile;
        let carry = args.carry.map(|sums| {
            let sums = sums.cast::<V>();
            (sums, sums.wrapping_add(if args.across { cols } else { lines }))
        });
        let is_exact = const { matches!(V::DTYPE.kind(), Kind::Signed) };
        for line in 0..lines {
            let (to, from) = (to.at::<V>(0, line), from.at::<V>(0, line));
            // SAFETY: the contract of `ScanArgs`.
            unsafe {
                let mut so_far = Carry { sum: V::default(), error: V::default() };
                match carry {
                    Some((sums, errors)) if args.across => {
                        let parts = cols * (size_of::<V>() / size_of::<V::Part>());
                        add_line::<V::Part>(sums.cast(), errors.cast(), from.cast(), parts);
                        to.copy_from_nonoverlapping(sums, cols);
                        continue;
                    }
                    Some((sums, errors)) => {
                        so_far = Carry { sum: *sums.add(line), error: *errors.add(line) };
                    }
                    None if cols <= 2 * CHAIN => {
                        short_row(to, from, cols);
                        continue;
                    }
                    None => {}
                }
                so_far = if is_exact || cols < Group::<V>::LEN {
                    so_far.one_by_one(to, from, cols)
                } else {
                    so_far.in_groups::<I>(to, from, cols)
                };
                if let Some((sums, errors)) = carry {
                    (*sums.add(line), *errors.add(line)) = (so_far.sum, so_far.error);
                }
            }
        }
    }
}

/// Writes the running sums of a whole row of at most two chains, which has no error to carry.
#[inline(always)]
unsafe fn short_row<V: Summand>(to: *mut V, from: *const V, len: usize) {
    let (mut first, mut second) = (V::default(), V::default());
    // SAFETY: the caller has `len` elements.
    unsafe {
        each_lane!(at < CHAIN => {
            if at == len {
                return;
            }
            first = first.add(*from.add(at));
            *to.add(at) = first;
        });
        each_lane!(at < CHAIN => {
            if CHAIN + at == len {
                return;
            }
            second = second.add(*from.add(CHAIN + at));
            *to.add(CHAIN + at) = first.add(second);
        });
    }
}

/// Adds an element to each of `len` sums.
#[inline(always)]
unsafe fn add_line<V: Summand>(sums: *mut V, errors: *mut V, from: *const V, len: usize) {
    for at in 0..len {
        // SAFETY: the caller has `len` of each.
        unsafe {
            let (sum, addend) = (*sums.add(at), (*errors.add(at)).add(*from.add(at)));
            *sums.add(at) = sum.add(addend);
            *errors.add(at) = V::lost(sum, addend, sum.add(addend));
        }
    }
}

/// The sum of a row so far, and what rounding has lost of it. The sum is the last one written, so
/// the sums of elements of one sign never step back.
#[derive(Clone, Copy)]
struct Carry<V> {
    sum: V,
    error: V,
}

impl<V: Summand> Carry<V> {
    /// The running sum where the elements since the carry add up to `local`.
    #[inline(always)]
    fn with(self, local: V) -> V {
        self.sum.add(self.error.add(local))
    }

    /// The carry at that place.
    #[inline(always)]
    fn after(self, local: V) -> Self {
        let sum = self.with(local);
        Self { sum, error: V::lost(self.sum, self.error.add(local), sum) }
    }

    /// Writes the running sums of `len` elements that are few, or are summed exactly.
    #[inline(always)]
    unsafe fn one_by_one(self, to: *mut V, from: *const V, len: usize) -> Self {
        let mut local = V::default();
        for at in 0..len {
            // SAFETY: the caller has `len` elements.
            unsafe {
                local = local.add(*from.add(at));
                *to.add(at) = self.with(local);
            }
        }
        self.after(local)
    }

    /// Writes the running sums of `len` floats, which fill at least a group.
    #[inline(always)]
    unsafe fn in_groups<I: Isa>(mut self, to: *mut V, from: *const V, len: usize) -> Self {
        let (mut at, mut local) = (len % Group::<V>::LEN, V::default());
        // SAFETY: the caller has `len` elements and the level.
        unsafe {
            // The odd ones start a group that reaches into the next, whose elements may lie there.
            if at != 0 {
                let next = from.add(at).cast::<prefix::Bytes>().read();
                local = self.group::<I>(to, from, local).at(at - 1);
                if from == to {
                    to.add(at).cast::<prefix::Bytes>().write(next);
                }
            }
            loop {
                let end = len.min(at + RUN * Group::<V>::LEN);
                while at < end {
                    let sums = self.group::<I>(to.add(at), from.add(at), local);
                    // Taking this sum out of the group's vector would hold up the next group.
                    local = local.add(black_box(sums.at(Group::<V>::LEN - 1)));
                    at += Group::<V>::LEN;
                }
                (self, local) = (self.after(local), V::default());
                if at == len {
                    return self;
                }
            }
        }
    }

    /// Writes the running sums of a group that follows elements whose sum is `local`.
    #[inline(always)]
    unsafe fn group<I: Isa>(self, to: *mut V, from: *const V, local: V) -> Group<V> {
        // SAFETY: the caller has the elements and the level.
        unsafe {
            let sums = Group::sums::<I>(from, size_of::<V::Part>());
            each_lane!(lane < Group::<V>::LEN => { *to.add(lane) = self.with(local.add(sums.at(lane))); });
            sums
        }
    }
}
