//! Devices and streams.

use kerngen::{Backend, DType, Device, Error, Stream};

#[test]
fn devices_and_dtypes_parse_and_print() {
    let devices = [
        ("cpu", Device::Cpu),
        ("cuda:1", Device::Cuda(1)),
        ("hip:0", Device::Hip(0)),
        ("emulator:64", Device::Emulator(64)),
    ];
    for (name, device) in devices {
        assert_eq!((name.parse(), device.to_string().as_str()), (Ok(device), name));
    }
    assert_eq!("cuda".parse(), Ok(Device::Cuda(0)));
    for name in ["", "gpu", "cpu:0", "cuda:", "cuda:-1", "cuda:+1", "hip:4294967296", "emulator:16"]
    {
        assert_eq!(name.parse::<Device>(), Err(Error::UnknownDevice { name: name.into() }));
    }
    for &dtype in DType::ALL {
        assert_eq!(dtype.to_string().parse(), Ok(dtype));
    }
}

#[test]
fn a_missing_device_says_whether_its_back_end_is_built() {
    let absent = [
        (Device::Cuda(999), cfg!(feature = "cuda")),
        (Device::Hip(999), cfg!(feature = "hip")),
        (Device::Emulator(999), cfg!(feature = "emulator")),
    ];
    for (device, built) in absent {
        let (backend, count) = (device.backend(), Device::count(device.backend()));
        assert_eq!(kerngen::backends().contains(&backend), built);
        let expected = if built {
            Error::NoDevice { device, count }
        } else {
            Error::BackendNotBuilt { backend }
        };
        assert_eq!(device.stream(), Err(expected));
        assert!(built || count == 0);
    }
    assert_eq!((Device::count(Backend::Cpu), Device::available()[0]), (1, Device::Cpu));
    assert_eq!(Device::Cpu.stream(), Ok(Stream::default()));
}

#[cfg(feature = "emulator")]
mod emulated {
    use super::*;
    use kerngen::{__private::record_emulator_calls, Tensor};
    use std::ptr;

    fn names(calls: &[String]) -> Vec<&str> {
        calls.iter().filter_map(|call| call.split(' ').next()).collect()
    }

    fn borrow(handle: usize) -> Stream {
        // SAFETY: the emulator takes any handle.
        unsafe { Stream::borrow(Device::Emulator(32), ptr::without_provenance_mut(handle)) }
            .unwrap()
    }

    #[test]
    fn memory_is_made_and_freed_on_its_device_in_stream_order() {
        let stream = Stream::new(Device::Emulator(64)).unwrap();
        let calls = record_emulator_calls(|| drop(Tensor::zeros_on(&[3], DType::F32, stream)));
        let on_device = |call| ["get_device", "set_device", call, "set_device"];
        assert_eq!(
            names(&calls),
            ["malloc_from_pool_async", "memset_async", "free_async"].map(on_device).concat()
        );
        for step in calls.chunks(4) {
            assert_eq!([&step[1], &step[3]], ["set_device [1]", "set_device [0]"]);
            assert!(step[2].ends_with(&format!("{:?}]", stream.as_raw())), "{step:?}");
        }
    }

    #[test]
    fn a_borrowed_stream_is_set_up_once_in_a_way_that_a_capture_allows() {
        let first = record_emulator_calls(|| _ = borrow(0x7001));
        let relax = "thread_exchange_stream_capture_mode";
        // The device's first stream also makes its pool.
        let mut calls = names(&first);
        let relaxed = calls.iter().position(|name| *name == relax).unwrap();
        assert!(!calls[..relaxed].iter().any(|name| name.starts_with("mem_pool")), "{first:?}");
        calls.retain(|name| !name.starts_with("mem_pool"));
        assert!(calls.ends_with(&[relax, "malloc", "host_alloc", relax]), "{first:?}");
        assert!(!names(&first).iter().any(|name| name.starts_with("stream_")), "{first:?}");
        assert_eq!(record_emulator_calls(|| _ = borrow(0x7001)), [""; 0]);
    }

    #[test]
    fn one_handle_is_one_stream_except_the_per_thread_handle() {
        let elsewhere = |handle| std::thread::spawn(move || borrow(handle)).join().unwrap();
        assert_eq!(borrow(0), elsewhere(0));
        assert_eq!(borrow(2), borrow(2));
        assert_ne!(borrow(2), elsewhere(2));
        let own = Device::Emulator(32).stream().unwrap();
        assert_eq!(borrow(own.as_raw().addr()), own);
        assert_ne!(Stream::new(own.device()).unwrap(), own);
    }

    #[test]
    fn a_per_thread_stream_works_on_its_own_thread_only() {
        let stream = borrow(2);
        let zeros = move || Tensor::zeros_on(&[1], DType::U8, stream)?.to_vec::<u8>();
        assert_eq!(zeros(), Ok(vec![0]));
        let refused = Err(Error::OtherThread { device: stream.device() });
        assert_eq!(std::thread::spawn(zeros).join().unwrap(), refused);
    }

    #[test]
    fn an_upload_has_finished_with_the_host_when_it_returns() {
        let stream = Stream::new(Device::Emulator(32)).unwrap();
        let (host, mut copy) = (Tensor::from_slice(&[1, 2], &[2]).unwrap(), None);
        let calls = record_emulator_calls(|| copy = host.to(stream).ok());
        assert!(names(&calls).ends_with(&["memcpy_async", "get_device", "stream_synchronize"]));
        let elsewhere = copy.unwrap().to(Device::Emulator(64).stream().unwrap()).unwrap();
        assert_eq!(elsewhere.to_vec::<i32>().unwrap(), [1, 2]);
        assert_eq!(
            elsewhere.as_slice::<i32>(),
            Err(Error::NotOnCpu { device: Device::Emulator(64) })
        );
    }
}
