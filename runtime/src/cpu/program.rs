//! A cell's CPU kernel, as the generator describes it.
//!
//! A row op is elementwise stages joined by reductions, scans and lookups. Only the stages are
//! compiled for each op; the schedule that runs them is shared.

use super::{MapKernel, ReduceKernel, ScanKernel, Tabled};
use kerngen_core::DType;

/// What the CPU runs for one cell.
#[derive(Clone, Copy)]
pub enum Program {
    /// One stage, whose inputs and outputs are the plan's operands in order.
    Elementwise(MapKernel),
    /// The same for an op that reads coordinates.
    Tabled(&'static Tabled),
    /// Several stages over rows.
    Rows(&'static Rows),
}

/// A row op's stages, in the order they run for each row.
pub struct Rows {
    /// The dtype of each [`Slot::Lanes`].
    pub(super) lanes: &'static [DType],
    /// The dtype of each [`Slot::PerRow`].
    pub(super) per_row: &'static [DType],
    /// The work.
    pub(crate) phases: &'static [Phase],
    pub(super) uses: Uses,
}

/// What a small call would take long to find out from the steps.
pub(super) struct Uses {
    /// A bit for each operand that a map reads.
    pub mapped: u32,
    /// The same for those that a map writes.
    pub written: u32,
    /// The same for those that are reduced.
    pub reduced: u32,
    pub only_maps_and_reduces: bool,
    /// The size of the widest temporary.
    pub widest: usize,
}

impl Rows {
    /// What stands for the program of an elementwise op.
    pub(crate) const NONE: Self = Self::new(&[], &[], &[]);

    /// A program, with the dtype of each [`Slot::Lanes`] and of each [`Slot::PerRow`].
    pub const fn new(
        lanes: &'static [DType],
        per_row: &'static [DType],
        phases: &'static [Phase],
    ) -> Self {
        const fn operands(slots: &[Slot]) -> u32 {
            let (mut bits, mut rest) = (0, slots);
            while let [slot, later @ ..] = rest {
                bits |= if let Slot::Operand(at) = *slot { 1 << at } else { 0 };
                rest = later;
            }
            bits
        }
        const fn widest(mut dtypes: &[DType], mut size: usize) -> usize {
            while let [dtype, later @ ..] = dtypes {
                (size, dtypes) = (if dtype.size() > size { dtype.size() } else { size }, later);
            }
            size
        }
        let widest = widest(lanes, widest(per_row, 1));
        let mut uses =
            Uses { mapped: 0, written: 0, reduced: 0, only_maps_and_reduces: true, widest };
        let mut rest = phases;
        while let &[Phase::Once(mut steps) | Phase::Pass { mut steps, .. }, ref later @ ..] = rest {
            while let [step, next @ ..] = steps {
                match *step {
                    Step::Map { inputs, outputs, .. } => {
                        uses.mapped |= operands(inputs);
                        uses.written |= operands(outputs);
                    }
                    Step::Reduce { from, .. } => uses.reduced |= operands(&[from]),
                    Step::Scan { .. } | Step::Fetch { .. } => uses.only_maps_and_reduces = false,
                }
                steps = next;
            }
            rest = later;
        }
        Self { lanes, per_row, phases, uses }
    }

    /// The dtype of a slot, given those of the operands.
    pub(super) fn dtype(&self, slot: Slot, of_operand: impl Fn(usize) -> DType) -> DType {
        match slot {
            Slot::Operand(at) => of_operand(at),
            Slot::Lanes(at) => self.lanes[at],
            Slot::PerRow(at) => self.per_row[at],
        }
    }
}

/// A part of the work on a row.
pub enum Phase {
    /// Steps that run once for the row. Their slots hold one value per row.
    Once(&'static [Step]),
    /// One walk along the row.
    Pass {
        /// Earlier steps whose `Lanes` results `steps` read. A schedule that did not keep those
        /// runs these again first. They write no operand and hold no reduction.
        redo: &'static [Step],
        /// The steps of this pass. Only the last pass writes `Row` outputs, and outputs with one
        /// value per row are written after it.
        steps: &'static [Step],
    },
}

/// Where a step finds or leaves a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// An operand of the plan. Steps never read an output.
    Operand(usize),
    /// A temporary with a value for each element of the row. One step writes it.
    Lanes(usize),
    /// A temporary with one value for the row, which a pass sees repeated. One step writes it.
    PerRow(usize),
}

/// One stage.
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Step {
    /// Computes `outputs` from `inputs` and all the call's scalars, element by element. Within a
    /// pass, the steps that write operands come after every step that reads one.
    Map { kernel: MapKernel, inputs: &'static [Slot], outputs: &'static [Slot] },
    /// Reduces `from` into the `PerRow` slot `to`, which is ready when the pass ends. A kernel that
    /// takes a center finds it in that `PerRow` slot, which has the dtype of the result.
    Reduce { kernel: ReduceKernel, from: Slot, center: Option<usize>, to: Slot },
    /// Writes the running sums of `from` to `to`.
    Scan { kernel: ScanKernel, from: Slot, to: Slot },
    /// Copies the bits of the `Lookup` operand `table` at the `i32`, `u32` or `i64` values of
    /// `index` to `to`, which has the table's dtype. Negative indices count from the end. One out
    /// of range gives zero bits, and is a data error if `checked`. A `bool` is stored as 0 or 1.
    Fetch { table: usize, index: Slot, to: Slot, checked: bool },
}
