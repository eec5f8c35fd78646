// @generated cpu/row.rs from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod softmax {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Map for Body0Step1<T, TCompute> {
        type Inputs = (T, TCompute);
        type Scalars = ();
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v1): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let e_ = Float::exp(Arith::sub(x_, v1));
            (e_,)
        }
    }

    struct Body0Step3<TCompute>(TCompute);

    impl<TCompute: Arith + Value> Map for Body0Step3<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = ();
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v4,): (TCompute,), (): ()) -> (TCompute,) {
            (Arith::div(cast::<TCompute>(1.0_f64), v4),)
        }
    }

    struct Body0Step4<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step4<T, TCompute> {
        type Inputs = (TCompute, TCompute);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (e_, v6): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::mul(e_, v6),)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[Operand(0), PerRow(0)], outputs: &[Lanes(0)] },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(0), center: None, to: PerRow(1) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step3<TCompute>>(), inputs: &[PerRow(1)], outputs: &[PerRow(2)] },
                ]),
                Phase::Pass { redo: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[Operand(0), PerRow(0)], outputs: &[Lanes(0)] },
                ], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step4<T, TCompute>>(), inputs: &[Lanes(0), PerRow(2)], outputs: &[Operand(1)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod log_softmax {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Map for Body0Step1<T, TCompute> {
        type Inputs = (T, TCompute);
        type Scalars = ();
        type Outputs = (TCompute, TCompute);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v1): (TCompute, TCompute), (): ()) -> (TCompute, TCompute) {
            let shifted_ = Arith::sub(x_, v1);
            let v4 = Value::equal(shifted_, cast::<TCompute>(0.0_f64));
            (select(v4, cast::<TCompute>(0.0_f64), Float::exp(shifted_)), cast::<TCompute>(v4))
        }
    }

    struct Body0Step4<TCompute>(TCompute);

    impl<TCompute: Arith + Float + Value> Map for Body0Step4<TCompute> {
        type Inputs = (TCompute, TCompute);
        type Scalars = ();
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (others_, v9): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let v12 = Arith::add(others_, Arith::sub(v9, cast::<TCompute>(1.0_f64)));
            (Float::ln_1p(v12),)
        }
    }

    struct Body0Step5<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step5<T, TCompute> {
        type Inputs = (T, TCompute, TCompute);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v1, v13): (TCompute, TCompute, TCompute), (): ()) -> (TCompute,) {
            let shifted_ = Arith::sub(x_, v1);
            (Arith::sub(shifted_, v13),)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE, TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[Operand(0), PerRow(0)], outputs: &[Lanes(0), Lanes(1)] },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(0), center: None, to: PerRow(1) },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(1), center: None, to: PerRow(2) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step4<TCompute>>(), inputs: &[PerRow(1), PerRow(2)], outputs: &[PerRow(3)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step5<T, TCompute>>(), inputs: &[Operand(0), PerRow(0), PerRow(3)], outputs: &[Operand(1)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod rms_norm {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step2<TCompute>(TCompute);

    impl<TCompute: Arith + Float + Value> Map for Body0Step2<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v4,): (TCompute,), (eps_, v5): (TCompute, i64)) -> (TCompute,) {
            let v9 = Float::rsqrt(Arith::add(Arith::div(v4, cast::<TCompute>(v5)), eps_));
            (v9,)
        }
    }

    struct Body0Step3<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step3<T, TCompute> {
        type Inputs = (T, T, TCompute);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, weight_, v9): (TCompute, TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::mul(Arith::mul(x_, v9), weight_),)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::sum_of_squares::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step2<TCompute>>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step3<T, TCompute>>(), inputs: &[Operand(0), Operand(1), PerRow(1)], outputs: &[Operand(2)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod layer_norm {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<TCompute>(TCompute);

    impl<TCompute: Arith + Value> Map for Body0Step1<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v4,): (TCompute,), (_, v5): (TCompute, i64)) -> (TCompute,) {
            (Arith::div(v4, cast::<TCompute>(v5)),)
        }
    }

    struct Body0Step4<TCompute>(TCompute);

    impl<TCompute: Arith + Float + Value> Map for Body0Step4<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v10,): (TCompute,), (eps_, v5): (TCompute, i64)) -> (TCompute,) {
            let v13 = Float::rsqrt(Arith::add(Arith::div(v10, cast::<TCompute>(v5)), eps_));
            (v13,)
        }
    }

    struct Body0Step5<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step5<T, TCompute> {
        type Inputs = (T, T, T, TCompute, TCompute);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, weight_, bias_, v7, v13): (TCompute, TCompute, TCompute, TCompute, TCompute), (): ()) -> (TCompute,) {
            let x_4 = Arith::sub(x_, v7);
            let v16 = Arith::add(Arith::mul(Arith::mul(x_4, v13), weight_), bias_);
            (v16,)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::sum::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<TCompute>>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::sum_of_squared_distances::<T>(), from: Operand(0), center: Some(1), to: PerRow(2) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step4<TCompute>>(), inputs: &[PerRow(2)], outputs: &[PerRow(3)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step5<T, TCompute>>(), inputs: &[Operand(0), Operand(1), Operand(2), PerRow(1), PerRow(3)], outputs: &[Operand(3)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod add_rms_norm {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (TCompute,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, residual_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let sum_ = cast::<T>(Arith::add(x_, residual_));
            (Arith::square(sum_),)
        }
    }

    struct Body0Step2<TCompute>(TCompute);

    impl<TCompute: Arith + Float + Value> Map for Body0Step2<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v7,): (TCompute,), (eps_, v8): (TCompute, i64)) -> (TCompute,) {
            let v12 = Float::rsqrt(Arith::add(Arith::div(v7, cast::<TCompute>(v8)), eps_));
            (v12,)
        }
    }

    struct Body0Step3<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step3<T, TCompute> {
        type Inputs = (T, T, T, TCompute);
        type Scalars = ();
        type Outputs = (T, T);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, residual_, weight_, v12): (TCompute, TCompute, TCompute, TCompute), (): ()) -> (TCompute, TCompute) {
            let v4 = Arith::add(x_, residual_);
            let sum_ = cast::<T>(v4);
            (Arith::mul(Arith::mul(sum_, v12), weight_), v4)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step0<T, TCompute>>(), inputs: &[Operand(0), Operand(1)], outputs: &[Lanes(0)] },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step2<TCompute>>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step3<T, TCompute>>(), inputs: &[Operand(0), Operand(1), Operand(2), PerRow(1)], outputs: &[Operand(3), Operand(4)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod quantize_rows {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step2();

    impl Map for Body0Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v16,)
        }
    }

    struct Body0Step3<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body0Step3<T> {
        type Inputs = (T, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, i8>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (Float::round_ties_even(q_),)
        }
    }

    struct Body0Step4();

    impl Map for Body0Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body0<T>(T);

    impl<T: Stored<Compute = f32>> Body0<T> {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step3<T>>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f8e4m3_i8: Program = Program::Rows(&<Body0<f8e4m3>>::ROWS);
    pub const CELL_f8e5m2_i8: Program = Program::Rows(&<Body0<f8e5m2>>::ROWS);
    pub const CELL_f16_i8: Program = Program::Rows(&<Body0<f16>>::ROWS);
    pub const CELL_bf16_i8: Program = Program::Rows(&<Body0<bf16>>::ROWS);

    struct Body1Step2();

    impl Map for Body1Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v16,)
        }
    }

    struct Body1Step3<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body1Step3<T> {
        type Inputs = (T, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, f8e4m3>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (q_,)
        }
    }

    struct Body1Step4();

    impl Map for Body1Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body1<T>(T);

    impl<T: Stored<Compute = f32>> Body1<T> {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body1Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body1Step3<T>>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body1Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f8e4m3_f8e4m3: Program = Program::Rows(&<Body1<f8e4m3>>::ROWS);
    pub const CELL_f8e5m2_f8e4m3: Program = Program::Rows(&<Body1<f8e5m2>>::ROWS);
    pub const CELL_f16_f8e4m3: Program = Program::Rows(&<Body1<f16>>::ROWS);
    pub const CELL_bf16_f8e4m3: Program = Program::Rows(&<Body1<bf16>>::ROWS);

    struct Body2Step2();

    impl Map for Body2Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v16,)
        }
    }

    struct Body2Step3<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body2Step3<T> {
        type Inputs = (T, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, f8e5m2>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (q_,)
        }
    }

    struct Body2Step4();

    impl Map for Body2Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body2<T>(T);

    impl<T: Stored<Compute = f32>> Body2<T> {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body2Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body2Step3<T>>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body2Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f8e4m3_f8e5m2: Program = Program::Rows(&<Body2<f8e4m3>>::ROWS);
    pub const CELL_f8e5m2_f8e5m2: Program = Program::Rows(&<Body2<f8e5m2>>::ROWS);
    pub const CELL_f16_f8e5m2: Program = Program::Rows(&<Body2<f16>>::ROWS);
    pub const CELL_bf16_f8e5m2: Program = Program::Rows(&<Body2<bf16>>::ROWS);

    struct Body3Step2();

    impl Map for Body3Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v15 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v15,)
        }
    }

    struct Body3Step3();

    impl Map for Body3Step3 {
        type Inputs = (f32, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, i8>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v15): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v16 = Arith::div(x_, v15);
            let v17 = Arith::neg(limit_);
            let v19 = select(Order::less(v16, v17), v17, v16);
            let q_ = select(Order::less(limit_, v19), limit_, v19);
            (Float::round_ties_even(q_),)
        }
    }

    struct Body3Step4();

    impl Map for Body3Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body3();

    impl Body3 {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f32>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body3Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body3Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body3Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f32_i8: Program = Program::Rows(&<Body3>::ROWS);

    struct Body4Step2();

    impl Map for Body4Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v15 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v15,)
        }
    }

    struct Body4Step3();

    impl Map for Body4Step3 {
        type Inputs = (f32, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, f8e4m3>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v15): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v16 = Arith::div(x_, v15);
            let v17 = Arith::neg(limit_);
            let v19 = select(Order::less(v16, v17), v17, v16);
            let q_ = select(Order::less(limit_, v19), limit_, v19);
            (q_,)
        }
    }

    struct Body4Step4();

    impl Map for Body4Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body4();

    impl Body4 {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f32>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body4Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body4Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body4Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f32_f8e4m3: Program = Program::Rows(&<Body4>::ROWS);

    struct Body5Step2();

    impl Map for Body5Step2 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            let scale_ = cast::<f32>(v10);
            let v15 = select(Value::equal(scale_, 0.0_f32), 1.0_f32, cast::<f32>(scale_));
            (v15,)
        }
    }

    struct Body5Step3();

    impl Map for Body5Step3 {
        type Inputs = (f32, f32);
        type Scalars = ();
        type Outputs = (Converted<f32, f8e5m2>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v15): (f32, f32), (): ()) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v16 = Arith::div(x_, v15);
            let v17 = Arith::neg(limit_);
            let v19 = select(Order::less(v16, v17), v17, v16);
            let q_ = select(Order::less(limit_, v19), limit_, v19);
            (q_,)
        }
    }

    struct Body5Step4();

    impl Map for Body5Step4 {
        type Inputs = (f32,);
        type Scalars = (i64,);
        type Outputs = (f32,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f32,), (v6,): (i64,)) -> (f32,) {
            let limit_ = cast::<f32>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f32), limit_);
            (v10,)
        }
    }

    struct Body5();

    impl Body5 {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[f32::DTYPE, f32::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f32>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body5Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body5Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body5Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f32_f8e5m2: Program = Program::Rows(&<Body5>::ROWS);

    struct Body6Step2();

    impl Map for Body6Step2 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (f64,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f64, cast::<f64>(scale_));
            (v16,)
        }
    }

    struct Body6Step3();

    impl Map for Body6Step3 {
        type Inputs = (f64, f64);
        type Scalars = ();
        type Outputs = (Converted<f64, i8>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f64, f64), (): ()) -> (f64,) {
            let limit_ = cast::<f64>(127_i8);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (Float::round_ties_even(q_),)
        }
    }

    struct Body6Step4();

    impl Map for Body6Step4 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (Converted<f64, f32>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(127_i8);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            (v10,)
        }
    }

    struct Body6();

    impl Body6 {
        const ROWS: Rows = Rows::new(
            &[f64::DTYPE],
            &[f64::DTYPE, f64::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f64>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body6Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body6Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body6Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f64_i8: Program = Program::Rows(&<Body6>::ROWS);

    struct Body7Step2();

    impl Map for Body7Step2 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (f64,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f64, cast::<f64>(scale_));
            (v16,)
        }
    }

    struct Body7Step3();

    impl Map for Body7Step3 {
        type Inputs = (f64, f64);
        type Scalars = ();
        type Outputs = (Converted<f64, f8e4m3>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f64, f64), (): ()) -> (f64,) {
            let limit_ = cast::<f64>(448.0_f32);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (q_,)
        }
    }

    struct Body7Step4();

    impl Map for Body7Step4 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (Converted<f64, f32>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(448.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            (v10,)
        }
    }

    struct Body7();

    impl Body7 {
        const ROWS: Rows = Rows::new(
            &[f64::DTYPE],
            &[f64::DTYPE, f64::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f64>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body7Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body7Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body7Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f64_f8e4m3: Program = Program::Rows(&<Body7>::ROWS);

    struct Body8Step2();

    impl Map for Body8Step2 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (f64,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            let scale_ = cast::<f32>(v10);
            let v16 = select(Value::equal(scale_, 0.0_f32), 1.0_f64, cast::<f64>(scale_));
            (v16,)
        }
    }

    struct Body8Step3();

    impl Map for Body8Step3 {
        type Inputs = (f64, f64);
        type Scalars = ();
        type Outputs = (Converted<f64, f8e5m2>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v16): (f64, f64), (): ()) -> (f64,) {
            let limit_ = cast::<f64>(57344.0_f32);
            let v17 = Arith::div(x_, v16);
            let v18 = Arith::neg(limit_);
            let v20 = select(Order::less(v17, v18), v18, v17);
            let q_ = select(Order::less(limit_, v20), limit_, v20);
            (q_,)
        }
    }

    struct Body8Step4();

    impl Map for Body8Step4 {
        type Inputs = (f64,);
        type Scalars = (i64,);
        type Outputs = (Converted<f64, f32>,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v5,): (f64,), (v6,): (i64,)) -> (f64,) {
            let limit_ = cast::<f64>(57344.0_f32);
            let v10 = Arith::div(select(Value::unequal(v6, 0_i64), v5, 0.0_f64), limit_);
            (v10,)
        }
    }

    struct Body8();

    impl Body8 {
        const ROWS: Rows = Rows::new(
            &[f64::DTYPE],
            &[f64::DTYPE, f64::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max_magnitude::<f64>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body8Step2>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body8Step3>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Operand(1)] },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body8Step4>(), inputs: &[PerRow(0)], outputs: &[Operand(2)] },
                ]),
            ],
        );
    }

    pub const CELL_f64_f8e5m2: Program = Program::Rows(&<Body8>::ROWS);
}

pub mod cumsum {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Body0<T> {
        const ROWS: Rows = Rows::new(
            &[],
            &[],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Scan { kernel: ScanKernel::of::<T>(), from: Operand(0), to: Operand(1) },
                ] },
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64>>::ROWS);
    pub const CELL_c64: Program = Program::Rows(&<Body0<c64>>::ROWS);
    pub const CELL_c128: Program = Program::Rows(&<Body0<c128>>::ROWS);

    struct Body1Step1<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body1Step1<T> {
        type Inputs = (f32,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (f32,), (): ()) -> (f32,) {
            (v1,)
        }
    }

    struct Body1<T>(T);

    impl<T: Stored<Compute = f32>> Body1<T> {
        const ROWS: Rows = Rows::new(
            &[f32::DTYPE],
            &[],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Scan { kernel: ScanKernel::of::<T>(), from: Operand(0), to: Lanes(0) },
                    Step::Map { kernel: MapKernel::of::<Body1Step1<T>>(), inputs: &[Lanes(0)], outputs: &[Operand(1)] },
                ] },
            ],
        );
    }

    pub const CELL_f8e4m3: Program = Program::Rows(&<Body1<f8e4m3>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body1<f8e5m2>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body1<f16>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body1<bf16>>::ROWS);
}
