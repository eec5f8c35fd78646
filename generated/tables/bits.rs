// @generated tables/bits.rs from bits.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `a & b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn bit_and(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&bit_and::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `bit_and`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod bit_and {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::bit_and as kernels;

    /// `bit_and`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `bit_and`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `bit_and` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `bit_and`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "bit_and",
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
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("bit_and_dc0d79cdaea0b9c9_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("bit_and_dc0d79cdaea0b9c9_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("bit_and_dc0d79cdaea0b9c9_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("bit_and_dc0d79cdaea0b9c9_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("bit_and_dc0d79cdaea0b9c9_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("bit_and_dc0d79cdaea0b9c9_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("bit_and_dc0d79cdaea0b9c9_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("bit_and_dc0d79cdaea0b9c9_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("bit_and_dc0d79cdaea0b9c9_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a | b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn bit_or(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&bit_or::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `bit_or`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod bit_or {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::bit_or as kernels;

    /// `bit_or`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `bit_or`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `bit_or` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `bit_or`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "bit_or",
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
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("bit_or_ff90049ef046a5a2_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("bit_or_ff90049ef046a5a2_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("bit_or_ff90049ef046a5a2_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("bit_or_ff90049ef046a5a2_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("bit_or_ff90049ef046a5a2_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("bit_or_ff90049ef046a5a2_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("bit_or_ff90049ef046a5a2_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("bit_or_ff90049ef046a5a2_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("bit_or_ff90049ef046a5a2_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a ^ b`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn bit_xor(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&bit_xor::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `bit_xor`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod bit_xor {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::bit_xor as kernels;

    /// `bit_xor`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `bit_xor`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `bit_xor` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `bit_xor`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "bit_xor",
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
            Cell::new(&[DType(Bool)], &[Bool, Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("bit_xor_e9d1c86e2591c256_bool")),
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("bit_xor_e9d1c86e2591c256_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("bit_xor_e9d1c86e2591c256_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("bit_xor_e9d1c86e2591c256_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("bit_xor_e9d1c86e2591c256_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("bit_xor_e9d1c86e2591c256_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("bit_xor_e9d1c86e2591c256_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("bit_xor_e9d1c86e2591c256_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("bit_xor_e9d1c86e2591c256_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// Every bit of `x` flipped; for `bool`, its negation.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn bit_not(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&bit_not::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `bit_not`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod bit_not {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::bit_not as kernels;

    /// `bit_not`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `bit_not`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `bit_not` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `bit_not`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "bit_not",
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
            Cell::new(&[DType(Bool)], &[Bool, Bool], [16, 1], Linked(kernels::CELL_bool), launchers!("bit_not_dd5b57811a17c0df_bool")),
            Cell::new(&[DType(U8)], &[U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("bit_not_dd5b57811a17c0df_u8")),
            Cell::new(&[DType(U16)], &[U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("bit_not_dd5b57811a17c0df_u16")),
            Cell::new(&[DType(U32)], &[U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("bit_not_dd5b57811a17c0df_u32")),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("bit_not_dd5b57811a17c0df_u64")),
            Cell::new(&[DType(I8)], &[I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("bit_not_dd5b57811a17c0df_i8")),
            Cell::new(&[DType(I16)], &[I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("bit_not_dd5b57811a17c0df_i16")),
            Cell::new(&[DType(I32)], &[I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("bit_not_dd5b57811a17c0df_i32")),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("bit_not_dd5b57811a17c0df_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a << b`, and 0 for a count that is negative or past the width.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn shl(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&shl::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `shl`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod shl {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::shl as kernels;

    /// `shl`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `shl`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `shl` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `shl`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "shl",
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("shl_da39f8df9362a7b8_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("shl_da39f8df9362a7b8_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("shl_da39f8df9362a7b8_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("shl_da39f8df9362a7b8_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("shl_da39f8df9362a7b8_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("shl_da39f8df9362a7b8_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("shl_da39f8df9362a7b8_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("shl_da39f8df9362a7b8_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `a >> b`. A count that is negative or past the width gives 0, or -1 for a negative `a`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn shr(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&shr::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `shr`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod shr {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_bits::shr as kernels;

    /// `shr`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `shr`, over its first argument.
    pub fn in_place(mut a: impl ::kerngen::Output, b: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let a = ::kerngen::Output::raw_mut(&mut a);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[a], &k::Args { tensors: &[a, ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `shr` gives for these arguments.
    pub fn outputs(a: impl ::kerngen::Input, b: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&a), ::kerngen::Input::raw(&b)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `shr`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "shr",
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
            Cell::new(&[DType(U8)], &[U8, U8, U8], [16, 1], Linked(kernels::CELL_u8), launchers!("shr_e53f699bf2fd3d7c_u8")),
            Cell::new(&[DType(U16)], &[U16, U16, U16], [8, 1], Linked(kernels::CELL_u16), launchers!("shr_e53f699bf2fd3d7c_u16")),
            Cell::new(&[DType(U32)], &[U32, U32, U32], [4, 1], Linked(kernels::CELL_u32), launchers!("shr_e53f699bf2fd3d7c_u32")),
            Cell::new(&[DType(U64)], &[U64, U64, U64], [2, 1], Linked(kernels::CELL_u64), launchers!("shr_e53f699bf2fd3d7c_u64")),
            Cell::new(&[DType(I8)], &[I8, I8, I8], [16, 1], Linked(kernels::CELL_i8), launchers!("shr_e53f699bf2fd3d7c_i8")),
            Cell::new(&[DType(I16)], &[I16, I16, I16], [8, 1], Linked(kernels::CELL_i16), launchers!("shr_e53f699bf2fd3d7c_i16")),
            Cell::new(&[DType(I32)], &[I32, I32, I32], [4, 1], Linked(kernels::CELL_i32), launchers!("shr_e53f699bf2fd3d7c_i32")),
            Cell::new(&[DType(I64)], &[I64, I64, I64], [2, 1], Linked(kernels::CELL_i64), launchers!("shr_e53f699bf2fd3d7c_i64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
