//! Running a cell's kernel, on the CPU or a GPU, and under the checkers if they are on.

use super::{Args, Stack, dense, no_kernel};
use crate::check::{self, Access};
use crate::cpu::{self, Faults, Program, Sheet};
use crate::plan::{Geometry, Plan};
use crate::scalar::ScalarBits;
use crate::table::{Cell, Kernel, Op, Role};
use crate::{Error, Number, Result, Stream, gpu, tensor::Raw};
use kerngen_core::limits::MAX_SCALARS;

/// A call whose cell and stream are settled.
pub(super) struct Prepared {
    op: &'static Op,
    cell: &'static Cell,
    stream: Stream,
    scalars: Stack<ScalarBits, MAX_SCALARS>,
}

impl Prepared {
    #[inline(always)]
    pub(super) fn new(op: &'static Op, cell: &'static Cell, stream: Stream) -> Self {
        Self { op, cell, stream, scalars: Stack::default() }
    }

    /// Takes the `Scalar` arguments.
    #[inline(always)]
    pub(super) fn convert(&mut self, scalars: &[Number]) -> Result<()> {
        let params = self.op.params.iter().zip(self.cell.dtypes);
        let params = params.filter(|(param, _)| param.role == Role::Scalar);
        for (value, (param, &dtype)) in scalars.iter().zip(params) {
            let Some(bits) = value.to_bits(dtype) else {
                let (op, parameter, value) = (self.op.name, param.name, Box::new(*value));
                return Err(Error::BadScalar { op, parameter, value, dtype });
            };
            self.scalars.push(bits);
        }
        Ok(())
    }

    /// Runs a [`dense`] call. Any other gives `None`.
    ///
    /// # Safety
    ///
    /// As for [`call_into`](super::call_into).
    #[inline(always)]
    pub(super) unsafe fn run_dense(&mut self, args: &Args, outputs: &[&Raw]) -> Option<Result<()>> {
        let Kernel::Linked(program) = self.cell.cpu else { return None };
        if !self.op.coordinates.is_empty() || !self.stream.is_cpu() || check::active() {
            return None;
        }
        let mut pointers = Stack::default();
        if let Program::Elementwise(kernel) = program
            && args.axes.is_empty()
            && dense::list(&mut pointers, args.tensors, outputs)
        {
            let (pointers, scalars) = (pointers.as_slice(), self.scalars.as_slice());
            let len = outputs[0].layout.len();
            // SAFETY: the caller's promise, and the operands are dense.
            return Some(
                self.outcome(unsafe { cpu::run_contiguous(kernel, pointers, len, scalars) }),
            );
        }
        let has_rows = matches!(program, Program::Rows(_));
        let (cols, lines, whole) = dense::extents(self.op, program, args, outputs, has_rows)?;
        let mut sheet = Sheet::new(cols, lines);
        if !dense::fill(&mut sheet, self.op, whole, [args.tensors, outputs], has_rows) {
            return None;
        }
        for table in self.op.lengths {
            let len =
                if let Some(at) = *table { args.tensors[at].layout.len() / lines } else { cols };
            self.scalars.push(ScalarBits::new(len as i64));
        }
        // SAFETY: the caller's promise, and the operands are dense.
        Some(self.outcome(unsafe { cpu::run_sheet(program, &sheet, self.scalars.as_slice()) }))
    }

    /// Plans and runs any call whose outputs have the right shapes.
    ///
    /// # Safety
    ///
    /// As for [`call_into`](super::call_into).
    pub(super) unsafe fn run(
        &mut self,
        geometry: &Geometry,
        inputs: &[&Raw],
        outputs: &[&Raw],
    ) -> Result<()> {
        let (op, stream) = (self.op, self.stream);
        let target = match self.cell.launcher(stream.backend()) {
            None => Target::Cpu(self.linked(self.cell.cpu)?),
            Some(launcher) => Target::Gpu(self.linked(launcher)?),
        };
        if !geometry.has_work(op) {
            return Ok(());
        }
        let mut plan = Plan::blank();
        plan.fill(op, geometry, inputs, outputs)?;
        for table in op.lengths {
            let len = table.map_or(geometry.row_len(), |at| geometry.table(&inputs[at].layout).0);
            self.scalars.push(ScalarBits::new(len as i64));
        }
        let scalars = self.scalars.as_slice();
        // SAFETY: the caller's promise, and the operands have the cell's dtypes and the plan's shapes.
        let mut run = || unsafe {
            match target {
                Target::Cpu(program) => self.outcome(cpu::run(program, &plan, scalars)),
                Target::Gpu(launcher) => stream.enqueue(op.name, |queue| {
                    gpu::Job { op, cell: self.cell, plan: &plan, scalars, queue }
                        .launch(stream.backend(), launcher)
                }),
            }
        };
        // SAFETY: the caller's promise, and the plan has refused overlaps.
        if check::active() { unsafe { self.run_checked(inputs, outputs, &mut run) } } else { run() }
    }

    #[cold]
    unsafe fn run_checked(
        &self,
        inputs: &[&Raw],
        outputs: &[&Raw],
        run: &mut dyn FnMut() -> Result<()>,
    ) -> Result<()> {
        let (op, stream) = (self.op, self.stream);
        let read = op.tensor_params().zip(inputs).map(|operand| (operand, Access::Read));
        let written = op.outputs.iter().zip(outputs).map(|operand| (operand, Access::Initialise));
        let operands = read.chain(written);
        let operands =
            operands.map(|((param, raw), access)| check::Operand { name: param.name, raw, access });
        let operands = &operands.collect::<Vec<_>>();
        // SAFETY: the caller's promise.
        unsafe { check::Call { op: op.name, stream, operands, launcher: None }.check(run) }
    }

    #[inline(always)]
    fn linked<K>(&self, kernel: Kernel<K>) -> Result<K> {
        match kernel {
            Kernel::Linked(kernel) => Ok(kernel),
            other => Err(no_kernel(self.op, self.cell, self.stream.backend(), other)),
        }
    }

    #[inline(always)]
    fn outcome(&self, faults: Faults) -> Result<()> {
        match faults {
            Faults { zero_divisor: true, .. } => Err(Error::ZeroDivisor { op: self.op.name }),
            Faults { bad_index: true, .. } => Err(Error::IndexOutOfRange { op: self.op.name }),
            Faults { .. } => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
enum Target {
    Cpu(Program),
    Gpu(gpu::Launcher),
}
