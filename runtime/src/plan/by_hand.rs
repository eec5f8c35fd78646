//! Plans that tests of a back end write out themselves.

use super::{Dim, Operand, Plan};

impl Plan {
    /// A plan with these loops, each innermost first. Nothing is checked.
    pub(crate) fn by_hand(operands: &[Operand], inputs: usize, loops: [&[Dim]; 2]) -> Self {
        let mut plan = Self { inputs, ..Self::blank() };
        for &operand in operands {
            plan.operands.push(operand);
        }
        for (space, dims) in [&mut plan.outer, &mut plan.inner].into_iter().zip(loops) {
            dims.iter().for_each(|dim| space.push(dim));
        }
        plan
    }
}
