//! The map parser. It checks 64 cells at a time, and leaves explaining a bad row to `error`.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::error::{Fault, ParseError};
use crate::{BitGrid, Point, Size, ones};

/// The longest text that is accepted as a map: 64 MiB.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// Something that stands on exactly one cell of a map, such as a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marker {
    /// What error messages call it.
    pub name: &'static str,
    /// The ASCII characters that may stand for it, in either case.
    pub symbols: &'static str,
}

impl Marker {
    pub(crate) fn symbol(self, byte: u8) -> Option<usize> {
        self.symbols.bytes().position(|symbol| symbol.eq_ignore_ascii_case(&byte))
    }
}

/// A [`Marker`] as found on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its cell.
    pub at: Point,
    /// Which of [`Marker::symbols`] was used.
    pub symbol: usize,
}

/// A rectangle of floor (`.`) and walls (`#`), with `N` markers on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map<const N: usize> {
    /// The `#` cells.
    pub walls: BitGrid,
    /// One mark for each marker, in the same order.
    pub marks: [Mark; N],
}

impl<const N: usize> Map<N> {
    /// Reads a map with the vector instructions of `level`. Any kind of line end, blank lines,
    /// white space around rows and a byte-order mark are ignored.
    ///
    /// # Errors
    /// If the text is anything else than such a map, or longer than [`MAX_INPUT_BYTES`].
    pub fn parse(level: Level, text: &str, markers: [Marker; N]) -> Result<Self, ParseError> {
        if text.len() > MAX_INPUT_BYTES {
            return Err(Fault::TooLong.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        let mut found = [None; N];
        let walls = dispatch!(level, simd => read_rows(simd, text, &markers, &mut found))?;
        let mut marks = [Mark { at: Point::new(0, 0), symbol: 0 }; N];
        for i in 0..N {
            marks[i] = found[i].ok_or(Fault::Missing(markers[i]))?;
        }
        Ok(Self { walls, marks })
    }
}

pub(crate) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The row at the start of `text`.
pub(crate) fn first_row(text: &str) -> &str {
    text[..text.find(LINE_ENDS).unwrap_or(text.len())].trim_ascii_end()
}

#[inline(always)]
fn read_rows<S: Simd>(
    simd: S,
    text: &str,
    markers: &[Marker],
    found: &mut [Option<Mark>],
) -> Result<BitGrid, ParseError> {
    let width = first_row(text.trim_ascii_start()).len();
    if width == 0 {
        return Err(Fault::Empty.into());
    }
    let mut rest = text.trim_ascii_start().as_bytes();
    let pitch = BitGrid::pitch(width);
    let mut words = vec![0; (rest.len().div_ceil(width + 1) + 2) * pitch];
    let mut height = 0;

    while !rest.is_empty() {
        let row_start = text.len() - rest.len();
        let bad_row = |x| ParseError::in_row(text, row_start, x, width, markers);
        let after = rest.get(width..).ok_or_else(|| bad_row(0))?;

        let row = &mut words[(height + 1) * pitch..][..width.div_ceil(64)];
        for (i, word) in row.iter_mut().enumerate() {
            let left = 64 * i;
            let last;
            let bytes = if let Some(bytes) = rest[left..].first_chunk() {
                bytes
            } else {
                last = padded(&rest[left..]);
                &last
            };
            let bytes = u8x64::load_array_ref(simd, bytes);
            let in_row = if width - left < 64 { (1 << (width - left)) - 1 } else { u64::MAX };
            let walls = bytes.simd_eq(b'#').to_bitmask();
            let floor = bytes.simd_eq(b'.').to_bitmask();
            *word = walls & in_row;
            for x in ones(!(walls | floor) & in_row).map(|bit| left + bit) {
                mark(markers, found, rest[x], Point::new(x, height)).ok_or_else(|| bad_row(x))?;
            }
        }

        rest = after.trim_ascii_start();
        let gap = &after[..after.len() - rest.len()];
        if !rest.is_empty() && !gap.iter().any(|&byte| LINE_ENDS.contains(&byte.into())) {
            return Err(bad_row(0));
        }
        height += 1;
    }
    Ok(BitGrid::new(Size { width, height }, words))
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    std::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0))
}

/// Records `byte` as a mark, unless it is no marker or a repeated one.
#[cold]
fn mark(markers: &[Marker], found: &mut [Option<Mark>], byte: u8, at: Point) -> Option<()> {
    let mut slots = markers.iter().zip(found).filter(|(_, slot)| slot.is_none());
    slots.find_map(|(marker, slot)| {
        marker.symbol(byte).map(|symbol| *slot = Some(Mark { at, symbol }))
    })
}
