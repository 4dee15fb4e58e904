//! Which stops of a corridor are near the stop that comes a given number of hops later.
//!
//! ```text
//! for each stop i:
//!     near[i] = |x[i] − x[i + shift]| + |y[i] − y[i + shift]| ≤ radius
//! ```
//!
//! That distance is also the larger of the changes in `x + y` and in `x − y`. With these two in
//! arrays, a whole block of stops takes two additions, a maximum and a comparison.

use aoc_grid::Level;
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::vectors::{Block, Element, MAX_LEN};

/// The low bits of `x + y`, and those of `x − y`, for each stop from S to E.
///
/// Both have padding for shifts of up to `max_shift`. The last `max_shift` stops are within
/// `max_shift / 2` of their middle one, so the padding is put half a wrap away from that.
pub fn rotate<E: Element>(level: Level, corridor: &Corridor, max_shift: usize) -> [Vec<E>; 2] {
    let len = corridor.stops().len();
    let [mut sums, mut differences] = [len + max_shift + MAX_LEN; 2].map(|n| vec![E::wrap(0); n]);
    let slots = sums.iter_mut().zip(&mut differences).zip(corridor.stops());
    dispatch!(level, _ => for ((sum, difference), (x, y)) in slots {
        (*sum, *difference) = (E::wrap((x + y) as usize), E::wrap(x.wrapping_sub(y) as usize));
    });
    let far = sums[len.saturating_sub(max_shift / 2 + 1)] ^ E::wrap(1 << (E::BITS - 1));
    sums[len..].fill(far);
    [sums, differences]
}

/// The sums and differences of a block of stops, and of the stops that follow.
#[derive(Clone, Copy)]
pub struct Run<'a, S, E> {
    pub simd: S,
    pub sums: &'a [E],
    pub differences: &'a [E],
}

impl<'a, S: Simd, E: Element> Run<'a, S, E> {
    /// The block from stop `first` on, with the stops that it meets at shifts of up to `max_shift`.
    #[inline(always)]
    pub fn part(self, first: usize, max_shift: usize) -> Self {
        let part = first..first + max_shift + Block::<S, E>::LEN;
        Self { sums: &self.sums[part.clone()], differences: &self.differences[part], ..self }
    }

    /// The parts that hold three shifts in a row: the first from `shift` on, and each one `step`
    /// after the last. Unlike indices, these spare a loop the bounds check of each load.
    #[inline(always)]
    pub fn triples(self, shift: usize, step: usize) -> impl Iterator<Item = Self> {
        let windows = |all: &'a [E]| all[shift..].windows(Block::<S, E>::LEN + 2).step_by(step);
        let both = windows(self.sums).zip(windows(self.differences));
        both.map(move |(sums, differences)| Self { sums, differences, ..self })
    }

    /// For each stop of the block, whether the stop at the shift `k` in `other` is within `t` hops.
    #[inline(always)]
    pub fn near(self, other: Self, k: usize, t: usize) -> <Block<S, E> as SimdBase<S>>::Mask {
        let load = |from: &[E]| Block::<S, E>::from_slice(self.simd, &from[..Block::<S, E>::LEN]);
        // Adding `t` turns the test for `−t..=t` into one for `0..=2 * t`.
        // Adding the top bit as well lets it be a signed test, the only kind that AVX2 has.
        let bias = Block::<S, E>::splat(self.simd, E::wrap(t + (1 << (E::BITS - 1))));
        let sums = load(&other.sums[k..]) + (bias - load(self.sums));
        let differences = load(&other.differences[k..]) + (bias - load(self.differences));
        let too_far = bias + E::wrap(t + 1);
        sums.cast_signed().max(differences.cast_signed()).simd_lt(too_far.cast_signed())
    }
}
