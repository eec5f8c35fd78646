//! The calls that skip the planner, against the planner. No memory is touched.

use super::{Args, Stack, dense};
use crate::cpu::{Program, Rows, Sheet};
use crate::plan::{Geometry, Plan};
use crate::table::{Op, Param, Role};
use crate::testing::Random;
use crate::{DType, Layout, Stream, tensor::Raw};

const fn param(role: Role) -> Param {
    Param { name: "x", role, generic: None }
}

const ELEMENT: Param = param(Role::Element);
const ROW: Param = param(Role::Row);
const OPS: [Op; 7] = [
    Op::without_cells(&[ELEMENT, ELEMENT], &[ELEMENT]),
    Op::without_cells(&[ELEMENT], &[ELEMENT, ELEMENT]),
    Op::without_cells(&[ROW, ROW], &[ROW]),
    Op::without_cells(&[ROW], &[ROW, ELEMENT]),
    Op::without_cells(&[ROW, ELEMENT], &[ELEMENT]),
    Op::without_cells(&[param(Role::Lookup), ROW], &[ROW]),
    Op::without_cells(&[ROW, param(Role::Lookup)], &[ROW]),
];

/// An operand that has `shape` or something near it, in memory that others may share.
fn operand(random: &mut Random, shape: &[usize]) -> Raw {
    let shape = match random.below(8) {
        0 | 1 => &shape[1..],
        2 | 3 => &shape[..shape.len() - 1],
        _ => shape,
    };
    let mut layout = Layout::contiguous(shape).unwrap();
    if random.below(12) == 0 {
        layout = Layout::new(shape, &vec![2; shape.len()]).unwrap();
    }
    let address = std::ptr::without_provenance_mut(1024 + 16 * random.below(8));
    let dtype = [DType::F32, DType::F32, DType::I16][random.below(3)];
    Raw::new(address, dtype, layout, Stream::CPU).unwrap()
}

#[test]
fn the_planner_takes_every_dense_call() {
    let (random, mut taken) = (&mut Random::new(1), [0; 2]);
    for case in 0..56_000 {
        let op = &OPS[case % OPS.len()];
        let shape: Vec<_> = (0..=random.below(3)).map(|_| random.below(4)).collect();
        let raws = [(); 3].map(|()| operand(random, &shape));
        let raws = raws.each_ref();
        let (tensors, outputs) = raws.split_at(op.params.len());
        let axes = &[random.below(5) as isize - 2][..usize::from(op.has_rows())];
        let (args, program) =
            (Args { tensors, axes, ..Args::default() }, Program::Rows(&Rows::NONE));

        let is_list = !op.has_rows() && dense::list(&mut Stack::default(), tensors, outputs);
        let extents = dense::extents(op, program, &args, outputs, op.has_rows());
        let is_sheet = extents.is_some_and(|(cols, lines, whole)| {
            dense::fill(&mut Sheet::new(cols, lines), op, whole, [tensors, outputs], op.has_rows())
        });
        if !is_list && !is_sheet {
            continue;
        }
        taken[usize::from(!is_list)] += 1;
        let mut geometry = Geometry::BLANK;
        let wanted = if op.has_rows() { &[] } else { outputs[0].layout.shape() };
        geometry.fill(op, tensors, axes, wanted).unwrap();
        for (at, output) in outputs.iter().enumerate() {
            geometry.check_output(op, at, output.layout.shape()).unwrap();
        }
        if geometry.has_work(op) {
            Plan::blank().fill(op, &geometry, tensors, outputs).unwrap();
        }
    }
    assert!(taken.iter().all(|&count| count > 500), "{taken:?}");
}
