//! Which calls use tables, and which entry each element reads.

use super::{Array, Random, call, coordinate, map};
use crate::{
    c128,
    cpu::{MapKernel, Mask, Program, Table, Tabled},
};

// Only the parts give a positive result, so that a test can tell which ran.
map!(Whole, |_, x: u8, i: i64, j: i64| -> (i64) { (-right(x, i, j),) });
map!(Shifted, |_, sum: i64| -> (i32) { (sum as i32 + 1_000_000,) });
map!(Low, |_, sum: i64| -> (u8) { (sum as u8,) });
map!(Rest, |_, x: u8, shifted: i32, low: u8| -> (i64) {
    (i64::from(shifted) << 16 | i64::from(low) << 8 | i64::from(x),)
});

fn right(x: u8, i: i64, j: i64) -> i64 {
    (i - 2 * j + 1_000_000) << 16 | (i & 0xff) << 8 | i64::from(x)
}

const OP: Tabled = Tabled {
    whole: MapKernel::of::<Whole>(),
    tables: &[
        Table { weights: &[1, -2], kernel: MapKernel::of::<Shifted>() },
        Table { weights: &[1, 0], kernel: MapKernel::of::<Low>() },
    ],
    rest: MapKernel::of::<Rest>(),
    mask: None,
    limit: u64::MAX,
    offsets: &[],
};

/// Checks a call on scattered operands, with the first and the last axis as coordinates.
fn uses_tables(op: &'static Tabled, random: &mut Random, shape: &[usize]) -> bool {
    let mut x = Array::input(random, shape, |random| random.below(256) as u8);
    let mut y = Array::<i64>::scattered(random, shape, false);
    let inputs = [x.arg(), coordinate(0), coordinate(shape.len() - 1)];
    random.level().scope(|| call(Program::Tabled(op), shape, 0, &inputs, &[y.arg()]));
    let (x, y) = (x.values(), y.values());
    for at in 0..x.len() {
        let (i, j) = (at / (x.len() / shape[0]), at % shape[shape.len() - 1]);
        assert_eq!(y[at].abs(), right(x[at], i as i64, j as i64), "{shape:?} at {at}");
    }
    y[0] > 0
}

#[test]
fn each_element_reads_the_entry_of_its_own_sum() {
    let random = &mut Random(11);
    let used = (0..60).filter(|case| {
        let shape = random.shape(2 + case % 3, 20_000);
        uses_tables(&OP, random, &shape)
    });
    assert!(used.count() >= 15);
}

#[test]
fn tables_are_used_only_where_they_are_right_and_pay() {
    let random = &mut Random(5);
    assert!(!uses_tables(&OP, random, &[31, 33]) && uses_tables(&OP, random, &[32, 32]));
    // The tables have 2 * rows + 2 * cols - 2 entries, which may be a quarter of the elements.
    assert!(!uses_tables(&OP, random, &[8, 600]) && uses_tables(&OP, random, &[9, 600]));
    // And there may be 2^19 of them.
    assert!(uses_tables(&OP, random, &[9, 262_136]) && !uses_tables(&OP, random, &[9, 262_137]));
    const LIMITED: Tabled = Tabled { limit: 40 * 40, ..OP };
    assert!(uses_tables(&LIMITED, random, &[40, 40]) && !uses_tables(&LIMITED, random, &[40, 41]));
}

#[test]
fn a_mask_is_closed_only_where_its_table_says() {
    map!(Outside, |_, sum: i64| -> (bool) { (!(-70..=3).contains(&sum),) });
    map!(Pick, |_, x: u8, outside: bool| -> (i64) { (if outside { 0 } else { x.into() },) });
    map!(Closed, |_, _x: u8, _outside: bool| -> (i64) { (-1,) });
    const MASKED: Tabled = Tabled {
        tables: &[Table { weights: &[-1, 1], kernel: MapKernel::of::<Outside>() }],
        rest: MapKernel::of::<Pick>(),
        mask: Some(Mask { table: 0, entry: true, closed: MapKernel::of::<Closed>() }),
        ..OP
    };
    let (random, mut closed) = (&mut Random(2), [0; 2]);
    for case in 0..40 {
        let shape = [40 + random.below(300), 1 + case % 2, 40 + random.below(500)];
        let mut x = Array::input(random, &shape, |random| 1 + random.below(255) as u8);
        let mut y = Array::<i64>::scattered(random, &shape, false);
        let inputs = [x.arg(), coordinate(0), coordinate(2)];
        let (level, output) = (random.level(), y.arg());
        level.scope(|| call(Program::Tabled(&MASKED), &shape, 0, &inputs, &[output]));
        for (at, (x, y)) in x.values().into_iter().zip(y.values()).enumerate() {
            let sum = (at % shape[2]) as i64 - (at / shape[2] / shape[1]) as i64;
            let right = if (-70..=3).contains(&sum) { x.into()..=x.into() } else { -1..=0 };
            assert!(right.contains(&y), "{shape:?} at {at}");
            closed[usize::from(sum > 0)] += usize::from(y == -1);
        }
    }
    assert!(closed.iter().all(|&count| count > 10_000), "{closed:?} on the two sides");
}

#[test]
fn few_diagonals_are_written_in_any_layout() {
    map!(Band, |_, sum: i64| -> (u16) {
        (if matches!(sum, -2 | 0) { 9 - sum } else { 1 } as u16,)
    });
    map!(Spread, |_, entry: u16| -> (c128) { (c128::new(entry.into(), 1.0),) });
    map!(Never, |_, _i: i64, _j: i64| -> (c128) { (c128::default(),) });
    const BANDED: Tabled = Tabled {
        whole: MapKernel::of::<Never>(),
        tables: &[Table { weights: &[-1, 1], kernel: MapKernel::of::<Band>() }],
        rest: MapKernel::of::<Spread>(),
        ..OP
    };
    // Three diagonals of 16 bytes need a longer side of 96.
    let random = &mut Random(8);
    for (case, long) in [95, 96, 97, 300].repeat(12).into_iter().enumerate() {
        let mut shape = [1 + case % 3, 12 + random.below(80), long];
        shape.swap(1, 1 + random.below(2));
        let mut y = Array::<c128>::scattered(random, &shape, false);
        call(Program::Tabled(&BANDED), &shape, 0, &[coordinate(1), coordinate(2)], &[y.arg()]);
        for (at, y) in y.values().into_iter().enumerate() {
            let (i, j) = (at / shape[2] % shape[1], at % shape[2]);
            let right = if i == j {
                9.0
            } else if i == j + 2 {
                11.0
            } else {
                1.0
            };
            assert_eq!(y, c128::new(right, 1.0), "{shape:?} at {at}");
        }
    }
}
