//! Reducing tiles to partial results, and those to a value for each row.

use super::{
    CpuLevel, ReduceKernel,
    copy::Grid,
    fold::{FoldArgs, PairArgs},
    isa::AHEAD_BYTES,
    locate::LocateArgs,
    reduce::{Compiled, Width},
    tile::Shelves,
};

/// The bytes that a partial result takes for each row: a total, or a key and a position.
pub const PARTIAL_BYTES: usize = 16;
/// The bytes of work space that [`Reduction::push`] needs. In one half, lanes wait to be combined
/// into rows' results.
pub const WORK_BYTES: usize = 8 << 10;
/// The same for a single line.
pub const LINE_WORK_BYTES: usize = 2 << 10;

/// Some elements of each row of a reduction.
#[derive(Clone, Copy)]
pub struct Items {
    /// Its columns are contiguous.
    pub from: Grid,
    pub cols: usize,
    pub lines: usize,
    /// Whether the columns are rows, and not the lines.
    pub across: bool,
    /// The position in a row at which they start.
    pub first: usize,
    /// Each row's center, if the kernel takes one.
    pub centers: *const u8,
    /// Whether they are unlikely to be in a near cache. If they are, prefetching only costs.
    pub is_far: bool,
    /// How many lines are folded at a time across rows, unless it is all of them.
    pub strip: Option<usize>,
}

/// A reduction under way: a stack of partial results, which merges like a binary counter so that
/// the tiles of a row are summed pairwise. Any aligned run of a power of two of tiles can thus be
/// reduced apart without changing the result.
///
/// Its unsafe functions need the scratch memory that its fields describe.
pub struct Reduction {
    pub kernel: ReduceKernel,
    pub level: CpuLevel,
    pub rows: usize,
    /// [`Reduction::depth`] shelves, each of [`PARTIAL_BYTES`] for each row.
    pub stack: Shelves,
}

impl Reduction {
    /// How many partial results `tiles` tiles need.
    pub fn depth(tiles: usize) -> usize {
        tiles.max(1).ilog2() as usize + 2
    }

    /// Takes in a tile's elements, after those of `count` others.
    #[inline(always)]
    pub unsafe fn push(&self, count: usize, items: &Items, work: *mut u8) {
        let Items { from, cols, lines, across, first, .. } = *items;
        let Compiled { order, searches, ref locate, .. } = *self.kernel.0;
        // SAFETY: the contract of `Reduction`, and `from` has the elements.
        unsafe {
            let Some(locate) = locate else {
                let top = self.stack.at(count.count_ones() as usize);
                if across {
                    self.fold_columns(items, top, work);
                } else {
                    self.fold_lines(items, top, work);
                }
                return self.settle(count);
            };
            let (keys, found) = (self.stack.ptr, self.stack.at(1));
            if !across && !searches {
                self.fold_lines(items, found, work);
            }
            let (positions, fresh) = (self.positions(keys), count == 0);
            let args = LocateArgs {
                from,
                cols,
                lines,
                across,
                found,
                keys,
                positions,
                first,
                fresh,
                order,
            };
            locate.at(self.level)(&args);
        }
    }

    /// Takes in the partial result of a run of tiles, after `count` other such runs.
    pub unsafe fn push_partial(&self, count: usize, partial: *const u8) {
        let top =
            if self.kernel.finds_position() { count.min(1) } else { count.count_ones() as usize };
        // SAFETY: the contract of `Reduction`.
        unsafe {
            self.stack.at(top).copy_from_nonoverlapping(partial, self.rows * PARTIAL_BYTES);
            if !self.kernel.finds_position() {
                self.settle(count);
            } else if top == 1 {
                self.merge(0);
            }
        }
    }

    /// The partial result of all the `count` things that were taken in.
    #[inline(always)]
    pub unsafe fn collapse(&self, count: usize) -> *const u8 {
        if !self.kernel.finds_position() {
            // SAFETY: the stack has a partial result for each bit of `count`.
            (1..count.count_ones() as usize).rev().for_each(|top| unsafe { self.merge(top - 1) });
        }
        self.stack.ptr
    }

    /// Writes each row's result, after `count` things were taken in.
    #[inline(always)]
    pub unsafe fn finish(&self, count: usize, to: *mut u8) {
        // SAFETY: the contract of `Reduction`.
        unsafe {
            let partial = (count != 0).then(|| self.collapse(count));
            (self.kernel.0.finish)(partial, to, self.rows, self.kernel.0.order);
        }
    }

    fn positions(&self, partial: *mut u8) -> *mut i64 {
        partial.cast::<i64>().wrapping_add(self.rows)
    }

    #[inline(always)]
    unsafe fn settle(&self, count: usize) {
        let top = count.count_ones() as usize;
        // SAFETY: a partial result was just put on the `top` that were there.
        (0..count.trailing_ones() as usize).for_each(|done| unsafe { self.merge(top - done - 1) });
    }

    /// Merges the partial result above `at` into it.
    unsafe fn merge(&self, at: usize) {
        let args = PairArgs { to: self.stack.at(at), from: self.stack.at(at + 1), len: self.rows };
        // SAFETY: the caller has filled both.
        unsafe { self.kernel.0.merge.at(self.level)(&args) }
    }

    unsafe fn fold_columns(&self, items: &Items, to: *mut u8, work: *mut u8) {
        let Compiled { item_size, total_size, order, single, ref wide, .. } = *self.kernel.0;
        let Items { from, cols, lines, is_far, .. } = *items;
        let width = self.width(cols, wide.lanes);
        let (lanes, fold) = width.map_or((1, single), |it| (it.lanes, it.fold.at(self.level)));
        let (stride, rest) = (from.line * item_size as isize, cols % lanes);
        let (strip, groups) = (items.strip.unwrap_or(lines), cols / lanes);
        // The last groups of a strip prefetch the first of the next, and short lines all of it.
        let early = match (is_far, cols * item_size > AHEAD_BYTES) {
            (false, _) => groups,
            (true, true) => groups.saturating_sub(AHEAD_BYTES / 2 / (lanes * item_size)),
            (true, false) => 0,
        };
        let next = if is_far { (strip as isize * stride) as usize } else { 0 };
        for line in (0..lines).step_by(strip) {
            let part = |col: usize, to, groups, ahead| FoldArgs {
                from: from.from(col, line, item_size).ptr,
                to,
                groups,
                group_stride: (lanes * item_size) as isize,
                count: strip.min(lines - line),
                stride,
                head: 0,
                ahead,
                is_row: false,
                centers: items.centers.wrapping_add(col * total_size),
                resumes: line != 0,
                order,
            };
            // SAFETY: every group, and one that ends with the last column, lies within the tile.
            unsafe {
                let (late, col) = (groups - early, early * lanes);
                fold(&part(0, to, early, late * lanes * item_size));
                if late != 0 {
                    let ahead = next.wrapping_sub(col * item_size);
                    fold(&part(col, to.add(col * total_size), late, ahead));
                }
                if rest != 0 {
                    fold(&part(cols - lanes, work, 1, next));
                }
            }
        }
        // SAFETY: `work` holds the last group's results.
        unsafe {
            let last = work.add((lanes - rest) * total_size);
            to.add((cols - rest) * total_size).copy_from_nonoverlapping(last, rest * total_size);
        }
    }

    #[inline(always)]
    unsafe fn fold_lines(&self, items: &Items, mut to: *mut u8, work: *mut u8) {
        let Compiled { item_size, total_size, order, single, ref wide, .. } = *self.kernel.0;
        let Items { from, cols, mut lines, .. } = *items;
        let mut args = FoldArgs {
            from: from.ptr,
            to,
            groups: lines,
            group_stride: from.line * item_size as isize,
            count: cols,
            stride: item_size as isize,
            head: 0,
            ahead: 0,
            is_row: true,
            centers: items.centers,
            resumes: false,
            order,
        };
        let Some(&Width { lanes, ref fold, ref collapse }) =
            self.width(cols, 128.min(2 * wide.lanes))
        else {
            // SAFETY: the lines lie within the tile.
            return unsafe { single(&args) };
        };
        (args.to, args.stride) = (work, (lanes * item_size) as isize);
        (args.count, args.head) =
            (cols >> lanes.trailing_zeros(), (cols & (lanes - 1)) * item_size);
        args.ahead = if items.is_far { 2 * AHEAD_BYTES } else { 0 };
        while lines != 0 {
            let groups = lines.min((WORK_BYTES / 2) >> (lanes * total_size).trailing_zeros());
            args.groups = groups;
            // SAFETY: the lines lie within the tile, and `work` holds their lanes twice over.
            unsafe {
                fold.at(self.level)(&args);
                collapse.at(self.level)(&PairArgs { to, from: work, len: groups });
            }
            args.from = args.from.wrapping_offset(args.group_stride * groups as isize);
            args.centers = args.centers.wrapping_add(groups * total_size);
            (to, lines) = (to.wrapping_add(groups * total_size), lines - groups);
        }
    }

    /// The widest vectors for `cols` columns, if any fit.
    #[inline(always)]
    fn width(&self, cols: usize, least_for_wide: usize) -> Option<&'static Width> {
        let Compiled { wide, narrow, .. } = self.kernel.0;
        if cols >= least_for_wide { Some(wide) } else { (cols >= narrow.lanes).then_some(narrow) }
    }
}
