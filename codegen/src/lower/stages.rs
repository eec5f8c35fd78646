//! Splits a body into the fewest passes over its rows.
//!
//! A value is computed in the first pass that needs it. A later pass computes it again if it is
//! cheap, and else finds it in a temporary.

use super::schedule::{Phase, Schedule, Slot, Stage, Step, output_slots, stored_dtype};
use crate::check::Extras;
use crate::ir::{Body, Id, Operation, Rate};
use crate::syntax::{Declaration, Role, error};
use kerngen_core::limits::MAX_OPERANDS;
use std::collections::{BTreeMap, BTreeSet};

pub fn schedule(op: &Declaration, extras: &Extras, body: &Body) -> syn::Result<Schedule> {
    let first_output = body.tensors.len() + extras.coordinates.len();
    if !op.signature.has_rows() {
        return Ok(Schedule::elementwise(body, first_output));
    }
    let (mut rows, mut per_row) = (Vec::new(), Vec::new());
    for (output, declared) in output_slots(body, first_output).zip(&op.signature.outputs) {
        if declared.role == Role::Row { &mut rows } else { &mut per_row }.push(output);
    }
    let mut builder = Builder::new(body, first_output);
    builder.rows(rows, per_row);
    if builder.schedule.steps.iter().any(|step| step.reads().len() > MAX_OPERANDS) {
        let message =
            format!("one step of this op combines more than {MAX_OPERANDS} rows and reductions");
        return Err(error(&op.name, message, "split it into several ops"));
    }
    Ok(builder.schedule)
}

/// How many temporaries one stage writes for each of two reasons: they are asked for, or kept.
const TEMPORARIES: usize = MAX_OPERANDS / 2;

struct Builder<'a> {
    body: &'a Body,
    schedule: Schedule,
    /// Where the values that exist by now are.
    slots: BTreeMap<Id, Slot>,
    /// Whether each node is, or is computed from, something costly that is done for each element.
    is_costly: Vec<bool>,
    /// What the passes have to compute.
    roots: BTreeSet<Id>,
    once: Vec<usize>,
    pass: Vec<usize>,
}

impl<'a> Builder<'a> {
    fn new(body: &'a Body, first_output: usize) -> Self {
        let (mut slots, mut is_costly) = (BTreeMap::new(), Vec::new());
        for (id, node) in body.nodes.iter().enumerate() {
            if let Operation::Input(operand) = node.operation {
                slots.insert(id, Slot::Operand(operand));
            }
            let itself = node.operation.is_row_step() || node.operation.is_costly();
            is_costly.push(
                node.rate == Rate::Element
                    && (itself || node.args.iter().any(|&arg| is_costly[arg])),
            );
        }
        let schedule = Schedule { first_output, ..Schedule::default() };
        Self {
            body,
            schedule,
            slots,
            is_costly,
            roots: BTreeSet::new(),
            once: Vec::new(),
            pass: Vec::new(),
        }
    }

    fn rows(&mut self, rows: Vec<(Slot, Id)>, per_row: Vec<(Slot, Id)>) {
        let nodes = &self.body.nodes;
        let having = |test: &dyn Fn(&Operation) -> bool| {
            (0..nodes.len()).filter(|&id| test(&nodes[id].operation)).collect::<Vec<_>>()
        };
        let reductions = having(&|operation| matches!(operation, Operation::Reduce(_)));
        let faults = having(&|operation| {
            matches!(operation, Operation::Check(_) | Operation::Fetch { checked: true, .. })
        });
        let (element_faults, row_faults): (Vec<_>, Vec<_>) =
            faults.into_iter().partition(|&id| nodes[id].rate == Rate::Element);

        // How many passes must have ended before each node can be known.
        let mut earliest = Vec::<usize>::with_capacity(nodes.len());
        for node in nodes {
            let after = node.args.iter().map(|&arg| earliest[arg]).max().unwrap_or(0);
            earliest.push(after + usize::from(matches!(node.operation, Operation::Reduce(_))));
        }
        self.roots.extend(rows.iter().map(|(_, id)| *id).chain(element_faults.iter().copied()));
        self.roots.extend(reductions.iter().map(|&id| nodes[id].args[0]));
        let passes = self.roots.iter().map(|&id| earliest[id] + 1).max().unwrap_or(0);

        for pass in 1..=passes {
            let now: Vec<_> =
                reductions.iter().copied().filter(|&id| earliest[id] == pass).collect();
            self.provide(now.iter().map(|&id| nodes[id].args[0]).collect());
            now.into_iter().for_each(|id| self.row_step(id, None));
            if pass == passes {
                self.finish(Rate::Element, &rows, &element_faults);
            }
            self.end_once();
            self.schedule.phases.push(Phase::Pass(std::mem::take(&mut self.pass)));
            self.slots.retain(|&id, slot| !matches!(slot, Slot::Lanes(_)) || self.is_costly[id]);
        }
        self.finish(Rate::Row, &per_row, &row_faults);
        self.end_once();
    }

    fn end_once(&mut self) {
        if !self.once.is_empty() {
            self.schedule.phases.push(Phase::Once(std::mem::take(&mut self.once)));
        }
    }

    /// Raises the data errors and writes the outputs of one rate, the latter in the last step.
    fn finish(&mut self, rate: Rate, outputs: &[(Slot, Id)], faults: &[Id]) {
        let (fetches, checks): (BTreeSet<Id>, BTreeSet<Id>) =
            faults.iter().partition(|&&id| self.body.nodes[id].operation.is_row_step());
        if let (&[(slot, id)], true) = (
            outputs,
            checks.is_empty()
                && fetches.iter().all(|&fetch| outputs.iter().any(|&(_, id)| id == fetch)),
        ) {
            let node = &self.body.nodes[id];
            let is_direct =
                node.operation.is_row_step() && node.rate == rate && !self.slots.contains_key(&id);
            if is_direct && stored_dtype(self.body, id) == self.schedule.dtype(self.body, slot) {
                return self.row_step(id, Some(slot));
            }
        }
        self.provide(fetches);
        if !outputs.is_empty() || !checks.is_empty() {
            let roots = outputs.iter().map(|(_, id)| *id).chain(checks).collect();
            let stage = self.stage(rate, roots, outputs.to_vec());
            self.push(rate, Step::Map(stage));
        }
    }

    /// Gives each of `wanted` a slot.
    fn provide(&mut self, wanted: BTreeSet<Id>) {
        for &id in &wanted {
            if self.body.nodes[id].operation.is_row_step() && !self.slots.contains_key(&id) {
                self.row_step(id, None);
            }
        }
        for rate in [Rate::Row, Rate::Element] {
            let has_rate = |id: &Id| self.body.nodes[*id].rate.max(Rate::Row) == rate;
            let of_rate: Vec<_> = wanted.iter().copied().filter(has_rate).collect();
            of_rate.chunks(TEMPORARIES).for_each(|roots| self.compute(rate, roots));
        }
    }

    /// Adds a stage that leaves `roots` in temporaries, and with them what is worth keeping.
    fn compute(&mut self, rate: Rate, roots: &[Id]) {
        let mut stage = self.stage(rate, roots.to_vec(), Vec::new());
        let is_here = |id: &Id| stage.nodes.binary_search(id).is_ok();
        for &id in roots.iter().filter(|id| is_here(id)) {
            stage.outputs.push((self.temporary(id), id));
        }
        stage.inputs.retain(|(_, id)| {
            stage
                .nodes
                .iter()
                .any(|&user| self.body.nodes[user].args.iter().any(|arg| Some(*arg) == *id))
        });
        let (mut seen, mut later): (BTreeSet<_>, Vec<_>) =
            (BTreeSet::new(), self.roots.iter().copied().collect());
        while let Some(id) = later.pop().filter(|_| stage.outputs.len() < 2 * TEMPORARIES) {
            if !self.is_costly[id] || self.slots.contains_key(&id) || !seen.insert(id) {
                continue;
            }
            if is_here(&id) {
                stage.outputs.push((self.temporary(id), id));
            } else {
                later.extend(&self.body.nodes[id].args);
            }
        }
        if !stage.outputs.is_empty() {
            self.push(rate, Step::Map(stage));
        }
    }

    /// The stage that computes `roots`, after the steps that give it its inputs.
    fn stage(&mut self, rate: Rate, mut roots: Vec<Id>, outputs: Vec<(Slot, Id)>) -> Stage {
        let (mut nodes, mut inputs, mut missing) =
            (BTreeSet::new(), BTreeMap::new(), BTreeSet::new());
        let mut unseen = roots.clone();
        while let Some(id) = unseen.pop() {
            let node = &self.body.nodes[id];
            if let Some(&slot) = self.slots.get(&id) {
                inputs.insert(id, slot);
            } else if node.operation.is_row_step() || ![rate, Rate::Call].contains(&node.rate) {
                missing.insert(id);
            } else if nodes.insert(id) {
                unseen.extend(&node.args);
            }
        }
        if !missing.is_empty() {
            self.provide(missing);
            return self.stage(rate, roots, outputs);
        }
        if inputs.len() > MAX_OPERANDS
            && let Some(part) = self.largest_part(&nodes)
        {
            self.compute(rate, &[part]);
            return self.stage(rate, roots, outputs);
        }
        // A check gives no value to combine, so one that does not fit gets a stage of its own.
        let is_check = |&id: &Id| matches!(self.body.nodes[id].operation, Operation::Check(_));
        if inputs.len() > MAX_OPERANDS
            && roots.len() > 1
            && let Some(at) = roots.iter().position(is_check)
        {
            let check = self.stage(rate, vec![roots.remove(at)], Vec::new());
            self.push(rate, Step::Map(check));
            return self.stage(rate, roots, outputs);
        }
        let inputs = inputs.into_iter().map(|(id, slot)| (slot, Some(id))).collect();
        Stage { inputs, nodes: nodes.into_iter().collect(), outputs }
    }

    /// The value among `nodes` that combines the most slots that one stage can read.
    fn largest_part(&self, nodes: &BTreeSet<Id>) -> Option<Id> {
        let mut reads = BTreeMap::<Id, BTreeSet<Id>>::new();
        for &id in nodes {
            let of = |&arg: &Id| reads.get(&arg).cloned().unwrap_or_else(|| [arg].into());
            reads.insert(id, self.body.nodes[id].args.iter().flat_map(of).collect());
        }
        let parts = reads.into_iter().filter(|(id, slots)| {
            let is_value = !matches!(self.body.nodes[*id].operation, Operation::Check(_));
            is_value && (2..=MAX_OPERANDS).contains(&slots.len())
        });
        parts.max_by_key(|(_, slots)| slots.len()).map(|(id, _)| id)
    }

    fn row_step(&mut self, node: Id, to: Option<Slot>) {
        let input = self.body.nodes[node].args[0];
        self.provide([input].into());
        let (from, to) = (self.slots[&input], to.unwrap_or_else(|| self.temporary(node)));
        self.push(self.body.nodes[input].rate, Step::Row { node, from, to });
    }

    fn temporary(&mut self, id: Id) -> Slot {
        let (held, slot): (_, fn(usize) -> Slot) = match self.body.nodes[id].rate {
            Rate::Element => (&mut self.schedule.lanes, Slot::Lanes),
            Rate::Row | Rate::Call => (&mut self.schedule.per_row, Slot::PerRow),
        };
        held.push(id);
        self.slots.insert(id, slot(held.len() - 1));
        slot(held.len() - 1)
    }

    fn push(&mut self, rate: Rate, step: Step) {
        if rate == Rate::Element { &mut self.pass } else { &mut self.once }
            .push(self.schedule.steps.len());
        self.schedule.steps.push(step);
    }
}
