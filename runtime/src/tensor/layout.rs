//! Shapes and strides.

use crate::{Error, Result};
use kerngen_core::limits::MAX_RANK;
use std::{fmt, ops::Range};

/// A shape with a signed stride, in elements, for each dimension.
///
/// Every stride, and the distance between any two elements, fits an `isize` even when counted in
/// bytes of the widest dtype. So does the product of the non-zero extents, counted in elements.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    len: usize,
    rank: u8,
    contiguous: bool,
    shape: [usize; MAX_RANK],
    strides: [i64; MAX_RANK],
}

const MAX_REACH: u64 = isize::MAX as u64 / 16;

impl Layout {
    /// The layout of a tensor of rank 0, which has one element.
    pub const SCALAR: Self =
        Self { len: 1, rank: 0, contiguous: true, shape: [0; MAX_RANK], strides: [0; MAX_RANK] };

    /// The row-major layout of `shape`, with no gaps.
    #[inline(always)]
    pub fn contiguous(shape: &[usize]) -> Result<Self> {
        let mut layout = Self::of_rank(shape.len())?;
        let mut stride = 1u64;
        each_axis_backwards(
            shape.len(),
            #[inline(always)]
            |axis| {
                let extent = shape[axis];
                (layout.shape[axis], layout.strides[axis]) = (extent, stride as i64);
                stride = stride.saturating_mul(extent.max(1) as u64);
                layout.len = layout.len.wrapping_mul(extent);
            },
        );
        if stride > MAX_REACH {
            return Err(too_large(shape));
        }
        Ok(layout)
    }

    /// A layout with any strides: negative, zero or overlapping.
    #[inline(always)]
    pub fn new(shape: &[usize], strides: &[i64]) -> Result<Self> {
        if shape.len() != strides.len() {
            return Err(Error::StrideCount { rank: shape.len(), strides: strides.len() });
        }
        let mut layout = Self::SCALAR;
        layout.set(shape, strides)?;
        Ok(layout)
    }

    /// [`Layout::new`] in place of [`Layout::SCALAR`], with as many strides as extents.
    #[inline(always)]
    pub(crate) fn set(&mut self, shape: &[usize], strides: &[i64]) -> Result<()> {
        self.rank = Self::of_rank(shape.len())?.rank;
        let (mut len, mut count, mut reach, mut contiguous) = (1_usize, 1_u64, 0_u64, true);
        each_axis_backwards(
            shape.len(),
            #[inline(always)]
            |axis| {
                let (extent, stride) = (shape[axis], strides[axis]);
                let distance = stride.unsigned_abs();
                if extent > 1 {
                    contiguous &= stride == count as i64;
                    reach = reach.saturating_add(distance.saturating_mul(extent as u64 - 1));
                    count = count.saturating_mul(extent as u64);
                }
                len = len.wrapping_mul(extent);
                self.shape[axis] = extent;
                // A stride that is never stepped along may be anything, but must not overflow later.
                self.strides[axis] = if distance > MAX_REACH { 0 } else { stride };
            },
        );
        if count > isize::MAX as u64 || reach >= MAX_REACH {
            return Err(too_large(shape));
        }
        (self.len, self.contiguous) = (len, contiguous || len == 0);
        Ok(())
    }

    /// [`Layout::contiguous`] in place of [`Layout::SCALAR`], if that has elements and agrees with
    /// any `strides`. If not, only [`Layout::set`] with as many extents mends the layout.
    #[inline(always)]
    pub(crate) fn set_contiguous(&mut self, shape: &[i64], strides: Option<&[i64]>) -> Option<()> {
        let mut len = 1_i64;
        for (axis, &extent) in shape.iter().enumerate().rev() {
            if extent != 1 && (extent < 1 || strides.is_some_and(|strides| strides[axis] != len)) {
                return None;
            }
            (self.shape[axis], self.strides[axis]) = (extent as usize, len);
            len = len.checked_mul(extent)?;
        }
        (self.len, self.rank) = (len as usize, shape.len() as u8);
        (len < MAX_REACH as i64).then_some(())
    }

    /// The extent of each dimension.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape[..self.rank()]
    }

    /// The step along each dimension, in elements.
    #[inline]
    pub fn strides(&self) -> &[i64] {
        &self.strides[..self.rank()]
    }

    /// The number of dimensions.
    #[inline]
    pub fn rank(&self) -> usize {
        // The `min` changes nothing, and spares the slices above their bounds check.
        usize::from(self.rank).min(MAX_RANK)
    }

    /// The number of elements.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether some extent is zero.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether the elements lie in row-major order with no gaps. An empty layout does.
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        self.contiguous
    }

    /// The smallest range of element offsets, counted from the first element, that holds them all.
    #[inline(always)]
    pub fn span(&self) -> Range<i64> {
        if self.contiguous {
            return 0..self.len as i64;
        }
        let mut span = 0..1;
        each_axis_backwards(
            self.rank(),
            #[inline(always)]
            |axis| {
                let reach = (self.shape[axis] as i64 - 1) * self.strides[axis];
                span = span.start + reach.min(0)..span.end + reach.max(0);
            },
        );
        span
    }

    /// The contiguous layout of `shape`, which must hold `len` elements.
    #[inline(always)]
    pub(crate) fn exactly(shape: &[usize], len: usize) -> Result<Self> {
        let layout = Self::contiguous(shape)?;
        if layout.len != len {
            return Err(Error::LengthMismatch { shape: shape.into(), len });
        }
        Ok(layout)
    }

    /// Whether this is contiguous, and has that shape.
    #[inline(always)]
    pub(crate) fn is_contiguous_as(&self, shape: &[usize]) -> bool {
        let mut same = self.contiguous && usize::from(self.rank) == shape.len();
        each_axis_backwards(
            shape.len(),
            #[inline(always)]
            |axis| same &= self.shape[axis] == shape[axis],
        );
        same
    }

    /// The extent and stride of each dimension.
    #[inline]
    pub(crate) fn dims(&self) -> impl DoubleEndedIterator<Item = (usize, i64)> + Clone {
        self.shape().iter().copied().zip(self.strides().iter().copied())
    }

    /// The position of `axis`, which counts from the end if it is negative.
    pub(crate) fn axis(&self, axis: isize) -> Result<usize> {
        resolve_axis(axis, self.rank())
    }

    /// Calls `visit` with the offset and length of each run of adjacent elements, in row-major order.
    pub(crate) fn for_each_run(&self, mut visit: impl FnMut(i64, usize)) {
        if self.is_empty() {
            return;
        }
        let (mut run, mut outer) = (1, self.rank());
        while outer > 0 && (self.shape[outer - 1] == 1 || self.strides[outer - 1] == run as i64) {
            outer -= 1;
            run *= self.shape[outer];
        }
        let (mut index, mut offset) = ([0; MAX_RANK], 0);
        'runs: loop {
            visit(offset, run);
            for axis in (0..outer).rev() {
                index[axis] += 1;
                if index[axis] < self.shape[axis] {
                    offset += self.strides[axis];
                    continue 'runs;
                }
                offset -= (index[axis] as i64 - 1) * self.strides[axis];
                index[axis] = 0;
            }
            return;
        }
    }

    #[inline(always)]
    fn of_rank(rank: usize) -> Result<Self> {
        if rank > MAX_RANK {
            return Err(Error::RankTooHigh { rank });
        }
        Ok(Self { rank: rank as u8, ..Self::SCALAR })
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} by {:?}", self.shape(), self.strides())
    }
}

#[inline]
pub(crate) fn resolve_axis(axis: isize, rank: usize) -> Result<usize> {
    let at = if axis < 0 { rank.checked_add_signed(axis) } else { Some(axis as usize) };
    at.filter(|&at| at < rank).ok_or(Error::AxisOutOfRange { axis, rank })
}

/// Visits the axes from the last to the first. The loop is written out, because a layout that is
/// indexed only by constants is built in registers, where one in memory is copied at every step
/// on its way into a view.
#[inline(always)]
fn each_axis_backwards(rank: usize, mut visit: impl FnMut(usize)) {
    const { assert!(MAX_RANK == 12) };
    macro_rules! visit {
        ($($axis:literal)*) => { $(if $axis < rank { visit($axis) })* };
    }
    if rank > 4 {
        visit!(11 10 9 8 7 6 5 4);
    }
    visit!(3 2 1 0);
}

#[cold]
fn too_large(shape: &[usize]) -> Error {
    Error::TooLarge { shape: shape.into() }
}
