//! Finds a CUDA toolkit or ROCm, in the vendors', distributions', conda's and PyPI's layouts.

use super::{Error, Settings};
use kerngen_core::Backend;
use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// An installed CUDA toolkit or ROCm.
#[derive(Clone, Debug)]
pub struct Toolkit {
    vendor: &'static Vendor,
    compiler: PathBuf,
    found_by: String,
    pub(super) known_archs: OnceLock<Result<Vec<u32>, String>>,
}

/// Where one vendor's toolkit is looked for.
#[derive(Debug)]
struct Vendor {
    product: &'static str,
    program: &'static str,
    program_var: &'static str,
    root_vars: &'static [&'static str],
    standard_roots: &'static [&'static str],
    /// The folder of `site-packages` whose children are roots.
    python_package: &'static str,
    runtime_files: &'static [&'static str],
}

const CUDA: Vendor = Vendor {
    product: "the CUDA toolkit",
    program: "nvcc",
    program_var: "NVCC",
    root_vars: &["CUDA_PATH", "CUDA_HOME", "CUDA_ROOT"],
    standard_roots: &["/usr/local/cuda", "/opt/cuda"],
    python_package: "nvidia",
    runtime_files: &["libcudart_static.a", "cudart_static.lib"],
};

const HIP: Vendor = Vendor {
    product: "ROCm",
    program: "hipcc",
    program_var: "HIPCC",
    root_vars: &["ROCM_PATH", "HIP_PATH"],
    standard_roots: &["/opt/rocm"],
    python_package: "_rocm_sdk_devel",
    runtime_files: &["libamdhip64.so", "amdhip64.lib"],
};

impl Toolkit {
    /// The toolkit of `backend`, or `None` if the host's C++ compiler serves it.
    pub fn find(backend: Backend, settings: &Settings) -> Result<Option<Self>, Error> {
        match backend {
            Backend::Cuda => CUDA.find(backend, settings).map(Some),
            Backend::Hip => HIP.find(backend, settings).map(Some),
            Backend::Cpu | Backend::Emulator => Ok(None),
        }
    }

    /// The path of `nvcc` or `hipcc`.
    pub fn compiler(&self) -> &Path {
        &self.compiler
    }

    /// The variable or place that led to it.
    pub fn found_by(&self) -> &str {
        &self.found_by
    }

    /// The folder that holds the vendor's runtime library for the target.
    pub fn library_dir(&self, settings: &Settings) -> Result<PathBuf, Error> {
        let target = settings.target();
        let arch = target.split('-').next().unwrap_or_default();
        let mut folders = vec![format!("targets/{arch}-linux/lib")];
        if arch == "aarch64" {
            folders.push("targets/sbsa-linux/lib".into());
        }
        folders.push(format!("lib/{arch}-linux-gnu"));
        // These hold the libraries of the toolkit's own architecture.
        if settings.host().starts_with(arch) {
            folders.extend(["lib64", "lib", "lib/x64"].map(String::from));
        }
        let named = self.vendor.root_vars.iter().filter_map(|name| settings.var(name));
        let mut tried = Vec::new();
        for root in self.roots().into_iter().chain(named.map(PathBuf::from)) {
            for dir in folders.iter().map(|folder| root.join(folder)) {
                if self.vendor.runtime_files.iter().any(|file| dir.join(file).is_file()) {
                    return Ok(dir);
                }
                tried.push(dir.display().to_string());
            }
        }
        let Vendor { product, root_vars, runtime_files, .. } = self.vendor;
        Err(Error::Setup(format!(
            "cannot find {} for {target}\n  = looked in: {}\n  \
             = help: install the runtime of {product} for that target, or set {} to its root",
            runtime_files[usize::from(target.contains("windows"))],
            tried.join(", "),
            root_vars[0],
        )))
    }

    /// Another of the toolkit's programs, beside the compiler or on `PATH`.
    pub(crate) fn program(&self, name: &str, settings: &Settings) -> Option<PathBuf> {
        let dirs = self.roots().into_iter().flat_map(|r| [r.join("bin"), r.join("llvm/bin")]);
        dirs.chain(path_dirs(settings)).find_map(|dir| program_in(&dir, name))
    }

    /// The folder above the compiler's: first with links followed, then as it was named.
    fn roots(&self) -> Vec<PathBuf> {
        // On Windows, `canonicalize` gives verbatim paths, which compilers do not read.
        let real = fs::canonicalize(&self.compiler).ok().filter(|_| !cfg!(windows));
        let programs = real.iter().chain([&self.compiler]);
        let mut roots: Vec<_> =
            programs.filter_map(|path| Some(path.parent()?.parent()?.to_owned())).collect();
        roots.dedup();
        roots
    }
}

impl Vendor {
    fn find(&'static self, backend: Backend, settings: &Settings) -> Result<Toolkit, Error> {
        let Self { product, program, program_var, root_vars, .. } = *self;
        let found = |compiler, by: &str| {
            Ok(Toolkit {
                vendor: self,
                compiler,
                found_by: by.to_owned(),
                known_archs: OnceLock::new(),
            })
        };
        let help = format!(
            "  = help: set {} to the root of {product}, or {program_var} to the compiler; \
             or turn off kerngen's `{backend}` feature",
            root_vars[0]
        );
        // A variable that names the wrong place is an error, never a reason to use another toolkit.
        let wrong = |name: &str, value: &Path, problem: &str| {
            Err(Error::Setup(format!("{name} is `{}`, {problem}\n{help}", value.display())))
        };
        if let Some(named) = settings.var(program_var).map(PathBuf::from) {
            let on_path = || path_dirs(settings).find_map(|dir| program_in(&dir, named.to_str()?));
            let file = Some(settings.package_dir().join(&named)).filter(|path| path.is_file());
            return match file.or_else(on_path) {
                Some(compiler) => found(compiler, program_var),
                None => wrong(program_var, &named, "which is not a program"),
            };
        }
        for name in root_vars {
            let Some(root) = settings.var(name).map(PathBuf::from) else { continue };
            return match program_in(&settings.package_dir().join(&root).join("bin"), program) {
                Some(compiler) => found(compiler, name),
                None => wrong(name, &root, &format!("which has no bin/{program}")),
            };
        }
        if let Some(compiler) = path_dirs(settings).find_map(|dir| program_in(&dir, program)) {
            return found(compiler, "PATH");
        }
        // Entering an environment must not rebuild everything, so these two are not watched.
        for name in ["CONDA_PREFIX", "VIRTUAL_ENV"] {
            let roots = settings.unwatched(name).map(|prefix| self.roots_in(prefix.as_ref()));
            let mut roots = roots.into_iter().flatten();
            if let Some(compiler) = roots.find_map(|root| program_in(&root.join("bin"), program)) {
                return found(compiler, name);
            }
        }
        for root in self.standard_roots {
            if let Some(compiler) = program_in(&Path::new(root).join("bin"), program) {
                return found(compiler, root);
            }
        }
        Err(Error::Missing(format!(
            "cannot find {program}, which the {backend} back end needs\n  \
             = looked at: {program_var}, {}, PATH, CONDA_PREFIX, VIRTUAL_ENV, {}\n{help}",
            root_vars.join(", "),
            self.standard_roots.join(", "),
        )))
    }

    /// The places in a conda or Python environment where a toolkit may be, newest first.
    fn roots_in(&self, prefix: &Path) -> Vec<PathBuf> {
        let mut roots = vec![prefix.to_owned(), prefix.join("Library")];
        for python in children(&prefix.join("lib")).into_iter().chain([prefix.join("Lib")]) {
            let package = python.join("site-packages").join(self.python_package);
            roots.extend(children(&package));
            roots.push(package);
        }
        roots
    }
}

fn children(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_by(|a, b| b.cmp(a));
    paths
}

/// `PATH` differs between an editor and a shell, so watching it would make them rebuild in turn.
fn path_dirs(settings: &Settings) -> impl Iterator<Item = PathBuf> {
    let path = settings.unwatched("PATH").unwrap_or_default();
    env::split_paths(&path).collect::<Vec<_>>().into_iter()
}

fn program_in(dir: &Path, name: &str) -> Option<PathBuf> {
    let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".bat", ""] } else { &[""] };
    suffixes.iter().map(|suffix| dir.join(format!("{name}{suffix}"))).find(|path| path.is_file())
}
