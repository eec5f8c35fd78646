//! Float operations.

use super::{Arith, Lane, Order, Value};
use kerngen_core::math;

/// Declares, or forwards to the standard library, the operations that IEEE 754 defines exactly.
macro_rules! exact {
    ($how:ident) => {
        exact!($how abs() -> Self, sqrt() -> Self, floor() -> Self, ceil() -> Self, trunc() -> Self,
            round_ties_even() -> Self, copysign(sign) -> Self, mul_add(factor, addend) -> Self,
            is_nan() -> bool, is_infinite() -> bool, is_finite() -> bool);
    };
    (declare $($name:ident($($arg:ident),*) -> $result:ty),*) => {
        $(fn $name(self $(, $arg: Self)*) -> $result;)*
    };
    (forward $($name:ident($($arg:ident),*) -> $result:ty),*) => {$(
        #[inline(always)]
        fn $name(self $(, $arg: Self)*) -> $result {
            Self::$name(self $(, $arg)*)
        }
    )*};
}

macro_rules! float_trait {
    (
        $(($name:ident($($arg:ident),*), $f32:ident, $f64:ident))*;
        $(($slow:ident($($slow_arg:ident),*), $($slow_f32:ident)*, $($slow_f64:ident)*))*
    ) => {
        /// `f32` and `f64`.
        #[allow(missing_docs, reason = "each function is the op language's method of that name")]
        pub trait Float: Value {
            exact!(declare);
            $(fn $name($($arg: Self),*) -> Self;)*
            $(fn $slow<const WHOLE: bool>(lane: &mut Lane<WHOLE>, $($slow_arg: Self),*) -> Self;)*
        }
        float_impl!(f32, $(($name($($arg),*) $f32))*; $(($slow($($slow_arg),*) $($slow_f32)*))*);
        float_impl!(f64, $(($name($($arg),*) $f64))*; $(($slow($($slow_arg),*) $($slow_f64)*))*);
    };
}

macro_rules! float_impl {
    (
        $float:ident, $(($name:ident($($arg:ident),*) $function:ident))*;
        $(($slow:ident($($slow_arg:ident),*) $whole:ident $near:ident $is_far:ident))*
    ) => {
        impl Float for $float {
            exact!(forward);
            $(
                #[inline(always)]
                fn $name($($arg: Self),*) -> Self {
                    math::$function($($arg),*)
                }
            )*
            $(
                #[inline(always)]
                fn $slow<const WHOLE: bool>(lane: &mut Lane<WHOLE>, $($slow_arg: Self),*) -> Self {
                    if WHOLE {
                        return math::$whole($($slow_arg),*);
                    }
                    lane.far |= math::$is_far($($slow_arg),*);
                    math::$near($($slow_arg),*)
                }
            )*
        }

        impl Order for $float {
            #[inline(always)]
            fn maximum(self, other: Self) -> Self {
                // This is wrong only if `other` is NaN, or is +0 beside -0. The two cures depend on
                // `other` alone, so they cost next to nothing if it is a constant.
                let greater = if self < other { other } else { self };
                let keep = other.to_bits() | !(-0.0 as Self).to_bits();
                Self::from_bits(greater.to_bits() & keep | if other.is_nan() { !0 } else { 0 })
            }

            #[inline(always)]
            fn minimum(self, other: Self) -> Self {
                // The two differ only for zeros and NaNs, and there the union of bits is right.
                let first = if self < other { self } else { other };
                let second = if other < self { other } else { self };
                Self::from_bits(first.to_bits() | second.to_bits())
            }
        }

        impl Arith for $float {
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                self - other
            }

            #[inline(always)]
            fn mul(self, other: Self) -> Self {
                self * other
            }

            #[inline(always)]
            fn div(self, other: Self) -> Self {
                self / other
            }

            #[inline(always)]
            fn neg(self) -> Self {
                -self
            }
        }
    };
}
kerngen_core::math_table!(float_trait);
