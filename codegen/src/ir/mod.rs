//! The typed intermediate form: one cell's body as straight-line code.
//!
//! Loops are unrolled, helpers are inlined and branches are selects. It holds meaning only; how
//! anything is spelled is the printers' business.

mod prim;

pub use prim::{Prim, Yields};

use kerngen_core::DType;

/// The position of a node in its body. A node's arguments come before it.
pub type Id = usize;

/// What one cell computes. Two bodies are equal if they are the same kernel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub nodes: Vec<Node>,
    /// The dtype of each tensor parameter.
    pub tensors: Vec<DType>,
    /// The dtype of each `Scalar` parameter.
    pub scalars: Vec<DType>,
    /// What is stored in each output, and as which dtype.
    pub outputs: Vec<(Id, DType)>,
}

/// One value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub operation: Operation,
    pub args: Vec<Id>,
    /// The type in the source. A narrow float is carried as an `f32` all the same.
    pub dtype: DType,
    pub rate: Rate,
}

/// How often a value changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rate {
    Call,
    Row,
    Element,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    /// This operand: a tensor parameter, or past those a coordinate.
    Input(usize),
    /// This scalar: a parameter, or past those a length.
    Scalar(usize),
    Literal(Literal),
    Prim(&'static Prim),
    /// `if args[0] { args[1] } else { args[2] }`.
    Select,
    /// `as`.
    Cast,
    /// `as`, but for the rounding to a narrow float, which a store does.
    Convert,
    ToBits,
    FromBits,
    Reduce(Reduction),
    /// `cumsum`.
    Scan,
    /// An entry of the `Lookup` that is this operand. If `checked`, a bad index is a data error.
    Fetch {
        table: usize,
        checked: bool,
    },
    /// A data error where the argument is true.
    Check(Fault),
    /// In the math sources: a call of this cold function, made only where `args[0]` is true.
    Call(String),
    /// In the math sources: this result of a call.
    Field(usize),
    /// In the math sources: an entry of the constant array of this name.
    Entry(String, Vec<Literal>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Int(i128),
    /// The bits of an `f64`. In an `f32` node, that rounds to the value that was meant.
    Float(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    Sum,
    Prod,
    Max,
    Min,
    ArgMax,
    ArgMin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    ZeroDivisor,
    BadIndex,
}

impl Body {
    /// The outputs and the data errors of an elementwise body.
    pub fn results(&self) -> Vec<Id> {
        let is_check = |id: &Id| matches!(self.nodes[*id].operation, Operation::Check(_));
        self.outputs
            .iter()
            .map(|(id, _)| *id)
            .chain((0..self.nodes.len()).filter(is_check))
            .collect()
    }

    /// Which nodes are found from `unseen`, by way of the arguments of those that `enters` accepts.
    pub fn reachable(&self, mut unseen: Vec<Id>, mut enters: impl FnMut(Id) -> bool) -> Vec<bool> {
        let mut found = vec![false; self.nodes.len()];
        while let Some(id) = unseen.pop() {
            if !std::mem::replace(&mut found[id], true) && enters(id) {
                unseen.extend(&self.nodes[id].args);
            }
        }
        found
    }
}

impl Fault {
    /// The flag's name, in Rust and in C++.
    pub fn name(self) -> &'static str {
        match self {
            Self::ZeroDivisor => "zero_divisor",
            Self::BadIndex => "bad_index",
        }
    }
}

impl Operation {
    /// Whether it takes several times as long as a sum.
    pub fn is_costly(&self) -> bool {
        matches!(self, Self::Prim(prim) if prim.is_costly)
    }

    /// Whether the schedule runs it, between the elementwise stages.
    pub fn is_row_step(&self) -> bool {
        matches!(self, Self::Reduce(_) | Self::Scan | Self::Fetch { .. })
    }
}

impl Literal {
    /// A dtype that holds it, from which one `as` gives it in any other.
    pub fn widest(self) -> DType {
        match self {
            Self::Int(value) if value > i64::MAX.into() => DType::U64,
            Self::Int(_) => DType::I64,
            Self::Float(_) => DType::F64,
        }
    }
}
