//! The error functions and the normal distribution.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::moderate::*;

/// The error function.
#[inline(always)]
pub fn erf_f32(x: f32) -> f32 {
    let a = at_most_f32(x.abs(), 4.0);
    let small = horner_f32(a * a, ERF_SMALL_F32).mul_add(a, a);
    // The fourth root of erfc is tame enough for a polynomial, which saves an exponential.
    let root = horner_f32(a - 1.0, ERF_LARGE_F32);
    let square = root * root;
    let large = (-square).mul_add(square, 1.0);
    (if a > 1.0 { large } else { small }).copysign(x)
}

/// See [`erf_f32`].
#[inline(always)]
pub fn erf_f64(x: f64) -> f64 {
    let a = at_most_f64(x.abs(), 6.0);
    let small = long_horner_f64(a * a, ERF_SMALL_F64).mul_add(a, a);
    let root = long_horner_f64(a - 1.0, ERF_LARGE_F64);
    let square = root * root;
    let large = (-square).mul_add(square, 1.0);
    (if a > 1.0 { large } else { small }).copysign(x)
}

/// `1 - erf(x)`, accurate in the tail.
#[inline(always)]
pub fn erfc_f32(x: f32) -> f32 {
    let a = at_most_f32(x.abs(), 10.1);
    let (half, half_low) = exact_product_f32(a, SQRT_HALF_F32[0]);
    let (t, residual) = tail_variable_f32(half);
    let residual = (-t).mul_add(a.mul_add(SQRT_HALF_F32[1], half_low), residual);
    let tail = normal_tail_f32(t, residual, a, a);
    reflect_tail_f32(tail, 2.0 * TAIL_UNIT_F32, -x, 2.0)
}

/// See [`erfc_f32`].
#[inline(always)]
pub fn erfc_f64(x: f64) -> f64 {
    let a = at_most_f64(x.abs(), 27.29);
    let (half, half_low) = exact_product_f64(a, SQRT_HALF_F64[0]);
    let (t, residual) = tail_variable_f64(half);
    let residual = (-t).mul_add(a.mul_add(SQRT_HALF_F64[1], half_low), residual);
    let tail = normal_tail_f64(t, residual, a, a);
    reflect_tail_f64(tail, 2.0 * TAIL_UNIT_F64, -x, 2.0)
}

/// The standard normal distribution function, `erfc(-x / sqrt(2)) / 2`, accurate in the tail.
#[inline(always)]
pub fn norm_cdf_f32(x: f32) -> f32 {
    let (_, tail) = lower_tail_f32(x);
    reflect_tail_f32(tail, TAIL_UNIT_F32, x, 1.0)
}

/// See [`norm_cdf_f32`].
#[inline(always)]
pub fn norm_cdf_f64(x: f64) -> f64 {
    let (_, tail) = lower_tail_f64(x);
    reflect_tail_f64(tail, TAIL_UNIT_F64, x, 1.0)
}

/// `|x|`, limited to where the tail has underflowed, and `norm_cdf(-|x|)` in [`TAIL_UNIT_F32`]s.
#[inline(always)]
fn lower_tail_f32(x: f32) -> (f32, f32) {
    let a = at_most_f32(x.abs(), 14.3);
    let half = 0.5 * a;
    let (t, residual) = tail_variable_f32(half);
    (a, normal_tail_f32(t, residual, half, a))
}

/// See [`lower_tail_f32`].
#[inline(always)]
pub(super) fn lower_tail_f64(x: f64) -> (f64, f64) {
    let a = at_most_f64(x.abs(), 38.6);
    let half = 0.5 * a;
    let (t, residual) = tail_variable_f64(half);
    (a, normal_tail_f64(t, residual, half, a))
}

/// 2^-66, the unit of [`normal_tail_f32`]. It delays underflow until the last rounding.
const TAIL_UNIT_F32: f32 = 1.0 / 73_786_976_294_838_206_464.0;

/// See [`TAIL_UNIT_F32`].
pub(super) const TAIL_UNIT_F64: f64 = 1.0 / 73_786_976_294_838_206_464.0;

/// `tail unit` where `x` has its sign bit set, and `total` less that elsewhere.
#[inline(always)]
fn reflect_tail_f32(tail: f32, unit: f32, x: f32, total: f32) -> f32 {
    let lower = (x.to_bits() as i32) < 0;
    tail.mul_add(if lower { unit } else { -unit }, if lower { 0.0 } else { total })
}

/// See [`reflect_tail_f32`].
#[inline(always)]
fn reflect_tail_f64(tail: f64, unit: f64, x: f64, total: f64) -> f64 {
    let lower = (x.to_bits() as i64) < 0;
    tail.mul_add(if lower { unit } else { -unit }, if lower { 0.0 } else { total })
}

/// `t`, close to `1 / (1 + half)`, and the residual `1 - t (1 + half)`.
#[inline(always)]
fn tail_variable_f32(half: f32) -> (f32, f32) {
    // Going through `1 - t` drops the bits of `t` that would make sums with it inexact.
    let rest = 1.0 - moderate_recip_f32(1.0 + half);
    let t = 1.0 - rest;
    (t, (-t).mul_add(half, rest))
}

/// See [`tail_variable_f32`].
#[inline(always)]
fn tail_variable_f64(half: f64) -> (f64, f64) {
    let rest = 1.0 - moderate_recip_f64(1.0 + half);
    let t = 1.0 - rest;
    (t, (-t).mul_add(half, rest))
}

/// `norm_cdf(-a)` in units of [`TAIL_UNIT_F32`], from [`tail_variable_f32`] of `a / 2` and two
/// factors of `a^2 / 2`. Every correction joins the exponent, so only one product is rounded.
#[inline(always)]
fn normal_tail_f32(t: f32, residual: f32, p: f32, q: f32) -> f32 {
    let linear = t - 0.25;
    let (n, biased) = nearest_multiple_f32((-p).mul_add(q, linear), LOG2_E_F32[0], 191.0);
    let high = (-p).mul_add(q, n * -LN_2_SHORT_F32[0]) + linear;
    // The slope of the tail's logarithm against that of `t` is close to this.
    let slope = at_most_f32(1.0 + t, 1.57);
    let low = residual.mul_add(slope, long_horner_f32(t - 0.5, NORMAL_TAIL_F32));
    let scaled = t * power_of_two_f32(biased);
    let r = high + n.mul_add(-LN_2_SHORT_F32[1], low);
    scaled.mul_add(horner_f32(r, EXPM1_F32).mul_add(r * r, r), scaled)
}

/// See [`normal_tail_f32`].
#[inline(always)]
fn normal_tail_f64(t: f64, residual: f64, p: f64, q: f64) -> f64 {
    let linear = t - 0.25;
    let (n, biased) = nearest_multiple_f64((-p).mul_add(q, linear), LOG2_E_F64[0], 1087.0);
    let high = (-p).mul_add(q, n * -LN_2_SHORT_F64[0]) + linear;
    let slope = at_most_f64(1.0 + t, 1.57);
    let low = residual.mul_add(slope, long_horner_f64(t - 0.5, NORMAL_TAIL_F64));
    let scaled = t * power_of_two_f64(biased);
    let r = high + n.mul_add(-LN_2_SHORT_F64[1], low);
    scaled.mul_add(long_horner_f64(r, EXPM1_F64).mul_add(r * r, r), scaled)
}
