//! Gathers the records around the cells of a stretch into vectors.
//!
//! The plain loop looks up eight lanes for each candidate: the two of each [`Bump`]. But
//! neighbouring cells share most of those, as "Shared records" in `docs/day06.md` shows. Each line
//! that crosses the stretch serves three cells, so it is looked up once and then loaded at three
//! offsets. The lanes on either side change only at a rock, so they cost nothing for each cell.

use fearless_simd::prelude::*;

use crate::bumps::{Bump, loops};
use crate::lane::Gap;
use crate::rock_index::{BATCH, BLOCK, Block, LinePos, RockIndex};
use crate::slot::Slot;
use crate::stretch::Stretch;
use crate::tour::{Record, Tables, Tour};

/// Keeps of each stretch only the cells where a rock makes her loop.
#[inline(always)]
pub fn keep_spots<S: Simd, T: Slot>(
    simd: S,
    index: &RockIndex,
    tour: &Tour<T>,
    stretches: &mut [Stretch],
) {
    let tables = tour.tables();
    // These are the records of the gaps that cross a stretch, from the one before its first cell.
    let [mut rank, mut reach, mut bound] = [[[T::new(0); 2]; BLOCK + BATCH]; 3];
    for stretch in stretches {
        // Cells that she has met before are decided with the rest, and masked out at the end.
        let Stretch { heading, cells, .. } = *stretch;
        let pos = stretch.pos(0);
        let len = cells.bit_width() as usize;

        let across = LinePos { line: pos.along, along: pos.line };
        let blocks = index.lines(heading.right()).blocks(across, (len + 2).next_multiple_of(BATCH));
        for (batch, blocks) in blocks.as_chunks::<BATCH>().0.iter().enumerate() {
            for (block, i) in blocks.iter().zip(BATCH * batch..) {
                let Gap(gap) = block.gap(pos.line);
                rank[i] = tables.rank[gap];
                reach[i] = tables.reach[gap];
                bound[i] = tables.bound[gap];
            }
        }
        let crossings: Tables<T> = Record { rank: &rank, reach: &reach, bound: &bound };

        // Lines and cells are in the map's order, which need not be hers. Each of these *ways* is 1
        // if it is forward. It picks a lane of a gap, and twice it picks an end of three neighbours.
        let (onward, back) =
            (usize::from(heading.is_forward()), usize::from(!heading.is_forward()));
        let right = usize::from(heading.right().is_forward());
        let left = 1 - right;
        let lines = index.lines(heading);
        let own = lines.gaps_around(pos)[1];
        let (on_left, on_right) =
            (lines.block_from(pos, 2 * left), lines.block_from(pos, 2 * right));
        let own_onward = splat(simd, tables, own, onward);
        let own_back = splat(simd, tables, own, back);

        stretch.cells = 0;
        for i in (0..len).step_by(T::Native::<S>::LEN) {
            let last = len.min(i + T::Native::<S>::LEN) - 1;
            let bumps = [
                Bump { through: own_onward, after: load(simd, crossings, i + 2 * back, right) },
                Bump {
                    through: load(simd, crossings, i + 1, right),
                    after: beside(simd, tables, on_left, i, last, back),
                },
                Bump { through: own_back, after: load(simd, crossings, i + 2 * onward, left) },
                Bump {
                    through: load(simd, crossings, i + 1, left),
                    after: beside(simd, tables, on_right, i, last, onward),
                },
            ];
            stretch.cells |= loops::<S, T::Native<S>>(tour, &bumps, cells >> i) << i;
        }
    }
}

/// The record of one lane of `gap`, for every cell.
#[inline(always)]
fn splat<S: Simd, V: SimdInt<S>>(
    simd: S,
    tables: Tables<V::Element>,
    Gap(gap): Gap,
    way: usize,
) -> Record<V> {
    tables.map(
        #[inline(always)]
        |table| V::splat(simd, table[gap][way]),
    )
}

/// The records of one lane of each gap, from the `first` gap on.
#[inline(always)]
fn load<S: Simd, V: SimdInt<S>>(
    simd: S,
    tables: Tables<V::Element>,
    first: usize,
    way: usize,
) -> Record<V> {
    tables.map(
        #[inline(always)]
        |table| {
            let (low, high) =
                table.as_flattened()[2 * first + way..][..2 * V::LEN].split_at(V::LEN);
            V::from_slice(simd, low).unzip_low(V::from_slice(simd, high))
        },
    )
}

/// The records of one lane through each of the cells `first..=last` of a block. All cells start
/// with the record of the first, and each rock replaces it for the cells past that rock.
#[inline(always)]
fn beside<S: Simd, V: SimdInt<S, Element: Slot>>(
    simd: S,
    tables: Tables<V::Element>,
    block: Block,
    first: usize,
    last: usize,
    way: usize,
) -> Record<V> {
    let cells = V::from_fn(simd, Slot::new);
    let mut gap = block.gap(first);
    let mut all: Record<V> = splat(simd, tables, gap, way);
    let mut rocks = block.rocks_before(last) >> first;
    // The puzzle has a rock in about every twentieth cell, so a vector seldom has more than this.
    // These steps are taken even without a rock, since that costs less than a branch guessed wrong.
    let usual = (V::LEN as u32 / 8).min(2);
    for _ in 0..rocks.count_ones().max(usual) {
        // Once the rocks have run out, this is 64, and no cell is past that.
        let past = cells.simd_gt(V::Element::new(rocks.trailing_zeros() as usize));
        gap.0 += usize::from(rocks != 0);
        rocks &= rocks.wrapping_sub(1);
        let new: Record<V> = splat(simd, tables, gap, way);
        all.rank = past.select(new.rank, all.rank);
        all.reach = past.select(new.reach, all.reach);
        all.bound = past.select(new.bound, all.bound);
    }
    all
}
