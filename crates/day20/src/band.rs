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

use std::ops::Range;

use aoc_grid::share_out;
use fearless_simd::{dispatch, prelude::*};

use crate::coordinates::{Halfways, near, rotate};
use crate::corridor::Corridor;
use crate::error::{PER_NANO, afford};
use crate::pairs;
use crate::rules::FittedRules;
use crate::vectors::{Element, MAX_LEN, add_up, keep, splat, tally};

/// A block that is far from the stops at some shift skips this many rounds.
const SKIPPED_ROUNDS: usize = 4;
/// Any other block compares this many rounds before it looks again. They are the puzzle's band.
const COMPARED_ROUNDS: usize = 25;

/// A count of cheats from the pairs in reach that lie either in the band or `beyond` it.
#[derive(Clone, Copy)]
pub struct Band {
    rules: FittedRules,
    stops: usize,
    sign: i64,
    /// The shift at which the band ends.
    edge: usize,
    /// The pairs in reach are counted after the shift `first` and up to `last`. Both match.
    first: usize,
    last: usize,
    /// The pairs of cells that a matching pair of stops stands for, and those for an unmatched one.
    /// Each stands for itself. One kind also decides two mixed pairs at two odd numbers of steps.
    weights: [i64; 2],
}

impl Band {
    pub fn new(rules: FittedRules, stops: usize, beyond: bool) -> Self {
        let edge = rules.reach / 2 + rules.min_saving / 4 * 2;
        let end = edge + stops.saturating_sub(edge).next_multiple_of(2);
        let (first, last) = if beyond { (edge, end) } else { (rules.reach / 2, edge) };
        let weights = if rules.reach.is_multiple_of(2) { [1, 1 + 2 + 2] } else { [1 + 2 + 2, 1] };
        Self { rules, stops, sign: if beyond { 1 } else { -1 }, edge, first, last, weights }
    }

    /// The cheats on the `corridor`. It is `None` if `E` is too narrow, or the job too long.
    #[inline(never)] // Each caller that inlined it would optimise one level of the kernel again.
    pub fn cheats<E: Element>(self, corridor: &Corridor<'_>) -> Option<u64> {
        let FittedRules { reach, min_saving } = self.rules;
        let stops = corridor.stops();
        let cost = stops as u64 * (min_saving + 2 * reach) as u64;
        afford(cost + pairs::cost(corridor, reach)).ok()?;
        // The padding is half a wrap from a stop that may be half of the last shift away, and must
        // still be out of reach. Real stops then cannot wrap round into reach either.
        if self.last + reach + 3 >= 1 << (E::BITS - 1) {
            return None;
        }
        let coordinates = rotate::<E>(corridor, self.last + 1);
        let step = unshared::<E>().count_ones() as usize;
        let shares = share_out(
            stops.div_ceil(step),
            cost / PER_NANO,
            |blocks| dispatch!(corridor.track.level, simd => self.compare(simd, &coordinates, blocks)),
        );
        let mut cheats: i64 = shares.iter().sum();

        // No halfway cell lies before S or after E, so each matching shift lacks two mixed pairs.
        let near = |i, k, t| i64::from(near(&coordinates, i, k, t));
        let lacking = |k: usize, t: usize| {
            if k % 2 == t % 2 { near(0, k, t) + near(stops - 1 - k, k, t) } else { 0 }
        };
        for k in self.first + 1..stops.min(self.last + 1) {
            // The rounds count the pairs of the stop after each halfway cell, and so miss S.
            let from_start = self.weights[(k - self.first) % 2] * near(0, k, reach / 2);
            cheats += self.sign * (from_start - lacking(k, (reach - 1) / 2));
        }
        for k in min_saving / 2 + 1..stops.min(self.edge + reach % 2) {
            cheats -= lacking(k, k - min_saving / 2);
        }
        if self.sign < 0 {
            // Pairs that are no more steps apart than the reach are all in reach.
            let close = (1..=reach).map(|steps| (2 * stops - 1).saturating_sub(steps) as i64);
            cheats += pairs::in_reach::<E>(corridor, reach) as i64 - close.sum::<i64>();
        }
        Some(cheats as u64)
    }

    /// What the `blocks` of stops add to the count of cheats.
    #[inline(always)]
    fn compare<S: Simd, E: Element>(
        self,
        simd: S,
        coordinates: &[Vec<E>; 2],
        blocks: Range<usize>,
    ) -> i64 {
        let mut in_reach = 0;
        let mut unmatched = S::u32s::splat(simd, 0);
        let mut enough = 0;
        for first in blocks.map(|block| block * unshared::<E>().count_ones() as usize) {
            let halfways = Halfways::new(simd, coordinates, first);
            in_reach += self.in_reach(&halfways, self.stops - first, &mut unmatched);
            enough += self.save_enough(&halfways);
        }
        let unmatched = unmatched.pairwise_widening_add().reduce_sum() as i64;
        enough + self.sign * (in_reach + self.weights[1] * unmatched)
    }

    /// The pairs in reach that start in a block, from which on the corridor has this many `stops`.
    ///
    /// A *round* is an unmatched shift and the matching one after it. The moves from a halfway cell
    /// to a stop settle both, since the stops on either side of that cell are at those two shifts.
    #[inline(always)]
    fn in_reach<S: Simd, E: Element>(
        self,
        halfways: &Halfways<'_, S, E>,
        stops: usize,
        sums: &mut S::u32s,
    ) -> i64 {
        let limit = |moves| splat::<S, E>(halfways.simd, self.rules.reach / 2 * 2 + moves);
        // Unmatched pairs are only counted, which is cheaper in a vector than as bits.
        let mut unmatched = splat::<S, E>(halfways.simd, 0);
        let mut pairs = 0;
        let mut matching = 0;
        let mut shift = self.first;
        while shift < self.last.min(stops) {
            // This has a bit for each stop A whose next stop A′ was near at the last matching shift.
            let mut next = unshared::<E>();
            if shift > self.rules.reach / 2 {
                let moves = halfways.moves(halfways.stops, shift);
                // A round takes at most four moves off a distance.
                if !moves.simd_lt(limit(2 + 4 * SKIPPED_ROUNDS)).any_true() {
                    shift += 2 * SKIPPED_ROUNDS;
                    continue;
                }
                next = moves.simd_lt(limit(2)).to_bitmask() >> 1;
            }
            let last = self.last.min(shift + 2 * COMPARED_ROUNDS);
            for stops in halfways.shifts(shift + 2, last, 2) {
                let moves = halfways.moves(stops, 0);
                tally(&mut unmatched, moves.simd_lt(limit(0)));
                let near = moves.simd_lt(limit(2)).to_bitmask();
                pairs += count_bits(near & next) + count_bits(near & near >> 1);
                next = near >> 1;
                matching += count_bits(next);
            }
            shift = last;
        }
        add_up::<S, E>(sums, keep(unmatched, unshared::<E>()));
        pairs + self.weights[0] * matching
    }

    /// The pairs in the band that start in a block and save enough. At the shift
    /// `min_saving / 2 + t`, that takes at most `2t` moves, or `2t + 1` for a mixed pair.
    #[inline(always)]
    fn save_enough<S: Simd, E: Element>(self, halfways: &Halfways<'_, S, E>) -> i64 {
        let two = splat::<S, E>(halfways.simd, 2);
        let mut limit = two;
        let mut pairs = 0;
        let mut mixed = 0;
        for stops in halfways.shifts(self.rules.min_saving / 2 + 1, self.edge, 1) {
            let moves = halfways.moves(stops, 0);
            limit += two;
            let near = moves.simd_lt(limit).to_bitmask();
            // Either every shift matches its `t`, or none does.
            if self.rules.min_saving.is_multiple_of(4) {
                mixed = count_bits(near & unshared::<E>());
                pairs += (1 + 2) * mixed + count_bits(near & near >> 1);
            } else {
                let later = halfways.moves(stops, 1).simd_lt(limit).to_bitmask() & unshared::<E>();
                mixed = count_bits(later);
                pairs += count_bits(moves.simd_lt(limit - two).to_bitmask() & unshared::<E>());
                pairs += 2 * mixed + count_bits(near & later);
            }
        }
        // If the band ends on an even number of steps, the last mixed pairs lie beyond it.
        if self.rules.reach.is_multiple_of(2) { pairs - 2 * mixed } else { pairs }
    }
}

/// A bit for each stop of a block but the last. A halfway cell needs the stop after it, so each
/// block shares its last stop with the next block, and that stop must count only once.
const fn unshared<E>() -> u64 {
    (1 << (MAX_LEN / size_of::<E>() - 1)) - 1
}

#[inline(always)]
fn count_bits(bits: u64) -> i64 {
    bits.count_ones().into()
}
