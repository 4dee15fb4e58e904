//! The rectangle that holds the cells of a map.

use std::{fmt, iter};

use crate::heading::Heading;
use crate::point::{Offset, Point};

/// The extent of a map, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl Size {
    /// A map of `side` by `side` cells.
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether `point` is on the map.
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The cell next to `from`, unless that is off the map.
    #[inline]
    pub fn step(self, from: Point, heading: Heading) -> Option<Point> {
        let to = from + heading;
        self.contains(to).then_some(to)
    }

    /// The cell `dx` to the right of `from` and `dy` below it, unless that is off the map.
    #[inline]
    pub fn offset(self, from: Point, dx: isize, dy: isize) -> Option<Point> {
        let to = from + Offset::new(dx, dy);
        self.contains(to).then_some(to)
    }

    /// The cells next to `cell` that are on the map, clockwise from north.
    #[inline]
    pub fn neighbours(self, cell: Point) -> impl Iterator<Item = Point> {
        Heading::ALL.into_iter().filter_map(move |heading| self.step(cell, heading))
    }

    /// The cell `from`, and each that is one more `step` away, up to the edge of the map.
    ///
    /// ```
    /// # use aoc_grid::{Heading, Point, Size};
    /// let ray = Size::square(9).ray(Point::new(2, 5), Heading::West);
    /// assert!(ray.map(|cell| cell.x).eq([2, 1, 0]));
    /// ```
    pub fn ray<S: Into<Offset>>(
        self,
        from: Point,
        step: S,
    ) -> impl Iterator<Item = Point> + use<S> {
        let step = step.into();
        let cells = iter::successors(Some(from), move |&cell| Some(cell + step));
        cells.take_while(move |&cell| self.contains(cell))
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }
}
