//! The pairs of cells on a corridor that are in reach but save too little.
//!
//! Two cells that are `steps` apart along the corridor and `moves` apart on the map save
//! `steps − moves`. So only a narrow *band* of `steps` can save too little:
//!
//! ```text
//! for steps in 1..saving + reach:
//!     too little += pairs that many steps apart and at most `reach` moves apart
//!     too little −= those of them that are at most `steps − saving` moves apart
//! ```
//!
//! # Only stops are compared
//!
//! Every second cell is a stop, and the others lie halfway between two stops. Call stop `i` and
//! stop `i + k` a pair at the *shift* `k`. Each hop changes their distance by exactly one hop, so
//! that distance is even if `k` is even, and odd if `k` is odd. Say that a shift *matches* a radius
//! of `t` hops if `k − t` is even: only then can a pair be exactly `t` hops apart.
//!
//! - **Two stops** are within `2t` moves if they are within `t` hops.
//! - **A stop and a halfway cell** are within `2t + 1` moves if the nearer of the stops on either
//!   side of that cell is within `t` hops. Those two are a hop apart, so the one whose shift
//!   matches decides: if the other is within `t`, it is within `t − 1`, and the matching one is
//!   within `t`. Call these *mixed* pairs. A pair of stops decides for two of them at a time, since
//!   either stop can give way to a halfway cell.
//! - **Two halfway cells** lie between the stops A, A′ and B, B′. Either A–B and A′–B′ match, or
//!   A–B′ and A′–B do. The cells are within `2t` moves if both pairs that match are within `t`
//!   hops. That is because the four distances are `d, d + 1, d + 1, d + 2` hops and the cells
//!   `2d + 2` moves apart, or for hops side by side, `d, d, d + 1, d + 1` and `2d`.
//!
//! `docs/day20.md` has pictures and a worked example of these rules.

use aoc_grid::{Level, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::coordinates::{Run, rotate};
use crate::corridor::Corridor;
use crate::error::PER_NANO;
use crate::rules::Limits;
use crate::vectors::{Block, Element, Vector, keep, load, tally};

/// The work of [`too_little`], in comparisons. For each stop, that is at most two for each shift
/// that is tested against the reach, and three for each that is tested against the saving.
pub fn cost(corridor: &Corridor, limits: Limits) -> u64 {
    corridor.stops().len() as u64 * (2 * limits.saving + 3 * limits.reach) as u64 / 2
}

/// Whether the low bits of the coordinates are enough.
///
/// The padding is half a wrap from a stop that may be half of the largest shift away, and must
/// still be out of reach. Real stops then cannot wrap round into reach either.
pub fn fit<E: Element>(limits: Limits) -> bool {
    max_shift(limits) / 2 + limits.reach / 2 < 1 << (E::BITS - 1)
}

/// The shift `k` stands for the cells that are `2k` and `2k + 1` steps apart. From this shift on,
/// all of those that are in reach save enough. It leaves whole rounds for [`in_reach`].
fn max_shift(limits: Limits) -> usize {
    limits.reach / 2 + (limits.saving / 2).next_multiple_of(2)
}

/// The pairs that are in reach but save too little.
#[inline(never)] // Each caller that inlined it would optimise one level of the kernel again.
pub fn too_little<E: Element>(level: Level, corridor: &Corridor, limits: Limits) -> u64 {
    debug_assert!(fit::<E>(limits));
    let [sums, differences] = rotate::<E>(level, corridor, max_shift(limits));
    let shares = share_out(corridor.stops().len(), cost(corridor, limits) / PER_NANO, |share| {
        let (sums, differences) = (&sums[share.start..], &differences[share.start..]);
        dispatch!(level, simd => compare(Run { simd, sums, differences }, share.len(), limits))
    });
    (shares.iter().sum::<i64>() + corrections(corridor, limits)) as u64
}

/// The pairs that [`compare`] leaves out, less those that it counts although they do not exist.
fn corrections(corridor: &Corridor, limits: Limits) -> i64 {
    let (Limits { reach, saving }, stops) = (limits, corridor.stops().len());
    // Below the first shift that is compared, there are too few steps to get out of reach.
    let close = (1..reach / 2 * 2).map(|steps| (2 * stops - 1).saturating_sub(steps) as i64);

    // If the shift `k` matches, its pairs of stops decide for the cells `2k + 1` steps apart: one
    // stop gives way to the halfway cell beyond it. There is none before S or after E, so those
    // pairs were counted but do not exist.
    let past_the_ends = |k: usize, radius: usize| {
        let u = radius.min((reach - 1) / 2);
        let is_near = |i| i64::from(corridor.distance(i, i + k) <= u);
        if k % 2 == u % 2 { is_near(0) + is_near(stops - 1 - k) } else { 0 }
    };
    let end = max_shift(limits).min(stops);
    let in_reach: i64 = (reach / 2..end).map(|k| past_the_ends(k, reach / 2)).sum();
    let enough: i64 = (saving / 2 + 1..end).map(|k| past_the_ends(k, k - saving / 2)).sum();
    close.sum::<i64>() - in_reach + enough
}

/// The band's two terms, for the pairs that start at the first `stops` of `run` or just after one.
#[inline(always)]
fn compare<S: Simd, E: Element>(run: Run<'_, S, E>, stops: usize, limits: Limits) -> i64 {
    let (len, end) = (Block::<S, E>::LEN, max_shift(limits));
    let (mut pairs, mut unmatched) = (0, S::u64s::splat(run.simd, 0));
    // A halfway cell needs the stop after it, so each block ends with the first stop of the next.
    for first in (0..stops).step_by(len - 1) {
        let (run, own) = (run.part(first, end), (1 << (len - 1).min(stops - first)) - 1);
        let (counted, tallies) = in_reach(run, own, limits.reach);
        pairs += counted - save_enough(run, own, limits);
        for at in (0..len).step_by(Vector::<S, E>::LEN) {
            unmatched += E::total::<S>(load(run.simd, tallies.as_slice(), at));
        }
    }
    // An unmatched pair counts for itself. With an even reach, it also decides for two mixed pairs
    // at each of the two shifts of its round.
    let weight = if limits.reach.is_multiple_of(2) { 1 + 2 + 2 } else { 1 };
    pairs + weight * unmatched.reduce_sum() as i64
}

/// The pairs in `reach` at the shifts from `reach / 2` to the end of `run`, by the three rules at
/// the top of this file, for the stops of a block whose bit is set in `own`.
///
/// It takes the shifts in *rounds* of a matching one and an unmatched one, and compares each only
/// once. The unmatched pairs only need to be counted, which is cheaper in a vector than as bits.
/// So they are left out of the sum, and returned as a tally for each stop. Since [`fit`] holds,
/// there are too few rounds for that to overflow.
#[inline(always)]
fn in_reach<S: Simd, E: Element>(run: Run<'_, S, E>, own: u64, reach: usize) -> (i64, Block<S, E>) {
    let (t, mut tallies) = (reach / 2, Block::<S, E>::splat(run.simd, E::wrap(0)));
    debug_assert!((run.sums.len() - Block::<S, E>::LEN - t).is_multiple_of(2), "half a round");
    let first = run.near(run, t, t).to_bitmask();
    let (mut matched, mut halfways, mut matching) = (0, 0, first);
    for round in run.triples(t, 2) {
        tally(&mut tallies, run.near(round, 1, t));
        // Shifting the bits down by one turns a pair that starts at A′ into a bit for A.
        let (next, later) = (run.near(round, 2, t).to_bitmask(), matching >> 1 & own);
        halfways += ones(matching & later) + ones(next & later);
        (matched, matching) = (matched + ones(matching & own), next);
    }
    // With an odd reach, a matching pair decides for two mixed pairs at its own shift, and for two
    // at the shift before. That second sum starts and ends one round later.
    let mixed = 2 * matched + 2 * (matched - ones(first & own) + ones(matching & own));
    (matched + halfways + if reach.is_multiple_of(2) { 0 } else { mixed }, keep(tallies, own))
}

/// Those of the pairs in [`in_reach`] that save enough, by the same rules.
///
/// At the shift `saving / 2 + t`, that takes at most `2t` moves, or `2t + 1` for a mixed pair.
#[inline(always)]
fn save_enough<S: Simd, E: Element>(run: Run<'_, S, E>, own: u64, limits: Limits) -> i64 {
    debug_assert!(own >> (Block::<S, E>::LEN - 1) == 0, "the last stop has no next one to test");
    let mut pairs = 0;
    for (t, shifts) in (1..).zip(run.triples(limits.saving / 2, 1)) {
        let stops = run.near(shifts, 1, t).to_bitmask();
        // Either every shift matches its `t`, or none does.
        pairs += if limits.saving.is_multiple_of(4) {
            (1 + 2) * ones(stops & own) + ones(stops & own & stops >> 1)
        } else {
            let after = run.near(shifts, 2, t).to_bitmask();
            let halfways = after & run.near(shifts, 0, t).to_bitmask() >> 1;
            // If `2t + 1` moves are out of reach, the radius is `t − 1`, which this shift matches.
            let deciding = if 2 * t < limits.reach { after } else { stops };
            ones(stops & own) + ones(halfways & own) + 2 * ones(deciding & own)
        };
    }
    pairs
}

#[inline(always)]
fn ones(bits: u64) -> i64 {
    bits.count_ones().into()
}
