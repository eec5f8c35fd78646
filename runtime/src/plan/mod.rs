//! The launch planner: from the operands of a call to the loops that every back end runs.

mod build;
#[cfg(test)]
mod by_hand;
mod geometry;
mod overlap;
mod space;
#[cfg(test)]
mod tests;

pub use geometry::Geometry;
pub use overlap::overlap;
pub(crate) use overlap::overlaps_itself;
pub use space::{Dim, Space};

use crate::call::Stack;
use kerngen_core::{DType, limits::MAX_OPERANDS};

/// The loops of one call. Its shapes and overlaps have been checked, and it has an element to write.
///
/// An output is either disjoint from every other operand, or the very same view as an input that
/// is not a `Lookup`.
#[derive(Clone, Debug)]
pub struct Plan {
    operands: Stack<Operand, MAX_OPERANDS>,
    /// How many of the operands are read. The outputs follow them.
    pub inputs: usize,
    /// One point for each element of an elementwise op, or for each row of a row op. Dimensions
    /// are ordered by their strides, the outputs' first, and merged.
    pub outer: Space,
    /// The points of one row, in row-major order of the axes; there may be none. Only `Row`
    /// operands and coordinates move in it. An elementwise op has a single point here.
    pub inner: Space,
}

/// One stream of values that a kernel reads or writes.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// The element at the first point, aligned for the dtype.
    pub ptr: *mut u8,
    /// The dtype.
    pub dtype: DType,
    /// How it is addressed.
    pub access: Access,
}

/// How an operand is addressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// An element in memory at each point.
    Memory,
    /// A coordinate of `Index`. It has no memory: its `i64` value is its offset.
    Coordinate,
    /// A table at each point of the outer space.
    Lookup {
        /// The number of entries, which may be 0.
        len: usize,
        /// The distance between them, in elements.
        stride: i64,
    },
}

impl Plan {
    /// The tensor parameters in order, then the coordinates, then the outputs.
    #[inline]
    pub fn operands(&self) -> &[Operand] {
        self.operands.as_slice()
    }
}
