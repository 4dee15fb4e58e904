//! The tour: follows the [rings](crate::rings), and gives each lane its *rank* in their order.
//!
//! The plain loop is `for (rank, lane) in ring.enumerate() { ranks[lane] = rank }`. Each step has
//! to wait for the load of a link, so what counts is how much of the table is in the cache. That is
//! why each rank is written over the link that has just been followed, and why the other two tables
//! of the rings become the rest of the [`Record`]s.

use aoc_grid::Heading::{self, East};

use crate::error::MAX_TABLE_BYTES;
use crate::lab::{BYTES_PER_LANE, Lab};
use crate::lane::{Gap, Lane};
use crate::rings::{Rings, by_rock};
use crate::slot::Slot;

/// Ranks rise in steps of two, so that an interval can start between two of them.
const STEP: usize = 2;

/// A slot must hold this many values for each lane: one for links, a step for each of the five
/// parts of [`Rings::rank_ways_out`], and one for leaves. The trees that end in a cycle go on in
/// the range of the last part, since they have only the lanes that are left.
const VALUES_PER_LANE: usize = 1 + 5 * STEP + 1;

// Every map within the limit on tables fits `u32`.
const _: () = assert!(MAX_TABLE_BYTES / BYTES_PER_LANE as u64 * (VALUES_PER_LANE as u64) < 1 << 32);

/// Whether a `u16` can hold every rank of this map.
pub fn fits_16_bits(lab: &Lab) -> bool {
    lab.index.lane_count() <= usize::from(u16::MAX) / VALUES_PER_LANE
}

/// What the tour knows of a lane. For several lanes, each field is a vector or a table.
#[derive(Clone, Copy)]
pub struct Record<T> {
    pub rank: T,
    /// Of two lanes in the same heading, the one that goes on further has the higher reach.
    pub reach: T,
    /// The rank of the lane that is *filed under* this one, which is the lane that runs into the
    /// same rock from this one's left. In a column it is one lower, or else a cycle's leaf.
    /// "Filing" in `docs/day06.md` pictures it.
    pub bound: T,
}

impl<T> Record<T> {
    #[inline(always)]
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Record<U> {
        Record { rank: convert(self.rank), reach: convert(self.reach), bound: convert(self.bound) }
    }
}

/// The records of many gaps, with a pair of slots for each: the backward lane's and the forward's.
pub type Tables<'a, T> = Record<&'a [[T; 2]]>;

/// The tree of the lanes that lead into one cycle.
struct Cycle<T> {
    /// The rank at which its root turns up again, and from which she takes a second lap.
    leaf: T,
    /// The first rank that is beyond the tree.
    end: T,
    /// The gap north of the rock at which its root ends.
    gap_north: T,
}

/// A record for each lane, and the cycles in the order of their ranks.
pub struct Tour<T> {
    /// All ranks, then all reaches, then all bounds.
    slots: Vec<T>,
    /// A lane leads off the map if its rank is at most this, and otherwise into a cycle.
    pub max_exit_rank: usize,
    cycles: Vec<Cycle<T>>,
}

impl<T: Slot> Tour<T> {
    /// Tours a lab that the guard leaves in the heading `exit`.
    pub fn new(lab: &Lab, exit: Heading) -> Self {
        let mut slots = vec![T::new(0); 3 * lab.index.lane_count()];
        let mut rings = Rings::new(lab, &mut slots);
        let start = lab.index.lane(lab.guard().at, lab.guard().heading);
        let max_exit_rank = rings.rank_ways_out(start, exit);
        let mut cycles = Vec::new();
        let mut rank = max_exit_rank + STEP;
        // A cycle turns through all four headings, so a search of one heading finds them all.
        for lane in lab.index.lines(East).gaps.clone().map(|gap| Gap(gap).lane(East)) {
            if !rings.is_ranked(lane) {
                rank = cycles.push_mut(rings.rank_cycle(lane, rank)).end.get();
            }
        }
        rings.finish_records(lab, &cycles);
        Self { slots, max_exit_rank, cycles }
    }

    #[inline(always)]
    pub fn tables(&self) -> Tables<'_, T> {
        let pairs = self.slots.as_chunks().0;
        let gaps = pairs.len() / 3;
        Record { rank: 0, reach: 1, bound: 2 }.map(|nth| &pairs[nth * gaps..][..gaps])
    }

    /// Replaces each of the `ranks` that has a bit in `which` by the leaf of its cycle's tree.
    #[inline(never)]
    pub fn second_laps(&self, ranks: &mut [T], which: u64) {
        for i in aoc_grid::ones(which) {
            ranks[i] = self.cycles[self.cycles.partition_point(|tree| tree.end <= ranks[i])].leaf;
        }
    }
}

impl<T: Slot> Rings<'_, T> {
    /// A link is an index into its table, and every rank is higher than that.
    fn is_ranked(&self, lane: Lane) -> bool {
        self.links[lane.0].get() >= self.links.len()
    }

    /// Gives `lane` its rank, and returns the next lane of its ring.
    fn rank_and_follow(&mut self, lane: Lane, rank: usize) -> Lane {
        debug_assert_eq!(T::new(rank).get(), rank, "the map needs wider slots");
        Lane(std::mem::replace(&mut self.links[lane.0], T::new(rank)).get())
    }

    /// Ranks the trees that lead off the map, and returns a rank that none of them exceeds.
    ///
    /// They hang from the four outside lanes. The guard's own ring tends to be the largest, so it
    /// comes last and is cut in two at her `start`. In each *round*, all five parts take one step,
    /// so that the processor can wait for five loads at once.
    fn rank_ways_out(&mut self, start: Lane, exit: Heading) -> usize {
        let outside = [exit.right(), exit.opposite(), exit.left(), exit].map(Lane::outside);
        let mut lanes = [outside[0], outside[1], outside[2], outside[3], start];
        let range = STEP * self.links.len();
        let mut rank = self.links.len();
        // A part ends where it runs into its own first lane, or that of the other half.
        while lanes.iter().rev().any(|&lane| !self.is_ranked(lane)) {
            for (part, lane) in lanes.iter_mut().enumerate() {
                if !self.is_ranked(*lane) {
                    *lane = self.rank_and_follow(*lane, part * range + rank);
                }
            }
            rank += STEP;
        }
        (lanes.len() - 1) * range + rank - STEP
    }

    /// Ranks the tree of `lane`, which heads east and leads into a cycle, from the rank `first` on.
    ///
    /// The splice that closed the cycle had both its links in one ring, and so split that ring in
    /// two. One ring runs from the root to just before the root turns up again as a leaf. The other
    /// is the rest, and starts at the leaf's next sibling, or at its parent if it has none.
    fn rank_cycle(&mut self, lane: Lane, first: usize) -> Cycle<T> {
        let parent = |lane: Lane| Lane(self.parents[lane.0].get());
        // This is Floyd's cycle search: the two can meet only on the cycle. They go four turns at a
        // time, so that the root heads east too.
        let four_turns_on = |lane| parent(parent(parent(parent(lane))));
        let (mut root, mut hare) = (lane, four_turns_on(lane));
        while root != hare {
            (root, hare) = (four_turns_on(root), four_turns_on(four_turns_on(hare)));
        }
        let mut rest = Lane(self.links[parent(root).0].get());
        while rest != parent(root) && parent(rest) != parent(root) {
            rest = Lane(self.links[rest.0].get());
        }
        let leaf = self.rank_ring(root, first);
        let end = self.rank_ring(rest, leaf + STEP);
        Cycle { leaf: T::new(leaf), end: T::new(end), gap_north: self.gaps_north[root.0] }
    }

    /// Ranks a whole ring from `lane` on, and returns the next free rank.
    fn rank_ring(&mut self, mut lane: Lane, mut rank: usize) -> usize {
        while !self.is_ranked(lane) {
            lane = self.rank_and_follow(lane, rank);
            rank += STEP;
        }
        rank
    }

    /// Writes the bounds over the gaps north, and the reaches over the parents.
    fn finish_records(self, lab: &Lab, cycles: &[Cycle<T>]) {
        let ranks = by_rock(self.links);
        let bounds = &mut by_rock(self.gaps_north)[..ranks.len()];
        // The last gap of a row has no rock, and so writes only bounds that are never used.
        for gap_west in lab.index.lines(East).gaps.clone() {
            let gap_north = bounds[gap_west][0].get();
            let [east, west] = ranks[gap_west];
            bounds[gap_west] = ranks[gap_north];
            // These bounds start their intervals, so they must differ from the lanes' own starts.
            bounds[gap_north] = [west - T::new(1), east - T::new(1)];
        }
        for cycle in cycles {
            bounds[cycle.gap_north.get()][1] = cycle.leaf;
        }
        // Parents are numbered line by line, so they tell where a lane ends. The four outside lanes
        // have the lowest numbers, and wrap round to the highest reaches.
        for (slot, lane) in self.parents.iter_mut().zip(0_u32..) {
            *slot = T::new(if lane % 2 == 0 { !slot.get() } else { slot.get().wrapping_sub(4) });
        }
    }
}
