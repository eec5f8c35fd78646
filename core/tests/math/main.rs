//! The math functions and the narrow floats against independent references. The `accuracy` example
//! is the thorough version of the first test here.

mod complex;
mod measure;
mod narrow;

use fastrand::Rng;
use kerngen_core::math::*;

use measure::{Format, Function, Worst, inputs, same};

#[test]
fn samples_and_special_values_are_within_the_bound() {
    let mut faults = Vec::new();
    for function in measure::functions() {
        for (format, count) in Format::BOTH.into_iter().zip([20_000, 3_000]) {
            let Worst { ulps, at } = function.sample(format, count);
            if ulps > function.bound {
                faults.push(format!("{}{at:?} in {format:?} is {ulps} ULP off", function.name));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Points where a slightly cheaper formula passes the sample and still breaks the bound.
#[test]
fn the_tightest_points_are_within_the_bound() {
    let cancelling = [
        -1.326347456970808e174,
        -2.3518709792680327e169,
        1.880839555779534e87,
        -1.060707319308261e92,
    ];
    for (name, format, args) in [
        ("sin", Format::F32, [89028.02, 0.0, 0.0, 0.0]),
        ("cos", Format::F32, [7935.663, 0.0, 0.0, 0.0]),
        ("asin", Format::F32, [0.83841634, 0.0, 0.0, 0.0]),
        ("gelu", Format::F32, [0.001799065, 0.0, 0.0, 0.0]),
        ("atanh", Format::F32, [0.21113025, 0.0, 0.0, 0.0]),
        ("pow", Format::F32, [0.7071066, 248.02296, 0.0, 0.0]),
        ("atan", Format::F64, [-1.0002361504653323, 0.0, 0.0, 0.0]),
        ("complex_div.re", Format::F64, cancelling),
    ] {
        let function = function(name);
        let ulps = function.error(format, args.map(|x| format.round(x)));
        assert!(ulps <= function.bound, "{name} in {format:?} is {ulps} ULP off");
    }
}

/// The measure itself must notice a result that is three steps off.
#[test]
fn a_wrong_function_is_caught() {
    let mut wrong = function("exp");
    wrong.single = |[x, ..]| exp_f32(x) * if x > 1.0 { 1.0 + 3.0 * f32::EPSILON } else { 1.0 };
    wrong.double = |[x, ..]| exp_f64(x) * if x > 1.0 { 1.0 + 3.0 * f64::EPSILON } else { 1.0 };
    for format in Format::BOTH {
        let worst = wrong.sample(format, 1_000);
        assert!((3.0..9.0).contains(&worst.ulps), "{format:?}: {worst:?}");
    }
}

#[test]
fn results_that_people_expect_to_be_exact_are() {
    let mut cases = vec![
        ("tanh", [44.0, 0.0], 1.0),
        ("tanh", [-100.0, 0.0], -1.0),
        ("erf", [6.0, 0.0], 1.0),
        ("erfc", [-6.0, 0.0], 2.0),
        ("norm_cdf", [9.0, 0.0], 1.0),
        ("expm1", [-40.0, 0.0], -1.0),
        ("acos", [1.0, 0.0], 0.0),
        ("acosh", [1.0, 0.0], 0.0),
        ("hypot", [3.0, 4.0], 5.0),
    ];
    for n in -149..128 {
        let (n, power) = (f64::from(n), 2f64.powi(n));
        cases.extend([("exp2", [n, 0.0], power), ("log2", [power, 0.0], n)]);
        cases.push(("pow", [2.0, n], power));
    }
    for n in 0..=10 {
        cases.push(("log10", [10f64.powi(n), 0.0], n.into()));
        cases.push(("pow", [10.0, n.into()], 10f64.powi(n)));
    }
    for n in (1..=255).map(f64::from) {
        cases.extend([("cbrt", [-n * n * n, 0.0], -n), ("pow", [n * n, 0.5], n)]);
        cases.extend([("pow", [-n, 1.0], -n), ("pow", [-n, 2.0], n * n)]);
        cases.push(("pow", [-n, 3.0], -n * n * n));
    }
    for (name, [x, y], want) in cases {
        for format in Format::BOTH {
            let got = function(name).call(format, [x, y, 0.0, 0.0]);
            assert!(same(got, want), "{name}({x}, {y}) in {format:?} is {got}, not {want}");
        }
    }
}

#[test]
fn bounded_functions_stay_within_one() {
    let peak = std::f32::consts::FRAC_PI_2.to_bits();
    for x in (peak - 20_000..peak + 20_000).map(f32::from_bits) {
        let values = [sin_f32(x), cos_f32(2.0 * x), erf_f32(x * x * 1.6), tanh_f32(6.0 * x)];
        assert!(values.iter().all(|y| y.abs() <= 1.0), "{x}: {values:?}");
    }
}

#[test]
fn near_forms_give_the_same_bits_unless_far() {
    macro_rules! check_width {
        ($float:ident, $format:expr, [$($arg:ident),+], $whole:ident $near:ident $is_far:ident) => {
            let mut rng = Rng::with_seed(2);
            for _ in 0..20_000 {
                let [$($arg),+, ..] = inputs::binary(&mut rng, $format).map(|x| x as $float);
                let agree = same($whole($($arg),+).into(), $near($($arg),+).into());
                assert!(agree || $is_far($($arg),+), "{}{:?}", stringify!($near), [$($arg),+]);
            }
        };
    }
    macro_rules! check {
        ($(($($_plain:tt)*))*; $(($_name:ident($($arg:ident),+), $($single:ident)+, $($double:ident)+))*) => {$(
            check_width!(f32, Format::F32, [$($arg),+], $($single)+);
            check_width!(f64, Format::F64, [$($arg),+], $($double)+);
        )*};
    }
    kerngen_core::math_table!(check);
}

#[test]
fn fmod_is_exact() {
    for format in Format::BOTH {
        assert_eq!(function("fmod").sample(format, 50_000).ulps, 0.0);
    }
}

/// Also runs every function on arbitrary bits, NaN payloads included, with overflow checks on.
#[test]
fn fma_instructions_give_the_same_bits_as_the_library_call() {
    let mut rng = Rng::with_seed(3);
    let inputs: Vec<f32> = (0..4096).map(|_| f32::from_bits(rng.u32(..))).collect();
    let mut outputs = vec![0.0; inputs.len()];
    for function in measure::functions() {
        (function.block)(&inputs, &mut outputs);
        for (&x, &y) in inputs.iter().zip(&outputs) {
            assert!(same(y.into(), (function.single)([x; 4]).into()), "{}({x})", function.name);
        }
    }
}

#[test]
fn a_nan_with_any_payload_gives_nan() {
    let mut rng = Rng::with_seed(4);
    for function in measure::functions() {
        for position in (0..function.arity).cycle().take(200) {
            let (mut single, mut double) = ([1.5; 4], [1.5; 4]);
            single[position] = f32::from_bits(rng.u32(..) | 0x7f80_0000 | (1 << rng.u32(..23)));
            double[position] = f64::from_bits(rng.u64(..) | (0x7ff << 52) | (1 << rng.u32(..52)));
            assert!((function.single)(single).is_nan(), "{} in f32", function.name);
            assert!((function.double)(double).is_nan(), "{} in f64", function.name);
        }
    }
}

fn function(name: &str) -> Function {
    measure::functions().into_iter().find(|function| function.name == name).unwrap()
}
