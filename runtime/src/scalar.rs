//! The values of `Scalar` parameters, and the rule that converts them.

use crate::{lane::Stored, lane::Value, types::*};
use kerngen_core::{DType, Kind};
use std::fmt;

/// The argument for a `Scalar` parameter. Every element type, `usize` and `isize` convert to it.
///
/// A float parameter rounds what it is given. An integer or `bool` parameter takes only a value
/// that it holds exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// An integer, or a `bool` as 0 or 1.
    Int(i128),
    /// A float.
    Float(f64),
    /// A complex number.
    Complex(c128),
}

/// A scalar as kernels read it: the bytes of the carrier type, from the start.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub struct ScalarBits([u8; 16]);

impl ScalarBits {
    /// The bits of `value`.
    #[inline]
    pub fn new<V: Value>(value: V) -> Self {
        Self::of_bits(value)
    }

    #[inline]
    fn of_bits<V: crate::Element>(value: V) -> Self {
        let mut bits = Self::default();
        // SAFETY: no dtype is larger or more aligned than `Self`.
        unsafe { (&raw mut bits).cast::<V>().write(value) };
        bits
    }

    /// The bits, as GPU kernels are given them.
    pub(crate) fn words(&self) -> [u64; 2] {
        std::array::from_fn(|at| u64::from_ne_bytes(self.0.as_chunks().0[at]))
    }

    /// The value, which was made from a `V`.
    #[inline(always)]
    pub fn get<V: Value>(&self) -> V {
        // SAFETY: as in `new`, and every bit pattern is a valid `Bits`.
        V::widen(unsafe { (&raw const *self).cast::<V::Bits>().read() })
    }
}

impl Number {
    /// The number as a parameter of `dtype` carries it, if that parameter takes it.
    pub(crate) fn to_bits(self, dtype: DType) -> Option<ScalarBits> {
        macro_rules! convert {
            ($(($variant:ident, $name:ident, $($rest:tt)*))*) => {
                match dtype {
                    $(DType::$variant => self.convert::<<$name as Stored>::Compute>().map(ScalarBits::new),)*
                }
            };
        }
        kerngen_core::dtype_table!(convert)
    }

    /// The number as an element of `dtype` is stored, if a parameter of that dtype takes it.
    pub(crate) fn to_stored(self, dtype: DType) -> Option<ScalarBits> {
        macro_rules! convert {
            ($(($variant:ident, $name:ident, $($rest:tt)*))*) => {
                match dtype {
                    $(DType::$variant => {
                        self.convert::<$name>().map(<$name as Stored>::narrow).map(ScalarBits::of_bits)
                    })*
                }
            };
        }
        kerngen_core::dtype_table!(convert)
    }

    fn convert<V: Stored>(self) -> Option<V::Compute> {
        let range = const { V::DTYPE.int_range() };
        let value = match self {
            Self::Complex(z) if V::DTYPE.kind() == Kind::Complex => z.convert::<V>(),
            Self::Complex(z) if z.im == 0.0 => return Self::Float(z.re).convert::<V>(),
            Self::Float(x) if range.is_none() => V::from_f64(x),
            Self::Float(x) if x.fract() == 0.0 => return Self::Int(x as i128).convert::<V>(),
            Self::Int(n) if range.is_none_or(|range| range.contains(&n)) => {
                let unsigned = || u64::try_from(n).ok().map(V::from_u64);
                i64::try_from(n).ok().map(V::from_i64).or_else(unsigned)?
            }
            _ => return None,
        };
        Some(value)
    }
}

macro_rules! numbers {
    ($($source:ty),* => |$x:ident| $number:expr) => {$(
        impl From<$source> for Number {
            #[inline]
            fn from($x: $source) -> Self {
                $number
            }
        }
    )*};
}
numbers!(bool, u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => |x| Self::Int(x as i128));
numbers!(f8e4m3, f8e5m2, f16, bf16 => |x| x.to_f32().into());
numbers!(f32, f64 => |x| Self::Float(x as f64));
numbers!(c64, c128 => |z| Self::Complex(z.convert::<c128>()));

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(n) => n.fmt(f),
            Self::Float(x) => write!(f, "{x:?}"),
            Self::Complex(z) => write!(f, "{:?}{:+?}i", z.re, z.im),
        }
    }
}
