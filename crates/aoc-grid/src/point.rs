//! Positions, and the offsets between them.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Sub};
use std::str::FromStr;

use crate::heading::Heading;

/// A cell's position, counted from 0 at the top left. Points sort by `x`, then by `y`.
///
/// Adding a [`Heading`] or an [`Offset`] moves a point. Past the top or left edge, a coordinate
/// wraps round to a huge number, so the point is off every map until it is moved back.
///
/// ```
/// use aoc_grid::{Heading, Point, Size};
///
/// let point: Point = "3,0".parse()?;
/// assert_eq!(point + Heading::South, Point::from((3, 1)));
/// assert!(!Size::square(9).contains(point + Heading::North));
/// # Ok::<(), aoc_grid::ParsePointError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

/// The way from one [`Point`] to another.
///
/// ```
/// use aoc_grid::{Offset, Point};
///
/// let (a, b) = (Point::new(4, 3), Point::new(5, 5));
/// assert_eq!(a - b, Offset::new(-1, -2));
/// assert_eq!(a + (b - a) * 2, Point::new(6, 7));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offset {
    /// The columns to the right.
    pub dx: isize,
    /// The rows down.
    pub dy: isize,
}

/// A text that is not a [`Point`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a position is X,Y, counted from 0 at the top left")]
pub struct ParsePointError;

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

impl Offset {
    /// The offsets of a cell's eight neighbours, clockwise from north.
    ///
    /// ```
    /// # use aoc_grid::{Offset, Point, Size};
    /// let around = Offset::EIGHT.map(|offset| Point::new(0, 0) + offset);
    /// assert_eq!(around.iter().filter(|&&cell| Size::square(5).contains(cell)).count(), 3);
    /// ```
    pub const EIGHT: [Self; 8] = [
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
        Self::new(0, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
        Self::new(-1, -1),
    ];

    /// The offset of `dx` columns to the right and `dy` rows down.
    pub const fn new(dx: isize, dy: isize) -> Self {
        Self { dx, dy }
    }
}

impl From<Heading> for Offset {
    #[inline]
    fn from(heading: Heading) -> Self {
        Self::EIGHT[2 * heading as usize]
    }
}

impl From<(usize, usize)> for Point {
    fn from((x, y): (usize, usize)) -> Self {
        Self { x, y }
    }
}

impl<T: Into<Offset>> Add<T> for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: T) -> Self {
        let Offset { dx, dy } = offset.into();
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }
}

impl<T: Into<Offset>> AddAssign<T> for Point {
    #[inline]
    fn add_assign(&mut self, offset: T) {
        *self = *self + offset;
    }
}

impl Sub for Point {
    type Output = Offset;

    fn sub(self, from: Self) -> Offset {
        Offset::new(self.x.wrapping_sub(from.x) as isize, self.y.wrapping_sub(from.y) as isize)
    }
}

impl Mul<isize> for Offset {
    type Output = Self;

    fn mul(self, factor: isize) -> Self {
        Self::new(self.dx * factor, self.dy * factor)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, ParsePointError> {
        let (x, y) = text.split_once(',').ok_or(ParsePointError)?;
        let number = |text: &str| text.trim().parse().or(Err(ParsePointError));
        Ok(Self::new(number(x)?, number(y)?))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}
