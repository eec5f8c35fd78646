//! The exponentials: `x = n ln(2) + r`, a polynomial in `r`, and `n` put into the exponent.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;

/// `e^x`.
#[inline(always)]
pub fn exp_f32(x: f32) -> f32 {
    // At the lower limit the scale is zero itself, so masked inputs cause no slow underflow.
    let x = at_most_f32(at_least_f32(x, -176.0), 89.0);
    let (r, biased) = reduce_ln2_f32(x, 254.0);
    scale_f32(horner_f32(r, EXP_F32).mul_add(r, 1.0), biased)
}

/// See [`exp_f32`].
#[inline(always)]
pub fn exp_f64(x: f64) -> f64 {
    let x = at_most_f64(at_least_f64(x, -1418.0), 710.0);
    let (r, biased) = reduce_ln2_f64(x, 2046.0);
    scale_f64(long_horner_f64(r, EXP_F64).mul_add(r, 1.0), biased)
}

/// `2^x`.
#[inline(always)]
pub fn exp2_f32(x: f32) -> f32 {
    let x = at_most_f32(at_least_f32(x, -254.0), 128.0);
    let (n, biased) = nearest_multiple_f32(x, 1.0, 254.0);
    let r = x - n;
    scale_f32(horner_f32(r, EXP2_F32).mul_add(r, 1.0), biased)
}

/// See [`exp2_f32`].
#[inline(always)]
pub fn exp2_f64(x: f64) -> f64 {
    let x = at_most_f64(at_least_f64(x, -2046.0), 1024.0);
    let (n, biased) = nearest_multiple_f64(x, 1.0, 2046.0);
    let r = x - n;
    scale_f64(long_horner_f64(r, EXP2_F64).mul_add(r, 1.0), biased)
}

/// `e^x - 1`, accurate near zero.
#[inline(always)]
pub fn expm1_f32(x: f32) -> f32 {
    let (r, biased) = reduce_ln2_f32(at_most_f32(at_least_f32(x, -20.0), 89.0), 126.0);
    // Half of 2^n, because 2^n overflows before the result does.
    let half = power_of_two_f32(biased);
    let y = half.mul_add(horner_f32(r, EXPM1_F32).mul_add(r * r, r), half - 0.5);
    if x.abs() < 1e-8 { x } else { y + y }
}

/// See [`expm1_f32`].
#[inline(always)]
pub fn expm1_f64(x: f64) -> f64 {
    let (r, biased) = reduce_ln2_f64(at_most_f64(at_least_f64(x, -40.0), 710.0), 1022.0);
    let half = power_of_two_f64(biased);
    let y = half.mul_add(horner_f64(r, EXPM1_F64).mul_add(r * r, r), half - 0.5);
    if x.abs() < 1e-17 { x } else { y + y }
}

/// `r` of `x = n ln(2) + r`, and a word whose low bits hold `n + bias`.
#[inline(always)]
pub(super) fn reduce_ln2_f32(x: f32, bias: f32) -> (f32, u32) {
    let (n, biased) = nearest_multiple_f32(x, LOG2_E_F32[0], bias);
    (n.mul_add(-LN_2_F32[1], n.mul_add(-LN_2_F32[0], x)), biased)
}

/// See [`reduce_ln2_f32`].
#[inline(always)]
pub(super) fn reduce_ln2_f64(x: f64, bias: f64) -> (f64, u64) {
    let (n, biased) = nearest_multiple_f64(x, LOG2_E_F64[0], bias);
    (n.mul_add(-LN_2_F64[1], n.mul_add(-LN_2_F64[0], x)), biased)
}
