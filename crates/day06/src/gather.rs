//! Gathers the records around the cells of a stretch into vectors, and has them judged.
//!
//! The plain loop looks up eight lanes for each candidate:
//!
//! ```text
//! for each cell of the stretch, and each of the four bumps:
//!     through = the lane through the cell, in the bump's heading
//!     after   = the lane through the cell before it, in the heading after a right turn
//! ```
//!
//! But neighbouring cells share most of those. Here the patrol heads east through `c`:
//!
//! ```text
//!             │ │ ▲ after bump 2
//!     ◀───────┼─┼─┼───────    after bump 1
//!     ────────┼─c─┼──────▶    the stretch
//!     ────────┼─┼─┼──────▶    after bump 3
//!             ▼ after bump 0
//! ```
//!
//! Bumps are numbered as in [`judge`](crate::judge), from her heading clockwise.
//!
//! Each line that crosses the stretch serves three cells, so it is looked up once and then loaded
//! at three offsets. The lanes on either side change only at a rock, so they cost nothing per cell.

use std::ops::Range;

use aoc_grid::Heading;
use fearless_simd::prelude::*;

use crate::int::Int;
use crate::judge::{Bump, loops};
use crate::lab::Lab;
use crate::lane::Gap;
use crate::rock_index::{BLOCK, LinePos, Word};
use crate::stretch::Stretch;
use crate::tour::{Record, Tour};

/// The lines that cross a stretch: one for each cell, and one more at either end.
const CROSSINGS: usize = BLOCK + 2;

/// Keeps of each stretch only the cells where a rock makes her loop.
#[inline(always)]
pub fn keep_spots<S: Simd, I: Int>(simd: S, lab: &Lab, tour: &Tour<I>, stretches: &mut [Stretch]) {
    let width = I::Native::<S>::LEN;
    debug_assert!(BLOCK.is_multiple_of(width), "the last vector must end within the crossings");
    // The first holds the lanes that head north or west, and the second the opposite ones.
    let mut crossings = [Crossings([[[I::new(0); 2]; CROSSINGS]; 2]); 2];
    for stretch in stretches {
        // Cells that she has met before are judged with the rest, and masked out at the end.
        let (heading, Range { start, end }) = (stretch.heading, stretch.span());
        let (pos, len) = (stretch.pos(start), end - start);

        let across = LinePos { line: pos.along, along: pos.line };
        let words = lab.index.lines(heading.right()).words(across, len + 2);
        for (i, word) in words.iter().enumerate() {
            let gap = word.gap(pos.line);
            // East and west stand for south and north too, since `lane` tells only forward from
            // backward. The higher lane goes first, so that its bounds check covers both.
            crossings[1].set(i, tour.record(gap.lane(Heading::East)));
            crossings[0].set(i, tour.record(gap.lane(Heading::West)));
        }

        // Lines and cells are in the map's order, which need not be hers. `side` is 1 if her right
        // is to the south or east, and `behind` and `ahead` are offsets among three crossings.
        let side = usize::from(heading.right().is_forward());
        let (leftward, rightward) = (&crossings[1 - side], &crossings[side]);
        let words = lab.index.lines(heading).words(pos, 3);
        let (left, own, right) = (words[2 - 2 * side], words[1].gap(start), words[2 * side]);
        let (behind, ahead) = if heading.is_forward() { (0, 2) } else { (2, 0) };
        let onward = I::Native::<S>::splat(simd, tour.record(own.lane(heading)).enter);
        let back = I::Native::<S>::splat(simd, tour.record(own.lane(heading.opposite())).enter);

        let mut spots = 0;
        for i in (0..len).step_by(width) {
            let bits = start + i..end.min(start + i + width);
            let on_left = beside(simd, tour, left, &bits, heading.opposite());
            let on_right = beside(simd, tour, right, &bits, heading);
            let bumps = [
                Bump { through: onward, after: rightward.load(simd, i + behind) },
                Bump { through: rightward.load(simd, i + 1).enter, after: on_left },
                Bump { through: back, after: leftward.load(simd, i + ahead) },
                Bump { through: leftward.load(simd, i + 1).enter, after: on_right },
            ];
            spots |= loops(&bumps) << bits.start;
        }
        stretch.cells &= spots;
    }
}

/// The records of the lanes that cross a stretch in one heading. They stay in the two halves in
/// which the tour keeps them, since a half is copied with one move and split with two shuffles.
#[derive(Clone, Copy)]
struct Crossings<I>([[[I; 2]; CROSSINGS]; 2]);

impl<I: Int> Crossings<I> {
    #[inline(always)]
    fn set(&mut self, i: usize, record: Record<I>) {
        self.0[0][i] = [record.enter, record.child_leave];
        self.0[1][i] = [record.parent_enter, record.second_lap];
    }

    /// A vector of the records from the `i`th on.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, i: usize) -> Record<I::Native<S>> {
        let (enter, child_leave) = unzip(simd, &self.0[0][i..]);
        let (parent_enter, second_lap) = unzip(simd, &self.0[1][i..]);
        Record { enter, child_leave, parent_enter, second_lap }
    }
}

/// A vector of the first halves of `pairs`, and one of the second halves.
#[inline(always)]
fn unzip<S: Simd, V: SimdInt<S>>(simd: S, pairs: &[[V::Element; 2]]) -> (V, V) {
    let (low, high) = pairs[..V::LEN].as_flattened().split_at(V::LEN);
    V::from_slice(simd, low).deinterleave(V::from_slice(simd, high))
}

/// The records of the lanes in `heading` at these `bits` of a word. All cells start with the record
/// of the first, and each rock replaces it for the cells past that rock.
#[inline(always)]
fn beside<S: Simd, V: SimdInt<S, Element: Int>>(
    simd: S,
    tour: &Tour<V::Element>,
    word: Word,
    bits: &Range<usize>,
    heading: Heading,
) -> Record<V> {
    let (cells, mut gap) = (V::from_fn(simd, V::Element::new), word.gap(bits.start));
    let Record { enter, child_leave, parent_enter, second_lap } = tour.record(gap.lane(heading));
    let (enter, child_leave) = (V::splat(simd, enter), V::splat(simd, child_leave));
    let (parent_enter, second_lap) = (V::splat(simd, parent_enter), V::splat(simd, second_lap));
    let mut all = Record { enter, child_leave, parent_enter, second_lap };
    let mut rocks = word.rocks_before(bits.end - 1) >> bits.start;
    // The puzzle has a rock in about every twentieth cell, so this many rounds are mostly enough.
    // They are taken even without a rock, since that costs less than a branch guessed wrong.
    // Larger maps, whose ranks take four bytes, gain nothing by it.
    let usual = if size_of::<V::Element>() == 2 { (V::LEN as u32 / 8).min(2) } else { 0 };
    for _ in 0..rocks.count_ones().max(usual) {
        // Once the rocks have run out, this is 64, and no cell is past that.
        let past = cells.simd_gt(V::Element::new(rocks.trailing_zeros() as usize));
        gap = Gap(gap.0 + usize::from(rocks != 0));
        rocks &= rocks.wrapping_sub(1);
        let new = tour.record(gap.lane(heading));
        all.enter = past.select(V::splat(simd, new.enter), all.enter);
        all.child_leave = past.select(V::splat(simd, new.child_leave), all.child_leave);
        all.parent_enter = past.select(V::splat(simd, new.parent_enter), all.parent_enter);
        all.second_lap = past.select(V::splat(simd, new.second_lap), all.second_lap);
    }
    all
}
