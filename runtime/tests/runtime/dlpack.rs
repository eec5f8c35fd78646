//! DLPack, against descriptors built here.

use crate::streams;
use kerngen::dlpack::*;
use kerngen::{DType, Error, Result, Tensor, View};
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static DATA: [i32; 6] = [0, 1, 2, 3, 4, 5];

fn descriptor(
    shape: &'static [i64],
    strides: Option<&'static [i64]>,
    byte_offset: u64,
) -> DLTensor {
    DLTensor {
        data: DATA.as_ptr().cast_mut().cast(),
        device: DLDevice { device_type: 1, device_id: 0 },
        ndim: shape.len() as i32,
        dtype: DLDataType { code: 0, bits: 32, lanes: 1 },
        shape: shape.as_ptr().cast_mut(),
        strides: strides.map_or(null_mut(), |strides| strides.as_ptr().cast_mut()),
        byte_offset,
    }
}

fn read(tensor: DLTensor) -> Result<Vec<i32>> {
    // SAFETY: each descriptor either lies inside `DATA` or is refused.
    unsafe { View::from_dlpack(&tensor, null_mut()) }?.to_vec()
}

#[test]
fn null_zero_and_negative_strides_and_offsets() {
    assert_eq!(read(descriptor(&[2, 2], None, 4)).unwrap(), [1, 2, 3, 4]);
    assert_eq!(read(descriptor(&[2, 2], Some(&[0, 3]), 0)).unwrap(), [0, 3, 0, 3]);
    assert_eq!(read(descriptor(&[3], Some(&[-2]), 20)).unwrap(), [5, 3, 1]);
    assert_eq!(read(DLTensor { shape: null_mut(), ..descriptor(&[], None, 8) }).unwrap(), [2]);
    assert_eq!(
        read(DLTensor { data: null_mut(), ..descriptor(&[0, 3], None, 0) }).unwrap(),
        [0; 0]
    );
}

#[test]
fn malformed_descriptors_are_errors() {
    let good = descriptor(&[2], None, 0);
    let dtype = |code, bits, lanes| DLTensor { dtype: DLDataType { code, bits, lanes }, ..good };
    let device =
        |device_type, device_id| DLTensor { device: DLDevice { device_type, device_id }, ..good };
    let malformed = [
        DLTensor { ndim: -1, ..good },
        DLTensor { shape: null_mut(), ..good },
        DLTensor { strides: good.shape.wrapping_byte_add(1), ..good },
        DLTensor { data: null_mut(), byte_offset: 64, ..good },
        descriptor(&[-2], None, 0),
        descriptor(&[2], None, u64::MAX - 3),
        descriptor(&[2], Some(&[-(1 << 58)]), 0),
        dtype(0, 32, 4),
        dtype(0, 33, 1),
        dtype(11, 8, 1),
        device(8, 0),
        device(2, -1),
    ];
    for tensor in malformed {
        assert!(matches!(read(tensor), Err(Error::DLPack { .. })), "{tensor:?}");
    }
    assert!(matches!(read(descriptor(&[2], None, 1)), Err(Error::BadPointer { .. })));
    assert!(matches!(read(descriptor(&[i64::MAX, 2], None, 0)), Err(Error::TooLarge { .. })));
    assert_eq!(read(DLTensor { ndim: 1000, ..good }), Err(Error::RankTooHigh { rank: 1000 }));
}

#[test]
fn a_producers_deleter_runs_once_whatever_happens() {
    unsafe extern "C" fn count(tensor: *mut DLManagedTensorVersioned) {
        // SAFETY: the context is the counter below.
        unsafe { &*(*tensor).manager_ctx.cast::<AtomicUsize>() }.fetch_add(1, Relaxed);
    }
    for (major, shape, flags) in [(1, &[2], 0), (1, &[2], 1), (2, &[2], 0), (1, &[-1], 0)] {
        let deleted = AtomicUsize::new(0);
        let mut tensor = DLManagedTensorVersioned {
            version: DLPackVersion { major, minor: 9 },
            manager_ctx: (&raw const deleted).cast_mut().cast(),
            deleter: Some(count),
            flags,
            dl_tensor: descriptor(shape, None, 0),
        };
        // SAFETY: the tensor outlives the import, and is never written through.
        let imported = unsafe { Managed::from_versioned(&mut tensor, null_mut()) };
        assert_eq!(imported.is_ok(), major == 1 && shape[0] > 0);
        if let Ok(mut imported) = imported {
            assert_eq!(deleted.load(Relaxed), 0);
            assert_eq!(imported.view_mut().is_ok(), flags == 0);
            match imported.into_legacy() {
                // SAFETY: the export is ours.
                Ok(legacy) => unsafe { (*legacy).deleter.unwrap()(legacy) },
                Err(error) => assert!(flags == 1 && matches!(error, Error::ReadOnly { .. })),
            }
        }
        assert_eq!(deleted.load(Relaxed), 1);
    }
}

#[test]
fn an_export_that_nobody_consumes_releases_its_owner() {
    let shared = Arc::new(Tensor::zeros(&[4], DType::F32).unwrap());
    let export = || Managed::new(shared.clone(), |tensor| Ok(tensor.view())).unwrap();
    let (kept, handed_over) = (export(), export().into_versioned());
    assert!(Managed::new(shared.clone(), |tensor| tensor.view().reverse(7)).is_err());
    assert_eq!(Arc::strong_count(&shared), 3);
    drop(kept);
    // SAFETY: the export is ours.
    unsafe { (*handed_over).deleter.unwrap()(handed_over) };
    assert_eq!(Arc::strong_count(&shared), 1);
}

#[test]
fn every_dtype_on_every_device_comes_back_uncopied() {
    for stream in streams() {
        for &dtype in DType::ALL {
            let tensor = Tensor::zeros_on(&[2, 3], dtype, stream).unwrap();
            let out =
                Managed::new_mut(tensor, |t| t.view_mut().transpose(0, 1)?.reverse(0)).unwrap();
            let identity = |m: &Managed| {
                let view = m.view();
                (view.as_ptr(), view.dtype(), *view.layout(), view.stream(), m.is_read_only())
            };
            let before = identity(&out);
            // SAFETY: each export is consumed once, on its own stream.
            let back = unsafe {
                let there = Managed::from_versioned(out.into_versioned(), stream.as_raw()).unwrap();
                Managed::from_legacy(there.into_legacy().unwrap(), stream.as_raw()).unwrap()
            };
            assert_eq!(identity(&back), before);
        }
    }
}

#[test]
fn an_empty_export_has_null_data() {
    let empty = Managed::from(Tensor::zeros(&[2, 0], DType::F32).unwrap()).into_versioned();
    // SAFETY: nobody else has the export.
    let (data, imported) =
        unsafe { ((*empty).dl_tensor.data, Managed::from_versioned(empty, null_mut())) };
    assert_eq!((data, imported.unwrap().view().shape()), (null_mut(), &[2, 0][..]));
}

#[test]
fn the_quick_description_agrees_with_the_full_one() {
    use kerngen::__private::Raw;
    let shapes: [&[i64]; 9] =
        [&[], &[1], &[6], &[2, 3], &[1, 3], &[0, 3], &[-2], &[1 << 59], &[1 << 32, 1 << 32]];
    let strides: [&[i64]; 4] = [&[1, 1], &[3, 1], &[1, 2], &[-1, 0]];
    let mut tensors = Vec::new();
    for shape in shapes {
        for strides in strides.map(Some).into_iter().chain([None]) {
            let good = descriptor(shape, strides, 0);
            let addresses = [0, 2, usize::MAX - 7].map(std::ptr::without_provenance_mut);
            tensors.extend(addresses.map(|data| DLTensor { data, ..good }));
            tensors.extend([
                good,
                DLTensor { byte_offset: 4, ..good },
                DLTensor { ndim: 13, ..good },
            ]);
        }
    }
    for (code, bits) in (0..=17).flat_map(|code| (0..=u8::MAX).map(move |bits| (code, bits))) {
        let dtype = DLDataType { code, bits, lanes: 1 };
        let found = DType::ALL.iter().find(|&&known| DLDataType::from(known) == dtype);
        assert_eq!(DType::try_from(dtype).ok().as_ref(), found);
    }
    let facts = |ptr: *const u8, dtype: DType, layout: &kerngen::Layout| {
        let steps = layout.shape().iter().zip(layout.strides());
        let steps: Vec<_> =
            steps.map(|(&extent, &stride)| (extent, (extent > 1).then_some(stride))).collect();
        (ptr, dtype, steps, layout.len(), layout.is_contiguous())
    };
    for tensor in tensors {
        let mut raw = Raw::BLANK;
        // SAFETY: the lists are long enough, and no data is read.
        let (quick, full) = unsafe {
            (tensor.describe_in(&mut raw, null_mut()), View::from_dlpack(&tensor, null_mut()))
        };
        let quick = quick.map(|()| facts(raw.ptr, raw.dtype, &raw.layout));
        assert_eq!(quick, full.map(|view| facts(view.as_ptr(), view.dtype(), view.layout())));
    }
}
