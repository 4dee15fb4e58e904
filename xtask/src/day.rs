//! All that the commands know of a day.

use std::io;

use anyhow::{Result, bail};
use aoc_grid::Form;

use crate::answer::Part;
use crate::input::Input;
use crate::laps::Laps;
use crate::picture::Picture;
use crate::tutor::Tutor;

/// The bridge to a day's library, holding that day's own options. Only `number` and `solve` are
/// needed.
pub trait Day: Send + Sync {
    fn number(&self) -> u8;

    /// Parses and solves, telling `laps` of each step.
    fn solve(&self, input: &Input, laps: &mut Laps) -> Result<()>;

    /// The same with the plain solver.
    fn reference(&self, _input: &Input, _laps: &mut Laps) -> Result<()> {
        bail!("day {} has no reference solver", self.number())
    }

    /// What the real inputs look like, if they are maps of walls.
    fn form(&self) -> Option<Form> {
        None
    }

    fn example(&self) -> Option<&'static str> {
        None
    }

    /// A day that has several examples gives them all here instead.
    fn examples(&self) -> Vec<&'static str> {
        self.example().into_iter().collect()
    }

    /// An input like the real ones, by default of their size too.
    fn generate(&self, _size: Option<usize>, _seed: u64) -> Result<String> {
        bail!("day {} has no generator, and so no sample", self.number())
    }

    /// One of the day's own options that the user has given, for a message.
    fn given_option(&self) -> Option<&'static str> {
        None
    }

    /// The rules for `input` in words, if they are not the puzzle's own.
    fn unusual_rules(&self, _input: &Input) -> Option<String> {
        None
    }

    /// Prints what `part` counts. The outer error is the input's, and the inner one the output's.
    fn list(&self, _input: &Input, _part: Part) -> Result<io::Result<()>> {
        bail!("day {} has nothing to list", self.number())
    }

    fn draw(&self, _input: &Input, _part: Part) -> Result<Picture> {
        bail!("day {} has no picture", self.number())
    }

    /// What `check` needs, if the day knows people's mistakes.
    fn tutor(&self) -> Option<&dyn Tutor> {
        None
    }
}
