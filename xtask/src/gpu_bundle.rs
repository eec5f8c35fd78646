//! `cargo xtask gpu-bundle`: a folder that checks and times the standard ops on a GPU host that has
//! no Rust toolchain.

use crate::process::{c_library, target};
use kerngen_cli::Result;
use std::{fs, path::Path};

const MAX_BYTES: u64 = 60 << 20;

pub fn build(arch: &str) -> Result {
    let library = c_library(Some(arch))?;
    let bundle = target().join("gpu-bundle");
    if bundle.exists() {
        fs::remove_dir_all(&bundle)?;
    }
    let mut files = vec![
        (library.with_file_name("check-cells"), ""),
        (library.with_file_name("time-launches"), ""),
        (library, ""),
        ("xtask/gpu-bundle/run".into(), ""),
        ("bindings/c/python/kerngen.py".into(), "bindings/c/python"),
    ];
    for entry in fs::read_dir("benches")? {
        let path = entry?.path();
        files.extend(
            path.extension()
                .is_some_and(|extension| extension == "py")
                .then_some((path, "benches")),
        );
    }
    let mut bytes = 0;
    for (file, folder) in files {
        fs::create_dir_all(bundle.join(folder))?;
        let name = file.file_name().map_or(Path::new(""), Path::new);
        bytes += fs::copy(&file, bundle.join(folder).join(name))
            .map_err(|error| format!("{}: {error}", file.display()))?;
    }
    let summary =
        format!("{} holds {:.1} MiB", bundle.display(), bytes as f64 / f64::from(1 << 20));
    if bytes > MAX_BYTES {
        return Err(format!("{summary}, which is over the limit of {} MiB", MAX_BYTES >> 20).into());
    }
    println!("{summary}. Copy it to the GPU host, and start `run` there.");
    Ok(())
}
