//! Transposing in squares of vectors.

use super::{
    copy::{Grid, Transfer, one_by_one, starts},
    isa::Vector,
};
use std::mem::MaybeUninit;

/// The bytes within which vectors zip, and so the most elements.
const PART: usize = 16;
/// The most parts in a vector.
const PARTS: usize = 4;

/// Copies from a grid whose lines are adjacent to one whose columns are.
///
/// # Safety
///
/// The contract of [`Transfer`], with `to.col` and `from.line` both 1. The processor has `V`.
#[inline(always)]
pub unsafe fn copy<E: Copy, V: Vector>(transfer: &Transfer) {
    // The last square of each side overlaps another, which should not be most of the work.
    let suits = |bytes: usize| {
        let side = bytes / size_of::<E>();
        [transfer.cols, transfer.lines]
            .iter()
            .all(|&len| len >= side && (bytes == PART || 2 * len.next_multiple_of(side) <= 3 * len))
    };
    // SAFETY: the caller's contract.
    unsafe {
        // A wide square of bytes has more lines than the registers and the prefetcher keep up with.
        if size_of::<E>() > 1 && size_of::<V>() > PART && suits(size_of::<V>()) {
            in_squares::<E, V>(transfer);
        } else if suits(PART) {
            in_squares::<E, [u8; PART]>(transfer);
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

/// Transposes the elements within each part, and then the parts. Every access is a whole vector.
#[inline(always)]
unsafe fn square<E, V: Vector>(to: Grid, from: Grid) {
    let (few, parts) = (PART / size_of::<E>(), size_of::<V>() / PART);
    let mut zipped = [[MaybeUninit::<V>::uninit(); PARTS]; PART];
    // SAFETY: the caller has a square, and a vector is plain bytes. What is read has been written.
    unsafe {
        for part in 0..parts {
            let mut vectors: [V; PART] = std::mem::zeroed();
            for (at, vector) in vectors[..few].iter_mut().enumerate() {
                *vector = from.at::<E>(part * few + at, 0).cast::<V>().read_unaligned();
            }
            // Each round rotates the bits of an element's place by one.
            for _ in 0..few.ilog2() {
                let before = vectors;
                for at in 0..few / 2 {
                    [vectors[2 * at], vectors[2 * at + 1]] =
                        before[at].zip::<E>(before[at + few / 2]);
                }
            }
            zipped[..few].iter_mut().zip(vectors).for_each(|(line, it)| _ = line[part].write(it));
        }
        for (line, vectors) in zipped[..few].iter_mut().enumerate() {
            for _ in 0..parts.ilog2() {
                let before = *vectors;
                for at in 0..parts / 2 {
                    let dealt = before[2 * at].assume_init().deal(before[2 * at + 1].assume_init());
                    [vectors[at], vectors[at + parts / 2]] = dealt.map(MaybeUninit::new);
                }
            }
            for (part, vector) in vectors[..parts].iter().enumerate() {
                to.at::<E>(0, part * few + line).cast::<V>().write_unaligned(vector.assume_init());
            }
        }
    }
}
