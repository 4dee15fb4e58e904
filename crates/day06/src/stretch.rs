//! Stretches: sets of cells, kept as bits along the guard's way.

use aoc_grid::{Heading, Point, ones};

use crate::rock_index::LinePos;

/// Some of 64 neighbouring cells of a line, all of which the patrol first meets on the same leg.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// The heading of that leg.
    pub heading: Heading,
    pub line: u32,
    /// How far along the line the first of the 64 cells is.
    pub start: u32,
    /// One bit for each cell, from the north or west.
    pub cells: u64,
}

impl Stretch {
    pub fn pos(self, bit: usize) -> LinePos {
        LinePos { line: self.line as usize, along: self.start as usize + bit }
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
