//! The days that have a solver, and the options that they add to the commands.

mod day06;
mod day20;

use std::sync::Arc;

use clap::Args;

use crate::day::Day;

/// The seed of the samples.
pub const SAMPLE_SEED: u64 = 16;

/// One line a day, which is how `new` adds to it.
#[rustfmt::skip]
pub fn all(options: Options) -> Vec<Arc<dyn Day>> {
    let Options { rules, list, show } = options;
    vec![
        Arc::new(day06::Adapter { show: show.day06 }),
        Arc::new(day20::Adapter { rules: rules.day20, list: list.day20, show: show.day20 }),
    ]
}

/// The day with this number, under the puzzle's own rules.
pub fn find(number: u8) -> Option<Arc<dyn Day>> {
    all(Options::default()).into_iter().find(|day| day.number() == number)
}

/// Each command fills in the groups that it takes.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub rules: RuleOptions,
    pub list: ListOptions,
    pub show: ShowOptions,
}

#[derive(Args, Clone, Copy, Default)]
pub struct RuleOptions {
    #[command(flatten, next_help_heading = "Day 20")]
    day20: day20::ChosenRules,
}

#[derive(Args, Clone, Copy, Default)]
pub struct ListOptions {
    #[command(flatten, next_help_heading = "Day 20")]
    day20: day20::Grouping,
}

#[derive(Args, Clone, Copy, Default)]
pub struct ShowOptions {
    #[command(flatten, next_help_heading = "Day 6")]
    day06: day06::OneRock,
    #[command(flatten, next_help_heading = "Day 20")]
    day20: day20::OneCheat,
}
