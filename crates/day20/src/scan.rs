//! Counts cheats on any map: a vector of starts at a time, against everything in their reach.
//!
//! A cheat counts if it *arrives* (honest time, plus the least saving, plus its length) no later
//! than the *deadline* of its end (the best time, less the honest time from there).

use std::ops::Range;

use aoc_grid::{Size, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::lanes::{Lane, load};
use crate::race::{Limits, afford};
use crate::{Error, Times};

/// The cells between two rows. A vector that touches one row cannot touch the next.
const MARGIN: usize = 32;

pub fn count(times: &Times<'_>, limits: Limits) -> Result<u64, Error> {
    afford(limits.scan_cost(times.track.size()))?;
    Ok(match times.best() as usize + limits.reach {
        ..0xffff => Scan::<u16>::new(times, limits).count(),
        _ => Scan::<u32>::new(times, limits).count(),
    })
}

pub struct Scan<'a, L> {
    times: &'a Times<'a>,
    limits: Limits,
    /// A very thin map is turned on its side, so that its rows fill the vectors.
    size: Size,
    /// How far the next column and the next row are in `times`.
    strides: (usize, usize),
    /// Row by row, between margins. Where no cheat can end it is 0, which none can meet.
    deadlines: Vec<L>,
}

impl<'a, L: Lane> Scan<'a, L> {
    pub fn new(times: &'a Times<'a>, limits: Limits) -> Self {
        let Size { width, height } = times.track.size();
        let (size, strides) = if width < height.min(MARGIN) {
            (Size { width: height, height: width }, (width + 1, 1))
        } else {
            (Size { width, height }, (1, width + 1))
        };
        let mut deadlines = vec![L::default(); MARGIN + (size.width + MARGIN) * size.height];
        let best = times.best();
        for (y, row) in deadlines[MARGIN..].chunks_exact_mut(size.width + MARGIN).enumerate() {
            let to_end = times.to_end[y * strides.1..].iter().step_by(strides.0);
            for (deadline, &time) in row[..size.width].iter_mut().zip(to_end) {
                *deadline = L::wrap(best.saturating_sub(time) as usize);
            }
        }
        Self { times, limits, size, strides, deadlines }
    }

    pub fn count(&self) -> u64 {
        let cost = self.limits.scan_cost(self.size);
        let per_row = self.size.width.div_ceil(MARGIN);
        let shares = share_out(
            per_row * self.size.height,
            cost / 64,
            |share| dispatch!(self.times.track.level, simd => self.count_blocks(simd, share, per_row)),
        );
        shares.iter().sum()
    }

    #[inline(always)]
    fn count_blocks<S: Simd>(&self, simd: S, blocks: Range<usize>, per_row: usize) -> u64 {
        let (too_late, lanes) = (self.times.best() as usize + 1, L::Native::<S>::LEN);
        let mut total = 0;
        for block in blocks {
            let (x, y) = (block % per_row * MARGIN, block / per_row);
            let from_start =
                self.times.from_start[x * self.strides.0 + y * self.strides.1..].iter();
            let mut arrivals = [L::wrap(too_late); MARGIN];
            for (arrival, &time) in arrivals
                .iter_mut()
                .zip(from_start.step_by(self.strides.0))
                .take(self.size.width - x)
            {
                *arrival = L::wrap(too_late.min(time as usize + self.limits.saving));
            }
            for lane in (0..MARGIN).step_by(lanes) {
                let arrivals = load(simd, &arrivals, lane);
                if arrivals.simd_lt(L::wrap(too_late)).any_true() {
                    total += self.count_diamond::<S>(simd, arrivals, x + lane, y);
                }
            }
        }
        total
    }

    /// The cheats that start in the vector of cells at `x`, `y`.
    #[inline(always)]
    fn count_diamond<S: Simd>(&self, simd: S, arrivals: L::Native<S>, x: usize, y: usize) -> u64 {
        let (Size { width, height }, reach, lanes) =
            (self.size, self.limits.reach, L::Native::<S>::LEN);
        let mut total = 0;
        for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
            let down = row.abs_diff(y);
            let (left, right) =
                ((reach - down).min(x + lanes - 1), (reach - down).min(width - 1 - x));
            let middle = MARGIN + row * (width + MARGIN) + x;
            let arrivals = arrivals + L::wrap(down);
            total += count_side::<S, L>(
                simd,
                arrivals,
                self.deadlines[middle..middle + right + lanes].windows(lanes),
            );
            total += count_side::<S, L>(
                simd,
                arrivals + L::wrap(1),
                self.deadlines[middle - left..middle + lanes - 1].windows(lanes).rev(),
            );
        }
        total
    }
}

/// Each window of deadlines is one move farther than the one before.
#[inline(always)]
fn count_side<'a, S: Simd, L: Lane + 'a>(
    simd: S,
    mut arrivals: L::Native<S>,
    windows: impl Iterator<Item = &'a [L]>,
) -> u64 {
    let mut total = 0;
    for deadlines in windows {
        total += u64::from(
            arrivals.simd_le(L::Native::from_slice(simd, deadlines)).to_bitmask().count_ones(),
        );
        arrivals += L::wrap(1);
    }
    total
}
