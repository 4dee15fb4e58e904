//! Counts cheats on any map. It is the plain loop, for a block of starts at a time:
//!
//! ```text
//! for each start, and each end in its reach:
//!     count it if  time from S + min_saving + length  ≤  honest time − time to E
//! ```
//!
//! The left side is the cheat's *arrival*, and the right side its *deadline*. Starts that lie side
//! by side have their ends at any one offset side by side too, so their deadlines take one load.

use std::iter::zip;

use aoc_grid::{BitGrid, Point, Size, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::error::{COMPARISONS_PER_NANO, Error, afford};
use crate::rules::FittedRules;
use crate::times::{Times, index};
use crate::vectors::{Block, Element, MAX_LEN, block, partial_sums, splat, tally};

/// Strays are scanned twice, which pays if they are no more than one in this many track cells.
pub const CELLS_PER_STRAY: usize = 6;

/// Which cheats a scan counts. A *stray* is a track cell that is not on the chosen route.
#[derive(Clone, Copy, Debug)]
pub enum Scope<'a> {
    All,
    FromStrays(&'a BitGrid),
    FromRouteToStrays(&'a BitGrid),
}

/// The cheats in the `scope`, found in the narrowest elements that hold the times.
pub fn count(times: &Times<'_>, rules: FittedRules, scope: Scope<'_>) -> Result<u64, Error> {
    afford(rules.scan_cost(times.track.size()))?;
    // An arrival starts at no more than the honest time plus one, and grows by up to the reach.
    let is_short = times.best() as usize + rules.reach < i16::MAX as usize;
    Ok(if is_short { count_as::<u16> } else { count_as::<u32> }(times, rules, scope))
}

pub fn count_as<E: Element>(times: &Times<'_>, rules: FittedRules, scope: Scope<'_>) -> u64 {
    let size = times.track.size();
    let [honest_time, min_saving] = [times.best(), rules.min_saving as u32];
    // A cell that can start no cheat arrives too late. One that can end none has the deadline 0.
    let too_late = honest_time + 1;
    // The rows lie end to end, with a margin between them that no cheat can cross.
    let margin = rules.reach.min(size.width - 1);
    let stride = size.width + margin;
    let padding = 2 * margin + MAX_LEN;
    let mut arrivals = vec![E::wrap(too_late as usize); stride * size.height + 2 * padding];
    let mut deadlines = vec![E::default(); arrivals.len()];
    let [from_start, to_end] = times.grids();
    // A cheat to a stray is a cheat from that stray in the race from E to S.
    let is_reversed = matches!(scope, Scope::FromRouteToStrays(_));
    let (before, after) = if is_reversed { (to_end, from_start) } else { (from_start, to_end) };
    let arrival = move |time: u32| E::wrap((time + min_saving).min(too_late) as usize);
    let deadline = move |time: u32| E::wrap(honest_time.saturating_sub(time) as usize);
    lay_out(&mut deadlines[padding..], stride, after, size, deadline);
    let starts = match scope {
        Scope::All => {
            lay_out(&mut arrivals[padding..], stride, before, size, arrival);
            size.area()
        }
        Scope::FromStrays(strays) | Scope::FromRouteToStrays(strays) => {
            strays.for_each(|stray| {
                let at = padding + stray.y * stride + stray.x;
                arrivals[at] = arrival(before[index(size, stray)]);
                if is_reversed {
                    deadlines[at] = E::default();
                }
            });
            size.area() / CELLS_PER_STRAY
        }
    };
    let deadlines = Deadlines { cells: deadlines, reach: rules.reach, margin, stride };
    let nanos = starts as u64 * (rules.rows_and_cells(size).1 / COMPARISONS_PER_NANO + 1);
    let shares = share_out((stride * size.height).div_ceil(E::PER_BLOCK), nanos, |blocks| {
        let mut cheats = 0;
        dispatch!(times.track.level, simd => for at in blocks.map(|i| padding + i * E::PER_BLOCK) {
            let arrivals = block(simd, &arrivals[at..]);
            if arrivals.simd_lt(splat::<_, E>(simd, too_late as usize)).any_true() {
                cheats += deadlines.count(simd, arrivals, at);
            }
        });
        cheats
    });
    shares.iter().sum()
}

/// Converts one of the grids of [`Times`] into rows that start a `stride` apart.
fn lay_out<E>(rows: &mut [E], stride: usize, grid: &[u32], size: Size, convert: impl Fn(u32) -> E) {
    for (y, row) in zip(0..size.height, rows.chunks_mut(stride)) {
        let times = &grid[index(size, Point::new(0, y))..][..size.width];
        zip(row, times).for_each(|(cell, &time)| *cell = convert(time));
    }
}

struct Deadlines<E> {
    cells: Vec<E>,
    reach: usize,
    margin: usize,
    stride: usize,
}

impl<E: Element> Deadlines<E> {
    /// The cheats from the block of starts at `first`, whose `arrivals` lack only the length.
    #[inline(always)]
    fn count<S: Simd>(&self, simd: S, arrivals: Block<S, E>, first: usize) -> u64 {
        let Self { cells: ref deadlines, reach, margin, stride } = *self;
        let len = E::PER_BLOCK;
        let above = reach.min((first - margin) / stride);
        let below = reach.min((deadlines.len() - first - margin - len) / stride);
        let mut cheats = S::u32s::splat(simd, 0);
        for row in 0..above + 1 + below {
            let down = row.abs_diff(above);
            let across = (reach - down).min(margin);
            let middle = first + row * stride - above * stride;
            let left = deadlines[middle - across..middle + len - 1].windows(len).rev();
            let right = deadlines[middle + 1..middle + across + len].windows(len);

            let mut arrivals = arrivals + splat::<S, E>(simd, down);
            let mut counts = [splat::<S, E>(simd, 0); 2];
            tally(&mut counts[0], arrivals.simd_le(block(simd, &deadlines[middle..])));
            // Each turn of this loop is one move further to both sides. That move is added only
            // after the tests, since `arrival + 1 ≤ deadline` is the same as `arrival < deadline`.
            for (left, right) in left.zip(right) {
                tally(&mut counts[0], arrivals.simd_lt(block(simd, left)));
                tally(&mut counts[1], arrivals.simd_lt(block(simd, right)));
                arrivals += splat::<S, E>(simd, 1);
            }
            cheats += partial_sums::<S, E>(simd, counts[0] + counts[1]);
        }
        cheats.reduce_sum().into()
    }
}
