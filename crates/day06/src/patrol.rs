//! Part 1: the cells that the guard visits, each with the heading in which she first meets it.
//!
//! The plain loop takes one step at a time, and notes the cell if it is not yet in a set. Here that
//! set, her *footprints*, is bits along the lines, so a leg finds its new cells 64 at a time. The
//! set is kept twice, by rows and by columns, since the next leg runs across this one.

use aoc_grid::{Heading, Point, ones};
use fearless_simd::{dispatch, prelude::*};
use itertools::Itertools;

use crate::error::Error;
use crate::lab::{Guard, Lab};
use crate::rock_index::{BLOCK, LinePos, Lines};
use crate::route::walk;

/// The number of cells in a word of footprints. Short words let one vector serve many lines.
const WORD: usize = u16::BITS as usize;

/// Some of 64 neighbouring cells of a line, all of which the patrol first meets on the same leg.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    /// The heading of that leg.
    pub heading: Heading,
    /// The northernmost or westernmost of the 64 cells.
    pub start: LinePos,
    /// One bit for each cell, from `start` on.
    pub cells: u64,
}

impl Stretch {
    pub fn count(&self) -> u64 {
        self.cells.count_ones().into()
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let Self { heading, start: LinePos { line, along }, cells } = *self;
        ones(cells).map(move |bit| LinePos { line, along: along + bit }.point(heading))
    }
}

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
        dispatch!(self.level, simd => first_visits(simd, self))
    }
}

impl Patrol<'_> {
    /// Part 1: on how many cells she stands, the start included.
    pub fn count(&self) -> u64 {
        1 + self.stretches.iter().map(Stretch::count).sum::<u64>()
    }

    /// Those cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        let candidates = self.stretches.iter().flat_map(Stretch::points);
        candidates.chain([self.lab.guard().at]).sorted_unstable().collect()
    }
}

/// Puts each of her cells but the start into a stretch of the leg that first meets it.
#[inline(always)]
fn first_visits<S: Simd>(simd: S, lab: &Lab) -> Result<Patrol<'_>, Error> {
    let Guard { at, heading } = lab.guard();
    // This is room enough for the stretches of a real input.
    let mut patrol = Patrol { lab, stretches: Vec::with_capacity(200), exit: heading };

    // Footprints are the first word of every line, then the second of every line, and so on. The
    // spare words at the end stand in for those beyond the map, in which no cell is ever marked.
    let blank = |lines: &Lines| vec![0_u16; lines.count * lines.length.div_ceil(WORD) + BLOCK];
    let mut own = &mut blank(lab.index.lines(heading))[..];
    let mut other = &mut blank(lab.index.lines(heading.right()))[..];
    let LinePos { line, along } = LinePos::new(at, heading);
    own[lab.index.lines(heading).count * (along / WORD) + line] = 1 << (along % WORD);

    let loop_length = walk(lab, lab.guard(), None, |heading, LinePos { line, along: from }, to| {
        let &Lines { count, length, .. } = lab.index.lines(heading);
        let (low, high) = (from.min(to), from.max(to));
        for along in ((low / WORD * WORD)..=high).step_by(BLOCK) {
            let from_low = u64::MAX << low.saturating_sub(along);
            let walked = from_low & u64::MAX >> (along + BLOCK - 1).saturating_sub(high);
            let mut cells = walked;
            for i in 0..BLOCK / WORD {
                let seen = &mut own[(count * (along / WORD + i) + line).min(own.len() - 1)];
                cells &= !(u64::from(*seen) << (WORD * i));
                *seen |= (walked >> (WORD * i)) as u16;
            }
            if let Some(first) = cells.lowest_one() {
                let start = LinePos { line, along: along + first as usize };
                patrol.stretches.push(Stretch { heading, start, cells: cells >> first });
            }
            // These cells lie in 64 neighbouring words of the other set. Going over all of them,
            // walked or not, takes a few vectors and no branch.
            let crossed = &mut other[length * (line / WORD) + along..][..BLOCK];
            for (i, words) in crossed.chunks_exact_mut(S::u16s::LEN).enumerate() {
                let seen = S::u16s::from_slice(simd, words);
                let is_walked = S::mask16s::from_bitmask(simd, walked >> (i * S::u16s::LEN));
                is_walked.select(seen | 1 << (line % WORD), seen).store_slice(words);
            }
        }
        std::mem::swap(&mut own, &mut other);
        patrol.exit = heading;
    });
    if loop_length.is_some() { Err(Error::NeverLeaves) } else { Ok(patrol) }
}
