// @generated tables/index.rs from index.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// The entries of `table` at `index`, along one axis. A negative index counts from the end, and
/// one out of range is an error. With a broadcast index this is an embedding lookup.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn gather(table: impl ::kerngen::Input, index: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&gather::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&table), ::kerngen::Input::raw(&index)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `gather`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod gather {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_index::gather as kernels;

    /// `gather`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, table: impl ::kerngen::Input, index: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&table), ::kerngen::Input::raw(&index)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `gather` gives for these arguments.
    pub fn outputs(table: impl ::kerngen::Input, index: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&table), ::kerngen::Input::raw(&index)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `gather`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "gather",
        generics: &[k::Generic { name: "T", constant: false }, k::Generic { name: "I", constant: false }],
        params: &[
            k::Param { name: "table", role: k::Role::Lookup, generic: Some(0) },
            k::Param { name: "index", role: k::Role::Row, generic: Some(1) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool), DType(U32)], &[Bool, U32, Bool], [4, 2], Linked(kernels::CELL_bool_u32), launchers!("gather_540bcc7362ba2a22_bool_u32")),
            Cell::new(&[DType(Bool), DType(I32)], &[Bool, I32, Bool], [4, 2], Linked(kernels::CELL_bool_i32), launchers!("gather_540bcc7362ba2a22_bool_i32")),
            Cell::new(&[DType(Bool), DType(I64)], &[Bool, I64, Bool], [2, 2], Linked(kernels::CELL_bool_i64), launchers!("gather_540bcc7362ba2a22_bool_i64")),
            Cell::new(&[DType(U8), DType(U32)], &[U8, U32, U8], [4, 2], Linked(kernels::CELL_u8_u32), launchers!("gather_540bcc7362ba2a22_u8_u32")),
            Cell::new(&[DType(U8), DType(I32)], &[U8, I32, U8], [4, 2], Linked(kernels::CELL_u8_i32), launchers!("gather_540bcc7362ba2a22_u8_i32")),
            Cell::new(&[DType(U8), DType(I64)], &[U8, I64, U8], [2, 2], Linked(kernels::CELL_u8_i64), launchers!("gather_540bcc7362ba2a22_u8_i64")),
            Cell::new(&[DType(U16), DType(U32)], &[U16, U32, U16], [4, 2], Linked(kernels::CELL_u16_u32), launchers!("gather_540bcc7362ba2a22_u16_u32")),
            Cell::new(&[DType(U16), DType(I32)], &[U16, I32, U16], [4, 2], Linked(kernels::CELL_u16_i32), launchers!("gather_540bcc7362ba2a22_u16_i32")),
            Cell::new(&[DType(U16), DType(I64)], &[U16, I64, U16], [2, 2], Linked(kernels::CELL_u16_i64), launchers!("gather_540bcc7362ba2a22_u16_i64")),
            Cell::new(&[DType(U32), DType(U32)], &[U32, U32, U32], [4, 2], Linked(kernels::CELL_u32_u32), launchers!("gather_540bcc7362ba2a22_u32_u32")),
            Cell::new(&[DType(U32), DType(I32)], &[U32, I32, U32], [4, 2], Linked(kernels::CELL_u32_i32), launchers!("gather_540bcc7362ba2a22_u32_i32")),
            Cell::new(&[DType(U32), DType(I64)], &[U32, I64, U32], [2, 2], Linked(kernels::CELL_u32_i64), launchers!("gather_540bcc7362ba2a22_u32_i64")),
            Cell::new(&[DType(U64), DType(U32)], &[U64, U32, U64], [2, 2], Linked(kernels::CELL_u64_u32), launchers!("gather_540bcc7362ba2a22_u64_u32")),
            Cell::new(&[DType(U64), DType(I32)], &[U64, I32, U64], [2, 2], Linked(kernels::CELL_u64_i32), launchers!("gather_540bcc7362ba2a22_u64_i32")),
            Cell::new(&[DType(U64), DType(I64)], &[U64, I64, U64], [2, 2], Linked(kernels::CELL_u64_i64), launchers!("gather_540bcc7362ba2a22_u64_i64")),
            Cell::new(&[DType(I8), DType(U32)], &[I8, U32, I8], [4, 2], Linked(kernels::CELL_i8_u32), launchers!("gather_540bcc7362ba2a22_i8_u32")),
            Cell::new(&[DType(I8), DType(I32)], &[I8, I32, I8], [4, 2], Linked(kernels::CELL_i8_i32), launchers!("gather_540bcc7362ba2a22_i8_i32")),
            Cell::new(&[DType(I8), DType(I64)], &[I8, I64, I8], [2, 2], Linked(kernels::CELL_i8_i64), launchers!("gather_540bcc7362ba2a22_i8_i64")),
            Cell::new(&[DType(I16), DType(U32)], &[I16, U32, I16], [4, 2], Linked(kernels::CELL_i16_u32), launchers!("gather_540bcc7362ba2a22_i16_u32")),
            Cell::new(&[DType(I16), DType(I32)], &[I16, I32, I16], [4, 2], Linked(kernels::CELL_i16_i32), launchers!("gather_540bcc7362ba2a22_i16_i32")),
            Cell::new(&[DType(I16), DType(I64)], &[I16, I64, I16], [2, 2], Linked(kernels::CELL_i16_i64), launchers!("gather_540bcc7362ba2a22_i16_i64")),
            Cell::new(&[DType(I32), DType(U32)], &[I32, U32, I32], [4, 2], Linked(kernels::CELL_i32_u32), launchers!("gather_540bcc7362ba2a22_i32_u32")),
            Cell::new(&[DType(I32), DType(I32)], &[I32, I32, I32], [4, 2], Linked(kernels::CELL_i32_i32), launchers!("gather_540bcc7362ba2a22_i32_i32")),
            Cell::new(&[DType(I32), DType(I64)], &[I32, I64, I32], [2, 2], Linked(kernels::CELL_i32_i64), launchers!("gather_540bcc7362ba2a22_i32_i64")),
            Cell::new(&[DType(I64), DType(U32)], &[I64, U32, I64], [2, 2], Linked(kernels::CELL_i64_u32), launchers!("gather_540bcc7362ba2a22_i64_u32")),
            Cell::new(&[DType(I64), DType(I32)], &[I64, I32, I64], [2, 2], Linked(kernels::CELL_i64_i32), launchers!("gather_540bcc7362ba2a22_i64_i32")),
            Cell::new(&[DType(I64), DType(I64)], &[I64, I64, I64], [2, 2], Linked(kernels::CELL_i64_i64), launchers!("gather_540bcc7362ba2a22_i64_i64")),
            Cell::new(&[DType(F8E4M3), DType(U32)], &[F8E4M3, U32, F8E4M3], [4, 2], Linked(kernels::CELL_f8e4m3_u32), launchers!("gather_540bcc7362ba2a22_f8e4m3_u32")),
            Cell::new(&[DType(F8E4M3), DType(I32)], &[F8E4M3, I32, F8E4M3], [4, 2], Linked(kernels::CELL_f8e4m3_i32), launchers!("gather_540bcc7362ba2a22_f8e4m3_i32")),
            Cell::new(&[DType(F8E4M3), DType(I64)], &[F8E4M3, I64, F8E4M3], [2, 2], Linked(kernels::CELL_f8e4m3_i64), launchers!("gather_540bcc7362ba2a22_f8e4m3_i64")),
            Cell::new(&[DType(F8E5M2), DType(U32)], &[F8E5M2, U32, F8E5M2], [4, 2], Linked(kernels::CELL_f8e5m2_u32), launchers!("gather_540bcc7362ba2a22_f8e5m2_u32")),
            Cell::new(&[DType(F8E5M2), DType(I32)], &[F8E5M2, I32, F8E5M2], [4, 2], Linked(kernels::CELL_f8e5m2_i32), launchers!("gather_540bcc7362ba2a22_f8e5m2_i32")),
            Cell::new(&[DType(F8E5M2), DType(I64)], &[F8E5M2, I64, F8E5M2], [2, 2], Linked(kernels::CELL_f8e5m2_i64), launchers!("gather_540bcc7362ba2a22_f8e5m2_i64")),
            Cell::new(&[DType(F16), DType(U32)], &[F16, U32, F16], [4, 2], Linked(kernels::CELL_f16_u32), launchers!("gather_540bcc7362ba2a22_f16_u32")),
            Cell::new(&[DType(F16), DType(I32)], &[F16, I32, F16], [4, 2], Linked(kernels::CELL_f16_i32), launchers!("gather_540bcc7362ba2a22_f16_i32")),
            Cell::new(&[DType(F16), DType(I64)], &[F16, I64, F16], [2, 2], Linked(kernels::CELL_f16_i64), launchers!("gather_540bcc7362ba2a22_f16_i64")),
            Cell::new(&[DType(BF16), DType(U32)], &[BF16, U32, BF16], [4, 2], Linked(kernels::CELL_bf16_u32), launchers!("gather_540bcc7362ba2a22_bf16_u32")),
            Cell::new(&[DType(BF16), DType(I32)], &[BF16, I32, BF16], [4, 2], Linked(kernels::CELL_bf16_i32), launchers!("gather_540bcc7362ba2a22_bf16_i32")),
            Cell::new(&[DType(BF16), DType(I64)], &[BF16, I64, BF16], [2, 2], Linked(kernels::CELL_bf16_i64), launchers!("gather_540bcc7362ba2a22_bf16_i64")),
            Cell::new(&[DType(F32), DType(U32)], &[F32, U32, F32], [4, 2], Linked(kernels::CELL_f32_u32), launchers!("gather_540bcc7362ba2a22_f32_u32")),
            Cell::new(&[DType(F32), DType(I32)], &[F32, I32, F32], [4, 2], Linked(kernels::CELL_f32_i32), launchers!("gather_540bcc7362ba2a22_f32_i32")),
            Cell::new(&[DType(F32), DType(I64)], &[F32, I64, F32], [2, 2], Linked(kernels::CELL_f32_i64), launchers!("gather_540bcc7362ba2a22_f32_i64")),
            Cell::new(&[DType(F64), DType(U32)], &[F64, U32, F64], [2, 2], Linked(kernels::CELL_f64_u32), launchers!("gather_540bcc7362ba2a22_f64_u32")),
            Cell::new(&[DType(F64), DType(I32)], &[F64, I32, F64], [2, 2], Linked(kernels::CELL_f64_i32), launchers!("gather_540bcc7362ba2a22_f64_i32")),
            Cell::new(&[DType(F64), DType(I64)], &[F64, I64, F64], [2, 2], Linked(kernels::CELL_f64_i64), launchers!("gather_540bcc7362ba2a22_f64_i64")),
            Cell::new(&[DType(C64), DType(U32)], &[C64, U32, C64], [2, 2], Linked(kernels::CELL_c64_u32), launchers!("gather_540bcc7362ba2a22_c64_u32")),
            Cell::new(&[DType(C64), DType(I32)], &[C64, I32, C64], [2, 2], Linked(kernels::CELL_c64_i32), launchers!("gather_540bcc7362ba2a22_c64_i32")),
            Cell::new(&[DType(C64), DType(I64)], &[C64, I64, C64], [2, 2], Linked(kernels::CELL_c64_i64), launchers!("gather_540bcc7362ba2a22_c64_i64")),
            Cell::new(&[DType(C128), DType(U32)], &[C128, U32, C128], [1, 2], Linked(kernels::CELL_c128_u32), launchers!("gather_540bcc7362ba2a22_c128_u32")),
            Cell::new(&[DType(C128), DType(I32)], &[C128, I32, C128], [1, 2], Linked(kernels::CELL_c128_i32), launchers!("gather_540bcc7362ba2a22_c128_i32")),
            Cell::new(&[DType(C128), DType(I64)], &[C128, I64, C128], [1, 2], Linked(kernels::CELL_c128_i64), launchers!("gather_540bcc7362ba2a22_c128_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
