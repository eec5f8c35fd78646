//! Whether strided views share memory.
//!
//! That is a bounded linear equation in whole numbers, which is hard in general and easy for the
//! views that people make. The search is exact, and past a limit of work answers "they may".

use crate::{Layout, call::Stack, tensor::Raw};
use kerngen_core::limits::MAX_RANK;

const WORK_LIMIT: u32 = 100_000;

/// Whether two indices of `layout` may name one element.
#[inline]
pub(crate) fn overlaps_itself(layout: &Layout) -> bool {
    !layout.is_contiguous() && has_cycle(layout)
}

/// Whether `a` and `b` may share a byte.
#[inline]
pub fn overlap(a: &Raw, b: &Raw) -> bool {
    Footprint::of(a).overlaps(&Footprint::of(b))
}

/// An operand with the addresses that it spans, for comparing with several others.
#[derive(Clone, Copy)]
pub(super) struct Footprint<'a> {
    raw: &'a Raw,
    start: usize,
    end: usize,
}

impl<'a> Footprint<'a> {
    #[inline(always)]
    pub fn of(raw: &'a Raw) -> Self {
        let span = raw.span();
        Self { raw, start: span.start.addr(), end: span.end.addr() }
    }

    /// Whether the two may share a byte.
    #[inline(always)]
    pub fn overlaps(&self, other: &Self) -> bool {
        let meet = self.start.max(other.start) < self.end.min(other.end);
        meet && share_a_byte(self.raw, other.raw, other.end - self.start - 1)
    }
}

/// Counts `a` up from its first byte and `b` down from its last, which lie `distance` apart.
fn share_a_byte(a: &Raw, b: &Raw, distance: usize) -> bool {
    let mut sum = Sum::default();
    for raw in [a, b] {
        for (extent, stride) in raw.layout.dims() {
            sum.add(stride.unsigned_abs() * raw.dtype.size() as u64, extent as u64 - 1);
        }
    }
    let within_elements = a.dtype.size() + b.dtype.size() - 2;
    sum.may_reach(distance as u64, within_elements as u64, &mut { WORK_LIMIT })
}

/// Looks for steps along the axes that cancel out. Some axis with the longest stride among them
/// goes forwards; each axis with a shorter one goes either way.
fn has_cycle(layout: &Layout) -> bool {
    let mut dims = Stack::<_, MAX_RANK>::default();
    for (extent, stride) in layout.dims().rev().filter(|dim| dim.0 > 1) {
        dims.push((stride.unsigned_abs(), extent as u64 - 1));
    }
    let dims = dims.as_mut_slice();
    dims.sort_unstable();
    let (mut reach, mut work) = (0, WORK_LIMIT);
    dims.iter().enumerate().any(|(at, &(stride, steps))| {
        let shorter = reach;
        reach += stride * steps;
        stride <= shorter && {
            let mut sum = Sum::default();
            dims[..at].iter().for_each(|&(stride, steps)| sum.add(stride, 2 * steps));
            sum.add(stride, steps - 1);
            sum.may_reach(shorter - stride, 0, &mut work)
        }
    })
}

/// A sum of terms, each a step taken from none to some most times.
///
/// It spans at most two layouts, each of fewer than 2^63 bytes, so it fits a `u64`.
#[derive(Default)]
struct Sum(Stack<Term, { 2 * MAX_RANK }>);

#[derive(Clone, Copy)]
struct Term {
    step: u64,
    most: u64,
    /// The most that this term and those with shorter steps add up to.
    reach: u64,
    /// What all of their steps are multiples of.
    divisor: u64,
}

impl Sum {
    fn add(&mut self, step: u64, most: u64) {
        if step == 0 || most == 0 {
            return;
        }
        match self.0.as_mut_slice().iter_mut().find(|term| term.step == step) {
            Some(term) => term.most += most,
            None => _ = self.0.push(Term { step, most, reach: 0, divisor: 0 }),
        }
    }

    /// Whether the sum can be `target`, or short of it by at most `slack`.
    fn may_reach(&mut self, target: u64, slack: u64, work: &mut u32) -> bool {
        let (terms, mut reach, mut divisor) = (self.0.as_mut_slice(), 0, 0);
        terms.sort_unstable_by_key(|term| term.step);
        for term in &mut *terms {
            (reach, divisor) = (reach + term.step * term.most, gcd(term.step, divisor));
            (term.reach, term.divisor) = (reach, divisor);
        }
        search(terms, target, slack, work)
    }
}

fn search(terms: &[Term], target: u64, slack: u64, work: &mut u32) -> bool {
    let Some((term, rest)) = terms.split_last() else { return target <= slack };
    *work = work.saturating_sub(1);
    if *work == 0 {
        return true;
    }
    if target % term.divisor > slack {
        return false;
    }
    let needed = target.saturating_sub(slack).saturating_sub(rest.last().map_or(0, |it| it.reach));
    let (least, most) = (needed.div_ceil(term.step), term.most.min(target / term.step));
    (least..=most).any(|times| search(rest, target - times * term.step, slack, work))
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
