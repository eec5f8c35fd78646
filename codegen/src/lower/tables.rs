//! Splits off what an elementwise op computes from its `Index` and its scalars alone.
//!
//! Such a value mostly depends on one weighted sum of the coordinates, as a mask on `j <= i` does
//! on `j - i`. The CPU computes it once for each sum, and reads that table as a strided operand.

use super::{Schedule, Template, Templates, moves, sums::Analysis};
use crate::ir::{Body, Id, Literal, Node, Operation};
use kerngen_core::{DType, limits::MAX_OPERANDS};
use std::collections::{BTreeMap, HashMap};

/// A template and one of its instances.
pub type Instance = (usize, usize);

/// A body, and the node of the whole that each of its nodes came from.
type Part = (Body, Vec<Id>);

/// The bodies of an op that can be split, and the templates of their parts.
#[derive(Default)]
pub struct Splits {
    pub of: HashMap<Instance, Split>,
    pub parts: Vec<Template>,
}

/// One body in parts, which are instances of [`Splits::parts`].
pub struct Split {
    /// The weight of each coordinate in a sum, and the function of that sum.
    pub tables: Vec<(Vec<i64>, Instance)>,
    /// The body that reads the tables in place of the coordinates.
    pub rest: Instance,
    /// A table of `bool`s, an entry that hides some tensor, and `rest` for that entry.
    pub mask: Option<(usize, bool, Instance)>,
    /// The split holds while no coordinate and none of `offsets` has a greater magnitude.
    pub limit: u64,
    /// The scalars that are added to coordinates before these are compared.
    pub offsets: Vec<usize>,
}

impl Splits {
    /// Splits the elementwise `templates` of an op that reads this many coordinates.
    pub fn new(templates: &[Template], coordinates: usize) -> Self {
        let (mut of, mut parts) = (HashMap::new(), Templates::default());
        for (at, template) in templates.iter().enumerate() {
            for (instance, (body, key)) in template.instances.iter().zip(&template.keys).enumerate()
            {
                let analysis = Analysis::new(body, coordinates);
                let roots = analysis.roots();
                let operands = body.tensors.len() + roots.len() + body.outputs.len();
                if roots.is_empty() || operands > MAX_OPERANDS {
                    continue;
                }
                let mut add = |(mut body, origins): Part| {
                    moves::forget_dtypes(&mut body);
                    let names = origins.iter().map(|&id| template.names[id].clone()).collect();
                    let schedule = Schedule::elementwise(&body, body.tensors.len());
                    parts.find(&body).unwrap_or_else(|| parts.add(body, names, schedule, key))
                };
                let tables =
                    roots.iter().map(|(&id, &sum)| (sum.into(), add(table(body, id, sum))));
                let (tables, rest) = (tables.collect(), rest(body, &roots));
                let mask = mask(&rest, body.tensors.len());
                let mask = mask.map(|(table, entry, closed)| (table, entry, add(closed)));
                let rest = add(rest);
                let (limit, offsets) = analysis.limit();
                of.insert((at, instance), Split { tables, rest, mask, limit, offsets });
            }
        }
        Self { of, parts: parts.list }
    }
}

/// The node `root` as a function of its sum. It takes the
/// point at which a coordinate of weight 1 is the whole sum, and the others are 0.
fn table(body: &Body, root: Id, weights: &[i64]) -> Part {
    let pivot = weights.iter().position(|&weight| weight == 1).map(|at| body.tensors.len() + at);
    let outputs = vec![(root, body.nodes[root].dtype)];
    extract(body, vec![DType::I64], outputs, vec![root], |id| match body.nodes[id].operation {
        Operation::Input(operand) if Some(operand) == pivot => Some(Operation::Input(0)),
        Operation::Input(_) => Some(Operation::Literal(Literal::Int(0))),
        _ => None,
    })
}

/// `body` with an operand for each of `roots`.
fn rest(body: &Body, roots: &BTreeMap<Id, &[i64]>) -> Part {
    let tables = roots.keys().map(|&id| body.nodes[id].dtype);
    let tensors = body.tensors.iter().copied().chain(tables).collect();
    extract(body, tensors, body.outputs.clone(), body.results(), |id| {
        roots
            .keys()
            .position(|&root| root == id)
            .map(|at| Operation::Input(body.tensors.len() + at))
    })
}

/// The first table and entry with which `rest` reads fewer of its first `tensors`, and that body.
fn mask((rest, origins): &Part, tensors: usize) -> Option<(usize, bool, Part)> {
    let read = |body: &Body| {
        let is_tensor = |it: &&Node| matches!(it.operation, Operation::Input(at) if at < tensors);
        body.nodes.iter().filter(is_tensor).count()
    };
    let tables = (tensors..rest.tensors.len()).filter(|&at| rest.tensors[at] == DType::Bool);
    tables.flat_map(|at| [(at, false), (at, true)]).find_map(|(at, entry)| {
        // Whatever uses a choice by the table takes the chosen branch instead.
        let (mut body, mut taken) = (rest.clone(), Vec::new());
        for (id, node) in body.nodes.iter_mut().enumerate() {
            node.args.iter_mut().for_each(|arg| *arg = taken[*arg]);
            let is_decided = node.operation == Operation::Select
                && rest.nodes[node.args[0]].operation == Operation::Input(at);
            taken.push(if is_decided { node.args[if entry { 1 } else { 2 }] } else { id });
        }
        body.outputs.iter_mut().for_each(|(id, _)| *id = taken[*id]);
        let (closed, kept) =
            extract(&body, body.tensors.clone(), body.outputs.clone(), body.results(), |_| None);
        let origins = kept.iter().map(|&id| origins[id]).collect();
        (read(&closed) < read(rest)).then_some((at - tensors, entry, (closed, origins)))
    })
}

/// What `wanted` need of `body`, once some nodes are replaced with leaves.
fn extract(
    body: &Body,
    tensors: Vec<DType>,
    mut outputs: Vec<(Id, DType)>,
    wanted: Vec<Id>,
    leaf: impl Fn(Id) -> Option<Operation>,
) -> Part {
    let is_kept = body.reachable(wanted, |id| leaf(id).is_none());
    let origins: Vec<_> = (0..body.nodes.len()).filter(|&id| is_kept[id]).collect();
    let moved = |id: &Id| origins.partition_point(|origin| origin < id);
    let nodes = origins.iter().map(|&id| {
        let node = &body.nodes[id];
        let kept = || (node.operation.clone(), node.args.iter().map(moved).collect());
        let (operation, args) = leaf(id).map_or_else(kept, |leaf| (leaf, Vec::new()));
        Node { operation, args, ..*node }
    });
    outputs.iter_mut().for_each(|(id, _)| *id = moved(id));
    (Body { nodes: nodes.collect(), tensors, scalars: body.scalars.clone(), outputs }, origins)
}
