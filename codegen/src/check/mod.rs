//! Checking: runs an op's body on types, once for each cell, and records what it computes.

mod call;
mod control;
mod expr;
mod failure;
mod finish;
mod fold;
mod graph;
#[cfg(feature = "build")]
pub mod math;
mod method;
mod path;
mod prelude;
mod rows;
mod statement;
mod typing;

use crate::ir::{Body, Id, Operation, Rate};
use crate::limits::{MAX_CELL_STEPS, MAX_OP_STEPS};
use crate::syntax::{Declaration, Role, Scope, collect, error, name_of};
use crate::table::{Cell, Key};
use failure::{Checked, Failure, fail};
use graph::{Graph, Ty};
use kerngen_core::DType;
use kerngen_core::limits::{MAX_OPERANDS, MAX_SCALARS};
use proc_macro2::Span;
use std::{collections::HashMap, rc::Rc};
use syn::ItemFn;

/// One cell's body, checked.
pub struct CheckedBody {
    pub body: Body,
    /// The variable that each node was bound to.
    pub names: Vec<Option<String>>,
    /// Whether it has no result on an empty row.
    pub needs_elements: bool,
}

/// What an op reads beside its parameters, in any cell.
#[derive(Debug, Default)]
pub struct Extras {
    /// Dimensions of `Index`.
    pub coordinates: Vec<isize>,
    /// Lengths: of the row, or of the `Lookup` that is this operand.
    pub lengths: Vec<Option<usize>>,
}

/// Checks the body of `op` for each of its `cells`.
pub fn check(
    op: &Declaration,
    scope: &Scope,
    cells: &[Cell],
) -> syn::Result<(Vec<CheckedBody>, Extras)> {
    let mut shared = Shared { steps_left: MAX_OP_STEPS, ..Shared::default() };
    let (mut bodies, mut failures) = (Vec::new(), Vec::new());
    for cell in cells {
        match Checker::new(scope, &mut shared, op.name.span()).op(op, cell) {
            Ok(body) => bodies.push(body),
            Err(Failure::Limit(error)) => return Err(error),
            Err(failure) => failures.push((cell, failure)),
        }
    }
    collect(failure::report(op, cells.len(), failures).into_iter().map(Err::<(), _>))?;
    let (signature, extras) = (&op.signature, shared.extras);
    let operands = signature.tensors().count() + extras.coordinates.len() + signature.outputs.len();
    if operands > MAX_OPERANDS || signature.scalars().count() + extras.lengths.len() > MAX_SCALARS {
        let message = format!(
            "an op has at most {MAX_OPERANDS} tensors and `Index` dimensions, and {MAX_SCALARS} scalars and lengths"
        );
        return Err(error(&op.name, message, "split it into several ops"));
    }
    Ok((bodies, extras))
}

/// What the cells of one op share while they are checked.
#[derive(Default)]
struct Shared {
    extras: Extras,
    steps_left: usize,
    /// The prelude's functions that have been parsed.
    prelude: HashMap<&'static str, Rc<ItemFn>>,
}

/// What an expression stands for.
#[derive(Clone, PartialEq)]
enum Value {
    Node(Id),
    /// The unit is an empty one.
    Tuple(Rc<[Value]>),
    /// The entries, and the name of the constant that it is.
    Array(Rc<[Id]>, Option<String>),
    /// The operand, and its dtype.
    Lookup(usize, DType),
    Index,
}

impl Value {
    fn unit() -> Self {
        Self::Tuple(Rc::new([]))
    }

    /// How many values and tuples it holds, at any depth.
    fn size(&self) -> usize {
        if let Self::Tuple(items) = self {
            items.iter().map(|item| 1 + item.size()).sum()
        } else {
            0
        }
    }
}

struct Variable {
    name: String,
    value: Value,
    mutable: bool,
}

/// The names of the function that is being run.
#[derive(Default)]
struct Frame {
    types: Vec<(String, DType)>,
    variables: Vec<Variable>,
}

struct Checker<'a> {
    scope: &'a Scope,
    shared: &'a mut Shared,
    graph: Graph,
    frame: Frame,
    folded: HashMap<Id, Option<i128>>,
    /// Where the branches that are being run are taken.
    predicate: Option<Id>,
    /// Each data-error check, with the divisor if it is a division's.
    checks: Vec<(Id, Option<Id>)>,
    needs_elements: bool,
    /// The numbers of tensor and `Scalar` parameters, which the extras follow.
    counts: (usize, usize),
    has_rows: bool,
    /// Whether this is a math source, which may use more of Rust.
    is_math: bool,
    /// Whether this is the prelude, whose variable names mean nothing to the user.
    in_prelude: bool,
    depth: usize,
    steps_left: usize,
    /// Where errors about the whole body point.
    span: Span,
}

impl<'a> Checker<'a> {
    fn new(scope: &'a Scope, shared: &'a mut Shared, span: Span) -> Self {
        Self {
            scope,
            shared,
            graph: Graph::default(),
            frame: Frame::default(),
            folded: HashMap::new(),
            predicate: None,
            checks: Vec::new(),
            needs_elements: false,
            counts: (0, 0),
            has_rows: false,
            is_math: false,
            in_prelude: false,
            depth: 0,
            steps_left: MAX_CELL_STEPS,
            span,
        }
    }

    fn op(mut self, op: &Declaration, cell: &Cell) -> Checked<CheckedBody> {
        let (tensors, scalars) = self.bind_parameters(op, cell);
        let result = self.block(&op.body)?;
        let tail: &dyn quote::ToTokens = op.body.stmts.last().map_or(&op.name, |last| last);
        let declared = &op.signature.outputs;
        let values = match result {
            Value::Tuple(values) => values.to_vec(),
            value => vec![value],
        };
        if values.len() != declared.len() {
            let (count, plural) = (declared.len(), if declared.len() == 1 { "" } else { "s" });
            let message = format!("expected {count} result{plural}, found {}", values.len());
            return fail(tail, message, "end the body with the result, without a `;`");
        }
        let mut outputs = Vec::new();
        for (value, output) in values.iter().zip(declared) {
            let (id, dtype) = (self.node(value, tail)?, output.ty.resolve(&|at| cell.dtype(at)));
            self.expect(id, dtype, tail)?;
            if self.has_rows
                && output.role != Role::Row
                && self.graph.nodes[id].rate == Rate::Element
            {
                let help = "reduce it, as with `.sum()`, or return a `Row`";
                return fail(
                    tail,
                    "this is a row, but the op returns one value for each row",
                    help,
                );
            }
            outputs.push((id, dtype));
        }
        self.finish(tensors, scalars, outputs)
    }

    /// Gives the dtypes of the tensor and the `Scalar` parameters.
    fn bind_parameters(&mut self, op: &Declaration, cell: &Cell) -> (Vec<DType>, Vec<DType>) {
        let signature = &op.signature;
        self.has_rows = signature.has_rows();
        for (generic, &key) in signature.generics.iter().zip(&cell.key) {
            match key {
                Key::DType(dtype) => self.frame.types.push((name_of(&generic.name), dtype)),
                Key::Const(value) => {
                    let dtype = generic.constant.as_ref().map(|(dtype, _)| *dtype);
                    let id = self.graph.int(value.into(), dtype, generic.name.span());
                    self.declare(&generic.name, Value::Node(id), false);
                }
            }
        }
        let (mut tensors, mut scalars) = (Vec::new(), Vec::new());
        for param in &signature.params {
            let (dtype, span) = (param.ty.resolve(&|at| cell.dtype(at)), param.name.span());
            let value = match param.role {
                Role::Index => Value::Index,
                Role::Lookup => Value::Lookup(tensors.len(), dtype),
                Role::Scalar => {
                    self.leaf(Operation::Scalar(scalars.len()), dtype, Rate::Call, span)
                }
                Role::Element if self.has_rows => {
                    self.leaf(Operation::Input(tensors.len()), dtype, Rate::Row, span)
                }
                Role::Element | Role::Row => {
                    self.leaf(Operation::Input(tensors.len()), dtype, Rate::Element, span)
                }
            };
            tensors.extend(param.role.is_tensor().then_some(dtype));
            scalars.extend((param.role == Role::Scalar).then_some(dtype));
            self.declare(&param.name, value, param.mutable);
        }
        self.counts = (tensors.len(), scalars.len());
        (tensors, scalars)
    }

    /// A value that comes from outside the body.
    fn leaf(&mut self, operation: Operation, dtype: DType, rate: Rate, span: Span) -> Value {
        let id = self.graph.push(operation, Vec::new(), Ty::Known(dtype), span);
        self.graph.nodes[id].rate = rate;
        Value::Node(id)
    }
}
