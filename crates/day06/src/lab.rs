//! The map: its rocks and its guard.

use std::sync::OnceLock;

use aoc_grid::{BitGrid, Heading, Level, Map, Marker, Point, Size};
use fearless_simd::dispatch;

use crate::error::{Error, MAX_TABLE_BYTES};
use crate::rock_index::{Block, RockIndex};

/// The symbols are in the order of [`Heading::ALL`].
pub const GUARD: Marker = Marker { name: "guard", symbols: "^>v<" };

/// On a large map a lane takes a record of three `u32`, and at most one more as part of a cycle.
pub const BYTES_PER_LANE: usize = 4 * size_of::<u32>();

/// Where the guard stands, and which way she faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guard {
    /// Her cell.
    pub at: Point,
    /// Her heading.
    pub heading: Heading,
}

/// A map with rocks and one guard.
#[derive(Clone, Debug)]
pub struct Lab {
    pub(crate) level: Level,
    pub(crate) rock_bits: BitGrid,
    pub(crate) index: RockIndex,
    /// The solver has no use for the rocks as points, so they are listed only on request.
    rocks: OnceLock<Vec<Point>>,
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
        let Map { walls: rock_bits, marks: [mark] } = Map::parse(level, text, [GUARD])?;
        let guard = Guard { at: mark.at, heading: Heading::ALL[mark.symbol] };
        let count = rock_bits.count();
        // A rock is listed and ends four lanes. A line, however short, has a block and two lanes.
        let lines = rock_bits.size().width + rock_bits.size().height;
        let bytes = count as u64 * (size_of::<[u32; 2]>() + 4 * BYTES_PER_LANE) as u64
            + lines as u64 * (size_of::<Block>() + 2 * BYTES_PER_LANE) as u64;
        if bytes > MAX_TABLE_BYTES {
            return Err(Error::TooLarge(bytes));
        }
        let index = dispatch!(level, _ => RockIndex::new(&rock_bits, count));
        Ok(Self { level, rock_bits, index, rocks: OnceLock::new(), guard })
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.rock_bits.size()
    }

    /// Every rock, in reading order.
    pub fn rocks(&self) -> &[Point] {
        self.rocks.get_or_init(|| {
            let mut rocks = Vec::new();
            self.rock_bits.for_each(|rock| rocks.push(rock));
            rocks
        })
    }

    /// The guard before her first step.
    pub fn guard(&self) -> Guard {
        self.guard
    }
}
