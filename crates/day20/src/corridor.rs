//! Proves that the track is one corridor like the real ones, and follows it from S to E.
//!
//! A real track turns only on *stops*, the cells that are an even number of columns and of rows
//! from S. A *hop* is the two moves from one stop to the next. The plain walk branches at each:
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

use std::borrow::Cow;

use aoc_grid::{BitGrid, Point, Size};
use fearless_simd::{dispatch, prelude::*};

use crate::track::Track;
use crate::vectors::{MAX_LEN, keep, store};

/// The bits of the even columns in a word of a row.
const EVEN: u64 = 0x5555_5555_5555_5555;

/// The largest turn, to the east and to the south, must fit in 16 bits.
const MAX_STRIDE: usize = (u16::MAX as usize - 2) / 3;

/// The number of S in the table. Walls hold 0, so that `two_moves.rs` can tell them from stops.
pub const FIRST_NUMBER: usize = 1 << 14;

/// A track that is a single path from S to E, and turns only on stops.
#[derive(Clone, Debug)]
pub struct Corridor<'a> {
    pub track: Cow<'a, Track>,
    /// The low byte of each stop's place in the table, from S to E.
    path: Vec<u8>,
    /// The table of turns, in which the walk has overwritten each stop with the low 16 bits of its
    /// *number*. The numbers count up from S to E. Walls hold 0, and so does the padding: the end
    /// of each row, one more row, and one more vector.
    pub table: Vec<u8>,
    /// The bytes in a row of the table.
    pub stride: usize,
    /// The extent of the map up to its last column and row of stops.
    pub size: Size,
}

impl<'a> Corridor<'a> {
    /// It is `None` unless the track is such a corridor, and not too wide for the table.
    pub fn trace(track: Cow<'a, Track>) -> Option<Self> {
        let ends = [track.start(), track.end()];
        let origin = Point::new(ends[0].x % 2, ends[0].y % 2);
        let width = track.size().width - (track.size().width - 1 - origin.x) % 2;
        let height = track.size().height - (track.size().height - 1 - origin.y) % 2;
        // A row has a wall after its stops. A stride of 4 modulo 8 gives each hop its own low byte.
        let stride = (width - origin.x + 7).next_multiple_of(8) - 4;
        // S and E must be stops with one neighbour each, and all other track cells must have two.
        let is_end = |cell: Point| {
            let neighbours = track.size().neighbours(cell).filter(|&next| track.contains(next));
            Point::new(cell.x % 2, cell.y % 2) == origin && neighbours.count() == 1
        };
        if stride > MAX_STRIDE || !ends.into_iter().all(is_end) {
            return None;
        }
        let (cells, mut table) = dispatch!(track.level, simd => {
            count_if_two_ends(&track.cells).zip(turns(simd, &track.cells, origin, stride))
        })?;
        let ends = ends.map(|Point { x, y }| y / 2 * stride + x / 2 * 2);
        let path = follow(&mut table, stride, ends, cells.div_ceil(2))?;
        Some(Self { track, path, table, stride, size: Size { width, height } })
    }

    /// The number of stops.
    pub fn stops(&self) -> usize {
        self.path.len()
    }

    /// For each hop from S to E, whether it makes `x + y` (on `axis` 0) or `x − y` (on 1) larger.
    #[inline(always)]
    pub fn hops_grow(&self, axis: usize) -> impl Iterator<Item = bool> {
        let vertical = [self.stride, self.stride.wrapping_neg()][axis] as u8;
        let hops = self.path.iter().zip(&self.path[1..]).map(|(&from, to)| to.wrapping_sub(from));
        hops.map(move |hop| hop == 2 || hop == vertical)
    }
}

/// The number of `cells`, if all but exactly two of them have two neighbours.
#[inline(always)]
fn count_if_two_ends(cells: &BitGrid) -> Option<usize> {
    let [mut count, mut not_two] = [0; 2];
    for (word, sides) in cells.with_neighbours(0..cells.size().height) {
        count += word.count_ones() as usize;
        not_two += (word & !exactly_two(sides)).count_ones() as usize;
    }
    (not_two == 2).then_some(count)
}

/// The bits that are set in exactly two of four words.
#[inline(always)]
pub fn exactly_two([n, e, s, w]: [u64; 4]) -> u64 {
    // If two are set, one of these two pairings has one in each pair.
    ((n ^ e) & (s ^ w)) | ((n ^ s) & (e ^ w))
}

/// The table of turns for the stops from `origin` on, with 0 for a wall. Each hop has a row added
/// to it, so that none is negative: north is 0, west `stride − 2`, east `stride + 2` and south
/// `2 * stride`.
///
/// It is `None` if a cell diagonal to the stops is track. Without one, a path turns only on stops.
#[inline(always)]
fn turns<S: Simd>(simd: S, cells: &BitGrid, origin: Point, stride: usize) -> Option<Vec<u8>> {
    let rows = (origin.y..cells.size().height).step_by(2);
    let one = S::i8s::splat(simd, 1);
    let west_and_east = S::i8s::from_fn(simd, |i| [-2, 2][i % 2]);
    let mut table = vec![0; (rows.len() + 1) * stride + 2 * MAX_LEN];
    let mut between_rows = 0;
    for (row, y) in rows.enumerate() {
        // The last word may run on into the next row of the table, where it writes only zeros.
        let words = table[row * stride..].as_chunks_mut::<64>().0.iter_mut();
        for (turns, (_, [n, e, s, w])) in words.zip(cells.with_neighbours(y..y + 1)) {
            between_rows |= n | s;
            // Each stop has two bits of a word. They take two hops, and become two bytes whose sum
            // fills the stop's 16 bits. South is taken twice.
            let across = (w >> origin.x & EVEN) | (e >> origin.x & EVEN) << 1;
            let south = (s >> origin.x & EVEN) * 0b11;
            for x in (0..64).step_by(S::i8s::LEN) {
                let columns = keep(west_and_east, across >> x).pairwise_widening_add();
                let rows = (keep(one, across >> x) + keep(one, south >> x)).pairwise_widening_add();
                store((columns + rows * stride as i16).to_bytes(), turns, x);
            }
        }
    }
    (between_rows & !(EVEN << origin.x) == 0).then_some(table)
}

/// Walks from both `ends` at once, so that two loads are under way, and returns the path.
///
/// If the walkers meet before they have seen all `stops`, the rest of the track is in rings that
/// they cannot reach, and the result is `None`.
#[inline(never)] // On its own, the loop keeps its values in registers.
fn follow(table: &mut [u8], stride: usize, ends: [usize; 2], stops: usize) -> Option<Vec<u8>> {
    let mut path = vec![0; stops];
    // A walker is `at` a stop. `ahead` is where its last hop would lead if it were repeated, less
    // the rows that were added to the turn. So only one addition has to wait for the turn's load.
    let [mut front, mut back] = ends.map(|at| (at, at.wrapping_sub(stride)));
    let mut hop = |(at, ahead): (usize, usize), index: usize| {
        let entry = table.get_mut(at..)?.first_chunk_mut()?;
        let next = ahead.wrapping_add(u16::from_ne_bytes(*entry).into());
        *entry = ((FIRST_NUMBER + index) as u16).to_ne_bytes();
        *path.get_mut(index)? = at as u8;
        Some((next, next.wrapping_mul(2).wrapping_sub(at + 2 * stride)))
    };
    // On a path with an even number of stops, the walkers would pass each other without a head
    // start. Rings have an even number of stops too, so they cannot make `stops` mislead us.
    let (mut first, mut last) = (0, stops - 1);
    if stops.is_multiple_of(2) {
        front = hop(front, 0)?;
        first = 1;
    }
    while front.0 != back.0 {
        (back, front) = (hop(back, last)?, hop(front, first)?);
        (first, last) = (first + 1, last - 1);
    }
    hop(front, first)?;
    (first == last).then_some(path)
}
