//! A loop around `kerngen_call`, so that the benchmark can time a small call without Python.

use std::ffi::{c_int, c_void};

type Ptr = *mut c_void;
type Call = unsafe extern "C" fn(Ptr, Ptr, usize, Ptr, usize, Ptr, usize, Ptr) -> c_int;

/// Makes `call` this many `times`, and returns the first status that is not 0.
///
/// # Safety
///
/// The other arguments are valid for `call`.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "they are those of `kerngen_call`")]
pub unsafe extern "C" fn repeat(
    call: Call,
    times: usize,
    op: Ptr,
    args: Ptr,
    n_args: usize,
    outs: Ptr,
    n_outs: usize,
    axes: Ptr,
    n_axes: usize,
    stream: Ptr,
) -> c_int {
    // SAFETY: the caller's promise.
    let once = |_| unsafe { call(op, args, n_args, outs, n_outs, axes, n_axes, stream) };
    (0..times).map(once).find(|&status| status != 0).unwrap_or(0)
}
