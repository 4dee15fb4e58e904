//! The lines of a text, whichever system saved it.

use std::ops::Range;

/// The longest text that is accepted as a map: 64 MiB.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// The lines that are not blank, without the white space around them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    // A search for one character is many times quicker than a search for either of two.
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).split('\n');
    lines.flat_map(|line| line.split('\r')).map(str::trim).filter(|line| !line.is_empty())
}

/// The text up to its first line end, without white space at the end.
pub fn first_line(text: &str) -> &str {
    text[..text.find(LINE_ENDS).unwrap_or(text.len())].trim_ascii_end()
}

/// Where `piece`, which must be a slice of `text`, lies in it.
pub fn span(text: &str, piece: &str) -> Range<usize> {
    text.substr_range(piece).expect("the piece is a slice of the text").into()
}

/// The number of line ends in `text`, where CRLF is one.
pub fn line_ends(text: &str) -> usize {
    text.matches(LINE_ENDS).count() - text.matches("\r\n").count()
}
