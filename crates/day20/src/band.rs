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

use std::ops::Range;

use aoc_grid::{Level, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::lanes::{Lane, MAX_LANES, Vector, keep, load, tally};
use crate::race::Limits;

/// Loads are the bottleneck, so each serves this many shifts: `k`, `k + 2`, …
const GROUP: usize = 4;
/// The cells before the first, which a group's starts reach back into.
const FRONT: usize = 2 * (GROUP - 1);

/// A corridor's coordinates in lanes that hold any difference within the band, with padding.
pub struct Band<L> {
    level: Level,
    cells: usize,
    saving: usize,
    sums: Vec<L>,
    differences: Vec<L>,
}

impl<L: Lane> Band<L> {
    pub fn new(level: Level, corridor: &Corridor, limits: Limits) -> Self {
        let (cells, width) = (corridor.len(), limits.saving + limits.reach);
        let [sums, differences] = [&corridor.sums, &corridor.differences].map(|bytes| {
            let mut lanes = Vec::with_capacity(2 * FRONT + cells + width + MAX_LANES);
            lanes.resize(FRONT, L::default());
            // A step changes a coordinate by one, so its low byte tells all the rest.
            let mut value = L::default();
            lanes.extend(bytes.iter().map(|&byte| {
                let step = byte.wrapping_sub(value.widen() as u8) as i8;
                value = L::wrap(value.widen().wrapping_add_signed(step.into()));
                value
            }));
            // Half a turn from the middle of the last cells is out of reach of them all.
            let far = lanes[FRONT + cells.saturating_sub(width / 2)] ^ L::wrap(1 << (L::BITS - 1));
            lanes.resize(2 * FRONT + cells + width + MAX_LANES, far);
            lanes
        });
        Self { level, cells, saving: limits.saving, sums, differences }
    }

    /// The pairs at a distance of `reach`, `reach − 2`, … that save too little.
    pub fn count(&self, reach: usize) -> u64 {
        let certain = (2 - reach % 2..=reach.min(self.saving)).step_by(2);
        let shifts = 2 - reach % 2 + 2 * certain.clone().count()..self.saving + reach;
        let blocks = (FRONT + self.cells).div_ceil(MAX_LANES);
        let shares = share_out(blocks, (blocks * shifts.len()) as u64 / 4, |blocks| {
            let cells = blocks.start * MAX_LANES..blocks.end * MAX_LANES;
            dispatch!(self.level, simd => self.compare(simd, cells, shifts.clone(), reach))
        });
        certain.map(|k| self.cells.saturating_sub(k) as u64).chain(shares).sum()
    }

    #[inline(always)]
    fn compare<S: Simd>(
        &self,
        simd: S,
        cells: Range<usize>,
        shifts: Range<usize>,
        reach: usize,
    ) -> u64 {
        let (lanes, r) = (Vector::<S, L>::LEN, L::wrap(reach));
        let groups = (self.saving + 2 - shifts.start) / 2 / GROUP;
        let rest = shifts.start + 2 * GROUP * groups..shifts.end;
        let zero = Vector::<S, L>::splat(simd, L::default());
        let mut pairs = S::u64s::splat(simd, 0);
        for at in cells.step_by(lanes) {
            let mut starts = [(zero, zero, zero); GROUP];
            for (i, start) in starts.iter_mut().enumerate() {
                let at = at + FRONT - 2 * i;
                *start =
                    (load(simd, &self.sums, at) - r, load(simd, &self.differences, at) - r, zero);
            }
            let len = shifts.end + lanes - 1;
            let (sums, differences) =
                (&self.sums[at + FRONT..][..len], &self.differences[at + FRONT..][..len]);
            let mut k = shifts.start;
            while k < rest.start {
                let (u, v) = (load(simd, sums, k), load(simd, differences, k));
                for (u0, v0, count) in &mut starts {
                    tally(count, (u - *u0).max(v - *v0).simd_lt(r + r + L::wrap(1)));
                }
                k += 2 * GROUP;
            }
            let (u0, v0) = (starts[0].0 + r, starts[0].1 + r);
            let mut lengths = zero + L::wrap(rest.len());
            while k < shifts.end {
                let (u, v) = (load(simd, sums, k), load(simd, differences, k));
                k += 2;
                let distance = (u - u0)
                    .cast_signed()
                    .unsigned_abs()
                    .max((v - v0).cast_signed().unsigned_abs());
                tally(&mut starts[0].2, (zero + r - distance).simd_lt(lengths));
                lengths -= L::wrap(2);
            }
            let mut sum = zero;
            let inside = FRONT <= at && at + lanes <= self.cells;
            for (i, &(_, _, count)) in starts.iter().enumerate() {
                sum += if inside {
                    count
                } else {
                    keep(
                        count,
                        below((self.cells + 2 * i).saturating_sub(at))
                            & !below((2 * i).saturating_sub(at)),
                    )
                };
            }
            pairs += L::dot::<S>(sum, zero + L::wrap(1));
        }
        pairs.reduce_sum()
    }
}

/// The lanes before `lane`, as bits.
#[inline(always)]
fn below(lane: usize) -> u64 {
    if lane < 64 { (1 << lane) - 1 } else { u64::MAX }
}
