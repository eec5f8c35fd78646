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
        unsafe { self.describe_any(&mut raw, stream) }?;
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
        // SAFETY: the caller's promise.
        unsafe { self.describe_plain(raw).map_or_else(|| self.describe_any(raw, stream), Ok) }
    }

    /// Describes a contiguous CPU tensor that is plainly right, in a third of the instructions.
    #[inline(always)]
    unsafe fn describe_plain(&self, raw: &mut Raw) -> Option<()> {
        let rank = usize::try_from(self.ndim).ok().filter(|&rank| rank <= MAX_RANK)?;
        if self.device.device_type != abi::CPU || self.byte_offset != 0 {
            return None;
        }
        if rank != 0 {
            if !self.has_lists() {
                return None;
            }
            // SAFETY: the caller's promise, and the check above.
            let list = |first| unsafe { slice::from_raw_parts(first, rank) };
            let strides = (!self.strides.is_null()).then(|| list(self.strides));
            raw.layout.set_contiguous(list(self.shape), strides)?;
        }
        (raw.ptr, raw.dtype) = (self.data.cast(), self.dtype.find()?);
        let address = self.data.addr();
        address.checked_add(raw.layout.len() * raw.dtype.size())?;
        (address != 0 && address & (raw.dtype.align() - 1) == 0).then_some(())
    }

    #[inline(never)]
    unsafe fn describe_any(&self, raw: &mut Raw, stream: *mut c_void) -> Result<()> {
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
        if !self.has_lists() {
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

    #[inline(always)]
    fn has_lists(&self) -> bool {
        !self.shape.is_null() && self.shape.is_aligned() && self.strides.is_aligned()
    }
}

impl DLDataType {
    #[inline(always)]
    fn find(self) -> Option<DType> {
        /// By type code, and by the logarithm of the size.
        const DTYPES: [[Option<DType>; 8]; 16] = {
            let (mut dtypes, mut rest) = ([[None; 8]; 16], DType::ALL);
            while let [dtype, later @ ..] = rest {
                dtypes[dtype.dlpack_code() as usize][dtype.size().ilog2() as usize] = Some(*dtype);
                rest = later;
            }
            dtypes
        };
        let size = (self.bits.trailing_zeros() as usize).wrapping_sub(3);
        let dtype = DTYPES.get(usize::from(self.code))?.get(size)?;
        dtype.filter(|_| self.bits.is_power_of_two() && self.lanes == 1)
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
        let unknown = || {
            malformed(format_args!("no dtype has type code {code}, {bits} bits and {lanes} lanes"))
        };
        dtype.find().map_or_else(unknown, Ok)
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
