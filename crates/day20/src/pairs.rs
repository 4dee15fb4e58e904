//! All pairs of track cells in reach of each other, whatever the path.
//!
//! The cells at a distance of `r`, `r − 2`, … from `a` form a square that stands on its corner.
//! Each is reached in exactly one way by going south-east from `a` to a *bend*, hopping `r` cells
//! west, and going north-east. Here `r` is 2, and the bend `+` leads from `a` to `b` by way of `*`:
//!
//! ```text
//!     . . o . .      So the pairs with one bend are the track cells in a *falling* window of
//!     . o . b .      `r + 1` cells, times those in a *rising* one. From one row of bends to the
//!     o . a . o      next, each window gains a cell and loses a cell. That is a few operations
//!     . * . + .      for a whole vector of bends, whatever `r` is. The distances `r − 1`,
//!     . . o . .      `r − 3`, … are the same again with windows that are one cell shorter.
//! ```

use std::mem;

use aoc_grid::{BitGrid, Size};
use fearless_simd::prelude::*;

use crate::lanes::{Lane, Vector, keep, load, store};

/// The work of [`within`], in comparisons.
pub fn cost(size: Size, reach: usize) -> u64 {
    8 * (size.width + reach).max(64) as u64 * (size.height + reach) as u64
}

/// [`within`] a reach of 2. Such a pair is a cell and its neighbour, or two neighbours of any one
/// cell: opposite ones, or the northern and one beside it.
#[inline(always)]
pub fn within_two(cells: &BitGrid) -> u64 {
    let mut pairs = 0;
    for (here, [n, e, s, w]) in cells.with_neighbours(0..cells.size().height) {
        for both in [here & n, here & e, n & s, e & w, n & e, n & w] {
            pairs += u64::from(both.count_ones());
        }
    }
    pairs
}

/// The pairs that are at most `reach` moves apart.
#[inline(always)]
pub fn within<S: Simd, L: Lane>(simd: S, cells: &BitGrid, reach: usize) -> u64 {
    let Size { width, height } = cells.size();
    let words = (width + reach).div_ceil(64);
    let one = Vector::<S, L>::splat(simd, L::wrap(1));
    // The window sums of the bends in one row and in the next, with a zero at either end.
    let len = 64 * words + 2;
    let mut sums = vec![L::default(); 4 * len];
    let (falling, rising) = sums.split_at_mut(2 * len);
    let (mut falling, mut next_falling) = falling.split_at_mut(len);
    let (mut rising, mut next_rising) = rising.split_at_mut(len);
    let mut ordered_pairs = S::u64s::splat(simd, 0);

    for y in 0..height + reach {
        let (new, old) = (cells.row(y), cells.row(y.wrapping_sub(reach + 1)));
        for word in 0..words {
            let (x, reach) = (64 * word as isize, reach as isize);
            let (falling_gain, falling_loss) = (bits(new, x), bits(old, x - reach - 1));
            let (rising_gain, rising_loss) = (bits(new, x - reach), bits(old, x + 1));
            let short_rising_loss = bits(old, x);
            for lane in (0..64).step_by(Vector::<S, L>::LEN) {
                let at = 64 * word + lane + 1;
                // The falling windows are `a` and the rising ones `b`.
                let short_a = load(simd, falling, at - 1) - keep(one, falling_loss >> lane);
                let short_b = load(simd, rising, at) - keep(one, short_rising_loss >> lane);
                let a = short_a + keep(one, falling_gain >> lane);
                let b = load(simd, rising, at + 1) - keep(one, rising_loss >> lane)
                    + keep(one, rising_gain >> lane);
                store(a, next_falling, at);
                store(b, next_rising, at);
                ordered_pairs += L::dot::<S>(a, b) + L::dot::<S>(short_a, short_b);
            }
        }
        mem::swap(&mut falling, &mut next_falling);
        mem::swap(&mut rising, &mut next_rising);
    }
    (ordered_pairs.reduce_sum() - cells.count() as u64) / 2
}

/// The 64 cells of a row from column `x` on, which may be off the map.
#[inline(always)]
fn bits(row: &[u64], x: isize) -> u64 {
    let word = |i: isize| u128::from(row.get(i as usize).copied().unwrap_or(0));
    ((word((x >> 6) + 1) << 64 | word(x >> 6)) >> (x & 63)) as u64
}
