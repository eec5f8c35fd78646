//! Maxima and minima, most of them as the greatest of integer keys.

use super::fold::{KeyOrder, Monoid, Reducer};
use crate::lane::{Arith, Bits, Int, Order, Stored, Value};
use std::marker::PhantomData;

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
    pub fn key(bits: K, order: KeyOrder) -> K {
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
pub fn bits_of<K: Key>(key: K, is_float: bool, order: KeyOrder) -> K {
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
