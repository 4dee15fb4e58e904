//! Part 1: the cells that the guard visits, each with the heading in which she first meets it.

use aoc_grid::{Heading, Point, ones};
use fearless_simd::dispatch;
use itertools::Itertools;

use crate::rock_index::{LinePos, Lines};
use crate::{Error, Lab, Route};

/// The walk of a guard who leaves the lab.
#[derive(Clone, Debug)]
pub struct Patrol<'a> {
    pub(crate) lab: &'a Lab,
    /// Every cell but her start, which is no candidate for an obstruction.
    pub(crate) stretches: Vec<Stretch>,
}

/// Up to 64 cells that are new to one leg of the patrol, all in the same word of their line.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub heading: Heading,
    line: u32,
    block: u32,
    pub cells: u64,
}

impl Stretch {
    #[inline(always)]
    pub fn pos(self, bit: usize) -> LinePos {
        LinePos { line: self.line as usize, along: 64 * self.block as usize + bit }
    }
}

impl Lab {
    /// Follows the guard until she leaves.
    ///
    /// # Errors
    /// If she never does.
    pub fn patrol(&self) -> Result<Patrol<'_>, Error> {
        let route = self.route();
        if route.loop_start().is_some() {
            return Err(Error::NeverLeaves);
        }
        Ok(Patrol { lab: self, stretches: dispatch!(self.level, _ => first_visits(self, &route)) })
    }
}

impl Patrol<'_> {
    /// Part 1: on how many cells she stands, the start included.
    pub fn count(&self) -> u64 {
        1 + self.stretches.iter().map(|stretch| u64::from(stretch.cells.count_ones())).sum::<u64>()
    }

    /// Those cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        self.candidates()
            .map(|(cell, _)| cell)
            .chain([self.lab.guard().at])
            .sorted_unstable()
            .collect()
    }

    /// Those but the start, each with the heading in which she first meets it.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = (Point, Heading)> {
        self.stretches.iter().flat_map(|stretch @ &Stretch { heading, .. }| {
            ones(stretch.cells).map(move |bit| (stretch.pos(bit).point(heading), heading))
        })
    }
}

/// The cells walked so far, as bits along the rows or along the columns.
struct Footprints {
    /// In the order of the words of [`Lines`].
    words: Vec<u64>,
    lines: usize,
}

impl Footprints {
    fn new(lines: &Lines) -> Self {
        Self { words: vec![0; lines.count * lines.length.div_ceil(64)], lines: lines.count }
    }

    /// One word from each line.
    #[inline(always)]
    fn block(&mut self, block: usize) -> &mut [u64] {
        &mut self.words[block * self.lines..][..self.lines]
    }
}

#[inline(always)]
fn first_visits(lab: &Lab, route: &Route) -> Vec<Stretch> {
    let heading = lab.guard().heading;
    let mut along = &mut Footprints::new(lab.index.lines(heading));
    let mut across = &mut Footprints::new(lab.index.lines(heading.right()));
    let mut stretches = Vec::with_capacity(512);
    let start = LinePos::new(lab.guard().at, heading);
    along.block(start.along / 64)[start.line] = 1 << (start.along % 64);

    for (guard, stop) in route.legs() {
        let heading = guard.heading;
        let LinePos { line, along: from } = LinePos::new(guard.at, heading);
        let to = LinePos::new(stop, heading).along;
        let (low, high) = (from.min(to), from.max(to));

        for block in (low / 64)..=(high / 64) {
            let first = low.saturating_sub(64 * block);
            let last = (high - 64 * block).min(63);
            let walked = (u64::MAX << first) & (u64::MAX >> (63 - last));
            let seen = &mut along.block(block)[line];
            let cells = walked & !*seen;
            *seen |= walked;
            if cells != 0 {
                stretches.push(Stretch { heading, line: line as u32, block: block as u32, cells });
            }
        }
        for seen in &mut across.block(line / 64)[low..=high] {
            *seen |= 1 << (line % 64);
        }
        (along, across) = (across, along);
    }
    stretches
}
