//! Judges a vector of candidates at once, without a branch. For one candidate the plain loop is:
//!
//! ```text
//! bump = the heading in which the patrol first meets the candidate
//! repeat 4 times:
//!     lane = the lane that she turns into after that bump
//!     bump = the heading of the innermost interval that holds the lane's rank,
//!            or else of the innermost that holds its second lap
//!     if there is none: she loops if the lane has a second lap, and leaves otherwise
//! she loops
//! ```
//!
//! The candidates of a vector would each take their own way through that loop. So this works out
//! the next bump after all four bumps, and then follows that table.
//!
//! A bump is numbered by the right turns from the patrol's heading to its own, so the first is
//! always bump 0. In the table, a bump goes by the start of its interval, which no other shares.

use fearless_simd::prelude::*;

use crate::int::Int;
use crate::tour::{NO_SECOND_LAP, Record};

/// In the table of bumps, this means that she leaves the map, as she does without a second lap.
const LEAVES: usize = NO_SECOND_LAP;
/// This means that she circles without meeting the candidate again. Both are lower than any rank.
const CIRCLES: usize = LEAVES + 1;

/// What the tour says about one of the four bumps, for a vector of candidates.
#[derive(Clone, Copy)]
pub struct Bump<V> {
    /// The rank of entering the lane that runs through the candidate in the bump's heading.
    pub through: V,
    /// The record of the lane that she turns into after the bump.
    pub after: Record<V>,
}

/// One bit for each candidate, which is set if a rock there makes her loop.
#[inline(always)]
pub fn loops<S: Simd, V: SimdInt<S, Element: Int>>(bumps: &[Bump<V>; 4]) -> u64 {
    // These are written out, since the compiler would keep a loop and spill its vectors.
    let intervals =
        [interval(bumps, 0), interval(bumps, 1), interval(bumps, 2), interval(bumps, 3)];
    let mut next = [
        next_bump(&intervals, bumps[0].after),
        next_bump(&intervals, bumps[1].after),
        next_bump(&intervals, bumps[2].after),
        next_bump(&intervals, bumps[3].after),
    ];
    // Bumps 3, 2 and 1 are cut out of the table in turn: what led to one now leads to its
    // successor. A bump that is its own successor stays, so all ways that loop end on some bump.
    for cut in (1..4).rev() {
        for bump in 0..cut {
            next[bump] = next[bump].simd_eq(intervals[cut].start).select(next[cut], next[bump]);
        }
    }
    next[0].simd_ne(V::Element::new(LEAVES)).to_bitmask()
}

/// The ranks `start..=start + length`, from which she crosses a candidate in one heading.
#[derive(Clone, Copy)]
struct Interval<V> {
    start: V,
    length: V,
}

/// The interval from which she comes to `bump`.
#[inline(always)]
fn interval<S: Simd, V: SimdInt<S, Element: Int>>(all: &[Bump<V>; 4], bump: usize) -> Interval<V> {
    // The last child to join before the candidate is filed under the lane that runs the other way
    // on her left. That is the lane that she turns into after the next bump clockwise.
    let (start, beside) = (all[bump].through, all[(bump + 1) % 4].after);
    // If that child has another parent, a rock lies between, and no child joins in time. A length
    // of 0 then leaves only the lane through the candidate, in which she never restarts.
    let is_own_child = beside.parent_enter.simd_eq(start);
    Interval { start, length: is_own_child.select(beside.child_leave, start) - start }
}

/// The bump that she comes to from `lane`, or else [`LEAVES`] or [`CIRCLES`].
#[inline(always)]
fn next_bump<S: Simd, V: SimdInt<S, Element: Int>>(all: &[Interval<V>; 4], lane: Record<V>) -> V {
    // The patrol's own lane leads off the map, so no second lap can reach bump 0.
    let (first, second) = (innermost(all, lane.enter), innermost(&all[1..], lane.second_lap));
    // Any real second lap is a rank, and so becomes `CIRCLES`.
    let never = lane.second_lap.min(V::Element::new(CIRCLES));
    first.simd_eq(V::Element::new(0)).select(second.max(never), first)
}

/// The start of the innermost interval that holds `rank`, which is the latest, or 0 if none does.
#[inline(always)]
fn innermost<S: Simd, V: SimdInt<S, Element: Int>>(of: &[Interval<V>], rank: V) -> V {
    let none = V::splat(rank.token(), V::Element::new(0));
    let mut latest = none;
    for &Interval { start, length } in of {
        // A rank below the start wraps round to a large distance, so one comparison is enough.
        latest = latest.max((rank - start).simd_le(length).select(start, none));
    }
    latest
}
