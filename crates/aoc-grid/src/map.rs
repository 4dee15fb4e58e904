//! Reads walls and floor into bits, 64 cells at a time.
//!
//! The vector loop takes only a text that is nothing but a map. Any other text goes to [`Rows`],
//! which either says what is wrong or hands back the bare rows for a second try.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::bits::{BitGrid, ones};
use crate::error::ParseError;
use crate::marker::{Mark, Marker};
use crate::point::Point;
use crate::rows::Rows;
use crate::size::Size;
use crate::text::{LINE_ENDS, MAX_INPUT_BYTES, first_line};

/// A rectangle of floor (`.`) and walls (`#`), with `N` markers on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map<const N: usize> {
    /// The `#` cells.
    pub walls: BitGrid,
    /// One mark for each marker, in the same order.
    pub marks: [Mark; N],
}

impl<const N: usize> Map<N> {
    /// Reads a map with the vector instructions of `level`. These make no difference: the kind of
    /// line end, blank lines, white space around rows, a byte-order mark, and notes above or below
    /// the map that cannot be mistaken for rows.
    ///
    /// # Errors
    /// If the text is anything else than such a map, or longer than [`MAX_INPUT_BYTES`].
    #[expect(
        clippy::missing_panics_doc,
        reason = "the vector loop takes all rows that `Rows` does"
    )]
    pub fn parse(level: Level, text: &str, markers: [Marker; N]) -> Result<Self, ParseError> {
        if let Some(map) = Self::read_bare(level, text, &markers) {
            return Ok(map);
        }
        let bare = bare_rows(text, &markers)?;
        Ok(Self::read_bare(level, &bare, &markers).expect("the rows have been checked"))
    }

    /// The map in a text that has nothing but its rows and ASCII white space.
    fn read_bare(level: Level, text: &str, markers: &[Marker; N]) -> Option<Self> {
        let mut found = [None; N];
        let walls = read(level, text, markers, &mut found)?;
        let mut marks = [Mark { at: Point::new(0, 0), symbol: 0 }; N];
        for (mark, found) in marks.iter_mut().zip(found) {
            *mark = found?;
        }
        Some(Self { walls, marks })
    }
}

#[cold]
fn bare_rows(text: &str, markers: &[Marker]) -> Result<String, ParseError> {
    let rows = Rows::find(text, markers)?;
    rows.size()?;
    Ok(rows.each().flat_map(|row| ["\n", row]).skip(1).collect())
}

/// Gives the walls, and fills in the marks. It is not generic, so that it is compiled only once.
fn read(
    level: Level,
    text: &str,
    markers: &[Marker],
    found: &mut [Option<Mark>],
) -> Option<BitGrid> {
    if text.len() > MAX_INPUT_BYTES {
        return None;
    }
    dispatch!(level, simd => read_rows(simd, text.trim_ascii_start(), markers, found))
}

#[inline(always)]
fn read_rows<S: Simd>(
    simd: S,
    text: &str,
    markers: &[Marker],
    found: &mut [Option<Mark>],
) -> Option<BitGrid> {
    let width = Some(first_line(text).len()).filter(|&width| width > 0)?;
    let mut rest = text.as_bytes();
    let pitch = BitGrid::pitch(width);
    // A `BitGrid` has a clear row above the map and another below it.
    let mut words = vec![0; (rest.len().div_ceil(width + 1) + 2) * pitch];
    let mut height = 0;

    let in_last_word = u64::MAX >> (width.next_multiple_of(64) - width);

    while !rest.is_empty() {
        let (cells, after) = rest.split_at_checked(width)?;
        let row = &mut words[(height + 1) * pitch..][..width.div_ceil(64)];
        let loads = match rest.as_chunks().0.get(..row.len()) {
            Some(loads) => loads,
            None => &cells.chunks(64).map(padded).collect::<Vec<_>>(),
        };
        // This loop calls nothing, so that its values stay in registers. It only notes whether the
        // row has other bytes. The last load may run on into the next rows, so it is kept apart.
        let (mut others, mut last_others) = (0, 0);
        for (walls, bytes) in row.iter_mut().zip(loads) {
            let bytes = u8x64::load_array_ref(simd, bytes);
            *walls = bytes.simd_eq(b'#').to_bitmask();
            others |= last_others;
            last_others = !(*walls | bytes.simd_eq(b'.').to_bitmask());
        }
        row[row.len() - 1] &= in_last_word;
        if others | (last_others & in_last_word) != 0 {
            for (i, &walls) in row.iter().enumerate() {
                let open = ones(!walls).map(|bit| 64 * i + bit).take_while(|&x| x < width);
                for x in open.filter(|&x| cells[x] != b'.') {
                    mark(markers, found, cells[x], Point::new(x, height))?;
                }
            }
        }

        rest = after.trim_ascii_start();
        let gap = &after[..after.len() - rest.len()];
        if !rest.is_empty() && !gap.iter().any(|&byte| LINE_ENDS.contains(&byte.into())) {
            return None;
        }
        height += 1;
    }
    Some(BitGrid::new(Size { width, height }, words))
}

/// The last bytes of a text, filled up to a whole load.
#[cold]
fn padded(bytes: &[u8]) -> [u8; 64] {
    let mut padded = [0; 64];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}

/// Records `byte` as a mark, unless it is no marker or a repeated one.
#[cold]
fn mark(markers: &[Marker], found: &mut [Option<Mark>], byte: u8, at: Point) -> Option<()> {
    let mut slots = markers.iter().zip(found).filter(|(_, slot)| slot.is_none());
    slots.find_map(|(marker, slot)| {
        marker.symbol(byte).map(|symbol| *slot = Some(Mark { at, symbol }))
    })
}
