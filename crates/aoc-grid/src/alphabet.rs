//! Tells the rows of a map, whole or damaged, from the notes that people keep around it.

use crate::error::Fault;
use crate::marker::Marker;

/// The puzzles draw a path into a map with these, and people also with the others.
const PUZZLES_PATH: &str = "X|-+";
const OTHER_PATHS: &str = "xOo*@";

/// What takes the place of cells when a path is drawn, an editor joins dots, or bytes are lost.
const SCARS: &str = "X…\u{fffd}";

/// The tag before a map in a saved web page.
const WEB_PAGE: &str = "<pre";

/// So many of a map's characters in a line are a piece of a row, however wide the map is.
const LONG_RUN: usize = 16;

/// The characters that may stand in a map's rows.
#[derive(Clone, Debug)]
pub struct Alphabet([Kind; 256]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Cell,
    /// Markers such as `S` and `E` are common in words, so they don't make a line look like a row.
    Marker,
    Stranger,
}

impl Alphabet {
    pub fn new(is_cell: impl Fn(u8) -> bool, markers: &[Marker]) -> Self {
        Self(std::array::from_fn(|byte| match byte as u8 {
            byte if byte.is_ascii_graphic() && is_cell(byte) => Kind::Cell,
            byte if markers.iter().any(|marker| marker.symbol(byte).is_some()) => Kind::Marker,
            _ => Kind::Stranger,
        }))
    }

    /// Where the first character is that has no place in a row.
    pub fn first_stranger(&self, line: &str) -> Option<usize> {
        line.bytes().position(|byte| self.0[usize::from(byte)] == Kind::Stranger)
    }

    /// Whether `line` could be a row of `width` cells, a damaged one, or hide one, wherever it
    /// stands.
    pub fn could_be_row(&self, line: &str, width: usize) -> bool {
        self.first_stranger(line).is_none()
            || self.is_damaged_row(line, width)
            || self.fault_of_text(line, width) != Fault::Text
    }

    /// Why `line`, which holds a stranger and stands among the rows, is not a row of `width` cells.
    pub fn fault(&self, line: &str, width: usize) -> Fault {
        let is_row = line.chars().count() == width || self.is_damaged_row(line, width);
        match line.chars().find(|&c| self.kind(c) == Kind::Stranger) {
            Some(c) if is_row && !line.contains(WEB_PAGE) => {
                if PUZZLES_PATH.contains(c) {
                    Fault::Drawn(c)
                } else {
                    Fault::Unknown(c)
                }
            }
            _ => self.fault_of_text(line, width),
        }
    }

    fn is_damaged_row(&self, line: &str, width: usize) -> bool {
        let count = |counts: &dyn Fn(char) -> bool| line.chars().filter(|&c| counts(c)).count();
        let is_stranger = |c| self.kind(c) == Kind::Stranger;
        let is_symbol = |c: char| !(c.is_ascii() || c.is_alphanumeric());
        let is_path = |c: char| PUZZLES_PATH.contains(c) || OTHER_PATHS.contains(c) || is_symbol(c);
        let was_cell = |c: char| SCARS.contains(c) || (c.is_control() && !c.is_whitespace());
        let length = line.chars().count();

        let cells = count(&|c| self.kind(c) == Kind::Cell || was_cell(c));
        let writing = count(&|c| is_stranger(c) && !was_cell(c) && !c.is_whitespace());
        let is_mostly_map = writing < cells || writing == 0;
        // A wrong encoding turns one symbol into several, but it adds no spaces.
        let is_garbled = cells > 0 && count(&is_symbol) > 0 && !line.contains(' ');
        let is_one_edit_away = (width..=width + 1).contains(&length) && count(&is_stranger) == 1;
        let is_drawn_over = length == width && count(&|c| is_stranger(c) && !is_path(c)) == 0;
        is_mostly_map || is_garbled || is_one_edit_away || is_drawn_over
    }

    fn fault_of_text(&self, line: &str, width: usize) -> Fault {
        let mut runs = line.split(|c| self.kind(c) == Kind::Stranger);
        if line.contains(WEB_PAGE) {
            Fault::WebPage
        } else if runs.any(|run| run.len() >= width.min(LONG_RUN)) {
            Fault::HiddenRow
        } else {
            Fault::Text
        }
    }

    fn kind(&self, c: char) -> Kind {
        self.0.get(c as usize).copied().unwrap_or(Kind::Stranger)
    }
}
