//! Cheats of two moves on a corridor, read off the grid of the stops' numbers.
//!
//! Such a cheat goes straight through a wall. It joins two stops that are side by side, or the
//! cells halfway along two opposite sides of a square of stops:
//!
//! ```text
//!     a . b      for each square, with `north` the lower of the numbers a and b, and so on:
//!     . # .          if a and b are track, a cheat between them saves 2 |a − b| − 2
//!     c . d          if |a − b| = 1 and |c − d| = 1, one through # saves 2 |north − south| − 2
//!                    and the same again for a and c, and from west to east
//! ```

use fearless_simd::prelude::*;

use crate::vectors::{load, tally};

/// The cheats that save at least `saving`, given [`numbers`](crate::corridor::Corridor::numbers)
/// in rows of `stride`, of which the first `columns` are on the map.
#[inline(always)]
pub fn count<S: Simd>(
    simd: S,
    (numbers, stride): (&[i16], usize),
    columns: usize,
    saving: usize,
) -> u64 {
    debug_assert!(columns < stride && stride.is_multiple_of(S::i16s::LEN));
    // A saving of `2 * gap − 2` is enough if `gap` is more than this.
    let too_close = (saving / 2) as i16;
    let mut cheats = S::i32s::splat(simd, 0);
    for rows in numbers.windows(2 * stride + 1).step_by(stride) {
        let (top, bottom) = (&rows[..=stride], &rows[stride..][..=stride]);
        let mut counts = S::i16s::splat(simd, 0);
        for x in (0..columns).step_by(S::i16s::LEN) {
            let (a, b) = (load(simd, top, x), load(simd, top, x + 1));
            let (c, d) = (load(simd, bottom, x), load(simd, bottom, x + 1));
            let (ab, ac, bd, cd) = ((a - b).abs(), (a - c).abs(), (b - d).abs(), (c - d).abs());
            let (north, west, east, south) = (a.min(b), a.min(c), b.min(d), c.min(d));
            // A wall holds 0, which is never 1 away from a number.
            tally(&mut counts, ab.simd_gt(too_close) & north.simd_gt(0));
            tally(&mut counts, ac.simd_gt(too_close) & west.simd_gt(0));
            let down = ab.simd_eq(1) & cd.simd_eq(1) & (north - south).abs().simd_gt(too_close);
            let across = ac.simd_eq(1) & bd.simd_eq(1) & (west - east).abs().simd_gt(too_close);
            // Both at once would take a ring of four stops, which a corridor does not have.
            tally(&mut counts, down | across);
        }
        cheats += counts.pairwise_widening_add();
    }
    cheats.reduce_sum() as u64
}
