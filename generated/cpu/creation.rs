// @generated cpu/creation.rs from creation.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! CPU kernels.

pub mod fill {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Map for Body0<T, TCompute> {
        type Inputs = ();
        type Scalars = (TCompute,);
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (): (), (value_,): (TCompute,)) -> (TCompute,) {
            (value_,)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool, bool>>();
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

pub mod eye {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Part0();

    impl Map for Part0 {
        type Inputs = (i64,);
        type Scalars = (i64,);
        type Outputs = (bool,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (k_,): (i64,)) -> (bool,) {
            (Value::equal(Arith::sub(v1, 0_i64), k_),)
        }
    }

    struct Part1<T>(T);

    impl<T: Value> Map for Part1<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v0,): (T,), (): ()) -> (T,) {
            (v0,)
        }
    }

    struct Part2<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Map for Part2<T, TCompute> {
        type Inputs = (i64,);
        type Scalars = (i64,);
        type Outputs = (Converted<bool, T>,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (k_,): (i64,)) -> (bool,) {
            (Value::equal(Arith::sub(v1, 0_i64), k_),)
        }
    }

    struct Body0();

    impl Map for Body0 {
        type Inputs = (i64, i64);
        type Scalars = (i64,);
        type Outputs = (bool,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1, v2): (i64, i64), (k_,): (i64,)) -> (bool,) {
            (Value::equal(Arith::sub(v1, v2), k_),)
        }
    }

    pub const CELL_bool: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part1<bool>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });

    struct Body1<T, TCompute>(T, TCompute);

    impl<T: Stored<Compute = TCompute>, TCompute: Value> Map for Body1<T, TCompute> {
        type Inputs = (i64, i64);
        type Scalars = (i64,);
        type Outputs = (Converted<bool, T>,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1, v2): (i64, i64), (k_,): (i64,)) -> (bool,) {
            (Value::equal(Arith::sub(v1, v2), k_),)
        }
    }

    pub const CELL_u8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u8, u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u8, u8>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u16, u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u16, u16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u32, u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u32, u32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u64, u64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u64, u64>>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u8, u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u8, u8>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u16, u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u16, u16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<u32, u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<u32, u32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<i64, i64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<i64, i64>>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e4m3: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f8e4m3, f32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<f8e4m3, f32>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e5m2: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f8e5m2, f32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<f8e5m2, f32>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f16, f32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<f16, f32>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_bf16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<bf16, f32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<bf16, f32>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f32, f32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<f32, f32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f64, f64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<f64, f64>>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<c64, c64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<c64, c64>>() }],
        rest: MapKernel::of::<Part1<c64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c128: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<c128, c128>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part2<c128, c128>>() }],
        rest: MapKernel::of::<Part1<c128>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
}

pub mod tril {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Part0();

    impl Map for Part0 {
        type Inputs = (i64,);
        type Scalars = (i64,);
        type Outputs = (bool,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (k_,): (i64,)) -> (bool,) {
            (Order::less_equal(Arith::sub(v1, 0_i64), k_),)
        }
    }

    struct Part1<T>(T);

    impl<T: Value> Map for Part1<T> {
        type Inputs = (T, bool);
        type Scalars = ();
        type Outputs = (T,);
        const UNREAD: u32 = 0b11;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (_, _): (T, bool), (): ()) -> (T,) {
            (cast::<T>(0_i64),)
        }
    }

    struct Part2<T>(T);

    impl<T: Value> Map for Part2<T> {
        type Inputs = (T, bool);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v1): (T, bool), (): ()) -> (T,) {
            (select(v1, x_, cast::<T>(0_i64)),)
        }
    }

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T, i64, i64);
        type Scalars = (i64,);
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v2, v3): (T, i64, i64), (k_,): (i64,)) -> (T,) {
            let v7 = select(Order::less_equal(Arith::sub(v2, v3), k_), x_, cast::<T>(0_i64));
            (v7,)
        }
    }

    pub const CELL_bool: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<bool>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<bool>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<bool>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e4m3: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e5m2: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_bf16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<c64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<c64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<c64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c128: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<c128>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<c128>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<c128>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
}

pub mod triu {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Part0();

    impl Map for Part0 {
        type Inputs = (i64,);
        type Scalars = (i64,);
        type Outputs = (bool,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v1,): (i64,), (k_,): (i64,)) -> (bool,) {
            (Order::less_equal(k_, Arith::sub(v1, 0_i64)),)
        }
    }

    struct Part1<T>(T);

    impl<T: Value> Map for Part1<T> {
        type Inputs = (T, bool);
        type Scalars = ();
        type Outputs = (T,);
        const UNREAD: u32 = 0b11;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (_, _): (T, bool), (): ()) -> (T,) {
            (cast::<T>(0_i64),)
        }
    }

    struct Part2<T>(T);

    impl<T: Value> Map for Part2<T> {
        type Inputs = (T, bool);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v1): (T, bool), (): ()) -> (T,) {
            (select(v1, x_, cast::<T>(0_i64)),)
        }
    }

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (T, i64, i64);
        type Scalars = (i64,);
        type Outputs = (T,);
        const FETCHED: u32 = 0b1;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (x_, v2, v3): (T, i64, i64), (k_,): (i64,)) -> (T,) {
            let v7 = select(Order::less_equal(k_, Arith::sub(v2, v3)), x_, cast::<T>(0_i64));
            (v7,)
        }
    }

    pub const CELL_bool: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<bool>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<bool>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<bool>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e4m3: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e5m2: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u8>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u8>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_bf16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u16>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u16>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u32>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u32>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<u64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<u64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<c64>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<c64>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<c64>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_c128: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<c128>>(),
        tables: &[Table { weights: &[1, -1], kernel: MapKernel::of::<Part0>() }],
        rest: MapKernel::of::<Part2<c128>>(), mask: Some(Mask { table: 0, entry: false, closed: MapKernel::of::<Part1<c128>>() }),
        limit: 0x7fffffffffffffff, offsets: &[],
    });
}

pub mod copy {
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

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<u8>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<u8>>();
    pub const CELL_f16: Program = elementwise::<Body0<u16>>();
    pub const CELL_bf16: Program = elementwise::<Body0<u16>>();
    pub const CELL_f32: Program = elementwise::<Body0<u32>>();
    pub const CELL_f64: Program = elementwise::<Body0<u64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128>>();
}

pub mod select {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Body0<T>(T);

    impl<T: Value> Map for Body0<T> {
        type Inputs = (bool, T, T);
        type Scalars = ();
        type Outputs = (T,);
        const FETCHED: u32 = 0b110;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (cond_, a_, b_): (bool, T, T), (): ()) -> (T,) {
            (select(cond_, a_, b_),)
        }
    }

    pub const CELL_bool: Program = elementwise::<Body0<bool>>();
    pub const CELL_u8: Program = elementwise::<Body0<u8>>();
    pub const CELL_u16: Program = elementwise::<Body0<u16>>();
    pub const CELL_u32: Program = elementwise::<Body0<u32>>();
    pub const CELL_u64: Program = elementwise::<Body0<u64>>();
    pub const CELL_i8: Program = elementwise::<Body0<u8>>();
    pub const CELL_i16: Program = elementwise::<Body0<u16>>();
    pub const CELL_i32: Program = elementwise::<Body0<u32>>();
    pub const CELL_i64: Program = elementwise::<Body0<u64>>();
    pub const CELL_f8e4m3: Program = elementwise::<Body0<u8>>();
    pub const CELL_f8e5m2: Program = elementwise::<Body0<u8>>();
    pub const CELL_f16: Program = elementwise::<Body0<u16>>();
    pub const CELL_bf16: Program = elementwise::<Body0<u16>>();
    pub const CELL_f32: Program = elementwise::<Body0<u32>>();
    pub const CELL_f64: Program = elementwise::<Body0<u64>>();
    pub const CELL_c64: Program = elementwise::<Body0<c64>>();
    pub const CELL_c128: Program = elementwise::<Body0<c128>>();
}

pub mod arange {
    #![allow(unused, nonstandard_style, clippy::all)]
    use ::kerngen::__private::kernels::*;

    struct Part0<T>(T);

    impl<T: Arith + Value> Map for Part0<T> {
        type Inputs = (i64,);
        type Scalars = (T, T);
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (i64,), (start_, step_): (T, T)) -> (T,) {
            (Arith::add(start_, Arith::mul(cast::<T>(v2), step_)),)
        }
    }

    struct Part1<T>(T);

    impl<T: Value> Map for Part1<T> {
        type Inputs = (T,);
        type Scalars = ();
        type Outputs = (T,);
        const IS_IDENTITY: bool = true;
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v0,): (T,), (): ()) -> (T,) {
            (v0,)
        }
    }

    struct Part2<T>(T);

    impl<T: Stored<Compute = f32>> Map for Part2<T> {
        type Inputs = (i64,);
        type Scalars = (f32, f32);
        type Outputs = (Converted<f64, T>,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v3,): (i64,), (start_, step_): (f32, f32)) -> (f64,) {
            let v7 = Arith::add(cast::<f64>(start_), Arith::mul(cast::<f64>(v3), cast::<f64>(step_)));
            (v7,)
        }
    }

    struct Part3();

    impl Map for Part3 {
        type Inputs = (i64,);
        type Scalars = (f64, f64);
        type Outputs = (f64,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v3,): (i64,), (start_, step_): (f64, f64)) -> (f64,) {
            let v7 = Arith::add(cast::<f64>(start_), Arith::mul(cast::<f64>(v3), cast::<f64>(step_)));
            (v7,)
        }
    }

    struct Body0<T>(T);

    impl<T: Arith + Value> Map for Body0<T> {
        type Inputs = (i64,);
        type Scalars = (T, T);
        type Outputs = (T,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v2,): (i64,), (start_, step_): (T, T)) -> (T,) {
            (Arith::add(start_, Arith::mul(cast::<T>(v2), step_)),)
        }
    }

    pub const CELL_u8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u8>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<u8>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u16>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<u16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u32>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<u32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_u64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<u64>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<u64>>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i8: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i8>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<i8>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i16>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<i16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i32>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<i32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_i64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body0<i64>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part0<i64>>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });

    struct Body1<T>(T);

    impl<T: Stored<Compute = f32>> Map for Body1<T> {
        type Inputs = (i64,);
        type Scalars = (f32, f32);
        type Outputs = (Converted<f64, T>,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v3,): (i64,), (start_, step_): (f32, f32)) -> (f64,) {
            let v6 = Arith::mul(cast::<f64>(short_to_f64(v3)), cast::<f64>(step_));
            (Arith::add(cast::<f64>(start_), v6),)
        }
    }

    pub const CELL_f8e4m3: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f8e4m3>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part2<f8e4m3>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f8e5m2: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f8e5m2>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part2<f8e5m2>>() }],
        rest: MapKernel::of::<Part1<u8>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f16>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part2<f16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_bf16: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<bf16>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part2<bf16>>() }],
        rest: MapKernel::of::<Part1<u16>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
    pub const CELL_f32: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body1<f32>>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part2<f32>>() }],
        rest: MapKernel::of::<Part1<u32>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });

    struct Body2();

    impl Map for Body2 {
        type Inputs = (i64,);
        type Scalars = (f64, f64);
        type Outputs = (f64,);
        #[inline(always)]
        fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, (v3,): (i64,), (start_, step_): (f64, f64)) -> (f64,) {
            let v6 = Arith::mul(cast::<f64>(short_to_f64(v3)), cast::<f64>(step_));
            (Arith::add(cast::<f64>(start_), v6),)
        }
    }

    pub const CELL_f64: Program = Program::Tabled(&Tabled {
        whole: MapKernel::of::<Body2>(),
        tables: &[Table { weights: &[1], kernel: MapKernel::of::<Part3>() }],
        rest: MapKernel::of::<Part1<u64>>(), mask: None,
        limit: 0x7fffffffffffffff, offsets: &[],
    });
}
