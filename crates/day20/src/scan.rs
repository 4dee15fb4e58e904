//! Counts cheats on any map. It is the plain loop, for a vector of starts at a time:
//!
//! ```text
//! for each start, and each end in its reach:
//!     count it if  time to the start + least saving + length  ≤  best time − time from the end
//! ```
//!
//! The left side is the cheat's *arrival*, and the right side its *deadline*. Starts that lie side
//! by side have their ends at any one offset side by side too, so their deadlines take one load.

use std::borrow::Cow;
use std::ops::Range;

use aoc_grid::{Size, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::error::{Error, PER_NANO, afford};
use crate::rules::Limits;
use crate::times::{NEVER, Times};
use crate::vectors::{Element, MAX_LEN, Vector, load, tally};

/// Starts are taken in strips of this many, which is whole vectors of 16 or 32 bits on any CPU.
const STRIP: usize = MAX_LEN / size_of::<u16>();

/// The cheats that count under `limits`, found in the narrowest elements that hold the times.
pub fn count(times: &Times<'_>, limits: Limits) -> Result<u64, Error> {
    afford(limits.scan_cost(times.track.size()))?;
    // An arrival starts at no more than the best time plus one, and grows by up to the reach.
    Ok(match times.best() as usize + limits.reach {
        ..0xffff => Scan::<u16>::new(times, limits).count(),
        _ => Scan::<u32>::new(times, limits).count(),
    })
}

/// The times of a map, laid out for the scan.
pub struct Scan<'a, E> {
    times: &'a Times<'a>,
    limits: Limits,
    /// A very narrow map is turned on its side, so that its rows fill the vectors.
    size: Size,
    /// The times from the start as in [`Times`], but turned with the map.
    from_start: Cow<'a, [u32]>,
    /// The cells between two rows, so many that no cheat reaches from one row into the next.
    margin: usize,
    /// The deadlines row by row, between margins. Where no cheat can end, the deadline is 0, which
    /// no arrival can meet.
    deadlines: Vec<E>,
}

impl<'a, E: Element> Scan<'a, E> {
    pub fn new(times: &'a Times<'a>, limits: Limits) -> Self {
        let Size { width, height } = times.track.size();
        let is_narrow = width < height.min(STRIP);
        let size =
            if is_narrow { Size { width: height, height: width } } else { Size { width, height } };
        let [from_start, to_end] = [&times.from_start, &times.to_end].map(|times| {
            let column =
                |x| times[x..].iter().step_by(width + 1).take(height).copied().chain([NEVER]);
            if is_narrow { (0..width).flat_map(column).collect() } else { Cow::from(times) }
        });
        let margin = limits.reach.min(size.width) + STRIP;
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
        let strips = self.size.width.div_ceil(STRIP) * self.size.height;
        let nanos = self.limits.scan_cost(self.size) / PER_NANO + self.size.area() as u64;
        let count = |share| dispatch!(self.times.track.level, simd => self.count_in(simd, share));
        share_out(strips, nanos, count).iter().sum()
    }

    #[inline(always)]
    fn count_in<S: Simd>(&self, simd: S, strips: Range<usize>) -> u64 {
        let (too_late, per_row) = (self.times.best() as usize + 1, self.size.width.div_ceil(STRIP));
        let saving = self.limits.saving as u32;
        let mut cheats = S::u64s::splat(simd, 0);
        for strip in strips {
            let (x, y) = (strip % per_row * STRIP, strip / per_row);
            let from_start = &self.from_start[y * (self.size.width + 1)..][x..self.size.width];
            // Walls, and starts that are reached too late, arrive after every deadline.
            let mut arrivals = [E::wrap(too_late); STRIP];
            for (arrival, &time) in arrivals.iter_mut().zip(from_start) {
                *arrival = E::wrap((time + saving).min(too_late as u32) as usize);
            }
            for offset in (0..STRIP).step_by(Vector::<S, E>::LEN) {
                let arrivals = load(simd, &arrivals, offset);
                if arrivals.simd_lt(E::wrap(too_late)).any_true() {
                    cheats += self.diamond::<S>(arrivals, x + offset, y);
                }
            }
        }
        cheats.reduce_sum()
    }

    /// The cheats from the vector of starts at `x`, `y`, whose `arrivals` lack only the length.
    #[inline(always)]
    fn diamond<S: Simd>(&self, arrivals: Vector<S, E>, x: usize, y: usize) -> S::u64s {
        let (Size { width, height }, reach) = (self.size, self.limits.reach);
        let (simd, len) = (arrivals.token(), Vector::<S, E>::LEN);
        // No start on the map has an end further to the side, and the margins end there.
        let farthest_column = (width.min(x + len) - 1).max(width - 1 - x);
        let zero = Vector::<S, E>::splat(simd, E::default());
        let mut cheats = S::u64s::splat(simd, 0);
        for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
            let down = row.abs_diff(y);
            let across = (reach - down).min(farthest_column);
            let middle = self.margin + row * (width + self.margin) + x;
            let left = self.deadlines[middle - across..middle + len - 1].windows(len).rev();
            let right = self.deadlines[middle + 1..middle + across + len].windows(len);

            // A row has at most `2 * reach + 1` ends, which fits since the reach is under the best
            // time.
            debug_assert_eq!((2 * across + 1) >> E::BITS, 0);
            let (mut arrivals, mut counts) = (arrivals + E::wrap(down), [zero; 2]);
            tally(&mut counts[0], arrivals.simd_le(load(simd, &self.deadlines, middle)));
            // Each turn of this loop is one move further to both sides. That move is added only
            // after the tests, since `arrival + 1 ≤ deadline` is the same as `arrival < deadline`.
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
