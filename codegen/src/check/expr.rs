//! Expressions: literals, operators and casts.

use super::failure::{Checked, Failure, at, fail};
use super::{Checker, Value};
use crate::ir::{Id, Literal, Operation, Prim};
use crate::limits::{MAX_CELL_STEPS, MAX_DEPTH, MAX_OP_STEPS, MAX_TUPLE};
use crate::syntax::{error, scalar_type};
use kerngen_core::{DType, DTypeSet, Kind};
use syn::{BinOp, Expr, ExprBinary, ExprCast, ExprUnary, Lit, Member, UnOp, spanned::Spanned};

impl Checker<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Checked<Value> {
        self.spend(1)?;
        if self.depth == MAX_DEPTH {
            let message = format!("expressions and calls nest more than {MAX_DEPTH} deep");
            let help = "a helper cannot call itself without end";
            return Err(Failure::Limit(error(at(self.span), message, help)));
        }
        self.depth += 1;
        let value = self.dispatch(expr);
        self.depth -= 1;
        value
    }

    /// An expression that must be a single value.
    pub(super) fn operand(&mut self, expr: &Expr) -> Checked<Id> {
        let value = self.expr(expr)?;
        self.node(&value, expr)
    }

    /// Counts work against the limits on unrolling.
    pub(super) fn spend(&mut self, steps: usize) -> Checked<()> {
        if steps > self.steps_left.min(self.shared.steps_left) {
            let message = format!(
                "unrolled, this op has more than {MAX_CELL_STEPS} expressions in a cell or {MAX_OP_STEPS} in all"
            );
            return Err(Failure::Limit(error(
                at(self.span),
                message,
                "shorten its loops or split it",
            )));
        }
        self.steps_left -= steps;
        self.shared.steps_left -= steps;
        Ok(())
    }

    fn dispatch(&mut self, expr: &Expr) -> Checked<Value> {
        Ok(match expr {
            Expr::Paren(inner) => self.expr(&inner.expr)?,
            Expr::Group(inner) => self.expr(&inner.expr)?,
            Expr::Lit(literal) => Value::Node(self.literal(&literal.lit)?),
            Expr::Path(path) if path.qself.is_none() => self.path(&path.path)?,
            Expr::Unary(unary) => Value::Node(self.unary(unary)?),
            Expr::Binary(binary) => self.binary(binary)?,
            Expr::Cast(cast) => Value::Node(self.cast_expr(cast)?),
            Expr::MethodCall(call) => self.method(call)?,
            Expr::Call(call) => self.call(call)?,
            Expr::Index(index) => Value::Node(self.index(index)?),
            Expr::Block(block) if block.label.is_none() => self.block(&block.block)?,
            Expr::If(branch) => self.branch(branch)?,
            Expr::ForLoop(each) if each.label.is_none() => self.unroll(each)?,
            Expr::Assign(assign) => {
                let value = self.expr(&assign.right)?;
                self.assign(&assign.left, value)?
            }
            Expr::Tuple(tuple) => {
                let value =
                    Value::Tuple(tuple.elems.iter().map(|e| self.expr(e)).collect::<Checked<_>>()?);
                if value.size() > MAX_TUPLE {
                    let message = format!("a tuple holds at most {MAX_TUPLE} values and tuples");
                    return fail(tuple, message, "use separate variables");
                }
                value
            }
            Expr::Array(array) => Value::Array(
                array.elems.iter().map(|e| self.operand(e)).collect::<Checked<_>>()?,
                None,
            ),
            Expr::Field(field) => match (self.expr(&field.base)?, &field.member) {
                (Value::Tuple(items), Member::Unnamed(at)) if (at.index as usize) < items.len() => {
                    items[at.index as usize].clone()
                }
                (Value::Node(id), Member::Named(name)) if name == "re" || name == "im" => {
                    let name = Prim::named(&name.to_string()).name;
                    Value::Node(self.prim(name, vec![id], name, field.member.span())?)
                }
                _ => {
                    return fail(
                        &field.member,
                        "there is no such field",
                        "tuples have `.0`, `.1` and so on",
                    );
                }
            },
            _ => return outside_subset(expr),
        })
    }

    fn literal(&mut self, literal: &Lit) -> Checked<Id> {
        let (dtype, span) = (scalar_type(literal.suffix()), literal.span());
        match literal {
            _ if dtype.is_none() && !literal.suffix().is_empty() => {
                fail(literal, "unknown suffix", "a suffix is a dtype, as in `1u8`")
            }
            Lit::Bool(flag) => Ok(self.graph.int(flag.value.into(), Some(DType::Bool), span)),
            Lit::Int(int) => Ok(self.graph.int(int.base10_parse::<u64>()?.into(), dtype, span)),
            Lit::Float(float) if dtype.is_none_or(|dtype| dtype.int_range().is_none()) => {
                Ok(self.graph.float(float.base10_parse()?, float.base10_parse()?, dtype, span))
            }
            _ => fail(
                literal,
                "this literal is not part of the op language",
                "it has numbers, `true` and `false`",
            ),
        }
    }

    fn unary(&mut self, unary: &ExprUnary) -> Checked<Id> {
        let (id, span) = (self.operand(&unary.expr)?, unary.op.span());
        match unary.op {
            UnOp::Neg(_) => {
                let is_literal =
                    matches!(&*unary.expr, Expr::Lit(l) if !matches!(l.lit, Lit::Bool(_)));
                // An integer literal has no -0, which the float that it may become has.
                let is_zero = self.graph.nodes[id].operation == Operation::Literal(Literal::Int(0));
                let negated =
                    self.graph.copy_literal(id, true, span).filter(|_| is_literal && !is_zero);
                negated.map_or_else(|| self.prim("neg", vec![id], "-", span), Ok)
            }
            UnOp::Not(_) => self.prim("bit_not", vec![id], "!", span),
            _ => {
                fail(unary, "there are no pointers or references in an op", "use the value itself")
            }
        }
    }

    fn binary(&mut self, binary: &ExprBinary) -> Checked<Value> {
        use BinOp::*;
        let span = binary.op.span();
        let (name, shown) = match binary.op {
            And(_) | Or(_) => return self.short_circuit(binary).map(Value::Node),
            Add(_) | AddAssign(_) => ("add", "+"),
            Sub(_) | SubAssign(_) => ("sub", "-"),
            Mul(_) | MulAssign(_) => ("mul", "*"),
            Div(_) | DivAssign(_) => ("div", "/"),
            Rem(_) | RemAssign(_) => ("rem", "%"),
            BitAnd(_) | BitAndAssign(_) => ("bit_and", "&"),
            BitOr(_) | BitOrAssign(_) => ("bit_or", "|"),
            BitXor(_) | BitXorAssign(_) => ("bit_xor", "^"),
            Shl(_) | ShlAssign(_) => ("shl", "<<"),
            Shr(_) | ShrAssign(_) => ("shr", ">>"),
            Eq(_) => ("equal", "=="),
            Ne(_) => ("unequal", "!="),
            Lt(_) => ("less", "<"),
            Gt(_) => ("less", ">"),
            Le(_) => ("less_equal", "<="),
            Ge(_) => ("less_equal", ">="),
            _ => return outside_subset(&Expr::Binary(binary.clone())),
        };
        let assigns = matches!(
            binary.op,
            AddAssign(_)
                | SubAssign(_)
                | MulAssign(_)
                | DivAssign(_)
                | RemAssign(_)
                | BitAndAssign(_)
                | BitOrAssign(_)
                | BitXorAssign(_)
                | ShlAssign(_)
                | ShrAssign(_)
        );
        if assigns {
            // As in Rust, the right side runs first.
            let (right, left) = (self.operand(&binary.right)?, self.operand(&binary.left)?);
            let value = self.prim(name, vec![left, right], shown, span)?;
            return self.assign(&binary.left, Value::Node(value));
        }
        let mut args = vec![self.operand(&binary.left)?, self.operand(&binary.right)?];
        if matches!(binary.op, Gt(_) | Ge(_)) {
            args.reverse();
        }
        self.prim(name, args, shown, span).map(Value::Node)
    }

    fn cast_expr(&mut self, cast: &ExprCast) -> Checked<Id> {
        let (id, dtype) = (self.operand(&cast.expr)?, self.scalar_type(&cast.ty)?);
        let span = cast.as_token.span;
        if let (&Operation::Literal(literal), None) =
            (&self.graph.nodes[id].operation, self.graph.known(id))
        {
            self.expect(id, literal.widest(), cast)?;
        }
        let from_complex =
            self.graph.known(id).is_some_and(|source| source.kind() == Kind::Complex);
        if from_complex && DTypeSet::REAL.contains(dtype) {
            return fail(cast, "this would drop the imaginary part", "take `.re()` first");
        }
        Ok(self.cast(id, dtype, span))
    }
}

fn outside_subset<T>(expr: &Expr) -> Checked<T> {
    let unroll = "use `for` over a constant range";
    let (what, help, span) = match expr {
        Expr::While(e) => ("`while`", unroll, e.while_token.span),
        Expr::Loop(e) => ("`loop`", unroll, e.loop_token.span),
        Expr::Match(e) => ("`match`", "use `if` and `else if`", e.match_token.span),
        Expr::Return(e) => (
            "`return`",
            "make the value the last expression, with `if` and `else`",
            e.return_token.span,
        ),
        Expr::Break(e) => {
            ("`break`", "put the rest of the loop's body in an `if`", e.break_token.span)
        }
        Expr::Continue(e) => {
            ("`continue`", "put the rest of the loop's body in an `if`", e.continue_token.span)
        }
        Expr::Closure(e) => {
            ("a closure", "write a helper function in a `#[kerngen::module]`", e.inputs_begin.span)
        }
        Expr::Reference(e) => ("a reference", "use the value itself", e.and_token.span),
        _ => {
            let help =
                "it has `let`, `if`, `for`, operators, `as`, methods, tuples and helper calls";
            return fail(expr, "this is not part of the op language", help);
        }
    };
    fail(at(span), format!("{what} is not part of the op language"), help)
}
