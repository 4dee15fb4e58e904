//! Advent of Code 2024, day 6: Guard Gallivant.
//!
//! A guard walks straight on and turns right at every rock until she leaves the map. Part 1 counts
//! the cells that she visits, part 2 the cells where one more rock would keep her in for ever.
//!
//! Walking again for each of those candidates is slow, and three facts make it needless:
//!
//! 1. A *lane*, the floor between two rocks taken in one heading, always leads into the same next
//!    lane. So lanes form trees, and all that lies ahead of her is the way to the root.
//! 2. Ranked along a tour of those trees, the lanes that lead her over a given cell in a given
//!    heading are one interval of ranks.
//! 3. A new rock has four sides, so four intervals tell which side she hits next after each. If she
//!    is still hitting it after four bumps, she always will.
//!
//! `docs/day06.md` works through an example. The source is best read in this order: `reference`,
//! `lane`, `rock_index`, `route` and `patrol` for part 1, then `rings`, `tour`, `bumps`, `gather`
//! and `loop_spots` for part 2.
//!
//! ```
//! let answers = day06::solve(day06::EXAMPLE)?;
//! assert_eq!((answers.part1, answers.part2), (41, 6));
//!
//! let lab = day06::Lab::parse(day06::EXAMPLE)?;
//! let spots = lab.patrol()?.loop_spots().cells();
//! assert_eq!(spots[0], day06::Point::new(1, 8));
//! # Ok::<(), day06::Error>(())
//! ```

mod bumps;
mod error;
mod gather;
mod generate;
mod lab;
mod lane;
mod loop_spots;
pub mod mistakes;
mod patrol;
pub mod reference;
mod rings;
mod rock_index;
mod route;
mod slot;
#[cfg(test)]
mod tests;
mod tour;

pub use aoc_grid::{Answers, Heading, ParseError, Point, Size};
pub use error::Error;
pub use generate::{SIDE, generate};
pub use lab::{Guard, Lab};
pub use loop_spots::LoopSpots;
pub use patrol::Patrol;
pub use route::Route;

/// The example from the puzzle, by Eric Wastl.
pub const EXAMPLE: &str = include_str!("../example.txt");

/// What a real input looks like.
pub const FORM: aoc_grid::Form = aoc_grid::Form { side: SIDE, markers: &[lab::GUARD] };

/// Both answers for the map in `text`.
///
/// # Errors
/// If `text` is not a map of a lab, the map is too large, or the guard never leaves it.
pub fn solve(text: &str) -> Result<Answers, Error> {
    let lab = Lab::parse(text)?;
    let patrol = lab.patrol()?;
    Ok(Answers { part1: patrol.count(), part2: patrol.loop_spots().count() })
}
