//! Plans of awkward calls, and the overlap search against brute force. No memory is touched.

use super::overlap::{overlap, overlaps_itself};
use super::{Access, Geometry, Plan, Space};
use crate::table::{Op, Param, Role};
use crate::testing::Random;
use crate::{DType, Error, Layout, Result, Stream, tensor::Raw};
use std::collections::HashSet;

const fn param(name: &'static str, role: Role) -> Param {
    Param { name, role, generic: None }
}

const ELEMENT: &[Param] = &[param("y", Role::Element)];
const ROW: &[Param] = &[param("y", Role::Row)];
const BINARY: Op =
    Op::without_cells(&[param("a", Role::Element), param("b", Role::Element)], ELEMENT);
const REDUCE: Op = Op::without_cells(&[param("x", Role::Row)], ELEMENT);
const SCAN: Op = Op::without_cells(&[param("x", Role::Row)], ROW);
const GATHER: Op =
    Op::without_cells(&[param("table", Role::Lookup), param("index", Role::Row)], ROW);

fn at(address: usize, dtype: DType, layout: Layout) -> Raw {
    Raw::new(std::ptr::without_provenance_mut(address), dtype, layout, Stream::CPU).unwrap()
}

/// An operand in the `nth` of several regions that lie far apart.
fn dense(nth: usize, shape: &[usize]) -> Raw {
    at((nth + 1) << 40, DType::F32, Layout::contiguous(shape).unwrap())
}

fn strided(nth: usize, shape: &[usize], strides: &[i64]) -> Raw {
    Raw { layout: Layout::new(shape, strides).unwrap(), ..dense(nth, &[]) }
}

fn plan(op: &Op, inputs: &[Raw], output: Raw, axes: &[isize]) -> Result<Plan> {
    let inputs: Vec<_> = inputs.iter().collect();
    let mut geometry = Geometry::BLANK;
    geometry.fill(op, &inputs, axes, if op.has_rows() { &[] } else { output.layout.shape() })?;
    geometry.check_output(op, 0, output.layout.shape())?;
    let mut plan = Plan::blank();
    plan.fill(op, &geometry, &inputs, &[&output]).map(|()| plan)
}

fn loops<const N: usize>(space: &Space) -> Vec<(usize, [i64; N])> {
    space.dims().iter().map(|dim| (dim.extent, *dim.strides.first_chunk().unwrap())).collect()
}

#[test]
fn dimensions_are_ordered_by_the_output_and_merged() {
    let transposed = |nth| strided(nth, &[4, 1, 6], &[1, 99, 4]);
    let merged = plan(&BINARY, &[transposed(0), dense(1, &[])], transposed(2), &[]).unwrap();
    assert_eq!(loops(&merged.outer), [(24, [1, 0, 1])]);
    let tall = [dense(0, &[262_144, 1]), dense(1, &[64])];
    let broadcast = plan(&BINARY, &tall, dense(2, &[262_144, 64]), &[]).unwrap();
    assert_eq!(loops(&broadcast.outer), [(64, [0, 1, 1]), (262_144, [1, 0, 64])]);
}

#[test]
fn a_scan_of_more_than_four_billion_elements_keeps_its_offsets() {
    let shape = [309_504, 1, 16_384];
    let scan = plan(&SCAN, &[dense(0, &shape)], dense(1, &shape), &[0]).unwrap();
    assert_eq!(loops(&scan.inner), [(309_504, [16_384; 2])]);
    assert_eq!(loops(&scan.outer), [(16_384, [1; 2])]);
}

#[test]
fn several_axes_flatten_in_row_major_order() {
    for axes in [[0, 2], [-1, 0]] {
        let sum = plan(&REDUCE, &[dense(0, &[2, 3, 4])], dense(1, &[3]), &axes).unwrap();
        assert_eq!(loops(&sum.inner), [(4, [1, 0]), (2, [12, 0])]);
        assert_eq!(loops(&sum.outer), [(3, [4, 1])]);
    }
}

#[test]
fn a_lookup_keeps_its_own_extent_along_the_axis() {
    let inputs = [strided(0, &[17, 40], &[1, 17]), dense(1, &[5])];
    let gather = plan(&GATHER, &inputs, dense(2, &[17, 5]), &[1]).unwrap();
    assert_eq!(gather.operands()[0].access, Access::Lookup { len: 40, stride: 17 });
    assert_eq!(loops(&gather.inner), [(5, [0, 1, 1])]);
    assert_eq!(loops(&gather.outer), [(17, [1, 0, 5])]);
}

#[test]
fn a_coordinate_counts_along_its_dimension() {
    let eye = Op { coordinates: &[-1, -2, -3], ..Op::without_cells(&[], ELEMENT) };
    let planned = plan(&eye, &[], dense(0, &[3, 4]), &[]).unwrap();
    assert_eq!(loops(&planned.outer), [(4, [1, 0, 0, 1]), (3, [0, 1, 0, 4])]);
    let refused = plan(&Op { coordinates: &[2], ..eye }, &[], dense(0, &[3, 4]), &[]);
    assert_eq!(refused.unwrap_err(), Error::AxisOutOfRange { axis: 2, rank: 2 });
}

#[test]
fn bad_shapes_and_axes_are_refused() {
    let (x, y) = (dense(0, &[2, 3]), dense(2, &[2, 3]));
    let per_row =
        Op::without_cells(const { &[param("x", Role::Row), param("scale", Role::Element)] }, ROW);
    let vast = [strided(0, &[1 << 40, 1], &[0, 0]), strided(1, &[1 << 40], &[0])];
    let dot = Op::without_cells(const { &[param("a", Role::Row), param("b", Role::Row)] }, ELEMENT);
    macro_rules! refused {
        ($($plan:expr => $variant:ident,)*) => {$(assert!(matches!($plan, Err(Error::$variant { .. })));)*};
    }
    refused! {
        plan(&BINARY, &[x, dense(1, &[2])], y, &[]) => Broadcast,
        plan(&BINARY, &[x, x], dense(2, &[3]), &[]) => OutputShape,
        plan(&BINARY, &[x, x], dense(2, &[1, 3]), &[]) => OutputShape,
        plan(&BINARY, &[x, x], y, &[0]) => InvalidAxes,
        plan(&REDUCE, &[x], dense(2, &[2, 1]), &[1]) => OutputShape,
        plan(&SCAN, &[x], y, &[]) => InvalidAxes,
        plan(&SCAN, &[x], y, &[1, -1]) => InvalidAxes,
        plan(&SCAN, &[x], y, &[isize::MIN]) => AxisOutOfRange,
        plan(&GATHER, &[x, x], y, &[0, 1]) => InvalidAxes,
        plan(&per_row, &[x, dense(1, &[3])], y, &[1]) => NotPerRow,
        plan(&dot, &vast, dense(2, &[]), &[0, 1]) => TooLarge,
    }
    assert!(plan(&SCAN, &[dense(0, &[])], dense(1, &[]), &[-1]).is_ok());
}

#[test]
fn only_the_very_same_view_may_be_both_read_and_written() {
    let (x, other) = (dense(0, &[4, 4]), dense(1, &[4, 4]));
    let overlaps = |other| Some(Error::Overlap { op: "op", output: "y", other });
    assert_eq!(plan(&BINARY, &[x, x], x, &[]).err(), None);
    assert_eq!(plan(&BINARY, &[x, other], dense(0, &[1, 4, 4]), &[]).err(), None);
    assert_eq!(plan(&BINARY, &[x, strided(0, &[4, 4], &[1, 4])], x, &[]).err(), overlaps("b"));
    assert_eq!(plan(&BINARY, &[dense(0, &[4]), other], x, &[]).err(), overlaps("a"));
    assert_eq!(
        plan(&BINARY, &[Raw { dtype: DType::F16, ..x }, other], x, &[]).err(),
        overlaps("a")
    );
    assert_eq!(plan(&GATHER, &[other, x], x, &[1]).err(), None);
    assert_eq!(plan(&GATHER, &[x, other], x, &[1]).err(), overlaps("table"));
    let repeated = plan(&BINARY, &[x, x], strided(2, &[4, 4], &[0, 1]), &[]);
    assert_eq!(repeated.err(), Some(Error::SelfOverlap { op: "op", output: "y" }));
}

#[test]
fn the_halves_of_a_large_tensor_are_known_to_be_apart() {
    let shape = [1000, 4096, 32, 64];
    for (last_stride, second_starts) in [(2, 1), (1, 64)] {
        let first = strided(0, &shape, &[4096 * 32 * 128, 32 * 128, 128, last_stride]);
        let second = Raw { ptr: first.at(second_starts), ..first };
        assert!(!overlap(&first, &second) && !overlap(&second, &first));
        assert!(!overlaps_itself(&first.layout));
    }
}

#[test]
fn a_tangle_is_refused_after_bounded_work() {
    let mut random = Random::new(1);
    let strides = [(); 12].map(|()| (1 << 50) + random.below(1 << 49) as i64);
    assert!(overlaps_itself(&Layout::new(&[6; 12], &strides).unwrap()));
}

#[test]
fn overlap_agrees_with_brute_force() {
    let mut random = Random::new(2);
    let mut view = || {
        let dtype = [DType::U8, DType::F16, DType::F32, DType::C64][random.below(4)];
        let rank = random.below(4);
        let shape: Vec<_> = (0..rank).map(|_| random.below(5)).collect();
        let strides: Vec<_> = (0..rank).map(|_| random.below(25) as i64 - 12).collect();
        let raw = at(
            4096 + random.below(12) * dtype.align(),
            dtype,
            Layout::new(&shape, &strides).unwrap(),
        );
        let mut bytes = HashSet::new();
        raw.layout.for_each_run(|at, len| {
            bytes.extend(raw.at(at).addr()..raw.at(at + len as i64).addr())
        });
        assert_eq!(
            overlaps_itself(&raw.layout),
            bytes.len() < raw.layout.len() * dtype.size(),
            "{raw:?}"
        );
        (raw, bytes)
    };
    let mut interleaved = 0;
    for _ in 0..5000 {
        let ((a, of_a), (b, of_b)) = (view(), view());
        assert_eq!(overlap(&a, &b), !of_a.is_disjoint(&of_b), "{a:?} and {b:?}");
        interleaved +=
            usize::from(a.span().contains(&b.ptr) && !of_b.is_empty() && !overlap(&a, &b));
    }
    assert!(interleaved > 100);
}
