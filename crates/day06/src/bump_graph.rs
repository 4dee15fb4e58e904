//! Which lane leads into which, numbered so that "does she ever get there?" is two comparisons.
//!
//! A lane ends at a rock, where the guard turns into its parent lane. A tour of a lane *enters* it,
//! tours its children from the farthest upstream, and *leaves* it. So the lanes that bring her over
//! a cell `c` are toured after its own lane is entered, and before the last child upstream is left:
//!
//! ```text
//!     . # . . # . . . # . .      the neighbouring line
//!     . ┌─────┌─────c─┌───▶ #    c's lane
//!       a     b       d          its children: those over c are enter(lane)..leave(b)
//! ```
//!
//! That child bumped the nearest rock behind `c` in the line on her left. Its *leave* is filed
//! under the lane that starts at the same rock, which is the lane beside `c`.

use aoc_grid::Heading;

use crate::Lab;
use crate::rock_index::{Gap, RockIndex, Surroundings};

/// A gap, taken in one of its two headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lane(u32);

impl Lane {
    /// The parent of every lane that leads off the map.
    const OUTSIDE: Self = Self::new(RockIndex::OUTSIDE, Heading::North);

    #[inline(always)]
    const fn new(gap: Gap, heading: Heading) -> Self {
        Self(2 * gap.0 + heading.is_forward() as u32)
    }

    /// The lanes that end and start at the rock that follows `gap`.
    #[inline(always)]
    fn at_rock(gap: Gap, heading: Heading) -> (Self, Self) {
        let (before, after) = (Self::new(gap, heading), Self::new(Gap(gap.0 + 1), heading));
        if heading.is_forward() { (before, after) } else { (after, before) }
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0 as usize
    }

    /// The event of entering this lane.
    #[inline(always)]
    fn enter(self) -> usize {
        2 * self.index()
    }

    /// The event of leaving the lane that is filed under this one.
    #[inline(always)]
    fn leave_filed(self) -> usize {
        2 * self.index() + 1
    }
}

/// An event's place in the tour. The top bit is set, to tell it from a link to the next event.
pub type Time = u32;
const FIRST_TIME: Time = 1 << 31;

/// The times after `enter` and before `leave`.
#[derive(Clone, Copy)]
pub struct Interval {
    pub enter: Time,
    pub leave: Time,
}

impl Interval {
    #[inline(always)]
    pub fn contains(self, time: Time) -> bool {
        (self.enter < time) & (time < self.leave)
    }
}

pub struct BumpGraph {
    /// For each event the next one until the tour has passed it, and its time from then on.
    events: Vec<u32>,
    /// For each lane, the parent of the lane that is filed under it.
    filed_parents: Vec<Lane>,
    /// The last time in the tree that leads off the map. All later ones lead into cycles.
    last_way_out: Time,
    /// For each time from `last_way_out`, the result of [`Self::second_lap`].
    second_laps: Vec<Time>,
}

impl BumpGraph {
    #[inline(always)]
    pub fn new(lab: &Lab) -> Self {
        let lanes = 2 * lab.index.gap_count();
        let mut graph = Self {
            events: vec![0; 2 * lanes],
            filed_parents: vec![Lane::OUTSIDE; lanes],
            last_way_out: 0,
            second_laps: vec![0],
        };
        let files = graph.file_lanes(lab);
        graph.splice_tours();
        graph.last_way_out = graph.number(Lane::OUTSIDE.enter(), FIRST_TIME) - 1;
        graph.number_cycles(&files);
        graph
    }

    /// The lanes from which she comes to cross a cell in `heading`.
    #[inline(always)]
    pub fn crossing(&self, cell: Surroundings, heading: Heading) -> Interval {
        let lane = Lane::new(cell.through(heading), heading);
        let beside = Lane::new(cell.beside(heading.left()), heading);
        let (enter, leave) = (self.events[lane.enter()], self.events[beside.leave_filed()]);
        // A rock behind the cell may cut it off from that child, and then from all.
        let joined = self.filed_parents[beside.index()] == lane;
        Interval { enter, leave: if joined { leave } else { 0 } }
    }

    /// The time of the lane that she turns into if she bumps into a cell in `heading`.
    #[inline(always)]
    pub fn after_bump(&self, cell: Surroundings, heading: Heading) -> Time {
        self.events[turn(cell, heading).enter()]
    }

    #[inline(always)]
    pub fn leads_out(&self, time: Time) -> bool {
        time <= self.last_way_out
    }

    /// A cycle is cut open to make a tree, with one lane both as the root and as a leaf. This is
    /// the time of that leaf, where she goes on from the root. It is 0 on a way out.
    #[inline(always)]
    pub fn second_lap(&self, time: Time) -> Time {
        self.second_laps[time.saturating_sub(self.last_way_out) as usize]
    }

    /// Gives every lane a tour of its own, a ring of two events. Returns where each is filed.
    #[inline(always)]
    fn file_lanes(&mut self, lab: &Lab) -> Vec<Lane> {
        let mut files = vec![Lane::OUTSIDE; self.filed_parents.len()];
        let (events, parents, slots) =
            (&mut self.events[..], &mut self.filed_parents[..], &mut files[..]);
        let mut file = |lane: Lane, under: Lane, parent| {
            events[lane.enter()] = under.leave_filed() as u32;
            events[under.leave_filed()] = lane.enter() as u32;
            parents[under.index()] = parent;
            slots[lane.index()] = under;
        };
        for &rock in lab.rocks() {
            let rock = lab.index.surroundings(rock);
            for heading in Heading::ALL {
                let (lane, _) = Lane::at_rock(rock.through(heading), heading);
                let (_, under) = Lane::at_rock(rock.through(heading.right()), heading.right());
                file(lane, under, turn(rock, heading));
            }
        }
        // The lanes that end at the edge take the places of those that start there.
        for heading in Heading::ALL {
            for (first, last) in lab.index.lines(heading).outer_gaps() {
                let (from, to) = if heading.is_forward() { (first, last) } else { (last, first) };
                file(Lane::new(to, heading), Lane::new(from, heading), Lane::OUTSIDE);
            }
        }
        files
    }

    /// Puts each lane's tour at the front of its parent's, so those downstream go first. Swapping
    /// two links joins two rings.
    #[inline(always)]
    fn splice_tours(&mut self) {
        let (events, parents) = (&mut self.events[..], &self.filed_parents[..]);
        let gaps = parents.len() as u32 / 2;
        for gap in 1..gaps {
            for under in
                [Lane::new(Gap(gap), Heading::North), Lane::new(Gap(gaps - gap), Heading::South)]
            {
                events.swap(parents[under.index()].enter(), under.leave_filed());
            }
        }
    }

    /// Numbers the ring of events that starts at `first`. Returns the next free time.
    #[inline(always)]
    fn number(&mut self, first: usize, mut time: Time) -> Time {
        let (events, mut event) = (&mut self.events[..], first);
        loop {
            event = std::mem::replace(&mut events[event], time) as usize;
            time += 1;
            if event == first {
                return time;
            }
        }
    }

    /// Splicing a cycle shut has split its ring in two, at any lane on the cycle: one ring is the
    /// tour from that lane as the root to that lane as a leaf, and the other is the rest.
    #[inline(always)]
    fn number_cycles(&mut self, files: &[Lane]) {
        let mut time = self.last_way_out + 1;
        for lane in (2..files.len() as u32).map(Lane) {
            if self.events[lane.enter()] >= FIRST_TIME {
                continue;
            }
            let parent = |lane: Lane| self.filed_parents[files[lane.index()].index()];
            let (mut root, mut hare) = (lane, parent(lane));
            while root != hare {
                (root, hare) = (parent(root), parent(parent(hare)));
            }
            let leaf = self.number(root.enter(), time);
            time = self.number(files[root.index()].leave_filed(), leaf + 1);
            self.second_laps.resize((time - self.last_way_out) as usize, leaf);
        }
    }
}

/// The lane that she turns into if she bumps into a cell in `heading`.
#[inline(always)]
fn turn(cell: Surroundings, heading: Heading) -> Lane {
    Lane::new(cell.beside(heading.right().right()), heading.right())
}
