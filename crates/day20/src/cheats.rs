//! Cheats one by one, for lists and pictures.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use aoc_grid::{Point, share_out};
use fearless_simd::{dispatch, prelude::*};
use itertools::{Itertools, iproduct};

use crate::diamond::Diamond;
use crate::error::{Error, PER_NANO, afford, afford_records};
use crate::rules::{Limits, Rules};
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
        let size = self.track.size();
        let limits = self.plan(rules, LIST_COST)?.map(|(limits, _)| limits);
        let diamonds = iproduct!(limits, 0..size.width, 0..size.height)
            .filter_map(|(limits, x, y)| Diamond::new(self, Point::new(x, y), limits));
        // A look in vectors skips the starts that have no cheat. In part 1 it costs more than that.
        let is_short = rules.max_cheat <= Rules::PART_1.max_cheat;
        let fruitful = diamonds.filter(move |diamond| {
            is_short || dispatch!(self.track.level, simd => diamond.best_saving(simd)).is_some()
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
        let Some((limits, nanos)) = self.plan(rules, BEST_COST)? else { return Ok(Vec::new()) };
        let shares = share_out(self.track.size().area(), nanos, |cells| {
            let best = |diamond: Diamond<'_>| {
                let (end, saving) = dispatch!(self.track.level, simd => diamond.best_end(simd))?;
                Some(Cheat { start: diamond.start, end, saving })
            };
            self.diamonds(cells, limits).filter_map(best).collect_vec()
        });
        Ok(shares.into_iter().concat())
    }

    /// Each saving that counts under `rules`, from the least, with its number of cheats.
    ///
    /// # Errors
    /// If that would take over a minute or so.
    pub fn histogram(&self, rules: Rules) -> Result<Vec<(u32, u64)>, Error> {
        let Some((limits, nanos)) = self.plan(rules, HISTOGRAM_COST)? else {
            return Ok(Vec::new());
        };
        // Every saving is even, so each is counted at its half.
        let zeros = || vec![0; self.best() as usize / 2 + 1];
        let totals = Mutex::new(zeros());
        share_out(self.track.size().area(), nanos, |cells| {
            let (diamonds, mut counts) = (self.diamonds(cells, limits), zeros());
            dispatch!(self.track.level, simd => count_savings(simd, diamonds, &mut counts));
            let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        });
        let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((0..).step_by(2).zip(totals).filter(|&(_, count)| count > 0).collect())
    }

    /// About how many pairs of cells it takes to find the cheats one by one.
    pub fn comparisons(&self, rules: Rules) -> u64 {
        self.limits(rules).map_or(0, |limits| limits.scan_cost(self.track.size()))
    }

    fn limits(&self, rules: Rules) -> Option<Limits> {
        Limits::new(rules, self.track, self.best())
    }

    /// The limits and the rough nanoseconds of a job that spends `cost` comparisons on each cell
    /// in reach of each start. It is `None` if no cheat can count.
    fn plan(&self, rules: Rules, cost: u64) -> Result<Option<(Limits, u64)>, Error> {
        let Some(limits) = self.limits(rules) else { return Ok(None) };
        let (rows, cells) = limits.diamond(self.track.size());
        // Starting a row, and the spare elements at its end, take about as long as 16 cells.
        let comparisons = self.track.cells.count() as u64 * (cells + 16 * rows) * cost;
        afford(comparisons)?;
        Ok(Some((limits, comparisons / PER_NANO)))
    }

    /// The diamonds around a range of the `cells` of the map, which are numbered in reading order.
    fn diamonds(&self, cells: Range<usize>, limits: Limits) -> impl Iterator<Item = Diamond<'_>> {
        let width = self.track.size().width;
        cells.filter_map(move |i| Diamond::new(self, Point::new(i % width, i / width), limits))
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
    let (mut batch, mut len) = ([0; BATCH + MAX_LEN], 0);
    for diamond in diamonds {
        diamond.for_each_vector(
            simd,
            #[inline(always)]
            |savings, _| {
                let is_enough = savings.simd_ge(diamond.least_saving);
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
