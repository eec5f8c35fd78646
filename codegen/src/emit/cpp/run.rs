//! A template's schedule, as the function that one GPU thread runs.

use super::expression::Printer;
use crate::emit::{indent, names};
use crate::ir::{Id, Operation, Reduction};
use crate::lower::{Op, Phase, Schedule, Slot, Stage, Step};
use crate::syntax::Role;
use std::collections::BTreeSet;

/// The members of a template's struct.
pub fn members(op: &Op, printer: &mut Printer) -> String {
    let signature = &op.declaration.signature;
    let schedule = &printer.template.schedule;
    let tensors = signature.tensors().map(|param| param.role);
    let coordinates = op.extras.coordinates.iter().map(|_| Role::Index);
    let roles: Vec<_> = tensors
        .chain(coordinates)
        .chain(signature.outputs.iter().map(|output| output.role))
        .collect();
    let scalars = printer.body.scalars.len() + op.extras.lengths.len();
    let mut constants = format!("operands = {}, scalars = {scalars}", roles.len());

    let mut run = Run {
        printer,
        schedule,
        roles,
        has_rows: signature.has_rows(),
        loaded: BTreeSet::new(),
        passes: 0,
    };
    let mut code = run.declarations();
    if run.has_rows {
        schedule.phases.iter().for_each(|phase| code += &run.phase(phase));
        let ends_once = matches!(schedule.phases.last(), Some(Phase::Once(_)));
        let scans = run.printer.body.nodes.iter().any(|node| node.operation == Operation::Scan);
        let [ends_once, scans] = [ends_once, scans].map(u8::from);
        constants +=
            &format!(", passes = {}, ends_once = {ends_once}, scans = {scans}", run.passes);
    } else {
        code += &run.steps(&[0], &mut BTreeSet::new(), false);
    }
    format!(
        "static constexpr int {constants};\n\ntemplate <class At>\nstatic KERNGEN_FN void run(At& at) {{\n{}}}\n",
        indent(&code)
    )
}

struct Run<'a, 'b> {
    printer: &'a mut Printer<'b>,
    schedule: &'b Schedule,
    /// The role of each operand.
    roles: Vec<Role>,
    has_rows: bool,
    /// The operands that an earlier pass left in registers, if the row fits them.
    loaded: BTreeSet<usize>,
    passes: usize,
}

impl<'b> Run<'_, 'b> {
    /// A variable for each slot, and the loads of the operands that have one value for each row.
    fn declarations(&mut self) -> String {
        let (mut text, mut seen, schedule) = (String::new(), Vec::new(), self.schedule);
        for slot in schedule
            .steps
            .iter()
            .flat_map(|step| used_inputs(step).into_iter().chain(step.writes()))
        {
            if seen.contains(&slot) {
                continue;
            }
            seen.push(slot);
            let (ty, name) = (self.slot_type(slot), self.name(slot));
            text += &format!(
                "Lanes<{ty}, {}> {name}{{}};\n",
                if self.is_per_row(slot) { "1" } else { "At::lanes" }
            );
            if let (Slot::Operand(at), true) =
                (slot, self.is_per_row(slot) && !self.is_output(slot))
            {
                text += &format!("at.load_one({at}, {name});\n");
            }
        }
        text
    }

    fn phase(&mut self, phase: &Phase) -> String {
        let steps = match phase {
            Phase::Once(steps) => return self.steps(steps, &mut BTreeSet::new(), true),
            Phase::Pass(steps) => steps,
        };
        let (mut text, mut finish) = (String::new(), String::new());
        for &at in steps {
            if let Some((Operation::Scan, node, from, _)) = self.row_step(at) {
                text += &self.totals(at, node, from);
            }
        }
        for &at in steps {
            if let Some((Operation::Reduce(reduction), node, from, to)) = self.row_step(at) {
                let ty = match reduction {
                    Reduction::ArgMax | Reduction::ArgMin => self.slot_type(from) + ", At",
                    _ => self.printer.carrier(node),
                };
                text += &format!("{reduction:?}<{ty}> step{at};\n");
                finish += &format!(
                    "{}.set(0, at.finish({}, {}, step{at}));\n",
                    self.name(to),
                    self.passes,
                    self.partial(at)
                );
            }
        }
        // What earlier passes left in registers is made again only if the row does not fit them.
        let (redo, mut present) = (self.schedule.producers(steps), BTreeSet::new());
        for &at in &redo {
            if let Some((Operation::Scan, ..)) = self.row_step(at) {
                text += &format!("step{at}.rewind();\n");
            }
        }
        let reloaded = steps.iter().flat_map(|&at| self.schedule.steps[at].reads());
        let reloaded =
            reloaded.filter(|slot| matches!(slot, Slot::Operand(at) if self.loaded.contains(at)));
        let again =
            self.loads(reloaded.collect(), &mut present) + &self.steps(&redo, &mut present, false);
        let again = if again.is_empty() {
            again
        } else {
            format!("if (!at.fits()) {{\n{}}}\n", indent(&again))
        };
        let body = again + &self.steps(steps, &mut present, false);
        self.loaded.extend(present);
        text + &self.walk(&body, &finish)
    }

    /// A scan's variable, and the pass that tells the blocks of a split row where their sums start.
    fn totals(&mut self, scan: usize, node: Id, from: Slot) -> String {
        let (ty, mut present) = (self.printer.carrier(node), BTreeSet::new());
        let body = self.steps(&self.schedule.producers(&[scan]), &mut present, false)
            + &self.loads(vec![from], &mut present);
        let body = format!("{body}total.take(at, {});\n", self.name(from));
        let finish = format!(
            "step{scan}.start(at.finish({}, {}, total, true));\n",
            self.passes,
            self.partial(scan)
        );
        let pass = format!("Sum<{ty}> total;\n{}", self.walk(&body, &finish));
        format!("Scan<{ty}> step{scan};\nif (at.is_split()) {{\n{}}}\n", indent(&pass))
    }

    fn walk(&mut self, body: &str, finish: &str) -> String {
        let pass = self.passes;
        self.passes += 1;
        format!(
            "if (at.start({pass})) while (at.next()) {{\n{}}}\n{finish}if (at.stops_after({pass})) return;\n",
            indent(body)
        )
    }

    /// `steps`, with the loads of operands that are not `present` yet.
    fn steps(&mut self, steps: &[usize], present: &mut BTreeSet<usize>, once: bool) -> String {
        let (mut text, one) = (String::new(), if once { "_one" } else { "" });
        for &at in steps {
            let step = &self.schedule.steps[at];
            text += &self.loads(used_inputs(step), present);
            text += &match (step, self.row_step(at)) {
                (Step::Map(stage), _) => self.stage(stage, once),
                (_, Some((Operation::Fetch { table, checked }, _, from, to))) => {
                    format!(
                        "at.fetch{one}({table}, {}, {}, {checked});\n",
                        self.name(from),
                        self.name(to)
                    )
                }
                (_, Some((Operation::Scan, _, from, to))) => {
                    format!("step{at}.run(at, {}, {});\n", self.name(from), self.name(to))
                }
                (&Step::Row { from, .. }, _) => {
                    format!("step{at}.take(at, {});\n", self.name(from))
                }
            };
            for slot in step.writes() {
                if let Slot::Operand(operand) = slot {
                    text += &format!("at.store{one}({operand}, {});\n", self.name(slot));
                }
            }
        }
        text
    }

    fn loads(&self, slots: Vec<Slot>, present: &mut BTreeSet<usize>) -> String {
        let load = |slot| match slot {
            Slot::Operand(at) if !self.is_per_row(slot) && present.insert(at) => {
                let how = if self.roles[at] == Role::Index { "coordinate" } else { "load" };
                Some(format!("at.{how}({at}, {});\n", self.name(slot)))
            }
            _ => None,
        };
        slots.into_iter().filter_map(load).collect()
    }

    fn stage(&mut self, stage: &Stage, once: bool) -> String {
        let lane = |slot| if self.is_per_row(slot) { "0" } else { "lane" };
        let inputs = stage
            .inputs
            .iter()
            .filter_map(|&(slot, id)| Some((id?, format!("{}[{}]", self.name(slot), lane(slot)))))
            .collect();
        let targets: Vec<_> = stage
            .outputs
            .iter()
            .map(|&(slot, _)| format!("{}.set({}", self.name(slot), lane(slot)))
            .collect();
        let code = self.printer.stage(stage, inputs, if once { "" } else { "lane, " });
        let stores: String = targets
            .iter()
            .zip(code.results)
            .map(|(target, result)| format!("{target}, {result});\n"))
            .collect();
        format!(
            "{}{{\n{}}}\n",
            if once { "" } else { "KERNGEN_EACH(lane, At::lanes) " },
            indent(&(code.lines + &stores))
        )
    }

    fn row_step(&self, at: usize) -> Option<(&'b Operation, Id, Slot, Slot)> {
        let &Step::Row { node, from, to } = &self.schedule.steps[at] else { return None };
        Some((&self.printer.body.nodes[node].operation, node, from, to))
    }

    /// The position of a reduction or scan among those of the op.
    fn partial(&self, step: usize) -> usize {
        self.schedule.partials(self.printer.body, step)
    }

    fn slot_type(&mut self, slot: Slot) -> String {
        self.printer.types.name(|body| self.schedule.dtype(body, slot))
    }

    fn name(&self, slot: Slot) -> String {
        let named = |id: Id, kind: &str, at: usize| {
            let name = self.printer.template.names[id]
                .as_deref()
                .map_or_else(String::new, |name| names::plain(name) + "_");
            format!("{name}{kind}{at}")
        };
        match slot {
            Slot::Operand(at) if self.is_output(slot) => {
                names::output(at - self.schedule.first_output, self.printer.body.outputs.len())
            }
            Slot::Operand(at) => {
                let input = self
                    .printer
                    .body
                    .nodes
                    .iter()
                    .position(|node| node.operation == Operation::Input(at));
                self.printer.variables[input.expect("only operands that are used are named")]
                    .clone()
            }
            Slot::Lanes(at) => named(self.schedule.lanes[at], "lanes", at),
            Slot::PerRow(at) => named(self.schedule.per_row[at], "row", at),
        }
    }

    fn is_output(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Operand(at) if at >= self.schedule.first_output)
    }

    fn is_per_row(&self, slot: Slot) -> bool {
        match slot {
            Slot::Operand(at) => self.has_rows && self.roles[at] == Role::Element,
            Slot::Lanes(_) => false,
            Slot::PerRow(_) => true,
        }
    }
}

fn used_inputs(step: &Step) -> Vec<Slot> {
    match step {
        Step::Map(stage) => {
            stage.inputs.iter().filter_map(|&(slot, id)| id.map(|_| slot)).collect()
        }
        Step::Row { .. } => step.reads(),
    }
}
