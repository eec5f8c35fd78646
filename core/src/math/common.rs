//! Steps that several families of functions share.

/// Adding this rounds a small number to an integer, and leaves that integer in the low bits.
const ROUNDER_F32: f32 = 12_582_912.0;

/// See [`ROUNDER_F32`].
const ROUNDER_F64: f64 = 6_755_399_441_055_744.0;

/// The sign bit.
const SIGN_F32: u32 = 1 << 31;

/// See [`SIGN_F32`].
const SIGN_F64: u64 = 1 << 63;

/// The polynomial with coefficients `c`, lowest power first.
#[inline(always)]
pub fn horner_f32<const N: usize>(x: f32, c: [f32; N]) -> f32 {
    upper_horner_f32(x, c).mul_add(x, c[0])
}

/// [`horner_f32`] without its last step: the polynomial less its constant term, over `x`.
#[inline(always)]
pub fn upper_horner_f32<const N: usize>(x: f32, c: [f32; N]) -> f32 {
    let mut sum = c[N - 1];
    for i in 2..N {
        sum = sum.mul_add(x, c[N - i]);
    }
    sum
}

/// See [`horner_f32`].
#[inline(always)]
pub fn horner_f64<const N: usize>(x: f64, c: [f64; N]) -> f64 {
    let mut sum = c[N - 1];
    for i in 1..N {
        sum = sum.mul_add(x, c[N - 1 - i]);
    }
    sum
}

/// [`horner_f32`] in two interleaved chains: one more product for half the latency.
#[inline(always)]
pub fn long_horner_f32<const N: usize>(x: f32, c: [f32; N]) -> f32 {
    let square = x * x;
    let mut upper = c[N - 1];
    let mut lower = c[N - 2];
    for i in 3..N {
        let next = upper.mul_add(square, c[N - i]);
        upper = lower;
        lower = next;
    }
    upper.mul_add(x, lower).mul_add(x, c[0])
}

/// See [`long_horner_f32`].
#[inline(always)]
pub fn long_horner_f64<const N: usize>(x: f64, c: [f64; N]) -> f64 {
    let square = x * x;
    let mut upper = c[N - 1];
    let mut lower = c[N - 2];
    for i in 3..N {
        let next = upper.mul_add(square, c[N - i]);
        upper = lower;
        lower = next;
    }
    upper.mul_add(x, lower).mul_add(x, c[0])
}

/// The lesser of the two, or `x` if it is NaN.
#[inline(always)]
pub fn at_most_f32(x: f32, limit: f32) -> f32 {
    if x > limit { limit } else { x }
}

/// See [`at_most_f32`].
#[inline(always)]
pub fn at_most_f64(x: f64, limit: f64) -> f64 {
    if x > limit { limit } else { x }
}

/// The greater of the two, or `x` if it is NaN.
#[inline(always)]
pub fn at_least_f32(x: f32, limit: f32) -> f32 {
    if x < limit { limit } else { x }
}

/// See [`at_least_f32`].
#[inline(always)]
pub fn at_least_f64(x: f64, limit: f64) -> f64 {
    if x < limit { limit } else { x }
}

/// `x`, negated if the top bit of `sign` is set.
#[inline(always)]
pub fn flip_sign_f32(x: f32, sign: u32) -> f32 {
    f32::from_bits(x.to_bits() ^ (sign & SIGN_F32))
}

/// See [`flip_sign_f32`].
#[inline(always)]
pub fn flip_sign_f64(x: f64, sign: u64) -> f64 {
    f64::from_bits(x.to_bits() ^ (sign & SIGN_F64))
}

/// The rounded sum and its error. `large` is the larger, or a multiple of `small`'s last place.
#[inline(always)]
pub fn ordered_sum_f32(large: f32, small: f32) -> (f32, f32) {
    let sum = large + small;
    (sum, (large - sum) + small)
}

/// See [`ordered_sum_f32`].
#[inline(always)]
pub fn ordered_sum_f64(large: f64, small: f64) -> (f64, f64) {
    let sum = large + small;
    (sum, (large - sum) + small)
}

/// The rounded product and its error.
#[inline(always)]
pub fn exact_product_f32(a: f32, b: f32) -> (f32, f32) {
    let product = a * b;
    (product, a.mul_add(b, -product))
}

/// See [`exact_product_f32`].
#[inline(always)]
pub fn exact_product_f64(a: f64, b: f64) -> (f64, f64) {
    let product = a * b;
    (product, a.mul_add(b, -product))
}

/// The integer `n` nearest to `x * factor`, and a word whose low bits hold `n + bias`.
#[inline(always)]
pub fn nearest_multiple_f32(x: f32, factor: f32, bias: f32) -> (f32, u32) {
    let shifted = x.mul_add(factor, ROUNDER_F32 + bias);
    (shifted - (ROUNDER_F32 + bias), shifted.to_bits())
}

/// See [`nearest_multiple_f32`].
#[inline(always)]
pub fn nearest_multiple_f64(x: f64, factor: f64, bias: f64) -> (f64, u64) {
    let shifted = x.mul_add(factor, ROUNDER_F64 + bias);
    (shifted - (ROUNDER_F64 + bias), shifted.to_bits())
}

/// The power of two whose exponent field is the low bits of `biased`.
#[inline(always)]
pub fn power_of_two_f32(biased: u32) -> f32 {
    f32::from_bits(biased << 23)
}

/// See [`power_of_two_f32`].
#[inline(always)]
pub fn power_of_two_f64(biased: u64) -> f64 {
    f64::from_bits(biased << 52)
}

/// `x 2^n`, where the low bits of `biased` hold `n` plus twice the exponent bias. Two factors reach
/// the subnormals and infinity, which one cannot.
#[inline(always)]
pub fn scale_f32(x: f32, biased: u32) -> f32 {
    let first = (biased >> 1) << 23;
    x * f32::from_bits(first) * f32::from_bits((biased << 23).wrapping_sub(first))
}

/// See [`scale_f32`].
#[inline(always)]
pub fn scale_f64(x: f64, biased: u64) -> f64 {
    let first = (biased >> 1) << 52;
    x * f64::from_bits(first) * f64::from_bits((biased << 52).wrapping_sub(first))
}

/// The signed number in the sign and exponent fields of `bits`: as a float, and left in place.
#[inline(always)]
pub fn exponent_f32(bits: u32) -> (f32, u32) {
    (((bits as i32) >> 23) as f32, bits & 0xff80_0000)
}

/// See [`exponent_f32`].
#[inline(always)]
pub fn exponent_f64(bits: u64) -> (f64, u64) {
    // AVX2 can neither shift nor convert signed 64-bit integers.
    let biased = (bits >> 52) ^ (ROUNDER_F64 + 2048.0).to_bits();
    (f64::from_bits(biased) - (ROUNDER_F64 + 2048.0), bits & 0xfff0_0000_0000_0000)
}

/// The exponent field of the larger magnitude, kept to where that power of two and its reciprocal
/// are both normal.
#[inline(always)]
pub fn larger_exponent_f32(a: f32, b: f32) -> u32 {
    let larger = at_least_f32(at_least_f32(a.abs(), b.abs()), f32::MIN_POSITIVE);
    // A NaN takes the limit too.
    (if larger < 1e38 { larger } else { 1e38 }).to_bits() >> 23
}

/// See [`larger_exponent_f32`].
#[inline(always)]
pub fn larger_exponent_f64(a: f64, b: f64) -> u64 {
    let larger = at_least_f64(at_least_f64(a.abs(), b.abs()), f64::MIN_POSITIVE);
    (if larger < 8e307 { larger } else { 8e307 }).to_bits() >> 52
}
