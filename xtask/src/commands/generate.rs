//! `gen`: prints a map like the real ones.

use std::sync::Arc;

use anyhow::Result;
use aoc_grid::MAX_INPUT_BYTES;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use crate::args;
use crate::day::Day;
use crate::days::SAMPLE_SEED;
use crate::ui::{self, Status};

/// With its line ends, a larger map would be refused as an input.
const MAX_SIZE: u64 = MAX_INPUT_BYTES.isqrt() as u64 - 1;

#[derive(Args)]
pub struct Generate {
    /// The day, as 6, 06 or day06
    #[arg(value_parser = args::day)]
    day: Arc<dyn Day>,
    /// The width and height, up to 8191 [default: as in the puzzle]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_SIZE))]
    size: Option<usize>,
    /// Each seed gives another map; the default is the sample's
    #[arg(long, value_name = "N", default_value_t = SAMPLE_SEED)]
    seed: u64,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let generate = || self.day.generate(self.size, self.seed);
        let map = ui::with_progress(self.size.is_some(), "generating", generate)?;
        ui::print(map.trim_end())?;
        Ok(Status::Success)
    }
}
