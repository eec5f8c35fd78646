//! The launches of an elementwise op: one in which each thread takes a packet of elements along one
//! of the loops, and one for the elements that this leaves over.

use super::params::{Indexing, Params, Reach, is_aligned, points};
use super::region::Region;
use super::{Grid, Job};
use crate::plan::{Access, Dim};

/// `elementwise_threads` of `kerngen/elementwise.h`.
const THREADS: usize = 256;
/// The limit of a grid's second extent.
const MAX_SPLITS: usize = 65_535;

/// How a loop is cut into packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    /// The loop's position.
    pub along: usize,
    /// Whether a packet has neighbouring steps of it, or else steps as far apart as can be.
    pub is_close: bool,
}

pub(super) fn plan(job: &Job, launch: &mut dyn FnMut(Grid, &Params)) {
    let (dims, width) = (job.plan.outer.dims(), job.cell.width);
    let Cut { along, is_close } = cut(job);
    let Dim { extent, strides } = dims[along];
    let is_flat = is_close && dims.len() == 1 && job.mask(|at| strides[at] != 1) == 0;
    // A second launch costs more than a device that is not even full could gain.
    let pays = extent % width == 0 || job.plan.outer.points() > job.queue.threads();
    let packets = if pays { extent / width } else { 0 };
    let scaled = |extent, by: usize| Dim { extent, strides: strides.map(|it| it * by as i64) };

    let mut run = |lanes: Option<Dim>, instead: Dim, skipped| {
        let loops = dims[..along].iter().chain([&instead]).chain(&dims[along + 1..]);
        let (has_packets, lanes) = (lanes.is_some(), lanes.unwrap_or(Dim::UNIT));
        let vectors = job.mask(|at| {
            (lanes.strides[at] == 1 || width == 1) && is_aligned(job, at, loops.clone())
        });
        let per_block = THREADS * if has_packets { job.cell.packets } else { 1 };
        let ahead = job.ahead(usize::MAX).next_multiple_of(width);
        let mut enqueue = |region: &Region| {
            let points = points(region.loops());
            let fetching = points.saturating_sub(ahead / width + per_block);
            let fetching = if has_packets && is_flat { fetching } else { 0 };
            let indexing = if is_flat { Indexing::Flat } else { Indexing::Narrow };
            let (mut params, reach) = (Params::new(), Reach { indexing, vectors, ahead, fetching });
            params.add_common(job, reach, &lanes, region.loops().iter(), region.start);
            let blocks = points.div_ceil(per_block);
            let splits = blocks.div_ceil(job.blocks(blocks)).min(MAX_SPLITS);
            launch(Grid::new(blocks.div_ceil(splits), splits, THREADS, has_packets), &params);
        };
        let whole = Region::new(loops, scaled(1, skipped).strides);
        if is_flat { enqueue(&whole) } else { whole.each_part(i32::MAX as u64, &mut enqueue) }
    };
    if packets > 0 {
        let (lane, packet) = if is_close { (1, width) } else { (packets, 1) };
        run(Some(scaled(width, lane)), scaled(packets, packet), 0);
    }
    if packets * width < extent {
        run(None, scaled(extent - packets * width, 1), packets * width);
    }
}

pub(super) fn cut(job: &Job) -> Cut {
    let (dims, operands) = (job.plan.outer.dims(), job.plan.operands());
    let in_memory = || (0..operands.len()).filter(|&at| operands[at].access == Access::Memory);
    let takes_vectors = |at: usize| match dims[0].strides[at] {
        0 => at < job.plan.inputs,
        1 => is_aligned(job, at, dims[1..].iter()),
        _ => false,
    };
    // Threads lie along the outputs, so an input that lies another way is read by the lanes.
    let is_crossed = |dim: &Dim| {
        in_memory().any(|at| dim.strides[at].abs() == 1 && dims[0].strides[at].abs() > 1)
    };
    let is_close = |(along, dim): &(usize, &Dim)| {
        dim.extent >= job.cell.width
            && if *along == 0 { in_memory().all(takes_vectors) } else { is_crossed(dim) }
    };
    let longest = (0..dims.len()).max_by_key(|&along| dims[along].extent).unwrap_or(0);
    let close = dims.iter().enumerate().find(is_close);
    Cut { along: close.map_or(longest, |(along, _)| along), is_close: close.is_some() }
}
