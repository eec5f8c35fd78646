//! The C++ around a hand-written kernel: one template that calls it, and an entry point per cell.

use super::ExternOp;
use super::ctypes::{FORWARDED, standard_type};
use super::directive::{Directive, FIRST_HEADER};
use super::options::{Cpp, Entry};
use super::signature::{Kind, Param, Returns};
use crate::emit::{angled, cpp::CellLine, list, names::plain};
use crate::syntax::name_of;
use crate::table::{Cell, Key};
use kerngen_core::{Backend, DType, limits::MAX_RANK};
use std::collections::{BTreeMap, BTreeSet};

/// The words that Rust allows as names and C++ does not.
const KEYWORDS: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char \
    class compl concept const constexpr continue decltype default delete do double else enum \
    explicit export extern false float for friend goto if inline int long mutable namespace new \
    noexcept not nullptr operator or private protected public register requires return short \
    signed sizeof static struct switch template this throw true try typedef typeid typename union \
    unsigned using virtual void volatile while xor";

/// Where the headers that forward CUDA to HIP are, among the generated files.
pub const FORWARDING: &str = "include/forward";

/// What stands around a source that was only ever compiled to PTX. Its tests of `__CUDA_ARCH__`
/// expect a GPU, so nvcc's host pass must take the branches that the newest device pass takes.
const AS_DEVICE_CODE: [&str; 2] = [
    "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#include <cuda_fp8.h>\n\
     #pragma push_macro(\"__CUDA_ARCH__\")\n\
     #ifndef __CUDA_ARCH__\n#define __CUDA_ARCH__ (__CUDA_ARCH_LIST__)\n#endif\n",
    "#pragma pop_macro(\"__CUDA_ARCH__\")\n",
];

/// The text of each unit of `op` on `backend`, after what tells it from the others. `root` leads
/// from the crate that builds them to the folder at which the op's paths start.
pub fn units(op: &ExternOp, backend: Backend, root: &str) -> Vec<(String, String)> {
    let Some(options) = op.cpp(backend) else { return Vec::new() };
    let folder = |dir: &str| {
        // The same on every system, so it cannot ask `Path`.
        let is_absolute = dir.starts_with('/') || dir.get(1..2) == Some(":");
        if root.is_empty() || is_absolute { dir.to_owned() } else { format!("{root}/{dir}") }
    };
    let mut head: String =
        options.forwarded.then(|| Directive::Forward.print(FORWARDING)).into_iter().collect();
    head += &Directive::Include.print(if root.is_empty() { "." } else { root });
    head.extend(options.include.iter().map(|dir| Directive::Include.print(&folder(dir))));
    head.extend(options.defines.iter().map(|define| Directive::Define.print(define)));
    head.extend(options.flags.iter().map(|flag| Directive::Flag.print(flag)));
    head.extend(options.archs.iter().map(|archs| Directive::Archs.print(archs)));

    let mut parts = BTreeMap::<Option<Key>, Vec<&Cell>>::new();
    for cell in op.kernels(backend) {
        parts.entry(op.split().map(|generic| cell.key[generic])).or_default().push(cell);
    }
    let printer = Printer { op, backend, options };
    let unit = |(value, cells): (Option<Key>, Vec<&Cell>)| {
        let part = value.map_or_else(String::new, |value| format!("-{value}"));
        (part, format!("{head}\n{}", printer.unit(&cells)))
    };
    parts.into_iter().map(unit).collect()
}

struct Printer<'a> {
    op: &'a ExternOp,
    backend: Backend,
    options: &'a Cpp,
}

impl Printer<'_> {
    fn unit(&self, cells: &[&Cell]) -> String {
        let dtypes: BTreeSet<_> = cells.iter().flat_map(|cell| self.dtypes(cell)).collect();
        let (own, standard): (Vec<_>, Vec<_>) =
            dtypes.into_iter().partition(|dtype| self.options.ctypes.contains_key(dtype.name()));
        let mut headers: BTreeSet<_> =
            standard.iter().filter_map(|&dtype| self.standard_type(dtype).1).collect();
        // nvcc includes this by itself, so CUDA sources seldom do.
        headers.extend(self.options.forwarded.then_some("cuda_runtime.h"));
        let mut text = format!("#define KERNGEN_MAX_RANK {MAX_RANK}\n{FIRST_HEADER}\n");
        text.extend(self.options.forwarded.then(|| format!("#define {FORWARDED}\n")));
        text.extend(headers.iter().map(|header| format!("#include <{header}>\n")));
        let include =
            format!("#include \"{}\"\n", self.options.source.as_deref().unwrap_or_default());
        let [before, after] = if self.options.ptx_only { AS_DEVICE_CODE } else { ["", ""] };
        text += &format!("\n{before}{include}{after}\n");

        // Kernel sources often have macros with names like `BLOCK_SIZE`.
        text.extend(self.op.generics.iter().map(|it| format!("#undef {}\n", variable(&it.name))));
        text.extend(own.iter().map(|&dtype| {
            let (ty, size) = (self.dtype(dtype), dtype.size());
            format!("static_assert(sizeof({ty}) == {size}, \"the `ctype` of {dtype} has another size\");\n")
        }));
        text += &format!("\nnamespace {{\n\n{}\n}}  // namespace\n\n", self.template());

        let declared = match &self.op.returns {
            Returns::Nothing => "void".to_owned(),
            Returns::Status => "kerngen::shim::Status".to_owned(),
            Returns::Value(value) => self.plain(&value.name, value.dtype),
        };
        for cell in cells {
            let (symbol, key) =
                (self.op.symbol(self.backend, cell), cell.describe(&self.op.generics));
            let arguments = format!("{declared}, kerngen_call{}", self.arguments(cell));
            text += &CellLine::print("EXTERN", &symbol, &arguments, &key);
        }
        text += "\n// Where a unit's templates cannot be hidden, a second of the same name must not link.\n\
                 #ifdef KERNGEN_NOT_ISOLATED\nextern \"C\" {\n";
        let guards: BTreeSet<_> = cells.iter().map(|cell| self.guard(cell)).collect();
        text.extend(guards.iter().map(|guard| format!("char {guard} = 1;\n")));
        text + "}\n#endif\n"
    }

    /// `kerngen_call`, which unpacks the arguments and calls the kernel.
    fn template(&self) -> String {
        let op = self.op;
        let generics = op.generics.iter().map(|generic| match &generic.constant {
            Some((dtype, ty)) => (self.plain(&name_of(ty), *dtype), variable(&generic.name)),
            None => ("typename".to_owned(), variable(&generic.name)),
        });
        let derived = self.derived().map(|param| ("typename".to_owned(), self.element(param)));
        let all: Vec<_> = generics.chain(derived).collect();
        let head = angled(all.iter().map(|(kind, name)| format!("{kind} {name}")));
        let head = if head.is_empty() { head } else { format!("template {head}\n") };

        let (mut locals, mut parameters) = (String::new(), Vec::new());
        for (at, param) in op.params.iter().enumerate() {
            let (name, element) = (variable(&param.name), self.element(param));
            let named = format!("({at}, \"{}\")", name_of(&param.name));
            let constness =
                if param.pointer().is_some_and(|it| it.mutable) { "" } else { "const " };
            let (ty, read) = match &param.kind {
                Kind::Tensor(pointer) if pointer.strided => (
                    format!("kerngen::Strided<{constness}{element}>"),
                    format!("strided<{constness}{element}>{named}"),
                ),
                Kind::Tensor(_) => (
                    format!("{constness}{element}*"),
                    format!("pointer<{constness}{element}>{named}"),
                ),
                Kind::Struct(_) => (element.clone(), format!("reference<{element}>{named}")),
                Kind::Number(_) | Kind::Plain(_) => {
                    (element.clone(), format!("value<{element}>({at})"))
                }
            };
            locals += &format!("    [[maybe_unused]] {ty} {name} = kerngen_frame.{read};\n");
            parameters.push(format!("{ty} {name}"));
        }

        let names = list(op.params.iter().map(|param| variable(&param.name)));
        let (callee, arguments) = self.callee();
        let (mut text, arguments) = (String::new(), arguments.unwrap_or_else(|| names.clone()));
        let launch = |kernel: String, arguments: String| {
            let arguments = ["stream".to_owned(), kernel, arguments];
            format!("kerngen_frame.launch({})", list(arguments.iter().filter(|it| !it.is_empty())))
        };
        let call = match &self.options.entry {
            Entry::Call(expression) if expression.contains('(') => expression.clone(),
            Entry::Named | Entry::Call(_) => {
                let stream = (self.backend != Backend::Cpu).then_some("stream");
                let arguments = Some(arguments.as_str()).filter(|list| !list.is_empty());
                format!("{callee}({})", list(arguments.into_iter().chain(stream)))
            }
            Entry::Kernel(_) => launch(callee, arguments),
            Entry::Device(_) => {
                let (name, parameters) =
                    (format!("kerngen_{}", name_of(&op.name)), list(parameters));
                text = format!(
                    "{head}__global__ void {name}_kernel({parameters}) {{\n    {callee}({arguments});\n}}\n\n"
                );
                launch(format!("{name}_kernel{}", angled(all.iter().map(|(_, name)| name))), names)
            }
        };
        format!(
            "{text}{head}auto kerngen_call([[maybe_unused]] kerngen::shim::Frame& kerngen_frame, \
             [[maybe_unused]] kerngen::shim::Stream stream) {{\n{locals}    return {call};\n}}\n"
        )
    }

    /// The function with its template arguments, and its arguments if the op writes them out.
    fn callee(&self) -> (String, Option<String>) {
        let text = match &self.options.entry {
            Entry::Named => &format!("::{}", variable(&self.op.name)),
            Entry::Call(text) | Entry::Kernel(text) | Entry::Device(text) => text,
        };
        let mut depth = 0;
        let opening = text.ends_with(')').then(|| {
            text.rfind(|c| {
                depth += i32::from(c == ')') - i32::from(c == '(');
                depth == 0
            })
        });
        let (function, arguments) = match opening.flatten() {
            Some(at) => (&text[..at], Some(text[at + 1..text.len() - 1].to_owned())),
            None => (text.as_str(), None),
        };
        let generics = angled(self.op.generics.iter().map(|generic| variable(&generic.name)));
        let is_bare = !function.contains('<') && arguments.is_none();
        (if is_bare { function.to_owned() + &generics } else { function.to_owned() }, arguments)
    }

    /// A name that two units share if they instantiate the same template with the same arguments.
    fn guard(&self, cell: &Cell) -> String {
        let callee = self.callee().0;
        let words = callee.split(|c: char| !c.is_alphanumeric() && c != '_');
        let value = |word: &str| {
            let generic = self.op.generics.iter().position(|it| variable(&it.name) == word);
            generic.map_or(word.to_owned(), |at| cell.key[at].to_string())
        };
        let mut name = words.map(value).collect::<Vec<_>>().join("_");
        if !callee.contains('<') {
            name += &cell.suffix();
        }
        plain(&format!("kerngen_{}_kernel_defined_twice_{name}", self.backend))
    }

    /// The template arguments of `kerngen_call` for `cell`.
    fn arguments(&self, cell: &Cell) -> String {
        let generics = self.op.generics.iter().zip(&cell.key).map(|(generic, key)| match *key {
            Key::DType(dtype) => self.dtype(dtype),
            Key::Const(value) => generic.literal(value),
        });
        let derived = self.derived().filter_map(|param| ExternOp::dtype(param, cell));
        angled(generics.chain(derived.map(|dtype| self.dtype(dtype))))
    }

    /// The parameters whose type is one like `T::Compute`, which C++ gets as a template argument.
    fn derived(&self) -> impl Iterator<Item = &Param> {
        self.op.params.iter().filter(|param| param.is_derived())
    }

    /// Every dtype that the shim of `cell` names.
    fn dtypes(&self, cell: &Cell) -> Vec<DType> {
        let params = self.op.params.iter().filter_map(|it| ExternOp::dtype(it, cell));
        let result = if let Returns::Value(it) = &self.op.returns { Some(it.dtype) } else { None };
        cell.key.iter().filter_map(|key| key.dtype()).chain(params).chain(result).collect()
    }

    /// The type of the value of `param`, or of what it points to.
    fn element(&self, param: &Param) -> String {
        if let Kind::Plain(value) = &param.kind {
            return self.plain(&value.name, value.dtype);
        }
        if let Some(name) = param.struct_name() {
            return self.options.ctypes.get(&name).cloned().unwrap_or(name);
        }
        match (param.ty().map(|ty| ty.generic()), ExternOp::dtype(param, &self.op.cells[0])) {
            _ if param.is_derived() => format!("kerngen_type_of_{}", name_of(&param.name)),
            (Some(Some(generic)), _) => variable(&self.op.generics[generic].name),
            (_, Some(dtype)) => self.dtype(dtype),
            (_, None) => "void".to_owned(),
        }
    }

    fn plain(&self, name: &str, dtype: DType) -> String {
        match name {
            "usize" => "size_t".to_owned(),
            "isize" => "ptrdiff_t".to_owned(),
            _ => self.dtype(dtype),
        }
    }

    fn dtype(&self, dtype: DType) -> String {
        let own = self.options.ctypes.get(dtype.name()).cloned();
        own.unwrap_or_else(|| self.standard_type(dtype).0)
    }

    fn standard_type(&self, dtype: DType) -> (String, Option<&'static str>) {
        standard_type(dtype, self.backend, self.options.forwarded)
    }
}

/// The C++ name of a parameter: its own, with a `_` after a keyword.
fn variable(name: &syn::Ident) -> String {
    let name = name_of(name);
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { name + "_" } else { name }
}
