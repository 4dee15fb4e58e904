//! Gathers the records around the cells of a stretch into vectors.
//!
//! The plain loop looks up eight lanes for each candidate. But neighbouring cells share most of
//! those, as the picture under "Shared records" in `docs/day06.md` shows. Each line that crosses
//! the stretch serves three cells, so it is looked up once and then loaded at three offsets. The
//! lanes on either side change only at a rock, so they cost nothing for each cell.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::bumps::loops;
use crate::lab::Lab;
use crate::lane::Gap;
use crate::patrol::Stretch;
use crate::rock_index::{BATCH, BLOCK, Block, LinePos};
use crate::slot::Slot;
use crate::tour::{Record, Tables, Tour};

/// The records of as many lanes as fit a vector.
type Records<S, T> = Record<<T as SimdIntElement>::Native<S>>;

/// Keeps of each stretch only the cells where a rock makes her loop.
#[inline(always)]
pub fn keep_spots<S: Simd, T: Slot>(simd: S, lab: &Lab, tour: &Tour<T>, stretches: &mut [Stretch]) {
    let tables = tour.tables();
    // These take the records of the gaps that cross a stretch, from the one before its first cell.
    let [mut rank, mut reach, mut bound] = [[[T::new(0); 2]; BLOCK + BATCH]; 3];
    for stretch in stretches {
        // Cells that she has met before are decided with the rest, and masked out at the end.
        let Stretch { heading, start, cells } = *stretch;
        let len = cells.bit_width() as usize;

        let across = LinePos { line: start.along, along: start.line };
        let count = (len + 2).next_multiple_of(BATCH);
        let blocks = lab.index.lines(heading.right()).blocks(across, count);
        for (batch, blocks) in blocks.as_chunks::<BATCH>().0.iter().enumerate() {
            for (block, i) in blocks.iter().zip(BATCH * batch..) {
                let Gap(gap) = block.gap(start.line);
                rank[i] = tables.rank[gap];
                reach[i] = tables.reach[gap];
                bound[i] = tables.bound[gap];
            }
        }
        let crossings: Tables<T> = Record { rank: &rank, reach: &reach, bound: &bound };

        // Lines and cells are in the map's order, which need not be hers. Each *way* is 1 if it is
        // forward, so it picks a lane of a gap. Doubled, it picks an end of three neighbours.
        let onward = usize::from(heading.is_forward());
        let right = usize::from(heading.right().is_forward());
        let (back, left) = (1 - onward, 1 - right);
        let lines = lab.index.lines(heading);
        let [_, own, _] = lines.gaps_around(start);
        let own_onward = tables.splat(simd, own, onward);
        let own_back = tables.splat(simd, own, back);
        let on_left = lines.block_from(start, 2 * left);
        let on_right = lines.block_from(start, 2 * right);

        stretch.cells = 0;
        for i in (0..len).step_by(T::Native::<S>::LEN) {
            let bits = i..len.min(i + T::Native::<S>::LEN);
            let rightward = crossings.load(simd, i + 1, right);
            let leftward = crossings.load(simd, i + 1, left);
            let through = [own_onward, rightward, own_back, leftward];
            let after = [
                crossings.load(simd, i + 2 * back, right),
                tables.beside(simd, on_left, &bits, back),
                crossings.load(simd, i + 2 * onward, left),
                tables.beside(simd, on_right, &bits, onward),
            ];
            stretch.cells |= loops(tour, &through, &after, cells >> i) << i;
        }
    }
}

/// Each of these takes the lanes that go one `way`.
impl<T: Slot> Tables<'_, T> {
    /// The record of one gap, for every cell.
    #[inline(always)]
    fn splat<S: Simd>(self, simd: S, Gap(gap): Gap, way: usize) -> Records<S, T> {
        self.map(|table| SimdBase::splat(simd, table[gap][way]))
    }

    /// The records of consecutive gaps, from the `first` on.
    #[inline(always)]
    fn load<S: Simd>(self, simd: S, first: usize, way: usize) -> Records<S, T> {
        let len = T::Native::<S>::LEN;
        self.map(|table| {
            let (low, high) = table.as_flattened()[2 * first + way..][..2 * len].split_at(len);
            T::Native::<S>::from_slice(simd, low).unzip_low(T::Native::<S>::from_slice(simd, high))
        })
    }

    /// The records of the gaps `at` some bits of the block on one `side`. All cells start with
    /// the record of the first, and each rock replaces it for the cells past that rock.
    #[inline(always)]
    fn beside<S: Simd>(self, simd: S, side: Block, at: &Range<usize>, way: usize) -> Records<S, T> {
        let offsets = T::Native::<S>::from_fn(simd, T::new);
        let mut gap = side.gap(at.start);
        let mut all = self.splat(simd, gap, way);
        let mut rocks = side.rocks_before(at.end - 1) >> at.start;
        // The puzzle has a rock in about every twentieth cell, so this many steps will mostly do.
        // They are taken even without a rock, since that costs less than a branch guessed wrong.
        let usual = (T::Native::<S>::LEN as u32 / 8).min(2);
        for _ in 0..rocks.count_ones().max(usual) {
            // Once the rocks have run out, this is 64, and no cell is past that.
            let past = offsets.simd_gt(T::new(rocks.trailing_zeros() as usize));
            gap.0 += usize::from(rocks != 0);
            rocks &= rocks.wrapping_sub(1);
            let new = self.splat(simd, gap, way);
            all.rank = past.select(new.rank, all.rank);
            all.reach = past.select(new.reach, all.reach);
            all.bound = past.select(new.bound, all.bound);
        }
        all
    }
}
