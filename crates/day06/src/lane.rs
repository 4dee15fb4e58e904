//! Gaps and lanes: the straight runs of floor between rocks.
//!
//! Gaps are numbered along each row in turn, and then along each column. Gaps 0 and 1 are reserved,
//! and gap 2 is an empty row that is added above the map, so the first real row starts with gap 3:
//!
//! ```text
//!                        2 2 2 2 2 2 2 2
//! . . # . . . # .        3 3 # 4 4 4 # 5
//! . . . # # . . .        6 6 6 # # 8 8 8      Gap 7 lies between two rocks and has no cells.
//! ```

use aoc_grid::Heading;

/// The floor between two rocks of a line, or between a rock and the edge. It may have no cells.
#[derive(Clone, Copy, Debug)]
pub struct Gap(pub usize);

/// A gap, taken in one of its two headings. Gap `g` has the *backward* lane `2 * g`, to the north
/// or west, and the *forward* lane `2 * g + 1`, to the south or east.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane(pub usize);

impl Gap {
    /// The first gap that is not reserved. The two before it hold the four [`Lane::outside`].
    pub const FIRST: Self = Self(2);

    pub fn lane(self, heading: Heading) -> Lane {
        Lane(2 * self.0 + usize::from(heading.is_forward()))
    }
}

impl Lane {
    /// Stands for where the guard is once she has left the map in `heading`.
    pub fn outside(heading: Heading) -> Self {
        Self(heading as usize)
    }
}
