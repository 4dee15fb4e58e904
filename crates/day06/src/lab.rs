//! The map: its rocks and its guard.

use aoc_grid::{BitGrid, Heading, Level, Map, Marker, ParseError, Point, Size};
use fearless_simd::dispatch;

use crate::rock_index::RockIndex;

/// The symbols are in the order of [`Heading::ALL`].
pub const GUARD: Marker = Marker { name: "guard", symbols: "^>v<" };

const MAX_TABLE_BYTES: u64 = 4 << 30;

/// What the tables take, at most, for each rock and for each row or column. Within the limit, the
/// tour's times also fit in the 30 bits that a batch has for them.
const BYTES_PER_ROCK: u64 = 168;
const BYTES_PER_LINE: u64 = 96;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a map of a lab.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The solver's tables would take this many bytes, which is over 4 GiB.
    #[error("this map needs {} MiB of tables, over the limit of {} GiB", .0 >> 20, MAX_TABLE_BYTES >> 30)]
    TooLarge(u64),
    /// The guard loops even with no rock added.
    #[error("the guard never leaves the map, even with no obstruction added")]
    NeverLeaves,
    /// An obstruction was to go somewhere else than on free floor.
    #[error("an obstruction cannot go on {at}: {why}")]
    Obstruction {
        /// The cell.
        at: Point,
        /// What is wrong with it.
        why: &'static str,
    },
}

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
    pub(crate) index: RockIndex,
    rocks: Vec<Point>,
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
        let rocks = dispatch!(level, _ => list_rocks(&walls))?;
        let size = walls.size();
        Ok(Self {
            level,
            index: dispatch!(level, _ => RockIndex::new(size, &rocks)),
            rocks,
            size,
            guard,
        })
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every rock.
    pub fn rocks(&self) -> &[Point] {
        &self.rocks
    }

    /// The guard before her first step.
    pub fn guard(&self) -> Guard {
        self.guard
    }
}

#[inline(always)]
fn list_rocks(walls: &BitGrid) -> Result<Vec<Point>, Error> {
    let (count, Size { width, height }) = (walls.count(), walls.size());
    let bytes = BYTES_PER_ROCK * count as u64 + BYTES_PER_LINE * (width + height) as u64;
    if bytes > MAX_TABLE_BYTES {
        return Err(Error::TooLarge(bytes));
    }
    let mut rocks = Vec::with_capacity(count);
    walls.for_each(|rock| rocks.push(rock));
    Ok(rocks)
}
