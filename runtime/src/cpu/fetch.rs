//! Reading a `Lookup` by index.

use super::{
    CpuLevel,
    copy::{Grid, by_size, starts},
    fold::each_lane,
    isa::{Isa, Loop, Versions},
};
use crate::plan::{Access, Operand};
use kerngen_core::DType;
use std::marker::PhantomData;

/// The fewest bytes of a line that are copied at one go.
const LINE: usize = 16;
/// The `bool`s that are copied at a time.
const PIECE: usize = 32;

/// A tile of lookups. The columns of `to` are contiguous, and `to` is `index` or disjoint from it.
#[derive(Clone, Copy)]
pub struct Fetch {
    pub to: Grid,
    pub index: Grid,
    /// The first entry of each element's table.
    pub table: Grid,
    pub cols: usize,
    pub lines: usize,
}

impl Fetch {
    /// Copies the entries, and says whether any index was out of range.
    ///
    /// # Safety
    ///
    /// The grids have elements of `table` and of that dtype throughout the tile, and the processor
    /// has `level`.
    pub unsafe fn run(self, level: CpuLevel, table: &Operand, index: DType) -> bool {
        let Access::Lookup { len, stride } = table.access else {
            unreachable!("the generator fetches only from a `Lookup`");
        };
        let job = Job { tile: self, dtype: table.dtype, len, stride: stride as isize };
        // SAFETY: the caller's contract.
        unsafe {
            match index {
                DType::I32 => job.run::<i32>(level),
                DType::U32 => job.run::<u32>(level),
                _ => job.run::<i64>(level),
            }
        }
    }
}

/// A tile with what is known of its tables. It keeps the contract of [`Fetch::run`].
#[derive(Clone, Copy)]
struct Job {
    tile: Fetch,
    dtype: DType,
    /// The number of entries in a table.
    len: usize,
    /// The distance between them.
    stride: isize,
}

impl Job {
    unsafe fn run<X: Index>(&self, level: CpuLevel) -> bool {
        let Fetch { to, index, table, cols, lines } = self.tile;
        // SAFETY: the contract of `Job`.
        unsafe {
            let least = if self.dtype == DType::Bool { PIECE } else { LINE };
            if (index.col, table.col) == (0, 1) && cols * self.dtype.size() >= least {
                return const { Versions::of::<WholeLines<X>>() }.at(level)(self);
            }
            let bad = by_size!(self.dtype.size(), E => self.one_by_one::<E, X>());
            for line in 0..if self.dtype == DType::Bool { lines } else { 0 } {
                let bytes = std::slice::from_raw_parts_mut(to.at::<u8>(0, line), cols);
                bytes.iter_mut().for_each(|byte| *byte = (*byte).min(1));
            }
            bad
        }
    }

    #[inline(never)]
    unsafe fn one_by_one<E: Copy + Default, X: Index>(&self) -> bool {
        let this @ Self { tile: Fetch { to, index, table, cols, lines }, len, stride, .. } = *self;
        let mut bad = false;
        for line in 0..lines {
            let (to, indices, entries) =
                (to.at::<E>(0, line), index.at::<X>(0, line), table.at::<E>(0, line));
            // SAFETY: the contract of `Job`, and `offset` gives only offsets within a table.
            unsafe {
                let mut col = 0;
                // The usual case, four at a time, for as long as it lasts.
                while (index.col, table.col, stride) == (1, 0, 1) && col + 4 <= cols {
                    let four = (*indices.add(col).cast::<[X; 4]>()).map(|at| at.into() as u64);
                    if four.iter().any(|&at| at >= len as u64) {
                        break;
                    }
                    (0..4).for_each(|at| *to.add(col + at) = *entries.add(four[at] as usize));
                    col += 4;
                }
                for col in col as isize..cols as isize {
                    *to.offset(col) = match this.offset(*indices.offset(col * index.col)) {
                        Some(offset) => *entries.offset(col * table.col + offset),
                        None => {
                            bad = true;
                            E::default()
                        }
                    };
                }
            }
        }
        bad
    }

    /// How many elements an entry lies from the first, if there is one at `index`.
    #[inline(always)]
    fn offset(&self, index: impl Index) -> Option<isize> {
        let index = index.into();
        if (index as u64) < self.len as u64 {
            return Some(index as isize * self.stride);
        }
        from_end(index, self.len).map(|index| index * self.stride)
    }
}

trait Index: Copy + Into<i64> {}

impl<X: Copy + Into<i64>> Index for X {}

/// Copies lines that have one index each, as an embedding's do. Those of `bool`s have a [`PIECE`].
struct WholeLines<X>(PhantomData<X>);

impl<X: Index> Loop<Job, bool> for WholeLines<X> {
    #[inline(always)]
    unsafe fn run<I: Isa>(job: &Job) -> bool {
        let job @ Job { tile: fetch, dtype, .. } = *job;
        let (size, bytes) = (dtype.size() as isize, fetch.cols * dtype.size());
        let mut bad = false;
        for line in 0..fetch.lines {
            let to = fetch.to.ptr.wrapping_offset(line as isize * fetch.to.line * size);
            // SAFETY: the contract of `Job`, and `offset` gives only offsets within a table.
            unsafe {
                let Some(offset) = job.offset(*fetch.index.at::<X>(0, line)) else {
                    to.write_bytes(0, bytes);
                    bad = true;
                    continue;
                };
                let from =
                    fetch.table.ptr.offset((line as isize * fetch.table.line + offset) * size);
                if dtype != DType::Bool {
                    to.copy_from_nonoverlapping(from, bytes);
                    continue;
                }
                for at in starts(bytes, PIECE) {
                    let mut piece = *from.add(at).cast::<[u8; PIECE]>();
                    each_lane!(lane < PIECE => { piece[lane] = piece[lane].min(1); });
                    *to.add(at).cast() = piece;
                    // Keeps LLVM from vectorising the loop over pieces instead.
                    std::hint::black_box(());
                }
            }
        }
        bad
    }
}

#[cold]
#[inline(always)]
fn from_end(index: i64, len: usize) -> Option<isize> {
    (-(len as i64)..0).contains(&index).then(|| (index + len as i64) as isize)
}
