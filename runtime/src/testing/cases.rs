//! The shapes, values and layouts that an op is tried on.

use super::placement::Arrangement::{self, *};
use super::values::{self, Fill};
use crate::{Cell, Kind, Op, Role};

/// One set of inputs, and the ways to lay it out.
#[derive(Clone)]
pub(super) struct Case {
    pub shape: Vec<usize>,
    pub axes: &'static [isize],
    pub fill: Fill,
    pub arrangements: &'static [Arrangement],
    /// Along which dimensions the inputs, in turn, repeat.
    pub repeats: &'static [Repeat],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeat {
    Nowhere,
    AlongLast,
    AlongLeading,
    Everywhere,
}

/// The extent of a `Lookup` along its axis. Every tame integer is an index into it.
pub(super) const TABLE_LEN: usize = 11;

const PLAIN: &[Arrangement] = &[Contiguous];
const AWKWARD: &[Arrangement] = &[Strided, Reversed, Transposed, Misaligned, Mixed, InPlace];
const BROADCASTS: [&[Repeat]; 2] = [
    &[Repeat::Nowhere, Repeat::AlongLeading, Repeat::AlongLast],
    &[Repeat::AlongLast, Repeat::Everywhere, Repeat::Nowhere],
];

/// The cases for one cell. With `large`, which is how many threads fill the largest GPU, also those
/// that span tiles and threads, and more than fill it.
pub(super) fn all(op: &Op, cell: &Cell, large: Option<usize>) -> Vec<Case> {
    let mut cases = if op.has_rows() { rows(op, cell, large) } else { elements(op, cell, large) };
    // A dimension of `Index` that counts from the front must be there.
    let rank = op.coordinates.iter().map(|&dim| dim + 1).max().unwrap_or(0).max(0) as usize;
    let has_row = op.params.iter().any(|param| param.role == Role::Row);
    for case in &mut cases {
        // With only a `Lookup` to go by, a row has one element.
        for axis in case.axes.iter().filter(|_| !has_row) {
            if let Some(dim) = case.shape.len().checked_add_signed(*axis) {
                case.shape[dim] = 1;
            }
        }
        let missing = rank.saturating_sub(case.shape.len());
        case.shape.splice(..0, vec![1; missing]);
    }
    cases
}

fn elements(op: &Op, cell: &Cell, large: Option<usize>) -> Vec<Case> {
    let case = |shape: &[usize], fill, arrangements| Case {
        shape: shape.to_vec(),
        axes: &[],
        fill,
        arrangements,
        repeats: &[Repeat::Nowhere],
    };
    let inputs = op.params.iter().zip(cell.dtypes).filter(|(param, _)| param.role != Role::Scalar);
    let pairs = values::pairs(inputs.map(|(_, &dtype)| dtype));
    let mut cases = vec![
        case(&[pairs], Fill::Edges, &[Contiguous, Strided]),
        case(&[3, 2, 23], Fill::Wild, AWKWARD),
        case(&[2, 1, 1, 0], Fill::Tame, PLAIN),
        case(&[], Fill::Tame, PLAIN),
    ];
    // Around the CPU's block of 64 lanes, which is also a multiple of every GPU vector.
    cases.extend([63, 64, 65].map(|len| case(&[len], Fill::Wild, PLAIN)));
    cases
        .extend(BROADCASTS.map(|repeats| Case { repeats, ..case(&[2, 2, 67], Fill::Tame, PLAIN) }));
    if let Some(threads) = large {
        let widest = cell.dtypes.iter().map(|dtype| dtype.size()).max().unwrap_or(1);
        let tile = crate::cpu::BUFFERED_BYTES / widest;
        cases.extend([tile - 1, tile, tile + 1].map(|len| case(&[len], Fill::Wild, &[Reversed])));
        cases.push(case(&[(threads / 256).max(64) + 1, 257], Fill::Wild, &[Contiguous, Mixed]));
    }
    cases
}

fn rows(op: &Op, cell: &Cell, large: Option<usize>) -> Vec<Case> {
    let case = |shape: &[usize], axes, arrangements| Case {
        shape: shape.to_vec(),
        axes,
        fill: Fill::Tame,
        arrangements,
        repeats: &[Repeat::Nowhere],
    };
    let last = &[-1][..];
    let mut cases = vec![
        case(&[3, 2, 23], last, AWKWARD),
        case(&[5, 2, 19], &[-3], &[Contiguous, Transposed, Mixed]),
        case(&[1, 1100], last, PLAIN),
        case(&[17, 37], last, PLAIN),
        Case { fill: Fill::Specials, ..case(&[values::SPECIAL_ROWS, 19], last, PLAIN) },
        case(&[0, 3], last, PLAIN),
        case(&[3, 0], last, PLAIN),
        case(&[], last, PLAIN),
    ];
    cases.extend([1, 63, 64, 65].map(|len| case(&[2, len], last, PLAIN)));
    cases.extend(BROADCASTS.map(|repeats| Case { repeats, ..case(&[2, 2, 46], last, PLAIN) }));
    if op.params.iter().all(|param| param.role != Role::Lookup) {
        cases.push(case(&[3, 4, 5], &[-3, -1], &[Contiguous, Mixed]));
    }
    // Integers give the same sum in any order, however extreme they are.
    let is_exact = |dtype: &crate::DType| !matches!(dtype.kind(), Kind::Float | Kind::Complex);
    let has_table = op.params.iter().any(|param| param.role == Role::Lookup);
    if has_table || cell.dtypes.iter().all(is_exact) {
        cases.push(Case { fill: Fill::Edges, ..case(&[5, 9], last, PLAIN) });
    }
    if let Some(threads) = large {
        cases.push(case(&[2, 17_000], last, &[Contiguous, Strided]));
        cases.push(case(&[300, 70], &[-2], PLAIN));
        cases.push(case(&[300, 3], last, PLAIN));
        cases.push(case(&[threads / 32 + 1, 301], last, PLAIN));
    }
    cases
}
