//! Why a text is not a map, and where.

use std::fmt;

use crate::parse::{LINE_ENDS, MAX_INPUT_BYTES, Marker, first_row};

/// A text that is not a map.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    /// The cause.
    pub fault: Fault,
    /// Where it shows, if at any one place.
    pub place: Option<Place>,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// The text is longer than [`MAX_INPUT_BYTES`].
    #[error("the input is over the limit of {} MiB", MAX_INPUT_BYTES >> 20)]
    TooLong,
    /// A line is mostly not made of the map's characters.
    #[error("this line is text, not a row of the map")]
    Text,
    /// A row holds a character that has no meaning.
    #[error("unknown character {0:?}")]
    Unknown(char),
    /// A row differs in length from the first.
    #[error("this row has length {found}, but the first row has length {expected}")]
    RowLength {
        /// The length of this row.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A marker is nowhere on the map.
    #[error("the map has no {} ({})", .0.name, .0.symbols)]
    Missing(Marker),
    /// A marker is on the map twice.
    #[error("the map has a second {}", .0.name)]
    Second(Marker),
}

/// A place in the text as it was saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The line, clipped and with all but printable ASCII escaped, above a line with a caret.
    pub excerpt: String,
}

impl ParseError {
    /// Explains the row at `text[start..]`, which the parser gave up at its byte `x`.
    #[cold]
    pub(crate) fn in_row(
        text: &str,
        start: usize,
        x: usize,
        width: usize,
        markers: &[Marker],
    ) -> Self {
        let row = first_row(&text[start..]);
        let marker = |c: char| markers.iter().find(|m| c.is_ascii() && m.symbol(c as u8).is_some());
        let mut unknown =
            row.char_indices().filter(|&(_, c)| !"#.".contains(c) && marker(c).is_none());

        let (fault, x) = if let Some((x, c)) = unknown.next() {
            let is_text = 2 * (1 + unknown.count()) > row.chars().count() + 1;
            (if is_text { Fault::Text } else { Fault::Unknown(c) }, x)
        } else if row.len() == width
            && let Some(&marker) = marker(row.as_bytes()[x].into())
        {
            (Fault::Second(marker), x)
        } else {
            (Fault::RowLength { found: row.len(), expected: width }, row.len().min(width))
        };
        Self { fault, place: Some(Place::new(text, start + x)) }
    }
}

impl Place {
    /// How many characters an excerpt shows on either side of the caret.
    const CONTEXT: usize = 36;

    fn new(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(offset);
        let line = 1 + before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
        let before = before.rsplit(LINE_ENDS).next().unwrap_or_default();
        let column = 1 + before.chars().count();

        let hidden = column.saturating_sub(1 + Self::CONTEXT);
        let mut after = first_row(after).chars();
        let left = escaped(before.chars().skip(hidden));
        let right = escaped(after.by_ref().take(Self::CONTEXT));
        let head = if hidden > 0 { '…' } else { ' ' };
        let tail = if after.next().is_some() { "…" } else { "" };
        let excerpt = format!(" {head}{left}{right}{tail}\n  {}^", " ".repeat(left.len()));
        Self { line, column, excerpt }
    }
}

/// Text in which every byte takes one column of a terminal.
fn escaped(text: impl Iterator<Item = char>) -> String {
    text.map(
        |c| if matches!(c, ' '..='~') { c.to_string() } else { c.escape_default().to_string() },
    )
    .collect()
}

impl From<Fault> for ParseError {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(Place { line, column, excerpt }) => {
                write!(f, "line {line}, column {column}: {}\n{excerpt}", self.fault)
            }
            None => self.fault.fmt(f),
        }
    }
}
