//! The reference of each elementwise op.

use crate::Value::{self, Complex, Float, Int};
use crate::expect::{Expect, Near};
use crate::real::{PI, Real};
use crate::value::{Format, carrier, component};
use crate::wide::{Wide, wide};
use kerngen::DType;
use std::sync::LazyLock;

/// One element of a call.
pub struct Element<'a> {
    /// The dtype that the op computes in, which is that of its first generic.
    pub dtype: DType,
    /// The tensor arguments, then the scalars.
    pub args: &'a [Value],
    /// The position along the last two axes.
    pub row: i128,
    pub column: i128,
}

/// What output number `output` of the op called `name` holds, or `None` for an unknown op.
pub fn reference(name: &str, at: &Element, output: usize) -> Option<Expect> {
    let near = || match *at.args {
        [Float(_), ..] => math(name, at).or_else(|| activation(name, at)),
        [Complex(..), ..] => complex(name, at),
        _ => None,
    };
    let exact = || match at.args[0] {
        Int(_) => int(name, at).map(Int),
        Float(_) => float(name, at, output).map(Float),
        Complex(..) => None,
    };
    any_dtype(name, at).or_else(exact).map(Expect::Exact).or_else(near)
}

/// Whether the op refuses a zero as its second argument, in an integer dtype.
pub fn divides(name: &str) -> bool {
    matches!(name, "div" | "floor_div" | "remainder" | "fmod")
}

fn any_dtype(name: &str, at: &Element) -> Option<Value> {
    let masked = |keeps: bool, x| if keeps { x } else { Int(0) };
    let diagonal = at.column - at.row;
    Some(match (name, at.args) {
        ("fill" | "copy" | "cast", &[x]) => x,
        ("eye", &[k]) => (diagonal == k.int()).into(),
        ("tril", &[x, k]) => masked(diagonal <= k.int(), x),
        ("triu", &[x, k]) => masked(diagonal >= k.int(), x),
        ("select", &[cond, a, b]) => [b, a][usize::from(cond.is_nonzero())],
        ("eq", [a, b]) => (a == b).into(),
        ("ne", [a, b]) => (a != b).into(),
        ("lt", [a, b]) => (a < b).into(),
        ("le", [a, b]) => (a <= b).into(),
        ("gt", [a, b]) => (a > b).into(),
        ("ge", [a, b]) => (a >= b).into(),
        ("is_nan", [x]) => x.is_nan().into(),
        ("is_inf", [x]) => x.parts().0.is_infinite().into(),
        ("is_finite", [x]) => x.parts().0.is_finite().into(),
        ("maximum", &[a, b]) => a.extreme(b, true),
        ("minimum", &[a, b]) => a.extreme(b, false),
        ("relu", &[x]) => x.extreme(Int(0).to(at.dtype), true),
        ("clamp", &[x, low, high]) => x.extreme(low, true).extreme(high, false),
        ("bit_not", &[x]) if at.dtype == DType::Bool => (!x.is_nonzero()).into(),
        ("conj", &[Complex(re, im)]) => Complex(re, -im),
        ("neg", &[Complex(re, im)]) => Complex(-re, -im),
        ("real", &[Complex(re, _)]) => Float(re),
        ("imag", &[Complex(_, im)]) => Float(im),
        ("add", &[Complex(a, b), Complex(c, d)]) => Complex(a + c, b + d),
        ("sub", &[Complex(a, b), Complex(c, d)]) => Complex(a - c, b - d),
        _ => return None,
    })
}

/// The store wraps what this gives.
fn int(name: &str, at: &Element) -> Option<i128> {
    let [a, b, c] = [0, 1, 2].map(|n| at.args.get(n).map_or(0, |value| value.int()));
    let is_count = (0..8 * at.dtype.size() as i128).contains(&b);
    let floor_div = || (a * b.signum()).div_euclid(b.abs());
    Some(match name {
        "arange" => a + at.column * b,
        "add" => a + b,
        "sub" => a - b,
        "mul" => a.wrapping_mul(b),
        "div" => a / b,
        "neg" => -a,
        "square" => a.wrapping_mul(a),
        "affine" => a.wrapping_mul(b).wrapping_add(c),
        "abs" => a.abs(),
        "sign" => a.signum(),
        "floor" | "ceil" | "trunc" | "round" => a,
        "floor_div" => floor_div(),
        "remainder" => a - floor_div() * b,
        "fmod" => a % b,
        "bit_and" => a & b,
        "bit_or" => a | b,
        "bit_xor" => a ^ b,
        "bit_not" => !a,
        "shl" if is_count => a << b,
        "shl" => 0,
        "shr" => a >> if is_count { b } else { 127 },
        _ => return None,
    })
}

/// The float ops whose every step is exactly rounded. One operation on `f32` values that is
/// rounded to `f64` and then to `f32` gives what rounding once does.
fn float(name: &str, at: &Element, output: usize) -> Option<f64> {
    let [a, b, c, d] = [0, 1, 2, 3].map(|n| at.args.get(n).map_or(0.0, |value| value.parts().0));
    let carried = |x: f64| if at.dtype == DType::F64 { x } else { f64::from(x as f32) };
    Some(carried(match name {
        "add" => a + b,
        "sub" => a - b,
        "mul" => a * b,
        "div" => a / b,
        "neg" => -a,
        "square" => a * a,
        "affine" => carried(a * b) + c,
        "abs" => a.abs(),
        "sign" if a == 0.0 => 0.0,
        "sign" => a.signum(),
        "floor" => a.floor(),
        "ceil" => a.ceil(),
        "trunc" => a.trunc(),
        "round" => a.round_ties_even(),
        "fmod" => libm::fmod(a, b),
        "remainder" => match libm::fmod(a, b) {
            0.0 => 0.0f64.copysign(b),
            rest if (rest < 0.0) == (b < 0.0) => rest,
            rest => rest + b,
        },
        "floor_div" => floor_div(a, b, at.dtype)?,
        "recip" => 1.0 / a,
        "sqrt" => a.sqrt(),
        "leaky_relu" if a > 0.0 => a,
        "leaky_relu" => a * b,
        "rope" if output == 0 => carried(a * c) - carried(b * d),
        "rope" => carried(a * d) + carried(b * c),
        _ => return None,
    }))
}

/// Python's `a // b`, where that is the floor of the true quotient: while the carrier still has
/// two bits of fraction there.
fn floor_div(a: f64, b: f64, dtype: DType) -> Option<f64> {
    let quotient = a / b;
    match quotient {
        _ if b == 0.0 || a == 0.0 => Some(quotient),
        _ if a.is_infinite() || quotient.is_nan() => Some(f64::NAN),
        _ if a.abs() < b.abs() => Some(if quotient.is_sign_negative() { -1.0 } else { 0.0 }),
        _ if Format::of(carrier(dtype)).ulp(quotient) > 0.25 => None,
        _ => {
            let is_above = (-quotient.floor()).mul_add(b, a) * b.signum() < 0.0;
            Some(quotient.floor() - f64::from(is_above))
        }
    }
}

fn math(name: &str, at: &Element) -> Option<Expect> {
    let (x, y) = (at.args[0].float(), at.args.get(1).map_or(0.0, |y| y.float()));
    let value = match name {
        "rsqrt" => 1.0 / x.sqrt(),
        "exp" => libm::exp(x),
        "exp2" => libm::exp2(x),
        "expm1" => libm::expm1(x),
        "log" => libm::log(x),
        "log2" => libm::log2(x),
        "log10" => libm::log10(x),
        "log1p" => libm::log1p(x),
        "sin" => libm::sin(x),
        "cos" => libm::cos(x),
        "tan" => libm::tan(x),
        "asin" => libm::asin(x),
        "acos" => libm::acos(x),
        "atan" => libm::atan(x),
        "sinh" => libm::sinh(x),
        "cosh" => libm::cosh(x),
        "tanh" => libm::tanh(x),
        "asinh" => libm::asinh(x),
        "acosh" if x < 1.0 => f64::NAN,
        "acosh" => libm::acosh(x),
        "atanh" => libm::atanh(x),
        "erf" => libm::erf(x),
        "pow" => libm::pow(x, y),
        "atan2" => libm::atan2(x, y),
        _ => return None,
    };
    Some(Expect::Near(Near { doubt: 2.0, ..Near::new(value.into()) }))
}

/// The activations, and the other float ops that round more than once.
fn activation(name: &str, at: &Element) -> Option<Expect> {
    static CONSTANTS: LazyLock<[Wide; 3]> =
        LazyLock::new(|| [wide(0.5).sqrt(), (wide(8.0) / *PI).sqrt(), wide(44715.0) / wide(1e6)]);
    let real =
        |n| Real::new(at.args.get(n).map_or(1.0, |x: &Value| x.float()), at.dtype == DType::F64);
    let (x, y, one) = (real(0), real(1), real(usize::MAX));
    let [root_half, twice_slope, cubic] = CONSTANTS.map(|constant| x.like(constant));
    let sigmoid = |x: Real| one / (one + (-x).exp());
    let cdf = || (-x * root_half).erfc() * 0.5;
    // What is multiplied after it has underflowed has lost bits.
    let underflow = |factor: f64| factor * Format::of(carrier(at.dtype)).min_normal();
    let is_narrow = at.dtype != carrier(at.dtype);
    let gate = if is_narrow { x.size().clamp(1.0, 128.0) } else { 1.0 };
    Some(match name {
        "sigmoid" => Expect::near(sigmoid(x)),
        "silu" => Expect::near(x * sigmoid(x)),
        "gelu" => Expect::near(x * cdf()),
        "gelu_tanh" if is_narrow => {
            let twice_u = twice_slope * (x + cubic * x * x * x);
            let value = x * sigmoid(twice_u);
            Expect::scaled(value, value.size() * (-twice_u.to_f64()).max(1.0))
        }
        "gelu_tanh" => Expect::near(x * sigmoid(twice_slope * (x + cubic * x * x * x))),
        "softplus" if x.to_f64() > 0.0 => Expect::near(x + (-x).exp().ln_1p()),
        "softplus" => Expect::near(x.exp().ln_1p()),
        "elu" if x.to_f64() > 0.0 => Expect::exact(at.args[0]),
        "elu" => Expect::scaled(y * x.exp_m1(), underflow(y.size())),
        "silu_mul" | "gelu_mul" if y.size().is_infinite() => Expect::Any,
        "silu_mul" => Expect::scaled(x * sigmoid(x) * y, underflow(gate * y.size())),
        "gelu_mul" => {
            Expect::scaled(x * cdf() * y, underflow(y.size()) * x.size().clamp(1.0, 40.0))
        }
        "arange" => Expect::scaled(x + y * at.column as f64, x.size()),
        "floor_div" => Expect::scaled(x / y, (x / y).size() * 4.0),
        _ => return None,
    })
}

fn complex(name: &str, at: &Element) -> Option<Expect> {
    let (format, is_double) = (Format::of(at.dtype), component(at.dtype) == DType::F64);
    let parts = |n: usize| {
        let (re, im) = at.args[n.min(at.args.len() - 1)].parts();
        [re, im].map(|x| Real::new(x, is_double))
    };
    let ([a, b], [c, d], [e, f]) = (parts(0), parts(1), parts(2));
    let is_finite = [a, b, c, d, e, f].iter().all(|x| x.size().is_finite());
    let overflows = || [a * c, a * d, b * c, b * d].iter().any(|x| x.size() > format.max / 2.0);
    let pair = |re, im, scales: [f64; 2]| {
        Expect::Parts(Near::scaled(re, scales[0]), Near::scaled(im, scales[1]))
    };
    Some(match name {
        "magnitude" if a.size().max(b.size()).is_infinite() => Expect::exact(f64::INFINITY),
        "magnitude" => Expect::near((a * a + b * b).sqrt()),
        "mul" | "square" | "affine" if !is_finite || overflows() => Expect::Any,
        "mul" | "square" => pair(a * c - b * d, a * d + b * c, [0.0; 2]),
        "affine" => pair(a * c - b * d + e, a * d + b * c + f, [e.size(), f.size()]),
        "div" if !is_finite || !at.args[1].is_nonzero() => Expect::Any,
        "div" => {
            let norm = c * c + d * d;
            let (re, im) = ((a * c + b * d) / norm, (b * c - a * d) / norm);
            let is_lopsided = |x: Real, y: Real| {
                (1e-12..1e12).contains(&(x / y).size()) == (x.size().min(y.size()) == 0.0)
            };
            let scale =
                if is_lopsided(a, b) || is_lopsided(c, d) { re.size().max(im.size()) } else { 0.0 };
            pair(re, im, [scale; 2])
        }
        _ => return None,
    })
}
