//! Part 2: the cells of the patrol where a rock makes a loop.

use aoc_grid::{Heading, Point, share_out};
use fearless_simd::{dispatch, prelude::*};
use itertools::Itertools;

use crate::batch::Batch;
use crate::bump_graph::BumpGraph;
use crate::patrol::Stretch;
use crate::{Lab, Patrol};

const NANOS_PER_STRETCH: u64 = 100;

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
        let (lab, stretches) = (self.lab, &self.stretches);
        let graph = dispatch!(lab.level, _ => BumpGraph::new(lab));
        let shares = share_out(
            stretches.len(),
            NANOS_PER_STRETCH * stretches.len() as u64,
            |share| dispatch!(lab.level, simd => find(simd, lab, &graph, &stretches[share])),
        );
        LoopSpots { width: lab.size().width, cells: shares.concat() }
    }
}

#[inline(always)]
fn find<S: Simd>(simd: S, lab: &Lab, graph: &BumpGraph, stretches: &[Stretch]) -> Vec<u32> {
    let (mut batch, mut spots) = (Batch::new(), Vec::with_capacity(12 * stretches.len()));
    for (i, &stretch) in stretches.iter().enumerate() {
        if stretch.heading.is_vertical() {
            batch.gather(lab, &graph.records, stretch, Heading::South);
        } else {
            batch.gather(lab, &graph.records, stretch, Heading::East);
        }
        if batch.is_full() || i + 1 == stretches.len() {
            batch.judge(simd, graph, &mut spots);
        }
    }
    spots
}
