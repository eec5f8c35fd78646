//! The constants of a `Map`, which tell the runtime what kind of loop a stage needs.

use super::Printer;
use crate::ir::{Body, Id, Operation};
use crate::lower::{Stage, late_inputs};
use kerngen_core::Kind;
use std::collections::BTreeSet;

impl Printer<'_> {
    /// The lines of those that do not have their default.
    pub(super) fn constants(&mut self, stage: &Stage) -> String {
        let (mut far, mut has_parts) = (BTreeSet::new(), false);
        for &id in &stage.nodes {
            let Operation::Prim(prim) = self.body.nodes[id].operation else { continue };
            if prim.has_far {
                far.insert("true".to_owned());
            } else if self.near_division(id).is_some() {
                far.insert(format!("<{} as Arith>::HAS_FAR", self.carrier(id)));
            }
            let is_complex = |body: &Body| body.nodes[id].dtype.kind() == Kind::Complex;
            has_parts |= prim.family == "Complex"
                || ["mul", "div"].contains(&prim.name)
                    && self.template.instances.iter().any(is_complex);
        }
        let flag = |holds: bool| holds.then(|| "true".to_owned());
        let inputs = |holds: &dyn Fn(Option<Id>) -> bool| {
            let inputs = stage.inputs.iter().rev();
            let bits = inputs.fold(0, |bits, &(_, id)| bits << 1 | u32::from(holds(id)));
            (bits != 0).then(|| format!("{bits:#b}"))
        };
        let has_rows = self.op.declaration.signature.has_rows();
        let late = if has_rows { Vec::new() } else { late_inputs(self.body) };
        let is_costly = stage.nodes.iter().any(|&id| self.body.nodes[id].operation.is_costly());
        let counts = [stage.inputs.len(), stage.nodes.len(), stage.outputs.len()];
        let constants = [
            ("HAS_FAR: bool", (!far.is_empty()).then(|| Vec::from_iter(far).join(" || "))),
            ("HAS_PARTS: bool", flag(has_parts)),
            ("UNREAD: u32", inputs(&|id| id.is_none())),
            ("FETCHED: u32", inputs(&|id| id.is_some_and(|id| late.contains(&id)))),
            ("IS_COSTLY: bool", flag(is_costly)),
            ("IS_IDENTITY: bool", flag(counts == [1, 0, 1])),
        ];
        let line = |(name, value): (_, Option<_>)| Some(format!("const {name} = {};\n", value?));
        constants.into_iter().filter_map(line).collect()
    }
}
