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

use aoc_grid::Size;
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::vectors::{Element, Vector, keep, load, store};

/// The pairs of cells that are at most `reach` moves apart on the `corridor`. The products of the
/// windows fit in twice the bits of `E` whenever the band fits in `E`.
pub fn in_reach<E: Element>(corridor: &Corridor<'_>, reach: usize) -> u64 {
    let sum = dispatch!(corridor.track.level, simd => sum_bends::<_, E>(simd, corridor, reach));
    // Each pair is counted from both of its cells, and each cell is also paired with itself.
    (sum - (2 * corridor.stops() as u64 - 1)) / 2
}

#[inline(always)]
fn sum_bends<S: Simd, E: Element>(simd: S, corridor: &Corridor<'_>, reach: usize) -> u64 {
    let Size { width, height } = corridor.size;
    let len = Vector::<S, E>::LEN;
    let zero = Vector::<S, E>::splat(simd, E::default());
    let from_west =
        <Vector<S, E> as Bytes>::Bytes::from_fn(simd, |i| (i + (len - 1) * size_of::<E>()) as u8);
    let bytes = |vector: Vector<S, E>| load(simd, vector.to_bytes().as_slice(), 0);
    // The falling and the rising windows of the row of bends above, without their top cells. The
    // vectors at the end stay empty.
    let mut windows = vec![[zero; 2]; (width + reach).div_ceil(len) + 1];
    // Each cell enters two windows and leaves two. So that it is turned from a bit into −1 or 0
    // only once, the latest rows are kept in a ring. One more row stays empty, and stands for all
    // rows off the map. So does a vector on either side of each row, for all columns off the map.
    // A corridor's width fits in 16 bits, and saying so spares the loads their bounds checks.
    let stride = len + 64 * usize::from(width.div_ceil(64) as u16);
    let empty_row = (reach.min(height) + 2) * stride;
    let mut ring = vec![E::default(); empty_row + stride + 2 * len];
    // A vector that straddles two cache lines is slower, so the ring starts at an aligned address.
    let unaligned = ring.as_ptr().addr().wrapping_neg() / size_of::<E>() % len;
    let ring = &mut ring[unaligned..][..empty_row + stride + len];
    let after = |row| if row + stride >= empty_row { 0 } else { row + stride };
    let [mut next, mut bottom, mut top] = [0, empty_row, empty_row];
    let mut total = S::u64s::splat(simd, 0);
    // The ring is filled a row early, since loads would stall on stores that are too recent.
    for y in 0..height + 1 + reach {
        let elements = ring[next + len..next + stride].as_chunks_mut::<64>().0;
        for (elements, &word) in elements.iter_mut().zip(corridor.track.cells.row(y)) {
            for x in (0..64).step_by(len) {
                store(keep(!zero, word >> x), elements, x);
            }
        }
        let row = |start| &ring[start..][..stride + len];
        let (bottom_row, top_row) = (row(bottom), row(top));
        bottom = if y < height { next } else { empty_row };
        top = if y < reach { empty_row } else { after(top) };
        next = after(next);
        let mut west = zero;
        let mut row_total = S::i32s::splat(simd, 0);
        for i in 1..windows.len() {
            let [[falling, rising], [_, east]] = &mut windows[i - 1..=i] else { break };
            // These are where the vector's bends are in a row of the ring, and where they jump to.
            let (bend, jumped) = ((i * len).min(stride), (i * len).wrapping_sub(reach).min(stride));
            // Falling windows move a column east, and the first comes from the vector to the
            // west. Rising ones move the other way. Both move in registers: a load that is one
            // element off from a recent store would stall until that had reached the cache.
            let short_falling = west.concat_swizzle_dyn(*falling, from_west);
            west = *falling;
            let short_rising = *rising;
            let is_track = load(simd, bottom_row, bend);
            *falling = short_falling - is_track;
            *rising = short_rising.slide::<1>(*east) - load(simd, bottom_row, jumped);
            // The short falling window is the whole one less the bend, so the sum is `a × b − c`.
            let a: S::u16s = bytes(*falling).bitcast();
            let b: S::u16s = bytes(*rising + short_rising).bitcast();
            let c = bytes(is_track & short_rising);
            if E::BITS == 8 {
                // Masking one byte of 16 bits and shifting the other widens both with no shuffle.
                let products = (a & 0xff) * (b & 0xff) + (a >> 8) * (b >> 8);
                let products = products - c.pairwise_widening_add();
                row_total += products.cast_signed().pairwise_widening_add();
            } else {
                let products = a.cast_signed().pairwise_dot_product(b.cast_signed());
                let products = products - c.bitcast::<S::i16s>().pairwise_widening_add();
                total += products.cast_unsigned().pairwise_widening_add();
            }
            *falling += load(simd, top_row, jumped);
            *rising += load(simd, top_row, bend);
        }
        total += row_total.cast_unsigned().pairwise_widening_add();
    }
    total.reduce_sum()
}
