//! Every math function, beside its references. A new function is one more line here.

use std::f64::consts::FRAC_1_SQRT_2;

use kerngen_core::math::*;

use super::exact::{self, LN_2, LN_10, atan2, erfc, exp, expm1, log, log1p, sin_cos};
use super::wide::{Wide, wide};
use super::{Function, inputs, with_fma};

macro_rules! function {
    ($name:expr, $draw:ident, [$($arg:ident),+], $single:expr, $double:expr, $rough:expr, $exact:expr) => {
        Function {
            name: $name,
            arity: [$(stringify!($arg)),+].len(),
            bound: 2.0,
            single: |[$($arg),+, ..]| $single,
            block: |inputs, outputs| {
                with_fma(#[inline(always)] || {
                    for (input, output) in inputs.iter().zip(outputs) {
                        let [$($arg),+, ..] = [*input; 4];
                        *output = $single;
                    }
                })
            },
            double: |[$($arg),+, ..]| $double,
            rough: |[$($arg),+, ..]| $rough,
            exact: |[$($arg),+, ..]| {
                $(let $arg = wide($arg);)+
                $exact
            },
            draw: inputs::$draw,
        }
    };
}

macro_rules! unary {
    ($single:ident, $double:ident, $rough:expr, |$x:ident| $exact:expr) => {{
        let name = stringify!($single).trim_end_matches("_f32");
        function!(name, unary, [$x], $single($x), $double($x), $rough($x), $exact)
    }};
}

macro_rules! component {
    ($name:expr, $draw:ident, $single:ident, $double:ident, $part:tt, |$($arg:ident),+| $formula:expr) => {
        function!($name, $draw, [$($arg),+], $single($($arg),+).$part, $double($($arg),+).$part, $formula, $formula)
    };
}

#[rustfmt::skip]
pub fn functions() -> Vec<Function> {
    vec![
        unary!(exp_f32, exp_f64, f64::exp, |x| exp(x)),
        unary!(exp2_f32, exp2_f64, f64::exp2, |x| exp(x * *LN_2)),
        unary!(expm1_f32, expm1_f64, f64::exp_m1, |x| expm1(limit(x))),
        unary!(log_f32, log_f64, f64::ln, |x| log(x)),
        unary!(log2_f32, log2_f64, f64::log2, |x| log(x) / *LN_2),
        unary!(log10_f32, log10_f64, f64::log10, |x| log(x) / *LN_10),
        unary!(log1p_f32, log1p_f64, f64::ln_1p, |x| log1p(x)),
        unary!(sin_f32, sin_f64, f64::sin, |x| sin_cos(x.to_f64()).0),
        unary!(cos_f32, cos_f64, f64::cos, |x| sin_cos(x.to_f64()).1),
        unary!(tan_f32, tan_f64, f64::tan, |x| tan(x)),
        unary!(asin_f32, asin_f64, f64::asin, |x| atan2(x, other_leg(x))),
        unary!(acos_f32, acos_f64, f64::acos, |x| atan2(other_leg(x), x)),
        unary!(atan_f32, atan_f64, f64::atan, |x| atan2(x, one())),
        unary!(sinh_f32, sinh_f64, f64::sinh, |x| (expm1(x) - expm1(-x)).over(2)),
        unary!(cosh_f32, cosh_f64, f64::cosh, |x| (exp(x) + exp(-x)).over(2)),
        unary!(tanh_f32, tanh_f64, f64::tanh, |x| tanh(x)),
        unary!(asinh_f32, asinh_f64, libm::asinh, |x| asinh(x)),
        unary!(acosh_f32, acosh_f64, acosh, |x| log(x + (x * x - one()).sqrt())),
        unary!(atanh_f32, atanh_f64, libm::atanh, |x| (log1p(x) - log1p(-x)).over(2)),
        unary!(erf_f32, erf_f64, libm::erf, |x| exact::erf(x)),
        unary!(erfc_f32, erfc_f64, libm::erfc, |x| erfc(x)),
        unary!(norm_cdf_f32, norm_cdf_f64, norm_cdf, |x| exact_cdf(x)),
        Function { bound: 4.0, ..unary!(gelu_f32, gelu_f64, gelu, |x| x * exact_cdf(x)) },
        Function { bound: 4.0, ..unary!(sigmoid_f32, sigmoid_f64, sigmoid, |x| one() / (one() + exp(-limit(x)))) },
        Function { bound: 4.0, ..unary!(softplus_f32, softplus_f64, softplus, |x| exact_softplus(x)) },
        unary!(rsqrt_f32, rsqrt_f64, rsqrt, |x| one() / x.sqrt()),
        unary!(cbrt_f32, cbrt_f64, f64::cbrt, |x| exp(log(x.abs()).over(3)) * sign(x)),
        function!("pow", power, [x, y], pow_f32(x, y), pow_f64(x, y), x.powf(y), pow(x, y)),
        function!("atan2", binary, [y, x], atan2_f32(y, x), atan2_f64(y, x), y.atan2(x), atan2(y, x)),
        function!("hypot", binary, [x, y], hypot_f32(x, y), hypot_f64(x, y), x.hypot(y), (x * x + y * y).sqrt()),
        function!("fmod", binary, [x, y], fmod_f32(x, y), fmod_f64(x, y), x % y, wide(x.to_f64() % y.to_f64())),
        component!("complex_mul.re", factors, complex_mul_f32, complex_mul_f64, 0, |a, b, c, d| a * c - b * d),
        component!("complex_mul.im", factors, complex_mul_f32, complex_mul_f64, 1, |a, b, c, d| a * d + b * c),
        component!("complex_div.re", ratio, complex_div_f32, complex_div_f64, 0, |a, b, c, d| (a * c + b * d) / (c * c + d * d)),
        component!("complex_div.im", ratio, complex_div_f32, complex_div_f64, 1, |a, b, c, d| (b * c - a * d) / (c * c + d * d)),
    ]
}

fn acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

fn norm_cdf(x: f64) -> f64 {
    0.5 * libm::erfc(-x * FRAC_1_SQRT_2)
}

fn gelu(x: f64) -> f64 {
    // Here the factor has underflowed, and the product has not.
    if (-39.0..-38.0).contains(&x) {
        (wide(x) * exact_cdf(wide(x))).to_f64()
    } else {
        x * norm_cdf(x)
    }
}

fn sigmoid(x: f64) -> f64 {
    if x < -40.0 { x.exp() } else { 1.0 / (1.0 + (-x).exp()) }
}

fn softplus(x: f64) -> f64 {
    if x > 40.0 { x } else { x.exp().ln_1p() }
}

fn rsqrt(x: f64) -> f64 {
    1.0 / x.sqrt()
}

fn exact_cdf(x: Wide) -> Wide {
    erfc(-x * wide(0.5).sqrt()).over(2)
}

fn exact_softplus(x: Wide) -> Wide {
    if x.to_f64() > 100.0 { x } else { log1p(exp(x)) }
}

fn tan(x: Wide) -> Wide {
    let (sin, cos) = sin_cos(x.to_f64());
    sin / cos
}

fn tanh(x: Wide) -> Wide {
    let grown = expm1(limit(x).scale(1));
    grown / (grown + wide(2.0))
}

fn asinh(x: Wide) -> Wide {
    log1p(x.abs() + x * x / (one() + (one() + x * x).sqrt())) * sign(x)
}

fn pow(x: Wide, y: Wide) -> Wide {
    let flips = x.to_f64() < 0.0 && y.to_f64() % 2.0 != 0.0;
    exp(y * log(x.abs())) * if flips { -one() } else { one() }
}

fn other_leg(x: Wide) -> Wide {
    (one() - x * x).sqrt()
}

/// `x`, brought in from where its exponential is as good as zero or infinite.
fn limit(x: Wide) -> Wide {
    wide(x.to_f64().clamp(-1000.0, 1000.0))
}

fn sign(x: Wide) -> Wide {
    wide(x.to_f64().signum())
}

fn one() -> Wide {
    wide(1.0)
}
