//! Finding toolkits and choosing architectures, with scripts standing in for nvcc and hipcc.

use crate::package::Package;
use kerngen_codegen::native::{self, Archs, Compiler, Settings, Toolkit, Unit};
use kerngen_core::Backend;
use std::{path::PathBuf, slice};

const CUDA_12: &str = "50 52 70 75 80 86 89 90";
const CUDA_13: &str = "75 80 86 89 90 100 110 103 120 121";

/// A compiler that lists `archs` and writes an empty object and its make rule.
fn compiler(package: &Package, path: &str, archs: &str) -> PathBuf {
    let body = format!(
        r#"case $1 in
            --version) echo "Cuda compilation tools, release 99.1"; exit;;
            --list-gpu-arch) printf 'compute_%s\n' {archs}; exit;;
        esac
        while [ $# -gt 0 ]; do case $1 in -MF|-o) echo "unit.o: " >"$2";; esac; shift; done"#
    );
    package.script(path, &body)
}

/// Settings under which only what a test installs can be found.
fn bare(package: &Package) -> Settings {
    let names = "NVCC CUDA_PATH CUDA_HOME CUDA_ROOT HIPCC ROCM_PATH HIP_PATH PATH CONDA_PREFIX \
                 VIRTUAL_ENV NVCC_CCBIN";
    let settings = names.split_whitespace().fold(package.settings(), |s, name| s.with(name, ""));
    settings.with("HOST", "x86_64-unknown-linux-gnu")
}

fn with_cuda(package: &Package, archs: &str) -> Settings {
    package.write("cuda/lib64/libcudart_static.a", "");
    bare(package).with("NVCC", compiler(package, "cuda/bin/nvcc", archs))
}

#[test]
fn finds_each_layout() {
    let pypi = "env/lib/python3.12/site-packages/nvidia/cu13";
    for (variable, value, root, libraries) in [
        ("CUDA_PATH", "cuda", "cuda", "lib64"),
        ("CUDA_HOME", "cuda", "cuda", "targets/x86_64-linux/lib"),
        ("NVCC", "usr/bin/nvcc", "usr", "lib/x86_64-linux-gnu"),
        ("PATH", "cuda/bin", "cuda", "lib64"),
        ("CONDA_PREFIX", "env", "env", "targets/x86_64-linux/lib"),
        ("VIRTUAL_ENV", "env", pypi, "lib"),
    ] {
        let package = Package::new();
        let nvcc = compiler(&package, &format!("{root}/bin/nvcc"), "");
        let cudart = package.write(&format!("{root}/{libraries}/libcudart_static.a"), "");
        let settings = bare(&package).with(variable, package.path(value));
        let toolkit = Toolkit::find(Backend::Cuda, &settings).unwrap().unwrap();
        assert_eq!((toolkit.compiler(), toolkit.found_by()), (nvcc.as_path(), variable));
        let found = toolkit.library_dir(&settings).unwrap().canonicalize().unwrap();
        assert_eq!(found, cudart.parent().unwrap().canonicalize().unwrap());
    }
}

#[test]
fn a_cross_build_never_links_the_hosts_runtime() {
    let package = Package::new();
    let settings = with_cuda(&package, "").with("TARGET", "aarch64-unknown-linux-gnu");
    let toolkit = Toolkit::find(Backend::Cuda, &settings).unwrap().unwrap();
    let error = toolkit.library_dir(&settings).unwrap_err().to_string();
    assert!(error.starts_with("cannot find libcudart_static.a for aarch64"), "{error}");
    package.write("cuda/targets/sbsa-linux/lib/libcudart_static.a", "");
    assert!(toolkit.library_dir(&settings).unwrap().ends_with("targets/sbsa-linux/lib"));
}

#[test]
fn a_missing_compiler_says_where_it_looked_and_what_to_set() {
    let package = Package::new();
    let error = |backend, settings| Toolkit::find(backend, &settings).unwrap_err().to_string();
    let text = error(Backend::Cuda, bare(&package).with("CUDA_PATH", "/nowhere"));
    assert!(text.starts_with("CUDA_PATH is `/nowhere`, which has no bin/nvcc"), "{text}");
    let text = error(Backend::Hip, bare(&package).with("HIPCC", "hipcc-9"));
    assert!(text.starts_with("HIPCC is `hipcc-9`, which is not a program"), "{text}");

    match Toolkit::find(Backend::Hip, &bare(&package)) {
        Ok(installed) => assert_eq!(installed.unwrap().found_by(), "/opt/rocm"),
        Err(error) => assert_eq!(
            error.to_string(),
            "cannot find hipcc, which the hip back end needs\n  \
             = looked at: HIPCC, ROCM_PATH, HIP_PATH, PATH, CONDA_PREFIX, VIRTUAL_ENV, /opt/rocm\n  \
             = help: set ROCM_PATH to the root of ROCm, or HIPCC to the compiler; \
             or turn off kerngen's `hip` feature"
        ),
    }
}

#[test]
fn docs_rs_needs_no_compiler() {
    let package = Package::new();
    let settings = bare(&package).with("NVCC", "/nowhere").with("DOCS_RS", "1");
    let built = native::compile("kernels", Backend::Cuda, &[package.unit("u.cu", "")], &settings);
    assert_eq!(built.unwrap().cargo_lines, ["cargo::rerun-if-env-changed=DOCS_RS"]);
}

#[test]
fn default_architectures_follow_the_toolkit_and_ask_no_gpu() {
    for (listed, profile, expected) in [
        (CUDA_12, "debug", "compute_75"),
        (CUDA_12, "release", "sm_75,sm_80,sm_90,compute_90"),
        (CUDA_13, "release", "sm_75,sm_80,sm_90,sm_100,sm_110,sm_120,compute_120"),
        ("90 150 151", "debug", "compute_90"),
        ("90 150 151", "release", "sm_90,sm_150,compute_150"),
    ] {
        let package = Package::new();
        package.script("cuda/bin/nvidia-smi", r#"touch "$0.ran""#);
        let settings = with_cuda(&package, listed).with("PROFILE", profile);
        assert_eq!(Compiler::find(Backend::Cuda, &settings).unwrap().archs().to_string(), expected);
        assert!(!package.path("cuda/bin/nvidia-smi.ran").exists());
    }
}

#[test]
fn architecture_variables() {
    let package = Package::new();
    let archs = |variables: &[(&str, &str)]| {
        let settings = with_cuda(&package, CUDA_13);
        let settings = variables.iter().fold(settings, |s, (name, value)| s.with(name, value));
        Compiler::find(Backend::Cuda, &settings)
            .map_or_else(|error| error.to_string(), |found| found.archs().to_string())
    };
    let own = "KERNGEN_CUDA_ARCHS";
    assert_eq!(archs(&[(own, "8.6; sm_80 90a")]), "sm_80,sm_86,sm_90a,compute_86");
    assert_eq!(archs(&[(own, "7.5+PTX,80")]), "sm_75,sm_80,compute_75,compute_80");
    assert_eq!(archs(&[("CUDA_COMPUTE_CAP", "89")]), "sm_89,compute_89");
    assert_eq!(archs(&[("CUDA_COMPUTE_CAP", "89"), (own, "compute_80")]), "compute_80");
    assert_eq!(
        archs(&[(own, "80,-G")]),
        "in KERNGEN_CUDA_ARCHS: `-G` is not a cuda architecture; write `80,90a,compute_75`"
    );
    assert!(archs(&[(own, "native")]).contains("no GPU was found: nvidia-smi is not installed"));
    package.script("cuda/bin/nvidia-smi", "echo 8.9; echo 12.0; echo 8.9");
    assert_eq!(archs(&[(own, "native")]), "sm_89,sm_120,compute_120");
    assert!(Archs::parse(Backend::Hip, "sm_80").is_err());
}

#[test]
fn a_dev_build_is_optimised_and_a_unit_may_have_its_own_architectures() {
    let package = Package::new();
    let settings = with_cuda(&package, CUDA_13).with("PROFILE", "debug");
    let command = |unit| {
        native::compile("kernels", Backend::Cuda, &[unit], &settings).unwrap();
        package.take_log()
    };
    let line = command(package.unit("a.cu", ""));
    for flag in ["-gencode=arch=compute_75,code=compute_75 ", "-fmad=false", "-ftz=false"] {
        assert!(line.contains(flag), "{flag} is not in {line}");
    }
    assert!(!line.contains(" -G "), "only that turns off the device's optimiser: {line}");
    let archs = Archs::parse(Backend::Cuda, "90a").ok();
    let line = command(Unit { archs, ..package.unit("b.cu", "") });
    assert!(line.contains("=compute_90a,code=sm_90a ") && !line.contains("compute_75"), "{line}");
}

#[test]
fn an_architecture_or_toolkit_that_cannot_work_is_refused_before_any_compile() {
    let package = Package::new();
    let build = |settings: Settings, archs, unit: &Unit| {
        let settings = settings.with("KERNGEN_CUDA_ARCHS", archs);
        let built = native::compile("kernels", Backend::Cuda, slice::from_ref(unit), &settings);
        built.map_or_else(|error| error.to_string(), |_| "built".into())
    };
    let generated = package.unit("a.cu", "");
    assert_eq!(
        build(with_cuda(&package, CUDA_12), "52,80", &generated),
        "kerngen's kernels need sm_70 or later, not sm_52\n  \
         = help: take it out of KERNGEN_CUDA_ARCHS or CUDA_COMPUTE_CAP"
    );
    let text = build(with_cuda(&package, CUDA_13), "70", &generated);
    assert!(text.contains("nvcc cannot compile for sm_70; it knows 75, 80, 86"), "{text}");
    let own = Unit { archs: Archs::parse(Backend::Cuda, "100a").ok(), ..generated.clone() };
    let text = build(with_cuda(&package, CUDA_12), "80", &own);
    assert!(text.contains("sm_100a") && text.contains("the `archs` of unit `a.cu`"), "{text}");
    let settings = with_cuda(&package, CUDA_12);
    package.script("cuda/bin/nvcc", "echo 'Cuda compilation tools, release 12.0, V12.0.76'");
    let text = build(settings, "89", &generated);
    assert!(text.starts_with("kerngen's kernels need CUDA 12.1, but "), "{text}");
    assert_eq!(package.compiles(), 0);
    assert_eq!(build(with_cuda(&package, CUDA_12), "70", &generated), "built");
}
