//! The guard's way from turn to turn.
//!
//! The plain loop steps from cell to cell, and keeps a set of where she has been. This one jumps to
//! the next rock, and finds a loop by comparing each stop with a single earlier one.

use std::iter;

use aoc_grid::{Heading, Point};
use fearless_simd::dispatch;

use crate::error::Error;
use crate::guard::Guard;
use crate::lab::Lab;
use crate::rock_index::LinePos;

/// The guard's way as straight legs, until she leaves or has closed a loop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Guard,
    /// The cell on which each leg ends.
    stops: Vec<Point>,
    /// How many of the last legs she repeats for ever.
    loop_legs: usize,
    /// The heading in which she leaves the map, if she does.
    pub(crate) exit: Option<Heading>,
}

impl Lab {
    /// Follows the guard, whether she leaves or not.
    pub fn route(&self) -> Route {
        dispatch!(self.level, _ => Route::new(self, self.guard(), None))
    }

    /// Follows the guard with one more rock on the map.
    ///
    /// # Errors
    /// If `at` is off the map, a rock or the guard's cell.
    pub fn route_with_obstruction(&self, at: Point) -> Result<Route, Error> {
        let why = if !self.size().contains(at) {
            "it is off the map"
        } else if self.rocks().contains(&at) {
            "there is a rock already"
        } else if at == self.guard().at {
            "the guard starts there"
        } else {
            return Ok(Route::new(self, self.guard(), Some(at)));
        };
        Err(Error::Obstruction { at, why })
    }
}

impl Route {
    #[inline(always)]
    pub(crate) fn new(lab: &Lab, start: Guard, obstruction: Option<Point>) -> Self {
        let Guard { mut at, mut heading } = start;
        let mut stops = Vec::with_capacity(256);
        loop {
            let (lines, forward) = (lab.index.lines(heading), heading.is_forward());
            let pos = LinePos::new(at, heading);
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
            let along = rock.map_or(if forward { lines.length - 1 } else { 0 }, before);
            at = LinePos { along, ..pos }.point(heading);
            stops.push(at);
            if rock.is_none() {
                return Self { start, stops, loop_legs: 0, exit: Some(heading) };
            }
            heading = heading.right();

            // This is Brent's cycle search, which compares each stop with that at the last power
            // of two. Her heading is the same again after every four legs.
            let last = stops.len() - 1;
            let earlier = last.next_power_of_two() / 2;
            let loop_legs = last - earlier;
            if stops[earlier] == at && loop_legs % 4 == 0 && loop_legs > 0 {
                // She may have gone round more than once, so cut the route after the first round.
                let entry =
                    iter::zip(&stops, &stops[loop_legs..]).take_while(|(a, b)| a != b).count();
                stops.truncate(entry + loop_legs + 1);
                return Self { start, stops, loop_legs, exit: None };
            }
        }
    }

    /// The guard at the start of each leg, and the cell where it ends. If she turns twice on one
    /// cell, there is a leg of no steps between the turns.
    pub fn legs(&self) -> impl Iterator<Item = (Guard, Point)> {
        self.stops.iter().scan(self.start, |guard, &stop| {
            let next = Guard { at: stop, heading: guard.heading.right() };
            Some((std::mem::replace(guard, next), stop))
        })
    }

    /// The first of the legs that she repeats for ever, or `None` if she leaves.
    pub fn loop_start(&self) -> Option<usize> {
        (self.loop_legs > 0).then(|| self.stops.len() - self.loop_legs)
    }
}
