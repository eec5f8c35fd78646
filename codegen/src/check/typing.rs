//! Types: making them agree, and the nodes whose types follow from their arguments.

use super::failure::{Checked, Failure, at, fail};
use super::{Checker, Ty, Value};
use crate::ir::{Fault, Id, Operation, Prim, Yields};
use kerngen_core::{DType, DTypeSet, Kind};
use proc_macro2::Span;
use quote::ToTokens;

impl Checker<'_> {
    pub(super) fn node(&self, value: &Value, tokens: impl ToTokens) -> Checked<Id> {
        let (found, help) = match value {
            Value::Node(id) => return Ok(*id),
            Value::Tuple(items) if items.is_empty() => {
                ("nothing", "a block's value is its last expression, without a `;`")
            }
            Value::Tuple(_) => ("a tuple", "take it apart with `let (a, b) = ..` or `.0`"),
            Value::Array(..) => ("an array", "index it with a constant"),
            Value::Lookup(..) => ("a `Lookup`", "read it with `table[index]`"),
            Value::Index => ("an `Index`", "read a coordinate with `.dim(-1)`"),
        };
        fail(tokens, format!("expected a value, found {found}"), help)
    }

    /// Requires a node to have this type, or one with the same carrier.
    pub(super) fn expect(&mut self, id: Id, dtype: DType, tokens: impl ToTokens) -> Checked<()> {
        self.unify(Ty::Known(dtype), self.graph.nodes[id].ty, tokens).map(drop)
    }

    /// As [`Self::expect`], but gives a node that has just that type, which decides what `to_bits`
    /// and a helper's `T` mean. Nothing is rounded.
    pub(super) fn coerce(&mut self, id: Id, dtype: DType, tokens: impl ToTokens) -> Checked<Id> {
        self.expect(id, dtype, tokens)?;
        if self.graph.known(id) == Some(dtype) {
            return Ok(id);
        }
        Ok(self.graph.push(Operation::Convert, vec![id], Ty::Known(dtype), self.span))
    }

    pub(super) fn unify(&mut self, expected: Ty, found: Ty, tokens: impl ToTokens) -> Checked<Ty> {
        self.graph.unify(expected, found).map_or_else(
            || {
                let [expected, found] = [expected, found].map(|ty| self.graph.describe(ty));
                let help = "there is no silent promotion; convert with `as`";
                fail(tokens, format!("expected {expected}, found {found}"), help)
            },
            Ok,
        )
    }

    /// Requires a node's type to be in `accepts`, and gives it.
    pub(super) fn require(
        &mut self,
        id: Id,
        accepts: DTypeSet,
        name: &str,
        span: Span,
    ) -> Checked<DType> {
        let dtype = self.graph.settle(id);
        let undefined = || Failure::Undefined { span, name: name.to_owned(), dtype, accepts };
        accepts.contains(dtype).then_some(dtype).ok_or_else(undefined)
    }

    /// Applies a primitive, which errors call `shown`.
    pub(super) fn prim(
        &mut self,
        name: &str,
        args: Vec<Id>,
        shown: &'static str,
        span: Span,
    ) -> Checked<Id> {
        let prim = Prim::named(name);
        let is_shift = matches!(name, "shl" | "shr");
        let mut ty = self.graph.nodes[args[0]].ty;
        for &arg in args.iter().skip(1) {
            if !is_shift {
                ty = self.unify(ty, self.graph.nodes[arg].ty, at(span))?;
            }
        }
        // A type that is still open is checked when the body is finished.
        for &arg in &args {
            if self.graph.known(arg).is_some() {
                self.require(arg, prim.accepts, shown, span)?;
            }
        }
        let ty = match prim.yields {
            Yields::Same => ty,
            Yields::Bool => Ty::Known(DType::Bool),
            Yields::U32 => Ty::Known(DType::U32),
            Yields::Component => Ty::Known(self.graph.settle(args[0]).real()),
            Yields::Complex => {
                let size = 2 * self.graph.settle(args[0]).compute().size();
                Ty::Known(DType::of(Kind::Complex, size).expect("each carrier has a complex dtype"))
            }
        };
        let divisor = matches!(name, "div" | "rem").then(|| args[1]);
        let id = self.graph.push(Operation::Prim(prim), args, ty, span);
        self.graph.nodes[id].origin.1 = shown;
        if let Some(divisor) = divisor
            && !self.is_math
        {
            let zero = self.graph.int(0, None, span);
            let is_zero = self.prim("equal", vec![divisor, zero], shown, span)?;
            self.raise(Fault::ZeroDivisor, is_zero, Some(divisor), span)?;
        }
        Ok(id)
    }

    /// Records a data error for where `condition` holds in the branch that is being run.
    pub(super) fn raise(
        &mut self,
        fault: Fault,
        condition: Id,
        divisor: Option<Id>,
        span: Span,
    ) -> Checked<()> {
        let condition = self.within_branch(condition, span)?;
        let id =
            self.graph.push(Operation::Check(fault), vec![condition], Ty::Known(DType::Bool), span);
        self.checks.push((id, divisor));
        Ok(())
    }

    pub(super) fn cast(&mut self, id: Id, dtype: DType, span: Span) -> Id {
        self.graph.push(Operation::Cast, vec![id], Ty::Known(dtype), span)
    }
}
