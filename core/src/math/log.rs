//! The logarithms. Their `near` forms leave out subnormals and the special values.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::log_split::*;

/// The natural logarithm.
#[inline(always)]
pub fn log_f32(x: f32) -> f32 {
    log_domain_f32(x, log_of_bits_f32(normal_bits_f32(x)))
}

/// See [`log_f32`].
#[inline(always)]
pub fn log_f64(x: f64) -> f64 {
    log_domain_f64(x, log_of_bits_f64(normal_bits_f64(x)))
}

/// The logarithm to base 2.
#[inline(always)]
pub fn log2_f32(x: f32) -> f32 {
    log_domain_f32(x, log2_of_bits_f32(normal_bits_f32(x)))
}

/// See [`log2_f32`].
#[inline(always)]
pub fn log2_f64(x: f64) -> f64 {
    log_domain_f64(x, log2_of_bits_f64(normal_bits_f64(x)))
}

/// The logarithm to base 10.
#[inline(always)]
pub fn log10_f32(x: f32) -> f32 {
    log_domain_f32(x, log10_of_bits_f32(normal_bits_f32(x)))
}

/// See [`log10_f32`].
#[inline(always)]
pub fn log10_f64(x: f64) -> f64 {
    log_domain_f64(x, log10_of_bits_f64(normal_bits_f64(x)))
}

/// `ln(1 + x)`, accurate near zero.
#[inline(always)]
pub fn log1p_f32(x: f32) -> f32 {
    let (e, large, small) = log1p_split_f32(x);
    let f = large + small;
    let (a, b) = log_rest_f32(f);
    log_domain_f32(x + 1.0, e.mul_add(LN_2_F32[0], a.mul_add(b, f))).copysign(x)
}

/// See [`log1p_f32`].
#[inline(always)]
pub fn log1p_f64(x: f64) -> f64 {
    log_domain_f64(x + 1.0, log1p_finite_f64(x)).copysign(x)
}

/// Whether `x` is anything but a normal number above zero.
#[inline(always)]
pub fn log_is_far_f32(x: f32) -> bool {
    let least = f32::MIN_POSITIVE.to_bits();
    x.to_bits().wrapping_sub(least) > f32::MAX.to_bits() - least
}

/// See [`log_is_far_f32`].
#[inline(always)]
pub fn log_is_far_f64(x: f64) -> bool {
    let least = f64::MIN_POSITIVE.to_bits();
    x.to_bits().wrapping_sub(least) > f64::MAX.to_bits() - least
}

/// The natural logarithm, unless [`log_is_far_f32`].
#[inline(always)]
pub fn log_near_f32(x: f32) -> f32 {
    log_of_bits_f32(x.to_bits())
}

/// See [`log_near_f32`].
#[inline(always)]
pub fn log_near_f64(x: f64) -> f64 {
    log_of_bits_f64(x.to_bits())
}

/// The logarithm to base 2, unless [`log_is_far_f32`].
#[inline(always)]
pub fn log2_near_f32(x: f32) -> f32 {
    log2_of_bits_f32(x.to_bits())
}

/// See [`log2_near_f32`].
#[inline(always)]
pub fn log2_near_f64(x: f64) -> f64 {
    log2_of_bits_f64(x.to_bits())
}

/// The logarithm to base 10, unless [`log_is_far_f32`].
#[inline(always)]
pub fn log10_near_f32(x: f32) -> f32 {
    log10_of_bits_f32(x.to_bits())
}

/// See [`log10_near_f32`].
#[inline(always)]
pub fn log10_near_f64(x: f64) -> f64 {
    log10_of_bits_f64(x.to_bits())
}

/// `ln(1 + x)` for a finite `x > -1`.
#[inline(always)]
pub(super) fn log1p_finite_f64(x: f64) -> f64 {
    let (e, large, small) = log1p_split_f64(x);
    let (f, f_low) = ordered_sum_f64(large, small);
    let (a, b) = log_rest_f64(f);
    // A line stands in for the slope, `1 / (1 + f)`.
    e.mul_add(LN_2_F64[0], f + a.mul_add(b, f_low * (1.04 - f)))
}

/// The natural logarithm of the normal number with these bits.
#[inline(always)]
fn log_of_bits_f32(bits: u32) -> f32 {
    let (e, f) = log_split_f32(bits);
    let (a, b) = log_rest_f32(f);
    e.mul_add(LN_2_F32[0], a.mul_add(b, f))
}

/// See [`log_of_bits_f32`].
#[inline(always)]
fn log_of_bits_f64(bits: u64) -> f64 {
    let (e, f) = log_split_f64(bits);
    let (a, b) = log_rest_f64(f);
    e.mul_add(LN_2_F64[0], a.mul_add(b, f))
}

/// The logarithm to base 2 of the normal number with these bits.
#[inline(always)]
fn log2_of_bits_f32(bits: u32) -> f32 {
    let (e, f) = log_split_f32(bits);
    let rest = horner_f32(f, LOG2_F32).mul_add(f, LOG2_E_F32[1]);
    e + f.mul_add(LOG2_E_F32[0], f * rest)
}

/// See [`log2_of_bits_f32`].
#[inline(always)]
fn log2_of_bits_f64(bits: u64) -> f64 {
    let (e, f) = log_split_f64(bits);
    let (a, b) = log_rest_f64(f);
    let rest = (a * LOG2_E_F64[0]).mul_add(b, f * LOG2_E_F64[1]);
    e + f.mul_add(LOG2_E_F64[0], rest)
}

/// The logarithm to base 10 of the normal number with these bits.
#[inline(always)]
fn log10_of_bits_f32(bits: u32) -> f32 {
    let (e, f) = log_split_f32(bits);
    let rest = horner_f32(f, LOG10_F32).mul_add(f, LOG10_E_F32[1]).mul_add(f, e * LOG10_2_F32[1]);
    e.mul_add(LOG10_2_F32[0], f.mul_add(LOG10_E_F32[0], rest))
}

/// See [`log10_of_bits_f32`].
#[inline(always)]
fn log10_of_bits_f64(bits: u64) -> f64 {
    let (e, f) = log_split_f64(bits);
    let (a, b) = log_rest_f64(f);
    let low = e.mul_add(LOG10_2_F64[1], f * LOG10_E_F64[1]);
    let rest = (a * LOG10_E_F64[0]).mul_add(b, low);
    e.mul_add(LOG10_2_F64[0], f.mul_add(LOG10_E_F64[0], rest))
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
