//! The loops that each reduction of each dtype is made of.

use super::{
    extreme::{BOOL, Extreme, FLOAT, Floats, INT, Key, MAGNITUDE, TIED_FLOAT, Truth},
    finish::{Finish, finish_extreme, finish_position, finish_total, finish_truth},
    fold::{
        Add, Collapse, Fold, FoldArgs, KeyOrder, LONGEST, Merge, Monoid, Multiply, NARROW, Of,
        PairArgs, Reducer,
    },
    isa::{Loop, Portable, Versions},
    locate::{LocateArgs, MergePositions},
};
use crate::{
    Element, c64, c128,
    lane::{Arith, Stored, Value},
};
use kerngen_core::{DType, Kind};
use std::marker::PhantomData;

/// A reduction of one dtype, compiled for every level.
#[derive(Clone, Copy)]
pub struct ReduceKernel(pub(super) &'static Compiled);

/// Evaluates `$value` with `$V` the type in which `$T`s are summed or multiplied.
macro_rules! with_total {
    ($T:ident, $V:ident => $value:expr) => {
        match ($T::DTYPE.kind(), $T::DTYPE.size()) {
            (Kind::Bool | Kind::Signed | Kind::Unsigned, _) => with_total!($V = i64 => $value),
            (Kind::Float, 8) => with_total!($V = f64 => $value),
            (Kind::Float, _) => with_total!($V = f32 => $value),
            (Kind::Complex, 8) => with_total!($V = c64 => $value),
            (Kind::Complex, _) => with_total!($V = c128 => $value),
        }
    };
    ($V:ident = $total:ty => $value:expr) => {{
        type $V = $total;
        $value
    }};
}
pub(super) use with_total;

/// Evaluates `$value` with `$K` the key of `$T`s.
macro_rules! with_key {
    ($T:ident, $K:ident => $value:expr) => {
        match ($T::DTYPE.kind(), $T::DTYPE.size()) {
            (_, 1) => with_total!($K = i8 => $value),
            (_, 2) => with_total!($K = i16 => $value),
            (_, 4) | (Kind::Complex, _) => with_total!($K = i32 => $value),
            _ => with_total!($K = i64 => $value),
        }
    };
}

impl ReduceKernel {
    /// The sum, as the carrier of `T::Sum`.
    pub const fn sum<T: Stored>() -> Self {
        Self(
            &const {
                match (T::DTYPE.sum(), T::DTYPE.size()) {
                    (DType::I64 | DType::U64, 1) => {
                        Compiled::total::<Plain<T, Add<i16>, Add<i64>>>()
                    }
                    (DType::I64 | DType::U64, 2) => {
                        Compiled::total::<Plain<T, Add<i32>, Add<i64>>>()
                    }
                    (DType::C64, _) => Compiled::by_parts::<f32, c64, 32, 8>(),
                    (DType::C128, _) => Compiled::by_parts::<f64, c128, 16, 4>(),
                    _ => with_total!(T, V => Compiled::total::<Plain<T, Add<V>, Add<V>>>()),
                }
            },
        )
    }

    /// The sum of the squares of floats, as their carrier.
    pub const fn sum_of_squares<T: Stored>() -> Self {
        Self(&const { Compiled::squares::<T, false>() })
    }

    /// The same for their distances from the step's center.
    pub const fn sum_of_squared_distances<T: Stored>() -> Self {
        Self(&const { Compiled::squares::<T, true>() })
    }

    /// The product, as the carrier of `T::Sum`.
    pub const fn prod<T: Stored>() -> Self {
        Self(
            &const { with_total!(T, V => Compiled::total::<Plain<T, Multiply<V>, Multiply<V>>>()) },
        )
    }

    /// The maximum, as `T::Compute`; for an empty row, the least value of that type.
    pub const fn max<T: Stored>() -> Self {
        Self(&const { Compiled::extreme::<T>(false, false) })
    }

    /// The minimum, as `T::Compute`; for an empty row, the greatest value of that type.
    pub const fn min<T: Stored>() -> Self {
        Self(&const { Compiled::extreme::<T>(true, false) })
    }

    /// The position of the first NaN, or else of the first maximum. The zeros are equal.
    pub const fn argmax<T: Stored>() -> Self {
        Self(&const { Compiled::extreme::<T>(false, true) })
    }

    /// The position of the first NaN, or else of the first minimum. The zeros are equal.
    pub const fn argmin<T: Stored>() -> Self {
        Self(&const { Compiled::extreme::<T>(true, true) })
    }

    /// The maximum of the magnitudes of floats; see [`max`](Self::max).
    pub const fn max_magnitude<T: Stored>() -> Self {
        Self(
            &const {
                with_key!(T, K => Compiled {
                    finish: finish_extreme::<T, K, false>,
                    ..Compiled::total::<Extreme<K, MAGNITUDE>>()
                })
            },
        )
    }

    /// Whether some item is not zero, as a `bool`.
    pub const fn any<T: Stored>() -> Self {
        Self(&const { with_key!(T, K => Compiled::truth::<T, K>(false)) })
    }

    /// Whether no item is zero, as a `bool`.
    pub const fn all<T: Stored>() -> Self {
        Self(&const { with_key!(T, K => Compiled::truth::<T, K>(true)) })
    }

    pub(super) fn finds_position(self) -> bool {
        self.0.locate.is_some()
    }

    pub(super) fn item_size(self) -> usize {
        self.0.item_size
    }

    /// The most elements of a row that one tile may have.
    pub(super) fn longest(self) -> usize {
        LONGEST * self.0.wide.lanes
    }
}

pub(super) struct Compiled {
    pub item_size: usize,
    pub total_size: usize,
    pub order: KeyOrder,
    pub wide: Width,
    pub narrow: Width,
    pub single: unsafe fn(&FoldArgs),
    pub merge: Versions<PairArgs>,
    pub locate: Option<Versions<LocateArgs>>,
    /// Whether `locate` finds the extreme of a line by itself.
    pub searches: bool,
    pub finish: Finish,
}

/// The loops for vectors of one number of lanes.
pub(super) struct Width {
    pub lanes: usize,
    pub fold: Versions<FoldArgs>,
    pub collapse: Versions<PairArgs>,
}

impl Width {
    const fn of<R: Reducer, const N: usize, const NARROW: usize>() -> Self {
        Self {
            lanes: N,
            fold: Versions::of::<Fold<R, N>>(),
            collapse: Versions::of::<Collapse<R::Total, N, NARROW>>(),
        }
    }
}

impl Compiled {
    /// A wide vector fills half of AVX2's registers, and a narrow one two of them. Complex products
    /// need more lanes for LLVM to take their parts apart.
    const fn total<R: Reducer>() -> Self {
        let is_complex = matches!(R::Item::DTYPE.kind(), Kind::Complex);
        match (size_of::<Of<R::Run>>(), size_of::<Of<R::Total>>()) {
            (_, 1 | 2) => Self::with_lanes::<R, 128, NARROW>(),
            (8, _) if !is_complex => Self::with_lanes::<R, 32, 8>(),
            _ => Self::with_lanes::<R, 64, NARROW>(),
        }
    }

    /// The sum of complex numbers `C`, whose vectors are folded as those of their parts `P`.
    const fn by_parts<P: Value, C: Value, const WIDE: usize, const NARROW: usize>() -> Self
    where
        Add<P>: Monoid,
        Add<C>: Monoid,
    {
        let parts = Self::total::<Plain<P, Add<P>, Add<P>>>();
        let mut this = Self::with_lanes::<Plain<C, Add<C>, Add<C>>, WIDE, NARROW>();
        assert!(parts.wide.lanes == 2 * WIDE && parts.narrow.lanes == 2 * NARROW);
        (this.wide.fold, this.narrow.fold) = (parts.wide.fold, parts.narrow.fold);
        this
    }

    const fn with_lanes<R: Reducer, const WIDE: usize, const NARROW: usize>() -> Self {
        Self {
            item_size: size_of::<R::Item>(),
            total_size: size_of::<Of<R::Total>>(),
            order: KeyOrder { flip: 0, infinity: 0 },
            wide: Width::of::<R, WIDE, NARROW>(),
            narrow: Width::of::<R, NARROW, NARROW>(),
            single: Fold::<R, 1>::run::<Portable>,
            merge: Versions::of::<Merge<R::Total>>(),
            locate: None,
            searches: false,
            finish: finish_total::<R::Total>,
        }
    }

    const fn squares<T: Stored, const HAS_CENTERS: bool>() -> Self {
        match T::DTYPE {
            DType::F64 => Self::total::<Squares<T, f64, HAS_CENTERS>>(),
            _ => Self::total::<Squares<T, f32, HAS_CENTERS>>(),
        }
    }

    const fn extreme<T: Stored>(least: bool, position: bool) -> Self {
        with_key!(T, K => Self::keyed::<T, K>(least, position))
    }

    const fn keyed<T: Stored, K: Key>(least: bool, position: bool) -> Self {
        let (kind, sign) = (T::DTYPE.kind(), 1 << (8 * size_of::<K>() - 1));
        let (mut this, flip) = match (kind, size_of::<K>()) {
            (Kind::Bool, _) if position => (Self::total::<Extreme<K, INT>>(), 0),
            (Kind::Signed, _) => (Self::total::<Extreme<K, INT>>(), 0),
            (Kind::Bool | Kind::Unsigned, _) => (Self::total::<Extreme<K, INT>>(), sign),
            (Kind::Float, 4) if least => (Self::total::<Floats<f32, false>>(), 0),
            (Kind::Float, 4) => (Self::total::<Floats<f32, true>>(), 0),
            (Kind::Float, 8) if least => (Self::total::<Floats<f64, false>>(), 0),
            (Kind::Float, 8) => (Self::total::<Floats<f64, true>>(), 0),
            (Kind::Float, _) => (Self::total::<Extreme<K, FLOAT>>(), 0),
            (Kind::Complex, _) => panic!("complex numbers have no order"),
        };
        let infinity = T::DTYPE.greatest_bits();
        this.order = KeyOrder { flip: if least { !flip } else { flip }, infinity };
        if !position {
            return Self { finish: finish_extreme::<T, K, true>, ..this };
        }
        let locate = match kind {
            Kind::Bool => Versions::of::<Extreme<K, BOOL>>(),
            Kind::Float => Versions::of::<Extreme<K, TIED_FLOAT>>(),
            Kind::Signed | Kind::Unsigned | Kind::Complex => Versions::of::<Extreme<K, INT>>(),
        };
        Self {
            locate: Some(locate),
            searches: matches!(kind, Kind::Bool),
            merge: Versions::of::<MergePositions<K>>(),
            finish: finish_position,
            ..this
        }
    }

    /// Whether the greatest or the `least` magnitude is not zero. The key of zero is the `flip`.
    const fn truth<T: Stored, K: Key>(least: bool) -> Self {
        let (loops, flip) = match T::DTYPE.kind() {
            Kind::Float => (Self::total::<Extreme<K, MAGNITUDE>>(), 0),
            Kind::Complex => (Self::total::<Truth<T>>(), 0),
            Kind::Bool | Kind::Signed | Kind::Unsigned => {
                (Self::total::<Extreme<K, INT>>(), 1 << (8 * size_of::<K>() - 1))
            }
        };
        let order = KeyOrder { flip: if least { !flip } else { flip }, infinity: 0 };
        Self {
            order,
            finish: if least { finish_truth::<K, true> } else { finish_truth::<K, false> },
            ..loops
        }
    }
}

/// Reduces the items themselves.
struct Plain<T, Run, Total>(PhantomData<(T, Run, Total)>);

impl<T: Stored, Run: Monoid, Total: Monoid> Reducer for Plain<T, Run, Total> {
    type Item = T;
    type Run = Run;
    type Total = Total;

    #[inline(always)]
    fn lift(item: T::Compute, _: Run::Value, _: KeyOrder) -> Run::Value {
        item.convert::<Run::Value>()
    }
}

/// Sums the squares of the items, as `V`s.
struct Squares<T, V, const HAS_CENTERS: bool>(PhantomData<(T, V)>);

impl<T: Stored, V: Arith, const HAS_CENTERS: bool> Reducer for Squares<T, V, HAS_CENTERS>
where
    Add<V>: Monoid<Value = V>,
{
    type Item = T;
    type Run = Add<V>;
    type Total = Add<V>;
    const HAS_CENTERS: bool = HAS_CENTERS;

    #[inline(always)]
    fn lift(item: T::Compute, center: V, _: KeyOrder) -> V {
        let item = item.convert::<V>();
        let distance = if HAS_CENTERS { item.sub(center) } else { item };
        distance.mul(distance)
    }
}
