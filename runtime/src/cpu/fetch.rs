//! Reading a `Lookup` by index.

use super::{
    CpuLevel,
    copy::{Grid, by_size},
    fold::each_lane,
    isa::{self, Isa, Loop, Versions},
};
use crate::plan::{Access, Operand};
use kerngen_core::DType;
use std::{hint::black_box, marker::PhantomData};

/// The fewest bytes of a line that are copied at one go.
const LINE: usize = 16;
/// The fewest that are written in whole cache lines, and so may be written past the caches.
const LONG: usize = 1024;

/// A tile of lookups. The columns of `to` are contiguous, and `to` is `index` or disjoint from it.
#[derive(Clone, Copy)]
pub struct Fetch {
    pub to: Grid,
    pub index: Grid,
    /// The first entry of each element's table.
    pub table: Grid,
    pub cols: usize,
    pub lines: usize,
    /// Whether long lines may be written past the caches, for the thread to [fence](isa::fence).
    pub streams: bool,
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
        let Fetch { to, index, table, cols, lines, .. } = self.tile;
        // SAFETY: the contract of `Job`.
        unsafe {
            if (index.col, table.col) == (0, 1) && cols * self.dtype.size() >= LINE {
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
        let this @ Self { tile: Fetch { to, index, table, cols, lines, .. }, len, stride, .. } =
            *self;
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

    /// Has `copy` fill each line from its entries, or else clears it and says so. `copy` is also
    /// told where the next line's are likely to lie.
    #[inline(always)]
    unsafe fn each_line<X: Index>(self, copy: impl Fn(*mut u8, *const u8, *const u8)) -> bool {
        let Self { tile: Fetch { to, index, table, cols, lines, .. }, dtype, stride, .. } = self;
        let size = dtype.size() as isize;
        let (in_bytes, mut bad) = (Self { stride: stride * size, ..self }, false);
        let (mut line, mut indices, mut entries) = (to.ptr, index.ptr.cast::<X>(), table.ptr);
        for left in (0..lines).rev() {
            // SAFETY: the contract of `Job`, and `offset` gives only offsets within a table.
            unsafe {
                if let Some(offset) = in_bytes.offset(*indices) {
                    let next: i64 =
                        (*indices.offset(if left == 0 { 0 } else { index.line })).into();
                    let next = (next as isize)
                        .wrapping_mul(in_bytes.stride)
                        .wrapping_add(table.line * size);
                    copy(line, entries.offset(offset), entries.wrapping_offset(next));
                } else {
                    line.write_bytes(0, cols * dtype.size());
                    bad = true;
                }
            }
            line = line.wrapping_offset(to.line * size);
            indices = indices.wrapping_offset(index.line);
            entries = entries.wrapping_offset(table.line * size);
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

/// Copies lines that have one index each, as an embedding's do.
struct WholeLines<X>(PhantomData<X>);

impl<X: Index> Loop<Job, bool> for WholeLines<X> {
    #[inline(always)]
    unsafe fn run<I: Isa>(job: &Job) -> bool {
        let (bytes, streams) = (job.tile.cols * job.dtype.size(), job.tile.streams && I::STREAMS);
        let ahead = bytes.min(2 * isa::AHEAD_BYTES);
        let most = if job.dtype == DType::Bool { 1 } else { u8::MAX };
        // SAFETY: the contract of `Job`. Each copy is given lines of `bytes`, and keeps to them.
        unsafe {
            macro_rules! in_pieces {
                ($width:expr) => {
                    job.each_line::<X>(
                        #[inline(always)]
                        |to, from, _| {
                            let mut at = 0;
                            while at < bytes - $width {
                                *to.add(at).cast() = piece::<$width>(from.add(at), most);
                                // Keeps LLVM from vectorising or unrolling the loop over pieces.
                                black_box(());
                                at += $width;
                            }
                            *to.add(bytes - $width).cast() =
                                piece::<$width>(from.add(bytes - $width), most);
                        },
                    )
                };
            }
            match bytes {
                ..64 => in_pieces!(LINE),
                64..LONG => in_pieces!(64),
                LONG.. if !streams && job.dtype != DType::Bool => {
                    job.each_line::<X>(|to, from, _| to.copy_from_nonoverlapping(from, bytes))
                }
                LONG.. => job.each_line::<X>(
                    #[inline(always)]
                    |to, from, next| {
                        // The first and the last piece overlap those between, which are cache lines.
                        let mut at = to.addr().wrapping_neg() % 64;
                        if at != 0 {
                            *to.cast() = piece::<64>(from, most);
                        }
                        while at + 64 <= bytes {
                            let later = at + ahead;
                            isa::prefetch(
                                if later < bytes {
                                    from.wrapping_add(later)
                                } else {
                                    next.wrapping_add(later - bytes)
                                },
                                64,
                            );
                            let piece = piece::<64>(from.add(at), most);
                            isa::write::<I::Vector>(
                                to.add(at).cast(),
                                piece.as_ptr().cast(),
                                64,
                                streams,
                            );
                            at += 64;
                        }
                        if at != bytes {
                            *to.add(bytes - 64).cast() = piece::<64>(from.add(bytes - 64), most);
                        }
                    },
                ),
            }
        }
    }
}

/// The bytes at `from`, each limited to `most`.
#[inline(always)]
unsafe fn piece<const BYTES: usize>(from: *const u8, most: u8) -> [u8; BYTES] {
    // SAFETY: the caller has that many.
    let mut piece = unsafe { *from.cast::<[u8; BYTES]>() };
    each_lane!(lane < BYTES => { piece[lane] = piece[lane].min(most); });
    piece
}

#[cold]
#[inline(always)]
fn from_end(index: i64, len: usize) -> Option<isize> {
    (-(len as i64)..0).contains(&index).then(|| (index + len as i64) as isize)
}
