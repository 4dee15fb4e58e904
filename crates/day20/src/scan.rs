//! Counts cheats on any map: a vector of starts at a time, against everything in their reach.
//!
//! A cheat counts if its *arrival* (the honest time to its start, plus the least saving, plus its
//! length) is no later than its *deadline* (the best time, less the honest time from its end).

use std::borrow::Cow;
use std::ops::Range;

use aoc_grid::{Size, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::error::{Error, afford};
use crate::rules::Limits;
use crate::times::{NEVER, Times};
use crate::vectors::{Element, Vector, load, tally};

/// Starts are taken this many at a time, which is whole vectors of any lanes used here.
const BLOCK: usize = 32;

pub fn count(times: &Times<'_>, limits: Limits) -> Result<u64, Error> {
    afford(limits.scan_cost(times.track.size()))?;
    Ok(match times.best() as usize + limits.reach {
        ..0xffff => Scan::<u16>::new(times, limits).count(),
        _ => Scan::<u32>::new(times, limits).count(),
    })
}

pub struct Scan<'a, E> {
    times: &'a Times<'a>,
    limits: Limits,
    /// A very narrow map is turned on its side, so that its rows fill the vectors.
    size: Size,
    /// As in [`Times`], but for that size.
    from_start: Cow<'a, [u32]>,
    /// The cells between two rows, so many that no cheat reaches from one row into the next.
    margin: usize,
    /// Row by row, between margins. Where no cheat can end it is 0, which none can meet.
    deadlines: Vec<E>,
}

impl<'a, E: Element> Scan<'a, E> {
    pub fn new(times: &'a Times<'a>, limits: Limits) -> Self {
        let Size { width, height } = times.track.size();
        let is_narrow = width < height.min(BLOCK);
        let size =
            if is_narrow { Size { width: height, height: width } } else { Size { width, height } };
        let [from_start, to_end] = [&times.from_start, &times.to_end].map(|times| {
            let column =
                |x| times[x..].iter().step_by(width + 1).take(height).copied().chain([NEVER]);
            if is_narrow { (0..width).flat_map(column).collect() } else { Cow::from(times) }
        });
        let margin = limits.reach.min(size.width) + BLOCK;
        let mut deadlines = vec![E::default(); margin + (size.width + margin) * size.height];
        let best = times.best();
        let rows = deadlines[margin..].chunks_exact_mut(size.width + margin);
        for (row, to_end) in rows.zip(to_end.chunks_exact(size.width + 1)) {
            for (deadline, &time) in row.iter_mut().zip(to_end) {
                *deadline = E::wrap(best.saturating_sub(time) as usize);
            }
        }
        Self { times, limits, size, from_start, margin, deadlines }
    }

    pub fn count(&self) -> u64 {
        let blocks = self.size.width.div_ceil(BLOCK) * self.size.height;
        let nanos = self.limits.scan_cost(self.size) / 64 + self.size.area() as u64;
        let shares = share_out(
            blocks,
            nanos,
            |blocks| dispatch!(self.times.track.level, simd => self.count_blocks(simd, blocks)),
        );
        shares.iter().sum()
    }

    #[inline(always)]
    fn count_blocks<S: Simd>(&self, simd: S, blocks: Range<usize>) -> u64 {
        let (too_late, per_row) = (self.times.best() as usize + 1, self.size.width.div_ceil(BLOCK));
        let saving = self.limits.saving as u32;
        let mut cheats = S::u64s::splat(simd, 0);
        for block in blocks {
            let (x, y) = (block % per_row * BLOCK, block / per_row);
            let from_start = &self.from_start[y * (self.size.width + 1)..][x..self.size.width];
            let mut arrivals = [E::wrap(too_late); BLOCK];
            for (arrival, &time) in arrivals.iter_mut().zip(from_start) {
                *arrival = E::wrap((time + saving).min(too_late as u32) as usize);
            }
            for lane in (0..BLOCK).step_by(Vector::<S, E>::LEN) {
                let arrivals = load(simd, &arrivals, lane);
                if arrivals.simd_lt(E::wrap(too_late)).any_true() {
                    cheats += self.count_diamond(simd, arrivals, x + lane, y);
                }
            }
        }
        cheats.reduce_sum()
    }

    /// The cheats that start in the vector of cells from `x`, `y` on.
    #[inline(always)]
    fn count_diamond<S: Simd>(
        &self,
        simd: S,
        arrivals: Vector<S, E>,
        x: usize,
        y: usize,
    ) -> S::u64s {
        let (Size { width, height }, reach, lanes) =
            (self.size, self.limits.reach, Vector::<S, E>::LEN);
        let farthest_column = (width.min(x + lanes) - 1).max(width - 1 - x);
        let zero = Vector::<S, E>::splat(simd, E::default());
        let mut cheats = S::u64s::splat(simd, 0);
        for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
            let down = row.abs_diff(y);
            let across = (reach - down).min(farthest_column);
            let middle = self.margin + row * (width + self.margin) + x;
            let left = self.deadlines[middle - across..middle + lanes - 1].windows(lanes).rev();
            let right = self.deadlines[middle + 1..middle + across + lanes].windows(lanes);

            let (mut arrivals, mut counts) = (arrivals + E::wrap(down), [zero; 2]);
            tally(&mut counts[0], arrivals.simd_le(load(simd, &self.deadlines, middle)));
            for (left, right) in left.zip(right) {
                tally(&mut counts[0], arrivals.simd_lt(load(simd, left, 0)));
                tally(&mut counts[1], arrivals.simd_lt(load(simd, right, 0)));
                arrivals += E::wrap(1);
            }
            cheats += E::total::<S>(counts[0] + counts[1]);
        }
        cheats
    }
}
