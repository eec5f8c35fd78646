//! Calling an op: choosing its cell, checking its operands, and running its kernel.

mod dense;
mod refuse;
mod run;
mod select;
mod stack;
#[cfg(test)]
mod tests;

pub use refuse::expect_count;
pub(crate) use refuse::{expect_stream, no_kernel};
pub(crate) use select::{describe, no_cell};
pub use stack::Stack;

use crate::plan::Geometry;
use crate::table::{Cell, Key, Op};
use crate::{DType, Error, Input, Number, Result, Stream, Tensor, tensor::Raw};
use kerngen_core::limits::{MAX_OPERANDS, MAX_RANK};
use run::Prepared;

/// The shape and dtype of an output, for callers that allocate their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TensorSpec {
    /// The extent of each dimension.
    pub shape: Vec<usize>,
    /// The type of the elements.
    pub dtype: DType,
}

/// The axes that a row op works along: one, as in `-1`, or several, as in `[0, 2]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not name axes",
    label = "expected an `isize` such as `-1`, or several, as in `[0, 2]`"
)]
pub trait Axes {
    /// The axes. A negative one counts from the end.
    fn axes(&self) -> &[isize];
}

impl Axes for isize {
    fn axes(&self) -> &[isize] {
        std::slice::from_ref(self)
    }
}

impl<const N: usize> Axes for [isize; N] {
    fn axes(&self) -> &[isize] {
        self
    }
}

impl Axes for [isize] {
    fn axes(&self) -> &[isize] {
        self
    }
}

impl Axes for Vec<isize> {
    fn axes(&self) -> &[isize] {
        self
    }
}

impl<A: Axes + ?Sized> Axes for &A {
    fn axes(&self) -> &[isize] {
        A::axes(self)
    }
}

/// Everything in a call but its outputs.
#[derive(Clone, Copy, Default)]
pub struct Args<'a> {
    /// The tensor parameters.
    pub tensors: &'a [&'a Raw],
    /// The `Scalar` parameters.
    pub scalars: &'a [Number],
    /// The axes of a row op.
    pub axes: &'a [isize],
    /// The generics that the caller chooses. It is empty, or has a place for each.
    pub key: &'a [Option<Key>],
    /// The shape to allocate, on the CPU, for an op with no tensor parameter.
    pub shape: Option<&'a [usize]>,
}

/// Calls `op`, which has `N` outputs, and allocates them.
///
/// # Safety
///
/// The tensors must be readable, and `op` must be a generated table.
#[inline]
pub unsafe fn call<const N: usize>(op: &'static Op, args: &Args) -> Result<[Tensor; N]> {
    let mut outputs = [const { None }; N];
    // SAFETY: the caller's promise.
    unsafe { call_new(op, args, &mut outputs) }?;
    Ok(outputs.map(|output| output.expect("a call that succeeds makes every output")))
}

/// Calls `op`, writing to `outputs`.
///
/// # Safety
///
/// As for [`call`], and the outputs must be writable and used by nobody else.
pub unsafe fn call_into(op: &'static Op, outputs: &[&Raw], args: &Args) -> Result<()> {
    check_counts(op, args, outputs.len())?;
    let cell = select::cell(op, args, outputs)?;
    let mut prepared = Prepared::new(op, cell, common_stream(op, args.tensors, outputs)?);
    prepared.convert(args.scalars)?;
    // SAFETY: the caller's promise.
    if let Some(result) = unsafe { prepared.run_dense(args, outputs) } {
        return result;
    }
    let wanted = outputs.first().filter(|_| args.axes.is_empty()).map(|first| first.layout.shape());
    let mut geometry = Geometry::BLANK;
    measure(&mut geometry, op, cell, args, wanted)?;
    for (at, output) in outputs.iter().enumerate() {
        geometry.check_output(op, at, output.layout.shape())?;
    }
    // SAFETY: the caller's promise.
    unsafe { prepared.run(&geometry, args.tensors, outputs) }
}

/// What [`call`] would allocate.
pub fn outputs<const N: usize>(op: &'static Op, args: &Args) -> Result<[TensorSpec; N]> {
    check_counts(op, args, N)?;
    Ok(output_specs(op, args)?.try_into().expect("there are as many as were counted"))
}

/// As [`outputs`], for an op that is known only at run time.
pub fn output_specs(op: &'static Op, args: &Args) -> Result<Vec<TensorSpec>> {
    check_counts(op, args, op.outputs.len())?;
    let cell = select::cell(op, args, &[])?;
    let mut geometry = Geometry::BLANK;
    measure(&mut geometry, op, cell, args, args.shape)?;
    let specs = op.outputs.iter().zip(&cell.dtypes[op.params.len()..]).map(|(output, &dtype)| {
        TensorSpec { shape: geometry.output_shape(output.role, &mut [0; MAX_RANK]).to_vec(), dtype }
    });
    Ok(specs.collect())
}

unsafe fn call_new(op: &'static Op, args: &Args, made: &mut [Option<Tensor>]) -> Result<()> {
    check_counts(op, args, made.len())?;
    let (cell, stream) = (select::cell(op, args, &[])?, common_stream(op, args.tensors, &[])?);
    let mut prepared = Prepared::new(op, cell, stream);
    prepared.convert(args.scalars)?;
    let mut geometry = Geometry::BLANK;
    measure(&mut geometry, op, cell, args, args.shape)?;
    let (mut outputs, room) = (Stack::<_, MAX_OPERANDS>::default(), &mut [0; MAX_RANK]);
    for (at, slot) in made.iter_mut().enumerate() {
        let shape = geometry.output_shape(op.outputs[at].role, room);
        // SAFETY: a kernel writes all of its outputs, and after a failure they are dropped.
        let output = unsafe { Tensor::uninit(shape, cell.dtypes[op.params.len() + at], stream) }?;
        outputs.push(Tensor::raw(slot.insert(output)));
    }
    let outputs = outputs.as_slice();
    // SAFETY: the caller's promise, and nobody else has the outputs yet.
    unsafe {
        let quick = prepared.run_dense(args, outputs);
        quick.unwrap_or_else(|| prepared.run(&geometry, args.tensors, outputs))
    }
}

fn measure(
    geometry: &mut Geometry,
    op: &Op,
    cell: &Cell,
    args: &Args,
    wanted: Option<&[usize]>,
) -> Result<()> {
    geometry.fill(op, args.tensors, args.axes, wanted.unwrap_or_default())?;
    if cell.needs_elements && geometry.row_len() == 0 && geometry.has_work(op) {
        return Err(Error::EmptyRow { op: op.name });
    }
    Ok(())
}

#[inline(always)]
fn check_counts(op: &Op, args: &Args, outputs: usize) -> Result<()> {
    if op.is_hand_written() {
        return Err(Error::HandWritten { op: op.name });
    }
    let tensors = op.tensor_params().count();
    expect_count(op, "tensors", tensors, args.tensors.len())?;
    expect_count(op, "scalars", op.params.len() - tensors, args.scalars.len())?;
    expect_count(op, "outputs", op.outputs.len(), outputs)
}

#[inline(always)]
fn common_stream(op: &Op, inputs: &[&Raw], outputs: &[&Raw]) -> Result<Stream> {
    let first = inputs.first().or(outputs.first()).map_or(Stream::CPU, |raw| raw.stream);
    for operands in [inputs, outputs] {
        operands.iter().try_for_each(|raw| expect_stream(op, first, raw.stream))?;
    }
    Ok(first)
}
