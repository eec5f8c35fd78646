//! The object cache.
//!
//! A key stands for a compiler, a command line and a source's text. Its folder holds one object for
//! each state of the headers that has been seen, with a list of those headers and their hashes.
//! The list is renamed into place last, so a killed build leaves a whole entry or none; a lock on
//! the folder makes a second build wait for the first instead of repeating its work.

use super::{Error, Settings, shadow};
use siphasher::sip128::SipHasher13;
use std::{
    collections::{BTreeSet, HashMap},
    fs::{self, File},
    path::{Path, PathBuf},
    sync::Mutex,
    time::{Duration, SystemTime},
};

/// How long a key may go unused before its objects are deleted.
const KEPT_FOR: Duration = Duration::from_secs(14 * 24 * 60 * 60);

pub(super) struct Cache {
    dir: PathBuf,
    /// Folders that differ between builds of the same code, and what stands for them in keys.
    roots: [(String, &'static str); 2],
    opened: SystemTime,
    hashes: Mutex<HashMap<PathBuf, Option<String>>>,
}

/// An object in the cache.
pub(super) struct Entry {
    pub object: PathBuf,
    /// Every file that the compiler read.
    pub inputs: Vec<PathBuf>,
    /// What the compiler said, if it ran just now.
    pub log: Option<String>,
}

/// What a compile reports.
pub(super) struct Made {
    pub inputs: Vec<PathBuf>,
    pub log: String,
}

impl Cache {
    pub fn open(settings: &Settings) -> Result<Self, Error> {
        let (out_dir, package) = (settings.out_dir()?, settings.package_dir());
        let shared = settings.unwatched("KERNGEN_CACHE_DIR").map(|dir| package.join(dir));
        let dir = shared.as_ref().unwrap_or(&out_dir).join("kerngen-objects-1");
        fs::create_dir_all(&dir).map_err(Error::io("create", &dir))?;
        // `OUT_DIR` is often inside the package, so it goes first.
        let roots = [(out_dir, "\0out"), (package, "\0package")];
        let roots = roots.map(|(root, name)| (root.to_string_lossy().into_owned(), name));
        Ok(Self { dir, roots, opened: SystemTime::now(), hashes: Mutex::default() })
    }

    /// The key of `source` under a compiler and arguments that `identity` describes.
    pub fn key(
        &self,
        source: &Path,
        identity: Vec<String>,
        users_dirs: &[PathBuf],
    ) -> Result<Key, Error> {
        let text = fs::read(source).map_err(Error::io("read", source))?;
        let mut parts: Vec<_> = identity.iter().map(|part| self.portable(part)).collect();
        parts.extend([self.portable(&source.to_string_lossy()), hash(&text)]);
        let name = hash(parts.join("\0\0").as_bytes());
        Ok(Key {
            dir: self.dir.join(name),
            source: source.to_owned(),
            users_dirs: users_dirs.to_vec(),
        })
    }

    /// The object for `key`, if there is one whose headers are unchanged.
    pub fn get(&self, key: &Key) -> Option<Entry> {
        let files = fs::read_dir(&key.dir).ok()?.flatten().map(|file| file.path());
        let mut lists = files.filter(|path| path.extension().is_some_and(|end| end == "inputs"));
        let entry = lists.find_map(|list| self.entry(key, &list))?;
        // Failing to mark it as used only makes it expire sooner.
        let _ = key.lock_file().and_then(|file| file.set_modified(SystemTime::now()));
        Some(entry)
    }

    /// The object for `key`. Unless another build has just made it, `make` writes it to a path.
    pub fn get_or_make(
        &self,
        key: &Key,
        make: impl FnOnce(&Path) -> Result<Made, Error>,
    ) -> Result<Entry, Error> {
        let lock = fs::create_dir_all(&key.dir).and_then(|()| key.lock_file());
        let lock = lock.map_err(Error::io("write to", &key.dir))?;
        // The lock only saves work, so a file system that has no locks can do without.
        let _ = lock.lock().and_then(|()| lock.set_modified(SystemTime::now()));
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        // The compiler of a killed build may still be writing, so no two attempts share a folder.
        let attempt = format!("{} {:?}", std::process::id(), SystemTime::now());
        let attempt = hash(attempt.as_bytes());
        let scratch = key.dir.join(&attempt);
        fs::create_dir(&scratch).map_err(Error::io("create", &scratch))?;
        let object = scratch.join("unit.o");
        let entry = make(&object).and_then(|made| self.store(key, &attempt, &object, made));
        let _ = fs::remove_dir_all(&scratch);
        entry
    }

    /// Deletes the keys that no build has used for a while.
    pub fn prune(&self) {
        for dir in fs::read_dir(&self.dir).into_iter().flatten().flatten().map(|dir| dir.path()) {
            let used = fs::metadata(dir.join("lock")).and_then(|lock| lock.modified());
            if used.is_ok_and(|used| used + KEPT_FOR < self.opened) {
                let _ = fs::remove_dir_all(dir);
            }
        }
    }

    fn store(&self, key: &Key, name: &str, made_at: &Path, made: Made) -> Result<Entry, Error> {
        let inputs: BTreeSet<_> = made.inputs.into_iter().chain([key.source.clone()]).collect();
        let inputs = Vec::from_iter(inputs);
        let lines: Option<String> = (inputs.iter())
            .map(|path| {
                let hash = self.hash_file(path).filter(|_| !self.changed_during_build(path))?;
                Some(format!("{hash} {}\n", self.portable(path.to_str()?)))
            })
            .collect();
        let object = key.dir.join(name).with_extension("o");
        fs::rename(made_at, &object).map_err(Error::io("write", &object))?;
        // An object whose inputs are in doubt serves this build only.
        if let Some((lines, seal)) = lines.zip(self.seal(key, &object, &inputs)) {
            let (draft, list) = (made_at.with_extension("list"), object.with_extension("inputs"));
            fs::write(&draft, format!("{lines}{seal}"))
                .and_then(|()| fs::rename(&draft, &list))
                .map_err(Error::io("write", &list))?;
        }
        Ok(Entry { object, inputs, log: Some(made.log) })
    }

    /// The entry that `list` describes, if it is whole and current.
    fn entry(&self, key: &Key, list: &Path) -> Option<Entry> {
        let text = fs::read_to_string(list).ok()?;
        let (lines, seal) = text.rsplit_once('\n')?;
        let inputs = lines.lines().map(|line| {
            let (hash, path) = line.split_once(' ')?;
            let path = self.local(path);
            (self.hash_file(&path)? == hash).then_some(path)
        });
        let (object, inputs) = (list.with_extension("o"), inputs.collect::<Option<Vec<_>>>()?);
        (self.seal(key, &object, &inputs)? == seal).then_some(Entry { object, inputs, log: None })
    }

    /// A list's last line. The object's size tells when either file has been cut short, and the
    /// namesakes of its headers when a new file may hide one.
    fn seal(&self, key: &Key, object: &Path, inputs: &[PathBuf]) -> Option<String> {
        let mut names = BTreeSet::new();
        for path in shadow::namesakes(&key.users_dirs, inputs) {
            let name = self.portable(path.to_str().filter(|_| !self.changed_during_build(&path))?);
            names.insert(format!(" {}", hash(name.as_bytes())));
        }
        Some(fs::metadata(object).ok()?.len().to_string() + &String::from_iter(names))
    }

    /// Whether the compiler may have read other text than was hashed.
    fn changed_during_build(&self, path: &Path) -> bool {
        let modified = fs::metadata(path).and_then(|file| file.modified());
        modified.map_or(true, |time| self.opened < time && time <= SystemTime::now())
    }

    fn hash_file(&self, path: &Path) -> Option<String> {
        let mut hashes = self.hashes.lock().expect("hashing does not panic");
        hashes.entry(path.to_owned()).or_insert_with(|| Some(hash(&fs::read(path).ok()?))).clone()
    }

    fn portable(&self, text: &str) -> String {
        let moved = self.roots.iter().find_map(|(root, name)| {
            let rest = text.strip_prefix(root)?;
            (rest.is_empty() || rest.starts_with(['/', '\\'])).then(|| format!("{name}{rest}"))
        });
        moved.unwrap_or_else(|| text.to_owned())
    }

    fn local(&self, text: &str) -> PathBuf {
        let mut roots = self.roots.iter();
        let moved = roots.find_map(|(root, name)| Some(root.clone() + text.strip_prefix(name)?));
        moved.map_or_else(|| text.into(), PathBuf::from)
    }
}

/// Where the objects of one source and command line are kept.
pub(super) struct Key {
    dir: PathBuf,
    source: PathBuf,
    users_dirs: Vec<PathBuf>,
}

impl Key {
    /// The file that is locked while the key is compiled, and dated when it is used.
    fn lock_file(&self) -> std::io::Result<File> {
        File::options().create(true).truncate(false).write(true).open(self.dir.join("lock"))
    }
}

fn hash(bytes: &[u8]) -> String {
    format!("{:032x}", SipHasher13::new().hash(bytes).as_u128())
}
