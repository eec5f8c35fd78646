//! The hyperbolic functions.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::exp::*;
use super::moderate::*;

/// The hyperbolic sine.
#[inline(always)]
pub fn sinh_f32(x: f32) -> f32 {
    let (sinh, cosh, r) = hyperbolic_split_f32(x);
    if x.abs() < 1e-8 { x } else { hyperbolic_add_f32(sinh, cosh, r).copysign(x) }
}

/// See [`sinh_f32`].
#[inline(always)]
pub fn sinh_f64(x: f64) -> f64 {
    let (sinh, cosh, r) = hyperbolic_split_f64(x);
    if x.abs() < 1e-17 { x } else { hyperbolic_add_f64(sinh, cosh, r).copysign(x) }
}

/// The hyperbolic cosine.
#[inline(always)]
pub fn cosh_f32(x: f32) -> f32 {
    let (sinh, cosh, r) = hyperbolic_split_f32(x);
    hyperbolic_add_f32(cosh, sinh, r)
}

/// See [`cosh_f32`].
#[inline(always)]
pub fn cosh_f64(x: f64) -> f64 {
    let (sinh, cosh, r) = hyperbolic_split_f64(x);
    hyperbolic_add_f64(cosh, sinh, r)
}

/// The hyperbolic tangent.
#[inline(always)]
pub fn tanh_f32(x: f32) -> f32 {
    let a = at_most_f32(x.abs(), 10.0);
    let z = a * a;
    let small = horner_f32(z, TANH_F32).mul_add(z * a, a);
    // 1 - 2 / (e^2a + 1) is so flat where n is large that one part of log2(e) is enough.
    let (n, biased) = nearest_multiple_f32(a, 2.0 * LOG2_E_F32[0], 127.0);
    let r = a.mul_add(2.0 * LOG2_E_F32[0], -n);
    let power = horner_f32(r, EXP2_F32).mul_add(r, 1.0);
    let large = moderate_recip_f32(power.mul_add(power_of_two_f32(biased), 1.0)).mul_add(-2.0, 1.0);
    (if a > 0.6875 { large } else { small }).copysign(x)
}

/// See [`tanh_f32`].
#[inline(always)]
pub fn tanh_f64(x: f64) -> f64 {
    let a = at_most_f64(x.abs(), 20.0);
    let z = a * a;
    let small = long_horner_f64(z, TANH_F64).mul_add(z * a, a);
    let (n, biased) = nearest_multiple_f64(a, 2.0 * LOG2_E_F64[0], 1023.0);
    let r = a.mul_add(2.0 * LOG2_E_F64[0], -n);
    let power = long_horner_f64(r, EXP2_F64).mul_add(r, 1.0);
    let large = moderate_recip_f64(power.mul_add(power_of_two_f64(biased), 1.0)).mul_add(-2.0, 1.0);
    (if a > 0.6875 { large } else { small }).copysign(x)
}

/// For `|x| = n ln(2) + r`: a quarter of `sinh(n ln(2))` and of `cosh(n ln(2))`, and `r`.
#[inline(always)]
fn hyperbolic_split_f32(x: f32) -> (f32, f32, f32) {
    let (r, biased) = reduce_ln2_f32(at_most_f32(x.abs(), 90.0), 124.0);
    let up = power_of_two_f32(biased);
    let down = f32::from_bits(
        power_of_two_f32(248).to_bits().wrapping_sub(at_most_f32(up, 1e18).to_bits()),
    );
    (up - down, up + down, r)
}

/// See [`hyperbolic_split_f32`].
#[inline(always)]
fn hyperbolic_split_f64(x: f64) -> (f64, f64, f64) {
    let (r, biased) = reduce_ln2_f64(at_most_f64(x.abs(), 711.0), 1020.0);
    let up = power_of_two_f64(biased);
    let down = f64::from_bits(
        power_of_two_f64(2040).to_bits().wrapping_sub(at_most_f64(up, 1e18).to_bits()),
    );
    (up - down, up + down, r)
}

/// `4 (a cosh(r) + b sinh(r))`.
#[inline(always)]
fn hyperbolic_add_f32(a: f32, b: f32, r: f32) -> f32 {
    let z = r * r;
    let rest = a.mul_add(horner_f32(z, COSH_F32), b * (r * horner_f32(z, SINH_F32)));
    4.0 * (a + b.mul_add(r, z * rest))
}

/// See [`hyperbolic_add_f32`].
#[inline(always)]
fn hyperbolic_add_f64(a: f64, b: f64, r: f64) -> f64 {
    let z = r * r;
    let rest = a.mul_add(horner_f64(z, COSH_F64), b * (r * horner_f64(z, SINH_F64)));
    4.0 * (a + b.mul_add(r, z * rest))
}
