//! How long the guard takes to leave, which is what a cap on steps or turns cuts short.

use aoc_grid::Point;

use crate::lab::Lab;
use crate::route::Route;

/// The length of a walk that leaves the map, up to its last cell.
#[derive(Clone, Copy, Debug)]
pub struct WayOut {
    /// Her steps.
    pub steps: usize,
    /// Her turns.
    pub turns: usize,
}

/// When a trial is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cap {
    /// What is counted.
    pub counter: Counter,
    /// The count at the start, which differs with where in its loop a program counts.
    pub first: usize,
    /// The highest count that is allowed. `None` is half the map's area.
    pub limit: Option<usize>,
    /// Whether the cells off the patrol get a trial too.
    pub tries_every_cell: bool,
}

/// What a solver counts in order to end a trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counter {
    /// Her steps.
    Steps,
    /// Her turns.
    Turns,
    /// Both together.
    Moves,
}

impl WayOut {
    /// Her way out with a rock added on `spot`, unless she then loops or no rock can go there.
    pub fn with_rock(lab: &Lab, spot: Point) -> Option<Self> {
        Self::of(&lab.route_with_obstruction(spot).ok()?)
    }

    /// The length of `route`, unless it ends in a loop.
    pub fn of(route: &Route) -> Option<Self> {
        let steps = route.legs().map(|(from, to)| from.at.manhattan(to)).sum();
        route.loop_start().is_none().then(|| Self { steps, turns: route.legs().count() - 1 })
    }

    /// Whether `cap` cuts it short on a map with this `area`.
    pub(super) fn is_over(self, cap: Cap, area: usize) -> bool {
        let count = match cap.counter {
            Counter::Steps => self.steps,
            Counter::Turns => self.turns,
            Counter::Moves => self.steps + self.turns,
        };
        cap.first + count > cap.limit.unwrap_or(area / 2)
    }
}
