//! The map: its rocks and its guard.

use aoc_grid::{BitGrid, Heading, Level, Map, Marker, Point, Size};
use fearless_simd::dispatch;

use crate::error::{Error, MAX_TABLE_BYTES};
use crate::guard::Guard;
use crate::rock_index::{RockIndex, Word};

/// The symbols are in the order of [`Heading::ALL`].
pub const GUARD: Marker = Marker { name: "guard", symbols: "^>v<" };

/// On a large map the tour keeps six `u32` for a lane: a record of four, and at most one second lap
/// for each of its two events.
pub const BYTES_PER_LANE: u64 = 6 * size_of::<u32>() as u64;

/// A rock is listed as a point, and a lane ends at each of its four sides.
const BYTES_PER_ROCK: u64 = size_of::<Point>() as u64 + 4 * BYTES_PER_LANE;

/// A row or column has two lanes that end at the edge, and however short it is, it has a word in
/// the index and one in the patrol's footprints. Those are freed before the filing, which needs a
/// word for each column.
const BYTES_PER_LINE: u64 = 2 * BYTES_PER_LANE + (size_of::<Word>() + size_of::<u64>()) as u64;

/// The rocks of a word are listed in batches of this many, and the surplus is cut off again. One
/// batch is nearly always enough, so the processor need not guess how many rocks there are.
const BATCH: usize = 8;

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
        let index = dispatch!(level, _ => RockIndex::new(walls.size(), &rocks));
        Ok(Self { level, index, rocks, size: walls.size(), guard })
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every rock, in reading order.
    pub fn rocks(&self) -> &[Point] {
        &self.rocks
    }

    /// The guard before her first step.
    pub fn guard(&self) -> Guard {
        self.guard
    }
}

/// Lists the rocks, unless the tables for so many would be over the limit.
#[inline(always)]
fn list_rocks(walls: &BitGrid) -> Result<Vec<Point>, Error> {
    let (count, Size { width, height }) = (walls.count(), walls.size());
    let bytes = BYTES_PER_ROCK * count as u64 + BYTES_PER_LINE * (width + height) as u64;
    if bytes > MAX_TABLE_BYTES {
        return Err(Error::TooLarge(bytes));
    }
    let mut rocks = Vec::with_capacity(count + BATCH);
    for y in 0..height {
        for (i, mut word) in walls.row(y).iter().copied().enumerate() {
            let end = rocks.len() + word.count_ones() as usize;
            while word != 0 {
                rocks.extend((0..BATCH).map(|_| {
                    let x = 64 * i + word.trailing_zeros() as usize;
                    word &= word.wrapping_sub(1);
                    Point::new(x, y)
                }));
            }
            rocks.truncate(end);
        }
    }
    Ok(rocks)
}
