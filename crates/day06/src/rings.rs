//! The order of the tour, as linked rings of events.
//!
//! A lane ends at a rock, where the guard turns into its *parent* lane. The plain tour is:
//!
//! ```text
//! tour(lane):
//!     enter lane
//!     for each child of lane, in the order in which they join it: tour(child)
//!     leave lane
//! ```
//!
//! That needs a list of children for each lane, and its branches are hard to predict. So instead
//! each lane starts as a ring of its two *events*, entering and leaving. Swapping two links splices
//! that ring into its parent's, and when all are spliced, the links spell out the tour.
//!
//! # Filing
//!
//! What a parent needs to know about a child is not kept with the child. It is *filed under* the
//! lane that runs into the same rock from the child's right-hand side:
//!
//! ```text
//!     . # ◀── U ── # ◀── V ──      A is filed under U, and B under V.
//!       ┌──────────┬─────c──▶ P    P is the parent of both.
//!       A          B
//! ```
//!
//! `U` and `V` have consecutive gaps, so a pass over the gaps meets siblings in order. And the last
//! child that joins `P` before a cell `c` is found at once: it is filed under the lane beside `c`.

use aoc_grid::Heading::{self, East, North, South, West};
use aoc_grid::Point;
use fearless_simd::dispatch;

use crate::int::Int;
use crate::lab::Lab;
use crate::lane::{Gap, Lane};
use crate::rock_index::LinePos;

/// One step of the tour, as an index into the table of links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Event(pub usize);

impl Event {
    pub fn enter(lane: Lane) -> Self {
        Self(2 * lane.0)
    }

    /// Leaving the lane that is filed under `lane`.
    pub fn leave_filed(lane: Lane) -> Self {
        Self(2 * lane.0 + 1)
    }
}

/// A lane's place in the filing. Both fields are numbers of lanes.
#[derive(Clone, Copy, Default)]
pub struct File<I> {
    /// The lane that this one is filed under.
    pub under: I,
    /// The parent of the lane that is filed under this one.
    pub parent: I,
}

/// Returns the *link* of each event, which is the next event of its ring, and the file of each
/// lane.
pub fn link_events<I: Int>(lab: &Lab) -> (Vec<I>, Vec<File<I>>) {
    let lanes = lab.index.lane_count();
    let (mut links, mut files) = (vec![I::new(0); 2 * lanes], vec![File::default(); lanes]);
    dispatch!(lab.level, _ => file_lanes(lab, &mut links, &mut files));
    splice(&mut links, &files);
    (links, files)
}

/// Files every lane, and makes a ring of its two events.
#[inline(always)]
fn file_lanes<I: Int>(lab: &Lab, links: &mut [I], files: &mut [File<I>]) {
    // With the lengths visibly equal, one bounds check serves both tables.
    let links = &mut links.as_chunks_mut::<2>().0[..files.len()];
    let mut file = |lane: Lane, under: Lane, parent: Lane| {
        links[lane.0][0] = I::new(Event::leave_filed(under).0);
        links[under.0][1] = I::new(Event::enter(lane).0);
        files[lane.0].under = I::new(under.0);
        files[under.0].parent = I::new(parent.0);
    };
    // The rocks come in reading order, so it is enough to count along each column. These are the
    // gaps that the columns have reached, starting with the empty column left of the map.
    let mut reached: Vec<_> = lab.index.lines(South).outer_gaps().map(|(first, _)| first).collect();
    for &Point { x, y } in lab.rocks() {
        let rows = lab.index.lines(East).words(LinePos { line: y, along: x }, 3);
        let [above, row, below] = [rows[0].gap(x), rows[1].gap(x), rows[2].gap(x)];
        let columns = &mut reached[x..x + 3];
        let [left, column, right] = [columns[0], columns[1], columns[2]];
        columns[1] = column.next();

        // Four lanes end at the rock. One that comes from another rock has no cells, so she is
        // never in it, and its parent may be on either side of that rock.
        let (northward, eastward) = (column.next().lane(North), row.lane(East));
        let (southward, westward) = (column.lane(South), row.next().lane(West));
        file(northward, westward, below.lane(East));
        file(eastward, northward, left.lane(South));
        file(southward, eastward, above.lane(West));
        file(westward, southward, right.lane(North));
    }
    // A lane that ends at the edge has no rock, so it is filed under itself.
    for heading in Heading::ALL {
        let outside = Lane::outside(heading);
        file(outside, outside, outside);
        for (first, last) in lab.index.lines(heading).outer_gaps() {
            let lane = if heading.is_forward() { last } else { first }.lane(heading);
            file(lane, lane, outside);
        }
    }
}

/// Splices each lane's ring into its parent's, right after the event that enters the parent.
///
/// A child thus goes in front of those spliced before it, so the last to join must come first. A
/// parent runs against the lanes that its children are filed under. Hence the lanes that head east
/// or south are taken in rising order, and the others in falling order.
fn splice<I: Int>(links: &mut [I], files: &[File<I>]) {
    // Each lane has a pair of links, for entering it and for leaving the lane filed under it.
    let links = &mut links.as_chunks_mut::<2>().0[..files.len()];
    let gaps = (Gap::FIRST.0..files.len() / 2).map(Gap);
    for (rising, falling) in gaps.clone().zip(gaps.rev()) {
        for under in [rising.lane(East), falling.lane(West)] {
            let parent = Lane(files[under.0].parent.get());
            (links[parent.0][0], links[under.0][1]) = (links[under.0][1], links[parent.0][0]);
        }
    }
}
