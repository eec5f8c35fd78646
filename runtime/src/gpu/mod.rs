//! Launching generated kernels on a GPU, or on the emulated one.
//!
//! Picking a kernel and a grid for a plan needs no device, so it is all tested on the host.

mod elementwise;
#[cfg(feature = "emulator")]
mod emulator;
mod params;
mod region;
mod rows;
#[cfg(test)]
mod tests;
mod walk;

use crate::{Backend, Cell, Op, device::Queue, plan::Plan, scalar::ScalarBits};
use params::Params;
use std::ffi::c_void;

/// The host function of one GPU cell. It takes the launch's parameters and the stream, and
/// returns the vendor's status code.
pub type Launcher = unsafe extern "C" fn(launch: *const c_void, stream: *mut c_void) -> i32;

/// What a call's launches have in common.
pub(crate) struct Job<'a> {
    pub op: &'static Op,
    pub cell: &'a Cell,
    pub plan: &'a Plan,
    pub scalars: &'a [ScalarBits],
    pub queue: &'a Queue,
}

/// The shape of one launch. With a pointer to its parameters, it is `Launch` of `kerngen/launch.h`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
struct Grid {
    blocks: u32,
    splits: u32,
    threads: u32,
    has_packets: u32,
}

impl Grid {
    fn new(blocks: usize, splits: usize, threads: usize, has_packets: bool) -> Self {
        let [blocks, splits, threads] = [blocks, splits, threads].map(|count| count as u32);
        Self { blocks, splits, threads, has_packets: has_packets.into() }
    }
}

#[repr(C)]
struct Launch(Grid, *const u64);

impl Job<'_> {
    /// Enqueues the cell's kernels, and returns the vendor's status code.
    ///
    /// # Safety
    ///
    /// `launcher` is the cell's on `backend`. The plan's operands are on the queue's device, and
    /// they and the scalars have the cell's dtypes.
    pub unsafe fn launch(&self, backend: Backend, launcher: Launcher) -> i32 {
        let stream = self.queue.raw;
        #[cfg(feature = "emulator")]
        let scheduler = emulator::Scheduler::new(self.queue.warp);
        #[cfg(feature = "emulator")]
        let stream = if backend == Backend::Emulator { scheduler.as_stream() } else { stream };
        debug_assert_ne!(backend, Backend::Cpu);
        let mut status = 0;
        self.for_each_launch(&mut |grid, params| {
            if status == 0 {
                let launch = Launch(grid, params.words().as_ptr());
                // SAFETY: the caller's promise, and the parameters are laid out for this cell.
                status = unsafe { launcher((&raw const launch).cast(), stream) };
            }
        });
        status
    }

    fn for_each_launch(&self, launch: &mut dyn FnMut(Grid, &Params)) {
        if self.op.has_rows() { rows::plan(self, launch) } else { elementwise::plan(self, launch) }
    }

    /// How many elements ahead of its own a thread fetches the inputs in `mask`: about what the
    /// device reads in a microsecond. On an H100, four times as far is slower than no fetching.
    fn ahead(&self, mask: usize) -> usize {
        let inputs = (0..self.plan.inputs).filter(|at| mask >> at & 1 == 1);
        let bytes: usize = inputs.map(|at| self.plan.operands()[at].dtype.size()).sum();
        self.queue.threads() * 8 / bytes.max(1)
    }

    /// A bit for each operand that `has`.
    fn mask(&self, has: impl Fn(usize) -> bool) -> usize {
        (0..self.plan.operands().len()).filter(|&at| has(at)).map(|at| 1 << at).sum()
    }

    /// As many of `wanted` blocks as the grid's first extent takes.
    fn blocks(&self, wanted: usize) -> usize {
        wanted.min(self.queue.multiprocessors.max(1) as usize * 256)
    }
}
