//! Points, headings and the rectangle that holds them.

use std::fmt;

/// A cell's position, counted from 0 at the top left. Points sort by `x`, then by `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The number of steps to `other` if nothing is in the way.
    pub const fn manhattan(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A direction of travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Heading {
    /// Clockwise from north, so that `ALL[heading as usize] == heading`.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after a right turn.
    #[must_use]
    #[inline]
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// The heading after a left turn.
    #[must_use]
    #[inline]
    pub const fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The heading after turning round.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// Whether a step changes `y` rather than `x`.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// Whether a step makes a coordinate larger.
    pub const fn is_forward(self) -> bool {
        matches!(self, Self::East | Self::South)
    }
}

/// The extent of a map, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let Point { x, y } = from;
        let to = match heading {
            Heading::North => Point::new(x, y.checked_sub(1)?),
            Heading::East => Point::new(x + 1, y),
            Heading::South => Point::new(x, y + 1),
            Heading::West => Point::new(x.checked_sub(1)?, y),
        };
        self.contains(to).then_some(to)
    }

    /// The cell `dx` to the right of `from` and `dy` below it, unless that is off the map.
    #[inline]
    pub fn offset(self, from: Point, dx: isize, dy: isize) -> Option<Point> {
        let to = Point::new(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
        self.contains(to).then_some(to)
    }

    /// The cells next to `cell` that are on the map, clockwise from north.
    #[inline]
    pub fn neighbours(self, cell: Point) -> impl Iterator<Item = Point> {
        Heading::ALL.into_iter().filter_map(move |heading| self.step(cell, heading))
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }
}
