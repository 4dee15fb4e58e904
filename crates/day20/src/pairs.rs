//! All pairs of track cells in reach of each other, whatever the path.
//!
//! The plain loop looks at every cell within `r` moves of every cell. But the cells that are `r`,
//! `r − 2`, … moves from `a` are each reached in exactly one way by going up to `r` cells south-east
//! to a *bend*, jumping `r` cells west, and going up to `r` cells north-east. So the pairs that share
//! a bend are any track cell in its *falling* window with any in its *rising* one:
//!
//! ```text
//!     F . R      Here `r` is 2, and the bend is +. The falling window is F, X and +, and the
//!     . X .      rising window is *, X and R. The *short* windows, for the distances `r − 1`,
//!     * . +      `r − 3`, …, are the same but for their bottom row, with the rising one a cell west.
//!
//! for each bend:
//!     ordered pairs += falling × rising + short falling × short rising
//! ```
//!
//! From one row of bends to the next, a window slides along its diagonal: it loses its top cell,
//! which makes it a short window, and gains a bottom cell. That is a few operations for a whole
//! block of bends, whatever `r` is.

use aoc_grid::{BitGrid, Size};
use fearless_simd::prelude::*;

use crate::vectors::{Block, Element, MAX_LEN, keep};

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

/// The pairs that are at most `reach` moves apart.
#[inline(always)]
pub fn within<S: Simd, E: Element>(simd: S, cells: &BitGrid, reach: usize) -> u64 {
    debug_assert!(fit::<E>(cells.size(), reach));
    let (Size { width, height }, len) = (cells.size(), Block::<S, E>::LEN);
    let zero = Block::<S, E>::splat(simd, E::default());
    // The falling and rising windows of the last row of bends, without their top cells. The block
    // at the end stays empty.
    let mut windows = vec![(zero, zero); (width + reach).div_ceil(len) + 1];
    let mut ordered_pairs = 0;
    for y in 0..height + reach {
        let (bottom, top) = (cells.row(y), cells.row(y.wrapping_sub(reach)));
        let (mut west, mut products) = (zero, E::Sums::<S>::splat(simd, false.into()));
        for i in 0..windows.len() - 1 {
            let (x, jumped) = ((i * len) as isize, (i * len) as isize - reach as isize);
            // Windows move sideways in registers. Loading them one element off from where they
            // were just stored would stall until the stores had reached the cache.
            let ((above, short_rising), (_, east)) = (windows[i], windows[i + 1]);
            let short_falling = E::shift_up(west, above);
            let falling = short_falling + spread::<S, E>(simd, bottom, x);
            let rising = short_rising.slide::<1>(east) + spread::<S, E>(simd, bottom, jumped);
            products += E::dot::<S>(falling, rising) + E::dot::<S>(short_falling, short_rising);
            windows[i] = (
                falling - spread::<S, E>(simd, top, jumped),
                rising - spread::<S, E>(simd, top, x),
            );
            west = above;
        }
        ordered_pairs += products.reduce_sum().into() as u64;
    }
    // Each pair was counted from both of its cells, and each cell was also paired with itself.
    (ordered_pairs - cells.count() as u64) / 2
}

/// A block of the cells of `row` from column `x` on: 1 for track, and 0 for a wall or off the map.
#[inline(always)]
fn spread<S: Simd, E: Element>(simd: S, row: &[u64], x: isize) -> Block<S, E> {
    let word = |i: isize| u128::from(row.get(i as usize).copied().unwrap_or(0));
    let (i, bit) = (x >> 6, x & 63);
    keep(Block::<S, E>::splat(simd, E::wrap(1)), ((word(i + 1) << 64 | word(i)) >> bit) as u64)
}
