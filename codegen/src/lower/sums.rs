//! Finds the values that depend on the coordinates only through one weighted sum of them.

use crate::ir::{Body, Id, Literal, Node, Operation, Rate};
use kerngen_core::DType;
use std::collections::BTreeMap;

/// What each node of a body depends on.
pub struct Analysis<'a> {
    body: &'a Body,
    linear: Vec<Option<Linear>>,
    depends: Vec<Depends>,
    /// The nodes that are compared by their difference, which is right unless they overflow.
    compared: Vec<Id>,
}

/// What a value depends on, beside literals and scalars.
#[derive(Clone, PartialEq)]
enum Depends {
    Nothing,
    /// The sum of the coordinates with these weights, of which one is 1.
    Sum(Vec<i64>),
    More,
}

/// An `i64` that is a weighted sum of the coordinates, plus what is the same for the whole call.
#[derive(Clone)]
struct Linear {
    weights: Vec<i64>,
    /// Its magnitude is at most this times that of the greatest coordinate or `i64` scalar, or 1.
    growth: u64,
}

/// Greater [growth](Linear::growth) would leave too few calls that are safe from overflow.
const MAX_GROWTH: u64 = 1 << 36;

impl<'a> Analysis<'a> {
    pub fn new(body: &'a Body, coordinates: usize) -> Self {
        let mut this = Self { body, linear: vec![], depends: vec![], compared: vec![] };
        for node in &body.nodes {
            let linear = this.linear(node, coordinates);
            let depends = match &linear {
                Some(linear) if node.rate != Rate::Call => linear.depends(),
                _ => this.depends(node),
            };
            this.linear.push(linear);
            this.depends.push(depends);
        }
        this
    }

    fn linear(&self, node: &Node, coordinates: usize) -> Option<Linear> {
        let constant = |growth| Linear { weights: vec![0; coordinates], growth };
        let arg = |at: usize| self.linear[node.args[at]].as_ref();
        let factor = |at: usize| match self.body.nodes[node.args[at]].operation {
            Operation::Literal(Literal::Int(value)) => i64::try_from(value).ok(),
            _ => None,
        };
        let scaled = |at: usize, factor: i64| constant(0).plus(factor, arg(at)?);
        let known = match node.operation {
            _ if node.dtype != DType::I64 => return None,
            Operation::Input(operand) => {
                operand.checked_sub(self.body.tensors.len()).map(|axis| Linear {
                    weights: (0..coordinates).map(|at| (at == axis).into()).collect(),
                    growth: 1,
                })
            }
            Operation::Scalar(_) => Some(constant(1)),
            Operation::Literal(Literal::Int(value)) => Some(constant(value.unsigned_abs() as u64)),
            Operation::Cast if node.rate == Rate::Call => {
                let source = self.body.nodes[node.args[0]].dtype;
                source.int_range().filter(|_| source.size() < 8).map(|_| constant(1 << 32))
            }
            Operation::Prim(prim) => match prim.name {
                "add" => arg(0)?.plus(1, arg(1)?),
                "sub" => arg(0)?.plus(-1, arg(1)?),
                "neg" => scaled(0, -1),
                "mul" => (0..2).find_map(|at| scaled(at, factor(1 - at)?)),
                _ => None,
            },
            _ => None,
        };
        known.or_else(|| (node.rate == Rate::Call).then(|| constant(u64::MAX)))
    }

    fn depends(&mut self, node: &Node) -> Depends {
        // A table may have entries that no element reads, so they must raise no error.
        if matches!(node.operation, Operation::Input(_) | Operation::Check(_)) {
            return Depends::More;
        }
        let args = node.args.iter().map(|&arg| &self.depends[arg]);
        let mut moving = args.filter(|depends| **depends != Depends::Nothing);
        let first = moving.next().unwrap_or(&Depends::Nothing);
        if moving.all(|other| other == first) && *first != Depends::More {
            return first.clone();
        }
        if let (Operation::Prim(prim), &[a, b]) = (&node.operation, &node.args[..])
            && ["equal", "unequal", "less", "less_equal"].contains(&prim.name)
            && let (Some(left), Some(right)) = (&self.linear[a], &self.linear[b])
            && let Some(difference) = left.plus(-1, right).filter(|it| it.growth <= MAX_GROWTH)
        {
            self.compared.extend([a, b]);
            return difference.depends();
        }
        Depends::More
    }

    /// The greatest values that fit a table, with their sums.
    pub fn roots(&self) -> BTreeMap<Id, &[i64]> {
        let mut roots = BTreeMap::new();
        self.body.reachable(self.body.results(), |id| {
            if let Depends::Sum(weights) = &self.depends[id]
                && self.may_store(id)
            {
                roots.insert(id, &weights[..]);
            }
            !roots.contains_key(&id)
        });
        roots
    }

    /// Whether a table of the node's dtype changes no result, as it would by rounding a narrow float.
    fn may_store(&self, id: Id) -> bool {
        let Body { nodes, outputs, .. } = self.body;
        let dtype = nodes[id].dtype;
        let is_only_stored = || {
            nodes.iter().all(|user| !user.args.contains(&id))
                && outputs.iter().all(|&(output, stored)| output != id || stored == dtype)
        };
        match nodes[id].operation {
            _ if dtype == dtype.compute() => true,
            Operation::Cast => true,
            Operation::Convert => is_only_stored(),
            _ => false,
        }
    }

    /// The `limit` and the `offsets` of a split at the roots.
    pub fn limit(&self) -> (u64, Vec<usize>) {
        let growths = self.compared.iter().flat_map(|&id| &self.linear[id]).map(|it| it.growth);
        let is_compared = self.body.reachable(self.compared.clone(), |_| true);
        let offsets = self.body.nodes.iter().zip(is_compared).filter_map(|(node, is_compared)| {
            let Operation::Scalar(at) = node.operation else { return None };
            (is_compared && node.dtype == DType::I64).then_some(at)
        });
        (i64::MAX as u64 / growths.fold(1, u64::max), offsets.collect())
    }
}

impl Linear {
    /// `self + factor * other`, unless a weight overflows.
    fn plus(&self, factor: i64, other: &Self) -> Option<Self> {
        let pairs = self.weights.iter().zip(&other.weights);
        let weights = pairs.map(|(a, b)| a.checked_add(b.checked_mul(factor)?));
        let growth = self.growth.saturating_add(other.growth.saturating_mul(factor.unsigned_abs()));
        Some(Self { weights: weights.collect::<Option<_>>()?, growth })
    }

    fn depends(&self) -> Depends {
        let divided = |&unit: &i64| {
            let exact = |weight: &i64| (weight.checked_rem(unit)? == 0).then(|| weight / unit);
            self.weights.iter().map(exact).collect::<Option<_>>()
        };
        self.weights.iter().find_map(divided).map_or(Depends::More, Depends::Sum)
    }
}
