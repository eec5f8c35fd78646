//! Cutting a space into boxes of about a given size.

use super::block::BLOCK;
use crate::plan::Dim;
use kerngen_core::limits::MAX_OPERANDS;
use std::ops::Range;

/// A space in chunks of consecutive points. Each has all of the first `whole` dimensions, and up
/// to `take` steps of the next.
pub struct Cut<'a> {
    dims: &'a [Dim],
    operands: usize,
    whole: usize,
    /// The number of points in the whole dimensions.
    unit: usize,
    take: usize,
    /// The number of chunks along the dimension that is cut.
    pieces: usize,
    /// A bit for each operand that does not have one stride through a chunk.
    ragged: u32,
    /// The number of chunks.
    pub count: usize,
}

/// One box of a [`Cut`].
pub struct Chunk<'a> {
    cut: &'a Cut<'a>,
    /// Its place among the chunks.
    pub index: usize,
    /// The number of points before it.
    pub first: usize,
    /// The number of points in it.
    pub len: usize,
    /// Where each operand is at its first point.
    pub offsets: [i64; MAX_OPERANDS],
}

impl<'a> Cut<'a> {
    pub const POINT: Cut<'static> = Cut {
        dims: &[Dim::UNIT],
        operands: 0,
        whole: 0,
        unit: 1,
        take: 1,
        pieces: 1,
        ragged: 0,
        count: 1,
    };

    /// Cuts `dims` into even chunks of about `target` points, and at most a block more.
    #[inline(always)]
    pub fn new(dims: &'a [Dim], operands: usize, target: usize) -> Self {
        if dims.is_empty() || dims.iter().any(|dim| dim.extent == 0) {
            return Cut { count: usize::from(dims.is_empty()), ..Cut::POINT };
        }
        let (mut whole, mut unit, mut ragged) = (0, 1, 0);
        while whole + 1 < dims.len() && unit * dims[whole].extent <= target / 2 {
            unit *= dims[whole].extent;
            whole += 1;
            for at in 0..operands {
                let even = dims[0].strides[at].wrapping_mul(unit as i64);
                ragged |= u32::from(dims[whole].strides[at] != even) << at;
            }
        }
        let extent = dims[whole].extent;
        let (mut take, mut pieces) = (extent, 1);
        if extent * unit > target {
            take = extent.div_ceil(extent.div_ceil((target / unit).max(1)));
            if whole == 0 {
                let grain = if take >= BLOCK {
                    BLOCK
                } else if take >= 8 {
                    8
                } else {
                    1
                };
                take = take.next_multiple_of(grain).min(extent);
            }
            pieces = extent.div_ceil(take);
        }
        let count = dims[whole + 1..].iter().fold(pieces, |count, dim| count * dim.extent);
        Self { dims, operands, whole, unit, take, pieces, ragged, count }
    }

    /// The number of points in the largest chunk.
    pub fn capacity(&self) -> usize {
        self.unit * self.take
    }

    #[inline(always)]
    pub fn chunk(&self, index: usize) -> Chunk<'_> {
        let dim = &self.dims[self.whole];
        let (mut rest, piece) = if index < self.pieces {
            (0, index)
        } else {
            (index / self.pieces, index % self.pieces)
        };
        let start = piece * self.take;
        let mut chunk = Chunk {
            cut: self,
            index,
            first: (rest * dim.extent + start) * self.unit,
            len: self.take.min(dim.extent - start) * self.unit,
            offsets: [0; MAX_OPERANDS],
        };
        let mut advance = |dim: &Dim, steps: usize| {
            for (offset, stride) in chunk.offsets.iter_mut().zip(&dim.strides).take(self.operands) {
                *offset += stride * steps as i64;
            }
        };
        if index != 0 {
            advance(dim, start);
            for dim in &self.dims[self.whole + 1..] {
                advance(dim, rest % dim.extent);
                rest /= dim.extent;
            }
        }
        chunk
    }
}

impl Chunk<'_> {
    /// Some of the points of a chunk that has a single dimension.
    pub fn part(&self, points: Range<usize>) -> Self {
        let offsets =
            std::array::from_fn(|at| self.offsets[at] + points.start as i64 * self.stride(at));
        Self { first: self.first + points.start, len: points.len(), offsets, ..*self }
    }

    /// How far `operand` moves from one point to the next, within a [run](Self::runs).
    pub fn stride(&self, operand: usize) -> i64 {
        self.cut.dims[0].strides[operand]
    }

    /// Whether `operand` has several runs.
    pub fn is_ragged(&self, operand: usize) -> bool {
        self.cut.ragged >> operand & 1 != 0
    }

    /// The stretches in which `operand` has one stride: the first point of each, its length, and
    /// its offset from the chunk's.
    pub fn runs(&self, operand: usize) -> impl Iterator<Item = (usize, usize, i64)> {
        self.runs_beside(operand, operand)
    }

    /// The same for the stretches in which `other` has one stride too.
    #[inline(always)]
    pub fn runs_beside(
        &self,
        operand: usize,
        other: usize,
    ) -> impl Iterator<Item = (usize, usize, i64)> {
        let dims = &self.cut.dims[..=self.cut.whole];
        let len = if self.is_ragged(operand) || self.is_ragged(other) {
            dims[0].extent
        } else {
            self.len
        };
        let (mut steps, mut offset) = ([0; kerngen_core::limits::MAX_RANK], 0);
        (0..self.len).step_by(len).map(move |first| {
            let run = (first, len, offset);
            for (step, dim) in steps.iter_mut().zip(&dims[1..]) {
                *step += 1;
                offset += dim.strides[operand];
                if *step < dim.extent {
                    break;
                }
                *step = 0;
                offset -= dim.strides[operand] * dim.extent as i64;
            }
            run
        })
    }
}
