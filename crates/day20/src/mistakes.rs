//! The mistakes that people make in this puzzle, a plain solver that makes them on request, and
//! maps on which to try someone's solver.
//!
//! ```
//! use day20::mistakes::{Mistake, Solver};
//!
//! let solver = Solver::new(&day20::Track::parse(day20::EXAMPLE)?, day20::EXAMPLE_RULES)?;
//! assert_eq!(solver.counts(&[vec![], vec![Mistake::StrictSaving]]), [285, 253]);
//! # Ok::<(), day20::Error>(())
//! ```

mod catalogue;
mod solver;
pub mod trial_maps;

pub use catalogue::Mistake;
pub use solver::Solver;
