//! The guard.

use aoc_grid::{Heading, Point};

/// Where the guard stands, and which way she faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    /// Her cell.
    pub at: Point,
    /// Her heading.
    pub heading: Heading,
}
