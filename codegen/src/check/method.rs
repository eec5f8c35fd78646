//! Method calls on plain values.

use super::call::bits_of;
use super::failure::{Checked, Failure, fail};
use super::prelude::PRELUDE;
use super::{Checker, Ty, Value};
use crate::ir::{Id, Operation, Prim};
use crate::syntax::name_of;
use kerngen_core::DTypeSet;
use std::rc::Rc;
use syn::{ExprMethodCall, Ident};

impl Checker<'_> {
    pub(super) fn method(&mut self, call: &ExprMethodCall) -> Checked<Value> {
        if let Some(turbofish) = &call.turbofish {
            return fail(
                turbofish,
                "methods take no generic arguments",
                "remove them; convert with `as`",
            );
        }
        let receiver = match self.expr(&call.receiver)? {
            Value::Index => return self.index_method(call),
            Value::Lookup(table, dtype) => return self.lookup_method(table, dtype, call),
            Value::Array(items, _) if call.method == "len" => {
                return Ok(Value::Node(self.graph.int(
                    items.len() as i128,
                    None,
                    call.method.span(),
                )));
            }
            other => self.node(&other, &call.receiver)?,
        };
        let args = call.args.iter().map(|arg| self.expr(arg)).collect::<Checked<_>>()?;
        self.value_method(receiver, &call.method, args)
    }

    pub(super) fn value_method(
        &mut self,
        receiver: Id,
        method: &Ident,
        args: Vec<Value>,
    ) -> Checked<Value> {
        let (name, span) = (name_of(method), method.span());
        let args: Vec<_> = args.iter().map(|arg| self.node(arg, method)).collect::<Checked<_>>()?;
        if let Some(value) = self.row_method(receiver, method, &args)? {
            return Ok(Value::Node(value));
        }
        if name == "to_bits" && args.is_empty() {
            let ty = Ty::Known(bits_of(self.require(receiver, DTypeSet::FLOAT, &name, span)?));
            return Ok(Value::Node(self.graph.push(Operation::ToBits, vec![receiver], ty, span)));
        }
        let prim = Prim::all().find(|prim| prim.is_method && prim.name == name);
        let derived = || PRELUDE.iter().filter(|(known, ..)| *known == name);
        let accepts = derived()
            .fold(prim.map_or(DTypeSet::default(), |prim| prim.accepts), |all, (_, set, _)| {
                all | *set
            });
        if accepts.is_empty() {
            return unknown_method(method);
        }
        let all: Vec<_> = [receiver].into_iter().chain(args).collect();
        // A literal receiver has the type of the first argument, or else the one its context gives.
        let is_open = self.graph.known(receiver).is_none();
        let takes_own_type =
            !matches!(name.as_str(), "powi" | "pow" | "rotate_left" | "rotate_right");
        if let (true, Some(&first)) = (is_open && takes_own_type, all.get(1)) {
            self.unify(self.graph.nodes[first].ty, self.graph.nodes[receiver].ty, method)?;
        }
        if derived().next().is_some() {
            let dtype = self.require(receiver, accepts, &name, span)?;
            if let Some((_, _, source)) = derived().find(|(_, set, _)| set.contains(dtype)) {
                return self.derived_method(source, all, method);
            }
        }
        let prim = prim.expect("what the prelude does not accept, a primitive does");
        if prim.arity != all.len() {
            return wrong_count(method, prim.arity - 1);
        }
        self.prim(prim.name, all, prim.name, span).map(Value::Node)
    }

    fn derived_method(
        &mut self,
        source: &'static str,
        args: Vec<Id>,
        method: &Ident,
    ) -> Checked<Value> {
        let parse = || {
            Rc::new(syn::parse_str(&format!("fn method<T>{source}")).expect("the prelude parses"))
        };
        let function = self.shared.prelude.entry(source).or_insert_with(parse).clone();
        if function.sig.inputs.len() != args.len() {
            return wrong_count(method, function.sig.inputs.len() - 1);
        }
        let was_in_prelude = std::mem::replace(&mut self.in_prelude, true);
        let result =
            self.inline(&function, args.into_iter().map(Value::Node).collect(), Vec::new(), method);
        self.in_prelude = was_in_prelude;
        // The prelude's own text is nowhere that the user could look.
        result.map_err(|failure| match failure {
            Failure::Limit(_) => failure,
            _ => syn::Error::new(method.span(), failure.into_error()).into(),
        })
    }
}

pub(super) fn wrong_count<T>(method: &Ident, count: usize) -> Checked<T> {
    let plural = if count == 1 { "" } else { "s" };
    let help = if method == "log" { "the natural logarithm is `ln`" } else { "check the call" };
    fail(method, format!("`{method}` takes {count} argument{plural}"), help)
}

fn unknown_method<T>(method: &Ident) -> Checked<T> {
    let help = match name_of(method).as_str() {
        "expm1" => "it is called `exp_m1`, as in Rust",
        "log1p" => "it is called `ln_1p`, as in Rust",
        "isnan" => "it is called `is_nan`, as in Rust",
        "fma" => "it is called `mul_add`, as in Rust",
        "from" | "into" | "zero" | "one" | "from_f32" | "from_f64" | "to_f32" | "to_f64" => {
            "a literal takes the type that its context needs, and `as` converts"
        }
        "iter" | "map" | "fold" | "zip" => {
            "arithmetic works on a whole row, and rows have `sum`, `prod`, `mean`, `max`, `min`, \
             `argmax`, `argmin`, `any`, `all`, `len` and `cumsum`"
        }
        _ => {
            "it has Rust's numeric methods, `erf`, `erfc`, `norm_cdf`, `gelu`, `sigmoid`, \
             `softplus`, `rsqrt`, `maximum` and `minimum`"
        }
    };
    fail(method, format!("the op language has no method `{method}`"), help)
}
