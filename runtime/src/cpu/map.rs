//! Running the loops of an elementwise function over any length.

use super::{
    CpuLevel, Faults,
    block::{BLOCK, Feed, Operands, Outputs, Streaming},
    isa::Versions,
    tail,
    walk::{Outcome, Walk},
};
use crate::{lane::Map, scalar::ScalarBits};
use kerngen_core::{DType, limits::MAX_OPERANDS};
use std::ops::Range;

/// A [`Map`], compiled for every level.
#[derive(Clone, Copy)]
pub struct MapKernel(&'static Compiled);

/// The most inputs and outputs that a [`Map`] has, together.
pub(super) const MAX_FEEDS: usize = 2 * MAX_OPERANDS;

/// Some columns of some lines of a kernel's operands. It has at least one of each.
///
/// There is a feed for each input, then a walking one for each output. An output is disjoint from
/// the others, or has the feed and the element size of an input.
#[derive(Clone)]
pub(super) struct Span {
    pub feeds: *const Feed,
    pub scalars: *const ScalarBits,
    pub cols: Range<usize>,
    pub lines: Range<usize>,
    pub streaming: Streaming,
}

impl Span {
    #[inline(always)]
    pub fn new(
        feeds: &[Feed],
        scalars: &[ScalarBits],
        cols: Range<usize>,
        lines: Range<usize>,
    ) -> Self {
        let (feeds, scalars) = (feeds.as_ptr(), scalars.as_ptr());
        Self { feeds, scalars, cols, lines, streaming: Streaming::NEVER }
    }

    /// Some columns of one line.
    #[inline(always)]
    pub fn part(&self, cols: Range<usize>, line: usize) -> Self {
        Self { cols, lines: line..line + 1, ..*self }
    }

    /// Other columns and lines, which are written as usual.
    #[inline(always)]
    pub fn unstreamed(&self, cols: Range<usize>, lines: Range<usize>) -> Self {
        Self { cols, lines, streaming: Streaming::NEVER, ..*self }
    }
}

impl MapKernel {
    /// The kernel of `M`.
    pub const fn of<M: Map>() -> Self {
        Self(
            &const {
                Compiled {
                    quick: Versions::beside::<M, Walk<M, false>>(),
                    whole: match M::HAS_FAR || M::Outputs::SHORTCUTS != 0 {
                        true => Some(Versions::beside::<M, Walk<M, true>>()),
                        false => None,
                    },
                    inputs: M::Inputs::DTYPES,
                    outputs: M::Outputs::DTYPES,
                    unread: M::UNREAD,
                    is_identity: M::IS_IDENTITY,
                    is_costly: M::IS_COSTLY,
                    steps: [
                        Walk::<M, false>::step(CpuLevel::Baseline).lanes,
                        Walk::<M, false>::step(CpuLevel::Avx2).lanes,
                        Walk::<M, false>::step(CpuLevel::Avx512).lanes,
                    ],
                }
            },
        )
    }

    pub(super) fn inputs(self) -> &'static [DType] {
        self.0.inputs
    }

    pub(super) fn outputs(self) -> &'static [DType] {
        self.0.outputs
    }

    /// Whether the operand at this place is an input that makes no difference.
    pub(super) fn ignores(self, at: usize) -> bool {
        self.0.unread >> at & 1 != 0
    }

    /// The shortest line that it computes with no padding. That divides a block.
    #[inline(always)]
    pub(super) fn step(self, level: CpuLevel) -> usize {
        self.0.steps.get(level as usize).map_or(BLOCK, |&lanes| lanes)
    }

    pub(super) fn is_costly(self) -> bool {
        self.0.is_costly
    }

    /// Whether its output gets the bytes of its input. A `bool` is stored as 0 or 1, and so does not.
    pub(super) fn only_copies(self) -> bool {
        self.0.is_identity && self.0.inputs == self.0.outputs && self.0.inputs != [DType::Bool]
    }

    /// The dtypes of the inputs, then of the outputs.
    pub(super) fn dtypes(self) -> impl Iterator<Item = DType> {
        self.0.inputs.iter().chain(self.0.outputs).copied()
    }

    /// Whether an output is also an input.
    ///
    /// # Safety
    ///
    /// The span is one of this kernel.
    #[inline]
    pub(super) unsafe fn is_in_place(self, span: &Span) -> bool {
        // SAFETY: the caller's contract.
        let (inputs, outputs) = unsafe { self.feeds(span) };
        outputs.iter().any(|output| inputs.iter().any(|input| input.ptr == output.ptr))
    }

    /// Computes a span.
    ///
    /// # Safety
    ///
    /// The span is one of this kernel, and the processor has `level`.
    #[inline]
    pub(super) unsafe fn run(self, level: CpuLevel, span: &Span) -> Faults {
        let (len, step) = (span.cols.len(), self.step(level));
        // SAFETY: the caller's contract.
        unsafe {
            if len < step {
                tail::run_short(self, level, span)
            } else if len & (step - 1) != 0 && self.is_in_place(span) {
                tail::run_in_place(self, level, span)
            } else {
                self.run_blocks(level, span)
            }
        }
    }

    /// As [`MapKernel::run`], if the last step of a line may overlap the one before.
    #[inline(always)]
    pub(super) unsafe fn run_blocks(self, level: CpuLevel, span: &Span) -> Faults {
        let mut faults = Faults::default();
        // SAFETY: the caller's contract.
        unsafe {
            if level != CpuLevel::Baseline || span.lines.len() == 1 {
                return self.walk(level, span);
            }
            for line in span.lines.clone() {
                faults |= self.walk(level, &span.part(span.cols.clone(), line));
            }
        }
        faults
    }

    /// The feeds of the inputs, and those of the outputs.
    #[inline(always)]
    pub(super) unsafe fn feeds(self, span: &Span) -> (&[Feed], &[Feed]) {
        let (inputs, outputs) = (self.0.inputs.len(), self.0.outputs.len());
        // SAFETY: the caller's span is one of this kernel.
        unsafe { std::slice::from_raw_parts(span.feeds, inputs + outputs).split_at(inputs) }
    }

    /// Computes a span that a [`Walk`] takes.
    #[inline(always)]
    unsafe fn walk(self, level: CpuLevel, span: &Span) -> Faults {
        // SAFETY: the caller's contract.
        unsafe {
            let outcome = self.0.quick.at(level)(span);
            let mut faults = outcome.faults();
            if outcome.left != 0 {
                faults |= self.resume(level, span, outcome.left);
            }
            faults
        }
    }

    /// Computes the last `left` elements of a span, at which the quick loop stopped. The whole loop
    /// takes a block, and twice as much each time that the quick one stops again at once.
    #[cold]
    #[inline(never)]
    unsafe fn resume(self, level: CpuLevel, span: &Span, left: usize) -> Faults {
        const LONGEST: usize = 32 * BLOCK;
        let whole = self.0.whole.as_ref().expect("a loop that stops has a whole version");
        let (quick, whole) = (self.0.quick.at(level), whole.at(level));
        let (cols, end, mut faults) = (span.cols.len(), span.cols.end, Faults::default());
        let (mut rest, mut stretch, mut has_stopped) = ((left - 1) % cols + 1, BLOCK, true);
        for line in span.lines.end - left.div_ceil(cols)..span.lines.end {
            while rest != 0 {
                if has_stopped {
                    let after = if rest < stretch + BLOCK { 0 } else { rest - stretch };
                    // SAFETY: the caller's contract, and the part has at least a step.
                    faults |= unsafe { whole(&span.part(end - rest..end - after, line)) }.faults();
                    (rest, has_stopped) = (after, false);
                } else {
                    // SAFETY: likewise.
                    let outcome = unsafe { quick(&span.part(end - rest..end, line)) };
                    let is_at_once = rest - outcome.left < BLOCK;
                    stretch = if is_at_once { LONGEST.min(2 * stretch) } else { BLOCK };
                    faults |= outcome.faults();
                    (rest, has_stopped) = (outcome.left, outcome.left != 0);
                }
            }
            rest = cols;
        }
        faults
    }
}

struct Compiled {
    quick: Versions<Span, Outcome>,
    /// It is there if `quick` can stop.
    whole: Option<Versions<Span, Outcome>>,
    inputs: &'static [DType],
    outputs: &'static [DType],
    unread: u32,
    is_identity: bool,
    is_costly: bool,
    /// The lanes of a step at each level, in the order of [`Versions`].
    steps: [usize; 3],
}
