//! kerngen's standard ops behind a C ABI. `include/kerngen.h` documents each function.

#![allow(clippy::missing_safety_doc, reason = "the header states each function's contract")]

mod arguments;
mod manifest;
mod status;

use arguments::{Arguments, Operands, list};
use kerngen::__private::{call_into, expect_count, output_specs};
use kerngen::dlpack::{DLDataType, DLDevice, DLTensor};
use kerngen::{DType, Device, Key, Op, Stream};
use kerngen_core::limits::MAX_RANK;

use kerngen_ops::OPS;
use status::{Failure, guard, invalid};
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

/// An op's place in this library's list of them.
pub type KerngenOp = &'static Op;

/// The shape and dtype of an output.
#[repr(C)]
pub struct KerngenOutput {
    dtype: DLDataType,
    ndim: i32,
    shape: [i64; MAX_RANK],
}

/// The op called `name`, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kerngen_find(name: *const c_char) -> *const KerngenOp {
    // SAFETY: the name is null or a C string.
    let name = if name.is_null() { c"" } else { unsafe { CStr::from_ptr(name) } };
    let found = OPS.iter().find(|op| op.name.as_bytes() == name.to_bytes());
    if found.is_none() {
        guard(|| invalid(format_args!("there is no op called {name:?}")));
    }
    found.map_or(ptr::null(), ptr::from_ref)
}

/// Runs an op on the CPU, or enqueues it on a GPU.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
pub unsafe extern "C" fn kerngen_call(
    op: *const KerngenOp,
    args: *const DLTensor,
    n_args: usize,
    outs: *const DLTensor,
    n_outs: usize,
    axes: *const i32,
    n_axes: usize,
    stream: *mut c_void,
) -> c_int {
    // SAFETY: the caller promises the lists, the memory that they describe and the stream.
    guard(|| unsafe {
        let op = resolve(op)?;
        let (mut arguments, mut outputs) = (Arguments::default(), Operands::default());
        arguments.read(
            op,
            list("args", args, n_args)?,
            list("axes", axes, n_axes)?,
            Some(stream),
        )?;
        expect_outputs(op, n_outs)?;
        for (param, out) in op.outputs.iter().zip(list("outs", outs, n_outs)?) {
            outputs.push(op, param, out, Some(stream))?;
        }
        outputs.with(|outputs| Ok(arguments.with(&[], |args| call_into(op, outputs, args))?))
    })
}

/// Describes the outputs of a call.
#[unsafe(no_mangle)]
#[allow(clippy::too_many_arguments, reason = "C has no slices")]
pub unsafe extern "C" fn kerngen_outputs(
    op: *const KerngenOp,
    args: *const DLTensor,
    n_args: usize,
    outs: *mut KerngenOutput,
    n_outs: usize,
    axes: *const i32,
    n_axes: usize,
    dtype: *const DLDataType,
) -> c_int {
    // SAFETY: the caller promises the lists, and room for the outputs.
    guard(|| unsafe {
        let op = resolve(op)?;
        let mut arguments = Arguments::default();
        arguments.read(op, list("args", args, n_args)?, list("axes", axes, n_axes)?, None)?;
        expect_outputs(op, n_outs)?;
        list("outs", outs.cast::<std::mem::MaybeUninit<KerngenOutput>>(), n_outs)?;
        if op.tensor_params().next().is_none() {
            return invalid(format_args!("`{}` takes its shape from its output", op.name));
        }
        let chosen = list("dtype", dtype, usize::from(!dtype.is_null()))?.first();
        let chosen = chosen.map(|&dtype| DType::try_from(dtype).map(Key::DType)).transpose()?;
        let is_open = |generic| op.tensor_params().all(|param| param.generic != Some(generic));
        let key: Vec<_> = (0..op.generics.len()).map(|at| chosen.filter(|_| is_open(at))).collect();
        if chosen.is_some() && key.iter().all(Option::is_none) {
            return invalid(format_args!("the arguments of `{}` leave no dtype open", op.name));
        }
        for (at, spec) in arguments.with(&key, |args| output_specs(op, args))?.iter().enumerate() {
            let shape = std::array::from_fn(|dim| spec.shape.get(dim).map_or(0, |&n| n as i64));
            let (dtype, ndim) = (spec.dtype.into(), spec.shape.len() as i32);
            outs.add(at).write(KerngenOutput { dtype, ndim, shape });
        }
        Ok(())
    })
}

/// Waits for a stream, and returns its data error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn kerngen_synchronize(device: DLDevice, stream: *mut c_void) -> c_int {
    // SAFETY: the caller promises the stream.
    guard(|| Ok(unsafe { Stream::borrow(device.try_into()?, stream) }?.synchronize()?))
}

/// How many devices of a `DLDeviceType` can be used.
#[unsafe(no_mangle)]
pub extern "C" fn kerngen_device_count(device_type: i32) -> usize {
    let device = Device::try_from(DLDevice { device_type, device_id: 0 });
    device.map_or(0, |device| Device::count(device.backend()))
}

/// The message of this thread's last failure.
#[unsafe(no_mangle)]
pub extern "C" fn kerngen_last_error() -> *const c_char {
    status::last_error()
}

/// The ops and their tables, as JSON.
#[unsafe(no_mangle)]
pub extern "C" fn kerngen_manifest() -> *const c_char {
    manifest::text().as_ptr()
}

/// Refuses a null handle, and one from another copy of the library.
#[inline(always)]
fn resolve(handle: *const KerngenOp) -> Result<&'static Op, Failure> {
    let offset = handle.addr().wrapping_sub(OPS.as_ptr().addr());
    match OPS.get(offset / size_of::<KerngenOp>()) {
        Some(op) if ptr::eq(op, handle) => Ok(op),
        _ if handle.is_null() => invalid(format_args!("the op is NULL: `kerngen_find` found none")),
        _ => invalid(format_args!("the op is not from this copy of the library's `kerngen_find`")),
    }
}

#[inline(always)]
fn expect_outputs(op: &Op, found: usize) -> Result<(), Failure> {
    Ok(expect_count(op, "outputs", op.outputs.len(), found)?)
}
