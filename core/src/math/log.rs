//! The logarithms: `x = 2^e (1 + f)` with `1 + f` within a factor `sqrt(2)` of 1.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::moderate::*;

/// The natural logarithm.
#[inline(always)]
pub fn log_f32(x: f32) -> f32 {
    let (e, f) = log_split_f32(x);
    let (a, b) = log_rest_f32(f);
    log_domain_f32(x, e.mul_add(LN_2_F32[0], a.mul_add(b, f)))
}

/// See [`log_f32`].
#[inline(always)]
pub fn log_f64(x: f64) -> f64 {
    let (e, f) = log_split_f64(x);
    let (a, b) = log_rest_f64(f);
    log_domain_f64(x, e.mul_add(LN_2_F64[0], a.mul_add(b, f)))
}

/// The logarithm to base 2.
#[inline(always)]
pub fn log2_f32(x: f32) -> f32 {
    let (e, f) = log_split_f32(x);
    let (a, b) = log_rest_f32(f);
    let rest = (a * LOG2_E_F32[0]).mul_add(b, f * LOG2_E_F32[1]);
    log_domain_f32(x, e + f.mul_add(LOG2_E_F32[0], rest))
}

/// See [`log2_f32`].
#[inline(always)]
pub fn log2_f64(x: f64) -> f64 {
    let (e, f) = log_split_f64(x);
    let (a, b) = log_rest_f64(f);
    let rest = (a * LOG2_E_F64[0]).mul_add(b, f * LOG2_E_F64[1]);
    log_domain_f64(x, e + f.mul_add(LOG2_E_F64[0], rest))
}

/// The logarithm to base 10.
#[inline(always)]
pub fn log10_f32(x: f32) -> f32 {
    let (e, f) = log_split_f32(x);
    let (a, b) = log_rest_f32(f);
    let low = e.mul_add(LOG10_2_F32[1], f * LOG10_E_F32[1]);
    let rest = (a * LOG10_E_F32[0]).mul_add(b, low);
    log_domain_f32(x, e.mul_add(LOG10_2_F32[0], f.mul_add(LOG10_E_F32[0], rest)))
}

/// See [`log10_f32`].
#[inline(always)]
pub fn log10_f64(x: f64) -> f64 {
    let (e, f) = log_split_f64(x);
    let (a, b) = log_rest_f64(f);
    let low = e.mul_add(LOG10_2_F64[1], f * LOG10_E_F64[1]);
    let rest = (a * LOG10_E_F64[0]).mul_add(b, low);
    log_domain_f64(x, e.mul_add(LOG10_2_F64[0], f.mul_add(LOG10_E_F64[0], rest)))
}

/// `ln(1 + x)`, accurate near zero.
#[inline(always)]
pub fn log1p_f32(x: f32) -> f32 {
    log_domain_f32(x + 1.0, log1p_finite_f32(x)).copysign(x)
}

/// See [`log1p_f32`].
#[inline(always)]
pub fn log1p_f64(x: f64) -> f64 {
    log_domain_f64(x + 1.0, log1p_finite_f64(x)).copysign(x)
}

/// `ln(1 + x)` for a finite `x > -1`.
#[inline(always)]
pub(super) fn log1p_finite_f32(x: f32) -> f32 {
    let (e, large, small) = log1p_split_f32(x);
    let f = large + small;
    let (a, b) = log_rest_f32(f);
    e.mul_add(LN_2_F32[0], a.mul_add(b, f))
}

/// See [`log1p_finite_f32`].
#[inline(always)]
pub(super) fn log1p_finite_f64(x: f64) -> f64 {
    let (e, large, small) = log1p_split_f64(x);
    let (f, f_low) = ordered_sum_f64(large, small);
    let (a, b) = log_rest_f64(f);
    // A line stands in for the slope, `1 / (1 + f)`.
    e.mul_add(LN_2_F64[0], f + a.mul_add(b, f_low * (1.04 - f)))
}

/// `e` and `f` of a positive `x`.
#[inline(always)]
pub(super) fn log_split_f32(x: f32) -> (f32, f32) {
    // A subnormal is normalised to an exponent field below zero, which wraps harmlessly.
    let normalised = (x * power_of_two_f32(127 + 23)).to_bits().wrapping_sub(23 << 23);
    log_split_bits_f32(if x < f32::MIN_POSITIVE { normalised } else { x.to_bits() })
}

/// See [`log_split_f32`].
#[inline(always)]
pub(super) fn log_split_f64(x: f64) -> (f64, f64) {
    let normalised = (x * power_of_two_f64(1023 + 52)).to_bits().wrapping_sub(52 << 52);
    log_split_bits_f64(if x < f64::MIN_POSITIVE { normalised } else { x.to_bits() })
}

/// `e` and `f` of the normal number with these bits.
#[inline(always)]
pub(super) fn log_split_bits_f32(bits: u32) -> (f32, f32) {
    let (e, exponent_bits) = log_exponent_f32(bits);
    (e, f32::from_bits(bits.wrapping_sub(exponent_bits)) - 1.0)
}

/// See [`log_split_bits_f32`].
#[inline(always)]
pub(super) fn log_split_bits_f64(bits: u64) -> (f64, f64) {
    let (e, exponent_bits) = log_exponent_f64(bits);
    (e, f64::from_bits(bits.wrapping_sub(exponent_bits)) - 1.0)
}

/// `y` where `x` is positive and finite, and elsewhere what every logarithm of `x` is.
#[inline(always)]
fn log_domain_f32(x: f32, y: f32) -> f32 {
    let positive = if x < f32::INFINITY { y } else { x };
    let other = if x == 0.0 { f32::NEG_INFINITY } else { f32::NAN };
    if x > 0.0 { positive } else { other }
}

/// See [`log_domain_f32`].
#[inline(always)]
fn log_domain_f64(x: f64, y: f64) -> f64 {
    let positive = if x < f64::INFINITY { y } else { x };
    let other = if x == 0.0 { f64::NEG_INFINITY } else { f64::NAN };
    if x > 0.0 { positive } else { other }
}

/// `e` of `1 + x`, and two terms whose sum is `f`.
#[inline(always)]
fn log1p_split_f32(x: f32) -> (f32, f32, f32) {
    let (e, exponent_bits) = log_exponent_f32((x + 1.0).to_bits());
    // f = x 2^-e + (2^-e - 1) avoids the rounding of `1 + x`. Four times 2^-e is always normal.
    let scale = f32::from_bits(power_of_two_f32(129).to_bits().wrapping_sub(exponent_bits));
    let scaled = f32::from_bits(x.to_bits().wrapping_sub(exponent_bits));
    (e, scale.mul_add(0.25, -1.0), scaled)
}

/// See [`log1p_split_f32`].
#[inline(always)]
fn log1p_split_f64(x: f64) -> (f64, f64, f64) {
    let (e, exponent_bits) = log_exponent_f64((x + 1.0).to_bits());
    let scale = f64::from_bits(power_of_two_f64(1025).to_bits().wrapping_sub(exponent_bits));
    let scaled = f64::from_bits(x.to_bits().wrapping_sub(exponent_bits));
    (e, scale.mul_add(0.25, -1.0), scaled)
}

/// `e` of the normal number with these bits, as [`exponent_f32`] gives it.
#[inline(always)]
fn log_exponent_f32(bits: u32) -> (f32, u32) {
    exponent_f32(bits.wrapping_sub(SQRT_HALF_F32[0].to_bits()))
}

/// See [`log_exponent_f32`].
#[inline(always)]
fn log_exponent_f64(bits: u64) -> (f64, u64) {
    exponent_f64(bits.wrapping_sub(SQRT_HALF_F64[0].to_bits()))
}

/// Two factors of `ln(1 + f) - f`.
#[inline(always)]
pub(super) fn log_rest_f32(f: f32) -> (f32, f32) {
    (f * f, horner_f32(f, LOG_F32))
}

/// See [`log_rest_f32`]. Here a division is cheaper than the thirteen terms that it saves.
#[inline(always)]
pub(super) fn log_rest_f64(f: f64) -> (f64, f64) {
    let s = moderate_div_f64(f, 2.0 + f);
    let z = s * s;
    (s, horner_f64(z, LOG_F64).mul_add(z, -f))
}
