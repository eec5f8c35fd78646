//! Writing a matrix that has one value everywhere but on a few diagonals: that value first, with no
//! regard for where lines end, and then the diagonals.

use super::unusual;
use crate::cpu::{
    CpuLevel, Faults, MapKernel,
    block::BLOCK,
    copy::{self, Grid, Transfer},
    elementwise, run_contiguous,
};
use crate::{
    c128,
    plan::{Dim, Operand, Space},
    scalar::ScalarBits,
};
use std::mem::MaybeUninit;

/// How many bytes of the output must make up for each element that is written twice.
const LEAST_BYTES: usize = 512;

/// As [`elementwise::run`], if this way suits. The table has `before` of its `entries` before its
/// offset 0.
pub(super) unsafe fn run(
    rest: MapKernel,
    &[table, output]: &[Operand; 2],
    (entries, before): (&[u8], usize),
    space: &Space,
    scalars: &[ScalarBits],
) -> Option<Faults> {
    let (cols, lines, batch) = match space.dims() {
        [cols, lines] => (cols, lines, &Dim::UNIT),
        [cols, lines, batch] => (cols, lines, batch),
        _ => return None,
    };
    // With these strides, the first and the last entry are corners, and the others lie in between.
    let [1, slope @ (1 | -1), 0] = [cols, lines, batch].map(|dim| dim.strides[0]) else {
        return None;
    };
    let (entry, size) = (table.dtype.size(), output.dtype.size());
    let diagonals = unusual(entries, &entries[..entry]);
    let twice = diagonals.len() * cols.extent.min(lines.extent);
    if diagonals.len() > BLOCK || twice * LEAST_BYTES > cols.extent * lines.extent * size {
        return None;
    }

    let entry_at = |index: usize| entries[index * entry..].as_ptr().cast_mut();
    let mut values = MaybeUninit::<[c128; BLOCK]>::uninit();
    let values = values.as_mut_ptr().cast::<u8>();
    // SAFETY: the caller's contract. `values` has room, and each diagonal is cut to the matrix.
    unsafe {
        let usual = Operand { ptr: entry_at(0), ..table };
        let mut faults =
            elementwise::run(rest, &[usual, output], &space.without(|at| at == 0), scalars);
        faults |=
            run_contiguous(rest, &[entry_at(diagonals.start), values], diagonals.len(), scalars);
        let [col, line, matrix] = [cols, lines, batch].map(|dim| dim.strides[1] as isize);
        let (slope, whole) = (slope as isize, Grid { ptr: output.ptr, col, line });
        for (at, index) in diagonals.enumerate() {
            // The column in which it would meet the first line, and the lines that it does meet.
            let (top, width) = (index as isize - before as isize, cols.extent as isize);
            let first = if slope < 0 { -top } else { top - width + 1 };
            let (first, end) = (first.max(0), (first + width).min(lines.extent as isize));
            let ptr = whole.from((top - slope * first) as usize, first as usize, size).ptr;
            let transfer = Transfer {
                to: Grid { ptr, col: line - slope * col, line: matrix },
                from: Grid { ptr: values.add(at * size), col: 0, line: 0 },
                cols: (end - first) as usize,
                lines: batch.extent,
            };
            copy::copy(CpuLevel::current(), &transfer, size);
        }
        Some(faults)
    }
}
