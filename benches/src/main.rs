//! Times the Rust calls of the standard ops: what a small one costs, and what threads gain.

use kerngen::{CpuLevel, DType, Result, Tensor};
use kerngen_ops as ops;
use std::{
    alloc::{GlobalAlloc, Layout, System},
    hint::black_box,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Instant,
};

type Call = fn(&mut Operands) -> Result<()>;

const CALLS: [(&str, Call); 10] = [
    ("add::into", |o| ops::add::into(&mut o.y, &o.x, &o.x)),
    ("add::into, broadcast", |o| ops::add::into(&mut o.y, &o.x, &o.row)),
    ("add, allocating", |o| ops::add(&o.x, &o.x).map(|y| drop(black_box(y)))),
    ("exp::into", |o| ops::exp::into(&mut o.y, &o.x)),
    ("gelu::into", |o| ops::gelu::into(&mut o.y, &o.x)),
    ("pow::into", |o| ops::pow::into(&mut o.y, &o.x, &o.x)),
    ("rope::into, with its views", |o| {
        let half = o.row.shape()[0] / 2;
        let (y1, y2) = o.y.view_mut().slice(-1, ..2 * half, 1)?.split_at(-1, half)?;
        let x1 = o.x.view().slice(-1, ..half, 1)?;
        let x2 = o.x.view().slice(-1, half..2 * half, 1)?;
        let angles = o.row.view().slice(-1, ..half, 1)?;
        ops::rope::into(y1, y2, x1, x2, angles, angles)
    }),
    ("sum::into", |o| ops::sum::into(&mut o.sums, &o.x, -1)),
    ("softmax::into", |o| ops::softmax::into(&mut o.y, &o.x, -1)),
    ("rms_norm::into", |o| ops::rms_norm::into(&mut o.y, &o.x, &o.row, 1e-5, -1)),
];

fn main() -> Result<()> {
    let alone = rayon_core::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let (mut small, mut large) = (Operands::new(2, 8)?, Operands::new(2000, 1025)?);
    println!("Rust calls on f32, at level {}:\n", CpuLevel::current());
    println!("| Call | 16 elements, ns | Allocations | 2 million: all threads to one |");
    println!("|---|---|---|---|");
    for (name, call) in CALLS {
        // The first call of a process reads the environment.
        call(&mut small)?;
        let before = ALLOCATIONS.load(Relaxed);
        call(&mut small)?;
        let allocations = ALLOCATIONS.load(Relaxed) - before;
        let mut best = [f64::INFINITY; 3];
        for _ in 0..40 {
            let times = [
                seconds(call, &mut small, 1000)?,
                alone.install(|| seconds(call, &mut large, 3))?,
                seconds(call, &mut large, 3)?,
            ];
            best = std::array::from_fn(|at| best[at].min(times[at]));
        }
        println!("| `{name}` | {:.0} | {allocations} | {:.2} |", best[0] * 1e9, best[1] / best[2]);
    }
    Ok(())
}

struct Operands {
    x: Tensor,
    row: Tensor,
    y: Tensor,
    sums: Tensor,
}

impl Operands {
    fn new(rows: usize, cols: usize) -> Result<Self> {
        let values: Vec<_> = (0..rows * cols).map(|at| 0.1 + (at % 997) as f32 / 250.0).collect();
        Ok(Self {
            x: Tensor::from_slice(&values, &[rows, cols])?,
            row: Tensor::from_slice(&values[..cols], &[cols])?,
            y: Tensor::zeros(&[rows, cols], DType::F32)?,
            sums: Tensor::zeros(&[rows], DType::F32)?,
        })
    }
}

fn seconds(call: Call, operands: &mut Operands, calls: u32) -> Result<f64> {
    let start = Instant::now();
    (0..calls).try_for_each(|_| call(black_box(operands)))?;
    Ok(start.elapsed().as_secs_f64() / f64::from(calls))
}

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static COUNTING: Counting = Counting;

struct Counting;

// SAFETY: every request goes to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        // SAFETY: the caller's contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, ptr: *mut u8, layout: Layout) {
        // SAFETY: the caller's contract.
        unsafe { System.dealloc(ptr, layout) }
    }
}
