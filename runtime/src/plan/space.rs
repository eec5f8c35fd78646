//! Nested loops, with each operand's stride in each of them.

use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK};
use std::{fmt, mem::MaybeUninit};

/// A box of points. Dimension 0 is the innermost, and there is always at least that one.
#[derive(Clone)]
pub struct Space {
    rank: usize,
    /// Only the first `rank` are set, since setting all would take much of a small call's time.
    dims: [MaybeUninit<Dim>; MAX_RANK],
}

/// One loop of a [`Space`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dim {
    /// The number of steps.
    pub extent: usize,
    /// How far each operand moves in a step, in elements.
    pub strides: [i64; MAX_OPERANDS],
}

impl Dim {
    /// A loop that runs once.
    pub const UNIT: Self = Self { extent: 1, strides: [0; MAX_OPERANDS] };
}

impl Space {
    /// A single point.
    #[inline(always)]
    pub fn point() -> Self {
        let mut space = Self { rank: 1, dims: [const { MaybeUninit::uninit() }; MAX_RANK] };
        space.dims[0].write(Dim::UNIT);
        space
    }

    /// The loops, innermost first.
    #[inline]
    pub fn dims(&self) -> &[Dim] {
        // SAFETY: that many are set.
        unsafe { self.dims[..self.rank].assume_init_ref() }
    }

    /// The number of points.
    #[inline]
    pub fn points(&self) -> usize {
        self.dims().iter().map(|dim| dim.extent).product()
    }

    /// The same points, with the operands that are `still` staying where they start.
    pub fn without(&self, still: impl Fn(usize) -> bool) -> Self {
        let mut space = Self::point();
        for &Dim { extent, strides } in self.dims() {
            let strides = std::array::from_fn(|at| if still(at) { 0 } else { strides[at] });
            space.push(&Dim { extent, strides });
        }
        space
    }

    /// Adds a loop around the others, merging it into the last where every operand just goes on.
    #[inline(always)]
    pub fn push(&mut self, dim: &Dim) {
        if dim.extent == 1 {
            return;
        }
        // SAFETY: that many are set.
        let last = unsafe { self.dims[self.rank - 1].assume_init_mut() };
        let continues =
            |(&inner, &outer): (&i64, &i64)| inner.checked_mul(last.extent as i64) == Some(outer);
        if last.extent == 1 {
            *last = *dim;
        } else if last.strides.iter().zip(&dim.strides).all(continues) {
            last.extent *= dim.extent;
        } else {
            self.dims[self.rank].write(*dim);
            self.rank += 1;
        }
    }
}

impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dims().fmt(f)
    }
}
