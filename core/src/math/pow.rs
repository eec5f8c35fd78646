//! `x^y` as `2^(y log2(x))`, with the logarithm carried in a pair of floats.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::log::*;
use super::log_split::*;
use super::moderate::*;

/// `x^y`, with the special cases of C99.
#[inline(always)]
pub fn pow_f32(x: f32, y: f32) -> f32 {
    let (mantissa, n, exponent) = pow_split_f32(normal_bits_f32(x.abs()), y);
    if leaves_range_f32(x, n) {
        pow_far_f32(x, y, mantissa, n, exponent)
    } else {
        pow_join_f32(mantissa, exponent)
    }
}

/// See [`pow_f32`].
#[inline(always)]
pub fn pow_f64(x: f64, y: f64) -> f64 {
    let (mantissa, n, exponent) = pow_split_f64(normal_bits_f64(x.abs()), y);
    if leaves_range_f64(x, n) {
        pow_far_f64(x, y, mantissa, n, exponent)
    } else {
        pow_join_f64(mantissa, exponent)
    }
}

/// Whether `x` is not a normal number above zero, or `x^y` is close to the ends of the format.
#[inline(always)]
pub fn pow_is_far_f32(x: f32, y: f32) -> bool {
    let (_, n, _) = pow_split_f32(x.to_bits(), y);
    leaves_range_f32(x, n)
}

/// See [`pow_is_far_f32`].
#[inline(always)]
pub fn pow_is_far_f64(x: f64, y: f64) -> bool {
    let (_, n, _) = pow_split_f64(x.to_bits(), y);
    leaves_range_f64(x, n)
}

/// `x^y`, unless [`pow_is_far_f32`].
#[inline(always)]
pub fn pow_near_f32(x: f32, y: f32) -> f32 {
    let (mantissa, _, exponent) = pow_split_f32(x.to_bits(), y);
    pow_join_f32(mantissa, exponent)
}

/// See [`pow_near_f32`].
#[inline(always)]
pub fn pow_near_f64(x: f64, y: f64) -> f64 {
    let (mantissa, _, exponent) = pow_split_f64(x.to_bits(), y);
    pow_join_f64(mantissa, exponent)
}

/// [`pow_is_far_f32`], given `n` of [`pow_split_f32`].
#[inline(always)]
fn leaves_range_f32(x: f32, n: f32) -> bool {
    let is_small = n.abs() < 126.0;
    log_is_far_f32(x) | !is_small
}

/// See [`leaves_range_f32`].
#[inline(always)]
fn leaves_range_f64(x: f64, n: f64) -> bool {
    let is_small = n.abs() < 1022.0;
    log_is_far_f64(x) | !is_small
}

/// The result of [`pow_split_f32`] as one number, which must be normal.
#[inline(always)]
fn pow_join_f32(mantissa: f32, exponent: u32) -> f32 {
    f32::from_bits(mantissa.to_bits().wrapping_add(exponent << 23))
}

/// See [`pow_join_f32`].
#[inline(always)]
fn pow_join_f64(mantissa: f64, exponent: u64) -> f64 {
    f64::from_bits(mantissa.to_bits().wrapping_add(exponent << 52))
}

/// Any `x^y`, given what [`pow_split_f32`] makes of it.
#[cold]
#[inline(always)]
fn pow_far_f32(x: f32, y: f32, mantissa: f32, n: f32, exponent: u32) -> f32 {
    let a = x.abs();
    // Out of range it is infinite or zero, by the sign of `y ln(a)`.
    let beyond = at_least_f32((a - 1.0) * (y * f32::INFINITY), 0.0);
    // Doubling changes every number but zero and infinity.
    let in_range = (n.abs() < 200.0) & (a + a > a);
    let magnitude = if in_range { scale_f32(mantissa, exponent.wrapping_add(254)) } else { beyond };
    // The distance to an even number.
    let oddness = (0.5 * y).round_ties_even().mul_add(-2.0, y).abs();
    let is_complex = (oddness > 0.0) & (oddness < 1.0) & (x + x < x);
    let real = if is_complex { f32::NAN } else { magnitude };
    let signed = if oddness == 1.0 { real.copysign(x) } else { real };
    let base = if y.is_infinite() { a } else { x };
    if (y == 0.0) | (base == 1.0) { 1.0 } else { signed }
}

/// See [`pow_far_f32`].
#[cold]
#[inline(always)]
fn pow_far_f64(x: f64, y: f64, mantissa: f64, n: f64, exponent: u64) -> f64 {
    let a = x.abs();
    let beyond = at_least_f64((a - 1.0) * (y * f64::INFINITY), 0.0);
    let in_range = (n.abs() < 2000.0) & (a + a > a);
    let magnitude =
        if in_range { scale_f64(mantissa, exponent.wrapping_add(2046)) } else { beyond };
    let oddness = (0.5 * y).round_ties_even().mul_add(-2.0, y).abs();
    let is_complex = (oddness > 0.0) & (oddness < 1.0) & (x + x < x);
    let real = if is_complex { f64::NAN } else { magnitude };
    let signed = if oddness == 1.0 { real.copysign(x) } else { real };
    let base = if y.is_infinite() { a } else { x };
    if (y == 0.0) | (base == 1.0) { 1.0 } else { signed }
}

/// `x^y = mantissa 2^n`, for the normal number `x` with these bits: the mantissa, `n`, and a word
/// whose low bits hold `n`. They are right where `n` is small.
#[inline(always)]
fn pow_split_f32(bits: u32, y: f32) -> (f32, f32, u32) {
    let (log, log_low) = log2_pair_f32(bits);
    let (n, exponent) = nearest_multiple_f32(y, log + log_low, 0.0);
    let r = y.mul_add(log_low, y.mul_add(log, -n));
    (horner_f32(r, POW_EXP2_F32).mul_add(r, 1.0), n, exponent)
}

/// See [`pow_split_f32`].
#[inline(always)]
fn pow_split_f64(bits: u64, y: f64) -> (f64, f64, u64) {
    let (log, log_low) = log2_pair_f64(bits);
    let (n, exponent) = nearest_multiple_f64(y, log + log_low, 0.0);
    let r = y.mul_add(log_low, y.mul_add(log, -n));
    (long_horner_f64(r, EXP2_F64).mul_add(r, 1.0), n, exponent)
}

/// `log2` of the normal number with these bits, as a sum with enough extra bits to be multiplied
/// up to the range of `exp2`.
#[inline(always)]
fn log2_pair_f32(bits: u32) -> (f32, f32) {
    let (e, f) = log_split_f32(bits);
    // log2(1 + f) = s (k + s^2 + rest), where s = f / (2 + f). The square has nearly the right
    // coefficient as it is, so one fused step gives the leading terms, and another their error.
    let s = moderate_div_f32(f, 2.0 + f);
    let residual = (-s).mul_add(f, s.mul_add(-2.0, f));
    // Taking a little off `k` keeps the leading product below 1/2, so that `e - high` is exact.
    let k = 2.0 * LOG2_E_F32[0] - 0.0007;
    let k_low = (2.0 * LOG2_E_F32[0] - k) + 2.0 * LOG2_E_F32[1];
    let leading = s.mul_add(s, k);
    let high = s.mul_add(leading, e);
    let low = s.mul_add(leading, e - high);
    let lost = s.mul_add(s, k - leading) + k_low;
    let z = s * s;
    // What the division dropped counts `log2(e) / (1 + s)` times.
    let low = residual.mul_add((z - s).mul_add(LOG2_E_F32[0], LOG2_E_F32[0]), low);
    (high, s.mul_add(z.mul_add(horner_f32(z, POW_LOG2_F32), lost), low))
}

/// See [`log2_pair_f32`].
#[inline(always)]
fn log2_pair_f64(bits: u64) -> (f64, f64) {
    let (e, f) = log_split_f64(bits);
    let s = moderate_div_f64(f, 2.0 + f);
    let residual = (-s).mul_add(f, s.mul_add(-2.0, f));
    let k = 2.0 * LOG2_E_F64[0] - 0.0007;
    let k_low = (2.0 * LOG2_E_F64[0] - k) + 2.0 * LOG2_E_F64[1];
    let leading = s.mul_add(s, k);
    let high = s.mul_add(leading, e);
    let low = s.mul_add(leading, e - high);
    let lost = s.mul_add(s, k - leading) + k_low;
    let z = s * s;
    let low =
        residual.mul_add((z - s).mul_add(z, z - s).mul_add(LOG2_E_F64[0], LOG2_E_F64[0]), low);
    (high, s.mul_add(z.mul_add(long_horner_f64(z, POW_LOG2_F64), lost), low))
}
