// @generated tables/math.rs from math.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `1 / x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn recip(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&recip::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `recip`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod recip {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::recip as kernels;

    /// `recip`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `recip`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `recip` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `recip`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "recip",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("recip_9742ef278fb690e4_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("recip_9742ef278fb690e4_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("recip_9742ef278fb690e4_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("recip_9742ef278fb690e4_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("recip_9742ef278fb690e4_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("recip_9742ef278fb690e4_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The square root.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sqrt(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sqrt::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sqrt`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sqrt {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::sqrt as kernels;

    /// `sqrt`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sqrt`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sqrt` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sqrt`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sqrt",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sqrt_29098cdc7c16b0e1_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sqrt_29098cdc7c16b0e1_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sqrt_29098cdc7c16b0e1_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sqrt_29098cdc7c16b0e1_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sqrt_29098cdc7c16b0e1_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sqrt_29098cdc7c16b0e1_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `1 / sqrt(x)`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn rsqrt(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&rsqrt::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `rsqrt`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod rsqrt {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::rsqrt as kernels;

    /// `rsqrt`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `rsqrt`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `rsqrt` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `rsqrt`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "rsqrt",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("rsqrt_6349386317d35094_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("rsqrt_6349386317d35094_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("rsqrt_6349386317d35094_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("rsqrt_6349386317d35094_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("rsqrt_6349386317d35094_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("rsqrt_6349386317d35094_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `e^x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn exp(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&exp::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `exp`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod exp {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::exp as kernels;

    /// `exp`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `exp`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `exp` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `exp`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "exp",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("exp_d067905b896d66d6_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("exp_d067905b896d66d6_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("exp_d067905b896d66d6_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("exp_d067905b896d66d6_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("exp_d067905b896d66d6_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("exp_d067905b896d66d6_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `2^x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn exp2(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&exp2::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `exp2`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod exp2 {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::exp2 as kernels;

    /// `exp2`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `exp2`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `exp2` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `exp2`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "exp2",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("exp2_0dc9e11b0b520a9a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("exp2_0dc9e11b0b520a9a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("exp2_0dc9e11b0b520a9a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("exp2_0dc9e11b0b520a9a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("exp2_0dc9e11b0b520a9a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("exp2_0dc9e11b0b520a9a_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `e^x - 1`, accurate near 0.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn expm1(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&expm1::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `expm1`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod expm1 {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::expm1 as kernels;

    /// `expm1`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `expm1`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `expm1` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `expm1`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "expm1",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("expm1_13b76443be8cb2e2_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("expm1_13b76443be8cb2e2_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("expm1_13b76443be8cb2e2_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("expm1_13b76443be8cb2e2_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("expm1_13b76443be8cb2e2_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("expm1_13b76443be8cb2e2_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The natural logarithm.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn log(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&log::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `log`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod log {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::log as kernels;

    /// `log`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `log`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `log` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `log`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "log",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("log_cd172269d56a0218_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("log_cd172269d56a0218_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("log_cd172269d56a0218_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("log_cd172269d56a0218_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("log_cd172269d56a0218_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("log_cd172269d56a0218_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The logarithm to base 2.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn log2(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&log2::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `log2`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod log2 {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::log2 as kernels;

    /// `log2`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `log2`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `log2` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `log2`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "log2",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("log2_3f3d6a6be96fa3d6_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("log2_3f3d6a6be96fa3d6_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("log2_3f3d6a6be96fa3d6_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("log2_3f3d6a6be96fa3d6_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("log2_3f3d6a6be96fa3d6_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("log2_3f3d6a6be96fa3d6_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The logarithm to base 10.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn log10(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&log10::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `log10`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod log10 {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::log10 as kernels;

    /// `log10`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `log10`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `log10` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `log10`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "log10",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("log10_f5bd1db677b2de13_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("log10_f5bd1db677b2de13_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("log10_f5bd1db677b2de13_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("log10_f5bd1db677b2de13_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("log10_f5bd1db677b2de13_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("log10_f5bd1db677b2de13_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `log(1 + x)`, accurate near 0.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn log1p(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&log1p::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `log1p`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod log1p {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::log1p as kernels;

    /// `log1p`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `log1p`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `log1p` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `log1p`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "log1p",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("log1p_4d137dff7002dd74_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("log1p_4d137dff7002dd74_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("log1p_4d137dff7002dd74_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("log1p_4d137dff7002dd74_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("log1p_4d137dff7002dd74_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("log1p_4d137dff7002dd74_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The sine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sin(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sin::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sin`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sin {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::sin as kernels;

    /// `sin`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sin`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sin` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sin`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sin",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sin_1f16b407230309f0_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sin_1f16b407230309f0_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sin_1f16b407230309f0_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sin_1f16b407230309f0_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sin_1f16b407230309f0_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sin_1f16b407230309f0_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The cosine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn cos(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&cos::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `cos`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod cos {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::cos as kernels;

    /// `cos`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `cos`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `cos` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `cos`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "cos",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("cos_837a01cd7635db78_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("cos_837a01cd7635db78_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("cos_837a01cd7635db78_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("cos_837a01cd7635db78_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("cos_837a01cd7635db78_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("cos_837a01cd7635db78_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The tangent.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn tan(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&tan::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `tan`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod tan {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::tan as kernels;

    /// `tan`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `tan`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `tan` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `tan`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "tan",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("tan_3e612607f62ff01a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("tan_3e612607f62ff01a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("tan_3e612607f62ff01a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("tan_3e612607f62ff01a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("tan_3e612607f62ff01a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("tan_3e612607f62ff01a_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse sine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn asin(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&asin::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `asin`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod asin {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::asin as kernels;

    /// `asin`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `asin`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `asin` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `asin`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "asin",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("asin_ac14ecd2ff2d7f6f_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("asin_ac14ecd2ff2d7f6f_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("asin_ac14ecd2ff2d7f6f_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("asin_ac14ecd2ff2d7f6f_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("asin_ac14ecd2ff2d7f6f_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("asin_ac14ecd2ff2d7f6f_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse cosine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn acos(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&acos::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `acos`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod acos {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::acos as kernels;

    /// `acos`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `acos`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `acos` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `acos`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "acos",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("acos_0cf03e433d311186_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("acos_0cf03e433d311186_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("acos_0cf03e433d311186_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("acos_0cf03e433d311186_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("acos_0cf03e433d311186_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("acos_0cf03e433d311186_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse tangent.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn atan(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&atan::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `atan`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod atan {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::atan as kernels;

    /// `atan`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `atan`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `atan` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `atan`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "atan",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("atan_809d96fd61233234_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("atan_809d96fd61233234_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("atan_809d96fd61233234_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("atan_809d96fd61233234_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("atan_809d96fd61233234_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("atan_809d96fd61233234_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The hyperbolic sine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sinh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sinh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sinh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sinh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::sinh as kernels;

    /// `sinh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sinh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sinh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sinh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sinh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sinh_93eb34415a63e63c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sinh_93eb34415a63e63c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sinh_93eb34415a63e63c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sinh_93eb34415a63e63c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sinh_93eb34415a63e63c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sinh_93eb34415a63e63c_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The hyperbolic cosine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn cosh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&cosh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `cosh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod cosh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::cosh as kernels;

    /// `cosh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `cosh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `cosh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `cosh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "cosh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("cosh_30c7929160b40b14_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("cosh_30c7929160b40b14_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("cosh_30c7929160b40b14_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("cosh_30c7929160b40b14_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("cosh_30c7929160b40b14_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("cosh_30c7929160b40b14_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The hyperbolic tangent.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn tanh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&tanh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `tanh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod tanh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::tanh as kernels;

    /// `tanh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `tanh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `tanh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `tanh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "tanh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("tanh_4592a72867ca1195_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("tanh_4592a72867ca1195_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("tanh_4592a72867ca1195_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("tanh_4592a72867ca1195_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("tanh_4592a72867ca1195_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("tanh_4592a72867ca1195_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse hyperbolic sine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn asinh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&asinh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `asinh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod asinh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::asinh as kernels;

    /// `asinh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `asinh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `asinh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `asinh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "asinh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("asinh_b8387186a6c87a5f_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("asinh_b8387186a6c87a5f_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("asinh_b8387186a6c87a5f_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("asinh_b8387186a6c87a5f_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("asinh_b8387186a6c87a5f_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("asinh_b8387186a6c87a5f_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse hyperbolic cosine.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn acosh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&acosh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `acosh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod acosh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::acosh as kernels;

    /// `acosh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `acosh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `acosh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `acosh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "acosh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("acosh_21800dc13a28694a_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("acosh_21800dc13a28694a_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("acosh_21800dc13a28694a_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("acosh_21800dc13a28694a_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("acosh_21800dc13a28694a_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("acosh_21800dc13a28694a_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The inverse hyperbolic tangent.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn atanh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&atanh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `atanh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod atanh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::atanh as kernels;

    /// `atanh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `atanh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `atanh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `atanh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "atanh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("atanh_27cd898c4b2af00b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("atanh_27cd898c4b2af00b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("atanh_27cd898c4b2af00b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("atanh_27cd898c4b2af00b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("atanh_27cd898c4b2af00b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("atanh_27cd898c4b2af00b_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The error function.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn erf(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&erf::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `erf`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod erf {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::erf as kernels;

    /// `erf`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `erf`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `erf` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `erf`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "erf",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("erf_f7b1cd29d8ff5cec_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("erf_f7b1cd29d8ff5cec_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("erf_f7b1cd29d8ff5cec_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("erf_f7b1cd29d8ff5cec_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("erf_f7b1cd29d8ff5cec_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("erf_f7b1cd29d8ff5cec_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` to the power `y`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn pow(x: impl ::kerngen::Input, y: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&pow::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&y)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `pow`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod pow {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::pow as kernels;

    /// `pow`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, y: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&y)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `pow`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, y: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x, ::kerngen::Input::raw(&y)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `pow` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, y: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&y)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `pow`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "pow",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "y", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("pow_905c0ca338cbe273_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("pow_905c0ca338cbe273_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("pow_905c0ca338cbe273_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("pow_905c0ca338cbe273_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("pow_905c0ca338cbe273_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("pow_905c0ca338cbe273_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The angle of the point `(x, y)`, from -π to π.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn atan2(y: impl ::kerngen::Input, x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&atan2::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&y), ::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `atan2`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod atan2 {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_math::atan2 as kernels;

    /// `atan2`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, y: impl ::kerngen::Input, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&y), ::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `atan2`, over its first argument.
    pub fn in_place(mut y: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let y = ::kerngen::Output::raw_mut(&mut y);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[y], &k::Args { tensors: &[y, ::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `atan2` gives for these arguments.
    pub fn outputs(y: impl ::kerngen::Input, x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&y), ::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `atan2`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "atan2",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "y", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("atan2_42f1b644b18050c4_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("atan2_42f1b644b18050c4_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("atan2_42f1b644b18050c4_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("atan2_42f1b644b18050c4_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("atan2_42f1b644b18050c4_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("atan2_42f1b644b18050c4_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
