//! Fetches, solves, times, draws and submits Advent of Code 2024 puzzles.

mod cli;
mod commands;
mod csv;
mod days;
mod files;
mod job;
mod laps;
mod picture;
mod site;
mod ui;
mod verdicts;

use std::process::ExitCode;

use cli::Command;

fn main() -> ExitCode {
    let (command, options) = cli::parse();
    let outcome = match command {
        Command::Run(args) => args.run(&options),
        Command::Fetch(args) => args.run(),
        Command::Submit(args) => args.run(),
        Command::Bench(args) => args.run(&options),
        Command::Show(args) => args.run(&options),
        Command::List(args) => args.run(&options),
        Command::Gen(args) => args.run(),
        Command::New(args) => args.run(),
    };
    match outcome {
        Err(error) if !ui::is_closed_pipe(&error) => ui::report(&error),
        Ok(()) | Err(_) => {}
    }
    ui::exit_code()
}
