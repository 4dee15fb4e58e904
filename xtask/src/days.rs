//! The days, and all that commands know of them.

mod day06;
mod day20;

use anyhow::{Context, Result, bail};
use aoc_grid::Point;
use clap::Arg;

use crate::csv::Csv;
use crate::job::Job;
use crate::laps::Laps;
use crate::picture::Picture;

/// One line a day, which is how `new` adds to it.
#[rustfmt::skip]
pub const DAYS: &[&dyn Day] = &[
    &day06::Adapter,
    &day20::Adapter,
];

/// The seed of the samples.
pub const SAMPLE_SEED: u64 = 16;

/// The bridge to a day's library. Only `number` and `solve` are needed.
pub trait Day: Sync {
    fn number(&self) -> u8;

    /// Parses and solves, telling `laps` of each step.
    fn solve(&self, job: &Job, laps: &mut Laps) -> Result<()>;

    /// The same with the plain solver. If there is none, `laps` stays empty.
    fn reference(&self, _job: &Job, _laps: &mut Laps) -> Result<()> {
        Ok(())
    }

    /// Whether `text` is an input for this day, if the day can tell.
    fn recognises(&self, _text: &str) -> Option<bool> {
        None
    }

    fn example(&self) -> Option<&'static str> {
        None
    }

    /// An input like the real ones, by default of their size too.
    fn generate(&self, _size: Option<usize>, _seed: u64) -> Result<String> {
        bail!("day {} has no generator, and so no sample", self.number())
    }

    /// The day's own options for `command`. Their values are in [`Job::option`].
    fn options(&self, _command: &str) -> Vec<Arg> {
        Vec::new()
    }

    /// The rules of `job` in words, if they are not the puzzle's own.
    fn unusual_rules(&self, _job: &Job) -> Option<String> {
        None
    }

    fn list(&self, _job: &Job, _csv: Csv) -> Result<()> {
        bail!("day {} has nothing to list", self.number())
    }

    fn draw(&self, _job: &Job) -> Result<Picture> {
        bail!("day {} has no picture", self.number())
    }
}

/// An option that is looked up by its long name.
fn option(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help)
}

fn point(text: &str) -> Result<Point> {
    let parse = || {
        let (x, y) = text.split_once(',')?;
        Some(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    };
    parse().context("a position is X,Y, counted from 0 at the top left")
}
