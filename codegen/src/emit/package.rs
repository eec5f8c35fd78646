//! Lays ops out as files: GPU units and headers, and for checked-in output a whole crate.

use super::batch::batches;
use super::names::{Namer, plain};
use super::rust::{self, Place};
use super::{cpp, indent, list};
use crate::coverage::Coverage;
use crate::handwritten::{self, ExternOp};
use crate::lower::Op;
use crate::{Files, Manifest, Options, UnitFile};
use kerngen_core::Backend;
use std::collections::BTreeSet;

/// The ops of one source file.
#[derive(Default)]
pub struct Family {
    pub source: String,
    pub ops: Vec<Op>,
    pub externs: Vec<ExternOp>,
    /// The Rust of the file that the hand-written ops need in a generated crate.
    pub items: String,
}

/// Every file for `families`.
pub fn files(families: &[Family], options: &Options) -> Files {
    let mut writer = Writer { files: Files::default(), options };
    let mut namer = Namer::default();
    let name = |family: &Family| {
        // Some file systems do not tell capitals apart.
        let name =
            plain(family.source.trim_end_matches(".rs").trim_end_matches("/mod")).to_lowercase();
        // It is a cargo feature too, and the crate has some of its own.
        let is_taken =
            name == "default" || name == "kerngen" || Backend::from_name(&name).is_some();
        namer.unique(&if is_taken { name + "_ops" } else { name })
    };
    let names: Vec<_> = families.iter().map(name).collect();
    let mut symbols = BTreeSet::new();
    for (family, name) in families.iter().zip(&names) {
        writer.units(family, name, &mut symbols);
        writer.hand_written_units(family, name, &mut symbols);
        if options.manifest.is_some() {
            writer.rust(family, name);
        }
    }
    writer.headers(families.iter().any(|family| !family.externs.is_empty()));
    if let Some(manifest) = &options.manifest {
        writer.crate_root(families, &names, manifest);
    }
    writer.files.built = symbols.iter().map(|symbol| rust::built_variable(symbol)).collect();
    writer.files
}

/// What the first line of the generated file at `path` holds, by which it is known again.
pub fn marker(path: &str) -> String {
    format!("@generated {path} from ")
}

struct Writer<'a> {
    files: Files,
    options: &'a Options,
}

impl Writer<'_> {
    fn add(&mut self, path: String, source: &str, text: &str) {
        let (comment, end) = match path.rsplit('.').next() {
            Some("toml") => ("#", ""),
            Some("md") => ("<!--", " -->"),
            _ => ("//", ""),
        };
        let (source, command) = (source.escape_debug(), self.options.command.escape_debug());
        let header = format!(
            "{comment} {}{source}. Do not edit: `{command}` rewrites it.{end}",
            marker(&path)
        );
        self.files.contents.insert(path, format!("{header}\n{text}"));
    }

    fn units(&mut self, family: &Family, name: &str, symbols: &mut BTreeSet<String>) {
        let ops = family.ops.iter().filter(|op| symbols.insert(op.symbol.clone()));
        for batch in batches(ops.collect()) {
            for (backend, extension) in [(Backend::Cuda, "cu"), (Backend::Hip, "hip")] {
                let ops = batch.kernels(backend);
                if !ops.is_empty() {
                    let path = format!("{backend}/{name}-{}.{extension}", batch.name);
                    self.add(path.clone(), &family.source, &cpp::unit(&ops, backend));
                    let ops = list(ops.iter().map(|(op, _)| format!("`{}`", op.name())));
                    self.files.units.push(UnitFile { backend, path, family: name.to_owned(), ops });
                }
            }
        }
    }

    /// Each op has units of its own: two users' files in one would redefine each other's helpers.
    fn hand_written_units(&mut self, family: &Family, name: &str, symbols: &mut BTreeSet<String>) {
        let mut namer = Namer::default();
        for op in family.externs.iter().filter(|op| symbols.insert(op.symbol.clone())) {
            let stem = namer.unique(&plain(&op.name()).to_lowercase());
            for (backend, extension) in
                [(Backend::Cpu, "cpp"), (Backend::Cuda, "cu"), (Backend::Hip, "hip")]
            {
                for (part, text) in handwritten::cpp::units(op, backend, &self.options.root) {
                    let path = format!("{backend}/{name}-{stem}{part}.{extension}");
                    self.add(path.clone(), &family.source, &text);
                    let (family, ops) = (name.to_owned(), format!("`{}`", op.name()));
                    self.files.units.push(UnitFile { backend, path, family, ops });
                }
            }
        }
    }

    fn headers(&mut self, has_hand_written: bool) {
        for (name, text) in
            kerngen_templates::FORWARDING_HEADERS.iter().filter(|_| has_hand_written)
        {
            self.add(format!("{}/{name}", handwritten::cpp::FORWARDING), "the templates", text);
        }
        let translated = [
            ("dtypes.h", "the dtype table", cpp::dtypes_header()),
            ("types.h", "the dtype table", handwritten::ctypes::header()),
            ("conversions.h", "the math sources", cpp::conversions_header()),
            ("foreach.h", "the dtype table", cpp::foreach_header()),
            ("math.h", "the math sources", cpp::math_header().to_owned()),
        ];
        let copied = kerngen_templates::KERNEL_HEADERS
            .iter()
            .chain(kerngen_templates::HAND_WRITTEN_HEADERS)
            .map(|&(name, text)| (name, "the templates", text.to_owned()));
        for (name, source, text) in copied.chain(translated) {
            self.add(format!("include/kerngen/{name}"), source, &text);
        }
    }

    fn rust(&mut self, family: &Family, name: &str) {
        let (mut cpu, mut tables) =
            ("//! CPU kernels.\n".to_owned(), "//! Functions and dispatch tables.\n".to_owned());
        for op in &family.ops {
            let ident = &op.declaration.name;
            cpu += &format!("\npub mod {ident} {{\n{}}}\n", indent(&rust::kernels(op)));
            tables += &format!(
                "\n{}",
                rust::op(op, &Place::Crate { kernels: &format!("crate::__cpu_{name}::{ident}") })
            );
        }
        tables += &family.items;
        for op in &family.externs {
            tables += &format!("\n{}", handwritten::rust::op(op, &Place::Crate { kernels: "" }));
        }
        self.add(format!("cpu/{name}.rs"), &family.source, &cpu);
        self.add(format!("tables/{name}.rs"), &family.source, &tables);
    }

    fn crate_root(&mut self, families: &[Family], names: &[String], manifest: &Manifest) {
        let sources = "the op sources";
        let (mut modules, mut ops) = (String::new(), String::new());
        for (family, name) in families.iter().zip(names) {
            let cfg = format!("#[cfg(feature = \"{name}\")]");
            for folder in ["cpu", "tables"] {
                modules += &format!(
                    "{cfg}\n#[path = \"{folder}/{name}.rs\"]\n#[rustfmt::skip]\nmod __{folder}_{name};\n"
                );
            }
            modules += &format!("{cfg}\npub use __tables_{name}::*;\n\n");
            let generated = family.ops.iter().map(|op| &op.declaration.name);
            let all = generated.chain(family.externs.iter().map(|op| &op.name));
            ops.extend(all.map(|name| format!("    {cfg} &{name}::OP,\n")));
        }
        let lib = format!(
            "//! Tensor ops, generated by kerngen. Each source file is a cargo feature.\n\n{modules}\
             /// The table of every op that is built.\n#[rustfmt::skip]\npub static OPS: &[&::kerngen::Op] = &[\n{ops}];\n"
        );
        self.add("lib.rs".into(), sources, &lib);
        self.add("coverage.md".into(), sources, &Coverage::of_families(families).markdown());

        let unit = |UnitFile { backend, path, family, ops }: &UnitFile| {
            format!("        (\"{backend}\", {path:?}, {family:?}, {ops:?}),\n")
        };
        let units: String = self.files.units.iter().map(unit).collect();
        let build = format!(
            "//! Compiles the GPU kernels for the back ends that `kerngen` has turned on.\n\n\
             #[rustfmt::skip]\nfn main() {{\n    kerngen_codegen::Build::new().compile_generated({version:?}, &[\n{units}    ]);\n}}\n",
            version = env!("CARGO_PKG_VERSION"),
        );
        self.add("build.rs".into(), sources, &build);
        self.add("Cargo.toml".into(), sources, &manifest.text(&self.options.package, names));
    }
}
