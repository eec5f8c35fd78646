//! The commonest calls on the CPU, which need no plan: those whose operands are contiguous.
//!
//! Nothing is refused here. A call that is not plainly right is left to the planner.

use super::{Args, Stack};
use crate::cpu::{Program, Sheet};
use crate::plan::{Access, Operand};
use crate::table::{Op, Role};
use crate::{Layout, tensor::Raw};
use kerngen_core::limits::MAX_OPERANDS;

/// Lists the operands of an elementwise call, if all have one shape.
#[inline(always)]
pub(super) fn list(
    pointers: &mut Stack<*mut u8, MAX_OPERANDS>,
    inputs: &[&Raw],
    outputs: &[&Raw],
) -> bool {
    let whole = &outputs[0].layout;
    for operands in [inputs, outputs] {
        for raw in operands {
            if !raw.layout.is_contiguous_as(whole.shape()) {
                return false;
            }
            pointers.push(raw.ptr);
        }
    }
    are_apart(inputs, outputs, |_| true)
}

/// The columns and lines of a call that may be a sheet: it is small, and its columns are the last
/// axis. Also gives the layout of the whole.
#[inline(always)]
pub(super) fn extents<'a>(
    op: &Op,
    program: Program,
    args: &Args<'a>,
    outputs: &[&'a Raw],
    has_rows: bool,
) -> Option<(usize, usize, &'a Layout)> {
    // A `Lookup` has another length, so the last tensor is the better guess if one comes first.
    let row = if op.params.first().is_some_and(|first| first.role == Role::Lookup) {
        args.tensors.last()
    } else {
        args.tensors.first()
    };
    let whole = &if has_rows { row? } else { outputs[0] }.layout;
    let (&cols, leading) = whole.shape().split_last()?;
    let is_last = |axis: isize| axis == -1 || axis == leading.len() as isize;
    let axes_fit =
        if has_rows { matches!(*args.axes, [axis] if is_last(axis)) } else { args.axes.is_empty() };
    let lines = whole.len().checked_div(cols)?;
    (axes_fit && Sheet::fits(program, cols, lines)).then_some((cols, lines, whole))
}

/// Adds the operands to a sheet, if each has the shape of the `whole`, or is an input of one line,
/// a table for each row, or an output of one value for each row.
#[inline(always)]
pub(super) fn fill(
    sheet: &mut Sheet,
    op: &Op,
    whole: &Layout,
    [inputs, outputs]: [&[&Raw]; 2],
    has_rows: bool,
) -> bool {
    let (shape, spanning) = (whole.shape(), if has_rows { Role::Row } else { Role::Element });
    let (leading, line) = shape.split_at(shape.len() - 1);
    let memory = |raw: &Raw| Operand { ptr: raw.ptr, dtype: raw.dtype, access: Access::Memory };
    let cols = line[0] as isize;
    for (input, param) in inputs.iter().zip(op.tensor_params()) {
        match param.role == spanning {
            true if input.layout.is_contiguous_as(shape) => sheet.push(memory(input), 1, cols),
            true if input.layout.is_contiguous_as(line) => sheet.push(memory(input), 1, 0),
            false if param.role == Role::Lookup && input.layout.is_contiguous() => {
                let Some((&len, tables)) = input.layout.shape().split_last() else { return false };
                let is_written = outputs.iter().any(|output| output.ptr == input.ptr);
                if is_written || !tables.iter().eq(leading) {
                    return false;
                }
                let access = Access::Lookup { len, stride: 1 };
                sheet.push(Operand { access, ..memory(input) }, 0, len as isize);
            }
            _ => return false,
        }
    }
    for (output, param) in outputs.iter().zip(op.outputs) {
        match param.role == spanning {
            true if output.layout.is_contiguous_as(shape) => sheet.push(memory(output), 1, cols),
            false if output.layout.is_contiguous_as(leading) => sheet.push(memory(output), 0, 1),
            _ => return false,
        }
    }
    are_apart(inputs, outputs, |at| op.outputs[at].role == spanning)
}

/// Whether each output is apart from the other operands, but for inputs with its very elements if
/// it may be in place.
#[inline(always)]
fn are_apart(inputs: &[&Raw], outputs: &[&Raw], may_be_in_place: impl Fn(usize) -> bool) -> bool {
    for (at, output) in outputs.iter().enumerate() {
        for input in inputs {
            if !(is_apart(input, output) || is_same(input, output) && may_be_in_place(at)) {
                return false;
            }
        }
        for earlier in &outputs[..at] {
            if !is_apart(earlier, output) {
                return false;
            }
        }
    }
    true
}

#[inline(always)]
fn is_apart(a: &Raw, b: &Raw) -> bool {
    let (first, second) = if a.ptr < b.ptr { (a, b) } else { (b, a) };
    first.layout.len() * first.dtype.size() <= second.ptr.addr() - first.ptr.addr()
}

#[inline(always)]
fn is_same(a: &Raw, b: &Raw) -> bool {
    a.ptr == b.ptr && a.dtype.size() == b.dtype.size() && a.layout.len() == b.layout.len()
}
