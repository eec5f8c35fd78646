// @generated tables/creation.rs from creation.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `value` everywhere.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn fill(value: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&fill::OP, &::kerngen::__private::Args { tensors: &[], scalars: &[value.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `fill`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod fill {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::fill as kernels;

    /// `fill`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, value: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[], scalars: &[value.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `fill` gives for these arguments.
    pub fn outputs(value: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[], scalars: &[value.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) })
    }

    /// The table of `fill`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "fill",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "value", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("fill_20407282db2317d2_bool")),
            Cell::new(&[DType(U8)], &[U8, U8], [16, 2], Linked(kernels::CELL_u8), launchers!("fill_20407282db2317d2_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 2], Linked(kernels::CELL_u16), launchers!("fill_20407282db2317d2_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 2], Linked(kernels::CELL_u32), launchers!("fill_20407282db2317d2_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("fill_20407282db2317d2_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 2], Linked(kernels::CELL_i8), launchers!("fill_20407282db2317d2_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 2], Linked(kernels::CELL_i16), launchers!("fill_20407282db2317d2_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 2], Linked(kernels::CELL_i32), launchers!("fill_20407282db2317d2_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("fill_20407282db2317d2_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("fill_20407282db2317d2_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("fill_20407282db2317d2_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("fill_20407282db2317d2_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("fill_20407282db2317d2_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("fill_20407282db2317d2_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("fill_20407282db2317d2_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 2], Linked(kernels::CELL_c64), launchers!("fill_20407282db2317d2_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 2], Linked(kernels::CELL_c128), launchers!("fill_20407282db2317d2_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Ones on the `k`th diagonal of the last two axes, and zeros elsewhere.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn eye(k: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&eye::OP, &::kerngen::__private::Args { tensors: &[], scalars: &[k.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `eye`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod eye {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::eye as kernels;

    /// `eye`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `eye` gives for these arguments.
    pub fn outputs(k: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[], scalars: &[k.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) })
    }

    /// The table of `eye`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "eye",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "k", role: k::Role::Scalar, generic: None },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[-1, -2],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[I64, Bool], [16, 2], Linked(kernels::CELL_bool), launchers!("eye_0c909c2397f0611e_bool")),
            Cell::new(&[DType(U8)], &[I64, U8], [16, 2], Linked(kernels::CELL_u8), launchers!("eye_0c909c2397f0611e_u8")),
            Cell::new(&[DType(U16)], &[I64, U16], [8, 2], Linked(kernels::CELL_u16), launchers!("eye_0c909c2397f0611e_u16")),
            Cell::new(&[DType(U32)], &[I64, U32], [4, 2], Linked(kernels::CELL_u32), launchers!("eye_0c909c2397f0611e_u32")),
            Cell::new(&[DType(U64)], &[I64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("eye_0c909c2397f0611e_u64")),
            Cell::new(&[DType(I8)], &[I64, I8], [16, 2], Linked(kernels::CELL_i8), launchers!("eye_0c909c2397f0611e_i8")),
            Cell::new(&[DType(I16)], &[I64, I16], [8, 2], Linked(kernels::CELL_i16), launchers!("eye_0c909c2397f0611e_i16")),
            Cell::new(&[DType(I32)], &[I64, I32], [4, 2], Linked(kernels::CELL_i32), launchers!("eye_0c909c2397f0611e_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("eye_0c909c2397f0611e_i64")),
            Cell::new(&[DType(F8E4M3)], &[I64, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("eye_0c909c2397f0611e_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[I64, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("eye_0c909c2397f0611e_f8e5m2")),
            Cell::new(&[DType(F16)], &[I64, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("eye_0c909c2397f0611e_f16")),
            Cell::new(&[DType(BF16)], &[I64, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("eye_0c909c2397f0611e_bf16")),
            Cell::new(&[DType(F32)], &[I64, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("eye_0c909c2397f0611e_f32")),
            Cell::new(&[DType(F64)], &[I64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("eye_0c909c2397f0611e_f64")),
            Cell::new(&[DType(C64)], &[I64, C64], [2, 2], Linked(kernels::CELL_c64), launchers!("eye_0c909c2397f0611e_c64")),
            Cell::new(&[DType(C128)], &[I64, C128], [1, 2], Linked(kernels::CELL_c128), launchers!("eye_0c909c2397f0611e_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` on and below the `k`th diagonal of the last two axes, and zeros above it.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn tril(x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&tril::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `tril`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod tril {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::tril as kernels;

    /// `tril`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }
    }

    /// `tril`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `tril` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None })
    }

    /// The table of `tril`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "tril",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "k", role: k::Role::Scalar, generic: None },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[-1, -2],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("tril_9ce9a7cdd426df4e_bool")),
            Cell::new(&[DType(U8)], &[U8, I64, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("tril_9ce9a7cdd426df4e_u8")),
            Cell::new(&[DType(U16)], &[U16, I64, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("tril_9ce9a7cdd426df4e_u16")),
            Cell::new(&[DType(U32)], &[U32, I64, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("tril_9ce9a7cdd426df4e_u32")),
            Cell::new(&[DType(U64)], &[U64, I64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("tril_9ce9a7cdd426df4e_u64")),
            Cell::new(&[DType(I8)], &[I8, I64, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("tril_9ce9a7cdd426df4e_i8")),
            Cell::new(&[DType(I16)], &[I16, I64, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("tril_9ce9a7cdd426df4e_i16")),
            Cell::new(&[DType(I32)], &[I32, I64, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("tril_9ce9a7cdd426df4e_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("tril_9ce9a7cdd426df4e_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, I64, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("tril_9ce9a7cdd426df4e_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, I64, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("tril_9ce9a7cdd426df4e_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, I64, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("tril_9ce9a7cdd426df4e_f16")),
            Cell::new(&[DType(BF16)], &[BF16, I64, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("tril_9ce9a7cdd426df4e_bf16")),
            Cell::new(&[DType(F32)], &[F32, I64, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("tril_9ce9a7cdd426df4e_f32")),
            Cell::new(&[DType(F64)], &[F64, I64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("tril_9ce9a7cdd426df4e_f64")),
            Cell::new(&[DType(C64)], &[C64, I64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("tril_9ce9a7cdd426df4e_c64")),
            Cell::new(&[DType(C128)], &[C128, I64, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("tril_9ce9a7cdd426df4e_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` on and above the `k`th diagonal of the last two axes, and zeros below it.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn triu(x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&triu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `triu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod triu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::triu as kernels;

    /// `triu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }
    }

    /// `triu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[k.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `triu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, k: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[k.into()], axes: &[], key: &[], shape: None })
    }

    /// The table of `triu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "triu",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "k", role: k::Role::Scalar, generic: None },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[-1, -2],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("triu_41acbaaf96e1d0e0_bool")),
            Cell::new(&[DType(U8)], &[U8, I64, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("triu_41acbaaf96e1d0e0_u8")),
            Cell::new(&[DType(U16)], &[U16, I64, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("triu_41acbaaf96e1d0e0_u16")),
            Cell::new(&[DType(U32)], &[U32, I64, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("triu_41acbaaf96e1d0e0_u32")),
            Cell::new(&[DType(U64)], &[U64, I64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("triu_41acbaaf96e1d0e0_u64")),
            Cell::new(&[DType(I8)], &[I8, I64, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("triu_41acbaaf96e1d0e0_i8")),
            Cell::new(&[DType(I16)], &[I16, I64, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("triu_41acbaaf96e1d0e0_i16")),
            Cell::new(&[DType(I32)], &[I32, I64, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("triu_41acbaaf96e1d0e0_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("triu_41acbaaf96e1d0e0_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, I64, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("triu_41acbaaf96e1d0e0_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, I64, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("triu_41acbaaf96e1d0e0_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, I64, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("triu_41acbaaf96e1d0e0_f16")),
            Cell::new(&[DType(BF16)], &[BF16, I64, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("triu_41acbaaf96e1d0e0_bf16")),
            Cell::new(&[DType(F32)], &[F32, I64, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("triu_41acbaaf96e1d0e0_f32")),
            Cell::new(&[DType(F64)], &[F64, I64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("triu_41acbaaf96e1d0e0_f64")),
            Cell::new(&[DType(C64)], &[C64, I64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("triu_41acbaaf96e1d0e0_c64")),
            Cell::new(&[DType(C128)], &[C128, I64, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("triu_41acbaaf96e1d0e0_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x`, in the layout of the output.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn copy(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&copy::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `copy`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod copy {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::copy as kernels;

    /// `copy`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `copy`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `copy` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `copy`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "copy",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("copy_ddbf974481c7f519_bool")),
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("copy_ddbf974481c7f519_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("copy_ddbf974481c7f519_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("copy_ddbf974481c7f519_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("copy_ddbf974481c7f519_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("copy_ddbf974481c7f519_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("copy_ddbf974481c7f519_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("copy_ddbf974481c7f519_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("copy_ddbf974481c7f519_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("copy_ddbf974481c7f519_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("copy_ddbf974481c7f519_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("copy_ddbf974481c7f519_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("copy_ddbf974481c7f519_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("copy_ddbf974481c7f519_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("copy_ddbf974481c7f519_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("copy_ddbf974481c7f519_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("copy_ddbf974481c7f519_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a` where `cond` holds, and `b` elsewhere.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn select(cond: impl ::kerngen::Input, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&select::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&cond), ::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `select`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod select {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::select as kernels;

    /// `select`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, cond: impl ::kerngen::Input, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&cond), ::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `select`, over its first argument.
    pub fn in_place(mut cond: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let cond = ::kerngen::Output::raw_mut(&mut cond);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[cond], &k::Args { tensors: &[cond, ::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `select` gives for these arguments.
    pub fn outputs(cond: impl ::kerngen::Input, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&cond), ::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `select`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "select",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "cond", role: k::Role::Element, generic: None },
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("select_0e435a8a0b7e2e85_bool")),
            Cell::new(&[DType(U8)], &[Bool, U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("select_0e435a8a0b7e2e85_u8")),
            Cell::new(&[DType(U16)], &[Bool, U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("select_0e435a8a0b7e2e85_u16")),
            Cell::new(&[DType(U32)], &[Bool, U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("select_0e435a8a0b7e2e85_u32")),
            Cell::new(&[DType(U64)], &[Bool, U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("select_0e435a8a0b7e2e85_u64")),
            Cell::new(&[DType(I8)], &[Bool, I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("select_0e435a8a0b7e2e85_i8")),
            Cell::new(&[DType(I16)], &[Bool, I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("select_0e435a8a0b7e2e85_i16")),
            Cell::new(&[DType(I32)], &[Bool, I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("select_0e435a8a0b7e2e85_i32")),
            Cell::new(&[DType(I64)], &[Bool, I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("select_0e435a8a0b7e2e85_i64")),
            Cell::new(&[DType(F8E4M3)], &[Bool, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("select_0e435a8a0b7e2e85_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[Bool, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("select_0e435a8a0b7e2e85_f8e5m2")),
            Cell::new(&[DType(F16)], &[Bool, F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("select_0e435a8a0b7e2e85_f16")),
            Cell::new(&[DType(BF16)], &[Bool, BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("select_0e435a8a0b7e2e85_bf16")),
            Cell::new(&[DType(F32)], &[Bool, F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("select_0e435a8a0b7e2e85_f32")),
            Cell::new(&[DType(F64)], &[Bool, F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("select_0e435a8a0b7e2e85_f64")),
            Cell::new(&[DType(C64)], &[Bool, C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("select_0e435a8a0b7e2e85_c64")),
            Cell::new(&[DType(C128)], &[Bool, C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("select_0e435a8a0b7e2e85_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `start`, `start + step` and so on, along the last axis.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn arange(start: impl ::core::convert::Into<::kerngen::Number>, step: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&arange::OP, &::kerngen::__private::Args { tensors: &[], scalars: &[start.into(), step.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `arange`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod arange {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_creation::arange as kernels;

    /// `arange`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, start: impl ::core::convert::Into<::kerngen::Number>, step: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[], scalars: &[start.into(), step.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `arange` gives for these arguments.
    pub fn outputs(start: impl ::core::convert::Into<::kerngen::Number>, step: impl ::core::convert::Into<::kerngen::Number>, shape: &[usize], dtype: ::kerngen::DType) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[], scalars: &[start.into(), step.into()], axes: &[], key: &[Some(dtype.into())], shape: Some(shape) })
    }

    /// The table of `arange`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "arange",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "start", role: k::Role::Scalar, generic: Some(0) },
            k::Param { name: "step", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[-1],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 2], Linked(kernels::CELL_u8), launchers!("arange_e92d5e272c2fd113_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 2], Linked(kernels::CELL_u16), launchers!("arange_e92d5e272c2fd113_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 2], Linked(kernels::CELL_u32), launchers!("arange_e92d5e272c2fd113_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("arange_e92d5e272c2fd113_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 2], Linked(kernels::CELL_i8), launchers!("arange_e92d5e272c2fd113_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 2], Linked(kernels::CELL_i16), launchers!("arange_e92d5e272c2fd113_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 2], Linked(kernels::CELL_i32), launchers!("arange_e92d5e272c2fd113_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("arange_e92d5e272c2fd113_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 2], Linked(kernels::CELL_f8e4m3), launchers!("arange_e92d5e272c2fd113_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 2], Linked(kernels::CELL_f8e5m2), launchers!("arange_e92d5e272c2fd113_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("arange_e92d5e272c2fd113_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("arange_e92d5e272c2fd113_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("arange_e92d5e272c2fd113_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("arange_e92d5e272c2fd113_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
