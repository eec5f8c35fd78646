//! The schedules against plain loops, on hand-written kernels and seeded layouts.

mod elementwise;
mod lines;
mod reductions;
mod rows;
mod sheets;
mod shortcuts;
mod streams;
mod tables;

use super::{CpuLevel, Faults, Program};
use crate::{
    Element,
    plan::{Access, Dim, Operand, Plan},
};
use kerngen_core::DType;

/// Declares a [`Map`](crate::lane::Map) with no scalars.
macro_rules! map {
    ($name:ident$(<$T:ident>)?, |$lane:pat_param $(, $input:ident: $from:ty)*| -> ($($to:ty),*) $body:block) => {
        pub struct $name$(<$T>($T))?;
        impl$(<$T: $crate::lane::Stored>)? $crate::lane::Map for $name$(<$T>)? {
            type Inputs = ($($from,)*);
            type Scalars = ();
            type Outputs = ($($to,)*);

            #[inline(always)]
            fn lane<const WHOLE: bool>(
                $lane: &mut $crate::lane::Lane<WHOLE>,
                ($($input,)*): $crate::lane::Values<Self::Inputs>,
                (): (),
            ) -> $crate::lane::Values<Self::Outputs> $body
        }
    };
}
use map;

struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    /// A shape of at most `limit` elements, with extents around the schedules' thresholds.
    fn shape(&mut self, rank: usize, limit: usize) -> Vec<usize> {
        const EXTENTS: [usize; 20] = [
            1, 2, 3, 5, 8, 15, 16, 17, 33, 63, 64, 65, 128, 200, 256, 257, 1000, 2100, 4500, 17000,
        ];
        loop {
            let shape: Vec<_> = (0..rank).map(|_| EXTENTS[self.below(EXTENTS.len())]).collect();
            if shape.iter().product::<usize>() <= limit {
                return shape;
            }
        }
    }

    fn level(&mut self) -> CpuLevel {
        CpuLevel::available()[self.below(CpuLevel::available().len())]
    }
}

/// Elements in memory, with gaps that hold the default value.
struct Array<T> {
    memory: Vec<T>,
    origin: usize,
    shape: Vec<usize>,
    strides: Vec<i64>,
}

impl<T: Element> Array<T> {
    fn contiguous(shape: &[usize], memory: Vec<T>) -> Self {
        let stride = |axis: usize| shape[axis + 1..].iter().product::<usize>() as i64;
        Self {
            memory,
            origin: 0,
            shape: shape.into(),
            strides: (0..shape.len()).map(stride).collect(),
        }
    }

    /// An array that may be permuted, padded, stepped, reversed and, if allowed, broadcast.
    fn scattered(random: &mut Random, shape: &[usize], broadcast: bool) -> Self {
        let mut order: Vec<_> = (0..shape.len()).rev().collect();
        if random.below(2) == 0 && !shape.is_empty() {
            order.swap(random.below(shape.len()), random.below(shape.len()));
        }
        let (mut strides, mut origin, mut len) = (vec![0; shape.len()], 1, 1);
        for axis in order {
            let (step, padding) = match random.below(12) {
                0..3 if broadcast => continue,
                3 => (-1, 0),
                4 => (2, 0),
                5 => (3, 0),
                6 => (1, 1),
                _ => (1_i64, 0),
            };
            strides[axis] = step * len as i64;
            origin += if step < 0 { shape[axis].saturating_sub(1) * len } else { 0 };
            len *= shape[axis].max(1) * step.unsigned_abs() as usize + padding;
        }
        Self { memory: vec![T::default(); len + 2], origin, shape: shape.into(), strides }
    }

    fn input(
        random: &mut Random,
        shape: &[usize],
        mut value: impl FnMut(&mut Random) -> T,
    ) -> Self {
        let mut array = Self::scattered(random, shape, true);
        array.offsets().into_iter().for_each(|at| array.memory[at] = value(random));
        array
    }

    fn offsets(&self) -> Vec<usize> {
        let mut offsets = vec![self.origin];
        for (&extent, &stride) in self.shape.iter().zip(&self.strides) {
            let steps = |at: usize| {
                (0..extent as i64).map(move |step| (at as i64 + step * stride) as usize)
            };
            offsets = offsets.into_iter().flat_map(steps).collect();
        }
        offsets
    }

    /// The elements in row-major order. Checks that the gaps were left alone.
    fn values(&self) -> Vec<T> {
        let (offsets, mut gaps) = (self.offsets(), self.memory.clone());
        offsets.iter().for_each(|&at| gaps[at] = T::default());
        assert!(gaps.iter().all(|&gap| gap == T::default()), "a write outside {:?}", self.strides);
        offsets.iter().map(|&at| self.memory[at]).collect()
    }

    /// The operand, with the strides of the leading axes of a call.
    fn arg(&mut self) -> Arg {
        let ptr = self.memory.as_mut_ptr().wrapping_add(self.origin).cast();
        (Operand { ptr, dtype: T::DTYPE, access: Access::Memory }, self.strides.clone())
    }
}

type Arg = (Operand, Vec<i64>);

fn coordinate(axis: usize) -> Arg {
    let operand =
        Operand { ptr: std::ptr::null_mut(), dtype: DType::I64, access: Access::Coordinate };
    (operand, (0..=axis).map(|at| i64::from(at == axis)).collect())
}

/// Runs `program` with the last `axes` dimensions of `shape` as the row. About half of the shapes
/// are cut into tiles however small they are.
fn call(program: Program, shape: &[usize], axes: usize, inputs: &[Arg], outputs: &[Arg]) -> Faults {
    let run = if shape.iter().sum::<usize>() % 2 == 0 { super::run } else { super::run_tiles };
    // SAFETY: the tests pass arrays of `shape` with the program's dtypes.
    unsafe { run(program, &plan(shape, axes, inputs, outputs), &[]) }
}

fn plan(shape: &[usize], axes: usize, inputs: &[Arg], outputs: &[Arg]) -> Plan {
    let args = [inputs, outputs].concat();
    let dim = |axis: usize| Dim {
        extent: shape[axis],
        strides: std::array::from_fn(|at| {
            *args.get(at).and_then(|arg| arg.1.get(axis)).unwrap_or(&0)
        }),
    };
    let mut dims: Vec<_> = (0..shape.len()).rev().map(dim).collect();
    let (inner, outer) = dims.split_at_mut(axes);
    outer.sort_by_key(|dim| dim.strides[inputs.len()].abs());
    let operands: Vec<_> = args.iter().map(|arg| arg.0).collect();
    Plan::by_hand(&operands, inputs.len(), [outer, inner])
}

fn with_threads<R: Send>(threads: usize, f: impl FnOnce() -> R + Send) -> R {
    rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(f)
}
