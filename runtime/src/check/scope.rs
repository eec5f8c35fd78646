//! Which checkers are on: scopes, and the environment.

use super::Finding;
use crate::{Error, Result};
use std::cell::RefCell;
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Turns checkers on for a scope, and lists what they found there.
///
/// Scopes nest: a call gets the checks of every scope around it, and each lists the findings of
/// its own checks. Several threads may run scopes of one checker, and clones share one list.
///
/// ```
/// use kerngen::check::Checker;
///
/// let checker = Checker::all();
/// checker.run(|| { /* call ops */ });
/// assert_eq!(checker.findings(), []);
/// ```
#[derive(Clone, Debug)]
pub struct Checker {
    sanity: bool,
    dispatch: bool,
    findings: Arc<Mutex<Vec<Finding>>>,
}

impl Checker {
    /// Finds kernels that change their inputs, and tensors that change between calls.
    pub fn sanity() -> Self {
        Self { dispatch: false, ..Self::all() }
    }

    /// Finds calls that dispatch nothing on their stream, or leave output elements unwritten.
    pub fn dispatch() -> Self {
        Self { sanity: false, ..Self::all() }
    }

    /// Both checkers.
    pub fn all() -> Self {
        Self { sanity: true, dispatch: true, findings: Arc::default() }
    }

    /// Checks the calls that this thread makes during `work`.
    pub fn run<R>(&self, work: impl FnOnce() -> R) -> R {
        let _scope = Scope::open(self, false);
        work()
    }

    /// Checks the calls that any thread makes during `work`.
    pub fn run_on_all_threads<R>(&self, work: impl FnOnce() -> R) -> R {
        let _scope = Scope::open(self, true);
        work()
    }

    /// What has been found so far, in order.
    pub fn findings(&self) -> Vec<Finding> {
        lock(&self.findings).clone()
    }

    fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.findings, &other.findings)
    }
}

/// The number of open scopes. The environment counts as one until it is known to ask for nothing.
static OPEN: AtomicUsize = AtomicUsize::new(1);
static EVERYWHERE: Mutex<Vec<Checker>> = Mutex::new(Vec::new());

thread_local! {
    // It has no destructor, so that it outlasts those of other thread-locals, which may call ops.
    // It holds no memory between scopes.
    static HERE: std::mem::ManuallyDrop<RefCell<Vec<Checker>>> =
        const { std::mem::ManuallyDrop::new(RefCell::new(Vec::new())) };
}

/// Whether a call must go through [`Call::check`](super::Call::check).
#[inline(always)]
pub(crate) fn active() -> bool {
    OPEN.load(Relaxed) != 0
}

/// The checks that apply to a call, and the checkers that asked for them.
pub(super) struct Watchers {
    pub sanity: bool,
    pub dispatch: bool,
    checkers: Vec<Checker>,
}

impl Watchers {
    pub(super) fn current() -> Result<Self> {
        let (mut sanity, mut dispatch) = environment()?;
        let mut checkers: Vec<Checker> = Vec::new();
        if !active() {
            // The first call of a process that checks nothing takes no lock.
            return Ok(Self { sanity, dispatch, checkers });
        }
        HERE.with(|here| {
            for checker in lock(&EVERYWHERE).iter().chain(here.borrow().iter()) {
                if !checkers.iter().any(|known| known.is(checker)) {
                    (sanity, dispatch) = (sanity | checker.sanity, dispatch | checker.dispatch);
                    checkers.push(checker.clone());
                }
            }
        });
        Ok(Self { sanity, dispatch, checkers })
    }

    pub(super) fn report(&self, findings: &[Finding]) {
        for checker in &self.checkers {
            let its_own = |finding: &&Finding| match finding {
                Finding::InputChanged { .. } | Finding::ChangedBetweenCalls { .. } => {
                    checker.sanity
                }
                Finding::NothingDispatched { .. }
                | Finding::NothingChanged { .. }
                | Finding::Unwritten { .. } => checker.dispatch,
            };
            lock(&checker.findings).extend(findings.iter().filter(its_own).cloned());
        }
    }
}

struct Scope<'a> {
    checker: &'a Checker,
    everywhere: bool,
}

impl<'a> Scope<'a> {
    fn open(checker: &'a Checker, everywhere: bool) -> Self {
        let scope = Self { checker, everywhere };
        scope.edit(|open| open.push(checker.clone()));
        OPEN.fetch_add(1, Relaxed);
        scope
    }

    fn edit(&self, edit: impl FnOnce(&mut Vec<Checker>)) {
        match self.everywhere {
            true => edit(&mut lock(&EVERYWHERE)),
            false => HERE.with(|here| edit(&mut here.borrow_mut())),
        }
    }
}

impl Drop for Scope<'_> {
    fn drop(&mut self) {
        OPEN.fetch_sub(1, Relaxed);
        self.edit(|open| {
            open.iter().rposition(|checker| checker.is(self.checker)).map(|at| open.remove(at));
            open.shrink_to_fit();
        });
    }
}

/// Whether `KERNGEN_CHECK` asks for the sanity checker, and for the dispatch checker.
fn environment() -> Result<(bool, bool)> {
    const SANITY: u8 = 1;
    const DISPATCH: u8 = 2;
    const UNREAD: u8 = 4;
    // Not a `OnceLock`, which a fork could leave locked.
    static ASKED: AtomicU8 = AtomicU8::new(UNREAD);
    let mut asked = ASKED.load(Relaxed);
    if asked == UNREAD {
        let value = std::env::var_os("KERNGEN_CHECK").unwrap_or_default();
        asked = 0;
        for word in value.to_string_lossy().split(',').map(str::trim) {
            asked |= match word {
                "" | "0" => 0,
                "sanity" => SANITY,
                "dispatch" => DISPATCH,
                "all" | "1" => SANITY | DISPATCH,
                _ => return Err(Error::UnknownChecker { name: word.into() }),
            };
        }
        if ASKED.swap(asked, Relaxed) == UNREAD && asked == 0 {
            OPEN.fetch_sub(1, Relaxed);
        }
    }
    Ok((asked & SANITY != 0, asked & DISPATCH != 0))
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
