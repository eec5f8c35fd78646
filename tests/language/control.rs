//! Control flow, constant axes, `Index`, modules and data errors in elementwise ops.

use kerngen::DType::*;
use kerngen::{Error, Key, op};
use kerngen_reference::{Array, Call, Target};

#[op]
fn branches(a: i32, b: i32) -> (i32, i32, i32) {
    let (mut low, mut high, mut swaps) = (a, b, 0);
    if low > high {
        (low, high) = (high, low);
        swaps += 1;
        if low < 0 {
            let high = 5;
            swaps += high;
        }
    } else if a == b {
        swaps = -1;
    }
    let pair = if swaps > 1 { (low, (high, 1)) } else { (high, (low, 2)) };
    (pair.0, pair.1.0, swaps * pair.1.1)
}

#[op]
fn loops(x: u32) -> (u32, u32) {
    const WEIGHTS: [u32; 3] = [3, 5, 7];
    let (mut hash, mut steps, mut x) = (0, 0, x);
    for i in (0..WEIGHTS.len()).rev() {
        for j in i..=2 {
            hash = (hash << 1) ^ (x >> j) * WEIGHTS[i];
        }
    }
    for _ in 0..5 {
        if x > 1 {
            x = if x % 2 == 0 { x / 2 } else { 3 * x + 1 };
            steps += 1;
        }
    }
    (hash, x + steps)
}

#[test]
fn branches_assign_and_loops_unroll() {
    like_rust!(branches for i32: {(a: T, b: T) => [
        if a > b && b < 0 { b } else { a.max(b) },
        if a > b && b < 0 { a } else { a.min(b) },
        if a > b { if b < 0 { 6 } else { 2 } } else { -2 * T::from(a == b) },
    ]});
    let terms = [(2, 7), (1, 5), (2, 5), (0, 3), (1, 3), (2, 3)];
    let collatz = |(x, steps): (u32, u32), _| match x {
        0 | 1 => (x, steps),
        _ => (if x % 2 == 0 { x / 2 } else { x.wrapping_mul(3).wrapping_add(1) }, steps + 1),
    };
    like_rust!(loops for u32: {(x: T) => [
        terms.iter().fold(0, |hash: T, &(j, weight)| (hash << 1) ^ (x >> j).wrapping_mul(weight)),
        { let (x, steps) = (0..5).fold((x, 0), collatz); x.wrapping_add(steps) },
    ]});
}

#[op(POWER = [0, 3], NEGATE = [false, true])]
fn constants<const POWER: u8, const NEGATE: bool>(x: i32) -> i32 {
    let mut product = POWER as i32 + 1;
    for _ in 0..POWER {
        product *= x;
    }
    if NEGATE { -product } else { product }
}

#[test]
fn each_value_of_a_constant_axis_is_a_cell() {
    for (power, negate, expected) in [(0, false, 1), (0, true, -1), (3, false, 32), (3, true, -32)]
    {
        let key = [Key::Const(power.into()), Key::Const(negate.into())];
        Call::new(&constants::OP).key(&key).arg([2]).maps_to([expected]);
        Target::each(|on| {
            let x = on.tensor(&[2].into())?;
            assert_eq!(constants(&x, power, negate)?.to_vec::<i32>()?, [expected]);
            assert!(matches!(constants(&x, 2, negate), Err(Error::NotInTable { .. })));
            Ok(())
        });
    }
}

#[op]
fn position(at: Index, x: i64) -> (i64, i64, i64) {
    (at.dim(0) + x, at.dim(-2), at.dim(-1) + 1000 * at.dim(-4))
}

#[test]
fn an_index_is_the_position_in_the_output() {
    let shape = [2, 3, 67];
    let each = |of: fn(i64) -> i64| Array::of(I64, (0..402).map(of)).shaped(&shape);
    let expected = [each(|n| n / 201 + 10), each(|n| n / 67 % 3), each(|n| n % 67)];
    Call::new(&position::OP).arg(Array::from([10i64]).tiled(&shape)).gives_all(&expected);
    Target::each(|on| {
        let mut outputs = [(); 3].map(|()| on.tensor(&each(|_| 0).shaped(&[67, 3, 2])).unwrap());
        let [a, b, c] = outputs.each_mut().map(|output| output.view_mut().transpose(0, 2).unwrap());
        position::into(a, b, c.reverse(-1)?, on.tensor(&[10i64].into())?)?;
        let last = outputs[2].view().transpose(0, 2)?.to_vec::<i64>()?;
        assert!(last.into_iter().eq((0..402).map(|n| 66 - n % 67)));
        Ok(())
    });
}

#[op]
fn banded(at: Index, x: f16, k: Scalar<i64>) -> (f16, i64, bool) {
    let (i, j) = (at.dim(-2), at.dim(-1));
    let bias = (2 * i - 2 * j) as f16 * 1.001;
    let masked = if j <= i + k && j >= 3 { x + bias } else { -1 };
    (masked, (2 * i + 3 * j) * at.dim(0), (i + j + at.dim(0)) % 2 == 0)
}

#[test]
fn masks_and_biases_are_the_same_in_calls_that_tabulate_them() {
    // Tables take over from 1,024 elements, but not where `i + k` may overflow.
    for shape in [[1, 31, 33], [3, 40, 130], [300, 5, 7], [1, 1, 2000]] {
        for k in [0, -7, i64::MAX / 4, i64::MAX - 2, i64::MIN] {
            let [planes, rows, cols] = shape.map(|extent| extent as i64);
            let points =
                || (0..planes * rows * cols).map(|n| (n / cols / rows, n / cols % rows, n % cols));
            let masked = points().map(|(_, i, j)| match j <= i.wrapping_add(k) && j >= 3 {
                true => 0.5 + (2 * i - 2 * j) as f32 * 1.001,
                false => -1.0,
            });
            let expected = [
                Array::of(F16, masked),
                Array::of(I64, points().map(|(p, i, j)| (2 * i + 3 * j) * p)),
                Array::of(Bool, points().map(|(p, i, j)| (p + i + j) % 2 == 0)),
            ];
            let call = Call::new(&banded::OP).arg(Array::of(F16, [0.5]).tiled(&shape)).scalar(k);
            call.gives_all(&expected.map(|array| array.shaped(&shape)));
        }
    }
}

#[op]
fn less_ramp(at: Index, x: f16) -> (f16, f16, f32) {
    let ramp: f16 = at.dim(-1) as f32 * 1.0001;
    let wide: f16 = at.dim(-1) as f32 + 0.001;
    (x - ramp, ramp, wide)
}

#[test]
fn a_table_does_not_round_what_is_only_called_a_narrow_float() {
    let shape = [40, 50];
    let each =
        |dtype, of: fn(f32) -> f32| Array::of(dtype, (0..50).map(|j| of(j as f32))).tiled(&shape);
    let expected =
        [each(F16, |j| j - j * 1.0001), each(F16, |j| j * 1.0001), each(F32, |j| j + 0.001)];
    Call::new(&less_ramp::OP).arg(each(F16, |j| j)).gives_all(&expected);
}

#[op]
fn sparse_divisor(at: Index, k: Scalar<i64>) -> i64 {
    60 / (at.dim(-1) + 5 * at.dim(-3) - k)
}

#[test]
fn a_sum_of_coordinates_that_no_element_has_raises_no_error() {
    let call = |k: i64| Call::new(&sparse_divisor::OP).shape(&[20, 50, 3]).scalar(k);
    let quotients = (0..3000).map(|n| 60 / (n % 3 + 5 * (n / 150) - 4));
    call(4).gives(Array::of(I64, quotients).shaped(&[20, 50, 3]));
    call(5).fails(&Error::ZeroDivisor { op: "sparse_divisor" });
}

#[kerngen::module]
mod shared {
    dtypes!(Computing = f32 | i32);

    const OFFSET: i32 = 2 * HALF;
    const HALF: i32 = 5;

    #[op(T = Computing, D = T | u8)]
    pub fn helped<T, D>(x: T) -> (D, T) {
        let (twice, square) = both(x);
        (repeated::<T, 3>(twice) as D, square + both(OFFSET).0 as T)
    }

    fn both<U>(x: U) -> (U, U) {
        (x + x, x * x)
    }

    fn repeated<U, const N: u32>(mut x: U) -> U {
        for _ in 0..N {
            x = both(x).0;
        }
        x
    }
}

#[test]
fn a_module_shares_helpers_constants_and_sets() {
    let keys: Vec<_> =
        shared::helped::OP.cells.iter().map(|cell| cell.dtypes[..2].to_vec()).collect();
    assert_eq!(keys, [[I32, U8], [I32, I32], [F32, U8], [F32, F32]]);
    for (key, first) in keys.iter().zip([64, 320, 255, 320]) {
        let call = Call::new(&shared::helped::OP).key(key).arg(Array::of(key[0], [20]));
        call.gives_all(&[Array::of(key[1], [first]), Array::of(key[0], [420])]);
    }
}

#[op]
fn guarded(a: i32, b: i32, c: Scalar<i32>) -> (i32, bool, bool, i32, i32) {
    let mut rest = a;
    if b == 0 {
        rest = if c != 0 { a / c } else { 0 };
    } else {
        rest %= b;
    }
    (
        if b != 0 { a / b } else { -1 },
        b != 0 && a / b > 1,
        b == 0 || a % b == 0,
        rest,
        a.div_euclid(a * a + 1),
    )
}

#[op]
fn unguarded(a: i32, b: i32, c: Scalar<i32>) -> i32 {
    let _unused = 1 / (b + 9);
    if a > 0 { a / b } else { 1 % c }
}

#[test]
fn a_branch_that_is_not_taken_raises_nothing() {
    let tiled = |array: Array| array.tiled(&[67]);
    let call =
        Call::new(&guarded::OP).arg(tiled([7, 7].into())).arg(tiled([0, 2].into())).scalar(0);
    let expected =
        [[-1, 3].into(), [false, true].into(), [true, false].into(), [0, 1].into(), [0].into()];
    call.gives_all(&expected.map(tiled));
    Call::new(&unguarded::OP).arg([6]).arg([2]).scalar(0).maps_to([3]);
    Call::new(&unguarded::OP).arg([6, 0]).arg([2, 0]).scalar(2).maps_to([3, 1]);
}

#[test]
fn a_zero_divisor_is_an_error_wherever_rust_would_panic() {
    for (a, b, c) in [(1, 0, 1), (0, 1, 0), (1, -9, 1)] {
        let last = |value| Array::of(I32, (0..67).map(|at| if at == 66 { value } else { 1 }));
        let call = Call::new(&unguarded::OP).arg(last(a)).arg(last(b)).scalar(c);
        call.fails(&Error::ZeroDivisor { op: "unguarded" });
    }
    let none = Array::from([0]).tiled(&[0]);
    Call::new(&unguarded::OP).arg(&none).arg(&none).scalar(0).gives(&none);
}
