//! One file for each command. None knows any particular day.

pub mod bench;
pub mod check;
pub mod fetch;
pub mod generate;
pub mod list;
pub mod new;
pub mod run;
pub mod show;
pub mod submit;
