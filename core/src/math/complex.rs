//! Complex products and quotients, on components. Each component keeps its relative accuracy
//! when its two terms cancel.

use super::common::*;

/// `(a + bi) (c + di)`, by Kahan's method.
#[inline(always)]
pub fn complex_mul_f32(a: f32, b: f32, c: f32, d: f32) -> (f32, f32) {
    let (bd, bc) = (b * d, b * c);
    let re = corrected_f32(a.mul_add(c, -bd), b.mul_add(d, -bd));
    (re, corrected_f32(a.mul_add(d, bc), (-b).mul_add(c, bc)))
}

/// See [`complex_mul_f32`].
#[inline(always)]
pub fn complex_mul_f64(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    let (bd, bc) = (b * d, b * c);
    let re = corrected_f64(a.mul_add(c, -bd), b.mul_add(d, -bd));
    (re, corrected_f64(a.mul_add(d, bc), (-b).mul_add(c, bc)))
}

/// `(a + bi) / (c + di)`, scaled so that it neither overflows nor underflows early. A zero divisor
/// divides each component by zero, and a finite number over an infinite one is zero.
#[inline(always)]
pub fn complex_div_f32(a: f32, b: f32, c: f32, d: f32) -> (f32, f32) {
    let (top, bottom) = (larger_exponent_f32(a, b), larger_exponent_f32(c, d));
    let (top_scale, bottom_scale) = (power_of_two_f32(254 - top), power_of_two_f32(254 - bottom));
    let (p, q) = (a * top_scale, b * top_scale);
    // Only infinities are limited: they keep their direction, and the last scaling gives zero.
    let r = at_most_f32(c.abs() * bottom_scale, 4.0).copysign(c);
    let s = at_most_f32(d.abs() * bottom_scale, 4.0).copysign(d);
    let biased = if c.is_infinite() | d.is_infinite() { 0 } else { 254 + top - bottom };
    let (norm, norm_low) = norm_pair_f32(r, s);
    let inverse = 1.0 / norm;
    let re =
        scale_f32(divide_pairs_f32(cross_pair_f32(p, r, -q, s), norm, norm_low, inverse), biased);
    let im =
        scale_f32(divide_pairs_f32(cross_pair_f32(q, r, p, s), norm, norm_low, inverse), biased);
    if norm == 0.0 { (a * inverse, b * inverse) } else { (re, im) }
}

/// See [`complex_div_f32`].
#[inline(always)]
pub fn complex_div_f64(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    let (top, bottom) = (larger_exponent_f64(a, b), larger_exponent_f64(c, d));
    let (top_scale, bottom_scale) = (power_of_two_f64(2046 - top), power_of_two_f64(2046 - bottom));
    let (p, q) = (a * top_scale, b * top_scale);
    let r = at_most_f64(c.abs() * bottom_scale, 4.0).copysign(c);
    let s = at_most_f64(d.abs() * bottom_scale, 4.0).copysign(d);
    let biased = if c.is_infinite() | d.is_infinite() { 0 } else { 2046 + top - bottom };
    let (re, im) = complex_div_near_f64(p, q, r, s);
    let (norm, _) = norm_pair_f64(r, s);
    if norm == 0.0 {
        (a * f64::INFINITY, b * f64::INFINITY)
    } else {
        (scale_f64(re, biased), scale_f64(im, biased))
    }
}

/// [`complex_div_f64`] without its scaling.
#[inline(always)]
pub fn complex_div_near_f64(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    let (norm, norm_low) = norm_pair_f64(c, d);
    let inverse = 1.0 / norm;
    let re = divide_pairs_f64(cross_pair_f64(a, c, -b, d), norm, norm_low, inverse);
    (re, divide_pairs_f64(cross_pair_f64(b, c, a, d), norm, norm_low, inverse))
}

/// Whether the scaling could change a bit of the quotient. An `f32` has too short a range to do
/// without it.
#[inline(always)]
pub fn complex_div_is_far_f64(a: f64, b: f64, c: f64, d: f64) -> bool {
    let bottom = c.abs() + d.abs();
    let is_moderate = (a.abs() + b.abs() + bottom < 1e24) & (bottom > 0.0);
    !is_moderate | is_tiny_f64(a) | is_tiny_f64(b) | is_tiny_f64(c) | is_tiny_f64(d)
}

/// Whether `x` is close to zero, but is not zero, which this turns into a NaN.
#[inline(always)]
fn is_tiny_f64(x: f64) -> bool {
    f64::from_bits(x.abs().to_bits().wrapping_sub(1)) < 1e-24
}

/// `value - excess`. The excess of an infinite product means nothing, and would give a NaN.
#[inline(always)]
fn corrected_f32(value: f32, excess: f32) -> f32 {
    if (value - excess).is_nan() { value } else { value - excess }
}

/// See [`corrected_f32`].
#[inline(always)]
fn corrected_f64(value: f64, excess: f64) -> f64 {
    if (value - excess).is_nan() { value } else { value - excess }
}

/// `a b - c d` by Kahan's method: a value, and what to subtract from it.
#[inline(always)]
fn cross_f32(a: f32, b: f32, c: f32, d: f32) -> (f32, f32) {
    let (product, error) = exact_product_f32(c, d);
    (a.mul_add(b, -product), if product.is_finite() { error } else { 0.0 })
}

/// See [`cross_f32`].
#[inline(always)]
fn cross_f64(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    let (product, error) = exact_product_f64(c, d);
    (a.mul_add(b, -product), if product.is_finite() { error } else { 0.0 })
}

/// `a b - c d` as a sum, exact when the products cancel.
#[inline(always)]
fn cross_pair_f32(a: f32, b: f32, c: f32, d: f32) -> (f32, f32) {
    let (value, excess) = cross_f32(a, b, c, d);
    let (first, first_low) = exact_product_f32(a, b);
    let (sum, low) = ordered_sum_f32(value, -excess);
    (sum, low + (((first - c * d) - value) + first_low))
}

/// See [`cross_pair_f32`].
#[inline(always)]
fn cross_pair_f64(a: f64, b: f64, c: f64, d: f64) -> (f64, f64) {
    let (value, excess) = cross_f64(a, b, c, d);
    let (first, first_low) = exact_product_f64(a, b);
    let (sum, low) = ordered_sum_f64(value, -excess);
    (sum, low + (((first - c * d) - value) + first_low))
}

/// `a^2 + b^2` as a sum.
#[inline(always)]
fn norm_pair_f32(a: f32, b: f32) -> (f32, f32) {
    let (first, first_low) = exact_product_f32(a, a);
    let (second, second_low) = exact_product_f32(b, b);
    let (sum, low) = ordered_sum_f32(at_least_f32(first, second), at_most_f32(second, first));
    (sum, low + (first_low + second_low))
}

/// See [`norm_pair_f32`].
#[inline(always)]
fn norm_pair_f64(a: f64, b: f64) -> (f64, f64) {
    let (first, first_low) = exact_product_f64(a, a);
    let (second, second_low) = exact_product_f64(b, b);
    let (sum, low) = ordered_sum_f64(at_least_f64(first, second), at_most_f64(second, first));
    (sum, low + (first_low + second_low))
}

/// The sum `pair` over `norm + norm_low`.
#[inline(always)]
fn divide_pairs_f32(pair: (f32, f32), norm: f32, norm_low: f32, inverse: f32) -> f32 {
    let (top, top_low) = pair;
    let q = top * inverse;
    let residual = (-q).mul_add(norm_low, (-q).mul_add(norm, top) + top_low);
    // Neither a zero nor an infinity survives being corrected.
    if residual.abs() > 0.0 { residual.mul_add(inverse, q) } else { q }
}

/// See [`divide_pairs_f32`].
#[inline(always)]
fn divide_pairs_f64(pair: (f64, f64), norm: f64, norm_low: f64, inverse: f64) -> f64 {
    let (top, top_low) = pair;
    let q = top * inverse;
    let residual = (-q).mul_add(norm_low, (-q).mul_add(norm, top) + top_low);
    if residual.abs() > 0.0 { residual.mul_add(inverse, q) } else { q }
}
