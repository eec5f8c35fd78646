//! Where the runtime has a quicker way than a node's plain spelling, with the same bits.

use super::{Printer, tuple};
use crate::emit::list;
use crate::ir::{Body, Id, Operation, Rate};
use crate::lower::Stage;
use kerngen_core::DType;
use std::collections::BTreeSet;

impl Printer<'_> {
    /// The stage less the conversions that its stores can do, its outputs' types, and those of the
    /// values that it then gives.
    pub(super) fn outputs(&mut self, stage: &Stage) -> (Stage, String, String) {
        let (schedule, mut stage) = (&self.template.schedule, stage.clone());
        let (mut types, mut values) = (Vec::new(), Vec::new());
        for (slot, id) in &mut stage.outputs {
            let (stored, node) = (self.slot(*slot), &self.body.nodes[*id]);
            let is_stored = |body: &Body| schedule.dtype(body, *slot) == body.nodes[*id].dtype;
            if node.operation == Operation::Convert
                && stage.nodes.contains(id)
                && self.template.instances.iter().all(is_stored)
            {
                *id = node.args[0];
                let source = self.carrier(*id);
                types.push(format!("Converted<{source}, {stored}>"));
                values.push(source);
            } else {
                types.push(stored);
                values.push(self.types.name(|body| schedule.dtype(body, *slot).compute()));
            }
        }
        let nodes = &self.body.nodes;
        let args = stage.nodes.iter().flat_map(|&id| nodes[id].args.iter().copied());
        let used: BTreeSet<_> = args.chain(stage.outputs.iter().map(|&(_, id)| id)).collect();
        stage.nodes.retain(|id| used.contains(id) || nodes[*id].operation != Operation::Convert);
        (stage, tuple(types), tuple(values))
    }

    /// Whether a cast is of a coordinate, which no tensor in memory takes past 2^51, to `f32` or `f64`.
    pub(super) fn is_float_coordinate(&self, id: Id) -> bool {
        let source = &self.body.nodes[self.body.nodes[id].args[0]];
        let is_float = |body: &Body| matches!(body.nodes[id].dtype, DType::F32 | DType::F64);
        matches!(source.operation, Operation::Input(at) if at >= self.body.tensors.len())
            && self.template.instances.iter().all(is_float)
    }

    /// The call for a primitive whose arguments allow a quicker function.
    pub(super) fn special_call(&self, id: Id, args: &[String]) -> Option<String> {
        let (node, all) = (&self.body.nodes[id], list(args));
        let Operation::Prim(prim) = node.operation else { return None };
        Some(match (prim.name, &node.args[..]) {
            ("mul", [a, b]) if a == b => format!("Arith::square({})", args[0]),
            ("shr", &[_, count]) if self.body.nodes[count].rate == Rate::Element => {
                format!("Int::shr_each({all})")
            }
            _ => format!("{}(lane, {all})", self.near_division(id)?),
        })
    }

    /// The function for a division that has a quick way in some instance.
    pub(super) fn near_division(&self, id: Id) -> Option<&'static str> {
        let Operation::Prim(prim) = self.body.nodes[id].operation else { return None };
        let has_way =
            |body: &Body| matches!(body.nodes[id].dtype, DType::I64 | DType::U64 | DType::C128);
        let function = match prim.name {
            "div" => "Arith::quotient",
            "rem" => "Int::remainder",
            _ => return None,
        };
        self.template.instances.iter().any(has_way).then_some(function)
    }
}
