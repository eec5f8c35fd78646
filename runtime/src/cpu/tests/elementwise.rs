//! Layouts, tails, conversions and data errors of elementwise calls.

use super::{Array, Random, call, coordinate, map, with_threads};
use crate::{
    CpuLevel, DType,
    cpu::{Faults, MapKernel, Program, Values, run_contiguous},
    lane::{Arith, Lane, Map, Stored},
    plan::Operand,
    types::*,
};

map!(Same<T>, |_, x: T| -> (T) { (x,) });
map!(Widen<T>, |_, x: T| -> (f32) { (crate::lane::Value::convert::<f32>(x),) });
map!(Narrow<T>, |_, x: f32| -> (T) { (T::from_f32(x),) });
map!(Divide, |lane, a: i32, b: i32| -> (i32) {
    lane.zero_divisor |= b == 0;
    (a.div(b),)
});

/// [`Same`], but the schedule knows it.
struct Identity<T>(T);

impl<T: Stored> Map for Identity<T> {
    type Inputs = (T,);
    type Scalars = ();
    type Outputs = (T,);
    const IS_IDENTITY: bool = true;

    fn lane<const WHOLE: bool>(_: &mut Lane<WHOLE>, x: Values<(T,)>, (): ()) -> Values<(T,)> {
        x
    }
}

pub fn program<M: Map>() -> Program {
    Program::Elementwise(MapKernel::of::<M>())
}

pub fn contiguous<M: Map>(operands: &[*mut u8], len: usize) -> Faults {
    // SAFETY: the tests pass `len` elements of each of the map's dtypes.
    unsafe { run_contiguous(MapKernel::of::<M>(), operands, len, &[]) }
}

pub fn ptr<T>(values: &mut [T]) -> *mut u8 {
    values.as_mut_ptr().cast()
}

#[test]
fn every_element_size_is_copied_between_any_layouts() {
    fn check<T: Stored>(value: fn(usize) -> T) {
        let random = &mut Random(size_of::<T>() as u64);
        for case in 0..120 {
            let shape = random.shape(case % 4, 20_000);
            let program = if case < 60 { program::<Same<T>>() } else { program::<Identity<T>>() };
            let mut x = Array::input(random, &shape, |random| value(1 + random.below(250)));
            let mut y = Array::<T>::scattered(random, &shape, false);
            random.level().scope(|| call(program, &shape, 0, &[x.arg()], &[y.arg()]));
            assert!(y.values() == x.values(), "{shape:?}: {:?} to {:?}", x.strides, y.strides);
        }
    }
    check(|n| n as u8);
    check(|n| n as u16);
    check(|n| n as f32);
    check(|n| c64::new(n as f32, -1.0));
    check(|n| c128::new(-1.0, n as f64));
}

#[test]
fn strips_of_every_size_cover_their_tile() {
    fn check<T: Stored>(value: fn(usize) -> T) {
        // Strips have 8 KiB, or 64 bytes of transposed lines, and the last takes up to twice that.
        let (strip, grain) = (8192 / size_of::<T>(), 64 / size_of::<T>());
        let stepped = [strip - 1, strip, 2 * strip - 1, 2 * strip, 2 * strip + 1, 40 * strip + 5];
        let stepped = stepped.map(|len| ([1, len], [0, 2]));
        let transposed = [grain - 1, grain, 2 * grain - 1, 2 * grain, 5 * grain + 3]
            .into_iter()
            .flat_map(|lines| [grain - 1, 250, 700].map(|cols| ([lines, cols], [1, lines as i64])));
        for (shape, strides) in stepped.into_iter().chain(transposed) {
            let len = shape[0] * shape[1];
            let strided =
                |memory| Array { strides: strides.into(), ..Array::contiguous(&shape, memory) };
            let mut x = strided(vec![T::default(); 2 * len]);
            x.offsets().into_iter().for_each(|at| x.memory[at] = value(1 + at % 251));
            let programs = [program::<Same<T>>(), program::<Identity<T>>()];
            for (level, program) in
                CpuLevel::available().iter().flat_map(|it| programs.map(|program| (it, program)))
            {
                let mut y = Array::contiguous(&shape, vec![T::default(); len + 1]);
                let mut z = strided(vec![T::default(); 2 * len]);
                level.scope(|| {
                    call(program, &shape, 0, &[x.arg()], &[y.arg()]);
                    call(program, &shape, 0, &[y.arg()], &[z.arg()]);
                });
                assert!(y.values() == x.values() && z.memory == x.memory, "{shape:?} on {level}");
            }
        }
    }
    check(|n| n as u8);
    check(|n| n as u16);
    check(|n| n as u32);
    check(|n| n as f64);
    check(|n| c128::new(-1.0, n as f64));
}

#[test]
fn mixed_dtypes_and_coordinates_meet_at_each_point() {
    map!(Mix, |_, a: f16, b: u8, i: i64, j: i64| -> (f64, bool) {
        (f64::from(a) + f64::from(b) * 1e3 + i as f64 * 1e6 + j as f64 * 1e11, i < j)
    });
    let random = &mut Random(7);
    for case in 0..80 {
        let shape = random.shape(2 + case % 3, 20_000);
        let mut a = Array::input(random, &shape, |random| f16::from_f32(random.below(999) as f32));
        let mut b = Array::input(random, &shape, |random| random.below(256) as u8);
        let mut sum = Array::<f64>::scattered(random, &shape, false);
        let mut less = Array::<bool>::scattered(random, &shape, false);
        let inputs = [a.arg(), b.arg(), coordinate(0), coordinate(shape.len() - 1)];
        random
            .level()
            .scope(|| call(program::<Mix>(), &shape, 0, &inputs, &[sum.arg(), less.arg()]));
        let (a, b, sum, less) = (a.values(), b.values(), sum.values(), less.values());
        for at in 0..a.len() {
            let (i, j) = (at / (a.len() / shape[0]), at % shape[shape.len() - 1]);
            let right = a[at].to_f64() + f64::from(b[at]) * 1e3 + i as f64 * 1e6 + j as f64 * 1e11;
            assert_eq!((sum[at], less[at]), (right, i < j), "{shape:?} at {at}");
        }
    }
}

#[test]
fn in_place_calls_update_each_element_once() {
    let random = &mut Random(3);
    for case in 0..260 {
        let shape = if case < 200 { vec![case + 1] } else { random.shape(2, 9000) };
        let mut x = Array::<i32>::scattered(random, &shape, false);
        x.memory.fill(0);
        x.offsets().into_iter().for_each(|at| x.memory[at] = 1000 + at as i32);
        let mut by = Array::input(random, &shape, |random| 2 + random.below(3) as i32);
        let right: Vec<_> = x.values().iter().zip(by.values()).map(|(x, by)| x / by).collect();
        let x_arg = x.arg();
        let faults = call(program::<Divide>(), &shape, 0, &[x_arg.clone(), by.arg()], &[x_arg]);
        assert_eq!(faults, Faults::default(), "padding raised an error at {shape:?}");
        assert!(x.values() == right, "{shape:?}");
    }
}

#[test]
fn lines_with_gaps_are_updated_in_place_once() {
    map!(Next, |_, x: u32, by: u8| -> (u32, u16) { (x + u32::from(by), x as u16) });
    // The last steps of 8 or 16 lines are held at a time.
    let shapes = [31, 32, 33, 63, 65, 100, 128, 250]
        .map(|cols| [8, 9, 16, 17, 300].map(|lines| [lines, cols]));
    for (shape, level) in shapes.concat().into_iter().zip(CpuLevel::available().iter().cycle()) {
        let memory = Vec::from_iter(0..300 * 257);
        let mut x = Array::<u32> { strides: vec![257, 1], ..Array::contiguous(&shape, memory) };
        let row = Vec::from_iter(1..=shape[1] as u8);
        let mut by = Array { strides: vec![0, 1], ..Array::contiguous(&shape, row) };
        let mut old = Array::contiguous(&shape, vec![0_u16; shape[0] * shape[1]]);
        let (inputs, outputs) = ([x.arg(), by.arg()], [x.arg(), old.arg()]);
        level.scope(|| call(program::<Next>(), &shape, 0, &inputs, &outputs));
        for (at, &value) in x.memory.iter().enumerate() {
            let is_inside = at / 257 < shape[0] && at % 257 < shape[1];
            assert_eq!(value as usize, at + if is_inside { at % 257 + 1 } else { 0 }, "{shape:?}");
        }
        assert!(x.offsets().into_iter().map(|at| at as u16).eq(old.values()), "{shape:?}");
    }
}

#[test]
fn a_zero_divisor_is_found_wherever_it_is() {
    for (len, at) in
        [(1, 0), (63, 62), (64, 0), (65, 64), (200, 130), (90_001, 90_000), (90_001, 60_000)]
    {
        let (mut a, mut b, mut c) = (vec![6; len], vec![3; len], vec![0; len]);
        b[at] = 0;
        let faults =
            with_threads(3, || contiguous::<Divide>(&[ptr(&mut a), ptr(&mut b), ptr(&mut c)], len));
        assert_eq!(faults, Faults { zero_divisor: true, bad_index: false });
        assert!(c.iter().enumerate().all(|(index, &c)| index == at || c == 2));
    }
}

#[test]
fn far_lanes_are_redone_from_their_inputs() {
    /// Halves its input. The quick way is wrong for 77, and then raises an error as well.
    struct Halve;
    impl Map for Halve {
        type Inputs = (u32,);
        type Scalars = ();
        type Outputs = (u32,);
        const HAS_FAR: bool = true;

        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x,): (u32,), (): ()) -> Values<(u32,)> {
            let wrong = !WHOLE && x == 77;
            lane.far |= wrong;
            lane.bad_index |= wrong;
            (if wrong { 0 } else { x / 2 },)
        }
    }
    for len in [78, 128, 129, 300] {
        let mut x: Vec<u32> = (0..len).collect();
        let operand = ptr(&mut x);
        assert_eq!(contiguous::<Halve>(&[operand, operand], len as usize), Faults::default());
        assert_eq!(x, (0..len).map(|x| x / 2).collect::<Vec<_>>());
    }
    // Lines with gaps between them, each with its far lanes elsewhere.
    for shape in [[5, 63], [5, 64], [5, 125], [5, 128]] {
        let memory = (0..700).map(|at| at % 90 + 2).collect();
        let mut x = Array::<u32> { strides: vec![131, 1], ..Array::contiguous(&shape, memory) };
        let mut y = Array::contiguous(&shape, vec![0_u32; 700]);
        for level in CpuLevel::available() {
            y.memory.fill(0);
            let faults =
                level.scope(|| call(program::<Halve>(), &shape, 0, &[x.arg()], &[y.arg()]));
            assert_eq!(faults, Faults::default());
            assert!(x.offsets().iter().map(|&at| x.memory[at] / 2).eq(y.values()), "{shape:?}");
        }
    }
}

#[test]
fn outputs_narrower_and_wider_than_the_inputs_keep_their_order() {
    map!(Parts, |_, x: i64| -> (i8, i16, bool) { (x as i8, (x >> 3) as i16, x % 3 == 0) });
    map!(Spread, |_, x: i64| -> (c128, f32) { (c128::new(x as f64, 1.0), x as f32) });
    for (level, len) in
        CpuLevel::available().iter().flat_map(|it| [63, 64, 81, 200].map(|len| (it, len)))
    {
        let mut x: Vec<i64> = (0..len as i64).map(|at| (at - 40) * 0x1_2345).collect();
        let (mut bytes, mut words, mut flags) =
            (vec![0_i8; len], vec![0_i16; len], vec![false; len]);
        let (mut pairs, mut singles) = (vec![c128::default(); len], vec![0_f32; len]);
        level.scope(|| {
            contiguous::<Parts>(
                &[ptr(&mut x), ptr(&mut bytes), ptr(&mut words), ptr(&mut flags)],
                len,
            );
            contiguous::<Spread>(&[ptr(&mut x), ptr(&mut pairs), ptr(&mut singles)], len);
        });
        for (at, &x) in x.iter().enumerate() {
            assert_eq!((bytes[at], words[at], flags[at]), (x as i8, (x >> 3) as i16, x % 3 == 0));
            assert_eq!((pairs[at], singles[at]), (c128::new(x as f64, 1.0), x as f32), "{level}");
        }
    }
}

#[test]
fn any_byte_but_zero_is_true() {
    let (mut bytes, mut copies) = ((0..=255).collect::<Vec<u8>>(), vec![9_u8; 256]);
    contiguous::<Same<bool>>(&[ptr(&mut bytes), ptr(&mut copies)], 256);
    assert!(copies[0] == 0 && copies[1..].iter().all(|&byte| byte == 1));

    let stepped = Array { strides: vec![2], ..Array::contiguous(&[9001], vec![7_u8; 18_002]) };
    let mut arrays = [stepped, Array::contiguous(&[9001], vec![9_u8; 9001])];
    let [x, y] = arrays
        .each_mut()
        .map(Array::arg)
        .map(|(operand, strides)| (Operand { dtype: DType::Bool, ..operand }, strides));
    call(program::<Identity<bool>>(), &[9001], 0, &[x], &[y]);
    assert!(arrays[1].memory.iter().all(|&byte| byte == 1));
}

#[test]
fn each_levels_conversions_give_the_portable_bits() {
    fn check<T: Stored<Compute = f32>>(mut every: Vec<T::Bits>) {
        let same = |a: f32, b: f32| a.to_bits() == b.to_bits() || a.is_nan() && b.is_nan();
        // Around each upper half lie the ties of every narrow float.
        let halves =
            (0..=0xffff).step_by(7).chain([0x7f7f, 0x7f80, 0x7fff, 0xffff, 0x477f, 0x3300]);
        let around = |half: u32| {
            [0, 1, 0xfff, 0x1000, 0x3000, 0x8000, 0xf000, 0xffff].map(|low| half << 16 | low)
        };
        let mut wide: Vec<_> = halves.flat_map(around).map(f32::from_bits).collect();
        for level in CpuLevel::available() {
            let (mut widened, mut narrowed) =
                (vec![0.0; every.len()], vec![T::Bits::default(); wide.len()]);
            level.scope(|| {
                contiguous::<Widen<T>>(&[ptr(&mut every), ptr(&mut widened)], every.len());
                contiguous::<Narrow<T>>(&[ptr(&mut wide), ptr(&mut narrowed)], wide.len());
            });
            for (&bits, &value) in every.iter().zip(&widened) {
                assert!(same(value, T::widen(bits)), "{} {bits:x?} on {level}", T::DTYPE);
            }
            for (&value, &bits) in wide.iter().zip(&narrowed) {
                assert!(
                    same(T::widen(bits), T::widen(T::narrow(value))),
                    "{value:e} to {} on {level}",
                    T::DTYPE
                );
            }
        }
    }
    check::<f8e4m3>((0..=255).collect());
    check::<f8e5m2>((0..=255).collect());
    check::<f16>((0..=0xffff).collect());
    check::<bf16>((0..=0xffff).collect());
}
