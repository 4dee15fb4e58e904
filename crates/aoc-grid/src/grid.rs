//! A value for every cell.

use std::any::Any;
use std::fmt;
use std::ops::{Index, IndexMut};

use crate::error::ParseError;
use crate::point::Point;
use crate::rows::Rows;
use crate::size::Size;

/// A value for every cell of a map. Indexing off the map panics.
///
/// Its `Debug` form draws it, with the bytes of a map as characters:
///
/// ```
/// let grid = aoc_grid::Grid::parse("09\n12", |cell| cell.is_ascii_digit())?;
/// assert_eq!(format!("{grid:?}"), "Grid 2×2\n09\n12");
/// assert_eq!(format!("{:?}", grid.map(|&cell| 2 * (cell - b'0'))), "Grid 2×2\n 0 18\n 2  4");
/// # Ok::<(), aoc_grid::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// The value at `point`, unless that is off the map.
    ///
    /// ```
    /// # use aoc_grid::{Grid, Heading, Point, Size};
    /// let grid = Grid::new(Size::square(2), 7);
    /// let corner = Point::new(0, 0);
    /// assert_eq!((grid.get(corner), grid.get(corner + Heading::West)), (Some(&7), None));
    /// ```
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.size.contains(point).then(|| &self[point])
    }

    /// A grid of what `change` makes of each value.
    ///
    /// ```
    /// let walls = aoc_grid::Grid::parse(".#", |_| true)?.map(|&cell| cell == b'#');
    /// assert!(walls.rows().eq([[false, true]]));
    /// # Ok::<(), aoc_grid::ParseError>(())
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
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

impl<T: PartialEq> Grid<T> {
    /// The first cell that holds `value`, in reading order.
    ///
    /// ```
    /// let maze = aoc_grid::Grid::parse("#.\n.S", |cell| b"#.S".contains(&cell))?;
    /// assert_eq!((maze.find(b'S'), maze.find(b'E')), (Some((1, 1).into()), None));
    /// # Ok::<(), aoc_grid::ParseError>(())
    /// ```
    pub fn find(&self, value: T) -> Option<Point> {
        self.positions(value).next()
    }

    /// Every cell that holds `value`, in reading order.
    ///
    /// ```
    /// let heights = aoc_grid::Grid::parse("010", |cell| cell.is_ascii_digit())?;
    /// assert!(heights.positions(b'0').map(|cell| cell.x).eq([0, 2]));
    /// # Ok::<(), aoc_grid::ParseError>(())
    /// ```
    pub fn positions(&self, value: T) -> impl Iterator<Item = Point> {
        self.cells().filter_map(move |(point, cell)| (*cell == value).then_some(point))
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

impl<T: fmt::Debug + 'static> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {}", self.size)?;
        if let Some(map) = (self as &dyn Any).downcast_ref::<Grid<u8>>()
            && map.cells.iter().all(u8::is_ascii_graphic)
        {
            return write!(f, "\n{}", map.to_string().trim_end());
        }
        let texts = self.map(|cell| format!("{cell:?}"));
        let width = texts.cells.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        let gap = |point: Point| if point.x == 0 { '\n' } else { ' ' };
        texts.cells().try_for_each(|(point, text)| write!(f, "{}{text:>width$}", gap(point)))
    }
}
