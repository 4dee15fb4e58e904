//! Proves that the track is one corridor like the real ones, and follows it from S to E.
//!
//! A real track turns only on *stops*, the cells with two odd coordinates. A *hop* is the two moves
//! from one stop to the next. The plain walk branches at every stop:
//!
//! ```text
//! until we are at E:
//!     hop in the heading that has track, and does not lead back
//! ```
//!
//! Here a table holds each stop's *turn*: the sum of the two hops that lead away from it, as
//! offsets in that table. One of them undoes the hop by which we came. So adding the turn to that
//! hop gives the next one, with one load and no branch, in whichever direction we walk.
//!
//! Each hop has to wait for that load, so the table is made to load quickly. Its entries have 16
//! bits, but it is indexed by the byte, and no entry is negative. Scaling an index and extending a
//! sign would each add a cycle to the five that a hop takes.

use aoc_grid::{BitGrid, Point};
use fearless_simd::{dispatch, prelude::*};

use crate::track::Track;
use crate::vectors::{MAX_LEN, keep, store};

/// The bits of the even columns in a word of a row.
const EVEN: u64 = 0x5555_5555_5555_5555;

/// The largest turn, to the east and to the south, must fit in 16 bits.
const MAX_STRIDE: usize = 1 << 14;
const _: () = assert!(3 * MAX_STRIDE + 2 <= u16::MAX as usize);

/// The number of S in the table. Walls hold 0, and the count of two-move cheats needs every number
/// to be more than 2 away from that.
pub const FIRST_NUMBER: usize = 3;

/// A track that is a single path from S to E, and turns only on stops.
#[derive(Clone, Debug)]
pub struct Corridor {
    /// Where each stop is in the table, from S to E.
    path: Vec<u32>,
    /// The table of turns, in which the walk has overwritten each stop with its *number*. The
    /// numbers count up from S to E.
    table: Vec<u8>,
    /// The bytes in a row of the table. It is a power of two, and leaves room for one more stop.
    stride: usize,
}

impl Corridor {
    /// It is `None` unless the track is such a corridor, and its shape suits the table.
    pub fn trace(track: &Track) -> Option<Self> {
        let size = track.size();
        let stride = (size.width / 2 * 2 + 2).next_power_of_two().max(MAX_LEN);
        // The table of a tall, narrow map would be mostly padding. That matters if it is large.
        if stride > MAX_STRIDE || stride * size.height / 2 > (2 * size.area()).max(1 << 17) {
            return None;
        }
        // S and E must be stops with one neighbour each, and all other track cells must have two.
        let ends = [track.start(), track.end()];
        let is_end = |cell| size.neighbours(cell).filter(|&next| track.contains(next)).count() == 1;
        if !ends.iter().all(|&end| end.x % 2 == 1 && end.y % 2 == 1 && is_end(end)) {
            return None;
        }
        let len = dispatch!(track.level, _ => count_if_two_ends(&track.cells))?;
        let mut table = dispatch!(track.level, simd => turns(simd, &track.cells, stride))?;
        let ends = ends.map(|Point { x, y }| y / 2 * stride + x - 1);
        let path = follow(&mut table, stride, ends, len.div_ceil(2))?;
        Some(Self { path, table, stride })
    }

    /// The column and the row of each stop from S to E, counted in hops.
    #[inline(always)]
    pub fn stops(&self) -> impl ExactSizeIterator<Item = (u32, u32)> {
        let (mask, shift) = (self.stride as u32 - 1, self.stride.trailing_zeros());
        self.path.iter().map(move |&at| ((at & mask) / 2, at >> shift))
    }

    /// How many hops apart on the map the stops `a` and `b` of the path are.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let (mask, shift) = (self.stride - 1, self.stride.trailing_zeros());
        let (a, b) = (self.path[a] as usize, self.path[b] as usize);
        (a & mask).abs_diff(b & mask) / 2 + (a >> shift).abs_diff(b >> shift)
    }

    /// The low 16 bits of the stops' numbers row by row, and the bytes in a row. Walls hold 0, and
    /// so does the padding: the end of each row, one more row, and one more entry.
    pub fn numbers(&self) -> (&[u8], usize) {
        (&self.table, self.stride)
    }
}

/// The number of `cells`, if all but exactly two of them have two neighbours.
#[inline(always)]
fn count_if_two_ends(cells: &BitGrid) -> Option<usize> {
    let (mut count, mut others) = (0, 0);
    for (cells, [n, e, s, w]) in cells.with_neighbours(0..cells.size().height) {
        // If exactly two of the four are track, one of these two pairings has one in each pair.
        let two = ((n ^ e) & (s ^ w)) | ((n ^ s) & (e ^ w));
        count += cells.count_ones() as usize;
        others += (cells & !two).count_ones() as usize;
    }
    (others == 2).then_some(count)
}

/// The table of turns, with 0 for a wall. Each hop has a row added to it, so that none is negative:
/// north is 0, west `stride − 2`, east `stride + 2` and south `2 * stride`.
///
/// It is `None` if any track has two even coordinates. Without that, a path turns only on stops.
#[inline(always)]
fn turns<S: Simd>(simd: S, cells: &BitGrid, stride: usize) -> Option<Vec<u8>> {
    let rows = cells.size().height / 2;
    let (one, sides) = (S::i8s::splat(simd, 1), S::i8s::from_fn(simd, |i| [-2, 2][i % 2]));
    let (mut table, mut even_rows) = (vec![0; (rows + 1) * stride + 2], 0);
    for (y, row) in (1..2 * rows).step_by(2).zip(table.chunks_exact_mut(stride)) {
        let words = row.as_chunks_mut::<64>().0.iter_mut();
        for (turns, (_, [n, e, s, w])) in words.zip(cells.with_neighbours(y..y + 1)) {
            even_rows |= n | s;
            // Each stop has two bits of a word: its own, and the one before. They take two hops,
            // and become two bytes whose sum fills the stop's 16 bits. South is taken twice.
            let (across, south) = ((w >> 1 & EVEN) | (e & !EVEN), s >> 1 | s);
            for x in (0..64).step_by(S::i8s::LEN) {
                let bytes = keep(sides, across >> x).pairwise_widening_add();
                let rows = (keep(one, across >> x) + keep(one, south >> x)).pairwise_widening_add();
                store((bytes + rows * stride as i16).to_bytes(), turns, x);
            }
        }
    }
    (even_rows & EVEN == 0).then_some(table)
}

/// Walks from both `ends` at once, so that two loads are under way, and returns the path.
///
/// If the walkers meet before they have seen `len` stops, the rest of the track is in rings that
/// they cannot reach, and the result is `None`.
#[inline(never)] // On its own, the loop keeps its values in registers.
fn follow(table: &mut [u8], stride: usize, ends: [usize; 2], len: usize) -> Option<Vec<u32>> {
    let mut path = vec![0; len];
    let start = |at: usize| Walker { at: at as u32, ahead: at.wrapping_sub(stride) as u32 };
    let (mut front, mut back) = (start(ends[0]), start(ends[1]));
    let (mut first, mut last) = (0, len - 1);
    // On a path with an even number of stops, the walkers would pass each other without a head
    // start. Rings have an even number of stops too, so they cannot make `len` mislead us.
    if len.is_multiple_of(2) {
        (path[0], first) = (front.leave(table, stride, 0), 1);
    }
    while front.at != back.at {
        path[last] = back.leave(table, stride, last);
        path[first] = front.leave(table, stride, first);
        (first, last) = (first + 1, last - 1);
    }
    path[first] = front.leave(table, stride, first);
    (first == last).then_some(path)
}

/// One of the two walks along the corridor.
struct Walker {
    at: u32,
    /// Where the last hop would lead if it were repeated, less the rows that were added to the
    /// turn. It is worked out while the turn is loaded, so only one addition waits for the load.
    ahead: u32,
}

impl Walker {
    /// Numbers the stop by its `index` in the path, hops on, and returns where that stop was.
    #[inline(always)]
    fn leave(&mut self, table: &mut [u8], stride: usize, index: usize) -> u32 {
        let (at, entry) = (self.at, &mut table[self.at as usize..self.at as usize + 2]);
        self.at = self.ahead.wrapping_add(u16::from_ne_bytes([entry[0], entry[1]]).into());
        self.ahead = self.at.wrapping_mul(2).wrapping_sub(at + 2 * stride as u32);
        entry.copy_from_slice(&((FIRST_NUMBER + index) as u16).to_ne_bytes());
        at
    }
}
