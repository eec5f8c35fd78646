//! Literals, casts, the constants and associated types of a dtype, complex values and scalars.

use kerngen::DType::*;
use kerngen::{Error, op};
use kerngen_reference::{Array, Call, Target, Value};

#[op(T = u8 | i64 | f32 | c64)]
fn open_literals<T>(x: T) -> (T, T, i32, f64) {
    let two = 2;
    (two * x + 1, (two as f32 + two) as T, 7 / two, 7.0 / two)
}

#[test]
fn a_literal_takes_the_type_that_each_use_needs() {
    for (dtype, result) in [(U8, 145), (I64, 401), (F32, 401), (C64, 401)] {
        let expected =
            [Array::of(dtype, [result]), Array::of(dtype, [4]), [3].into(), [3.5].into()];
        Call::new(&open_literals::OP).arg(Array::of(dtype, [200])).gives_all(&expected);
    }
}

#[op]
fn extreme_literals() -> (i64, u64, i8, u16, f32, f32, f32, f64, f32, f64, i32) {
    // Through an `f64`, the first float would be a tie and round down.
    let floats = (1.00000005960464477539063, -0.0, 1e-45, 5e-324);
    let (pi, e) = (std::f32::consts::PI, consts::E);
    (
        -9223372036854775808,
        0xffff_ffff_ffff_ffff,
        -128,
        0b101 + 0o17u16,
        floats.0,
        floats.1,
        floats.2,
        floats.3,
        pi,
        e,
        -2147483648,
    )
}

#[test]
fn literals_are_exact_and_rounded_once() {
    Call::new(&extreme_literals::OP).shape(&[1]).gives_all(&[
        [i64::MIN].into(),
        [u64::MAX].into(),
        [i8::MIN].into(),
        [20u16].into(),
        [1f32.next_up()].into(),
        [-0f32].into(),
        [f32::from_bits(1)].into(),
        [f64::from_bits(1)].into(),
        [std::f32::consts::PI].into(),
        [std::f64::consts::E].into(),
        [i32::MIN].into(),
    ]);
}

#[op]
fn named_literals(x: i64) -> (i64, i8) {
    let (large, least) = (5_000_000_000, -128i8);
    (x + large, -least)
}

#[test]
fn a_named_literal_need_not_fit_the_default_type() {
    let expected = [[5_000_000_001i64].into(), [i8::MIN].into()];
    Call::new(&named_literals::OP).arg([1i64]).gives_all(&expected);
}

#[op(T = f8e4m3 | f16 | bf16 | f64)]
fn float_limits<T>(x: T) -> (f64, f64, f64, f64, u32, T, T) {
    let nan = x + T::NAN;
    (
        T::MIN as f64,
        T::MAX as f64,
        T::EPSILON as f64,
        T::MIN_POSITIVE as f64,
        T::BITS,
        T::NEG_INFINITY,
        nan,
    )
}

#[op(T = bool | u16 | i8 | f16 | c64)]
fn kinds<T>(x: T) -> (u8, T::Compute, T::Sum, T::Real) {
    let exact = T::IS_BOOL as u8 | (T::IS_INT as u8) << 1 | (T::IS_SIGNED as u8) << 2;
    let others =
        (T::IS_UNSIGNED as u8) << 3 | (T::IS_FLOAT as u8) << 4 | (T::IS_COMPLEX as u8) << 5;
    let least = if T::IS_COMPLEX { x.im() } else { T::MIN };
    (exact | others, if T::IS_COMPLEX { x } else { T::MAX }, x as T::Sum, least)
}

#[test]
fn a_dtype_has_the_constants_of_its_stored_format() {
    let two = |exponent| 2f64.powi(exponent);
    let formats = [
        (F8E4M3, 448.0, two(-3), two(-6), 8u32),
        (F16, 65504.0, two(-10), two(-14), 16),
        (BF16, two(128) - two(120), two(-7), two(-126), 16),
        (F64, f64::MAX, f64::EPSILON, f64::MIN_POSITIVE, 64),
    ];
    for (dtype, max, epsilon, least, bits) in formats {
        let of = |x: f64| Array::of(dtype, [x]);
        Call::new(&float_limits::OP).arg(of(1.0)).gives_all(&[
            [-max].into(),
            [max].into(),
            [epsilon].into(),
            [least].into(),
            [bits].into(),
            of(f64::NEG_INFINITY),
            of(f64::NAN),
        ]);
    }
}

#[test]
fn a_branch_on_a_dtype_is_checked_only_where_it_is_taken() {
    let cases = [
        (Bool, 0b1u8, (Bool, 1), I64, (Bool, 0)),
        (U16, 0b1010, (U16, 65535), U64, (U16, 0)),
        (I8, 0b110, (I8, 127), I64, (I8, -128)),
        (F16, 0b1_0000, (F32, 65504), F16, (F16, -65504)),
        (C64, 0b10_0000, (C64, 1), C64, (F32, 0)),
    ];
    for (dtype, flags, max, sum, min) in cases {
        let [max, sum, min] = [max, (sum, 1), min].map(|(dtype, value)| Array::of(dtype, [value]));
        Call::new(&kinds::OP).arg(Array::of(dtype, [1])).gives_all(&[
            [flags].into(),
            max,
            sum,
            min,
        ]);
    }
}

#[op(T = f8e5m2 | f16 | bf16)]
fn roundings<T>(x: T, step: Scalar<T>) -> (f32, f32, f32, T, f32) {
    let rounded = (x + step) as T;
    (
        x + step - x,
        rounded - x,
        T::from_bits((x + step).to_bits()) - x,
        x + step + step + step,
        x * 0.1,
    )
}

#[test]
fn narrow_floats_round_only_at_as_and_at_the_store() {
    for (dtype, gap) in [(F8E5M2, 0.25f32), (F16, 1.0 / 1024.0), (BF16, 1.0 / 128.0)] {
        // No narrow float holds this step, and it is under half the gap.
        let step = gap * (0.25 + 1.0 / 8192.0);
        let stored = Array::of(dtype, [1.0 + gap]);
        let expected = [[step].into(), [0f32].into(), [0f32].into(), stored, [0.1f32].into()];
        Call::new(&roundings::OP).arg(Array::of(dtype, [1])).scalar(step).gives_all(&expected);
    }
}

#[kerngen::module]
mod declared {
    fn largest<U>(_like: U) -> U {
        U::MAX
    }

    #[op(T = f16)]
    pub fn types<T>(x: Row<T>, wide: Scalar<f32>) -> (f32, f32, u16, f32) {
        let narrow: T = wide;
        let mut assigned = x.max();
        assigned = wide;
        (largest(x.mean()), largest(assigned), narrow.to_bits(), narrow)
    }
}

#[test]
fn a_value_has_the_type_that_was_declared_for_it_and_is_not_rounded_to_it() {
    let expected = [[65504f32].into(), [65504f32].into(), [0x3c00u16].into(), [1.0001f32].into()];
    let call = Call::new(&declared::types::OP).arg(Array::of(F16, [1, 2]).shaped(&[1, 2]));
    call.scalar(1.0001f32).gives_all(&expected);
}

#[op(T = i64 | f32 | f64)]
fn casts<T>(x: T) -> (u8, i16, u32, i64, u64, f32, f64, bool, i32) {
    (
        x as u8,
        x as i16,
        x as u32,
        x as i64,
        x as u64,
        x as f32,
        x as f64,
        x as bool,
        x as i8 as u16 as i32,
    )
}

#[op]
fn bit_casts(x: f64, bits: u32) -> (u64, f32, u16, f32) {
    (
        x.max(-1.0).to_bits(),
        f32::from_bits(bits),
        (-2.0 as f16).to_bits(),
        bf16::from_bits(bits as u16),
    )
}

#[test]
#[allow(clippy::unnecessary_cast, reason = "it is necessary for the other types")]
fn casts_are_those_of_rust() {
    like_rust!(casts for i64 | f32 | f64: {(x: T) => [
        x as u8, x as i16, x as u32, x as i64, x as u64, x as f32, x as f64, x != 0 as T,
        x as i8 as u16 as i32,
    ]});
    like_rust!(bit_casts for f64: {(x: T, bits: u32) => [
        x.max(-1.0).to_bits(), f32::from_bits(bits), 0xc000u16, f32::from_bits(bits << 16),
    ]});
}

#[op(T = Complex)]
fn complexes<T>(z: T, x: T::Real, w: Scalar<T>) -> (T, T, T, T::Real, bool, bool, c128) {
    (z * w + 1.5, -z / w, T::new(z.im, x) - x as T, z.re() * z.im(), z == w, z as bool, z as c128)
}

#[test]
fn complex_values() {
    for (dtype, real) in [(C64, F32), (C128, F64)] {
        let of = |values: [(f64, f64); 2]| Array::of(dtype, values);
        let z = [(3.0, 4.0), (0.0, 2.0)];
        let call = Call::new(&complexes::OP).arg(of(z)).arg(Array::of(real, [5, 6]));
        call.scalar((0.0, 2.0)).gives_all(&[
            of([(-6.5, 6.0), (-2.5, 0.0)]),
            of([(-2.0, 1.5), (-1.0, 0.0)]),
            of([(-1.0, 5.0), (-4.0, 6.0)]),
            Array::of(real, [12, 0]),
            [false, true].into(),
            [true, true].into(),
            Array::of(C128, z),
        ]);
    }
}

#[op(T = bool | u8 | i64 | f32)]
fn scalar<T>(value: Scalar<T>) -> T {
    value
}

#[test]
fn a_float_scalar_rounds_and_an_integer_one_must_fit() {
    let call = |dtype, value: Value| Call::new(&scalar::OP).key(&[dtype]).shape(&[1]).scalar(value);
    let past_tie = (1i64 << 60) + (1 << 36) + 1;
    call(F32, past_tie.into()).gives([past_tie as f32]);
    call(F32, 0.1.into()).gives([0.1f32]);
    call(F32, 1e300.into()).gives([f32::INFINITY]);
    call(F32, (2.0, 0.0).into()).gives([2f32]);
    call(U8, 255.0.into()).gives([255u8]);
    call(I64, i64::MIN.into()).gives([i64::MIN]);
    call(Bool, 1.into()).gives([true]);

    let misfits: [(_, Value); 9] = [
        (U8, 256.into()),
        (U8, (-1).into()),
        (U8, 1.5.into()),
        (I64, 2f64.powi(63).into()),
        (I64, u64::MAX.into()),
        (I64, f64::NAN.into()),
        (I64, f64::INFINITY.into()),
        (Bool, 2.into()),
        (F32, (1.0, 1.0).into()),
    ];
    for (dtype, value) in misfits {
        for target in Target::all() {
            let result = call(dtype, value).run(target);
            assert!(matches!(result, Err(Error::BadScalar { .. })), "{value:?}: {result:?}");
        }
    }
}

#[op(T = i32 | i64)]
fn nested_quotients<T>(at: Index, a: T, b: T) -> (T, i16, f32) {
    let root = ((a / b % b) as f64).powf(1.0);
    (a / b / b, (root * 0.0 + (a % b) as f64) as i16, at.dim(-1) as f32)
}

/// On the CPU each of these has a quick way, which only some blocks can take.
#[test]
fn quotients_and_conversions_are_right_for_short_and_long_values() {
    let a: Vec<i64> =
        (0..300).map(|at| (at + 9) * if at == 170 { 1 << 54 } else { 1 << 35 }).collect();
    let b: Vec<i64> = (0..300).map(|at| 1009 + at * at).collect();
    let each = |f: fn(i64, i64) -> i64| a.iter().zip(&b).map(move |(&a, &b)| f(a, b));
    Call::new(&nested_quotients::OP)
        .arg(Array::of(I64, a.clone()))
        .arg(Array::of(I64, b.clone()))
        .gives_all(&[
            Array::of(I64, each(|a, b| a / b / b)),
            Array::of(I16, each(|a, b| (a % b).min(i16::MAX.into()))),
            Array::of(F32, 0..300),
        ]);
}

#[op(T = Float)]
fn digits<T>(_x: T) -> u32 {
    T::MANTISSA_DIGITS
}

#[test]
fn a_float_knows_its_digits() {
    for (dtype, count) in [(F8E5M2, 3u32), (F8E4M3, 4), (BF16, 8), (F16, 11), (F32, 24), (F64, 53)]
    {
        Call::new(&digits::OP).arg(Array::of(dtype, [1])).gives([count]);
    }
}
