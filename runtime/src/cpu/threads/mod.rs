//! Sharing a call's work with other threads, when that pays.
//!
//! The caller starts on the work itself, and never waits for a thread to wake: it waits only for
//! helpers that have taken a piece. So a call also ends when no helper comes, as in an exit
//! handler or on a busy machine.

mod shares;

use super::Faults;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use shares::Shares;
use std::{
    ops::Range,
    ptr,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::*},
    },
    time::{Duration, Instant},
};

/// Fewer elements than this are not worth a thread, whatever the op.
pub const FEW: usize = 16 << 10;
/// This many are, whatever the op. In between, the first piece is timed.
const MANY: usize = 4 << 20;
/// The most elements in that piece.
const TIMED: usize = 8 << 10;
/// The least work for which waking a thread pays.
const WORTH_WAKING: Duration = Duration::from_micros(25);
/// The least work for which one that is awake pays.
const WORTH_SHARING: Duration = Duration::from_micros(5);
/// How long a helper stays awake for the next call.
const LINGER: Duration = Duration::from_micros(50);

/// What one thread does with the ranges of units that it is dealt.
pub type Work<'a> = dyn Fn(&mut dyn Iterator<Item = Range<usize>>) -> Faults + 'a;

/// Deals `0..units`, which hold `elements` in all, to this thread and perhaps to others.
///
/// # Safety
///
/// `work` can run on several threads at once, given different units.
pub unsafe fn share(units: usize, elements: usize, work: &Work) -> Faults {
    let threads = if units < 2 || elements < FEW { 1 } else { count().min(units) };
    if threads == 1 {
        return work(&mut std::iter::once(0..units));
    }
    // The timed piece is work that no helper shares, so it is no longer than a clock needs.
    let timed = units.div_ceil((elements / TIMED).max(32));
    let mut leader = Leader { work, units, threads, state: State::Fresh { timed } };
    if elements >= MANY {
        leader.recruit(0);
    }
    let mut faults = work(&mut leader);
    faults |= leader.finish();
    faults
}

/// How many threads a call may use: those of the rayon pool that the caller runs in, if any.
pub fn count() -> usize {
    static USUAL: AtomicUsize = AtomicUsize::new(0);
    if rayon_core::current_thread_index().is_some() {
        return rayon_core::current_num_threads();
    }
    if USUAL.load(Relaxed) == 0 {
        let wanted = std::env::var("KERNGEN_NUM_THREADS").ok().and_then(|text| text.parse().ok());
        let threads = wanted.or_else(|| std::thread::available_parallelism().ok());
        USUAL.store(threads.map_or(1, usize::from), Relaxed);
    }
    USUAL.load(Relaxed)
}

/// The calling thread's side of a call.
struct Leader<'a> {
    work: &'a Work<'a>,
    units: usize,
    threads: usize,
    state: State,
}

enum State {
    Fresh { timed: usize },
    Timing { since: Instant, done: usize },
    Shared(Arc<Job>),
    Done,
}

impl Leader<'_> {
    fn recruit(&mut self, done: usize) {
        let job = Arc::new(Job {
            // SAFETY: only the lifetime changes, and `finish` sees to it that no use outlasts it.
            work: unsafe { std::mem::transmute::<&Work, *const Work<'static>>(self.work) },
            shares: Shares::new(done..self.units, self.threads),
            door: AtomicUsize::new(0),
            zero_divisor: AtomicBool::new(false),
            bad_index: AtomicBool::new(false),
        });
        self.state = State::Shared(job.clone());
        let call = CALLS.fetch_add(1, Relaxed).wrapping_add(1);
        for _ in 1..self.threads {
            let job = job.clone();
            let index = || rayon_core::current_thread_index().unwrap_or(0);
            if let Some(leader) = rayon_core::current_thread_index() {
                rayon_core::spawn(move || job.help(index() + usize::from(index() < leader)));
            } else if let Some(pool) = pool() {
                pool.spawn(move || {
                    job.help(index() + 1);
                    linger(call);
                });
            }
        }
    }

    /// Turns away the helpers that have not come yet, and waits for those that have.
    fn finish(&mut self) -> Faults {
        let State::Shared(job) = std::mem::replace(&mut self.state, State::Done) else {
            return Faults::default();
        };
        job.door.fetch_or(CLOSED, Relaxed);
        let mut spins = 0..1000;
        while job.door.load(Acquire) != CLOSED {
            spins.next().map_or_else(std::thread::yield_now, |_| std::hint::spin_loop());
        }
        let (zero_divisor, bad_index) =
            (job.zero_divisor.load(Relaxed), job.bad_index.load(Relaxed));
        Faults { zero_divisor, bad_index }
    }
}

impl Drop for Leader<'_> {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Iterator for Leader<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        match self.state {
            State::Fresh { timed: done } => {
                self.state = State::Timing { since: Instant::now(), done };
                Some(0..done)
            }
            State::Timing { since, done } => {
                let left = since.elapsed() * ((self.units - done) / done) as u32;
                if left < if AWAKE.load(Relaxed) == 0 { WORTH_WAKING } else { WORTH_SHARING } {
                    self.state = State::Done;
                    return Some(done..self.units);
                }
                self.recruit(done);
                self.next()
            }
            State::Shared(ref job) => job.shares.claim(0),
            State::Done => None,
        }
    }
}

const CLOSED: usize = 1 << (usize::BITS - 1);

struct Job {
    work: *const Work<'static>,
    shares: Shares,
    /// The number of helpers at work, and [`CLOSED`] once no more may start.
    door: AtomicUsize,
    zero_divisor: AtomicBool,
    bad_index: AtomicBool,
}

// SAFETY: `share`'s caller vouches for `work`, and the rest is atomics.
unsafe impl Send for Job {}
// SAFETY: as for `Send`.
unsafe impl Sync for Job {}

impl Job {
    fn help(&self, seat: usize) {
        let enter = |door| (door < CLOSED).then_some(door + 1);
        if self.door.fetch_update(Relaxed, Relaxed, enter).is_ok() {
            // SAFETY: the leader keeps `work` alive until everyone who entered has left.
            let faults =
                unsafe { (*self.work)(&mut std::iter::from_fn(|| self.shares.claim(seat))) };
            self.zero_divisor.fetch_or(faults.zero_divisor, Relaxed);
            self.bad_index.fetch_or(faults.bad_index, Relaxed);
            self.door.fetch_sub(1, Release);
        }
    }
}

/// How many calls have asked for help.
static CALLS: AtomicUsize = AtomicUsize::new(0);

/// How many helpers wait for another.
static AWAKE: AtomicUsize = AtomicUsize::new(0);

/// Keeps a helper of `call` awake for a while, or until there is another.
fn linger(call: usize) {
    let since = Instant::now();
    AWAKE.fetch_add(1, Relaxed);
    while CALLS.load(Relaxed) == call && since.elapsed() < LINGER {
        std::hint::spin_loop();
    }
    AWAKE.fetch_sub(1, Relaxed);
}

/// This process's helpers, unless threads cannot be had. A forked child starts its own.
fn pool() -> Option<&'static ThreadPool> {
    static POOL: AtomicPtr<(u32, Option<ThreadPool>)> = AtomicPtr::new(ptr::null_mut());
    let (seen, process) = (POOL.load(Acquire), std::process::id());
    // SAFETY: what `POOL` has once pointed to is never freed.
    if let Some((_, pool)) = unsafe { seen.as_ref() }.filter(|(owner, _)| *owner == process) {
        return pool.as_ref();
    }
    crate::process::pin_library();
    let builder = ThreadPoolBuilder::new().thread_name(|index| format!("kerngen-{index}"));
    let built = Box::into_raw(Box::new((process, builder.num_threads(count() - 1).build().ok())));
    if POOL.compare_exchange(seen, built, Release, Relaxed).is_err() {
        // SAFETY: another thread's pool was published, so nobody has seen this one.
        drop(unsafe { Box::from_raw(built) });
    }
    pool()
}
