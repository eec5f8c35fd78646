//! Maxima, minima and their positions, as the greatest of integer keys.

use super::{
    block::BLOCK,
    copy::Grid,
    fold::{KeyOrder, Monoid, NARROW, PairArgs, Reducer, each_lane},
    isa::{Isa, Loop, sign_bits},
};
use crate::lane::{Arith, Bits, Int, Order, Stored, Value};
use std::{
    hint::{black_box, select_unpredictable},
    marker::PhantomData,
};

/// A signed integer that stands for the elements of its size.
pub trait Key: Arith + Bits + Int + Order {
    const MIN: Self;
    const MAX: Self;
}

macro_rules! keys {
    ($($int:ident)*) => {$(
        impl Key for $int {
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;
        }
    )*};
}
keys!(i8 i16 i32 i64);

pub struct Greatest<K>(PhantomData<K>);

impl<K: Key> Monoid for Greatest<K> {
    type Value = K;
    const IDENTITY: K = K::MIN;

    #[inline(always)]
    fn combine(a: K, b: K) -> K {
        a.maximum(b)
    }
}

/// The least of floats, which takes half the instructions of their keys. NaN wins, but with any
/// payload, and -0 is less than +0.
pub struct Least<F>(PhantomData<F>);

macro_rules! least {
    ($($F:ident)*) => {$(
        impl Monoid for Least<$F> {
            type Value = $F;
            const IDENTITY: $F = $F::INFINITY;

            #[inline(always)]
            fn combine(a: $F, b: $F) -> $F {
                // The two differ only for zeros and NaNs, whose bits then survive.
                let (one, other) = (if a < b { a } else { b }, if b < a { b } else { a });
                $F::from_bits(one.to_bits() | other.to_bits())
            }
        }

    )*};
}
least!(f32 f64);

/// The [`Least`] of the items or of their negations. LLVM would take its comparisons apart after a
/// flip of bits.
pub struct Floats<F, const NEGATES: bool>(PhantomData<F>);

impl<F: Arith, const NEGATES: bool> Reducer for Floats<F, NEGATES>
where
    Least<F>: Monoid<Value = F>,
{
    type Item = F;
    type Run = Least<F>;
    type Total = Least<F>;
    const MAY_REPEAT: bool = true;

    #[inline(always)]
    fn lift(item: F, _: F, _: KeyOrder) -> F {
        if NEGATES { item.neg() } else { item }
    }
}

/// Complex numbers, with the keys of `bool`s.
pub struct Truth<T>(PhantomData<T>);

impl<T: Stored> Reducer for Truth<T> {
    type Item = T;
    type Run = Greatest<i32>;
    type Total = Greatest<i32>;

    #[inline(always)]
    fn lift(item: T::Compute, _: i32, order: KeyOrder) -> i32 {
        i32::from(item.convert::<bool>()) ^ order.flip as i32
    }
}

/// Integers, and `bool`s if any true one will do.
pub const INT: u8 = 0;
/// `bool`s, with all true ones equal.
pub const BOOL: u8 = 1;
/// Narrow floats, with NaNs greatest and -0 below +0. No two have the same key.
pub const FLOAT: u8 = 2;
/// Floats, with all NaNs equal and greatest, and both zeros equal.
pub const TIED_FLOAT: u8 = 3;
/// Floats without their signs.
pub const MAGNITUDE: u8 = 4;

/// The greatest key, where `HOW` is one of the constants above.
pub struct Extreme<K, const HOW: u8>(PhantomData<K>);

impl<K: Key, const HOW: u8> Reducer for Extreme<K, HOW> {
    type Item = K;
    type Run = Greatest<K>;
    type Total = Greatest<K>;
    const MAY_REPEAT: bool = true;

    #[inline(always)]
    fn lift(bits: K, _: K, order: KeyOrder) -> K {
        Self::key(bits, order)
    }
}

impl<K: Key, const HOW: u8> Extreme<K, HOW> {
    #[inline(always)]
    fn key(bits: K, order: KeyOrder) -> K {
        let (flip, infinity) = (K::from_i64(order.flip), K::from_i64(order.infinity));
        match HOW {
            INT => bits ^ flip,
            BOOL => bits.unequal(K::default()).convert::<K>() ^ flip,
            // The subtraction wraps the NaNs at the bottom around to the top.
            FLOAT => (mirror(bits) ^ flip).sub(K::MAX.sub(infinity)),
            MAGNITUDE => (bits & K::MAX) ^ flip,
            _ => {
                let magnitude = bits & K::MAX;
                let signed = if bits ^ flip < K::default() { magnitude.neg() } else { magnitude };
                if magnitude > infinity { K::MAX } else { signed }
            }
        }
    }
}

/// Turns sign and magnitude into an integer of the same order, and back.
#[inline(always)]
fn mirror<K: Key>(bits: K) -> K {
    bits ^ (bits.shr(u32::MAX) & K::MAX)
}

/// The bits whose [`INT`] or [`FLOAT`] key, or whose item of [`Floats`], is `key`.
#[inline(always)]
fn bits_of<K: Key>(key: K, is_float: bool, order: KeyOrder) -> K {
    let (flip, infinity) = (K::from_i64(order.flip), K::from_i64(order.infinity));
    match (is_float, size_of::<K>()) {
        (false, _) => key ^ flip,
        (true, 1 | 2) => mirror(key.add(K::MAX.sub(infinity)) ^ flip),
        (true, _) => key ^ K::MIN ^ (flip & K::MIN),
    }
}

/// The value with those bits.
#[inline(always)]
pub fn value_of<T: Stored, K: Key>(key: K, is_float: bool, order: KeyOrder) -> T::Compute {
    // SAFETY: a key has its dtype's size, and every bit pattern is a valid `Bits`.
    let value = T::widen(unsafe { std::mem::transmute_copy(&bits_of(key, is_float, order)) });
    // A NaN's payload would depend on the address of the row.
    if value.unequal(value) { T::from_f32(f32::NAN) } else { value }
}

/// A tile with contiguous columns, and for each of its rows the best key so far and its position.
pub struct LocateArgs {
    pub from: Grid,
    pub cols: usize,
    pub lines: usize,
    /// Whether the columns are rows, and not the lines.
    pub across: bool,
    /// The greatest key of each line that is a row, but for `bool`s; for floats as [`bits_of`] takes it.
    pub found: *const u8,
    pub keys: *mut u8,
    pub positions: *mut i64,
    /// The position at which the tile starts.
    pub first: usize,
    /// Whether there is no best key yet.
    pub fresh: bool,
    pub order: KeyOrder,
}

impl<K: Key, const HOW: u8> Loop<LocateArgs> for Extreme<K, HOW> {
    #[inline(always)]
    unsafe fn run<I: Isa>(args: &LocateArgs) {
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            match (args.across, HOW) {
                (true, _) => Self::down_columns(args),
                (false, BOOL) => Self::search_lines(args),
                (false, _) => Self::along_lines(args),
            }
        }
    }
}

/// Each of these needs the contract of [`LocateArgs`].
impl<K: Key, const HOW: u8> Extreme<K, HOW> {
    #[inline(always)]
    unsafe fn down_columns(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, positions, first, order, .. } = *args;
        let keys = args.keys.cast::<K>();
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            Self::start(args, cols, K::MIN);
            for line in 0..lines {
                let items = from.at::<K>(0, line);
                for col in 0..cols {
                    let (key, best) = (Self::key(*items.add(col), order), *keys.add(col));
                    let position = *positions.add(col);
                    *positions.add(col) = if key > best { (first + line) as i64 } else { position };
                    *keys.add(col) = key.maximum(best);
                }
            }
        }
    }

    /// Finds where each line has its greatest key, if that beats the best so far.
    #[inline(always)]
    unsafe fn along_lines(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, found, positions, first, fresh, order, .. } = *args;
        let keys = args.keys.cast::<K>();
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            for line in 0..lines {
                let mut key = *found.cast::<K>().add(line);
                let bits = bits_of(key, HOW == TIED_FLOAT, order);
                if HOW == TIED_FLOAT {
                    key = Self::key(bits, order);
                }
                if fresh || key > *keys.add(line) {
                    let items = from.at::<K>(0, line);
                    // Only zeros and NaNs share a key with other bits.
                    let at = if HOW == TIED_FLOAT && (key == K::MAX || key == K::default()) {
                        find::<_, false>(
                            items,
                            cols,
                            #[inline(always)]
                            |item| Self::key(item, order) == key,
                        )
                    } else {
                        find::<_, false>(
                            items,
                            cols,
                            #[inline(always)]
                            |item| item == bits,
                        )
                    };
                    (*keys.add(line), *positions.add(line)) = (key, (first + at) as i64);
                }
            }
        }
    }

    /// Looks for the better of the two `bool`s, in each line whose row has not had it yet.
    #[inline(always)]
    unsafe fn search_lines(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, positions, first, order, .. } = *args;
        let (keys, zero, wants_true) = (args.keys.cast::<K>(), K::default(), order.flip == 0);
        let [better, worse] =
            [wants_true, !wants_true].map(|it| Self::key(it.convert::<K>(), order));
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            Self::start(args, lines, worse);
            for line in 0..lines {
                let items = from.at::<K>(0, line);
                let at = match (*keys.add(line) == better, wants_true) {
                    (true, _) => continue,
                    (false, true) => find::<_, false>(
                        items,
                        cols,
                        #[inline(always)]
                        |item| item != zero,
                    ),
                    (false, false) => find::<_, true>(
                        items,
                        cols,
                        #[inline(always)]
                        |item| item == zero,
                    ),
                };
                if at < cols {
                    (*keys.add(line), *positions.add(line)) = (better, (first + at) as i64);
                }
            }
        }
    }

    /// Gives each of `rows` the key `least` at its first position, if it has none yet.
    #[inline(always)]
    unsafe fn start(args: &LocateArgs, rows: usize, least: K) {
        let LocateArgs { keys, positions, first, fresh, .. } = *args;
        for row in 0..if fresh { rows } else { 0 } {
            // SAFETY: the contract of `LocateArgs`.
            unsafe { (*keys.cast::<K>().add(row), *positions.add(row)) = (least, first as i64) };
        }
    }
}

/// The position of the first of `len` items that passes `test`, or else `len`. With `ZERO`, the
/// items are bytes, and only 0 passes.
#[inline(always)]
unsafe fn find<K: Key, const ZERO: bool>(
    items: *const K,
    len: usize,
    test: impl Fn(K) -> bool,
) -> usize {
    // SAFETY: the caller has `len` items, and no other is tested.
    let passes = |at: usize| test(unsafe { *items.add(at) });
    if len < NARROW {
        return (0..len).find(|&at| passes(at)).unwrap_or(len);
    }
    // Skips stretches without one, all but the first and the last of which start cache lines.
    let mut at = 0;
    macro_rules! skip {
        ($count:expr) => {
            let mut step = $count - items.wrapping_add(at).addr() % 64 / size_of::<K>();
            while len >= $count {
                let (start, mut any) = (at.min(len - $count), false);
                if ZERO && $count > BLOCK {
                    // The least of several takes half the instructions of testing each.
                    each_lane!(lane < BLOCK => {
                        // SAFETY: as above.
                        let byte = |block: usize| unsafe { *items.cast::<u8>().add(start + block * BLOCK + lane) };
                        any |= byte(0).min(byte(1)).min(byte(2).min(byte(3))) == 0;
                    });
                } else {
                    each_lane!(lane < $count => { any |= passes(start + lane); });
                }
                if any {
                    break;
                } else if at + $count >= len {
                    return len;
                }
                (at, step) = (at + step, $count);
            }
        };
    }
    if size_of::<K>() == 1 {
        skip!(4 * BLOCK);
    }
    skip!(BLOCK);
    // The rest has no branch to mispredict: each stretch overrides those after it.
    let (mut first, mut end) = (len, len.min(at + BLOCK));
    while end > at {
        end = end.saturating_sub(NARROW);
        let mut flags = [0; NARROW];
        each_lane!(lane < NARROW => { flags[lane] = -i8::from(passes(end + lane)); });
        let hits = sign_bits(flags);
        first = select_unpredictable(hits == 0, first, end + hits.trailing_zeros() as usize);
        // Keeps LLVM from vectorising this loop instead.
        black_box(());
    }
    first
}

/// Merges keys with their positions, which follow an `i64`'s room for each key.
pub struct MergePositions<K>(PhantomData<K>);

impl<K: Key> Loop<PairArgs> for MergePositions<K> {
    #[inline(always)]
    unsafe fn run<I: Isa>(&PairArgs { to, from, len }: &PairArgs) {
        for row in 0..len {
            // SAFETY: both hold `len` keys and positions.
            unsafe {
                if *from.cast::<K>().add(row) > *to.cast::<K>().add(row) {
                    *to.cast::<K>().add(row) = *from.cast::<K>().add(row);
                    *to.cast::<i64>().add(len + row) = *from.cast::<i64>().add(len + row);
                }
            }
        }
    }
}
