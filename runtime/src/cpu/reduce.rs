//! The loops that each reduction of each dtype is made of.

use super::{
    extreme::{self, BOOL, Extreme, FLOAT, INT, Key, LocateArgs, TIED_FLOAT},
    fold::{
        Add, Collapse, Fold, FoldArgs, KeyOrder, LONGEST, Merge, Monoid, Multiply, NARROW, Of,
        PairArgs, Reducer,
    },
    isa::{Loop, Portable, Versions},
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
        Self(
            &const {
                match T::DTYPE {
                    DType::F64 => Compiled::total::<Squares<T, f64>>(),
                    _ => Compiled::total::<Squares<T, f32>>(),
                }
            },
        )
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

/// Turns a partial result, or none for empty rows, into the results of some rows.
type Finish = unsafe fn(Option<*const u8>, *mut u8, usize, KeyOrder);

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

    const fn extreme<T: Stored>(least: bool, position: bool) -> Self {
        match T::DTYPE.size() {
            1 => Self::keyed::<T, i8>(least, position),
            2 => Self::keyed::<T, i16>(least, position),
            4 => Self::keyed::<T, i32>(least, position),
            _ => Self::keyed::<T, i64>(least, position),
        }
    }

    const fn keyed<T: Stored, K: Key>(least: bool, position: bool) -> Self {
        let sign = 1 << (8 * size_of::<K>() - 1);
        let (loops, flip) = match (T::DTYPE.kind(), position) {
            (Kind::Bool, true) => (Self::located::<K, BOOL, INT>(), 0),
            (Kind::Signed, true) => (Self::located::<K, INT, INT>(), 0),
            (Kind::Unsigned, true) => (Self::located::<K, INT, INT>(), sign),
            (Kind::Float, true) => (Self::located::<K, TIED_FLOAT, FLOAT>(), 0),
            (Kind::Signed, false) => (Self::total::<Extreme<K, INT>>(), 0),
            (Kind::Bool | Kind::Unsigned, false) => (Self::total::<Extreme<K, INT>>(), sign),
            (Kind::Float, false) => (Self::total::<Extreme<K, FLOAT>>(), 0),
            (Kind::Complex, _) => panic!("complex numbers have no order"),
        };
        let infinity = T::DTYPE.greatest_bits();
        let order = KeyOrder { flip: if least { !flip } else { flip }, infinity };
        Self {
            order,
            finish: if position { finish_position } else { finish_extreme::<T, K> },
            ..loops
        }
    }

    /// Finds positions by the keys `HOW`, after folding those of `FOLDED`.
    const fn located<K: Key, const HOW: u8, const FOLDED: u8>() -> Self {
        Self {
            locate: Some(Versions::of::<Extreme<K, HOW>>()),
            searches: HOW == BOOL,
            merge: Versions::of::<extreme::MergePositions<K>>(),
            ..Self::total::<Extreme<K, FOLDED>>()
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
    fn lift(item: T::Compute, _: KeyOrder) -> Run::Value {
        item.convert::<Run::Value>()
    }
}

/// Sums the squares of the items, as `V`s.
struct Squares<T, V>(PhantomData<(T, V)>);

impl<T: Stored, V: Arith> Reducer for Squares<T, V>
where
    Add<V>: Monoid<Value = V>,
{
    type Item = T;
    type Run = Add<V>;
    type Total = Add<V>;

    #[inline(always)]
    fn lift(item: T::Compute, _: KeyOrder) -> V {
        let item = item.convert::<V>();
        item.mul(item)
    }
}

unsafe fn finish_total<M: Monoid>(from: Option<*const u8>, to: *mut u8, rows: usize, _: KeyOrder) {
    for row in 0..rows {
        // SAFETY: both have a total for each row.
        unsafe {
            *to.cast::<M::Value>().add(row) =
                from.map_or(M::IDENTITY, |from| *from.cast::<M::Value>().add(row));
        }
    }
}

unsafe fn finish_position(from: Option<*const u8>, to: *mut u8, rows: usize, _: KeyOrder) {
    // SAFETY: the positions follow an `i64`'s room for each key.
    unsafe {
        finish_total::<Add<i64>>(from.map(|from| from.add(8 * rows)), to, rows, KeyOrder::default())
    }
}

unsafe fn finish_extreme<T: Stored, K: Key>(
    from: Option<*const u8>,
    to: *mut u8,
    rows: usize,
    order: KeyOrder,
) {
    // Not every float dtype has a key for an infinity.
    let empty = match T::DTYPE.kind() {
        Kind::Float => T::from_f32(if order.flip == 0 { f32::NEG_INFINITY } else { f32::INFINITY }),
        Kind::Bool | Kind::Signed | Kind::Unsigned | Kind::Complex => {
            extreme::value_of::<T, K>(K::MIN, order)
        }
    };
    for row in 0..rows {
        // SAFETY: there is a key, and room for a value, for each row.
        unsafe {
            let value =
                |from: *const u8| extreme::value_of::<T, K>(*from.cast::<K>().add(row), order);
            *to.cast::<T::Compute>().add(row) = from.map_or(empty, value);
        }
    }
}
