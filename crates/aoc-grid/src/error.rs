//! Why a text is not a map, and where.

use std::fmt;

use crate::marker::Marker;
use crate::text::{BYTE_ORDER_MARK, LINE_ENDS, MAX_INPUT_BYTES, first_line, line_ends, span};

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
    /// No line is a row of a map.
    #[error("this is text, with no row of a map in it")]
    NoRows,
    /// A line of text has rows both above and below it.
    #[error("this line is text between rows; notes may stand only above or below a single map")]
    Text,
    /// A line holds both text and what could be a row.
    #[error("this line has both text and what could be a row of the map")]
    HiddenRow,
    /// The map is wrapped in HTML.
    #[error("the map is inside a saved web page; save it as plain text instead")]
    WebPage,
    /// A row has a path drawn into it with this character.
    #[error("this row has a path drawn into it with {0:?}; the map must be as it was given")]
    Drawn(char),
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
    /// A fault that shows where `piece`, a slice of `text`, starts.
    pub(crate) fn at(text: &str, piece: &str, fault: Fault) -> Self {
        Self { fault, place: Some(Place::new(text, span(text, piece).start)) }
    }
}

impl Place {
    /// How many characters an excerpt shows on either side of the caret.
    const CONTEXT: usize = 36;

    fn new(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(offset);
        let before = before.trim_start_matches(BYTE_ORDER_MARK);
        let before = before.rsplit(LINE_ENDS).next().unwrap_or_default();
        let column = 1 + before.chars().count();

        let hidden = column.saturating_sub(1 + Self::CONTEXT);
        let mut after = first_line(after).chars();
        let left = escaped(before.chars().skip(hidden));
        let right = escaped(after.by_ref().take(Self::CONTEXT));
        let head = if hidden > 0 { '…' } else { ' ' };
        let tail = if after.next().is_some() { "…" } else { "" };
        let excerpt = format!(" {head}{left}{right}{tail}\n  {}^", " ".repeat(left.len()));
        Self { line: 1 + line_ends(&text[..offset]), column, excerpt }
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
