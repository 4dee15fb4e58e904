//! Fetches, solves, times, draws and submits Advent of Code 2024 puzzles, and checks other solvers.

mod answer;
mod args;
mod check;
mod commands;
mod csv;
mod day;
mod days;
mod explain;
mod files;
mod input;
mod job;
mod laps;
mod picture;
mod site;
mod store;
mod tutor;
mod ui;
mod verdicts;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::{bench, fetch, generate, list, new, run, show, submit};

/// Advent of Code 2024: your answers, how fast they come, and why they are right
#[derive(Parser)]
#[command(version, defer = true)]
enum Command {
    /// Print the answers, with the time of parsing, of each part and in total
    Run(run::Run),
    /// Find the mistake in your own solver, from its number, its list or the program itself
    Check(commands::check::Check),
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

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let mut matches = Command::command().bin_name(ui::program()).get_matches();
    let outcome = match Command::from_arg_matches_mut(&mut matches) {
        Ok(Command::Run(command)) => command.run(),
        Ok(Command::Check(command)) => command.run(),
        Ok(Command::Fetch(command)) => command.run(),
        Ok(Command::Submit(command)) => command.run(),
        Ok(Command::Bench(command)) => command.run(),
        Ok(Command::Show(command)) => command.run(),
        Ok(Command::List(command)) => command.run(),
        Ok(Command::Gen(command)) => command.run(),
        Ok(Command::New(command)) => command.run(),
        Err(usage) => Err(usage.into()),
    };
    ExitCode::from(outcome.unwrap_or_else(|error| ui::report(&error)) as u8)
}
