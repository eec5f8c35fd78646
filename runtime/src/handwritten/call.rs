//! One call of a hand-written op: its cell, its checks, and its outcome.

use super::{Frame, Launch, Slot, Status, Writable};
use crate::call::{expect_stream, no_cell, no_kernel};
use crate::check::{self, Access};
use crate::table::{Cell, Kernel, Key, Op, Role};
use crate::{Error, Input, Number, Output, Result, Stream, plan, tensor::Raw};
use kerngen_core::{arch::Arch, limits::MAX_GENERICS};
use std::ffi::c_void;

/// The entry point of a hand-written cell.
#[derive(Clone, Copy)]
pub struct Shim {
    /// Takes the call and the stream, and returns the vendor's status code.
    pub run: unsafe extern "C-unwind" fn(&mut Frame, *mut c_void) -> i32,
    /// The architectures that the op is limited to.
    pub archs: Option<&'static str>,
}

/// Everything in a call but the declared parameters.
pub struct Call<'a> {
    /// The op.
    pub op: &'static Op,
    /// The stream, for an op that has no tensor to take it from.
    pub stream: Option<Stream>,
    /// The size of the launch, for a bare kernel.
    pub launch: Option<Launch>,
    /// The generics that the caller chooses.
    pub key: &'a [Option<Key>],
}

/// The argument for one declared parameter.
#[derive(Clone, Copy)]
pub struct Arg<'a>(Given<'a>);

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a call allocates nothing")]
enum Given<'a> {
    Tensor { raw: Option<&'a Raw>, access: Access, strided: bool },
    Number(Number),
    Ready(Slot),
}

#[derive(Clone, Copy, PartialEq)]
enum Returns {
    Nothing,
    Status,
    Value,
}

impl Call<'_> {
    /// Makes the call.
    ///
    /// # Safety
    ///
    /// `args` and `R` must be as the op declares them, and meet what its kernels require.
    pub unsafe fn run<R: Copy + Default, const N: usize>(&self, args: [Arg; N]) -> Result<R> {
        let returns = if size_of::<R>() == 0 { Returns::Nothing } else { Returns::Value };
        // SAFETY: the caller's promise.
        let frame = unsafe { self.frame(&args, &mut [Slot::EMPTY; N], returns) }?;
        // SAFETY: the caller's promise.
        Ok(frame.map_or_else(R::default, |frame| unsafe { frame.result() }))
    }

    /// [`run`](Self::run), for an op that returns a [`Status`].
    ///
    /// # Safety
    ///
    /// As for `run`.
    pub unsafe fn run_status<const N: usize>(&self, args: [Arg; N]) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.frame(&args, &mut [Slot::EMPTY; N], Returns::Status) }.map(drop)
    }

    /// The frame as the kernel left it, or `None` if there was nothing to do.
    unsafe fn frame(
        &self,
        args: &[Arg],
        slots: &mut [Slot],
        returns: Returns,
    ) -> Result<Option<Frame>> {
        let (op, cell, stream) = (self.op.name, self.cell(args)?, self.common_stream(args)?);
        let shim = self.shim(cell, stream)?;
        for (at, slot) in slots.iter_mut().enumerate() {
            *slot = self.slot(at, &args[at], cell)?;
        }
        if returns != Returns::Value && !self.has_work(args) {
            return Ok(None);
        }
        let fresh = || Frame::new(slots, self.launch.unwrap_or_default());
        let mut frame = fresh();
        let mut run = || {
            frame = fresh();
            // SAFETY: the caller's promise, and each slot holds what its parameter's type says.
            let mut enter = |raw| unsafe { (shim.run)(&mut frame, raw) };
            let launched = if stream.is_cpu() {
                enter(stream.as_raw());
                Ok(())
            } else {
                stream.enqueue(op, |queue| enter(queue.raw))
            };
            frame.failure().map_or(launched, |message| Err(Error::Kernel { op, message }))?;
            // SAFETY: the op returns one.
            match (returns == Returns::Status).then(|| unsafe { frame.result() }) {
                None | Some(Status(0)) => Ok(()),
                Some(Status(status)) => Err(Error::Status { op, status }),
            }
        };
        if !check::active() {
            return run().map(|()| Some(frame));
        }
        let operand = |(at, raw, access): (usize, _, _)| check::Operand {
            name: self.op.params[at].name,
            raw,
            access,
        };
        let operands = &tensors(args).map(operand).collect::<Vec<_>>();
        // SAFETY: as for the call itself.
        let probe = |queue: &crate::device::Queue| unsafe { (shim.run)(&mut fresh(), queue.raw) };
        let launcher = (!stream.is_cpu()).then_some(&probe as _);
        // SAFETY: the operands are borrowed, and `slot` has refused an output that overlaps itself.
        unsafe { check::Call { op, stream, operands, launcher }.check(&mut run) }?;
        Ok(Some(frame))
    }

    fn cell(&self, args: &[Arg]) -> Result<&'static Cell> {
        let params = self.op.params;
        let typed = || {
            let operands = tensors(args).map(|(at, raw, _)| (at, &params[at], raw.dtype));
            operands.filter(|(_, param, _)| param.role == Role::Pointer)
        };
        let mut key = [None; MAX_GENERICS];
        key[..self.key.len()].copy_from_slice(self.key);
        for (_, param, dtype) in typed() {
            if let Some(generic) = param.generic {
                key[generic].get_or_insert(Key::DType(dtype));
            }
        }
        let key = &key[..self.op.generics.len()];
        let cell = self.op.cell_so_far(key.iter().copied());
        let cell = cell.filter(|cell| typed().all(|(at, _, dtype)| cell.dtypes[at] == dtype));
        cell.ok_or_else(|| no_cell(self.op, &typed().collect::<Vec<_>>(), key))
    }

    fn common_stream(&self, args: &[Arg]) -> Result<Stream> {
        let mut streams =
            self.stream.into_iter().chain(tensors(args).map(|(_, raw, _)| raw.stream));
        let first = streams.next().unwrap_or_default();
        streams.try_for_each(|other| expect_stream(self.op, first, other)).map(|()| first)
    }

    fn shim(&self, cell: &Cell, stream: Stream) -> Result<Shim> {
        let (op, backend) = (self.op.name, stream.backend());
        match cell.shim(backend) {
            Kernel::HandWritten(shim) if shim.runs_on(stream) => Ok(shim),
            Kernel::HandWritten(Shim { archs, .. }) => {
                let arch = stream.arch().unwrap_or_default().into();
                let (device, archs) = (stream.device(), archs.unwrap_or_default());
                Err(Error::OtherArchitecture { op, device, arch, archs })
            }
            other => Err(no_kernel(self.op, cell, backend, other)),
        }
    }

    fn slot(&self, at: usize, arg: &Arg, cell: &Cell) -> Result<Slot> {
        let (op, name, dtype) = (self.op.name, self.op.params[at].name, cell.dtypes[at]);
        match arg.0 {
            Given::Tensor { raw: Some(raw), strided: false, .. } if !raw.layout.is_contiguous() => {
                Err(Error::NotContiguous { op, parameter: name })
            }
            Given::Tensor { raw, strided: false, .. } => Ok(Slot::pointer(raw)),
            Given::Tensor { raw: Some(raw), access, .. }
                if access != Access::Read && plan::overlaps_itself(&raw.layout) =>
            {
                Err(Error::SelfOverlap { op, output: name })
            }
            Given::Tensor { raw, .. } => Ok(Slot::strided(raw)),
            Given::Number(value) => value.to_stored(dtype).map(Slot::value).ok_or_else(|| {
                Error::BadScalar { op, parameter: name, value: Box::new(value), dtype }
            }),
            Given::Ready(slot) => Ok(slot),
        }
    }

    /// Whether there is an element to write. Launchers often fail on an empty grid. Untyped outputs
    /// are workspaces, and say nothing; a kernel with no other may write through a struct.
    fn has_work(&self, args: &[Arg]) -> bool {
        let is_output = |&(at, _, access): &(usize, _, _)| {
            access != Access::Read && self.op.params[at].role == Role::Pointer
        };
        let mut outputs = tensors(args).filter(is_output).peekable();
        outputs.peek().is_none() || outputs.any(|(_, raw, _)| !raw.layout.is_empty())
    }
}

impl Shim {
    /// Whether the op's own architectures allow the device of `stream`.
    pub(crate) fn runs_on(&self, stream: Stream) -> bool {
        let device = self.archs.and_then(|archs| Some((archs, stream.gpu()?.arch()?)));
        device.is_none_or(|(archs, device)| Arch::any_runs_on(stream.backend(), archs, device))
    }
}

#[allow(missing_docs, reason = "one constructor for each kind of parameter")]
impl<'a> Arg<'a> {
    pub fn input(tensor: Option<&'a dyn Input>) -> Self {
        Self::tensor(tensor.map(Input::raw), Access::Read)
    }

    pub fn output(tensor: &'a mut impl Output) -> Self {
        Self::tensor(Some(tensor.raw_mut()), Access::Overwrite)
    }

    pub fn optional_output(tensor: Option<&'a mut dyn Writable>) -> Self {
        Self::tensor(tensor.map(Writable::raw_to_write), Access::Overwrite)
    }

    pub fn number(value: impl Into<Number>) -> Self {
        Self(Given::Number(value.into()))
    }

    pub fn value<V: Copy>(value: V) -> Self {
        Self(Given::Ready(Slot::value(value)))
    }

    pub fn reference<S>(value: &'a S) -> Self {
        Self(Given::Ready(Slot::reference(value)))
    }

    /// The same tensor, passed with its layout.
    pub fn strided(mut self) -> Self {
        if let Given::Tensor { strided, .. } = &mut self.0 {
            *strided = true;
        }
        self
    }

    /// The same output, which the kernel may leave partly unwritten.
    pub fn updated(mut self) -> Self {
        if let Given::Tensor { access, .. } = &mut self.0 {
            *access = Access::Update;
        }
        self
    }

    fn tensor(raw: Option<&'a Raw>, access: Access) -> Self {
        Self(Given::Tensor { raw, access, strided: false })
    }
}

/// The tensors that are present, each with its parameter's position.
fn tensors<'a>(args: &[Arg<'a>]) -> impl Iterator<Item = (usize, &'a Raw, Access)> {
    args.iter().enumerate().filter_map(|(at, arg)| match arg.0 {
        Given::Tensor { raw, access, .. } => Some((at, raw?, access)),
        _ => None,
    })
}
