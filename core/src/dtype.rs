//! The one dtype table, and what follows from it.

use std::{fmt, str::FromStr};

/// Calls `$callback!` with every row of the dtype table.
///
/// The columns are the [`DType`] variant; the name, which is also the type's name in Rust and in
/// C++; the [`Kind`]; the size in bytes; DLPack's type code; and for floats the exponent bits, the
/// mantissa bits and the largest finite value.
#[doc(hidden)]
#[macro_export]
macro_rules! dtype_table {
    ($callback:ident) => {
        $callback! {
            (Bool,   bool,   Bool,     1,  6)
            (U8,     u8,     Unsigned, 1,  1)
            (U16,    u16,    Unsigned, 2,  1)
            (U32,    u32,    Unsigned, 4,  1)
            (U64,    u64,    Unsigned, 8,  1)
            (I8,     i8,     Signed,   1,  0)
            (I16,    i16,    Signed,   2,  0)
            (I32,    i32,    Signed,   4,  0)
            (I64,    i64,    Signed,   8,  0)
            (F8E4M3, f8e4m3, Float,    1,  10, (4, 3, 448.0))
            (F8E5M2, f8e5m2, Float,    1,  12, (5, 2, 57344.0))
            (F16,    f16,    Float,    2,  2,  (5, 10, 65504.0))
            (BF16,   bf16,   Float,    2,  4,  (8, 7, 3.389_531_389_251_535_5e38))
            (F32,    f32,    Float,    4,  2,  (8, 23, f32::MAX as f64))
            (F64,    f64,    Float,    8,  2,  (11, 52, f64::MAX))
            (C64,    c64,    Complex,  8,  5)
            (C128,   c128,   Complex,  16, 5)
        }
    };
}

/// The family of a dtype, which decides the operations it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `bool`.
    Bool,
    /// Unsigned integers.
    Unsigned,
    /// Two's complement integers.
    Signed,
    /// Real floating point.
    Float,
    /// Pairs of `f32` or `f64`.
    Complex,
}

/// How a float dtype is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloatFormat {
    /// The width of the exponent field.
    pub exponent_bits: u32,
    /// The width of the mantissa field, without the implicit bit.
    pub mantissa_bits: u32,
    /// The largest finite value.
    pub max: f64,
}

macro_rules! define_dtype {
    (@format) => { None };
    (@format ($exponent:expr, $mantissa:expr, $max:expr)) => {
        Some(FloatFormat { exponent_bits: $exponent, mantissa_bits: $mantissa, max: $max })
    };
    ($(($variant:ident, $name:ident, $kind:ident, $size:expr, $code:expr $(, $format:tt)?))*) => {
        /// The type of a tensor's elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum DType {
            $(#[doc = concat!("`", stringify!($name), "`")] $variant,)*
        }

        impl DType {
            /// Every dtype, in table order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name used in ops, messages and generated code.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($name),)* }
            }

            /// The family that the dtype belongs to.
            #[inline]
            pub const fn kind(self) -> Kind {
                match self { $(Self::$variant => Kind::$kind,)* }
            }

            /// The size of one element in bytes.
            #[inline(always)]
            pub const fn size(self) -> usize {
                match self { $(Self::$variant => $size,)* }
            }

            /// The `code` field of DLPack's `DLDataType`.
            #[inline]
            #[doc(hidden)]
            pub const fn dlpack_code(self) -> u8 {
                match self { $(Self::$variant => $code,)* }
            }

            /// The storage format, for a float.
            #[doc(hidden)]
            pub const fn float_format(self) -> Option<FloatFormat> {
                match self { $(Self::$variant => define_dtype!(@format $($format)?),)* }
            }
        }
    };
}
dtype_table!(define_dtype);

impl DType {
    /// The dtype of this kind and size; the first, where there are several.
    #[doc(hidden)]
    pub const fn of(kind: Kind, size: usize) -> Option<Self> {
        let mut at = 0;
        while at < Self::ALL.len() {
            let dtype = Self::ALL[at];
            if dtype.kind() as u8 == kind as u8 && dtype.size() == size {
                return Some(dtype);
            }
            at += 1;
        }
        None
    }

    /// `T::Compute`: the type that carries this one inside an op.
    #[inline]
    pub const fn compute(self) -> Self {
        if matches!(self.kind(), Kind::Float) && self.size() < 4 { Self::F32 } else { self }
    }

    /// `T::Sum`: the type of a sum or product of such values.
    pub const fn sum(self) -> Self {
        match self.kind() {
            Kind::Bool | Kind::Signed => Self::I64,
            Kind::Unsigned => Self::U64,
            Kind::Float | Kind::Complex => self,
        }
    }

    /// `T::Real`: a complex dtype's component, or else the dtype itself.
    #[inline]
    pub const fn real(self) -> Self {
        match (self.kind(), Self::of(Kind::Float, self.size() / 2)) {
            (Kind::Complex, Some(component)) => component,
            _ => self,
        }
    }

    /// The alignment that an element needs, in bytes.
    #[inline]
    pub const fn align(self) -> usize {
        if matches!(self.kind(), Kind::Complex) { self.size() / 2 } else { self.size() }
    }

    /// The bits of a float's greatest value that is not a NaN, and 0 for other dtypes.
    #[doc(hidden)]
    pub const fn greatest_bits(self) -> i64 {
        match self.float_format() {
            // It has no infinity, and only the last code is a NaN.
            Some(_) if matches!(self, Self::F8E4M3) => 0x7e,
            Some(format) => ((1 << format.exponent_bits) - 1) << format.mantissa_bits,
            None => 0,
        }
    }

    /// The values of an integer dtype, or 0 and 1 for `bool`.
    #[doc(hidden)]
    pub const fn int_range(self) -> Option<std::ops::RangeInclusive<i128>> {
        let bits = 8 * self.size();
        match self.kind() {
            Kind::Bool => Some(0..=1),
            Kind::Unsigned => Some(0..=(1 << bits) - 1),
            Kind::Signed => Some(-(1 << (bits - 1))..=(1 << (bits - 1)) - 1),
            Kind::Float | Kind::Complex => None,
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for DType {
    type Err = UnknownDType;

    fn from_str(name: &str) -> Result<Self, UnknownDType> {
        let found = Self::ALL.iter().find(|dtype| dtype.name() == name);
        found.copied().ok_or_else(|| UnknownDType(name.to_owned()))
    }
}

/// The error of parsing a name that no dtype has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownDType(String);

impl fmt::Display for UnknownDType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "unknown dtype `{}`; the dtypes are {}", self.0, crate::DTypeSet::ALL)
    }
}

impl std::error::Error for UnknownDType {}
