//! A value for every cell.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{Point, Size};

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

impl<T> Grid<T> {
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
