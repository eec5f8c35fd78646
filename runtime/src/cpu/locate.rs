//! The positions of maxima and minima.

use super::{
    block::BLOCK,
    copy::Grid,
    extreme::{BOOL, Extreme, Key, TIED_FLOAT, bits_of},
    fold::{KeyOrder, NARROW, PairArgs, each_lane},
    isa::{Isa, Loop, sign_bits},
};
use crate::lane::Value;
use std::{
    hint::{black_box, select_unpredictable},
    marker::PhantomData,
};

/// A tile with contiguous columns, and for each of its rows the best key so far and its position.
pub struct LocateArgs {
    pub from: Grid,
    pub cols: usize,
    pub lines: usize,
    /// Whether the columns are rows, and not the lines.
    pub across: bool,
    /// The extreme of each line that is a row, as [`bits_of`] takes it; but not for `bool`s.
    pub found: *const u8,
    pub keys: *mut u8,
    pub positions: *mut i64,
    /// The position at which the tile starts.
    pub first: usize,
    /// Whether there is no best key yet.
    pub fresh: bool,
    pub order: KeyOrder,
}

impl<K: Key, const HOW: u8> Loop<LocateArgs> for Extreme<K, HOW> {
    #[inline(always)]
    unsafe fn run<I: Isa>(args: &LocateArgs) {
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            match (args.across, HOW) {
                (true, _) => Self::down_columns(args),
                (false, BOOL) => Self::search_lines(args),
                (false, _) => Self::along_lines(args),
            }
        }
    }
}

/// Each of these needs the contract of [`LocateArgs`].
impl<K: Key, const HOW: u8> Extreme<K, HOW> {
    #[inline(always)]
    unsafe fn down_columns(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, positions, first, order, .. } = *args;
        let keys = args.keys.cast::<K>();
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            Self::start(args, cols, K::MIN);
            for line in 0..lines {
                let items = from.at::<K>(0, line);
                for col in 0..cols {
                    let (key, best) = (Self::key(*items.add(col), order), *keys.add(col));
                    let position = *positions.add(col);
                    *positions.add(col) = if key > best { (first + line) as i64 } else { position };
                    *keys.add(col) = key.maximum(best);
                }
            }
        }
    }

    /// Finds where each line has its greatest key, if that beats the best so far.
    #[inline(always)]
    unsafe fn along_lines(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, found, positions, first, fresh, order, .. } = *args;
        let keys = args.keys.cast::<K>();
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            for line in 0..lines {
                let mut key = *found.cast::<K>().add(line);
                let bits = bits_of(key, HOW == TIED_FLOAT, order);
                if HOW == TIED_FLOAT {
                    key = Self::key(bits, order);
                }
                if fresh || key > *keys.add(line) {
                    let items = from.at::<K>(0, line);
                    // Only zeros and NaNs share a key with other bits.
                    let at = if HOW == TIED_FLOAT && (key == K::MAX || key == K::default()) {
                        find::<_, false>(
                            items,
                            cols,
                            #[inline(always)]
                            |item| Self::key(item, order) == key,
                        )
                    } else {
                        find::<_, false>(
                            items,
                            cols,
                            #[inline(always)]
                            |item| item == bits,
                        )
                    };
                    // On a thread that flushes subnormals, the extreme may have no item's bits.
                    let at = at.min(cols - 1);
                    (*keys.add(line), *positions.add(line)) = (key, (first + at) as i64);
                }
            }
        }
    }

    /// Looks for the better of the two `bool`s, in each line whose row has not had it yet.
    #[inline(always)]
    unsafe fn search_lines(args: &LocateArgs) {
        let LocateArgs { from, cols, lines, positions, first, order, .. } = *args;
        let (keys, zero, wants_true) = (args.keys.cast::<K>(), K::default(), order.flip == 0);
        let [better, worse] =
            [wants_true, !wants_true].map(|it| Self::key(it.convert::<K>(), order));
        // SAFETY: the contract of `LocateArgs`.
        unsafe {
            Self::start(args, lines, worse);
            for line in 0..lines {
                let items = from.at::<K>(0, line);
                let at = match (*keys.add(line) == better, wants_true) {
                    (true, _) => continue,
                    (false, true) => find::<_, false>(
                        items,
                        cols,
                        #[inline(always)]
                        |item| item != zero,
                    ),
                    (false, false) => find::<_, true>(
                        items,
                        cols,
                        #[inline(always)]
                        |item| item == zero,
                    ),
                };
                if at < cols {
                    (*keys.add(line), *positions.add(line)) = (better, (first + at) as i64);
                }
            }
        }
    }

    /// Gives each of `rows` the key `least` at its first position, if it has none yet.
    #[inline(always)]
    unsafe fn start(args: &LocateArgs, rows: usize, least: K) {
        let LocateArgs { keys, positions, first, fresh, .. } = *args;
        for row in 0..if fresh { rows } else { 0 } {
            // SAFETY: the contract of `LocateArgs`.
            unsafe { (*keys.cast::<K>().add(row), *positions.add(row)) = (least, first as i64) };
        }
    }
}

/// The position of the first of `len` items that passes `test`, or else `len`. With `ZERO`, the
/// items are bytes, and only 0 passes.
#[inline(always)]
unsafe fn find<K: Key, const ZERO: bool>(
    items: *const K,
    len: usize,
    test: impl Fn(K) -> bool,
) -> usize {
    // SAFETY: the caller has `len` items, and no other is tested.
    let passes = |at: usize| test(unsafe { *items.add(at) });
    if len < NARROW {
        return (0..len).find(|&at| passes(at)).unwrap_or(len);
    }
    // Skips stretches without one, all but the first and the last of which start cache lines.
    let mut at = 0;
    macro_rules! skip {
        ($count:expr) => {
            let mut step = $count - items.wrapping_add(at).addr() % 64 / size_of::<K>();
            while len >= $count {
                let (start, mut any) = (at.min(len - $count), false);
                if ZERO && $count > BLOCK {
                    // The least of several takes half the instructions of testing each.
                    each_lane!(lane < BLOCK => {
                        // SAFETY: as above.
                        let byte = |block: usize| unsafe { *items.cast::<u8>().add(start + block * BLOCK + lane) };
                        any |= byte(0).min(byte(1)).min(byte(2).min(byte(3))) == 0;
                    });
                } else {
                    each_lane!(lane < $count => { any |= passes(start + lane); });
                }
                if any {
                    break;
                } else if at + $count >= len {
                    return len;
                }
                (at, step) = (at + step, $count);
            }
        };
    }
    if size_of::<K>() == 1 {
        skip!(4 * BLOCK);
    }
    skip!(BLOCK);
    // The rest has no branch to mispredict: each stretch overrides those after it.
    let (mut first, mut end) = (len, len.min(at + BLOCK));
    while end > at {
        end = end.saturating_sub(NARROW);
        let mut flags = [0; NARROW];
        each_lane!(lane < NARROW => { flags[lane] = -i8::from(passes(end + lane)); });
        let hits = sign_bits(flags);
        first = select_unpredictable(hits == 0, first, end + hits.trailing_zeros() as usize);
        // Keeps LLVM from vectorising this loop instead.
        black_box(());
    }
    first
}

/// Merges keys with their positions, which follow an `i64`'s room for each key.
pub struct MergePositions<K>(PhantomData<K>);

impl<K: Key> Loop<PairArgs> for MergePositions<K> {
    #[inline(always)]
    unsafe fn run<I: Isa>(&PairArgs { to, from, len }: &PairArgs) {
        for row in 0..len {
            // SAFETY: both hold `len` keys and positions.
            unsafe {
                if *from.cast::<K>().add(row) > *to.cast::<K>().add(row) {
                    *to.cast::<K>().add(row) = *from.cast::<K>().add(row);
                    *to.cast::<i64>().add(len + row) = *from.cast::<i64>().add(len + row);
                }
            }
        }
    }
}
