//! The Rust of a hand-written op: its function, its table, and the glue for a kernel in Rust.

use super::ExternOp;
use super::signature::{Kind, Param, Plain, Pointer, Returns};
use crate::emit::names::Namer;
use crate::emit::rust::{ALLOW, Place, attribute, key, links, op_static};
use crate::emit::{angled, indent, list};
use crate::syntax::name_of;
use crate::table::{Cell, Key};
use kerngen_core::{Backend, DType};
use quote::ToTokens;

const SAFETY: &str = "///\n/// # Safety\n///\n\
    /// The kernel gets bare pointers, so the tensors must be as large as it takes them to be.\n";

/// The function and the module that `op` becomes.
pub fn op(op: &ExternOp, place: &Place) -> String {
    let with = |name: &str| -> String {
        op.attrs.iter().filter(|attr| attr.path().is_ident(name)).map(attribute).collect()
    };
    let (mut attrs, cfgs, vis, links) = match place {
        Place::Attribute { package } => {
            let attrs: String = op.attrs.iter().map(attribute).collect();
            let in_cpp = Backend::ALL.into_iter().filter(|&backend| op.cpp(backend).is_some());
            let links = links(&op.name(), &op.symbol, package, in_cpp);
            (attrs, with("cfg"), op.vis.to_token_stream().to_string(), links)
        }
        #[cfg(feature = "build")]
        Place::Crate { .. } => (with("doc"), String::new(), "pub".to_owned(), String::new()),
    };
    if !attrs.contains("# Safety") {
        attrs += SAFETY;
    }
    let printer = Printer { op, flat: !matches!(place, Place::Attribute { .. }) };
    let (marker, glue) = match printer.glue() {
        Some(glue) => (
            "#[doc(hidden)]\npub struct Glue;\n",
            format!("\n{cfgs}{ALLOW}\nimpl {}::Glue {{\n{}}}\n", op.name, indent(&glue)),
        ),
        None => ("", String::new()),
    };
    let module = format!("use ::kerngen::__private as k;\n{links}{marker}\n{}", printer.table());
    format!(
        "{attrs}{ALLOW}\n{vis} {function}\n\
         /// The table of `{name}`.\n{cfgs}{ALLOW}\n{vis} mod {name} {{\n{module}}}\n{glue}",
        function = printer.function(),
        name = op.name,
        module = indent(&module),
    )
}

/// The functions that call the op's kernel in Rust, if it has one.
#[cfg(feature = "build")]
pub fn glue(op: &ExternOp) -> Option<String> {
    Printer { op, flat: false }.glue()
}

struct Printer<'a> {
    op: &'a ExternOp,
    /// Whether the items that the op names have been copied beside it.
    flat: bool,
}

impl Printer<'_> {
    fn function(&self) -> String {
        let op = self.op;
        let (mut parameters, mut namer) = (Vec::new(), Namer::default());
        let mut leading = |is_taken: bool, name: &str, ty: &str| {
            namer.unique(name);
            parameters.extend(is_taken.then(|| format!("{name}: ::kerngen::{ty}")));
            if is_taken { format!("Some({name})") } else { "None".to_owned() }
        };
        let stream = leading(!op.params.iter().any(Param::is_required_tensor), "stream", "Stream");
        let launch = leading(op.takes_launch(), "launch", "Launch");
        let mut args = String::new();
        for param in &op.params {
            namer.unique(&name_of(&param.name));
            let (parameter, arg) = self.parameter(param);
            parameters.push(parameter);
            args += &format!("            ::kerngen::__private::Arg::{arg},\n");
        }

        let required = op.params.iter().filter(|param| param.is_required_tensor());
        let decided: Vec<_> = required.filter_map(|param| param.ty()?.generic()).collect();
        let key = list(op.generics.iter().enumerate().map(|(at, generic)| {
            if decided.contains(&at) {
                return "None".to_owned();
            }
            let name = namer.parameter(&name_of(&generic.name).to_lowercase());
            let (ty, key) = match &generic.constant {
                Some((_, ty)) => (ty.to_string(), format!("Const({name} as _)")),
                None => ("::kerngen::DType".to_owned(), format!("DType({name})")),
            };
            parameters.push(format!("{name}: {ty}"));
            format!("Some(::kerngen::Key::{key})")
        }));
        let (result, run) = match &op.returns {
            Returns::Nothing => ("()".to_owned(), "run"),
            Returns::Status => ("()".to_owned(), "run_status"),
            Returns::Value(value) => (plain(value), "run"),
        };
        format!(
            "unsafe fn {name}({}) -> ::kerngen::Result<{result}> {{\n    \
                 // SAFETY: the arguments are as the op declares them, and the rest is the caller's promise.\n    \
                 unsafe {{\n        \
                     ::kerngen::__private::Call {{ op: &{name}::OP, stream: {stream}, launch: {launch}, key: &[{key}] }}.{run}([\n\
                     {args}        ])\n    \
                 }}\n\
             }}\n",
            list(parameters),
            name = op.name,
        )
    }

    /// How the function declares `param`, and the `Arg` that it makes of it.
    fn parameter(&self, param: &Param) -> (String, String) {
        let name = &param.name;
        let (binding, ty, mut arg) = match &param.kind {
            Kind::Tensor(Pointer { mutable, optional, .. }) => match (mutable, optional) {
                (false, false) => {
                    ("", "impl ::kerngen::Input".into(), format!("input(Some(&{name}))"))
                }
                (true, false) => {
                    ("mut ", "impl ::kerngen::Output".into(), format!("output(&mut {name})"))
                }
                (false, true) => {
                    ("", "Option<&dyn ::kerngen::Input>".into(), format!("input({name})"))
                }
                (true, true) => (
                    "",
                    "Option<&mut dyn ::kerngen::Writable>".into(),
                    format!("optional_output({name})"),
                ),
            },
            Kind::Number(_) => {
                ("", "impl Into<::kerngen::Number>".into(), format!("number({name})"))
            }
            Kind::Plain(value) => ("", plain(value), format!("value({name})")),
            Kind::Struct(ty) => {
                ("", format!("&{}", self.path(&ty.path)), format!("reference({name})"))
            }
        };
        if let Some(pointer) = param.pointer() {
            // Nobody expects a workspace to be written whole.
            let is_workspace = pointer.mutable && pointer.element.is_none();
            let is_partial = is_workspace || self.op.options.updates.contains(name);
            arg += if pointer.strided { ".strided()" } else { "" };
            arg += if is_partial { ".updated()" } else { "" };
        }
        (format!("{binding}{name}: {ty}"), arg)
    }

    fn table(&self) -> String {
        let op = self.op;
        let param = |param: &Param| {
            let role = match (&param.kind, param.ty()) {
                (Kind::Tensor(_), Some(_)) => "Pointer",
                (Kind::Tensor(_) | Kind::Struct(_), _) => "Opaque",
                (Kind::Number(_) | Kind::Plain(_), _) => "Scalar",
            };
            let (name, generic) = (name_of(&param.name), param.ty().and_then(|ty| ty.generic()));
            format!(
                "        k::Param {{ name: {name:?}, role: k::Role::{role}, generic: {generic:?} }},\n"
            )
        };
        let params = op.params.iter().map(param).collect();
        let cells = op.cells.iter().map(|cell| self.cell(cell)).collect();
        op_static(
            &name_of(&op.name),
            &op.generics,
            [params, String::new(), cells],
            &Default::default(),
        )
    }

    fn cell(&self, cell: &Cell) -> String {
        let op = self.op;
        let dtype =
            |param: &Param| format!("{:?}", ExternOp::dtype(param, cell).unwrap_or(DType::U8));
        let kernel = |backend| match (cell.exclusion(backend), op.cpp(backend)) {
            (Some(reason), _) => format!("Excluded({reason:?})"),
            (None, None) => {
                format!("HandWritten(k::Shim {{ run: Glue::run{}, archs: None }})", cell.suffix())
            }
            (None, Some(cpp)) => {
                format!("shim!(if_{backend}, {:?}, {:?})", op.symbol(backend, cell), cpp.archs)
            }
        };
        let (key, dtypes) = (key(cell), list(op.params.iter().map(dtype)));
        let (cpu, gpu) = (kernel(Backend::Cpu), list(Backend::GPU.map(kernel)));
        format!("        Cell::new(&[{key}], &[{dtypes}], [0; 2], {cpu}, [{gpu}]),\n")
    }

    /// A function for each cell that calls the kernel in Rust. They stand outside the op's module,
    /// where the kernel's path means what it meant to the user.
    fn glue(&self) -> Option<String> {
        let (op, kernel) = (self.op, self.path(self.op.options.rust.as_ref()?));
        let function = |cell: &Cell| {
            let generics =
                angled(op.generics.iter().zip(&cell.key).map(|(generic, key)| match *key {
                    Key::DType(dtype) => format!("::kerngen::types::{dtype}"),
                    Key::Const(value) => generic.literal(value),
                }));
            let generics = if generics.is_empty() { generics } else { format!("::{generics}") };
            let read = |(at, param): (usize, &Param)| {
                let optional = param.pointer().is_some_and(|pointer| pointer.optional);
                let get = if optional { "get_optional" } else { "get" };
                format!("kerngen_frame.{get}::<{}>({at})", self.kernel_type(param, cell))
            };
            let result = match &op.returns {
                Returns::Nothing => "()".to_owned(),
                Returns::Status => "::kerngen::Status".to_owned(),
                Returns::Value(value) => plain(value),
            };
            format!(
                "#[allow(unused_unsafe, clippy::unit_arg)]\n\
                 unsafe extern \"C-unwind\" fn run{}(kerngen_frame: &mut ::kerngen::__private::Frame, _: *mut ::core::ffi::c_void) -> i32 {{\n    \
                     // SAFETY: the frame holds the declared parameters, which meet what the kernel requires.\n    \
                     unsafe {{ kerngen_frame.set_result::<{result}>({kernel}{generics}({})) }};\n    \
                     0\n\
                 }}\n",
                cell.suffix(),
                list(op.params.iter().enumerate().map(read)),
            )
        };
        Some(op.kernels(Backend::Cpu).map(function).collect())
    }

    /// The type that the kernel of `cell` takes for `param`, without any `Option`.
    fn kernel_type(&self, param: &Param, cell: &Cell) -> String {
        let element =
            ExternOp::dtype(param, cell).map(|dtype| format!("::kerngen::types::{dtype}"));
        let element = element.unwrap_or_else(|| "::core::ffi::c_void".to_owned());
        match &param.kind {
            Kind::Tensor(Pointer { mutable, strided, .. }) => {
                let pointer = format!("*{} {element}", if *mutable { "mut" } else { "const" });
                if *strided { format!("::kerngen::Strided<{pointer}>") } else { pointer }
            }
            Kind::Number(_) => element,
            Kind::Plain(value) => plain(value),
            Kind::Struct(ty) => format!("&{}", self.path(&ty.path)),
        }
    }

    fn path(&self, path: &syn::Path) -> String {
        let segments: Vec<_> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        let is_own = ["crate", "self", "super"].contains(&segments[0].as_str());
        let kept = &segments[if self.flat && is_own { segments.len() - 1 } else { 0 }..];
        format!("{}{}", if path.leading_colon.is_some() { "::" } else { "" }, kept.join("::"))
    }
}

fn plain(value: &Plain) -> String {
    let is_primitive = value.name != value.dtype.name()
        || value.dtype.kind() != kerngen_core::Kind::Complex
            && value.dtype.compute() == value.dtype;
    if is_primitive { value.name.clone() } else { format!("::kerngen::types::{}", value.name) }
}
