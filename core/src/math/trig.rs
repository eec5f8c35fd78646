//! Sine, cosine and tangent. Each has a branch-free `near` form, right unless the angle is
//! far; the rest go through an exact reduction that does not vectorise.

use super::angle::*;
use super::coefficients32::*;
use super::coefficients64::*;
use super::common::*;
use super::moderate::*;

/// The sine.
#[inline(always)]
pub fn sin_f32(x: f32) -> f32 {
    if angle_is_far_f32(x) { sin_far_f32(x, 0) } else { sin_near_f32(x) }
}

/// See [`sin_f32`].
#[inline(always)]
pub fn sin_f64(x: f64) -> f64 {
    if angle_is_far_f64(x) { sin_far_f64(x, 0) } else { sin_near_f64(x) }
}

/// The cosine.
#[inline(always)]
pub fn cos_f32(x: f32) -> f32 {
    if angle_is_far_f32(x) { sin_far_f32(x, 1) } else { cos_near_f32(x) }
}

/// See [`cos_f32`].
#[inline(always)]
pub fn cos_f64(x: f64) -> f64 {
    if angle_is_far_f64(x) { sin_far_f64(x, 1) } else { cos_near_f64(x) }
}

/// The tangent.
#[inline(always)]
pub fn tan_f32(x: f32) -> f32 {
    if angle_is_far_f32(x) { tan_far_f32(x) } else { tan_near_f32(x) }
}

/// See [`tan_f32`].
#[inline(always)]
pub fn tan_f64(x: f64) -> f64 {
    if angle_is_far_f64(x) { tan_far_f64(x) } else { tan_near_f64(x) }
}

/// The sine, unless [`angle_is_far_f32`].
#[inline(always)]
pub fn sin_near_f32(x: f32) -> f32 {
    sin_folded_f32(sin_fold_f32(x))
}

/// The sine, unless [`angle_is_far_f64`].
#[inline(always)]
pub fn sin_near_f64(x: f64) -> f64 {
    let (quadrant, r, low) = quadrant_near_f64(x.abs());
    flip_sign_f64(sin_quadrant_f64(quadrant, r, low), x.to_bits())
}

/// The cosine, unless [`angle_is_far_f32`].
#[inline(always)]
pub fn cos_near_f32(x: f32) -> f32 {
    sin_folded_f32(cos_fold_f32(x))
}

/// The cosine, unless [`angle_is_far_f64`].
#[inline(always)]
pub fn cos_near_f64(x: f64) -> f64 {
    let (quadrant, r, low) = quadrant_near_f64(x.abs());
    sin_quadrant_f64(quadrant.wrapping_add(1), r, low)
}

/// The tangent, unless [`angle_is_far_f32`].
#[inline(always)]
pub fn tan_near_f32(x: f32) -> f32 {
    let (quadrant, r, low) = quadrant_near_f32(x.abs());
    flip_sign_f32(tan_quadrant_f32(quadrant, r, low), x.to_bits())
}

/// See [`tan_near_f32`].
#[inline(always)]
pub fn tan_near_f64(x: f64) -> f64 {
    let (quadrant, r, low) = quadrant_near_f64(x.abs());
    flip_sign_f64(tan_quadrant_f64(quadrant, r, low), x.to_bits())
}

/// `sin(x + quarter_turns pi/2)` of a far `x`.
#[cold]
#[inline(never)]
fn sin_far_f32(x: f32, quarter_turns: u64) -> f32 {
    sin_folded_f32(fold_far_f32(x, quarter_turns))
}

/// See [`sin_far_f32`].
#[cold]
#[inline(never)]
fn sin_far_f64(x: f64, quarter_turns: u64) -> f64 {
    let (quadrant, r, low) = quadrant_far_f64(x);
    sin_quadrant_f64(quadrant.wrapping_add(quarter_turns), r, low)
}

/// The tangent of a far `x`.
#[cold]
#[inline(never)]
fn tan_far_f32(x: f32) -> f32 {
    let (quadrant, r, _) = quadrant_far_f64(x as f64);
    tan_quadrant_f32(quadrant as u32, r as f32, (r - r as f32 as f64) as f32)
}

/// See [`tan_far_f32`].
#[cold]
#[inline(never)]
fn tan_far_f64(x: f64) -> f64 {
    let (quadrant, r, low) = quadrant_far_f64(x);
    tan_quadrant_f64(quadrant, r, low)
}

/// The sine of `|r| <= pi / 2`.
#[inline(always)]
fn sin_folded_f32(r: f32) -> f32 {
    let z = r * r;
    // Taking the leading term out of the nesting saves a rounding, so the result stays within 1.
    let rest = z.mul_add(SIN_F32[3], SIN_F32[2]).mul_add(z, SIN_F32[1]);
    z.mul_add(SIN_F32[0], z * z * rest).mul_add(r, r)
}

/// `sin(quadrant pi/2 + r + low)`.
#[inline(always)]
fn sin_quadrant_f64(quadrant: u64, r: f64, low: f64) -> f64 {
    let (sin_rest, cos_rest) = sin_cos_rest_f64(r, low);
    flip_sign_f64(if quadrant & 1 == 0 { r + sin_rest } else { 1.0 + cos_rest }, quadrant << 62)
}

/// `tan(quadrant pi/2 + r + low)`.
#[inline(always)]
fn tan_quadrant_f32(quadrant: u32, r: f32, low: f32) -> f32 {
    let z = r * r;
    let rest = z.mul_add(horner_f32(z, TAN_F32).mul_add(r, low), low);
    let (tan, tan_low) = ordered_sum_f32(r, rest);
    let inverse = -moderate_recip_f32(tan);
    let cot = inverse.mul_add(tan_low, inverse.mul_add(tan, 1.0)).mul_add(inverse, inverse);
    if quadrant & 1 == 0 { tan } else { cot }
}

/// See [`tan_quadrant_f32`].
#[inline(always)]
fn tan_quadrant_f64(quadrant: u64, r: f64, low: f64) -> f64 {
    let (sin_rest, cos_rest) = sin_cos_rest_f64(r, low);
    let (sin, sin_low) = ordered_sum_f64(r, sin_rest);
    let (cos, cos_low) = ordered_sum_f64(1.0, cos_rest);
    let even = quadrant & 1 == 0;
    let (top, top_low) = if even { (sin, sin_low) } else { (cos, cos_low) };
    let (bottom, bottom_low) = if even { (cos, cos_low) } else { (sin, sin_low) };
    let inverse = 1.0 / bottom;
    let q = top * inverse;
    let residual = (-q).mul_add(bottom_low, (-q).mul_add(bottom, top) + top_low);
    flip_sign_f64(residual.mul_add(inverse, q), quadrant << 63)
}

/// `sin(r + low) - r` and `cos(r + low) - 1`, for `|r| <= pi / 4`.
#[inline(always)]
fn sin_cos_rest_f64(r: f64, low: f64) -> (f64, f64) {
    let z = r * r;
    (horner_f64(z, SIN_F64).mul_add(z * r, low), horner_f64(z, COS_F64).mul_add(z, -r * low))
}
