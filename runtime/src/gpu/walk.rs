//! Which of a row cell's two kernels a call takes, and how that cuts a row up among threads.

use super::Job;
use crate::plan::{Access, Dim};
use crate::table::Role;

/// `max_threads` of `kerngen/team.h`. With more, a thread has too few registers for fused norms.
pub(super) const MAX_THREADS: usize = 512;
/// `strided_lanes` of `kerngen/rows.h`.
const STRIDED_LANES: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Walk {
    /// Whether the kernel is that for contiguous rows.
    pub has_packets: bool,
    /// The operand whose packets are kept aligned by starting them before the row.
    pub lead: Option<usize>,
    /// The elements that a thread takes of each chunk.
    pub lanes: usize,
    /// How many threads' worth of lanes a run has, with the padding for `lead`.
    pub steps: usize,
    /// The runs of a row.
    pub runs: usize,
}

impl Walk {
    pub fn of(job: &Job) -> Self {
        let (run, others) = job.plan.inner.dims().split_first().expect("a space has a loop");
        let has_packets = others.is_empty() && takes_packets(job, run);
        let lanes = job.cell.width * job.cell.packets;
        let lanes = if has_packets { lanes } else { lanes.min(STRIDED_LANES) };
        let lead = lead(job, run).filter(|_| has_packets);
        let steps = (run.extent + lead.map_or(0, |_| job.cell.width - 1)).div_ceil(lanes);
        Self {
            has_packets,
            lead,
            lanes,
            steps,
            runs: others.iter().map(|dim| dim.extent).product(),
        }
    }
}

/// Whether the rows of operand `at` follow one another with nothing in between, so that a packet
/// that juts out of one ends in the next.
pub(super) fn is_dense(job: &Job, at: usize) -> bool {
    let (inner, outer) = (&job.plan.inner, &job.plan.outer);
    let next = |span, dim: &Dim| (dim.strides[at] == span).then(|| span * dim.extent as i64);
    outer.points() > 2
        && inner.points() >= job.cell.width
        && inner.dims().iter().chain(outer.dims()).try_fold(1, next).is_some()
}

/// Whether every `Row` is contiguous, and 32 bits count a padded row and the grid's threads.
fn takes_packets(job: &Job, run: &Dim) -> bool {
    let inputs = job.op.params.iter().map(|param| param.role).filter(|&role| role != Role::Scalar);
    let coordinates = job.op.coordinates.iter().map(|_| Role::Element);
    let roles = inputs.chain(coordinates).chain(job.op.outputs.iter().map(|output| output.role));
    roles.zip(run.strides).all(|(role, stride)| role != Role::Row || stride == 1)
        && run.extent <= (1 << 31) - (1 << 25)
        && job.plan.outer.points() <= (1 << 30) / run.extent.div_ceil(2).clamp(1, MAX_THREADS)
}

/// The last operand whose rows do not all start on a whole packet. Outputs come last, and a store in
/// pieces costs more than such a load.
fn lead(job: &Job, run: &Dim) -> Option<usize> {
    let (width, outer) = (job.cell.width, job.plan.outer.dims());
    job.plan.operands().iter().enumerate().rposition(|(at, operand)| {
        (operand.access, run.strides[at]) == (Access::Memory, 1)
            && run.extent >= width
            && outer.iter().any(|dim| dim.strides[at] % width as i64 != 0)
    })
}
