//! Cheats of two moves on a corridor, read off the table of the stops' numbers.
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

use fearless_simd::prelude::*;

use crate::corridor::{Corridor, FIRST_NUMBER};
use crate::vectors::{load, tally};

/// With at most this many stops, twice the gap between two numbers fits in 16 bits with a sign.
/// Twice the gap between a number and a wall does not: it turns negative, and so never counts.
pub const MAX_STOPS: usize = FIRST_NUMBER;

/// The cheats of two moves that save at least `min_saving`. Each stop is the corner `a` of at most
/// three, so their number fits in 16 bits.
#[inline(always)]
pub fn count<S: Simd>(simd: S, corridor: &Corridor<'_>, min_saving: i16) -> u16 {
    let len = S::u8s::LEN;
    let windows = |at: usize| corridor.table[at..].windows(len + 2).step_by(len);
    let numbers = |row: &[u8], at| -> S::i16s { load(simd, row, at).bitcast() };
    let mut cheats = S::u16s::splat(simd, 0);
    for (top, bottom) in windows(0).zip(windows(corridor.stride)) {
        let [a, b] = [numbers(top, 0), numbers(top, 2)];
        let [c, d] = [numbers(bottom, 0), numbers(bottom, 2)];
        let [ab, ac, bd, cd] = [(a - b).abs(), (a - c).abs(), (b - d).abs(), (c - d).abs()];
        // Savings are even, so `steps − 2 ≥ min_saving` is `steps > min_saving`.
        tally(&mut cheats, (ab + ab).simd_gt(min_saving));
        tally(&mut cheats, (ac + ac).simd_gt(min_saving));
        // Stops side by side differ by an odd number, so two sides add up to 2 only if both are
        // hops. One test serves both ways round the square.
        let (across, down) = (ab + cd, ac + bd);
        tally(&mut cheats, across.min(down).simd_eq(2) & across.max(down).simd_gt(min_saving));
    }
    cheats.reduce_sum()
}
