//! Sets of cells that lie along the patrol.

use aoc_grid::{Heading, Point, ones};
use itertools::Itertools;

use crate::rock_index::Spot;

/// Up to 64 cells of one leg of the patrol, all in the same word of their line.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub heading: Heading,
    pub line: u32,
    pub block: u32,
    pub cells: u64,
}

impl Stretch {
    #[inline(always)]
    pub fn point(self, bit: usize) -> Point {
        Spot { line: self.line as usize, along: 64 * self.block as usize + bit % 64 }
            .point(self.heading)
    }
}

/// Some of the cells on the guard's way.
#[derive(Clone, Debug)]
pub struct Cells(pub(crate) Vec<Stretch>);

impl Cells {
    /// How many there are.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|stretch| u64::from(stretch.cells.count_ones())).sum()
    }

    /// The cells, by `x` and then by `y`.
    pub fn sorted(&self) -> Vec<Point> {
        let points =
            self.0.iter().flat_map(|stretch| ones(stretch.cells).map(|bit| stretch.point(bit)));
        points.sorted_unstable().collect()
    }
}
