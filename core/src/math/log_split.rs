//! What the logarithms share: `x = 2^e (1 + f)` with `1 + f` within a factor `sqrt(2)` of 1, and
//! `ln(1 + f)`.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::moderate::*;

/// The bits of a positive `x`. A subnormal is normalised to an exponent field below zero, which
/// wraps harmlessly.
#[inline(always)]
pub fn normal_bits_f32(x: f32) -> u32 {
    let normalised = (x * power_of_two_f32(127 + 23)).to_bits().wrapping_sub(23 << 23);
    if x < f32::MIN_POSITIVE { normalised } else { x.to_bits() }
}

/// See [`normal_bits_f32`].
#[inline(always)]
pub fn normal_bits_f64(x: f64) -> u64 {
    let normalised = (x * power_of_two_f64(1023 + 52)).to_bits().wrapping_sub(52 << 52);
    if x < f64::MIN_POSITIVE { normalised } else { x.to_bits() }
}

/// `e` and `f` of the normal number with these bits.
#[inline(always)]
pub fn log_split_f32(bits: u32) -> (f32, f32) {
    let (e, exponent_bits) = log_exponent_f32(bits);
    (e, f32::from_bits(bits.wrapping_sub(exponent_bits)) - 1.0)
}

/// See [`log_split_f32`].
#[inline(always)]
pub fn log_split_f64(bits: u64) -> (f64, f64) {
    let (e, exponent_bits) = log_exponent_f64(bits);
    (e, f64::from_bits(bits.wrapping_sub(exponent_bits)) - 1.0)
}

/// `e` of `1 + x`, and two terms whose sum is `f`.
#[inline(always)]
pub fn log1p_split_f32(x: f32) -> (f32, f32, f32) {
    let (e, exponent_bits) = log_exponent_f32((x + 1.0).to_bits());
    // f = x 2^-e + (2^-e - 1) avoids the rounding of `1 + x`. Four times 2^-e is always normal.
    let scale = f32::from_bits(power_of_two_f32(129).to_bits().wrapping_sub(exponent_bits));
    let scaled = f32::from_bits(x.to_bits().wrapping_sub(exponent_bits));
    (e, scale.mul_add(0.25, -1.0), scaled)
}

/// See [`log1p_split_f32`].
#[inline(always)]
pub fn log1p_split_f64(x: f64) -> (f64, f64, f64) {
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
pub fn log_rest_f32(f: f32) -> (f32, f32) {
    (f * f, horner_f32(f, LOG_F32))
}

/// See [`log_rest_f32`]. Here a division is cheaper than the thirteen terms that it saves.
#[inline(always)]
pub fn log_rest_f64(f: f64) -> (f64, f64) {
    let s = moderate_div_f64(f, 2.0 + f);
    let z = s * s;
    (s, horner_f64(z, LOG_F64).mul_add(z, -f))
}
