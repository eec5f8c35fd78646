//! An op's CPU kernels: each stage as a generic `Map`, and a row op's schedule as data.

mod constants;
mod shortcuts;

use crate::emit::statements::{Spelling, finite_digits, statements};
use crate::emit::types::Types;
use crate::emit::{angled, indent, list, names};
use crate::ir::{Body, Id, Literal, Operation, Yields};
use crate::lower::{Instance, Op, Phase, Slot, Stage, Step, Template};
use kerngen_core::{Backend, DType, Kind};
use std::collections::{BTreeMap, BTreeSet};

/// The contents of an op's `kernels` module: its templates, and the program of each cell.
pub fn kernels(op: &Op) -> String {
    let mut text = "#![allow(unused, nonstandard_style, clippy::all)]\nuse ::kerngen::__private::kernels::*;\n".to_owned();
    let mut parts = Vec::new();
    for (at, template) in op.splits.parts.iter().enumerate() {
        parts.push(Printer::new(op, template).template(&format!("Part{at}"), &mut text));
    }
    let part = |(at, instance): Instance| format!("MapKernel::of::<{}>()", parts[at][instance]);
    for (at, template) in op.templates.iter().enumerate() {
        let types = Printer::new(op, template).template(&format!("Body{at}"), &mut text);
        text.push('\n');
        for kernel in op
            .kernels
            .iter()
            .filter(|kernel| kernel.template == at && kernel.cell.exclusion(Backend::Cpu).is_none())
        {
            let ty = &types[kernel.instance];
            let program = if op.declaration.signature.has_rows() {
                format!("Program::Rows(&<{ty}>::ROWS)")
            } else if let Some(split) = op.splits.of.get(&(at, kernel.instance)) {
                let tables = list(split.tables.iter().map(|(weights, table)| {
                    format!("Table {{ weights: &{weights:?}, kernel: {} }}", part(*table))
                }));
                let (rest, limit, offsets) = (part(split.rest), split.limit, &split.offsets);
                let mask = split.mask.map_or("None".into(), |(table, entry, closed)| {
                    format!(
                        "Some(Mask {{ table: {table}, entry: {entry}, closed: {} }})",
                        part(closed)
                    )
                });
                format!(
                    "Program::Tabled(&Tabled {{\n    whole: MapKernel::of::<{ty}>(),\n    tables: &[{tables}],\n    \
                     rest: {rest}, mask: {mask},\n    limit: {limit:#x}, offsets: &{offsets:?},\n}})"
                )
            } else {
                format!("elementwise::<{ty}>()")
            };
            text += &format!("pub const CELL{}: Program = {program};\n", kernel.cell.suffix());
        }
    }
    text
}

/// What each type parameter must implement.
type Bounds = BTreeMap<String, BTreeSet<String>>;

struct Printer<'a> {
    op: &'a Op,
    template: &'a Template,
    body: &'a Body,
    variables: Vec<String>,
    types: Types<'a>,
    bounds: Bounds,
}

impl<'a> Printer<'a> {
    fn new(op: &'a Op, template: &'a Template) -> Self {
        let (body, variables) = (&template.instances[0], names::variables(&template.names));
        let types = Types::new(template, &op.declaration.signature.generics);
        Self { op, template, body, variables, types, bounds: Bounds::new() }
    }

    /// Adds the template's items to `text`, and gives the type of each instance.
    fn template(mut self, name: &str, text: &mut String) -> Vec<String> {
        *text += &match &self.template.schedule.steps[..] {
            [Step::Map(stage)] if !self.op.declaration.signature.has_rows() => {
                self.stage(name, stage).0
            }
            _ => self.rows(name),
        };
        let instances = 0..self.template.instances.len();
        instances.map(|at| format!("{name}{}", angled(self.types.arguments(at)))).collect()
    }

    /// The stages of a row op, and the schedule that runs them.
    fn rows(&mut self, name: &str) -> String {
        let (schedule, bodies) = (&self.template.schedule, &self.template.instances);
        let (mut items, mut steps, mut bounds) = (String::new(), Vec::new(), Bounds::new());
        // A reduction can do some simple steps for itself, which saves writing their results.
        let fused = |at| schedule.fused(bodies, at);
        let readers: BTreeMap<_, _> =
            (0..schedule.steps.len()).filter_map(fused).map(|it| (it.reader, it)).collect();
        for (at, step) in schedule.steps.iter().enumerate() {
            steps.push(match step {
                Step::Map(_) if fused(at).is_some() => String::new(),
                Step::Row { to, .. } if readers.contains_key(&at) => {
                    let fused = readers[&at];
                    self.reduction(fused.kernel, fused.from, fused.center, *to)
                }
                Step::Map(stage) => {
                    let (item, ty) = self.stage(&format!("{name}Step{at}"), stage);
                    items += &item;
                    let (inputs, outputs) = (step.reads(), step.writes());
                    format!("Step::Map {{ kernel: MapKernel::of::<{ty}>(), inputs: &{inputs:?}, outputs: &{outputs:?} }}")
                }
                &Step::Row { node, from, to } => self.row_step(node, from, to),
            });
            for (ty, traits) in std::mem::take(&mut self.bounds) {
                bounds.entry(ty).or_default().extend(traits);
            }
        }
        self.bounds = bounds;
        let block = |chosen: &[usize]| {
            let chosen = chosen.iter().map(|&at| &steps[at]).filter(|step| !step.is_empty());
            let lines: String = chosen.map(|step| format!("    {step},\n")).collect();
            if lines.is_empty() { "&[]".to_owned() } else { format!("&[\n{lines}]") }
        };
        let phase = |phase: &Phase| match phase {
            Phase::Once(chosen) => format!("Phase::Once({}),\n", block(chosen)),
            Phase::Pass(chosen) => format!(
                "Phase::Pass {{ redo: {}, steps: {} }},\n",
                block(&schedule.producers(chosen)),
                block(chosen)
            ),
        };
        let phases = indent(&indent(&schedule.phases.iter().map(phase).collect::<String>()));
        let mut dtypes = |slot: fn(usize) -> Slot, count| {
            list((0..count).map(|at| format!("{}::DTYPE", self.slot(slot(at)))))
        };
        let (lanes, per_row) = (
            dtypes(Slot::Lanes, schedule.lanes.len()),
            dtypes(Slot::PerRow, schedule.per_row.len()),
        );
        let rows = format!(
            "const ROWS: Rows = Rows::new(\n    &[{lanes}],\n    &[{per_row}],\n    &[\n{phases}    ],\n);\n"
        );
        items + &self.item(name, &self.types.parameters(), "", &rows)
    }

    fn row_step(&mut self, node: Id, from: Slot, to: Slot) -> String {
        match &self.body.nodes[node].operation {
            Operation::Reduce(reduction) => {
                self.reduction(&format!("{reduction:?}").to_lowercase(), from, None, to)
            }
            Operation::Fetch { table, checked } => {
                format!(
                    "Step::Fetch {{ table: {table}, index: {from:?}, to: {to:?}, checked: {checked} }}"
                )
            }
            _ => format!(
                "Step::Scan {{ kernel: ScanKernel::of::<{}>(), from: {from:?}, to: {to:?} }}",
                self.slot(from)
            ),
        }
    }

    fn reduction(&mut self, kernel: &str, from: Slot, center: Option<usize>, to: Slot) -> String {
        let ty = self.slot(from);
        format!(
            "Step::Reduce {{ kernel: ReduceKernel::{kernel}::<{ty}>(), from: {from:?}, center: {center:?}, to: {to:?} }}"
        )
    }

    /// The items of a stage, and its type.
    fn stage(&mut self, name: &str, stage: &Stage) -> (String, String) {
        self.types.take_used();
        let schedule = &self.template.schedule;
        let inputs = tuple(stage.inputs.iter().map(|(slot, _)| self.slot(*slot)));
        let constants = self.constants(stage);
        let (stage, outputs, output_values) = &self.outputs(stage);
        let mut value = |slot| self.types.name(|body| schedule.dtype(body, slot).compute());
        let input_values = tuple(stage.inputs.iter().map(|(slot, _)| value(*slot)));

        // Scalars past the last that the stage reads are left out, so that more cells share it.
        let scalar_node = |at| {
            stage
                .nodes
                .iter()
                .copied()
                .find(|&id| self.body.nodes[id].operation == Operation::Scalar(at))
        };
        let mut scalar_nodes: Vec<_> =
            (0..self.body.scalars.len() + self.op.extras.lengths.len()).map(scalar_node).collect();
        scalar_nodes
            .truncate(scalar_nodes.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        let scalar_type = |at: usize| {
            move |body: &Body| body.scalars.get(at).map_or(DType::I64, |dtype| dtype.compute())
        };
        let scalars = tuple((0..scalar_nodes.len()).map(|at| self.stored(scalar_type(at))));

        let pattern = |nodes: Vec<Option<Id>>| {
            tuple(nodes.iter().map(|id| id.map_or("_", |id| &self.variables[id])))
        };
        let (input_names, scalar_names) =
            (pattern(stage.inputs.iter().map(|(_, id)| *id).collect()), pattern(scalar_nodes));
        let known =
            stage.inputs.iter().filter_map(|&(_, id)| Some((id?, self.variable(id?)))).collect();
        let code = statements(self, self.template, stage, known);
        let members = format!(
            "type Inputs = {inputs};\ntype Scalars = {scalars};\ntype Outputs = {outputs};\n{constants}\
             #[inline(always)]\n\
             fn lane<const WHOLE: bool>(lane: &mut Lane<WHOLE>, {input_names}: {input_values}, {scalar_names}: {scalars}) -> {output_values} {{\n\
             {lines}    {results}\n}}\n",
            lines = indent(&code.lines),
            results = tuple(code.results),
        );
        let parameters = self.types.take_used();
        (
            self.item(name, &parameters, "Map for ", &members),
            format!("{name}{}", angled(&parameters)),
        )
    }

    /// A struct and its `impl`.
    fn item(&self, name: &str, parameters: &[String], implements: &str, members: &str) -> String {
        let bounded = angled(parameters.iter().map(|parameter| {
            let traits = self.bounds.get(parameter).into_iter().flatten().map(String::as_str);
            format!("{parameter}: {}", traits.collect::<Vec<_>>().join(" + "))
        }));
        let (fields, parameters) = (list(parameters), angled(parameters));
        format!(
            "\nstruct {name}{parameters}({fields});\n\nimpl{bounded} {implements}{name}{parameters} {{\n{}}}\n",
            indent(members)
        )
    }

    fn slot(&mut self, slot: Slot) -> String {
        let schedule = &self.template.schedule;
        self.stored(|body| schedule.dtype(body, slot))
    }

    /// Names a type, and states what carries it.
    fn stored(&mut self, of: impl Fn(&Body) -> DType) -> String {
        let (stored, carrier) = (self.types.name(&of), self.types.name(|body| of(body).compute()));
        if stored != carrier {
            self.bound(&stored, format!("Stored<Compute = {carrier}>"));
        }
        self.bound(&carrier, "Value".to_owned());
        stored
    }

    fn declared(&mut self, id: Id) -> String {
        self.stored(|body| body.nodes[id].dtype)
    }

    fn carrier(&mut self, id: Id) -> String {
        self.stored(|body| body.nodes[id].dtype.compute())
    }

    fn bound(&mut self, ty: &str, bound: String) {
        self.bounds.entry(ty.to_owned()).or_default().insert(bound);
    }

    fn literal(&mut self, id: Id, literal: Literal) -> String {
        let spell = |dtype: DType| match (literal, dtype.kind()) {
            (Literal::Int(value), Kind::Bool) => (value != 0).to_string(),
            (Literal::Int(value), Kind::Signed | Kind::Unsigned) => format!("{value}_{dtype}"),
            (Literal::Float(bits), _) if f64::from_bits(bits).is_nan() => format!("{dtype}::NAN"),
            _ => match (finite_digits(literal, dtype == DType::F32), literal) {
                (Some(digits), _) => format!("{digits}_{dtype}"),
                (None, Literal::Float(bits)) if bits >> 63 == 1 => format!("{dtype}::NEG_INFINITY"),
                (None, _) => format!("{dtype}::INFINITY"),
            },
        };
        match self.types.fixed(|body| body.nodes[id].dtype.compute()) {
            Some(dtype) if dtype.kind() != Kind::Complex => spell(dtype),
            _ => format!("cast::<{}>({})", self.carrier(id), spell(literal.widest())),
        }
    }
}

impl Spelling for Printer<'_> {
    fn variable(&self, id: Id) -> String {
        self.variables[id].clone()
    }

    fn expression(&mut self, id: Id, args: &[String]) -> String {
        let (node, all) = (&self.body.nodes[id], list(args));
        match &node.operation {
            Operation::Scalar(_) => self.variable(id),
            Operation::Literal(literal) => self.literal(id, *literal),
            Operation::Prim(prim) => {
                let (first, result) = (self.carrier(node.args[0]), self.carrier(id));
                match prim.yields {
                    Yields::Component => self.bound(&first, format!("Complex<Real = {result}>")),
                    Yields::Complex => {
                        self.bound(&result, format!("Complex<Real = {first}>"));
                        return format!("<{result} as Complex>::complex({all})");
                    }
                    _ => {
                        for &arg in &node.args {
                            let ty = self.carrier(arg);
                            self.bound(&ty, prim.family.to_owned());
                        }
                    }
                }
                if let Some(call) = self.special_call(id, args) {
                    return call;
                }
                format!(
                    "{}::{}({}{all})",
                    prim.family,
                    prim.name,
                    if prim.has_far { "lane, " } else { "" }
                )
            }
            Operation::Select => format!("select({all})"),
            Operation::Cast if self.is_float_coordinate(id) => {
                format!("cast::<{}>(short_to_f64({all}))", self.declared(id))
            }
            Operation::Cast => format!("cast::<{}>({all})", self.declared(id)),
            Operation::Convert => format!("Value::convert::<{}>({all})", self.declared(id)),
            Operation::ToBits | Operation::FromBits => {
                let is_from = node.operation == Operation::FromBits;
                let (float, bits) = if is_from { (id, node.args[0]) } else { (node.args[0], id) };
                let (float, bits) = (self.declared(float), self.declared(bits));
                self.bound(&float, format!("Stored<Bits = {bits}>"));
                format!("<{float} as Stored>::{}({all})", if is_from { "widen" } else { "narrow" })
            }
            Operation::Check(fault) => format!("lane.{} |= {all}", fault.name()),
            Operation::Input(_)
            | Operation::Reduce(_)
            | Operation::Scan
            | Operation::Fetch { .. } => {
                unreachable!("these are the inputs of stages")
            }
            Operation::Call(_) | Operation::Field(_) | Operation::Entry(..) => {
                unreachable!("the math sources are Rust already")
            }
        }
    }

    fn borrows(&self, id: Id) -> bool {
        self.near_division(id).is_some()
    }

    fn binding(&mut self, id: Id, expression: &str) -> String {
        format!("let {} = {expression};\n", self.variables[id])
    }
}

fn tuple(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    format!("({}{})", list(&items), if items.len() == 1 { "," } else { "" })
}
