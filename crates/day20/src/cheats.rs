//! Cheats one by one, for lists and pictures.

use std::ops::Range;

use aoc_grid::{Point, share_out};
use hashbrown::HashMap;
use itertools::Itertools;

use crate::rules::{Limits, afford};
use crate::times::index;
use crate::{Error, Rules, Times};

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
    /// If that takes over 10¹² [comparisons](Self::comparisons).
    pub fn cheats(&self, rules: Rules) -> Result<impl Iterator<Item = Cheat>, Error> {
        afford(self.comparisons(rules))?;
        let columns = 0..self.track.size().width;
        Ok(self
            .limits(rules)
            .into_iter()
            .flat_map(move |limits| self.starting_in(columns.clone(), limits)))
    }

    /// Each saving that counts under `rules`, from the least, with its number of cheats.
    ///
    /// # Errors
    /// If that takes over 10¹² [comparisons](Self::comparisons).
    pub fn histogram(&self, rules: Rules) -> Result<Vec<(u32, u64)>, Error> {
        afford(self.comparisons(rules))?;
        let Some(limits) = self.limits(rules) else { return Ok(Vec::new()) };
        let size = self.track.size();
        let shares = share_out(size.width, limits.scan_cost(size), |columns| {
            let mut counts = HashMap::<u32, u64>::new();
            self.starting_in(columns, limits)
                .for_each(|cheat| *counts.entry(cheat.saving).or_default() += 1);
            counts
        });
        Ok(shares
            .into_iter()
            .flatten()
            .into_grouping_map()
            .sum()
            .into_iter()
            .sorted_unstable()
            .collect())
    }

    /// About how many pairs of cells it takes to find the cheats one by one.
    pub fn comparisons(&self, rules: Rules) -> u64 {
        self.limits(rules).map_or(0, |limits| limits.scan_cost(self.track.size()))
    }

    fn limits(&self, rules: Rules) -> Option<Limits> {
        Limits::new(rules, self.track, self.best() as usize)
    }

    fn starting_in(&self, columns: Range<usize>, limits: Limits) -> impl Iterator<Item = Cheat> {
        let (size, best) = (self.track.size(), self.best());
        let around = |middle: usize, reach, len: usize| {
            middle.saturating_sub(reach)..len.min(middle + reach + 1)
        };
        let starts = columns.cartesian_product(0..size.height).map(|(x, y)| Point::new(x, y));
        let starts =
            starts.filter_map(move |start| Some((start, best.checked_sub(self.at(start)?.0)?)));
        starts.flat_map(move |(start, time_left)| {
            around(start.x, limits.reach, size.width).flat_map(move |x| {
                around(start.y, limits.reach - start.x.abs_diff(x), size.height).filter_map(
                    move |y| {
                        let end = Point::new(x, y);
                        let time = start.manhattan(end) as u32 + self.to_end[index(size, end)];
                        (time + limits.saving as u32 <= time_left).then(|| Cheat {
                            start,
                            end,
                            saving: time_left - time,
                        })
                    },
                )
            })
        })
    }
}
