//! The ops that the tests call.

use kerngen::op;

#[op(T = Real)]
pub fn sub<T>(a: T, b: T) -> T {
    a - b
}

#[op(T = f32)]
pub fn rotate<T>(x1: T, x2: T, cos: T, sin: T) -> (T, T) {
    (x1 * cos - x2 * sin, x1 * sin + x2 * cos)
}

#[op(T = f32)]
pub fn scaled_sum<T>(x: Row<T>, scale: Scalar<T>) -> T {
    x.sum() * scale
}

#[op(S = f32, D = f64 | u16)]
pub fn convert<S, D>(x: S) -> D {
    x as D
}

#[op(T = f32)]
pub fn less<T>(a: T, b: T) -> bool {
    a < b
}

#[op(T = f32)]
pub fn pick<T>(first: bool, a: T, b: T) -> T {
    if first { a } else { b }
}

#[op(T = i64)]
pub fn quotient<T>(a: T, b: T) -> T {
    a / b
}

#[op(T = f32)]
pub fn position<T>(at: Index) -> T {
    at.dim(-1) as T
}

/// A launcher that forgets to launch.
#[cfg(feature = "cuda")]
#[kerngen::extern_op(T = f32, gpu = "shift.cuh", updates(y), unsupported(cpu, reason = "a test"))]
pub unsafe fn idle<T>(y: *mut T);

/// Writes `x + bias`, and a copy of `x`, and returns `len`.
#[kerngen::extern_op(T = f32, cpu = "shift.hpp", gpu = "shift.cuh")]
pub unsafe fn shift<T>(
    y: *mut T,
    copy: Option<*mut T>,
    x: *const T,
    bias: Option<*const T>,
    len: usize,
) -> usize;
