//! Leaving the inputs unread where a mask on the coordinates hides them.

use super::unusual;
use crate::cpu::{
    Faults, MapKernel, block::BLOCK, cut::Chunk, elementwise, schedule::is_long, tile::Worker,
};
use crate::{
    plan::{Operand, Space},
    scalar::ScalarBits,
};
use std::ops::Range;

/// A table of `bool`s, one value of which makes the op ignore some input.
pub struct Mask {
    /// Its place among the tables.
    pub table: usize,
    /// That value.
    pub entry: bool,
    /// The rest of the op, wherever the table has it.
    pub closed: MapKernel,
}

/// A mask in one call.
pub(super) struct Masked {
    closed: MapKernel,
    /// The table's place among the operands.
    operand: usize,
    /// The table's offsets, outside which it is closed.
    open: Range<i64>,
}

impl Mask {
    /// The mask as the operand at this place, which has `before` of `entries` before its offset 0.
    pub(super) fn with(&self, operand: usize, entries: &[u8], before: usize) -> Masked {
        let Range { start, end } = unusual(entries, &[self.entry.into()]);
        let open = start as i64 - before as i64..end as i64 - before as i64;
        Masked { closed: self.closed, operand, open }
    }
}

impl Masked {
    /// As [`elementwise::run`], with the `rest` of the op.
    pub unsafe fn run(
        &self,
        rest: MapKernel,
        operands: &[Operand],
        space: &Space,
        scalars: &[ScalarBits],
    ) -> Faults {
        let tile = |worker: &mut Worker, lines: &Chunk, cols: &Chunk| {
            let Range { start, end } = self.open_cols(lines, cols);
            for (kernel, part) in
                [(self.closed, 0..start), (rest, start..end), (self.closed, end..cols.len)]
            {
                if !part.is_empty() {
                    // SAFETY: the caller's contract, and both kernels take the same operands.
                    unsafe { elementwise::map(worker, kernel, lines, &cols.part(part)) };
                }
            }
        };
        // SAFETY: the caller's contract.
        unsafe { elementwise::each_tile(operands, space, scalars, &tile) }
    }

    /// Columns outside which all of a tile is closed, in parts that are worth a loop of their own.
    fn open_cols(&self, lines: &Chunk, cols: &Chunk) -> Range<usize> {
        let (at, len) = (self.operand, cols.len);
        if cols.stride(at) != 1 || lines.is_ragged(at) {
            return 0..len;
        }
        let first = cols.offsets[at] + lines.offsets[at];
        let last = first + (lines.len as i64 - 1) * lines.stride(at);
        let [start, end] = [self.open.start - first.max(last), self.open.end - first.min(last)]
            .map(|col| col.clamp(0, len as i64) as usize);
        if start >= end || self.open.is_empty() {
            return 0..0;
        }
        let (start, end) = (start / BLOCK * BLOCK, end.next_multiple_of(BLOCK).min(len));
        start..if is_long(len - end) { end } else { len }
    }
}
