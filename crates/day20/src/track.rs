//! The map: its track, start and end.

use aoc_grid::{BitGrid, Level, Map, Marker, Point, Size};

use crate::error::Error;

pub const START: Marker = Marker { name: "start", symbols: "S" };
pub const END: Marker = Marker { name: "end", symbols: "E" };

/// A map with walls, track, a start and an end.
#[derive(Clone, Debug)]
pub struct Track {
    pub(crate) level: Level,
    pub(crate) cells: BitGrid,
    start: Point,
    end: Point,
}

impl Track {
    /// Reads a map of track (`.`), walls (`#`), one `S` and one `E`.
    ///
    /// # Errors
    /// If the text is not such a map.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_at(Level::new(), text)
    }

    pub(crate) fn parse_at(level: Level, text: &str) -> Result<Self, Error> {
        let Map { walls, marks: [start, end] } = Map::parse(level, text, [START, END])?;
        Ok(Self { level, cells: !walls, start: start.at, end: end.at })
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// Whether `cell` is track, as `S` and `E` are.
    pub fn contains(&self, cell: Point) -> bool {
        self.cells.contains(cell)
    }

    /// The cell of `S`.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The cell of `E`.
    pub fn end(&self) -> Point {
        self.end
    }
}
