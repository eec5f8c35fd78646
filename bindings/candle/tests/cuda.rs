//! What only a GPU shows: the order of work on candle's streams, and views of cudarc's slices.

use crate::calls::{assert_same, counting};
use crate::ops::*;
use candle_core::cuda::cudarc::driver::{CudaContext, DevicePtr, sys};
use candle_core::{DType, Device, Storage, Tensor};
use kerngen::check::{Checker, Finding};
use kerngen::cudarc::{Lent, LentMut};
use kerngen_candle::call;
use std::thread;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Enough elements that the GPU falls behind the host, so that work out of order gives wrong values.
const LARGE: usize = 1 << 24;

/// One device with a stream for each thread, and one with a stream for all.
fn devices() -> Result<[Device; 2]> {
    Ok([Device::new_cuda(0)?, Device::new_cuda_with_stream(0)?])
}

#[test]
fn kernels_take_turns_with_candles_on_its_stream() -> Result {
    for device in devices()? {
        let stream = kerngen_candle::stream(&device)?;
        assert_eq!(stream.device(), kerngen::Device::Cuda(0));
        assert_eq!(stream.as_raw(), device.as_cuda_device()?.cuda_stream().cu_stream().cast());

        let (one, before) = (Tensor::new(1f32, &device)?, stream.dispatched());
        let mut x = Tensor::zeros(LARGE, DType::F32, &device)?;
        for _ in 0..50 {
            x = call!(sub(&(x + 5.0)?, &one))?;
            call!(sub::in_place(&mut x, &one))?;
        }
        assert_eq!([x.min(0)?.to_scalar::<f32>()?, x.max(0)?.to_scalar()?], [150.0; 2]);
        assert_eq!(stream.dispatched() - before, 100);
    }
    Ok(())
}

#[test]
fn another_thread_goes_on_from_a_result() -> Result {
    let device = Device::new_cuda_with_stream(0)?;
    let one = Tensor::new(1f32, &device)?;
    let x = call!(sub(&Tensor::zeros(LARGE, DType::F32, &device)?, &one))?;
    let y = thread::spawn(move || call!(sub(&x, &one))).join().expect("it does not panic")?;
    assert_eq!([y.min(0)?.to_scalar::<f32>()?, y.max(0)?.to_scalar()?], [-2.0; 2]);
    Ok(())
}

#[test]
fn nothing_is_copied_on_the_gpu() -> Result {
    fn addresses(x: kerngen::View) -> kerngen::Result<(kerngen::Tensor, u64, u64)> {
        let y = sub(x, x)?;
        let address = y.as_ptr().addr() as u64;
        Ok((y, x.as_ptr().addr() as u64, address))
    }
    let start = |tensor: &Tensor| -> Result<u64> {
        let Storage::Cuda(storage) = &*tensor.storage_and_layout().0 else {
            return Err("the tensor is not on the GPU".into());
        };
        let slice = storage.as_cuda_slice::<f32>()?;
        Ok(slice.device_ptr(slice.stream()).0)
    };
    for device in devices()? {
        let x = counting(&[6], &device)?;
        let (y, read, written) = call!(addresses(&x.narrow(0, 2, 4)?))?;
        assert_eq!((read, written), (start(&x)? + 8, start(&y)?));
    }
    Ok(())
}

#[test]
fn the_checker_finds_a_launcher_that_launches_nothing() -> Result {
    for device in devices()? {
        let (x, checker) = (counting(&[6], &device)?, Checker::all());
        let mut y = x.zeros_like()?;
        // SAFETY: both have 6 elements.
        checker.run(|| unsafe { call!(shift(&mut y, None, &x, None, 6)) })?;
        assert_same(&y, &x);
        // SAFETY: it touches nothing.
        assert!(checker.run(|| unsafe { call!(idle(&mut y)) }).is_err());
        assert!(matches!(checker.findings()[..], [Finding::NothingDispatched { op: "idle", .. }]));
    }
    Ok(())
}

#[test]
fn cudarc_slices_are_viewed_in_any_layout_on_any_stream() -> Result {
    let context = CudaContext::new(0)?;
    for stream in [context.default_stream(), context.per_thread_stream(), context.new_stream()?] {
        let x = stream.clone_htod(&[1f32, 2.0, 4.0, 8.0])?;
        let mut y = stream.alloc_zeros::<f32>(4)?;
        let (from, mut to) = (Lent::new(&x, &[2, 2])?, LentMut::new(&mut y, &[2, 2])?);
        assert_eq!(from.view().stream().as_raw(), stream.cu_stream().cast());
        sub::into(to.view_mut().reverse(0)?, from.view(), from.view().transpose(0, 1)?)?;
        drop(to);
        assert_eq!(stream.clone_dtoh(&y)?, [2.0, 0.0, 0.0, -2.0]);
        assert!(matches!(Lent::new(&x, &[5]), Err(kerngen::Error::LengthMismatch { .. })));
    }
    Ok(())
}

#[test]
fn another_cudarc_stream_waits_for_what_was_written() -> Result {
    let context = CudaContext::new(0)?;
    let (writer, reader) = (context.new_stream()?, context.new_stream()?);
    let (one, mut x) = (writer.clone_htod(&[1f32])?, writer.alloc_zeros::<f32>(LARGE)?);
    let (one, mut lent) = (Lent::new(&one, &[])?, LentMut::new(&mut x, &[LARGE])?);
    (0..200).try_for_each(|_| sub::in_place(lent.view_mut(), one.view()))?;
    drop(lent);
    assert_eq!(reader.clone_dtoh(&x.slice(LARGE - 2..))?, [-200.0; 2]);
    Ok(())
}

#[test]
#[ignore = "a wait for the whole device in another test would end the capture"]
fn a_streams_first_call_can_be_captured_and_replayed() -> Result {
    let context = CudaContext::new(0)?;
    // SAFETY: one stream does all the work. A capture cannot wait for the events from before it.
    unsafe { context.disable_event_tracking() };
    let stream = context.new_stream()?;
    let (one, mut x) = (stream.clone_htod(&[1f32])?, stream.alloc_zeros::<f32>(3)?);
    stream.begin_capture(sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)?;
    sub::in_place(LentMut::new(&mut x, &[3])?.view_mut(), Lent::new(&one, &[])?.view())?;
    let flags = sys::CUgraphInstantiate_flags_enum(0);
    let graph = stream.end_capture(flags)?.ok_or("nothing was captured")?;
    (0..3).try_for_each(|_| graph.launch())?;
    assert_eq!(stream.clone_dtoh(&x)?, [-3.0; 3]);
    Ok(())
}

#[test]
fn a_context_that_is_not_the_primary_one_is_refused() -> Result {
    let stream = CudaContext::new_non_primary(0, 0)?.default_stream();
    let device = kerngen::Device::Cuda(0);
    assert_eq!(kerngen::cudarc::stream(&stream), Err(kerngen::Error::OtherContext { device }));
    Ok(())
}
