// @generated cpu/activation.rs from activation.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod sigmoid {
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
            (Float::sigmoid(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod silu {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (f32,), (): ()) -> (f32,) {
            (Arith::mul(x_, Float::sigmoid(x_)),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16>>();

    struct Body1<T>(T);

    impl<T: Arith + Float + Order + Value> Map for Body1<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            let is_far_ = Order::less(x_, cast::<T>(-80.0_f64));
            let v7 = select(is_far_, Arith::add(x_, cast::<T>(32.0_f64)), Arith::neg(Float::abs(x_)));
            let small_ = Float::exp(v7);
            let divisor_ = select(is_far_, cast::<T>(78962960182680.69_f64), Arith::add(cast::<T>(1.0_f64), small_));
            let v16 = select(Order::less(x_, cast::<T>(0.0_f64)), Arith::mul(x_, small_), x_);
            (Arith::div(v16, divisor_),)
        }
    }

    pub const CELL_f32: Program = elementwise::<Body1<f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64>>();
}

pub mod gelu {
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
            (Float::gelu(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (bf16,);
        type Scalars = ();
        type Outputs = (bf16,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (f32,), (): ()) -> (f32,) {
            let x_1 = Value::convert::<f32>(x_);
            let v2 = Float::abs(x_1);
            let a_ = select(Order::less(14.56_f32, v2), 14.56_f32, v2);
            let top_ = Float::mul_add(Arith::add(a_, 4.635523_f32), a_, 8.504942_f32);
            let v13 = Float::mul_add(Arith::add(a_, 4.6793737_f32), a_, 9.125828_f32);
            let bottom_ = Float::mul_add(v13, a_, 6.795489_f32);
            let rounder_ = Arith::add(Arith::add(12582912.0_f32, 127.0_f32), 26.0_f32);
            let v21 = Arith::square(a_);
            let shifted_ = Float::mul_add(v21, -0.7213475_f32, rounder_);
            let r_ = Float::mul_add(v21, -0.7213475_f32, Arith::sub(rounder_, shifted_));
            let v30 = Float::mul_add(Float::mul_add(r_, 3.3628522e-10_f32, 1.4456034e-9_f32), r_, 4.12652e-9_f32);
            let density_ = Float::mul_add(v30, r_, 5.9530456e-9_f32);
            let v37 = <f32 as Stored>::widen(Int::shl(<f32 as Stored>::narrow(shifted_), 23_i32));
            let factor_ = Arith::mul(Arith::div(top_, bottom_), Arith::mul(a_, v37));
            let v44 = select(Order::less(x_1, 0.0_f32), Arith::mul(0.0_f32, x_1), x_1);
            (Float::mul_add(factor_, Arith::neg(density_), v44),)
        }
    }

    pub const CELL_bf16: Program = elementwise::<Body1>();
}

pub mod gelu_tanh {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (f32,), (): ()) -> (f32,) {
            let square_ = Arith::square(x_);
            let slope_ = Float::mul_add(square_, 0.071354814_f32, 1.5957692_f32);
            let twice_u_ = Arith::mul(x_, slope_);
            (Arith::mul(x_, Float::sigmoid(twice_u_)),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (f32,);
        type Scalars = ();
        type Outputs = (f32,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (f32,), (): ()) -> (f32,) {
            let square_ = Arith::square(x_);
            let slope_ = Float::mul_add(square_, 0.071354814_f32, 1.5957692_f32);
            let twice_u_ = Arith::mul(x_, slope_);
            let cubic_ = Arith::sub(slope_, 1.5957692_f32);
            let v8 = Float::mul_add(square_, 0.071354814_f32, Arith::neg(cubic_));
            let v11 = Arith::add(v8, Arith::sub(1.5957692_f32, Arith::sub(slope_, cubic_)));
            let v15 = Float::mul_add(Float::mul_add(x_, x_, Arith::neg(square_)), 0.071354814_f32, -4.534068e-8_f32);
            let slope_lost_ = Arith::add(v11, v15);
            let lost_ = Float::mul_add(x_, Float::mul_add(square_, 2.3988325e-9_f32, slope_lost_), Float::mul_add(x_, slope_, Arith::neg(twice_u_)));
            let v26 = Bits::bit_and(Order::less(x_, 0.0_f32), Order::less(-32.0_f32, x_));
            let factor_ = select(v26, Float::mul_add(x_, lost_, x_), x_);
            let is_far_ = Order::less(twice_u_, -80.0_f32);
            let v35 = select(is_far_, Arith::add(twice_u_, 32.0_f32), Arith::neg(Float::abs(twice_u_)));
            let small_ = Float::exp(v35);
            let divisor_ = select(is_far_, 78962960000000.0_f32, Arith::add(1.0_f32, small_));
            let v43 = select(Order::less(twice_u_, 0.0_f32), Arith::mul(factor_, small_), factor_);
            (Arith::div(v43, divisor_),)
        }
    }

    pub const CELL_f32: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (f64,);
        type Scalars = ();
        type Outputs = (f64,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (f64,), (): ()) -> (f64,) {
            let square_ = Arith::square(x_);
            let slope_ = Float::mul_add(square_, 0.07135481627260025_f64, 1.5957691216057308_f64);
            let twice_u_ = Arith::mul(x_, slope_);
            let cubic_ = Arith::sub(slope_, 1.5957691216057308_f64);
            let v8 = Float::mul_add(square_, 0.07135481627260025_f64, Arith::neg(cubic_));
            let v10 = Arith::sub(1.5957691216057308_f64, Arith::sub(slope_, cubic_));
            let v15 = Float::mul_add(Float::mul_add(x_, x_, Arith::neg(square_)), 0.07135481627260025_f64, -9.96930880911092e-17_f64);
            let slope_lost_ = Arith::add(Arith::add(v8, v10), v15);
            let v18 = Float::mul_add(square_, -6.175149918155316e-19_f64, slope_lost_);
            let lost_ = Float::mul_add(x_, v18, Float::mul_add(x_, slope_, Arith::neg(twice_u_)));
            let v26 = Bits::bit_and(Order::less(x_, 0.0_f64), Order::less(-32.0_f64, x_));
            let factor_ = select(v26, Float::mul_add(x_, lost_, x_), x_);
            let is_far_ = Order::less(twice_u_, -80.0_f64);
            let v35 = select(is_far_, Arith::add(twice_u_, 32.0_f64), Arith::neg(Float::abs(twice_u_)));
            let small_ = Float::exp(v35);
            let divisor_ = select(is_far_, 78962960182680.69_f64, Arith::add(1.0_f64, small_));
            let v43 = select(Order::less(twice_u_, 0.0_f64), Arith::mul(factor_, small_), factor_);
            (Arith::div(v43, divisor_),)
        }
    }

    pub const CELL_f64: Program = elementwise::<Body2>();
}

pub mod softplus {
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
            (Float::softplus(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod elu {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Order + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = (TCompute,);
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (alpha_,): (TCompute,)) -> (TCompute,) {
            let v6 = select(Order::less(cast::<TCompute>(0.0_f64), x_), x_, Arith::mul(alpha_, Float::exp_m1(x_)));
            (v6,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod leaky_relu {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Order + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = (TCompute,);
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (slope_,): (TCompute,)) -> (TCompute,) {
            let v5 = select(Order::less(cast::<TCompute>(0.0_f64), x_), x_, Arith::mul(slope_, x_));
            (v5,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod silu_mul {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (gate_, up_): (f32, f32), (): ()) -> (f32,) {
            (Arith::mul(Arith::mul(gate_, Float::sigmoid(gate_)), up_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16>>();

    struct Body1<T>(T);

    impl<T: Arith + Float + Order + Value> Map for Body1<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (gate_, up_): (T, T), (): ()) -> (T,) {
            let is_far_ = Order::less(gate_, cast::<T>(-80.0_f64));
            let v8 = select(is_far_, Arith::add(gate_, cast::<T>(32.0_f64)), Arith::neg(Float::abs(gate_)));
            let small_ = Float::exp(v8);
            let divisor_ = select(is_far_, cast::<T>(78962960182680.69_f64), Arith::add(cast::<T>(1.0_f64), small_));
            let v17 = select(Order::less(gate_, cast::<T>(0.0_f64)), Arith::mul(gate_, small_), gate_);
            (Arith::mul(Arith::div(v17, divisor_), up_),)
        }
    }

    pub const CELL_f32: Program = elementwise::<Body1<f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64>>();
}

pub mod gelu_mul {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (gate_, up_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::mul(Float::gelu(gate_), up_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}

pub mod rope {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T, T, T);
        type Scalars = ();
        type Outputs = (T, T);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x1_, x2_, cos_, sin_): (TCompute, TCompute, TCompute, TCompute), (): ()) -> (TCompute, TCompute) {
            (Arith::sub(Arith::mul(x1_, cos_), Arith::mul(x2_, sin_)), Arith::add(Arith::mul(x1_, sin_), Arith::mul(x2_, cos_)))
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
}
