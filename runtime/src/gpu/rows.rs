//! The launch of a row op: how many threads share a row, and how many blocks.
//!
//! The schedule depends on shapes, strides and the device, never on addresses, so neither does
//! the order of a reduction.

use super::params::{Indexing, Params, Reach};
use super::walk::{MAX_THREADS, Walk, is_dense};
use super::{Grid, Job};
use crate::device::SCRATCH_BYTES;
use crate::plan::{Access, Dim, Operand};
use crate::table::Role;

const MIN_THREADS: usize = 128;
/// How many bytes of its row a thread takes, if it can choose. It pays several hundred instructions
/// for each row, but what later passes read again must still be in the cache.
const SHARE_BYTES: usize = 128;
/// How many times over the blocks of split rows fill the device, where threads lie across them.
const ACROSS_WAVES: usize = 4;
/// The threads that cover a cache line between them.
const MIN_TEAM: usize = 4;
/// How many neighbouring rows a block takes, where its threads lie across them.
const ACROSS: usize = 64;
/// The size of `Partial` of `kerngen/team.h`.
const PARTIAL_BYTES: usize = 16;
const MAX_SPLITS: usize = 1024;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Schedule {
    /// The threads that share a row.
    pub team: usize,
    /// The rows of a block.
    pub teams: usize,
    /// Whether neighbouring threads take neighbouring rows, and not parts of one row.
    pub across: bool,
    /// The blocks that share a row.
    pub splits: usize,
}

pub(super) fn plan(job: &Job, launch: &mut dyn FnMut(Grid, &Params)) {
    let walk @ Walk { has_packets, lead, lanes, steps, runs } = Walk::of(job);
    let Schedule { team, teams, across, splits } = schedule(job, &walk);
    let (outer, inner) = (job.plan.outer.dims(), job.plan.inner.dims());
    let (rows, run, operands) = (job.plan.outer.points(), inner[0].extent, job.plan.operands());
    let low = if across { teams.ilog2() } else { 0 } as usize;
    let high = low + team.next_power_of_two().ilog2() as usize;
    let share = (steps * runs).div_ceil(team * splits) * team * lanes;
    let (scratch, dense) =
        (job.queue.scratch.expose_provenance(), job.mask(|at| is_dense(job, at)));
    let phases =
        (0..operands.len()).map(|at| if lead == Some(at) { job.cell.width - 1 } else { 0 });

    // `RowParams` of `kerngen/walk.h`.
    let mut params = Params::new();
    let words = [0, splits, scratch, low, high, team, teams, rows, runs, run, share, dense];
    params.extend(words.into_iter().chain(phases).map(|word| word as u64));
    params.extend(operands.iter().flat_map(|operand| match operand.access {
        Access::Lookup { len, stride } => [len as u64, stride as u64],
        Access::Memory | Access::Coordinate => [0; 2],
    }));
    let padded = Dim { extent: steps * lanes, ..inner[0] };
    let indexing = if has_packets { Indexing::Narrow } else { Indexing::Wide };
    // Whole rows ahead, so that a block fetches for the one that will be as far along.
    let later = job.ahead(dense).div_ceil(run.max(1));
    let (ahead, fetching) =
        (later * run, if later > 1 { rows.saturating_sub(later + 1) } else { 0 });
    let reach = Reach { indexing, vectors: 0, ahead, fetching };
    params.add_common(job, reach, &padded, inner[1..].iter().chain(outer), Default::default());
    let blocks = rows.div_ceil(teams);
    let blocks = if has_packets { blocks } else { job.blocks(blocks) };
    launch(Grid::new(blocks, splits, team * teams, has_packets), &params);
}

pub(super) fn schedule(job: &Job, walk: &Walk) -> Schedule {
    let (outer, inner) = (&job.plan.outer.dims()[0], &job.plan.inner.dims()[0]);
    let (rows, wanted) = (job.plan.outer.points(), job.queue.threads());

    // Threads lie the way that most bytes are contiguous.
    let preference = |(at, operand): (usize, &Operand)| {
        let (along, between) = (inner.strides[at].unsigned_abs(), outer.strides[at].unsigned_abs());
        let moves = operand.access == Access::Memory && along != 0 && between != 0;
        i64::from(moves) * operand.dtype.size() as i64 * if between < along { 1 } else { -1 }
    };
    let across = job.plan.operands().iter().enumerate().map(preference).sum::<i64>() > 0;

    let steps = (walk.steps * walk.runs).max(1);
    let (whole, filling) = (steps.next_power_of_two(), wanted.div_ceil(rows).next_power_of_two());
    let (team, least_teams) = if across {
        let teams = outer.extent.next_power_of_two().min(ACROSS);
        (whole.min(MAX_THREADS / teams).min(filling), teams)
    } else {
        let chunk = walk.lanes * 16 / job.cell.width;
        // Outputs take their part of the cache.
        let writes_rows = job.op.outputs.iter().any(|output| output.role == Role::Row);
        let chunks = (SHARE_BYTES / if writes_rows { 2 } else { 1 }).div_ceil(chunk);
        // Computing a value again takes longer than memory does only where elements are small.
        let fits = whole <= MAX_THREADS && job.cell.width >= 8 && job.cell.keeps_values;
        let looping = (1 << (steps / chunks).max(MIN_TEAM).ilog2()).max(filling);
        let team = if fits { whole } else { looping.min(whole).min(MAX_THREADS) };
        // A team that is the whole block needs no more warps than its chunks take.
        let needed = steps.div_ceil(steps.div_ceil(team)).next_multiple_of(job.queue.warp as usize);
        (if team >= MIN_THREADS { needed } else { team }, 1)
    };
    let teams = least_teams.max(MIN_THREADS / team.next_power_of_two());

    let room = SCRATCH_BYTES / PARTIAL_BYTES / rows.saturating_mul(job.cell.partials).max(1);
    let threads = rows.div_ceil(teams) * teams * team;
    let wanted = if across { ACROSS_WAVES * wanted } else { wanted };
    let splits = (wanted / threads).min(steps / team / 2).min(room).clamp(1, MAX_SPLITS);
    Schedule { team, teams, across, splits }
}
