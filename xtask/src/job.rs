//! A day with an input to solve, and the words that say which they are.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use anyhow::{Error, Result, bail};
use aoc_grid::{Rows, Size};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::answer::{Answer, Part};
use crate::day::Day;
use crate::input::{Input, Source};
use crate::laps::Laps;
use crate::{explain, ui};

/// Work on a longer input than this may take a second.
const LARGE_INPUT: usize = 100_000;

#[derive(Clone)]
pub struct Job {
    pub day: Arc<dyn Day>,
    pub input: Input,
    /// The only part to solve, if not both.
    pub part: Option<Part>,
}

impl Job {
    /// Tells the user of any lines around the map that will be passed over, and of a map that looks
    /// like a real input that has lost or gained something.
    pub fn new(day: Arc<dyn Day>, input: Input, part: Option<Part>) -> Self {
        let rows = day.form().and_then(|form| Rows::find(&input.text, form.markers).ok());
        let notes = rows.iter().flat_map(Rows::notes).map(|lines| match lines.into_inner() {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        });
        let notes = notes.collect_vec().join(" and ");
        let name = input.source.name();
        if !notes.is_empty() {
            ui::note(format_args!("{name}: passed over {notes}, as text around the map"));
        }
        if let Some((rows, form)) = rows.zip(day.form())
            && seems_damaged(rows.unchecked_size(), form.side)
            && let Ok(size) = rows.size()
        {
            let real = Size::square(form.side);
            ui::note(format_args!(
                "{name} is {size}, but a puzzle input is {real}; is it damaged?"
            ));
        }
        Self { day, input, part }
    }

    pub fn is_large(&self) -> bool {
        self.input.text.len() > LARGE_INPUT
    }

    pub fn solve(&self) -> Result<Laps> {
        self.timed(&|laps| self.day.solve(&self.input, laps)).map_err(|error| self.explain(error))
    }

    pub fn reference(&self) -> Result<Laps> {
        self.timed(&|laps| self.day.reference(&self.input, laps))
    }

    /// A day that the user is still writing may panic, as it does when its arithmetic overflows.
    fn timed(&self, solve: &dyn Fn(&mut Laps) -> Result<()>) -> Result<Laps> {
        let mut laps = Laps::start(self.part);
        match panic::catch_unwind(AssertUnwindSafe(|| solve(&mut laps))) {
            Ok(outcome) => outcome.map(|()| laps),
            Err(_) => bail!("day {} stopped at the fault shown above", self.day.number()),
        }
    }

    pub fn explain(&self, error: Error) -> Error {
        explain::error(&*self.day, &self.input, error)
    }

    /// Says what is being solved, so that nobody takes another answer for their own.
    pub fn title(&self) -> String {
        let input = match &self.input.source {
            Source::Example if let Some(index @ 1..) = self.input.example => {
                format!("the puzzle's example {}", index + 1)
            }
            Source::Example => "the puzzle's example".to_owned(),
            Source::Sample => "a generated sample, NOT your input".to_owned(),
            source @ Source::Misfit(_) => {
                format!("{}, NOT a puzzle input by its size", source.name())
            }
            source => source.name(),
        };
        let rows = self.day.form().and_then(|form| Rows::find(&self.input.text, form.markers).ok());
        let size = rows.map_or_default(|rows| format!(", {}", rows.unchecked_size()));
        let rules =
            self.day.unusual_rules(&self.input).map_or_default(|rules| format!(" ({rules})"));
        format!("Day {}: {input}{size}{rules}", self.day.number())
    }

    /// Says on standard error what [`Self::title`] would warn of, for output that has no title.
    pub fn note_if_unusual(&self) {
        if matches!(self.input.source, Source::Sample | Source::Misfit(_))
            || self.day.unusual_rules(&self.input).is_some()
        {
            ui::note(self.title());
        }
    }

    /// The start of a line of `--json`.
    pub fn json(&self, laps: &Laps) -> Value {
        json!({
            "day": self.day.number(),
            "source": self.input.source.kind(),
            "input": self.input.source.path().to_string_lossy(),
            "part1": laps.answer(Part::One).map(Answer::json),
            "part2": laps.answer(Part::Two).map(Answer::json),
        })
    }
}

/// Whether a real map with this `side` would have this `size` after losing or gaining rows, columns
/// or line ends.
fn seems_damaged(Size { width, height }: Size, side: usize) -> bool {
    width != height && (width.is_multiple_of(side) || height == side)
}
