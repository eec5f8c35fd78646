//! What is compiled again, and when.

use crate::package::Package;
use kerngen_codegen::native::{self, Error, Origin, Unit};
use kerngen_core::Backend;
use std::{
    fs::{self, File},
    path::PathBuf,
    thread,
    time::{Duration, SystemTime},
};

/// `a` reads `inner.h` through `outer.h`; `b` reads no header.
fn two_units(package: &Package) -> [Unit; 2] {
    package.write("outer.h", "#include \"inner.h\"");
    package.write("inner.h", "#define VALUE 1");
    [
        package.unit("a.cpp", "#include \"outer.h\"\nextern \"C\" int a() { return VALUE; }"),
        package.unit("b.cpp", "extern \"C\" int b() { return 10; }"),
    ]
}

fn cached_files(package: &Package, suffix: &str) -> Vec<PathBuf> {
    let list = |dir| fs::read_dir(dir).unwrap().map(|file| file.unwrap().path());
    let files = list(package.path("out/kerngen-objects-1")).flat_map(list);
    files.filter(|path| path.to_str().unwrap().ends_with(suffix)).collect()
}

#[test]
fn only_what_changed_is_compiled() {
    let package = Package::new();
    let mut units = two_units(&package);
    let sum = |built| package.run("int a(); int b();", "return a() + b();", &[&built]);
    assert_eq!(sum(package.build(&units).unwrap()), 11);
    assert_eq!(package.compiles(), 2);

    package.write("inner.h", "#define VALUE 1");
    let built = package.build(&units).unwrap();
    assert_eq!(package.compiles(), 0, "the same text, written again");
    let watch = format!("cargo::rerun-if-changed={}", package.path("inner.h").display());
    assert!(built.cargo_lines.contains(&watch), "a cache hit must still watch its headers");

    package.write("inner.h", "#define VALUE 2");
    let built = package.build(&units).unwrap();
    assert_eq!((package.compiles(), &built.compiled[..]), (1, &[0][..]));
    assert_eq!(sum(built), 12);

    package.write("inner.h", "#define VALUE 1");
    assert_eq!(sum(package.build(&units).unwrap()), 11);
    assert_eq!(package.compiles(), 0, "an edit undone");

    package.write("b.cpp", "extern \"C\" int b() { return 20; }");
    assert_eq!(package.build(&units).unwrap().compiled, [1]);
    units[0].defines.push("OTHER=1".into());
    assert_eq!(package.build(&units).unwrap().compiled, [0]);
}

#[test]
fn a_new_header_that_hides_another_is_noticed() {
    let package = Package::new();
    package.write("last/outer.h", "#include <limits.h>\n#include \"lib/inner.h\"");
    package.write("middle/lib/inner.h", "#define VALUE CHAR_BIT");
    package.write("first/other.h", "");
    let units = [Unit {
        include_dirs: [".", "first", "middle", "last"].map(PathBuf::from).into(),
        origin: Origin::HandWritten { exports: vec!["a".into()] },
        ..package.unit("a.cpp", "#include <outer.h>\nextern \"C\" int a() { return VALUE; }")
    }];
    let value = || package.run("int a();", "return a();", &[&package.build(&units).unwrap()]);
    assert_eq!(value(), 8);
    for (header, text, expected) in [
        ("first/limits.h", "#define CHAR_BIT 1", 1),
        ("first/lib/inner.h", "#define VALUE 2", 2),
        ("last/lib/inner.h", "#define VALUE 3", 3),
    ] {
        package.write(header, text);
        assert_eq!(value(), expected, "after {header}");
    }
    package.write("first/unrelated.h", "");
    let built = package.build(&units).unwrap();
    assert_eq!(built.compiled, []);
    let watches = |dir| {
        let mut watched =
            built.cargo_lines.iter().filter_map(|line| line.split_once("if-changed="));
        watched.any(|(_, path)| package.path(dir).as_path() == path)
    };
    assert_eq!(["first", "last/lib", ""].map(watches), [true, true, false]);
}

#[test]
fn checkouts_share_a_cache_but_not_each_others_headers() {
    let (first, second) = (Package::new(), Package::new());
    let build = |package: &Package, units: &[Unit], profile| {
        let settings = package.settings().with("KERNGEN_CACHE_DIR", first.path("shared"));
        native::compile("kernels", Backend::Cpu, units, &settings.with("PROFILE", profile)).unwrap()
    };
    assert_eq!(build(&first, &two_units(&first), "debug").compiled, [0, 1]);
    let units = two_units(&second);
    assert_eq!(build(&second, &units, "release").compiled, []);
    second.write("inner.h", "#define VALUE 5");
    assert_eq!(second.run("int a();", "return a();", &[&build(&second, &units, "debug")]), 5);
}

#[test]
fn two_builds_at_once_compile_each_unit_once() {
    let package = Package::new();
    let units = two_units(&package);
    let build = |out: &str| {
        fs::create_dir(package.path(out)).unwrap();
        let settings = package.settings().with("OUT_DIR", package.path(out));
        native::compile("kernels", Backend::Cpu, &units, &settings.with("KERNGEN_CACHE_DIR", "all"))
    };
    let builds = thread::scope(|scope| {
        ["one", "two"].map(|out| scope.spawn(move || build(out))).map(|run| run.join().unwrap())
    });
    assert_eq!(package.compiles(), 2);
    for built in builds {
        assert_eq!(package.run("int a(); int b();", "return a() + b();", &[&built.unwrap()]), 11);
    }
}

#[test]
fn a_killed_compiler_or_a_cut_file_leaves_nothing_that_is_used() {
    let package = Package::new();
    let units = two_units(&package);
    let killed =
        package.script("killed", r#"for last; do :; done; echo half >"$last"; kill -9 $$"#);
    let settings = package.settings().with("KERNGEN_COMPILER_WRAPPER", killed);
    let error = native::compile("kernels", Backend::Cpu, &units, &settings).unwrap_err();
    assert!(error.to_string().contains("SIGKILL"), "{error}");
    assert_eq!(package.build(&units).unwrap().compiled, [0, 1]);

    for suffix in [".o", ".inputs"] {
        for path in cached_files(&package, suffix) {
            let file = File::options().write(true).open(path).unwrap();
            file.set_len(file.metadata().unwrap().len() - 1).unwrap();
        }
        let built = package.build(&units).unwrap();
        assert_eq!(built.compiled, [0, 1]);
        assert_eq!(package.run("int a(); int b();", "return a() + b();", &[&built]), 11);
    }
}

#[test]
fn a_header_saved_during_a_compile_is_not_taken_for_compiled() {
    let package = Package::new();
    let units = two_units(&package);
    let save = r##""$@" && echo "#define VALUE 7" >"$(dirname "$0")/inner.h""##;
    let settings = package.settings().with("KERNGEN_COMPILER_WRAPPER", package.script("s", save));
    native::compile("kernels", Backend::Cpu, &units[..1], &settings).unwrap();
    assert_eq!(package.run("int a();", "return a();", &[&package.build(&units).unwrap()]), 7);
}

#[test]
fn objects_unused_for_weeks_are_deleted() {
    let package = Package::new();
    let units = two_units(&package);
    package.build(&units).unwrap();
    let long_ago = SystemTime::now() - Duration::from_secs(30 * 24 * 60 * 60);
    for lock in cached_files(&package, "lock") {
        File::open(lock).unwrap().set_modified(long_ago).unwrap();
    }
    assert_eq!(package.build(&units[..1]).unwrap().compiled, []);
    assert_eq!(package.build(&units).unwrap().compiled, [1]);
}

#[test]
fn the_job_limit_is_both_kept_and_used() {
    // Each compile waits until `$jobs` have started, which fewer slots would never allow.
    for jobs in [1, 3] {
        let package = Package::new();
        let wait = format!(
            r#"log="$(dirname "$0")/log"; echo start >>"$log"
            for _ in $(seq 3000); do [ $(grep -c start "$log") -ge {jobs} ] && break; sleep 0.01; done
            "$@"; echo end >>"$log""#
        );
        package.script("wrapper", &wait);
        let units: Vec<_> = (0..5).map(|n| package.unit(&format!("{n}.cpp"), "")).collect();
        let settings = package.settings().with("NUM_JOBS", jobs.to_string());
        native::compile("kernels", Backend::Cpu, &units, &settings).unwrap();
        let log = package.take_log();
        let running = log.lines().scan(0, |running, line| {
            *running += if line == "start" { 1 } else { -1 };
            Some(*running)
        });
        assert_eq!(running.max(), Some(jobs));
    }
}

#[test]
fn a_failure_names_the_unit_and_keeps_finished_work() {
    let package = Package::new();
    let good = package.unit("good.cpp", "int the_longer_file_is_compiled_first;");
    let units = [good, package.unit("bad.cpp", "\nint x = y;")];
    let error = package.build(&units).unwrap_err();
    assert!(matches!(error, Error::Compile { unit: 1, .. }));
    let text = error.to_string();
    assert!(text.starts_with("unit `bad.cpp` does not compile for cpu"), "{text}");
    assert!(text.contains("bad.cpp:2:9"), "{text}");
    package.write("bad.cpp", "int x;");
    assert_eq!(package.build(&units).unwrap().compiled, [1]);
}
