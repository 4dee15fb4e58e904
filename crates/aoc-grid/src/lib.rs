//! What grid puzzles share: points and headings, grids of values and of bits, and a map parser.
//!
//! ```
//! use aoc_grid::{Level, Map, Marker, Point};
//!
//! let player = Marker { name: "player", symbols: "@" };
//! let Map { walls, marks: [mark] } = Map::parse(Level::new(), "#..\r\n.@#", [player])?;
//! assert_eq!((walls.count(), mark.at), (2, Point::new(1, 1)));
//!
//! let error = Map::parse(Level::new(), "#..\n.@?", [player]).unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 3: unknown character '?'\n  .@?\n    ^");
//! # Ok::<(), aoc_grid::ParseError>(())
//! ```

mod bits;
mod error;
mod geometry;
mod grid;
mod parse;
mod work;

pub use bits::{BitGrid, ones};
pub use error::{Fault, ParseError, Place};
pub use fearless_simd::Level;
pub use geometry::{Heading, Point, Size};
pub use grid::Grid;
pub use parse::{MAX_INPUT_BYTES, Map, Mark, Marker};
pub use work::{join, share_out};

/// The answers to both parts of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answers {
    /// The answer to part 1.
    pub part1: u64,
    /// The answer to part 2.
    pub part2: u64,
}
