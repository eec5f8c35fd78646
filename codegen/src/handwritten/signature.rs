//! The signature of a hand-written op: pointers, values and parameter structs.

use crate::syntax::{Generic, TypeExpr, collect, error, name_of, scalar_type};
use kerngen_core::DType;
use std::fmt;
use syn::{
    FnArg, GenericArgument, Ident, Pat, PathArguments, PointerMutability, Result, ReturnType, Type,
};

/// The most parameters that a hand-written op may have.
const MAX_PARAMS: usize = 128;

/// Names that a call takes, or that C++ is given, beside the declared parameters.
const RESERVED: [&str; 2] = ["stream", "launch"];

pub struct Param {
    pub name: Ident,
    pub kind: Kind,
}

pub enum Kind {
    Tensor(Pointer),
    /// A value whose type follows a generic. It takes any number, by the rule for scalars.
    Number(TypeExpr),
    /// A value of one type.
    Plain(Plain),
    /// A reference to a `#[repr(C)]` struct.
    Struct(syn::TypePath),
}

/// `*const T` or `*mut T`, perhaps inside `Strided` and `Option`.
pub struct Pointer {
    /// `None` for `c_void`, which takes a tensor of any dtype.
    pub element: Option<TypeExpr>,
    pub mutable: bool,
    pub strided: bool,
    pub optional: bool,
}

/// A dtype, `usize` or `isize`.
#[derive(Debug)]
pub struct Plain {
    pub name: String,
    pub dtype: DType,
}

#[derive(Debug)]
pub enum Returns {
    Nothing,
    /// An integer or enum of which anything but zero is an error.
    Status,
    Value(Plain),
}

impl Param {
    pub fn parse_all(signature: &syn::Signature, generics: &[Generic]) -> Result<Vec<Self>> {
        if signature.inputs.len() > MAX_PARAMS {
            let message = format!("a hand-written op has at most {MAX_PARAMS} parameters");
            return Err(error(&signature.ident, message, "gather values in a `#[repr(C)]` struct"));
        }
        let params = collect(signature.inputs.iter().map(|input| Self::parse(input, generics)))?;
        for (at, Self { name, .. }) in params.iter().enumerate() {
            let earlier = params[..at].iter().map(|param| &param.name);
            if earlier.chain(generics.iter().map(|generic| &generic.name)).any(|it| it == name) {
                return Err(error(name, "two parameters have this name", "rename one"));
            }
        }
        Ok(params)
    }

    /// The dtype of its elements or its value, but for a [`Plain`] one.
    pub fn ty(&self) -> Option<&TypeExpr> {
        match &self.kind {
            Kind::Tensor(pointer) => pointer.element.as_ref(),
            Kind::Number(ty) => Some(ty),
            Kind::Plain(_) | Kind::Struct(_) => None,
        }
    }

    /// Whether its type is one like `T::Compute`.
    pub fn is_derived(&self) -> bool {
        matches!(self.ty(), Some(TypeExpr::Associated(..)))
    }

    pub fn pointer(&self) -> Option<&Pointer> {
        if let Kind::Tensor(pointer) = &self.kind { Some(pointer) } else { None }
    }

    /// Whether every call has a tensor for it.
    pub fn is_required_tensor(&self) -> bool {
        self.pointer().is_some_and(|pointer| !pointer.optional)
    }

    /// The name of its struct, without the path to it.
    pub fn struct_name(&self) -> Option<String> {
        let Kind::Struct(ty) = &self.kind else { return None };
        ty.path.segments.last().map(|last| name_of(&last.ident))
    }

    fn parse(input: &FnArg, generics: &[Generic]) -> Result<Self> {
        let wrong = || error(input, "a parameter is a name and a type", "as in `x: *const T`");
        let FnArg::Typed(typed) = input else { return Err(wrong()) };
        let Pat::Ident(pattern) = &*typed.pat else { return Err(wrong()) };
        let name = pattern.ident.clone();
        if RESERVED.contains(&name_of(&name).as_str()) {
            let help = "kerngen passes the stream and the launch itself; remove or rename this";
            return Err(error(&name, format!("`{name}` is a reserved name"), help));
        }
        Ok(Self { name, kind: Kind::parse(&typed.ty, generics)? })
    }
}

impl Kind {
    fn parse(whole: &Type, generics: &[Generic]) -> Result<Self> {
        let dtype = |ty: &Type| TypeExpr::in_signature(ty, generics);
        let (optional, ty) = unwrap(whole, "Option");
        let (strided, ty) = unwrap(ty, "Strided");
        let kind = match ty {
            Type::Ptr(pointer) => {
                let untyped = last_name(&pointer.elem).is_some_and(|name| name == "c_void");
                let element = (!untyped).then(|| dtype(&pointer.elem)).transpose()?;
                let mutable = matches!(pointer.mutability, PointerMutability::Mut(_));
                Some(Self::Tensor(Pointer { element, mutable, strided, optional }))
            }
            _ if optional || strided => None,
            Type::Reference(reference) if reference.mutability.is_none() => {
                match bare(&reference.elem) {
                    ty @ Type::Path(path) if last_name(ty).is_some() && dtype(ty).is_err() => {
                        Some(Self::Struct(path.clone()))
                    }
                    _ => None,
                }
            }
            _ => Plain::parse(ty).map(Self::Plain).or_else(|| dtype(ty).ok().map(Self::Number)),
        };
        let help = "take `*const T` or `*mut T`, alone or in `Option<..>` or `Strided<..>`; \
                    a number; or `&Params` for a `#[repr(C)]` struct";
        kind.ok_or_else(|| {
            error(whole, "this type cannot be passed to a hand-written kernel", help)
        })
    }
}

impl Plain {
    fn parse(ty: &Type) -> Option<Self> {
        let name = last_name(ty)?;
        Some(Self { dtype: scalar_type(&name)?, name })
    }
}

impl Returns {
    pub fn parse(output: &ReturnType) -> Result<Self> {
        let ReturnType::Type(_, ty) = output else { return Ok(Self::Nothing) };
        if last_name(ty).is_some_and(|name| name == "Status") {
            return Ok(Self::Status);
        }
        let help = "return a number of one type, such as `usize`, or `Status` for an error code";
        let wrong = || error(ty, "a hand-written kernel cannot return this", help);
        Plain::parse(ty).map(Self::Value).ok_or_else(wrong)
    }
}

/// What C++ sees of a parameter, but for its dtype, which is each cell's.
impl fmt::Debug for Param {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pointer = self.pointer().map(|p| (p.element.is_some(), p.mutable, p.strided));
        let plain = if let Kind::Plain(plain) = &self.kind { Some(plain) } else { None };
        (name_of(&self.name), pointer, plain, self.struct_name()).fmt(f)
    }
}

/// `ty` without the invisible brackets that `macro_rules!` puts around a type.
fn bare(mut ty: &Type) -> &Type {
    while let Type::Group(syn::TypeGroup { elem, .. }) | Type::Paren(syn::TypeParen { elem, .. }) =
        ty
    {
        ty = elem;
    }
    ty
}

/// The last part of a path that has no generic arguments.
fn last_name(ty: &Type) -> Option<String> {
    let Type::Path(path) = bare(ty) else { return None };
    let last = path.path.segments.last().filter(|last| last.arguments.is_none())?;
    Some(name_of(&last.ident))
}

/// Whether `ty` is `wrapper<X>`, and then `X`; or else `ty`.
fn unwrap<'a>(ty: &'a Type, wrapper: &str) -> (bool, &'a Type) {
    if let Type::Path(path) = bare(ty)
        && let Some(last) = path.path.segments.last().filter(|last| last.ident == wrapper)
        && let PathArguments::AngleBracketed(list) = &last.arguments
        && let (1, Some(GenericArgument::Type(inner))) = (list.args.len(), list.args.first())
    {
        return (true, bare(inner));
    }
    (false, bare(ty))
}
