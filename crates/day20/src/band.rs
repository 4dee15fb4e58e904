//! Counts the cheats on a corridor, by comparing it with shifted copies of itself.
//!
//! Two cells that are `steps` apart along the corridor and `moves` apart on the map save
//! `steps − moves`. So only a narrow *band* of `steps` can save too little:
//!
//! ```text
//! cheats = pairs in reach beyond the band + pairs in the band that save enough
//! pairs in reach beyond the band = all pairs in reach − pairs in reach in the band
//! ```
//!
//! Only stops are compared. Stops `i` and `i + k` are a pair at the *shift* `k`. They are *near* if
//! they are within `t` hops, and the shift *matches* if `k − t` is even. Every other cell lies
//! halfway between two stops. A *mixed* pair, of a stop and a halfway cell, is decided by one
//! matching pair of stops, and a pair of halfway cells by two. `docs/day20.md` proves these rules.

use std::ops::Range;

use aoc_grid::share_out;
use fearless_simd::{dispatch, prelude::*};

use crate::coordinates::{Halfways, near, rotate};
use crate::corridor::Corridor;
use crate::error::{COMPARISONS_PER_NANO, afford};
use crate::pairs;
use crate::rules::FittedRules;
use crate::vectors::{Element, keep, partial_sums, splat, tally};

/// A bend of `pairs.rs` takes about as long as this many comparisons.
const BEND_COST: u64 = 8;
/// A block that is far from the stops at some shift skips this many rounds.
const SKIPPED_ROUNDS: usize = 4;
/// Any other block compares this many rounds before it looks again. They are the puzzle's band.
const COMPARED_ROUNDS: usize = 25;

/// The cheats on a `corridor`, from the pairs in reach that lie in the band or from those `beyond`
/// it. It is `None` if the element type is too narrow, or the job too long.
#[inline(never)] // Each caller that inlined it would optimise one level of the kernel again.
pub fn count<E: Element>(corridor: &Corridor<'_>, rules: FittedRules, beyond: bool) -> Option<u64> {
    let FittedRules { reach, min_saving } = rules;
    let stops = corridor.stops();
    let end_shift = reach / 2 + min_saving / 4 * 2;
    let corridor_end = end_shift + stops.saturating_sub(end_shift).next_multiple_of(2);
    let (first, last) = if beyond { (end_shift, corridor_end) } else { (reach / 2, end_shift) };
    let cost = stops as u64 * (min_saving + 2 * reach) as u64;
    let bends = (corridor.size.width + reach) as u64 * (corridor.size.height + reach) as u64;
    afford(cost + BEND_COST * bends).ok()?;
    // The padding is half a wrap from a stop that may be half of the last shift away, and must
    // still be out of reach. Real stops then cannot wrap round into reach either.
    if last + reach + 3 >= 1 << (E::BITS - 1) {
        return None;
    }
    let coordinates = &rotate::<E>(corridor, last + 1);
    let sign = if beyond { 1 } else { -1 };
    let weights = if reach.is_multiple_of(2) { [1, 1 + 2 + 2] } else { [1 + 2 + 2, 1] };
    let band = Band { rules, stops, coordinates, end_shift, first, last, sign, weights };
    let compare = |blocks| dispatch!(corridor.track.level, simd => band.compare(simd, blocks));
    let shares = share_out(stops.div_ceil(E::PER_BLOCK - 1), cost / COMPARISONS_PER_NANO, compare);
    let mut cheats = shares.iter().sum::<i64>() + band.end_terms();
    if !beyond {
        // Pairs that are no more steps apart than the reach are all in reach.
        let few_steps = reach as i64 * (2 * stops - 1) as i64 - (reach * (reach + 1) / 2) as i64;
        cheats += pairs::in_reach::<E>(corridor, reach) as i64 - few_steps;
    }
    Some(cheats as u64)
}

#[derive(Clone, Copy)]
struct Band<'a, E> {
    rules: FittedRules,
    stops: usize,
    coordinates: &'a [Vec<E>; 2],
    /// The last shift of the band.
    end_shift: usize,
    /// The pairs in reach after the shift `first` and up to `last` count with this `sign`. They are
    /// taken in *rounds* of an unmatched shift and a matching one.
    first: usize,
    last: usize,
    sign: i64,
    /// How many pairs of cells a matching pair of stops stands for, and how many an unmatched one.
    /// Each stands for itself. One kind also decides two mixed pairs at two odd numbers of steps.
    weights: [i64; 2],
}

impl<E: Element> Band<'_, E> {
    /// A bit for each stop of a block but the last. A halfway cell needs the stop after it, so each
    /// block shares its last stop with the next block, and that stop must count only once.
    const UNSHARED: u64 = (1 << (E::PER_BLOCK - 1)) - 1;

    /// What these `blocks` of stops add to the count of cheats.
    #[inline(always)]
    fn compare<S: Simd>(self, simd: S, blocks: Range<usize>) -> i64 {
        let two_t_plus = |moves| splat::<S, E>(simd, self.rules.reach / 2 * 2 + moves);
        let [mut matching, mut halfway_pairs, mut enough] = [0; 3];
        let mut unmatched = S::u64s::splat(simd, 0);
        for start in blocks.map(|block| block * (E::PER_BLOCK - 1)) {
            let halfways = Halfways::new(simd, self.coordinates, start);
            // Unmatched pairs are only counted, which is cheaper in a vector than as bits.
            let mut counts = splat::<S, E>(simd, 0);
            let mut shift = self.first;
            while shift < self.last.min(self.stops - start) {
                // Bit `i` says whether stop `i + 1` was near at the last matching shift. At the
                // band's first shift, every stop is.
                let mut was_near = Self::UNSHARED;
                if shift > self.rules.reach / 2 {
                    let moves = halfways.moves(halfways.stops, shift);
                    // A round takes at most four moves off a distance.
                    if !moves.simd_lt(two_t_plus(2 + 4 * SKIPPED_ROUNDS)).any_true() {
                        shift += 2 * SKIPPED_ROUNDS;
                        continue;
                    }
                    was_near = moves.simd_lt(two_t_plus(2)).to_bitmask() >> 1;
                }
                let until = self.last.min(shift + 2 * COMPARED_ROUNDS);
                // The stops on either side of a halfway cell are at the round's two shifts, so the
                // moves from that cell settle both.
                for stops in halfways.shifted(shift + 2..until + 1, 2) {
                    let moves = halfways.moves(stops, 0);
                    tally(&mut counts, moves.simd_lt(two_t_plus(0)));
                    let near = moves.simd_lt(two_t_plus(2)).to_bitmask();
                    halfway_pairs += count_bits(near & was_near) + count_bits(near & near >> 1);
                    was_near = near >> 1;
                    matching += count_bits(was_near);
                }
                shift = until;
            }
            let counts = partial_sums::<S, E>(simd, keep(counts, Self::UNSHARED));
            unmatched += counts.pairwise_widening_add();
            enough += self.save_enough(simd, &halfways);
        }
        let weighted = self.weights[0] * matching + self.weights[1] * unmatched.reduce_sum() as i64;
        enough + self.sign * (weighted + halfway_pairs)
    }

    /// The pairs in the band that start in a block and save enough. At the shift
    /// `min_saving / 2 + t`, that takes at most `2t` moves, or `2t + 1` for a mixed pair.
    #[inline(always)]
    fn save_enough<S: Simd>(self, simd: S, halfways: &Halfways<'_, S, E>) -> i64 {
        let two = splat::<S, E>(simd, 2);
        let mut limit = two;
        let [mut pairs, mut matching] = [0; 2];
        for stops in halfways.shifted(self.rules.min_saving / 2 + 1..self.end_shift + 1, 1) {
            let moves = halfways.moves(stops, 0);
            limit += two;
            let near = moves.simd_lt(limit).to_bitmask();
            // Either every shift matches its `t`, or none does.
            if self.rules.min_saving.is_multiple_of(4) {
                matching = count_bits(near & Self::UNSHARED);
                pairs += (1 + 2) * matching + count_bits(near & near >> 1);
            } else {
                let next = halfways.moves(stops, 1).simd_lt(limit).to_bitmask() & Self::UNSHARED;
                matching = count_bits(next);
                pairs += count_bits(moves.simd_lt(limit - two).to_bitmask() & Self::UNSHARED);
                pairs += 2 * matching + count_bits(near & next);
            }
        }
        // If the band ends on an even number of steps, the last mixed pairs lie beyond it.
        if self.rules.reach.is_multiple_of(2) { pairs - 2 * matching } else { pairs }
    }

    /// What [`Self::compare`] gets wrong about the pairs that have S or E in them.
    fn end_terms(self) -> i64 {
        let Self { rules: FittedRules { reach, min_saving }, stops, first, .. } = self;
        let near = |i, k, t| i64::from(near(self.coordinates, i, k, t));
        // No halfway cell lies before S or after E, so a matching shift lacks two mixed pairs.
        let ends = |k, t| near(0, k, t) + near(stops - 1 - k, k, t);
        let lacking = |k, t| if k % 2 == t % 2 { ends(k, t) } else { 0 };
        // The rounds count the pairs of the stop after each halfway cell, and so miss those of S.
        let of_start = |k| self.weights[(k - first) % 2] * near(0, k, reach / 2);
        let round_shifts = first + 1..stops.min(self.last + 1);
        let in_reach: i64 = round_shifts.map(|k| of_start(k) - lacking(k, (reach - 1) / 2)).sum();
        let saving_shifts = min_saving / 2 + 1..stops.min(self.end_shift + reach % 2);
        self.sign * in_reach - saving_shifts.map(|k| lacking(k, k - min_saving / 2)).sum::<i64>()
    }
}

#[inline(always)]
fn count_bits(bits: u64) -> i64 {
    bits.count_ones().into()
}
