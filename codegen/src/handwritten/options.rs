//! The options of `#[extern_op]`: for each back end, where its kernel is and how it is built.
//!
//! An option is `name = value` for every back end, or `name(cuda = value, ..)` for some. Lists add
//! up; otherwise the value for one back end wins over that for `gpu`, and that over the general one.

use crate::syntax::{error, head, name_of, split, value_of};
use kerngen_core::{Backend, DType, arch::Arch};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::{Expr, Ident, LitStr, Result};

const OPTIONS: &str = "cpu, gpu, cuda, hip, call, kernel, device, ctype, archs, flags, defines, \
                       include, split, updates, ptx_only, unsupported";

/// The back ends that can have a hand-written kernel.
pub const BACKENDS: [Backend; 3] = [Backend::Cpu, Backend::Cuda, Backend::Hip];

#[derive(Default)]
pub struct Options {
    /// For each of [`BACKENDS`].
    pub cpp: [Cpp; BACKENDS.len()],
    /// The function in `cpu = rust(..)`.
    pub rust: Option<syn::Path>,
    /// The generic that gets a unit for each of its values.
    pub split: Option<Ident>,
    /// The outputs that a kernel may leave partly unwritten.
    pub updates: Vec<Ident>,
    /// The structs that `ctype` names.
    pub structs: Vec<Ident>,
}

/// One back end's C++ kernel.
#[derive(Debug, Default)]
pub struct Cpp {
    pub source: Option<String>,
    /// Whether the source is CUDA, to be read by HIP through the forwarding headers.
    pub forwarded: bool,
    /// Whether the source was written for `nvcc --ptx`, which has no host pass.
    pub ptx_only: bool,
    pub entry: Entry,
    /// The C++ spelling of a dtype or a struct, by its Rust name.
    pub ctypes: BTreeMap<String, String>,
    pub archs: Option<String>,
    pub flags: Vec<String>,
    pub defines: Vec<String>,
    pub include: Vec<String>,
}

/// What the shim runs.
#[derive(Clone, Debug, Default)]
pub enum Entry {
    /// The host function that has the op's name.
    #[default]
    Named,
    /// A host expression.
    Call(String),
    /// A `__global__` function.
    Kernel(String),
    /// A `__device__` function, around which the shim puts a `__global__` one.
    Device(String),
}

/// The back ends that a value is for, from the most general to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Every,
    Gpu,
    One(Backend),
}

/// One value of one option.
struct Setting {
    target: Target,
    option: Ident,
    /// The name before the `=`.
    key: Ident,
    rest: TokenStream,
}

impl Options {
    pub fn parse(given: Vec<(Ident, TokenStream)>) -> Result<Self> {
        let (mut options, mut settings) = (Self::default(), Vec::new());
        for (name, rest) in given {
            match name_of(&name).as_str() {
                "split" => options.split = Some(value_of(&name, rest)?),
                "ptx_only" if rest.is_empty() => {
                    let backends = BACKENDS.into_iter().zip(&mut options.cpp);
                    backends.for_each(|(backend, cpp)| cpp.ptx_only = backend == Backend::Cuda);
                }
                "updates" => {
                    let usage = || error(&name, "`updates` takes a list", "write `updates(dst)`");
                    let names = split(list(&rest).ok_or_else(usage)?, ',');
                    for name in names {
                        options.updates.push(syn::parse2(name)?);
                    }
                }
                _ => Setting::parse(name, rest, &mut settings)?,
            }
        }
        settings.sort_by_key(|setting| setting.target);
        let mut seen = BTreeSet::new();
        for setting in &settings {
            let Setting { target, option, .. } = setting;
            if !seen.insert((*target, setting.subject())) {
                let message = format!("`{option}` repeats what an earlier option says");
                return Err(error(&setting.key, message, "give each back end one value"));
            }
            options.apply(setting)?;
        }
        Ok(options)
    }

    fn apply(&mut self, setting: &Setting) -> Result<()> {
        let Setting { target, option, key, rest } = setting;
        if let (true, Ok(Expr::Call(call))) = (option == "cpu", value_of(key, rest.clone())) {
            let names = (&*call.func, call.args.len(), call.args.first());
            let (Expr::Path(word), 1, Some(Expr::Path(function))) = names else {
                return Err(error(call, "expected a path or a function", "write `rust(name)`"));
            };
            if word.path.is_ident("rust") {
                self.rust = Some(function.path.clone());
                return Ok(());
            }
        }
        if option == "ctype" && name_of(key).parse::<DType>().is_err() {
            self.structs.push(key.clone());
        }
        let named = BACKENDS.into_iter().zip(&mut self.cpp).filter(|(it, _)| target.covers(*it));
        for (backend, cpp) in named {
            let text = || value_of(key, rest.clone()).and_then(|literal| line(&literal));
            match name_of(option).as_str() {
                "kernel" | "device" | "archs" if backend == Backend::Cpu => {
                    return Err(error(key, format!("`{option}` is for GPUs"), "remove this value"));
                }
                "call" => cpp.entry = Entry::Call(text()?),
                "kernel" => cpp.entry = Entry::Kernel(text()?),
                "device" => cpp.entry = Entry::Device(text()?),
                "ctype" => drop(cpp.ctypes.insert(name_of(key), text()?)),
                "flags" => cpp.flags.extend(lines(key, rest)?),
                "defines" => cpp.defines.extend(lines(key, rest)?),
                "include" => cpp.include.extend(lines(key, rest)?),
                "archs" => {
                    let help = "write `archs(cuda = \"90a\", hip = \"gfx942\")`";
                    Arch::parse_list(backend, &text()?).map_err(|why| error(key, why, help))?;
                    cpp.archs = Some(text()?);
                }
                _ if text()?.contains(['"', '\\']) => {
                    let help = "write it with `/` between folders";
                    return Err(error(rest, "`#include` cannot name this path", help));
                }
                _ => {
                    cpp.source = Some(text()?);
                    cpp.forwarded = backend == Backend::Hip && *target == Target::Gpu;
                }
            }
        }
        Ok(())
    }
}

impl Setting {
    fn parse(option: Ident, rest: TokenStream, into: &mut Vec<Self>) -> Result<()> {
        let mut add =
            |target, key, rest| into.push(Self { target, option: option.clone(), key, rest });
        match (name_of(&option).as_str(), list(&rest)) {
            ("cpu" | "gpu" | "cuda" | "hip", _) => {
                add(Target::parse(&option)?, option.clone(), rest)
            }
            ("kernel" | "device" | "archs", None) => add(Target::Gpu, option.clone(), rest),
            ("call" | "flags" | "defines" | "include", None) => {
                add(Target::Every, option.clone(), rest)
            }
            (
                "call" | "kernel" | "device" | "archs" | "flags" | "defines" | "include",
                Some(all),
            ) => {
                for (key, rest) in pairs(all)? {
                    add(Target::parse(&key)?, key, rest);
                }
            }
            ("ctype", all) => {
                let help = "write `ctype(f16 = \"uint16_t\")` or `ctype(cuda(f16 = \"half\"))`";
                let all = all.ok_or_else(|| error(&option, "`ctype` takes a list", help))?;
                for (key, rest) in pairs(all)? {
                    let Some(inner) = list(&rest) else {
                        add(Target::Every, key, rest);
                        continue;
                    };
                    for (name, rest) in pairs(inner)? {
                        add(Target::parse(&key)?, name, rest);
                    }
                }
            }
            _ => {
                let message = format!("`{option}` is neither a parameter of this op nor an option");
                return Err(error(&option, message, format!("the options are {OPTIONS}")));
            }
        }
        Ok(())
    }

    /// What it decides. One target has one setting for each subject.
    fn subject(&self) -> String {
        match name_of(&self.option).as_str() {
            "kernel" | "device" => "call".to_owned(),
            "ctype" => format!("ctype {}", self.key),
            option => option.to_owned(),
        }
    }
}

impl Target {
    fn parse(name: &Ident) -> Result<Self> {
        let one = BACKENDS.into_iter().find(|backend| name == backend.name()).map(Self::One);
        let wrong =
            || error(name, format!("`{name}` is no back end"), "write cpu, gpu, cuda or hip");
        one.or((name == "gpu").then_some(Self::Gpu)).ok_or_else(wrong)
    }

    fn covers(self, backend: Backend) -> bool {
        match self {
            Self::Every => true,
            Self::Gpu => backend != Backend::Cpu,
            Self::One(one) => one == backend,
        }
    }
}

/// What is between the parentheses, if `rest` is a list.
fn list(rest: &TokenStream) -> Option<TokenStream> {
    match &rest.clone().into_iter().collect::<Vec<_>>()[..] {
        [TokenTree::Group(list)] if list.delimiter() == Delimiter::Parenthesis => {
            Some(list.stream())
        }
        _ => None,
    }
}

fn pairs(list: TokenStream) -> Result<Vec<(Ident, TokenStream)>> {
    split(list, ',').into_iter().map(head).collect()
}

/// The strings of `key = ["a", "b"]` or `key = "a"`.
fn lines(key: &Ident, rest: &TokenStream) -> Result<Vec<String>> {
    let items = match value_of(key, rest.clone())? {
        Expr::Array(array) => array.elems.into_iter().collect(),
        one => vec![one],
    };
    items.iter().map(|item| line(&syn::parse2(quote::quote!(#item))?)).collect()
}

/// The text of `literal`, on one line.
fn line(literal: &LitStr) -> Result<String> {
    let value = literal.value();
    let text = value.lines().map(str::trim).collect::<Vec<_>>().join(" ").trim().to_owned();
    if text.is_empty() || text.contains(char::is_control) || text.ends_with('\\') {
        let message = "this text is empty, has a control character or ends in a backslash";
        return Err(error(literal, message, "write a path, a flag or C++"));
    }
    Ok(text)
}
