//! Part 2: the cells of the patrol where a rock makes a loop.

use aoc_grid::{Point, ones, share_out};
use fearless_simd::dispatch;
use itertools::Itertools;

use crate::gather::keep_spots;
use crate::lab::Guard;
use crate::patrol::{Patrol, Stretch};
use crate::rock_index::{BLOCK, LinePos};
use crate::route::walk;
use crate::slot::Slot;
use crate::tour::{self, Tour};

/// About how long a stretch takes once the tour is made. It decides whether threads are started.
const NANOS_PER_STRETCH: u64 = 70;

/// The tour takes time for every rock, however short the patrol. Walking from one candidate takes
/// about as long as touring this many rocks, so walking is tried if there are more for each.
const ROCKS_PER_WALK: usize = 8;

/// The cells where one more rock keeps the guard on the map for ever.
#[derive(Clone, Debug)]
pub struct LoopSpots {
    /// The stretches, in the shares in which they were given to threads.
    pub(crate) shares: Vec<Vec<Stretch>>,
}

impl LoopSpots {
    /// How many there are.
    pub fn count(&self) -> u64 {
        self.shares.iter().flatten().map(Stretch::count).sum()
    }

    /// The cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        self.shares.concat().iter().flat_map(Stretch::points).sorted_unstable().collect()
    }
}

impl Patrol<'_> {
    /// Part 2: the cells where one more rock keeps the guard on the map for ever.
    pub fn loop_spots(&self) -> LoopSpots {
        let rocks = self.lab.index.rocks.len();
        let few = self.count() as usize <= rocks / ROCKS_PER_WALK;
        // Three legs take about as long as touring a rock, so trying at worst doubles the time.
        if few && let Some(spots) = self.spots_by_walking(3 * rocks) {
            spots
        } else if tour::fits_16_bits(self.lab) {
            self.spots_by_tour::<u16>()
        } else {
            self.spots_by_tour::<u32>()
        }
    }

    /// Decides every candidate by the ranks of the tour.
    pub(crate) fn spots_by_tour<T: Slot>(&self) -> LoopSpots {
        let tour = Tour::<T>::new(self.lab, self.exit);
        let nanos = NANOS_PER_STRETCH * self.stretches.len() as u64;
        let shares = share_out(self.stretches.len(), nanos, |share| {
            let mut spots = self.stretches[share].to_vec();
            dispatch!(self.lab.level, simd => keep_spots(simd, self.lab, &tour, &mut spots));
            spots
        });
        LoopSpots { shares }
    }

    /// Follows her from each candidate, but gives up after about `budget` legs. A long leg counts
    /// once more for each block that it spans.
    pub(crate) fn spots_by_walking(&self, budget: usize) -> Option<LoopSpots> {
        let mut spots = self.stretches.clone();
        let mut legs = 0;
        for stretch in &mut spots {
            let heading = stretch.heading;
            for (bit, spot) in ones(stretch.cells).zip(stretch.points()) {
                let guard = Guard { at: self.lab.size().step(spot, heading.opposite())?, heading };
                let count = |_, from: LinePos, to| legs += 1 + from.along.abs_diff(to) / BLOCK;
                if walk(self.lab, guard, Some(spot), count).is_none() {
                    stretch.cells &= !(1 << bit);
                }
                if legs > budget {
                    return None;
                }
            }
        }
        Some(LoopSpots { shares: vec![spots] })
    }
}
