//! A value for every cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::error::ParseError;
use crate::geometry::{Point, Size};
use crate::rows::Rows;

/// A value for every cell of a map. Indexing off the map panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }
}

impl Grid<u8> {
    /// Reads a grid of the ASCII characters that `is_cell` accepts, in all the forms that
    /// [`Map::parse`](crate::Map::parse) takes.
    ///
    /// # Errors
    /// If the text is not such a grid.
    pub fn parse(text: &str, is_cell: impl Fn(u8) -> bool) -> Result<Self, ParseError> {
        let rows = Rows::of(text, &is_cell, &[])?;
        Ok(Self { size: rows.size()?, cells: rows.each().flat_map(str::bytes).collect() })
    }
}

impl<T> Grid<T> {
    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell with its value, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, &T)> {
        self.size.points().zip(&self.cells)
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width.max(1))
    }

    #[inline]
    fn offset(&self, point: Point) -> usize {
        assert!(self.size.contains(point), "{point} is off the grid");
        point.y * self.size.width + point.x
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        &self.cells[self.offset(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// A grid of bytes prints as the text of a map.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
