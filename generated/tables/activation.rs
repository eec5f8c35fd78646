// @generated tables/activation.rs from activation.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `1 / (1 + e^-x)`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn sigmoid(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&sigmoid::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `sigmoid`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod sigmoid {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::sigmoid as kernels;

    /// `sigmoid`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `sigmoid`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `sigmoid` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `sigmoid`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "sigmoid",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("sigmoid_366c26c34fcd9b7c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("sigmoid_366c26c34fcd9b7c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("sigmoid_366c26c34fcd9b7c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("sigmoid_366c26c34fcd9b7c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("sigmoid_366c26c34fcd9b7c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("sigmoid_366c26c34fcd9b7c_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x * sigmoid(x)`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn silu(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&silu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `silu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod silu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::silu as kernels;

    /// `silu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `silu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `silu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `silu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "silu",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("silu_7603e53d0ecf52de_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("silu_7603e53d0ecf52de_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("silu_7603e53d0ecf52de_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("silu_7603e53d0ecf52de_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("silu_7603e53d0ecf52de_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("silu_7603e53d0ecf52de_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` times the standard normal distribution function at `x`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn gelu(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&gelu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `gelu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod gelu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::gelu as kernels;

    /// `gelu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `gelu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `gelu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `gelu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "gelu",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("gelu_4cc308b6bcf1b1aa_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("gelu_4cc308b6bcf1b1aa_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("gelu_4cc308b6bcf1b1aa_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("gelu_4cc308b6bcf1b1aa_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("gelu_4cc308b6bcf1b1aa_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("gelu_4cc308b6bcf1b1aa_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The `tanh` approximation of `gelu`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn gelu_tanh(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&gelu_tanh::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `gelu_tanh`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod gelu_tanh {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::gelu_tanh as kernels;

    /// `gelu_tanh`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `gelu_tanh`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `gelu_tanh` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `gelu_tanh`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "gelu_tanh",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("gelu_tanh_2191ae8a61db1c8c_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("gelu_tanh_2191ae8a61db1c8c_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("gelu_tanh_2191ae8a61db1c8c_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("gelu_tanh_2191ae8a61db1c8c_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("gelu_tanh_2191ae8a61db1c8c_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("gelu_tanh_2191ae8a61db1c8c_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `log(1 + e^x)`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn softplus(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&softplus::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `softplus`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod softplus {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::softplus as kernels;

    /// `softplus`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `softplus`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `softplus` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `softplus`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "softplus",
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
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("softplus_fadf05ab15b973b2_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("softplus_fadf05ab15b973b2_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("softplus_fadf05ab15b973b2_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("softplus_fadf05ab15b973b2_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("softplus_fadf05ab15b973b2_f32")),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("softplus_fadf05ab15b973b2_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` where it is positive, and `alpha * (e^x - 1)` elsewhere.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn elu(x: impl ::kerngen::Input, alpha: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&elu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[alpha.into()], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `elu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod elu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::elu as kernels;

    /// `elu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, alpha: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[alpha.into()], axes: &[], key: &[], shape: None }) }
    }

    /// `elu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, alpha: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[alpha.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `elu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, alpha: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[alpha.into()], axes: &[], key: &[], shape: None })
    }

    /// The table of `elu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "elu",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "alpha", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("elu_453d7a7cb7e4e0ac_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("elu_453d7a7cb7e4e0ac_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("elu_453d7a7cb7e4e0ac_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("elu_453d7a7cb7e4e0ac_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("elu_453d7a7cb7e4e0ac_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("elu_453d7a7cb7e4e0ac_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` where it is positive, and `slope * x` elsewhere.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn leaky_relu(x: impl ::kerngen::Input, slope: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&leaky_relu::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[slope.into()], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `leaky_relu`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod leaky_relu {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::leaky_relu as kernels;

    /// `leaky_relu`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, slope: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[slope.into()], axes: &[], key: &[], shape: None }) }
    }

    /// `leaky_relu`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, slope: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[slope.into()], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `leaky_relu` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, slope: impl ::core::convert::Into<::kerngen::Number>) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[slope.into()], axes: &[], key: &[], shape: None })
    }

    /// The table of `leaky_relu`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "leaky_relu",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "slope", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("leaky_relu_2a26a15b4bf8bd8b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("leaky_relu_2a26a15b4bf8bd8b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("leaky_relu_2a26a15b4bf8bd8b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("leaky_relu_2a26a15b4bf8bd8b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("leaky_relu_2a26a15b4bf8bd8b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("leaky_relu_2a26a15b4bf8bd8b_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `silu(gate) * up`, as in SwiGLU.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn silu_mul(gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&silu_mul::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `silu_mul`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod silu_mul {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::silu_mul as kernels;

    /// `silu_mul`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `silu_mul`, over its first argument.
    pub fn in_place(mut gate: impl ::kerngen::Output, up: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let gate = ::kerngen::Output::raw_mut(&mut gate);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[gate], &k::Args { tensors: &[gate, ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `silu_mul` gives for these arguments.
    pub fn outputs(gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `silu_mul`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "silu_mul",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "gate", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "up", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("silu_mul_3f14fb52ad4b4847_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("silu_mul_3f14fb52ad4b4847_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("silu_mul_3f14fb52ad4b4847_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("silu_mul_3f14fb52ad4b4847_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("silu_mul_3f14fb52ad4b4847_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("silu_mul_3f14fb52ad4b4847_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `gelu(gate) * up`, as in GeGLU.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn gelu_mul(gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&gelu_mul::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `gelu_mul`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod gelu_mul {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::gelu_mul as kernels;

    /// `gelu_mul`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `gelu_mul`, over its first argument.
    pub fn in_place(mut gate: impl ::kerngen::Output, up: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let gate = ::kerngen::Output::raw_mut(&mut gate);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[gate], &k::Args { tensors: &[gate, ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `gelu_mul` gives for these arguments.
    pub fn outputs(gate: impl ::kerngen::Input, up: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&gate), ::kerngen::Input::raw(&up)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `gelu_mul`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "gelu_mul",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "gate", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "up", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("gelu_mul_92eb909066fe00c7_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("gelu_mul_92eb909066fe00c7_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("gelu_mul_92eb909066fe00c7_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("gelu_mul_92eb909066fe00c7_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("gelu_mul_92eb909066fe00c7_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("gelu_mul_92eb909066fe00c7_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The pair `(x1, x2)`, rotated. Half-split and interleaved pairs are two choices of view.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn rope(x1: impl ::kerngen::Input, x2: impl ::kerngen::Input, cos: impl ::kerngen::Input, sin: impl ::kerngen::Input) -> ::kerngen::Result<(::kerngen::Tensor, ::kerngen::Tensor)> {
    // SAFETY: the inputs are borrowed.
    let [out0, out1] = unsafe { ::kerngen::__private::call(&rope::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x1), ::kerngen::Input::raw(&x2), ::kerngen::Input::raw(&cos), ::kerngen::Input::raw(&sin)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok((out0, out1))
}

/// The other ways to call `rope`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod rope {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_activation::rope as kernels;

    /// `rope`, into outputs that the caller has.
    pub fn into(mut out0: impl ::kerngen::Output, mut out1: impl ::kerngen::Output, x1: impl ::kerngen::Input, x2: impl ::kerngen::Input, cos: impl ::kerngen::Input, sin: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out0 = ::kerngen::Output::raw_mut(&mut out0);
        let out1 = ::kerngen::Output::raw_mut(&mut out1);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out0, out1], &k::Args { tensors: &[::kerngen::Input::raw(&x1), ::kerngen::Input::raw(&x2), ::kerngen::Input::raw(&cos), ::kerngen::Input::raw(&sin)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `rope` gives for these arguments.
    pub fn outputs(x1: impl ::kerngen::Input, x2: impl ::kerngen::Input, cos: impl ::kerngen::Input, sin: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 2]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x1), ::kerngen::Input::raw(&x2), ::kerngen::Input::raw(&cos), ::kerngen::Input::raw(&sin)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `rope`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "rope",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x1", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "x2", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "cos", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "sin", role: k::Role::Element, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out0", role: k::Role::Element, generic: Some(0) },
            k::Param { name: "out1", role: k::Role::Element, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("rope_9c8753ba7db9155b_f8e4m3")),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("rope_9c8753ba7db9155b_f8e5m2")),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16, F16, F16], [8, 1], Linked(kernels::CELL_f16), launchers!("rope_9c8753ba7db9155b_f16")),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16, BF16, BF16], [8, 1], Linked(kernels::CELL_bf16), launchers!("rope_9c8753ba7db9155b_bf16")),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32, F32, F32], [4, 1], Linked(kernels::CELL_f32), launchers!("rope_9c8753ba7db9155b_f32")),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64, F64, F64], [2, 1], Linked(kernels::CELL_f64), launchers!("rope_9c8753ba7db9155b_f64")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
