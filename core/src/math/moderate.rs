//! Exactly rounded quotients and roots of moderate numbers: those between 2^-60 and 2^60 in size.
//!
//! A GPU divides in software, and spends half of that on a branch to the ends of the format. The
//! generator prints these functions as primitives of the same name, which a dialect may define
//! without the branch. So on other arguments their results are unspecified, but a NaN gives NaN.
//! The emulator makes them wrong there.

/// `a / b`. `a` may also be zero, whose sign may be lost, or anything finite where `b` is 1 or 2.
#[inline(always)]
pub fn moderate_div_f32(a: f32, b: f32) -> f32 {
    a / b
}

/// See [`moderate_div_f32`].
#[inline(always)]
pub fn moderate_div_f64(a: f64, b: f64) -> f64 {
    a / b
}

/// `1 / x`.
#[inline(always)]
pub fn moderate_recip_f32(x: f32) -> f32 {
    1.0 / x
}

/// See [`moderate_recip_f32`].
#[inline(always)]
pub fn moderate_recip_f64(x: f64) -> f64 {
    1.0 / x
}

/// The square root, which is NaN for a negative `x`.
#[inline(always)]
pub fn moderate_sqrt_f32(x: f32) -> f32 {
    x.sqrt()
}

/// See [`moderate_sqrt_f32`].
#[inline(always)]
pub fn moderate_sqrt_f64(x: f64) -> f64 {
    x.sqrt()
}
