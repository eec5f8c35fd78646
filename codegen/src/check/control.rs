//! Control flow: branches become selects, and loops are unrolled.

use super::failure::{Checked, at, fail};
use super::{Checker, Value};
use crate::ir::{Id, Operation};
use kerngen_core::DType;
use proc_macro2::Span;
use quote::ToTokens;
use syn::{BinOp, Expr, ExprBinary, ExprForLoop, ExprIf, RangeLimits, spanned::Spanned};

impl Checker<'_> {
    pub(super) fn branch(&mut self, branch: &ExprIf) -> Checked<Value> {
        let condition = self.condition(&branch.cond)?;
        let then = |checker: &mut Self| checker.block(&branch.then_branch);
        let otherwise = |checker: &mut Self| match &branch.else_branch {
            Some((_, expr)) => checker.expr(expr),
            None => Ok(Value::unit()),
        };
        match self.fold(condition) {
            Some(0) => otherwise(self),
            Some(_) => then(self),
            None => {
                let (a, b) = self.both(condition, then, otherwise, branch.if_token.span)?;
                self.merge(Some(condition), &a, &b, branch.if_token)
            }
        }
    }

    /// `&&` and `||`, whose right side is a branch of its own.
    pub(super) fn short_circuit(&mut self, binary: &ExprBinary) -> Checked<Id> {
        let (left, span) = (self.condition(&binary.left)?, binary.op.span());
        let is_and = matches!(binary.op, BinOp::And(_));
        let right = |checker: &mut Self| checker.condition(&binary.right);
        match self.fold(left) {
            Some(value) if (value != 0) == is_and => right(self),
            Some(_) => Ok(left),
            None if is_and => {
                let (right, _) = self.both(left, right, |_| Ok(left), span)?;
                self.prim("bit_and", vec![left, right], "&&", span)
            }
            None => {
                let (_, right) = self.both(left, |_| Ok(left), right, span)?;
                self.prim("bit_or", vec![left, right], "||", span)
            }
        }
    }

    pub(super) fn unroll(&mut self, each: &ExprForLoop) -> Checked<Value> {
        let (values, dtype) = self.range(&each.expr)?;
        for value in values {
            let outer = self.frame.variables.len();
            let counter = self.graph.int(value, dtype, each.for_token.span);
            self.bind(&each.pat, Value::Node(counter))?;
            self.block(&each.body)?;
            self.frame.variables.truncate(outer);
        }
        Ok(Value::unit())
    }

    /// An expression that must be known when the kernel is generated.
    pub(super) fn constant(&mut self, expr: &Expr) -> Checked<(i128, Option<DType>)> {
        let id = self.operand(expr)?;
        let dtype = self.graph.known(id);
        let help = "use literals, constants, constant parameters and loop counters";
        self.fold(id).map_or_else(
            || fail(expr, "expected a constant integer", help),
            |value| Ok((value, dtype)),
        )
    }

    /// `condition`, where the branch that is being run is taken.
    pub(super) fn within_branch(&mut self, condition: Id, span: Span) -> Checked<Id> {
        self.predicate
            .map_or(Ok(condition), |outer| self.prim("bit_and", vec![outer, condition], "if", span))
    }

    /// Requires `a` and `b` to have one type. Gives the one that the condition selects, or without
    /// one `b`, as a variable that held `a` holds it.
    pub(super) fn merge(
        &mut self,
        condition: Option<Id>,
        a: &Value,
        b: &Value,
        place: impl ToTokens + Copy,
    ) -> Checked<Value> {
        self.spend(1)?;
        match (a, b) {
            _ if a == b => Ok(a.clone()),
            (&Value::Node(a), &Value::Node(b)) => {
                let ty = self.unify(self.graph.nodes[a].ty, self.graph.nodes[b].ty, place)?;
                Ok(Value::Node(match (condition, self.graph.known(a)) {
                    (Some(condition), _) => {
                        self.graph.push(Operation::Select, vec![condition, a, b], ty, self.span)
                    }
                    (None, Some(dtype)) => self.coerce(b, dtype, place)?,
                    (None, None) => b,
                }))
            }
            (Value::Tuple(a), Value::Tuple(b)) if a.len() == b.len() => {
                let items = a.iter().zip(b.iter()).map(|(a, b)| self.merge(condition, a, b, place));
                items.collect::<Checked<_>>().map(Value::Tuple)
            }
            _ => fail(
                place,
                "these are different kinds of value",
                "an `if` with a value needs an `else` with one like it",
            ),
        }
    }

    fn condition(&mut self, expr: &Expr) -> Checked<Id> {
        let id = self.operand(expr)?;
        self.expect(id, DType::Bool, expr).map(|()| id)
    }

    /// Runs both sides of a branch, and makes each variable what the side that is taken left.
    fn both<T>(
        &mut self,
        condition: Id,
        then: impl FnOnce(&mut Self) -> Checked<T>,
        otherwise: impl FnOnce(&mut Self) -> Checked<T>,
        span: Span,
    ) -> Checked<(T, T)> {
        let outer = self.predicate;
        let negated = self.prim("bit_not", vec![condition], "if", span)?;
        let predicates = [self.within_branch(condition, span)?, self.within_branch(negated, span)?];
        let mutable =
            self.frame.variables.iter().enumerate().filter(|(_, variable)| variable.mutable);
        let mut saved: Vec<_> =
            mutable.map(|(at, variable)| (at, variable.value.clone())).collect();

        self.predicate = Some(predicates[0]);
        let a = then(self)?;
        for (at, value) in &mut saved {
            std::mem::swap(value, &mut self.frame.variables[*at].value);
        }
        self.predicate = Some(predicates[1]);
        let b = otherwise(self)?;
        self.predicate = outer;

        for (position, value) in saved {
            let other = self.frame.variables[position].value.clone();
            self.frame.variables[position].value =
                self.merge(Some(condition), &value, &other, &at(span))?;
        }
        Ok((a, b))
    }

    fn range(&mut self, expr: &Expr) -> Checked<(Vec<i128>, Option<DType>)> {
        match expr {
            Expr::Paren(inner) => return self.range(&inner.expr),
            Expr::MethodCall(call) if call.method == "rev" && call.args.is_empty() => {
                let (values, dtype) = self.range(&call.receiver)?;
                return Ok((values.into_iter().rev().collect(), dtype));
            }
            Expr::Range(range) => {
                if let (Some(start), Some(end)) = (&range.start, &range.end) {
                    let ((start, first), (end, second)) =
                        (self.constant(start)?, self.constant(end)?);
                    let end = end + i128::from(matches!(range.limits, RangeLimits::Closed(_)));
                    self.spend((end - start).max(0).try_into().unwrap_or(usize::MAX))?;
                    return Ok(((start..end).collect(), first.or(second)));
                }
            }
            _ => {}
        }
        fail(
            expr,
            "`for` runs over a constant range",
            "write `for i in 0..4`; rows have methods such as `sum`",
        )
    }
}
