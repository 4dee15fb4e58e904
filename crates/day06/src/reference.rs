//! The rules, step by step. The fast solver is tested against this one.

use aoc_grid::{Grid, Point};
use hashbrown::HashSet;
use itertools::Itertools;

use crate::error::Error;
use crate::lab::Lab;

/// The most cells that a map may have here. Part 1 then takes about a second at most.
pub const MAX_CELLS: u64 = 10_000_000;

/// The limit of [`loop_spots`] on the map's cells times the visited cells. It walks once for each
/// visited cell, and a walk may cover the whole map. At the limit, a spiral takes about ten
/// seconds.
pub const MAX_WORK: u64 = 10_000_000_000;

/// Part 1: the cells that the guard stands on, sorted.
///
/// # Errors
/// If she never leaves, or the map has more than [`MAX_CELLS`].
pub fn visited(lab: &Lab) -> Result<Vec<Point>, Error> {
    check_limit("cells", lab.size().area() as u64, MAX_CELLS)?;
    let rocks: HashSet<_> = lab.rocks().iter().collect();
    let headings = walk(lab, |cell| rocks.contains(&cell)).ok_or(Error::NeverLeaves)?;
    Ok(lab.size().points().filter(|&cell| headings[cell] != 0).sorted_unstable().collect())
}

/// Part 2: the cells where one more rock makes her loop, sorted. It tries each visited cell.
///
/// # Errors
/// If she never leaves even without that rock, or the map is over [`MAX_CELLS`] or [`MAX_WORK`].
pub fn loop_spots(lab: &Lab) -> Result<Vec<Point>, Error> {
    let visited = visited(lab)?;
    let work = lab.size().area() as u64 * visited.len() as u64;
    check_limit("cells times visited cells", work, MAX_WORK)?;
    let rocks: HashSet<_> = lab.rocks().iter().collect();
    let loops = |spot| walk(lab, |cell| cell == spot || rocks.contains(&cell)).is_none();
    Ok(visited.into_iter().filter(|&spot| spot != lab.guard().at && loops(spot)).collect())
}

/// Follows her until she leaves, and returns for each cell a bit for each heading in which she has
/// stood on it. Returns `None` if she stands on a cell in the same heading twice.
fn walk(lab: &Lab, is_rock: impl Fn(Point) -> bool) -> Option<Grid<u8>> {
    let mut guard = lab.guard();
    let mut headings = Grid::new(lab.size(), 0);
    while headings[guard.at] & 1 << guard.heading as u8 == 0 {
        headings[guard.at] |= 1 << guard.heading as u8;
        match lab.size().step(guard.at, guard.heading) {
            None => return Some(headings),
            Some(ahead) if is_rock(ahead) => guard.heading = guard.heading.right(),
            Some(ahead) => guard.at = ahead,
        }
    }
    None
}

fn check_limit(what: &'static str, found: u64, limit: u64) -> Result<(), Error> {
    if found <= limit { Ok(()) } else { Err(Error::ReferenceLimit { what, found, limit }) }
}
