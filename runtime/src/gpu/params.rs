//! A kernel's parameters, laid out as `Params` of `kerngen/launch.h`: every field is one word, and
//! the arrays are as long as the op needs.

use super::Job;
use crate::plan::{Access, Dim, Operand};
use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK, MAX_SCALARS};

/// The loops, and what a thread's lanes lie along.
const MAX_DIMS: usize = MAX_RANK + 1;
const MAX_WORDS: usize = 21 + 4 * MAX_OPERANDS + 2 * MAX_SCALARS + MAX_DIMS * (3 + MAX_OPERANDS);

/// How a kernel finds the offsets of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Indexing {
    /// In every operand, one point comes right after another.
    Flat,
    /// It divides in 32 bits.
    Narrow,
    /// It divides in 64 bits, which only the kernel for strided rows does.
    Wide,
}

/// How a kernel gets at its operands.
pub(super) struct Reach {
    pub indexing: Indexing,
    /// A bit for each operand that may move a packet in one access.
    pub vectors: usize,
    /// How many elements ahead inputs are fetched into the cache.
    pub ahead: usize,
    /// How many of the first points or rows do that.
    pub fetching: usize,
}

pub(super) struct Params {
    words: [u64; MAX_WORDS],
    len: usize,
}

impl Params {
    pub fn new() -> Self {
        Self { words: [0; MAX_WORDS], len: 0 }
    }

    /// The words, with room after them for the loops that are not used.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn extend(&mut self, words: impl IntoIterator<Item = u64>) {
        for word in words {
            self.words[self.len] = word;
            self.len += 1;
        }
    }

    /// Adds what every kernel takes. Each operand begins at its offset in `start`.
    pub fn add_common<'a>(
        &mut self,
        job: &Job,
        Reach { indexing, vectors, ahead, fetching }: Reach,
        lanes: &Dim,
        loops: impl Iterator<Item = &'a Dim> + Clone,
        start: [i64; MAX_OPERANDS],
    ) {
        let operands = job.plan.operands();
        let tag = std::ptr::from_ref(&job.op.name).expose_provenance();
        let (fault, rank) = (job.queue.fault.expose_provenance(), 1 + loops.clone().count());
        let (points, is_flat) = (points(loops.clone()), usize::from(indexing == Indexing::Flat));
        let words = [fault, tag, points, rank, is_flat, vectors, ahead, fetching];
        self.extend(words.map(|word| word as u64));
        self.extend(operands.iter().zip(start).map(|(operand, start)| {
            let skipped = start * step_bytes(operand) as i64;
            (operand.ptr.expose_provenance() as u64).wrapping_add_signed(skipped)
        }));
        self.extend(job.scalars.iter().flat_map(|scalar| scalar.words()).chain([0]));
        for dim in [*lanes].into_iter().chain(loops.copied()) {
            let bits = if indexing == Indexing::Narrow { 32 } else { 64 };
            self.extend(divisor(dim.extent.max(1) as u64, bits));
            self.extend(dim.strides[..operands.len()].iter().map(|&stride| stride as u64));
        }
    }
}

/// The number of points of `loops`.
pub(super) fn points<'a>(loops: impl IntoIterator<Item = &'a Dim>) -> usize {
    loops.into_iter().map(|dim| dim.extent).product()
}

/// Whether a packet of operand `at` is aligned wherever `others` start it.
pub(super) fn is_aligned<'a>(
    job: &Job,
    at: usize,
    mut others: impl Iterator<Item = &'a Dim>,
) -> bool {
    let operand = &job.plan.operands()[at];
    let size = operand.dtype.size();
    let access = (job.cell.width * size).min(16);
    operand.access != Access::Memory
        || operand.ptr.addr().is_multiple_of(access)
            && others.all(|dim| dim.strides[at] * size as i64 % access as i64 == 0)
}

/// `extent`, and the multiplier and shift that divide by it any number below `2^(bits - 1)`.
pub(super) fn divisor(extent: u64, bits: u32) -> [u64; 3] {
    let shift = extent.next_power_of_two().ilog2();
    let excess = u128::from((1 << shift) - extent);
    [extent, ((excess << bits) / u128::from(extent) + 1) as u64, shift.into()]
}

/// What one step of a stride adds to an operand's pointer.
fn step_bytes(operand: &Operand) -> usize {
    if operand.access == Access::Coordinate { 1 } else { operand.dtype.size() }
}
