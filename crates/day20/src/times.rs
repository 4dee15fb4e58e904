//! Honest times on any map: one breadth-first search from the start, and one from the end.
//!
//! Until a search has timed a track cell, the cell holds a *mark*. If the cell has two neighbours,
//! the mark gives its turn, as in `corridor.rs`. So a search follows a corridor without a guess.

use std::collections::VecDeque;
use std::hint::select_unpredictable;

use aoc_grid::{BitGrid, Point, Size};
use fearless_simd::{dispatch, prelude::*};

use crate::corridor::exactly_two;
use crate::error::Error;
use crate::track::Track;
use crate::vectors::{MAX_LEN, keep, store};

/// The time of a wall. Marks are larger, but two of them and a length add up without overflow.
const NEVER: u32 = 1 << 30;
/// The mark of a track cell that does not have exactly two neighbours.
const NO_TURN: u32 = NEVER + 1;
/// The mark of any other track cell is this plus its turn.
const TURN_BASE: u32 = NEVER + (1 << 27);

/// For every cell, the honest time from the start and the honest time to the end.
#[derive(Clone, Debug)]
pub struct Times<'a> {
    pub(crate) track: &'a Track,
    grids: Vec<u32>,
}

impl Track {
    /// Times every cell, for looking at cheats one by one. To count them, use [`Track::race`].
    ///
    /// # Errors
    /// If no route leads from the start to the end.
    pub fn times(&self) -> Result<Times<'_>, Error> {
        let stride = self.size().width + 1;
        let len = stride * self.size().height + MAX_LEN;
        let mut grids = vec![NEVER; 2 * len];
        let (from_start, to_end) = grids.split_at_mut(len);
        dispatch!(self.level, simd => write_marks(simd, self, from_start));
        to_end.copy_from_slice(from_start);

        let mut queues = [VecDeque::new(), VecDeque::new()];
        let ends = [self.start(), self.end()].map(|cell| index(self.size(), cell));
        (from_start[ends[0]], to_end[ends[1]]) = (0, 0);
        let [start, end] = ends.map(|at| Visit { from: 0, at: at as u32, mark: NO_TURN });
        // Each step waits for the one before, so the searches take turns. If there is a route, they
        // see the same cells and end together.
        let mut visits = Some((start, end));
        while let Some((forward, backward)) = visits {
            let forward = forward.step(from_start, stride, &mut queues[0]);
            visits = forward.zip(backward.step(to_end, stride, &mut queues[1]));
        }
        let times = Times { track: self, grids };
        if times.best() < NEVER { Ok(times) } else { Err(Error::NoRoute) }
    }
}

impl Times<'_> {
    /// The honest time: that of the race without a cheat.
    pub fn best(&self) -> u32 {
        self.grids[index(self.track.size(), self.track.end())]
    }

    /// Two honest times: first that from the start to `cell`, and second that from `cell` to the
    /// end. It is `None` if `cell` is a wall, is off the map, or cannot be reached from the start.
    pub fn at(&self, cell: Point) -> Option<(u32, u32)> {
        let size = self.track.size();
        let at = size.contains(cell).then(|| index(size, cell))?;
        let [from_start, to_end] = self.grids();
        (from_start[at] < NEVER).then(|| (from_start[at], to_end[at]))
    }

    /// The times from the start, and those to the end, row by row. A wall after each row keeps the
    /// rows apart, and more walls after the last let a whole vector be loaded from any cell.
    #[inline(always)]
    pub(crate) fn grids(&self) -> [&[u32]; 2] {
        self.grids.split_at(self.grids.len() / 2).into()
    }

    /// The track cells that are met by always hopping towards the end, and the other track cells.
    /// If the first make a corridor, that is a shortest route, since it takes the honest time.
    pub(crate) fn route(&self) -> Option<(Track, BitGrid)> {
        let size = self.track.size();
        let [_, to_end] = self.grids();
        let south = size.width as isize + 1;
        let mut on_route = vec![false; to_end.len()];
        let mut at = index(size, self.track.start());
        for hops_left in (0..self.best() / 2).rev() {
            let time_left = |step| *to_end.get(at.wrapping_add_signed(step)).unwrap_or(&NEVER);
            let step = [1, south, -1].into_iter().fold(-south, |step, other| {
                select_unpredictable(time_left(other) == 2 * hops_left + 1, other, step)
            });
            for _ in 0..2 {
                *on_route.get_mut(at)? = true;
                at = at.wrapping_add_signed(step);
            }
        }
        if at != index(size, self.track.end()) {
            return None;
        }
        on_route[at] = true;
        let mut route = self.track.clone();
        dispatch!(route.level, _ => route.cells.retain_words(#[inline(always)] |first| {
            let flags = &on_route[index(size, first)..][..64];
            (0..64).fold(0, |bits, x| bits | u64::from(flags[x]) << x)
        }));
        let mut strays = self.track.cells.clone();
        strays.retain_words(|first| !route.cells.row(first.y)[first.x / 64]);
        Some((route, strays))
    }
}

/// Where [`Times`] keeps the times of `cell`.
#[inline(always)]
pub fn index(size: Size, cell: Point) -> usize {
    cell.y * (size.width + 1) + cell.x
}

/// Writes the mark of each track cell, and [`NEVER`] for each wall.
#[inline(always)]
fn write_marks<S: Simd>(simd: S, track: &Track, marks: &mut [u32]) {
    let size = track.size();
    let stride = size.width as u32 + 1;
    for y in 0..size.height {
        let words = (0..size.width).step_by(64).zip(track.cells.with_neighbours(y..y + 1));
        for (first, (cells, sides @ [n, e, s, w])) in words {
            for x in (0..64.min(size.width - first)).step_by(S::u32s::LEN) {
                let term = |value, bits: u64| keep(S::u32s::splat(simd, value), bits >> x);
                let turn = term(1, e) - term(1, w) + term(stride, s) - term(stride, n);
                let mark = keep(turn + (TURN_BASE - NO_TURN), (cells & exactly_two(sides)) >> x);
                let at = index(size, Point::new(first + x, y));
                store(mark + term(NO_TURN - NEVER, cells) + NEVER, marks, at);
            }
        }
    }
}

/// A cell that a search has timed, with the cell that it came from and the mark that it found.
#[derive(Clone, Copy)]
struct Visit {
    from: u32,
    at: u32,
    mark: u32,
}

impl Visit {
    /// Times the neighbours that have no time yet, and returns the next visit in the queue.
    #[inline(always)]
    fn step(self, times: &mut [u32], stride: usize, queue: &mut VecDeque<Self>) -> Option<Self> {
        let Self { from, at, mark } = self;
        let time = times[at as usize] + 1;
        let mut enter = |to: u32| {
            let cell = times.get_mut(to as usize).filter(|cell| **cell > NEVER)?;
            Some(Self { from: at, at: to, mark: std::mem::replace(cell, time) })
        };
        if mark == NO_TURN {
            for offset in [-(stride as i32), 1, stride as i32, -1] {
                if let Some(next) = enter(at.wrapping_add_signed(offset)) {
                    queue.push_back(next);
                }
            }
        } else if let Some(next) = enter(2 * at + mark - (from + TURN_BASE)) {
            if queue.is_empty() {
                return Some(next);
            }
            queue.push_back(next);
        }
        queue.pop_front()
    }
}
