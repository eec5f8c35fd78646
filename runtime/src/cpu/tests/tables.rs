//! Which calls use tables, and which entry each element reads.

use super::{Array, Random, call, coordinate, map};
use crate::cpu::{MapKernel, Program, Table, Tabled};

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
