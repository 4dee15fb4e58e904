//! Maps for the tests.

use aoc_grid::{Grid, Point, Size};
use aoc_testkit::awkward_lengths;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::TestRng;

pub fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let short = || 1..12_usize;
    prop_oneof![6 => (short(), short()), 1 => (awkward_lengths(), short()), 1 => (short(), awkward_lengths())]
}

/// A corridor that may turn anywhere and touch the edge: a walk that keeps clear of itself.
pub fn free_corridors() -> impl Strategy<Value = String> {
    sizes().prop_perturb(|(width, height), mut rng| {
        let size = Size { width: width + 1, height };
        let is_clear =
            |cell, seen: &Grid<bool>| size.neighbours(cell).filter(|&next| seen[next]).count() == 1;
        draw(size, &walk(size, &mut rng, is_clear))
    })
}

/// A corridor that turns only on stops, with or without a wall on each of its sides.
pub fn corridors() -> impl Strategy<Value = String> {
    (sizes(), [0..2_usize, 0..2, 0..2, 0..2]).prop_perturb(
        |((width, height), [n, e, s, w]), mut rng| {
            let stops = walk(Size { width: width + 1, height }, &mut rng, |_, _| true);
            let size = Size { width: w + 2 * width + 1 + e, height: n + 2 * height - 1 + s };
            draw(size, &cells(Point::new(w, n), &stops))
        },
    )
}

/// A corridor that runs to and fro through `rows` rows of `columns` stops.
pub fn serpentine((columns, rows): (usize, usize)) -> String {
    let stop = |(y, x)| Point::new(if y % 2 == 0 { x } else { columns - 1 - x }, y);
    let stops = (0..rows).cartesian_product(0..columns).map(stop).collect_vec();
    draw(Size { width: 2 * columns, height: 2 * rows }, &cells(Point::new(1, 1), &stops))
}

/// A random walk over new cells that are `allowed`, until there is none.
fn walk(size: Size, rng: &mut TestRng, allowed: impl Fn(Point, &Grid<bool>) -> bool) -> Vec<Point> {
    let mut path = Vec::new();
    let mut seen = Grid::new(size, false);
    let mut next =
        Some(Point::new(rng.random_range(0..size.width), rng.random_range(0..size.height)));
    while let Some(at) = next {
        path.push(at);
        seen[at] = true;
        let choices = size.neighbours(at).filter(|&cell| !seen[cell] && allowed(cell, &seen));
        next = choices.max_by_key(|_| rng.next_u32());
    }
    path
}

/// The cells of a path through `stops`, whose columns and rows are counted in hops from `corner`.
fn cells(corner: Point, stops: &[Point]) -> Vec<Point> {
    let twice = stops.iter().flat_map(|stop| [stop; 2]);
    twice
        .tuple_windows()
        .map(|(a, b)| Point::new(a.x + b.x + corner.x, a.y + b.y + corner.y))
        .collect()
}

fn draw(size: Size, path: &[Point]) -> String {
    let mut map = Grid::new(size, b'#');
    for &cell in path {
        map[cell] = b'.';
    }
    (map[path[0]], map[path[path.len() - 1]]) = (b'S', b'E');
    map.to_string()
}
