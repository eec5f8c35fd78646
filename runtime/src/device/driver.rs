//! The calls that kerngen makes of a GPU runtime. CUDA, HIP and the emulator each supply them.

use super::fork;
use crate::{Backend, Device, Error, Result};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// `cudaError_t` or `hipError_t`. The constants below are the same in both.
pub(super) type Status = c_int;
pub(super) type Ptr = *mut c_void;

pub(crate) const OUT_OF_MEMORY: Status = 2;
/// No driver, only its stub, or no device.
pub(super) const NO_DEVICE: [Status; 3] = [35, 34, 100];
/// An invalid device function, and no image for the device.
pub(super) const NO_KERNEL_IMAGE: [Status; 2] = [98, 209];

pub(super) const STREAM_NON_BLOCKING: c_uint = 1;
pub(super) const STREAM_PER_THREAD: usize = 2;
pub(super) const CAPTURE_RELAXED: c_int = 2;
pub(super) const HOST_TO_DEVICE: c_int = 1;
pub(super) const DEVICE_TO_HOST: c_int = 2;
pub(super) const DEVICE_TO_DEVICE: c_int = 3;

/// Defines [`Driver`], and `link_driver!`, which fills one in from a list of symbols.
macro_rules! driver {
    ($d:tt $($call:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {
        /// A runtime. Each call has the signature and the meaning of its namesake in CUDA.
        pub(crate) struct Driver {
            $(pub $call: unsafe extern "C" fn($($parameter: $type),*) -> $result,)*
            pub facts: Facts,
            /// Each linked symbol, with the types of its parameters.
            #[cfg(test)]
            #[cfg_attr(not(any(feature = "cuda", feature = "hip")), expect(dead_code))]
            pub symbols: &'static [(&'static str, &'static [&'static str])],
        }

        #[cfg(any(feature = "cuda", feature = "hip"))]
        macro_rules! link_driver {
            ($d facts:expr; $($call: $d $call:literal,)*) => {{
                use std::ffi::{c_char, c_int, c_uint};
                use $crate::device::driver::{Ptr, Status};
                unsafe extern "C" {
                    $(#[link_name = $d $call] fn $call($($parameter: $type),*) -> $result;)*
                }
                Driver {
                    $($call,)*
                    facts: $d facts,
                    #[cfg(test)]
                    symbols: &[$(($d $call, &[$(stringify!($type)),*])),*],
                }
            }};
        }
        #[cfg(any(feature = "cuda", feature = "hip"))]
        pub(super) use link_driver;
    };
}
driver! { $
    get_device_count(count: *mut c_int) -> Status;
    get_device(ordinal: *mut c_int) -> Status;
    set_device(ordinal: c_int) -> Status;
    device_get_attribute(value: *mut c_int, attribute: c_int, ordinal: c_int) -> Status;
    stream_create_with_flags(stream: *mut Ptr, flags: c_uint) -> Status;
    stream_synchronize(stream: Ptr) -> Status;
    thread_exchange_stream_capture_mode(mode: *mut c_int) -> Status;
    stream_is_capturing(stream: Ptr, status: *mut c_int) -> Status;
    stream_begin_capture(stream: Ptr, mode: c_int) -> Status;
    stream_end_capture(stream: Ptr, graph: *mut Ptr) -> Status;
    graph_get_nodes(graph: Ptr, nodes: *mut Ptr, count: *mut usize) -> Status;
    graph_destroy(graph: Ptr) -> Status;
    malloc(ptr: *mut Ptr, bytes: usize) -> Status;
    free(ptr: Ptr) -> Status;
    mem_pool_create(pool: *mut Ptr, properties: Ptr) -> Status;
    mem_pool_set_attribute(pool: Ptr, attribute: c_int, value: Ptr) -> Status;
    malloc_from_pool_async(ptr: *mut Ptr, bytes: usize, pool: Ptr, stream: Ptr) -> Status;
    free_async(ptr: Ptr, stream: Ptr) -> Status;
    host_alloc(ptr: *mut Ptr, bytes: usize, flags: c_uint) -> Status;
    memcpy_async(target: Ptr, source: Ptr, bytes: usize, kind: c_int, stream: Ptr) -> Status;
    memset_async(target: Ptr, byte: c_int, bytes: usize, stream: Ptr) -> Status;
    get_last_error() -> Status;
    get_error_string(status: Status) -> *const c_char;
}

/// What the runtimes spell differently.
pub(crate) struct Facts {
    pub multiprocessors_attribute: c_int,
    pub warp_attribute: c_int,
    pub memory_pools_attribute: c_int,
    /// The flags for host memory that kernels write to, and the host reads without waiting.
    pub mapped_flags: c_uint,
    /// The architecture of the device with this ordinal.
    pub arch: fn(c_int) -> Option<String>,
}

impl Driver {
    pub(crate) fn of(backend: Backend) -> Result<&'static Self> {
        match backend {
            #[cfg(feature = "cuda")]
            Backend::Cuda => Ok(&super::cuda::DRIVER),
            #[cfg(feature = "hip")]
            Backend::Hip => Ok(&super::hip::DRIVER),
            #[cfg(feature = "emulator")]
            Backend::Emulator => Ok(&super::emulator::DRIVER),
            _ => Err(Error::BackendNotBuilt { backend }),
        }
    }

    #[inline]
    pub(super) fn check(&self, status: Status, during: &'static str, device: Device) -> Result<()> {
        if status == 0 { Ok(()) } else { Err(self.error(status, during, device)) }
    }

    /// Also clears the runtime's record of the failure, or the next launch would report it.
    #[cold]
    pub(super) fn error(&self, code: Status, during: &'static str, device: Device) -> Error {
        // SAFETY: both may be called at any time, and every code has a static message.
        let message = unsafe {
            (self.get_last_error)();
            CStr::from_ptr((self.get_error_string)(code))
        };
        Error::Driver { during, device, code, message: message.to_string_lossy().into() }
    }

    /// How many devices there are. An error names `device`.
    pub(super) fn count(&self, device: Device) -> Result<usize> {
        fork::guard(device)?;
        if device.backend() != Backend::Hip {
            return self.ask_count(device);
        }
        // ROCm 6.3 crashes when a thread that has called it, other than the main one, ends the
        // process. A program that only looks for devices must not, so another thread asks, once.
        static KNOWN: AtomicUsize = AtomicUsize::new(usize::MAX);
        if KNOWN.load(Relaxed) == usize::MAX {
            let ask = || self.ask_count(device);
            let asked = thread::scope(|scope| {
                thread::Builder::new().spawn_scoped(scope, ask).ok()?.join().ok()
            });
            KNOWN.store(asked.unwrap_or_else(ask)?, Relaxed);
        }
        Ok(KNOWN.load(Relaxed))
    }

    fn ask_count(&self, device: Device) -> Result<usize> {
        let mut count = 0;
        // SAFETY: the pointer is to a local.
        let status = unsafe { (self.get_device_count)(&mut count) };
        match self.check(status, "count devices", device) {
            Ok(()) => Ok(count as usize),
            Err(_) if NO_DEVICE.contains(&status) => Ok(0),
            Err(error) => Err(error),
        }
    }
}
