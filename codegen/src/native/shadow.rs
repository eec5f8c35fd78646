//! Finds the files that could hide the headers that a compile read.
//!
//! A compiler lists what it read, but not where it looked in vain, nor how each `#include` was
//! spelled. So every ending of a header's path counts as its name.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Where a user's new header would be found: `include_dirs`, and beside each of `inputs` in them.
pub(super) fn folders<'a>(
    include_dirs: &'a [PathBuf],
    inputs: &'a [PathBuf],
) -> BTreeSet<&'a Path> {
    let is_users = |path: &&PathBuf| include_dirs.iter().any(|dir| path.starts_with(dir));
    let beside = inputs.iter().filter(is_users).filter_map(|path| path.parent());
    include_dirs.iter().map(PathBuf::as_path).chain(beside).collect()
}

/// The files in those folders that have the name of one of `inputs`.
pub(super) fn namesakes(include_dirs: &[PathBuf], inputs: &[PathBuf]) -> BTreeSet<PathBuf> {
    let mut found = BTreeSet::new();
    for folder in folders(include_dirs, inputs) {
        // Listing the folder once saves asking for each name.
        let listed = fs::read_dir(folder).into_iter().flatten().flatten();
        let starts: HashSet<_> = listed.map(|it| it.file_name()).chain(["..".into()]).collect();
        for input in inputs {
            let mut rest = input.iter();
            while let Some(start) = rest.next() {
                if starts.contains(start) {
                    let path = rest.clone().fold(folder.join(start), |path, part| path.join(part));
                    found.extend(path.is_file().then_some(path));
                }
            }
        }
    }
    found
}
