//! Cheats one by one, for lists and pictures.

use std::sync::{Mutex, PoisonError};

use aoc_grid::{Point, share_out};
use fearless_simd::{dispatch, prelude::*};
use itertools::{Itertools, iproduct};

use crate::diamond::Diamond;
use crate::error::{COMPARISONS_PER_NANO, Error, afford, afford_records};
use crate::rules::{FittedRules, Rules};
use crate::times::Times;
use crate::vectors::{MAX_LEN, store};

/// What each job spends on a cell in reach of a start, in comparisons. The list runs on one core,
/// and its cost is that of passing over the starts that have no cheat.
const LIST_COST: u64 = 2;
const BEST_COST: u64 = 2;
const HISTOGRAM_COST: u64 = 4;

/// The histogram gathers this many savings before it counts them.
const BATCH: usize = 1024;

/// A shortcut from one track cell to another. Cheats sort by start, then by end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cheat {
    /// The last cell before it.
    pub start: Point,
    /// The cell on which it ends.
    pub end: Point,
    /// The picoseconds that it saves.
    pub saving: u32,
}

impl Cheat {
    /// The moves that it takes.
    pub fn length(self) -> usize {
        self.start.manhattan(self.end)
    }
}

impl Times<'_> {
    /// The cheats that count under `rules`, in order and without storing them.
    ///
    /// # Errors
    /// If over a minute or so could pass without a cheat.
    pub fn cheats(&self, rules: Rules) -> Result<impl Iterator<Item = Cheat>, Error> {
        let (rules, _) = self.plan(rules, LIST_COST)?;
        let diamonds = iproduct!(0..self.track.size().width, 0..self.track.size().height)
            .filter_map(move |(x, y)| Diamond::new(self, Point::new(x, y), rules));
        // A look in vectors skips the starts that have no cheat. In part 1 it costs more than that.
        let fruitful = diamonds.filter(move |diamond| {
            rules.reach == 2
                || dispatch!(self.track.level, simd => diamond.best_saving(simd)).is_some()
        });
        Ok(fruitful.flat_map(|diamond| {
            diamond.ends().map(move |(end, saving)| Cheat { start: diamond.start, end, saving })
        }))
    }

    /// The best cheat from each start that has one that counts under `rules`. That is the one that
    /// saves most, then the shortest, and then the first in the order of cheats.
    ///
    /// # Errors
    /// If the track has over five million cells, or the search would take over a minute or so.
    pub fn best_cheats(&self, rules: Rules) -> Result<Vec<Cheat>, Error> {
        afford_records(self.track.cells.count())?;
        let (rules, nanos) = self.plan(rules, BEST_COST)?;
        let shares = share_out(self.track.size().area(), nanos, |cells| {
            let best = |diamond: Diamond<'_>| {
                let (end, saving) = dispatch!(self.track.level, simd => diamond.best_end(simd))?;
                Some(Cheat { start: diamond.start, end, saving })
            };
            cells.filter_map(|cell| best(self.diamond(cell, rules)?)).collect_vec()
        });
        Ok(shares.into_iter().concat())
    }

    /// Each saving that counts under `rules`, from the least, with its number of cheats.
    ///
    /// # Errors
    /// If that would take over a minute or so.
    pub fn histogram(&self, rules: Rules) -> Result<Vec<(u32, u64)>, Error> {
        let (rules, nanos) = self.plan(rules, HISTOGRAM_COST)?;
        // Every saving is even, so each is counted at its half.
        let zeros = || vec![0; self.best() as usize / 2 + 1];
        let totals = Mutex::new(zeros());
        share_out(self.track.size().area(), nanos, |cells| {
            let mut counts = zeros();
            let diamonds = cells.filter_map(|cell| self.diamond(cell, rules));
            dispatch!(self.track.level, simd => count_savings(simd, diamonds, &mut counts));
            let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        });
        let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((0..).step_by(2).zip(totals).filter(|&(_, count)| count > 0).collect())
    }

    /// About how many pairs of cells it takes to find the cheats one by one.
    pub fn comparisons(&self, rules: Rules) -> u64 {
        FittedRules::new(rules, self.track, self.best()).scan_cost(self.track.size())
    }

    /// The fitted rules and the rough nanoseconds of a job that spends `cost` comparisons on each
    /// cell in reach of each start.
    fn plan(&self, rules: Rules, cost: u64) -> Result<(FittedRules, u64), Error> {
        let rules = FittedRules::new(rules, self.track, self.best());
        let (rows, cells) = rules.rows_and_cells(self.track.size());
        // Starting a row, and the spare elements at its end, take about as long as 16 cells.
        let comparisons = self.track.cells.count() as u64 * (cells + 16 * rows) * cost;
        afford(comparisons).map(|()| (rules, comparisons / COMPARISONS_PER_NANO))
    }

    /// The diamond around the cell that has this number in reading order.
    fn diamond(&self, cell: usize, rules: FittedRules) -> Option<Diamond<'_>> {
        let width = self.track.size().width;
        Diamond::new(self, Point::new(cell % width, cell / width), rules)
    }
}

/// Adds one to `counts[saving / 2]` for each cheat in the `diamonds`.
///
/// Few of the cells in reach end a cheat, and a branch for each would often be mispredicted. So
/// each vector's savings are first packed into a batch, which is then counted without a test.
#[inline(always)]
fn count_savings<'a, S: Simd>(
    simd: S,
    diamonds: impl Iterator<Item = Diamond<'a>>,
    counts: &mut [u64],
) {
    let mut count = |halves: &[u32]| halves.iter().for_each(|&half| counts[half as usize] += 1);
    let mut batch = [0; BATCH + MAX_LEN];
    let mut len = 0;
    for diamond in diamonds {
        diamond.for_each_vector(
            simd,
            #[inline(always)]
            |savings, _| {
                let is_enough = savings.simd_ge(diamond.rules.min_saving as i32);
                store((savings.cast_unsigned() >> 1).compress(is_enough), &mut batch, len);
                len += is_enough.to_bitmask().count_ones() as usize;
                if len >= BATCH {
                    count(&batch[..len]);
                    len = 0;
                }
            },
        );
    }
    count(&batch[..len]);
}
