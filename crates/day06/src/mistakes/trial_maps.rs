//! Maps on which to try someone's solver. They keep the promises of the real inputs, so that a
//! solver that relies on those is not blamed.

use std::iter;
use std::ops::RangeInclusive;

use aoc_grid::{Grid, Heading, Point, Size};
use fastrand::Rng;
use itertools::iproduct;

use crate::generate::generate;
use crate::lab::Lab;

/// Every known mistake shows on maps with these sides.
pub const SMALL_SIDES: RangeInclusive<usize> = 4..=7;

/// A fair map stays fair if more of this is put around it.
pub const FILLER: char = '.';

/// Up to this side, rocks are scattered at random. On a larger map she would leave too soon.
const MAX_SCATTERED: usize = 10;

/// A random map is the best of up to this many.
const MAX_CHOICES: u64 = 16;

/// Whether the map is square and has a guard who starts inside it, facing north with room to step,
/// turns at least once, and leaves.
pub fn is_fair(text: &str) -> bool {
    let Ok(lab) = Lab::parse(text) else { return false };
    let (size, guard, route) = (lab.size(), lab.guard(), lab.route());
    size.width == size.height
        && guard.heading == Heading::North
        && size.neighbours(guard.at).count() == 4
        && route.legs().nth(1).is_some_and(|(turned, _)| turned.at != guard.at)
        && route.loop_start().is_none()
}

/// A fair map with this side, or with the smallest of [`SMALL_SIDES`].
pub fn random(side: usize, seed: u64) -> String {
    let (side, mut rng) = (side.max(*SMALL_SIDES.start()), Rng::with_seed(seed));
    let maps = iter::repeat_with(|| {
        if side > MAX_SCATTERED { generate(side, rng.u64(..)) } else { scatter(side, &mut rng) }
    });
    // The more she turns, the more there is to get wrong.
    let turns = |text: &String| Lab::parse(text).map_or(0, |lab| lab.route().legs().count());
    let choices = 1 + (seed % MAX_CHOICES) as usize;
    maps.filter(|text| is_fair(text)).take(choices).max_by_key(turns).unwrap_or_default()
}

fn scatter(side: usize, rng: &mut Rng) -> String {
    let mut map = Grid::new(Size::square(side), b'.');
    for cell in map.size().points().filter(|_| rng.u32(..4) == 0) {
        map[cell] = b'#';
    }
    let [x, y] = [(); 2].map(|()| rng.u32(..side as u32) as usize);
    map[Point::new(x, y)] = b'^';
    map.to_string()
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
