//! The test kit: one line runs every cell of an op, everywhere that it can run.
//!
//! It shows that an op means the same on every device and in every layout. Whether that is what
//! you meant still takes a test with known answers.

mod cases;
mod compare;
mod placement;
mod target;
mod trial;
mod values;

#[doc(hidden)]
pub use target::Target;
#[cfg(test)]
pub(crate) use values::Random;

use crate::check::Checker;
use crate::{Device, Op, Support};
use std::fmt;
use std::sync::Mutex;

/// Runs every cell of `op` on each available device and at each CPU level, in awkward layouts and
/// on edge values, under both checkers, and compares the results with the CPU's.
///
/// # Panics
///
/// If any cell disagrees, with the first disagreement of each such cell; or if `op` is hand-written.
#[track_caller]
pub fn check(op: &'static Op) -> Coverage {
    assert!(!op.is_hand_written(), "`{}` is hand-written, so its shapes are unknown", op.name);
    // Streams are never destroyed, and tests that run at once must not share their data errors.
    static IDLE: Mutex<Vec<Vec<Target>>> = Mutex::new(Vec::new());
    let idle = IDLE.lock().expect("nothing panics under this lock").pop();
    let targets = idle.unwrap_or_else(Target::all);
    let mut coverage = Coverage { op: op.name, cells: Vec::new(), calls: 0 };
    let mut failures = Vec::new();
    let threads =
        targets.iter().filter_map(|target| Some(target.stream.gpu()?.queue().threads())).max();
    for (at, cell) in op.cells.iter().enumerate() {
        let able = |target: &Target| cell.support(target.stream.backend()) == Support::Kernel;
        let able: Vec<_> = targets.iter().copied().filter(able).collect();
        // How a large call is cut up is the same code for every cell.
        let large = (at == 0 || at + 1 == op.cells.len()).then_some(threads.unwrap_or(0));
        match Checker::all().run(|| trial::run_cell(op, cell, &able, large)) {
            Ok(calls) => coverage.add(&able, calls),
            Err(failure) => {
                failures.push(format!("- {}: {failure}", crate::call::describe(op, cell.key)));
            }
        }
    }
    IDLE.lock().expect("nothing panics under this lock").push(targets);
    let (name, failed, cells) = (op.name, failures.len(), op.cells.len());
    assert!(failed == 0, "`{name}` fails in {failed} of {cells} cells:\n{}", failures.join("\n"));
    println!("{coverage}");
    coverage
}

/// What [`check`] ran.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Coverage {
    /// The op's name.
    pub op: &'static str,
    /// How many cells ran on each device. A device that ran none is left out.
    pub cells: Vec<(Device, usize)>,
    /// How many calls that took.
    pub calls: usize,
}

impl Coverage {
    fn add(&mut self, targets: &[Target], calls: usize) {
        self.calls += calls;
        for same in targets.chunk_by(|a, b| a.stream == b.stream) {
            let device = same[0].stream.device();
            match self.cells.iter_mut().find(|(known, _)| *known == device) {
                Some((_, cells)) => *cells += 1,
                None => self.cells.push((device, 1)),
            }
        }
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`: {} calls", self.op, self.calls)?;
        self.cells
            .iter()
            .try_for_each(|(device, cells)| write!(f, ", {cells} cells on {device}"))?;
        let mut absent = crate::backends().into_iter().filter(|&built| Device::count(built) == 0);
        absent.try_for_each(|backend| write!(f, "; {backend} is built in, but has no device"))
    }
}
