//! Exit, fork and the environment. Each test runs itself again in a process of its own.

use crate::calls::{on, quotient, streams};
use kerngen::check::{Checker, Finding};
use kerngen::{Device, Error, Stream, Tensor, View};
use std::cell::RefCell;
use std::process::{Command, Output};
use std::sync::Mutex;

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> i32;
    fn fork() -> i32;
    fn waitpid(child: i32, status: *mut i32, options: i32) -> i32;
    safe fn _exit(status: i32) -> !;
}

/// Runs `body` as the calling test in a new process, where this gives `None`.
pub fn in_a_process(variables: &[(&str, &str)], body: impl FnOnce()) -> Option<Output> {
    if std::env::var_os("KERNGEN_TEST_CHILD").is_some() {
        body();
        return None;
    }
    // Where the tests run under qemu, the child must too.
    let runner = std::env::var_os("KERNGEN_TEST_RUNNER");
    let mut words = runner.into_iter().chain([std::env::current_exe().unwrap().into()]);
    let mut command = Command::new(words.next().unwrap());
    command.args(words);
    command.args(["--exact", "--nocapture", std::thread::current().name().unwrap()]);
    command.envs([("KERNGEN_TEST_CHILD", "1"), ("KERNGEN_NUM_THREADS", "3")]);
    Some(command.envs(variables.iter().copied()).output().unwrap())
}

/// The process must succeed, and write just `expected` to its standard error.
fn expect(variables: &[(&str, &str)], expected: &str, body: impl FnOnce()) {
    if let Some(Output { status, stderr, .. }) = in_a_process(variables, body) {
        assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), expected));
    }
}

/// On the CPU, the call is large enough for the worker threads.
fn divide(stream: Stream) -> kerngen::Result<()> {
    let len = if stream.is_cpu() { 4 << 20 } else { 100 };
    let y = quotient(
        View::from_slice(&[6], &[])?.to(stream)?.view().broadcast(&[len])?,
        on(stream, &[3]),
    )?;
    assert!(y.to_vec::<i32>()? == vec![2; len]);
    Ok(())
}

fn divide_everywhere(step: &str) {
    for device in Device::available() {
        divide(device.stream().unwrap()).unwrap();
    }
    Checker::all().run(|| divide(Device::Emulator(32).stream()?)).unwrap();
    eprintln!("{step}");
}

#[test]
fn ops_and_drops_work_while_threads_and_the_process_end() {
    struct Late(#[expect(dead_code, reason = "it is there to be dropped")] Vec<Tensor>);
    impl Drop for Late {
        fn drop(&mut self) {
            divide_everywhere("thread-local");
        }
    }
    thread_local!(static LATE: RefCell<Option<Late>> = const { RefCell::new(None) });
    static KEPT: Mutex<Vec<Tensor>> = Mutex::new(Vec::new());
    extern "C" fn handler() {
        divide_everywhere("exit handler");
        KEPT.lock().unwrap().truncate(1);
    }
    expect(&[], "body\nthread-local\nbody\nthread-local\nexit handler\n", || {
        // Both come before kerngen's first use, and so are run after anything of kerngen's.
        assert_eq!(atexit(handler), 0);
        let body = || {
            LATE.with_borrow_mut(|late| {
                *late = Some(Late(streams().map(|it| on(it, &[1u8])).collect()))
            });
            divide_everywhere("body");
        };
        std::thread::spawn(body).join().unwrap();
        KEPT.lock().unwrap().extend(streams().map(|stream| on(stream, &[1u8])));
        body();
        std::process::exit(0);
    });
}

#[test]
fn a_forked_child_has_the_cpu_but_no_gpu() {
    // qemu aborts when the forked child of a process with threads starts one.
    let is_emulated = std::env::var_os("KERNGEN_TEST_RUNNER").is_some();
    let threads = [("KERNGEN_NUM_THREADS", if is_emulated { "1" } else { "3" })];
    expect(&threads, "parent\nchild\nparent\n", || {
        let device = Device::Emulator(32);
        let x = on(device.stream().unwrap(), &[1]);
        divide_everywhere("parent");
        // SAFETY: no other thread holds a lock that the child needs.
        let child = unsafe { fork() };
        if child == 0 {
            divide(Stream::CPU).unwrap();
            let attempts = [
                quotient(&x, &x).err(),
                x.to_vec::<i32>().err(),
                x.stream().synchronize().err(),
                device.stream().err(),
            ];
            assert_eq!(attempts, [(); 4].map(|()| Some(Error::Forked { device })));
            assert_eq!(Device::available(), [Device::Cpu]);
            drop(x);
            eprintln!("child");
            _exit(0);
        }
        let mut status = -1;
        // SAFETY: the pointer is to a local.
        assert_eq!((unsafe { waitpid(child, &mut status, 0) }, status), (child, 0));
        divide_everywhere("parent");
    });
}

/// Changes a tensor behind kerngen's back between two calls, and returns what the second says.
fn tamper() -> Option<Error> {
    let x = on(Stream::CPU, &[1]);
    if let Err(error) = quotient(&x, &x) {
        return Some(error);
    }
    // SAFETY: it is the tensor's own element, and no reference points to it.
    unsafe { x.as_ptr().cast::<i32>().cast_mut().write(2) };
    quotient(&x, &x).err()
}

#[test]
fn the_environment_turns_checkers_on() {
    let body = || eprint!("{}", tamper().map(|error| error.to_string()).unwrap_or_default());
    let found = "the input `a` of `quotient` was changed behind kerngen's back after `quotient`";
    let unknown = "KERNGEN_CHECK names `sanitty`; write sanity, dispatch or all";
    let settings = [
        ("dispatch,sanity", found),
        ("all", found),
        ("dispatch", ""),
        ("", ""),
        ("sanitty", unknown),
    ];
    // The new process runs this loop too, but with one setting.
    let turns = if std::env::var_os("KERNGEN_TEST_CHILD").is_some() { 1 } else { settings.len() };
    for (setting, expected) in &settings[..turns] {
        expect(&[("KERNGEN_CHECK", setting)], expected, body);
    }
}

#[test]
fn a_scope_can_take_in_every_thread() {
    expect(&[], "", || {
        let (checker, elsewhere) =
            (Checker::sanity(), || std::thread::spawn(tamper).join().unwrap());
        assert!(checker.run_on_all_threads(elsewhere).is_some() && elsewhere().is_none());
        assert!(matches!(checker.findings()[..], [Finding::ChangedBetweenCalls { .. }]));
    });
}
