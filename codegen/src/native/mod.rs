//! Compiles C++ units into a static library and tells cargo about it. It knows nothing of ops.

mod archs;
mod cache;
mod compiler;
mod depfile;
mod error;
mod isolate;
mod jobs;
mod link;
mod process;
mod progress;
mod recipe;
mod settings;
mod shadow;
mod toolkit;

pub use archs::Archs;
pub use compiler::Compiler;
pub use error::Error;
pub use link::link_runtime;
pub use settings::Settings;
pub use toolkit::Toolkit;

use cache::{Cache, Entry};
use kerngen_core::Backend;
use progress::Progress;
use std::{collections::BTreeSet, fs, path::Path, path::PathBuf};

/// One source file, compiled on its own.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    /// The file. A relative path, here or in `include_dirs`, starts at the package root.
    pub path: PathBuf,
    /// What it holds, for errors and progress: "op `eye`".
    pub description: String,
    /// Where its `#include`s are looked for.
    pub include_dirs: Vec<PathBuf>,
    /// Macros, as `NAME` or `NAME=value`.
    pub defines: Vec<String>,
    /// Compiler arguments. They come last, so they win.
    pub flags: Vec<String>,
    /// Its own architectures, in place of the build's.
    pub archs: Option<Archs>,
    /// Who wrote the kernels in it.
    pub origin: Origin,
}

/// Who wrote a unit, which decides its number rules and whether it needs isolating.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// kerngen did: it gets kerngen's number rules.
    #[default]
    Generated,
    /// A user did: it gets the compiler's number rules.
    HandWritten {
        /// The only symbols that stay global. Where the platform cannot hide the others, the
        /// unit is compiled with `KERNGEN_NOT_ISOLATED` defined.
        exports: Vec<String>,
    },
}

/// What a build did.
#[derive(Debug, Default)]
pub struct Built {
    /// The library, unless there was nothing to build.
    pub archive: Option<PathBuf>,
    /// The indices of the units that were not in the cache.
    pub compiled: Vec<usize>,
    /// The files that the compiler read for each unit.
    pub inputs: Vec<Vec<PathBuf>>,
    /// What cargo must be told, one directive each.
    pub cargo_lines: Vec<String>,
}

/// Builds `units` into the static library `library` in `OUT_DIR`.
/// On docs.rs, or with no units, it needs no compiler.
pub fn compile(
    library: &str,
    backend: Backend,
    units: &[Unit],
    settings: &Settings,
) -> Result<Built, Error> {
    if settings.var("DOCS_RS").is_some() || units.is_empty() {
        return Ok(Built { cargo_lines: settings.rerun_lines(), ..Built::default() });
    }
    let cache = Cache::open(settings)?;
    let compiler = Compiler::find(backend, settings)?;
    // A missing runtime library is told before the wait, and before its headers are missed.
    let mut cargo_lines = link::library_lines(library, &compiler, settings)?;
    let recipes = units.iter().map(|unit| compiler.recipe(unit, settings));
    let recipes = recipes.collect::<Result<Vec<_>, _>>()?;
    let keys = recipes
        .iter()
        .map(|recipe| cache.key(&recipe.source, recipe.identity(), &recipe.users_dirs));
    let keys = keys.collect::<Result<Vec<_>, _>>()?;

    let mut entries: Vec<Option<Entry>> = keys.iter().map(|key| cache.get(key)).collect();
    let mut missing: Vec<usize> = (0..units.len()).filter(|&at| entries[at].is_none()).collect();
    // Longest first, so that no big unit is left to run alone at the end.
    missing.sort_by_cached_key(|&at| {
        std::cmp::Reverse(fs::metadata(&recipes[at].source).map_or(0, |file| file.len()))
    });
    let progress = Progress::new(settings, backend, missing.len());
    let made = jobs::run(&missing, settings.jobs(), |&at| {
        let entry = cache.get_or_make(&keys[at], |object| recipes[at].run(at, object));
        progress.step(&units[at].description);
        entry
    })?;
    for (&at, entry) in missing.iter().zip(made) {
        entries[at] = Some(entry);
    }
    let entries: Vec<Entry> = entries.into_iter().flatten().collect();

    let objects: BTreeSet<_> = entries.iter().map(|entry| &entry.object).collect();
    let archive = compiler.archive(library, objects)?;
    cache.prune();

    cargo_lines.extend(settings.rerun_lines());
    // The build script writes what is in `OUT_DIR`, so watching that would rerun it for ever.
    let out_dir = settings.out_dir()?;
    let read = entries.iter().flat_map(|entry| &entry.inputs).map(PathBuf::as_path);
    // A folder is watched for new headers. Cargo watches all that is in it, so never a whole package.
    let folders = recipes.iter().zip(&entries);
    let folders = folders.flat_map(|(it, entry)| shadow::folders(&it.users_dirs, &entry.inputs));
    let whole = [&out_dir, &settings.package_dir()].map(|dir| real(dir));
    let is_part = |dir: &&Path| dir.is_dir() && !whole.iter().any(|it| it.starts_with(real(dir)));
    let watched: BTreeSet<_> = read
        .chain(folders.filter(is_part))
        .chain(compiler.toolkit().map(Toolkit::compiler))
        .filter(|path| !path.starts_with(&out_dir))
        .collect();
    cargo_lines.extend(watched.iter().map(|p| format!("cargo::rerun-if-changed={}", p.display())));
    let warnings = entries.iter().filter_map(|entry| entry.log.as_deref()).flat_map(str::lines);
    cargo_lines.extend(warnings.map(|line| format!("cargo::warning={line}")));
    let compiled = (0..units.len()).filter(|&at| entries[at].log.is_some()).collect();
    let inputs = entries.into_iter().map(|entry| entry.inputs).collect();
    Ok(Built { archive: Some(archive), compiled, inputs, cargo_lines })
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
