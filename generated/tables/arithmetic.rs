// @generated tables/arithmetic.rs from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `a + b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn add(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&add::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `add`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod add {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::add as kernels;

    /// `add`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `add`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `add` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `add`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "add",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("add_d2918df8ecbf6b3a_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("add_d2918df8ecbf6b3a_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("add_d2918df8ecbf6b3a_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("add_d2918df8ecbf6b3a_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("add_d2918df8ecbf6b3a_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("add_d2918df8ecbf6b3a_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("add_d2918df8ecbf6b3a_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("add_d2918df8ecbf6b3a_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("add_d2918df8ecbf6b3a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("add_d2918df8ecbf6b3a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("add_d2918df8ecbf6b3a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("add_d2918df8ecbf6b3a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("add_d2918df8ecbf6b3a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("add_d2918df8ecbf6b3a_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], 2, Linked(kernels::CELL_c64), launchers!("add_d2918df8ecbf6b3a_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], 1, Linked(kernels::CELL_c128), launchers!("add_d2918df8ecbf6b3a_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a - b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sub(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sub::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sub`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sub {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::sub as kernels;

    /// `sub`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sub`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sub` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sub`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sub",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("sub_620d7c5b03587b61_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("sub_620d7c5b03587b61_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("sub_620d7c5b03587b61_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("sub_620d7c5b03587b61_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("sub_620d7c5b03587b61_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("sub_620d7c5b03587b61_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("sub_620d7c5b03587b61_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("sub_620d7c5b03587b61_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("sub_620d7c5b03587b61_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("sub_620d7c5b03587b61_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("sub_620d7c5b03587b61_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("sub_620d7c5b03587b61_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("sub_620d7c5b03587b61_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("sub_620d7c5b03587b61_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], 2, Linked(kernels::CELL_c64), launchers!("sub_620d7c5b03587b61_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], 1, Linked(kernels::CELL_c128), launchers!("sub_620d7c5b03587b61_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a * b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn mul(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&mul::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `mul`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod mul {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::mul as kernels;

    /// `mul`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `mul`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `mul` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `mul`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "mul",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("mul_14e63f98d09eb092_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("mul_14e63f98d09eb092_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("mul_14e63f98d09eb092_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("mul_14e63f98d09eb092_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("mul_14e63f98d09eb092_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("mul_14e63f98d09eb092_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("mul_14e63f98d09eb092_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("mul_14e63f98d09eb092_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("mul_14e63f98d09eb092_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("mul_14e63f98d09eb092_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("mul_14e63f98d09eb092_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("mul_14e63f98d09eb092_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("mul_14e63f98d09eb092_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("mul_14e63f98d09eb092_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], 2, Linked(kernels::CELL_c64), launchers!("mul_14e63f98d09eb092_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], 1, Linked(kernels::CELL_c128), launchers!("mul_14e63f98d09eb092_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a / b`. Integers truncate, and complex values are scaled so that they do not overflow early.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn div(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&div::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `div`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod div {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::div as kernels;

    /// `div`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `div`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `div` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `div`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "div",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("div_bc336cd9a998404b_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("div_bc336cd9a998404b_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("div_bc336cd9a998404b_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("div_bc336cd9a998404b_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("div_bc336cd9a998404b_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("div_bc336cd9a998404b_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("div_bc336cd9a998404b_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("div_bc336cd9a998404b_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("div_bc336cd9a998404b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("div_bc336cd9a998404b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("div_bc336cd9a998404b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("div_bc336cd9a998404b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("div_bc336cd9a998404b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("div_bc336cd9a998404b_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], 2, Linked(kernels::CELL_c64), launchers!("div_bc336cd9a998404b_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], 1, Linked(kernels::CELL_c128), launchers!("div_bc336cd9a998404b_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `-x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn neg(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&neg::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `neg`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod neg {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::neg as kernels;

    /// `neg`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `neg`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `neg` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `neg`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "neg",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("neg_120231b5a14b4f7f_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("neg_120231b5a14b4f7f_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("neg_120231b5a14b4f7f_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("neg_120231b5a14b4f7f_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("neg_120231b5a14b4f7f_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("neg_120231b5a14b4f7f_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("neg_120231b5a14b4f7f_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("neg_120231b5a14b4f7f_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("neg_120231b5a14b4f7f_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("neg_120231b5a14b4f7f_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("neg_120231b5a14b4f7f_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("neg_120231b5a14b4f7f_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("neg_120231b5a14b4f7f_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("neg_120231b5a14b4f7f_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], 2, Linked(kernels::CELL_c64), launchers!("neg_120231b5a14b4f7f_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], 1, Linked(kernels::CELL_c128), launchers!("neg_120231b5a14b4f7f_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x * x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn square(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&square::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `square`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod square {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::square as kernels;

    /// `square`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `square`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `square` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `square`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "square",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("square_1ead025d12078381_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("square_1ead025d12078381_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("square_1ead025d12078381_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("square_1ead025d12078381_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("square_1ead025d12078381_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("square_1ead025d12078381_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("square_1ead025d12078381_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("square_1ead025d12078381_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("square_1ead025d12078381_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("square_1ead025d12078381_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("square_1ead025d12078381_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("square_1ead025d12078381_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("square_1ead025d12078381_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("square_1ead025d12078381_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], 2, Linked(kernels::CELL_c64), launchers!("square_1ead025d12078381_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], 1, Linked(kernels::CELL_c128), launchers!("square_1ead025d12078381_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x * mul + add`, with the product rounded.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn affine(x: impl ::kerngen::Input, mul: impl ::core::convert::Into<::kerngen::Number>, add: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&affine::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[mul.into(), add.into()], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `affine`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod affine {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::affine as kernels;

    /// `affine`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, mul: impl ::core::convert::Into<::kerngen::Number>, add: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[mul.into(), add.into()], axes: &[], key: &[], shape: None }) }
    }

    /// `affine`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, mul: impl ::core::convert::Into<::kerngen::Number>, add: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[mul.into(), add.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `affine` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, mul: impl ::core::convert::Into<::kerngen::Number>, add: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[mul.into(), add.into()], axes: &[], key: &[], shape: None })
    }

    /// The table of `affine`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "affine",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "mul", role: k::Role::Scalar, generic: Some(0) },
            k::Param { name: "add", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("affine_2c75832044dc51fe_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("affine_2c75832044dc51fe_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("affine_2c75832044dc51fe_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("affine_2c75832044dc51fe_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("affine_2c75832044dc51fe_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("affine_2c75832044dc51fe_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("affine_2c75832044dc51fe_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("affine_2c75832044dc51fe_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("affine_2c75832044dc51fe_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("affine_2c75832044dc51fe_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("affine_2c75832044dc51fe_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("affine_2c75832044dc51fe_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("affine_2c75832044dc51fe_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("affine_2c75832044dc51fe_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64, C64], 2, Linked(kernels::CELL_c64), launchers!("affine_2c75832044dc51fe_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128, C128], 1, Linked(kernels::CELL_c128), launchers!("affine_2c75832044dc51fe_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The magnitude of `x`. That of the least integer wraps.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn abs(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&abs::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `abs`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod abs {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::abs as kernels;

    /// `abs`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `abs`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `abs` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `abs`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "abs",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("abs_6dd135c57da0f1dc_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("abs_6dd135c57da0f1dc_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("abs_6dd135c57da0f1dc_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("abs_6dd135c57da0f1dc_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("abs_6dd135c57da0f1dc_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("abs_6dd135c57da0f1dc_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("abs_6dd135c57da0f1dc_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("abs_6dd135c57da0f1dc_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("abs_6dd135c57da0f1dc_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("abs_6dd135c57da0f1dc_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("abs_6dd135c57da0f1dc_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("abs_6dd135c57da0f1dc_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("abs_6dd135c57da0f1dc_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("abs_6dd135c57da0f1dc_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// -1, 0 or 1 by the sign of `x`, and NaN for NaN.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sign(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sign::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sign`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sign {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::sign as kernels;

    /// `sign`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sign`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sign` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sign`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sign",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("sign_4d9415340db07fb3_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("sign_4d9415340db07fb3_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("sign_4d9415340db07fb3_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("sign_4d9415340db07fb3_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("sign_4d9415340db07fb3_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("sign_4d9415340db07fb3_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("sign_4d9415340db07fb3_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("sign_4d9415340db07fb3_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("sign_4d9415340db07fb3_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("sign_4d9415340db07fb3_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("sign_4d9415340db07fb3_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("sign_4d9415340db07fb3_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("sign_4d9415340db07fb3_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("sign_4d9415340db07fb3_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The greater of `x` and 0. NaN stays NaN.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn relu(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&relu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `relu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod relu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::relu as kernels;

    /// `relu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `relu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `relu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `relu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "relu",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("relu_0a1a46dc830cb4ad_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("relu_0a1a46dc830cb4ad_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("relu_0a1a46dc830cb4ad_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("relu_0a1a46dc830cb4ad_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("relu_0a1a46dc830cb4ad_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("relu_0a1a46dc830cb4ad_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("relu_0a1a46dc830cb4ad_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("relu_0a1a46dc830cb4ad_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("relu_0a1a46dc830cb4ad_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("relu_0a1a46dc830cb4ad_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("relu_0a1a46dc830cb4ad_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("relu_0a1a46dc830cb4ad_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("relu_0a1a46dc830cb4ad_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("relu_0a1a46dc830cb4ad_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The greatest integer that is not above `x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn floor(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&floor::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `floor`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod floor {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::floor as kernels;

    /// `floor`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `floor`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `floor` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `floor`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "floor",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("floor_d5f42035f9189d54_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("floor_d5f42035f9189d54_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("floor_d5f42035f9189d54_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("floor_d5f42035f9189d54_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("floor_d5f42035f9189d54_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("floor_d5f42035f9189d54_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("floor_d5f42035f9189d54_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("floor_d5f42035f9189d54_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("floor_d5f42035f9189d54_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("floor_d5f42035f9189d54_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("floor_d5f42035f9189d54_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("floor_d5f42035f9189d54_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("floor_d5f42035f9189d54_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("floor_d5f42035f9189d54_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The least integer that is not below `x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn ceil(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&ceil::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `ceil`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod ceil {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::ceil as kernels;

    /// `ceil`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `ceil`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `ceil` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `ceil`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "ceil",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("ceil_43f6b9ef513ec49c_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("ceil_43f6b9ef513ec49c_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("ceil_43f6b9ef513ec49c_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("ceil_43f6b9ef513ec49c_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("ceil_43f6b9ef513ec49c_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("ceil_43f6b9ef513ec49c_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("ceil_43f6b9ef513ec49c_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("ceil_43f6b9ef513ec49c_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("ceil_43f6b9ef513ec49c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("ceil_43f6b9ef513ec49c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("ceil_43f6b9ef513ec49c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("ceil_43f6b9ef513ec49c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("ceil_43f6b9ef513ec49c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("ceil_43f6b9ef513ec49c_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` without its fraction.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn trunc(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&trunc::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `trunc`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod trunc {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::trunc as kernels;

    /// `trunc`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `trunc`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `trunc` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `trunc`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "trunc",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("trunc_e0b9561d61ebd66c_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("trunc_e0b9561d61ebd66c_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("trunc_e0b9561d61ebd66c_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("trunc_e0b9561d61ebd66c_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("trunc_e0b9561d61ebd66c_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("trunc_e0b9561d61ebd66c_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("trunc_e0b9561d61ebd66c_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("trunc_e0b9561d61ebd66c_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("trunc_e0b9561d61ebd66c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("trunc_e0b9561d61ebd66c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("trunc_e0b9561d61ebd66c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("trunc_e0b9561d61ebd66c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("trunc_e0b9561d61ebd66c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("trunc_e0b9561d61ebd66c_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The nearest integer, ties to even.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn round(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&round::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `round`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod round {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::round as kernels;

    /// `round`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `round`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `round` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `round`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "round",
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
            Cell::new(&[DType(U8)], &[U8, U8], 16, Linked(kernels::CELL_u8), launchers!("round_49d8938c4e70dad7_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], 8, Linked(kernels::CELL_u16), launchers!("round_49d8938c4e70dad7_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], 4, Linked(kernels::CELL_u32), launchers!("round_49d8938c4e70dad7_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], 2, Linked(kernels::CELL_u64), launchers!("round_49d8938c4e70dad7_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], 16, Linked(kernels::CELL_i8), launchers!("round_49d8938c4e70dad7_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], 8, Linked(kernels::CELL_i16), launchers!("round_49d8938c4e70dad7_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], 4, Linked(kernels::CELL_i32), launchers!("round_49d8938c4e70dad7_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], 2, Linked(kernels::CELL_i64), launchers!("round_49d8938c4e70dad7_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("round_49d8938c4e70dad7_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("round_49d8938c4e70dad7_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("round_49d8938c4e70dad7_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("round_49d8938c4e70dad7_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("round_49d8938c4e70dad7_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("round_49d8938c4e70dad7_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a / b` rounded down, as Python's `//`. A zero float divisor gives `a / b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn floor_div(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&floor_div::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `floor_div`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod floor_div {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::floor_div as kernels;

    /// `floor_div`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `floor_div`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `floor_div` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `floor_div`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "floor_div",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("floor_div_9fc82f4acea0e32a_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("floor_div_9fc82f4acea0e32a_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("floor_div_9fc82f4acea0e32a_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("floor_div_9fc82f4acea0e32a_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("floor_div_9fc82f4acea0e32a_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("floor_div_9fc82f4acea0e32a_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("floor_div_9fc82f4acea0e32a_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("floor_div_9fc82f4acea0e32a_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("floor_div_9fc82f4acea0e32a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("floor_div_9fc82f4acea0e32a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("floor_div_9fc82f4acea0e32a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("floor_div_9fc82f4acea0e32a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("floor_div_9fc82f4acea0e32a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("floor_div_9fc82f4acea0e32a_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// What `floor_div` leaves, which has the sign of `b`, as Python's `%`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn remainder(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&remainder::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `remainder`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod remainder {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::remainder as kernels;

    /// `remainder`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `remainder`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `remainder` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `remainder`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "remainder",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("remainder_9af2cefabd169f24_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("remainder_9af2cefabd169f24_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("remainder_9af2cefabd169f24_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("remainder_9af2cefabd169f24_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("remainder_9af2cefabd169f24_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("remainder_9af2cefabd169f24_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("remainder_9af2cefabd169f24_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("remainder_9af2cefabd169f24_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("remainder_9af2cefabd169f24_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("remainder_9af2cefabd169f24_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("remainder_9af2cefabd169f24_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("remainder_9af2cefabd169f24_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("remainder_9af2cefabd169f24_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("remainder_9af2cefabd169f24_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// What truncating division leaves, which has the sign of `a`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn fmod(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&fmod::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `fmod`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod fmod {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::fmod as kernels;

    /// `fmod`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `fmod`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `fmod` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `fmod`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "fmod",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("fmod_8f580f15f23d6bfd_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("fmod_8f580f15f23d6bfd_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("fmod_8f580f15f23d6bfd_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("fmod_8f580f15f23d6bfd_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("fmod_8f580f15f23d6bfd_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("fmod_8f580f15f23d6bfd_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("fmod_8f580f15f23d6bfd_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("fmod_8f580f15f23d6bfd_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("fmod_8f580f15f23d6bfd_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("fmod_8f580f15f23d6bfd_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("fmod_8f580f15f23d6bfd_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("fmod_8f580f15f23d6bfd_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("fmod_8f580f15f23d6bfd_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("fmod_8f580f15f23d6bfd_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x`, but at least `low` and then at most `high`. Any NaN wins.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn clamp(x: impl ::kerngen::Input, low: impl ::kerngen::Input, high: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&clamp::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&low), ::kerngen::Input::raw(&high)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `clamp`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod clamp {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::clamp as kernels;

    /// `clamp`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, low: impl ::kerngen::Input, high: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&low), ::kerngen::Input::raw(&high)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `clamp`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, low: impl ::kerngen::Input, high: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x, ::kerngen::Input::raw(&low), ::kerngen::Input::raw(&high)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `clamp` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, low: impl ::kerngen::Input, high: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&low), ::kerngen::Input::raw(&high)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `clamp`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "clamp",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "low", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "high", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(U8)], &[U8, U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("clamp_8c38bc3d358156ec_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("clamp_8c38bc3d358156ec_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("clamp_8c38bc3d358156ec_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("clamp_8c38bc3d358156ec_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("clamp_8c38bc3d358156ec_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("clamp_8c38bc3d358156ec_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("clamp_8c38bc3d358156ec_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("clamp_8c38bc3d358156ec_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("clamp_8c38bc3d358156ec_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("clamp_8c38bc3d358156ec_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("clamp_8c38bc3d358156ec_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("clamp_8c38bc3d358156ec_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("clamp_8c38bc3d358156ec_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("clamp_8c38bc3d358156ec_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The greater value. NaN wins, and -0 is less than +0.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn maximum(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&maximum::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `maximum`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod maximum {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::maximum as kernels;

    /// `maximum`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `maximum`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `maximum` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `maximum`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "maximum",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], 16, Linked(kernels::CELL_bool), launchers!("maximum_2a13524265c1f84e_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("maximum_2a13524265c1f84e_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("maximum_2a13524265c1f84e_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("maximum_2a13524265c1f84e_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("maximum_2a13524265c1f84e_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("maximum_2a13524265c1f84e_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("maximum_2a13524265c1f84e_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("maximum_2a13524265c1f84e_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("maximum_2a13524265c1f84e_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("maximum_2a13524265c1f84e_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("maximum_2a13524265c1f84e_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("maximum_2a13524265c1f84e_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("maximum_2a13524265c1f84e_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("maximum_2a13524265c1f84e_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("maximum_2a13524265c1f84e_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The lesser value. NaN wins, and -0 is less than +0.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn minimum(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&minimum::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `minimum`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod minimum {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_arithmetic::minimum as kernels;

    /// `minimum`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `minimum`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `minimum` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `minimum`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "minimum",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "a", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "b", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], 16, Linked(kernels::CELL_bool), launchers!("minimum_30f6f460ad38d59a_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], 16, Linked(kernels::CELL_u8), launchers!("minimum_30f6f460ad38d59a_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], 8, Linked(kernels::CELL_u16), launchers!("minimum_30f6f460ad38d59a_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], 4, Linked(kernels::CELL_u32), launchers!("minimum_30f6f460ad38d59a_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], 2, Linked(kernels::CELL_u64), launchers!("minimum_30f6f460ad38d59a_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], 16, Linked(kernels::CELL_i8), launchers!("minimum_30f6f460ad38d59a_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], 8, Linked(kernels::CELL_i16), launchers!("minimum_30f6f460ad38d59a_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], 4, Linked(kernels::CELL_i32), launchers!("minimum_30f6f460ad38d59a_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], 2, Linked(kernels::CELL_i64), launchers!("minimum_30f6f460ad38d59a_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("minimum_30f6f460ad38d59a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("minimum_30f6f460ad38d59a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("minimum_30f6f460ad38d59a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("minimum_30f6f460ad38d59a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("minimum_30f6f460ad38d59a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("minimum_30f6f460ad38d59a_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
