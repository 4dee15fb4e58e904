//! The distances from halfway cells to the stops that come a given number of hops later.
//!
//! ```text
//! for each stop i:
//!     moves[i] = the moves from the halfway cell after stop i to stop i + shift
//! ```
//!
//! A distance is also the larger of the changes in `x + y` and in `x − y`. With these two in
//! arrays, a whole block of stops takes two subtractions, two absolute values and a maximum.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::vectors::{Block, Element, MAX_LEN, Vector, block, load, splat, store};

/// The low bits of `x + y`, and those of `x − y`, for the way from each stop to E.
///
/// Both have padding for shifts of up to `max_shift`. The padding runs in a straight line, so it
/// has no cheats of its own. It lies half a wrap from the middle one of the last `max_shift` stops.
pub fn rotate<E: Element>(corridor: &Corridor<'_>, max_shift: usize) -> [Vec<E>; 2] {
    let stops = corridor.stops();
    let len = (stops + max_shift + MAX_LEN).next_multiple_of(MAX_LEN);
    let mut coordinates = [(); 2].map(|()| vec![E::wrap(1); len]);
    dispatch!(corridor.track.level, simd => for (axis, values) in (0..).zip(&mut coordinates) {
        for (sign, grows) in values.iter_mut().zip(corridor.hops_grow(axis)) {
            *sign = E::wrap(if grows { 1 } else { usize::MAX });
        }
        add_up_hops(simd, values);
    });
    let middle = coordinates[0][stops.saturating_sub(max_shift / 2 + 1)];
    coordinates[0][stops..].fill(middle ^ E::wrap(1 << (E::BITS - 1)));
    coordinates
}

/// Replaces the sign of each hop by the sum of its two moves and of all later ones.
#[inline(always)]
fn add_up_hops<S: Simd, E: Element>(simd: S, signs: &mut [E]) {
    let zero = Vector::<S, E>::splat(simd, E::default());
    let mut later = zero;
    for signs in signs.rchunks_exact_mut(Vector::<S, E>::LEN) {
        // Each slide doubles the hops in a sum. One that goes past the vector's end adds nothing.
        let mut sums = load(simd, signs, 0) + load(simd, signs, 0);
        sums += sums.slide::<1>(zero);
        sums += sums.slide::<2>(zero);
        sums += sums.slide::<4>(zero);
        sums += sums.slide::<8>(zero);
        sums += sums.slide::<16>(zero);
        sums += sums.slide::<32>(zero);
        store(sums + later, signs, 0);
        later += sums[0];
    }
}

/// Whether the stops `i` and `i + k` are at most `t` hops apart on the map.
pub fn near<E: Element>(coordinates: &[Vec<E>; 2], i: usize, k: usize, t: usize) -> bool {
    let change = |all: &[E]| all[i + k].into().wrapping_sub(all[i].into()) as usize;
    coordinates.iter().all(|all| E::wrap(change(all) + 2 * t) <= E::wrap(4 * t))
}

/// The two arrays of coordinates, from some stop on.
type Stops<'a, E> = (&'a [E], &'a [E]);

/// The coordinates of the halfway cells that follow the first block of some `stops`.
pub struct Halfways<'a, S: Simd, E: Element> {
    cells: [Block<S, E>; 2],
    pub stops: Stops<'a, E>,
}

impl<'a, S: Simd, E: Element> Halfways<'a, S, E> {
    #[inline(always)]
    pub fn new(simd: S, coordinates: &'a [Vec<E>; 2], first: usize) -> Self {
        let stops = (&coordinates[0][first..], &coordinates[1][first..]);
        let mut cells = [block(simd, stops.0), block(simd, stops.1)];
        for (cells, stops) in cells.iter_mut().zip([stops.0, stops.1]) {
            // The clamp halves a hop, and keeps the halfway cell after E from reaching the padding.
            let (back, forth) = (splat::<S, E>(simd, usize::MAX), splat::<S, E>(simd, 1));
            *cells += (block(simd, &stops[1..]) - *cells + forth).clamp(back, forth);
        }
        Self { cells, stops }
    }

    /// The stops at every `step`th one of the `shifts`. Unlike indices, these spare a loop the
    /// bounds check of each load.
    #[inline(always)]
    pub fn shifted(&self, shifts: Range<usize>, step: usize) -> impl Iterator<Item = Stops<'a, E>> {
        let len = E::PER_BLOCK;
        let windows = |all: &'a [E]| all[shifts.start..shifts.end + len].windows(len + 1);
        windows(self.stops.0).step_by(step).zip(windows(self.stops.1).step_by(step))
    }

    /// The moves from each halfway cell to its one of the `stops`, once those are shifted further.
    #[inline(always)]
    pub fn moves(&self, stops: Stops<'_, E>, shift: usize) -> Block<S, E> {
        let [sums, differences] = self.cells;
        let sums = block(sums.token(), &stops.0[shift..]) - sums;
        sums.abs().max((block(sums.token(), &stops.1[shift..]) - differences).abs())
    }
}
