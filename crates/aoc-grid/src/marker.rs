//! What a day expects of its maps.

use crate::point::Point;

/// Something that stands on exactly one cell of a map, such as a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    /// What error messages call it.
    pub name: &'static str,
    /// The ASCII characters that may stand for it, in either case.
    pub symbols: &'static str,
}

impl Marker {
    /// Which of its symbols `byte` is, if any.
    pub(crate) fn symbol(self, byte: u8) -> Option<usize> {
        self.symbols.bytes().position(|symbol| symbol.eq_ignore_ascii_case(&byte))
    }
}

/// What a day's real inputs look like: a square of floor and walls, with markers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    /// The width and height of every real input.
    pub side: usize,
    /// What stands on the map besides floor and walls.
    pub markers: &'static [Marker],
}

/// A [`Marker`] as found on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its cell.
    pub at: Point,
    /// Which of [`Marker::symbols`] was used.
    pub symbol: usize,
}
