//! The pairs of cells on a corridor that are in reach but save too little.
//!
//! Two cells that are `k` steps apart along the corridor and `d` moves apart on the map save
//! `k − d`. So only a narrow band of `k` can save too little, and for each `k` in it we compare the
//! corridor with itself, shifted by `k`:
//!
//! ```text
//!     k:  1 ………… reach ………………… saving ……………… saving + reach
//!         all pairs  those with    those with
//!                    d ≤ reach     k − saving < d ≤ reach
//! ```
//!
//! The *middle* is most of the work, and its odd `k` can often be left out. Say that the track turns
//! only on every second cell, its *stops*, and that `reach` is even:
//!
//! ```text
//!     … p A q …     Stops that are `k` steps apart are `k`, `k − 4`, … moves apart. So if
//!                   `k − reach` is no multiple of 4, then A and B are at least two moves inside
//!     … r B s …     the reach, or two outside. One more move changes nothing: the pair stands for
//!                   itself and for four pairs of odd `k`, A with r and s, and B with p and q.
//! ```

use std::ops::Range;

use aoc_grid::{Level, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::lanes::{EVEN_BITS, Lane, MAX_LANES, Vector, keep, load, tally};
use crate::rules::Limits;

/// Loads are the bottleneck, so each serves this many shifts, from as many starts.
const GROUP: usize = 4;
/// The padding before the first cell, which those starts reach back into.
const FRONT: usize = 2 * (GROUP - 1);

/// A corridor's coordinates, padded, in lanes that hold any difference within the band.
pub struct Band<L> {
    level: Level,
    cells: usize,
    limits: Limits,
    sums: Vec<L>,
    differences: Vec<L>,
    /// The shifts that are compared a group at a time.
    middle: Range<usize>,
    /// 2 if only the even ones of those are, and otherwise 1.
    step: usize,
    /// Whether pairs of stops make up for the odd ones. With a reach of 2 there is no need: an odd
    /// `k` has an odd distance, and only `k` = 1 has the distance 1.
    by_stops: bool,
}

impl<L: Lane> Band<L> {
    pub fn new(level: Level, corridor: &Corridor, limits: Limits) -> Self {
        let Limits { reach, saving } = limits;
        let by_stops = corridor.pace == 2 && reach > 2 && reach.is_multiple_of(2);
        let step = if by_stops || reach == 2 { 2 } else { 1 };
        let (first, len) = (reach.min(saving) + 1, saving.saturating_sub(reach));
        Self {
            level,
            cells: corridor.len(),
            limits,
            sums: dispatch!(level, _ => padded(&corridor.sums, saving + reach)),
            differences: dispatch!(level, _ => padded(&corridor.differences, saving + reach)),
            middle: first..first + len - len % (step * GROUP),
            step,
            by_stops,
        }
    }

    pub fn count(&self) -> u64 {
        let blocks = (FRONT + self.cells).div_ceil(MAX_LANES);
        let nanos = blocks as u64 * (self.limits.saving + self.limits.reach) as u64 / 2;
        let shares = share_out(blocks, nanos, |blocks| {
            let starts = blocks.start * MAX_LANES..blocks.end * MAX_LANES;
            dispatch!(self.level, simd => self.compare(simd, starts))
        });
        let short = (1..self.middle.start).map(|k| self.cells.saturating_sub(k) as u64);
        short.chain(shares).sum::<u64>() - if self.by_stops { self.past_the_ends() } else { 0 }
    }

    #[inline(always)]
    fn compare<S: Simd>(&self, simd: S, starts: Range<usize>) -> u64 {
        let lanes = Vector::<S, L>::LEN;
        let len = FRONT + self.limits.saving + self.limits.reach + lanes;
        let mut pairs = S::u64s::splat(simd, 0);
        for at in starts.step_by(lanes) {
            let window = Window {
                simd,
                sums: &self.sums[at..][..len],
                differences: &self.differences[at..][..len],
            };
            let (mut middle, mut tail) = (self.compare_middle(window), self.compare_tail(window));
            if at < FRONT || at + lanes > self.cells {
                tail = keep(tail, self.real_starts(at, 0));
                for (i, counts) in middle.iter_mut().enumerate() {
                    *counts = keep(*counts, self.real_starts(at, self.step * i));
                }
            }
            pairs += L::total::<S>((middle[0] + middle[2]) + (middle[1] + middle[3]) + tail);
            if self.by_stops {
                // Stops are in the even lanes, and those two counts have the right shifts.
                pairs += L::total::<S>(keep(middle[0] + middle[2], EVEN_BITS)) * 4;
            }
        }
        pairs.reduce_sum()
    }

    /// Counts for each of a group of starts. Each lies a step before the last, and so has the next
    /// shift to the same far cells.
    #[inline(always)]
    fn compare_middle<S: Simd>(&self, window: Window<'_, S, L>) -> [Vector<S, L>; GROUP] {
        let (r, zero) =
            (L::wrap(self.limits.reach), Vector::<S, L>::splat(window.simd, L::default()));
        // With `reach` added, a difference is in reach if it is at most twice that, unsigned.
        let mut starts = [(zero, zero); GROUP];
        for (i, start) in starts.iter_mut().enumerate() {
            let (u, v) = window.cells(FRONT - self.step * i);
            *start = (u - r, v - r);
        }
        let (mut counts, mut k) = ([zero; GROUP], self.middle.start + self.step - 1);
        while k < self.middle.end {
            let (u, v) = window.cells(FRONT + k);
            for (&(u0, v0), counts) in starts.iter().zip(&mut counts) {
                tally(counts, (u - u0).max(v - v0).simd_lt(r + r + L::wrap(1)));
            }
            k += self.step * GROUP;
        }
        counts
    }

    /// Counts for the remaining shifts, at each of which one length fewer saves too little.
    #[inline(always)]
    fn compare_tail<S: Simd>(&self, window: Window<'_, S, L>) -> Vector<S, L> {
        let Limits { reach, saving } = self.limits;
        let splat = |value| Vector::<S, L>::splat(window.simd, L::wrap(value));
        let (reach_lanes, mut lengths, mut counts) =
            (splat(reach), splat(saving + reach - self.middle.end), splat(0));
        let (u0, v0) = window.cells(FRONT);
        for k in self.middle.end..saving + reach - 1 {
            let (u, v) = window.cells(FRONT + k);
            let distance =
                (u - u0).cast_signed().unsigned_abs().max((v - v0).cast_signed().unsigned_abs());
            tally(&mut counts, (reach_lanes - distance).simd_lt(lengths));
            lengths -= L::wrap(1);
        }
        counts
    }

    /// Which lanes are no padding, in the vector that starts `back` cells before cell `at`.
    #[inline(always)]
    fn real_starts(&self, at: usize, back: usize) -> u64 {
        let before = |cell: usize| u64::MAX.unbounded_shl((cell + back).saturating_sub(at) as u32);
        before(0) & !before(self.cells)
    }

    /// A pair of stops stands for one pair fewer if it has S, and for one fewer if it has E.
    fn past_the_ends(&self) -> u64 {
        let r = self.limits.reach;
        let in_reach = |a: usize, k: usize| {
            let near = |values: &[L]| {
                L::wrap((values[a + k].widen() + r).wrapping_sub(values[a].widen())).widen()
                    <= 2 * r
            };
            u64::from(near(&self.sums) && near(&self.differences))
        };
        let shifts = (self.middle.start + 1..self.middle.end.min(self.cells)).step_by(4);
        shifts.map(|k| in_reach(FRONT, k) + in_reach(FRONT + self.cells - 1 - k, k)).sum()
    }
}

/// The part of a [`Band`] that one vector of starts is compared with.
#[derive(Clone, Copy)]
struct Window<'a, S, L> {
    simd: S,
    sums: &'a [L],
    differences: &'a [L],
}

impl<S: Simd, L: Lane> Window<'_, S, L> {
    #[inline(always)]
    fn cells(self, at: usize) -> (Vector<S, L>, Vector<S, L>) {
        (load(self.simd, self.sums, at), load(self.simd, self.differences, at))
    }
}

/// One coordinate of the cells in lanes, with padding for a band of `width` shifts.
#[inline(always)]
fn padded<L: Lane>(bytes: &[u8], width: usize) -> Vec<L> {
    let len = 2 * FRONT + bytes.len() + width + MAX_LANES;
    let mut lanes = Vec::with_capacity(len);
    lanes.resize(FRONT, L::default());
    // A step changes a coordinate by one, so its low byte tells all the rest.
    let mut value = L::default();
    lanes.extend(bytes.iter().map(|&byte| {
        let step = byte.wrapping_sub(value.widen() as u8) as i8;
        value = L::wrap(value.widen().wrapping_add_signed(step.into()));
        value
    }));
    // Half a wrap away from the middle of the last cells is out of reach of them all.
    let far = lanes[FRONT + bytes.len().saturating_sub(width / 2)] ^ L::wrap(1 << (L::BITS - 1));
    lanes.resize(len, far);
    lanes
}
