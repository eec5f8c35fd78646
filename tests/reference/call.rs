//! Calls an op by its table, on every CPU level and device.

use crate::{Array, Value};
use kerngen::__private::{Args, Raw, call_into, output_specs};
use kerngen::{Device, Error, Key, Layout, Number, Op, Result, Stream, Tensor, View, testing};
use std::{fmt, ops::Deref};

/// Lengths that end inside the first vector, at the end of one, and past a tile.
const LENGTHS: [usize; 6] = [1, 7, 8, 64, 67, 2101];

/// A place where kernels run, with streams that no other thread uses.
#[derive(Clone, Copy)]
pub struct Target(testing::Target);

impl Target {
    /// Each CPU level and each device, among them the emulator at both warp sizes.
    pub fn all() -> Vec<Self> {
        thread_local!(static ALL: Vec<Target> = Target::find());
        ALL.with(Vec::clone)
    }

    /// Runs `test` on each target, and names the one on which it fails.
    pub fn each(test: impl Fn(Self) -> Result<()>) {
        for target in Self::all() {
            println!("on {target}");
            target.run(|| test(target)).unwrap_or_else(|error| panic!("on {target}: {error}"));
        }
    }

    /// Runs `work` at this target's CPU level, and waits for its data errors.
    pub fn run<T>(self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let result = self.level.scope(work)?;
        self.stream.synchronize().map(|()| result)
    }

    /// A copy of `array` on this target.
    pub fn tensor(self, array: &Array) -> Result<Tensor> {
        let (bytes, layout) = (upload(array, Stream::CPU)?, Layout::contiguous(&array.shape)?);
        // SAFETY: `bytes` holds the elements, and outlives the view.
        unsafe { View::from_raw_parts(bytes.as_ptr(), array.dtype, layout, Stream::CPU) }?
            .to(self.stream)
    }

    fn find() -> Vec<Self> {
        let devices = Device::available();
        assert!([32, 64].iter().all(|&warp| devices.contains(&Device::Emulator(warp))));
        testing::Target::all().into_iter().map(Self).collect()
    }
}

impl Deref for Target {
    type Target = testing::Target;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An op with its arguments. A row op works along the last axis unless told otherwise.
#[derive(Clone)]
pub struct Call {
    pub(crate) op: &'static Op,
    pub(crate) tensors: Vec<Array>,
    pub(crate) scalars: Vec<Value>,
    axes: Vec<isize>,
    key: Vec<Option<Key>>,
    shape: Option<Vec<usize>>,
}

impl Call {
    /// A call with no arguments yet.
    pub fn new(op: &'static Op) -> Self {
        let axes = if op.has_rows() { vec![-1] } else { Vec::new() };
        Self { op, tensors: Vec::new(), scalars: Vec::new(), axes, key: Vec::new(), shape: None }
    }

    /// Adds the next tensor argument.
    pub fn arg(mut self, array: impl Into<Array>) -> Self {
        self.tensors.push(array.into());
        self
    }

    /// Adds the next `Scalar` argument.
    pub fn scalar(mut self, value: impl Into<Value>) -> Self {
        self.scalars.push(value.into());
        self
    }

    /// Sets the axes of a row op.
    pub fn axes(self, axes: &[isize]) -> Self {
        Self { axes: axes.to_vec(), ..self }
    }

    /// Chooses the cell, where the arguments do not.
    pub fn key<K: Into<Key> + Copy>(self, key: &[K]) -> Self {
        Self { key: key.iter().map(|&value| Some(value.into())).collect(), ..self }
    }

    /// Sets the output's shape, for an op with no tensor parameter.
    pub fn shape(self, shape: &[usize]) -> Self {
        Self { shape: Some(shape.to_vec()), ..self }
    }

    /// The outputs on `target`.
    pub fn run(&self, target: Target) -> Result<Vec<Array>> {
        let place = |array: &Array| {
            let (memory, layout) =
                (upload(array, target.stream)?, Layout::contiguous(&array.shape)?);
            let raw = Raw::new(memory.as_ptr().cast_mut(), array.dtype, layout, target.stream)?;
            Ok((memory, raw))
        };
        let inputs: Vec<_> = self.tensors.iter().map(place).collect::<Result<_>>()?;
        let args = Args {
            tensors: &inputs.iter().map(|(_, raw)| raw).collect::<Vec<_>>(),
            scalars: &self.scalars.iter().map(|&value| value.into()).collect::<Vec<Number>>(),
            axes: &self.axes,
            key: &self.key,
            shape: self.shape.as_deref(),
        };
        let unwritten = |spec: kerngen::TensorSpec| {
            let bytes = vec![0xa5; spec.shape.iter().product::<usize>() * spec.dtype.size()];
            Array { dtype: spec.dtype, shape: spec.shape, bytes }
        };
        let mut arrays: Vec<_> = output_specs(self.op, &args)?.into_iter().map(unwritten).collect();
        let outputs: Vec<_> = arrays.iter().map(place).collect::<Result<_>>()?;
        let raws: Vec<_> = outputs.iter().map(|(_, raw)| raw).collect();
        // SAFETY: each operand has memory of its own, which lives until the end of this function.
        target.run(|| unsafe { call_into(self.op, &raws, &args) })?;
        for (array, (memory, _)) in arrays.iter_mut().zip(&outputs) {
            array.bytes = memory.to_vec()?;
        }
        Ok(arrays)
    }

    /// The outputs on each target.
    #[track_caller]
    pub fn everywhere(&self) -> Vec<(Target, Vec<Array>)> {
        let run = |target| self.run(target).map(|outputs| (target, outputs));
        let results: Result<_> = Target::all().into_iter().map(run).collect();
        results.unwrap_or_else(|error| panic!("{self:?}: {error}"))
    }

    /// Asserts that the one output is `expected` on every target.
    #[track_caller]
    pub fn gives(&self, expected: impl Into<Array>) {
        self.gives_all(&[expected.into()]);
    }

    /// Asserts that the outputs are `expected` on every target.
    #[track_caller]
    pub fn gives_all(&self, expected: &[Array]) {
        for (target, outputs) in self.everywhere() {
            assert_eq!(outputs.len(), expected.len());
            for (which, (found, expected)) in outputs.iter().zip(expected).enumerate() {
                let Some(at) = found.first_difference(expected) else { continue };
                let alike = self.tensors.iter().filter(|input| input.shape == found.shape);
                let inputs: Vec<_> = alike.map(|input| input.at(at)).collect();
                let (found, expected) = (found.at(at), expected.at(at));
                panic!(
                    "on {target}, output {which} has {found:?} at {at}, not {expected:?}, \
                     where the inputs have {inputs:?}\n{self:?}"
                );
            }
        }
    }

    /// As [`gives`](Self::gives) for an elementwise op, with the values repeated so that each
    /// meets the vector body and the tail of a loop.
    #[track_caller]
    pub fn maps_to(&self, expected: impl Into<Array>) {
        let expected = expected.into();
        for len in LENGTHS.into_iter().chain([expected.len()]) {
            let tensors = self.tensors.iter().map(|array| array.tiled(&[len])).collect();
            let shape = self.tensors.is_empty().then(|| vec![len]);
            Self { tensors, shape, ..self.clone() }.gives(expected.tiled(&[len]));
        }
    }

    /// Asserts that the call fails with `expected` on every target.
    #[track_caller]
    pub fn fails(&self, expected: &Error) {
        for target in Target::all() {
            assert_eq!(self.run(target).as_ref(), Err(expected), "on {target}: {self:?}");
        }
    }
}

impl fmt::Debug for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { op, tensors, scalars, axes, .. } = self;
        write!(f, "`{}` of {tensors:?} and {scalars:?}, along {axes:?}", op.name)
    }
}

/// The bytes of `array` on `stream`, aligned for any dtype.
fn upload(array: &Array, stream: Stream) -> Result<Tensor> {
    View::from_slice(&array.bytes, &[array.bytes.len()])?.to(stream)
}
