//! Running an elementwise op.

use super::{
    CpuLevel, Faults, MapKernel, Slot,
    block::Feed,
    copy,
    cut::Chunk,
    isa,
    map::Span,
    schedule::Schedule,
    scratch::{self, Line},
    stream, threads,
    tile::{Shelves, Tile, Worker},
};
use crate::{
    c128,
    call::Stack,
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
    let mut feeds = [const { MaybeUninit::uninit() }; MAX_OPERANDS];
    feeds.iter_mut().zip(operands).for_each(|(feed, &ptr)| _ = feed.write(Feed::walking(ptr)));
    // SAFETY: the caller's contract.
    unsafe { run_line(kernel, feeds[..operands.len()].assume_init_ref(), len, scalars) }
}

/// As [`run_contiguous`], but an input may also repeat a block.
#[inline]
unsafe fn run_line(
    kernel: MapKernel,
    feeds: &[Feed],
    len: usize,
    scalars: &[ScalarBits],
) -> Faults {
    if len == 0 {
        return Faults::default();
    }
    let level = CpuLevel::current();
    // SAFETY: the caller's contract, and threads are dealt disjoint ranges.
    unsafe {
        if len < threads::FEW {
            return kernel.run(level, &Span::new(feeds, scalars, 0..len, 0..1));
        }
        let streams = stream::pays(len, kernel.outputs()[0].size());
        let run = if streams { stream::run } else { MapKernel::run };
        // The first unit ends where the output starts a cache line, and so do all but the last.
        let size = kernel.outputs()[0].size();
        let skew = feeds[kernel.inputs().len()].ptr.addr() % size_of::<Line>() / size;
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
    // Loops that only an ignored input tells apart are one.
    let ignores = |at| kernel.ignores(at);
    let space = if (0..operands.len()).any(ignores) { &space.without(ignores) } else { space };
    if let [dim] = space.dims()
        && operands.iter().zip(dim.strides).enumerate().all(|(at, (operand, stride))| {
            let repeats = stride == 0 && at < kernel.inputs().len();
            operand.access == Access::Memory && (stride == 1 || repeats)
        })
    {
        let mut blocks =
            [const { MaybeUninit::<[Line; size_of::<c128>()]>::uninit() }; MAX_OPERANDS];
        let mut feeds = Stack::<_, MAX_OPERANDS>::default();
        // SAFETY: the caller's contract, and there is room for a block of any dtype.
        unsafe {
            for ((operand, stride), block) in operands.iter().zip(dim.strides).zip(&mut blocks) {
                let feed = feeds.push(Feed::walking(operand.ptr));
                if stride == 0 {
                    *feed = Feed { mask: 0, ..Feed::walking(block.as_mut_ptr().cast()) };
                    copy::repeat(CpuLevel::current(), feed.ptr, operand.ptr, operand.dtype.size());
                }
            }
            return run_line(kernel, feeds.as_slice(), dim.extent, scalars);
        }
    }
    // SAFETY: the caller's contract.
    unsafe {
        each_tile(operands, space, scalars, &|worker, lines, cols| map(worker, kernel, lines, cols))
    }
}

/// Gives `tile` the lines and the columns of each tile, on any thread; see [`run`](super::run).
pub(super) unsafe fn each_tile(
    operands: &[Operand],
    space: &Space,
    scalars: &[ScalarBits],
    tile: &dyn Fn(&mut Worker, &Chunk, &Chunk),
) -> Faults {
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
                    let lines = schedule.rows.chunk(index / pieces);
                    tile(&mut worker, &lines, &schedule.positions.chunk(index % pieces));
                }
                worker.faults
            })
        })
    }
}

/// Runs `kernel` on all the worker's operands in a tile, with the contract of [`Worker`].
pub(super) unsafe fn map(worker: &mut Worker, kernel: MapKernel, lines: &Chunk, cols: &Chunk) {
    let slots = (0..worker.schedule.operands.len()).map(Slot::Operand);
    // SAFETY: the caller's contract.
    unsafe { worker.map(&Tile::new(lines, cols, false), kernel, slots) }
}
