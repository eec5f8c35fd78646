//! The launches of awkward plans on a large GPU. Nothing is run.

use super::params::divisor;
use super::region::Region;
use super::walk::Walk;
use super::{Grid, Job, elementwise, rows};
use crate::device::{Queue, SCRATCH_BYTES};
use crate::plan::{Access, Dim, Operand, Plan};
use crate::table::{Cell, Kernel, Op, Param, Role};
use crate::{DType, testing::Random};
use std::ptr;

static ELEMENTWISE: Op = Op::without_cells(&[], &[]);
static ROWS: Op = Op::without_cells(&[Param { name: "x", role: Role::Row, generic: None }], &[]);

/// Extents, each with the strides of one input and one output, innermost first.
type Loops<'a> = &'a [(usize, [i64; 2])];

/// Looks at the job of a `bf16` op with 8 lanes, whose input starts at this element.
fn with_job<T>(start: usize, outer: Loops, inner: Loops, look: impl FnOnce(&Job) -> T) -> T {
    let operand = |address| Operand {
        ptr: ptr::without_provenance_mut(address),
        dtype: DType::BF16,
        access: Access::Memory,
    };
    let dim = |&(extent, strides): &(usize, [i64; 2])| Dim {
        extent,
        strides: std::array::from_fn(|at| strides.get(at).copied().unwrap_or(0)),
    };
    let [outer_dims, inner_dims] =
        [outer, inner].map(|loops| loops.iter().map(dim).collect::<Vec<_>>());
    let plan = Plan::by_hand(
        &[operand(4096 + 2 * start), operand(1 << 30)],
        1,
        [&outer_dims, &inner_dims],
    );
    let packets = if inner.is_empty() { 1 } else { 2 };
    let cell =
        Cell::new(&[], &[], [8, packets], Kernel::Off, [Kernel::Off; 3]).reducing(2, false, false);
    let queue = Queue {
        raw: ptr::null_mut(),
        scratch: ptr::null_mut(),
        fault: ptr::null_mut(),
        multiprocessors: 132,
        warp: 32,
    };
    let op = if inner.is_empty() { &ELEMENTWISE } else { &ROWS };
    look(&Job { op, cell: &cell, plan: &plan, scalars: &[], queue: &queue })
}

fn grids(job: &Job) -> Vec<Grid> {
    let mut grids = Vec::new();
    job.for_each_launch(&mut |grid, _| grids.push(grid));
    grids
}

#[test]
fn packets_lie_where_operands_are_contiguous() {
    let cut = |start, outer: Loops| {
        let elementwise::Cut { along, is_close } = with_job(start, outer, &[], elementwise::cut);
        (along, is_close)
    };
    assert_eq!(cut(0, &[(4099, [1, 1])]), (0, true));
    assert_eq!(cut(1, &[(4096, [1, 1])]), (0, false), "a view that starts at element 1");
    assert_eq!(cut(0, &[(46, [1, 1]), (900, [0, 46])]), (1, false), "rows of 46");
    assert_eq!(cut(1, &[(64, [0, 1]), (9, [1, 64])]), (0, true), "a broadcast column");
    assert_eq!(cut(0, &[(64, [9, 1]), (9, [1, 64])]), (1, true), "a transposed input");
    assert_eq!(cut(0, &[(64, [-1, 1])]), (0, false));
}

#[test]
fn what_packets_leave_over_gets_a_launch_only_if_that_pays() {
    let has_packets = |extent| {
        let grids = with_job(0, &[(extent, [1, 1])], &[], grids);
        grids.iter().map(|grid| grid.has_packets).collect::<Vec<_>>()
    };
    assert_eq!(has_packets(4096), [1]);
    assert_eq!(has_packets(4099), [0]);
    assert_eq!(has_packets(1_000_003), [1, 0]);
}

#[test]
fn a_call_that_32_bits_do_not_count_takes_several_launches_unless_it_is_flat() {
    let launches = |outer: Loops| with_job(0, outer, &[], grids).len();
    assert_eq!(launches(&[(1 << 35, [1, 1])]), 1);
    assert_eq!(launches(&[(1 << 31, [-1, 1])]), 1);
    assert_eq!(launches(&[(1 << 33, [0, 1])]), 4);
    assert_eq!(launches(&[(2, [1 << 30, 1])]), 1);
    assert_eq!(launches(&[(3, [1 << 30, 1])]), 2);
    assert_eq!(launches(&[(3, [-(1 << 30), 1])]), 2);
    assert_eq!(launches(&[(2, [1 << 30, 1]), (2, [1 << 30, 2])]), 2);
    let transposed = [(1 << 17, [1 << 17, 1]), (1 << 17, [1, 1 << 17])];
    assert!(launches(&transposed) <= 256, "each has at least 2^26 elements");
}

#[test]
fn the_parts_of_a_region_hold_each_point_once_and_keep_to_the_limit() {
    // The offsets of two operands at each point, from the region's start.
    let offsets = |region: &Region| {
        region.loops().iter().fold(vec![[0; 2]], |inner, dim| {
            let moved = |step: i64| {
                inner.iter().map(move |from| [0, 1].map(|at| from[at] + step * dim.strides[at]))
            };
            (0..dim.extent as i64).flat_map(moved).collect()
        })
    };
    let mut random = Random::new(3);
    for _ in 0..500 {
        let mut below = |end: u64| random.next() % end;
        let (limit, mut loops) = (1 + below(60), vec![Dim::UNIT; 1 + below(3) as usize]);
        for dim in &mut loops {
            dim.extent = 1 + below(9) as usize;
            dim.strides[..2].fill_with(|| (below(41) as i64 - 20) * below(3) as i64);
        }
        let (whole, mut found) = (Region::new(loops.iter(), Default::default()), Vec::new());
        whole.each_part(limit, &mut |part| {
            let offsets = offsets(part);
            assert!(offsets.len() as u64 <= limit, "{loops:?}");
            assert!(offsets.iter().flatten().all(|it| it.unsigned_abs() <= limit), "{loops:?}");
            found.extend(offsets.iter().map(|it| [0, 1].map(|at| part.start[at] + it[at])));
        });
        let mut expected = offsets(&whole);
        [&mut found, &mut expected].into_iter().for_each(|offsets| offsets.sort_unstable());
        assert_eq!(found, expected, "{loops:?} within {limit}");
    }
}

#[test]
fn grids_stay_within_the_limits_of_a_launch() {
    let mut random = Random::new(7);
    for _ in 0..2000 {
        let [rows, len] =
            [(); 2].map(|()| 1 + (random.next() >> (30 + random.next() % 34)) as usize);
        let (along, across) = (len as i64, rows as i64);
        let layouts = [([along, 1], [1, 0]), ([1, 1], [across, 0])];
        for (outer, inner) in
            layouts.into_iter().filter(|_| rows.checked_mul(len).is_some_and(|n| n < 1 << 50))
        {
            with_job(0, &[(rows, outer)], &[(len, inner)], |job| {
                let [Grid { blocks, splits, threads, .. }] = grids(job)[..] else {
                    panic!("not one launch")
                };
                assert!(blocks > 0 && blocks.checked_mul(threads).is_some(), "{rows} x {len}");
                assert!((1..=65_535).contains(&splits), "{rows} x {len}");
                assert!(threads.is_multiple_of(32) && threads <= 512, "{rows} x {len}");
                assert!(
                    splits == 1 || rows * splits as usize * 2 * 16 <= SCRATCH_BYTES,
                    "{rows} x {len}"
                );
            });
        }
    }
    let tall = with_job(0, &[(64, [0, 1]), (262_144, [1, 64])], &[], grids);
    assert_eq!(tall, [Grid::new(8192, 1, 256, true)]);
    let [huge] = with_job(0, &[(1 << 43, [1, 1])], &[], grids)[..] else {
        panic!("not one launch")
    };
    assert!(huge.splits <= 65_535 && u64::from(huge.blocks) * u64::from(huge.splits) >= 1 << 32);
}

#[test]
fn each_shape_of_rows_gets_its_schedule() {
    let schedule = |outer: Loops, inner: Loops| {
        let rows::Schedule { team, teams, across, splits, .. } =
            with_job(0, outer, inner, |job| rows::schedule(job, &Walk::of(job)));
        (team, teams, across, splits)
    };
    assert_eq!(
        schedule(&[(70_000, [32, 1])], &[(32, [1, 0])]),
        (2, 64, false, 1),
        "many short rows"
    );
    assert_eq!(
        schedule(&[(4096, [4096, 1])], &[(4096, [1, 0])]),
        (128, 1, false, 1),
        "several chunks for each thread"
    );
    assert_eq!(schedule(&[(8, [4096, 1])], &[(4096, [1, 0])]), (256, 1, false, 1), "few rows");
    assert_eq!(schedule(&[(8, [4100, 1])], &[(4100, [1, 0])]), (288, 1, false, 1), "just more");
    assert_eq!(schedule(&[], &[(1 << 28, [1, 0])]), (512, 1, false, 528), "a whole tensor");
    assert_eq!(
        schedule(&[(4096, [1, 1])], &[(65_536, [4096, 0])]),
        (8, 64, true, 8),
        "a strided axis"
    );
}

#[test]
fn only_contiguous_rows_that_32_bits_count_take_packets() {
    let walk = |rows, len, stride| {
        let outer = [(rows, [len as i64 * stride, 1])];
        let Walk { has_packets, lead, .. } = with_job(0, &outer, &[(len, [stride, 0])], Walk::of);
        (has_packets, lead)
    };
    assert_eq!(walk(9, 4096, 1), (true, None));
    assert_eq!(walk(9, 4100, 1), (true, Some(0)));
    assert_eq!(walk(9, 4100, 2), (false, None));
    assert_eq!(walk(1, 1 << 31, 1), (false, None));
    // Each extent fits 32 bits, and the number of threads does not.
    assert_eq!(walk(1 << 24, 16_384, 1), (false, None));
}

#[test]
fn division_by_a_multiplication_is_exact() {
    let mut random = Random::new(11);
    for bits in [32, 64] {
        let limit = (1 << (bits - 1)) - 1;
        for _ in 0..20_000 {
            let extent = ((random.next() & limit) >> (random.next() % u64::from(bits))).max(1);
            let [_, magic, shift] = divisor(extent, bits);
            let multiple = (random.next() & limit) / extent * extent;
            for at in [0, limit, multiple, multiple.saturating_sub(1), random.next() & limit] {
                let high = ((u128::from(at) * u128::from(magic)) >> bits) as u64;
                assert_eq!((high + at) >> shift, at / extent, "{at} / {extent}");
            }
        }
    }
}
