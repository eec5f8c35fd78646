//! Copying rectangles of elements between any two layouts.

use super::{
    CpuLevel,
    block::{BLOCK, Feed},
    isa::{Isa, Loop, Versions},
    pieces, transpose,
};
use std::marker::PhantomData;

/// Lines of columns in memory. The strides count elements.
#[derive(Clone, Copy)]
pub struct Grid {
    pub ptr: *mut u8,
    pub col: isize,
    pub line: isize,
}

impl Grid {
    /// Lines of `cols` elements, with no gaps.
    pub fn packed(ptr: *mut u8, cols: usize) -> Self {
        Self { ptr, col: 1, line: cols as isize }
    }

    /// Whether this many columns and lines have no gaps.
    #[inline(always)]
    pub fn is_packed(&self, cols: usize, lines: usize) -> bool {
        self.col == 1 && (lines == 1 || self.line == cols as isize)
    }

    /// The feed that walks contiguous columns of `size` bytes.
    #[inline(always)]
    pub fn feed(self, size: usize) -> Feed {
        Feed { jump: self.line * size as isize, ..Feed::walking(self.ptr) }
    }

    /// The address of an element.
    #[inline(always)]
    pub fn at<E>(&self, col: usize, line: usize) -> *mut E {
        self.ptr.cast::<E>().wrapping_offset(self.offset(col, line))
    }

    /// How many elements lie between the first and another.
    #[inline(always)]
    pub fn offset(&self, col: usize, line: usize) -> isize {
        col as isize * self.col + line as isize * self.line
    }

    /// The grid that starts at an element of `size` bytes.
    #[inline(always)]
    pub fn from(self, col: usize, line: usize, size: usize) -> Self {
        Self { ptr: self.ptr.wrapping_offset(self.offset(col, line) * size as isize), ..self }
    }

    /// The same elements, with columns for lines.
    pub fn transposed(self) -> Self {
        Self { ptr: self.ptr, col: self.line, line: self.col }
    }
}

/// Two disjoint grids, each with `cols` by `lines` elements.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub to: Grid,
    pub from: Grid,
    pub cols: usize,
    pub lines: usize,
}

impl Transfer {
    /// The way back.
    pub fn reversed(self) -> Self {
        Self { to: self.from, from: self.to, ..self }
    }
}

/// Picks one of five things by the size of an element.
macro_rules! by_size {
    ($size:expr, $E:ident => $value:expr) => {
        by_size!($size, $E => $value; 1 u8, 2 u16, 4 u32, 8 u64, _ [u64; 2])
    };
    ($size:expr, $E:ident => $value:expr; $($bytes:tt $bits:ty),*) => {
        match $size {$(
            $bytes => {
                // A `c64` has the alignment of an `f32`.
                #[derive(Clone, Copy, Default)]
                #[repr(C, packed)]
                struct $E(#[allow(dead_code, reason = "only copied")] $bits);
                $value
            }
        )*}
    };
}
pub(super) use by_size;

/// Copies elements of `size` bytes.
///
/// # Safety
///
/// The contract of [`Transfer`], and the processor has `level`.
#[inline]
pub unsafe fn copy(level: CpuLevel, transfer: &Transfer, size: usize) {
    let (to, from, cols) = (&transfer.to, &transfer.from, transfer.cols);
    let goes_on = |grid: &Grid| grid.line == grid.col.wrapping_mul(cols as isize);
    let transfer = match transfer.lines > 1 && goes_on(to) && goes_on(from) {
        true => &Transfer { cols: cols * transfer.lines, lines: 1, ..*transfer },
        false => transfer,
    };
    // SAFETY: the caller's contract.
    unsafe {
        if to.col == 1 && from.col == 1 {
            return pieces::copy(level, transfer, size);
        }
        by_size!(size, E => &const { Versions::of::<Copier<E>>() }).at(level)(transfer)
    }
}

/// Repeats the first `bytes` at `ptr` until there are `total`.
///
/// # Safety
///
/// `ptr` has room for them.
pub unsafe fn replicate(ptr: *mut u8, mut bytes: usize, total: usize) {
    while bytes < total {
        // SAFETY: the caller's contract.
        unsafe { ptr.add(bytes).copy_from_nonoverlapping(ptr, bytes.min(total - bytes)) };
        bytes *= 2;
    }
}

/// Writes to each element of `to` its offset in `from`, plus `origin`.
///
/// # Safety
///
/// As for [`copy`], but `from` has no memory, and the columns of `to` are contiguous `i64`s.
pub unsafe fn count(level: CpuLevel, transfer: Transfer, origin: i64) {
    struct Counter;
    impl Loop<(Transfer, i64)> for Counter {
        #[inline(always)]
        unsafe fn run<I: Isa>(&(Transfer { to, from, cols, lines }, origin): &(Transfer, i64)) {
            for line in 0..lines {
                let mut value = origin + line as i64 * from.line as i64;
                for col in 0..cols {
                    // SAFETY: the contract of `count`.
                    unsafe { *to.at::<i64>(0, line).add(col) = value };
                    value = value.wrapping_add(from.col as i64);
                }
            }
        }
    }
    // SAFETY: the caller's contract.
    unsafe { const { Versions::of::<Counter>() }.at(level)(&(transfer, origin)) }
}

/// Makes a block of `len` elements and copies of the first.
///
/// # Safety
///
/// `from` has `len` elements, from 1 to a block, and `to` has room for a block.
#[inline]
pub unsafe fn pad(to: *mut u8, from: *const u8, len: usize, size: usize) {
    // SAFETY: the caller's contract.
    unsafe {
        by_size!(size, E => *to.cast() = [*from.cast::<E>(); BLOCK]);
        to.copy_from_nonoverlapping(from, len * size);
    }
}

/// Writes a block of copies of the element at `from`, which may be its first.
///
/// # Safety
///
/// `to` has room for a block, and the processor has `level`.
#[inline(always)]
pub unsafe fn repeat(level: CpuLevel, to: *mut u8, from: *const u8, size: usize) {
    struct Repeater<E>(PhantomData<E>);
    impl<E: Copy> Loop<(*mut u8, *const u8)> for Repeater<E> {
        #[inline(always)]
        unsafe fn run<I: Isa>(&(to, from): &(*mut u8, *const u8)) {
            // SAFETY: the contract of `repeat`.
            unsafe { *to.cast() = [*from.cast::<E>(); BLOCK] }
        }
    }
    // SAFETY: the caller's contract.
    unsafe { by_size!(size, E => &const { Versions::of::<Repeater<E>>() }).at(level)(&(to, from)) }
}

struct Copier<E>(PhantomData<E>);

impl<E: Copy> Loop<Transfer> for Copier<E> {
    #[inline(always)]
    unsafe fn run<I: Isa>(transfer: &Transfer) {
        let Transfer { to, from, cols, lines } = *transfer;
        // SAFETY: the contract of `Transfer`; every arm visits its elements and no others.
        unsafe {
            match (to.col, from.col) {
                (1, 0) => pieces::repeat::<E>(transfer),
                (1, _) if from.line == 1 => transpose::copy::<E, I::Vector>(transfer),
                (1, -1) if cols >= 16 => by_line::<E>(transfer, 1, -1),
                (1, 2) if cols >= 16 => by_line::<E>(transfer, 1, 2),
                (_, 1) if to.line == 1 => {
                    let (to, from) = (to.transposed(), from.transposed());
                    transpose::copy::<E, I::Vector>(&Transfer {
                        to,
                        from,
                        cols: lines,
                        lines: cols,
                    });
                }
                _ => one_by_one::<E>(transfer),
            }
        }
    }
}

/// Copies elements singly, with the longer side in the inner loop if lines are short.
#[inline(never)]
pub unsafe fn one_by_one<E: Copy>(transfer: &Transfer) {
    let Transfer { mut to, mut from, mut cols, mut lines } = *transfer;
    if cols < 8 && cols < lines {
        (to, from, cols, lines) = (to.transposed(), from.transposed(), lines, cols);
    }
    // SAFETY: the contract of `Transfer`.
    unsafe { by_line::<E>(&Transfer { to, from, cols, lines }, to.col, from.col) }
}

/// The plain loop, for the compiler to vectorise where it knows the column strides.
#[inline(always)]
unsafe fn by_line<E: Copy>(transfer: &Transfer, to_col: isize, from_col: isize) {
    let Transfer { to, from, cols, lines } = *transfer;
    for line in 0..lines {
        let (to, from) = (to.at::<E>(0, line), from.at::<E>(0, line));
        for col in 0..cols as isize {
            // SAFETY: the contract of `Transfer`.
            unsafe { *to.offset(col * to_col) = *from.offset(col * from_col) };
        }
    }
}

/// Where pieces of `width` start that cover `len`, which is no less. The last may overlap another.
#[inline(always)]
pub fn starts(len: usize, width: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(width)).map(move |at| (at * width).min(len - width))
}
