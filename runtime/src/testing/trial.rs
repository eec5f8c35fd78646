//! Running one cell through its cases.

use super::Target;
use super::cases::{self, Case, Repeat, TABLE_LEN};
use super::compare::{self, Closeness};
use super::placement::{Arrangement, Placement};
use super::values::{self, Fill};
use crate::call::{Args, call_into};
use crate::{Cell, DType, Error, Number, Op, Param, Result, Role, tensor::Raw};
use std::cell::LazyCell;

type Failure = Box<dyn std::error::Error>;

/// Returns the number of calls made. The first target gives the reference.
pub(super) fn run_cell(
    op: &'static Op,
    cell: &'static Cell,
    targets: &[Target],
    large: Option<usize>,
) -> Result<usize, Failure> {
    let Some(&first) = targets.first() else { return Ok(0) };
    let (mut calls, mut compared) = (0, false);
    let mut cases = cases::all(op, cell, large);
    while let Some(case) = cases.pop() {
        let Case { shape, axes, fill, .. } = &case;
        let along = if axes.is_empty() { String::new() } else { format!(" along {axes:?}") };
        let describe = |failure| format!("shape {shape:?}{along}, {fill:?} values, {failure}");
        let trial = Trial::new(op, cell, &case, cases.len());
        let reference = trial.reference(first).map_err(describe)?;
        for &arrangement in case.arrangements {
            let ran = trial.compare(arrangement, targets, &reference);
            calls += ran
                .map_err(|failure| describe(format!("{arrangement:?} layout, {failure}").into()))?;
        }
        calls += 1;
        compared |= reference.as_ref().is_ok_and(|outputs| outputs.iter().any(|it| !it.is_empty()));
        if *fill == Fill::Edges && matches!(reference, Err(Error::ZeroDivisor { .. })) {
            cases.push(Case { fill: Fill::EdgesWithoutZero, ..case });
        }
    }
    if !compared {
        return Err("every case ends in a data error, so no value could be compared".into());
    }
    Ok(calls)
}

/// The buffers or elements of the outputs, or the error that the op rightly or wrongly gave.
type Outcome = Result<Vec<Vec<u8>>>;

/// One case of one cell, with its values.
struct Trial<'a> {
    op: &'static Op,
    cell: &'static Cell,
    case: &'a Case,
    /// Whether each dimension is an axis.
    is_axis: Vec<bool>,
    inputs: Vec<Input>,
    scalars: Vec<Number>,
}

struct Input {
    param: &'static Param,
    dtype: DType,
    shape: Vec<usize>,
    /// The shape with 1 where the input repeats, and the elements of that.
    distinct: Vec<usize>,
    elements: Vec<u8>,
}

/// A call's operands in their buffers, on no device yet.
struct Scene {
    inputs: Vec<(Placement, Vec<u8>)>,
    outputs: Vec<Placement>,
    /// The input that the first output lies over.
    in_place: Option<usize>,
}

impl<'a> Trial<'a> {
    fn new(op: &'static Op, cell: &'static Cell, case: &'a Case, seed: usize) -> Self {
        let rank = case.shape.len();
        let is_axis: Vec<_> = (-(rank as isize)..0).map(|dim| case.axes.contains(&dim)).collect();
        let (mut inputs, mut scalars) = (Vec::<Input>::new(), Vec::new());
        for (param, &dtype) in op.params.iter().zip(cell.dtypes) {
            if param.role == Role::Scalar {
                scalars.push(values::scalar(dtype, seed + scalars.len()));
                continue;
            }
            let repeat = case.repeats[inputs.len() % case.repeats.len()];
            let extents = |dim: usize| {
                let repeated = match repeat {
                    Repeat::Nowhere => false,
                    Repeat::AlongLast => dim + 1 == rank,
                    Repeat::AlongLeading => dim + 1 < rank,
                    Repeat::Everywhere => true,
                };
                match param.role {
                    Role::Lookup if is_axis[dim] => (TABLE_LEN, TABLE_LEN),
                    Role::Element if is_axis[dim] => (1, 1),
                    _ => (case.shape[dim], if repeated { 1 } else { case.shape[dim] }),
                }
            };
            let (shape, distinct): (Vec<_>, Vec<_>) = (0..rank).map(extents).unzip();
            let elements = values::fill(case.fill, dtype, &distinct, inputs.len());
            inputs.push(Input { param, dtype, shape, distinct, elements });
        }
        Self { op, cell, case, is_axis, inputs, scalars }
    }

    /// The outputs' elements, from contiguous inputs in which nothing is broadcast.
    fn reference(&self, target: Target) -> Result<Outcome, Failure> {
        let mut scene = self.scene(Arrangement::Contiguous)?;
        for ((placement, image), input) in scene.inputs.iter_mut().zip(&self.inputs) {
            if input.shape != input.distinct {
                let elements = placement.broadcast(&input.shape)?.elements(image)?;
                *placement = Placement::new(input.dtype, &input.shape, Arrangement::Contiguous, 0)?;
                *image = placement.image(&elements)?;
            }
        }
        match self.call(&scene, target) {
            Ok(images) => {
                let outputs = scene.outputs.iter().zip(&images);
                Ok(Ok(outputs
                    .map(|(output, image)| output.elements(image))
                    .collect::<Result<_>>()?))
            }
            Err(
                error @ (Error::ZeroDivisor { .. }
                | Error::IndexOutOfRange { .. }
                | Error::EmptyRow { .. }),
            ) => Ok(Err(error)),
            Err(error) => Err(format!("on {target}: {error}").into()),
        }
    }

    /// Runs one arrangement on every target, and returns the number of calls.
    fn compare(
        &self,
        how: Arrangement,
        targets: &[Target],
        reference: &Outcome,
    ) -> Result<usize, Failure> {
        let scene = self.scene(how)?;
        if how == Arrangement::InPlace && scene.in_place.is_none() {
            return Ok(0);
        }
        let mut expected = reference.clone();
        for (bytes, output) in expected.iter_mut().flatten().zip(&scene.outputs) {
            *bytes = output.image(bytes)?;
        }
        let mut on_cpu = None;
        for &target in targets {
            let found = self.call(&scene, target);
            // In one layout, the CPU's levels agree to the bit even where the order matters.
            let peer = on_cpu.as_ref().filter(|_| target.stream.is_cpu());
            let exact = peer.is_some() || !self.op.has_rows();
            let judged = self.judge(&scene, peer.unwrap_or(&expected), &found, exact);
            judged.map_err(|failure| format!("on {target} against {}: {failure}", targets[0]))?;
            if target.stream.is_cpu() {
                on_cpu.get_or_insert(found);
            }
        }
        Ok(targets.len())
    }

    fn judge(
        &self,
        scene: &Scene,
        expected: &Outcome,
        found: &Outcome,
        exact: bool,
    ) -> Result<(), Failure> {
        let is_data_error = |error: &Error| {
            matches!(error, Error::ZeroDivisor { .. } | Error::IndexOutOfRange { .. })
        };
        let has_table = self.inputs.iter().any(|input| input.param.role == Role::Lookup);
        let (expected, found) = match (expected, found) {
            _ if expected == found => return Ok(()),
            (Ok(expected), Ok(found)) => (expected, found),
            // Of two kinds of data error in one call, a device may keep either.
            (Err(a), Err(b)) if has_table && is_data_error(a) && is_data_error(b) => return Ok(()),
            (_, Err(error)) => return Err(format!("unexpected error: {error}").into()),
            (Err(error), _) => return Err(format!("missing error: {error}").into()),
        };
        for (at, (placement, param)) in scene.outputs.iter().zip(self.op.outputs).enumerate() {
            let (dtype, name) = (placement.dtype, param.name);
            let (wanted, got) =
                (placement.elements(&expected[at])?, placement.elements(&found[at])?);
            if placement.image(&got)? != found[at] {
                return Err(format!("bytes beside the elements of `{name}` were written").into());
            }
            let magnitudes = LazyCell::new(|| self.magnitudes(param.role, dtype, &wanted));
            let around = |element: usize| magnitudes[element];
            let closeness = if exact { Closeness::Exact } else { Closeness::Reordered(&around) };
            if let Some(element) = compare::first_difference(dtype, &wanted, &got, closeness) {
                let [wanted, got] = [&wanted, &got].map(|all| show(dtype, all, element));
                let given = self.given(element);
                return Err(
                    format!("element {element} of `{name}` is {got}, not {wanted}{given}").into()
                );
            }
        }
        Ok(())
    }

    /// The scale of the rounding errors in each element: the largest value in its row, or for a
    /// reduction its own value, but no less than that of the inputs.
    fn magnitudes(&self, role: Role, dtype: DType, elements: &[u8]) -> Vec<f64> {
        let own = elements.chunks_exact(dtype.size()).map(|it| compare::magnitude(dtype, it));
        if role != Role::Row {
            return own.map(|own| own.max(1.0)).collect();
        }
        let row_of = |mut element: usize| {
            let dims = self.case.shape.iter().zip(&self.is_axis).rev();
            dims.fold(0, |row, (&extent, &is_axis)| {
                let index = element % extent;
                element /= extent;
                if is_axis { row } else { row * extent + index }
            })
        };
        let mut largest = vec![0.0; own.len()];
        own.enumerate().for_each(|(at, own)| largest[row_of(at)] = own.max(largest[row_of(at)]));
        (0..largest.len()).map(|at| largest[row_of(at)]).collect()
    }

    /// The arguments behind one element, where it depends on one element of each.
    fn given(&self, element: usize) -> String {
        let inputs = self.inputs.iter().filter(|it| !self.op.has_rows() && it.shape == it.distinct);
        let inputs = inputs.map(|it| (it.param, show(it.dtype, &it.elements, element)));
        let scalars = self.op.params.iter().filter(|param| param.role == Role::Scalar);
        let scalars = scalars.zip(self.scalars.iter().map(Number::to_string));
        inputs.chain(scalars).map(|(param, value)| format!("; {} = {value}", param.name)).collect()
    }

    fn scene(&self, how: Arrangement) -> Result<Scene> {
        let mut scene = Scene { inputs: Vec::new(), outputs: Vec::new(), in_place: None };
        for (nth, input) in self.inputs.iter().enumerate() {
            let placement = Placement::new(input.dtype, &input.distinct, how, nth)?;
            let placement = if how == Arrangement::InPlace { placement } else { placement.tight() };
            let image = placement.image(&input.elements)?;
            // The first input repeats by a stride of zero, the others by the rule of broadcasting.
            let by_stride = self.inputs[..nth].iter().all(|earlier| earlier.shape != input.shape);
            scene.inputs.push((
                if by_stride { placement.broadcast(&input.shape)? } else { placement },
                image,
            ));
        }
        let dtypes = &self.cell.dtypes[self.op.params.len()..];
        for (nth, (param, &dtype)) in (self.inputs.len()..).zip(self.op.outputs.iter().zip(dtypes))
        {
            let dims = self.case.shape.iter().zip(&self.is_axis);
            let dims = dims.filter(|&(_, &is_axis)| param.role == Role::Row || !is_axis);
            let shape: Vec<_> = dims.map(|(&extent, _)| extent).collect();
            scene.outputs.push(Placement::new(dtype, &shape, how, nth)?);
        }
        if how == Arrangement::InPlace {
            let (role, output) = (self.op.outputs[0].role, &scene.outputs[0]);
            scene.in_place = self.inputs.iter().position(|input| {
                input.param.role == role
                    && input.dtype.size() == output.dtype.size()
                    && input.distinct == output.layout.shape()
            });
        }
        Ok(scene)
    }

    /// Calls the op, and returns the buffers of its outputs.
    fn call(&self, scene: &Scene, target: Target) -> Outcome {
        let inputs = scene.inputs.iter().map(|(input, image)| input.upload(image, target.stream));
        let (buffers, inputs): (Vec<_>, Vec<Raw>) = inputs.collect::<Result<_>>()?;
        let outputs = scene.outputs.iter().map(|it| it.upload(&it.blank(), target.stream));
        let (written, mut outputs): (Vec<_>, Vec<Raw>) = outputs.collect::<Result<_>>()?;
        let mut written: Vec<_> = written.iter().collect();
        if let Some(at) = scene.in_place {
            (written[0], outputs[0]) =
                (&buffers[at], Raw { dtype: outputs[0].dtype, ..inputs[at] });
        }
        let (tensors, outputs) = (&Vec::from_iter(&inputs), &Vec::from_iter(&outputs));
        let key = &Vec::from_iter(self.cell.key.iter().copied().map(Some));
        let args = Args { tensors, scalars: &self.scalars, axes: self.case.axes, key, shape: None };
        // SAFETY: each operand lies in a buffer that is this call's alone.
        target.level.scope(|| unsafe { call_into(self.op, outputs, &args) })?;
        written.iter().map(|buffer| buffer.to_vec()).collect()
    }
}

fn show(dtype: DType, elements: &[u8], at: usize) -> String {
    compare::show(dtype, &elements[at * dtype.size()..][..dtype.size()])
}
