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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("add_69add61cf6ae557a_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("add_69add61cf6ae557a_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("add_69add61cf6ae557a_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("add_69add61cf6ae557a_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("add_69add61cf6ae557a_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("add_69add61cf6ae557a_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("add_69add61cf6ae557a_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("add_69add61cf6ae557a_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("add_69add61cf6ae557a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("add_69add61cf6ae557a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("add_69add61cf6ae557a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("add_69add61cf6ae557a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("add_69add61cf6ae557a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("add_69add61cf6ae557a_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("add_69add61cf6ae557a_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("add_69add61cf6ae557a_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("sub_daff00e30b1bb72d_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("sub_daff00e30b1bb72d_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("sub_daff00e30b1bb72d_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("sub_daff00e30b1bb72d_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("sub_daff00e30b1bb72d_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("sub_daff00e30b1bb72d_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("sub_daff00e30b1bb72d_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("sub_daff00e30b1bb72d_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sub_daff00e30b1bb72d_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sub_daff00e30b1bb72d_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sub_daff00e30b1bb72d_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sub_daff00e30b1bb72d_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sub_daff00e30b1bb72d_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sub_daff00e30b1bb72d_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("sub_daff00e30b1bb72d_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("sub_daff00e30b1bb72d_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("mul_f4755360408d42de_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("mul_f4755360408d42de_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("mul_f4755360408d42de_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("mul_f4755360408d42de_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("mul_f4755360408d42de_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("mul_f4755360408d42de_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("mul_f4755360408d42de_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("mul_f4755360408d42de_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("mul_f4755360408d42de_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("mul_f4755360408d42de_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("mul_f4755360408d42de_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("mul_f4755360408d42de_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("mul_f4755360408d42de_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("mul_f4755360408d42de_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("mul_f4755360408d42de_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("mul_f4755360408d42de_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("div_55874473f83643e1_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("div_55874473f83643e1_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("div_55874473f83643e1_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("div_55874473f83643e1_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("div_55874473f83643e1_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("div_55874473f83643e1_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("div_55874473f83643e1_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("div_55874473f83643e1_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("div_55874473f83643e1_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("div_55874473f83643e1_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("div_55874473f83643e1_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("div_55874473f83643e1_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("div_55874473f83643e1_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("div_55874473f83643e1_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("div_55874473f83643e1_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("div_55874473f83643e1_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("neg_472a99821df845e0_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("neg_472a99821df845e0_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("neg_472a99821df845e0_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("neg_472a99821df845e0_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("neg_472a99821df845e0_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("neg_472a99821df845e0_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("neg_472a99821df845e0_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("neg_472a99821df845e0_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("neg_472a99821df845e0_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("neg_472a99821df845e0_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("neg_472a99821df845e0_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("neg_472a99821df845e0_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("neg_472a99821df845e0_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("neg_472a99821df845e0_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("neg_472a99821df845e0_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("neg_472a99821df845e0_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("square_b54cc2ff088a8329_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("square_b54cc2ff088a8329_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("square_b54cc2ff088a8329_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("square_b54cc2ff088a8329_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("square_b54cc2ff088a8329_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("square_b54cc2ff088a8329_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("square_b54cc2ff088a8329_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("square_b54cc2ff088a8329_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("square_b54cc2ff088a8329_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("square_b54cc2ff088a8329_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("square_b54cc2ff088a8329_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("square_b54cc2ff088a8329_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("square_b54cc2ff088a8329_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("square_b54cc2ff088a8329_f64")),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("square_b54cc2ff088a8329_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("square_b54cc2ff088a8329_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("affine_6ede2f3d209b228d_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("affine_6ede2f3d209b228d_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("affine_6ede2f3d209b228d_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("affine_6ede2f3d209b228d_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("affine_6ede2f3d209b228d_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("affine_6ede2f3d209b228d_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("affine_6ede2f3d209b228d_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("affine_6ede2f3d209b228d_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("affine_6ede2f3d209b228d_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("affine_6ede2f3d209b228d_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("affine_6ede2f3d209b228d_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("affine_6ede2f3d209b228d_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("affine_6ede2f3d209b228d_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("affine_6ede2f3d209b228d_f64")),
            Cell::new(&[DType(C64)], &[C64, C64, C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("affine_6ede2f3d209b228d_c64")),
            Cell::new(&[DType(C128)], &[C128, C128, C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("affine_6ede2f3d209b228d_c128")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("abs_0c778e672b0d4036_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("abs_0c778e672b0d4036_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("abs_0c778e672b0d4036_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("abs_0c778e672b0d4036_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("abs_0c778e672b0d4036_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("abs_0c778e672b0d4036_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("abs_0c778e672b0d4036_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("abs_0c778e672b0d4036_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("abs_0c778e672b0d4036_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("abs_0c778e672b0d4036_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("abs_0c778e672b0d4036_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("abs_0c778e672b0d4036_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("abs_0c778e672b0d4036_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("abs_0c778e672b0d4036_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("sign_2b7af8ce04168226_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("sign_2b7af8ce04168226_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("sign_2b7af8ce04168226_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("sign_2b7af8ce04168226_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("sign_2b7af8ce04168226_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("sign_2b7af8ce04168226_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("sign_2b7af8ce04168226_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("sign_2b7af8ce04168226_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sign_2b7af8ce04168226_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sign_2b7af8ce04168226_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sign_2b7af8ce04168226_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sign_2b7af8ce04168226_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sign_2b7af8ce04168226_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sign_2b7af8ce04168226_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("relu_a543b686f05c2cbd_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("relu_a543b686f05c2cbd_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("relu_a543b686f05c2cbd_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("relu_a543b686f05c2cbd_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("relu_a543b686f05c2cbd_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("relu_a543b686f05c2cbd_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("relu_a543b686f05c2cbd_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("relu_a543b686f05c2cbd_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("relu_a543b686f05c2cbd_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("relu_a543b686f05c2cbd_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("relu_a543b686f05c2cbd_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("relu_a543b686f05c2cbd_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("relu_a543b686f05c2cbd_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("relu_a543b686f05c2cbd_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("floor_758f53f19577696c_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("floor_758f53f19577696c_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("floor_758f53f19577696c_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("floor_758f53f19577696c_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("floor_758f53f19577696c_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("floor_758f53f19577696c_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("floor_758f53f19577696c_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("floor_758f53f19577696c_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("floor_758f53f19577696c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("floor_758f53f19577696c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("floor_758f53f19577696c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("floor_758f53f19577696c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("floor_758f53f19577696c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("floor_758f53f19577696c_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("ceil_fc1ab2ce8fc73591_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("ceil_fc1ab2ce8fc73591_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("ceil_fc1ab2ce8fc73591_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("ceil_fc1ab2ce8fc73591_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("ceil_fc1ab2ce8fc73591_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("ceil_fc1ab2ce8fc73591_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("ceil_fc1ab2ce8fc73591_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("ceil_fc1ab2ce8fc73591_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("ceil_fc1ab2ce8fc73591_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("ceil_fc1ab2ce8fc73591_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("ceil_fc1ab2ce8fc73591_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("ceil_fc1ab2ce8fc73591_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("ceil_fc1ab2ce8fc73591_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("ceil_fc1ab2ce8fc73591_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("trunc_5a14d8c45caa8cd9_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("trunc_5a14d8c45caa8cd9_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("trunc_5a14d8c45caa8cd9_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("trunc_5a14d8c45caa8cd9_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("trunc_5a14d8c45caa8cd9_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("trunc_5a14d8c45caa8cd9_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("trunc_5a14d8c45caa8cd9_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("trunc_5a14d8c45caa8cd9_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("trunc_5a14d8c45caa8cd9_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("trunc_5a14d8c45caa8cd9_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("trunc_5a14d8c45caa8cd9_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("trunc_5a14d8c45caa8cd9_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("trunc_5a14d8c45caa8cd9_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("trunc_5a14d8c45caa8cd9_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("round_b5959033dfc9b274_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("round_b5959033dfc9b274_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("round_b5959033dfc9b274_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("round_b5959033dfc9b274_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("round_b5959033dfc9b274_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("round_b5959033dfc9b274_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("round_b5959033dfc9b274_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("round_b5959033dfc9b274_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("round_b5959033dfc9b274_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("round_b5959033dfc9b274_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("round_b5959033dfc9b274_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("round_b5959033dfc9b274_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("round_b5959033dfc9b274_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("round_b5959033dfc9b274_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("floor_div_be5441455b4b28a5_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("floor_div_be5441455b4b28a5_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("floor_div_be5441455b4b28a5_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("floor_div_be5441455b4b28a5_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("floor_div_be5441455b4b28a5_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("floor_div_be5441455b4b28a5_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("floor_div_be5441455b4b28a5_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("floor_div_be5441455b4b28a5_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("floor_div_be5441455b4b28a5_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("floor_div_be5441455b4b28a5_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("floor_div_be5441455b4b28a5_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("floor_div_be5441455b4b28a5_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("floor_div_be5441455b4b28a5_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("floor_div_be5441455b4b28a5_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("remainder_4ba21919cea370d1_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("remainder_4ba21919cea370d1_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("remainder_4ba21919cea370d1_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("remainder_4ba21919cea370d1_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("remainder_4ba21919cea370d1_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("remainder_4ba21919cea370d1_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("remainder_4ba21919cea370d1_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("remainder_4ba21919cea370d1_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("remainder_4ba21919cea370d1_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("remainder_4ba21919cea370d1_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("remainder_4ba21919cea370d1_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("remainder_4ba21919cea370d1_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("remainder_4ba21919cea370d1_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("remainder_4ba21919cea370d1_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("fmod_443028feb4c9e414_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("fmod_443028feb4c9e414_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("fmod_443028feb4c9e414_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("fmod_443028feb4c9e414_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("fmod_443028feb4c9e414_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("fmod_443028feb4c9e414_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("fmod_443028feb4c9e414_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("fmod_443028feb4c9e414_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("fmod_443028feb4c9e414_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("fmod_443028feb4c9e414_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("fmod_443028feb4c9e414_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("fmod_443028feb4c9e414_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("fmod_443028feb4c9e414_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("fmod_443028feb4c9e414_f64")),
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
            Cell::new(&[DType(U8)], &[U8, U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("clamp_2efb37e0083d6ff7_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("clamp_2efb37e0083d6ff7_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("clamp_2efb37e0083d6ff7_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("clamp_2efb37e0083d6ff7_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("clamp_2efb37e0083d6ff7_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("clamp_2efb37e0083d6ff7_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("clamp_2efb37e0083d6ff7_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("clamp_2efb37e0083d6ff7_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("clamp_2efb37e0083d6ff7_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("clamp_2efb37e0083d6ff7_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("clamp_2efb37e0083d6ff7_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("clamp_2efb37e0083d6ff7_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("clamp_2efb37e0083d6ff7_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("clamp_2efb37e0083d6ff7_f64")),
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
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("maximum_47e958514ddc49ca_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("maximum_47e958514ddc49ca_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("maximum_47e958514ddc49ca_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("maximum_47e958514ddc49ca_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("maximum_47e958514ddc49ca_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("maximum_47e958514ddc49ca_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("maximum_47e958514ddc49ca_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("maximum_47e958514ddc49ca_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("maximum_47e958514ddc49ca_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("maximum_47e958514ddc49ca_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("maximum_47e958514ddc49ca_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("maximum_47e958514ddc49ca_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("maximum_47e958514ddc49ca_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("maximum_47e958514ddc49ca_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("maximum_47e958514ddc49ca_f64")),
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
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("minimum_a38649a9010e7a08_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("minimum_a38649a9010e7a08_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("minimum_a38649a9010e7a08_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("minimum_a38649a9010e7a08_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("minimum_a38649a9010e7a08_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("minimum_a38649a9010e7a08_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("minimum_a38649a9010e7a08_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("minimum_a38649a9010e7a08_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("minimum_a38649a9010e7a08_i64")),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("minimum_a38649a9010e7a08_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("minimum_a38649a9010e7a08_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("minimum_a38649a9010e7a08_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("minimum_a38649a9010e7a08_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("minimum_a38649a9010e7a08_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("minimum_a38649a9010e7a08_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
