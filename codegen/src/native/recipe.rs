//! The command line that compiles a unit, and running it.

use super::{
    Compiler, Error, Origin, Settings, Unit, cache::Made, depfile, isolate::Isolator, process,
};
use kerngen_core::Backend;
use std::{
    ffi::{OsStr, OsString},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

/// How to turn one unit into an object file.
pub(super) struct Recipe<'a> {
    pub source: PathBuf,
    /// The include folders to which somebody may add headers.
    pub users_dirs: Vec<PathBuf>,
    compiler: &'a Compiler,
    unit: &'a Unit,
    args: Vec<OsString>,
    arch_args: Vec<String>,
    isolate: Option<(&'a Isolator, &'a [String])>,
}

impl Compiler {
    pub(super) fn recipe<'a>(
        &'a self,
        unit: &'a Unit,
        settings: &Settings,
    ) -> Result<Recipe<'a>, Error> {
        self.check_cuda(unit)?;
        let root = settings.package_dir();
        let mut args = self.target_args(settings);
        args.extend(self.policy_args(&unit.origin, settings)?.into_iter().map(OsString::from));
        let (mut isolate, mut users_dirs) = (None, Vec::new());
        if let Origin::HandWritten { exports } = &unit.origin {
            users_dirs.extend(unit.include_dirs.iter().map(|dir| root.join(dir)));
            isolate = self.isolator(settings).map(|isolator| (isolator, exports.as_slice()));
            args.extend(isolate.is_none().then(|| "-DKERNGEN_NOT_ISOLATED".into()));
        }
        for dir in &unit.include_dirs {
            args.extend(["-I".into(), root.join(dir).into()]);
        }
        // nvcc splits the value of an option at its commas.
        let comma = if self.backend == Backend::Cuda { "\\," } else { "," };
        args.extend(unit.defines.iter().map(|it| format!("-D{}", it.replace(',', comma)).into()));
        args.extend(unit.flags.iter().map(OsString::from));
        let arch_args = unit.archs.as_ref().unwrap_or(self.archs()).args(self.backend);
        let source = root.join(&unit.path);
        Ok(Recipe { source, users_dirs, compiler: self, unit, args, arch_args, isolate })
    }

    fn is_msvc(&self) -> bool {
        self.toolkit().is_none() && self.host.is_like_msvc()
    }

    /// The arguments that make an object fit to link into the Rust target.
    fn target_args(&self, settings: &Settings) -> Vec<OsString> {
        let target = settings.target();
        let mut args: Vec<OsString> = Vec::new();
        match self.backend {
            Backend::Cpu | Backend::Emulator => {
                let command = self.host.to_command();
                let wrapped = usize::from(command.get_program() != self.host.path());
                // Warnings are the user's to choose, with CXXFLAGS or an op's flags.
                let chosen = |arg: &&OsStr| !["-Wall", "-Wextra", "-W4"].iter().any(|w| arg == w);
                let all = command.get_args().skip(wrapped);
                let has_own = settings.var("CXXFLAGS").is_some();
                args.extend(all.filter(|arg| has_own || chosen(arg)).map(OsStr::to_owned));
            }
            Backend::Cuda => {
                if settings.var("NVCC_CCBIN").is_none() {
                    args.extend(["-ccbin".into(), self.host.path().into()]);
                }
                let features = settings.unwatched("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
                args.push(
                    match self.host.is_like_msvc() {
                        true if features.to_string_lossy().contains("crt-static") => {
                            "-Xcompiler=-MT"
                        }
                        true => "-Xcompiler=-MD",
                        false => "-Xcompiler=-fPIC",
                    }
                    .into(),
                );
            }
            Backend::Hip => {
                args.extend(
                    (target != settings.host()).then(|| format!("--target={target}").into()),
                );
                args.extend((!target.contains("windows")).then(|| "-fPIC".into()));
            }
        }
        args
    }

    /// The language, the optimisation level and, for generated code, the number rules.
    fn policy_args(&self, origin: &Origin, settings: &Settings) -> Result<Vec<&str>, Error> {
        let generated = *origin == Origin::Generated;
        let (always, exact): (&[&str], &[&str]) = match self.backend {
            _ if self.is_msvc() => (&["-TP", "-std:c++17", "-EHsc"], &["-fp:precise"]),
            // nvcc's `-O` is for the host, where a generated unit has only launchers.
            Backend::Cuda => (
                &["-x", "cu", "-std=c++17", if generated { "-O0" } else { "-O3" }],
                &["-fmad=false", "-ftz=false", "-prec-div=true", "-prec-sqrt=true"],
            ),
            Backend::Hip => (
                &["-x", "hip", "-std=c++17", "-O3"],
                &[
                    "-fno-fast-math",
                    "-ffp-contract=off",
                    "-fno-strict-aliasing",
                    "-fno-gpu-flush-denormals-to-zero",
                    "-fhip-fp32-correctly-rounded-divide-sqrt",
                ],
            ),
            Backend::Cpu => {
                (&["-x", "c++", "-std=c++17", "-O3"], &["-fno-fast-math", "-ffp-contract=off"])
            }
            Backend::Emulator => (
                &["-x", "c++", "-std=c++17", "-O1"],
                &["-fno-fast-math", "-ffp-contract=off", "-fno-strict-aliasing"],
            ),
        };
        let mut args = always.to_vec();
        if generated {
            args.extend(exact);
            // The machine code passes through the host's compiler as text.
            args.extend((self.backend == Backend::Cuda).then_some("-Xfatbin=-compress-all"));
        } else if self.host.is_like_gnu() {
            // objcopy cannot hide the "unique" symbols that GCC makes of a template's statics.
            match self.backend {
                Backend::Cuda => args.push("-Xcompiler=-fno-gnu-unique"),
                Backend::Cpu | Backend::Emulator => args.push("-fno-gnu-unique"),
                Backend::Hip => {}
            }
        }
        if self.backend == Backend::Emulator {
            args.push("-DKERNGEN_EMULATOR");
            if super::link::sanitizes(settings)? {
                // Their checks take the optimiser three times as long as the kernels do.
                args.extend(["-Og", "-fsanitize=address,undefined,float-cast-overflow", "-g1"]);
                args.extend(["-fno-sanitize-recover=all", "-fno-omit-frame-pointer"]);
            }
        }
        Ok(args)
    }

    fn command(&self, wrapped: bool) -> Command {
        let wrapper = self.wrapper().filter(|_| wrapped);
        let mut command = Command::new(wrapper.unwrap_or(self.program().as_ref()));
        command.args(wrapper.map(|_| self.program()));
        command.envs(self.host.get_envs());
        command
    }
}

impl Recipe<'_> {
    /// Everything but the files read that decides the object's contents.
    pub fn identity(&self) -> Vec<String> {
        let mut parts = vec![self.compiler.identity.clone()];
        parts.extend(self.args.iter().map(|arg| arg.to_string_lossy().into_owned()));
        parts.extend_from_slice(&self.arch_args);
        parts.extend(self.isolate.iter().flat_map(|(_, exports)| exports.iter().cloned()));
        parts
    }

    /// Compiles the unit, whose index is `at`, to `object`.
    pub fn run(&self, at: usize, object: &Path) -> Result<Made, Error> {
        let run = |command: &mut Command| {
            process::run(command).map_err(|output| Error::Compile {
                unit: at,
                description: self.unit.description.clone(),
                backend: self.compiler.backend,
                output,
                command: process::display(command),
            })
        };
        let mut command = self.compiler.command(true);
        command.args(&self.arch_args).args(&self.args).arg("-c").arg(&self.source);
        if self.compiler.is_msvc() {
            let mut output = OsString::from("-Fo");
            output.push(object);
            let (stdout, log) = run(command.arg("-showIncludes").arg(output))?;
            return Ok(Made { inputs: depfile::shown_includes(&stdout), log });
        }
        let rule = object.with_extension("d");
        let (stdout, stderr) = run(command.args(["-MD", "-MF"]).arg(&rule).arg("-o").arg(object))?;
        let rule = fs::read(&rule).map_err(Error::io("read", &rule))?;
        let mut inputs = depfile::prerequisites(&String::from_utf8_lossy(&rule));
        if self.compiler.backend == Backend::Hip && self.unit.origin != Origin::Generated {
            // clang lists only what the host pass read, and device code may include more.
            for arch in &self.arch_args {
                let mut scan = self.compiler.command(false);
                scan.arg(arch).args(&self.args).args(["--offload-device-only", "-M"]);
                inputs.extend(depfile::prerequisites(&run(scan.arg(&self.source))?.0));
            }
        }
        if let Some((isolator, exports)) = self.isolate {
            isolator.run(object, exports)?;
        }
        Ok(Made { inputs, log: stdout + &stderr })
    }
}
