//! The cheats from one start. The cells in its reach form a diamond:
//!
//! ```text
//! for each row in reach of the start:
//!     for each end in that row that is in reach:
//!         saving = time left at the start − moves to the end − time from that end to E
//! ```
//!
//! The times of a row lie side by side, so the inner loop takes a vector of ends at a time.

use std::ops::Range;

use aoc_grid::{Point, Size};
use fearless_simd::prelude::*;

use crate::rules::FittedRules;
use crate::times::{Times, index};
use crate::vectors::load;

/// A start, and the cells in its reach.
#[derive(Clone, Copy)]
pub struct Diamond<'a> {
    pub start: Point,
    pub rules: FittedRules,
    size: Size,
    to_end: &'a [u32],
    /// The honest time of the race, less the time to the start.
    time_left: i32,
}

impl<'a> Diamond<'a> {
    /// It is `None` if no racer gets to `start` early enough to save anything that counts.
    #[inline(always)]
    pub fn new(times: &'a Times<'a>, start: Point, rules: FittedRules) -> Option<Self> {
        let time_left = times.best() as i32 - times.at(start)?.0 as i32;
        let [_, to_end] = times.grids();
        let diamond = Self { start, rules, size: times.track.size(), to_end, time_left };
        (time_left > rules.min_saving as i32).then_some(diamond)
    }

    /// The end and the saving of each cheat that counts, in the order of the ends.
    #[inline]
    pub fn ends(self) -> impl Iterator<Item = (Point, u32)> {
        let Self { size, start, rules: FittedRules { reach, min_saving }, .. } = self;
        around(start.x, reach, size.width).flat_map(move |x| {
            around(start.y, reach - start.x.abs_diff(x), size.height).filter_map(move |y| {
                let saving = self.saving(Point::new(x, y));
                (saving >= min_saving as i32).then_some((Point::new(x, y), saving as u32))
            })
        })
    }

    /// The largest saving, if it counts.
    #[inline(always)]
    pub fn best_saving<S: Simd>(self, simd: S) -> Option<i32> {
        let mut best = S::i32s::splat(simd, 0);
        self.for_each_vector(
            simd,
            #[inline(always)]
            |savings, _| best = best.max(savings),
        );
        Some(best.reduce_max()).filter(|&saving| saving >= self.rules.min_saving as i32)
    }

    /// The first of the nearest ends that give the largest saving, and that saving, if it counts.
    #[inline(always)]
    pub fn best_end<S: Simd>(self, simd: S) -> Option<(Point, u32)> {
        let best = self.best_saving(simd)?;
        let mut min = S::i32s::splat(simd, i32::MAX);
        self.for_each_vector(
            simd,
            #[inline(always)]
            |savings, lengths| min = savings.simd_eq(best).select(min.min(lengths), min),
        );
        Some((self.first_end(min.reduce_min() as usize, best)?, best as u32))
    }

    /// The first end of a cheat with this `length` and this `saving`.
    #[inline(never)] // It needs no vectors, so it need not be compiled for each level.
    fn first_end(self, length: usize, saving: i32) -> Option<Point> {
        // Each column has at most two cells at that distance.
        let ring = around(self.start.x, length, self.size.width).flat_map(|x| {
            let down = length - self.start.x.abs_diff(x);
            [self.start.y.wrapping_sub(down), self.start.y + down].map(|y| Point::new(x, y))
        });
        ring.filter(|&end| self.size.contains(end)).find(|&end| self.saving(end) == saving)
    }

    /// Calls `visit` with the savings and the lengths of the cheats to each vector of ends. The
    /// saving is not positive for a wall, or for an end that is out of reach.
    #[inline(always)]
    pub fn for_each_vector<S: Simd>(self, simd: S, mut visit: impl FnMut(S::i32s, S::i32s)) {
        let Self { size, start, rules: FittedRules { reach, .. }, .. } = self;
        let ramp = S::i32s::from_fn(simd, |i| i as i32);
        let zero = S::i32s::splat(simd, 0);
        for y in around(start.y, reach, size.height) {
            let down = start.y.abs_diff(y);
            let Range { start: mut x, end } = around(start.x, reach - down, size.width);
            while x < end {
                let columns = ramp + x as i32;
                let lengths = (columns - start.x as i32).abs() + down as i32;
                let to_end = load(simd, self.to_end, index(size, Point::new(x, y)));
                let savings = zero + self.time_left - lengths - to_end.cast_signed();
                visit(columns.simd_lt(end as i32).select(savings, zero), lengths);
                x += S::i32s::LEN;
            }
        }
    }

    /// What the cheat to `end` saves. It is negative for a wall.
    #[inline(always)]
    fn saving(self, end: Point) -> i32 {
        let to_end = self.to_end[index(self.size, end)];
        self.time_left - self.start.manhattan(end) as i32 - to_end as i32
    }
}

/// The part of `0..len` that is within `reach` of `middle`.
#[inline(always)]
pub fn around(middle: usize, reach: usize, len: usize) -> Range<usize> {
    middle.saturating_sub(reach)..len.min(middle + reach + 1)
}
