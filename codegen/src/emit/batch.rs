//! Shares the ops of a source file among GPU units.
//!
//! Each unit costs the compiler a start, and an edit recompiles a whole one. So a batch that is too
//! heavy is halved by a bit of its ops' hashed names, which leaves every other batch as it was.

use crate::hash::stable_hash;
use crate::ir::Operation;
use crate::lower::{Op, Template};

/// The most that several ops may weigh together. nvcc's start weighs about 16.
const MAX_WEIGHT: usize = 56;

/// The batches, each with a number that it keeps until it is halved or joined.
pub fn batches(ops: Vec<&Op>) -> Vec<(u64, Vec<&Op>)> {
    let (mut pending, mut done) = (vec![(1_u64, ops)], Vec::new());
    while let Some((number, ops)) = pending.pop() {
        let (depth, templates) = (number.ilog2(), ops.iter().flat_map(|op| &op.templates));
        // Ops in different modules may have one name, which no bit tells apart.
        let is_one = ops.iter().all(|op| op.declaration.name == ops[0].declaration.name);
        if is_one || depth == 63 || templates.map(weight).sum::<usize>() <= MAX_WEIGHT {
            done.push((number - 1, ops));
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
    let is_costly = operations().any(|it| matches!(it, Operation::Prim(prim) if prim.is_costly));
    let row_steps = operations().filter(|it| it.is_row_step()).count();
    template.instances.len() * (1 + usize::from(is_costly) + 2 * row_steps)
}
