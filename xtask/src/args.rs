//! The command line: the commands, the options that they share, and those that the days add.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser};
use itertools::Itertools;

use crate::commands::{bench, fetch, generate, list, new, run, show, submit};
use crate::days::{DAYS, Day};
use crate::job::Job;
use crate::laps::Part;
use crate::ui;

/// Advent of Code 2024: your answers, how fast they come, and why they are right
#[derive(Parser)]
#[command(version)]
pub enum Command {
    /// Print the answers, with the time of parsing, of each part and in total
    Run(run::Run),
    /// Download your inputs
    Fetch(fetch::Fetch),
    /// Send the answer for your own input to the site
    Submit(submit::Submit),
    /// Time the solvers repeatedly, beside the reference solvers
    Bench(bench::Bench),
    /// Draw the answer in the terminal, or as SVG or PNG
    Show(show::Show),
    /// Print everything that was counted, as CSV
    List(list::List),
    /// Print a map like the real ones
    Gen(generate::Generate),
    /// Add a crate for another day to the checkout
    New(new::New),
}

/// Any number of days.
#[derive(Args)]
pub struct Days {
    /// Days, as 6, 06 or day06 [default: every day]
    #[arg(value_name = "DAY", value_parser = day)]
    day: Vec<&'static dyn Day>,
}

impl Days {
    pub fn get(&self) -> Vec<&'static dyn Day> {
        let days = if self.day.is_empty() { DAYS } else { &self.day };
        days.iter().copied().unique_by(|day| day.number()).collect()
    }
}

/// Exactly one day.
#[derive(Args)]
pub struct OneDay {
    /// The day, as 6, 06 or day06
    #[arg(value_parser = day)]
    pub day: &'static dyn Day,
}

/// What to solve.
#[derive(Args)]
pub struct Selection {
    /// Solve this instead of your own input; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., group = "source")]
    pub input: Vec<PathBuf>,
    /// Solve the puzzle's example
    #[arg(long, group = "source")]
    pub example: bool,
    /// Solve a full-size generated map, the same on every machine
    #[arg(long, group = "source")]
    pub sample: bool,
    /// One part only
    #[arg(long)]
    pub part: Option<Part>,
}

/// The options of the commands that report on many inputs.
#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    days: Days,
    #[command(flatten)]
    selection: Selection,
    /// Print one JSON object per line for each day and input
    #[arg(long)]
    pub json: bool,
}

impl Report {
    pub fn jobs(&self, options: &ArgMatches) -> Vec<Job> {
        self.selection.jobs(&self.days.get(), options)
    }
}

/// The command, and its options for the days to read. Exits on wrong usage.
pub fn parse() -> (Command, ArgMatches) {
    let mut cli = Command::command().bin_name(ui::program()).mut_subcommands(|mut command| {
        let name = command.get_name().to_owned();
        for day in DAYS {
            let heading = format!("Day {}", day.number());
            command =
                command.args(day.options(&name).into_iter().map(|arg| arg.help_heading(&heading)));
        }
        command
    });
    let matches = cli.get_matches_mut();
    let command = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let (name, options) = matches.subcommand().expect("clap requires a command");

    if let Ok(Some(chosen)) = options.try_get_many::<&dyn Day>("day") {
        let chosen = chosen.map(|day| day.number()).collect_vec();
        for day in DAYS.iter().filter(|day| !chosen.contains(&day.number())) {
            let given = |arg: &clap::Arg| {
                options.value_source(arg.get_id().as_str()) == Some(ValueSource::CommandLine)
            };
            if let Some(arg) = day.options(name).into_iter().find(given) {
                let message =
                    format!("--{} is an option of day {} only\n", arg.get_id(), day.number());
                clap::Error::raw(ErrorKind::ArgumentConflict, message).exit();
            }
        }
    }
    (command, options.clone())
}

/// Makes `--input` take one file.
pub fn one_input(input: clap::Arg) -> clap::Arg {
    input.num_args(1).action(clap::ArgAction::Set)
}

pub fn day_number(text: &str) -> Result<u8, &'static str> {
    let number = text.strip_prefix("day").unwrap_or(text).parse().ok();
    number
        .filter(|number| (1..=25).contains(number))
        .ok_or("expected a day from 1 to 25, as 6, 06 or day06")
}

fn day(text: &str) -> Result<&'static dyn Day, String> {
    let number = day_number(text)?;
    DAYS.iter().copied().find(|day| day.number() == number).ok_or_else(|| {
        format!("the days with a solver are {}", DAYS.iter().map(|day| day.number()).join(", "))
    })
}
