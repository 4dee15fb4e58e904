//! All pairs of track cells in reach of each other. This needs the map, but not the path.
//!
//! The plain loop looks at every cell within `r` moves of every cell. But the cells that are `r`,
//! `r − 2`, … moves from `a` are each reached in exactly one way by going up to `r` cells
//! south-east to a *bend*, jumping `r` cells west, and going up to `r` cells north-east. So the
//! pairs that share a bend are any track cell in its *falling* window with any in its *rising* one:
//!
//! ```text
//!     F . R      Here r is 2, and the bend is +. The falling window is F, X and +, and the
//!     . X .      rising window is *, X and R. The short windows, for the distances r − 1,
//!     * . +      r − 3, …, lack the bottom row, and the rising one lies a cell further west.
//!
//! for each bend:
//!     ordered pairs += falling × rising + short falling × short rising
//! ```
//!
//! From one row of bends to the next, a window slides along its diagonal: it loses its top cell,
//! which makes it a short window, and gains a bottom cell. That is a few operations for a whole
//! vector of bends, whatever `r` is.

use aoc_grid::{BitGrid, Level, Size};
use fearless_simd::{dispatch, prelude::*};

use crate::vectors::{Element, MAX_LEN, Vector, keep};

/// A bend takes about as long as this many comparisons.
const BEND_COST: u64 = 8;

/// The work of [`within`], in comparisons.
pub fn cost(size: Size, reach: usize) -> u64 {
    BEND_COST * (size.width + reach).max(MAX_LEN) as u64 * (size.height + reach) as u64
}

/// Whether [`Element::dot`] can take the fullest window, which is at most a diagonal of the map.
pub fn fit<E: Element>(size: Size, reach: usize) -> bool {
    (reach + 1).min(size.width).min(size.height) < 1 << (E::BITS - 1)
}

/// The pairs of `cells` of a corridor that are at most `reach` moves apart.
pub fn within<E: Element>(level: Level, cells: &BitGrid, reach: usize) -> u64 {
    debug_assert!(fit::<E>(cells.size(), reach));
    // Each pair is counted from both of its cells, and each cell is also paired with itself.
    dispatch!(level, simd => ordered_pairs::<_, E>(simd, cells, reach) - cells.count() as u64) / 2
}

#[inline(always)]
fn ordered_pairs<S: Simd, E: Element>(simd: S, cells: &BitGrid, reach: usize) -> u64 {
    // A corridor has no track beyond its last column and row of stops.
    let (width, height) = (cells.size().width / 2 * 2, cells.size().height / 2 * 2);
    let (len, one) = (Vector::<S, E>::LEN, Vector::<S, E>::splat(simd, E::wrap(1)));
    let (zero, is_first) = (keep(one, 0), keep(one, 1).simd_eq(one));
    // The falling and the rising windows of the row of bends above, without their top cells. The
    // vectors at the end stay empty.
    let mut windows = vec![[zero; 2]; (width + reach).div_ceil(len) + 1];
    let mut total = 0;
    for y in 0..height + reach {
        let (bottom, top) = (cells.row(y), cells.row(y.wrapping_sub(reach)));
        let (mut west, mut products) = (zero, E::Sums::<S>::splat(simd, false.into()));
        for x in (0..width + reach).step_by(64) {
            let (bend, jumped) = (x as isize, x as isize - reach as isize);
            let (falling_gain, falling_loss) = (bits(bottom, bend), bits(top, jumped));
            let (rising_gain, rising_loss) = (bits(bottom, jumped), bits(top, bend));
            for (i, bit) in (x / len..).zip((0..64).step_by(len)) {
                let Some([[falling, rising], [_, east]]) = windows.get_mut(i..i + 2) else { break };
                // Falling windows move a column east, and the first comes from the vector to the
                // west. Rising ones move the other way. Both move in registers: a load that is one
                // element off from a recent store would stall until that had reached the cache.
                let moved = falling.rotate_elements_right::<1>();
                let (short_falling, short_rising) = (is_first.select(west, moved), *rising);
                *falling = short_falling + keep(one, falling_gain >> bit);
                *rising = short_rising.slide::<1>(*east) + keep(one, rising_gain >> bit);
                products += E::dot::<S>(*falling, *rising);
                products += E::dot::<S>(short_falling, short_rising);
                *falling -= keep(one, falling_loss >> bit);
                *rising -= keep(one, rising_loss >> bit);
                west = moved;
            }
        }
        total += products.reduce_sum().into() as u64;
    }
    total
}

/// The 64 cells of a row from column `x` on, which may be off the map.
#[inline(always)]
fn bits(row: &[u64], x: isize) -> u64 {
    let word = |i: isize| u128::from(row.get(i as usize).copied().unwrap_or(0));
    ((word((x >> 6) + 1) << 64 | word(x >> 6)) >> (x & 63)) as u64
}
