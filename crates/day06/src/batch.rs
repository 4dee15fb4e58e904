//! Judges candidates for an obstruction, a vector of them at a time and without a branch.
//!
//! For each of the four ways to bump into a candidate, the bump graph says where she restarts and
//! from where she would come to bump into it. That gives a table from each bump to the next. She
//! loops unless it takes her from her first bump to "exits" within four steps.

use aoc_grid::{Heading, Point, ones};
use fearless_simd::prelude::*;

use crate::Lab;
use crate::bump_graph::{BumpGraph, Record, load_side};
use crate::patrol::Stretch;
use crate::tour::Time;

/// Small enough for the fastest cache, and a multiple of every vector's length.
const CAPACITY: usize = 192;

/// In a table of bumps, this follows the four headings.
const EXITS: u32 = 4;

/// The facts about some candidates, gathered from all over the bump graph.
#[repr(align(64))]
pub struct Batch {
    /// For each heading, the record of the lane on the left.
    sides: [[Record; CAPACITY]; 4],
    /// For each heading, when the tour enters the lane through the candidate.
    enters: [[Time; CAPACITY]; 4],
    /// Its index in reading order, times four, plus the heading in which she first meets it.
    firsts: [u32; CAPACITY],
    len: usize,
}

impl Batch {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            sides: [[[0; 4]; CAPACITY]; 4],
            enters: [[0; CAPACITY]; 4],
            firsts: [0; CAPACITY],
            len: 0,
        }
    }

    /// Whether another stretch might not fit.
    pub fn is_full(&self) -> bool {
        self.len > CAPACITY - 64
    }

    /// Adds the cells of `stretch`. `axis` is a constant with which it is parallel.
    #[inline(always)]
    pub fn gather(&mut self, lab: &Lab, graph: &BumpGraph, stretch: Stretch, axis: Heading) {
        let (strip, width) = (lab.index.strip(stretch.pos(0), axis), lab.size().width);
        let own_gap = strip.surroundings(stretch.cells.trailing_zeros() as usize).through(axis);
        let own = [graph.enter(own_gap, axis), graph.enter(own_gap, axis.opposite())];
        let mut at = self.len;
        for bit in ones(stretch.cells) {
            let cell = strip.surroundings(bit);
            for heading in Heading::ALL {
                self.sides[heading as usize][at] = graph.record(cell.left_lane(heading));
            }
            for (heading, own) in [(axis, own[0]), (axis.opposite(), own[1])] {
                let across = heading.right();
                self.enters[heading as usize][at] = own;
                self.enters[across as usize][at] = graph.enter(cell.through(across), across);
            }
            let Point { x, y } = stretch.pos(bit).point(axis);
            self.firsts[at] = 4 * (y * width + x) as u32 + stretch.heading as u32;
            at += 1;
        }
        self.len = at;
    }

    /// Empties the batch, and adds to `spots` the index of each candidate that makes a loop.
    #[inline(always)]
    pub fn judge<S: Simd>(&mut self, simd: S, spots: &mut Vec<u32>) {
        let (width, len) = (S::u32s::LEN, std::mem::take(&mut self.len));
        // Two short loops overlap their iterations, where one long loop would wait.
        let mut tables = [0; CAPACITY];
        for at in (0..len).step_by(width) {
            self.bump_tables(simd, at).store_slice(&mut tables[at..][..width]);
        }
        for at in (0..len).step_by(width) {
            let [tables, firsts] = [&tables, &self.firsts].map(|all| &all[at..][..width]);
            let (tables, firsts) =
                (S::u32s::from_slice(simd, tables), S::u32s::from_slice(simd, firsts));
            let mut bump = firsts & 3;
            for _ in 0..4 {
                bump = (tables >> (bump << 2)) & 7;
            }
            let real = S::u32s::from_fn(simd, |i| i as u32).simd_lt((len - at) as u32);
            let loops = bump.simd_lt(EXITS) & real;
            let count = spots.len() + loops.to_bitmask().count_ones() as usize;
            spots.extend_from_slice((firsts >> 2).compress(loops).as_slice());
            spots.truncate(count);
        }
    }

    /// For each candidate, the next bump after each bump, in four bits each.
    #[inline(always)]
    fn bump_tables<S: Simd>(&self, simd: S, at: usize) -> S::u32s {
        let zero = S::u32s::splat(simd, 0);
        let (mut crossings, mut restarts) = (Crossings::<S>([(zero, zero); 4]), [(zero, zero); 4]);
        for heading in Heading::ALL {
            let side = load_side(simd, &self.sides[heading as usize][at..]);
            let enter =
                S::u32s::from_slice(simd, &self.enters[heading as usize][at..][..S::u32s::LEN]);
            // If the child has another parent, a rock lies between, and the interval is empty.
            let length = enter.simd_eq(side.enter).select(side.leave - enter, zero);
            crossings.0[heading as usize] = ((enter << 2) - heading as u32, length << 2);
            restarts[heading.right() as usize] = (side.restart, side.second_lap);
        }

        // Written out, since the compiler would keep a loop and spill its vectors.
        crossings.next_bump(0, restarts[0])
            | crossings.next_bump(1, restarts[1]) << 4
            | crossings.next_bump(2, restarts[2]) << 8
            | crossings.next_bump(3, restarts[3]) << 12
            | EXITS << 16
    }
}

/// For each heading, the start and length of the interval of times from which she crosses a cell.
/// Both are multiplied by four, and the start is lowered by the heading, so that the distance from
/// the start to a time has that heading in its two low bits.
struct Crossings<S: Simd>([(S::u32s, S::u32s); 4]);

impl<S: Simd> Crossings<S> {
    /// If she circles without meeting the cell again, that is as good as repeating `bump`.
    #[inline(always)]
    fn next_bump(&self, bump: u32, (restart, second_lap): (S::u32s, S::u32s)) -> S::u32s {
        let zero = S::u32s::splat(restart.token(), 0);
        let never = second_lap.simd_eq(0).select(zero + EXITS, zero + bump);
        self.first(restart, self.first(second_lap, never))
    }

    /// The heading in which she first crosses the cell from `time`: of the intervals that hold it,
    /// that of the innermost, whose start is nearest.
    #[inline(always)]
    fn first(&self, time: S::u32s, otherwise: S::u32s) -> S::u32s {
        let mut least = S::u32s::splat(time.token(), u32::MAX);
        for &(start, length) in &self.0 {
            let depth = (time << 2) - start;
            least = depth.simd_lt(length).select(least.min(depth), least);
        }
        least.simd_eq(u32::MAX).select(otherwise, least & 3)
    }
}
