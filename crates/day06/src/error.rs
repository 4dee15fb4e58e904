//! Why there is no answer, and the limits behind some of the reasons.

use aoc_grid::{ParseError, Point};

/// The most memory that the solver's tables may take.
pub const MAX_TABLE_BYTES: u64 = 4 << 30;

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The text is not a map of a lab.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The solver's tables would take this many bytes, which is over 4 GiB.
    #[error("this map needs {} MiB of tables, over the limit of {} GiB", .0 >> 20, MAX_TABLE_BYTES >> 30)]
    TooLarge(u64),
    /// The map is too much work for a plain solver, such as the [`reference`](crate::reference).
    #[error("this map is over the plain solver's limit of {limit} {what}: it has {found}")]
    ReferenceLimit {
        /// What is limited.
        what: &'static str,
        /// How much of that the map has.
        found: u64,
        /// How much is accepted.
        limit: u64,
    },
    /// The guard loops even with no rock added.
    #[error("the guard never leaves the map, even with no obstruction added")]
    NeverLeaves,
    /// An obstruction was to go somewhere else than on free floor.
    #[error("an obstruction cannot go on {at}: {why}")]
    Obstruction {
        /// The cell.
        at: Point,
        /// What is wrong with it.
        why: &'static str,
    },
}
