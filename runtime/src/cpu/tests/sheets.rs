//! Sheets against tiles, on each side of the limits between the two.

use super::{Arg, Array, Random, coordinate, map, plan, reductions::*, rows::*};
use crate::{
    DType, Element,
    cpu::{self, MapKernel, Program, Sheet},
    plan::{Access, Operand},
};

/// Runs a call both ways, checks that they agree, and says whether it is a sheet.
fn is_sheet<T: Element>(
    program: Program,
    shape: [usize; 2],
    inputs: &[Arg],
    mut y: Array<T>,
) -> bool {
    let axes = usize::from(matches!(program, Program::Rows(_)));
    let plan = plan(&shape, axes, inputs, &[y.arg()]);
    let [chosen, tiled] = [cpu::run, cpu::run_tiles].map(|run| {
        y.memory.fill(T::default());
        // SAFETY: the tests pass arrays of `shape` with the program's dtypes.
        (unsafe { run(program, &plan, &[]) }, y.values())
    });
    assert!(chosen == tiled, "{shape:?}");
    Sheet::loops(program, &plan).is_some()
}

fn matrix<T: Element>(shape: [usize; 2], transposed: bool, value: fn(usize) -> T) -> Array<T> {
    let random = &mut Random(shape[1] as u64);
    let values = (0..shape[0] * shape[1]).map(|_| value(random.below(1 << 20))).collect();
    let array = Array::contiguous(&shape, values);
    if transposed { Array { strides: vec![1, shape[0] as i64], ..array } } else { array }
}

#[test]
fn maps_agree_and_padding_raises_no_error() {
    map!(Quotient, |lane, a: i32, b: i32| -> (i32) {
        lane.zero_divisor |= b == 0;
        (a / b.max(1),)
    });
    let program = Program::Elementwise(MapKernel::of::<Quotient>());
    let cases = [
        ([2, 1], false, true),
        ([7, 9], false, true),
        ([8, 8], false, true),
        ([5, 13], false, true),
        ([3, 63], false, true),
        ([3, 64], false, true),
        ([64, 128], false, true),
        ([64, 129], false, false),
        ([65, 2], false, false),
        ([4, 64], true, true),
        ([4, 65], true, false),
    ];
    for (shape, transposed, expected) in cases {
        for strides in [vec![0, 1], vec![1, 0], vec![0, 0]] {
            let mut a = matrix(shape, transposed, |n| n as i32);
            let mut b = Array { strides, ..matrix(shape, false, |n| 1 + n as i32 % 99) };
            let is_constant = b.strides == [0, 0] && !transposed;
            let found =
                is_sheet(program, shape, &[a.arg(), b.arg()], matrix(shape, false, |_| 0_i32));
            // A constant lets the two loops merge.
            assert!(found == expected || is_constant, "{shape:?}");
        }
    }
}

#[test]
fn coordinates_agree() {
    map!(Place, |_, line: i64, col: i64| -> (i64) { (1000 * line + col,) });
    let program = Program::Elementwise(MapKernel::of::<Place>());
    for (shape, expected) in
        [([1, 16], true), ([16, 1], true), ([5, 13], true), ([4, 64], true), ([4, 65], false)]
    {
        let y = matrix(shape, false, |_| 0_i64);
        assert_eq!(is_sheet(program, shape, &[coordinate(0), coordinate(1)], y), expected);
    }
}

#[test]
fn reductions_agree_in_pieces_and_across() {
    let cases = [
        ([64, 15], false, true),
        ([65, 15], false, false),
        ([65, 16], false, true),
        ([1, 32_768], false, true),
        ([1, 32_769], false, true),
        ([2, 65_536], false, true),
        ([2, 65_537], false, false),
        ([15, 100], true, false),
        ([16, 512], true, true),
        ([16, 513], true, true),
        ([130, 1000], true, true),
        ([16_383, 2], true, true),
        ([16_384, 2], true, false),
    ];
    for (shape, transposed, expected) in cases {
        for rows in [&Programs::<i16, i64, SUM>::REDUCE, &Programs::<i16, i64, ARGMAX>::REDUCE] {
            let mut x = matrix(shape, transposed, |n| n as i16);
            let y = Array::contiguous(&shape[..1], vec![0_i64; shape[0]]);
            assert_eq!(is_sheet(Program::Rows(rows), shape, &[x.arg()], y), expected, "{shape:?}");
        }
    }
}

#[test]
fn looked_up_bools_are_stored_as_0_or_1() {
    for shape in [15, 16, 17, 63, 64, 65, 250, 1023, 1024, 1025].map(|width| [width, 3]) {
        let mut table = matrix([shape[0], 3], true, |n| (n % 4 * 85) as u8);
        let (mut index, mut y) =
            (Array::contiguous(&[1, 3], vec![0, 1, 2]), matrix(shape, true, |_| 7_u8));
        index.strides[0] = 0;
        let as_bools =
            |(operand, strides): Arg| (Operand { dtype: DType::Bool, ..operand }, strides);
        let access = Access::Lookup { len: 3, stride: shape[0] as i64 };
        let inputs = [(Operand { access, ..as_bools(table.arg()).0 }, vec![1]), index.arg()];
        super::call(Program::Rows(&FETCHES[1]), &shape, 1, &inputs, &[as_bools(y.arg())]);
        assert!(table.memory.iter().map(|&byte| u8::from(byte != 0)).eq(y.memory), "{shape:?}");
    }
}

#[test]
fn whole_lines_are_looked_up_like_single_entries() {
    const ENTRIES: usize = 5;
    for (width, len, expected) in
        [(7, 3, true), (8, 9, true), (32, 9, true), (1024, 128, true), (1025, 128, false)]
    {
        let mut table = matrix([width, ENTRIES], true, |n| n as u16);
        let (mut operand, _) = table.arg();
        operand.access = Access::Lookup { len: ENTRIES, stride: width as i64 };
        // Some count from the end, and some are out of range.
        let mut index = matrix([1, len], false, |n| (n % 12) as i32 - 6);
        let mut single = Array::contiguous(&[width, len], vec![0_u16; width * len]);
        index.strides[0] = 0;
        let (inputs, shape) = ([(operand, vec![1]), index.arg()], [width, len]);
        let program = Program::Rows(&FETCHES[1]);
        assert_eq!(is_sheet(program, shape, &inputs, matrix(shape, true, |_| 0_u16)), expected);
        let mut whole = matrix(shape, true, |_| 1_u16);
        let faults =
            [&mut whole, &mut single].map(|y| super::call(program, &shape, 1, &inputs, &[y.arg()]));
        assert!(faults[0] == faults[1] && whole.values() == single.values(), "{shape:?}");
    }
}

#[test]
fn looked_up_lines_are_copied_whole_at_any_length() {
    // The last two fill an output that is written past the caches.
    let cases = [15, 16, 33, 64, 65, 128, 1023, 1024, 1025].map(|width| (width, 70));
    for (width, len) in cases.into_iter().chain([(1023, 33_000), (9001, 3800)]) {
        let mut table = matrix([width, 5], true, |n| n as u8);
        let access = Access::Lookup { len: 5, stride: width as i64 };
        let mut index = matrix([1, len], false, |n| (n % 12) as i32 - 6);
        index.strides[0] = 0;
        let inputs = [(Operand { access, ..table.arg().0 }, vec![1]), index.arg()];
        let strides = vec![1, width as i64];
        let mut y = Array { strides, ..Array::contiguous(&[width, len], vec![7_u8; width * len]) };
        let faults = super::call(Program::Rows(&FETCHES[1]), &[width, len], 1, &inputs, &[y.arg()]);
        assert!(faults.bad_index);
        for (line, &at) in y.memory.chunks(width).zip(&index.memory) {
            let entries = table.memory.chunks(width).nth(if at < 0 { at + 5 } else { at } as usize);
            assert!(line == entries.unwrap_or(&vec![0; width]), "{width}");
        }
    }
}

#[test]
fn a_single_row_agrees_with_plain_loops_and_padding_raises_no_error() {
    use cpu::{Phase, ReduceKernel, Rows, Slot::*, Step};
    map!(Quotient, |lane, x: i32, by: i32| -> (i32) {
        lane.zero_divisor |= by == 0;
        (x / by.max(1),)
    });
    map!(Shift, |_, x: i32, sum: i64| -> (i32) { (x + sum as i32,) });
    map!(Double, |_, sum: i64| -> (i64) { (2 * sum,) });
    const fn map<M: crate::lane::Map>(
        from: &'static [cpu::Slot],
        to: &'static [cpu::Slot],
    ) -> Step {
        Step::Map { kernel: MapKernel::of::<M>(), inputs: from, outputs: to }
    }
    const SUM: Step = Step::Reduce {
        kernel: ReduceKernel::sum::<i32>(),
        from: Lanes(0),
        center: None,
        to: PerRow(0),
    };
    const QUOTIENT: Step = map::<Quotient>(&[Operand(0), Operand(1)], &[Lanes(0)]);
    static PROGRAM: Rows = Rows::new(
        &[DType::I32],
        &[DType::I64],
        &[
            Phase::Pass { redo: &[], steps: &[QUOTIENT, SUM] },
            Phase::Pass {
                redo: &[QUOTIENT],
                steps: &[map::<Shift>(&[Lanes(0), PerRow(0)], &[Operand(2)])],
            },
            Phase::Once(&[map::<Double>(&[PerRow(0)], &[Operand(3)])]),
        ],
    );
    for len in [1, 2, 15, 16, 63, 64, 65, 128, 1000, 8192, 8193] {
        for (stride, in_place) in [(0, false), (1, false), (1, true)] {
            let mut x = matrix([1, len], false, |n| n as i32 % 1000);
            let mut by = matrix([1, len], false, |n| 1 + n as i32 % 7);
            by.strides[1] = stride;
            let divisor = |at: usize| by.memory[at * stride as usize];
            let quotients: Vec<_> = (0..len).map(|at| x.memory[at] / divisor(at)).collect();
            let sum: i32 = quotients.iter().sum();
            let (mut y, mut twice) =
                (matrix([1, len], false, |_| 0), Array::contiguous(&[1], vec![0_i64]));
            let outputs = [if in_place { x.arg() } else { y.arg() }, twice.arg()];
            let plan = plan(&[1, len], 1, &[x.arg(), by.arg()], &outputs);
            // SAFETY: the arrays have that shape, and the program's dtypes.
            let faults = unsafe { cpu::run(Program::Rows(&PROGRAM), &plan, &[]) };
            let y = if in_place { x.memory } else { y.memory };
            assert!(quotients.iter().map(|it| it + sum).eq(y), "{len}");
            assert_eq!((faults.zero_divisor, twice.memory[0]), (false, 2 * i64::from(sum)));
        }
    }
}
