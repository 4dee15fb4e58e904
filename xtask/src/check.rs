//! Finds the mistake behind a user's number, list or program. It knows no puzzle: all that it needs
//! comes from the day's [`Tutor`](crate::tutor::Tutor).

mod case;
pub mod list;
pub mod number;
pub mod program;
mod report;

pub use case::Case;
pub use report::{Conclusion, Report};
