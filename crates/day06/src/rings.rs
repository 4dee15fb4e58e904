//! The order of the tour, as rings of linked lanes.
//!
//! A lane ends at a rock, where the guard turns into its *parent* lane. The plain `tour` in
//! `docs/day06.md` needs a list of children for each lane, and its branches are hard to predict. So
//! instead each lane has a *link* to the next, and starts as a ring that links to itself. Swapping
//! the links of a lane and its parent splices their rings, and in the end they spell out the tour.

use aoc_grid::Heading::{East, North, South, West};
use fearless_simd::dispatch;

use crate::lab::Lab;
use crate::lane::{Gap, Lane};
use crate::rock_index::{LinePos, RockIndex};
use crate::slot::Slot;

/// Three tables, each with a slot for every lane.
pub struct Rings<'a, T> {
    /// The next lane of the tour.
    pub links: &'a mut [T],
    /// The parent, which is a [`Lane::outside`] if the lane ends at the edge.
    pub parents: &'a mut [T],
    /// For a lane that runs east into a rock, the gap north of that rock. The others have 0.
    pub gaps_north: &'a mut [T],
}

impl<'a, T: Slot> Rings<'a, T> {
    /// Makes the tables in `slots`, which must be three zeros for each lane.
    pub fn new(lab: &Lab, slots: &'a mut [T]) -> Self {
        let (links, rest) = slots.split_at_mut(lab.index.lane_count());
        let (parents, gaps_north) = rest.split_at_mut(links.len());
        find_parents(lab, parents, gaps_north, links);
        splice(&lab.index, parents, links);
        Self { links, parents, gaps_north }
    }
}

/// A table in pairs. The pair with the number of a gap is for the two lanes that run into the rock
/// after that gap: the gap's own forward lane, and the backward lane of the next gap.
pub fn by_rock<T>(table: &mut [T]) -> &mut [[T; 2]] {
    table[1..].as_chunks_mut().0
}

/// Fills in the parents and the gaps north. What it leaves in `spare` is of no further use.
fn find_parents<T: Slot>(lab: &Lab, parents: &mut [T], gaps_north: &mut [T], spare: &mut [T]) {
    let (rows, columns) = (lab.index.lines(East), lab.index.lines(South));
    for (lines, backward, forward) in [(rows, West, East), (columns, North, South)] {
        let outside = [T::new(Lane::outside(backward).0), T::new(Lane::outside(forward).0)];
        parents.as_chunks_mut().0[lines.gaps.clone()].fill(outside);
    }
    // The rocks come in reading order, so it is enough to count along each column. `spare` holds
    // the gap that each column has come to, starting with the empty column left of the map.
    let tops = columns.blocks(LinePos { line: 0, along: 0 }, columns.count + 2);
    for (gap, block) in spare.iter_mut().zip(tops) {
        *gap = T::new(block.gap(0).0);
    }
    let parents = by_rock(parents);
    let gaps_north = &mut by_rock(gaps_north)[..parents.len()];
    dispatch!(lab.level, _ => for &[x, y] in &lab.index.rocks {
        let [above, gap_west, below] = rows.gaps_around(LinePos { line: y as usize, along: x as usize });
        let around = &mut spare[x as usize..x as usize + 3];
        let [left, gap_north, right] = [around[0].get(), around[1].get(), around[2].get()];
        around[1] += T::new(1);
        // Four lanes end at the rock, and each turns into a line beside it. One that comes from
        // another rock has no cells, so its parent may be on either side of that rock.
        parents[gap_west.0] = [T::new(Gap(left).lane(South).0), T::new(Gap(right).lane(North).0)];
        parents[gap_north] = [T::new(above.lane(West).0), T::new(below.lane(East).0)];
        gaps_north[gap_west.0][0] = T::new(gap_north);
    });
}

/// Splices each lane's ring into its parent's, where it goes in front of those spliced before it.
///
/// The lanes in rows go first, while they are alone in their rings, so that their own children will
/// come after them. The lanes in columns then bring their children along, in front of themselves.
/// Siblings lie in different lines, so they are numbered in order, and come out as the tour needs
/// them if the forward lanes are taken in rising order and the backward lanes in falling order.
fn splice<T: Slot>(index: &RockIndex, parents: &[T], links: &mut [T]) {
    for (link, lane) in links.iter_mut().zip(0_u32..) {
        *link = T::new(lane as usize);
    }
    for forward in [East, South] {
        let gaps = index.lines(forward).gaps.clone().map(Gap);
        for (rising, falling) in gaps.clone().zip(gaps.rev()) {
            for Lane(lane) in [rising.lane(forward), falling.lane(forward.opposite())] {
                links.swap(lane, parents[lane].get());
            }
        }
    }
}
