//! One bit for every cell.

use std::iter;
use std::ops::Not;

use crate::point::Point;
use crate::size::Size;

/// A set of cells. Each row starts a new word, with column 0 in its lowest bit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    size: Size,
    /// The words in a row.
    pitch: usize,
    /// The rows between two clear ones. Each ends in at least two clear bits, so that every bit has
    /// four neighbours at fixed offsets, and none lies between the ends of two rows.
    words: Vec<u64>,
}

impl BitGrid {
    /// The words in a row of this `width`.
    #[inline(always)]
    pub(crate) fn pitch(width: usize) -> usize {
        (width + 2).div_ceil(64)
    }

    /// `words` is a clear row, the rows of the map, and at least one more clear row.
    pub(crate) fn new(size: Size, mut words: Vec<u64>) -> Self {
        let pitch = Self::pitch(size.width);
        words.truncate((size.height + 2) * pitch);
        Self { size, pitch, words }
    }

    /// The extent of the map.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The words of row `y`: none if it is off the map.
    #[inline(always)]
    pub fn row(&self, y: usize) -> &[u64] {
        let pitch = self.pitch;
        if y < self.size.height { &self.words[(y + 1) * pitch..][..pitch] } else { &[] }
    }

    /// For each word of the `rows`, its bits and those of the neighbours of its cells, in the
    /// order of [`Heading::ALL`](crate::Heading::ALL).
    #[inline(always)]
    pub fn with_neighbours(
        &self,
        rows: std::ops::Range<usize>,
    ) -> impl Iterator<Item = (u64, [u64; 4])> {
        let pitch = self.pitch;
        let len = rows.len() * pitch;
        let from = |offset: usize| &self.words[rows.start * pitch + offset..][..len];
        let (above, here, below) = (from(0), from(pitch), from(2 * pitch));
        let (before, after) = (from(pitch - 1), from(pitch + 1));
        (0..len).map(move |i| {
            (
                here[i],
                [above[i], here[i] >> 1 | after[i] << 63, below[i], here[i] << 1 | before[i] >> 63],
            )
        })
    }

    /// Whether `point` is in the set. No point off the map is.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.row(point.y).get(point.x / 64).is_some_and(|word| word >> (point.x % 64) & 1 == 1)
    }

    /// The number of cells in the set.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Keeps only the cells whose bit is set in `mask`, which is given the first cell of each word.
    #[inline(always)]
    pub fn retain_words(&mut self, mut mask: impl FnMut(Point) -> u64) {
        let Size { width, height } = self.size;
        let rows = self.words.chunks_exact_mut(self.pitch).skip(1);
        for (y, row) in (0..height).zip(rows) {
            for (x, word) in (0..width).step_by(64).zip(row) {
                *word &= mask(Point::new(x, y));
            }
        }
    }

    /// Calls `visit` with each cell in the set, in reading order.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Point)) {
        for y in 0..self.size.height {
            for (i, &word) in self.row(y).iter().enumerate() {
                ones(word).for_each(|bit| visit(Point::new(64 * i + bit, y)));
            }
        }
    }
}

impl Not for BitGrid {
    type Output = Self;

    fn not(mut self) -> Self {
        let Self { size: Size { width, height }, pitch, .. } = self;
        for row in self.words[pitch..][..height * pitch].chunks_exact_mut(pitch) {
            for word in &mut row[..width / 64] {
                *word = !*word;
            }
            row[width / 64] ^= (1 << (width % 64)) - 1;
        }
        self
    }
}

/// The positions of the set bits in `word`, lowest first.
#[inline(always)]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}
