//! The order of the tour, as rings of linked lanes.
//!
//! A lane ends at a rock, where the guard turns into its *parent* lane. The plain tour is:
//!
//! ```text
//! tour(lane in a row):     visit the lane, then tour its children from the first to join it
//! tour(lane in a column):  tour its children from the last to join it, then visit the lane
//! ```
//!
//! That needs a list of children for each lane, and its branches are hard to predict. So instead
//! each lane has a *link* to another, and starts as a ring that links to itself. Swapping the links
//! of a lane and its parent splices their rings, and in the end the links spell out the tour.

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
        dispatch!(lab.level, _ => find_parents(&lab.index, parents, gaps_north));
        splice(&lab.index, parents, links);
        Self { links, parents, gaps_north }
    }
}

/// A table in pairs. The pair with the number of a gap is for the two lanes that run into the rock
/// after that gap: the gap's own forward lane, and the backward lane of the next gap.
#[inline(always)]
pub fn by_rock<T>(table: &mut [T]) -> &mut [[T; 2]] {
    table[1..].as_chunks_mut().0
}

#[inline(always)]
fn find_parents<T: Slot>(index: &RockIndex, parents: &mut [T], gaps_north: &mut [T]) {
    for heading in [East, South] {
        let outside = [heading.opposite(), heading].map(|way| T::new(Lane::outside(way).0));
        parents.as_chunks_mut().0[index.lines(heading).gaps.clone()].fill(outside);
    }
    // With the lengths visibly equal, one bounds check serves both tables.
    let parents = by_rock(parents);
    let gaps_north = &mut by_rock(gaps_north)[..parents.len()];
    for &[x, y] in &index.rocks {
        let (x, y) = (x as usize, y as usize);
        let [above, row, below] = index.lines(East).gaps_around(LinePos { line: y, along: x });
        let [left, column, right] = index.lines(South).gaps_around(LinePos { line: x, along: y });
        // Four lanes end at the rock, and each turns into a line beside it.
        parents[row.0] = [T::new(left.lane(South).0), T::new(right.lane(North).0)];
        parents[column.0] = [T::new(above.lane(West).0), T::new(below.lane(East).0)];
        gaps_north[row.0][0] = T::new(column.0);
    }
}

/// Splices each lane's ring into its parent's, where it goes in front of those spliced before it.
///
/// The lanes in rows go first, while they are alone in their rings, so that their own children will
/// come after them. The lanes in columns then bring their children along, in front of themselves.
/// Siblings lie in different lines, so they are numbered in order, and come out as the tour needs
/// them if the forward lanes are taken in rising order and the backward lanes in falling order.
fn splice<T: Slot>(index: &RockIndex, parents: &[T], links: &mut [T]) {
    let links = &mut links[..parents.len()];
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
