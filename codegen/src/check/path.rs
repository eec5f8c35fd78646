//! Names: variables, constants and types.

use super::failure::{Checked, fail};
use super::{Checker, Value};
use crate::ir::Id;
use crate::syntax::{Role, TypeExpr, name_of, unwrap_role};
use kerngen_core::{DType, DTypeSet, Kind};
use quote::ToTokens;
use syn::{Ident, ItemConst, Path, PathSegment, Type};

impl Checker<'_> {
    pub(super) fn path(&mut self, path: &Path) -> Checked<Value> {
        let segments: Vec<_> = path.segments.iter().collect();
        let (last, before) = segments.split_last().expect("a path has a segment");
        let (name, span) = (name_of(&last.ident), last.ident.span());
        let variable = self.frame.variables.iter().rfind(|variable| variable.name == name);
        if let (Some(variable), []) = (variable, before) {
            let value = variable.value.clone();
            // Each use of a literal takes the type that its own context needs.
            let Value::Node(id) = value else { return Ok(value) };
            let open =
                self.graph.known(id).is_none().then(|| self.graph.copy_literal(id, false, span));
            return Ok(Value::Node(open.flatten().unwrap_or(id)));
        }
        let in_consts = before.last().is_some_and(|segment| segment.ident == "consts");
        let owner = if in_consts { &before[..before.len() - 1] } else { before };
        let owner = owner.iter().copied().skip_while(|s| s.ident == "std" || s.ident == "core");
        let dtype = owner.clone().next().map(|_| self.path_type(owner));
        match (dtype, self.scope.constants.get(&name)) {
            (Some(Ok(dtype)), _) if in_consts => self.math_constant(&last.ident, Some(dtype)),
            (None, _) if in_consts => self.math_constant(&last.ident, None),
            (Some(Ok(dtype)), _) => self.type_constant(&last.ident, dtype).map(Value::Node),
            (None, Some(constant)) => self.shared_constant(constant),
            (Some(Err(_)), Some(constant)) if self.is_math => self.shared_constant(constant),
            (Some(Err(failure)), _) => Err(failure),
            (None, None) => {
                let help = "an op sees its parameters, its own `let` and `const`, and the constants of its `#[kerngen::module]`";
                fail(path, format!("cannot find `{name}`"), help)
            }
        }
    }

    /// The dtype that `ty` names in the function that is being run.
    pub(super) fn scalar_type(&self, ty: &Type) -> Checked<DType> {
        Ok(fixed(TypeExpr::parse(ty, &|name| self.generic_type(name))?))
    }

    pub(super) fn path_type<'s>(
        &self,
        segments: impl IntoIterator<Item = &'s PathSegment>,
    ) -> Checked<DType> {
        Ok(fixed(TypeExpr::from_path(segments, &|name| self.generic_type(name))?))
    }

    /// Requires `value` to fit the type that was written for it, and gives it that type.
    pub(super) fn ascribe(
        &mut self,
        value: &Value,
        ty: &Type,
        tokens: impl ToTokens + Copy,
    ) -> Checked<Value> {
        self.spend(1)?;
        match (value, unwrap_role(ty)) {
            (_, (_, Type::Infer(_))) | (Value::Index, (Role::Index, _)) => Ok(value.clone()),
            (Value::Tuple(items), (_, Type::Tuple(types))) if items.len() == types.elems.len() => {
                items
                    .iter()
                    .zip(&types.elems)
                    .map(|(item, ty)| self.ascribe(item, ty, tokens))
                    .collect::<Checked<_>>()
                    .map(Value::Tuple)
            }
            (Value::Array(items, name), (_, Type::Array(array)))
                if self.constant(&array.len)?.0 == items.len() as i128 =>
            {
                let dtype = self.scalar_type(&array.elem)?;
                let items = items.iter().map(|&item| self.coerce(item, dtype, tokens));
                Ok(Value::Array(items.collect::<Checked<_>>()?, name.clone()))
            }
            (&Value::Lookup(_, dtype), (Role::Lookup, ty)) if self.scalar_type(ty)? == dtype => {
                Ok(value.clone())
            }
            (&Value::Node(id), (Role::Element | Role::Row | Role::Scalar, ty)) => {
                self.coerce(id, self.scalar_type(ty)?, tokens).map(Value::Node)
            }
            _ => {
                let message = format!("this is not a `{}`", ty.to_token_stream());
                fail(tokens, message, "change the value or the type")
            }
        }
    }

    fn generic_type(&self, name: &str) -> Option<TypeExpr> {
        self.frame
            .types
            .iter()
            .find(|(known, _)| known == name)
            .map(|&(_, dtype)| TypeExpr::Fixed(dtype))
    }

    fn shared_constant(&mut self, constant: &ItemConst) -> Checked<Value> {
        let caller = std::mem::take(&mut self.frame);
        let value = self.expr(&constant.expr)?;
        let value = self.ascribe(&value, &constant.ty, &constant.expr)?;
        self.frame = caller;
        Ok(match value {
            Value::Array(items, _) => Value::Array(items, Some(name_of(&constant.ident))),
            value => value,
        })
    }

    /// `T::MAX` and its like. The limits are those of the stored format.
    fn type_constant(&mut self, ident: &Ident, dtype: DType) -> Checked<Id> {
        let (name, span) = (name_of(ident), ident.span());
        let sets = [
            ("IS_BOOL", DTypeSet::BOOL),
            ("IS_INT", DTypeSet::INT),
            ("IS_SIGNED", DTypeSet::SIGNED),
            ("IS_UNSIGNED", DTypeSet::UNSIGNED),
            ("IS_FLOAT", DTypeSet::FLOAT),
            ("IS_COMPLEX", DTypeSet::COMPLEX),
        ];
        if let Some((_, set)) = sets.iter().find(|(known, _)| *known == name) {
            return Ok(self.graph.int(set.contains(dtype).into(), Some(DType::Bool), span));
        }
        // Any float stands in for a dtype that is none, which is then refused below.
        let format = dtype.float_format().or(DType::F64.float_format()).expect("f64 is a float");
        let (accepts, float) = match name.as_str() {
            "BITS" => return Ok(self.graph.int(8 * dtype.size() as i128, Some(DType::U32), span)),
            "MANTISSA_DIGITS" => {
                let zero = self.graph.int(0, Some(dtype), span);
                self.require(zero, DTypeSet::FLOAT, &name, span)?;
                return Ok(self.graph.int(
                    (format.mantissa_bits + 1).into(),
                    Some(DType::U32),
                    span,
                ));
            }
            "MIN" => (DTypeSet::ALL - DTypeSet::COMPLEX, -format.max),
            "MAX" => (DTypeSet::ALL - DTypeSet::COMPLEX, format.max),
            "EPSILON" => (DTypeSet::FLOAT, power_of_two(-i64::from(format.mantissa_bits))),
            "MIN_POSITIVE" => {
                (DTypeSet::FLOAT, power_of_two(2 - (1 << (format.exponent_bits - 1))))
            }
            "INFINITY" => (DTypeSet::FLOAT, f64::INFINITY),
            "NEG_INFINITY" => (DTypeSet::FLOAT, f64::NEG_INFINITY),
            "NAN" => (DTypeSet::FLOAT, f64::NAN),
            _ => {
                let flags = sets.map(|(name, _)| name).join(", ");
                let help = format!(
                    "there are MIN, MAX, BITS, MANTISSA_DIGITS, EPSILON, MIN_POSITIVE, INFINITY, NEG_INFINITY, NAN, {flags}"
                );
                return fail(ident, format!("a dtype has no constant `{name}`"), help);
            }
        };
        let id = match dtype.int_range() {
            Some(range) => self.graph.int(
                *if float < 0.0 { range.start() } else { range.end() },
                Some(dtype),
                span,
            ),
            None => self.graph.float(float, float as f32, Some(dtype), span),
        };
        self.require(id, accepts, &name, span).map(|_| id)
    }

    /// `consts::PI`, which is a literal, or `f32::consts::PI`.
    fn math_constant(&mut self, ident: &Ident, dtype: Option<DType>) -> Checked<Value> {
        macro_rules! constants {
            ($($name:ident)*) => { [$((stringify!($name), std::f64::consts::$name, std::f32::consts::$name)),*] };
        }
        let constants = constants!(
            E PI TAU SQRT_2 LN_2 LN_10 LOG2_E LOG2_10 LOG10_E LOG10_2 FRAC_1_PI FRAC_2_PI FRAC_1_SQRT_2
            FRAC_2_SQRT_PI FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6 FRAC_PI_8
        );
        let is_float = dtype.is_none_or(|dtype| dtype.kind() == Kind::Float);
        let Some(&(_, double, single)) =
            constants.iter().find(|(name, ..)| is_float && ident == name)
        else {
            let help = format!("floats have {}", constants.map(|(name, ..)| name).join(", "));
            return fail(ident, format!("there is no constant `{ident}`"), help);
        };
        Ok(Value::Node(self.graph.float(double, single, dtype, ident.span())))
    }
}

fn fixed(ty: TypeExpr) -> DType {
    ty.resolve(&|_| unreachable!("a body's generics are replaced as they are parsed"))
}

fn power_of_two(exponent: i64) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}
