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
//! The middle is most of the work, and its odd `k` can often be left out. If the track turns only
//! on every second cell, its *stops*, and `reach` is even, then a stop and a cell between two stops
//! are in reach just when the stop and one of those two are: the one for which `k − reach` is not
//! a multiple of 4. So such a pair of stops stands for itself and for four pairs of odd `k`.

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
    /// Whether pairs of stops make up for the odd ones. With a reach of 2, there are none.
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
        let Limits { reach, saving } = self.limits;
        let (lanes, r, end) = (Vector::<S, L>::LEN, L::wrap(reach), saving + reach - 1);
        let zero = Vector::<S, L>::splat(simd, L::default());
        let mut pairs = S::u64s::splat(simd, 0);
        let (middle, step) = (self.middle.clone(), self.step);

        for at in starts.step_by(lanes) {
            let sums = &self.sums[at..][..FRONT + end + lanes];
            let differences = &self.differences[at..][..FRONT + end + lanes];
            // With `reach` added, a difference is in reach if it is at most twice that, unsigned.
            let (mut group, mut counts) = ([(zero, zero); GROUP], [zero; GROUP]);
            for (i, start) in group.iter_mut().enumerate() {
                let at = FRONT - step * i;
                *start = (load(simd, sums, at) - r, load(simd, differences, at) - r);
            }
            let mut k = middle.start + step - 1;
            while k < middle.end {
                let (u, v) = (load(simd, sums, FRONT + k), load(simd, differences, FRONT + k));
                for (&(u0, v0), count) in group.iter().zip(&mut counts) {
                    tally(count, (u - u0).max(v - v0).simd_lt(r + r + L::wrap(1)));
                }
                k += step * GROUP;
            }

            // From here on, one length fewer saves too little at each shift.
            let (u0, v0) = (group[0].0 + r, group[0].1 + r);
            let (mut lengths, mut rest) = (zero + L::wrap(saving + reach - middle.end), zero);
            for k in middle.end..end {
                let (u, v) = (load(simd, sums, FRONT + k), load(simd, differences, FRONT + k));
                let (u, v) = ((u - u0).cast_signed(), (v - v0).cast_signed());
                tally(
                    &mut rest,
                    (zero + r - u.unsigned_abs().max(v.unsigned_abs())).simd_lt(lengths),
                );
                lengths -= L::wrap(1);
            }

            if at < FRONT || at + lanes > self.cells {
                rest = keep(rest, self.real_starts(at, 0));
                for (i, count) in counts.iter_mut().enumerate() {
                    *count = keep(*count, self.real_starts(at, step * i));
                }
            }
            pairs += L::total::<S>((counts[0] + counts[2]) + (counts[1] + counts[3]) + rest);
            if self.by_stops {
                pairs += L::total::<S>(keep(counts[0] + counts[2], EVEN_BITS)) << 2;
            }
        }
        pairs.reduce_sum()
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
