//! Programs with several passes, and lookups.

use super::{Array, Random, call, coordinate, map, with_threads};
use crate::{
    DType::{I32, I64},
    cpu::{
        Faults, MapKernel, Phase, Program, ReduceKernel, Rows, ScanKernel,
        Slot::{Lanes, Operand, PerRow},
        Step,
    },
    lane::Stored,
    plan::Access,
};

map!(Shift, |_, x: i32, most: i32, at: i64| -> (i32) { (x - most + at as i32 % 3,) });
map!(Offset, |_, sum: i64, bias: i32| -> (i64) { (sum + i64::from(bias),) });
map!(Finish, |_, e: i32, weight: i32, offset: i64| -> (i32) {
    (e.wrapping_mul(weight) ^ offset as i32,)
});
map!(Same<T>, |_, x: T| -> (T) { (x,) });

const SHIFT: Step = Step::Map {
    kernel: MapKernel::of::<Shift>(),
    inputs: &[Operand(0), PerRow(0), Operand(3)],
    outputs: &[Lanes(0)],
};

/// A softmax in form, with whole numbers: `(x, weight, bias, position) -> (y, offset)`.
static THREE_PASSES: Rows = Rows::new(
    &[I32],
    &[I32, I64, I64],
    &[
        Phase::Pass {
            redo: &[],
            steps: &[Step::Reduce {
                kernel: ReduceKernel::max::<i32>(),
                from: Operand(0),
                center: None,
                to: PerRow(0),
            }],
        },
        Phase::Pass {
            redo: &[],
            steps: &[
                SHIFT,
                Step::Reduce {
                    kernel: ReduceKernel::sum::<i32>(),
                    from: Lanes(0),
                    center: None,
                    to: PerRow(1),
                },
            ],
        },
        Phase::Once(&[Step::Map {
            kernel: MapKernel::of::<Offset>(),
            inputs: &[PerRow(1), Operand(2)],
            outputs: &[PerRow(2)],
        }]),
        Phase::Pass {
            redo: &[SHIFT],
            steps: &[Step::Map {
                kernel: MapKernel::of::<Finish>(),
                inputs: &[Lanes(0), Operand(1), PerRow(2)],
                outputs: &[Operand(4)],
            }],
        },
        Phase::Once(&[Step::Map {
            kernel: MapKernel::of::<Same<i64>>(),
            inputs: &[PerRow(2)],
            outputs: &[Operand(5)],
        }]),
    ],
);

#[test]
fn passes_agree_with_plain_loops_whether_kept_redone_or_shared() {
    let random = &mut Random(11);
    let large = [
        vec![1, 150_000],
        vec![1, 262_144],
        vec![1, 262_145],
        vec![2, 70_000],
        vec![40, 5000],
        vec![40, 5000],
        vec![300, 700],
        vec![70_000, 2],
    ];
    for case in 0..90 {
        let (outer, axes) = if case < large.len() { (1, 1) } else { (case % 3, 1 + case % 2) };
        let shape = large.get(case).cloned().unwrap_or_else(|| random.shape(outer + axes, 12_000));
        let (len, last) = (shape[outer..].iter().product::<usize>(), shape[shape.len() - 1]);
        let mut x = Array::<i32>::scattered(random, &shape, false);
        x.offsets().into_iter().for_each(|at| x.memory[at] = random.below(1 << 20) as i32);
        let mut weight = Array::input(random, &shape, |random| random.below(9) as i32);
        let mut bias = Array::input(random, &shape[..outer], |random| random.below(99) as i32);
        let mut y = Array::<i32>::scattered(random, &shape, false);
        let mut offsets = Array::<i64>::scattered(random, &shape[..outer], false);

        let (mut right_y, mut right_offsets) = (Vec::new(), Vec::new());
        for ((x, weight), bias) in
            x.values().chunks(len).zip(weight.values().chunks(len)).zip(bias.values())
        {
            let most = x.iter().max().unwrap();
            let e: Vec<_> =
                x.iter().enumerate().map(|(at, x)| x - most + (at % last % 3) as i32).collect();
            let offset = e.iter().map(|&e| i64::from(e)).sum::<i64>() + i64::from(bias);
            right_y.extend(e.iter().zip(weight).map(|(e, weight)| (e * weight) ^ offset as i32));
            right_offsets.push(offset);
        }

        let (level, in_place) = (random.level(), random.below(3) == 0);
        with_threads(1 + random.below(3), || {
            let inputs = [x.arg(), weight.arg(), bias.arg(), coordinate(shape.len() - 1)];
            let outputs = [if in_place { inputs[0].clone() } else { y.arg() }, offsets.arg()];
            level.scope(|| call(Program::Rows(&THREE_PASSES), &shape, axes, &inputs, &outputs));
        });
        assert!(
            offsets.values() == right_offsets,
            "{shape:?}, {axes} axes, strides {:?}",
            x.strides
        );
        assert!(
            if in_place { &x } else { &y }.values() == right_y,
            "{shape:?}, {axes} axes, {:?}",
            x.strides
        );
    }
}

#[test]
fn a_scan_that_is_redone_starts_again() {
    map!(Less, |_, running: i64, most: i64| -> (i64) { (running - most,) });
    const SCAN: Step =
        Step::Scan { kernel: ScanKernel::of::<i8>(), from: Operand(0), to: Lanes(0) };
    static PROGRAM: Rows = Rows::new(
        &[I64],
        &[I64],
        &[
            Phase::Pass {
                redo: &[],
                steps: &[
                    SCAN,
                    Step::Reduce {
                        kernel: ReduceKernel::max::<i64>(),
                        from: Lanes(0),
                        center: None,
                        to: PerRow(0),
                    },
                ],
            },
            Phase::Pass {
                redo: &[SCAN],
                steps: &[Step::Map {
                    kernel: MapKernel::of::<Less>(),
                    inputs: &[Lanes(0), PerRow(0)],
                    outputs: &[Operand(1)],
                }],
            },
        ],
    );
    for len in [100, 20_000, 150_000] {
        let (mut x, mut y) = (
            Array::contiguous(&[len], vec![1_i8; len]),
            Array::contiguous(&[len], vec![7_i64; len]),
        );
        with_threads(2, || call(Program::Rows(&PROGRAM), &[len], 1, &[x.arg()], &[y.arg()]));
        assert!(y.values().into_iter().eq(1 - len as i64..=0), "{len}");
    }
}

const fn fetch(checked: bool) -> [Step; 1] {
    [Step::Fetch { table: 0, index: Operand(1), to: Operand(2), checked }]
}

/// A lookup that is not checked, and one that is.
pub static FETCHES: [Rows; 2] = [
    Rows::new(&[], &[], &[Phase::Pass { redo: &[], steps: &fetch(false) }]),
    Rows::new(&[], &[], &[Phase::Pass { redo: &[], steps: &fetch(true) }]),
];

fn gather<T: Stored, I: Stored>(
    table: &mut Array<T>,
    index: &mut Array<I>,
    y: &mut Array<T>,
    checked: bool,
) -> Faults {
    let (mut operand, mut strides) = table.arg();
    operand.access =
        Access::Lookup { len: table.shape[table.shape.len() - 1], stride: strides.pop().unwrap() };
    let program = Program::Rows(&FETCHES[usize::from(checked)]);
    call(program, &y.shape.clone(), 1, &[(operand, strides), index.arg()], &[y.arg()])
}

#[test]
fn lookups_read_any_layout() {
    let random = &mut Random(13);
    for case in 0..120 {
        let (shape, entries) = (random.shape(1 + case % 3, 4000), 1 + random.below(20));
        let table_shape = [&shape[..shape.len() - 1], &[entries]].concat();
        let mut table =
            Array::input(random, &table_shape, |random| 1 + random.below(60_000) as u16);
        let mut index = Array::input(random, &shape, |random| {
            random.below(2 * entries) as i32 - entries as i32
        });
        let mut y = Array::scattered(random, &shape, false);
        assert_eq!(gather(&mut table, &mut index, &mut y, true), Faults::default());
        let (table, len) = (table.values(), shape[shape.len() - 1]);
        let entry = |(at, index): (usize, i32)| {
            table[at / len * entries + index.rem_euclid(entries as i32) as usize]
        };
        assert!(index.values().into_iter().enumerate().map(entry).eq(y.values()), "{shape:?}");
    }
}

#[test]
fn an_index_out_of_range_reads_nothing() {
    let mut table = Array::contiguous(&[3], vec![5_u8, 6, 7]);
    let mut y = Array::contiguous(&[2], vec![9; 2]);
    for bad in [3, -4, i64::MIN, i64::MAX, 1 << 32] {
        for checked in [false, true] {
            let faults =
                gather(&mut table, &mut Array::contiguous(&[2], vec![bad, -1]), &mut y, checked);
            assert_eq!((faults.bad_index, y.values()), (checked, vec![0, 7]));
        }
    }
    assert!(
        gather(&mut table, &mut Array::contiguous(&[2], vec![u32::MAX, 0]), &mut y, true).bad_index
    );
    let mut nothing = Array::<u8>::contiguous(&[0], vec![]);
    assert!(
        gather(&mut nothing, &mut Array::contiguous(&[2], vec![0_i32, -1]), &mut y, true).bad_index
    );
}
