//! Reading a call's descriptors, without allocating.

use crate::status::{Failure, invalid};
use kerngen::__private::{Args, Raw, Stack, expect_count, lane::Stored};
use kerngen::dlpack::DLTensor;
use kerngen::{DType, Device, Key, Number, Op, Param, Role, types};
use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK, MAX_SCALARS};
use std::ffi::c_void;

/// Everything in a call but its outputs.
#[derive(Default)]
pub struct Arguments {
    tensors: Operands,
    scalars: Stack<Number, MAX_SCALARS>,
    axes: Stack<isize, MAX_RANK>,
}

impl Arguments {
    /// With no `stream`, only shapes and dtypes are wanted, and no device is opened.
    ///
    /// # Safety
    ///
    /// As for `DLTensor::describe`, and the data of each `Scalar` must be readable.
    #[inline(always)]
    pub unsafe fn read(
        &mut self,
        op: &Op,
        args: &[DLTensor],
        axes: &[i32],
        stream: Option<*mut c_void>,
    ) -> Result<(), Failure> {
        expect_count(op, "arguments", op.params.len(), args.len())?;
        for (param, arg) in op.params.iter().zip(args) {
            // SAFETY: the caller's promise.
            unsafe {
                match param.role {
                    Role::Scalar => _ = self.scalars.push(scalar(op, param, arg)?),
                    _ => self.tensors.push(op, param, arg, stream)?,
                }
            }
        }
        if axes.len() > MAX_RANK {
            return invalid(format_args!("no tensor has {} axes", axes.len()));
        }
        let axes = if axes.is_empty() && op.has_rows() { &[-1] } else { axes };
        axes.iter().for_each(|&axis| _ = self.axes.push(axis as isize));
        Ok(())
    }

    #[inline(always)]
    pub fn with<R>(&self, key: &[Option<Key>], call: impl FnOnce(&Args) -> R) -> R {
        let (scalars, axes) = (self.scalars.as_slice(), self.axes.as_slice());
        self.tensors.with(|tensors| call(&Args { tensors, scalars, axes, key, shape: None }))
    }
}

/// Tensors that have been checked.
#[derive(Default)]
pub struct Operands(Stack<Raw, MAX_OPERANDS>);

impl Operands {
    /// # Safety
    ///
    /// As for `DLTensor::describe`.
    #[inline(always)]
    pub unsafe fn push(
        &mut self,
        op: &Op,
        param: &Param,
        tensor: &DLTensor,
        stream: Option<*mut c_void>,
    ) -> Result<(), Failure> {
        let on_cpu;
        let tensor = if stream.is_some() {
            tensor
        } else {
            on_cpu = DLTensor { device: Device::Cpu.into(), ..*tensor };
            &on_cpu
        };
        // SAFETY: the caller's promise.
        unsafe { tensor.describe_in(self.0.push(Raw::BLANK), stream.unwrap_or_default()) }
            .map_err(|error| Failure::in_operand(op, param, error))
    }

    #[inline(always)]
    pub fn with<R>(&self, call: impl FnOnce(&[&Raw]) -> R) -> R {
        let mut borrowed = Stack::<_, MAX_OPERANDS>::default();
        self.0.as_slice().iter().for_each(|raw| _ = borrowed.push(raw));
        call(borrowed.as_slice())
    }
}

/// # Safety
///
/// `first` must be null, or the start of `len` values that outlive the call.
#[inline(always)]
pub unsafe fn list<'a, T>(name: &str, first: *const T, len: usize) -> Result<&'a [T], Failure> {
    if len == 0 {
        return Ok(&[]);
    }
    if first.is_null() || !first.is_aligned() || len > isize::MAX as usize / size_of::<T>() {
        return invalid(format_args!("`{name}` is no list: it has {len} values at {first:p}"));
    }
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { std::slice::from_raw_parts(first, len) })
}

unsafe fn scalar(op: &Op, param: &Param, tensor: &DLTensor) -> Result<Number, Failure> {
    if tensor.ndim != 0 || !Device::try_from(tensor.device).is_ok_and(|it| it == Device::Cpu) {
        let (op, name) = (op.name, param.name);
        return invalid(format_args!("`{op}` takes the scalar `{name}` as a 0-d CPU tensor"));
    }
    let mut raw = Raw::BLANK;
    // SAFETY: the caller's promise.
    unsafe { tensor.describe_in(&mut raw, std::ptr::null_mut()) }
        .map_err(|error| Failure::in_operand(op, param, error))?;
    macro_rules! read {
        ($(($variant:ident, $name:ident, $($rest:tt)*))*) => {
            match raw.dtype {
                // SAFETY: the pointer is aligned, and any bytes are valid as `Stored::Bits`.
                $(DType::$variant => Number::from(types::$name::widen(unsafe { *raw.ptr.cast() })),)*
            }
        };
    }
    Ok(kerngen_core::dtype_table!(read))
}
