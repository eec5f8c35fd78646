//! The CUDA runtime.

use super::driver::{Driver, Facts, link_driver};
use std::ffi::c_int;

pub(super) static DRIVER: Driver = link_driver! {
    Facts {
        multiprocessors_attribute: 16,
        warp_attribute: 10,
        memory_pools_attribute: 115,
        mapped_flags: 1 | 2,
        arch,
    };
    get_device_count: "cudaGetDeviceCount",
    get_device: "cudaGetDevice",
    set_device: "cudaSetDevice",
    device_get_attribute: "cudaDeviceGetAttribute",
    stream_create_with_flags: "cudaStreamCreateWithFlags",
    stream_synchronize: "cudaStreamSynchronize",
    thread_exchange_stream_capture_mode: "cudaThreadExchangeStreamCaptureMode",
    stream_is_capturing: "cudaStreamIsCapturing",
    stream_begin_capture: "cudaStreamBeginCapture",
    stream_end_capture: "cudaStreamEndCapture",
    graph_get_nodes: "cudaGraphGetNodes",
    graph_destroy: "cudaGraphDestroy",
    malloc: "cudaMalloc",
    free: "cudaFree",
    mem_pool_create: "cudaMemPoolCreate",
    mem_pool_set_attribute: "cudaMemPoolSetAttribute",
    malloc_from_pool_async: "cudaMallocFromPoolAsync",
    free_async: "cudaFreeAsync",
    host_alloc: "cudaHostAlloc",
    memcpy_async: "cudaMemcpyAsync",
    memset_async: "cudaMemsetAsync",
    get_last_error: "cudaGetLastError",
    get_error_string: "cudaGetErrorString",
};

pub(super) const COMPUTE_CAPABILITY_MAJOR: c_int = 75;
pub(super) const COMPUTE_CAPABILITY_MINOR: c_int = 76;

fn arch(ordinal: c_int) -> Option<String> {
    let get = |attribute| {
        let mut value = 0;
        // SAFETY: the pointer is to a local.
        let status = unsafe { (DRIVER.device_get_attribute)(&mut value, attribute, ordinal) };
        (status == 0).then_some(value)
    };
    Some(format!("sm_{}{}", get(COMPUTE_CAPABILITY_MAJOR)?, get(COMPUTE_CAPABILITY_MINOR)?))
}
