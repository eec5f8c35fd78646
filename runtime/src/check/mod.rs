//! Checkers that watch op calls for faulty kernels.
//!
//! A [`Checker`] turns them on for a scope, and `KERNGEN_CHECK=sanity,dispatch` for a process.
//! A call at which one finds a fault fails with [`Error::Check`].

mod dispatch;
mod sanity;
mod scope;
#[cfg(test)]
mod tests;

pub use scope::Checker;
pub(crate) use scope::active;

use crate::{Error, Result, Stream, device::Queue, tensor::Raw};

/// What a checker found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields hold")]
pub enum Finding {
    /// A kernel wrote to an input.
    #[error("`{op}` changed its input `{argument}`")]
    InputChanged { op: &'static str, argument: &'static str },

    /// An input differs from what an earlier call saw, and nothing had borrowed it for writing.
    #[error("the input `{argument}` of `{op}` was changed behind kerngen's back after `{since}`")]
    ChangedBetweenCalls { op: &'static str, argument: &'static str, since: &'static str },

    /// A call with work to do put no kernel on its own stream.
    #[error("`{op}` had work to do, but dispatched nothing on {stream}")]
    NothingDispatched { op: &'static str, stream: Stream },

    /// A call whose outputs are all `updates` left every one as it was. So does adding zeros, so
    /// this finding alone is listed without failing the call.
    #[error("`{op}` changed none of its outputs")]
    NothingChanged { op: &'static str },

    /// A call did not write all of an output. `first` counts in row-major order.
    #[error(
        "`{op}` left {count} of the {len} elements of `{argument}` unwritten, from element {first}"
    )]
    Unwritten { op: &'static str, argument: &'static str, count: usize, len: usize, first: usize },
}

/// A validated call, as the checkers see it.
pub(crate) struct Call<'a> {
    pub op: &'static str,
    pub stream: Stream,
    pub operands: &'a [Operand<'a>],
    /// A hand-written GPU launcher, of which only the driver can say what it dispatches.
    pub launcher: Option<&'a dyn Fn(&Queue) -> i32>,
}

pub(crate) struct Operand<'a> {
    pub name: &'static str,
    pub raw: &'a Raw,
    pub access: Access,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    /// The output of a generated kernel: written whole, and perhaps not yet initialised.
    Initialise,
    /// The output of a hand-written kernel: meant to be written whole, but it may be read as well.
    Overwrite,
    /// An output that may be written in part.
    Update,
}

impl Call<'_> {
    /// Makes the call through `run`, which may happen twice, under this thread's checkers.
    ///
    /// # Safety
    ///
    /// The operands' memory must be valid for their access, and no output may overlap itself.
    #[cold]
    pub(crate) unsafe fn check(&self, run: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        let watchers = scope::Watchers::current()?;
        // Checking reads memory back, which cannot be part of a graph.
        if !(watchers.sanity || watchers.dispatch) || self.stream.is_capturing()? {
            return run();
        }
        let mut findings = Vec::new();
        // SAFETY: the caller's promise.
        let result = unsafe { self.watch(&watchers, run, &mut findings) };
        watchers.report(&findings);
        let mut faults =
            findings.into_iter().filter(|it| !matches!(it, Finding::NothingChanged { .. }));
        faults.next().map_or(result, |first| Err(Error::Check(Box::new(first))))
    }

    unsafe fn watch(
        &self,
        watchers: &scope::Watchers,
        run: &mut dyn FnMut() -> Result<()>,
        findings: &mut Vec<Finding>,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            let inputs = watchers.sanity.then(|| sanity::before(self, findings)).transpose()?;
            let mut counted = || {
                // A CPU kernel is dispatched by calling it.
                run().inspect(|()| self.stream.count_dispatches(self.stream.is_cpu().into()))
            };
            let result = match watchers.dispatch {
                true => dispatch::watch(self, &mut counted, findings),
                false => counted(),
            };
            let after = inputs.map(|inputs| sanity::after(self, &inputs, result.is_ok(), findings));
            result.and(after.unwrap_or(Ok(())))
        }
    }

    fn outputs(&self) -> impl Iterator<Item = &Operand<'_>> {
        self.operands.iter().filter(|it| it.access != Access::Read && !it.raw.layout.is_empty())
    }

    fn inputs(&self) -> impl Iterator<Item = &Operand<'_>> {
        self.operands.iter().filter(|it| it.access == Access::Read && !it.raw.layout.is_empty())
    }
}
