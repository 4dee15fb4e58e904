//! The rocks as bits, by rows and by columns. Each word also knows the number of its first gap, so
//! the gap of any cell is one popcount away.

use aoc_grid::{Heading, Point, Size};

use crate::lane::{Gap, Surroundings};

/// A cell as seen in some heading: in which row or column it lies, and how far along.
#[derive(Clone, Copy, Debug)]
pub struct LinePos {
    pub line: usize,
    pub along: usize,
}

impl LinePos {
    #[inline(always)]
    pub fn new(Point { x, y }: Point, heading: Heading) -> Self {
        if heading.is_vertical() { Self { line: x, along: y } } else { Self { line: y, along: x } }
    }

    #[inline(always)]
    pub fn point(self, heading: Heading) -> Point {
        let Self { line, along } = self;
        if heading.is_vertical() { Point::new(line, along) } else { Point::new(along, line) }
    }
}

#[derive(Clone, Debug)]
pub struct RockIndex {
    rows: Lines,
    columns: Lines,
}

impl RockIndex {
    #[inline(always)]
    pub fn new(size: Size, rocks: &[Point]) -> Self {
        let rows = Lines::new(size, rocks, Heading::East, Gap::FIRST);
        let columns = Lines::new(size, rocks, Heading::South, rows.end);
        Self { rows, columns }
    }

    pub fn gap_count(&self) -> usize {
        self.columns.end.0
    }

    /// The lines that one follows in this heading.
    #[inline(always)]
    pub fn lines(&self, heading: Heading) -> &Lines {
        if heading.is_vertical() { &self.columns } else { &self.rows }
    }

    /// The words that tell the surroundings of the 64 cells in the same word as `pos`.
    #[inline(always)]
    pub fn strip(&self, pos: LinePos, heading: Heading) -> Strip<'_> {
        let crossing = LinePos { line: pos.along / 64 * 64, along: pos.line };
        Strip {
            heading,
            line: pos.line,
            along: *self.lines(heading).words_from(pos),
            across: self.lines(heading.right()).words_from(crossing),
        }
    }
}

/// See [`RockIndex::strip`].
pub struct Strip<'a> {
    heading: Heading,
    line: usize,
    along: [Word; 3],
    across: &'a [Word; 66],
}

impl Strip<'_> {
    #[inline(always)]
    pub fn surroundings(&self, along: usize) -> Surroundings {
        let gaps = |words: &[Word], at| [words[0].gap(at), words[1].gap(at), words[2].gap(at)];
        let (along, across) =
            (gaps(&self.along, along), gaps(&self.across[along % 64..], self.line));
        let (rows, columns) =
            if self.heading.is_vertical() { (across, along) } else { (along, across) };
        Surroundings { rows, columns }
    }
}

/// All rows, or all columns, and an empty line on either side so that each has two neighbours.
#[derive(Clone, Debug)]
pub struct Lines {
    pub count: usize,
    pub length: usize,
    /// The first word of every line, then the second of every line, and so on, so that the words of
    /// neighbouring lines are neighbours. Spare words at the end complete the last [`Strip`].
    words: Vec<Word>,
    /// The gap after the last.
    end: Gap,
}

impl Lines {
    #[inline(always)]
    fn new(size: Size, rocks: &[Point], heading: Heading, first: Gap) -> Self {
        let LinePos { line: count, along: length } =
            LinePos::new(Point::new(size.width, size.height), heading);
        let (pitch, blocks) = (count + 2, length.div_ceil(64));
        let mut words = vec![Word::default(); blocks * pitch + 64];
        for &rock in rocks {
            let LinePos { line, along } = LinePos::new(rock, heading);
            words[along / 64 * pitch + line + 1].rocks |= 1 << (along % 64);
        }
        let mut gap = first.0 as u32;
        for line in 0..pitch {
            for block in 0..blocks {
                let word = &mut words[block * pitch + line];
                word.first_gap = gap;
                gap += word.rocks.count_ones();
            }
            gap += 1;
        }
        Self { count, length, words, end: Gap(gap as usize) }
    }

    /// The first and the last gap of every line.
    pub fn outer_gaps(&self) -> impl Iterator<Item = (Gap, Gap)> {
        let firsts = self.words[..self.count + 2].iter().map(|word| word.gap(0));
        let nexts = firsts.clone().skip(1).chain([self.end]);
        firsts.zip(nexts.map(|next| Gap(next.0 - 1)))
    }

    /// How far along the line the next rock is.
    #[inline(always)]
    pub fn next_rock(&self, LinePos { line, along }: LinePos, forward: bool) -> Option<usize> {
        let rocks = |block| self.words_from::<2>(LinePos { line, along: 64 * block })[1].rocks;
        let (mut block, before) = (along / 64, (1 << (along % 64)) - 1);
        let mut ahead = rocks(block) & if forward { !before } else { before };
        while ahead == 0 {
            block = if forward { block + 1 } else { block.checked_sub(1)? };
            ahead = (64 * block < self.length).then(|| rocks(block))?;
        }
        Some(64 * block + if forward { ahead.trailing_zeros() } else { ahead.ilog2() } as usize)
    }

    /// The words level with `pos` in `N` lines, from the line before its own.
    #[inline(always)]
    fn words_from<const N: usize>(&self, pos: LinePos) -> &[Word; N] {
        let words = &self.words[pos.along / 64 * (self.count + 2) + pos.line..];
        words.first_chunk().expect("the pos is on the map")
    }
}

/// Sixty-four cells of one line.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    rocks: u64,
    first_gap: u32,
}

impl Word {
    #[inline(always)]
    fn gap(self, along: usize) -> Gap {
        let before = self.rocks & ((1 << (along % 64)) - 1);
        Gap(self.first_gap as usize + before.count_ones() as usize)
    }
}
