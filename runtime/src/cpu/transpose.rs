//! Transposing in squares of vectors.

use super::{
    copy::{Grid, Transfer, one_by_one, starts},
    isa::Vector,
};

/// The most vectors in a square, which then still fits the registers.
const MOST: usize = 16;

/// Copies from a grid whose lines are adjacent to one whose columns are.
///
/// # Safety
///
/// The contract of [`Transfer`], with `to.col` and `from.line` both 1. The processor has `V`.
#[inline(always)]
pub unsafe fn copy<E: Copy, V: Vector>(transfer: &Transfer) {
    let (room, side) = (transfer.cols.min(transfer.lines), size_of::<V>() / size_of::<E>());
    // SAFETY: the caller's contract.
    unsafe {
        if size_of::<E>() >= 4 && room >= side {
            in_squares::<E, V>(transfer);
        } else if room >= 16 / size_of::<E>() {
            in_squares::<E, [u8; 16]>(transfer);
        } else {
            one_by_one::<E>(transfer);
        }
    }
}

#[inline(always)]
unsafe fn in_squares<E, V: Vector>(transfer: &Transfer) {
    let Transfer { to, from, cols, lines } = *transfer;
    let side = size_of::<V>() / size_of::<E>();
    for line in starts(lines, side) {
        for col in starts(cols, side) {
            let (to, from) = (Grid { col: 1, ..to }, Grid { line: 1, ..from });
            let [to, from] =
                [to.from(col, line, size_of::<E>()), from.from(col, line, size_of::<E>())];
            // SAFETY: the contract of `copy`.
            unsafe { square::<E, V>(to, from) };
        }
    }
}

#[inline(always)]
unsafe fn square<E, V: Vector>(to: Grid, from: Grid) {
    let side = size_of::<V>() / size_of::<E>();
    // SAFETY: the caller has a square, and a vector is plain bytes.
    unsafe {
        let mut vectors: [V; MOST] = std::mem::zeroed();
        for (at, vector) in vectors[..side].iter_mut().enumerate() {
            *vector = from.at::<E>(at, 0).cast::<V>().read_unaligned();
        }
        // Each round rotates the bits of an element's place by one.
        for _ in 0..side.ilog2() {
            let before = vectors;
            for at in 0..side / 2 {
                [vectors[2 * at], vectors[2 * at + 1]] = before[at].zip::<E>(before[at + side / 2]);
            }
        }
        for (at, &vector) in vectors[..side].iter().enumerate() {
            to.at::<E>(0, at).cast::<V>().write_unaligned(vector);
        }
    }
}
