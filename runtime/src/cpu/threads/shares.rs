//! Which thread takes which units.
//!
//! Each starts on a share of its own, which is the same from call to call. It then finds in its own
//! cache what it wrote in the last one. When that is done, it helps with the others' shares.

use std::{
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

/// The least part of a share that is taken at a time.
const FINEST: usize = 32;

/// What is left of a call's units.
pub struct Shares {
    shares: Box<[Share]>,
    least: usize,
}

/// Apart from the others in memory, so that taking from it disturbs no other thread.
#[repr(align(128))]
struct Share {
    next: AtomicUsize,
    end: usize,
}

impl Shares {
    /// Equal shares of `0..units.end`, less what lies before `units.start`.
    pub fn new(units: Range<usize>, threads: usize) -> Self {
        let (each, more) = (units.end / threads, units.end % threads);
        let start = |seat: usize| (seat * each + seat.min(more)).max(units.start);
        let share = |seat| Share { next: start(seat).into(), end: start(seat + 1) };
        Self { shares: (0..threads).map(share).collect(), least: each.div_ceil(FINEST) }
    }

    /// Takes half of what is left of the first share from `seat` on that has any, so that pieces
    /// are long at first and threads end together.
    pub fn claim(&self, seat: usize) -> Option<Range<usize>> {
        let (before, from) = self.shares.split_at(seat % self.shares.len());
        from.iter().chain(before).find_map(|Share { next, end }| {
            let after =
                |start: usize| (start + (end - start).div_ceil(2).max(self.least)).min(*end);
            let start = next.fetch_update(Relaxed, Relaxed, |at| (at < *end).then(|| after(at)));
            start.ok().map(|start| start..after(start))
        })
    }
}

#[test]
fn each_unit_is_taken_once_and_first_by_its_own_thread() {
    for (done, units, threads) in [(0, 2, 2), (1, 7, 3), (0, 1000, 4), (40, 100, 64), (5, 5, 2)] {
        let shares = Shares::new(done..units, threads);
        // The second thread never comes.
        let seats = (0..threads).filter(|&seat| seat != 1).cycle();
        let mut taken = Vec::from_iter(seats.map_while(|seat| shares.claim(seat)).flatten());
        taken.sort_unstable();
        assert_eq!(taken, Vec::from_iter(done..units));
    }
    let shares = Shares::new(10..400, 4);
    assert_eq!([2, 0, 2].map(|seat| shares.claim(seat)), [200..250, 10..55, 250..275].map(Some));
}
