// @generated cpu/math.rs from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod recip {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Arith::div(cast::<TCompute>(1.0_f64), x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod sqrt {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::sqrt(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod rsqrt {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::rsqrt(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod exp {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::exp(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod exp2 {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::exp2(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod expm1 {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::exp_m1(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod log {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::ln(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod log2 {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::log2(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod log10 {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::log10(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod log1p {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::ln_1p(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod sin {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::sin(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod cos {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::cos(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod tan {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::tan(lane, x_);
            (v1,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod asin {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::asin(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod acos {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::acos(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod atan {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::atan(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod sinh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::sinh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod cosh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::cosh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod tanh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::tanh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod asinh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::asinh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod acosh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::acosh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod atanh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::atanh(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod erf {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::erf(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod pow {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, y_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let v2 = Float::powf(lane, x_, y_);
            (v2,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod atan2 {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (y_, x_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Float::atan2(y_, x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}
