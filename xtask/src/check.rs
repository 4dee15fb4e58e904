//! Finds the mistake behind a user's number, list or program. It knows no puzzle: all that it needs
//! comes from the day's [`Tutor`](crate::tutor::Tutor).

mod case;
mod exam;
mod findings;
pub mod list;
mod listing;
mod maps;
pub mod number;
mod numbers;
mod process;
pub mod program;
mod report;
mod suspects;

pub use case::Case;
pub use process::Program;
pub use report::{Report, Verdict};
