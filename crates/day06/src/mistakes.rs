//! The mistakes that people make in this puzzle, a plain solver that makes them on request, and
//! maps on which to try someone's solver.
//!
//! ```
//! use day06::mistakes::{Mistake, Solver};
//!
//! let solver = Solver::new(&day06::Lab::parse(day06::EXAMPLE)?)?;
//! let spots = solver.loop_spots(&[vec![], vec![Mistake::NoLastCell { even_if_crossed: false }]]);
//! assert_eq!((spots[0].len(), spots[1].len()), (6, 5));
//! # Ok::<(), day06::Error>(())
//! ```

mod catalogue;
mod solver;
pub mod trial_maps;
mod way_out;

pub use catalogue::Mistake;
pub use solver::Solver;
pub use way_out::{Cap, Counter, WayOut};
