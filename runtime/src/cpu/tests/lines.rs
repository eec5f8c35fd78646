//! Short lines, and operands that repeat along lines or across them.

use super::{Array, call, coordinate, map};
use crate::{
    CpuLevel,
    cpu::{
        MapKernel, Program,
        copy::{Grid, Transfer, copy},
    },
};

#[test]
fn lines_of_every_length_are_copied_or_filled_and_nothing_else() {
    let mut source = Vec::from_iter((0..1400).map(|at| (at % 251) as u8 + 1));
    let cases = [1, 2, 4, 8, 16]
        .into_iter()
        .flat_map(|size| (1..=400 / size).map(move |cols| (size, cols)));
    for (case, (size, cols)) in cases.enumerate() {
        for (&level, col) in CpuLevel::available().iter().flat_map(|it| [(it, 0), (it, 1)]) {
            let (mut found, start, line) = (vec![0_u8; 1400], case % 67, cols + 1);
            let to = Grid { ptr: found[start..].as_mut_ptr(), col: 1, line: line as isize };
            let from =
                Grid { ptr: source.as_mut_ptr(), col: col as isize, line: line as isize + 1 };
            // SAFETY: both have three lines of at most 432 bytes.
            unsafe { copy(level, &Transfer { to, from, cols, lines: 3 }, size) };
            let mut right = vec![0; 1400];
            for (i, j) in (0..3).flat_map(|i| (0..cols).map(move |j| (i, j))) {
                let element = &source[(i * (line + 1) + j * col) * size..][..size];
                right[start + (i * line + j) * size..][..size].copy_from_slice(element);
            }
            assert!(found == right, "{cols} of {size} bytes from stride {col}, on {level}");
        }
    }
}

#[test]
fn rows_columns_and_coordinates_repeat_through_every_strip() {
    map!(Join, |_, row: u16, column: u32, i: i64, j: i64| -> (u64) {
        (u64::from(row) << 48 | u64::from(column) << 32 | (i << 16 | j) as u64,)
    });
    let program = Program::Elementwise(MapKernel::of::<Join>());
    let widths = [1, 3, 16, 31, 32, 48, 63, 64, 65, 100, 128, 330, 384, 1000, 5000];
    let cases = widths
        .map(|cols| [2, 700 / cols + 5, 9000 / cols + 9, 70_000 / cols].map(|lines| [lines, cols]));
    for (shape @ [lines, cols], level) in
        cases.concat().into_iter().zip(CpuLevel::available().iter().cycle())
    {
        let row = Vec::from_iter((0..2 * cols).map(|at| at as u16));
        let mut row = Array { strides: vec![0, 2], ..Array::contiguous(&shape, row) };
        let column = Vec::from_iter((0..lines).map(|at| at as u32 % 60_001));
        let mut column = Array { strides: vec![1, 0], ..Array::contiguous(&shape, column) };
        let mut y = Array::contiguous(&shape, vec![0_u64; lines * cols + 1]);
        let inputs = [row.arg(), column.arg(), coordinate(0), coordinate(1)];
        level.scope(|| call(program, &shape, 0, &inputs, &[y.arg()]));
        for (at, y) in y.values().into_iter().enumerate() {
            let (i, j) = ((at / cols) as u64, (at % cols) as u64);
            assert_eq!(y, (2 * j) << 48 | (i % 60_001) << 32 | i << 16 | j, "{shape:?} at {at}");
        }
    }
}
