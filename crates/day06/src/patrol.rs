//! Part 1: the cells that the guard visits, each with the heading in which she first meets it.
//!
//! The plain loop takes one step at a time, and notes the cell if it is not yet in a set. Here that
//! set, her *footprints*, is bits along the lines, so a leg finds its new cells 64 at a time. The
//! set is kept twice, by rows and by columns, since the next leg runs the other way.

use aoc_grid::{Heading, Point};
use fearless_simd::{dispatch, prelude::*};
use itertools::Itertools;

use crate::error::Error;
use crate::guard::Guard;
use crate::lab::Lab;
use crate::rock_index::{BLOCK, LinePos, Lines};
use crate::route::{Fate, walk};
use crate::stretch::{self, Stretch};

/// The number of cells in a word of footprints. Short words let one vector serve many lines.
const WORD: usize = u16::BITS as usize;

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
        // This is room enough for a real input.
        let mut stretches = Vec::with_capacity(256);
        match dispatch!(self.level, simd => first_visits(simd, self, &mut stretches)) {
            Fate::Leaves(exit) => Ok(Patrol { lab: self, stretches, exit }),
            Fate::Loops(_) => Err(Error::NeverLeaves),
        }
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

/// Adds her cells but the start to `stretches`, each with the leg that first meets it.
#[inline(always)]
fn first_visits<S: Simd>(simd: S, lab: &Lab, stretches: &mut Vec<Stretch>) -> Fate {
    // Footprints are the first word of every line, then the second of every line, and so on. The
    // spare words at the end take the marks for cells beyond the map, which are all 0.
    let blank = |lines: &Lines| vec![0_u16; lines.count * lines.length.div_ceil(WORD) + BLOCK];
    let Guard { at, heading } = lab.guard();
    let mut footprints = [heading, heading.right()].map(|way| blank(lab.index.lines(way)));
    let [mut along, mut across] = footprints.each_mut().map(Vec::as_mut_slice);
    let start = LinePos::new(at, heading);
    along[lab.index.lines(heading).count * (start.along / WORD) + start.line] =
        1 << (start.along % WORD);

    walk(
        lab,
        lab.guard(),
        None,
        #[inline(always)]
        |heading, LinePos { line, along: from }, to| {
            let &Lines { count, length, .. } = lab.index.lines(heading);
            let (low, high) = (from.min(to), from.max(to));

            for start in (low / WORD * WORD..high + 1).step_by(BLOCK) {
                let walked = (u64::MAX << low.saturating_sub(start))
                    & (u64::MAX >> (start + BLOCK - 1).saturating_sub(high));
                let mut cells = walked;
                let mut word = count * (start / WORD) + line;
                for bit in (0..BLOCK).step_by(WORD) {
                    let seen = &mut along[word.min(along.len() - 1)];
                    word += count;
                    cells &= !(u64::from(*seen) << bit);
                    *seen |= (walked >> bit) as u16;
                }
                if let Some(first) = cells.lowest_one() {
                    stretches.push(Stretch {
                        heading,
                        line: line as u32,
                        start: start as u32 + first,
                        cells: cells >> first,
                    });
                }
                let crossed = &mut across[length * (line / WORD) + start..][..BLOCK];
                for (i, words) in crossed.chunks_exact_mut(S::u16s::LEN).enumerate() {
                    let seen = S::u16s::from_slice(simd, words);
                    let is_walked = S::mask16s::from_bitmask(simd, walked >> (i * S::u16s::LEN));
                    is_walked.select(seen | 1 << (line % WORD), seen).store_slice(words);
                }
            }
            std::mem::swap(&mut along, &mut across);
        },
    )
}
