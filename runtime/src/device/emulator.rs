//! The runtime of the emulated device. Its memory is the host's, and its work is done at once.
//!
//! Each allocation comes from the C allocator at its exact size, so that a sanitizer sees its ends.

use super::EMULATED_WARPS;
use super::driver::{Driver, Facts, OUT_OF_MEMORY, Ptr, Status};
use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_int, c_uint};
use std::ptr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The runtime calls that `work` makes on this thread: each one's name, then its arguments.
pub fn record_emulator_calls(work: impl FnOnce()) -> Vec<String> {
    RECORD.set(Some(Vec::new()));
    work();
    RECORD.take().unwrap_or_default()
}

pub(super) static DRIVER: Driver = Driver {
    get_device_count,
    get_device,
    set_device,
    device_get_attribute,
    stream_create_with_flags,
    stream_synchronize,
    thread_exchange_stream_capture_mode,
    stream_is_capturing,
    stream_begin_capture,
    stream_end_capture,
    graph_get_nodes,
    graph_destroy,
    malloc,
    free,
    mem_pool_create,
    mem_pool_set_attribute,
    malloc_from_pool_async,
    free_async,
    host_alloc,
    memcpy_async,
    memset_async,
    get_last_error,
    get_error_string,
    facts: Facts {
        multiprocessors_attribute: MULTIPROCESSORS,
        warp_attribute: WARP,
        memory_pools_attribute: MEMORY_POOLS,
        mapped_flags: 0,
        arch: |_| None,
    },
    #[cfg(test)]
    symbols: &[],
};

const INVALID_VALUE: Status = 1;

const MULTIPROCESSORS: c_int = 0;
const WARP: c_int = 1;
const MEMORY_POOLS: c_int = 2;

thread_local! {
    static CURRENT: Cell<c_int> = const { Cell::new(0) };
    /// The stream that this thread is capturing, and the copies and fills that it has held back.
    static CAPTURE: Cell<Option<(Ptr, usize)>> = const { Cell::new(None) };
    static RECORD: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

mod c {
    use super::{Ptr, c_int};

    unsafe extern "C" {
        pub fn posix_memalign(ptr: *mut Ptr, align: usize, bytes: usize) -> c_int;
        pub fn free(ptr: Ptr);
    }
}

/// Defines calls that are recorded.
macro_rules! calls {
    ($(fn $name:ident($($parameter:ident: $type:ty),*) $body:block)*) => {$(
        #[allow(unused_unsafe, reason = "some calls touch no memory")]
        unsafe extern "C" fn $name($($parameter: $type),*) -> Status {
            record(stringify!($name), &[$(&$parameter),*]);
            // SAFETY: the caller keeps the contract of the CUDA call, and all memory is the host's.
            unsafe { $body }
        }
    )*};
}
calls! {
    fn get_device_count(count: *mut c_int) {
        *count = EMULATED_WARPS.len() as c_int;
        0
    }
    fn get_device(ordinal: *mut c_int) {
        *ordinal = CURRENT.get();
        0
    }
    fn set_device(ordinal: c_int) {
        CURRENT.set(ordinal);
        0
    }
    fn device_get_attribute(value: *mut c_int, attribute: c_int, ordinal: c_int) {
        *value = match attribute {
            MULTIPROCESSORS => 4,
            WARP => EMULATED_WARPS[ordinal as usize] as c_int,
            _ => c_int::from(attribute == MEMORY_POOLS),
        };
        0
    }
    fn stream_create_with_flags(stream: *mut Ptr, _flags: c_uint) {
        static NEXT: AtomicUsize = AtomicUsize::new(16);
        *stream = ptr::without_provenance_mut(NEXT.fetch_add(16, Relaxed));
        0
    }
    fn stream_synchronize(_stream: Ptr) {
        0
    }
    fn thread_exchange_stream_capture_mode(_mode: *mut c_int) {
        0
    }
    fn stream_is_capturing(stream: Ptr, status: *mut c_int) {
        *status = CAPTURE.get().is_some_and(|(captured, _)| captured == stream).into();
        0
    }
    fn stream_begin_capture(stream: Ptr, _mode: c_int) {
        CAPTURE.set(Some((stream, 0)));
        0
    }
    fn stream_end_capture(_stream: Ptr, graph: *mut Ptr) {
        *graph = ptr::without_provenance_mut(CAPTURE.take().map_or(0, |(_, nodes)| nodes));
        0
    }
    fn graph_get_nodes(graph: Ptr, _nodes: *mut Ptr, count: *mut usize) {
        *count = graph.addr();
        0
    }
    fn graph_destroy(_graph: Ptr) {
        0
    }
    fn malloc(ptr: *mut Ptr, bytes: usize) {
        allocate(ptr, bytes)
    }
    fn mem_pool_create(pool: *mut Ptr, _properties: Ptr) {
        *pool = std::ptr::dangling_mut();
        0
    }
    fn mem_pool_set_attribute(_pool: Ptr, _attribute: c_int, _value: Ptr) {
        0
    }
    fn malloc_from_pool_async(ptr: *mut Ptr, bytes: usize, _pool: Ptr, _stream: Ptr) {
        allocate(ptr, bytes)
    }
    fn host_alloc(ptr: *mut Ptr, bytes: usize, _flags: c_uint) {
        allocate(ptr, bytes)
    }
    fn free(ptr: Ptr) {
        c::free(ptr);
        0
    }
    fn free_async(ptr: Ptr, stream: Ptr) {
        // A captured stream frees only what its graph allocated, and nothing is, here.
        if CAPTURE.get().is_some_and(|(capturing, _)| capturing == stream) {
            return INVALID_VALUE;
        }
        c::free(ptr);
        0
    }
    fn memcpy_async(target: Ptr, source: Ptr, bytes: usize, _kind: c_int, stream: Ptr) {
        if !captured(stream) {
            ptr::copy_nonoverlapping(source.cast::<u8>(), target.cast(), bytes);
        }
        0
    }
    fn memset_async(target: Ptr, byte: c_int, bytes: usize, stream: Ptr) {
        if !captured(stream) {
            target.cast::<u8>().write_bytes(byte as u8, bytes);
        }
        0
    }
    fn get_last_error() {
        0
    }
}

fn captured(stream: Ptr) -> bool {
    let capture = CAPTURE.get().filter(|&(captured, _)| captured == stream);
    capture.inspect(|(_, nodes)| CAPTURE.set(Some((stream, nodes + 1)))).is_some()
}

fn record(call: &str, arguments: &[&dyn std::fmt::Debug]) {
    // A tensor may be dropped after this thread-local has been.
    let _ = RECORD.try_with(|record| {
        if let Some(calls) = &mut *record.borrow_mut() {
            calls.push(format!("{call} {arguments:?}"));
        }
    });
}

unsafe fn allocate(ptr: *mut Ptr, bytes: usize) -> Status {
    // SAFETY: the caller promises `ptr`, and the memory is filled only once it is there.
    unsafe {
        if c::posix_memalign(ptr, 256, bytes) != 0 {
            return OUT_OF_MEMORY;
        }
        // Fresh device memory is not zero, and no test should pass because this is.
        (*ptr).cast::<u8>().write_bytes(0xa5, bytes);
    }
    0
}

extern "C" fn get_error_string(status: Status) -> *const c_char {
    if status == OUT_OF_MEMORY { c"out of memory" } else { c"the emulated launch failed" }.as_ptr()
}
