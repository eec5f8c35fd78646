// @generated cpu/arithmetic.rs from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod add {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::add(a_, b_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, c128>>();
}

pub mod sub {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::sub(a_, b_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, c128>>();
}

pub mod mul {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            (Arith::mul(a_, b_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, c128>>();
}

pub mod div {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Arith + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = <T as Arith>::HAS_FAR;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            let v2 = Arith::quotient(lane, a_, b_);
            lane.zero_divisor |= Value::equal(b_, cast::<T>(0_i64));
            (v2,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body1<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = <TCompute as Arith>::HAS_FAR;
        const HAS_PARTS: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let v2 = Arith::quotient(lane, a_, b_);
            (v2,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body1<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body1<c128, c128>>();
}

pub mod neg {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Arith + Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (Arith::neg(x_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (i8,);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i8,), (): ()) -> (i8,) {
            (Bits::bit_xor(x_, -128_i8),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i16,);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i16,), (): ()) -> (i16,) {
            (Bits::bit_xor(x_, -32768_i16),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body2>();
    pub const CELL_bf16: Program = elementwise::<Body2>();
}

pub mod square {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Arith::square(x_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, c128>>();
}

pub mod affine {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Value> Map for Body0<T, TCompute> {
        type Inputs = (T,);
        type Scalars = (TCompute, TCompute);
        type Outputs = (T,);
        const HAS_PARTS: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (mul_, add_): (TCompute, TCompute)) -> (TCompute,) {
            (Arith::add(Arith::mul(x_, mul_), add_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8, u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16, u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32, u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64, u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8, i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16, i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32, i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64, i64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body0<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body0<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64, f64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64, c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128, c128>>();
}

pub mod abs {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (x_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();

    struct Body1<T>(T);

    impl<T: Arith + Order + Value> Map for Body1<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            let v4 = select(Order::less(x_, cast::<T>(0_i64)), Arith::neg(x_), x_);
            (v4,)
        }
    }

    pub const CELL_i8: Program = elementwise::<Body1<i8>>();
    pub const CELL_i16: Program = elementwise::<Body1<i16>>();
    pub const CELL_i32: Program = elementwise::<Body1<i32>>();
    pub const CELL_i64: Program = elementwise::<Body1<i64>>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i8,);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i8,), (): ()) -> (i8,) {
            (Bits::bit_and(x_, 127_i8),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body2>();
    pub const CELL_f8e5m2: Program = elementwise::<Body2>();

    struct Body3();

    impl Map for Body3 {
        type Inputs = (i16,);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i16,), (): ()) -> (i16,) {
            (Bits::bit_and(x_, 32767_i16),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body3>();
    pub const CELL_bf16: Program = elementwise::<Body3>();

    struct Body4<T>(T);

    impl<T: Float + Value> Map for Body4<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (Float::abs(x_),)
        }
    }

    pub const CELL_f32: Program = elementwise::<Body4<f32>>();
    pub const CELL_f64: Program = elementwise::<Body4<f64>>();
}

pub mod sign {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Order + Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (Order::minimum(x_, cast::<T>(1_i64)),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();

    struct Body1<T>(T);

    impl<T: Order + Value> Map for Body1<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            let v4 = select(Order::less(x_, cast::<T>(-1_i64)), cast::<T>(-1_i64), x_);
            let v6 = select(Order::less(cast::<T>(1_i64), v4), cast::<T>(1_i64), v4);
            (v6,)
        }
    }

    pub const CELL_i8: Program = elementwise::<Body1<i8>>();
    pub const CELL_i16: Program = elementwise::<Body1<i16>>();
    pub const CELL_i32: Program = elementwise::<Body1<i32>>();
    pub const CELL_i64: Program = elementwise::<Body1<i64>>();

    struct Body2<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Order + Value> Map for Body2<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            let v1 = Float::abs(x_);
            let v6 = select(Order::less(cast::<TCompute>(0_i64), v1), Float::copysign(cast::<TCompute>(1.0_f64), x_), v1);
            (v6,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body2<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body2<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body2<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body2<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body2<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body2<f64, f64>>();
}

pub mod relu {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Order + Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (Order::maximum(x_, cast::<T>(0_i64)),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (i8,);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i8,), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 7_i8), 127_i8));
            let v13 = Bits::bit_xor(0_i8, Bits::bit_and(Int::shr(0_i8, 7_i8), 127_i8));
            let v17 = select(Order::less(Arith::sub(v6, 1_i8), Arith::sub(v13, 1_i8)), 0_i8, x_);
            (v17,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i8,);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i8,), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 7_i8), 127_i8));
            let v13 = Bits::bit_xor(0_i8, Bits::bit_and(Int::shr(0_i8, 7_i8), 127_i8));
            let v17 = select(Order::less(Arith::sub(v6, 3_i8), Arith::sub(v13, 3_i8)), 0_i8, x_);
            (v17,)
        }
    }

    pub const CELL_f8e5m2: Program = elementwise::<Body2>();

    struct Body3();

    impl Map for Body3 {
        type Inputs = (i16,);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i16,), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 15_i16), 32767_i16));
            let v13 = Bits::bit_xor(0_i16, Bits::bit_and(Int::shr(0_i16, 15_i16), 32767_i16));
            let v16 = Order::less(Arith::sub(v6, 1023_i16), Arith::sub(v13, 1023_i16));
            (select(v16, 0_i16, x_),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body3>();

    struct Body4();

    impl Map for Body4 {
        type Inputs = (i16,);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (i16,), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 15_i16), 32767_i16));
            let v13 = Bits::bit_xor(0_i16, Bits::bit_and(Int::shr(0_i16, 15_i16), 32767_i16));
            let v16 = Order::less(Arith::sub(v6, 127_i16), Arith::sub(v13, 127_i16));
            (select(v16, 0_i16, x_),)
        }
    }

    pub const CELL_bf16: Program = elementwise::<Body4>();
}

pub mod floor {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (x_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body1<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::floor(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod ceil {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (x_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body1<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::ceil(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod trunc {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (x_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body1<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::trunc(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod round {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (T,), (): ()) -> (T,) {
            (x_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body1<T, TCompute> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_,): (TCompute,), (): ()) -> (TCompute,) {
            (Float::round_ties_even(x_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod floor_div {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Arith + Int + Order + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = <T as Arith>::HAS_FAR;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            let rest_ = Int::remainder(lane, a_, b_);
            lane.zero_divisor |= Value::equal(b_, cast::<T>(0_i64));
            let v9 = Value::unequal(Order::less(rest_, cast::<T>(0_i64)), Order::less(b_, cast::<T>(0_i64)));
            let is_above_ = Bits::bit_and(Value::unequal(rest_, cast::<T>(0_i64)), v9);
            let v11 = Arith::quotient(lane, a_, b_);
            (Arith::sub(v11, cast::<T>(is_above_)),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();

    struct Body1<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body1<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (f32, f32), (): ()) -> (f32,) {
            let rest_ = Float::fmod(lane, a_, b_);
            let v7 = Value::unequal(Order::less(rest_, 0.0_f32), Order::less(b_, 0.0_f32));
            let is_above_ = Bits::bit_and(Value::unequal(rest_, 0.0_f32), v7);
            let near_ = Arith::sub(Arith::div(Arith::sub(a_, rest_), b_), cast::<f32>(is_above_));
            let floor_ = Float::floor(near_);
            let whole_ = select(Order::less(0.5_f32, Arith::sub(near_, floor_)), Arith::add(floor_, 1.0_f32), floor_);
            let v21 = Arith::div(a_, b_);
            let v26 = select(Value::equal(near_, 0.0_f32), Float::copysign(0.0_f32, v21), whole_);
            (select(Value::equal(b_, 0.0_f32), v21, v26),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16>>();

    struct Body2<T>(T);

    impl<T: Arith + Float + Order + Value> Map for Body2<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            let rest_ = Float::fmod(lane, a_, b_);
            let v7 = Value::unequal(Order::less(rest_, cast::<T>(0_i64)), Order::less(b_, cast::<T>(0_i64)));
            let is_above_ = Bits::bit_and(Value::unequal(rest_, cast::<T>(0_i64)), v7);
            let near_ = Arith::sub(Arith::div(Arith::sub(a_, rest_), b_), cast::<T>(is_above_));
            let floor_ = Float::floor(near_);
            let whole_ = select(Order::less(cast::<T>(0.5_f64), Arith::sub(near_, floor_)), Arith::add(floor_, cast::<T>(1_i64)), floor_);
            let v21 = Arith::div(a_, b_);
            let v25 = select(Value::equal(near_, cast::<T>(0_i64)), Float::copysign(cast::<T>(0.0_f64), v21), whole_);
            (select(Value::equal(b_, cast::<T>(0_i64)), v21, v25),)
        }
    }

    pub const CELL_f32: Program = elementwise::<Body2<f32>>();
    pub const CELL_f64: Program = elementwise::<Body2<f64>>();
}

pub mod remainder {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Arith + Int + Order + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = <T as Arith>::HAS_FAR;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            let rest_ = Int::remainder(lane, a_, b_);
            lane.zero_divisor |= Value::equal(b_, cast::<T>(0_i64));
            let v9 = Value::unequal(Order::less(rest_, cast::<T>(0_i64)), Order::less(b_, cast::<T>(0_i64)));
            let moved_ = select(Bits::bit_and(Value::unequal(rest_, cast::<T>(0_i64)), v9), Arith::add(rest_, b_), rest_);
            (moved_,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Arith + Float + Order + Value> Map for Body1<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let rest_ = Float::fmod(lane, a_, b_);
            let v7 = Value::unequal(Order::less(rest_, cast::<TCompute>(0_i64)), Order::less(b_, cast::<TCompute>(0_i64)));
            let v8 = Bits::bit_and(Value::unequal(rest_, cast::<TCompute>(0_i64)), v7);
            let moved_ = select(v8, Arith::add(rest_, b_), rest_);
            (Float::copysign(moved_, b_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod fmod {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Int + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = <T as Arith>::HAS_FAR;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            let v2 = Int::remainder(lane, a_, b_);
            lane.zero_divisor |= Value::equal(b_, cast::<T>(0_i64));
            (v2,)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Float + Value> Map for Body1<T, TCompute> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        const HAS_FAR: bool = true;
        const FETCHED: u32 = 0b11;
        const IS_COSTLY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (TCompute, TCompute), (): ()) -> (TCompute,) {
            let v2 = Float::fmod(lane, a_, b_);
            (v2,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1<f8e4m3, f32>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body1<f8e5m2, f32>>();
    pub const CELL_f16: Program = elementwise::<Body1<f16, f32>>();
    pub const CELL_bf16: Program = elementwise::<Body1<bf16, f32>>();
    pub const CELL_f32: Program = elementwise::<Body1<f32, f32>>();
    pub const CELL_f64: Program = elementwise::<Body1<f64, f64>>();
}

pub mod clamp {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Order + Value> Map for Body0<T> {
        type Inputs = (T, T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, low_, high_): (T, T, T), (): ()) -> (T,) {
            (Order::minimum(Order::maximum(x_, low_), high_),)
        }
    }

    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (i8, i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, low_, high_): (i8, i8, i8), (): ()) -> (i8,) {
            let v7 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 7_i8), 127_i8));
            let v14 = Bits::bit_xor(low_, Bits::bit_and(Int::shr(low_, 7_i8), 127_i8));
            let v18 = select(Order::less(Arith::sub(v7, 1_i8), Arith::sub(v14, 1_i8)), low_, x_);
            let v23 = Bits::bit_xor(v18, Bits::bit_and(Int::shr(v18, 7_i8), 127_i8));
            let v31 = Bits::bit_xor(high_, Bits::bit_and(Int::shr(high_, 7_i8), 127_i8));
            let v35 = Order::less(Arith::sub(Bits::bit_not(v23), 1_i8), Arith::sub(Bits::bit_not(v31), 1_i8));
            (select(v35, high_, v18),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i8, i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, low_, high_): (i8, i8, i8), (): ()) -> (i8,) {
            let v7 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 7_i8), 127_i8));
            let v14 = Bits::bit_xor(low_, Bits::bit_and(Int::shr(low_, 7_i8), 127_i8));
            let v18 = select(Order::less(Arith::sub(v7, 3_i8), Arith::sub(v14, 3_i8)), low_, x_);
            let v23 = Bits::bit_xor(v18, Bits::bit_and(Int::shr(v18, 7_i8), 127_i8));
            let v31 = Bits::bit_xor(high_, Bits::bit_and(Int::shr(high_, 7_i8), 127_i8));
            let v35 = Order::less(Arith::sub(Bits::bit_not(v23), 3_i8), Arith::sub(Bits::bit_not(v31), 3_i8));
            (select(v35, high_, v18),)
        }
    }

    pub const CELL_f8e5m2: Program = elementwise::<Body2>();

    struct Body3();

    impl Map for Body3 {
        type Inputs = (i16, i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, low_, high_): (i16, i16, i16), (): ()) -> (i16,) {
            let v7 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 15_i16), 32767_i16));
            let v14 = Bits::bit_xor(low_, Bits::bit_and(Int::shr(low_, 15_i16), 32767_i16));
            let v17 = Order::less(Arith::sub(v7, 1023_i16), Arith::sub(v14, 1023_i16));
            let v18 = select(v17, low_, x_);
            let v23 = Bits::bit_xor(v18, Bits::bit_and(Int::shr(v18, 15_i16), 32767_i16));
            let v31 = Bits::bit_xor(high_, Bits::bit_and(Int::shr(high_, 15_i16), 32767_i16));
            let v35 = Order::less(Arith::sub(Bits::bit_not(v23), 1023_i16), Arith::sub(Bits::bit_not(v31), 1023_i16));
            (select(v35, high_, v18),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body3>();

    struct Body4();

    impl Map for Body4 {
        type Inputs = (i16, i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, low_, high_): (i16, i16, i16), (): ()) -> (i16,) {
            let v7 = Bits::bit_xor(x_, Bits::bit_and(Int::shr(x_, 15_i16), 32767_i16));
            let v14 = Bits::bit_xor(low_, Bits::bit_and(Int::shr(low_, 15_i16), 32767_i16));
            let v17 = Order::less(Arith::sub(v7, 127_i16), Arith::sub(v14, 127_i16));
            let v18 = select(v17, low_, x_);
            let v23 = Bits::bit_xor(v18, Bits::bit_and(Int::shr(v18, 15_i16), 32767_i16));
            let v31 = Bits::bit_xor(high_, Bits::bit_and(Int::shr(high_, 15_i16), 32767_i16));
            let v35 = Order::less(Arith::sub(Bits::bit_not(v23), 127_i16), Arith::sub(Bits::bit_not(v31), 127_i16));
            (select(v35, high_, v18),)
        }
    }

    pub const CELL_bf16: Program = elementwise::<Body4>();
}

pub mod maximum {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Order + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Order::maximum(a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i8, i8), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 7_i8), 127_i8));
            let v13 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 7_i8), 127_i8));
            let v17 = select(Order::less(Arith::sub(v6, 1_i8), Arith::sub(v13, 1_i8)), b_, a_);
            (v17,)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i8, i8), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 7_i8), 127_i8));
            let v13 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 7_i8), 127_i8));
            let v17 = select(Order::less(Arith::sub(v6, 3_i8), Arith::sub(v13, 3_i8)), b_, a_);
            (v17,)
        }
    }

    pub const CELL_f8e5m2: Program = elementwise::<Body2>();

    struct Body3();

    impl Map for Body3 {
        type Inputs = (i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i16, i16), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 15_i16), 32767_i16));
            let v13 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 15_i16), 32767_i16));
            let v16 = Order::less(Arith::sub(v6, 1023_i16), Arith::sub(v13, 1023_i16));
            (select(v16, b_, a_),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body3>();

    struct Body4();

    impl Map for Body4 {
        type Inputs = (i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i16, i16), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 15_i16), 32767_i16));
            let v13 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 15_i16), 32767_i16));
            let v16 = Order::less(Arith::sub(v6, 127_i16), Arith::sub(v13, 127_i16));
            (select(v16, b_, a_),)
        }
    }

    pub const CELL_bf16: Program = elementwise::<Body4>();
}

pub mod minimum {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Order + Value> Map for Body0<T> {
        type Inputs = (T, T);
        type Scalars = ();
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (T, T), (): ()) -> (T,) {
            (Order::minimum(a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<i8>>();
    pub const CELL_i16: Program = elementwise::<Body0<i16>>();
    pub const CELL_i32: Program = elementwise::<Body0<i32>>();
    pub const CELL_i64: Program = elementwise::<Body0<i64>>();
    pub const CELL_f32: Program = elementwise::<Body0<f32>>();
    pub const CELL_f64: Program = elementwise::<Body0<f64>>();

    struct Body1();

    impl Map for Body1 {
        type Inputs = (i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i8, i8), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 7_i8), 127_i8));
            let v14 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 7_i8), 127_i8));
            let v18 = Order::less(Arith::sub(Bits::bit_not(v6), 1_i8), Arith::sub(Bits::bit_not(v14), 1_i8));
            (select(v18, b_, a_),)
        }
    }

    pub const CELL_f8e4m3: Program = elementwise::<Body1>();

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i8, i8);
        type Scalars = ();
        type Outputs = (i8,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i8, i8), (): ()) -> (i8,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 7_i8), 127_i8));
            let v14 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 7_i8), 127_i8));
            let v18 = Order::less(Arith::sub(Bits::bit_not(v6), 3_i8), Arith::sub(Bits::bit_not(v14), 3_i8));
            (select(v18, b_, a_),)
        }
    }

    pub const CELL_f8e5m2: Program = elementwise::<Body2>();

    struct Body3();

    impl Map for Body3 {
        type Inputs = (i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i16, i16), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 15_i16), 32767_i16));
            let v14 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 15_i16), 32767_i16));
            let v18 = Order::less(Arith::sub(Bits::bit_not(v6), 1023_i16), Arith::sub(Bits::bit_not(v14), 1023_i16));
            (select(v18, b_, a_),)
        }
    }

    pub const CELL_f16: Program = elementwise::<Body3>();

    struct Body4();

    impl Map for Body4 {
        type Inputs = (i16, i16);
        type Scalars = ();
        type Outputs = (i16,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (a_, b_): (i16, i16), (): ()) -> (i16,) {
            let v6 = Bits::bit_xor(a_, Bits::bit_and(Int::shr(a_, 15_i16), 32767_i16));
            let v14 = Bits::bit_xor(b_, Bits::bit_and(Int::shr(b_, 15_i16), 32767_i16));
            let v18 = Order::less(Arith::sub(Bits::bit_not(v6), 127_i16), Arith::sub(Bits::bit_not(v14), 127_i16));
            (select(v18, b_, a_),)
        }
    }

    pub const CELL_bf16: Program = elementwise::<Body4>();
}
