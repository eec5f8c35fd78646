//! Finding a call's cell from the dtypes of its operands, or saying why there is none.

use super::Args;
use crate::table::{Cell, Key, Op, Param, Role};
use crate::{DType, Error, Result, tensor::Raw};
use std::collections::BTreeSet;

/// The cell of a call. `outputs` is empty if they are yet to be made.
#[inline(always)]
pub(super) fn cell(op: &'static Op, args: &Args, outputs: &[&Raw]) -> Result<&'static Cell> {
    let agrees = |cell: &&Cell| {
        find_operand(op, args, outputs, |at, _, dtype| cell.dtypes[at] != dtype).is_none()
    };
    let key = (0..op.generics.len()).map(|at| generic(op, args, outputs, at));
    let cell = if let guessed @ Some(_) = guess(op, args) { guessed } else { op.cell_so_far(key) };
    cell.filter(agrees).ok_or_else(|| explain(op, args, outputs))
}

/// Finds the cell with no search, if the first parameter has the one generic, and the dtypes of the
/// cells before it are consecutive, as those of the named sets are.
#[inline(always)]
fn guess(op: &'static Op, args: &Args) -> Option<&'static Cell> {
    let ([_], [param, ..], [input, ..], []) = (op.generics, op.params, args.tensors, args.key)
    else {
        return None;
    };
    let first = *op.cells.first()?.dtypes.first()?;
    let cell = op.cells.get((input.dtype as usize).wrapping_sub(first as usize))?;
    let is_decided = param.generic.is_some() && param.role != Role::Scalar;
    (is_decided && cell.dtypes[0] == input.dtype).then_some(cell)
}

/// The values of the generics as they are written in an op's attribute: `S = f32, D = f16`.
pub(crate) fn describe(op: &Op, key: &[Key]) -> String {
    let pairs =
        op.generics.iter().zip(key).map(|(generic, value)| format!("{} = {value}", generic.name));
    pairs.collect::<Vec<_>>().join(", ")
}

/// The value of a generic: the caller's choice, or else the dtype of its first operand.
#[inline(always)]
fn generic(op: &'static Op, args: &Args, outputs: &[&Raw], at: usize) -> Option<Key> {
    args.key.get(at).copied().flatten().or_else(|| {
        find_operand(op, args, outputs, |_, param, _| param.generic == Some(at)).map(Key::DType)
    })
}

/// The dtype of the first tensor parameter or output that passes `test`, which is told its place
/// in [`Cell::dtypes`].
#[inline(always)]
fn find_operand(
    op: &'static Op,
    args: &Args,
    outputs: &[&Raw],
    mut test: impl FnMut(usize, &'static Param, DType) -> bool,
) -> Option<DType> {
    let mut inputs = args.tensors.iter();
    for (at, param) in op.params.iter().enumerate() {
        if param.role != Role::Scalar
            && let Some(input) = inputs.next()
            && test(at, param, input.dtype)
        {
            return Some(input.dtype);
        }
    }
    for (at, (param, output)) in op.outputs.iter().zip(outputs).enumerate() {
        if test(op.params.len() + at, param, output.dtype) {
            return Some(output.dtype);
        }
    }
    None
}

#[cold]
fn explain(op: &'static Op, args: &Args, outputs: &[&Raw]) -> Error {
    let key: Vec<_> = (0..op.generics.len()).map(|at| generic(op, args, outputs, at)).collect();
    let mut operands = Vec::new();
    find_operand(op, args, outputs, |at, param, dtype| {
        operands.push((at, param, dtype));
        false
    });
    no_cell(op, &operands, &key)
}

/// Why no cell has this key and these operands, each with its place in [`Cell::dtypes`].
pub(crate) fn no_cell(op: &Op, operands: &[(usize, &Param, DType)], key: &[Option<Key>]) -> Error {
    for generic in 0..op.generics.len() {
        let sharing = operands.iter().filter(|(_, param, _)| param.generic == Some(generic));
        let operands: Box<[_]> = sharing.map(|&(_, param, dtype)| (param.name, dtype)).collect();
        if operands.iter().any(|operand| operand.1 != operands[0].1) {
            return Error::MixedDTypes { op: op.name, operands };
        }
    }
    if let Some(open) = key.iter().position(Option::is_none) {
        return Error::OpenGeneric { op: op.name, generic: op.generics[open].name };
    }
    let key: Vec<_> = key.iter().copied().flatten().collect();
    let Some(cell) = op.cell(&key) else { return not_in_table(op, &key) };
    let wrong = operands.iter().find(|&&(at, _, dtype)| cell.dtypes[at] != dtype);
    let &(at, param, found) = wrong.expect("a cell whose dtypes agree is no error");
    Error::OperandDType { op: op.name, operand: param.name, expected: cell.dtypes[at], found }
}

/// Blames the first generic that no cell has together with those before it.
fn not_in_table(op: &Op, key: &[Key]) -> Error {
    let starting = |len: usize| op.cells.iter().filter(move |cell| cell.key[..len] == key[..len]);
    let at = (0..key.len()).find(|&at| starting(at + 1).next().is_none()).unwrap_or(0);
    let values: BTreeSet<_> = starting(at).map(|cell| cell.key[at]).collect();
    let values = values.iter().map(Key::to_string).collect::<Vec<_>>().join(", ");
    let given =
        if at == 0 { String::new() } else { format!("with {}, ", describe(op, &key[..at])) };
    let supported = format!("{given}{} may be {values}", op.generics[at].name).into();
    Error::NotInTable { op: op.name, cell: describe(op, key).into(), supported }
}
