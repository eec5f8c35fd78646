//! Integer and `bool` operations.

use super::{Arith, Lane, Order, Value};
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Integers and `bool`.
pub trait Bits:
    Value + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// `self & other`.
    #[inline(always)]
    fn bit_and(self, other: Self) -> Self {
        self & other
    }

    /// `self | other`.
    #[inline(always)]
    fn bit_or(self, other: Self) -> Self {
        self | other
    }

    /// `self ^ other`.
    #[inline(always)]
    fn bit_xor(self, other: Self) -> Self {
        self ^ other
    }

    /// `!self`.
    #[inline(always)]
    fn bit_not(self) -> Self {
        !self
    }
}

/// Integers.
pub trait Int: Arith {
    /// `self % other`. A zero divisor gives some value; the generator checks for it.
    fn rem(self, other: Self) -> Self;
    /// `self << count`, and 0 for a count that is negative or past the width.
    fn shl(self, count: impl Int) -> Self;
    /// `self >> count`, and the sign for a count that is negative or past the width.
    fn shr(self, count: impl Int) -> Self;
    /// The number of one bits.
    fn count_ones(self) -> u32;
    /// The number of zero bits above the highest one.
    fn leading_zeros(self) -> u32;
    /// Whether `self` is from 0 up to, but not, `limit`.
    fn is_count_below(self, limit: u32) -> bool;

    /// [`Int::shr`], for a count that differs from lane to lane.
    #[inline(always)]
    fn shr_each(self, count: impl Int) -> Self {
        if const { !matches!(Self::DTYPE, crate::DType::I8) } {
            return self.shr(count);
        }
        // AVX2 shifts bytes in steps, which take twice as long if they keep the sign.
        let sign = self.shr(7_u8).convert::<u8>();
        ((self.convert::<u8>() ^ sign).shr(count) ^ sign).convert::<Self>()
    }

    /// [`Int::rem`], from [`Arith::quotient`].
    #[inline(always)]
    fn remainder<const WHOLE: bool>(lane: &mut Lane<WHOLE>, a: Self, b: Self) -> Self {
        a.sub(Self::quotient(lane, a, b).mul(b))
    }
}

macro_rules! ordered_bits {
    ($($name:ident)*) => {$(
        impl Bits for $name {}

        impl Order for $name {
            #[inline(always)]
            fn maximum(self, other: Self) -> Self {
                self.max(other)
            }

            #[inline(always)]
            fn minimum(self, other: Self) -> Self {
                self.min(other)
            }
        }
    )*};
}
ordered_bits!(bool u8 u16 u32 u64 i8 i16 i32 i64);

/// `x as f64` for a magnitude below 2^51, such as a coordinate's. AVX2 cannot convert vectors of `i64`s.
#[inline(always)]
pub fn short_to_f64(x: i64) -> f64 {
    f64::from_bits(INTEGERS.to_bits().wrapping_add_signed(x)) - INTEGERS
}

/// No CPU has a vector integer division, but a float with room to spare gives the exact quotient.
macro_rules! quotient {
    ($a:ident / $b:ident) => {{
        let magnitude = wide_quotient($a.abs_diff(0), $b.abs_diff(0)) as Self;
        if ($a ^ $b) >= Self::default() { magnitude } else { magnitude.wrapping_neg() }
    }};
    ($a:ident / $b:ident, $float:ident) => {{
        // Only a divisor of 1 or -1 can give more than an `i32`, which all levels convert to in vectors.
        let is_unit = Self::BITS == 32 && $b.abs_diff(0) == 1;
        let ratio = $a as $float / (if is_unit { 2 } else { $b }) as $float;
        // SAFETY: the divisor is not zero, and so the ratio is within the range of an `i32`.
        let truncated = unsafe { ratio.to_int_unchecked::<i32>() as Self };
        let signed = if $b == 1 { $a } else { $a.wrapping_neg() };
        if is_unit { signed } else { truncated }
    }};
}

/// Adding this to a number below 2^51 rounds it to an integer, which is then in the low bits.
const INTEGERS: f64 = (3_u64 << 51) as f64;

/// The operands of [`short_quotient`] have at most this many bits, beside their signs.
const SHORT_BITS: u32 = 50;

/// `a / b` from one division in `f64`.
#[inline(always)]
fn short_quotient(a: i64, b: i64) -> i64 {
    let (a, b) = (short_to_f64(a), short_to_f64(b));
    // The half keeps the ratio further from an integer than the roundings can move it.
    let ratio = (a + 0.5_f64.copysign(a)) / b;
    (ratio - 0.5_f64.copysign(ratio) + INTEGERS).to_bits().wrapping_sub(INTEGERS.to_bits()) as i64
}

/// `a / b` from two estimates in `f64`, each of which is never too large. `b` is not zero.
#[inline(always)]
fn wide_quotient(a: u64, b: u64) -> u64 {
    // From one less than `x` up to `x`, which is below 2^51.
    let below = |x: f64| (x - 0.5 + INTEGERS).to_bits().wrapping_sub(INTEGERS.to_bits());
    // The margin covers the four roundings on the way to an estimate.
    let inverse = (1.0 - 4.0 * f64::EPSILON) / b as f64;
    // The upper half of the quotient needs only 52 bits of `a`, and half a multiplication.
    const TWO_TO_52: f64 = (1_u64 << 52) as f64;
    let top = f64::from_bits(a >> 12 | TWO_TO_52.to_bits()) - TWO_TO_52;
    let high = below(top * (inverse / (1 << 20) as f64)) << 32;
    let rest = a.wrapping_sub(high.wrapping_mul(b));
    let low = below(rest as f64 * inverse);
    high.wrapping_add(low).wrapping_add(u64::from(rest.wrapping_sub(low.wrapping_mul(b)) >= b))
}

macro_rules! ints {
    ($($name:ident as $unsigned:ident $(by $float:ident)?),*) => {$(
        impl Arith for $name {
            const HAS_FAR: bool = Self::BITS == 64;

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn mul(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn div(self, other: Self) -> Self {
                let (dividend, divisor) = (self, if other == 0 { 1 } else { other });
                quotient!(dividend / divisor $(, $float)?)
            }

            #[inline(always)]
            fn neg(self) -> Self {
                self.wrapping_neg()
            }

            #[inline(always)]
            fn quotient<const WHOLE: bool>(lane: &mut Lane<WHOLE>, a: Self, b: Self) -> Self {
                if const { WHOLE || !Self::HAS_FAR } {
                    return Arith::div(a, b);
                }
                let is_signed = u32::from(Self::MIN != 0);
                let raised = |x: Self| (x as u64).wrapping_add(u64::from(is_signed) << SHORT_BITS);
                lane.far |= (raised(a) | raised(b)) >> (SHORT_BITS + is_signed) != 0;
                short_quotient(a as i64, b as i64) as Self
            }
        }

        impl Int for $name {
            #[inline(always)]
            fn rem(self, other: Self) -> Self {
                self.wrapping_sub(Arith::div(self, other).wrapping_mul(other))
            }

            #[inline(always)]
            fn shl(self, count: impl Int) -> Self {
                if count.is_count_below(Self::BITS) { self.wrapping_shl(count.convert::<u32>()) } else { 0 }
            }

            #[inline(always)]
            fn shr(self, count: impl Int) -> Self {
                let fits = count.is_count_below(Self::BITS);
                let shifted = self.wrapping_shr(if fits { count.convert::<u32>() } else { Self::BITS - 1 });
                if fits || Self::MIN != 0 { shifted } else { 0 }
            }

            #[inline(always)]
            fn count_ones(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn leading_zeros(self) -> u32 {
                self.leading_zeros()
            }

            #[inline(always)]
            fn is_count_below(self, limit: u32) -> bool {
                (self as $unsigned) < limit as $unsigned
            }
        }
    )*};
}
ints! {
    u8 as u8 by f32, u16 as u16 by f32, u32 as u32 by f64, u64 as u64,
    i8 as u8 by f32, i16 as u16 by f32, i32 as u32 by f64, i64 as u64
}
