//! The inverse hyperbolic functions.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::log_split::*;
use super::moderate::*;

/// The inverse hyperbolic sine.
#[inline(always)]
pub fn asinh_f32(x: f32) -> f32 {
    let a = at_most_f32(x.abs(), ROOTLESS_F32);
    let root = moderate_sqrt_f32(a.mul_add(a, 1.0));
    let excess = a.mul_add(a, (-root).mul_add(root, 1.0));
    let y = log_of_sum_f32(x.abs(), a, root, a, excess * root_slope_f32(root));
    if x.is_finite() { y.copysign(x) } else { x }
}

/// See [`asinh_f32`].
#[inline(always)]
pub fn asinh_f64(x: f64) -> f64 {
    let a = at_most_f64(x.abs(), ROOTLESS_F64);
    let root = moderate_sqrt_f64(a.mul_add(a, 1.0));
    let excess = a.mul_add(a, (-root).mul_add(root, 1.0));
    let y = log_of_sum_f64(x.abs(), a, root, a, excess * root_slope_f64(root));
    if x.is_finite() { y.copysign(x) } else { x }
}

/// The inverse hyperbolic cosine.
#[inline(always)]
pub fn acosh_f32(x: f32) -> f32 {
    let a = at_most_f32(at_least_f32(x, 0.0), ROOTLESS_F32);
    let square = a.mul_add(a, -1.0);
    let root = moderate_sqrt_f32(square);
    let y = log_of_sum_f32(x, a, a, root, (-root).mul_add(root, square) * root_slope_f32(root));
    if (x == 1.0) | (x == f32::INFINITY) { x - 1.0 } else { y }
}

/// See [`acosh_f32`].
#[inline(always)]
pub fn acosh_f64(x: f64) -> f64 {
    let a = at_most_f64(at_least_f64(x, 0.0), ROOTLESS_F64);
    let square = a.mul_add(a, -1.0);
    let root = moderate_sqrt_f64(square);
    let y = log_of_sum_f64(x, a, a, root, (-root).mul_add(root, square) * root_slope_f64(root));
    if (x == 1.0) | (x == f64::INFINITY) { x - 1.0 } else { y }
}

/// The inverse hyperbolic tangent.
#[inline(always)]
pub fn atanh_f32(x: f32) -> f32 {
    let a = x.abs();
    let (gap, gap_low) = ordered_sum_f32(1.0, -a);
    // (1 + a) / (1 - a) = 2^e (1 + s) / (1 - s). A difference of bits is near enough to pick `e`.
    let bits = (1.0 + a).to_bits().wrapping_sub(gap.to_bits()).wrapping_add(1 << 21);
    let (e, exponent_bits) = exponent_f32(bits);
    let power = f32::from_bits(exponent_bits.wrapping_add(1.0_f32.to_bits()));
    // This is `1 - 2^e (1 - a)` exactly, and so `a` itself where `e` is 0.
    let t = (-power).mul_add(gap_low, (-power).mul_add(gap, 1.0));
    let s = moderate_div_f32(a + t, 2.0 + (a - t));
    let z = s * s;
    let inside = e.mul_add(0.5 * LN_2_F32[0], horner_f32(z, ATANH_F32).mul_add(z * s, s));
    let outside = if a == 1.0 { f32::INFINITY } else { f32::NAN };
    (if a < 1.0 { inside } else { outside }).copysign(x)
}

/// See [`atanh_f32`].
#[inline(always)]
pub fn atanh_f64(x: f64) -> f64 {
    let a = x.abs();
    let (gap, gap_low) = ordered_sum_f64(1.0, -a);
    let bits = (1.0 + a).to_bits().wrapping_sub(gap.to_bits()).wrapping_add(1 << 50);
    let (e, exponent_bits) = exponent_f64(bits);
    let power = f64::from_bits(exponent_bits.wrapping_add(1.0_f64.to_bits()));
    let t = (-power).mul_add(gap_low, (-power).mul_add(gap, 1.0));
    let s = moderate_div_f64(a + t, 2.0 + (a - t));
    let z = s * s;
    let inside = e.mul_add(0.5 * LN_2_F64[0], horner_f64(z, ATANH_F64).mul_add(z * s, s));
    let outside = if a == 1.0 { f64::INFINITY } else { f64::NAN };
    (if a < 1.0 { inside } else { outside }).copysign(x)
}

/// From here on `sqrt(x^2 + 1)` and `sqrt(x^2 - 1)` are as good as `x`.
const ROOTLESS_F32: f32 = 8192.0;

/// See [`ROOTLESS_F32`].
const ROOTLESS_F64: f64 = 268_435_456.0;

/// `1 / (2 root)` within an eighth, and exact at 1: enough to scale a rounding error.
#[inline(always)]
fn root_slope_f32(root: f32) -> f32 {
    f32::from_bits(power_of_two_f32(253).to_bits().wrapping_sub(root.to_bits()))
}

/// See [`root_slope_f32`].
#[inline(always)]
fn root_slope_f64(root: f64) -> f64 {
    f64::from_bits(power_of_two_f64(2045).to_bits().wrapping_sub(root.to_bits()))
}

/// `ln(large + small + low)`, where the squares of the first two differ by 1 and `low` is tiny.
/// They come from `a`, which is `x` limited to [`ROOTLESS_F32`].
#[inline(always)]
fn log_of_sum_f32(x: f32, a: f32, large: f32, small: f32, low: f32) -> f32 {
    let (sum, sum_low) = ordered_sum_f32(large, small);
    // Past the limit this gives the bits of `2 x`, even where that overflows.
    let (e, f) = log_split_f32(sum.to_bits().wrapping_add(x.to_bits().wrapping_sub(a.to_bits())));
    let (p, q) = log_rest_f32(f);
    // The reciprocal of the sum is the difference.
    e.mul_add(LN_2_F32[0], f + p.mul_add(q, (sum_low + low) * (large - small)))
}

/// See [`log_of_sum_f32`].
#[inline(always)]
fn log_of_sum_f64(x: f64, a: f64, large: f64, small: f64, low: f64) -> f64 {
    let (sum, sum_low) = ordered_sum_f64(large, small);
    let (e, f) = log_split_f64(sum.to_bits().wrapping_add(x.to_bits().wrapping_sub(a.to_bits())));
    let (p, q) = log_rest_f64(f);
    e.mul_add(LN_2_F64[0], f + p.mul_add(q, (sum_low + low) * (large - small)))
}
