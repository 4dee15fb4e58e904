//! What the tour says about a cell, in one record for each of its sides.
//!
//! ```text
//!     . # . . # . . . # . .      the line on her left
//!     . ┌─────┌─────c─┌───▶ #    the lane through c
//!       a     b       d          its children
//! ```
//!
//! She crosses `c` in this heading if and only if she comes through `a` or `b`. So she is now in a
//! lane that is entered after the lane through `c` is, and before `b` is left. `b` ends at the
//! nearest rock behind `c` on the left, so it is filed under the lane beside `c`.

use aoc_grid::Heading;
use fearless_simd::prelude::*;

use crate::Lab;
use crate::lane::{Gap, Lane};
use crate::tour::{ENTER, LEAVE, Time, Tour};

/// The fields of [`Side`], in its order.
pub type Record = [Time; 4];

/// The record of the lane on the left of a cell, for each of a vector of cells.
#[derive(Clone, Copy)]
pub struct Side<V> {
    /// When the tour enters the parent of the child that is filed here. Unless a rock lies between,
    /// that parent is the lane through the cell.
    pub enter: V,
    /// When it leaves that child.
    pub leave: V,
    /// When it enters the opposite lane, which she takes if she bumps into the cell from this side.
    pub restart: V,
    /// [`Tour::second_lap`] for that lane.
    pub second_lap: V,
}

/// A record for each lane.
pub struct BumpGraph(Vec<[Record; 2]>);

impl BumpGraph {
    #[inline(always)]
    pub fn new(lab: &Lab) -> Self {
        let tour = Tour::new(lab);
        let gaps = tour.events.as_chunks::<2>().0.iter().zip(tour.parents.as_chunks::<2>().0);
        let records = gaps.map(|(lanes, parents)| {
            let record = |way: usize| {
                let (enter, restart) =
                    (tour.events[parents[way] as usize][ENTER], lanes[1 - way][ENTER]);
                [enter, lanes[way][LEAVE], restart, tour.second_lap(restart)]
            };
            [record(0), record(1)]
        });
        Self(records.collect())
    }

    #[inline(always)]
    pub fn record(&self, lane: Lane) -> Record {
        self.0[lane.0 / 2][lane.0 % 2]
    }

    /// When the tour enters `gap` in `heading`.
    #[inline(always)]
    pub fn enter(&self, gap: Gap, heading: Heading) -> Time {
        let [_, _, restart, _] = self.record(gap.lane(heading.opposite()));
        restart
    }
}

/// Turns the first records into one vector for each field.
#[inline(always)]
pub fn load_side<S: Simd>(simd: S, records: &[Record]) -> Side<S::u32s> {
    let fields = records[..S::u32s::LEN].as_flattened();
    let mut vectors = [S::u32s::splat(simd, 0); 4];
    for (vector, fields) in vectors.iter_mut().zip(fields.chunks_exact(S::u32s::LEN)) {
        *vector = S::u32s::from_slice(simd, fields);
    }
    let ((a, b), (c, d)) =
        (vectors[0].deinterleave(vectors[1]), vectors[2].deinterleave(vectors[3]));
    let ((enter, restart), (leave, second_lap)) = (a.deinterleave(c), b.deinterleave(d));
    Side { enter, leave, restart, second_lap }
}
