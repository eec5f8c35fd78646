//! Cutting loops into parts that 32 bits count, so that elementwise kernels need no wider indices.

use super::params::points;
use crate::{call::Stack, plan::Dim};
use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK};

/// A box of points.
#[derive(Clone, Copy)]
pub(super) struct Region {
    loops: Stack<Dim, MAX_RANK>,
    /// Each operand's offset at the first point.
    pub start: [i64; MAX_OPERANDS],
}

impl Region {
    pub fn new<'a>(loops: impl Iterator<Item = &'a Dim>, start: [i64; MAX_OPERANDS]) -> Self {
        let mut region = Self { loops: Stack::default(), start };
        loops.for_each(|dim| _ = region.loops.push(*dim));
        region
    }

    /// The loops, innermost first.
    pub fn loops(&self) -> &[Dim] {
        self.loops.as_slice()
    }

    /// Visits parts that hold each point once. None has more than `limit` points, or an offset
    /// further than that from its start.
    pub fn each_part(&self, limit: u64, visit: &mut dyn FnMut(&Self)) {
        let Some(at) = self.loop_to_halve(limit) else { return visit(self) };
        let Dim { extent, strides } = self.loops()[at];
        for (first, end) in [(0, extent / 2), (extent / 2, extent)] {
            let mut half = *self;
            half.loops.as_mut_slice()[at].extent = end - first;
            half.start.iter_mut().zip(strides).for_each(|(start, by)| *start += first as i64 * by);
            half.each_part(limit, visit);
        }
    }

    /// The loop that takes an operand furthest past `limit`, or with too many points the outermost.
    fn loop_to_halve(&self, limit: u64) -> Option<usize> {
        let loops = self.loops();
        let span = |dim: &Dim, at: usize| (dim.extent - 1) as u64 * dim.strides[at].unsigned_abs();
        let is_far = |&at: &usize| loops.iter().map(|dim| span(dim, at)).sum::<u64>() > limit;
        match (0..MAX_OPERANDS).find(is_far) {
            Some(operand) => (0..loops.len()).max_by_key(|&at| span(&loops[at], operand)),
            None if points(loops) as u64 > limit => loops.iter().rposition(|dim| dim.extent > 1),
            None => None,
        }
    }
}
