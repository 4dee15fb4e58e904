//! The pairs of cells on a corridor that are in reach but save too little.
//!
//! Two cells that are `steps` apart along the corridor and `moves` apart on the map save
//! `steps − moves`. So only a narrow *band* of `steps` can save too little:
//!
//! ```text
//! for steps in 1..saving + reach:
//!     too little += pairs that many steps apart and at most `reach` moves apart
//!     too little −= pairs that many steps apart and at most `steps − saving` moves apart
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
//!   side of that cell is within `t` hops. Those two are a hop apart, so the one whose shift matches
//!   decides: if the other is within `t`, it is within `t − 1`, and the matching one is within `t`.
//! - **Two halfway cells** lie between the stops A, A′ and B, B′. Either A–B and A′–B′ match, or A–B′
//!   and A′–B do. The cells are within `2t` moves if both pairs that match are within `t` hops.
//!   That is because the four distances are `d, d + 1, d + 1, d + 2` hops and the cells `2d + 2`
//!   moves apart, or for hops side by side, `d, d, d + 1, d + 1` and `2d`.

use std::ops::Range;

use aoc_grid::{Level, share_out};
use fearless_simd::{dispatch, prelude::*};

use crate::coordinates::{self, Coordinates, Run};
use crate::corridor::Corridor;
use crate::rules::Limits;
use crate::vectors::{Block, Element, keep, tally};

/// The work of [`too_little`], in comparisons. For each stop, that is at most two for each shift
/// that is tested against the reach, and three for each that is tested against the saving.
pub fn cost(corridor: &Corridor, limits: Limits) -> u64 {
    corridor.len() as u64 * (2 * limits.saving + 3 * limits.reach) as u64 / 2
}

/// Whether `E` is wide enough for the band.
pub fn fit<E: Element>(limits: Limits) -> bool {
    coordinates::fit::<E>(max_shift(limits), limits.reach / 2)
}

/// The shift `k` stands for the cells that are `2k` and `2k + 1` steps apart. From this shift on,
/// all of those that are in reach save enough.
fn max_shift(limits: Limits) -> usize {
    (limits.saving + limits.reach).div_ceil(2)
}

/// The pairs that are in reach but save too little.
pub fn too_little<E: Element>(level: Level, corridor: &Corridor, limits: Limits) -> u64 {
    debug_assert!(fit::<E>(limits));
    let (stops, end) = (corridor.len(), max_shift(limits));
    let coordinates = Coordinates::<E>::new(level, corridor, end);
    let shares = share_out(
        stops,
        cost(corridor, limits) / 64,
        |starts| dispatch!(level, simd => compare(simd, &coordinates, starts, limits)),
    );
    // Below the first shift that is compared, there are too few steps to get out of reach.
    let close = (1..limits.reach / 2 * 2).map(|steps| (2 * stops - 1).saturating_sub(steps) as i64);
    let mut pairs: i64 = close.chain(shares).sum();
    for shift in limits.reach / 2..end {
        pairs -= past_the_ends(corridor, shift, limits.reach);
    }
    for shift in limits.saving / 2 + 1..end {
        pairs += past_the_ends(corridor, shift, 2 * shift + 1 - limits.saving);
    }
    pairs as u64
}

/// The band's two terms for the pairs whose earlier cell is one of the stops `starts`, or just after.
#[inline(always)]
fn compare<S: Simd, E: Element>(
    simd: S,
    coordinates: &Coordinates<E>,
    starts: Range<usize>,
    limits: Limits,
) -> i64 {
    let (Limits { reach, saving }, end) = (limits, max_shift(limits));
    let in_rounds = if reach.is_multiple_of(2) { saving / 4 * 2 } else { 0 };
    // A halfway cell needs the stop after it, so each block ends with the first stop of the next.
    let len = Block::<S, E>::LEN - 1;
    let mut pairs = 0;
    for first in starts.clone().step_by(len) {
        let own = (1 << len.min(starts.end - first)) - 1;
        let block = Starts { run: coordinates.run(simd, first, end), own };
        pairs += block.rounds(coordinates.run(simd, first + reach / 2, in_rounds), reach / 2);
        for shift in reach / 2 + in_rounds..end {
            pairs += block.within(shift, reach / 2, (reach - 1) / 2);
        }
        for radius in 1..end - saving / 2 {
            pairs -= block.within(saving / 2 + radius, radius, radius);
        }
    }
    pairs
}

/// A block of stops at which pairs start.
#[derive(Clone, Copy)]
struct Starts<'a, S, E> {
    run: Run<'a, S, E>,
    /// A bit for each stop that is neither padding nor counted by the next block.
    own: u64,
}

impl<S: Simd, E: Element> Starts<'_, S, E> {
    /// The three rules at the top of this file. They count the pairs `2 * shift` steps apart within
    /// `2 * even` moves, and those `2 * shift + 1` steps apart within `2 * odd + 1` moves.
    #[inline(always)]
    fn within(self, shift: usize, even: usize, odd: usize) -> i64 {
        let stops = self.near(shift, even);
        // Shifting the bits down by one turns a pair that starts at A′ into a bit for A.
        let halfways = if matches(shift, even) {
            stops & stops >> 1
        } else {
            self.near(shift + 1, even) & self.near(shift - 1, even) >> 1
        };
        // A pair of stops decides for two mixed pairs, since either stop can be the one to move.
        let mixed =
            if matches(shift, odd) { self.near(shift, odd) } else { self.near(shift + 1, odd) };
        self.count(stops) + self.count(halfways) + 2 * self.count(mixed)
    }

    /// The sum of [`within`](Self::within) a reach of `2 * radius`, from the shift `radius` on, for
    /// the shifts that `later` has room for. It takes them in rounds of two, a matching shift and an
    /// unmatched one, and compares each only once.
    #[inline(always)]
    fn rounds(self, mut later: Run<'_, S, E>, radius: usize) -> i64 {
        let splat = |value| Block::<S, E>::splat(self.run.simd, E::wrap(value));
        let (mut pairs, mut unmatched) = (0, splat(0));
        // At the first shift, every stop is near, unless the later one is padding.
        let mut matching = self.run.near(later, radius).to_bitmask();
        while later.can_skip(2) {
            // These bits would only be counted, which is cheaper in a vector. There are too few
            // rounds to reach an element's top bit, since `fit` holds.
            tally(&mut unmatched, self.run.near(later.skip(1), radius));
            later = later.skip(2);
            let next = self.run.near(later, radius).to_bitmask();
            pairs += self.count(matching)
                + self.count(matching & matching >> 1)
                + self.count(next & matching >> 1);
            matching = next;
        }
        // An unmatched pair within `radius` is within `radius − 1`, which its shift matches. So it
        // counts for itself, and decides for two mixed pairs in each of the round's shifts.
        pairs + E::dot::<S>(unmatched, keep(splat(1 + 2 + 2), self.own)).reduce_sum().into()
    }

    #[inline(always)]
    fn near(self, shift: usize, radius: usize) -> u64 {
        self.run.near(self.run.skip(shift), radius).to_bitmask()
    }

    #[inline(always)]
    fn count(self, bits: u64) -> i64 {
        (bits & self.own).count_ones().into()
    }
}

#[inline(always)]
fn matches(shift: usize, radius: usize) -> bool {
    shift % 2 == radius % 2
}

/// The mixed pairs, `2 * shift + 1` steps and at most `moves` apart, that are counted but do not
/// exist. Where `shift` itself decides, one of its stops moves outwards, which S and E cannot do.
fn past_the_ends(corridor: &Corridor, shift: usize, moves: usize) -> i64 {
    let (radius, last) = ((moves - 1) / 2, corridor.len() - 1);
    if shift > last || !matches(shift, radius) {
        return 0;
    }
    let is_near = |i| corridor.distance(i, i + shift) <= radius;
    i64::from(is_near(0)) + i64::from(is_near(last - shift))
}
