//! Follows the guard from bump to bump, for a vector of candidates at once.
//!
//! The plain loop is `loops` in `docs/day06.md`. The candidates of a vector would each take their
//! own way through it. So this works out which bump follows each of the four, and then follows that
//! table without a branch.
//!
//! A bump is numbered by the right turns from the patrol's heading to its own, so the first is
//! always bump 0. In the table, a bump goes by the start of its interval, which no other shares.

use fearless_simd::prelude::*;

use crate::slot::Slot;
use crate::tour::{Record, Tour};

/// In the table of bumps, this means that she leaves the map.
const EXITS: usize = 0;
/// This means that she comes to the root of a cycle. Both are lower than any rank.
const CIRCLES: usize = 1;

/// The ranks `start..=start + length`, from which she steps onto a candidate in one heading.
#[derive(Clone, Copy)]
struct Interval<V> {
    start: V,
    length: V,
}

/// Of the candidates that have a bit in `cells`, those where a rock makes her loop.
///
/// For each bump, `through` has the lane that runs through the candidate in the bump's heading, and
/// `after` has the lane that she turns into.
#[inline(always)]
pub fn loops<S: Simd, V: SimdInt<S, Element: Slot>>(
    tour: &Tour<V::Element>,
    through: &[Record<V>; 4],
    after: &[Record<V>; 4],
    cells: u64,
) -> u64 {
    let max_exit_rank = V::splat(after[0].rank.token(), Slot::new(tour.max_exit_rank));
    // These are written out, since the compiler would keep a loop and spill its vectors.
    let intervals = [
        interval([through[0], after[1], through[2]]),
        interval([through[1], after[2], through[3]]),
        interval([through[2], after[3], through[0]]),
        interval([through[3], after[0], through[1]]),
    ];
    let mut ranks = [after[0].rank, after[1].rank, after[2].rank, after[3].rank];
    let mut on_first_lap = cells;
    loop {
        let next = [
            next_bump(&intervals, ranks[0], max_exit_rank),
            next_bump(&intervals, ranks[1], max_exit_rank),
            next_bump(&intervals, ranks[2], max_exit_rank),
            next_bump(&intervals, ranks[3], max_exit_rank),
        ];
        let end = follow(&intervals, next);
        // A second lap matters only if she circles and a cycle passes over the candidate, which
        // takes an interval with children in a cycle's tree. That of bump 0 leads off the map.
        let mut last_start = max_exit_rank;
        for Interval { start, length } in &intervals[1..] {
            last_start =
                length.simd_eq(V::Element::new(0)).select(last_start, last_start.max(*start));
        }
        let doubtful = last_start.simd_ne(max_exit_rank) & end.simd_eq(V::Element::new(CIRCLES));
        let doubtful = doubtful.to_bitmask() & std::mem::take(&mut on_first_lap);
        if doubtful == 0 {
            return end.simd_ne(V::Element::new(EXITS)).to_bitmask() & cells;
        }
        std::hint::cold_path();
        for (ranks, next) in ranks.iter_mut().zip(next) {
            let circles = next.simd_eq(V::Element::new(CIRCLES)).to_bitmask();
            tour.second_laps(ranks.as_mut_slice(), doubtful & circles);
        }
    }
}

/// The candidate's interval in the lane `own`. The other two lanes go the opposite way: `left` on
/// her left, and `back` through the candidate.
#[inline(always)]
fn interval<S: Simd, V: SimdInt<S>>([own, left, back]: [Record<V>; 3]) -> Interval<V> {
    // The last child to join before the candidate is filed under `left`, unless that reaches as far
    // as `back`. Then no child joins in time, and no bump turns her into `own` itself.
    let bound = left.reach.simd_ge(back.reach).select(own.rank, left.bound);
    let start = own.rank.min(bound);
    Interval { start, length: own.rank.max(bound) - start }
}

/// The bump that she comes to from the lane with this `rank`, or else [`EXITS`] or [`CIRCLES`].
/// It is that of the innermost interval to hold the rank, which is the one that starts last.
#[inline(always)]
fn next_bump<S: Simd, V: SimdInt<S, Element: Slot>>(
    intervals: &[Interval<V>; 4],
    rank: V,
    max_exit_rank: V,
) -> V {
    let none = V::splat(rank.token(), Slot::new(0));
    let mut latest = rank.saturating_sub(max_exit_rank).min(V::Element::new(CIRCLES));
    for &Interval { start, length } in intervals {
        // A rank below the start wraps round to a large distance, so one comparison is enough.
        latest = latest.max((rank - start).simd_le(length).select(start, none));
    }
    latest
}

/// Where the table leads from bump 0: to [`EXITS`], to [`CIRCLES`], or to a bump that comes again.
#[inline(always)]
fn follow<S: Simd, V: SimdInt<S>>(intervals: &[Interval<V>; 4], mut next: [V; 4]) -> V {
    // Bumps 3, 2 and 1 are cut out of the table in turn: what led to one now leads to its
    // successor. A bump that is its own successor stays.
    for cut in (1..4).rev() {
        for bump in 0..cut {
            next[bump] = next[bump].simd_eq(intervals[cut].start).select(next[cut], next[bump]);
        }
    }
    next[0]
}
