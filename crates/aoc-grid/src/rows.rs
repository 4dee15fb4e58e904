//! Finds the rows of a map in a text, line by line, and locates what is wrong with them.

use std::ops::{Range, RangeInclusive};

use crate::alphabet::Alphabet;
use crate::error::{Fault, ParseError};
use crate::marker::Marker;
use crate::size::Size;
use crate::text::{MAX_INPUT_BYTES, line_ends, lines, span};

/// Some old editors end a file with this.
const CTRL_Z: char = '\x1a';

/// The part of a text from the first line that could be a row of a map to the last such line.
#[derive(Clone, Debug)]
pub struct Rows<'a> {
    text: &'a str,
    span: Range<usize>,
    /// The length of the first line that has only the map's characters, or else of the first line.
    width: usize,
    alphabet: Alphabet,
    markers: &'a [Marker],
}

impl<'a> Rows<'a> {
    /// Finds a map of floor (`.`), walls (`#`) and `markers`. This is quick on any map, because it
    /// looks only at the two ends of the text. [`Self::size`] checks the rest.
    ///
    /// # Errors
    /// If no line could be a row, or the text is longer than [`MAX_INPUT_BYTES`].
    pub fn find(text: &'a str, markers: &'a [Marker]) -> Result<Self, ParseError> {
        Self::of(text, &|byte| b".#".contains(&byte), markers)
    }

    pub(crate) fn of(
        text: &'a str,
        is_cell: &dyn Fn(u8) -> bool,
        markers: &'a [Marker],
    ) -> Result<Self, ParseError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Fault::TooLong.into());
        }
        let text = text.trim_end_matches(|c: char| c == CTRL_Z || c.is_whitespace());
        let alphabet = Alphabet::new(is_cell, markers);
        let top = lines(text).next().ok_or(Fault::Empty)?;
        let whole_row = lines(text).find(|line| alphabet.first_stranger(line).is_none());
        let width = whole_row.unwrap_or(top).chars().count();

        let mut rows = lines(text).filter(|line| alphabet.could_be_row(line, width));
        let first = rows.next().ok_or_else(|| ParseError::at(text, top, Fault::NoRows))?;
        let last = rows.next_back().unwrap_or(first);
        let mut span = with_touching_rows(text, first, last, width);
        // With no note above the map, the span starts with the text, whatever white space leads it.
        if lines(&text[..span.start]).next().is_none() {
            span.start = 0;
        }
        Ok(Self { text, span, width, alphabet, markers })
    }

    /// The text without the notes above and below the map.
    pub fn text(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    /// The numbers, from 1, of the lines that those notes take up.
    pub fn notes(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        let number = |line| 1 + line_ends(&self.text[..span(self.text, line).start]);
        [&self.text[..self.span.start], &self.text[self.span.end..]].into_iter().filter_map(
            move |note| Some(number(lines(note).next()?)..=number(lines(note).next_back()?)),
        )
    }

    /// The extent that the map has if all its rows are sound. This checks none of them.
    pub fn unchecked_size(&self) -> Size {
        Size { width: self.width, height: self.each().count() }
    }

    /// The extent of the map.
    ///
    /// # Errors
    /// If a line is not a whole row, or not as long as the first, or a marker is not on exactly
    /// one cell.
    pub fn size(&self) -> Result<Size, ParseError> {
        let Self { text, width, .. } = *self;
        for row in self.each() {
            if let Some(x) = self.alphabet.first_stranger(row) {
                return Err(ParseError::at(text, &row[x..], self.alphabet.fault(row, width)));
            } else if row.len() != width {
                let fault = Fault::RowLength { found: row.len(), expected: width };
                return Err(ParseError::at(text, &row[row.len().min(width)..], fault));
            }
        }
        for &marker in self.markers {
            let is_marker = |c: char| c.is_ascii() && marker.symbol(c as u8).is_some();
            let mut marks = self.text().matches(is_marker);
            marks.next().ok_or(Fault::Missing(marker))?;
            if let Some(second) = marks.next() {
                return Err(ParseError::at(text, second, Fault::Second(marker)));
            }
        }
        Ok(self.unchecked_size())
    }

    /// Each row, as a slice of the text.
    pub(crate) fn each(&self) -> impl Iterator<Item = &'a str> {
        lines(self.text())
    }
}

/// The span from the line `first` to the line `last`, widened by the lines that touch it and have
/// this `width`. Those are rows, whatever characters they hold.
fn with_touching_rows(text: &str, first: &str, last: &str, width: usize) -> Range<usize> {
    let gap = |upper: &Range<usize>, lower: &Range<usize>| line_ends(&text[upper.end..lower.start]);
    let (first, last) = (span(text, first), span(text, last));
    // In a text with a blank line after every row, lines touch across that blank line.
    let second = lines(&text[first.end..last.end]).next();
    let spacing = second.map_or(1, |second| gap(&first, &span(text, second)));
    let row = |line: &str| (line.chars().count() == width).then(|| span(text, line));

    let mut rows = first.start..last.end;
    for above in lines(&text[..first.start]).rev().map_while(row) {
        if gap(&above, &rows) > spacing {
            break;
        }
        rows.start = above.start;
    }
    for below in lines(&text[last.end..]).map_while(row) {
        if gap(&rows, &below) > spacing {
            break;
        }
        rows.end = below.end;
    }
    rows
}
