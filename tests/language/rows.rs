//! Row ops against plain Rust, along rows and down columns of several lengths.

use kerngen::DType::*;
use kerngen::{Error, Op, Role, op};
use kerngen_reference::{Array, Call};

/// Rows and their length: within a vector, a warp, a block and a tile, and split among blocks.
const SHAPES: [(usize, usize); 6] =
    [(3, 1), (70, 7), (5, 67), (2, 1100), (2, 20_011), (1, 100_003)];

#[op(T = i8 | f32)]
fn statistics<T>(x: Row<T>) -> (T::Sum, T::Sum, T, T, T, i64, i64, bool, bool, i64, f32) {
    let (signs, mean) = (if x < 0 { -1 as T } else { 1 }, (x as f32).mean());
    (
        x.sum(),
        signs.prod(),
        x.max(),
        x.min(),
        x.max_or(3),
        x.argmax(),
        x.argmin(),
        (x > 98).any(),
        x.all(),
        x.len(),
        mean,
    )
}

#[test]
fn every_reduction_in_one_pass() {
    for dtype in [I8, F32] {
        like_rows(&statistics::OP, dtype, |x, _| {
            let (sum, max, min) =
                (x.iter().sum(), *x.iter().max().unwrap(), *x.iter().min().unwrap());
            let first = |value| x.iter().position(|&x| x == value).unwrap() as i64;
            let signs = x.iter().map(|&x| if x < 0 { -1 } else { 1 }).product();
            let (any, all) = (i64::from(max > 98), i64::from(!x.contains(&0)));
            let whole =
                [sum, signs, max, min, max, first(max), first(min), any, all, x.len() as i64];
            let mean = f64::from(sum as f32 / x.len() as f32);
            whole.iter().map(|&n| vec![n as f64]).chain([vec![mean]]).collect()
        });
    }
}

/// The CPU may leave a square to its sum, but not one that is used twice.
#[op]
fn squares(x: Row<f64>) -> (f64, f64) {
    let running = (x - x.max()).maximum(-1.0).cumsum();
    let shifted = x + 2.0 * x.max();
    let twice = shifted * shifted;
    ((running * running).sum() + (x * x).sum(), twice.sum() + twice.max())
}

#[test]
fn sums_of_squares_are_the_same_however_they_are_scheduled() {
    like_rows(&squares::OP, F64, |x, _| {
        let (max, mut sum) = (x.iter().max().unwrap(), 0);
        let running = x.iter().map(|x| {
            sum += (x - max).max(-1);
            sum * sum + x * x
        });
        let twice = || x.iter().map(|x| (x + 2 * max).pow(2));
        let results = [running.sum::<i64>(), twice().sum::<i64>() + twice().max().unwrap()];
        results.map(|result| vec![result as f64]).into()
    });
}

/// Each pass has one stage, which the CPU may leave to its reduction only if it is just the right one.
#[op]
fn nearly_fused(x: Row<f64>) -> (f64, f64, f64, f64) {
    let distance = x.abs().max() - x;
    let squares = (distance * distance).sum();
    let shifted = x + squares % 7.0;
    let sums = (shifted * shifted).sum();
    let mixed = ((x - sums % 7.0) * x).sum();
    (squares, sums, mixed, (x - mixed % 7.0).abs().max())
}

#[test]
fn only_the_right_stages_are_left_to_their_reductions() {
    like_rows(&nearly_fused::OP, F64, |x, _| {
        let most = x.iter().map(|x| x.abs()).max().unwrap();
        let squares: i64 = x.iter().map(|x| (most - x).pow(2)).sum();
        let sums: i64 = x.iter().map(|x| (x + squares % 7).pow(2)).sum();
        let mixed: i64 = x.iter().map(|x| (x - sums % 7) * x).sum();
        let farthest = x.iter().map(|x| (x - mixed % 7).abs()).max().unwrap();
        [squares, sums, mixed, farthest].map(|result| vec![result as f64]).into()
    });
}

#[op]
fn passes(x: Row<i32>, bias: i32, at: Index) -> (Row<i64>, i64, Row<i32>) {
    let centred = x - x.max() + bias;
    let spread = (centred * centred).sum();
    let mut marked = centred as i64 + at.dim(0) + at.dim(1);
    if spread % 2 == 0 {
        marked -= marked.min();
    }
    (marked, (marked ^ spread).max() + bias as i64, x.min())
}

#[test]
fn later_passes_use_earlier_results_plain_parameters_and_the_index() {
    like_rows(&passes::OP, I32, |x, row| {
        let max = x.iter().max().unwrap();
        let centred: Vec<_> = x.iter().map(|x| x - max + row).collect();
        let spread: i64 = centred.iter().map(|x| x * x).sum();
        let marked: Vec<_> = centred.iter().zip(0..).map(|(x, at)| x + row + at).collect();
        let least = if spread % 2 == 0 { *marked.iter().min().unwrap() } else { 0 };
        let marked: Vec<_> = marked.iter().map(|x| x - least).collect();
        let top = marked.iter().map(|x| x ^ spread).max().unwrap() + row;
        floats([marked, vec![top], vec![*x.iter().min().unwrap(); x.len()]])
    });
}

#[op]
fn scans(x: Row<i32>) -> (Row<i64>, Row<i64>, i64, Row<f32>) {
    let once = x.cumsum();
    let twice = (once - once.min()).cumsum();
    (once.cumsum() + (x > 0).cumsum(), twice - x.sum(), twice.max(), (x as f32).cumsum())
}

#[test]
fn scans_chain_and_feed_reductions() {
    let running = |x: &[i64]| -> Vec<i64> {
        x.iter().scan(0, |sum, x| Some(*sum + x).inspect(|next| *sum = *next)).collect()
    };
    like_rows(&scans::OP, I32, |x, _| {
        let (once, total) = (running(x), x.iter().sum::<i64>());
        let least = *once.iter().min().unwrap();
        let twice = running(&once.iter().map(|sum| sum - least).collect::<Vec<_>>());
        let both: Vec<_> = once.iter().zip(x).map(|(sum, &x)| sum + i64::from(x > 0)).collect();
        floats([
            running(&both),
            twice.iter().map(|sum| sum - total).collect(),
            vec![twice[x.len() - 1]],
            once,
        ])
    });
}

#[op]
fn lookups(table: Lookup<i32>, x: Row<i32>) -> (Row<i32>, Row<i32>, Row<i32>, i32, i64) {
    let len = table.len() as i32;
    let once = table[x % len];
    let guarded = if x >= 0 && x < len { table[x as u8] } else { table[-1] };
    (table[once % len], table.get_or(x, x + 500), guarded, table[x.argmax()], once.sum())
}

#[test]
fn lookups_chain_and_take_defaults() {
    like_rows(&lookups::OP, I32, |x, _| {
        let len = x.len() as i64;
        let entry = |at: i64| x[at.rem_euclid(len) as usize];
        let each = |of: &dyn Fn(i64) -> i64| x.iter().map(|&x| of(x)).collect::<Vec<_>>();
        floats([
            each(&|x| entry(entry(x))),
            each(&|x| if (-len..len).contains(&x) { entry(x) } else { x + 500 }),
            each(&|x| entry(if (0..len).contains(&x) { x } else { -1 })),
            vec![*x.iter().max().unwrap()],
            vec![each(&entry).iter().sum()],
        ])
    });
}

#[op]
fn polynomial(coefficients: Lookup<i32>, x: Row<i32>) -> Row<i32> {
    let mut sum = 0;
    for power in 0..40 {
        sum = sum * x + coefficients.get_or(power, 1);
    }
    sum
}

#[test]
fn a_row_may_depend_on_more_values_than_a_kernel_has_operands() {
    like_rows(&polynomial::OP, I32, |row, _| {
        let coefficients = (0..40).map(|at| row.get(at).map_or(1, |&entry| entry as i32));
        let at = |&x: &i64| {
            coefficients.clone().fold(0i32, |sum, c| sum.wrapping_mul(x as i32).wrapping_add(c))
        };
        vec![row.iter().map(at).map(f64::from).collect()]
    });
}

#[op]
fn of_empty(table: Lookup<f32>, x: Row<f32>) -> (f32, f32, f32, f32, bool, bool, f32, Row<f32>) {
    (
        x.sum(),
        x.prod(),
        x.mean(),
        x.max_or(-5.0),
        x.any(),
        x.all(),
        table.get_or(0, 9.0),
        table[x as i32],
    )
}

#[test]
fn an_empty_row_gives_the_identities_and_reads_nothing() {
    let none = Array::from([0f32]).tiled(&[2, 0]);
    let [sum, prod, mean, max, entry] =
        [0.0, 1.0, f32::NAN, -5.0, 9.0].map(|x| Array::from([x; 2]));
    let expected = [sum, prod, mean, max, [false; 2].into(), [true; 2].into(), entry, none.clone()];
    Call::new(&of_empty::OP).arg(&none).arg(&none).gives_all(&expected);
    let call = Call::new(&statistics::OP).arg(&none);
    call.fails(&Error::EmptyRow { op: "statistics" });
}

// A padding lane would hold 0, which this divides by and reads far outside the table with.
#[op]
fn fragile(table: Lookup<i32>, x: Row<i32>, d: i32) -> (Row<i32>, i64) {
    (12 / x + table[(x - 4) * 100], if d != 0 { (x / d).sum() } else { 7 / (x.sum() - 1) })
}

#[op]
fn huge_index(table: Lookup<i32>, index: Row<u64>) -> Row<i32> {
    table[index]
}

#[op]
fn only_checked(x: Row<i32>) -> i64 {
    let _unused = 1 / x;
    x.len()
}

#[test]
fn a_division_that_no_output_needs_is_still_checked() {
    Call::new(&only_checked::OP).arg([3, 4]).gives(Array::from([2i64]).shaped(&[]));
    Call::new(&only_checked::OP).arg([3, 0]).fails(&Error::ZeroDivisor { op: "only_checked" });
}

#[test]
fn padding_lanes_and_untaken_rows_raise_nothing() {
    for (rows, len) in SHAPES {
        let d = Array::from([2, 0]).tiled(&[rows, 1]);
        let call =
            Call::new(&fragile::OP).arg([10]).arg(Array::from([4]).tiled(&[rows, len])).arg(d);
        let sums = Array::from([2 * len as i64, 7 / (4 * len as i64 - 1)]).tiled(&[rows]);
        call.gives_all(&[Array::from([13]).tiled(&[rows, len]), sums]);
    }
}

#[test]
fn one_bad_element_is_an_error() {
    for (rows, len) in SHAPES {
        let last = |value| {
            let values = (1..=rows * len).map(|at| if at == rows * len { value } else { 4 });
            Array::of(I32, values).shaped(&[rows, len])
        };
        let call =
            |table: Array, value| Call::new(&fragile::OP).arg(table).arg(last(value)).arg([1]);
        call(Array::from([1]).tiled(&[400]), 0).fails(&Error::ZeroDivisor { op: "fragile" });
        call([1].into(), 5).fails(&Error::IndexOutOfRange { op: "fragile" });
    }
    let call = Call::new(&huge_index::OP).arg([1, 2]).arg([u64::MAX]);
    call.fails(&Error::IndexOutOfRange { op: "huge_index" });
}

/// Asserts that `op` gives what `rust` does for each row and its number. Every `Row` and `Lookup`
/// is the same matrix of small integers, and a plain parameter is the row's number.
fn like_rows(op: &'static Op, dtype: kerngen::DType, rust: impl Fn(&[i64], i64) -> Vec<Vec<f64>>) {
    let cell = op.cells.iter().find(|cell| cell.dtypes[0] == dtype).unwrap();
    for (rows, len) in SHAPES {
        let x: Vec<_> =
            (0..(rows * len) as i64).map(|at| (at * at / 3 + 7 * at) % 199 - 99).collect();
        let results: Vec<_> = x.chunks(len).zip(0..).map(|(x, row)| rust(x, row)).collect();
        let output = |(at, &dtype): (usize, _)| {
            let values = Array::of(dtype, results.iter().flat_map(|row| row[at].iter().copied()));
            if op.outputs[at].role == Role::Row { values.shaped(&[rows, len]) } else { values }
        };
        let expected: Vec<_> =
            cell.dtypes[op.params.len()..].iter().enumerate().map(output).collect();
        let input = |param: &kerngen::Param| match param.role {
            Role::Element => Array::of(dtype, 0..rows as i64).shaped(&[rows, 1]),
            _ => Array::of(dtype, x.iter().copied()).shaped(&[rows, len]),
        };
        op.params.iter().map(input).fold(Call::new(op), Call::arg).gives_all(&expected);

        let flip = |array: Array| if array.shape.len() == 2 { array.transposed() } else { array };
        let down = op.params.iter().map(input).map(flip).fold(Call::new(op), Call::arg);
        down.axes(&[0]).gives_all(&expected.into_iter().map(flip).collect::<Vec<_>>());
    }
}

fn floats<const N: usize>(outputs: [Vec<i64>; N]) -> Vec<Vec<f64>> {
    outputs.iter().map(|values| values.iter().map(|&n| n as f64).collect()).collect()
}

/// More divisors than one stage can read: 17 for each row, and as many for each element.
#[op(T = i32)]
fn many_divisors<T>(x: Row<T>) -> (Row<T>, T) {
    let (mut each, mut once) = (x, 0);
    for k in 1..=17 {
        let divisor = (x + k).max();
        each += 1000 / (x - divisor + 18);
        once += 1000 / divisor;
    }
    (each, once)
}

#[test]
fn each_of_many_divisors_is_checked() {
    let call = |x: [i32; 2]| Call::new(&many_divisors::OP).arg(x);
    let each = |x: i32| x + (1..=17).map(|k| 1000 / (x - (50 + k) + 18)).sum::<i32>();
    let once = (1..=17).map(|k| 1000 / (50 + k)).sum::<i32>();
    call([50, 3]).gives_all(&[[each(50), each(3)].into(), Array::from([once]).shaped(&[])]);
    for k in 1..=17 {
        for x in [[-k, -k], [50, 32 + k]] {
            call(x).fails(&Error::ZeroDivisor { op: "many_divisors" });
        }
    }
}
