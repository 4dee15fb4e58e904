//! The lines of a text, whichever system saved it.

/// The longest text that is accepted as a map: 64 MiB.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

pub const BYTE_ORDER_MARK: char = '\u{feff}';

/// The lines that are not blank, without the white space around them.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).split(LINE_ENDS);
    lines.map(str::trim).filter(|line| !line.is_empty())
}

/// The text up to its first line end, without white space at the end.
pub fn first_line(text: &str) -> &str {
    text[..text.find(LINE_ENDS).unwrap_or(text.len())].trim_ascii_end()
}

/// Where `piece`, which must be a slice of `text`, starts in it.
pub fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// The number, from 1, of the line that the byte at `offset` is in.
pub fn line_number(text: &str, offset: usize) -> usize {
    let before = &text[..offset];
    1 + before.matches(LINE_ENDS).count() - before.matches("\r\n").count()
}
