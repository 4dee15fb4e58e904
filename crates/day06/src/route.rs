//! The guard's way from turn to turn.
//!
//! The plain loop steps from cell to cell, and keeps a set of where she has been. This one jumps to
//! the next rock, and finds a loop by comparing each stop with a single earlier one.

use aoc_grid::{Heading, Point};

use crate::error::Error;
use crate::lab::{Guard, Lab};
use crate::rock_index::LinePos;

/// The guard's way as straight legs, until she leaves or has closed a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    legs: Vec<(Guard, Point)>,
    loop_start: Option<usize>,
}

impl Lab {
    /// Follows the guard, whether she leaves or not.
    pub fn route(&self) -> Route {
        Route::new(self, None)
    }

    /// Follows the guard with one more rock on the map.
    ///
    /// # Errors
    /// If `at` is off the map, a rock or the guard's cell.
    pub fn route_with_obstruction(&self, at: Point) -> Result<Route, Error> {
        let why = if !self.size().contains(at) {
            "it is off the map"
        } else if self.rock_bits.contains(at) {
            "there is a rock already"
        } else if at == self.guard().at {
            "the guard starts there"
        } else {
            return Ok(Route::new(self, Some(at)));
        };
        Err(Error::Obstruction { at, why })
    }
}

impl Route {
    fn new(lab: &Lab, obstruction: Option<Point>) -> Self {
        let mut legs = Vec::new();
        let loop_length = walk(lab, lab.guard(), obstruction, |heading, from, along| {
            let stop = LinePos { along, ..from }.point(heading);
            legs.push((Guard { at: from.point(heading), heading }, stop));
        });
        let Some(length) = loop_length else { return Self { legs, loop_start: None } };
        // She may have gone round more than once, so cut the route after the first time.
        let lead_in = legs.iter().zip(&legs[length..]).take_while(|(a, b)| a.1 != b.1).count();
        legs.truncate(lead_in + 1 + length);
        Self { legs, loop_start: Some(lead_in + 1) }
    }

    /// The guard at the start of each leg, and the cell where it ends. If she turns twice on one
    /// cell, there is a leg of no steps between the turns.
    pub fn legs(&self) -> impl Iterator<Item = (Guard, Point)> {
        self.legs.iter().copied()
    }

    /// The first of the legs that she repeats for ever, or `None` if she leaves.
    pub fn loop_start(&self) -> Option<usize> {
        self.loop_start
    }
}

/// Follows the guard, and returns how many legs she repeats for ever, or `None` if she leaves.
/// Calls `on_leg` with the heading and start of each leg, and with how far along its line it stops.
#[inline(always)]
pub fn walk(
    lab: &Lab,
    Guard { at, mut heading }: Guard,
    obstruction: Option<Point>,
    mut on_leg: impl FnMut(Heading, LinePos, usize),
) -> Option<usize> {
    let mut pos = LinePos::new(at, heading);
    let mut legs = 0_usize;
    let mut earlier = (pos, heading);
    loop {
        let lines = lab.index.lines(heading);
        let forward = heading.is_forward();
        let mut rock = lines.next_rock(pos, forward);
        // The added rock counts if it is in her line, ahead of her, and nearer than the other.
        if let Some(added) = obstruction.map(|at| LinePos::new(at, heading))
            && added.line == pos.line
            && (added.along > pos.along) == forward
            && rock.is_none_or(|rock| (added.along < rock) == forward)
        {
            rock = Some(added.along);
        }
        let before = |rock| if forward { rock - 1 } else { rock + 1 };
        let stop = rock.map_or(if forward { lines.length - 1 } else { 0 }, before);
        on_leg(heading, pos, stop);
        // With no rock ahead, she leaves the map.
        rock?;
        pos = LinePos { line: stop, along: pos.line };
        heading = heading.right();

        // This is Brent's cycle search, which compares each turn with that at the last power of 2.
        legs += 1;
        if earlier == (pos, heading) {
            return Some(legs - legs.next_power_of_two() / 2);
        } else if legs.is_power_of_two() {
            earlier = (pos, heading);
        }
    }
}
