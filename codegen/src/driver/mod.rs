//! The `build.rs` driver: finds a package's ops, and compiles and links their C++ kernels.

mod blame;
mod portability;
mod unit;
mod version;

use crate::emit::rust::library_name;
use crate::native::{self, Settings};
use crate::sources::{Cfg, Sources};
use crate::{Options, Source, UnitFile, expand, generate};
use kerngen_core::{Backend, DTypeSet, arch::Arch};
use std::path::{Path, PathBuf};
use std::{error::Error, fs};
use unit::Prepared;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// Builds the kernels of this package's ops. It is all that a `build.rs` needs to call.
pub fn build() {
    Build::new().compile();
}

/// [`build`], with options.
///
/// ```no_run
/// use kerngen_codegen::{Backend, Build};
///
/// Build::new()
///     .include("third_party/cutlass/include")
///     .flag(Backend::Cuda, "--expt-relaxed-constexpr")
///     .archs(Backend::Cuda, "80,90")
///     .compile();
/// ```
#[derive(Debug, Default)]
#[must_use = "nothing is built until `compile` is called"]
pub struct Build {
    settings: Settings,
    include_dirs: Vec<PathBuf>,
    defines: Vec<String>,
    flags: Vec<(Backend, String)>,
    extra_sources: Vec<PathBuf>,
    library_only: bool,
}

impl Build {
    /// The build that cargo's environment describes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder in which hand-written sources and their headers are looked for.
    pub fn include(mut self, dir: impl Into<PathBuf>) -> Self {
        self.include_dirs.push(dir.into());
        self
    }

    /// Defines a macro, as `NAME` or `NAME=value`, for hand-written kernels.
    pub fn define(mut self, definition: impl Into<String>) -> Self {
        self.defines.push(definition.into());
        self
    }

    /// Adds a compiler argument for the hand-written kernels of `backend`.
    pub fn flag(mut self, backend: Backend, flag: impl Into<String>) -> Self {
        self.flags.push((backend, flag.into()));
        self
    }

    /// Replaces the default architectures of CUDA or HIP. The environment's list still wins.
    pub fn archs(mut self, backend: Backend, list: &str) -> Self {
        assert!(matches!(backend, Backend::Cuda | Backend::Hip), "{backend} has no architectures");
        if !Arch::variables(backend).iter().any(|name| self.settings.var(name).is_some()) {
            self.settings = self.settings.with(Arch::variable(backend), list);
        }
        self
    }

    /// Adds a file of ops that no `mod` leads to, such as one that the build script has written.
    /// The script is not rerun when it changes.
    pub fn source(mut self, file: impl Into<PathBuf>) -> Self {
        self.extra_sources.push(file.into());
        self
    }

    /// Looks for ops in the library alone, so that an edit to a test rebuilds only that test.
    pub fn library_only(mut self) -> Self {
        self.library_only = true;
        self
    }

    /// Builds as if the environment variable `name` were `value`.
    pub fn env(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Self {
        self.settings = self.settings.with(name, value);
        self
    }

    /// Generates, compiles and links. A failure ends the build script, and cargo shows why.
    pub fn compile(&self) {
        report(self.directives());
    }

    /// What [`compile`](Self::compile) tells cargo.
    #[doc(hidden)]
    pub fn directives(&self) -> Result<Vec<String>> {
        version::check_runtime(&self.settings)?;
        let (root, out) = (self.settings.package_dir(), self.settings.out_dir()?.join("kerngen"));
        let cfg = Cfg::from_env();
        let found = match self.library_only {
            true => Sources::of_library(&root, &cfg)?,
            false => Sources::of_package(&root, &cfg)?,
        };
        let watched = found.watched.iter();
        let mut lines: Vec<_> =
            watched.map(|path| format!("cargo::rerun-if-changed={}", path.display())).collect();
        let mut flags = vec!["KERNGEN_BUILD_HAS_RUN".to_owned()];
        flags.extend(self.gpus().is_none().then(|| "KERNGEN_BUILD_IS_INDIRECT".to_owned()));

        // With no GPU back end, only hand-written ops have anything to build.
        let has_gpu = self.gpus().is_some_and(|gpus| !gpus.is_empty());
        let extra = self.extra_sources.iter().flat_map(|file| Sources::of_file(file).files);
        let sources = found
            .files
            .into_iter()
            .chain(extra)
            .filter(|(_, text)| has_gpu || text.contains("extern_op"));
        let sources: Vec<_> =
            sources.map(|(path, text)| Source { shown: path.clone(), path, text }).collect();
        if !sources.is_empty() {
            let (package, command) = (expand::package(), "cargo build".into());
            let files =
                generate(&sources, &Options { package, command, cfg, ..Options::default() })?;
            files.contents.iter().try_for_each(|(path, text)| write(&out.join(path), text))?;
            lines.extend(self.compile_units(&out, &files.units)?);
            flags.extend(files.built);
        }
        lines.extend(flags.iter().map(|variable| format!("cargo::rustc-env={variable}=1")));
        Ok(lines)
    }

    /// Compiles and links the units that a version of kerngen wrote: their back end, path, cargo feature and ops.
    #[doc(hidden)]
    pub fn compile_generated(&self, written_by: &str, units: &[(&str, &str, &str, &str)]) {
        let features = std::env::var("CARGO_CFG_FEATURE").unwrap_or_default();
        let unit = |&(backend, path, family, ops): &(&str, &str, &str, &str)| {
            let is_on = features.split(',').any(|on| on == family);
            let backend = Backend::from_name(backend).filter(|_| is_on)?;
            Some(UnitFile { backend, path: path.into(), family: family.into(), ops: ops.into() })
        };
        println!("cargo::rerun-if-changed=build.rs");
        let units: Vec<_> = units.iter().filter_map(unit).collect();
        let matched = version::check_generated(written_by, &self.settings);
        report(matched.and_then(|()| self.compile_units(&self.settings.package_dir(), &units)));
    }

    /// Builds a library for each back end that is on, from the `files` under `root`.
    fn compile_units(&self, root: &Path, files: &[UnitFile]) -> Result<Vec<String>> {
        let dtypes = self.settings.unwatched("DEP_KERNGEN_DTYPES");
        let dtypes = dtypes.map_or(Ok(DTypeSet::ALL), |list| list.to_string_lossy().parse())?;
        let mut lines = Vec::new();
        for backend in [Backend::Cpu].into_iter().chain(self.gpus().unwrap_or_default()) {
            let files = files.iter().filter(|file| file.backend == backend.source());
            let prepared = files.map(|file| Prepared::new(self, root, file, backend, dtypes));
            let prepared = prepared.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
            let units: Vec<_> = prepared.iter().map(|it| it.unit.clone()).collect();
            let library = library_name(&expand::package(), backend);
            let built = native::compile(&library, backend, &units, &self.settings)
                .map_err(|error| blame::explain(error, &prepared, &self.settings))?;
            lines.extend(built.cargo_lines);
            lines.extend(prepared.iter().flat_map(Prepared::rerun_line));
            let warnings = portability::warnings(&prepared, &built.inputs);
            lines.extend(warnings.iter().map(|warning| format!("cargo::warning={warning}")));
        }
        Ok(lines)
    }

    /// The back ends that `kerngen` has turned on. Cargo tells only its direct dependents.
    fn gpus(&self) -> Option<Vec<Backend>> {
        let names = self.settings.unwatched("DEP_KERNGEN_BACKENDS")?;
        let names = names.to_string_lossy();
        let backends = names.split(',').filter_map(Backend::from_name);
        Some(backends.filter(|&backend| backend != Backend::Cpu).collect())
    }
}

fn write(path: &Path, text: &str) -> Result {
    let written =
        fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, text));
    Ok(written.map_err(native::Error::io("write", path))?)
}

fn report(result: Result<Vec<String>>) {
    match result {
        Ok(lines) => lines.iter().for_each(|line| println!("{line}")),
        Err(error) => {
            // Cargo puts the package's name before each line of a directive, but not of stderr.
            let text = error.to_string();
            println!("cargo::error={}", text.lines().next().unwrap_or_default());
            eprintln!("error: {text}");
            std::process::exit(1);
        }
    }
}
