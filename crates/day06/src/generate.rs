//! Maps like the real ones.
//!
//! Among rocks scattered at random a guard leaves after a few turns. So the patrol is laid out
//! first, with a rock wherever she is to turn, and the other rocks go where she does not walk.

use std::iter;

use aoc_grid::{Grid, Heading, Point, Size};
use fastrand::Rng;
use itertools::Itertools;

use crate::lab::Guard;

/// The width and height of a real map.
pub const SIDE: usize = 130;

/// A real map has about this many rocks and visited cells.
const ROCKS: usize = 820;
const VISITED: usize = 4700;

/// A map of `side` by `side` cells that the guard leaves. The same arguments give the same map.
pub fn generate(side: usize, seed: u64) -> String {
    let side = side.max(1);
    let size = Size::square(side);
    let mut plan = Plan {
        size,
        map: Grid::new(size, b'.'),
        walked: Grid::new(size, 0),
        visited: 0,
        legs: Vec::new(),
        rng: Rng::with_seed(seed),
    };

    // She roams one tile of the real size after another, row by row and back and forth.
    let tiles = (side / SIDE).max(1);
    let tile = side.div_ceil(tiles);
    let [x, y] = [(); 2].map(|()| tile / 3 + plan.below(tile.div_ceil(3)));
    let start = Guard { at: Point::new(x, y), heading: Heading::North };
    let mut guard = start;
    for (row, column) in (0..tiles).cartesian_product(0..tiles) {
        let column = if row % 2 == 0 { column } else { tiles - 1 - column };
        let goal = plan.visited + share(VISITED, tile * tile);
        for _ in 0..8 * tile {
            if plan.visited >= goal {
                break;
            }
            guard = plan.advance(guard, |cell, heading| match heading {
                Heading::North => cell.y >= row * tile,
                Heading::East => cell.x < (column + 1) * tile,
                Heading::South => cell.y < (row + 1) * tile,
                Heading::West => cell.x >= column * tile,
            });
        }
    }
    while !plan.leave(guard) {
        guard = plan.advance(guard, |_, _| true);
    }

    let free = size.points().filter(|&cell| plan.is_free(cell)).count();
    let missing = share(ROCKS, size.area()).saturating_sub(plan.legs.len());
    for cell in size.points() {
        if plan.is_free(cell) && plan.below(free) < missing {
            plan.map[cell] = b'#';
        }
    }
    plan.map[start.at] = b'^';
    plan.map.to_string()
}

/// How many of something belong in `area` cells, if a real map has `count` of them.
fn share(count: usize, area: usize) -> usize {
    (count as u64 * area as u64 / (SIDE * SIDE) as u64) as usize
}

/// A map in the making, and the patrol so far.
struct Plan {
    size: Size,
    map: Grid<u8>,
    /// For each cell, one bit for each heading in which she has stood on it.
    walked: Grid<u8>,
    visited: usize,
    legs: Vec<Leg>,
    rng: Rng,
}

/// A leg of the patrol, with all that it takes to undo it.
struct Leg {
    from: Guard,
    cells: usize,
    new_rock: Option<Point>,
}

impl Plan {
    /// Adds a leg of random length, or takes back a few legs if there is none without a loop.
    fn advance(&mut self, from: Guard, in_tile: impl Fn(Point, Heading) -> bool) -> Guard {
        let Guard { heading, .. } = from;
        let run = self.run(from).take_while_inclusive(|&cell| in_tile(cell, heading));
        let stops = run.enumerate().filter_map(|(steps, at)| {
            let rock = self.size.step(at, heading).filter(|&rock| self.walked[rock] == 0)?;
            Some((steps + 1, at, rock))
        });
        let stops = stops.collect_vec();
        if stops.is_empty() {
            return self.back_up(from);
        }
        let (cells, at, rock) = stops[self.below(stops.len())];
        self.toggle(from, cells);
        self.legs.push(Leg { from, cells, new_rock: self.is_free(rock).then_some(rock) });
        self.map[rock] = b'#';
        Guard { at, heading: heading.right() }
    }

    /// Takes back a random number of legs, and returns where she then stands.
    fn back_up(&mut self, mut guard: Guard) -> Guard {
        while let Some(Leg { from, cells, new_rock }) = self.legs.pop() {
            self.toggle(from, cells);
            if let Some(rock) = new_rock {
                self.map[rock] = b'.';
            }
            guard = from;
            if self.rng.bool() {
                break;
            }
        }
        guard
    }

    /// Walks her off the map, if the way is clear.
    fn leave(&mut self, from: Guard) -> bool {
        let cells = self.run(from).count();
        let clear = self.ray(from).nth(cells).is_none();
        if clear {
            self.toggle(from, cells);
        }
        clear
    }

    /// Her cell and those ahead, up to a rock or to one that she has walked in this heading.
    fn run(&self, from: Guard) -> impl Iterator<Item = Point> {
        let bit = 1 << from.heading as u8;
        self.ray(from)
            .take_while(move |&cell| self.map[cell] != b'#' && self.walked[cell] & bit == 0)
    }

    /// Her cell and those ahead, up to the edge of the map.
    fn ray(&self, from: Guard) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        iter::successors(Some(from.at), move |&cell| size.step(cell, from.heading))
    }

    /// Marks a leg as walked, or removes those marks again.
    fn toggle(&mut self, from: Guard, cells: usize) {
        for cell in self.ray(from).take(cells) {
            self.visited += usize::from(self.walked[cell] == 0);
            self.walked[cell] ^= 1 << from.heading as u8;
            self.visited -= usize::from(self.walked[cell] == 0);
        }
    }

    /// Whether a rock can go on `cell` without changing the patrol.
    fn is_free(&self, cell: Point) -> bool {
        self.map[cell] == b'.' && self.walked[cell] == 0
    }

    /// Draws a `u32`, so that the width of `usize` cannot change the map.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}
