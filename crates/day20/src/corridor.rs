//! Proves that the track is one corridor from S to E, and follows it.
//!
//! Each cell holds the XOR of the positions of its two neighbours. XOR that with where we came
//! from, and where we go next is left: one load and no branch.

use aoc_grid::{BitGrid, Heading, Point};
use fearless_simd::prelude::*;

use crate::lanes::{EVEN_BITS, Lane, Vector, keep, store};
use crate::track::Track;

/// A track that is a single path: the low bytes of `x + y` and `x − y` of each cell from S to E,
/// give or take a constant. The distance of two cells is the larger difference in these.
#[derive(Clone, Debug)]
pub struct Corridor {
    pub sums: Vec<u8>,
    pub differences: Vec<u8>,
    /// As in [`Stops`].
    pub pace: usize,
}

impl Corridor {
    /// `None` unless the track is a corridor, with S at one end and E at the other.
    #[inline(always)]
    pub fn trace<S: Simd>(simd: S, track: &Track) -> Option<Self> {
        if !has_two_ends(track) {
            return None;
        }
        let stops = Stops {
            pace: if turns_on_odd_cells(track) { 2 } else { 1 },
            stride: track.size().width.next_power_of_two().max(64),
        };
        match (track.size().height / stops.pace).saturating_mul(stops.stride) {
            ..0xffff => stops.trace::<S, u16>(simd, track),
            links if links <= 2 * track.size().area() => stops.trace::<S, u32>(simd, track),
            // A tall, narrow map would be mostly padding. It is searched instead.
            _ => None,
        }
    }

    pub fn len(&self) -> usize {
        self.sums.len()
    }
}

/// Whether S and E have one neighbour each, and every other track cell has two.
#[inline(always)]
fn has_two_ends(track: &Track) -> bool {
    let size = track.size();
    let mut others = 0;
    for (cells, [n, e, s, w]) in track.cells.with_neighbours(0..size.height) {
        // Exactly two of the four: paired off in one of these two ways, each pair has one.
        let two = ((n ^ e) & (s ^ w)) | ((n ^ s) & (e ^ w));
        others += u64::from((cells & !two).count_ones());
    }
    let is_end = |cell| {
        let neighbours = Heading::ALL.into_iter().filter_map(|heading| size.step(cell, heading));
        neighbours.filter(|&next| track.contains(next)).count() == 1
    };
    others == 2 && is_end(track.start()) && is_end(track.end())
}

/// With no track where both coordinates are even, a path can turn only where both are odd.
#[inline(always)]
fn turns_on_odd_cells(track: &Track) -> bool {
    let even_rows = (0..track.size().height).step_by(2).flat_map(|y| track.cells.row(y));
    even_rows.fold(0, |all, word| all | word) & EVEN_BITS == 0
        && [track.start(), track.end()].iter().all(|end| end.x & end.y & 1 == 1)
}

/// The cells on which the trace stops. The position of one is `y / pace * stride + x`.
#[derive(Clone, Copy)]
struct Stops {
    /// 2 if the track turns only on odd cells, as real ones do, and otherwise 1.
    pace: usize,
    /// A power of two.
    stride: usize,
}

impl Stops {
    #[inline(always)]
    fn trace<S: Simd, L: Lane>(self, simd: S, track: &Track) -> Option<Corridor> {
        let ends =
            [track.start(), track.end()].map(|Point { x, y }| y / self.pace * self.stride + x);
        let cells = track.cells.count();
        let path =
            follow(&self.links::<S, L>(simd, &track.cells), ends, cells.div_ceil(self.pace))?;
        Some(self.unfold(&path, cells))
    }

    /// For each position, the XOR of those of the stops next to it.
    #[inline(always)]
    fn links<S: Simd, L: Lane>(self, simd: S, cells: &BitGrid) -> Vec<L> {
        let Self { pace, stride } = self;
        let offsets = [stride.wrapping_neg(), pace, stride, pace.wrapping_neg()].map(L::wrap);
        let first = Vector::<S, L>::from_fn(simd, L::wrap);
        let mut links = vec![L::default(); cells.size().height / pace * stride];
        for (row, links) in links.chunks_exact_mut(stride).enumerate() {
            let y = pace * row + pace - 1;
            let words =
                links.as_chunks_mut::<64>().0.iter_mut().zip(cells.with_neighbours(y..y + 1));
            let mut here = first + L::wrap(row * stride);
            for (links, (_, sides)) in words {
                for x in (0..64).step_by(Vector::<S, L>::LEN) {
                    let mut link = Vector::<S, L>::splat(simd, L::default());
                    for side in 0..4 {
                        link ^= keep(here + offsets[side], sides[side] >> x);
                    }
                    store(link, links, x);
                    here += L::wrap(Vector::<S, L>::LEN);
                }
            }
        }
        links
    }

    /// Turns the stops on a path into all of its `cells`.
    #[inline(always)]
    fn unfold<L: Lane>(self, path: &[L], cells: usize) -> Corridor {
        let (mask, shift) = (L::wrap(self.stride - 1), self.stride.ilog2() as usize);
        let split = |stop: L| (stop & mask, stop >> shift);
        let rotate =
            |x: L, y: L| ((x.widen() + y.widen()) as u8, x.widen().wrapping_sub(y.widen()) as u8);
        let (mut sums, mut differences) = (vec![0; cells], vec![0; cells]);
        if self.pace == 1 {
            for ((sum, difference), &stop) in sums.iter_mut().zip(&mut differences).zip(path) {
                let (x, y) = split(stop);
                (*sum, *difference) = rotate(x, y);
            }
        } else {
            let pairs =
                sums.as_chunks_mut::<2>().0.iter_mut().zip(differences.as_chunks_mut::<2>().0);
            for ((sums, differences), (&stop, &next)) in pairs.zip(path.iter().zip(&path[1..])) {
                let ((x, y), (next_x, next_y)) = (split(stop), split(next));
                // The stop, and the cell halfway to the next. Both `x` are odd, and `y` is halved.
                let [a, b] =
                    [rotate(x, y + y), rotate((x >> 1) + (next_x >> 1) + L::wrap(1), y + next_y)];
                // As one 16-bit store each, these vectorise without a shuffle.
                *sums = (u16::from(a.0) | u16::from(b.0) << 8).to_le_bytes();
                *differences = (u16::from(a.1) | u16::from(b.1) << 8).to_le_bytes();
            }
            let (x, y) = split(path[path.len() - 1]);
            (sums[cells - 1], differences[cells - 1]) = rotate(x, y + y);
        }
        Corridor { sums, differences, pace: self.pace }
    }
}

/// Walks from both ends at once, since each step waits for a load. If the two walks do not meet
/// after half of `len` stops, the rest of the track is in rings that they cannot reach.
#[inline(always)]
fn follow<L: Lane>(links: &[L], ends: [usize; 2], len: usize) -> Option<Vec<L>> {
    let mut path = vec![L::default(); len];
    let (front, back) = path.split_at_mut(len / 2);
    let (mut at, mut before) = (ends, [0; 2]);
    for (first, last) in front.iter_mut().zip(back.iter_mut().rev()) {
        if at[0] == ends[1] {
            return None;
        }
        (*first, *last) = (L::wrap(at[0]), L::wrap(at[1]));
        (before, at) = (at, [0, 1].map(|walk| links[at[walk]].widen() ^ before[walk]));
    }
    if len % 2 == 1 {
        back[0] = L::wrap(at[1]);
    }
    (back[0].widen() == at[0]).then_some(path)
}
