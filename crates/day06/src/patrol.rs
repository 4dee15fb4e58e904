//! Part 1: the cells that the guard visits, each with the heading in which she first meets it.
//!
//! The plain loop takes one step at a time, and notes the cell if it is not yet in a set. Here that
//! set is bits along the lines, so a leg finds its new cells a block at a time. The set is kept
//! twice, by rows and by columns, since the next leg runs the other way.

use aoc_grid::{Heading, Point};
use fearless_simd::dispatch;
use itertools::Itertools;

use crate::error::Error;
use crate::lab::Lab;
use crate::rock_index::{BLOCK, LinePos, Lines};
use crate::route::Route;
use crate::stretch::{self, Stretch};

/// The walk of a guard who leaves the lab.
#[derive(Clone, Debug)]
pub struct Patrol<'a> {
    pub(crate) lab: &'a Lab,
    /// Every cell but her start, which is no candidate for an obstruction.
    pub(crate) stretches: Vec<Stretch>,
    /// The heading in which she leaves the map.
    pub(crate) exit: Heading,
}

impl Lab {
    /// Follows the guard until she leaves.
    ///
    /// # Errors
    /// If she never does.
    pub fn patrol(&self) -> Result<Patrol<'_>, Error> {
        let route = self.route();
        let exit = route.exit.ok_or(Error::NeverLeaves)?;
        let stretches = dispatch!(self.level, _ => first_visits(self, &route));
        Ok(Patrol { lab: self, stretches, exit })
    }
}

impl Patrol<'_> {
    /// Part 1: on how many cells she stands, the start included.
    pub fn count(&self) -> u64 {
        1 + stretch::count(&self.stretches)
    }

    /// Those cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        stretch::points(&self.stretches).chain([self.lab.guard().at]).sorted_unstable().collect()
    }
}

/// The cells of `route` but its start, each in the stretch of the leg that first meets it.
#[inline(always)]
fn first_visits(lab: &Lab, route: &Route) -> Vec<Stretch> {
    let heading = lab.guard().heading;
    // Her footprints are a word for each block, laid out as in `Lines` but without the empty lines.
    // The spare words at the end are for a last block that reaches beyond the map.
    let blank = |lines: &Lines| vec![0_u64; lines.count * lines.length.div_ceil(BLOCK) + BLOCK];
    let [mut along, mut across] = [heading, heading.right()].map(|way| blank(lab.index.lines(way)));
    // On a map of the puzzle's size, a leg seldom touches more than two blocks.
    let mut stretches = Vec::with_capacity(2 * route.legs().count());
    let start = LinePos::new(lab.guard().at, heading);
    along[lab.index.lines(heading).count * (start.along / BLOCK) + start.line] =
        1 << (start.along % BLOCK);

    for (guard, stop) in route.legs() {
        let (heading, lines) = (guard.heading, lab.index.lines(guard.heading));
        let LinePos { line, along: from } = LinePos::new(guard.at, heading);
        let to = LinePos::new(stop, heading).along;
        let (low, high) = (from.min(to), from.max(to));

        for block in (low / BLOCK)..=(high / BLOCK) {
            let first = low.saturating_sub(BLOCK * block);
            let last = (high - BLOCK * block).min(BLOCK - 1);
            let walked = (u64::MAX << first) & (u64::MAX >> (BLOCK - 1 - last));
            let seen = &mut along[lines.count * block + line];
            let cells = walked & !*seen;
            *seen |= walked;
            if cells != 0 {
                stretches.push(Stretch { heading, line: line as u32, block: block as u32, cells });
            }
            // The block's cells lie in neighbouring words of the other set. Going over all of them,
            // walked or not, takes a few vectors and no branch.
            let crossed = &mut across[lines.length * (line / BLOCK) + BLOCK * block..][..BLOCK];
            for (bit, seen) in crossed.iter_mut().enumerate() {
                *seen |= if walked & (1 << bit) == 0 { 0 } else { 1 << (line % BLOCK) };
            }
        }
        (along, across) = (across, along);
    }
    stretches
}
