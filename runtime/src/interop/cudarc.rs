//! Views of `cudarc`'s device slices. Ops on them run on the slice's own stream, which must be of the
//! device's primary context, as those of `CudaContext::new` are.
//!
//! ```no_run
//! use cudarc::driver::CudaContext;
//! use kerngen::cudarc::Lent;
//!
//! let slice = CudaContext::new(0)?.default_stream().alloc_zeros::<f32>(6)?;
//! let lent = Lent::new(&slice, &[2, 3])?;
//! assert_eq!(lent.view().transpose(0, 1)?.to_vec::<f32>()?, [0.0; 6]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::{Device, Element, Error, Layout, Result, Stream, View, ViewMut};
use cudarc::driver::{CudaSlice, CudaStream, DevicePtr, DevicePtrMut, SyncOnDrop};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// A slice that is lent for reading. Dropping it tells `cudarc` of the work enqueued meanwhile.
pub struct Lent<'a> {
    view: View<'a>,
    _record: SyncOnDrop<'a>,
}

/// A slice that is lent for writing.
pub struct LentMut<'a> {
    view: ViewMut<'a>,
    _record: SyncOnDrop<'a>,
}

impl<'a> Lent<'a> {
    /// Lends `slice`, in row-major order.
    pub fn new<T: Element>(slice: &'a CudaSlice<T>, shape: &[usize]) -> Result<Self> {
        let (layout, (theirs, ours)) =
            (Layout::exactly(shape, slice.len())?, keep(slice.stream())?);
        let (ptr, record) = slice.device_ptr(theirs);
        // SAFETY: the slice is borrowed, and `cudarc` frees it in the order of this stream.
        let view = unsafe { View::from_raw_parts(ptr as *const u8, T::DTYPE, layout, ours) }?;
        Ok(Self { view, _record: record })
    }

    /// The elements.
    pub fn view(&self) -> View<'_> {
        self.view
    }
}

impl<'a> LentMut<'a> {
    /// Lends `slice`, in row-major order.
    pub fn new<T: Element>(slice: &'a mut CudaSlice<T>, shape: &[usize]) -> Result<Self> {
        let (layout, (theirs, ours)) =
            (Layout::exactly(shape, slice.len())?, keep(slice.stream())?);
        let (ptr, record) = slice.device_ptr_mut(theirs);
        // SAFETY: the slice is borrowed uniquely, and `cudarc` frees it in the order of this stream.
        let view = unsafe { ViewMut::from_raw_parts(ptr as *mut u8, T::DTYPE, layout, ours) }?;
        Ok(Self { view, _record: record })
    }

    /// The elements.
    pub fn view_mut(&mut self) -> ViewMut<'_> {
        self.view.reborrow()
    }
}

/// The kerngen stream for a `cudarc` one, which from now on is never destroyed.
pub fn stream(stream: &Arc<CudaStream>) -> Result<Stream> {
    keep(stream).map(|(_, ours)| ours)
}

fn keep(stream: &Arc<CudaStream>) -> Result<(&'static CudaStream, Stream)> {
    static KEPT: LazyLock<Mutex<HashMap<Stream, &Arc<CudaStream>>>> = LazyLock::new(Mutex::default);
    let device = stream.context().ordinal() as u32;
    if !stream.context().is_primary() {
        return Err(Error::OtherContext { device: Device::Cuda(device) });
    }
    // SAFETY: the stream is kept alive for good, just below.
    let ours = unsafe { Stream::borrow_cuda(device, stream.cu_stream().cast()) }?;
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let theirs: &'static Arc<_> =
        kept.entry(ours).or_insert_with(|| Box::leak(Box::new(stream.clone())));
    Ok((theirs, ours))
}
