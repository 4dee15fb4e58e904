//! Why there is no answer, and the limits on time and memory.

use aoc_grid::{ParseError, Point, Size};

/// About a minute's work on two cores, in comparisons of two cells inside a vector. A job that
/// does more for a pair of cells counts each pair as several comparisons.
const MAX_COMPARISONS: u64 = 1_000_000_000_000;

/// One core makes roughly this many of those comparisons in a nanosecond.
pub const COMPARISONS_PER_NANO: u64 = 64;

/// The jobs that keep about a hundred bytes for each track cell stay well under a gigabyte.
const MAX_CELLS: usize = 5_000_000;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a map of a track.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The end cannot be reached without cheating.
    #[error("no route leads from S to E")]
    NoRoute,
    /// The job would take as long as this many comparisons. The limit is 10¹², or about a minute.
    #[error(
        "cheats this long on a map this large make this job as long as {0:.1e} comparisons, \
         over the limit of {MAX_COMPARISONS:e} (about a minute)"
    )]
    TooMuchWork(u64),
    /// The track has this many cells, and the job would need too much memory for them.
    #[error("the track has {0} cells, over this job's limit of {MAX_CELLS}")]
    TooManyCells(usize),
    /// The map is too large for trying every [mistake](crate::mistakes).
    #[error("this map is over the plain solver's limit of {limit} cells: it has {cells}")]
    TooLargeForMistakes {
        /// The cells of the map.
        cells: usize,
        /// The most that are accepted with these rules.
        limit: usize,
    },
    /// This cell is not on a map of this size.
    #[error("{0} is off the map, which is {width} by {height} cells", width = .1.width, height = .1.height)]
    OffMap(Point, Size),
}

/// Refuses a job that would take too long.
pub fn afford(comparisons: u64) -> Result<(), Error> {
    if comparisons > MAX_COMPARISONS { Err(Error::TooMuchWork(comparisons)) } else { Ok(()) }
}

/// Refuses to keep a large record for each of too many `cells`.
pub fn afford_records(cells: usize) -> Result<(), Error> {
    if cells > MAX_CELLS { Err(Error::TooManyCells(cells)) } else { Ok(()) }
}
