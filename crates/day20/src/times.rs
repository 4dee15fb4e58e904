//! Honest times on any map: one breadth-first search from the start, and one from the end.

use std::collections::VecDeque;

use aoc_grid::{Point, Size, join};

use crate::error::Error;
use crate::track::Track;
use crate::vectors::MAX_LEN;

/// The time of a cell that is never reached. Two of these and a length add up without overflow.
pub const NEVER: u32 = 1 << 30;
/// The time of a track cell until the search gets there. A sealed cell keeps it.
const UNSEEN: u32 = NEVER + 1;

/// The two searches take about this long for each cell of the map.
const NANOS_PER_CELL: u64 = 5;

/// For every cell, the honest time from the start and the honest time to the end.
#[derive(Clone, Debug)]
pub struct Times<'a> {
    pub(crate) track: &'a Track,
    /// Both hold the times row by row. A wall after each row keeps the rows apart, and more walls
    /// after the last let a whole vector be loaded from any cell.
    pub(crate) from_start: Vec<u32>,
    pub(crate) to_end: Vec<u32>,
}

impl Track {
    /// Times every cell, for looking at cheats one by one. To count them, use [`Track::race`].
    ///
    /// # Errors
    /// If no route leads from the start to the end.
    pub fn times(&self) -> Result<Times<'_>, Error> {
        let nanos = NANOS_PER_CELL * self.size().area() as u64;
        let (from_start, to_end) =
            join(nanos, || search(self, self.start()), || search(self, self.end()));
        let times = Times { track: self, from_start, to_end };
        if times.best() < NEVER { Ok(times) } else { Err(Error::NoRoute) }
    }
}

impl Times<'_> {
    /// The time of the race without a cheat.
    pub fn best(&self) -> u32 {
        self.from_start[index(self.track.size(), self.track.end())]
    }

    /// Two honest times: first that from the start to `cell`, and second that from `cell` to the
    /// end. It is `None` if `cell` is a wall, is off the map, or cannot be reached from the start.
    pub fn at(&self, cell: Point) -> Option<(u32, u32)> {
        let size = self.track.size();
        let at = size.contains(cell).then(|| index(size, cell))?;
        (self.from_start[at] < NEVER).then(|| (self.from_start[at], self.to_end[at]))
    }
}

/// Where [`Times`] keeps the times of `cell`.
#[inline(always)]
pub fn index(size: Size, cell: Point) -> usize {
    cell.y * (size.width + 1) + cell.x
}

/// The honest time from `origin` to each cell.
fn search(track: &Track, origin: Point) -> Vec<u32> {
    let size = track.size();
    let stride = size.width + 1;
    let mut times = vec![NEVER; stride * size.height + MAX_LEN];
    track.cells.for_each(|cell| times[index(size, cell)] = UNSEEN);

    times[index(size, origin)] = 0;
    let mut queue = VecDeque::from([(index(size, origin), 0)]);
    while let Some((at, time)) = queue.pop_front() {
        for next in [at.wrapping_sub(stride), at + 1, at + stride, at.wrapping_sub(1)] {
            if let Some(seen @ &mut UNSEEN) = times.get_mut(next) {
                *seen = time + 1;
                queue.push_back((next, time + 1));
            }
        }
    }
    times
}
