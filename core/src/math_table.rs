//! The list of math functions that ops can call.

/// Calls `$callback!` with a row for each function of [`math`](crate::math) that is a float
/// method in the op language.
///
/// A row holds the method with its arguments, then the `f32` and the `f64` function. A function
/// with a slow path also names, for each width, its branch-free part and the test for inputs that
/// this part gets wrong.
#[doc(hidden)]
#[macro_export]
macro_rules! math_table {
    ($callback:ident) => {
        $callback! {
            (exp(x), exp_f32, exp_f64)
            (exp2(x), exp2_f32, exp2_f64)
            (exp_m1(x), expm1_f32, expm1_f64)
            (ln_1p(x), log1p_f32, log1p_f64)
            (asin(x), asin_f32, asin_f64)
            (acos(x), acos_f32, acos_f64)
            (atan(x), atan_f32, atan_f64)
            (sinh(x), sinh_f32, sinh_f64)
            (cosh(x), cosh_f32, cosh_f64)
            (tanh(x), tanh_f32, tanh_f64)
            (asinh(x), asinh_f32, asinh_f64)
            (acosh(x), acosh_f32, acosh_f64)
            (atanh(x), atanh_f32, atanh_f64)
            (erf(x), erf_f32, erf_f64)
            (erfc(x), erfc_f32, erfc_f64)
            (norm_cdf(x), norm_cdf_f32, norm_cdf_f64)
            (gelu(x), gelu_f32, gelu_f64)
            (sigmoid(x), sigmoid_f32, sigmoid_f64)
            (softplus(x), softplus_f32, softplus_f64)
            (rsqrt(x), rsqrt_f32, rsqrt_f64)
            (cbrt(x), cbrt_f32, cbrt_f64)
            (atan2(y, x), atan2_f32, atan2_f64)
            (hypot(x, y), hypot_f32, hypot_f64)
            ;
            (ln(x), log_f32 log_near_f32 log_is_far_f32, log_f64 log_near_f64 log_is_far_f64)
            (log2(x), log2_f32 log2_near_f32 log_is_far_f32, log2_f64 log2_near_f64 log_is_far_f64)
            (log10(x), log10_f32 log10_near_f32 log_is_far_f32, log10_f64 log10_near_f64 log_is_far_f64)
            (sin(x), sin_f32 sin_near_f32 angle_is_far_f32, sin_f64 sin_near_f64 angle_is_far_f64)
            (cos(x), cos_f32 cos_near_f32 angle_is_far_f32, cos_f64 cos_near_f64 angle_is_far_f64)
            (tan(x), tan_f32 tan_near_f32 angle_is_far_f32, tan_f64 tan_near_f64 angle_is_far_f64)
            (powf(x, y), pow_f32 pow_near_f32 pow_is_far_f32, pow_f64 pow_near_f64 pow_is_far_f64)
            (fmod(x, y), fmod_f32 fmod_near_f32 fmod_is_far_f32, fmod_f64 fmod_near_f64 fmod_is_far_f64)
        }
    };
}
