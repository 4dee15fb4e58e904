//! Which stops of a corridor are near the stop that comes a given number of hops later.
//!
//! ```text
//! near(shift, radius) has bit i if |x[i] − x[i + shift]| + |y[i] − y[i + shift]| ≤ radius
//! ```
//!
//! That distance is also the larger of the changes in `x + y` and in `x − y`. With these two in
//! arrays, a whole block of stops takes two subtractions, a maximum and a comparison.

use aoc_grid::Level;
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::Corridor;
use crate::vectors::{Block, Element, MAX_LEN};

/// The low bits of `x + y` and `x − y` for each stop from S to E, and then padding.
pub struct Coordinates<E> {
    sums: Vec<E>,
    differences: Vec<E>,
}

/// Whether the low bits are enough for shifts and radii up to these.
///
/// A coordinate changes by at most `shift`, so wrapping cannot bring it back within the radius.
/// The padding asks for more: the last `shift` stops are within `shift / 2` of their middle one,
/// and the padding, which is half a wrap from there, must be out of the radius of them all.
pub fn fit<E: Element>(shift: usize, radius: usize) -> bool {
    shift / 2 + radius < 1 << (E::BITS - 1)
}

impl<E: Element> Coordinates<E> {
    /// The coordinates of `corridor`, padded for shifts of up to `max_shift`.
    pub fn new(level: Level, corridor: &Corridor, max_shift: usize) -> Self {
        let len = corridor.len();
        let mut sums = vec![E::default(); len + max_shift + MAX_LEN];
        let mut differences = sums.clone();
        let slots = sums.iter_mut().zip(&mut differences);
        dispatch!(level, _ => for ((sum, difference), (x, y)) in slots.zip(corridor.stops()) {
            (*sum, *difference) = (E::wrap((x + y) as usize), E::wrap(x.wrapping_sub(y) as usize));
        });
        let middle = sums[len.saturating_sub(max_shift / 2 + 1)];
        sums[len..].fill(middle ^ E::wrap(1 << (E::BITS - 1)));
        Self { sums, differences }
    }

    /// The stops that it takes to compare a block from stop `first` on at shifts up to `max_shift`.
    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, first: usize, max_shift: usize) -> Run<'_, S, E> {
        let len = max_shift + Block::<S, E>::LEN;
        Run {
            simd,
            sums: &self.sums[first..][..len],
            differences: &self.differences[first..][..len],
        }
    }
}

/// Consecutive stops.
#[derive(Clone, Copy)]
pub struct Run<'a, S, E> {
    pub simd: S,
    sums: &'a [E],
    differences: &'a [E],
}

impl<S: Simd, E: Element> Run<'_, S, E> {
    /// Whether a whole block is left after the first `shift` stops.
    #[inline(always)]
    pub fn can_skip(self, shift: usize) -> bool {
        self.sums.len() >= shift + Block::<S, E>::LEN
    }

    /// The run without its first `shift` stops.
    #[inline(always)]
    pub fn skip(self, shift: usize) -> Self {
        Self { sums: &self.sums[shift..], differences: &self.differences[shift..], ..self }
    }

    /// Which stops of the first block are within `radius` of the one in the same place in `later`.
    #[inline(always)]
    pub fn near(self, later: Self, radius: usize) -> <Block<S, E> as SimdBase<S>>::Mask {
        // Adding the radius turns the test for `−radius..=radius` into one for `0..=2 * radius`.
        // Adding the top bit as well lets it be a signed test, the only kind that AVX2 has.
        let bias = Block::<S, E>::splat(self.simd, E::wrap(radius + (1 << (E::BITS - 1))));
        let sums = self.block(later.sums) + (bias - self.block(self.sums));
        let differences = self.block(later.differences) + (bias - self.block(self.differences));
        let too_far = bias + E::wrap(radius + 1);
        sums.cast_signed().max(differences.cast_signed()).simd_lt(too_far.cast_signed())
    }

    #[inline(always)]
    fn block(self, values: &[E]) -> Block<S, E> {
        SimdBase::from_slice(self.simd, &values[..Block::<S, E>::LEN])
    }
}
