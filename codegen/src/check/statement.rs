//! Blocks, statements and variables.

use super::failure::{Checked, fail};
use super::{Checker, Value, Variable};
use crate::syntax::name_of;
use syn::{Block, Expr, Ident, Item, Pat, Stmt};

impl Checker<'_> {
    pub(super) fn block(&mut self, block: &Block) -> Checked<Value> {
        let outer = self.frame.variables.len();
        let mut value = Value::unit();
        for statement in &block.stmts {
            value = self.statement(statement)?;
        }
        self.frame.variables.truncate(outer);
        Ok(value)
    }

    pub(super) fn declare(&mut self, ident: &Ident, value: Value, mutable: bool) {
        let name = name_of(ident);
        self.label(&value, &name);
        self.frame.variables.push(Variable { name, value, mutable });
    }

    pub(super) fn bind(&mut self, pattern: &Pat, value: Value) -> Checked<()> {
        match (pattern, &value) {
            (Pat::Wild(_), _) => {}
            (Pat::Paren(inner), _) => self.bind(&inner.pat, value)?,
            (Pat::Ident(name), _) if name.by_ref.is_none() && name.subpat.is_none() => {
                self.declare(&name.ident, value, name.mutability.is_some());
            }
            (Pat::Type(typed), _) => {
                let value = self.ascribe(&value, &typed.ty, typed)?;
                self.bind(&typed.pat, value)?;
            }
            (Pat::Tuple(tuple), Value::Tuple(items)) if tuple.elems.len() == items.len() => {
                for (pattern, item) in tuple.elems.iter().zip(items.iter()) {
                    self.bind(pattern, item.clone())?;
                }
            }
            _ => {
                return fail(
                    pattern,
                    "this pattern does not fit the value",
                    "patterns are names, `_` and tuples",
                );
            }
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, place: &Expr, value: Value) -> Checked<Value> {
        match (place, &value) {
            (Expr::Infer(_), _) => {}
            (Expr::Tuple(tuple), Value::Tuple(items)) if tuple.elems.len() == items.len() => {
                for (place, item) in tuple.elems.iter().zip(items.iter()) {
                    self.assign(place, item.clone())?;
                }
            }
            (Expr::Path(path), _) => {
                let name = name_of(path.path.require_ident()?);
                let found = self.frame.variables.iter().rposition(|variable| variable.name == name);
                let Some(at) = found.filter(|&at| self.frame.variables[at].mutable) else {
                    return fail(
                        place,
                        format!("cannot assign to `{name}`"),
                        format!("declare it with `let mut {name}`"),
                    );
                };
                let value =
                    self.merge(None, &self.frame.variables[at].value.clone(), &value, place)?;
                self.label(&value, &name);
                self.frame.variables[at].value = value;
            }
            _ => {
                return fail(
                    place,
                    "cannot assign to this",
                    "assign to a variable, or to a tuple of them",
                );
            }
        }
        Ok(Value::unit())
    }

    fn statement(&mut self, statement: &Stmt) -> Checked<Value> {
        let attrs = match statement {
            Stmt::Local(local) => &local.attrs[..],
            Stmt::Item(Item::Const(constant)) => &constant.attrs,
            _ => &[],
        };
        let starts_with_attribute = matches!(statement, Stmt::Expr(expr, _) if has_attribute(expr));
        if starts_with_attribute || attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
            return fail(
                statement,
                "attributes have no effect inside an op",
                "branch on a constant with `if`",
            );
        }
        match statement {
            Stmt::Expr(expr, None) => return self.expr(expr),
            Stmt::Expr(expr, Some(_)) => drop(self.expr(expr)?),
            Stmt::Local(local) => {
                let Some(init) = local.init.as_ref().filter(|init| init.diverge.is_none()) else {
                    return fail(
                        local,
                        "a `let` needs a value, and has no `else`",
                        "write `let name = value;`",
                    );
                };
                let value = self.expr(&init.expr)?;
                self.bind(&local.pat, value)?;
            }
            Stmt::Item(Item::Const(constant)) => {
                let value = self.expr(&constant.expr)?;
                let value = self.ascribe(&value, &constant.ty, &constant.expr)?;
                self.declare(&constant.ident, value, false);
            }
            Stmt::Item(item) => {
                let help = "helper functions go in a `#[kerngen::module]`";
                return fail(item, "only constants can be declared inside an op", help);
            }
            Stmt::Macro(call) => {
                return fail(
                    &call.mac.path,
                    "macros are not part of the op language",
                    "write out what it does",
                );
            }
        }
        Ok(Value::unit())
    }

    /// Names a node after its variable, for the generated code.
    fn label(&mut self, value: &Value, name: &str) {
        if let (&Value::Node(id), false) = (value, self.in_prelude) {
            self.graph.nodes[id].name.get_or_insert_with(|| name.to_owned());
        }
    }
}

/// Whether a statement's expression starts with an attribute, which `syn` leaves on its leftmost part.
fn has_attribute(expr: &Expr) -> bool {
    match expr {
        Expr::Assign(e) => !e.attrs.is_empty() || has_attribute(&e.left),
        Expr::Binary(e) => !e.attrs.is_empty() || has_attribute(&e.left),
        Expr::Path(e) => !e.attrs.is_empty(),
        Expr::Tuple(e) => !e.attrs.is_empty(),
        Expr::Block(e) => !e.attrs.is_empty(),
        Expr::If(e) => !e.attrs.is_empty(),
        Expr::ForLoop(e) => !e.attrs.is_empty(),
        _ => false,
    }
}
