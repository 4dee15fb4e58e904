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
//!   within `t`.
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
/// all of those that are in reach save enough.
fn max_shift(limits: Limits) -> usize {
    (limits.saving + limits.reach).div_ceil(2)
}

/// The pairs that are in reach but save too little.
pub fn too_little<E: Element>(level: Level, corridor: &Corridor, limits: Limits) -> u64 {
    debug_assert!(fit::<E>(limits));
    let (Limits { reach, saving }, stops) = (limits, corridor.stops().len());
    let [sums, differences] = rotate::<E>(level, corridor, max_shift(limits));
    let shares = share_out(stops, cost(corridor, limits) / PER_NANO, |share| {
        let (sums, differences) = (&sums[share.start..], &differences[share.start..]);
        dispatch!(level, simd => compare(Run { simd, sums, differences }, share.len(), limits))
    });
    // Below the first shift that is compared, there are too few steps to get out of reach.
    let close = (1..reach / 2 * 2).map(|steps| (2 * stops - 1).saturating_sub(steps) as i64);

    // If the shift `k` matches, its pairs of stops decide for the cells `2k + 1` steps apart: one
    // stop gives way to the halfway cell beyond it. There is none before S or after E, so those
    // pairs were counted but do not exist.
    let past_the_ends = |shift: usize, radius| {
        let last_pair = stops.checked_sub(shift + 1).filter(|_| matches(shift, radius));
        let outermost = last_pair.into_iter().flat_map(|last| [0, last]);
        outermost.filter(|&i| corridor.distance(i, i + shift) <= radius).count() as i64
    };
    let in_reach = (reach / 2..max_shift(limits)).map(|k| -past_the_ends(k, (reach - 1) / 2));
    let enough = (saving / 2 + 1..max_shift(limits)).map(|k| past_the_ends(k, k - saving / 2));
    close.chain(shares).chain(in_reach).chain(enough).sum::<i64>() as u64
}

/// The band's two terms, for the pairs that start at the first `stops` of `run` or just after one.
#[inline(always)]
fn compare<S: Simd, E: Element>(run: Run<'_, S, E>, stops: usize, limits: Limits) -> i64 {
    let (Limits { reach, saving }, end) = (limits, max_shift(limits));
    // An even reach is tested at `saving / 2` shifts. Rounds take two each, and may leave one over.
    let after_rounds = reach / 2 + if reach.is_multiple_of(2) { saving / 4 * 2 } else { 0 };
    let (len, mut pairs, mut unmatched) = (Block::<S, E>::LEN, 0, S::u64s::splat(run.simd, 0));
    // A halfway cell needs the stop after it, so each block ends with the first stop of the next.
    for first in (0..stops).step_by(len - 1) {
        let own = (1 << (len - 1).min(stops - first)) - 1;
        let (counted, tallies) = rounds(run.part(first, after_rounds), own, reach / 2);
        pairs += counted;
        for at in (0..len).step_by(Vector::<S, E>::LEN) {
            unmatched += E::total::<S>(load(run.simd, tallies.as_slice(), at));
        }
        let run = run.part(first, end);
        for shift in after_rounds..end {
            pairs += within(run, own, shift, reach / 2, (reach - 1) / 2);
        }
        for radius in 1..end - saving / 2 {
            pairs -= within(run, own, saving / 2 + radius, radius, radius);
        }
    }
    // An unmatched pair within the radius is within one hop less, which its shift matches. So it
    // counts for itself, and decides for two mixed pairs in each of its round's two shifts.
    pairs + (1 + 2 + 2) * unmatched.reduce_sum() as i64
}

/// The three rules at the top of this file, for the stops of a block whose bit is set in `own`.
///
/// They count the pairs that are `2k` steps and at most `2t` moves apart, and the mixed pairs, of a
/// stop and a halfway cell, that are `2k + 1` steps and at most `2u + 1` moves apart.
#[inline(always)]
fn within<S: Simd, E: Element>(run: Run<'_, S, E>, own: u64, k: usize, t: usize, u: usize) -> i64 {
    debug_assert!(own >> (Block::<S, E>::LEN - 1) == 0, "the last stop has no next one to test");
    let stops = run.near(k, t).to_bitmask();
    // Shifting the bits down by one turns a pair that starts at A′ into a bit for A.
    let halfways = if matches(k, t) {
        stops & stops >> 1
    } else {
        run.near(k + 1, t).to_bitmask() & run.near(k - 1, t).to_bitmask() >> 1
    };
    let mixed = if matches(k, u) { run.near(k, u) } else { run.near(k + 1, u) };
    // A pair of stops decides for two mixed pairs, since either can give way to a halfway cell.
    ones(stops & own) + ones(halfways & own) + 2 * ones(mixed.to_bitmask() & own)
}

/// The sum of [`within`] for a reach of `2t`, over the shifts from `t` to the end of `run`. It
/// takes them in *rounds* of a matching shift and an unmatched one, and compares each only once.
///
/// The unmatched pairs only need to be counted, which is cheaper in a vector than as bits. So they
/// are left out of the sum, and returned as a tally for each stop. Since [`fit`] holds, there are
/// too few rounds for that to overflow.
#[inline(always)]
fn rounds<S: Simd, E: Element>(run: Run<'_, S, E>, own: u64, t: usize) -> (i64, Block<S, E>) {
    let (mut k, mut pairs, mut unmatched) = (t, 0, Block::<S, E>::splat(run.simd, E::wrap(0)));
    debug_assert!((run.sums.len() - Block::<S, E>::LEN - t).is_multiple_of(2), "half a round");
    let mut matching = run.near(k, t).to_bitmask();
    while k + 2 + Block::<S, E>::LEN <= run.sums.len() {
        tally(&mut unmatched, run.near(k + 1, t));
        let (next, later) = (run.near(k + 2, t).to_bitmask(), matching >> 1 & own);
        pairs += ones(matching & own) + ones(matching & later) + ones(next & later);
        (k, matching) = (k + 2, next);
    }
    (pairs, keep(unmatched, own))
}

/// Whether a pair of stops at this `shift` can be exactly `radius` hops apart, by parity.
fn matches(shift: usize, radius: usize) -> bool {
    shift % 2 == radius % 2
}

#[inline(always)]
fn ones(bits: u64) -> i64 {
    bits.count_ones().into()
}
