//! One stream of one GPU: its memory, its copies, its launches and its data errors.

use super::driver::{self, Driver, Ptr, Status};
use super::{fork, pool};
use crate::{Device, Error, Result};
use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// The size of [`Queue::scratch`].
pub const SCRATCH_BYTES: usize = 1 << 20;

/// What a launch needs to know of its stream.
#[derive(Debug)]
pub struct Queue {
    /// The `cudaStream_t` or `hipStream_t`.
    pub raw: *mut c_void,
    /// Device memory that the kernels of one launch may use as they like.
    pub scratch: *mut u8,
    /// Where a kernel that meets a data error stores `tag | kind`. The tag is the address of a
    /// static `&'static str`, the op's name. The kind is 1 for a zero divisor, 2 for a bad index.
    pub fault: *mut u64,
    /// The number of multiprocessors.
    pub multiprocessors: u32,
    /// The number of lanes in a warp.
    #[cfg_attr(not(feature = "emulator"), allow(dead_code, reason = "only the emulator asks"))]
    pub warp: u32,
}

impl Queue {
    /// About how many threads the device needs to keep its memory busy.
    pub fn threads(&self) -> usize {
        self.multiprocessors as usize * 2048
    }
}

/// A stream of a GPU. It is never destroyed.
pub(crate) struct Gpu {
    context: Context,
    queue: Queue,
    /// Where memory comes from, if the device has a stream-ordered allocator.
    pool: Option<Ptr>,
    /// Held while enqueueing, so that the kernels of one launch have the scratch to themselves.
    turn: Mutex<()>,
    /// Allocations that could not be freed when they were dropped. The next wait frees them.
    unfreed: Mutex<Vec<usize>>,
    dispatched: AtomicU64,
    arch: std::sync::OnceLock<Option<String>>,
}

// SAFETY: the runtimes let any thread use a stream, and `fault` is only accessed atomically.
unsafe impl Send for Gpu {}
// SAFETY: as above.
unsafe impl Sync for Gpu {}

impl Gpu {
    /// Sets up the stream `raw`, or else a new one.
    pub(super) fn open(driver: &'static Driver, device: Device, raw: Option<Ptr>) -> Result<Self> {
        let count = driver.count(device)?;
        let ordinal = device.ordinal().filter(|&ordinal| ordinal < count);
        let ordinal = ordinal.ok_or(Error::NoDevice { device, count })? as c_int;
        let thread =
            raw.filter(|raw| raw.addr() == driver::STREAM_PER_THREAD).map(|_| this_thread());
        let context = Context { driver, device, ordinal, thread };
        let _current = context.enter()?;
        let check = |status| driver.check(status, "open a stream", device);
        let attribute = |attribute| {
            let mut value = 0;
            // SAFETY: the pointer is to a local.
            check(unsafe { (driver.device_get_attribute)(&mut value, attribute, ordinal) })?;
            Ok(value as u32)
        };
        let multiprocessors = attribute(driver.facts.multiprocessors_attribute)?;
        let warp = attribute(driver.facts.warp_attribute)?;
        let pooled = attribute(driver.facts.memory_pools_attribute).is_ok_and(|has| has != 0);

        let [mut scratch, mut fault, mut created] = [ptr::null_mut(); 3];
        let mut pool = None;
        // Allocating would invalidate a capture in progress, in any but the relaxed mode.
        let mut mode = driver::CAPTURE_RELAXED;
        // SAFETY: the pointers are to locals; `fault` is written only once it is allocated.
        unsafe {
            check((driver.thread_exchange_stream_capture_mode)(&mut mode))?;
            let made = (|| {
                pool = pooled.then(|| pool::of(driver, device, ordinal)).transpose()?;
                check((driver.malloc)(&mut scratch, SCRATCH_BYTES))?;
                // Mapped host memory has the same address on the device, and needs no copy to read.
                check((driver.host_alloc)(&mut fault, 8, driver.facts.mapped_flags))?;
                if raw.is_none() {
                    let flags = driver::STREAM_NON_BLOCKING;
                    check((driver.stream_create_with_flags)(&mut created, flags))?;
                }
                Ok(())
            })();
            if made.is_err() {
                (driver.free)(scratch);
            }
            (driver.thread_exchange_stream_capture_mode)(&mut mode);
            made?;
            fault.cast::<u64>().write(0);
        }
        let (raw, scratch, fault) = (raw.unwrap_or(created), scratch.cast(), fault.cast());
        let queue = Queue { raw, scratch, fault, multiprocessors, warp };
        Ok(Self {
            context,
            queue,
            pool,
            turn: Mutex::new(()),
            unfreed: Mutex::default(),
            dispatched: AtomicU64::new(0),
            arch: Default::default(),
        })
    }

    #[inline]
    pub(super) fn device(&self) -> Device {
        self.context.device
    }

    pub(super) fn raw(&self) -> Ptr {
        self.queue.raw
    }

    pub(crate) fn queue(&self) -> &Queue {
        &self.queue
    }

    pub(super) fn dispatched(&self) -> &AtomicU64 {
        &self.dispatched
    }

    pub(crate) fn arch(&self) -> Option<&str> {
        fork::guard(self.device()).ok()?;
        self.arch.get_or_init(|| (self.context.driver.facts.arch)(self.context.ordinal)).as_deref()
    }

    pub(super) fn launch(
        &self,
        op: &'static str,
        launch: impl FnOnce(&Queue) -> i32,
    ) -> Result<()> {
        self.run(op, |_| launch(&self.queue)).map_err(|error| self.explain(error, op))
    }

    pub(crate) fn allocate(&self, bytes: usize, zeroed: bool) -> Result<*mut u8> {
        let mut ptr = ptr::null_mut();
        // SAFETY: the pointer is to a local.
        let allocated = self.run("allocate", |driver| unsafe {
            match self.pool {
                Some(pool) => (driver.malloc_from_pool_async)(&mut ptr, bytes, pool, self.raw()),
                None => (driver.malloc)(&mut ptr, bytes),
            }
        });
        if let Err(Error::Driver { code: driver::OUT_OF_MEMORY, .. }) = allocated {
            return Err(Error::OutOfMemory { device: self.device(), bytes });
        }
        allocated?;
        if zeroed {
            // SAFETY: the memory was just allocated, and on failure nobody else learns of it.
            unsafe {
                self.run("clear memory", |driver| (driver.memset_async)(ptr, 0, bytes, self.raw()))
                    .inspect_err(|_| self.free(ptr.cast()))?;
            }
        }
        Ok(ptr.cast())
    }

    /// Frees `ptr`, which must be from `allocate`, after the work enqueued so far.
    ///
    /// A stream that is being captured takes only the graph's own allocations, and a per-thread
    /// one only calls from its thread. What fails for such a reason waits for the next `wait`.
    pub(crate) unsafe fn free(&self, ptr: *mut u8) {
        // SAFETY: the caller's promise. The plain `free` waits for the device by itself.
        let freed = self.run("free", |driver| unsafe {
            match self.pool {
                Some(_) => (driver.free_async)(ptr.cast(), self.raw()),
                None => (driver.free)(ptr.cast()),
            }
        });
        if freed.is_err() && fork::guard(self.device()).is_ok() {
            self.unfreed
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push(ptr.expose_provenance());
        }
    }

    /// Copies from the host, and waits, so that `source` is finished with.
    pub(crate) unsafe fn upload(&self, to: *mut u8, from: *const u8, bytes: usize) -> Result<()> {
        // SAFETY: the caller promises both ranges.
        unsafe { self.copy(to, from, bytes, driver::HOST_TO_DEVICE) }?;
        self.wait()
    }

    /// Copies to the host, and waits.
    pub(crate) unsafe fn download(&self, to: *mut u8, from: *const u8, bytes: usize) -> Result<()> {
        // SAFETY: the caller promises both ranges.
        unsafe { self.copy(to, from, bytes, driver::DEVICE_TO_HOST) }?;
        self.wait()
    }

    /// Enqueues a copy on the device.
    pub(crate) unsafe fn copy_within(
        &self,
        to: *mut u8,
        from: *const u8,
        bytes: usize,
    ) -> Result<()> {
        // SAFETY: the caller promises both ranges.
        unsafe { self.copy(to, from, bytes, driver::DEVICE_TO_DEVICE) }
    }

    /// Waits for the work enqueued so far. Other threads may enqueue more meanwhile.
    pub(super) fn wait(&self) -> Result<()> {
        let Context { driver, device, .. } = self.context;
        let _current = self.context.enter()?;
        // SAFETY: the stream is kerngen's own, or its lender keeps it alive.
        driver.check(unsafe { (driver.stream_synchronize)(self.raw()) }, "synchronize", device)?;
        let unfreed =
            std::mem::take(&mut *self.unfreed.lock().unwrap_or_else(PoisonError::into_inner));
        // SAFETY: each was given to `free` before, which could not free it.
        unfreed
            .into_iter()
            .for_each(|at| unsafe { self.free(ptr::with_exposed_provenance_mut(at)) });
        Ok(())
    }

    pub(super) fn fault(&self) -> &AtomicU64 {
        // SAFETY: `fault` is aligned host memory that is never freed.
        unsafe { AtomicU64::from_ptr(self.queue.fault) }
    }

    pub(super) fn take_error(&self) -> Result<()> {
        fork::guard(self.device())?;
        let flag = self.fault();
        // Nothing is written in the usual case: the bus does not make a swap atomic for the GPU.
        let fault = if flag.load(Relaxed) == 0 { 0 } else { flag.swap(0, Relaxed) };
        if fault == 0 {
            return Ok(());
        }
        // SAFETY: kernels store only what `Queue::fault` describes.
        let op = unsafe { *ptr::with_exposed_provenance::<&'static str>((fault & !7) as usize) };
        Err(if fault & 7 == 1 { Error::ZeroDivisor { op } } else { Error::IndexOutOfRange { op } })
    }

    unsafe fn copy(&self, to: *mut u8, from: *const u8, bytes: usize, kind: c_int) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the caller promises both ranges.
        self.run("copy memory", |driver| unsafe {
            (driver.memcpy_async)(to.cast(), from.cast_mut().cast(), bytes, kind, self.raw())
        })
    }

    pub(super) fn run(
        &self,
        during: &'static str,
        call: impl FnOnce(&Driver) -> Status,
    ) -> Result<()> {
        let Context { driver, device, .. } = self.context;
        let _current = self.context.enter()?;
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        driver.check(call(driver), during, device)
    }

    #[cold]
    fn explain(&self, error: Error, op: &'static str) -> Error {
        match error {
            Error::Driver { code, device, .. } if driver::NO_KERNEL_IMAGE.contains(&code) => {
                let variable = kerngen_core::arch::Arch::variable(device.backend());
                let explained =
                    |arch: &str| Error::NoKernelImage { op, device, arch: arch.into(), variable };
                self.arch().map_or(error, explained)
            }
            _ => error,
        }
    }
}

/// A number that no other thread has. It has no destructor, so exit handlers can read it.
pub(super) fn this_thread() -> u64 {
    thread_local!(static THREAD: u64 = crate::tensor::unique());
    THREAD.with(|&thread| thread)
}

/// A device, as its runtime knows it.
#[derive(Clone, Copy)]
struct Context {
    driver: &'static Driver,
    device: Device,
    ordinal: c_int,
    /// The one thread on which the handle names this stream, if it is the per-thread handle.
    thread: Option<u64>,
}

impl Context {
    /// Makes the device current on this thread until the result is dropped.
    fn enter(self) -> Result<Current> {
        fork::guard(self.device)?;
        if self.thread.is_some_and(|thread| thread != this_thread()) {
            return Err(Error::OtherThread { device: self.device });
        }
        let check = |status| self.driver.check(status, "select the device", self.device);
        let mut previous = 0;
        // SAFETY: the pointer is to a local.
        check(unsafe { (self.driver.get_device)(&mut previous) })?;
        let previous = (previous != self.ordinal).then_some(previous);
        if previous.is_some() {
            // SAFETY: it takes any ordinal.
            check(unsafe { (self.driver.set_device)(self.ordinal) })?;
        }
        Ok(Current { driver: self.driver, previous })
    }
}

struct Current {
    driver: &'static Driver,
    previous: Option<c_int>,
}

impl Drop for Current {
    fn drop(&mut self) {
        if let Some(previous) = self.previous {
            // SAFETY: it takes any ordinal.
            unsafe { (self.driver.set_device)(previous) };
        }
    }
}
