//! Running an elementwise op.

use super::{
    CpuLevel, Faults, MapKernel, Slot,
    block::Feed,
    isa,
    map::Span,
    schedule::Schedule,
    scratch::{self, Line},
    stream, threads,
    tile::{Shelves, Tile, Worker},
};
use crate::{
    plan::{Access, Operand, Space},
    scalar::ScalarBits,
};
use kerngen_core::limits::MAX_OPERANDS;
use std::{mem::MaybeUninit, ops::Range};

/// The elements that threads take at a time from contiguous operands.
const UNIT: usize = 1024;

/// Runs `kernel` on `len` contiguous elements of each operand, the inputs and then the outputs.
///
/// # Safety
///
/// As for [`run`](super::run). An output is disjoint from the other operands, or is an input.
#[inline]
pub(crate) unsafe fn run_contiguous(
    kernel: MapKernel,
    operands: &[*mut u8],
    len: usize,
    scalars: &[ScalarBits],
) -> Faults {
    if len == 0 {
        return Faults::default();
    }
    let level = CpuLevel::current();
    let mut feeds = [const { MaybeUninit::uninit() }; MAX_OPERANDS];
    feeds.iter_mut().zip(operands).for_each(|(feed, &ptr)| _ = feed.write(Feed::walking(ptr)));
    // SAFETY: the caller's contract, and threads are dealt disjoint ranges.
    unsafe {
        let feeds = feeds[..operands.len()].assume_init_ref();
        if len < threads::FEW {
            return kernel.run(level, &Span::new(feeds, scalars, 0..len, 0..1));
        }
        let streams = stream::pays(len, kernel.outputs()[0].size());
        let run = if streams { stream::run } else { MapKernel::run };
        // The first unit ends where the output starts a cache line, and so do all but the last.
        let size = kernel.outputs()[0].size();
        let skew = operands[kernel.inputs().len()].addr() % size_of::<Line>() / size;
        let place = |unit: usize| len.min((unit * UNIT).saturating_sub(skew));
        threads::share((len + skew).div_ceil(UNIT), len, &|claims| {
            let mut faults = Faults::default();
            let split = |Range { start, end }| {
                let middle = if start == 0 && skew != 0 { 1 } else { start };
                [(start, middle), (middle, end)]
            };
            for (start, end) in claims.flat_map(split).filter(|(start, end)| start < end) {
                faults |=
                    run(kernel, level, &Span::new(feeds, scalars, place(start)..place(end), 0..1));
            }
            if streams {
                isa::fence();
            }
            faults
        })
    }
}

/// Runs `kernel` on the operands and the outer space of any plan; see [`run`](super::run).
pub(super) unsafe fn run(
    kernel: MapKernel,
    operands: &[Operand],
    space: &Space,
    scalars: &[ScalarBits],
) -> Faults {
    if let [dim] = space.dims() {
        let is_memory = |at: usize| operands[at].access == Access::Memory;
        if (0..operands.len()).all(|at| is_memory(at) && dim.strides[at] == 1) {
            let mut ptrs = [std::ptr::null_mut(); MAX_OPERANDS];
            ptrs.iter_mut().zip(operands).for_each(|(ptr, operand)| *ptr = operand.ptr);
            // SAFETY: the caller's contract.
            return unsafe { run_contiguous(kernel, &ptrs[..operands.len()], dim.extent, scalars) };
        }
    }
    let mut spare = None;
    let schedule = &Schedule::elementwise(operands, space, scalars, &mut spare);
    let bytes = Shelves::size_for(schedule.tile_capacity() * schedule.widest);
    let pieces = schedule.positions.count;
    // SAFETY: the caller's contract, and tiles are disjoint.
    unsafe {
        threads::share(schedule.rows.count * pieces, space.points(), &|claims| {
            scratch::with(operands.len() * bytes, |ptr| {
                let mut worker = Worker::new(schedule, Shelves { ptr, bytes });
                for index in claims.flatten() {
                    let rows = schedule.rows.chunk(index / pieces);
                    let positions = schedule.positions.chunk(index % pieces);
                    let slots = (0..operands.len()).map(Slot::Operand);
                    worker.map(&Tile::new(&rows, &positions, false), kernel, slots);
                }
                worker.faults
            })
        })
    }
}
