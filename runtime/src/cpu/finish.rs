//! The last step of each kind of reduction.

use super::{
    extreme::{self, Key},
    fold::{Add, KeyOrder, Monoid},
};
use crate::lane::Stored;
use kerngen_core::Kind;

/// Turns a partial result, or none for empty rows, into the results of some rows.
pub type Finish = unsafe fn(Option<*const u8>, *mut u8, usize, KeyOrder);

pub unsafe fn finish_total<M: Monoid>(
    from: Option<*const u8>,
    to: *mut u8,
    rows: usize,
    _: KeyOrder,
) {
    for row in 0..rows {
        // SAFETY: both have a total for each row.
        unsafe {
            *to.cast::<M::Value>().add(row) =
                from.map_or(M::IDENTITY, |from| *from.cast::<M::Value>().add(row));
        }
    }
}

pub unsafe fn finish_position(from: Option<*const u8>, to: *mut u8, rows: usize, _: KeyOrder) {
    // SAFETY: the positions follow an `i64`'s room for each key.
    unsafe {
        finish_total::<Add<i64>>(from.map(|from| from.add(8 * rows)), to, rows, KeyOrder::default())
    }
}

/// `EMPTY` is the result for an empty row.
pub unsafe fn finish_truth<K: Key, const EMPTY: bool>(
    from: Option<*const u8>,
    to: *mut u8,
    rows: usize,
    order: KeyOrder,
) {
    for row in 0..rows {
        // SAFETY: there is a key, and room for a `bool`, for each row.
        unsafe {
            let truth = |from: *const u8| *from.cast::<K>().add(row) != K::from_i64(order.flip);
            *to.cast::<bool>().add(row) = from.map_or(EMPTY, truth);
        }
    }
}

/// `SIGNED` says that the keys of floats are not those of their magnitudes.
pub unsafe fn finish_extreme<T: Stored, K: Key, const SIGNED: bool>(
    from: Option<*const u8>,
    to: *mut u8,
    rows: usize,
    order: KeyOrder,
) {
    let is_float = const { SIGNED && matches!(T::DTYPE.kind(), Kind::Float) };
    // Not every float dtype has a key for an infinity.
    let empty = match T::DTYPE.kind() {
        Kind::Float => T::from_f32(if order.flip == 0 { f32::NEG_INFINITY } else { f32::INFINITY }),
        Kind::Bool | Kind::Signed | Kind::Unsigned | Kind::Complex => {
            extreme::value_of::<T, K>(K::MIN, false, order)
        }
    };
    for row in 0..rows {
        // SAFETY: there is a key, and room for a value, for each row.
        unsafe {
            let value = |from: *const u8| {
                extreme::value_of::<T, K>(*from.cast::<K>().add(row), is_float, order)
            };
            *to.cast::<T::Compute>().add(row) = from.map_or(empty, value);
        }
    }
}
