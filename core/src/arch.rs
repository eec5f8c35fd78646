//! GPU architectures: how they are spelled, and which devices run the code built for one.

use crate::Backend;
use std::fmt;

/// Something that GPU code is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Arch<'a> {
    /// NVIDIA machine code. The suffix `a` ties it to one GPU, and `f` to one family.
    Sm(u32, Option<char>),
    /// NVIDIA PTX, which the driver compiles for this GPU or any later one.
    Ptx(u32),
    /// AMD machine code: `gfx942`, or with features, `gfx90a:xnack-`.
    Gfx(&'a str),
}

impl<'a> Arch<'a> {
    /// The environment variable that lists the architectures to build for `backend`.
    pub const fn variable(backend: Backend) -> &'static str {
        Self::variables(backend)[0]
    }

    /// That variable, then those of other tools that count if it is not set.
    pub const fn variables(backend: Backend) -> &'static [&'static str] {
        match backend {
            Backend::Hip => &["KERNGEN_HIP_ARCHS"],
            _ => &["KERNGEN_CUDA_ARCHS", "CUDA_COMPUTE_CAP"],
        }
    }

    /// Whether a build for `list` has code for a `device` such as `sm_86` or `gfx942`. A build
    /// holds PTX for its newest plain NVIDIA architecture, and so covers every later GPU.
    pub fn any_runs_on(backend: Backend, list: &str, device: &str) -> bool {
        let covers = |word: &str| match (backend, Arch::nvidia(device)) {
            (Backend::Hip, _) => {
                let built = word.split(':').next();
                built == Some(device) || built == amd_family(device)
            }
            (_, Some(Arch::Sm(gpu, _))) => match Arch::nvidia(word.trim_end_matches("+PTX")) {
                Some(Arch::Sm(built, Some('a'))) => built == gpu,
                Some(Arch::Sm(built, Some(_))) => built <= gpu && built / 10 == gpu / 10,
                Some(Arch::Sm(built, None) | Arch::Ptx(built)) => built <= gpu,
                _ => false,
            },
            _ => false,
        };
        words(list).any(covers)
    }

    /// Reads a list separated by commas, semicolons or white space. An NVIDIA architecture is
    /// `86`, `8.6`, `sm_86` or `90a`; `compute_86` is PTX alone, and `8.6+PTX` is both.
    pub fn parse_list(backend: Backend, list: &'a str) -> Result<Vec<Self>, String> {
        let like = if backend == Backend::Hip { "gfx90a,gfx942" } else { "80,90a,compute_75" };
        let mut archs = Vec::new();
        for word in words(list) {
            let unknown = || format!("`{word}` is not a {backend} architecture; write `{like}`");
            match (backend, word.strip_suffix("+PTX")) {
                (Backend::Hip, _) => archs.push(Self::amd(word).ok_or_else(unknown)?),
                (_, None) => archs.push(Self::nvidia(word).ok_or_else(unknown)?),
                (_, Some(word)) => match Self::nvidia(word) {
                    Some(sm @ Self::Sm(number, _)) => archs.extend([sm, Self::Ptx(number)]),
                    _ => return Err(unknown()),
                },
            }
        }
        if archs.is_empty() {
            return Err(format!("the list of {backend} architectures is empty; write `{like}`"));
        }
        Ok(archs)
    }

    fn nvidia(word: &str) -> Option<Self> {
        let number = |digits: &str| {
            let number = match digits.split_once('.') {
                Some((major, minor)) if minor.len() == 1 => format!("{major}{minor}"),
                _ => digits.to_owned(),
            };
            number.parse().ok().filter(|&number| number >= 10)
        };
        if let Some(digits) = word.strip_prefix("compute_") {
            return number(digits).map(Self::Ptx);
        }
        let word = word.strip_prefix("sm_").unwrap_or(word);
        match word.strip_suffix(['a', 'f']) {
            Some(digits) => Some(Self::Sm(number(digits)?, word.chars().last())),
            None => Some(Self::Sm(number(word)?, None)),
        }
    }

    fn amd(word: &'a str) -> Option<Self> {
        let name = word.strip_prefix("gfx").filter(|name| name.starts_with(char::is_numeric))?;
        let plain = |c: char| c.is_ascii_alphanumeric() || "-+:".contains(c);
        name.chars().all(plain).then_some(Self::Gfx(word))
    }
}

impl fmt::Display for Arch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sm(number, None) => write!(f, "sm_{number}"),
            Self::Sm(number, Some(suffix)) => write!(f, "sm_{number}{suffix}"),
            Self::Ptx(number) => write!(f, "compute_{number}"),
            Self::Gfx(name) => f.write_str(name),
        }
    }
}

/// The generic target whose code also runs on `device`, by LLVM's table of them.
fn amd_family(device: &str) -> Option<&'static str> {
    Some(match device.get(..device.len().checked_sub(1)?)? {
        "gfx90" if !["gfx908", "gfx90a"].contains(&device) => "gfx9-generic",
        "gfx94" | "gfx95" => "gfx9-4-generic",
        "gfx101" => "gfx10-1-generic",
        "gfx103" => "gfx10-3-generic",
        "gfx110" | "gfx115" => "gfx11-generic",
        "gfx120" => "gfx12-generic",
        _ => return None,
    })
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';']).flat_map(str::split_whitespace)
}

#[test]
fn which_gpus_a_list_covers() {
    let gpus = ["sm_75", "sm_86", "sm_90", "sm_100", "sm_103", "sm_120"];
    let covered = |list| gpus.map(|gpu| u8::from(Arch::any_runs_on(Backend::Cuda, list, gpu)));
    assert_eq!(covered("90a"), [0, 0, 1, 0, 0, 0]);
    assert_eq!(covered("100f"), [0, 0, 0, 1, 1, 0]);
    assert_eq!(covered("8.0"), [0, 1, 1, 1, 1, 1]);
    assert_eq!(covered("90a, compute_120"), [0, 0, 1, 0, 0, 1]);
    assert!(Arch::any_runs_on(Backend::Hip, "gfx90a:xnack-,gfx942", "gfx90a"));
    assert!(!Arch::any_runs_on(Backend::Hip, "gfx90a,gfx942", "gfx1100"));
    let generic = |gpu| Arch::any_runs_on(Backend::Hip, "gfx9-generic:xnack-,gfx11-generic", gpu);
    assert_eq!(["gfx906", "gfx1151"].map(generic), [true; 2]);
    assert_eq!(["gfx90a", "gfx942", "gfx1201"].map(generic), [false; 3]);
}
