//! The dispatch checker: a call with work to do dispatches a kernel, and writes its outputs.
//!
//! No one value can mark an element as unwritten, since a kernel may store that very value. So if
//! a call leaves elements as they were, it is repeated with those elements inverted. Whatever is
//! unchanged again was not written. The outputs end up as the first run left them.

use super::{Access, Call, Finding, Operand};
use crate::{DType, Result, tensor::transfer};

/// # Safety
///
/// As for [`Call::check`].
pub(super) unsafe fn watch(
    call: &Call,
    run: &mut dyn FnMut() -> Result<()>,
    findings: &mut Vec<Finding>,
) -> Result<()> {
    // SAFETY: the caller's promise, here and below.
    let mut outputs: Vec<_> =
        call.outputs().map(|it| unsafe { Output::prepare(call, it) }).collect::<Result<_>>()?;
    if outputs.is_empty() {
        return run();
    }
    let probed = call.launcher.map(|launcher| call.stream.probe(launcher)).transpose()?;
    let counted = call.stream.count_own_dispatches(&mut *run)?;
    let is_idle = probed.unwrap_or(Some(counted)) == Some(0);
    if is_idle {
        findings.push(Finding::NothingDispatched { op: call.op, stream: call.stream });
    }
    let mut unchanged = Vec::new();
    for output in &mut outputs {
        // SAFETY: as above.
        output.result = unsafe { transfer::bytes(output.operand.raw) }?;
        unchanged.push(if output.whole {
            output.same_as_before(&output.result)
        } else {
            Vec::new()
        });
    }
    // An update is not repeated on other contents: it may hold the offsets at which it writes.
    let is_as_before = |it: &Output| it.operand.access == Access::Update && it.before == it.result;
    if !is_idle && outputs.iter().all(is_as_before) {
        findings.push(Finding::NothingChanged { op: call.op });
    }
    // After a data error the outputs are unspecified.
    if unchanged.iter().all(Vec::is_empty) || call.stream.has_error() {
        return Ok(());
    }
    // SAFETY: as above.
    unsafe {
        let repeated = repeat(call, run, &mut outputs, &unchanged, findings);
        outputs.iter().try_for_each(|it| transfer::scatter(&it.result, it.operand.raw))?;
        repeated
    }
}

unsafe fn repeat(
    call: &Call,
    run: &mut dyn FnMut() -> Result<()>,
    outputs: &mut [Output],
    unchanged: &[Vec<usize>],
    findings: &mut Vec<Finding>,
) -> Result<()> {
    for (output, unchanged) in outputs.iter_mut().zip(unchanged) {
        output.invert(unchanged);
        // SAFETY: the caller's promise.
        unsafe { transfer::scatter(&output.before, output.operand.raw) }?;
    }
    run()?;
    for (output, unchanged) in outputs.iter().zip(unchanged) {
        let Operand { name: argument, raw, .. } = *output.operand;
        // SAFETY: the caller's promise.
        let mut unwritten = output.same_as_before(&unsafe { transfer::bytes(raw) }?);
        unwritten.retain(|element| unchanged.binary_search(element).is_ok());
        if let Some(&first) = unwritten.first() {
            let (count, len) = (unwritten.len(), raw.layout.len());
            findings.push(Finding::Unwritten { op: call.op, argument, count, len, first });
        }
    }
    Ok(())
}

/// An output, with the bytes of its elements before and after the call.
struct Output<'a> {
    operand: &'a Operand<'a>,
    /// Whether an unchanged element is suspect.
    whole: bool,
    before: Vec<u8>,
    result: Vec<u8>,
}

impl<'a> Output<'a> {
    unsafe fn prepare(call: &Call, operand: &'a Operand) -> Result<Self> {
        let raw = operand.raw;
        let in_place = call.inputs().any(|input| input.raw.ptr == raw.ptr);
        // SAFETY: the caller's promise. Memory that may be uninitialised is only written.
        let before = unsafe {
            if operand.access == Access::Initialise && !in_place {
                let bytes = raw.layout.len() * raw.dtype.size();
                let mut unlikely = transfer::reserve(bytes)?;
                unlikely.resize(bytes, 0xa5 & mask(raw.dtype));
                transfer::scatter(&unlikely, raw)?;
                unlikely
            } else {
                transfer::bytes(raw)?
            }
        };
        let whole = operand.access != Access::Update && !in_place;
        Ok(Self { operand, whole, before, result: Vec::new() })
    }

    fn same_as_before(&self, now: &[u8]) -> Vec<usize> {
        let size = self.operand.raw.dtype.size();
        let pairs = self.before.chunks_exact(size).zip(now.chunks_exact(size));
        pairs.enumerate().filter(|(_, (before, now))| before == now).map(|(at, _)| at).collect()
    }

    fn invert(&mut self, elements: &[usize]) {
        let dtype = self.operand.raw.dtype;
        for element in elements {
            for byte in &mut self.before[element * dtype.size()..][..dtype.size()] {
                *byte ^= mask(dtype);
            }
        }
    }
}

/// The bits of each byte that a valid element may have set.
fn mask(dtype: DType) -> u8 {
    if dtype == DType::Bool { 1 } else { 0xff }
}
