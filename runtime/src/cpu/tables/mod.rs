//! Computing what depends on one sum of the coordinates once for each sum, and not for each element.

mod diagonals;
mod mask;

pub use mask::Mask;

use super::{
    CpuLevel, Faults, MapKernel,
    copy::{self, Grid, Transfer},
    elementwise, run_contiguous,
    scratch::{self, Line},
};
use crate::{
    plan::{Access, Operand, Plan, Space},
    scalar::ScalarBits,
};
use kerngen_core::limits::MAX_OPERANDS;
use std::ops::Range;

/// An elementwise op with an `Index`, whole and in parts.
pub struct Tabled {
    /// The op, for calls that tables would not serve.
    pub whole: MapKernel,
    /// What is computed from the coordinates. There is at least one.
    pub tables: &'static [Table],
    /// The op with an entry of each table in place of the coordinates.
    pub rest: MapKernel,
    /// A table that hides inputs, if one does.
    pub mask: Option<Mask>,
    /// The parts give what the whole does while no coordinate, and none of `offsets`, has a greater
    /// magnitude.
    pub limit: u64,
    /// Places of `i64` scalars.
    pub offsets: &'static [usize],
}

/// A function of a weighted sum of the coordinates.
pub struct Table {
    /// The weight of each coordinate.
    pub weights: &'static [i64],
    /// From the sum, an `i64`, to an entry. It raises no data error.
    pub kernel: MapKernel,
}

/// The fewest elements that make up for setting up tables.
const LEAST_POINTS: usize = 1024;
/// How many elements there must be for each entry.
const LEAST_REUSE: usize = 4;
/// The most entries in a call's tables.
const MOST_ENTRIES: usize = 1 << 19;
/// How many entries are computed at a time.
const BATCH: usize = 512;

/// Runs `op` on any plan; see [`run`](super::run).
pub(super) unsafe fn run(op: &Tabled, plan: &Plan, scalars: &[ScalarBits]) -> Faults {
    let operands = plan.operands();
    let tensors = plan.inputs - op.tables[0].weights.len();
    let mut room = [Sums::default(); MAX_OPERANDS];
    let Some(sums) = op.sums(plan, scalars, &mut room) else {
        // SAFETY: the caller's contract.
        return unsafe { elementwise::run(op.whole, operands, &plan.outer, scalars) };
    };
    let bytes = |at: usize| {
        (sums[at].count * op.tables[at].kernel.outputs()[0].size())
            .next_multiple_of(size_of::<Line>())
    };
    let (inputs, outputs) = (tensors + sums.len(), plan.inputs..operands.len());
    let mut space = Space::point();
    for mut dim in plan.outer.dims().iter().copied() {
        let old = std::mem::take(&mut dim.strides);
        dim.strides[..tensors].copy_from_slice(&old[..tensors]);
        for (at, (table, sums)) in op.tables.iter().zip(sums).enumerate() {
            dim.strides[tensors + at] = table.stride(&old[tensors..]) as i64 * sums.step;
        }
        dim.strides[inputs..][..outputs.len()].copy_from_slice(&old[outputs.clone()]);
        space.push(&dim);
    }
    scratch::with((0..sums.len()).map(bytes).sum(), |mut free| {
        let mut all = [operands[0]; MAX_OPERANDS];
        all[..tensors].copy_from_slice(&operands[..tensors]);
        all[inputs..][..outputs.len()].copy_from_slice(&operands[outputs.clone()]);
        // SAFETY: the caller's contract, and each table has an entry for every sum of the call.
        unsafe {
            for (at, (table, sums)) in op.tables.iter().zip(sums).enumerate() {
                all[tensors + at] = table.fill(free, sums, scalars);
                free = free.add(bytes(at));
            }
            let operands = &all[..inputs + outputs.len()];
            let entries = |at: usize| sums[at].entries(&operands[tensors + at]);
            if let Some(mask) = &op.mask {
                let masked =
                    mask.with(tensors + mask.table, entries(mask.table), sums[mask.table].before);
                return masked.run(op.rest, operands, &space, scalars);
            }
            if let Ok(pair) = operands.try_into()
                && (tensors, inputs) == (0, 1)
                && let Some(faults) =
                    diagonals::run(op.rest, pair, (entries(0), sums[0].before), &space, scalars)
            {
                return faults;
            }
            elementwise::run(op.rest, operands, &space, scalars)
        }
    })
}

/// The entries from the first to the last whose bytes are not `usual`.
fn unusual(entries: &[u8], usual: &[u8]) -> Range<usize> {
    // Every dtype's size is a power of two.
    let size = usual.len();
    let pattern: [u8; 32] = std::array::from_fn(|at| usual[at & (size - 1)]);
    let (chunks, _) = entries.as_chunks();
    let differs = |&at: &usize| entries[at] != pattern[at % 32];
    let same = chunks.iter().take_while(|&chunk| *chunk == pattern).count();
    let Some(first) = (32 * same..entries.len()).find(differs) else { return 0..0 };
    let same = chunks.iter().rev().take_while(|&chunk| *chunk == pattern).count();
    let ends = (first..32 * (chunks.len() - same)).chain(32 * chunks.len()..entries.len());
    first / size..ends.rev().find(differs).unwrap_or(first) / size + 1
}

/// The sums that a table has entries for.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// 1 or -1, such that a walk along the innermost loop goes up the table.
    step: i64,
    /// How many come before the sum 0, which is that of the first point.
    before: usize,
    count: usize,
}

impl Sums {
    /// The bytes of the entries of `table`, which has been filled for these sums.
    unsafe fn entries(&self, table: &Operand) -> &[u8] {
        let size = table.dtype.size();
        // SAFETY: the caller's contract.
        unsafe { std::slice::from_raw_parts(table.ptr.sub(self.before * size), self.count * size) }
    }
}

impl Tabled {
    /// The sums of each table, if tables are right for this call and pay.
    fn sums<'a>(
        &self,
        plan: &Plan,
        scalars: &[ScalarBits],
        room: &'a mut [Sums],
    ) -> Option<&'a [Sums]> {
        let (points, dims) = (plan.outer.points(), plan.outer.dims());
        let offsets = self.offsets.iter().map(|&at| scalars[at].get::<i64>().unsigned_abs());
        if points < LEAST_POINTS || offsets.fold(points as u64, u64::max) > self.limit {
            return None;
        }
        let mut entries_left = MOST_ENTRIES.min(points / LEAST_REUSE);
        for (table, sums) in self.tables.iter().zip(&mut *room) {
            let coordinates = plan.inputs - table.weights.len()..;
            let strides = dims.iter().map(|dim| table.stride(&dim.strides[coordinates.clone()]));
            let step = strides.clone().find(|&stride| stride != 0).map_or(1, i128::signum);
            *sums = Sums { step: step as i64, before: 0, count: 1 };
            for (dim, stride) in dims.iter().zip(strides) {
                let reach = usize::try_from(stride.abs()).ok()?.checked_mul(dim.extent - 1)?;
                sums.count = sums.count.checked_add(reach)?;
                sums.before += if stride * step < 0 { reach } else { 0 };
            }
            entries_left = entries_left.checked_sub(sums.count)?;
        }
        Some(&room[..self.tables.len()])
    }
}

impl Table {
    /// How far the sum moves when the coordinates move by `strides`.
    fn stride(&self, strides: &[i64]) -> i128 {
        self.weights.iter().zip(strides).map(|(&weight, &by)| weight as i128 * by as i128).sum()
    }

    /// Writes the entries to `to`, which has room for them, and gives the table as an operand.
    unsafe fn fill(&self, to: *mut u8, sums: &Sums, scalars: &[ScalarBits]) -> Operand {
        let dtype = self.kernel.outputs()[0];
        let mut batch = [const { std::mem::MaybeUninit::<i64>::uninit() }; BATCH];
        // SAFETY: the caller's contract, and `len` sums are written before they are read.
        unsafe {
            for start in (0..sums.count).step_by(BATCH) {
                let len = BATCH.min(sums.count - start);
                let (batch, step) = (batch.as_mut_ptr().cast(), sums.step);
                let from = Grid { ptr: std::ptr::null_mut(), col: step as isize, line: 0 };
                let transfer = Transfer { to: Grid::packed(batch, len), from, cols: len, lines: 1 };
                copy::count(
                    CpuLevel::current(),
                    transfer,
                    (start as i64 - sums.before as i64) * step,
                );
                let operands = [batch, to.add(start * dtype.size())];
                run_contiguous(self.kernel, &operands, len, scalars);
            }
            Operand { ptr: to.add(sums.before * dtype.size()), dtype, access: Access::Memory }
        }
    }
}
