//! A small call as one sheet of lines and columns, which needs no schedule, tiles or threads.

use crate::{
    call::Stack,
    cpu::{Program, Slot, Step, block::BLOCK, copy::Grid, fold::NARROW, threads},
    plan::{Access, Dim, Operand, Plan},
};
use kerngen_core::limits::MAX_OPERANDS;

/// The most elements of a sheet that passes through buffers. It has at most a block of lines.
pub const MOST_BUFFERED: usize = 8 << 10;
/// The same if an operand's columns are apart or it is a coordinate, which tiles are better at.
const MOST_STRIDED: usize = 4 * BLOCK;
/// The most bytes that a sheet reduces or copies where they lie. It is too little to wake a thread for.
const MOST_REDUCED_BYTES: usize = 256 << 10;
/// The same for the elements that it looks up one by one.
const MOST_FETCHED: usize = 32 << 10;

/// The operands of a call in two dimensions. The lines of a row op are its rows.
pub(crate) struct Sheet {
    pub(super) cols: usize,
    pub(super) lines: usize,
    members: Stack<Member, MAX_OPERANDS>,
    /// The size of the widest element.
    pub(super) widest: usize,
}

/// An operand with its strides.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub operand: Operand,
    col: isize,
    line: isize,
}

impl Sheet {
    /// A sheet with no operands yet.
    #[inline(always)]
    pub fn new(cols: usize, lines: usize) -> Self {
        Self { cols, lines, members: Stack::default(), widest: 1 }
    }

    /// Whether a call of this size is a sheet, if its columns are contiguous.
    #[inline(always)]
    pub fn fits(program: Program, cols: usize, lines: usize) -> bool {
        let elements = cols.saturating_mul(lines);
        (1..=MOST_BUFFERED).contains(&elements) && lines <= BLOCK
            || cols >= NARROW && is_unbuffered(program, elements, lines, |_| None)
    }

    /// Adds an operand, in the order of a plan's. Only an elementwise op may have a coordinate.
    #[inline(always)]
    pub fn push(&mut self, operand: Operand, col: isize, line: isize) {
        self.members.push(Member { operand, col, line });
        self.widest = self.widest.max(operand.dtype.size());
    }

    /// The loops along the columns and the lines, if the plan is a sheet.
    #[inline(always)]
    pub fn loops(program: Program, plan: &Plan) -> Option<[&Dim; 2]> {
        let [cols, lines] = match (program, plan.inner.dims(), plan.outer.dims()) {
            (Program::Rows(_), [cols], [lines])
            | (Program::Elementwise(_) | Program::Tabled(_), _, [cols, lines]) => [cols, lines],
            (Program::Elementwise(_) | Program::Tabled(_), _, [cols]) => [cols, &Dim::UNIT],
            _ => return None,
        };
        let (operands, elements) = (plan.operands(), cols.extent.saturating_mul(lines.extent));
        let is_contiguous =
            |dim: &Dim| dim.strides[..operands.len()].iter().all(|stride| matches!(stride, 0 | 1));
        let is_sheet = Self::fits(program, cols.extent, lines.extent)
            && (elements <= MOST_STRIDED || is_contiguous(cols))
            || lines.extent >= NARROW
                && is_contiguous(lines)
                && is_unbuffered(program, elements, lines.extent, |[table, index]| {
                    let is_whole = lines.strides[index] == 0 && lines.strides[table] == 1;
                    is_whole.then(|| operands[table].dtype.size())
                });
        let can_count = elements <= MOST_STRIDED && !matches!(program, Program::Rows(_));
        let has_memory = operands.iter().all(|operand| operand.access != Access::Coordinate);
        (is_sheet && (has_memory || can_count)).then_some([cols, lines])
    }

    #[inline(always)]
    pub(super) fn members(&self) -> &[Member] {
        self.members.as_slice()
    }
}

impl Member {
    /// Where its elements lie in the sheet.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        Grid { ptr: self.operand.ptr, col: self.col, line: self.line }
    }
}

/// Whether a program only reduces and looks up, in either direction, and `elements` are few for that.
/// Given a table and an index, `whole` gives the size of an entry if whole lines of them are copied.
fn is_unbuffered(
    program: Program,
    elements: usize,
    lines: usize,
    whole: impl Fn([usize; 2]) -> Option<usize>,
) -> bool {
    let Program::Rows(rows) = program else { return false };
    let takes = |step: &Step| match *step {
        Step::Reduce { kernel, from: Slot::Operand(_), .. } => {
            elements * kernel.item_size() <= MOST_REDUCED_BYTES
        }
        Step::Fetch { table, index: Slot::Operand(index), to: Slot::Operand(_), .. } => {
            whole([table, index])
                .map_or(elements <= MOST_FETCHED, |size| elements * size <= MOST_REDUCED_BYTES)
        }
        _ => false,
    };
    (1..=MOST_REDUCED_BYTES).contains(&elements)
        && lines < threads::FEW
        && rows.passes().all(|(_, steps)| steps.iter().all(takes))
}
