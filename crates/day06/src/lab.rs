//! The map: its rocks and its guard.

use std::sync::OnceLock;

use aoc_grid::{Heading, Level, Map, Marker, Point, Size};
use fearless_simd::dispatch;

use crate::error::{Error, MAX_TABLE_BYTES};
use crate::guard::Guard;
use crate::rock_index::{Block, RockIndex};

/// The symbols are in the order of [`Heading::ALL`].
pub const GUARD: Marker = Marker { name: "guard", symbols: "^>v<" };

/// On a large map the tour keeps at most five `u32` for a lane: a record of three, and two for its
/// share of a cycle's second laps and leaf.
pub const BYTES_PER_LANE: u64 = 5 * size_of::<u32>() as u64;

/// A rock is listed as two `u32`, and a lane ends at each of its four sides.
const BYTES_PER_ROCK: u64 = size_of::<[u32; 2]>() as u64 + 4 * BYTES_PER_LANE;

/// A row or column has two lanes that end at the edge, and a block however short it is.
const BYTES_PER_LINE: u64 = 2 * BYTES_PER_LANE + size_of::<Block>() as u64;

/// A map with rocks and one guard.
#[derive(Clone, Debug)]
pub struct Lab {
    pub(crate) level: Level,
    pub(crate) index: RockIndex,
    /// The solver has no use for the rocks as points, so they are listed only on request.
    rocks: OnceLock<Vec<Point>>,
    size: Size,
    guard: Guard,
}

impl Lab {
    /// Reads a map of floor (`.`), rocks (`#`) and one guard (`^`, `>`, `v` or `<`).
    ///
    /// # Errors
    /// If the text is not such a map, or the map is too large.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_at(Level::new(), text)
    }

    pub(crate) fn parse_at(level: Level, text: &str) -> Result<Self, Error> {
        let Map { walls, marks: [mark] } = Map::parse(level, text, [GUARD])?;
        let guard = Guard { at: mark.at, heading: Heading::ALL[mark.symbol] };
        let size = walls.size();
        let count = dispatch!(level, _ => walls.count());
        let lines = size.width + size.height;
        let bytes = BYTES_PER_ROCK * count as u64 + BYTES_PER_LINE * lines as u64;
        if bytes > MAX_TABLE_BYTES {
            return Err(Error::TooLarge(bytes));
        }
        let index = dispatch!(level, _ => RockIndex::new(&walls, count));
        Ok(Self { level, index, rocks: OnceLock::new(), size, guard })
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every rock, in reading order.
    pub fn rocks(&self) -> &[Point] {
        let points = self.index.rocks.iter().map(|&[x, y]| Point::new(x as usize, y as usize));
        self.rocks.get_or_init(|| points.collect())
    }

    /// The guard before her first step.
    pub fn guard(&self) -> Guard {
        self.guard
    }
}
