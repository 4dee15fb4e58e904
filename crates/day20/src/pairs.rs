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

use aoc_grid::{BitGrid, Size};
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::track::Track;
use crate::vectors::{Element, MAX_LEN, Vector, keep, load, store};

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

/// The pairs of cells that are at most `reach` moves apart on a `track` that is this `corridor`.
#[inline(never)] // Each caller that inlined it would optimise one level of the kernel again.
pub fn within<E: Element>(track: &Track, corridor: &Corridor, reach: usize) -> u64 {
    debug_assert!(fit::<E>(track.size(), reach));
    let ordered = dispatch!(track.level, simd => ordered_pairs::<_, E>(simd, &track.cells, reach));
    // Each pair is counted from both of its cells, and each cell is also paired with itself.
    (ordered - (2 * corridor.stops().len() as u64 - 1)) / 2
}

#[inline(always)]
fn ordered_pairs<S: Simd, E: Element>(simd: S, cells: &BitGrid, reach: usize) -> u64 {
    // A corridor has no track beyond its last column and row of stops.
    let (width, height) = (cells.size().width / 2 * 2, cells.size().height / 2 * 2);
    let (len, one) = (Vector::<S, E>::LEN, Vector::<S, E>::splat(simd, E::wrap(1)));
    let (zero, is_first) = (keep(one, 0), keep(one, 1).simd_eq(one));
    // The falling and the rising windows of the row of bends above, without their top cells. The
    // vectors at the end stay empty.
    let (mut windows, mut total) = (vec![[zero; 2]; (width + reach).div_ceil(len) + 1], 0);
    // Each cell enters two windows and leaves two. So that it is turned from a bit into an element
    // only once, the latest rows are kept in a ring. One more row stays empty, and stands for all
    // rows off the map. So does a vector on either side of each row, for all columns off the map.
    // A corridor's width fits in 16 bits, and saying so spares the loads their bounds checks.
    let stride = len + 64 * usize::from(width.div_ceil(64) as u16);
    let rows = (reach.min(height) + 2).next_power_of_two();
    let mut ring = vec![E::wrap(0); (rows + 1) * stride + 2 * len];
    // A vector that straddles two cache lines is slower, so the ring starts at an aligned address.
    let spare = ring.as_ptr().addr().wrapping_neg() / size_of::<E>() % len;
    let start = |y: usize| spare + stride * if y < height { y % rows } else { rows };
    for y in 0..height + reach {
        // The ring is filled a row early, since loads would stall on stores that are too recent.
        // That leaves out row 0, in which a corridor has no track.
        let next = ring[start(y + 1) + len..][..stride - len].as_chunks_mut::<64>().0;
        for (elements, &word) in next.iter_mut().zip(cells.row(y + 1)) {
            for x in (0..64).step_by(len) {
                store(keep(one, word >> x), elements, x);
            }
        }
        let row = |y| &ring[start(y)..][..stride + len];
        let (bottom, top) = (row(y), row(y.wrapping_sub(reach)));
        let (mut west, mut products) = (zero, E::Sums::<S>::splat(simd, false.into()));
        for i in 1..windows.len() {
            let [[falling, rising], [_, east]] = &mut windows[i - 1..=i] else { break };
            // These are where the vector's bends are in a row of the ring, and where they jump to.
            let (bend, jumped) = ((i * len).min(stride), (i * len).wrapping_sub(reach).min(stride));
            // Falling windows move a column east, and the first comes from the vector to the
            // west. Rising ones move the other way. Both move in registers: a load that is one
            // element off from a recent store would stall until that had reached the cache.
            let moved = falling.rotate_elements_right::<1>();
            let (short_falling, short_rising) = (is_first.select(west, moved), *rising);
            *falling = short_falling + load(simd, bottom, bend);
            *rising = short_rising.slide::<1>(*east) + load(simd, bottom, jumped);
            products += E::dot::<S>(*falling, *rising) + E::dot::<S>(short_falling, short_rising);
            *falling -= load(simd, top, jumped);
            *rising -= load(simd, top, bend);
            west = moved;
        }
        total += products.reduce_sum().into() as u64;
    }
    total
}
