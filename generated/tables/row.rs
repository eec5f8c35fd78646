// @generated tables/row.rs from row.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// `exp(x)`, scaled to sum to 1. A row that is all `-inf` gives NaN.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn softmax(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&softmax::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `softmax`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod softmax {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::softmax as kernels;

    /// `softmax`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// `softmax`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `softmax` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `softmax`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "softmax",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("softmax_05f88a77a954d4ba_f8e4m3")).reducing(2, true, true),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("softmax_05f88a77a954d4ba_f8e5m2")).reducing(2, true, true),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("softmax_05f88a77a954d4ba_f16")).reducing(2, true, true),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("softmax_05f88a77a954d4ba_bf16")).reducing(2, true, true),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("softmax_05f88a77a954d4ba_f32")).reducing(2, true, true),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("softmax_05f88a77a954d4ba_f64")).reducing(2, true, true),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The logarithm of `softmax`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn log_softmax(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&log_softmax::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `log_softmax`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod log_softmax {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::log_softmax as kernels;

    /// `log_softmax`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// `log_softmax`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `log_softmax` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `log_softmax`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "log_softmax",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("log_softmax_b085672a6d1fed1a_f8e4m3")).reducing(3, true, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("log_softmax_b085672a6d1fed1a_f8e5m2")).reducing(3, true, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("log_softmax_b085672a6d1fed1a_f16")).reducing(3, true, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("log_softmax_b085672a6d1fed1a_bf16")).reducing(3, true, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("log_softmax_b085672a6d1fed1a_f32")).reducing(3, true, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("log_softmax_b085672a6d1fed1a_f64")).reducing(3, true, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x / sqrt(mean(x * x) + eps) * weight`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn rms_norm(x: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&rms_norm::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `rms_norm`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod rms_norm {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::rms_norm as kernels;

    /// `rms_norm`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// `rms_norm`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x, ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `rms_norm` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `rms_norm`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "rms_norm",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "weight", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "eps", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("rms_norm_112cd4788e64b521_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("rms_norm_112cd4788e64b521_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("rms_norm_112cd4788e64b521_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("rms_norm_112cd4788e64b521_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("rms_norm_112cd4788e64b521_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("rms_norm_112cd4788e64b521_f64")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x` less its mean, over `sqrt(variance + eps)`, times `weight`, plus `bias`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn layer_norm(x: impl ::kerngen::Input, weight: impl ::kerngen::Input, bias: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&layer_norm::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight), ::kerngen::Input::raw(&bias)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `layer_norm`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod layer_norm {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::layer_norm as kernels;

    /// `layer_norm`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, weight: impl ::kerngen::Input, bias: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight), ::kerngen::Input::raw(&bias)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// `layer_norm`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, weight: impl ::kerngen::Input, bias: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x, ::kerngen::Input::raw(&weight), ::kerngen::Input::raw(&bias)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `layer_norm` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, weight: impl ::kerngen::Input, bias: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&weight), ::kerngen::Input::raw(&bias)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `layer_norm`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "layer_norm",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "weight", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "bias", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "eps", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("layer_norm_d8502a551b1bca52_f8e4m3")).reducing(2, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("layer_norm_d8502a551b1bca52_f8e5m2")).reducing(2, false, false),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("layer_norm_d8502a551b1bca52_f16")).reducing(2, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("layer_norm_d8502a551b1bca52_bf16")).reducing(2, false, false),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("layer_norm_d8502a551b1bca52_f32")).reducing(2, false, false),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("layer_norm_d8502a551b1bca52_f64")).reducing(2, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `rms_norm` of `x + residual`, and that sum. It equals `add` followed by `rms_norm`.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn add_rms_norm(x: impl ::kerngen::Input, residual: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<(::kerngen::Tensor, ::kerngen::Tensor)> {
    // SAFETY: the inputs are borrowed.
    let [out0, out1] = unsafe { ::kerngen::__private::call(&add_rms_norm::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&residual), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok((out0, out1))
}

/// The other ways to call `add_rms_norm`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod add_rms_norm {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::add_rms_norm as kernels;

    /// `add_rms_norm`, into outputs that the caller has.
    pub fn into(mut out0: impl ::kerngen::Output, mut out1: impl ::kerngen::Output, x: impl ::kerngen::Input, residual: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out0 = ::kerngen::Output::raw_mut(&mut out0);
        let out1 = ::kerngen::Output::raw_mut(&mut out1);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out0, out1], &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&residual), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `add_rms_norm` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, residual: impl ::kerngen::Input, weight: impl ::kerngen::Input, eps: impl ::core::convert::Into<::kerngen::Number>, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 2]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x), ::kerngen::Input::raw(&residual), ::kerngen::Input::raw(&weight)], scalars: &[eps.into()], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `add_rms_norm`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "add_rms_norm",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "residual", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "weight", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "eps", role: k::Role::Scalar, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out0", role: k::Role::Row, generic: Some(0) },
            k::Param { name: "out1", role: k::Role::Row, generic: Some(0) },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3, F8E4M3, F8E4M3, F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("add_rms_norm_8d5e40fb3c87df4a_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2, F8E5M2, F8E5M2, F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("add_rms_norm_8d5e40fb3c87df4a_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16, F16, F16, F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("add_rms_norm_8d5e40fb3c87df4a_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16, BF16, BF16, BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("add_rms_norm_8d5e40fb3c87df4a_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32, F32, F32, F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("add_rms_norm_8d5e40fb3c87df4a_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64, F64, F64, F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("add_rms_norm_8d5e40fb3c87df4a_f64")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// `x / scale` rounded to nearest even, and `scale`, which is the greatest magnitude over `Q::MAX`.
/// A row of zeros gives zeros.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn quantize_rows(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes, dtype: ::kerngen::DType) -> ::kerngen::Result<(::kerngen::Tensor, ::kerngen::Tensor)> {
    // SAFETY: the inputs are borrowed.
    let [out0, out1] = unsafe { ::kerngen::__private::call(&quantize_rows::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[None, Some(dtype.into())], shape: None }) }?;
    ::kerngen::Result::Ok((out0, out1))
}

/// The other ways to call `quantize_rows`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod quantize_rows {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::quantize_rows as kernels;

    /// `quantize_rows`, into outputs that the caller has.
    pub fn into(mut out0: impl ::kerngen::Output, mut out1: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out0 = ::kerngen::Output::raw_mut(&mut out0);
        let out1 = ::kerngen::Output::raw_mut(&mut out1);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out0, out1], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `quantize_rows` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes, dtype: ::kerngen::DType) -> ::kerngen::Result<[::kerngen::TensorSpec; 2]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[None, Some(dtype.into())], shape: None })
    }

    /// The table of `quantize_rows`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "quantize_rows",
        generics: &[k::Generic { name: "T", constant: false }, k::Generic { name: "Q", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out0", role: k::Role::Row, generic: Some(1) },
            k::Param { name: "out1", role: k::Role::Element, generic: None },
        ],
        coordinates: &[],
        lengths: &[None],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(F8E4M3), DType(I8)], &[F8E4M3, I8, F32], [16, 1], Linked(kernels::CELL_f8e4m3_i8), launchers!("quantize_rows_7162f12977e9f9bc_f8e4m3_i8")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3), DType(F8E4M3)], &[F8E4M3, F8E4M3, F32], [16, 1], Linked(kernels::CELL_f8e4m3_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_f8e4m3_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3), DType(F8E5M2)], &[F8E4M3, F8E5M2, F32], [16, 1], Linked(kernels::CELL_f8e4m3_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_f8e4m3_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2), DType(I8)], &[F8E5M2, I8, F32], [16, 1], Linked(kernels::CELL_f8e5m2_i8), launchers!("quantize_rows_7162f12977e9f9bc_f8e5m2_i8")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2), DType(F8E4M3)], &[F8E5M2, F8E4M3, F32], [16, 1], Linked(kernels::CELL_f8e5m2_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_f8e5m2_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2), DType(F8E5M2)], &[F8E5M2, F8E5M2, F32], [16, 1], Linked(kernels::CELL_f8e5m2_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_f8e5m2_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16), DType(I8)], &[F16, I8, F32], [8, 2], Linked(kernels::CELL_f16_i8), launchers!("quantize_rows_7162f12977e9f9bc_f16_i8")).reducing(1, false, false),
            Cell::new(&[DType(F16), DType(F8E4M3)], &[F16, F8E4M3, F32], [8, 2], Linked(kernels::CELL_f16_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_f16_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F16), DType(F8E5M2)], &[F16, F8E5M2, F32], [8, 2], Linked(kernels::CELL_f16_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_f16_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(BF16), DType(I8)], &[BF16, I8, F32], [8, 2], Linked(kernels::CELL_bf16_i8), launchers!("quantize_rows_7162f12977e9f9bc_bf16_i8")).reducing(1, false, false),
            Cell::new(&[DType(BF16), DType(F8E4M3)], &[BF16, F8E4M3, F32], [8, 2], Linked(kernels::CELL_bf16_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_bf16_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(BF16), DType(F8E5M2)], &[BF16, F8E5M2, F32], [8, 2], Linked(kernels::CELL_bf16_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_bf16_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F32), DType(I8)], &[F32, I8, F32], [4, 2], Linked(kernels::CELL_f32_i8), launchers!("quantize_rows_7162f12977e9f9bc_f32_i8")).reducing(1, false, false),
            Cell::new(&[DType(F32), DType(F8E4M3)], &[F32, F8E4M3, F32], [4, 2], Linked(kernels::CELL_f32_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_f32_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F32), DType(F8E5M2)], &[F32, F8E5M2, F32], [4, 2], Linked(kernels::CELL_f32_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_f32_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F64), DType(I8)], &[F64, I8, F32], [2, 2], Linked(kernels::CELL_f64_i8), launchers!("quantize_rows_7162f12977e9f9bc_f64_i8")).reducing(1, false, false),
            Cell::new(&[DType(F64), DType(F8E4M3)], &[F64, F8E4M3, F32], [2, 2], Linked(kernels::CELL_f64_f8e4m3), launchers!("quantize_rows_7162f12977e9f9bc_f64_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F64), DType(F8E5M2)], &[F64, F8E5M2, F32], [2, 2], Linked(kernels::CELL_f64_f8e5m2), launchers!("quantize_rows_7162f12977e9f9bc_f64_f8e5m2")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The running sums. Integers and `bool` are summed in 64 bits.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn cumsum(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&cumsum::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `cumsum`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod cumsum {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_row::cumsum as kernels;

    /// `cumsum`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// `cumsum`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output, axes: impl ::kerngen::Axes) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `cumsum` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input, axes: impl ::kerngen::Axes) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: ::kerngen::Axes::axes(&axes), key: &[], shape: None })
    }

    /// The table of `cumsum`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "cumsum",
        generics: &[k::Generic { name: "T", constant: false }],
        params: &[
            k::Param { name: "x", role: k::Role::Row, generic: Some(0) },
        ],
        outputs: &[
            k::Param { name: "out", role: k::Role::Row, generic: None },
        ],
        coordinates: &[],
        lengths: &[],
        cells: { use k::cells::*; &[
            Cell::new(&[DType(Bool)], &[Bool, I64], [2, 2], Linked(kernels::CELL_bool), launchers!("cumsum_472ef9b61bd492dc_bool")).reducing(1, false, false),
            Cell::new(&[DType(U8)], &[U8, U64], [2, 2], Linked(kernels::CELL_u8), launchers!("cumsum_472ef9b61bd492dc_u8")).reducing(1, false, false),
            Cell::new(&[DType(U16)], &[U16, U64], [2, 2], Linked(kernels::CELL_u16), launchers!("cumsum_472ef9b61bd492dc_u16")).reducing(1, false, false),
            Cell::new(&[DType(U32)], &[U32, U64], [2, 2], Linked(kernels::CELL_u32), launchers!("cumsum_472ef9b61bd492dc_u32")).reducing(1, false, false),
            Cell::new(&[DType(U64)], &[U64, U64], [2, 2], Linked(kernels::CELL_u64), launchers!("cumsum_472ef9b61bd492dc_u64")).reducing(1, false, false),
            Cell::new(&[DType(I8)], &[I8, I64], [2, 2], Linked(kernels::CELL_i8), launchers!("cumsum_472ef9b61bd492dc_i8")).reducing(1, false, false),
            Cell::new(&[DType(I16)], &[I16, I64], [2, 2], Linked(kernels::CELL_i16), launchers!("cumsum_472ef9b61bd492dc_i16")).reducing(1, false, false),
            Cell::new(&[DType(I32)], &[I32, I64], [2, 2], Linked(kernels::CELL_i32), launchers!("cumsum_472ef9b61bd492dc_i32")).reducing(1, false, false),
            Cell::new(&[DType(I64)], &[I64, I64], [2, 2], Linked(kernels::CELL_i64), launchers!("cumsum_472ef9b61bd492dc_i64")).reducing(1, false, false),
            Cell::new(&[DType(F8E4M3)], &[F8E4M3, F8E4M3], [16, 1], Linked(kernels::CELL_f8e4m3), launchers!("cumsum_472ef9b61bd492dc_f8e4m3")).reducing(1, false, false),
            Cell::new(&[DType(F8E5M2)], &[F8E5M2, F8E5M2], [16, 1], Linked(kernels::CELL_f8e5m2), launchers!("cumsum_472ef9b61bd492dc_f8e5m2")).reducing(1, false, false),
            Cell::new(&[DType(F16)], &[F16, F16], [8, 2], Linked(kernels::CELL_f16), launchers!("cumsum_472ef9b61bd492dc_f16")).reducing(1, false, false),
            Cell::new(&[DType(BF16)], &[BF16, BF16], [8, 2], Linked(kernels::CELL_bf16), launchers!("cumsum_472ef9b61bd492dc_bf16")).reducing(1, false, false),
            Cell::new(&[DType(F32)], &[F32, F32], [4, 2], Linked(kernels::CELL_f32), launchers!("cumsum_472ef9b61bd492dc_f32")).reducing(1, false, false),
            Cell::new(&[DType(F64)], &[F64, F64], [2, 2], Linked(kernels::CELL_f64), launchers!("cumsum_472ef9b61bd492dc_f64")).reducing(1, false, false),
            Cell::new(&[DType(C64)], &[C64, C64], [2, 2], Linked(kernels::CELL_c64), launchers!("cumsum_472ef9b61bd492dc_c64")).reducing(1, false, false),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 2], Linked(kernels::CELL_c128), launchers!("cumsum_472ef9b61bd492dc_c128")).reducing(1, false, false),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
