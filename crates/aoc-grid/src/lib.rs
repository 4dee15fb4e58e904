//! What grid puzzles share: points and headings, grids of values and of bits, and their parsers.
//!
//! [`Grid::parse`] is the plain way to read any grid of letters, digits or signs:
//!
//! ```
//! use aoc_grid::{Grid, Point};
//!
//! let grid = Grid::parse("My heights\r\n012\r\n543\r\n", |cell| cell.is_ascii_digit())?;
//! let around: Vec<u8> = grid.size().neighbours(Point::new(0, 0)).map(|at| grid[at]).collect();
//! assert_eq!(around, b"15");
//!
//! let error = Grid::parse("012\n54?", |cell| cell.is_ascii_digit()).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 3: unknown character '?'\n  54?\n    ^");
//! # Ok::<(), aoc_grid::ParseError>(())
//! ```
//!
//! [`Map::parse`] is the fast way to read walls and floor into bits:
//!
//! ```
//! use aoc_grid::{Level, Map, Marker, Point};
//!
//! let player = Marker { name: "player", symbols: "@" };
//! let Map { walls, marks: [mark] } = Map::parse(Level::new(), "#..\n.@#", [player])?;
//! assert_eq!((walls.count(), mark.at), (2, Point::new(1, 1)));
//! # Ok::<(), aoc_grid::ParseError>(())
//! ```

mod alphabet;
mod bits;
mod error;
mod grid;
mod heading;
mod map;
mod marker;
mod point;
mod rows;
mod size;
mod text;
mod work;

pub use bits::{BitGrid, ones};
pub use error::{Fault, ParseError, Place};
pub use fearless_simd::Level;
pub use grid::Grid;
pub use heading::Heading;
pub use map::Map;
pub use marker::{Form, Mark, Marker};
pub use point::{Offset, ParsePointError, Point};
pub use rows::Rows;
pub use size::Size;
pub use text::MAX_INPUT_BYTES;
pub use work::{join, share_out};

/// The answers to both parts of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// The answer to part 1.
    pub part1: u64,
    /// The answer to part 2.
    pub part2: u64,
}
