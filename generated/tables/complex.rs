// @generated tables/complex.rs from complex.rs. Do not edit: `cargo xtask codegen` rewrites it.
//! Functions and dispatch tables.

/// The complex conjugate.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn conj(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&conj::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `conj`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod conj {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_complex::conj as kernels;

    /// `conj`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// `conj`, over its first argument.
    pub fn in_place(mut x: impl ::kerngen::Output) -> ::kerngen::Result<()> {
        let x = ::kerngen::Output::raw_mut(&mut x);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[x], &k::Args { tensors: &[x], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `conj` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `conj`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "conj",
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
            Cell::new(&[DType(C64)], &[C64, C64], [2, 1], Linked(kernels::CELL_c64), launchers!("conj_3bd8c4cf5e4cd59c_c64")),
            Cell::new(&[DType(C128)], &[C128, C128], [1, 1], Linked(kernels::CELL_c128), launchers!("conj_3bd8c4cf5e4cd59c_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The real part.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn real(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&real::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `real`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod real {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_complex::real as kernels;

    /// `real`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `real` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `real`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "real",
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
            Cell::new(&[DType(C64)], &[C64, F32], [4, 1], Linked(kernels::CELL_c64), launchers!("real_af71e368e1a792cd_c64")),
            Cell::new(&[DType(C128)], &[C128, F64], [2, 1], Linked(kernels::CELL_c128), launchers!("real_af71e368e1a792cd_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The imaginary part.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn imag(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&imag::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `imag`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod imag {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_complex::imag as kernels;

    /// `imag`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `imag` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `imag`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "imag",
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
            Cell::new(&[DType(C64)], &[C64, F32], [4, 1], Linked(kernels::CELL_c64), launchers!("imag_90d019a888c4dbbd_c64")),
            Cell::new(&[DType(C128)], &[C128, F64], [2, 1], Linked(kernels::CELL_c128), launchers!("imag_90d019a888c4dbbd_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}

/// The distance from 0, scaled so that it does not overflow early.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub fn magnitude(x: impl ::kerngen::Input) -> ::kerngen::Result<::kerngen::Tensor> {
    // SAFETY: the inputs are borrowed.
    let [out] = unsafe { ::kerngen::__private::call(&magnitude::OP, &::kerngen::__private::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }?;
    ::kerngen::Result::Ok(out)
}

/// The other ways to call `magnitude`, and its table.
#[allow(dead_code, non_snake_case, clippy::too_many_arguments)]
pub mod magnitude {
    use ::kerngen::__private as k;
    #[allow(unused_imports)]
    use crate::__cpu_complex::magnitude as kernels;

    /// `magnitude`, into outputs that the caller has.
    pub fn into(mut out: impl ::kerngen::Output, x: impl ::kerngen::Input) -> ::kerngen::Result<()> {
        let out = ::kerngen::Output::raw_mut(&mut out);
        // SAFETY: the outputs are borrowed mutably, and the inputs at least immutably.
        unsafe { k::call_into(&OP, &[out], &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None }) }
    }

    /// The shape and dtype of each output that `magnitude` gives for these arguments.
    pub fn outputs(x: impl ::kerngen::Input) -> ::kerngen::Result<[::kerngen::TensorSpec; 1]> {
        k::outputs(&OP, &k::Args { tensors: &[::kerngen::Input::raw(&x)], scalars: &[], axes: &[], key: &[], shape: None })
    }

    /// The table of `magnitude`.
    pub static OP: ::kerngen::Op = ::kerngen::Op {
        name: "magnitude",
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
            Cell::new(&[DType(C64)], &[C64, F32], [4, 1], Linked(kernels::CELL_c64), launchers!("magnitude_48900153e70d9771_c64")),
            Cell::new(&[DType(C128)], &[C128, F64], [2, 1], Linked(kernels::CELL_c128), launchers!("magnitude_48900153e70d9771_c128")),
        ] },
        // SAFETY: the table and its kernels come from one definition.
        consistent: unsafe { k::Consistent::vouch() },
    };
}
