//! A body as elementwise stages joined by reductions, scans and lookups. Every back end runs the
//! same one.

use crate::ir::{Body, Id, Node, Operation, Reduction};
use kerngen_core::{DType, Kind};
use std::collections::BTreeSet;

/// An elementwise op has one step and no phases.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Schedule {
    pub steps: Vec<Step>,
    pub phases: Vec<Phase>,
    /// The node in each [`Slot::Lanes`].
    pub lanes: Vec<Id>,
    /// The node in each [`Slot::PerRow`].
    pub per_row: Vec<Id>,
    /// The position of the first output among the operands.
    pub first_output: usize,
}

/// Positions in [`Schedule::steps`], in the order they run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Once for each row.
    Once(Vec<usize>),
    /// A walk along the row.
    Pass(Vec<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Operand(usize),
    /// A temporary with a value for each element.
    Lanes(usize),
    /// A temporary with a value for each row.
    PerRow(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Map(Stage),
    /// A reduction, a scan or a lookup.
    Row {
        node: Id,
        from: Slot,
        to: Slot,
    },
}

/// An elementwise function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stage {
    /// What it is given, and the node that this is, if it uses it.
    pub inputs: Vec<(Slot, Option<Id>)>,
    /// What it computes, in order.
    pub nodes: Vec<Id>,
    pub outputs: Vec<(Slot, Id)>,
}

/// A reduction that also does the stage before it.
#[derive(Clone, Copy)]
pub struct Fused {
    /// The reduction's step.
    pub reader: usize,
    /// The name of its kernel in the runtime.
    pub kernel: &'static str,
    pub from: Slot,
    /// The [`Slot::PerRow`] that is subtracted first.
    pub center: Option<usize>,
}

impl Schedule {
    /// That of an elementwise body that has this many input operands.
    pub fn elementwise(body: &Body, inputs: usize) -> Self {
        let steps = vec![Step::Map(Stage::whole(body, inputs))];
        Self { steps, first_output: inputs, ..Self::default() }
    }

    /// The dtype in which `slot` holds its values.
    pub fn dtype(&self, body: &Body, slot: Slot) -> DType {
        let id = match slot {
            Slot::Operand(at) if at >= self.first_output => {
                return body.outputs[at - self.first_output].1;
            }
            Slot::Operand(at) => return body.tensors.get(at).copied().unwrap_or(DType::I64),
            Slot::Lanes(at) => self.lanes[at],
            Slot::PerRow(at) => self.per_row[at],
        };
        stored_dtype(body, id)
    }

    /// Whether a pass reads elements that an earlier one computed.
    pub fn keeps_values(&self) -> bool {
        self.phases
            .iter()
            .any(|it| matches!(it, Phase::Pass(steps) if !self.producers(steps).is_empty()))
    }

    /// The other steps that `steps` depend on within a row's elements, in order.
    pub fn producers(&self, steps: &[usize]) -> Vec<usize> {
        let (mut found, mut pending) = (BTreeSet::new(), steps.to_vec());
        while let Some(step) = pending.pop() {
            for slot in
                self.steps[step].reads().into_iter().filter(|slot| matches!(slot, Slot::Lanes(_)))
            {
                let producer = self.steps.iter().position(|step| step.writes().contains(&slot));
                pending.extend(producer.filter(|at| !steps.contains(at) && found.insert(*at)));
            }
        }
        found.into_iter().collect()
    }

    /// How the CPU's reduction after the step `at` can do that step by itself, if it can.
    pub fn fused(&self, bodies: &[Body], at: usize) -> Option<Fused> {
        let Step::Map(Stage { inputs, nodes, outputs }) = &self.steps[at] else { return None };
        let &[(to @ Slot::Lanes(_), id)] = &outputs[..] else { return None };
        let (from, center) = match (&inputs[..], nodes.len()) {
            (&[(from, _)], 1) => (from, None),
            (
                &[(from, _), (Slot::PerRow(center), _)] | &[(Slot::PerRow(center), _), (from, _)],
                2,
            ) => (from, Some(center)),
            _ => return None,
        };
        let mut readers =
            self.steps.iter().enumerate().filter(|(_, step)| step.reads().contains(&to));
        let (Some((reader, &Step::Row { node, .. })), None) = (readers.next(), readers.next())
        else {
            return None;
        };
        let kernel = |body: &Body| {
            let Operation::Reduce(reduction) = body.nodes[node].operation else { return None };
            let (first, last) = (&body.nodes[nodes[0]], &body.nodes[id]);
            let is = |node: &Node, name| matches!(node.operation, Operation::Prim(it) if it.name == name);
            let is_square = is(last, "mul") && last.args[0] == last.args[1];
            Some(match (center, last.dtype.kind(), reduction) {
                (None, Kind::Float, Reduction::Sum) if is_square => "sum_of_squares",
                (Some(_), Kind::Float, Reduction::Sum) if is_square && is(first, "sub") => {
                    "sum_of_squared_distances"
                }
                (None, Kind::Float, Reduction::Max) if is(last, "abs") => "max_magnitude",
                (None, Kind::Bool, Reduction::Max) if last.operation == Operation::Cast => "any",
                (None, Kind::Bool, Reduction::Min) if last.operation == Operation::Cast => "all",
                _ => return None,
            })
        };
        let name = kernel(&bodies[0])?;
        let fused = Fused { reader, kernel: name, from, center };
        bodies.iter().all(|body| kernel(body) == Some(name)).then_some(fused)
    }

    /// How many of the first `steps` leave a partial result when a row is split among GPU blocks.
    pub fn partials(&self, body: &Body, steps: usize) -> usize {
        let is_total = |node: &Id| {
            matches!(body.nodes[*node].operation, Operation::Reduce(_) | Operation::Scan)
        };
        self.steps
            .iter()
            .take(steps)
            .filter(|step| matches!(step, Step::Row { node, .. } if is_total(node)))
            .count()
    }
}

impl Stage {
    /// The whole of an elementwise body that has this many input operands.
    pub fn whole(body: &Body, inputs: usize) -> Self {
        let node_of =
            |at| body.nodes.iter().position(|node| node.operation == Operation::Input(at));
        let is_computed = |id: &Id| !matches!(body.nodes[*id].operation, Operation::Input(_));
        Self {
            inputs: (0..inputs).map(|at| (Slot::Operand(at), node_of(at))).collect(),
            nodes: (0..body.nodes.len()).filter(is_computed).collect(),
            outputs: output_slots(body, inputs).collect(),
        }
    }
}

impl Step {
    pub fn reads(&self) -> Vec<Slot> {
        match self {
            Self::Map(stage) => stage.inputs.iter().map(|(slot, _)| *slot).collect(),
            Self::Row { from, .. } => vec![*from],
        }
    }

    pub fn writes(&self) -> Vec<Slot> {
        match self {
            Self::Map(stage) => stage.outputs.iter().map(|(slot, _)| *slot).collect(),
            Self::Row { to, .. } => vec![*to],
        }
    }
}

/// Each output's operand, and the node that is stored there.
pub(super) fn output_slots(body: &Body, first: usize) -> impl Iterator<Item = (Slot, Id)> {
    (first..).map(Slot::Operand).zip(body.outputs.iter().map(|(id, _)| *id))
}

/// The dtype of a temporary that holds this node: a lookup copies bits, and the rest is carried.
pub(super) fn stored_dtype(body: &Body, id: Id) -> DType {
    let node = &body.nodes[id];
    if matches!(node.operation, Operation::Fetch { .. }) {
        node.dtype
    } else {
        node.dtype.compute()
    }
}
