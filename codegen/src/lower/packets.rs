//! How many elements a GPU thread takes at a time.

use super::{Phase, Schedule};
use crate::syntax::Role;
use kerngen_core::{DType, Kind};

/// The elements of a packet, which is 16 bytes of the widest operand, and a thread's packets.
pub fn choose(operands: &[(Role, DType)], has_rows: bool, schedule: &Schedule) -> [usize; 2] {
    let walked = if has_rows { Role::Row } else { Role::Element };
    let dtypes = operands.iter().filter(|(role, _)| *role == walked).map(|&(_, dtype)| dtype);
    // An op from complex values to real ones may read only one part of each.
    let ends_real = !has_rows && operands.last().is_some_and(|(_, it)| it.kind() == Kind::Float);
    let read = |it: DType| it.size() >> u8::from(ends_real && it.kind() == Kind::Complex);
    let width = dtypes.clone().map(read).max().map_or(1, |widest| 16 / widest);
    let takes_two = if has_rows {
        // That makes up for what a row costs each thread, but 32 lanes are too many to keep.
        let passes = schedule.phases.iter().filter(|phase| matches!(phase, Phase::Pass(_)));
        width < 16 || dtypes.count() == 1 && passes.count() == 1
    } else {
        // Memory is busy only if each thread moves as many bytes as one of a copy does.
        width * dtypes.map(DType::size).sum::<usize>() < 32
    };
    [width, 1 + usize::from(takes_two)]
}
