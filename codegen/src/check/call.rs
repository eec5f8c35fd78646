//! Calls: helper functions, which are inlined, and the functions of a type.

use super::failure::{Checked, fail};
use super::{Checker, Ty, Value};
use crate::ir::{Operation, Prim};
use crate::syntax::{name_of, unwrap_role};
use kerngen_core::{DType, DTypeSet, Kind};
use syn::{
    Expr, ExprCall, FnArg, GenericArgument, GenericParam, Ident, ItemFn, PatType, PathArguments,
    ReturnType, Type,
};

/// A generic argument.
pub(super) enum Given {
    Type(DType),
    Const(i128),
}

impl Checker<'_> {
    pub(super) fn call(&mut self, call: &ExprCall) -> Checked<Value> {
        let Expr::Path(callee) = &*call.func else {
            return fail(&call.func, "this is not a function", "call a helper by its name");
        };
        let segments: Vec<_> = callee.path.segments.iter().collect();
        let (last, owner) = segments.split_last().expect("a path has a segment");
        let mut args = call.args.iter().map(|arg| self.expr(arg)).collect::<Checked<Vec<_>>>()?;
        if let Some(value) = self.math_primitive(&last.ident, &args)? {
            return Ok(value);
        }
        let helper = self.scope.functions.get(&name_of(&last.ident));
        if let Some(function) = helper.filter(|_| owner.is_empty() || self.is_math) {
            if self.is_math && is_cold(function) {
                return self.cold_call(function, &args);
            }
            let given = self.turbofish(&last.arguments)?;
            return self.inline(function, args, given, &last.ident);
        }
        if owner.is_empty() {
            let help = "helpers live with their ops in a `#[kerngen::module]`; math is in methods, as in `x.exp()`";
            return fail(&last.ident, format!("cannot find the function `{}`", last.ident), help);
        }
        let (dtype, span) = (self.path_type(owner.iter().copied())?, last.ident.span());
        let typed = self.graph.int(0, Some(dtype), span);
        match (name_of(&last.ident).as_str(), &args[..]) {
            ("from_bits", [bits]) => {
                self.require(typed, DTypeSet::FLOAT, "from_bits", span)?;
                let bits = self.node(bits, &call.args)?;
                self.expect(bits, bits_of(dtype), &call.args)?;
                Ok(Value::Node(self.graph.push(
                    Operation::FromBits,
                    vec![bits],
                    Ty::Known(dtype),
                    span,
                )))
            }
            ("new", [re, im]) => {
                self.require(typed, DTypeSet::COMPLEX, "new", span)?;
                let parts = vec![self.node(re, &call.args[0])?, self.node(im, &call.args[1])?];
                for (&part, tokens) in parts.iter().zip(&call.args) {
                    self.expect(part, dtype.real(), tokens)?;
                }
                self.prim("complex", parts, "new", span).map(Value::Node)
            }
            // `f32::exp(x)` is `x.exp()`.
            (_, [receiver, ..]) => {
                let receiver = self.node(receiver, &call.args[0])?;
                self.expect(receiver, dtype, &call.args[0])?;
                args.remove(0);
                self.value_method(receiver, &last.ident, args)
            }
            _ => fail(
                call,
                "a dtype has no such function",
                "it has `from_bits`, `new` and its methods",
            ),
        }
    }

    /// Runs `function` in place. Generics that are not `given` come from the arguments.
    pub(super) fn inline(
        &mut self,
        function: &ItemFn,
        args: Vec<Value>,
        given: Vec<Given>,
        call: &Ident,
    ) -> Checked<Value> {
        let params = parameters(function);
        if params.len() != args.len() {
            let message = format!("`{call}` takes {} arguments, not {}", params.len(), args.len());
            return fail(call, message, "give one for each parameter");
        }
        let caller = std::mem::take(&mut self.frame);
        let mut given = given.into_iter();
        for generic in &function.sig.generics.params {
            let name = match generic {
                GenericParam::Type(param) => &param.ident,
                GenericParam::Const(param) => &param.ident,
                GenericParam::Lifetime(_) => continue,
            };
            match (generic, given.next().or_else(|| self.infer(name, &params, &args))) {
                (GenericParam::Type(_), Some(Given::Type(dtype))) => {
                    self.frame.types.push((name_of(name), dtype))
                }
                (GenericParam::Const(param), Some(Given::Const(value))) => {
                    let id = self.graph.int(value, Some(self.scalar_type(&param.ty)?), call.span());
                    self.declare(name, Value::Node(id), false);
                }
                _ => {
                    return fail(
                        call,
                        format!("cannot tell what `{name}` is"),
                        format!("give it, as in `{call}::<..>(..)`"),
                    );
                }
            }
        }
        for (param, value) in params.iter().zip(args) {
            let value = self.ascribe(&value, &param.ty, call)?;
            self.bind(&param.pat, value)?;
        }
        let mut result = self.block(&function.block)?;
        if let ReturnType::Type(_, ty) = &function.sig.output {
            result = self.ascribe(&result, ty, ty)?;
        }
        self.frame = caller;
        Ok(result)
    }

    /// The generic called `name`, from an argument whose type is just that.
    fn infer(&mut self, name: &Ident, params: &[&PatType], args: &[Value]) -> Option<Given> {
        let mut literal = None;
        for (param, arg) in params.iter().zip(args) {
            match (unwrap_role(&param.ty).1, arg) {
                (Type::Array(array), Value::Array(items, _)) if matches!(&array.len, Expr::Path(p) if p.path.is_ident(name)) =>
                {
                    return Some(Given::Const(items.len() as i128));
                }
                (Type::Path(ty), &Value::Lookup(_, dtype)) if ty.path.is_ident(name) => {
                    return Some(Given::Type(dtype));
                }
                (Type::Path(ty), &Value::Node(id)) if ty.path.is_ident(name) => {
                    match self.graph.known(id) {
                        Some(dtype) => return Some(Given::Type(dtype)),
                        None => literal = Some(id),
                    }
                }
                _ => {}
            }
        }
        literal.map(|id| Given::Type(self.graph.settle(id)))
    }

    fn turbofish(&mut self, arguments: &PathArguments) -> Checked<Vec<Given>> {
        let PathArguments::AngleBracketed(list) = arguments else { return Ok(Vec::new()) };
        let given = list.args.iter().map(|argument| match argument {
            GenericArgument::Const(expr) => Ok(Given::Const(self.constant(expr)?.0)),
            // The name of a constant parses as a type.
            GenericArgument::Type(ty) => self.scalar_type(ty).map(Given::Type).or_else(|failure| {
                let expr = syn::parse2(quote::ToTokens::to_token_stream(ty)).ok();
                let constant = expr.and_then(|expr| self.constant(&expr).ok());
                constant.map(|(value, _)| Given::Const(value)).ok_or(failure)
            }),
            _ => fail(argument, "expected a dtype or a constant", "as in `helper::<T, 2>(x)`"),
        });
        given.collect()
    }

    /// The value of a call from the math sources to a primitive, which has a name for each width.
    fn math_primitive(&mut self, callee: &Ident, args: &[Value]) -> Checked<Option<Value>> {
        if !self.is_math {
            return Ok(None);
        }
        let name = name_of(callee);
        let stem = name.trim_end_matches("_f32").trim_end_matches("_f64");
        let Some(prim) = Prim::all().find(|prim| !prim.is_method && prim.name == stem) else {
            return Ok(None);
        };
        let args = args.iter().map(|arg| self.node(arg, callee)).collect::<Checked<_>>()?;
        Ok(Some(Value::Node(self.prim(prim.name, args, prim.name, callee.span())?)))
    }

    /// A call that stays one, so that a GPU makes it only where its branch is taken.
    fn cold_call(&mut self, function: &ItemFn, args: &[Value]) -> Checked<Value> {
        let (name, span) = (&function.sig.ident, function.sig.ident.span());
        let always = self.graph.int(1, Some(DType::Bool), span);
        let mut ids = vec![self.predicate.unwrap_or(always)];
        for (arg, param) in args.iter().zip(parameters(function)) {
            self.ascribe(arg, &param.ty, name)?;
            ids.push(self.node(arg, name)?);
        }
        let call =
            self.graph.push(Operation::Call(name_of(name)), ids, Ty::Known(DType::Bool), span);
        let mut fields = Vec::new();
        for (at, ty) in results(function).into_iter().enumerate() {
            let ty = Ty::Known(self.scalar_type(ty)?);
            fields.push(Value::Node(self.graph.push(Operation::Field(at), vec![call], ty, span)));
        }
        Ok(if fields.len() == 1 { fields.remove(0) } else { Value::Tuple(fields.into()) })
    }
}

/// The unsigned integer that holds a float's bits.
pub(super) fn bits_of(float: DType) -> DType {
    DType::of(Kind::Unsigned, float.size()).expect("each float has an integer of its size")
}

pub(super) fn is_cold(function: &ItemFn) -> bool {
    function.attrs.iter().any(|attribute| attribute.path().is_ident("cold"))
}

pub(super) fn parameters(function: &ItemFn) -> Vec<&PatType> {
    let typed = function.sig.inputs.iter();
    typed
        .filter_map(|input| if let FnArg::Typed(typed) = input { Some(typed) } else { None })
        .collect()
}

pub(super) fn results(function: &ItemFn) -> Vec<&Type> {
    match &function.sig.output {
        ReturnType::Default => Vec::new(),
        ReturnType::Type(_, ty) => match &**ty {
            Type::Tuple(tuple) => tuple.elems.iter().collect(),
            ty => vec![ty],
        },
    }
}
