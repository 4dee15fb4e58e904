//! The rules, step by step. The fast solver is tested against this one.

use aoc_grid::Point;
use hashbrown::HashSet;
use itertools::Itertools;

use crate::{Error, Lab};

/// Part 1: the cells that the guard stands on, sorted.
///
/// # Errors
/// If she never leaves.
pub fn visited(lab: &Lab) -> Result<Vec<Point>, Error> {
    let rocks: HashSet<_> = lab.rocks().iter().collect();
    let path = walk(lab, |cell| rocks.contains(&cell)).ok_or(Error::NeverLeaves)?;
    Ok(path.into_iter().sorted().dedup().collect())
}

/// Part 2: the cells where one more rock makes her loop, sorted. It tries each visited cell.
///
/// # Errors
/// If she never leaves even without that rock.
pub fn loop_spots(lab: &Lab) -> Result<Vec<Point>, Error> {
    let rocks: HashSet<_> = lab.rocks().iter().collect();
    let loops = |spot| walk(lab, |cell| cell == spot || rocks.contains(&cell)).is_none();
    Ok(visited(lab)?.into_iter().filter(|&spot| spot != lab.guard().at && loops(spot)).collect())
}

/// Her steps until she leaves, or `None` if she makes the same turn twice.
fn walk(lab: &Lab, is_rock: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let mut guard = lab.guard();
    let (mut path, mut turns) = (vec![guard.at], HashSet::new());
    while let Some(ahead) = lab.size().step(guard.at, guard.heading) {
        if !is_rock(ahead) {
            guard.at = ahead;
            path.push(ahead);
        } else if turns.insert(guard) {
            guard.heading = guard.heading.right();
        } else {
            return None;
        }
    }
    Some(path)
}
