//! The shortcuts of the vector levels, with the values that they get wrong in every lane.

use super::{Array, Random, call};
use crate::{
    CpuLevel, Element,
    cpu::{MapKernel, Program},
    lane::{Arith, Converted, Lane, Map, Stored, Value},
    types::*,
};

/// `S as D`.
struct Cast<S, D>(S, D);

impl<S: Value, D: Stored> Map for Cast<S, D> {
    type Inputs = (S,);
    type Scalars = ();
    type Outputs = (Converted<S, D>,);

    #[inline(always)]
    fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, x: (S,), (): ()) -> (S,) {
        x
    }
}

fn program<M: Map>() -> Program {
    Program::Elementwise(MapKernel::of::<M>())
}

/// Casts ordinary values, among which each of the `edges` takes every place in a block, alone.
fn check<S: Value, D: Stored>(ordinary: &[S], edges: &[S], is_right: fn(S, D) -> bool) {
    // Far enough apart that the quick loop is the first to meet each.
    const GAP: usize = 3 * 64 + 1;
    let len = 64 * GAP * edges.len();
    let value = |at: usize| match at % GAP {
        0 => edges[at / GAP / 64],
        _ => ordinary[at % ordinary.len()],
    };
    let mut x = Array::contiguous(&[len], (0..len).map(value).collect());
    for level in CpuLevel::available() {
        let mut y = Array::contiguous(&[len], vec![D::default(); len]);
        level.scope(|| call(program::<Cast<S, D>>(), &[len], 0, &[x.arg()], &[y.arg()]));
        for (at, (&x, &y)) in x.memory.iter().zip(&y.memory).enumerate() {
            assert!(is_right(x, y), "{x:?} gave {y:?} as {} at {at} on {level}", D::DTYPE);
        }
    }
}

#[test]
fn floats_saturate_in_any_lane() {
    let limits = [0.0, 127.0, 255.0, 32767.0, 65535.0];
    let near = limits.into_iter().flat_map(|x| [x, x + 0.9, x + 1.0, x + 2.0]);
    let ordinary: Vec<f64> = near.chain([2147483520.0]).flat_map(|x| [x, -x]).collect();
    let edges = [2147483647.9, 2147483648.0, 2147483904.0, 4294967296.0, 1e19, f64::INFINITY];
    let edges: Vec<_> = edges.into_iter().chain([f64::NAN]).flat_map(|x| [x, -x]).collect();
    let singles = |values: &[f64]| values.iter().map(|&x| x as f32).collect::<Vec<_>>();
    macro_rules! check {
        ($($int:ident)*) => {$(
            check::<f64, $int>(&ordinary, &edges, |x, y| y == x as $int);
            check::<f32, $int>(&singles(&ordinary), &singles(&edges), |x, y| y == x as $int);
        )*};
    }
    check!(u8 u16 u32 u64 i8 i16 i32 i64);
}

/// Whether `got` is `x` to that many binary digits, ties to even.
fn is_rounded(x: i128, digits: u32, got: f64) -> bool {
    let unit = 1 << (128 - x.abs().leading_zeros()).saturating_sub(digits);
    let (below, twice_rest) = (x.div_euclid(unit), 2 * x.rem_euclid(unit));
    (((below + i128::from(twice_rest + (below & 1) > unit)) * unit) as f64).to_bits()
        == got.to_bits()
}

#[test]
fn integers_round_once_in_any_lane() {
    // Ties of both kinds and their neighbours, and the numbers below powers of two.
    let hard = |shift: u32| {
        [0x101, 0x103, 0x1ff, 0x200]
            .into_iter()
            .flat_map(move |top: i64| [-1, 0, 1].map(|by| (top << shift).wrapping_add(by)))
    };
    let small: Vec<_> = (0..15).flat_map(hard).chain(0..300).collect();
    let large: Vec<_> = [15, 17, 22, 23, 54].into_iter().flat_map(hard).step_by(2).collect();
    macro_rules! check {
        ($($int:ident => $float:ident),*) => {$(
            let signed = |x: &i64| [*x as $int, if $int::MIN == 0 { 7 } else { x.wrapping_neg() as $int }];
            let [ordinary, edges] = [&small, &large].map(|all| all.iter().flat_map(signed).collect::<Vec<_>>());
            check::<$int, $float>(&ordinary, &edges, |x, y| is_rounded(x.into(), $float::MANTISSA_DIGITS, y.into()));
        )*};
    }
    check!(i32 => bf16, u32 => bf16, i64 => bf16, u64 => bf16, i64 => f32, u64 => f32, i64 => f64);
    check::<i64, c64>(&small, &large, |x, y| y == c64::new(x as f32, 0.0));
    check::<i64, f16>(&small, &large, |x, y| match x {
        0..65520 => is_rounded(x.into(), 11, y.into()),
        _ => y.is_infinite(),
    });
}

#[test]
fn doubles_round_once_in_any_lane() {
    /// Whether no neighbour of `got` is nearer, nor as near and even.
    fn is_nearest(x: f64, got: u16, value: fn(u16) -> f64) -> bool {
        let error = |bits: u16| ((value(bits) - x).abs(), bits & 1);
        let neighbours = [got.wrapping_sub(1), got.wrapping_add(1)];
        let is_beaten = neighbours.iter().any(|&other| error(other) < error(got));
        value(got).is_nan() == x.is_nan() && !is_beaten
    }
    macro_rules! check {
        ($($float:ident)*) => {$({
            let value = |bits| $float::from_bits(bits).to_f64();
            let above = |bits: u16, by: f64| value(bits) + by * (value(bits + 1) - value(bits));
            let ordinary: Vec<_> = (0x100..0x7a00).step_by(61).map(|bits| above(bits | bits << 15, 0.37)).collect();
            let ties = [0, 1, 2, 0x3c00, 0x3c01, 0xbc01].map(|bits| above(bits, 0.5));
            let edges = ties.into_iter().flat_map(|tie| [tie.next_down(), tie, tie.next_up()]);
            let edges: Vec<_> = edges.chain([0.0, f64::NAN, f64::from_bits(u64::MAX)]).collect();
            check::<f64, $float>(&ordinary, &edges, |x, y| {
                is_nearest(x, y.to_bits(), |bits| $float::from_bits(bits).to_f64())
            });
        })*};
    }
    check!(f16 bf16);
}

#[test]
fn complex_values_keep_their_parts_and_places() {
    /// `a * b` with its parts swapped.
    struct Twist<T>(T);
    impl<T: Arith + crate::lane::Complex> Map for Twist<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_PARTS: bool = true;

        #[inline(always)]
        fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, (a, b): (T, T), (): ()) -> (T,) {
            (T::complex(a.mul(b).im(), a.mul(b).re()),)
        }
    }
    fn check_twist<T: Arith + crate::lane::Complex>(new: fn(f32, f32) -> T) {
        let random = &mut Random(5);
        for case in 0..60 {
            let shape = random.shape(1 + case % 2, 3000);
            let value = |random: &mut Random| new(random.below(99) as f32, random.below(99) as f32);
            let [mut a, mut b] = [(); 2].map(|()| Array::input(random, &shape, value));
            let mut y = Array::<T>::scattered(random, &shape, false);
            let inputs = [a.arg(), b.arg()];
            random.level().scope(|| call(program::<Twist<T>>(), &shape, 0, &inputs, &[y.arg()]));
            let right = a.values().into_iter().zip(b.values()).map(|(a, b)| {
                let product = a.convert::<c64>() * b.convert::<c64>();
                new(product.im, product.re)
            });
            assert!(right.eq(y.values()), "{shape:?} of {}", T::DTYPE);
        }
    }
    check_twist(c64::new);
    check_twist(|re, im| c128::new(re.into(), im.into()));

    let doubles: Vec<_> =
        (0..67).map(|at| c128::new(0.1 * f64::from(at), -f64::from(at))).collect();
    let single = |z: c128| c64::new(z.re as f32, z.im as f32);
    let singles: Vec<_> = doubles.iter().copied().map(single).collect();
    check(&doubles, &[c128::new(1e300, 1e-300)], |x, y: c64| {
        y == c64::new(x.re as f32, x.im as f32)
    });
    check(&singles, &[c64::new(1e-45, 1e38)], |x, y: c128| {
        y == c128::new(x.re.into(), x.im.into())
    });
}

#[test]
fn a_step_that_fails_writes_no_output() {
    /// Counts up in place, and gives its input as an integer.
    struct Count;
    impl Map for Count {
        type Inputs = (f64,);
        type Scalars = ();
        type Outputs = (f64, Converted<f64, i32>);

        #[inline(always)]
        fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, (x,): (f64,), (): ()) -> (f64, f64) {
            (x + 1.0, x)
        }
    }
    fn lines<T: Element>(shape: [usize; 2], memory: Vec<T>) -> Array<T> {
        Array { strides: vec![shape[1] as i64 + 3, 1], ..Array::contiguous(&shape, memory) }
    }
    let random = &mut Random(11);
    for case in 0..120 {
        let shape = [1 + case % 4, [33, 64, 96, 128, 250, 1024, 5000, 9984][case / 4 % 8]];
        let (len, rarity) = (shape[0] * (shape[1] + 3), [2, 40, 700][case % 3]);
        let mut x = lines(shape, vec![0.0; len]);
        for at in x.offsets() {
            x.memory[at] = at as f64 + if random.below(rarity) == 0 { 1e12 } else { 0.5 };
        }
        let (before, mut y) = (x.values(), lines(shape, vec![0_i32; len]));
        let (inputs, outputs) = ([x.arg()], [x.arg(), y.arg()]);
        random.level().scope(|| call(program::<Count>(), &shape, 0, &inputs, &outputs));
        assert!(before.iter().map(|x| x + 1.0).eq(x.values()), "{shape:?}");
        assert!(before.iter().map(|&x| x as i32).eq(y.values()), "{shape:?}");
    }
}
