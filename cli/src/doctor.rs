//! `kerngen doctor`.

use crate::{Result, print};
use kerngen_codegen::native::{self, Compiler, Origin, Settings, Toolkit, Unit};
use kerngen_core::{Backend, DTypeSet, arch::Arch};
use std::{env, fs, path::Path};

const GPU_TRIAL: &str = "\
    #ifdef __HIP__\n#include <hip/hip_runtime.h>\n#endif\n#include <cmath>\n\
    __global__ void kernel(float* x) { *x = sqrtf(*x); }\n\
    extern \"C\" void trial(float* x) { kernel<<<1, 1>>>(x); }\n";

const CPU_TRIAL: &str =
    "#include <cmath>\nextern \"C\" void trial(float* x) { *x = std::sqrt(*x); }\n";

/// The arguments of `kerngen doctor`.
#[derive(clap::Args)]
pub struct Doctor {
    /// Check only these of cpu, cuda and hip, and fail unless each can build
    #[arg(value_name = "BACKEND", value_parser = crate::backend)]
    required: Vec<Backend>,
}

/// What has been found so far.
#[derive(Default)]
struct Report {
    text: String,
    problems: usize,
}

impl Doctor {
    /// Prints what a build would use. It fails if something that is installed does not work.
    pub fn run(self) -> Result {
        let scratch = tempfile::tempdir()?;
        let mut report = Report::default();
        report.text += &format!("kerngen {}\n", env!("CARGO_PKG_VERSION"));
        match DTypeSet::for_gpus() {
            Ok(DTypeSet::ALL) => {}
            Ok(dtypes) => report.line("GPU dtypes", format!("{dtypes} (KERNGEN_DTYPES)")),
            Err(why) => report.problem(why),
        }
        let all = [Backend::Cpu, Backend::Cuda, Backend::Hip];
        for &backend in if self.required.is_empty() { &all[..] } else { &self.required } {
            report.backend(backend, !self.required.is_empty(), scratch.path())?;
            print(&std::mem::take(&mut report.text))?;
        }
        match report.problems {
            0 => print("\nNothing to fix.\n"),
            1 => Err("1 problem".into()),
            count => Err(format!("{count} problems").into()),
        }
    }
}

impl Report {
    fn backend(&mut self, backend: Backend, is_required: bool, scratch: &Path) -> Result {
        let is_gpu = matches!(backend, Backend::Cuda | Backend::Hip);
        self.text += &match is_gpu {
            true => format!("\n{backend}\n"),
            false => {
                "\nC++ on the CPU, for the emulator and hand-written C++ kernels only\n".to_owned()
            }
        };
        let settings = |profile| {
            let settings = Settings::from_env().with("OUT_DIR", scratch).with("PROFILE", profile);
            settings.with("KERNGEN_CACHE_DIR", "")
        };
        let (debug, release) = (settings("debug"), settings("release"));
        let compiler = match Compiler::find(backend, &debug) {
            Ok(compiler) => compiler,
            Err(error @ native::Error::Missing(_)) if !is_required => {
                self.line("absent", error);
                return Ok(());
            }
            Err(error) => {
                self.problem(error);
                return Ok(());
            }
        };
        let found_by = compiler.toolkit().map(|toolkit| format!(" (by {})", toolkit.found_by()));
        self.line(
            "compiler",
            format!("{}{}", compiler.program().display(), found_by.unwrap_or_default()),
        );
        self.line("version", compiler.version());
        let none =
            "none; RUSTC_WRAPPER=sccache shares kernel builds between checkouts and machines";
        self.line("wrapper", compiler.wrapper().map_or(none.into(), |name| name.to_string_lossy()));
        if !compiler.isolates(&debug) {
            self.line("isolation", "none: two hand-written templates of one name will not link");
        }
        if let Some(toolkit) = compiler.toolkit() {
            let archs = Compiler::find(backend, &release)?.archs().to_string();
            self.line("archs", format!("{} in dev builds; {archs} in release", compiler.archs()));
            self.runtime(backend, toolkit, &debug);
            self.devices(backend, toolkit, &archs, &debug);
        }

        if let Err(error) = compiler.check_cuda(&Unit::default()) {
            self.problem(error);
            return Ok(());
        }
        let path = scratch.join(format!("trial-{backend}.{}", if is_gpu { "cu" } else { "cpp" }));
        fs::write(&path, if is_gpu { GPU_TRIAL } else { CPU_TRIAL })?;
        let origin = Origin::HandWritten { exports: vec!["trial".into()] };
        let unit = Unit { path, description: "a small kernel".into(), origin, ..Unit::default() };
        match native::compile("trial", backend, &[unit], &debug) {
            Ok(_) => self.line("trial", "a small kernel compiles"),
            Err(error @ native::Error::Compile { .. }) if backend == Backend::Cuda => self.problem(format!(
                "{error}\n  = help: if nvcc refuses the host compiler, set CXX to one that it supports"
            )),
            Err(error) => self.problem(error),
        }
        Ok(())
    }

    fn runtime(&mut self, backend: Backend, toolkit: &Toolkit, settings: &Settings) {
        // The trial reports a missing library.
        let Ok(dir) = toolkit.library_dir(settings) else { return };
        if backend == Backend::Cuda {
            return self.line("runtime", format!("{} (linked statically)", dir.display()));
        }
        self.line("runtime", dir.display());
        let searched = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        if !env::split_paths(&searched).any(|listed| listed == dir) {
            let advice = "a program needs libamdhip64 when it starts. If it cannot find it, run";
            self.line(
                "note",
                format!("{advice}\nexport LD_LIBRARY_PATH=\"{}:$LD_LIBRARY_PATH\"", dir.display()),
            );
        }
    }

    fn devices(&mut self, backend: Backend, toolkit: &Toolkit, archs: &str, settings: &Settings) {
        let listed = toolkit.installed_gpus(backend, settings);
        let gpus =
            listed.as_deref().map_err(String::clone).and_then(|it| Arch::parse_list(backend, it));
        let gpus: Vec<_> = match gpus {
            Ok(gpus) => gpus.iter().map(Arch::to_string).collect(),
            Err(why) => {
                let why = why.lines().next().unwrap_or_default();
                return self.line("devices", format!("none, and building needs none ({why})"));
            }
        };
        self.line("devices", gpus.join(", "));
        for gpu in gpus.iter().filter(|gpu| !Arch::any_runs_on(backend, archs, gpu)) {
            self.problem(format!(
                "a build would not run on {gpu}; add that to {}",
                Arch::variable(backend)
            ));
        }
    }

    fn problem(&mut self, what: impl ToString) {
        self.problems += 1;
        self.line("PROBLEM", what);
    }

    fn line(&mut self, label: &str, value: impl ToString) {
        let value = value.to_string().replace('\n', &format!("\n{:14}", ""));
        self.text += &format!("  {label:11} {value}\n");
    }
}
