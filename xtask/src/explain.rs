//! Adds to an error what the user needs to mend it: the input's name, and what it seems to be.

use anyhow::Error;
use aoc_grid::{Fault, ParseError, Rows, Size};

use crate::day::Day;
use crate::days::{self, Options};
use crate::input::Input;
use crate::site;

pub fn error(day: &dyn Day, input: &Input, mut error: Error) -> Error {
    let has_no_map = |day: &dyn Day| {
        size(day, input).is_none_or(|size| size.is_err_and(|error| error.fault == Fault::NoRows))
    };
    let takes_it = |day: &dyn Day| is_map_for(day, input);
    let number = day.number();
    if has_no_map(day) && site::is_page(&input.text) {
        error = error.context("this is a saved login or error page, not a puzzle input");
    } else if !takes_it(day)
        && let Some(other) = days::all(Options::default()).iter().find(|day| takes_it(&***day))
    {
        error =
            error.context(format!("this is a map for day {}, not day {number}", other.number()));
    }
    error.context(input.source.name())
}

pub fn is_map_for(day: &dyn Day, input: &Input) -> bool {
    size(day, input).is_some_and(|size| size.is_ok())
}

/// `None` if the day's inputs are no maps of a known form.
fn size(day: &dyn Day, input: &Input) -> Option<Result<Size, ParseError>> {
    Some(Rows::find(&input.text, day.form()?.markers).and_then(|rows| rows.size()))
}
