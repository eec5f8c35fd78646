//! Loading, storing and `as`, for every dtype.

use super::Value;
use crate::{Element, types::*};
use kerngen_core::narrow;

/// A dtype as kernels see it.
///
/// The `from_*` functions convert to the carrier such that [`Stored::narrow`] then gives the
/// source rounded once.
#[allow(missing_docs, reason = "the conversions are described above")]
pub trait Stored: Element {
    /// What lies in memory. Every bit pattern is valid, which is not so for `bool`.
    type Bits: Element;
    /// The type that carries this one inside an op.
    type Compute: Value;

    /// The value that these bits stand for.
    fn widen(bits: Self::Bits) -> Self::Compute;
    /// The bits of the nearest value.
    fn narrow(value: Self::Compute) -> Self::Bits;

    fn from_i16(x: i16) -> Self::Compute;
    fn from_u16(x: u16) -> Self::Compute;
    fn from_i32(x: i32) -> Self::Compute;
    fn from_u32(x: u32) -> Self::Compute;
    fn from_i64(x: i64) -> Self::Compute;
    fn from_u64(x: u64) -> Self::Compute;
    fn from_f32(x: f32) -> Self::Compute;
    fn from_f64(x: f64) -> Self::Compute;

    /// The checker lets only `bool` and complex dtypes be made from a complex value.
    #[inline(always)]
    fn from_complex<R: Value>(re: R, _im: R) -> Self::Compute {
        re.convert::<Self>()
    }
}

/// `value as D`.
#[inline(always)]
pub fn cast<D: Stored>(value: impl Value) -> D::Compute {
    let value = value.convert::<D>();
    if const { matches!(D::DTYPE, crate::DType::F16) } {
        return D::from_f32(round_to_f16(value.convert::<f32>()));
    }
    D::widen(D::narrow(value))
}

/// The nearest `f16`, in half the steps of narrowing and widening.
#[inline(always)]
fn round_to_f16(x: f32) -> f32 {
    const OVERFLOWS: f32 = (1_u128 << 112) as f32;
    // Adding a number whose last place is the `f16`'s makes the adder do the rounding.
    let exponent = (x.to_bits() & 0x7f80_0000).clamp((127 - 14) << 23, (127 + 15) << 23);
    let anchor = f32::from_bits(exponent + (13 << 23));
    ((x.abs() + anchor - anchor) * OVERFLOWS * OVERFLOWS.recip()).copysign(x)
}

/// Defines `Stored::from_*` for each listed source type, from one expression in `$x`.
macro_rules! from {
    ($($function:ident: $source:ty),* => |$x:ident| $body:expr) => {$(
        #[inline(always)]
        fn $function($x: $source) -> Self::Compute {
            $body
        }
    )*};
}

macro_rules! from_ints {
    (|$x:ident| $body:expr) => {
        from!(from_i16: i16, from_u16: u16, from_i32: i32, from_u32: u32, from_i64: i64, from_u64: u64 => |$x| $body);
    };
}

macro_rules! memory {
    ($bits:ty, $compute:ty, $widen:expr, $narrow:expr) => {
        type Bits = $bits;
        type Compute = $compute;

        #[inline(always)]
        fn widen(bits: $bits) -> $compute {
            $widen(bits)
        }

        #[inline(always)]
        fn narrow(value: $compute) -> $bits {
            $narrow(value)
        }
    };
}

/// Rust's own `as` saturates too, but x86 then converts one lane at a time.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! saturate {
    ($x:ident: $float:ident) => {{
        // The low bits of the greatest integer, which the float does not have.
        let lost = Self::MAX.count_ones().saturating_sub($float::MANTISSA_DIGITS);
        let (low, high) = (Self::MIN as $float, (Self::MAX >> lost << lost) as $float);
        let number = if Self::MIN != 0 && $x.is_nan() { 0.0 } else { $x };
        let raised = if number > low { number } else { low };
        let inside = if raised < high { raised } else { high };
        // SAFETY: `inside` is not NaN, and lies in the integer's range.
        let truncated = unsafe {
            if Self::BITS < 32 {
                inside.to_int_unchecked::<i32>() as Self
            } else {
                inside.to_int_unchecked()
            }
        };
        if lost > 0 && $x > high { Self::MAX } else { truncated }
    }};
}

/// On aarch64 LLVM would make the clamp above an `fmaxnm`, which lets a signalling NaN through.
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
macro_rules! saturate {
    ($x:ident: $float:ident) => {
        $x as Self
    };
}

macro_rules! ints {
    ($($int:ident)*) => {$(
        impl Stored for $int {
            memory!(Self, Self, Self::from, Self::from);
            from_ints!(|x| x as Self);
            from!(from_f32: f32 => |x| saturate!(x: f32));
            from!(from_f64: f64 => |x| saturate!(x: f64));
        }
    )*};
}
ints!(u8 u16 u32 u64 i8 i16 i32 i64);

macro_rules! wide_floats {
    ($($float:ident $bits:ident $complex:ident),*) => {$(
        impl Stored for $float {
            memory!($bits, Self, Self::from_bits, Self::to_bits);
            from_ints!(|x| x as Self);
            from!(from_f32: f32, from_f64: f64 => |x| x as Self);
        }

        impl Stored for $complex {
            memory!(Self, Self, std::convert::identity, std::convert::identity);
            from_ints!(|x| Self::new(x as $float, 0.0));
            from!(from_f32: f32, from_f64: f64 => |x| Self::new(x as $float, 0.0));

            #[inline(always)]
            fn from_complex<R: Value>(re: R, im: R) -> Self {
                Self::new(re.convert::<$float>(), im.convert::<$float>())
            }
        }
    )*};
}
wide_floats!(f32 u32 c64, f64 u64 c128);

/// Whether every integer that an `f32` has to round overflows `T`.
#[inline(always)]
const fn is_short<T: Stored>() -> bool {
    const { !matches!(T::DTYPE, crate::DType::BF16) }
}

macro_rules! narrow_floats {
    ($($float:ident $bits:ident $widen:ident $narrow:ident),*) => {$(
        impl Stored for $float {
            memory!($bits, f32, narrow::$widen, narrow::$narrow);
            from!(from_i16: i16, from_u16: u16, from_f32: f32 => |x| f32::from(x));
            from!(from_f64: f64 => |x| narrow::f64_to_odd_f32(x));
            from!(from_i64: i64 => |x| if is_short::<Self>() { x as f32 } else { narrow::i64_to_odd_f32(x) });
            from!(from_u64: u64 => |x| if is_short::<Self>() { x as f32 } else { narrow::u64_to_odd_f32(x) });
            from!(from_i32: i32, from_u32: u32 => |x| {
                // Rounding the low byte to odd leaves no more bits than an `f32` has.
                let is_safe = is_short::<Self>() || x.abs_diff(0) >> 24 == 0;
                (if is_safe { x } else { (x | ((x & 0xff) + 0xff)) & !0xff }) as f32
            });
        }
    )*};
}
narrow_floats! {
    f8e4m3 u8 f8e4m3_to_f32 f32_to_f8e4m3,
    f8e5m2 u8 f8e5m2_to_f32 f32_to_f8e5m2,
    f16 u16 f16_to_f32 f32_to_f16,
    bf16 u16 bf16_to_f32 f32_to_bf16
}

impl Stored for bool {
    memory!(u8, Self, |byte| byte != 0, u8::from);
    from_ints!(|x| x != 0);
    from!(from_f32: f32, from_f64: f64 => |x| x != 0.0);

    #[inline(always)]
    fn from_complex<R: Value>(re: R, im: R) -> Self {
        re.convert::<Self>() | im.convert::<Self>()
    }
}

macro_rules! values {
    ($($value:ident => $from:ident),*) => {$(
        impl Value for $value {
            #[inline(always)]
            fn convert<D: Stored>(self) -> D::Compute {
                D::$from(self.into())
            }
        }
    )*};
}
values! {
    bool => from_u16, u8 => from_u16, u16 => from_u16, u32 => from_u32, u64 => from_u64,
    i8 => from_i16, i16 => from_i16, i32 => from_i32, i64 => from_i64,
    f32 => from_f32, f64 => from_f64
}
