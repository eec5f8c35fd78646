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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("recip_8eb74547a247dd1e_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("recip_8eb74547a247dd1e_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("recip_8eb74547a247dd1e_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("recip_8eb74547a247dd1e_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("recip_8eb74547a247dd1e_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("recip_8eb74547a247dd1e_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("sqrt_c5da4a05198e414e_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("sqrt_c5da4a05198e414e_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("sqrt_c5da4a05198e414e_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("sqrt_c5da4a05198e414e_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("sqrt_c5da4a05198e414e_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("sqrt_c5da4a05198e414e_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("rsqrt_5f9ef7289869c715_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("rsqrt_5f9ef7289869c715_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("rsqrt_5f9ef7289869c715_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("rsqrt_5f9ef7289869c715_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("rsqrt_5f9ef7289869c715_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("rsqrt_5f9ef7289869c715_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("exp_dea5469bc9569250_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("exp_dea5469bc9569250_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("exp_dea5469bc9569250_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("exp_dea5469bc9569250_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("exp_dea5469bc9569250_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("exp_dea5469bc9569250_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("exp2_6c7055f76f8a3640_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("exp2_6c7055f76f8a3640_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("exp2_6c7055f76f8a3640_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("exp2_6c7055f76f8a3640_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("exp2_6c7055f76f8a3640_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("exp2_6c7055f76f8a3640_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("expm1_6cb8500b3eac001c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("expm1_6cb8500b3eac001c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("expm1_6cb8500b3eac001c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("expm1_6cb8500b3eac001c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("expm1_6cb8500b3eac001c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("expm1_6cb8500b3eac001c_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("log_e765c87ed67f4b51_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("log_e765c87ed67f4b51_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("log_e765c87ed67f4b51_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("log_e765c87ed67f4b51_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("log_e765c87ed67f4b51_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("log_e765c87ed67f4b51_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("log2_f035f202b3394849_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("log2_f035f202b3394849_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("log2_f035f202b3394849_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("log2_f035f202b3394849_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("log2_f035f202b3394849_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("log2_f035f202b3394849_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("log10_6241f5b19d302812_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("log10_6241f5b19d302812_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("log10_6241f5b19d302812_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("log10_6241f5b19d302812_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("log10_6241f5b19d302812_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("log10_6241f5b19d302812_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("log1p_92e3987acfe6b84b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("log1p_92e3987acfe6b84b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("log1p_92e3987acfe6b84b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("log1p_92e3987acfe6b84b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("log1p_92e3987acfe6b84b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("log1p_92e3987acfe6b84b_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("sin_1922818425214289_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("sin_1922818425214289_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("sin_1922818425214289_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("sin_1922818425214289_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("sin_1922818425214289_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("sin_1922818425214289_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("cos_d55607435bda5590_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("cos_d55607435bda5590_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("cos_d55607435bda5590_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("cos_d55607435bda5590_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("cos_d55607435bda5590_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("cos_d55607435bda5590_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("tan_a2fcc03bb06dfed8_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("tan_a2fcc03bb06dfed8_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("tan_a2fcc03bb06dfed8_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("tan_a2fcc03bb06dfed8_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("tan_a2fcc03bb06dfed8_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("tan_a2fcc03bb06dfed8_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("asin_ee3490cfd08cabec_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("asin_ee3490cfd08cabec_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("asin_ee3490cfd08cabec_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("asin_ee3490cfd08cabec_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("asin_ee3490cfd08cabec_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("asin_ee3490cfd08cabec_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("acos_3cbfc4e1398db7ba_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("acos_3cbfc4e1398db7ba_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("acos_3cbfc4e1398db7ba_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("acos_3cbfc4e1398db7ba_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("acos_3cbfc4e1398db7ba_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("acos_3cbfc4e1398db7ba_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("atan_f79f088c2d5faae3_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("atan_f79f088c2d5faae3_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("atan_f79f088c2d5faae3_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("atan_f79f088c2d5faae3_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("atan_f79f088c2d5faae3_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("atan_f79f088c2d5faae3_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("sinh_f92d5dd06b70bbf3_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("sinh_f92d5dd06b70bbf3_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("sinh_f92d5dd06b70bbf3_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("sinh_f92d5dd06b70bbf3_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("sinh_f92d5dd06b70bbf3_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("sinh_f92d5dd06b70bbf3_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("cosh_4a556d7b267b1500_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("cosh_4a556d7b267b1500_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("cosh_4a556d7b267b1500_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("cosh_4a556d7b267b1500_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("cosh_4a556d7b267b1500_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("cosh_4a556d7b267b1500_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("tanh_8056ecf1981a1952_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("tanh_8056ecf1981a1952_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("tanh_8056ecf1981a1952_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("tanh_8056ecf1981a1952_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("tanh_8056ecf1981a1952_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("tanh_8056ecf1981a1952_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("asinh_ee0e82a6b0975129_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("asinh_ee0e82a6b0975129_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("asinh_ee0e82a6b0975129_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("asinh_ee0e82a6b0975129_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("asinh_ee0e82a6b0975129_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("asinh_ee0e82a6b0975129_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("acosh_72e19b586d979f79_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("acosh_72e19b586d979f79_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("acosh_72e19b586d979f79_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("acosh_72e19b586d979f79_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("acosh_72e19b586d979f79_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("acosh_72e19b586d979f79_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("atanh_82113d9018f7127d_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("atanh_82113d9018f7127d_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("atanh_82113d9018f7127d_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("atanh_82113d9018f7127d_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("atanh_82113d9018f7127d_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("atanh_82113d9018f7127d_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("erf_4cb8d64614b378e5_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("erf_4cb8d64614b378e5_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], 8, Linked(kernels::CELL_f16), launchers!("erf_4cb8d64614b378e5_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("erf_4cb8d64614b378e5_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], 4, Linked(kernels::CELL_f32), launchers!("erf_4cb8d64614b378e5_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], 2, Linked(kernels::CELL_f64), launchers!("erf_4cb8d64614b378e5_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("pow_e0baf86dc71aacf5_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("pow_e0baf86dc71aacf5_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("pow_e0baf86dc71aacf5_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("pow_e0baf86dc71aacf5_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("pow_e0baf86dc71aacf5_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("pow_e0baf86dc71aacf5_f64")),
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], 16, Linked(kernels::CELL_f8e4m3), launchers!("atan2_70ed4cd7780533df_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], 16, Linked(kernels::CELL_f8e5m2), launchers!("atan2_70ed4cd7780533df_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], 8, Linked(kernels::CELL_f16), launchers!("atan2_70ed4cd7780533df_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], 8, Linked(kernels::CELL_bf16), launchers!("atan2_70ed4cd7780533df_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], 4, Linked(kernels::CELL_f32), launchers!("atan2_70ed4cd7780533df_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], 2, Linked(kernels::CELL_f64), launchers!("atan2_70ed4cd7780533df_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
