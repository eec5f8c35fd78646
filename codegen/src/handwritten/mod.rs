//! `#[extern_op]`: the table of an op whose kernels are hand-written, and the code around them.

#[cfg(feature = "build")]
pub mod cpp;
#[cfg(feature = "build")]
pub mod ctypes;
#[cfg(feature = "build")]
pub mod directive;
#[cfg(feature = "build")]
pub mod items;
mod options;
pub mod rust;
mod signature;

use crate::hash::stable_hash;
use crate::syntax::{self, Arguments, Exclusion, Generic, Scope, error, name_of};
use crate::table::{self, Cell};
use kerngen_core::{Backend, DType};
use options::{BACKENDS, Cpp, Entry, Options};
use proc_macro2::TokenStream;
use signature::{Kind, Param, Returns};
use std::fmt;
use syn::{Attribute, ForeignItemFn, Ident, Result, Safety, Visibility};

const NOT_EMULATED: &str = "a host compiler cannot build hand-written GPU kernels";

/// A checked `#[extern_op]`: each cell has, on each back end, a source or an exclusion.
pub struct ExternOp {
    pub name: Ident,
    pub generics: Vec<Generic>,
    pub cells: Vec<Cell>,
    /// What its symbols hold. The macro and `build.rs` each work it out alone.
    pub symbol: String,
    pub attrs: Vec<Attribute>,
    vis: Visibility,
    params: Vec<Param>,
    returns: Returns,
    options: Options,
}

impl ExternOp {
    /// Checks a function with no body, and the arguments of its attribute.
    pub fn parse(
        arguments: TokenStream,
        item: TokenStream,
        scope: &Scope,
        package: &str,
    ) -> Result<Self> {
        if let Ok(syn::ItemFn { block, .. }) = syn::parse2(item.clone()) {
            let help = "end it with `;`, and name a Rust kernel with `cpu = rust(function)`";
            return Err(error(block, "a hand-written op has no body", help));
        }
        let ForeignItemFn { attrs, vis, sig, .. } = syn::parse2(item)?;
        let plain = sig.constness.is_none() && sig.asyncness.is_none() && sig.abi.is_none();
        if !plain || sig.variadic.is_some() || !matches!(sig.safety, Safety::Unsafe(_)) {
            let help = "kerngen cannot check what the kernel does with its pointers";
            return Err(error(&sig.ident, "a hand-written op is a plain `unsafe fn`", help));
        }
        let generics = syntax::generics(&sig.generics)?;
        let params = Param::parse_all(&sig, &generics)?;
        let returns = Returns::parse(&sig.output)?;

        let mut arguments = Arguments::parse(arguments, &generics, &scope.sets)?;
        let options = Options::parse(std::mem::take(&mut arguments.options))?;
        arguments.refuse_options(&generics)?;
        arguments.inherit(scope, &generics)?;
        let (backends, reason) = (vec![Backend::Emulator], NOT_EMULATED.to_owned());
        arguments.exclusions.insert(0, Exclusion { backends, filter: Vec::new(), reason });
        let cells = table::cells(&generics, &arguments)?;

        let (name, symbol) = (sig.ident, String::new());
        let op = Self { name, generics, cells, symbol, attrs, vis, params, returns, options };
        syntax::collect([op.check_sources(), op.check_names(), op.check_launch()])?;
        let hash = stable_hash(&(env!("CARGO_PKG_VERSION"), package, &op));
        Ok(Self { symbol: format!("{}_{hash:016x}", op.name()), ..op })
    }

    /// The name of the op.
    pub fn name(&self) -> String {
        name_of(&self.name)
    }

    /// The entry point of `cell` on `backend`.
    fn symbol(&self, backend: Backend, cell: &Cell) -> String {
        format!("kerngen_{backend}_{}{}", self.symbol, cell.suffix())
    }

    /// The cells that have a kernel on `backend`.
    pub fn kernels(&self, backend: Backend) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(move |cell| cell.exclusion(backend).is_none())
    }

    /// The architectures that its kernels on `backend` are limited to.
    pub fn archs(&self, backend: Backend) -> Option<&str> {
        self.cpp(backend)?.archs.as_deref()
    }

    /// The C++ kernel on `backend`, if it has one.
    fn cpp(&self, backend: Backend) -> Option<&Cpp> {
        let cpp = &self.options.cpp[BACKENDS.iter().position(|&known| known == backend)?];
        (cpp.source.is_some() && self.kernels(backend).next().is_some()).then_some(cpp)
    }

    /// Whether a call gives a grid, a block and shared bytes.
    fn takes_launch(&self) -> bool {
        let mut kernels = BACKENDS.into_iter().filter_map(|backend| self.cpp(backend));
        kernels.any(|cpp| matches!(cpp.entry, Entry::Kernel(_) | Entry::Device(_)))
    }

    /// The dtype of `param` in `cell`, if it has one.
    fn dtype(param: &Param, cell: &Cell) -> Option<DType> {
        if let Kind::Plain(value) = &param.kind {
            return Some(value.dtype);
        }
        param.ty().map(|ty| ty.resolve(&|generic| cell.dtype(generic)))
    }

    /// The invariant: no cell is left with neither a kernel nor a reason.
    fn check_sources(&self) -> Result<()> {
        let in_rust = |backend| backend == Backend::Cpu && self.options.rust.is_some();
        let open = |&backend: &Backend| {
            !in_rust(backend) && self.cpp(backend).is_none() && self.kernels(backend).count() > 0
        };
        let missing: Vec<_> = BACKENDS.into_iter().filter(open).map(Backend::name).collect();
        let source = match missing[..] {
            [] => return Ok(()),
            ["cpu", ..] => "`cpu = \"file.hpp\"` or `cpu = rust(function)`".to_owned(),
            [one] => format!("`{one} = \"file\"`, or `gpu = \"file.cuh\"` for both vendors"),
            _ => "`gpu = \"file.cuh\"`".to_owned(),
        };
        let (name, list) = (name_of(&self.name), missing.join(", "));
        let help = format!("add {source}; or declare `unsupported({list}, reason = \"..\")`");
        Err(error(&self.name, format!("`{name}` has no source for {list}"), help))
    }

    /// Checks that what the options name exists.
    fn check_names(&self) -> Result<()> {
        let Options { split, updates, structs, .. } = &self.options;
        let generics = self.generics.iter().map(|generic| &generic.name);
        let mut names = generics.chain(self.params.iter().map(|it| &it.name)).chain([&self.name]);
        if let Some(name) = names.find(|name| !name.to_string().is_ascii()) {
            return Err(error(name, "this name also stands in C++", "write it in ASCII"));
        }
        if let Some(split) = split.as_ref().filter(|_| self.split().is_none()) {
            let help = "name a dtype or constant parameter, to get one unit for each of its values";
            return Err(error(split, format!("`{split}` is not a parameter of this op"), help));
        }
        let writes = |name: &Ident| {
            let param = self.params.iter().find(|param| param.name == *name);
            param.and_then(Param::pointer).is_some_and(|pointer| pointer.mutable)
        };
        if let Some(name) = updates.iter().find(|name| !writes(name)) {
            let help = "`updates` lists the outputs that a kernel may leave partly unwritten";
            return Err(error(name, format!("`{name}` is not a `*mut` parameter"), help));
        }
        let taken =
            |name: &Ident| self.params.iter().any(|p| p.struct_name() == Some(name_of(name)));
        if let Some(name) = structs.iter().find(|name| !taken(name)) {
            let help = "`ctype` spells one dtype, or a struct that the op takes by reference";
            return Err(error(name, format!("`{name}` is no dtype or struct of this op"), help));
        }
        Ok(())
    }

    fn check_launch(&self) -> Result<()> {
        if self.takes_launch() && matches!(self.returns, Returns::Value(_)) {
            let help = "write the result through a pointer, or bind a host function with `call`";
            return Err(error(&self.name, "a GPU kernel cannot return a value", help));
        }
        Ok(())
    }

    /// The position of the generic that `split` names.
    fn split(&self) -> Option<usize> {
        let split = self.options.split.as_ref()?;
        self.generics.iter().position(|generic| generic.name == *split)
    }
}

/// Everything that the macro and the build script must agree on.
impl fmt::Debug for ExternOp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, generics, cells, params, returns, options, .. } = self;
        let generics: Vec<_> = generics.iter().map(|generic| name_of(&generic.name)).collect();
        let dtypes = |cell| params.iter().map(move |param| Self::dtype(param, cell));
        let dtypes: Vec<_> = cells.iter().flat_map(dtypes).collect();
        (name_of(name), generics, cells, params, dtypes, returns, &options.cpp).fmt(f)
    }
}
