//! `kerngen codegen`.

use crate::{Result, origin, print, sources};
use kerngen_codegen::{Manifest, Options, State, generate};
use std::path::{Path, PathBuf};

/// The arguments of `kerngen codegen`.
#[derive(clap::Args)]
pub struct Codegen {
    /// Files with ops, or folders to search for them
    #[arg(required = true, value_name = "SRC")]
    pub sources: Vec<PathBuf>,
    /// The folder to write the crate to
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Write nothing; list every stale, missing and stray file, and fail if there is one
    #[arg(long)]
    pub check: bool,
    /// The name of the crate
    #[arg(long, value_name = "NAME", default_value = "generated-ops", value_parser = package_name)]
    pub package: String,
    /// Where the crate finds kerngen: `registry`, `workspace`, a checkout's folder, or a git URL
    /// that may end in `?branch=`, `?tag=` or `?rev=` [default: where this program came from]
    #[arg(long, value_name = "WHERE")]
    pub kerngen: Option<String>,
    /// The command that the files' headers say to run
    #[arg(long, value_name = "TEXT", default_value = "kerngen codegen")]
    pub command: String,
    /// Further fields of the package that come from the workspace.
    #[arg(skip)]
    pub inherited: &'static [&'static str],
}

impl Codegen {
    /// Writes or checks the crate.
    pub fn run(self) -> Result {
        let sources = sources::read(&self.sources)?;
        let (package, command) = (self.package.clone(), self.command.clone());
        let (manifest, root) = (Some(self.manifest()?), self.root()?);
        let options = Options { package, command, manifest, root, ..Options::default() };
        let files = generate(&sources, &options)?;
        if files.is_empty() {
            return Err(sources::NO_OP.into());
        }
        let out = self.out.display();
        if self.check {
            let differences = files.compare(&self.out)?;
            print(
                &differences.iter().map(|difference| format!("{difference}\n")).collect::<String>(),
            )?;
            let stale =
                format!("{out} is not up to date; run `{}` without `--check`", self.command);
            return if differences.is_empty() { Ok(()) } else { Err(stale.into()) };
        }
        let differences = files.write(&self.out)?;
        let count =
            |states: &[State]| differences.iter().filter(|d| states.contains(&d.state)).count();
        let foreign = differences.iter().filter(|d| d.state == State::Foreign);
        let foreign: String = foreign.map(|stray| format!("{stray}\n")).collect();
        let (written, removed) = (count(&[State::Missing, State::Stale]), count(&[State::Stray]));
        let unchanged = files.contents.len() - written;
        print(&format!(
            "{foreign}{out}: {written} written, {removed} removed, {unchanged} unchanged\n"
        ))
    }

    fn manifest(&self) -> Result<Manifest> {
        let place = self.kerngen.clone().map_or_else(origin::default, Ok)?;
        let checkout = Path::new(&place);
        Ok(match place.as_str() {
            "registry" => Manifest::Registry,
            "workspace" => Manifest::Workspace(self.inherited),
            url if url.contains("://") => Manifest::Git(place),
            _ if !origin::is_checkout(checkout) => {
                return Err(format!("{place} is not a checkout of kerngen").into());
            }
            _ if checkout.is_absolute() => Manifest::Path(with_slashes(checkout)?),
            _ => Manifest::Path(self.way_to(checkout)?),
        })
    }

    /// The way to the package that holds the first source, or else to the current folder.
    fn root(&self) -> Result<String> {
        let source = real(&self.sources[0])?;
        let package = source.ancestors().find(|folder| folder.join("Cargo.toml").is_file());
        self.way_to(package.unwrap_or(Path::new(".")))
    }

    /// The relative path from the crate to `folder`.
    fn way_to(&self, folder: &Path) -> Result<String> {
        let folder = real(folder)?;
        with_slashes(&pathdiff::diff_paths(&folder, real(&self.out)?).unwrap_or(folder))
    }
}

/// `path` with links followed, as far as it exists.
fn real(path: &Path) -> Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let existing = path.ancestors().find(|folder| folder.exists()).unwrap_or(&path);
    Ok(existing.canonicalize()?.join(path.strip_prefix(existing)?))
}

fn with_slashes(path: &Path) -> Result<String> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control));
    let text = text.ok_or_else(|| format!("{path:?} cannot be written into a generated file"))?;
    Ok(text.replace(std::path::MAIN_SEPARATOR, "/"))
}

fn package_name(name: &str) -> std::result::Result<String, &'static str> {
    let is_valid = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    is_valid
        .then(|| name.to_owned())
        .ok_or("a package name is a letter, then letters, digits, `-` and `_`")
}
