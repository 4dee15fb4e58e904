//! Part 2: whether a rock on a cell of the patrol makes a loop, in constant time.

use aoc_grid::{Heading, ones, share_out};
use fearless_simd::{dispatch, prelude::*, u32x4};

use crate::Patrol;
use crate::bump_graph::BumpGraph;
use crate::cells::{Cells, Stretch};
use crate::rock_index::{RockIndex, Spot, Surroundings};

const NANOS_PER_STRETCH: u64 = 150;

impl Patrol<'_> {
    /// Part 2: the cells where one more rock keeps the guard on the map for ever.
    pub fn loop_spots(&self) -> Cells {
        let (lab, visited) = (self.lab, &self.visited().0);
        let graph = dispatch!(lab.level, _ => BumpGraph::new(lab));
        let judge = Judge { index: &lab.index, graph: &graph };
        let shares = share_out(
            visited.len(),
            NANOS_PER_STRETCH * visited.len() as u64,
            |share| dispatch!(lab.level, simd => judge.loop_spots(simd, &visited[share])),
        );

        // No rock may go on her start, which is on the first leg.
        let mut spots = shares.concat();
        let start = Spot::new(lab.guard().at, lab.guard().heading);
        if let Some(stretch) =
            spots.iter_mut().find(|stretch| stretch.block as usize == start.along / 64)
        {
            stretch.cells &= !(1 << (start.along % 64));
        }
        Cells(spots)
    }
}

#[derive(Clone, Copy)]
struct Judge<'a> {
    index: &'a RockIndex,
    graph: &'a BumpGraph,
}

impl Judge<'_> {
    #[inline(always)]
    fn loop_spots<S: Simd>(self, simd: S, visited: &[Stretch]) -> Vec<Stretch> {
        let mut spots = visited.to_vec();
        for stretch in &mut spots {
            // Each arm is compiled for its own heading.
            let (loops, open) = match stretch.heading {
                Heading::North => self.first_bumps(Stretch { heading: Heading::North, ..*stretch }),
                Heading::East => self.first_bumps(Stretch { heading: Heading::East, ..*stretch }),
                Heading::South => self.first_bumps(Stretch { heading: Heading::South, ..*stretch }),
                Heading::West => self.first_bumps(Stretch { heading: Heading::West, ..*stretch }),
            };
            stretch.cells = loops & !open;
            for bit in ones(open) {
                let cell = self.index.surroundings(stretch.point(bit));
                stretch.cells |= u64::from(self.loops(simd, cell, stretch.heading)) << bit;
            }
        }
        spots
    }

    /// Settles nine cells in ten: she either comes back to the side that she hit, or leaves.
    /// Returns the cells that she comes back to, and those that are still open.
    #[inline(always)]
    fn first_bumps(self, stretch: Stretch) -> (u64, u64) {
        let Stretch { heading, .. } = stretch;
        let (mut loops, mut open) = (0, 0);
        for bit in ones(stretch.cells) {
            let cell = self.index.surroundings(stretch.point(bit));
            let time = self.graph.after_bump(cell, heading);
            let mut unsure = !self.graph.leads_out(time);
            for other in [heading.left(), heading.right(), heading.right().right()] {
                unsure |= self.graph.crossing(cell, other).contains(time);
            }
            loops |= u64::from(self.graph.crossing(cell, heading).contains(time)) << bit;
            open |= u64::from(unsure) << bit;
        }
        (loops, open)
    }

    /// Settles any cell, by finding for all four of its sides which one she hits next.
    #[inline(always)]
    fn loops<S: Simd>(self, simd: S, cell: Surroundings, heading: Heading) -> bool {
        const LEFT: usize = 4;
        let (mut times, mut laps) = ([0; 4], [0; 4]);
        for heading in Heading::ALL {
            times[heading as usize] = self.graph.after_bump(cell, heading);
            laps[heading as usize] = self.graph.second_lap(times[heading as usize]);
        }
        let (times, laps) = (u32x4::load_array(simd, times), u32x4::load_array(simd, laps));
        let zero = u32x4::splat(simd, 0);
        let (mut first, mut second) = (zero, zero);
        for heading in Heading::ALL {
            let crossing = self.graph.crossing(cell, heading);
            let key = u32x4::splat(simd, crossing.enter << 3 | heading as u32);
            first = first.max(
                (times.simd_gt(crossing.enter) & times.simd_lt(crossing.leave)).select(key, zero),
            );
            second = second.max(
                (laps.simd_gt(crossing.enter) & laps.simd_lt(crossing.leave)).select(key, zero),
            );
        }
        let never = laps
            .simd_eq(0)
            .select(u32x4::splat(simd, LEFT as u32), u32x4::load_array(simd, [0, 1, 2, 3]));
        let next = first.simd_eq(0).select(second.simd_eq(0).select(never, second), first) & 7;
        let next = [next[0], next[1], next[2], next[3], 4, 4, 4, 4];
        (0..4).fold(heading as usize, |side, _| next[side % 8] as usize) != LEFT
    }
}
