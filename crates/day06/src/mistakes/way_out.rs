//! How long the guard takes to leave, which is what a cap on steps or turns cuts short.

use aoc_grid::Point;

use crate::lab::Lab;

/// The length of a walk that leaves the map, up to its last cell.
#[derive(Clone, Copy, Debug)]
pub struct WayOut {
    /// Her steps.
    pub steps: usize,
    /// Her turns.
    pub turns: usize,
}

impl WayOut {
    /// Her way out with a rock added on `spot`, unless she then loops or no rock can go there.
    pub fn with_rock(lab: &Lab, spot: Point) -> Option<Self> {
        let route = lab.route_with_obstruction(spot).ok()?;
        let steps = route.legs().map(|(from, to)| from.at.manhattan(to)).sum();
        route.loop_start().is_none().then(|| Self { steps, turns: route.legs().count() - 1 })
    }
}
