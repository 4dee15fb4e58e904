//! Cheats of two moves on a corridor, read off the grid of the stops' numbers.
//!
//! A cheat that saves anything goes straight through a wall. It joins two stops that are side by
//! side, or the cells halfway along two opposite sides of a square of stops:
//!
//! ```text
//!     a . b      for each square of stops, with the numbers a, b, c and d:
//!     . # .          if a and b are track, a cheat between them saves 2 |a − b| − 2
//!     c . d          if |a − b| = 1 and |c − d| = 1, one through # saves |a − c| + |b − d| − 2
//!                    do the same again with b and c swapped
//! ```

use aoc_grid::Level;
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::{Corridor, FIRST_NUMBER};
use crate::vectors::{load, tally};

/// The most stops for which the sum of two numbers fits in the table's 16 bits.
pub const MAX_STOPS: usize = i16::MAX as usize / 2 - FIRST_NUMBER;

/// The cheats that save at least `saving` on a `corridor` whose map has this `width`.
pub fn count(level: Level, corridor: &Corridor, width: usize, saving: usize) -> u64 {
    debug_assert!(corridor.stops().len() <= MAX_STOPS);
    dispatch!(level, simd => count_squares(simd, corridor, width / 2 * 2, saving as i16))
}

#[inline(always)]
fn count_squares<S: Simd>(simd: S, corridor: &Corridor, bytes: usize, saving: i16) -> u64 {
    let (numbers, stride) = corridor.numbers();
    let numbers_at = |row: &[u8], at| -> S::i16s { load(simd, row, at).bitcast() };
    let mut cheats = S::i32s::splat(simd, 0);
    for rows in numbers.windows(2 * stride + 2).step_by(stride) {
        let (top, bottom) = (&rows[..stride + 2], &rows[stride..][..stride + 2]);
        let mut counts = S::i16s::splat(simd, 0);
        for x in (0..bytes).step_by(S::u8s::LEN) {
            let (a, b) = (numbers_at(top, x), numbers_at(top, x + 2));
            let (c, d) = (numbers_at(bottom, x), numbers_at(bottom, x + 2));
            let (ab, ac, bd, cd) = ((a - b).abs(), (a - c).abs(), (b - d).abs(), (c - d).abs());
            // Savings are even, so `gap − 2 ≥ saving` is `gap > saving`. A wall holds 0.
            tally(&mut counts, ab.simd_gt(saving / 2) & a.min(b).simd_gt(0));
            tally(&mut counts, ac.simd_gt(saving / 2) & a.min(c).simd_gt(0));
            // Stops side by side differ by an odd number, and from a wall by more than 2. So two
            // sides add up to 2 only if both are hops. One test serves both ways round the square.
            let (across, down) = (ab + cd, ac + bd);
            tally(&mut counts, across.min(down).simd_eq(2) & across.max(down).simd_gt(saving));
        }
        cheats += counts.pairwise_widening_add();
    }
    cheats.reduce_sum() as u64
}
