//! Each reduction and the scan, alone.

use super::{Array, Random, call, map, with_threads};
use crate::{
    CpuLevel, Element,
    cpu::{MapKernel, Phase, Program, ReduceKernel, Rows, ScanKernel, Slot, Step},
    lane::{Stored, Value},
    types::*,
};
use std::marker::PhantomData;

map!(Same<T>, |_, x: T| -> (T) { (x,) });

const KERNELS: usize = 9;
pub const SUM: usize = 0;
const PROD: usize = 1;
const MAX: usize = 2;
const MIN: usize = 3;
pub const ARGMAX: usize = 4;
const ARGMIN: usize = 5;
const ANY: usize = 6;
const ALL: usize = 7;
const MAX_MAGNITUDE: usize = 8;

/// The programs that read `T` and write `R`.
pub struct Programs<T, R, const WHICH: usize = SUM>(PhantomData<(T, R)>);

impl<T: Stored, R: Value, const WHICH: usize> Programs<T, R, WHICH> {
    const KERNEL: ReduceKernel = match WHICH {
        SUM => ReduceKernel::sum::<T>(),
        PROD => ReduceKernel::prod::<T>(),
        MAX => ReduceKernel::max::<T>(),
        MIN => ReduceKernel::min::<T>(),
        ARGMAX => ReduceKernel::argmax::<T>(),
        ARGMIN => ReduceKernel::argmin::<T>(),
        ANY => ReduceKernel::any::<T>(),
        ALL => ReduceKernel::all::<T>(),
        MAX_MAGNITUDE => ReduceKernel::max_magnitude::<T>(),
        KERNELS.. => unreachable!(),
    };
    pub const REDUCE: Rows = Rows::new(
        &[],
        &[R::DTYPE],
        &[
            Phase::Pass {
                redo: &[],
                steps: &[Step::Reduce {
                    kernel: Self::KERNEL,
                    from: Slot::Operand(0),
                    center: None,
                    to: Slot::PerRow(0),
                }],
            },
            Phase::Once(&[Step::Map {
                kernel: MapKernel::of::<Same<R>>(),
                inputs: &[Slot::PerRow(0)],
                outputs: &[Slot::Operand(1)],
            }]),
        ],
    );
    const SCAN: Rows = Rows::new(
        &[],
        &[],
        &[Phase::Pass {
            redo: &[],
            steps: &[Step::Scan {
                kernel: ScanKernel::of::<T>(),
                from: Slot::Operand(0),
                to: Slot::Operand(1),
            }],
        }],
    );
}

fn reduce<T: Stored, R: Value, const WHICH: usize>(x: &mut Array<T>, axes: usize) -> Vec<R> {
    let shape = x.shape.clone();
    let mut y =
        Array::<R>::scattered(&mut Random(shape[0] as u64), &shape[..shape.len() - axes], false);
    call(Program::Rows(&Programs::<T, R, WHICH>::REDUCE), &shape, axes, &[x.arg()], &[y.arg()]);
    y.values()
}

fn scan<T: Stored, R: Value>(x: &mut Array<T>, mut y: Array<R>, axes: usize) -> Vec<R> {
    call(Program::Rows(&Programs::<T, R>::SCAN), &x.shape.clone(), axes, &[x.arg()], &[y.arg()]);
    y.values()
}

/// Calls `f` with seeded arrays, their number of axes, and their rows.
fn each_case<T: Element>(
    cases: usize,
    value: impl Fn(&mut Random) -> T,
    f: impl Fn(&mut Array<T>, usize, Vec<&[T]>),
) {
    let random = &mut Random(T::DTYPE as u64);
    for case in 0..cases {
        let (outer, axes) = [(1, 1), (1, 1), (0, 1), (2, 1), (1, 2), (0, 2), (2, 2)][case % 7];
        let shape = random.shape(outer + axes, if case % 10 == 0 { 70_000 } else { 5000 });
        let mut x = Array::input(random, &shape, &value);
        let values = x.values();
        let rows = values.chunks(shape[outer..].iter().product()).collect();
        random.level().scope(|| f(&mut x, axes, rows));
    }
}

fn check_totals<T: Stored, R: Value>(
    value: fn(i8) -> T,
    widen: fn(T) -> R,
    [add, mul]: [fn(R, R) -> R; 2],
) {
    each_case(
        21,
        |random| value(random.below(256) as i8),
        |x, axes, rows| {
            let running = |row: &&[T]| -> Vec<R> {
                let step = |sum: &mut R, &x: &T| {
                    *sum = add(*sum, widen(x));
                    Some(*sum)
                };
                row.iter().scan(R::default(), step).collect()
            };
            let right: Vec<_> = rows.iter().map(running).collect();
            let sums: Vec<_> = right.iter().map(|row| row[row.len() - 1]).collect();
            assert!(
                reduce::<T, R, SUM>(x, axes) == sums,
                "sum of {} {:?} {:?}",
                T::DTYPE,
                x.shape,
                x.strides
            );
            let y = Array::scattered(&mut Random(rows.len() as u64), &x.shape, false);
            assert!(
                scan::<T, R>(x, y, axes) == right.concat(),
                "scan of {} {:?} {:?}",
                T::DTYPE,
                x.shape,
                x.strides
            );
        },
    );
    each_case(
        10,
        |random| value([1, -1][random.below(2)]),
        |x, axes, rows| {
            let product = |row: &&[T]| row.iter().map(|&x| widen(x)).fold(R::from_i16(1), mul);
            let right: Vec<_> = rows.iter().map(product).collect();
            assert!(
                reduce::<T, R, PROD>(x, axes) == right,
                "product of {} {:?}",
                T::DTYPE,
                x.shape
            );
        },
    );
}

#[test]
fn totals_of_whole_numbers_are_exact_on_any_layout() {
    let (signed, unsigned) =
        ([i64::wrapping_add, i64::wrapping_mul], [u64::wrapping_add, u64::wrapping_mul]);
    check_totals(|n| n > 0, i64::from, signed);
    check_totals(|n| n, i64::from, signed);
    check_totals(|n| n as u8, u64::from, unsigned);
    check_totals(|n| n as u16, u64::from, unsigned);
    check_totals(|n| i32::from(n) << 24 | 1, i64::from, signed);
    check_totals(|n| n as u64, u64::from, unsigned);
    check_totals(|n| f8e4m3::from_f32(n.into()), f8e4m3::to_f32, [|a, b| a + b, |a, b| a * b]);
    check_totals(f16::from, f16::to_f32, [|a, b| a + b, |a, b| a * b]);
    check_totals(f64::from, f64::from, [|a, b| a + b, |a, b| a * b]);
    check_totals(|n| c64::new(0.0, n.into()), c64::from, [|a, b| a + b, |a, b| a * b]);
    check_totals(|n| c128::new(0.0, n.into()), c128::from, [|a, b| a + b, |a, b| a * b]);
}

fn check_extremes<T: Stored>(pool: &[T], wide: fn(T) -> f64) {
    // The first few of the pool are common, and the rest rare.
    let value = |random: &mut Random| {
        let choices = if random.below(300) == 0 { pool.len() } else { 2 };
        pool[random.below(choices)]
    };
    each_case(21, value, |x, axes, rows| {
        let got_extremes =
            [reduce::<T, T::Compute, MAX>(x, axes), reduce::<T, T::Compute, MIN>(x, axes)];
        let got_positions = [reduce::<T, i64, ARGMAX>(x, axes), reduce::<T, i64, ARGMIN>(x, axes)];
        for (side, sign) in [1.0, -1.0].into_iter().enumerate() {
            for (at, row) in rows.iter().enumerate() {
                let row: Vec<_> = row.iter().map(|&x| wide(x) * sign).collect();
                let nan = row.iter().position(|x| x.is_nan());
                let most = row.iter().copied().max_by(f64::total_cmp).unwrap();
                let position = nan.or_else(|| row.iter().position(|&x| x == most)).unwrap();
                let (got, context) =
                    (got_extremes[side][at].convert::<f64>() * sign, (T::DTYPE, &x.shape, side));
                assert!(
                    if nan.is_some() { got.is_nan() } else { got.to_bits() == most.to_bits() },
                    "{context:?}"
                );
                assert_eq!(got_positions[side][at], position as i64, "{context:?}");
            }
        }
    });
}

#[test]
fn extremes_and_their_positions_follow_the_number_rules() {
    let floats =
        [0.0, -0.0, 1.5, -1.5, 0.25, f32::INFINITY, f32::NEG_INFINITY, f32::NAN, -f32::NAN];
    check_extremes(&floats, f64::from);
    check_extremes(&floats.map(f64::from), f64::from);
    check_extremes(&floats.map(bf16::from_f32), bf16::to_f64);
    check_extremes(&floats.map(f8e4m3::from_f32), |x| x.to_f32().into());
    check_extremes(&[false, false, true], f64::from);
    check_extremes(&[127_u8, 128, 0, 255], f64::from);
    check_extremes(&[-1_i16, 0, i16::MIN, i16::MAX], f64::from);
    check_extremes(&[0_u64, 0, 1 << 63, u64::MAX], |x| x as f64);
}

#[test]
fn any_and_all_tell_zeros_from_everything_else() {
    fn check<T: Stored>(zeros: [T; 2], others: [T; 3]) {
        for is_mostly_zero in [false, true] {
            let value = |random: &mut Random| match (random.below(200) == 0) == is_mostly_zero {
                true => others[random.below(3)],
                false => zeros[random.below(2)],
            };
            each_case(14, value, |x, axes, rows| {
                let truth = |x: &T| *x != zeros[0];
                let any: Vec<_> = rows.iter().map(|row| row.iter().any(truth)).collect();
                let all: Vec<_> = rows.iter().map(|row| row.iter().all(truth)).collect();
                let got = [reduce::<T, bool, ANY>(x, axes), reduce::<T, bool, ALL>(x, axes)];
                assert!(got == [any, all], "{} {:?}", T::DTYPE, x.shape);
            });
        }
    }
    let (zeros, others) = ([0.0, -0.0], [1e-45, -3.0, f32::INFINITY]);
    check(zeros, others);
    check(zeros.map(bf16::from_f32), [1e-40, -3.0, f32::INFINITY].map(bf16::from_f32));
    check([0, 0], [1, -1, i16::MIN]);
    check([0, 0], [1, 1 << 63, u64::MAX]);
    let [zero, minus] = zeros.map(f64::from);
    let complex = [c128::new(minus, 1e-320), c128::new(-1.0, zero), c128::new(1.0, 1.0)];
    check([c128::new(zero, minus), c128::new(minus, zero)], complex);
    let nans = &mut Array::contiguous(&[1, 2], vec![f32::NAN, -f32::NAN]);
    assert_eq!(reduce::<_, bool, ALL>(nans, 1), [true]);
}

#[test]
fn the_greatest_magnitude_is_found_and_nan_wins() {
    let value = |random: &mut Random| match random.below(3000) {
        0 => -bf16::NAN,
        _ => bf16::from_f32(random.below(1 << 16) as f32 - 4e4),
    };
    each_case(21, value, |x, axes, rows| {
        for (row, got) in rows.iter().zip(reduce::<_, f32, MAX_MAGNITUDE>(x, axes)) {
            let right = row.iter().map(|x| x.to_f32().abs()).max_by(f32::total_cmp).unwrap();
            assert!(got == right || got.is_nan() && right.is_nan(), "{:?}", x.shape);
        }
    });
}

#[test]
fn squared_distances_are_from_each_rows_own_center() {
    const fn pass<const N: usize>(steps: &'static [Step; N]) -> Phase {
        Phase::Pass { redo: &[], steps }
    }
    const fn reduce(kernel: ReduceKernel, center: Option<usize>, to: usize) -> [Step; 1] {
        [Step::Reduce { kernel, from: Slot::Operand(0), center, to: Slot::PerRow(to) }]
    }
    static PROGRAM: Rows = Rows::new(
        &[],
        &[f64::DTYPE; 2],
        &[
            pass(&const { reduce(ReduceKernel::max::<f64>(), None, 1) }),
            pass(&const { reduce(ReduceKernel::sum_of_squared_distances::<f64>(), Some(1), 0) }),
            Phase::Once(&[Step::Map {
                kernel: MapKernel::of::<Same<f64>>(),
                inputs: &[Slot::PerRow(0)],
                outputs: &[Slot::Operand(1)],
            }]),
        ],
    );
    // Rare great values give the rows different maxima.
    let value = |random: &mut Random| (100_000 / (1 + random.below(100_000))) as f64;
    each_case(70, value, |x, axes, rows| {
        let (shape, outer) = (x.shape.clone(), x.shape.len() - axes);
        let mut y = Array::contiguous(&shape[..outer], vec![0.0_f64; rows.len()]);
        call(Program::Rows(&PROGRAM), &shape, axes, &[x.arg()], &[y.arg()]);
        for (row, got) in rows.iter().zip(y.memory) {
            let most = row.iter().copied().fold(0.0, f64::max);
            assert_eq!(got, row.iter().map(|x| (x - most).powi(2)).sum::<f64>(), "{shape:?}");
        }
    });
}

#[test]
fn an_extreme_is_found_and_a_nan_is_the_same_at_any_address() {
    for (len, skew) in
        [255, 256, 257, 320, 333].into_iter().zip([0, 1, 7, 15, 16]).chain([(256, 9)])
    {
        // Rows lie in every place of a cache line, among greater values.
        let (stride, rows) = (len + 17, len + 1);
        let mut memory = vec![9.0_f32; skew + rows * stride];
        for row in 0..rows {
            let items = &mut memory[skew + row * stride..][..len];
            items.iter_mut().enumerate().for_each(|(at, item)| *item = -(at as f32));
            items[row % len] = if row < len { 1.0 } else { f32::from_bits(0xff80_0001) };
        }
        let strides = vec![stride as i64, 1];
        let x = &mut Array { origin: skew, strides, ..Array::contiguous(&[rows, len], memory) };
        let got = reduce::<f32, f32, MAX>(x, 1);
        assert!(got[..len].iter().all(|&most| most == 1.0), "{len}");
        assert_eq!(got[len].to_bits(), f32::NAN.to_bits());
        assert!(reduce::<f32, i64, ARGMAX>(x, 1).into_iter().eq((0..len as i64).chain([0])));
    }
}

#[test]
fn empty_rows_give_the_identity() {
    for rows in [1, 100] {
        let empty = &mut Array::<f8e4m3>::contiguous(&[rows, 0], vec![]);
        assert_eq!(reduce::<_, f32, SUM>(empty, 1), vec![0.0; rows]);
        assert_eq!(reduce::<_, f32, PROD>(empty, 1), vec![1.0; rows]);
        assert_eq!(reduce::<_, f32, MAX>(empty, 1), vec![f32::NEG_INFINITY; rows]);
        assert_eq!(reduce::<_, f32, MIN>(empty, 1), vec![f32::INFINITY; rows]);
        let empty = &mut Array::<bool>::contiguous(&[rows, 0], vec![]);
        assert_eq!(reduce::<_, bool, MAX>(empty, 1), vec![false; rows]);
        assert_eq!(reduce::<_, bool, MIN>(empty, 1), vec![true; rows]);
        let empty = &mut Array::<f32>::contiguous(&[rows, 0], vec![]);
        assert_eq!(reduce::<_, bool, ANY>(empty, 1), vec![false; rows]);
        assert_eq!(reduce::<_, bool, ALL>(empty, 1), vec![true; rows]);
    }
}

/// Adding 0.1 a million times in order is off by 1%, or 160,000 times the rounding unit.
#[test]
fn long_sums_stay_accurate_along_any_axis() {
    const LEN: usize = 1 << 20;
    let close = |got: f32, count: usize| {
        (f64::from(got) / (f64::from(0.1_f32) * count as f64) - 1.0).abs() < 1e-6
    };
    for (rows, strides) in [(1, [0, 1]), (16, [1, 16])] {
        let (shape, len) = ([rows, LEN / rows], LEN / rows);
        let array = |value| Array {
            strides: strides.into(),
            ..Array::contiguous(&shape, vec![value; LEN])
        };
        assert!(reduce::<f32, f32, SUM>(&mut array(0.1), 1).iter().all(|&sum| close(sum, len)));
        let running = scan::<f32, f32>(&mut array(0.1), array(0.0), 1);
        assert!(running.iter().enumerate().all(|(at, &sum)| close(sum, at % len + 1)));
    }
}

#[test]
fn running_sums_never_step_back_and_are_alike_on_every_level_and_in_place() {
    fn check<T: Value + Stored<Compute = T>>(of: fn(f64) -> T, real: fn(T) -> f64) {
        let random = &mut Random(3);
        for len in (1..=70).chain([127, 128, 129, 130, 1000, 33_001, 33_002]) {
            let values: Vec<_> =
                (0..2 * len).map(|_| of(0.7_f64.powi(random.below(90) as i32))).collect();
            let array = || Array::contiguous(&[2, len], values.clone());
            let sums = scan::<T, T>(&mut array(), array(), 1);
            for (row, sums) in values.chunks(len).zip(sums.chunks(len)) {
                assert!(sums.iter().map(|&sum| real(sum)).is_sorted(), "{len}");
                let right: f64 = row.iter().map(|&x| real(x)).sum();
                assert!((real(sums[len - 1]) / right - 1.0).abs() < 1e-6, "{len}");
            }
            for &level in CpuLevel::available() {
                let (mut x, program) = (array(), Program::Rows(&Programs::<T, T>::SCAN));
                level.scope(|| call(program, &[2, len], 1, &[x.arg()], &[x.arg()]));
                assert!(x.memory == sums, "{len} of {} on {level}", T::DTYPE);
            }
        }
    }
    check(|x| x as f32, f64::from);
    check(|x| x, |x| x);
    check(|x| c64::new(-1.0, x as f32), |z| z.im.into());
    check(|x| c128::new(x, -1.0), |z| z.re);
}

#[test]
fn many_long_columns_are_summed_in_wide_tiles() {
    for (rows, len) in [
        (2048, 1024),
        (2049, 15),
        (2049, 16),
        (2049, 1023),
        (2049, 1024),
        (8300, 1030),
        (129, 9001),
    ] {
        let memory = (0..rows * len).map(|at| (at % 251) as u8).collect();
        let x =
            &mut Array { strides: vec![1, rows as i64], ..Array::contiguous(&[rows, len], memory) };
        let sum = |row: usize| x.memory[row..].iter().step_by(rows).map(|&x| u64::from(x)).sum();
        let right: Vec<u64> = (0..rows).map(sum).collect();
        assert!(with_threads(2, || reduce::<u8, u64, SUM>(x, 1)) == right, "{rows} of {len}");
    }
}

#[test]
fn a_lone_extreme_is_found_anywhere_in_a_row() {
    for len in [15, 16, 17, 63, 64, 65, 127, 128, 255, 256, 257, 600] {
        let lone = |at: usize| at.is_multiple_of(len + 1);
        let (shape, right) = ([len + 1, len], Vec::from_iter((0..len as i64).chain([0])));
        let each = || (0..len * (len + 1)).map(lone);
        let mut truths = Array::contiguous(&shape, each().collect());
        let mut lies = Array::contiguous(&shape, each().map(|it| !it).collect());
        let mut floats = Array::contiguous(&shape, each().map(f64::from).collect());
        assert_eq!(reduce::<bool, i64, ARGMAX>(&mut truths, 1), right);
        assert_eq!(reduce::<bool, i64, ARGMIN>(&mut lies, 1), right);
        assert_eq!(reduce::<f64, i64, ARGMAX>(&mut floats, 1), right);
    }
}

#[test]
fn a_running_sum_keeps_an_infinity() {
    let mut x = Array::contiguous(&[40], vec![1.0_f32; 40]);
    x.memory[3] = f32::INFINITY;
    let sums = scan::<f32, f32>(&mut x, Array::contiguous(&[40], vec![0.0; 40]), 1);
    assert!(sums[2] == 3.0 && sums[3..].iter().all(|&sum| sum == f32::INFINITY));
}

#[test]
fn results_do_not_depend_on_threads_or_level() {
    let random = &mut Random(5);
    let memory: Vec<_> = (0..2_300_000).map(|_| random.below(1 << 20) as f32 / 3e5 - 1.7).collect();
    for (shape, strides) in [
        ([1, 1_200_000], [0, 1]),
        ([100, 23_000], [1, 100]),
        ([300, 333], [333, 1]),
        ([4100, 301], [1, 4100]),
        ([18_500, 100], [1, 18_500]),
        ([2001, 1100], [1100, 1]),
    ] {
        let results = |threads, level: CpuLevel| {
            let memory = memory[..shape[0] * shape[1]].to_vec();
            let x = &mut Array { strides: strides.into(), ..Array::contiguous(&shape, memory) };
            with_threads(threads, || {
                level.scope(|| (reduce::<f32, f32, SUM>(x, 1), reduce::<f32, i64, ARGMAX>(x, 1)))
            })
        };
        let alone = results(1, CpuLevel::current());
        for (threads, &level) in [2, 3, 18].into_iter().zip(CpuLevel::available().iter().cycle()) {
            assert!(results(threads, level) == alone, "{shape:?} on {threads} threads of {level}");
        }
    }
}
