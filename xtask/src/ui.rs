//! Talking to the user: errors, notes, progress and tables.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fmt};

use anstyle::{AnsiColor, Style};
use anyhow::{Error, Result};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};

pub const BOLD: Style = Style::new().bold();

static FAILED: AtomicBool = AtomicBool::new(false);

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

/// Prints a result.
pub fn print(line: impl fmt::Display) -> Result<()> {
    Ok(anstream::stdout().write_all(format!("{line}\n").as_bytes())?)
}

pub fn note(message: impl fmt::Display) {
    tell(AnsiColor::Cyan, "note", message);
}

/// Prints an error, and makes the program fail in the end.
pub fn report(error: &Error) {
    fail();
    tell(AnsiColor::Red, "error", format_args!("{error:#}"));
}

/// The value, or `None` once the error is reported, so that one bad input doesn't stop the others.
pub fn or_report<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(report).ok()
}

pub fn fail() {
    FAILED.store(true, Ordering::Relaxed);
}

pub fn exit_code() -> ExitCode {
    if FAILED.load(Ordering::Relaxed) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Whether whoever read our output has stopped, which is no failure.
pub fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn tell(colour: AnsiColor, label: &str, message: impl fmt::Display) {
    let style = colour.on_default().bold();
    // If standard error fails too, there is nobody left to tell.
    writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}").ok();
}

/// Does `work`, with a spinner on a terminal if it may be `slow`.
pub fn with_progress<T>(slow: bool, message: &'static str, work: impl FnOnce() -> T) -> T {
    if !slow || !io::stderr().is_terminal() {
        return work();
    }
    let style =
        ProgressStyle::with_template("{spinner} {msg} {elapsed}").expect("a valid template");
    let spinner = ProgressBar::new_spinner().with_style(style).with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    result
}

/// Prints `rows` under a title, with all columns but the first aligned right.
pub fn print_table(title: &str, rows: Vec<Vec<String>>) -> Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    table
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    print(format_args!("{BOLD}{title}{BOLD:#}\n{}", table.trim_fmt()))
}

/// A time for a table, or an empty cell.
pub fn time(time: Option<Duration>) -> String {
    time.map(|time| format!("{time:.1?}")).unwrap_or_default()
}
