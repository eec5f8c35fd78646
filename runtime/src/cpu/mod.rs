//! The CPU back end.
//!
//! Each cell compiles only a loop over contiguous blocks of lanes, once for each [`CpuLevel`].
//! The rest is shared by all ops: a call is cut into tiles, and operands that are not contiguous
//! in a tile pass through buffers. A small call is a single sheet, which takes less setting up.

mod block;
mod converted;
mod copy;
mod cut;
mod elementwise;
mod extreme;
mod feed;
mod fetch;
mod finish;
mod fold;
mod isa;
mod lanes;
mod level;
mod locate;
mod map;
mod pieces;
mod port;
mod prefix;
mod program;
mod reduce;
mod reduction;
mod rows;
mod scan;
mod schedule;
mod scratch;
mod small;
mod stream;
mod strips;
mod tables;
mod tail;
mod threads;
mod tile;
mod transpose;
mod walk;

#[cfg(test)]
mod tests;

pub use block::{Inputs, Outputs, Values};
pub use converted::Converted;
pub use level::CpuLevel;
pub use map::MapKernel;
pub use program::{Phase, Program, Rows, Slot, Step};
pub use reduce::ReduceKernel;
pub use scan::ScanKernel;
pub use tables::{Mask, Table, Tabled};

pub(crate) use elementwise::run_contiguous;
pub(crate) use schedule::BUFFERED_BYTES;
pub(crate) use small::{Sheet, run_sheet};

use crate::{plan::Plan, scalar::ScalarBits};

/// The data errors that a call met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faults {
    pub zero_divisor: bool,
    pub bad_index: bool,
}

impl std::ops::BitOrAssign for Faults {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.zero_divisor |= other.zero_divisor;
        self.bad_index |= other.bad_index;
    }
}

/// Runs a cell.
///
/// # Safety
///
/// The plan's operands and `scalars` have the program's dtypes. Every element that the plan
/// addresses is host memory that nothing else uses meanwhile, and the inputs' are initialised.
pub(crate) unsafe fn run(program: Program, plan: &Plan, scalars: &[ScalarBits]) -> Faults {
    let Some([cols, lines]) = Sheet::loops(program, plan) else {
        // SAFETY: the caller's contract.
        return unsafe { run_tiles(program, plan, scalars) };
    };
    let mut sheet = Sheet::new(cols.extent, lines.extent);
    for (at, &operand) in plan.operands().iter().enumerate() {
        sheet.push(operand, cols.strides[at] as isize, lines.strides[at] as isize);
    }
    // SAFETY: the caller's contract.
    unsafe { run_sheet(program, &sheet, scalars) }
}

/// As [`run`], but also a small call is cut into tiles.
unsafe fn run_tiles(program: Program, plan: &Plan, scalars: &[ScalarBits]) -> Faults {
    // SAFETY: the caller's contract.
    unsafe {
        match program {
            Program::Elementwise(kernel) => {
                elementwise::run(kernel, plan.operands(), &plan.outer, scalars)
            }
            Program::Tabled(op) => tables::run(op, plan, scalars),
            Program::Rows(program) => rows::run(program, plan, scalars),
        }
    }
}
