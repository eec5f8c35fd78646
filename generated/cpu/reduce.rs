// @generated cpu/reduce.rs from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod sum {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T2, TSum>(T2, TSum);

    impl<T2: Value, TSum: Stored<Compute = T2>> Map for Body0Step1<T2, TSum> {
        type Inputs = (T2,);
        type Scalars = ();
        type Outputs = (TSum,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (T2,), (): ()) -> (T2,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute, T2, TSum>(T, TCompute, T2, TSum);

    impl<T: Stored<Compute = TCompute>, TCompute: Value, T2: Value, TSum: Stored<Compute = T2>> Body0<T, TCompute, T2, TSum> {
        const ROWS: Rows = Rows::new(
            &[],
            &[T2::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::sum::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T2, TSum>>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool, i64, i64>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8, u64, u64>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16, u64, u64>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32, u64, u64>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64, u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8, i64, i64>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16, i64, i64>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32, i64, i64>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64, i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32, f32, f8e4m3>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32, f32, f8e5m2>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32, f32, f16>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32, f32, bf16>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32, f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64, f64, f64>>::ROWS);
    pub const CELL_c64: Program = Program::Rows(&<Body0<c64, c64, c64, c64>>::ROWS);
    pub const CELL_c128: Program = Program::Rows(&<Body0<c128, c128, c128, c128>>::ROWS);
}

pub mod prod {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T2, TSum>(T2, TSum);

    impl<T2: Value, TSum: Stored<Compute = T2>> Map for Body0Step1<T2, TSum> {
        type Inputs = (T2,);
        type Scalars = ();
        type Outputs = (TSum,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (T2,), (): ()) -> (T2,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute, T2, TSum>(T, TCompute, T2, TSum);

    impl<T: Stored<Compute = TCompute>, TCompute: Value, T2: Value, TSum: Stored<Compute = T2>> Body0<T, TCompute, T2, TSum> {
        const ROWS: Rows = Rows::new(
            &[],
            &[T2::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::prod::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T2, TSum>>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool, i64, i64>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8, u64, u64>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16, u64, u64>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32, u64, u64>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64, u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8, i64, i64>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16, i64, i64>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32, i64, i64>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64, i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32, f32, f8e4m3>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32, f32, f8e5m2>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32, f32, f16>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32, f32, bf16>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32, f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64, f64, f64>>::ROWS);
    pub const CELL_c64: Program = Program::Rows(&<Body0<c64, c64, c64, c64>>::ROWS);
    pub const CELL_c128: Program = Program::Rows(&<Body0<c128, c128, c128, c128>>::ROWS);
}

pub mod max {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Map for Body0Step1<T, TCompute> {
        type Inputs = (TCompute,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (TCompute,), (): ()) -> (TCompute,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[],
            &[TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod min {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Map for Body0Step1<T, TCompute> {
        type Inputs = (TCompute,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (TCompute,), (): ()) -> (TCompute,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[],
            &[TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::min::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod argmax {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1();

    impl Map for Body0Step1 {
        type Inputs = (i64,);
        type Scalars = ();
        type Outputs = (i64,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (): ()) -> (i64,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[],
            &[i64::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::argmax::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod argmin {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1();

    impl Map for Body0Step1 {
        type Inputs = (i64,);
        type Scalars = ();
        type Outputs = (i64,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (): ()) -> (i64,) {
            (v1,)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[],
            &[i64::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::argmin::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0<bool, bool>>::ROWS);
    pub const CELL_u8: Program = Program::Rows(&<Body0<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body0<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body0<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body0<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body0<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body0<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body0<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body0<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body0<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body0<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body0<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body0<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body0<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body0<f64, f64>>::ROWS);
}

pub mod mean {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0Step1<T, TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (i64,);
        type Outputs = (T,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (TCompute,), (v2,): (i64,)) -> (TCompute,) {
            (Arith::div(v1, cast::<TCompute>(v2)),)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[],
            &[TCompute::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::sum::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<T, TCompute>>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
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

pub mod var {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<TCompute>(TCompute);

    impl<TCompute: Arith + Value> Map for Body0Step1<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (TCompute,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (TCompute,), (_, v3): (TCompute, i64)) -> (TCompute,) {
            (Arith::div(v2, cast::<TCompute>(v3)),)
        }
    }

    struct Body0Step4<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Order + Value> Map for Body0Step4<T, TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (TCompute, i64);
        type Outputs = (T,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v8,): (TCompute,), (correction_, v3): (TCompute, i64)) -> (TCompute,) {
            let v11 = Order::maximum(Arith::sub(cast::<TCompute>(v3), correction_), cast::<TCompute>(0.0_f64));
            (Arith::div(v8, v11),)
        }
    }

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Order + Value> Body0<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[TCompute::DTYPE],
            &[TCompute::DTYPE, TCompute::DTYPE, TCompute::DTYPE],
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
                    Step::Map { kernel: MapKernel::of::<Body0Step4<T, TCompute>>(), inputs: &[PerRow(2)], outputs: &[Operand(1)] },
                ]),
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

pub mod logsumexp {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1<TCompute>(TCompute);

    impl<TCompute: Value> Map for Body0Step1<TCompute> {
        type Inputs = (TCompute,);
        type Scalars = (i64,);
        type Outputs = (TCompute,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (TCompute,), (v3,): (i64,)) -> (TCompute,) {
            let max_ = select(Value::unequal(v3, 0_i64), v2, cast::<TCompute>(0.0_f64));
            (max_,)
        }
    }

    struct Body0Step2<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Map for Body0Step2<T, TCompute> {
        type Inputs = (T, TCompute);
        type Scalars = ();
        type Outputs = (TCompute, TCompute);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, max_): (TCompute, TCompute), (): ()) -> (TCompute, TCompute) {
            let v7 = Value::equal(x_, max_);
            let v10 = select(v7, cast::<TCompute>(0.0_f64), Float::exp(Arith::sub(x_, max_)));
            (v10, cast::<TCompute>(v7))
        }
    }

    struct Body0Step5<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Value> Map for Body0Step5<T, TCompute> {
        type Inputs = (TCompute, TCompute, TCompute);
        type Scalars = ();
        type Outputs = (T,);
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (max_, others_, v13): (TCompute, TCompute, TCompute), (): ()) -> (TCompute,) {
            let v16 = Arith::add(others_, Arith::sub(v13, cast::<TCompute>(1.0_f64)));
            (Arith::add(max_, Float::ln_1p(v16)),)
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
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1<TCompute>>(), inputs: &[PerRow(0)], outputs: &[PerRow(1)] },
                ]),
                Phase::Pass { redo: &[], steps: &[
                    Step::Map { kernel: MapKernel::of::<Body0Step2<T, TCompute>>(), inputs: &[Operand(0), PerRow(1)], outputs: &[Lanes(0), Lanes(1)] },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(0), center: None, to: PerRow(2) },
                    Step::Reduce { kernel: ReduceKernel::sum::<TCompute>(), from: Lanes(1), center: None, to: PerRow(3) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step5<T, TCompute>>(), inputs: &[PerRow(1), PerRow(2), PerRow(3)], outputs: &[Operand(1)] },
                ]),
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

pub mod any {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1();

    impl Map for Body0Step1 {
        type Inputs = (bool,);
        type Scalars = ();
        type Outputs = (bool,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (bool,), (): ()) -> (bool,) {
            (v1,)
        }
    }

    struct Body0();

    impl Body0 {
        const ROWS: Rows = Rows::new(
            &[],
            &[bool::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::max::<bool>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0>::ROWS);

    struct Body1Step2();

    impl Map for Body1Step2 {
        type Inputs = (bool,);
        type Scalars = ();
        type Outputs = (bool,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (bool,), (): ()) -> (bool,) {
            (v2,)
        }
    }

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body1<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[bool::DTYPE],
            &[bool::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::any::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body1Step2>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_u8: Program = Program::Rows(&<Body1<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body1<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body1<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body1<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body1<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body1<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body1<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body1<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body1<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body1<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body1<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body1<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body1<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body1<f64, f64>>::ROWS);
    pub const CELL_c64: Program = Program::Rows(&<Body1<c64, c64>>::ROWS);
    pub const CELL_c128: Program = Program::Rows(&<Body1<c128, c128>>::ROWS);
}

pub mod all {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0Step1();

    impl Map for Body0Step1 {
        type Inputs = (bool,);
        type Scalars = ();
        type Outputs = (bool,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (bool,), (): ()) -> (bool,) {
            (v1,)
        }
    }

    struct Body0();

    impl Body0 {
        const ROWS: Rows = Rows::new(
            &[],
            &[bool::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::min::<bool>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body0Step1>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_bool: Program = Program::Rows(&<Body0>::ROWS);

    struct Body1Step2();

    impl Map for Body1Step2 {
        type Inputs = (bool,);
        type Scalars = ();
        type Outputs = (bool,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (bool,), (): ()) -> (bool,) {
            (v2,)
        }
    }

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Body1<T, TCompute> {
        const ROWS: Rows = Rows::new(
            &[bool::DTYPE],
            &[bool::DTYPE],
            &[
                Phase::Pass { redo: &[], steps: &[
                    Step::Reduce { kernel: ReduceKernel::all::<T>(), from: Operand(0), center: None, to: PerRow(0) },
                ] },
                Phase::Once(&[
                    Step::Map { kernel: MapKernel::of::<Body1Step2>(), inputs: &[PerRow(0)], outputs: &[Operand(1)] },
                ]),
            ],
        );
    }

    pub const CELL_u8: Program = Program::Rows(&<Body1<u8, u8>>::ROWS);
    pub const CELL_u16: Program = Program::Rows(&<Body1<u16, u16>>::ROWS);
    pub const CELL_u32: Program = Program::Rows(&<Body1<u32, u32>>::ROWS);
    pub const CELL_u64: Program = Program::Rows(&<Body1<u64, u64>>::ROWS);
    pub const CELL_i8: Program = Program::Rows(&<Body1<i8, i8>>::ROWS);
    pub const CELL_i16: Program = Program::Rows(&<Body1<i16, i16>>::ROWS);
    pub const CELL_i32: Program = Program::Rows(&<Body1<i32, i32>>::ROWS);
    pub const CELL_i64: Program = Program::Rows(&<Body1<i64, i64>>::ROWS);
    pub const CELL_f8e4m3: Program = Program::Rows(&<Body1<f8e4m3, f32>>::ROWS);
    pub const CELL_f8e5m2: Program = Program::Rows(&<Body1<f8e5m2, f32>>::ROWS);
    pub const CELL_f16: Program = Program::Rows(&<Body1<f16, f32>>::ROWS);
    pub const CELL_bf16: Program = Program::Rows(&<Body1<bf16, f32>>::ROWS);
    pub const CELL_f32: Program = Program::Rows(&<Body1<f32, f32>>::ROWS);
    pub const CELL_f64: Program = Program::Rows(&<Body1<f64, f64>>::ROWS);
    pub const CELL_c64: Program = Program::Rows(&<Body1<c64, c64>>::ROWS);
    pub const CELL_c128: Program = Program::Rows(&<Body1<c128, c128>>::ROWS);
}
