//! Stretches: sets of cells, kept as bits along the guard's way.

use std::ops::Range;

use aoc_grid::{Heading, Point, ones};

use crate::rock_index::{BLOCK, LinePos};

/// Some cells in one block of a line, all of which the patrol first meets on the same leg.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// The heading of that leg.
    pub heading: Heading,
    pub line: u32,
    pub block: u32,
    /// One bit for each cell of the block, from the north or west.
    pub cells: u64,
}

impl Stretch {
    pub fn pos(self, bit: usize) -> LinePos {
        LinePos { line: self.line as usize, along: BLOCK * self.block as usize + bit }
    }

    /// The bits from its first cell to its last. It must have a cell.
    #[inline(always)]
    pub fn span(self) -> Range<usize> {
        self.cells.trailing_zeros() as usize..self.cells.ilog2() as usize + 1
    }
}

/// The number of cells in `stretches`.
pub fn count(stretches: &[Stretch]) -> u64 {
    stretches.iter().map(|stretch| u64::from(stretch.cells.count_ones())).sum()
}

/// The cells in `stretches`.
pub fn points(stretches: &[Stretch]) -> impl Iterator<Item = Point> {
    stretches.iter().flat_map(|s| ones(s.cells).map(|bit| s.pos(bit).point(s.heading)))
}
