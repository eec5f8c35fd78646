//! Lays a stage out as statements. What the two languages share of printing is here.

use crate::ir::{Id, Literal, Operation};
use crate::lower::{Stage, Template};
use std::collections::HashMap;

/// An expression longer than this gets a variable.
const LONG_EXPRESSION: usize = 60;

/// How a language spells nodes.
pub trait Spelling {
    /// The variable of a node.
    fn variable(&self, id: Id) -> String;
    /// The expression for a node, given those of its arguments.
    fn expression(&mut self, id: Id, args: &[String]) -> String;
    /// The statement that gives a node its variable.
    fn binding(&mut self, id: Id, expression: &str) -> String;
    /// Whether a node's expression borrows the lane, although its primitive has no slow path.
    fn borrows(&self, _id: Id) -> bool {
        false
    }
}

/// A stage's statements, and the expression of each of its outputs.
pub struct Statements {
    pub lines: String,
    pub results: Vec<String>,
}

/// Prints `stage`, whose inputs are the expressions in `known`. Nodes that the user named, or that
/// are used twice, get variables; the rest are written where they are used.
pub fn statements(
    spelling: &mut impl Spelling,
    template: &Template,
    stage: &Stage,
    mut known: HashMap<Id, String>,
) -> Statements {
    let nodes = &template.instances[0].nodes;
    let mut uses = HashMap::<Id, usize>::new();
    let args = stage.nodes.iter().flat_map(|&id| &nodes[id].args);
    args.chain(stage.outputs.iter().map(|(_, id)| id))
        .for_each(|&id| *uses.entry(id).or_default() += 1);

    let mut lines = String::new();
    for &id in &stage.nodes {
        let args: Vec<_> = nodes[id].args.iter().map(|arg| known[arg].clone()).collect();
        let expression = spelling.expression(id, &args);
        let is_inline = match nodes[id].operation {
            Operation::Check(_) => {
                lines += &format!("{expression};\n");
                continue;
            }
            Operation::Literal(_) => true,
            Operation::Scalar(_) if expression == spelling.variable(id) => true,
            // These borrow the lane, or must be evaluated once.
            Operation::Prim(prim) if prim.has_far || spelling.borrows(id) => false,
            Operation::Call(_) => false,
            _ => {
                template.names[id].is_none() && uses[&id] == 1 && expression.len() < LONG_EXPRESSION
            }
        };
        if !is_inline {
            lines += &spelling.binding(id, &expression);
        }
        known.insert(id, if is_inline { expression } else { spelling.variable(id) });
    }
    Statements { lines, results: stage.outputs.iter().map(|(_, id)| known[id].clone()).collect() }
}

/// A literal's value if it is a finite float, in the shortest digits that read back as it.
pub fn finite_digits(literal: Literal, is_single: bool) -> Option<String> {
    let (double, single) = match literal {
        Literal::Float(bits) => (f64::from_bits(bits), f64::from_bits(bits) as f32),
        Literal::Int(value) => (value as f64, value as f32),
    };
    double
        .is_finite()
        .then(|| if is_single { format!("{single:?}") } else { format!("{double:?}") })
}
