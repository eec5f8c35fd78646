//! GPU architecture lists: their spellings, their defaults and their compiler arguments.

use super::{Compiler, Error, Origin, Settings, Toolkit, Unit, process};
use kerngen_core::{Backend, arch::Arch};
use std::{fmt, process::Command};

/// The oldest NVIDIA GPUs that a default build runs on.
const OLDEST_CUDA: u32 = 75;

/// Generated kernels take their parameters as `__grid_constant__`, which came with Volta.
const LEAST_GPU: u32 = 70;

/// Their fp8 conversions for sm_89 came with this release of CUDA.
const LEAST_CUDA: (u32, u32) = (12, 1);

/// HIP has no portable code to fall back on: MI200, MI300 and the Radeon RX 7900 family.
const DEFAULT_HIP: &str = "gfx90a,gfx942,gfx1100";

/// The GPU architectures that a unit is compiled for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archs(String);

impl Archs {
    /// Reads a list such as `80,90a` or `gfx90a;gfx942`.
    pub fn parse(backend: Backend, list: &str) -> Result<Self, String> {
        let mut archs = Arch::parse_list(backend, list)?;
        // PTX for the newest keeps the kernels running on GPUs that came out after the list.
        let portable = archs.iter().filter_map(|arch| match *arch {
            Arch::Sm(number, None) => Some(Arch::Ptx(number)),
            _ => None,
        });
        archs.extend(portable.max());
        archs.sort();
        archs.dedup();
        Ok(Self(archs.iter().map(Arch::to_string).collect::<Vec<_>>().join(",")))
    }

    /// The architectures that `settings` ask for, or the default ones.
    pub(crate) fn of_build(
        backend: Backend,
        toolkit: &Toolkit,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let names = Arch::variables(backend);
        let Some((name, list)) = names.iter().find_map(|name| Some((name, settings.text(name)?)))
        else {
            let default = match backend {
                Backend::Cuda => default_cuda(toolkit, settings.is_release())?,
                _ => DEFAULT_HIP.to_owned(),
            };
            return Self::parse(backend, &default).map_err(Error::Setup);
        };
        let list = match list.trim() {
            "native" => toolkit.installed_gpus(backend, settings).map_err(|why| {
                Error::Setup(format!(
                    "{name} is `native`, but no GPU was found: {why}\n  \
                     = help: list the architectures instead, or unset it for the defaults"
                ))
            })?,
            _ => list,
        };
        Self::parse(backend, &list).map_err(|why| Error::Setup(format!("in {name}: {why}")))
    }

    /// The compiler arguments that select these architectures.
    pub(crate) fn args(&self, backend: Backend) -> Vec<String> {
        let archs = Arch::parse_list(backend, &self.0).unwrap_or_default();
        let arg = |arch: &Arch| match arch {
            Arch::Gfx(name) => format!("--offload-arch={name}"),
            _ => format!("-gencode=arch={},code={arch}", arch.to_string().replace("sm", "compute")),
        };
        archs.iter().map(arg).collect()
    }
}

impl fmt::Display for Archs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Compiler {
    /// Refuses an NVIDIA architecture or toolkit that `unit` cannot be built with. The compiler's
    /// own error would blame a kernel.
    pub fn check_cuda(&self, unit: &Unit) -> Result<(), Error> {
        let Some(toolkit) = self.toolkit().filter(|_| self.backend == Backend::Cuda) else {
            return Ok(());
        };
        let refuse = |what: String, help: String| Error::Setup(format!("{what}\n  = help: {help}"));
        let (nvcc, generated) = (toolkit.compiler().display(), unit.origin == Origin::Generated);
        if let Some((major, minor)) = release(self.version())
            && generated
            && (major, minor) < LEAST_CUDA
        {
            let least = format!("{}.{}", LEAST_CUDA.0, LEAST_CUDA.1);
            let what =
                format!("kerngen's kernels need CUDA {least}, but {nvcc} is {major}.{minor}");
            return Err(refuse(what, "set CUDA_PATH or NVCC to a newer toolkit".into()));
        }
        let (archs, list) = match &unit.archs {
            Some(own) => (own, format!("the `archs` of {}", unit.description)),
            None => (self.archs(), Arch::variables(Backend::Cuda).join(" or ")),
        };
        for arch in Arch::parse_list(Backend::Cuda, &archs.0).unwrap_or_default() {
            let (Arch::Sm(number, _) | Arch::Ptx(number)) = arch else { continue };
            if generated && number < LEAST_GPU {
                let what = format!("kerngen's kernels need sm_{LEAST_GPU} or later, not {arch}");
                return Err(refuse(what, format!("take it out of {list}")));
            }
            let known = toolkit.cuda_archs()?;
            if !known.contains(&number) {
                let known = known.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
                let what = format!("{nvcc} cannot compile for {arch}; it knows {known}");
                return Err(refuse(what, format!("take it out of {list}, or use another toolkit")));
            }
        }
        Ok(())
    }
}

impl Toolkit {
    /// The architectures that nvcc knows, from the oldest.
    fn cuda_archs(&self) -> Result<&[u32], Error> {
        let listed = self.known_archs.get_or_init(|| {
            let listed = process::stdout(Command::new(self.compiler()).arg("--list-gpu-arch"))?;
            let number = |line: &str| line.strip_prefix("compute_")?.parse().ok();
            let mut numbers: Vec<_> = listed.lines().filter_map(number).collect();
            numbers.sort_unstable();
            Ok(numbers)
        });
        listed.as_deref().map_err(|why| Error::Setup(why.clone()))
    }

    /// The architectures of this machine's GPUs, one to a line, as the vendor's tool reports them.
    pub fn installed_gpus(&self, backend: Backend, settings: &Settings) -> Result<String, String> {
        let (name, args): (_, &[&str]) = match backend {
            Backend::Cuda => ("nvidia-smi", &["--query-gpu=compute_cap", "--format=csv,noheader"]),
            _ => ("amdgpu-arch", &[]),
        };
        let program = self.program(name, settings).ok_or(format!("{name} is not installed"))?;
        let list = process::stdout(Command::new(program).args(args))?;
        if list.is_empty() { Err(format!("{name} lists none")) } else { Ok(list) }
    }
}

/// PTX for the oldest GPU; in release builds, machine code for each major generation as well.
/// The list is nvcc's own, so a newer toolkit needs no change here.
fn default_cuda(toolkit: &Toolkit, release: bool) -> Result<String, Error> {
    let mut numbers = toolkit.cuda_archs()?.to_vec();
    numbers.retain(|&number| number >= OLDEST_CUDA);
    numbers.dedup_by_key(|number| *number / 10);
    Ok(match numbers.first() {
        Some(_) if release => numbers.iter().map(|number| format!("sm_{number},")).collect(),
        oldest => format!("compute_{}", oldest.unwrap_or(&OLDEST_CUDA)),
    })
}

/// The 12 and the 4 of "Cuda compilation tools, release 12.4, V12.4.131".
fn release(version: &str) -> Option<(u32, u32)> {
    let (major, minor) = version.split_once(", release ")?.1.split(',').next()?.split_once('.')?;
    major.parse().ok().zip(minor.parse().ok())
}
