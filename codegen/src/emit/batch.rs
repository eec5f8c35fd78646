//! Shares the ops of a source file among GPU units.
//!
//! Each unit costs the compiler a start, and an edit recompiles a whole one. So a batch that is too
//! heavy is halved by a bit of its ops' hashed names, which leaves every other batch as it was. An
//! op that is too heavy alone has its kernels dealt to several units, which compile side by side.

use crate::hash::stable_hash;
use crate::ir::Operation;
use crate::lower::{Kernel, Op, Template};
use kerngen_core::Backend;

/// The most that a unit should weigh. nvcc's start weighs about 16.
const MAX_WEIGHT: usize = 56;

/// What one unit holds.
pub struct Batch<'a> {
    /// It stays the same until the batch is halved or joined.
    pub name: String,
    ops: Vec<&'a Op>,
    /// Which of how many shares of the ops' kernels it has.
    share: (usize, usize),
}

impl<'a> Batch<'a> {
    /// All of one op, whatever it weighs.
    pub fn of(op: &'a Op) -> Self {
        Self { name: op.name(), ops: vec![op], share: (0, 1) }
    }

    /// Its kernels on `backend`, by op. Cells that share a kernel are in one batch.
    pub fn kernels(&self, backend: Backend) -> Vec<(&'a Op, Vec<&'a Kernel>)> {
        let (share, shares) = self.share;
        let is_here = |it: &&Kernel| {
            (it.template + it.instance) % shares == share && it.cell.exclusion(backend).is_none()
        };
        let of = |&op: &&'a Op| (op, op.kernels.iter().filter(is_here).collect::<Vec<_>>());
        self.ops.iter().map(of).filter(|(_, kernels)| !kernels.is_empty()).collect()
    }
}

pub fn batches(ops: Vec<&Op>) -> Vec<Batch<'_>> {
    let (mut pending, mut done) = (vec![(1_u64, ops)], Vec::new());
    while let Some((number, ops)) = pending.pop() {
        let (depth, templates) = (number.ilog2(), ops.iter().flat_map(|op| &op.templates));
        let total: usize = templates.map(weight).sum();
        // Ops in different modules may have one name, which no bit tells apart.
        let is_one = ops.iter().all(|op| op.declaration.name == ops[0].declaration.name);
        if total <= MAX_WEIGHT {
            done.push(Batch { name: (number - 1).to_string(), ops, share: (0, 1) });
        } else if is_one || depth == 63 {
            // Machines have an even number of cores.
            let shares = total.div_ceil(MAX_WEIGHT).next_multiple_of(2);
            done.extend((0..shares).map(|share| Batch {
                name: format!("{}-{share}", number - 1),
                ops: ops.clone(),
                share: (share, shares),
            }));
        } else {
            let (low, high) = ops.iter().partition(|op| stable_hash(&op.name()) >> depth & 1 == 0);
            pending.extend([(2 * number + 1, high), (2 * number, low)]);
        }
    }
    done
}

/// How long its kernels take to compile, where those of a cheap elementwise cell take 1.
fn weight(template: &Template) -> usize {
    let operations = || template.instances[0].nodes.iter().map(|node| &node.operation);
    let is_costly = operations().any(Operation::is_costly);
    let row_steps = operations().filter(|it| it.is_row_step()).count();
    template.instances.len() * (1 + usize::from(is_costly) + 3 * row_steps)
}
