//! Talking to the user: results, errors, notes, progress and tables.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, fmt};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Error, Result};
use aoc_grid::Size;
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};

pub const BOLD: Style = Style::new().bold();

/// How a command ended, and its exit code.
#[derive(Clone, Copy)]
pub enum Status {
    Success = 0,
    Failure = 1,
    WrongUsage = 2,
}

impl Status {
    /// The value, or `None` once the error is reported, so that one bad input doesn't stop others.
    pub fn or_report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| *self = report(error)).ok()
    }
}

/// A mistake on the command line that shows only after parsing it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub String);

/// This program, as the user typed it.
pub fn program() -> String {
    if env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME")) {
        return "cargo xtask".to_owned();
    }
    printable(&env::args_os().next().unwrap_or_default().to_string_lossy())
}

/// The user's `text`, with whatever a terminal would act on escaped.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if "\\'\"".contains(c) { c.to_string() } else { c.escape_debug().to_string() };
    text.chars().map(escape).collect()
}

/// The columns and rows of the terminal that results go to, if they go to one.
pub fn screen() -> Option<Size> {
    let (rows, columns) = console::Term::stdout().size_checked()?;
    Some(Size { width: columns.into(), height: rows.into() })
}

/// Whether results are shown in colour.
pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Prints a result.
pub fn print(line: impl fmt::Display) -> Result<()> {
    written(anstream::stdout().write_all(format!("{line}\n").as_bytes()))
}

/// Judges a write to standard output. It is no failure if whoever read the output has stopped.
pub fn written(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.context("cannot write the output"),
    }
}

pub fn note(message: impl fmt::Display) {
    tell(AnsiColor::Cyan, "note", &message);
}

pub fn report(error: &Error) -> Status {
    tell(AnsiColor::Red, "error", &format_args!("{error:#}"));
    if error.is::<WrongUsage>() { Status::WrongUsage } else { Status::Failure }
}

fn tell(colour: AnsiColor, label: &str, message: &dyn fmt::Display) {
    let style = colour.on_default().bold();
    // If standard error fails too, there is nobody left to tell.
    writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}").ok();
}

/// A spinner that turns on a terminal until it is dropped.
pub fn spinner(message: &'static str) -> Option<ProgressBar> {
    io::stderr().is_terminal().then(|| {
        let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}").expect("it is valid");
        let spinner = ProgressBar::new_spinner().with_style(style).with_message(message);
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner
    })
}

/// Does `work`, with a spinner if it may be `slow`.
pub fn with_progress<T>(slow: bool, message: &'static str, work: impl FnOnce() -> T) -> T {
    let _spinner = slow.then(|| spinner(message));
    work()
}

/// Prints `rows` under a title, with all columns but the first aligned right.
pub fn print_table(title: &str, rows: Vec<Vec<String>>) -> Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    for column in table.column_iter_mut().skip(1) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    print(format_args!("{BOLD}{title}{BOLD:#}\n{}", table.trim_fmt()))
}

/// A time for a table, or an empty cell.
pub fn time(time: Option<Duration>) -> String {
    time.map_or_default(|time| format!("{time:.1?}"))
}
