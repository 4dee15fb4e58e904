//! Advent of Code 2024, day 20: Race Condition.
//!
//! Once in a race through a maze, a program may pass through walls for a few moves. Both parts
//! count the cheats that save at least 100 picoseconds: those of up to 2 moves, and of up to 20.
//!
//! The usual way looks at all 840 cells in reach of each cell. But a real track is one corridor,
//! and on a corridor it is quicker to count what does *not* save enough:
//!
//! ```text
//! cheats = pairs of track cells in reach − pairs in reach that save too little
//! ```
//!
//! 1. The first term needs no path. It is a sum of products of counts along the two diagonals, and
//!    those counts slide from row to row (`pairs.rs`).
//! 2. The pairs in the second term are under 120 steps apart along the corridor. Laid out as bytes,
//!    the corridor is compared with shifted copies of itself, a vector at a time (`band.rs`).
//!
//! Part 1 is read off the stops of the corridor (`two_moves.rs`). Any other map gets two searches,
//! and the usual way in vectors, at least for the cells off its route (`scan.rs`). `race.rs` picks.
//!
//! ```
//! use day20::{Rules, Track};
//!
//! let track = Track::parse(day20::EXAMPLE)?;
//! assert_eq!(track.race()?.count(Rules { max_cheat: 20, min_saving: 50 })?, 285);
//! assert_eq!(day20::solve(day20::EXAMPLE)?.part2, 0); // It takes only 84 picoseconds.
//! # Ok::<(), day20::Error>(())
//! ```

mod band;
mod cheats;
mod coordinates;
mod corridor;
mod diamond;
mod error;
mod generate;
pub mod mistakes;
mod pairs;
mod race;
pub mod reference;
mod rules;
mod ruling;
mod scan;
#[cfg(test)]
mod tests;
mod times;
mod track;
mod two_moves;
mod vectors;

pub use aoc_grid::{Answers, ParseError, Point, Size};
pub use cheats::Cheat;
pub use error::Error;
pub use generate::{MIN_SIDE, SIDE, generate};
pub use race::Race;
pub use rules::Rules;
pub use ruling::Ruling;
pub use times::Times;
pub use track::Track;

/// The example from the puzzle, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");

/// No cheat on the example saves 100, so the puzzle counts its part 2 from 50.
pub const EXAMPLE_RULES: Rules = Rules { min_saving: 50, ..Rules::PART_2 };

/// What a real input looks like.
pub const FORM: aoc_grid::Form =
    aoc_grid::Form { side: SIDE, markers: &[track::START, track::END] };

/// Both answers for the map in `text`, under the puzzle's own rules.
///
/// # Errors
/// If `text` is not a map of a track, or no route leads from its start to its end.
pub fn solve(text: &str) -> Result<Answers, Error> {
    let track = Track::parse(text)?;
    let race = track.race()?;
    Ok(Answers { part1: race.count(Rules::PART_1)?, part2: race.count(Rules::PART_2)? })
}
