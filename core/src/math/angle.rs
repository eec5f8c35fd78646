//! Reduction of angles. The quadrant form is `a = quadrant pi/2 + r + low`, with `|r| <= pi / 4`
//! and `low` tiny; only the two lowest bits of `quadrant` have meaning. The folded form, which is
//! cheaper, is one angle of at most `pi / 2` that has the wanted value as its sine.

use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;

/// Whether `x` is too large to be reduced by three parts of `pi / 2`.
#[inline(always)]
pub fn angle_is_far_f32(x: f32) -> bool {
    x.abs() > 1_048_576.0
}

/// See [`angle_is_far_f32`].
#[inline(always)]
pub fn angle_is_far_f64(x: f64) -> bool {
    x.abs() > 1e12
}

/// The quadrant form of an `a >= 0` that is not far.
#[inline(always)]
pub fn quadrant_near_f32(a: f32) -> (u32, f32, f32) {
    let (n, quadrant) = nearest_multiple_f32(a, std::f32::consts::FRAC_2_PI, 0.0);
    let (second, second_low) = exact_product_f32(n, -HALF_PI_F32[1]);
    let (r, low) = ordered_sum_f32(n.mul_add(-HALF_PI_F32[0], a), second);
    (quadrant, r, low + n.mul_add(-HALF_PI_F32[2], second_low))
}

/// See [`quadrant_near_f32`].
#[inline(always)]
pub fn quadrant_near_f64(a: f64) -> (u64, f64, f64) {
    let (n, quadrant) = nearest_multiple_f64(a, std::f64::consts::FRAC_2_PI, 0.0);
    let (second, second_low) = exact_product_f64(n, -HALF_PI_F64[1]);
    let (r, low) = ordered_sum_f64(n.mul_add(-HALF_PI_F64[0], a), second);
    (quadrant, r, low + n.mul_add(-HALF_PI_F64[2], second_low))
}

/// The folded form for `sin(x)`, unless `x` is far.
#[inline(always)]
pub fn sin_fold_f32(x: f32) -> f32 {
    let a = x.abs();
    let (n, half_turns) = nearest_multiple_f32(a, std::f32::consts::FRAC_1_PI, 0.0);
    flip_sign_f32(less_half_turns_f32(a, n), x.to_bits() ^ (half_turns << 31))
}

/// The folded form for `cos(x)`, unless `x` is far.
#[inline(always)]
pub fn cos_fold_f32(x: f32) -> f32 {
    let a = x.abs();
    let (n, half_turns) =
        nearest_multiple_f32(a + HALF_PI_F32[0], std::f32::consts::FRAC_1_PI, 0.0);
    flip_sign_f32(less_half_turns_f32(a, n - 0.5), half_turns << 31)
}

/// The folded form for `sin(x + quarter_turns pi/2)` of a far `x`.
#[inline(always)]
pub fn fold_far_f32(x: f32, quarter_turns: u64) -> f32 {
    let (quadrant, r, _) = quadrant_far_f64(x as f64);
    let quadrant = quadrant.wrapping_add(quarter_turns);
    flip_sign_f64(if quadrant & 1 == 0 { r } else { HALF_PI_F64[0] - r.abs() }, quadrant << 62)
        as f32
}

/// `a - n pi`.
#[inline(always)]
fn less_half_turns_f32(a: f32, n: f32) -> f32 {
    let r = n.mul_add(-2.0 * HALF_PI_F32[0], a);
    n.mul_add(-2.0 * HALF_PI_F32[2], n.mul_add(-2.0 * HALF_PI_F32[1], r))
}

/// The quadrant form of a far `x`, by the method of Payne and Hanek: of the bits of `2 / pi`, the
/// earlier ones only add whole turns and the later ones are too small to matter, which leaves 192.
#[cold]
#[inline(never)]
pub fn quadrant_far_f64(x: f64) -> (u64, f64, f64) {
    let a = x.abs();
    let mantissa = (a.to_bits() & 0x000f_ffff_ffff_ffff) | 0x0010_0000_0000_0000;
    let start = (a.to_bits() >> 52).max(1023) - 1013;
    let middle = two_over_pi_window(start + 64);
    // The angle in turns, as a fraction of 128 bits.
    let partial = mantissa.wrapping_mul(middle);
    let lower = partial.wrapping_add(high_product(mantissa, two_over_pi_window(start + 128)));
    let upper = mantissa
        .wrapping_mul(two_over_pi_window(start))
        .wrapping_add(high_product(mantissa, middle))
        .wrapping_add((lower < partial) as u64);
    // The signed distance to the nearest quarter turn, in three pieces that convert exactly.
    let first = (((upper << 2) as i64) >> 11) as f64 * power_of_two_f64(1023 - 53);
    let second = (((upper & 0x1ff) << 44) | (lower >> 20)) as f64 * power_of_two_f64(1023 - 106);
    let third = (lower & 0xf_ffff) as f64 * power_of_two_f64(1023 - 126);
    let (quarters, error) = ordered_sum_f64(first, second);
    let (r, low) = exact_product_f64(quarters, HALF_PI_F64[0]);
    let low = (error + third).mul_add(HALF_PI_F64[0], quarters.mul_add(HALF_PI_F64[1], low));
    let (quadrant, r) =
        (upper.wrapping_add(1 << 61) >> 62, if a.is_finite() { r } else { f64::NAN });
    if x < 0.0 { (quadrant.wrapping_neg(), -r, -low) } else { (quadrant, r, low) }
}

/// The 64 bits of the table from bit `start` on.
#[inline(always)]
fn two_over_pi_window(start: u64) -> u64 {
    let (word, shift) = (start >> 6, start & 63);
    let next = TWO_OVER_PI_BITS[(word + 1) as usize];
    (TWO_OVER_PI_BITS[word as usize] << shift) | ((next >> 1) >> (63 - shift))
}

/// The upper half of the product.
#[inline(always)]
fn high_product(a: u64, b: u64) -> u64 {
    let (a_high, a_low) = (a >> 32, a & 0xffff_ffff);
    let (b_high, b_low) = (b >> 32, b & 0xffff_ffff);
    let first = a_high * b_low + ((a_low * b_low) >> 32);
    let second = a_low * b_high + (first & 0xffff_ffff);
    a_high * b_high + (first >> 32) + (second >> 32)
}
