//! Where to look for errors: seeded samples that lean on the hard regions, and special values.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4, LN_2, SQRT_2};

use fastrand::Rng;

use super::{Args, Format};

/// Values whose results C99 spells out, and the ends of the format, with both signs.
pub fn special(format: Format) -> Vec<f64> {
    let ends = [format.least(), format.least_normal(), format.max(), f64::INFINITY, f64::NAN];
    let whole = 2f64.powi(format.precision());
    let plain = [0.0, 0.5, 1.0, 2.0, 2.5, 3.0, whole - 1.0, whole];
    plain.into_iter().chain(ends).flat_map(|x| [x, -x]).collect()
}

pub fn unary(rng: &mut Rng, format: Format) -> Args {
    [any(rng, format), 0.0, 0.0, 0.0]
}

/// Two numbers: unrelated, or within a few powers of two, or near a whole ratio.
pub fn binary(rng: &mut Rng, format: Format) -> Args {
    let y = any(rng, format);
    let x = match rng.u8(..4) {
        0 => any(rng, format),
        1 => y * scattered(rng, 3),
        2 => y * scattered(rng, format.precision() + 3),
        _ => {
            let multiple = y * scattered(rng, format.precision() + 3).round();
            nudge(rng, format, multiple)
        }
    };
    [x, y, 0.0, 0.0]
}

/// A base, and an exponent that keeps the power in range; often the worst base for the logarithm.
pub fn power(rng: &mut Rng, format: Format) -> Args {
    let x = match rng.u8(..3) {
        0 => 0.65 + 0.8 * rng.f64(),
        _ => format.round(any(rng, format)),
    };
    let y = signed(rng) * 1.01 * format.least().ln() / x.abs().ln();
    [x, if x < 0.0 { y.round() } else { y }, 0.0, 0.0]
}

/// Two complex numbers whose product is finite, often with a component that cancels.
pub fn factors(rng: &mut Rng, format: Format) -> Args {
    complex_pair(rng, format, format.max_exponent() / 2 - 32)
}

/// Two complex numbers of any size.
pub fn ratio(rng: &mut Rng, format: Format) -> Args {
    complex_pair(rng, format, format.max_exponent() + 8)
}

fn complex_pair(rng: &mut Rng, format: Format, reach: i32) -> Args {
    let spread = if rng.bool() { 1 } else { 10 };
    let [a, b, c, mut d] = [(); 4].map(|()| scattered(rng, spread));
    if rng.bool() {
        d = nudge(rng, format, [a * c / b, b * c / a][d.to_bits() as usize % 2].copysign(d));
    }
    let [first, second] = [(); 2].map(|()| rng.i32(-reach..=reach));
    [(a, first), (b, first), (c, second), (d, second)]
        .map(|(x, shift)| libm::scalbn(x, shift).clamp(-format.max(), format.max()))
}

fn any(rng: &mut Rng, format: Format) -> f64 {
    let magnitude = match rng.u8(..8) {
        0 => format.with_bits(rng.u64(..)),
        1 => scattered(rng, 60),
        2 => 1.0 + signed(rng) * 2f64.powi(-rng.i32(0..format.precision())),
        3 => {
            let point = landmark(rng, format);
            nudge(rng, format, point)
        }
        4 => rng.f64() * 1.01 * format.least().log2(),
        5 => rng.f64() * 40.0,
        _ => scattered(rng, 3),
    };
    if rng.bool() { magnitude } else { -magnitude }
}

/// A point where a reduction cancels or steps, a method hands over, or a result leaves the range.
fn landmark(rng: &mut Rng, format: Format) -> f64 {
    let (max, least) = (format.max(), format.least());
    // The `f64` and the `f32` that come closest to a multiple of pi/2.
    let closest = [6381956970095103.0 * 2f64.powi(797), 16367173.0 * 2f64.powi(72)];
    let ends = [max.ln(), max.ln() + LN_2, least.ln(), least.ln() - LN_2, format.least_normal()];
    let seams = [0.5, 0.6875, FRAC_1_SQRT_2, 1.0, SQRT_2, SQRT_2 - 1.0, 1048576.0, 1e12];
    // Where `atanh` first scales, and where `asinh` and `acosh` drop their roots.
    let inverse_seams = [0.25, 8192.0, 268435456.0];
    let count = scattered(rng, 42).abs().ceil();
    match rng.u8(..5) {
        0 | 1 => count * FRAC_PI_4,
        2 => f64::from(rng.u32(..2200)) * LN_2 / 2.0,
        3 => least * count,
        _ => rng.choice([&closest[..], &ends, &seams, &inverse_seams].concat()).unwrap(),
    }
}

/// One of the seven floats around `x`.
fn nudge(rng: &mut Rng, format: Format, x: f64) -> f64 {
    format.with_bits(format.bits(x).wrapping_add_signed(rng.i64(-3..=3)))
}

/// Either sign, with an exponent of at most `reach` either way.
fn scattered(rng: &mut Rng, reach: i32) -> f64 {
    let mantissa = f64::from_bits(1f64.to_bits() | (rng.u64(..) & !(0x7ff << 52)));
    libm::scalbn(mantissa, rng.i32(-reach..reach))
}

fn signed(rng: &mut Rng) -> f64 {
    2.0 * rng.f64() - 1.0
}
