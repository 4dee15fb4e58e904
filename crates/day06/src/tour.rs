//! The tour: walks the [rings](crate::rings), and gives each event its *rank* in their order.
//!
//! The plain loop is `for (rank, event) in ring.enumerate() { ranks[event] = rank }`. Each step has
//! to wait for the load of a link, so what counts is how much of the table is in the cache. That is
//! why [`Slots`] writes each rank over the link that it has just followed.

use std::mem;

use aoc_grid::Heading;

use crate::error::MAX_TABLE_BYTES;
use crate::int::Int;
use crate::lab::{BYTES_PER_LANE, Lab};
use crate::lane::{Gap, Lane};
use crate::rings::{Event, File, link_events};

/// The values of a slot fall into ranges, each as long as there are events. The first is for links,
/// and the others are for the ranks of the five parts of [`Slots::rank_ways_out`]. The trees that
/// end in a cycle go on in the last range, since they have only the events that are left.
const RANGES: usize = 6;

// Every map within the limit on tables fits `u32`.
const _: () = assert!(2 * (MAX_TABLE_BYTES / BYTES_PER_LANE) < u32::MAX as u64 / RANGES as u64);

/// The second lap of a lane that leads off the map. No rank is this low.
pub const NO_SECOND_LAP: usize = 0;

/// Whether `I` can hold every rank of this map.
pub fn fits<I: Int>(lab: &Lab) -> bool {
    2 * lab.index.lane_count() < I::LARGEST / RANGES
}

/// The four ranks that the tour records for a lane, or four vectors of them for several lanes.
#[derive(Clone, Copy)]
pub struct Record<T> {
    /// The rank of entering the lane.
    pub enter: T,
    /// The rank of leaving the child that is filed under it.
    pub child_leave: T,
    /// The rank of entering that child's parent.
    pub parent_enter: T,
    /// A cycle is cut open to make a tree, with one of its lanes both as the root and as a leaf.
    /// This is the rank of the leaf in the lane's tree, where she goes on after the root.
    pub second_lap: T,
}

/// A record for each lane, in two halves that reuse the two tables of the rings.
pub struct Tour<I> {
    ranks: Vec<I>,
    parents_and_laps: Vec<[I; 2]>,
}

impl<I: Int> Tour<I> {
    /// Tours a lab that the guard leaves in the heading `exit`.
    pub fn new(lab: &Lab, exit: Heading) -> Self {
        debug_assert!(fits::<I>(lab));
        let (mut links, files) = link_events::<I>(lab);
        let mut slots = Slots(&mut links);
        let start = lab.index.lane(lab.guard().at, lab.guard().heading);
        let last_way_out = slots.rank_ways_out(start, exit);
        let second_laps = slots.rank_cycles(lab, &files, last_way_out);
        // The closure owns these slices, or it would load their addresses again for every lane.
        let (ranks, second_laps) = (links.as_slice(), second_laps.as_slice());
        // The items keep their size, so `collect` writes them over the files.
        let halves = files.into_iter().zip(ranks.as_chunks().0).map(move |(file, &[enter, _])| {
            let parent_enter = ranks[Event::enter(Lane(file.parent.get())).0];
            [parent_enter, second_laps[enter.get().saturating_sub(last_way_out)]]
        });
        Self { parents_and_laps: halves.collect(), ranks: links }
    }

    #[inline(always)]
    pub fn record(&self, lane: Lane) -> Record<I> {
        let (ranks, others) = (self.ranks.as_chunks().0, self.parents_and_laps.as_slice());
        let [enter, child_leave] = ranks[..others.len()][lane.0];
        let [parent_enter, second_lap] = others[lane.0];
        Record { enter, child_leave, parent_enter, second_lap }
    }
}

/// For each event, its link until the tour has passed it, and its rank from then on.
struct Slots<'a, I>(&'a mut [I]);

impl<I: Int> Slots<'_, I> {
    /// A link is an index into the slots, and every rank is higher than that.
    fn is_ranked(&self, event: Event) -> bool {
        self.0[event.0].get() >= self.0.len()
    }

    /// Gives `event` its rank, and returns the next event of its ring.
    fn pass(&mut self, event: Event, rank: usize) -> Event {
        debug_assert!(!self.is_ranked(event) && rank >= self.0.len());
        Event(mem::replace(&mut self.0[event.0], I::new(rank)).get())
    }

    /// Ranks the four trees that lead off the map, and returns a rank above all of theirs.
    ///
    /// The guard's own tree tends to be the largest, so it comes last and is cut in two at her
    /// `start`. The five parts take turns, so that the processor can wait for five loads at once.
    fn rank_ways_out(&mut self, start: Lane, exit: Heading) -> usize {
        let roots = [exit.right(), exit.opposite(), exit.left(), exit].map(Lane::outside);
        let mut events = [roots[0], roots[1], roots[2], roots[3], start].map(Event::enter);
        let (range, mut steps) = (self.0.len(), 0);
        // A part ends where it runs into its own first event, or that of the other half.
        while events.iter().rev().any(|&event| !self.is_ranked(event)) {
            for (part, event) in events.iter_mut().enumerate() {
                if !self.is_ranked(*event) {
                    *event = self.pass(*event, (1 + part) * range + steps);
                }
            }
            steps += 1;
        }
        (RANGES - 1) * range + steps
    }

    /// Ranks the trees that end in a cycle. Returns the second lap for `last_way_out`, which is
    /// none, and for each rank after it.
    ///
    /// The splice that closed a cycle had both its links in one ring, and so split that ring in
    /// two. Any lane of the cycle can be the root. One ring then runs from entering it to just
    /// before it turns up as its own descendant, and the other from leaving that leaf to the end.
    fn rank_cycles(&mut self, lab: &Lab, files: &[File<I>], last_way_out: usize) -> Vec<I> {
        let under = |lane: Lane| Lane(files[lane.0].under.get());
        let parent = |lane: Lane| Lane(files[under(lane).0].parent.get());
        let mut second_laps = vec![I::new(NO_SECOND_LAP)];
        // A cycle turns through all four headings, so a search of one heading finds them all.
        for gap in Gap::FIRST.0..lab.index.lines(Heading::East).end.0 {
            let lane = Gap(gap).lane(Heading::East);
            if !self.is_ranked(Event::enter(lane)) {
                // This is Floyd's cycle search: the two can meet only on the cycle.
                let (mut root, mut hare) = (lane, parent(lane));
                while root != hare {
                    (root, hare) = (parent(root), parent(parent(hare)));
                }
                let leaf = self.rank_ring(Event::enter(root), last_way_out + second_laps.len());
                let end = self.rank_ring(Event::leave_filed(under(root)), leaf);
                second_laps.resize(end - last_way_out, I::new(leaf));
            }
        }
        second_laps
    }

    /// Ranks a whole ring from `event` on, and returns the next free rank.
    fn rank_ring(&mut self, mut event: Event, mut rank: usize) -> usize {
        while !self.is_ranked(event) {
            event = self.pass(event, rank);
            rank += 1;
        }
        rank
    }
}

#[cfg(test)]
mod tests {
    use aoc_grid::Heading::{East, North, South, West};
    use aoc_grid::Point;

    use super::*;

    /// The worked example of `docs/day06.md`.
    const MAP: &str = "
        .#.#....#.
        ..........
        ..........
        ..#.......
        .^...#....";

    #[test]
    fn ranks_the_example_in_the_docs() {
        let lab = Lab::parse(MAP).unwrap();
        let tour = Tour::<u16>::new(&lab, East);
        let record = |x, y, heading| tour.record(lab.index.lane(Point::new(x, y), heading));
        // The tree is cut at her own lane, B, where the ranks skip ahead. This closes that hole.
        let (a, b) = (record(0, 1, East).enter, record(1, 4, North).enter);
        assert!(a < b);
        let rank = |rank: u16| if rank < b { rank - a } else { rank - b + 1 };

        // The lanes B to F, each with the lane that it is filed under.
        let lanes = [
            (record(1, 4, North), record(2, 0, West)),
            (record(3, 4, North), record(4, 0, West)),
            (record(9, 3, West), record(2, 2, South)),
            (record(5, 0, South), record(4, 4, East)),
            (record(8, 4, North), record(9, 0, West)),
        ];
        let ranks = lanes.map(|(lane, under)| (rank(lane.enter), rank(under.child_leave)));
        assert_eq!(ranks, [(1, 2), (3, 8), (4, 7), (5, 6), (9, 10)]);

        // The lane beside `c` gives the interval for crossing it to the east.
        let beside = record(6, 0, West);
        assert_eq!((rank(beside.parent_enter), rank(beside.child_leave)), (0, 8));

        let patrol = lab.patrol().unwrap();
        assert_eq!((patrol.count(), patrol.loop_spots().cells()), (12, vec![Point::new(6, 1)]));
    }
}
