// @generated tables/compare.rs from compare.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `a == b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn eq(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&eq::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `eq`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod eq {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::eq as kernels;

    /// `eq`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `eq`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `eq` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `eq`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "eq",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("eq_4f4665a6e841c9cf_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("eq_4f4665a6e841c9cf_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("eq_4f4665a6e841c9cf_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("eq_4f4665a6e841c9cf_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("eq_4f4665a6e841c9cf_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("eq_4f4665a6e841c9cf_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("eq_4f4665a6e841c9cf_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("eq_4f4665a6e841c9cf_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("eq_4f4665a6e841c9cf_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("eq_4f4665a6e841c9cf_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("eq_4f4665a6e841c9cf_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("eq_4f4665a6e841c9cf_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("eq_4f4665a6e841c9cf_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("eq_4f4665a6e841c9cf_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("eq_4f4665a6e841c9cf_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, Bool], [2, 1], Linked(kernels::CELL_c64), launchers!("eq_4f4665a6e841c9cf_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, Bool], [1, 1], Linked(kernels::CELL_c128), launchers!("eq_4f4665a6e841c9cf_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a != b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn ne(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&ne::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `ne`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod ne {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::ne as kernels;

    /// `ne`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `ne`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `ne` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `ne`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "ne",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("ne_800b57f7e073826b_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("ne_800b57f7e073826b_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("ne_800b57f7e073826b_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("ne_800b57f7e073826b_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("ne_800b57f7e073826b_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("ne_800b57f7e073826b_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("ne_800b57f7e073826b_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("ne_800b57f7e073826b_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("ne_800b57f7e073826b_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("ne_800b57f7e073826b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("ne_800b57f7e073826b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("ne_800b57f7e073826b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("ne_800b57f7e073826b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("ne_800b57f7e073826b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("ne_800b57f7e073826b_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, Bool], [2, 1], Linked(kernels::CELL_c64), launchers!("ne_800b57f7e073826b_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, Bool], [1, 1], Linked(kernels::CELL_c128), launchers!("ne_800b57f7e073826b_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a < b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn lt(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&lt::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `lt`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod lt {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::lt as kernels;

    /// `lt`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `lt`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `lt` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `lt`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "lt",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("lt_751626ce685259c7_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("lt_751626ce685259c7_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("lt_751626ce685259c7_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("lt_751626ce685259c7_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("lt_751626ce685259c7_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("lt_751626ce685259c7_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("lt_751626ce685259c7_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("lt_751626ce685259c7_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("lt_751626ce685259c7_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("lt_751626ce685259c7_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("lt_751626ce685259c7_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("lt_751626ce685259c7_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("lt_751626ce685259c7_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("lt_751626ce685259c7_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("lt_751626ce685259c7_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a <= b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn le(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&le::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `le`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod le {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::le as kernels;

    /// `le`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `le`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `le` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `le`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "le",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("le_e395c298625d9c86_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("le_e395c298625d9c86_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("le_e395c298625d9c86_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("le_e395c298625d9c86_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("le_e395c298625d9c86_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("le_e395c298625d9c86_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("le_e395c298625d9c86_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("le_e395c298625d9c86_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("le_e395c298625d9c86_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("le_e395c298625d9c86_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("le_e395c298625d9c86_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("le_e395c298625d9c86_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("le_e395c298625d9c86_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("le_e395c298625d9c86_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("le_e395c298625d9c86_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a > b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn gt(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&gt::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `gt`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod gt {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::gt as kernels;

    /// `gt`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `gt`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `gt` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `gt`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "gt",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("gt_7ee9e7e246e7be05_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("gt_7ee9e7e246e7be05_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("gt_7ee9e7e246e7be05_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("gt_7ee9e7e246e7be05_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("gt_7ee9e7e246e7be05_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("gt_7ee9e7e246e7be05_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("gt_7ee9e7e246e7be05_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("gt_7ee9e7e246e7be05_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("gt_7ee9e7e246e7be05_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("gt_7ee9e7e246e7be05_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("gt_7ee9e7e246e7be05_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("gt_7ee9e7e246e7be05_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("gt_7ee9e7e246e7be05_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("gt_7ee9e7e246e7be05_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("gt_7ee9e7e246e7be05_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a >= b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn ge(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&ge::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `ge`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod ge {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::ge as kernels;

    /// `ge`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `ge`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `ge` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `ge`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "ge",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("ge_19753b65367055b5_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("ge_19753b65367055b5_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, Bool], [8, 1], Linked(kernels::CELL_u16), launchers!("ge_19753b65367055b5_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, Bool], [4, 1], Linked(kernels::CELL_u32), launchers!("ge_19753b65367055b5_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, Bool], [2, 1], Linked(kernels::CELL_u64), launchers!("ge_19753b65367055b5_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("ge_19753b65367055b5_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, Bool], [8, 1], Linked(kernels::CELL_i16), launchers!("ge_19753b65367055b5_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, Bool], [4, 1], Linked(kernels::CELL_i32), launchers!("ge_19753b65367055b5_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, Bool], [2, 1], Linked(kernels::CELL_i64), launchers!("ge_19753b65367055b5_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("ge_19753b65367055b5_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("ge_19753b65367055b5_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, Bool], [8, 1], Linked(kernels::CELL_f16), launchers!("ge_19753b65367055b5_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, Bool], [8, 1], Linked(kernels::CELL_bf16), launchers!("ge_19753b65367055b5_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, Bool], [4, 1], Linked(kernels::CELL_f32), launchers!("ge_19753b65367055b5_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, Bool], [2, 1], Linked(kernels::CELL_f64), launchers!("ge_19753b65367055b5_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Whether `x` is NaN.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn is_nan(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&is_nan::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `is_nan`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod is_nan {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::is_nan as kernels;

    /// `is_nan`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `is_nan` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `is_nan`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "is_nan",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("is_nan_46b5c6ba87b52841_u8")),
            Cell::new(&[DType(U16)], &[U16, Bool], [8, 2], Linked(kernels::CELL_u16), launchers!("is_nan_46b5c6ba87b52841_u16")),
            Cell::new(&[DType(U32)], &[U32, Bool], [4, 2], Linked(kernels::CELL_u32), launchers!("is_nan_46b5c6ba87b52841_u32")),
            Cell::new(&[DType(U64)], &[U64, Bool], [2, 2], Linked(kernels::CELL_u64), launchers!("is_nan_46b5c6ba87b52841_u64")),
            Cell::new(&[DType(I8)], &[I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("is_nan_46b5c6ba87b52841_i8")),
            Cell::new(&[DType(I16)], &[I16, Bool], [8, 2], Linked(kernels::CELL_i16), launchers!("is_nan_46b5c6ba87b52841_i16")),
            Cell::new(&[DType(I32)], &[I32, Bool], [4, 2], Linked(kernels::CELL_i32), launchers!("is_nan_46b5c6ba87b52841_i32")),
            Cell::new(&[DType(I64)], &[I64, Bool], [2, 2], Linked(kernels::CELL_i64), launchers!("is_nan_46b5c6ba87b52841_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("is_nan_46b5c6ba87b52841_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("is_nan_46b5c6ba87b52841_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, Bool], [8, 2], Linked(kernels::CELL_f16), launchers!("is_nan_46b5c6ba87b52841_f16")),
            Cell::new(&[DType(BF16)], &[BF16, Bool], [8, 2], Linked(kernels::CELL_bf16), launchers!("is_nan_46b5c6ba87b52841_bf16")),
            Cell::new(&[DType(F32)], &[F32, Bool], [4, 2], Linked(kernels::CELL_f32), launchers!("is_nan_46b5c6ba87b52841_f32")),
            Cell::new(&[DType(F64)], &[F64, Bool], [2, 2], Linked(kernels::CELL_f64), launchers!("is_nan_46b5c6ba87b52841_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Whether `x` is an infinity.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn is_inf(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&is_inf::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `is_inf`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod is_inf {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::is_inf as kernels;

    /// `is_inf`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `is_inf` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `is_inf`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "is_inf",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("is_inf_4ba024cfb46af464_u8")),
            Cell::new(&[DType(U16)], &[U16, Bool], [8, 2], Linked(kernels::CELL_u16), launchers!("is_inf_4ba024cfb46af464_u16")),
            Cell::new(&[DType(U32)], &[U32, Bool], [4, 2], Linked(kernels::CELL_u32), launchers!("is_inf_4ba024cfb46af464_u32")),
            Cell::new(&[DType(U64)], &[U64, Bool], [2, 2], Linked(kernels::CELL_u64), launchers!("is_inf_4ba024cfb46af464_u64")),
            Cell::new(&[DType(I8)], &[I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("is_inf_4ba024cfb46af464_i8")),
            Cell::new(&[DType(I16)], &[I16, Bool], [8, 2], Linked(kernels::CELL_i16), launchers!("is_inf_4ba024cfb46af464_i16")),
            Cell::new(&[DType(I32)], &[I32, Bool], [4, 2], Linked(kernels::CELL_i32), launchers!("is_inf_4ba024cfb46af464_i32")),
            Cell::new(&[DType(I64)], &[I64, Bool], [2, 2], Linked(kernels::CELL_i64), launchers!("is_inf_4ba024cfb46af464_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("is_inf_4ba024cfb46af464_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("is_inf_4ba024cfb46af464_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, Bool], [8, 2], Linked(kernels::CELL_f16), launchers!("is_inf_4ba024cfb46af464_f16")),
            Cell::new(&[DType(BF16)], &[BF16, Bool], [8, 2], Linked(kernels::CELL_bf16), launchers!("is_inf_4ba024cfb46af464_bf16")),
            Cell::new(&[DType(F32)], &[F32, Bool], [4, 2], Linked(kernels::CELL_f32), launchers!("is_inf_4ba024cfb46af464_f32")),
            Cell::new(&[DType(F64)], &[F64, Bool], [2, 2], Linked(kernels::CELL_f64), launchers!("is_inf_4ba024cfb46af464_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Whether `x` is neither NaN nor an infinity.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn is_finite(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&is_finite::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `is_finite`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod is_finite {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_compare::is_finite as kernels;

    /// `is_finite`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `is_finite` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `is_finite`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "is_finite",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, Bool], [16, 1], Linked(kernels::CELL_u8), launchers!("is_finite_107a605c2d6bd1f1_u8")),
            Cell::new(&[DType(U16)], &[U16, Bool], [8, 2], Linked(kernels::CELL_u16), launchers!("is_finite_107a605c2d6bd1f1_u16")),
            Cell::new(&[DType(U32)], &[U32, Bool], [4, 2], Linked(kernels::CELL_u32), launchers!("is_finite_107a605c2d6bd1f1_u32")),
            Cell::new(&[DType(U64)], &[U64, Bool], [2, 2], Linked(kernels::CELL_u64), launchers!("is_finite_107a605c2d6bd1f1_u64")),
            Cell::new(&[DType(I8)], &[I8, Bool], [16, 1], Linked(kernels::CELL_i8), launchers!("is_finite_107a605c2d6bd1f1_i8")),
            Cell::new(&[DType(I16)], &[I16, Bool], [8, 2], Linked(kernels::CELL_i16), launchers!("is_finite_107a605c2d6bd1f1_i16")),
            Cell::new(&[DType(I32)], &[I32, Bool], [4, 2], Linked(kernels::CELL_i32), launchers!("is_finite_107a605c2d6bd1f1_i32")),
            Cell::new(&[DType(I64)], &[I64, Bool], [2, 2], Linked(kernels::CELL_i64), launchers!("is_finite_107a605c2d6bd1f1_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, Bool], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("is_finite_107a605c2d6bd1f1_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, Bool], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("is_finite_107a605c2d6bd1f1_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, Bool], [8, 2], Linked(kernels::CELL_f16), launchers!("is_finite_107a605c2d6bd1f1_f16")),
            Cell::new(&[DType(BF16)], &[BF16, Bool], [8, 2], Linked(kernels::CELL_bf16), launchers!("is_finite_107a605c2d6bd1f1_bf16")),
            Cell::new(&[DType(F32)], &[F32, Bool], [4, 2], Linked(kernels::CELL_f32), launchers!("is_finite_107a605c2d6bd1f1_f32")),
            Cell::new(&[DType(F64)], &[F64, Bool], [2, 2], Linked(kernels::CELL_f64), launchers!("is_finite_107a605c2d6bd1f1_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
