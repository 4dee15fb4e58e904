//! Adds to an error what the user needs to mend it: the input's name, and what it seems to be.

use std::sync::Arc;

use anyhow::Error;
use aoc_grid::{Fault, ParseError, Rows, Size};

use crate::day::Day;
use crate::days::{self, Options};
use crate::input::Input;
use crate::site;

pub fn error(day: &dyn Day, input: &Input, mut error: Error) -> Error {
    let size = size(day, input);
    let has_no_map = matches!(size, None | Some(Err(ParseError { fault: Fault::NoRows, .. })));
    if has_no_map && site::is_page(&input.text) {
        error = error.context("this is a saved login or error page, not a puzzle input");
    } else if !matches!(size, Some(Ok(_)))
        && let Some(other) = day_of_map(&days::all(Options::default()), input)
    {
        error = error.context(format!("this is a map for day {other}, not day {}", day.number()));
    }
    error.context(input.source.name())
}

/// The number of the first of these `days` that `input` is a map for.
pub fn day_of_map(days: &[Arc<dyn Day>], input: &Input) -> Option<u8> {
    days.iter().find_map(|day| size(&**day, input)?.is_ok().then(|| day.number()))
}

/// `None` if the day's inputs are no maps of a known form.
fn size(day: &dyn Day, input: &Input) -> Option<Result<Size, ParseError>> {
    Some(Rows::find(&input.text, day.form()?.markers).and_then(|rows| rows.size()))
}
