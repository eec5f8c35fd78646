//! Writing contiguous lines in pieces of a fixed size, which may overlap.

use super::{
    CpuLevel,
    copy::{Grid, Transfer},
    isa::{Isa, Loop, Versions},
};
use std::{
    marker::PhantomData,
    mem::MaybeUninit,
    sync::atomic::{Ordering, compiler_fence},
};

/// The size of the largest piece.
const MOST: usize = 64;

/// Copies elements of `size` bytes.
///
/// # Safety
///
/// As for [`copy::copy`](super::copy::copy), and both grids have contiguous columns.
#[inline(always)]
pub unsafe fn copy(level: CpuLevel, transfer: &Transfer, size: usize) {
    // SAFETY: the caller's contract.
    unsafe { const { Versions::of::<Copied>() }.at(level)(&(transfer, size)) }
}

/// Fills each line with one element.
///
/// # Safety
///
/// The contract of [`Transfer`], with `to.col` 1 and `from.col` 0.
#[inline(always)]
pub unsafe fn repeat<E: Copy>(transfer: &Transfer) {
    // SAFETY: the caller's contract.
    unsafe { write::<Repeated<E>>(transfer, size_of::<E>()) }
}

type Piece<const BYTES: usize> = MaybeUninit<[u8; BYTES]>;

/// What lines are written with.
trait Source {
    /// Pieces start at multiples of this, and have no less.
    const GRAIN: usize;

    /// The piece that starts `at` this byte of a line, which has its first element at `from`.
    unsafe fn piece<const BYTES: usize>(from: *const u8, at: usize) -> Piece<BYTES>;
}

struct Copied;

impl Source for Copied {
    const GRAIN: usize = 1;

    #[inline(always)]
    unsafe fn piece<const BYTES: usize>(from: *const u8, at: usize) -> Piece<BYTES> {
        // SAFETY: the caller's line has these bytes.
        unsafe { *from.add(at).cast() }
    }
}

impl Loop<(*const Transfer, usize)> for Copied {
    #[inline(always)]
    unsafe fn run<I: Isa>(&(transfer, size): &(*const Transfer, usize)) {
        // SAFETY: the contract of `copy`.
        unsafe { write::<Self>(&*transfer, size) }
    }
}

struct Repeated<E>(PhantomData<E>);

impl<E: Copy> Source for Repeated<E> {
    const GRAIN: usize = size_of::<E>();

    #[inline(always)]
    unsafe fn piece<const BYTES: usize>(from: *const u8, _: usize) -> Piece<BYTES> {
        let mut piece = Piece::uninit();
        for at in 0..BYTES / size_of::<E>() {
            // SAFETY: the caller's line has an element, and an `E` needs no alignment.
            unsafe { *piece.as_mut_ptr().cast::<E>().add(at) = *from.cast::<E>() };
        }
        piece
    }
}

/// Writes the lines of a transfer of elements of `size` bytes, in the largest pieces that fit.
#[inline(always)]
unsafe fn write<S: Source>(transfer: &Transfer, size: usize) {
    // SAFETY: the caller's contract.
    unsafe {
        match transfer.cols * size {
            MOST.. => write_in::<S, MOST>(transfer, size),
            32.. => write_in::<S, 32>(transfer, size),
            16.. => write_in::<S, 16>(transfer, size),
            8.. if S::GRAIN <= 8 => write_in::<S, 8>(transfer, size),
            4.. if S::GRAIN <= 4 => write_in::<S, 4>(transfer, size),
            2.. if S::GRAIN <= 2 => write_in::<S, 2>(transfer, size),
            1.. if S::GRAIN == 1 => write_in::<S, 1>(transfer, size),
            _ => {}
        }
    }
}

#[inline(always)]
unsafe fn write_in<S: Source, const BYTES: usize>(transfer: &Transfer, size: usize) {
    // SAFETY: the caller's contract.
    unsafe {
        match transfer.cols * size {
            bytes if bytes == BYTES => write_lines::<S, BYTES, 1>(transfer, size),
            bytes if bytes <= 2 * BYTES || BYTES < MOST => {
                write_lines::<S, BYTES, 2>(transfer, size)
            }
            bytes if bytes <= 4 * BYTES => write_lines::<S, BYTES, 4>(transfer, size),
            _ => write_lines::<S, BYTES, { usize::MAX }>(transfer, size),
        }
    }
}

/// Writes lines of at most `COUNT` pieces.
#[inline(always)]
unsafe fn write_lines<S: Source, const BYTES: usize, const COUNT: usize>(
    transfer: &Transfer,
    size: usize,
) {
    let (last, lines) = (transfer.cols * size - BYTES, transfer.lines);
    let jump = |grid: &Grid| grid.line * size as isize;
    let (to_jump, from_jump) = (jump(&transfer.to), jump(&transfer.from));
    let (mut to, mut from) = (transfer.to.ptr, transfer.from.ptr);
    for _ in 0..lines {
        // SAFETY: the contract of `Transfer`, and no piece starts after the last.
        unsafe {
            if COUNT == usize::MAX {
                put::<S, BYTES>(to, from, 0);
                // Those in between each fill a cache line, if the elements let them.
                let mut at = BYTES - to.addr() % BYTES / S::GRAIN * S::GRAIN;
                while at < last {
                    put::<S, BYTES>(to, from, at);
                    at += BYTES;
                }
            } else {
                for piece in 0..COUNT - 1 {
                    put::<S, BYTES>(to, from, last.min(piece * BYTES));
                }
            }
            put::<S, BYTES>(to, from, last);
        }
        (to, from) = (to.wrapping_offset(to_jump), from.wrapping_offset(from_jump));
    }
}

#[inline(always)]
unsafe fn put<S: Source, const BYTES: usize>(to: *mut u8, from: *const u8, at: usize) {
    // SAFETY: the caller's line has this piece.
    unsafe { *to.add(at).cast() = S::piece::<BYTES>(from, at) };
    // LLVM would else call `memcpy`, or take several lines at once with slow scatters.
    compiler_fence(Ordering::Release);
}
