//! Activations that are quicker as a whole than in parts. Their bound is 4 ULP.

use super::coefficients32::*;
use super::common::*;
use super::erf::*;
use super::exp::*;
use super::log::*;
use super::moderate::*;

/// `x norm_cdf(x)`, accurate in the tail.
#[inline(always)]
pub fn gelu_f32(x: f32) -> f32 {
    // At the limit the scale is zero itself, so large inputs cause no slow underflow.
    let a = at_most_f32(x.abs(), 14.56);
    // The tail over the density. The larger `a` is, the more the rounding errors of `top` cancel.
    let top = horner_f32(a, MILLS_TOP_F32);
    let bottom = a.mul_add(top + upper_horner_f32(a, MILLS_REST_F32), MILLS_REST_F32[0]);
    let (power, power_low) = exact_product_f32(-a, a);
    // The polynomial holds 2^-26 of the density, so that the scale is normal as far as it matters.
    let (n, biased) = nearest_multiple_f32(power, 0.5 * LOG2_E_F32[0], 127.0 + 26.0);
    let r = n.mul_add(-2.0 * LN_2_F32[0], power) + power_low;
    let factor = moderate_div_f32(top, bottom) * (a * power_of_two_f32(biased));
    // The density's first term joins last, which saves rounding the density.
    let tail = factor.mul_add(DENSITY_F32[0], factor * (r * upper_horner_f32(r, DENSITY_F32)));
    ramp_f32(x) - tail
}

/// See [`gelu_f32`].
#[inline(always)]
pub fn gelu_f64(x: f64) -> f64 {
    let (a, tail) = lower_tail_f64(x);
    (a * tail).mul_add(-TAIL_UNIT_F64, ramp_f64(x))
}

/// `1 / (1 + e^-x)`.
#[inline(always)]
pub fn sigmoid_f32(x: f32) -> f32 {
    // `e^-x` of a negative `x` would overflow while the result is still above zero.
    let small = exp_f32(-x.abs());
    moderate_div_f32(if x < 0.0 { small } else { 1.0 }, 1.0 + small)
}

/// See [`sigmoid_f32`].
#[inline(always)]
pub fn sigmoid_f64(x: f64) -> f64 {
    let small = exp_f64(-x.abs());
    moderate_div_f64(if x < 0.0 { small } else { 1.0 }, 1.0 + small)
}

/// `ln(1 + e^x)`.
#[inline(always)]
pub fn softplus_f32(x: f32) -> f32 {
    let small = exp_f32(-x.abs());
    at_least_f32(x, 0.0) + (small * horner_f32(small, SOFTPLUS_F32)).mul_add(small, small)
}

/// See [`softplus_f32`].
#[inline(always)]
pub fn softplus_f64(x: f64) -> f64 {
    at_least_f64(x, 0.0) + log1p_finite_f64(exp_f64(-x.abs()))
}

/// `x` times the unit step at `x`. Like that product, it is NaN at minus infinity.
#[inline(always)]
fn ramp_f32(x: f32) -> f32 {
    if x < 0.0 { 0.0 * x } else { x }
}

/// See [`ramp_f32`].
#[inline(always)]
fn ramp_f64(x: f64) -> f64 {
    if x < 0.0 { 0.0 * x } else { x }
}
