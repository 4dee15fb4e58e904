//! The rules, step by step. The fast solver is tested against this one.

use aoc_grid::{Answers, Point, Size};
use hashbrown::HashSet;
use itertools::Itertools;

use crate::{Error, Guard, Lab};

/// Both answers for the map in `text`, by trying a rock on every visited cell.
///
/// # Errors
/// As for [`crate::solve`].
pub fn solve(text: &str) -> Result<Answers, Error> {
    let (visited, loop_spots) = cells(&Lab::parse(text)?)?;
    Ok(Answers { part1: visited.len() as u64, part2: loop_spots.len() as u64 })
}

/// The visited cells and the loop spots.
pub(crate) fn cells(lab: &Lab) -> Result<(Vec<Point>, Vec<Point>), Error> {
    let (size, start) = (lab.size(), lab.guard());
    let rocks: HashSet<Point> = lab.rocks().iter().copied().collect();
    let patrol = walk(size, start, |cell| rocks.contains(&cell)).ok_or(Error::NeverLeaves)?;
    let visited = patrol.iter().map(|guard| guard.at).sorted().dedup().collect_vec();

    let loops =
        |&spot: &Point| walk(size, start, |cell| cell == spot || rocks.contains(&cell)).is_none();
    let loop_spots =
        visited.iter().copied().filter(|&spot| spot != start.at).filter(loops).collect();
    Ok((visited, loop_spots))
}

/// Every state of the guard until she leaves, or `None` if one comes up twice.
fn walk(size: Size, mut guard: Guard, is_rock: impl Fn(Point) -> bool) -> Option<HashSet<Guard>> {
    let mut seen = HashSet::new();
    while seen.insert(guard) {
        match size.step(guard.at, guard.heading) {
            None => return Some(seen),
            Some(ahead) if is_rock(ahead) => guard.heading = guard.heading.right(),
            Some(ahead) => guard.at = ahead,
        }
    }
    None
}
