//! Arithmetic. Integers wrap, and dividing one by zero is an error.

use kerngen::op;

/// `a + b`.
#[op(T = Number)]
pub fn add<T>(a: T, b: T) -> T {
    a + b
}

/// `a - b`.
#[op(T = Number)]
pub fn sub<T>(a: T, b: T) -> T {
    a - b
}

/// `a * b`.
#[op(T = Number)]
pub fn mul<T>(a: T, b: T) -> T {
    a * b
}

/// `a / b`. Integers truncate, and complex values are scaled so that they do not overflow early.
#[op(T = Number)]
pub fn div<T>(a: T, b: T) -> T {
    a / b
}

/// `-x`.
#[op(T = Number)]
pub fn neg<T>(x: T) -> T {
    -x
}

/// `x * x`.
#[op(T = Number)]
pub fn square<T>(x: T) -> T {
    x * x
}

/// `x * mul + add`, with the product rounded.
#[op(T = Number)]
pub fn affine<T>(x: T, mul: Scalar<T>, add: Scalar<T>) -> T {
    x * mul + add
}

/// The magnitude of `x`. That of the least integer wraps.
#[op(T = Real)]
pub fn abs<T>(x: T) -> T {
    x.abs()
}

/// -1, 0 or 1 by the sign of `x`, and NaN for NaN.
#[op(T = Real)]
pub fn sign<T>(x: T) -> T {
    if T::IS_FLOAT {
        if x.abs() > 0 { 1.0.copysign(x) } else { x.abs() }
    } else if T::IS_UNSIGNED {
        x.minimum(1)
    } else {
        x.clamp(-1, 1)
    }
}

/// The greater of `x` and 0. NaN stays NaN.
#[op(T = Real)]
pub fn relu<T>(x: T) -> T {
    x.maximum(0)
}

/// The greatest integer that is not above `x`.
#[op(T = Real)]
pub fn floor<T>(x: T) -> T {
    if T::IS_FLOAT { x.floor() } else { x }
}

/// The least integer that is not below `x`.
#[op(T = Real)]
pub fn ceil<T>(x: T) -> T {
    if T::IS_FLOAT { x.ceil() } else { x }
}

/// `x` without its fraction.
#[op(T = Real)]
pub fn trunc<T>(x: T) -> T {
    if T::IS_FLOAT { x.trunc() } else { x }
}

/// The nearest integer, ties to even.
#[op(T = Real)]
pub fn round<T>(x: T) -> T {
    if T::IS_FLOAT { x.round_ties_even() } else { x }
}

/// `a / b` rounded down, as Python's `//`. A zero float divisor gives `a / b`.
#[op(T = Real)]
pub fn floor_div<T>(a: T, b: T) -> T {
    let rest = a % b;
    let is_above = rest != 0 && (rest < 0) != (b < 0);
    if T::IS_FLOAT {
        // `a - rest` is a multiple of `b`, so this is within rounding of an integer.
        let near = (a - rest) / b - is_above as T::Compute;
        let floor = near.floor();
        let whole = if near - floor > 0.5 { floor + 1 } else { floor };
        if b == 0 {
            a / b
        } else if near == 0 {
            0.0.copysign(a / b)
        } else {
            whole
        }
    } else {
        a / b - is_above as T
    }
}

/// What `floor_div` leaves, which has the sign of `b`, as Python's `%`.
#[op(T = Real)]
pub fn remainder<T>(a: T, b: T) -> T {
    let rest = a % b;
    let moved = if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest };
    if T::IS_FLOAT { moved.copysign(b) } else { moved }
}

/// What truncating division leaves, which has the sign of `a`.
#[op(T = Real)]
pub fn fmod<T>(a: T, b: T) -> T {
    a % b
}

/// `x`, but at least `low` and then at most `high`. Any NaN wins.
#[op(T = Real)]
pub fn clamp<T>(x: T, low: T, high: T) -> T {
    x.maximum(low).minimum(high)
}

/// The greater value. NaN wins, and -0 is less than +0.
#[op(T = Real | bool)]
pub fn maximum<T>(a: T, b: T) -> T {
    a.maximum(b)
}

/// The lesser value. NaN wins, and -0 is less than +0.
#[op(T = Real | bool)]
pub fn minimum<T>(a: T, b: T) -> T {
    a.minimum(b)
}
