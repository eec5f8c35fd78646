// @generated tables/reduce.rs from reduce.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// The sum, and 0 for an empty row. Integers and `bool` are summed in 64 bits.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sum(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sum::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sum`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sum {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::sum as kernels;

    /// `sum`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sum` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `sum`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sum",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64], [16, 2], Linked(kernels::CELL_bool), launchers!("sum_85d99375c90292f5_bool")).reducing(1, false, false),
            Cell::new(&[DType(U8)], &[U8, U64], [16, 2], Linked(kernels::CELL_u8), launchers!("sum_85d99375c90292f5_u8")).reducing(1, false, false),
            Cell::new(&[DType(U16)], &[U16, U64], [8, 2], Linked(kernels::CELL_u16), launchers!("sum_85d99375c90292f5_u16")).reducing(1, false, false),
            Cell::new(&[DType(U32)], &[U32, U64], [4, 2], Linked(kernels::CELL_u32), launchers!("sum_85d99375c90292f5_u32")).reducing(1, false, false),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("sum_85d99375c90292f5_u64")).reducing(1, false, false),
            Cell::new(&[DType(I8)], &[I8, I64], [16, 2], Linked(kernels::CELL_i8), launchers!("sum_85d99375c90292f5_i8")).reducing(1, false, false),
            Cell::new(&[DType(I16)], &[I16, I64], [8, 2], Linked(kernels::CELL_i16), launchers!("sum_85d99375c90292f5_i16")).reducing(1, false, false),
            Cell::new(&[DType(I32)], &[I32, I64], [4, 2], Linked(kernels::CELL_i32), launchers!("sum_85d99375c90292f5_i32")).reducing(1, false, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("sum_85d99375c90292f5_i64")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("sum_85d99375c90292f5_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("sum_85d99375c90292f5_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("sum_85d99375c90292f5_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("sum_85d99375c90292f5_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("sum_85d99375c90292f5_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("sum_85d99375c90292f5_f64")).reducing(1, false, false),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 2], Linked(kernels::CELL_c64), launchers!("sum_85d99375c90292f5_c64")).reducing(1, false, false),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 2], Linked(kernels::CELL_c128), launchers!("sum_85d99375c90292f5_c128")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The product, and 1 for an empty row. Integers and `bool` are multiplied in 64 bits.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn prod(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&prod::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `prod`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod prod {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::prod as kernels;

    /// `prod`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `prod` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `prod`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "prod",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64], [16, 2], Linked(kernels::CELL_bool), launchers!("prod_19d4d1774e337265_bool")).reducing(1, false, false),
            Cell::new(&[DType(U8)], &[U8, U64], [16, 2], Linked(kernels::CELL_u8), launchers!("prod_19d4d1774e337265_u8")).reducing(1, false, false),
            Cell::new(&[DType(U16)], &[U16, U64], [8, 2], Linked(kernels::CELL_u16), launchers!("prod_19d4d1774e337265_u16")).reducing(1, false, false),
            Cell::new(&[DType(U32)], &[U32, U64], [4, 2], Linked(kernels::CELL_u32), launchers!("prod_19d4d1774e337265_u32")).reducing(1, false, false),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("prod_19d4d1774e337265_u64")).reducing(1, false, false),
            Cell::new(&[DType(I8)], &[I8, I64], [16, 2], Linked(kernels::CELL_i8), launchers!("prod_19d4d1774e337265_i8")).reducing(1, false, false),
            Cell::new(&[DType(I16)], &[I16, I64], [8, 2], Linked(kernels::CELL_i16), launchers!("prod_19d4d1774e337265_i16")).reducing(1, false, false),
            Cell::new(&[DType(I32)], &[I32, I64], [4, 2], Linked(kernels::CELL_i32), launchers!("prod_19d4d1774e337265_i32")).reducing(1, false, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("prod_19d4d1774e337265_i64")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("prod_19d4d1774e337265_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("prod_19d4d1774e337265_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("prod_19d4d1774e337265_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("prod_19d4d1774e337265_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("prod_19d4d1774e337265_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("prod_19d4d1774e337265_f64")).reducing(1, false, false),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 2], Linked(kernels::CELL_c64), launchers!("prod_19d4d1774e337265_c64")).reducing(1, false, false),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 2], Linked(kernels::CELL_c128), launchers!("prod_19d4d1774e337265_c128")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The greatest value. NaN wins, and an empty row is an error.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn max(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&max::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `max`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod max {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::max as kernels;

    /// `max`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `max` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `max`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "max",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("max_83f4814028c7ae24_bool")).reducing(1, true, false),
            Cell::new(&[DType(U8)], &[U8, U8], [16, 2], Linked(kernels::CELL_u8), launchers!("max_83f4814028c7ae24_u8")).reducing(1, true, false),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 2], Linked(kernels::CELL_u16), launchers!("max_83f4814028c7ae24_u16")).reducing(1, true, false),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 2], Linked(kernels::CELL_u32), launchers!("max_83f4814028c7ae24_u32")).reducing(1, true, false),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("max_83f4814028c7ae24_u64")).reducing(1, true, false),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 2], Linked(kernels::CELL_i8), launchers!("max_83f4814028c7ae24_i8")).reducing(1, true, false),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 2], Linked(kernels::CELL_i16), launchers!("max_83f4814028c7ae24_i16")).reducing(1, true, false),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 2], Linked(kernels::CELL_i32), launchers!("max_83f4814028c7ae24_i32")).reducing(1, true, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("max_83f4814028c7ae24_i64")).reducing(1, true, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("max_83f4814028c7ae24_f8e4m3")).reducing(1, true, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("max_83f4814028c7ae24_f8e5m2")).reducing(1, true, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("max_83f4814028c7ae24_f16")).reducing(1, true, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("max_83f4814028c7ae24_bf16")).reducing(1, true, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("max_83f4814028c7ae24_f32")).reducing(1, true, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("max_83f4814028c7ae24_f64")).reducing(1, true, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The least value. NaN wins, and an empty row is an error.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn min(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&min::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `min`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod min {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::min as kernels;

    /// `min`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `min` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `min`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "min",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("min_a7cefa9b1a80886d_bool")).reducing(1, true, false),
            Cell::new(&[DType(U8)], &[U8, U8], [16, 2], Linked(kernels::CELL_u8), launchers!("min_a7cefa9b1a80886d_u8")).reducing(1, true, false),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 2], Linked(kernels::CELL_u16), launchers!("min_a7cefa9b1a80886d_u16")).reducing(1, true, false),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 2], Linked(kernels::CELL_u32), launchers!("min_a7cefa9b1a80886d_u32")).reducing(1, true, false),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("min_a7cefa9b1a80886d_u64")).reducing(1, true, false),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 2], Linked(kernels::CELL_i8), launchers!("min_a7cefa9b1a80886d_i8")).reducing(1, true, false),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 2], Linked(kernels::CELL_i16), launchers!("min_a7cefa9b1a80886d_i16")).reducing(1, true, false),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 2], Linked(kernels::CELL_i32), launchers!("min_a7cefa9b1a80886d_i32")).reducing(1, true, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("min_a7cefa9b1a80886d_i64")).reducing(1, true, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("min_a7cefa9b1a80886d_f8e4m3")).reducing(1, true, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("min_a7cefa9b1a80886d_f8e5m2")).reducing(1, true, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("min_a7cefa9b1a80886d_f16")).reducing(1, true, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("min_a7cefa9b1a80886d_bf16")).reducing(1, true, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("min_a7cefa9b1a80886d_f32")).reducing(1, true, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("min_a7cefa9b1a80886d_f64")).reducing(1, true, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The position of the first NaN, or else of the first greatest value.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn argmax(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&argmax::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `argmax`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod argmax {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::argmax as kernels;

    /// `argmax`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `argmax` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `argmax`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "argmax",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64], [16, 2], Linked(kernels::CELL_bool), launchers!("argmax_cae33a342e63e6e6_bool")).reducing(1, true, false),
            Cell::new(&[DType(U8)], &[U8, I64], [16, 2], Linked(kernels::CELL_u8), launchers!("argmax_cae33a342e63e6e6_u8")).reducing(1, true, false),
            Cell::new(&[DType(U16)], &[U16, I64], [8, 2], Linked(kernels::CELL_u16), launchers!("argmax_cae33a342e63e6e6_u16")).reducing(1, true, false),
            Cell::new(&[DType(U32)], &[U32, I64], [4, 2], Linked(kernels::CELL_u32), launchers!("argmax_cae33a342e63e6e6_u32")).reducing(1, true, false),
            Cell::new(&[DType(U64)], &[U64, I64], [2, 2], Linked(kernels::CELL_u64), launchers!("argmax_cae33a342e63e6e6_u64")).reducing(1, true, false),
            Cell::new(&[DType(I8)], &[I8, I64], [16, 2], Linked(kernels::CELL_i8), launchers!("argmax_cae33a342e63e6e6_i8")).reducing(1, true, false),
            Cell::new(&[DType(I16)], &[I16, I64], [8, 2], Linked(kernels::CELL_i16), launchers!("argmax_cae33a342e63e6e6_i16")).reducing(1, true, false),
            Cell::new(&[DType(I32)], &[I32, I64], [4, 2], Linked(kernels::CELL_i32), launchers!("argmax_cae33a342e63e6e6_i32")).reducing(1, true, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("argmax_cae33a342e63e6e6_i64")).reducing(1, true, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, I64], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("argmax_cae33a342e63e6e6_f8e4m3")).reducing(1, true, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, I64], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("argmax_cae33a342e63e6e6_f8e5m2")).reducing(1, true, false),
            Cell::new(&[DType(F16)], &[F16, I64], [8, 2], Linked(kernels::CELL_f16), launchers!("argmax_cae33a342e63e6e6_f16")).reducing(1, true, false),
            Cell::new(&[DType(BF16)], &[BF16, I64], [8, 2], Linked(kernels::CELL_bf16), launchers!("argmax_cae33a342e63e6e6_bf16")).reducing(1, true, false),
            Cell::new(&[DType(F32)], &[F32, I64], [4, 2], Linked(kernels::CELL_f32), launchers!("argmax_cae33a342e63e6e6_f32")).reducing(1, true, false),
            Cell::new(&[DType(F64)], &[F64, I64], [2, 2], Linked(kernels::CELL_f64), launchers!("argmax_cae33a342e63e6e6_f64")).reducing(1, true, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The position of the first NaN, or else of the first least value.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn argmin(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&argmin::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `argmin`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod argmin {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::argmin as kernels;

    /// `argmin`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `argmin` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `argmin`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "argmin",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64], [16, 2], Linked(kernels::CELL_bool), launchers!("argmin_8ee564bb19a06357_bool")).reducing(1, true, false),
            Cell::new(&[DType(U8)], &[U8, I64], [16, 2], Linked(kernels::CELL_u8), launchers!("argmin_8ee564bb19a06357_u8")).reducing(1, true, false),
            Cell::new(&[DType(U16)], &[U16, I64], [8, 2], Linked(kernels::CELL_u16), launchers!("argmin_8ee564bb19a06357_u16")).reducing(1, true, false),
            Cell::new(&[DType(U32)], &[U32, I64], [4, 2], Linked(kernels::CELL_u32), launchers!("argmin_8ee564bb19a06357_u32")).reducing(1, true, false),
            Cell::new(&[DType(U64)], &[U64, I64], [2, 2], Linked(kernels::CELL_u64), launchers!("argmin_8ee564bb19a06357_u64")).reducing(1, true, false),
            Cell::new(&[DType(I8)], &[I8, I64], [16, 2], Linked(kernels::CELL_i8), launchers!("argmin_8ee564bb19a06357_i8")).reducing(1, true, false),
            Cell::new(&[DType(I16)], &[I16, I64], [8, 2], Linked(kernels::CELL_i16), launchers!("argmin_8ee564bb19a06357_i16")).reducing(1, true, false),
            Cell::new(&[DType(I32)], &[I32, I64], [4, 2], Linked(kernels::CELL_i32), launchers!("argmin_8ee564bb19a06357_i32")).reducing(1, true, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("argmin_8ee564bb19a06357_i64")).reducing(1, true, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, I64], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("argmin_8ee564bb19a06357_f8e4m3")).reducing(1, true, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, I64], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("argmin_8ee564bb19a06357_f8e5m2")).reducing(1, true, false),
            Cell::new(&[DType(F16)], &[F16, I64], [8, 2], Linked(kernels::CELL_f16), launchers!("argmin_8ee564bb19a06357_f16")).reducing(1, true, false),
            Cell::new(&[DType(BF16)], &[BF16, I64], [8, 2], Linked(kernels::CELL_bf16), launchers!("argmin_8ee564bb19a06357_bf16")).reducing(1, true, false),
            Cell::new(&[DType(F32)], &[F32, I64], [4, 2], Linked(kernels::CELL_f32), launchers!("argmin_8ee564bb19a06357_f32")).reducing(1, true, false),
            Cell::new(&[DType(F64)], &[F64, I64], [2, 2], Linked(kernels::CELL_f64), launchers!("argmin_8ee564bb19a06357_f64")).reducing(1, true, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The mean, and NaN for an empty row.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn mean(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&mean::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `mean`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod mean {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::mean as kernels;

    /// `mean`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `mean` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `mean`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "mean",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("mean_13129ff70c923828_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("mean_13129ff70c923828_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("mean_13129ff70c923828_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("mean_13129ff70c923828_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("mean_13129ff70c923828_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("mean_13129ff70c923828_f64")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The sum of squared distances from the mean, over the length less `correction`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn var(x: impl ::kerngen::Input, correction: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&var::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[correction.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `var`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod var {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::var as kernels;

    /// `var`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, correction: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[correction.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `var` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, correction: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[correction.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `var`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "var",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "correction", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("var_22aee093c522559c_f8e4m3")).reducing(2, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("var_22aee093c522559c_f8e5m2")).reducing(2, false, false),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("var_22aee093c522559c_f16")).reducing(2, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("var_22aee093c522559c_bf16")).reducing(2, false, false),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("var_22aee093c522559c_f32")).reducing(2, false, false),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("var_22aee093c522559c_f64")).reducing(2, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `log(sum(exp(x)))` without overflow, and `-inf` for an empty row.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn logsumexp(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&logsumexp::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `logsumexp`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod logsumexp {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::logsumexp as kernels;

    /// `logsumexp`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `logsumexp` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `logsumexp`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "logsumexp",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("logsumexp_88dc3bbd4d7c2abf_f8e4m3")).reducing(3, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("logsumexp_88dc3bbd4d7c2abf_f8e5m2")).reducing(3, false, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("logsumexp_88dc3bbd4d7c2abf_f16")).reducing(3, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("logsumexp_88dc3bbd4d7c2abf_bf16")).reducing(3, false, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("logsumexp_88dc3bbd4d7c2abf_f32")).reducing(3, false, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("logsumexp_88dc3bbd4d7c2abf_f64")).reducing(3, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Whether some value is not zero.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn any(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&any::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `any`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod any {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::any as kernels;

    /// `any`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `any` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `any`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "any",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("any_ac8c604487c23e9e_bool")).reducing(1, false, false),
            Cell::new(&[DType(U8)], &[U8, Bool], [16, 2], Linked(kernels::CELL_u8), launchers!("any_ac8c604487c23e9e_u8")).reducing(1, false, false),
            Cell::new(&[DType(U16)], &[U16, Bool], [8, 2], Linked(kernels::CELL_u16), launchers!("any_ac8c604487c23e9e_u16")).reducing(1, false, false),
            Cell::new(&[DType(U32)], &[U32, Bool], [4, 2], Linked(kernels::CELL_u32), launchers!("any_ac8c604487c23e9e_u32")).reducing(1, false, false),
            Cell::new(&[DType(U64)], &[U64, Bool], [2, 2], Linked(kernels::CELL_u64), launchers!("any_ac8c604487c23e9e_u64")).reducing(1, false, false),
            Cell::new(&[DType(I8)], &[I8, Bool], [16, 2], Linked(kernels::CELL_i8), launchers!("any_ac8c604487c23e9e_i8")).reducing(1, false, false),
            Cell::new(&[DType(I16)], &[I16, Bool], [8, 2], Linked(kernels::CELL_i16), launchers!("any_ac8c604487c23e9e_i16")).reducing(1, false, false),
            Cell::new(&[DType(I32)], &[I32, Bool], [4, 2], Linked(kernels::CELL_i32), launchers!("any_ac8c604487c23e9e_i32")).reducing(1, false, false),
            Cell::new(&[DType(I64)], &[I64, Bool], [2, 2], Linked(kernels::CELL_i64), launchers!("any_ac8c604487c23e9e_i64")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, Bool], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("any_ac8c604487c23e9e_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, Bool], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("any_ac8c604487c23e9e_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, Bool], [8, 2], Linked(kernels::CELL_f16), launchers!("any_ac8c604487c23e9e_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, Bool], [8, 2], Linked(kernels::CELL_bf16), launchers!("any_ac8c604487c23e9e_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, Bool], [4, 2], Linked(kernels::CELL_f32), launchers!("any_ac8c604487c23e9e_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, Bool], [2, 2], Linked(kernels::CELL_f64), launchers!("any_ac8c604487c23e9e_f64")).reducing(1, false, false),
            Cell::new(&[DType(C64)], &[C64, Bool], [2, 2], Linked(kernels::CELL_c64), launchers!("any_ac8c604487c23e9e_c64")).reducing(1, false, false),
            Cell::new(&[DType(C128)], &[C128, Bool], [1, 2], Linked(kernels::CELL_c128), launchers!("any_ac8c604487c23e9e_c128")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Whether no value is zero.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn all(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&all::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `all`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod all {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_reduce::all as kernels;

    /// `all`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `all` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `all`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "all",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("all_b91166376f4679db_bool")).reducing(1, false, false),
            Cell::new(&[DType(U8)], &[U8, Bool], [16, 2], Linked(kernels::CELL_u8), launchers!("all_b91166376f4679db_u8")).reducing(1, false, false),
            Cell::new(&[DType(U16)], &[U16, Bool], [8, 2], Linked(kernels::CELL_u16), launchers!("all_b91166376f4679db_u16")).reducing(1, false, false),
            Cell::new(&[DType(U32)], &[U32, Bool], [4, 2], Linked(kernels::CELL_u32), launchers!("all_b91166376f4679db_u32")).reducing(1, false, false),
            Cell::new(&[DType(U64)], &[U64, Bool], [2, 2], Linked(kernels::CELL_u64), launchers!("all_b91166376f4679db_u64")).reducing(1, false, false),
            Cell::new(&[DType(I8)], &[I8, Bool], [16, 2], Linked(kernels::CELL_i8), launchers!("all_b91166376f4679db_i8")).reducing(1, false, false),
            Cell::new(&[DType(I16)], &[I16, Bool], [8, 2], Linked(kernels::CELL_i16), launchers!("all_b91166376f4679db_i16")).reducing(1, false, false),
            Cell::new(&[DType(I32)], &[I32, Bool], [4, 2], Linked(kernels::CELL_i32), launchers!("all_b91166376f4679db_i32")).reducing(1, false, false),
            Cell::new(&[DType(I64)], &[I64, Bool], [2, 2], Linked(kernels::CELL_i64), launchers!("all_b91166376f4679db_i64")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, Bool], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("all_b91166376f4679db_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, Bool], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("all_b91166376f4679db_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, Bool], [8, 2], Linked(kernels::CELL_f16), launchers!("all_b91166376f4679db_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, Bool], [8, 2], Linked(kernels::CELL_bf16), launchers!("all_b91166376f4679db_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, Bool], [4, 2], Linked(kernels::CELL_f32), launchers!("all_b91166376f4679db_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, Bool], [2, 2], Linked(kernels::CELL_f64), launchers!("all_b91166376f4679db_f64")).reducing(1, false, false),
            Cell::new(&[DType(C64)], &[C64, Bool], [2, 2], Linked(kernels::CELL_c64), launchers!("all_b91166376f4679db_c64")).reducing(1, false, false),
            Cell::new(&[DType(C128)], &[C128, Bool], [1, 2], Linked(kernels::CELL_c128), launchers!("all_b91166376f4679db_c128")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
