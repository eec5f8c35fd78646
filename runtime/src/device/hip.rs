//! The HIP runtime, from ROCm 6.

use super::driver::{Driver, Facts, Status, link_driver};
use std::ffi::{CStr, c_int};

pub(super) static DRIVER: Driver = link_driver! {
    Facts {
        multiprocessors_attribute: 63,
        warp_attribute: 87,
        memory_pools_attribute: 88,
        mapped_flags: 1 | 2 | 1 << 30,
        arch,
    };
    get_device_count: "hipGetDeviceCount",
    get_device: "hipGetDevice",
    set_device: "hipSetDevice",
    device_get_attribute: "hipDeviceGetAttribute",
    stream_create_with_flags: "hipStreamCreateWithFlags",
    stream_synchronize: "hipStreamSynchronize",
    thread_exchange_stream_capture_mode: "hipThreadExchangeStreamCaptureMode",
    stream_is_capturing: "hipStreamIsCapturing",
    stream_begin_capture: "hipStreamBeginCapture",
    stream_end_capture: "hipStreamEndCapture",
    graph_get_nodes: "hipGraphGetNodes",
    graph_destroy: "hipGraphDestroy",
    malloc: "hipMalloc",
    free: "hipFree",
    mem_pool_create: "hipMemPoolCreate",
    mem_pool_set_attribute: "hipMemPoolSetAttribute",
    malloc_from_pool_async: "hipMallocFromPoolAsync",
    free_async: "hipFreeAsync",
    host_alloc: "hipHostMalloc",
    memcpy_async: "hipMemcpyAsync",
    memset_async: "hipMemsetAsync",
    get_last_error: "hipGetLastError",
    get_error_string: "hipGetErrorString",
};

/// `hipDeviceProp_t`. The version in the symbol's name fixes its layout.
#[repr(C, align(8))]
struct Properties([u8; PROPERTIES_BYTES]);
pub(super) const PROPERTIES_BYTES: usize = 1472;
pub(super) const ARCH_NAME_OFFSET: usize = 1160;

fn arch(ordinal: c_int) -> Option<String> {
    unsafe extern "C" {
        fn hipGetDevicePropertiesR0600(properties: *mut Properties, ordinal: c_int) -> Status;
    }
    let mut properties = Properties([0; PROPERTIES_BYTES]);
    // SAFETY: the pointer is to a local of the right size.
    if unsafe { hipGetDevicePropertiesR0600(&mut properties, ordinal) } != 0 {
        return None;
    }
    let name = CStr::from_bytes_until_nul(&properties.0[ARCH_NAME_OFFSET..]).ok()?;
    // Target features follow the name, as in `gfx90a:sramecc+:xnack-`.
    name.to_string_lossy().split(':').next().map(str::to_owned)
}
