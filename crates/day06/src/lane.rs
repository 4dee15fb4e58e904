//! Gaps and lanes: the straight runs of floor between rocks.
//!
//! Gaps are numbered along each row in turn, and then along each column:
//!
//! ```text
//! . . # . . . # .        2 2 # 3 3 3 # 4
//! . . . . # . . .        5 5 5 5 # 6 6 6
//! ```

use aoc_grid::Heading;

/// The floor between two rocks of a line, or between a rock and the edge. It may be empty.
#[derive(Clone, Copy, Debug)]
pub struct Gap(pub usize);

/// A gap, taken in one of its two headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane(pub usize);

impl Gap {
    /// The first gap of a line. Those before it make up [`Lane::outside`].
    pub const FIRST: Self = Self(2);

    #[inline(always)]
    pub fn lane(self, heading: Heading) -> Lane {
        if heading.is_forward() { self.forward() } else { self.backward() }
    }

    /// Its lane to the north or west.
    #[inline(always)]
    pub fn backward(self) -> Lane {
        Lane(2 * self.0)
    }

    /// Its lane to the south or east.
    #[inline(always)]
    pub fn forward(self) -> Lane {
        Lane(2 * self.0 + 1)
    }

    /// The lane that ends, and the lane that starts, at the rock between this gap and the next.
    #[inline(always)]
    pub fn lanes_at_next_rock(self, heading: Heading) -> (Lane, Lane) {
        let (before, after) = (self.lane(heading), Self(self.0 + 1).lane(heading));
        if heading.is_forward() { (before, after) } else { (after, before) }
    }
}

impl Lane {
    /// Where the guard is once she has left the map in `heading`.
    #[inline(always)]
    pub fn outside(heading: Heading) -> Self {
        Self(heading as usize)
    }
}

/// The two gaps through a cell, and the four that run past its sides. Where one of those cells is
/// a rock, the gap is the one before it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// The gaps in the row above, the cell's own row and the row below.
    pub rows: [Gap; 3],
    /// The same for columns, from the left.
    pub columns: [Gap; 3],
}

impl Surroundings {
    #[inline(always)]
    pub fn through(self, heading: Heading) -> Gap {
        if heading.is_vertical() { self.columns[1] } else { self.rows[1] }
    }

    /// The lane on the left of one who crosses the cell in `heading`, and going her way.
    #[inline(always)]
    pub fn left_lane(self, heading: Heading) -> Lane {
        self.beside(heading.left()).lane(heading)
    }

    /// The lane that she turns into if she bumps into the cell in `heading`.
    #[inline(always)]
    pub fn after_bump(self, heading: Heading) -> Lane {
        self.beside(heading.opposite()).lane(heading.right())
    }

    #[inline(always)]
    fn beside(self, side: Heading) -> Gap {
        [self.rows[0], self.columns[2], self.rows[2], self.columns[0]][side as usize]
    }
}
