//! Which lane leads into which, and a tour of the trees that they form.
//!
//! A lane ends at a rock, where the guard turns into its parent lane. The tour of a lane *enters*
//! it, tours its children from the farthest upstream, and *leaves* it. It needs no child lists:
//! every lane starts as a ring of those two events, and swapping two links splices that ring into
//! its parent's.
//!
//! A lane's *leave* and parent are *filed* under the lane that starts at the same rock and runs
//! beside the parent. That puts siblings in order, and is where the bump graph looks for them.

use std::mem;

use aoc_grid::Heading;

use crate::Lab;
use crate::lane::{Gap, Lane};
use crate::rock_index::LinePos;

/// An event's place in the tour. The top bit is set, to tell it from a link to the next event.
pub type Time = u32;
const FIRST_TIME: Time = 1 << 31;

/// The two events kept with a lane: entering it, and leaving the lane that is filed under it.
pub const ENTER: usize = 0;
pub const LEAVE: usize = 1;

pub struct Tour {
    /// For each lane, its two events: the next event until the tour has passed, then the time.
    pub events: Vec<[u32; 2]>,
    /// For each lane, the parent of the lane that is filed under it.
    pub parents: Vec<u32>,
    /// All later times are in trees that end in a cycle.
    last_way_out: Time,
    /// [`Self::second_lap`] for each time from then on.
    second_laps: Vec<Time>,
}

impl Tour {
    #[inline(always)]
    pub fn new(lab: &Lab) -> Self {
        let lanes = 2 * lab.index.gap_count();
        let (mut events, mut parents) = (vec![[0; 2]; lanes], vec![0; lanes]);
        let files = file_lanes(lab, &mut events, &mut parents);
        splice(events.as_flattened_mut(), &parents);
        let last_way_out = number_ways_out(events.as_flattened_mut());
        let second_laps = number_cycles(events.as_flattened_mut(), &parents, &files, last_way_out);
        Self { events, parents, last_way_out, second_laps }
    }

    /// A cycle is cut open to make a tree, with one of its lanes both as the root and as a leaf.
    /// This is the time of that leaf, where she goes on once she has come from `time` to the root.
    /// It is 0 if she leaves the map there instead.
    #[inline(always)]
    pub fn second_lap(&self, time: Time) -> Time {
        self.second_laps[time.saturating_sub(self.last_way_out) as usize]
    }
}

#[inline(always)]
fn event(lane: Lane, kind: usize) -> usize {
    2 * lane.0 + kind
}

/// Makes each lane's ring and files its parent. Returns the lane that each is filed under.
#[inline(always)]
fn file_lanes(lab: &Lab, events: &mut [[u32; 2]], parents: &mut [u32]) -> Vec<u32> {
    let mut files = vec![0; events.len()];
    let mut file = |lane: Lane, under: Lane, parent: Lane| {
        events[lane.0][ENTER] = event(under, LEAVE) as u32;
        events[under.0][LEAVE] = event(lane, ENTER) as u32;
        parents[under.0] = parent.0 as u32;
        files[lane.0] = under.0 as u32;
    };
    for &rock in lab.rocks() {
        let strip = lab.index.strip(LinePos::new(rock, Heading::East), Heading::East);
        let rock = strip.surroundings(rock.x);
        for heading in Heading::ALL {
            let (lane, _) = rock.through(heading).lanes_at_next_rock(heading);
            let (_, under) = rock.through(heading.right()).lanes_at_next_rock(heading.right());
            file(lane, under, rock.after_bump(heading));
        }
    }
    // A lane that ends at the edge is filed under the one that starts at the opposite edge.
    for heading in Heading::ALL {
        let outside = Lane::outside(heading);
        file(outside, outside, outside);
        for (first, last) in lab.index.lines(heading).outer_gaps() {
            let (from, to) = if heading.is_forward() { (first, last) } else { (last, first) };
            file(to.lane(heading), from.lane(heading), outside);
        }
    }
    files
}

/// Puts each ring at the front of its parent's, so children must be taken from downstream up: in
/// rising order for a parent that heads north or west, and in falling order for the others.
#[inline(always)]
fn splice(events: &mut [u32], parents: &[u32]) {
    let gaps = (Gap::FIRST.0..parents.len() / 2).map(Gap);
    for (rising, falling) in gaps.clone().zip(gaps.rev()) {
        for under in [rising.backward(), falling.forward()] {
            events.swap(event(Lane(parents[under.0] as usize), ENTER), event(under, LEAVE));
        }
    }
}

/// Numbers the four trees that lead off the map. Each step waits for a load, so they are toured
/// side by side, each with a range of times of its own. Returns a time after them all.
#[inline(always)]
fn number_ways_out(events: &mut [u32]) -> Time {
    let range = events.len() as Time;
    let mut tours = Heading::ALL.map(|heading| event(Lane::outside(heading), ENTER));
    let ends = tours.map(|enter| enter + LEAVE);
    let mut time = FIRST_TIME;
    while (0..4).any(|tree| tours[tree] != ends[tree]) {
        for tree in 0..4 {
            if tours[tree] != ends[tree] {
                let time = time + tree as Time * range;
                tours[tree] = mem::replace(&mut events[tours[tree]], time) as usize;
            }
        }
        time += 1;
    }
    for end in ends {
        events[end] = FIRST_TIME;
    }
    FIRST_TIME + 4 * range
}

/// Splicing a cycle shut has split its ring in two. For any lane on the cycle, one ring is the tour
/// from that lane as the root to that lane as a leaf, and the other is the rest.
#[inline(always)]
fn number_cycles(events: &mut [u32], parents: &[u32], files: &[u32], after: Time) -> Vec<Time> {
    const BLOCK: usize = 16;
    let file = |lane: Lane| Lane(files[lane.0] as usize);
    let parent = |lane: Lane| Lane(parents[file(lane).0] as usize);
    let (mut time, mut second_laps) = (after + 1, vec![0]);
    for first in (0..files.len()).step_by(BLOCK) {
        let block = events[2 * first..].first_chunk::<{ 2 * BLOCK }>();
        if block.is_some_and(|block| block.iter().fold(FIRST_TIME, |all, time| all & time) != 0) {
            continue;
        }
        for lane in (first..files.len().min(first + BLOCK)).map(Lane) {
            if events[event(lane, ENTER)] < FIRST_TIME {
                // Floyd's cycle search.
                let (mut root, mut hare) = (lane, parent(lane));
                while root != hare {
                    (root, hare) = (parent(root), parent(parent(hare)));
                }
                let leaf = number_ring(events, event(root, ENTER), time);
                time = number_ring(events, event(file(root), LEAVE), leaf + 1);
                second_laps.resize((time - after) as usize, leaf);
            }
        }
    }
    second_laps
}

/// Numbers the ring that starts at `first`. Returns the next free time.
#[inline(always)]
fn number_ring(events: &mut [u32], first: usize, mut time: Time) -> Time {
    let mut event = first;
    loop {
        event = mem::replace(&mut events[event], time) as usize;
        time += 1;
        if event == first {
            return time;
        }
    }
}
