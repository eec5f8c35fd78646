//! The op language's meaning on the CPU, one element at a time.
//!
//! The generator prints an op's body as a [`Map`] over the traits here. Everything is branch-free
//! and always inlined, so that a loop over lanes vectorises.

mod complex;
mod float;
mod int;
mod stored;
#[cfg(test)]
mod tests;

use crate::cpu::{Inputs, Outputs};

pub use crate::cpu::{Converted, Values};
pub use complex::Complex;
pub use float::Float;
pub use int::{Bits, Int, short_to_f64};
pub use stored::{Stored, cast};

/// An elementwise function: a whole elementwise op, or one stage of a row op.
pub trait Map {
    /// A tuple of the [`Stored`] types that are read.
    type Inputs: Inputs;
    /// A tuple of the [`Value`] types of the call's scalars.
    type Scalars: Inputs;
    /// A tuple of the [`Stored`] or [`Converted`] types that are written.
    type Outputs: Outputs;
    /// Whether [`Map::lane`] can set [`Lane::far`].
    const HAS_FAR: bool = false;
    /// Whether [`Map::lane`] treats the two parts of a complex value differently.
    const HAS_PARTS: bool = false;
    /// A bit for each input that [`Map::lane`] ignores.
    const UNREAD: u32 = 0;
    /// A bit for each input that the processor would not fetch from memory in time by itself.
    const FETCHED: u32 = 0;
    /// Whether a lane takes much longer than moving its operands does.
    const IS_COSTLY: bool = false;
    /// Whether there is one input, and [`Map::lane`] returns just that.
    const IS_IDENTITY: bool = false;

    /// Computes one element.
    fn lane<const WHOLE: bool>(
        lane: &mut Lane<WHOLE>,
        inputs: Values<Self::Inputs>,
        scalars: Values<Self::Scalars>,
    ) -> Values<Self::Outputs>;
}

/// What lanes report beside their results. With `WHOLE`, math functions take their slow paths.
#[derive(Default)]
pub struct Lane<const WHOLE: bool> {
    /// An integer was divided by zero.
    pub zero_divisor: bool,
    /// An index was out of range.
    pub bad_index: bool,
    /// A result is wrong, and the lanes must be computed again with `WHOLE`.
    pub far: bool,
}

/// A type that carries values inside an op: any dtype but the narrow floats.
pub trait Value: Stored<Compute = Self> {
    /// `self as D`, before the rounding that storing a `D` does.
    fn convert<D: Stored>(self) -> D::Compute;

    /// `self == other`.
    #[inline(always)]
    fn equal(self, other: Self) -> bool {
        self == other
    }

    /// `self != other`.
    #[inline(always)]
    fn unequal(self, other: Self) -> bool {
        self != other
    }
}

/// `if condition { a } else { b }`.
#[inline(always)]
pub fn select<V: Value>(condition: bool, a: V, b: V) -> V {
    if condition { a } else { b }
}

/// Values with an order: integers, floats and `bool`.
pub trait Order: Value + PartialOrd {
    /// The greater value. NaN wins, and -0 is less than +0.
    fn maximum(self, other: Self) -> Self;
    /// The lesser value. NaN wins, and -0 is less than +0.
    fn minimum(self, other: Self) -> Self;

    /// `self < other`.
    #[inline(always)]
    fn less(self, other: Self) -> bool {
        self < other
    }

    /// `self <= other`.
    #[inline(always)]
    fn less_equal(self, other: Self) -> bool {
        self <= other
    }
}

/// Numbers. Integers wrap.
pub trait Arith: Value {
    /// Whether [`Arith::quotient`] can set [`Lane::far`].
    const HAS_FAR: bool = false;

    /// `self + other`.
    fn add(self, other: Self) -> Self;
    /// `self - other`.
    fn sub(self, other: Self) -> Self;
    /// `self * other`.
    fn mul(self, other: Self) -> Self;
    /// `self / other`. A zero integer divisor gives some value; the generator checks for it.
    fn div(self, other: Self) -> Self;
    /// `-self`.
    fn neg(self) -> Self;

    /// `self * self`.
    #[inline(always)]
    fn square(self) -> Self {
        self.mul(self)
    }

    /// [`Arith::div`], by a quicker way for ordinary values if the type has one.
    #[inline(always)]
    fn quotient<const WHOLE: bool>(_lane: &mut Lane<WHOLE>, a: Self, b: Self) -> Self {
        a.div(b)
    }
}
