//! Part 2: the cells of the patrol where a rock makes a loop.

use aoc_grid::{Point, ones, share_out};
use fearless_simd::dispatch;
use itertools::Itertools;

use crate::gather::keep_spots;
use crate::guard::Guard;
use crate::int::Int;
use crate::patrol::Patrol;
use crate::rock_index::BLOCK;
use crate::route::Route;
use crate::stretch::{self, Stretch};
use crate::tour::{self, Tour};

/// About how long it takes to judge a stretch, which decides whether threads are worth starting.
const NANOS_PER_STRETCH: u64 = 60;

/// The tour takes time for every rock, however short the patrol. Walking from one candidate takes
/// about as long as touring this many rocks, so walking is tried if there are more for each.
const ROCKS_PER_WALK: usize = 8;

/// She can walk about this many legs in the time that the tour takes for one rock. That is the
/// budget after which walking is given up, so trying it can at worst double the time.
const LEGS_PER_ROCK: usize = 2;

/// The cells where one more rock keeps the guard on the map for ever.
#[derive(Clone, Debug)]
pub struct LoopSpots(Vec<Stretch>);

impl LoopSpots {
    /// How many there are.
    pub fn count(&self) -> u64 {
        stretch::count(&self.0)
    }

    /// The cells, by `x` and then by `y`.
    pub fn cells(&self) -> Vec<Point> {
        stretch::points(&self.0).sorted_unstable().collect()
    }
}

impl Patrol<'_> {
    /// Part 2: the cells where one more rock keeps the guard on the map for ever.
    pub fn loop_spots(&self) -> LoopSpots {
        let rocks = self.lab.rocks().len();
        let few = self.count() as usize <= rocks / ROCKS_PER_WALK;
        if few && let Some(spots) = self.spots_by_walking(LEGS_PER_ROCK * rocks) {
            spots
        } else if tour::fits::<u16>(self.lab) {
            self.spots_by_tour::<u16>()
        } else {
            self.spots_by_tour::<u32>()
        }
    }

    /// Judges every candidate by the ranks of the tour.
    pub(crate) fn spots_by_tour<I: Int>(&self) -> LoopSpots {
        let (lab, tour) = (self.lab, Tour::<I>::new(self.lab, self.exit));
        let nanos = NANOS_PER_STRETCH * self.stretches.len() as u64;
        let shares = share_out(self.stretches.len(), nanos, |share| {
            let mut spots = self.stretches[share].to_vec();
            dispatch!(lab.level, simd => keep_spots(simd, lab, &tour, &mut spots));
            spots
        });
        LoopSpots(shares.concat())
    }

    /// Follows her from each candidate, but gives up after about `budget` legs. A long leg counts
    /// once more for each block that it spans.
    pub(crate) fn spots_by_walking(&self, mut budget: usize) -> Option<LoopSpots> {
        let mut spots = self.stretches.clone();
        for stretch in &mut spots {
            for bit in ones(stretch.cells) {
                let (spot, heading) = (stretch.pos(bit).point(stretch.heading), stretch.heading);
                let guard = Guard { at: self.lab.size().step(spot, heading.opposite())?, heading };
                let route = Route::new(self.lab, guard, Some(spot));
                let cost = route.legs().map(|(from, to)| 1 + from.at.manhattan(to) / BLOCK).sum();
                budget = budget.checked_sub(cost)?;
                if route.loop_start().is_none() {
                    stretch.cells &= !(1 << bit);
                }
            }
        }
        Some(LoopSpots(spots))
    }
}
