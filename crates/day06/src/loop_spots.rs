//! Part 2: the cells of the patrol where a rock makes a loop.

use aoc_grid::{Heading, Point, share_out};
use fearless_simd::{dispatch, prelude::*};
use itertools::Itertools;

use crate::batch::Batch;
use crate::bump_graph::BumpGraph;
use crate::patrol::Stretch;
use crate::{Guard, Lab, Patrol, Route};

const NANOS_PER_STRETCH: u64 = 100;

/// The bump graph takes time for every rock, however short the patrol. One walk takes about as long
/// as this many rocks, and one rock about as long as this many legs.
const ROCKS_PER_WALK: usize = 8;
const LEGS_PER_ROCK: usize = 2;

/// The cells where one more rock keeps the guard on the map for ever.
#[derive(Clone, Debug)]
pub struct LoopSpots {
    width: usize,
    /// Indices in reading order.
    cells: Vec<u32>,
}

impl LoopSpots {
    /// How many there are.
    pub fn count(&self) -> u64 {
        self.cells.len() as u64
    }

    /// The cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        let point =
            |&cell: &u32| Point::new(cell as usize % self.width, cell as usize / self.width);
        self.cells.iter().map(point).sorted_unstable().collect()
    }
}

impl Patrol<'_> {
    /// Part 2: the cells where one more rock keeps the guard on the map for ever.
    pub fn loop_spots(&self) -> LoopSpots {
        let (lab, rocks) = (self.lab, self.lab.rocks().len());
        let few = self.count() as usize <= rocks / ROCKS_PER_WALK;
        let walked = few.then(|| self.spots_by_walking(LEGS_PER_ROCK * rocks)).flatten();
        LoopSpots {
            width: lab.size().width,
            cells: walked.unwrap_or_else(|| self.spots_by_graph()),
        }
    }

    pub(crate) fn spots_by_graph(&self) -> Vec<u32> {
        let (lab, stretches) = (self.lab, &self.stretches);
        let graph = dispatch!(lab.level, _ => BumpGraph::new(lab));
        let nanos = NANOS_PER_STRETCH * stretches.len() as u64;
        let shares = share_out(
            stretches.len(),
            nanos,
            |share| dispatch!(lab.level, simd => find(simd, lab, &graph, &stretches[share])),
        );
        shares.concat()
    }

    /// Follows her from each candidate, but gives up after about `budget` short legs.
    pub(crate) fn spots_by_walking(&self, mut budget: usize) -> Option<Vec<u32>> {
        let (size, mut spots) = (self.lab.size(), Vec::new());
        for (spot, heading) in self.candidates() {
            let guard = Guard { at: size.step(spot, heading.opposite())?, heading };
            let route = Route::new(self.lab, guard, Some(spot));
            budget = budget
                .checked_sub(route.legs().map(|(from, to)| 1 + from.at.manhattan(to) / 64).sum())?;
            spots.extend(route.loop_start().map(|_| (spot.y * size.width + spot.x) as u32));
        }
        Some(spots)
    }
}

#[inline(always)]
fn find<S: Simd>(simd: S, lab: &Lab, graph: &BumpGraph, stretches: &[Stretch]) -> Vec<u32> {
    let (mut batch, mut spots) = (Batch::new(), Vec::with_capacity(12 * stretches.len()));
    for (i, &stretch) in stretches.iter().enumerate() {
        if stretch.heading.is_vertical() {
            batch.gather(lab, graph, stretch, Heading::South);
        } else {
            batch.gather(lab, graph, stretch, Heading::East);
        }
        if batch.is_full() || i + 1 == stretches.len() {
            batch.judge(simd, &mut spots);
        }
    }
    spots
}
