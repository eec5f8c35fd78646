//! Exchanging tensors through [DLPack](https://dmlc.github.io/dlpack/latest/), without copying.
//!
//! [`View::from_dlpack`] and [`ViewMut::from_dlpack`] borrow a `DLTensor`. [`Managed`] owns a tensor
//! on its way in or out.

mod abi;
mod managed;

pub use abi::{
    DLDataType, DLDevice, DLManagedTensor, DLManagedTensorVersioned, DLPackVersion, DLTensor,
};
pub use managed::Managed;

use crate::{DType, Device, Error, Layout, Result, Stream, View, ViewMut, tensor::Raw};
use kerngen_core::limits::MAX_RANK;
use std::{ffi::c_void, fmt, slice};

impl View<'_> {
    /// Views a DLPack tensor. On a GPU, `stream` is the CUDA or HIP stream to work on.
    ///
    /// # Safety
    ///
    /// `shape` and `strides` must be null or hold `ndim` numbers. The memory must be as
    /// [`View::from_raw_parts`] needs, and `stream` as [`Stream::borrow`] needs.
    #[inline]
    pub unsafe fn from_dlpack(tensor: &DLTensor, stream: *mut c_void) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { tensor.describe(stream).map(|raw| Self::from_raw(raw.borrowed())) }
    }
}

impl ViewMut<'_> {
    /// Views a DLPack tensor for writing.
    ///
    /// # Safety
    ///
    /// As for [`View::from_dlpack`], with the memory as [`ViewMut::from_raw_parts`] needs.
    #[inline]
    pub unsafe fn from_dlpack(tensor: &DLTensor, stream: *mut c_void) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { tensor.describe(stream).map(|raw| Self::from_raw(raw.borrowed())) }
    }
}

impl DLTensor {
    /// Checks all that can be checked without touching the data.
    ///
    /// # Safety
    ///
    /// `shape` and `strides` must be null or hold `ndim` numbers, and `stream` must be as
    /// [`Stream::borrow`] needs.
    #[inline(always)]
    pub(crate) unsafe fn describe(&self, stream: *mut c_void) -> Result<Raw> {
        let mut raw = Raw::BLANK;
        // SAFETY: the caller's promise.
        unsafe { self.describe_in(&mut raw, stream) }?;
        Ok(raw)
    }

    /// The same in place of [`Raw::BLANK`], which saves copying the description.
    ///
    /// # Safety
    ///
    /// As for [`describe`](Self::describe).
    #[doc(hidden)]
    #[inline(always)]
    pub unsafe fn describe_in(&self, raw: &mut Raw, stream: *mut c_void) -> Result<()> {
        raw.dtype = DType::try_from(self.dtype)?;
        // SAFETY: the caller's promise.
        unsafe { self.set_layout(&mut raw.layout) }?;
        // SAFETY: the caller's promise.
        raw.stream = unsafe { Stream::borrow(self.device.try_into()?, stream) }?;
        let first = self.data.addr() as i128 + i128::from(self.byte_offset);
        let (span, size) = (raw.layout.span(), raw.dtype.size() as i64);
        let [low, high] = [span.start, span.end].map(|at| first + i128::from(at * size));
        if !raw.layout.is_empty() {
            if self.data.is_null() {
                return malformed(format_args!("its data pointer is null"));
            }
            if low <= 0 || high > usize::MAX as i128 {
                return malformed(format_args!("its offset and strides leave the address space"));
            }
        }
        let first = self.data.cast::<u8>().with_addr(first as usize);
        raw.ptr = Raw::aligned(first, raw.dtype, &raw.layout)?;
        Ok(())
    }

    #[inline(always)]
    unsafe fn set_layout(&self, layout: &mut Layout) -> Result<()> {
        let rank = match usize::try_from(self.ndim) {
            Ok(0) => return Ok(()),
            Ok(rank @ ..=MAX_RANK) => rank,
            Ok(rank) => return Err(Error::RankTooHigh { rank }),
            Err(_) => return malformed(format_args!("its rank is {}", self.ndim)),
        };
        if self.shape.is_null() || !self.shape.is_aligned() || !self.strides.is_aligned() {
            return malformed(format_args!("its shape is null, or it or the strides misaligned"));
        }
        // SAFETY: the caller's promise, and the check above.
        let extents = unsafe { slice::from_raw_parts(self.shape, rank) };
        let mut shape = [0; MAX_RANK];
        for (slot, &extent) in shape.iter_mut().zip(extents) {
            let Ok(extent) = usize::try_from(extent) else {
                return malformed(format_args!("its shape is {extents:?}"));
            };
            *slot = extent;
        }
        if self.strides.is_null() {
            return Layout::contiguous(&shape[..rank]).map(|contiguous| *layout = contiguous);
        }
        // SAFETY: the caller's promise, and the checks above.
        layout.set(&shape[..rank], unsafe { slice::from_raw_parts(self.strides, rank) })
    }
}

impl From<DType> for DLDataType {
    #[inline]
    fn from(dtype: DType) -> Self {
        Self { code: dtype.dlpack_code(), bits: 8 * dtype.size() as u8, lanes: 1 }
    }
}

impl TryFrom<DLDataType> for DType {
    type Error = Error;

    #[inline(always)]
    fn try_from(dtype: DLDataType) -> Result<Self> {
        let DLDataType { code, bits, lanes } = dtype;
        macro_rules! find {
            ($(($variant:ident, $name:ident, $kind:ident, $size:expr, $code:expr $(, $format:tt)?))*) => {
                match (code, bits / 8, bits % 8, lanes) {
                    $(($code, $size, 0, 1) => Ok(DType::$variant),)*
                    _ => malformed(format_args!(
                        "no dtype has type code {code}, {bits} bits and {lanes} lanes"
                    )),
                }
            };
        }
        kerngen_core::dtype_table!(find)
    }
}

impl From<Device> for DLDevice {
    fn from(device: Device) -> Self {
        let (device_type, id) = match device {
            Device::Cpu => (abi::CPU, 0),
            Device::Cuda(ordinal) => (abi::CUDA, ordinal),
            Device::Hip(ordinal) => (abi::ROCM, ordinal),
            Device::Emulator(warp) => (abi::EXTENSION, warp),
        };
        Self { device_type, device_id: id as i32 }
    }
}

impl TryFrom<DLDevice> for Device {
    type Error = Error;

    /// Pinned host memory is the CPU's, and managed memory is the first GPU's, since DLPack gives
    /// it the id 0.
    #[inline]
    fn try_from(DLDevice { device_type, device_id }: DLDevice) -> Result<Self> {
        match (device_type, u32::try_from(device_id)) {
            (abi::CPU | abi::CUDA_HOST | abi::ROCM_HOST, _) => Ok(Self::Cpu),
            (abi::CUDA | abi::CUDA_MANAGED, Ok(ordinal)) => Ok(Self::Cuda(ordinal)),
            (abi::ROCM, Ok(ordinal)) => Ok(Self::Hip(ordinal)),
            (abi::EXTENSION, Ok(warp)) => Ok(Self::Emulator(warp)),
            _ => malformed(format_args!("no device has type {device_type} and id {device_id}")),
        }
    }
}

#[cold]
fn malformed<T>(reason: fmt::Arguments) -> Result<T> {
    Err(Error::DLPack { reason: reason.to_string().into() })
}
