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

use fearless_simd::prelude::*;

use crate::Lab;
use crate::tour::{Cycles, ENTER, LEAVE, Tour};

/// The fields of [`Side`], in its order.
pub type Record = [u32; 4];

/// The record of the lane on the left of a cell, for each of a vector of cells.
#[derive(Clone, Copy)]
pub struct Side<V> {
    /// The lane that the child filed here turns into. Unless a rock lies between, it is the cell's.
    pub parent: V,
    /// When the tour enters that lane.
    pub enter: V,
    /// When it leaves that child.
    pub leave: V,
    /// When it enters the opposite lane, which she takes if she bumps into the cell from this side.
    pub restart: V,
}

pub struct BumpGraph {
    /// One for each lane.
    pub records: Vec<Record>,
    pub cycles: Cycles,
}

impl BumpGraph {
    #[inline(always)]
    pub fn new(lab: &Lab) -> Self {
        let Tour { events, parents, cycles } = Tour::new(lab);
        let gaps = events.as_chunks::<2>().0.iter().zip(parents.as_chunks::<2>().0);
        let records = gaps.map(|(lanes, parents)| {
            let record = |way: usize| {
                let parent = parents[way];
                [parent, events[parent as usize][ENTER], lanes[way][LEAVE], lanes[1 - way][ENTER]]
            };
            [record(0), record(1)]
        });
        Self { records: records.collect::<Vec<_>>().into_flattened(), cycles }
    }
}

/// Turns the first records into one vector for each field.
#[inline(always)]
pub fn load_side<S: Simd>(simd: S, records: &[Record]) -> Side<S::u32s> {
    let lanes = S::u32s::LEN;
    let fields = records[..lanes].as_flattened();
    let mut vectors = [S::u32s::splat(simd, 0); 4];
    for (vector, fields) in vectors.iter_mut().zip(fields.chunks_exact(lanes)) {
        *vector = S::u32s::from_slice(simd, fields);
    }
    let ((a, b), (c, d)) =
        (vectors[0].deinterleave(vectors[1]), vectors[2].deinterleave(vectors[3]));
    let ((parent, leave), (enter, restart)) = (a.deinterleave(c), b.deinterleave(d));
    Side { parent, enter, leave, restart }
}
