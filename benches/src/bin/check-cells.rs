//! Runs every cell of the standard ops, or of those that the arguments name, on each GPU against the
//! CPU. It fails if there is no GPU.

use kerngen::{Device, Op, testing};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

fn main() -> ExitCode {
    if Device::available() == [Device::Cpu] {
        eprintln!("error: there is no device to check; built in: {:?}", kerngen::backends());
        return ExitCode::FAILURE;
    }
    // The kit panics with what it found, and the other ops are still worth running.
    let failed = AtomicUsize::new(0);
    let check = |op| {
        let has_failed = std::panic::catch_unwind(|| testing::check(op)).is_err();
        failed.fetch_add(has_failed.into(), Relaxed);
    };
    let wanted: Vec<_> = std::env::args().skip(1).collect();
    let is_wanted = |op: &&&Op| wanted.is_empty() || wanted.iter().any(|name| name == op.name);
    let ops: Vec<_> = kerngen_ops::OPS.iter().filter(is_wanted).collect();
    if ops.len() < wanted.len() {
        eprintln!("error: not each of {wanted:?} is the name of another op");
        return ExitCode::FAILURE;
    }
    let next = AtomicUsize::new(0);
    let work =
        || std::iter::from_fn(|| ops.get(next.fetch_add(1, Relaxed))).for_each(|op| check(op));
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(8));
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    let failed = failed.into_inner();
    println!("{} passed, {failed} failed", ops.len() - failed);
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
