//! Maps on which to try someone's solver. They keep the promises of the real inputs, so that a
//! solver that relies on those is not blamed.

use std::iter;
use std::ops::RangeInclusive;

use aoc_grid::{Grid, Heading, Point, Size};
use fastrand::Rng;
use itertools::iproduct;

use super::way_out::WayOut;
use crate::generate::generate;
use crate::lab::Lab;

/// Maps with these sides show every known mistake that does not need large numbers.
pub const SMALL_SIDES: RangeInclusive<usize> = 5..=8;

/// No rock makes her loop on this map, so a solver ends on it even if it cannot find loops.
pub const EASIEST: &str = "..#..\n.....\n#....\n..^.#\n.#...\n";

/// More of this around a map does not change her patrol on it.
pub const FILLER: char = '.';

/// Up to this side, rocks are scattered at random. On a larger map she would leave too soon.
const MAX_SCATTERED: usize = 10;

/// A map with scattered rocks is the best of up to this many.
const MAX_CHOICES: u64 = 16;

/// Whether the map is *fair*, which means that it shares these traits of the real inputs:
///
/// - It is square, and has a rock on each of its four edges.
/// - The guard starts inside it, facing north, with at most one rock beside her.
/// - She takes a step before each turn of her patrol, and leaves.
/// - Some added rock makes her loop, and none makes her way out longer than the map has cells.
pub fn is_fair(text: &str) -> bool {
    let Ok(lab) = Lab::parse(text) else { return false };
    let Ok(patrol) = lab.patrol() else { return false };
    let size = lab.size();
    let has_rock = |edge| lab.rocks().iter().any(|&rock| size.step(rock, edge).is_none());
    let around_start = || size.neighbours(lab.guard().at);
    let mut ways_out = patrol.cells().into_iter().filter_map(|spot| WayOut::with_rock(&lab, spot));
    size.width == size.height
        && Heading::ALL.into_iter().all(has_rock)
        && lab.guard().heading == Heading::North
        && around_start().count() == 4
        && around_start().filter(|cell| lab.rocks().contains(cell)).count() <= 1
        && lab.route().legs().all(|(from, to)| from.at != to)
        && patrol.loop_spots().count() > 0
        && ways_out.all(|way| way.steps + way.turns < size.area())
}

/// A fair map with this side, or with the smallest of [`SMALL_SIDES`].
pub fn random(side: usize, seed: u64) -> String {
    let side = side.max(*SMALL_SIDES.start());
    let mut rng = Rng::with_seed(seed);
    let maps = iter::repeat_with(|| {
        let map = if side > MAX_SCATTERED {
            generate(side, rng.u64(..))
        } else {
            scatter(side, &mut rng)
        };
        with_rock_in_each_line(&map, &mut rng)
    });
    // The more she turns, the more there is to get wrong.
    let turns = |text: &String| Lab::parse(text).map_or(0, |lab| lab.route().legs().count());
    let choices = if side > MAX_SCATTERED { 1 } else { 1 + (seed % MAX_CHOICES) as usize };
    maps.flatten().filter(|text| is_fair(text)).take(choices).max_by_key(turns).unwrap_or_default()
}

fn scatter(side: usize, rng: &mut Rng) -> String {
    let mut map = Grid::new(Size::square(side), b'.');
    for cell in map.size().points().filter(|_| rng.u32(..6) == 0) {
        map[cell] = b'#';
    }
    let [x, y] = [(); 2].map(|()| rng.u32(..side as u32) as usize);
    map[Point::new(x, y)] = b'^';
    map.to_string()
}

/// Nearly every row and column of a real input has a rock. This adds those that `text` lacks, away
/// from the patrol. It is `None` if she never leaves.
fn with_rock_in_each_line(text: &str, rng: &mut Rng) -> Option<String> {
    let visited = Lab::parse(text).ok()?.patrol().ok()?.cells();
    let mut map = Grid::parse(text, |_| true).ok()?;
    let side = map.size().width;
    for (i, cell) in iproduct!(0..side, [Point::new, |y, x| Point::new(x, y)]) {
        let line = (0..side).map(|along| cell(i, along));
        if line.clone().all(|at| map[at] != b'#') {
            let free = line.filter(|at| visited.binary_search(at).is_err());
            map[free.max_by_key(|_| rng.u32(..))?] = b'#';
        }
    }
    Some(map.to_string())
}

/// Fair maps that are `text` with fewer rows and columns or with fewer rocks, boldest cut first.
pub fn simpler(text: &str) -> impl Iterator<Item = String> {
    let rows: Vec<_> = text.lines().collect();
    let side = rows.len();
    let cuts = halves(side / 2).flat_map(move |cut| {
        let starts = (0..=side - cut).step_by(cut);
        // There are too many ways to cut a thin strip from a large map to try them all.
        let ways =
            iproduct!(starts.clone(), starts).filter(move |(x, y)| side <= 8 * cut || x == y);
        ways.map(move |(x, y)| (x..x + cut, y..y + cut))
    });
    let smaller = cuts.map(move |(columns, gone)| {
        let kept = rows[..gone.start].iter().chain(&rows[gone.end..]);
        kept.flat_map(|row| [&row[..columns.start], &row[columns.end..], "\n"]).collect()
    });

    let rocks: Vec<_> = text.match_indices('#').map(|(at, _)| at).collect();
    let groups = halves(rocks.len().div_ceil(2)).flat_map(move |cut| {
        rocks.chunks(cut).map(|group| group[0]..group[group.len() - 1] + 1).collect::<Vec<_>>()
    });
    let emptier = groups.map(|group| {
        [&text[..group.start], &text[group.clone()].replace('#', "."), &text[group.end..]].concat()
    });
    smaller.chain(emptier).filter(|text: &String| is_fair(text))
}

/// `first`, half of it, and so on down to 1.
fn halves(first: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(first), |cut| Some(cut / 2)).take_while(|&cut| cut > 0)
}
