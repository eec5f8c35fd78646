//! The loop that is compiled for each elementwise function, and running it over any length.

use super::{
    CpuLevel, Faults,
    block::{BLOCK, Feed, Operands, Streaming},
    copy,
    isa::{Isa, Loop, Versions},
    port::is_wide,
    scratch::Line,
};
use crate::{
    lane::{Lane, Map},
    scalar::ScalarBits,
};
use kerngen_core::{DType, limits::MAX_OPERANDS};
use std::{marker::PhantomData, mem::MaybeUninit, ops::Range};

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
}

impl MapKernel {
    /// The kernel of `M`.
    pub const fn of<M: Map>() -> Self {
        Self(
            &const {
                Compiled {
                    blocks: Versions::beside::<M, Blocks<M>>(),
                    inputs: M::Inputs::DTYPES,
                    outputs: M::Outputs::DTYPES,
                    unread: M::UNREAD,
                    is_identity: M::IS_IDENTITY,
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
        let len = span.cols.len();
        // SAFETY: the caller's contract.
        unsafe {
            let blocks = self.0.blocks.at(level);
            let has_no_tail = len.is_multiple_of(BLOCK) || len > BLOCK && !self.is_in_place(span);
            if has_no_tail && (level != CpuLevel::Baseline || span.lines.len() == 1) {
                return blocks(span);
            }
            let mut faults = Faults::default();
            for line in span.lines.clone() {
                faults |= match has_no_tail {
                    true => blocks(&span.part(span.cols.clone(), line)),
                    false => self.run_with_tail(level, span, line),
                };
            }
            faults
        }
    }

    /// The feeds of the inputs, and those of the outputs.
    #[inline(always)]
    pub(super) unsafe fn feeds(self, span: &Span) -> (&[Feed], &[Feed]) {
        let (inputs, outputs) = (self.0.inputs.len(), self.0.outputs.len());
        // SAFETY: the caller's span is one of this kernel.
        unsafe { std::slice::from_raw_parts(span.feeds, inputs + outputs).split_at(inputs) }
    }

    /// Computes a line's last block into buffers, before the others overwrite what it reads. If there
    /// is less than a block, the padding repeats the first element, so it raises no error of its own.
    #[inline(never)]
    unsafe fn run_with_tail(self, level: CpuLevel, span: &Span, line: usize) -> Faults {
        let (blocks, Range { start, end }) = (self.0.blocks.at(level), span.cols.clone());
        let mut buffers = MaybeUninit::<[Line; MAX_FEEDS * size_of::<crate::c128>()]>::uninit();
        let mut free = buffers.as_mut_ptr().cast::<u8>();
        let mut last = MaybeUninit::<[Feed; MAX_FEEDS]>::uninit();
        let last = last.as_mut_ptr().cast::<Feed>();
        let len = BLOCK.min(end - start);
        // SAFETY: the contract of `run`, and there is a block of buffer for each feed.
        unsafe {
            let (inputs, outputs) = self.feeds(span);
            for (at, (feed, dtype)) in inputs.iter().zip(self.0.inputs).enumerate() {
                let mut ptr = feed.at(end - len, line, dtype.size());
                if len < BLOCK && feed.mask != 0 {
                    copy::pad(free, ptr, len, dtype.size());
                    (ptr, free) = (free, free.add(BLOCK * dtype.size()));
                }
                *last.add(at) = Feed::walking(ptr);
            }
            let results = last.add(inputs.len());
            for (at, dtype) in self.0.outputs.iter().enumerate() {
                *results.add(at) = Feed::walking(free);
                free = free.add(BLOCK * dtype.size());
            }
            let streaming = Streaming::NEVER;
            let mut faults = blocks(&Span { feeds: last, streaming, ..span.part(0..BLOCK, 0) });
            if len == BLOCK {
                faults |= blocks(&span.part(start..end - (end - start) % BLOCK, line));
            }
            for (at, (feed, dtype)) in outputs.iter().zip(self.0.outputs).enumerate() {
                let from = (*results.add(at)).ptr;
                let to = feed.at(end - len, line, dtype.size());
                to.copy_from_nonoverlapping(from, len * dtype.size());
            }
            faults
        }
    }
}

struct Compiled {
    blocks: Versions<Span, Faults>,
    inputs: &'static [DType],
    outputs: &'static [DType],
    unread: u32,
    is_identity: bool,
}

/// Computes lines of at least a block. The last block of each overlaps the one before, unless the
/// number of columns is a multiple of [`BLOCK`]; only then may an output be an input.
struct Blocks<M, const WHOLE: bool = false>(PhantomData<M>);

impl<M: Map, const WHOLE: bool> Loop<Span, Faults> for Blocks<M, WHOLE> {
    #[inline(always)]
    unsafe fn run<I: Isa>(span: &Span) -> Faults {
        // Stores that depend on one flag, and not on the inputs' types, are shared by more kernels.
        // SAFETY: the caller's contract.
        unsafe {
            if const { is_wide(M::Inputs::DTYPES) } {
                Self::walk::<I, true>(span)
            } else {
                Self::walk::<I, false>(span)
            }
        }
    }
}

impl<M: Map, const WHOLE: bool> Blocks<M, WHOLE> {
    #[inline(always)]
    unsafe fn walk<I: Isa, const WIDE: bool>(span: &Span) -> Faults {
        let (col, line) = (span.cols.start, span.lines.start);
        let (last, mut lines_left) = (span.cols.end - col - BLOCK, span.lines.end - line);
        let (streaming, mut faults) = (span.streaming, Faults::default());
        // SAFETY: the contracts of `Span` and `Blocks`.
        unsafe {
            // All that the loops need is in locals: one more load a line slows a copy by a third.
            let scalars = M::Scalars::scalars(span.scalars);
            let mut inputs = M::Inputs::start(span.feeds, col, line);
            let mut outputs = M::Outputs::start(span.feeds.add(M::Inputs::DTYPES.len()), col, line);
            loop {
                let mut at = 0;
                loop {
                    let (mut loaded, mut results) = (MaybeUninit::uninit(), MaybeUninit::uninit());
                    let (loaded, results) = (loaded.as_mut_ptr(), results.as_mut_ptr());
                    if const { M::FETCHED != 0 && I::STREAMS } {
                        M::Inputs::fetch(&inputs, at, M::FETCHED);
                    }
                    M::Inputs::load::<I>(&inputs, at, loaded);
                    let mut flags =
                        Lane::<WHOLE> { zero_divisor: false, bad_index: false, far: false };
                    // LLVM interleaves the vectors of a long body, which hides its latency, only in
                    // a loop with a reduction. This one ends as 0, and folds away after vectorising.
                    let (mut lane, mut zero) = (0, 0_u8);
                    while lane < BLOCK {
                        let values = M::Inputs::get::<I>(&inputs, at, loaded, lane);
                        M::Outputs::set::<I, WIDE>(
                            results,
                            lane,
                            M::lane(&mut flags, values, scalars),
                        );
                        zero ^= last as u8;
                        lane += 1;
                    }
                    flags.bad_index |= zero > 1;
                    if const { M::HAS_FAR && !WHOLE } && flags.far {
                        faults |= whole_block::<M, I>(span, at, lines_left);
                    } else {
                        M::Outputs::store::<I, WIDE>(&outputs, at, results, streaming);
                        faults.zero_divisor |= flags.zero_divisor;
                        faults.bad_index |= flags.bad_index;
                    }
                    // The slow version is given one block.
                    at += BLOCK;
                    if WHOLE || at > last {
                        if WHOLE || at - last == BLOCK {
                            break;
                        }
                        at = last;
                    }
                }
                lines_left -= 1;
                if const { WHOLE || !I::WALKS_LINES } || lines_left == 0 {
                    return faults;
                }
                M::Inputs::jump(&mut inputs);
                M::Outputs::jump(&mut outputs);
            }
        }
    }
}

#[cold]
#[inline(never)]
unsafe fn whole_block<M: Map, I: Isa>(span: &Span, at: usize, lines_left: usize) -> Faults {
    let (col, line) = (span.cols.start + at, span.lines.end - lines_left);
    let versions = const { Versions::beside::<M, Blocks<M, true>>() };
    // SAFETY: the caller runs at this level, and the block lies within `span`.
    unsafe { versions.at(I::LEVEL)(&span.part(col..col + BLOCK, line)) }
}
