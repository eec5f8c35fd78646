//! Activations and rotary embeddings.

#[kerngen::module]
mod activation {
    /// `1 / (1 + e^-x)`.
    #[op(T = Float)]
    pub fn sigmoid<T>(x: T) -> T {
        x.sigmoid()
    }

    /// `x * sigmoid(x)`.
    #[op(T = Float)]
    pub fn silu<T>(x: T) -> T {
        times_sigmoid(x, x)
    }

    /// `x` times the standard normal distribution function at `x`.
    #[op(T = Float)]
    pub fn gelu<T>(x: T) -> T {
        if T::MANTISSA_DIGITS == 8 { gelu_of_bf16(x) } else { x.gelu() }
    }

    /// The `tanh` approximation of `gelu`.
    #[op(T = Float)]
    pub fn gelu_tanh<T>(x: T) -> T {
        // `(1 + tanh(u)) / 2` is `sigmoid(2 u)`, which does not cancel for negative `u`.
        let square = x * x;
        let slope = square.mul_add(0.071354816272600248776, 1.5957691216057307118);
        let twice_u = x * slope;
        if T::BITS < 32 {
            times_sigmoid(x, twice_u)
        } else {
            // In the lower tail, what rounding took from `twice_u` is the result's relative error.
            let cubic_lost = if T::BITS == 32 { 2.3988324e-9 } else { -6.175149918155316e-19 };
            let linear_lost = if T::BITS == 32 { -4.534068e-8 } else { -9.96930880911092e-17 };
            let cubic = slope - 1.5957691216057307118;
            let slope_lost = square.mul_add(0.071354816272600248776, -cubic)
                + (1.5957691216057307118 - (slope - cubic))
                + x.mul_add(x, -square).mul_add(0.071354816272600248776, linear_lost);
            let lost =
                x.mul_add(square.mul_add(cubic_lost, slope_lost), x.mul_add(slope, -twice_u));
            times_sigmoid(if x < 0.0 && x > -32.0 { x.mul_add(lost, x) } else { x }, twice_u)
        }
    }

    /// `log(1 + e^x)`.
    #[op(T = Float)]
    pub fn softplus<T>(x: T) -> T {
        x.softplus()
    }

    /// `x` where it is positive, and `alpha * (e^x - 1)` elsewhere.
    #[op(T = Float)]
    pub fn elu<T>(x: T, alpha: Scalar<T>) -> T {
        if x > 0.0 { x } else { alpha * x.exp_m1() }
    }

    /// `x` where it is positive, and `slope * x` elsewhere.
    #[op(T = Float)]
    pub fn leaky_relu<T>(x: T, slope: Scalar<T>) -> T {
        if x > 0.0 { x } else { slope * x }
    }

    /// `silu(gate) * up`, as in SwiGLU.
    #[op(T = Float)]
    pub fn silu_mul<T>(gate: T, up: T) -> T {
        times_sigmoid(gate, gate) * up
    }

    /// `gelu(gate) * up`, as in GeGLU.
    #[op(T = Float)]
    pub fn gelu_mul<T>(gate: T, up: T) -> T {
        gate.gelu() * up
    }

    /// The pair `(x1, x2)`, rotated. Half-split and interleaved pairs are two choices of view.
    #[op(T = Float)]
    pub fn rope<T>(x1: T, x2: T, cos: T, sin: T) -> (T, T) {
        (x1 * cos - x2 * sin, x1 * sin + x2 * cos)
    }

    /// A number that rounds to `gelu(x)` as a `bf16`, if `x` is one. It takes the steps of `gelu`, but
    /// its short polynomials are fitted to the rounding interval of each result.
    fn gelu_of_bf16(x: f32) -> f32 {
        // At the limit the scale is zero itself, so large inputs cause no slow underflow.
        let a = if x.abs() > 14.56 { 14.56 } else { x.abs() };
        let top = (a + 4.635523).mul_add(a, 8.504942);
        let bottom = (a + 4.6793737).mul_add(a, 9.125828).mul_add(a, 6.795489);
        // The sum rounds the density's exponent in base 2, and leaves it in the low bits. It is
        // raised by 26, so that the scale is normal as far as it matters.
        let (slope, rounder) = (-0.7213475, 12582912.0 + 127.0 + 26.0);
        let shifted = (a * a).mul_add(slope, rounder);
        let r = (a * a).mul_add(slope, rounder - shifted);
        let density = r
            .mul_add(3.3628522e-10, 1.4456034e-09)
            .mul_add(r, 4.12652e-09)
            .mul_add(r, 5.9530456e-09);
        let factor = top / bottom * (a * f32::from_bits(shifted.to_bits() << 23));
        factor.mul_add(-density, if x < 0.0 { 0.0 * x } else { x })
    }

    /// `factor * sigmoid(x)`. A subnormal `e^x` has lost bits that `factor` would bring back up, but
    /// none that a narrow float keeps.
    fn times_sigmoid<T>(factor: T, x: T) -> T {
        if T::BITS < 32 {
            factor * x.sigmoid()
        } else {
            // Far below zero, `e^x` is taken as `e^(x + 32) / e^32`.
            let is_far = x < -80.0;
            let small = (if is_far { x + 32.0 } else { -x.abs() }).exp();
            let divisor = if is_far { 78962960182680.69516 } else { 1.0 + small };
            (if x < 0.0 { factor * small } else { factor }) / divisor
        }
    }
}
