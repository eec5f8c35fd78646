//! Complex operations.

use super::{Arith, Lane, Stored, Value};
use crate::types::{c64, c128};
use kerngen_core::math;

/// `c64` and `c128`.
pub trait Complex: Value {
    /// The type of a component.
    type Real: Value;

    /// `re + im * i`.
    fn complex(re: Self::Real, im: Self::Real) -> Self;
    /// The real part.
    fn re(self) -> Self::Real;
    /// The imaginary part.
    fn im(self) -> Self::Real;
}

macro_rules! complexes {
    ($($name:ident $real:ident $mul:ident $div:ident $($near:ident $is_far:ident)?),*) => {$(
        impl Complex for $name {
            type Real = $real;

            #[inline(always)]
            fn complex(re: $real, im: $real) -> Self {
                Self { re, im }
            }

            #[inline(always)]
            fn re(self) -> $real {
                self.re
            }

            #[inline(always)]
            fn im(self) -> $real {
                self.im
            }
        }

        impl Value for $name {
            #[inline(always)]
            fn convert<D: Stored>(self) -> D::Compute {
                D::from_complex(self.re, self.im)
            }

            #[inline(always)]
            fn equal(self, other: Self) -> bool {
                (self.re == other.re) & (self.im == other.im)
            }

            #[inline(always)]
            fn unequal(self, other: Self) -> bool {
                !self.equal(other)
            }
        }

        impl Arith for $name {
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self { re: self.re + other.re, im: self.im + other.im }
            }

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self { re: self.re - other.re, im: self.im - other.im }
            }

            #[inline(always)]
            fn mul(self, other: Self) -> Self {
                let (re, im) = math::$mul(self.re, self.im, other.re, other.im);
                Self { re, im }
            }

            #[inline(always)]
            fn div(self, other: Self) -> Self {
                let (re, im) = math::$div(self.re, self.im, other.re, other.im);
                Self { re, im }
            }

            #[inline(always)]
            fn neg(self) -> Self {
                Self { re: -self.re, im: -self.im }
            }

            #[inline(always)]
            fn square(self) -> Self {
                // Equal terms do not cancel, and so the product's correction changes no bit.
                Self { im: self.re.mul_add(self.im, self.re * self.im), ..Arith::mul(self, self) }
            }

            $(
                const HAS_FAR: bool = true;

                #[inline(always)]
                fn quotient<const WHOLE: bool>(lane: &mut Lane<WHOLE>, a: Self, b: Self) -> Self {
                    if WHOLE {
                        return Arith::div(a, b);
                    }
                    lane.far |= math::$is_far(a.re, a.im, b.re, b.im);
                    let (re, im) = math::$near(a.re, a.im, b.re, b.im);
                    Self { re, im }
                }
            )?
        }
    )*};
}
complexes! {
    c64 f32 complex_mul_f32 complex_div_f32,
    c128 f64 complex_mul_f64 complex_div_f64 complex_div_near_f64 complex_div_is_far_f64
}
