//! Choosing a call's tiles, and laying out the buffers that they need.
//!
//! The tiles fix the order of a reduction, so they follow from shapes, strides and dtypes alone.

use super::{
    Phase, Rows, Slot, Step,
    block::BLOCK,
    cut::Cut,
    fold::{LONGEST, NARROW},
    stream,
};
use crate::{
    plan::{Access, Dim, Operand, Plan, Space},
    scalar::ScalarBits,
};

/// The bytes of the widest operand in a tile that passes through buffers.
pub const BUFFERED_BYTES: usize = 32 << 10;
/// The same for a tile of a row op, which has more to set up.
const ROW_BYTES: usize = 64 << 10;
/// The same for a tile that is cut into strips.
const STRIPPED_BYTES: usize = 256 << 10;
/// The same for a tile of a row op that has no temporaries.
const UNBUFFERED_BYTES: usize = 256 << 10;
/// The same for a row that each pass reads from memory, so that reads and work take short turns.
const REDONE_BYTES: usize = 16 << 10;
/// The fewest bytes in two dimensions that make up for setting up a tile of their own.
const PLANE_BYTES: usize = 4 << 10;
/// The most bytes that stay in a core's own cache from one call to the next.
const CACHED_BYTES: usize = 1 << 20;
/// The most bytes of one temporary that are kept between passes.
const KEPT_BYTES: usize = 512 << 10;
/// The most rows in a batch, as a rule.
const BATCH: usize = 2048;
/// The least number of lines in a tile that is transposed or reduced across its lines.
const LINES: usize = 16;
/// How many long lines are read side by side. Memory is quickest in a few long streams.
const STREAMS: usize = 8;
/// The least number of lines, across rows, that outweigh their partial result.
pub const SEGMENT_LINES: usize = 128;

/// How a call is cut up. An elementwise op counts its innermost dimension as the row.
pub struct Schedule<'a> {
    pub operands: &'a [Operand],
    pub scalars: &'a [ScalarBits],
    pub program: &'a Rows,
    pub level: super::CpuLevel,
    /// Batches of rows.
    pub rows: Cut<'a>,
    /// Pieces of a row.
    pub positions: Cut<'a>,
    /// Whether a tile's columns are rows and its lines positions, and not the other way around.
    pub across: bool,
    /// The size of the widest element.
    pub widest: usize,
    /// Whether outputs are written past the caches.
    pub streams: bool,
    /// Whether strided operands pass through buffers a strip at a time, which no other step can reuse.
    pub strips: bool,
    /// How many lines of an operand are reduced at a time across rows, unless it is all of a tile's.
    pub folded: Option<usize>,
}

/// Whether lines of `cols` elements are worth computing one by one.
pub fn is_long(cols: usize) -> bool {
    // The last block of a line repeats some of the work of the one before.
    cols >= BLOCK && cols.wrapping_neg() % BLOCK <= cols / 6
}

impl<'a> Schedule<'a> {
    /// The schedule of an elementwise op. `spare` is room for reordered loops.
    #[inline(always)]
    pub fn elementwise(
        operands: &'a [Operand],
        space: &'a Space,
        scalars: &'a [ScalarBits],
        spare: &'a mut Option<Space>,
    ) -> Self {
        let (inner, mut outer) = space.dims().split_at(1);
        let strided = |&at: &usize| is_memory(&operands[at]) && inner[0].strides[at].abs() > 1;
        if let Some(at) = (0..operands.len()).find(strided) {
            outer = sorted(outer, at, spare);
        }
        let widest = widest(operands.iter().map(|operand| operand.dtype));
        let extent = inner[0].extent;
        let cols =
            if is_transposed(operands, inner, outer) { extent.min(4 * BLOCK) } else { extent };
        // A tile is cut into strips, unless it spans a third dimension and so is buffered whole.
        let plane = cols * outer.first().map_or(1, |dim| dim.extent);
        // Threads need several tiles each to end together.
        let share = space.points() / (8 * super::threads::count() - 7);
        let least = BUFFERED_BYTES / widest;
        let most = if plane * widest >= PLANE_BYTES { plane } else { least };
        let elements = share.clamp(least, STRIPPED_BYTES / widest).min(most);
        let (cols, lines) = (cols.min(elements), elements / cols);
        Self {
            operands,
            scalars,
            program: &Rows::NONE,
            level: super::CpuLevel::current(),
            rows: Cut::new(outer, operands.len(), lines),
            positions: Cut::new(inner, operands.len(), cols),
            across: false,
            strips: true,
            folded: None,
            widest,
            streams: stream::pays(space.points(), operands[operands.len() - 1].dtype.size()),
        }
    }

    /// The schedule of a row op. `spare` is room for reordered loops.
    #[inline(always)]
    pub fn rows(
        program: &'a Rows,
        plan: &'a Plan,
        scalars: &'a [ScalarBits],
        [spare_outer, spare_inner]: &'a mut [Option<Space>; 2],
    ) -> Self {
        let operands = plan.operands();
        let (mut outer, mut inner) = (plan.outer.dims(), plan.inner.dims());
        let (rows, len) = (plan.outer.points(), plan.inner.points());
        let has = |test: fn(&Step) -> bool| program.steps().any(test);

        // The operand whose layout decides: an output if one has rows, and not a shared weight.
        let in_rows = |&at: &usize| is_memory(&operands[at]) && least_stride(inner, at).is_some();
        let candidates = (0..operands.len()).filter(in_rows);
        let main = candidates.max_by_key(|&at| least_stride(outer, at).is_some());
        let mut across = rows >= NARROW && len < NARROW;
        if let Some(at) = main {
            outer = sorted(outer, at, spare_outer);
            if !has(Step::is_ordered) {
                inner = sorted(inner, at, spare_inner);
            }
            let nearer = least_stride(outer, at).is_some_and(|s| Some(s) < least_stride(inner, at));
            across |= nearer && outer[0].extent >= NARROW;
        }

        let temporaries = program.lanes.iter().copied();
        let moving = (0..operands.len()).filter(|&at| least_stride(inner, at).is_some());
        let size = widest(moving.map(|at| operands[at].dtype).chain(temporaries));
        let (along, beside) = if across { (outer, inner) } else { (inner, outer) };

        let has_row_output = least_stride(inner, plan.inputs).is_some();
        let only_folds = !has_row_output && !has(Step::is_ordered) && !has(Step::is_fetch);
        // A temporary that a reduction has made needless is still listed.
        let is_single = program.passes().count() == 1;
        let has_lanes = if is_single { has(Step::writes_lanes) } else { !program.lanes.is_empty() };
        let unbuffered = !has_lanes && along.len() == 1 && is_direct(operands, along);
        let elements = if unbuffered { UNBUFFERED_BYTES } else { ROW_BYTES } / size;
        let (batch, piece) = if !across {
            let is_redone = !unbuffered && len > CACHED_BYTES / size;
            let elements = if is_redone { REDONE_BYTES / size } else { elements };
            let elements = program.steps().filter_map(Step::longest).fold(elements, usize::min);
            let least = if is_transposed(operands, along, beside) { LINES.min(rows) } else { 1 };
            let batch = (elements / len.max(1)).clamp(least, BATCH);
            // More whole rows change no order, and spread the setting up. They must stay in the
            // second cache, and leave threads several batches each.
            let is_held =
                |&at: &usize| least_stride(outer, at).and(least_stride(inner, at)).is_some();
            let held = (0..operands.len()).filter(is_held).count() + program.lanes.len();
            let most = if unbuffered && is_single { KEPT_BYTES } else { 2 * ROW_BYTES };
            let roomy = (KEPT_BYTES / held.max(1)).min(most) / size / len.max(1);
            let share = rows / (16 * super::threads::count() - 15);
            let is_whole = len * batch <= elements;
            (if is_whole { roomy.min(share).clamp(batch, BATCH) } else { batch }, elements / batch)
        } else if unbuffered && !has(Step::has_state) {
            // With nothing to carry from line to line, the longer that lines are the better. An index
            // that is the same along them takes no room.
            let elements =
                UNBUFFERED_BYTES / widest(operands[plan.inputs..].iter().map(|it| it.dtype));
            (elements, elements / elements.min(rows))
        } else if unbuffered && is_single && rows > BATCH && only_folds && len >= 2 * LINES {
            // Lines stay long. Threads share the columns, which changes no order, if lines are few.
            let sharing = if len < 8 * SEGMENT_LINES { super::threads::count() } else { 1 };
            (rows.div_ceil(sharing).clamp(BATCH / 2, 4 * BATCH), SEGMENT_LINES / 2)
        } else if unbuffered && is_single && rows > BATCH && len >= 8 * SEGMENT_LINES {
            // What the others carry for long lines outgrows the first cache, which pays only here.
            (4 * BATCH, STREAMS)
        } else {
            let passes = program.passes().count();
            let cached = if passes > 1 { KEPT_BYTES / size / len.max(1) } else { usize::MAX };
            let batch = (elements / len.clamp(1, LINES)).min(cached.max(4 * BLOCK)).min(BATCH);
            // A lane sums no longer a chain down a column than it does along a row.
            (batch, (elements / batch.min(rows)).min(LONGEST))
        };
        // A table has one stride through a batch.
        let batch = if has(Step::is_fetch) { batch.min(outer[0].extent) } else { batch };
        // A long `memcpy` does not read its output first, so a lookup gains less by streaming.
        let written = rows.saturating_mul(len) / if has(Step::is_fetch) { 2 } else { 1 };
        let dtypes = operands.iter().map(|operand| operand.dtype);
        let temporaries = program.lanes.iter().chain(program.per_row).copied();
        Self {
            operands,
            scalars,
            program,
            level: super::CpuLevel::current(),
            rows: Cut::new(outer, operands.len(), batch),
            positions: Cut::new(inner, operands.len(), piece),
            across,
            strips: false,
            folded: (across && len > LINES).then(|| STREAMS.max(REDONE_BYTES / size / rows)),
            widest: widest(dtypes.chain(temporaries)),
            streams: has_row_output && stream::pays(written, operands[plan.inputs].dtype.size()),
        }
    }

    /// The number of elements that a buffer holds.
    pub fn tile_capacity(&self) -> usize {
        (self.rows.capacity() * self.positions.capacity()).next_multiple_of(BLOCK)
    }

    /// Whether an operand with elements of `size` bytes is too large for a core's own cache.
    pub fn is_large(&self, size: usize) -> bool {
        let tiles = self.rows.count.saturating_mul(self.positions.count);
        tiles.saturating_mul(self.tile_capacity() * size) > CACHED_BYTES
    }

    /// Whether a batch's temporaries are small enough to keep from one pass to the next.
    pub fn can_keep(&self) -> bool {
        let size = widest(self.program.lanes.iter().copied());
        self.positions.count <= KEPT_BYTES / (self.tile_capacity() * size)
    }
}

impl Rows {
    /// The steps to redo and to do in each pass.
    pub(super) fn passes(&self) -> impl Iterator<Item = (&'static [Step], &'static [Step])> {
        self.phases.iter().filter_map(|phase| match *phase {
            Phase::Once(_) => None,
            Phase::Pass { redo, steps } => Some((redo, steps)),
        })
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &'static Step> {
        self.phases.iter().flat_map(|(Phase::Once(steps) | Phase::Pass { steps, .. })| *steps)
    }
}

impl Step {
    /// The slots that the step writes.
    pub(super) fn outputs(&self) -> &[Slot] {
        match self {
            Self::Map { outputs, .. } => outputs,
            Self::Reduce { to, .. } | Self::Scan { to, .. } | Self::Fetch { to, .. } => {
                std::slice::from_ref(to)
            }
        }
    }

    /// Whether the step carries something from one tile of a row to the next.
    pub(super) fn has_state(&self) -> bool {
        matches!(self, Self::Reduce { .. } | Self::Scan { .. })
    }

    /// Whether the step must see a row in its own order.
    fn is_ordered(&self) -> bool {
        match self {
            Self::Map { .. } | Self::Fetch { .. } => false,
            Self::Reduce { kernel, .. } => kernel.finds_position(),
            Self::Scan { .. } => true,
        }
    }

    /// The most elements of a row that the step takes at a time, if it has a limit.
    fn longest(&self) -> Option<usize> {
        if let Self::Reduce { kernel, .. } = self { Some(kernel.longest()) } else { None }
    }

    fn writes_lanes(&self) -> bool {
        self.outputs().iter().any(|slot| matches!(slot, Slot::Lanes(_)))
    }

    fn is_fetch(&self) -> bool {
        matches!(self, Self::Fetch { .. })
    }
}

fn is_memory(operand: &Operand) -> bool {
    operand.access == Access::Memory
}

fn widest(dtypes: impl Iterator<Item = kerngen_core::DType>) -> usize {
    dtypes.map(|dtype| dtype.size()).max().unwrap_or(1)
}

fn least_stride(dims: &[Dim], operand: usize) -> Option<u64> {
    dims.iter().map(|dim| dim.strides[operand].unsigned_abs()).filter(|&stride| stride != 0).min()
}

/// Whether every operand in memory is contiguous or constant in the first of `along`.
fn is_direct(operands: &[Operand], along: &[Dim]) -> bool {
    let mut strides = operands.iter().zip(along[0].strides);
    strides.all(|(operand, stride)| !is_memory(operand) || matches!(stride, 0 | 1))
}

/// Whether an operand's elements lie closer together from line to line than within a line.
fn is_transposed(operands: &[Operand], along: &[Dim], beside: &[Dim]) -> bool {
    let closer =
        |at: usize, line: &Dim| (1..along[0].strides[at].abs()).contains(&line.strides[at].abs());
    beside.first().is_some_and(|line| {
        operands.iter().enumerate().any(|(at, operand)| is_memory(operand) && closer(at, line))
    })
}

/// `dims` in the order of `operand`'s strides, with those that it does not move in last.
fn sorted<'a>(dims: &'a [Dim], operand: usize, spare: &'a mut Option<Space>) -> &'a [Dim] {
    let key = |dim: &Dim| dim.strides[operand].unsigned_abs().wrapping_sub(1);
    if dims.is_sorted_by_key(key) {
        return dims;
    }
    let mut order: [usize; kerngen_core::limits::MAX_RANK] = std::array::from_fn(|at| at);
    let order = &mut order[..dims.len()];
    order.sort_unstable_by_key(|&at| (key(&dims[at]), at));
    let space = spare.insert(Space::point());
    order.iter().for_each(|&at| space.push(&dims[at]));
    space.dims()
}
