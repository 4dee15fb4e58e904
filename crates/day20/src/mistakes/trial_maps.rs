//! Maps on which to try someone's solver. They keep the promises of the real inputs, so that a
//! solver that relies on those is not blamed.

use std::iter;
use std::ops::RangeInclusive;

use aoc_grid::{Grid, Point, Size};
use fastrand::Rng;
use itertools::Itertools;

use crate::generate::generate;
use crate::rules::Rules;
use crate::track::Track;

/// Every known mistake shows on maps with these sides. A smaller map is narrower than the longest
/// cheat, and some solvers take it for the example.
pub const SMALL_SIDES: RangeInclusive<usize> = 21..=25;

/// A fair map stays fair if an even number of rows and columns of this are put around it.
pub const FILLER: char = '#';

/// Whether the map is *fair*: a walled square with an odd side of at least 21, whose track is one
/// corridor that starts, turns and ends on cells with two odd coordinates, and on which some cheat
/// counts in part 1.
pub fn is_fair(text: &str) -> bool {
    let cheats = Track::parse(text).and_then(|track| track.race()?.count(Rules::PART_1));
    cheats.is_ok_and(|cheats| cheats > 0) && corridor(text).is_some()
}

/// A fair map with about this side.
pub fn random(side: usize, seed: u64) -> String {
    let side = side.max(*SMALL_SIDES.start()) | 1;
    let mut rng = Rng::with_seed(seed);
    iter::repeat_with(|| generate(side, rng.u64(..))).find(|map| is_fair(map)).unwrap_or_default()
}

/// Fair maps that are `text` with a piece cut off one end of its corridor, boldest cut first.
pub fn simpler(text: &str) -> impl Iterator<Item = String> {
    let path = corridor(text).unwrap_or_default();
    // The ends must stay on odd cells, so a cut takes an even number of cells.
    let pairs = iter::successors(Some(path.len() / 4), |pairs| Some(pairs / 2));
    let cuts = pairs.take_while(|&pairs| pairs > 0).map(|pairs| 2 * pairs);
    let maps = cuts.flat_map(move |cut| [draw(&path[cut..]), draw(&path[..path.len() - cut])]);
    maps.filter(|map| is_fair(map))
}

/// The cells from `S` to `E`, if the map has the shape of a fair one.
fn corridor(text: &str) -> Option<Vec<Point>> {
    let track = Track::parse(text).ok()?;
    let size = track.size();
    let times = track.times().ok()?;
    let cells = size.points().filter(|&cell| track.contains(cell));
    let path = cells.sorted_by_key(|&cell| times.at(cell)).collect_vec();
    let is_inside = |cell: &Point| size.neighbours(*cell).count() == 4;
    let is_fair = size == Size::square(size.width.max(*SMALL_SIDES.start()) | 1)
        && path.len() == times.best() as usize + 1
        && path.iter().all(is_inside)
        && path.len() % 2 == 1
        && path.iter().step_by(2).all(|cell| cell.x % 2 == 1 && cell.y % 2 == 1);
    is_fair.then_some(path)
}

/// The smallest fair square that holds `path`.
fn draw(path: &[Point]) -> String {
    let span =
        |of: fn(&Point) -> usize| path.iter().map(of).minmax().into_option().unwrap_or((0, 0));
    let ((left, right), (top, bottom)) = (span(|cell| cell.x), span(|cell| cell.y));
    let side = ((right - left).max(bottom - top) + 3).max(*SMALL_SIDES.start());
    let mut map = Grid::new(Size::square(side), b'#');
    let symbols = iter::once(b'S').chain(iter::repeat_n(b'.', path.len() - 2)).chain(*b"E");
    for (cell, symbol) in path.iter().zip(symbols) {
        map[Point::new(cell.x - left + 1, cell.y - top + 1)] = symbol;
    }
    map.to_string()
}
