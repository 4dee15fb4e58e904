//! The rocks as bits, by rows and by columns, with a number for every gap between them.
//!
//! ```text
//! row 0    . . # . . . # .      gaps 0 0 # 1 1 1 # 2
//! row 1    . . . . # . . .           3 3 3 3 # 4 4 4
//! ```
//!
//! A cell's gap is the first gap of its word plus the rocks before it in that word: one popcount.

use aoc_grid::{Heading, Point, Size};

/// The floor between two rocks of a line, or between a rock and the edge. It may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gap(pub u32);

/// A cell as seen along one axis: in which row or column it lies, and how far along.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub line: usize,
    pub along: usize,
}

impl Spot {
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

/// Sixty-four cells of one line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word {
    rocks: u64,
    first_gap: Gap,
}

impl Word {
    /// The gap of the cell `along` the line. For a rock, that is the gap before it.
    #[inline(always)]
    pub fn gap(self, along: usize) -> Gap {
        Gap(self.first_gap.0 + (self.rocks & ((1 << (along % 64)) - 1)).count_ones())
    }
}

/// All rows, or all columns, and an empty line on either side so that each has two neighbours.
#[derive(Clone, Debug)]
pub struct Lines {
    pub count: usize,
    pub length: usize,
    /// The first word of every line, then the second of every line, and so on: what lies on either
    /// side of a cell is next to it in memory.
    words: Vec<Word>,
    /// The gap after the last.
    end: Gap,
}

impl Lines {
    #[inline(always)]
    fn new(size: Size, rocks: &[Point], heading: Heading, first: Gap) -> Self {
        let Spot { line: count, along: length } =
            Spot::new(Point::new(size.width, size.height), heading);
        let blocks = length.div_ceil(64);
        let mut words = vec![Word::default(); blocks * (count + 2)];
        for &rock in rocks {
            let Spot { line, along } = Spot::new(rock, heading);
            words[along / 64 * (count + 2) + line + 1].rocks |= 1 << (along % 64);
        }
        let mut end = first;
        for line in 0..count + 2 {
            for block in 0..blocks {
                let word = &mut words[block * (count + 2) + line];
                word.first_gap = end;
                end.0 += word.rocks.count_ones();
            }
            end.0 += 1;
        }
        Self { count, length, words, end }
    }

    /// The word that holds `spot`, between those of the line before and the line after.
    #[inline(always)]
    pub fn around(&self, spot: Spot) -> [Word; 3] {
        let words = &self.words[spot.along / 64 * (self.count + 2) + spot.line..][..3];
        [words[0], words[1], words[2]]
    }

    /// The first and the last gap of every line.
    pub fn outer_gaps(&self) -> impl Iterator<Item = (Gap, Gap)> {
        let firsts = self.words[..self.count + 2].iter().map(|word| word.first_gap);
        let nexts = firsts.clone().skip(1).chain([self.end]);
        firsts.zip(nexts.map(|next| Gap(next.0 - 1)))
    }

    /// How far along the line the next rock is.
    #[inline(always)]
    pub fn next_rock(&self, Spot { line, along }: Spot, forward: bool) -> Option<usize> {
        let rocks = |block| self.around(Spot { line, along: 64 * block })[1].rocks;
        let (mut block, before) = (along / 64, (1 << (along % 64)) - 1);
        let mut ahead = rocks(block) & if forward { !before } else { before };
        while ahead == 0 {
            block = if forward { block + 1 } else { block.checked_sub(1)? };
            ahead = (64 * block < self.length).then(|| rocks(block))?;
        }
        Some(64 * block + if forward { ahead.trailing_zeros() } else { ahead.ilog2() } as usize)
    }
}

#[derive(Clone, Debug)]
pub struct RockIndex {
    rows: Lines,
    columns: Lines,
}

impl RockIndex {
    /// The one gap in no line. It stands for everything off the map.
    pub const OUTSIDE: Gap = Gap(0);

    #[inline(always)]
    pub fn new(size: Size, rocks: &[Point]) -> Self {
        let rows = Lines::new(size, rocks, Heading::East, Gap(Self::OUTSIDE.0 + 1));
        let columns = Lines::new(size, rocks, Heading::South, rows.end);
        Self { rows, columns }
    }

    pub fn gap_count(&self) -> usize {
        self.columns.end.0 as usize
    }

    /// The lines that one follows in this heading.
    #[inline(always)]
    pub fn lines(&self, heading: Heading) -> &Lines {
        if heading.is_vertical() { &self.columns } else { &self.rows }
    }

    #[inline(always)]
    pub fn surroundings(&self, cell: Point) -> Surroundings {
        let [above, row, below] = self.rows.around(Spot::new(cell, Heading::East));
        let [left, column, right] = self.columns.around(Spot::new(cell, Heading::South));
        Surroundings {
            through: [column.gap(cell.y), row.gap(cell.x)],
            beside: [above.gap(cell.x), right.gap(cell.y), below.gap(cell.x), left.gap(cell.y)],
        }
    }
}

/// The two gaps through a cell, and the four that run past its sides.
#[derive(Clone, Copy)]
pub struct Surroundings {
    through: [Gap; 2],
    beside: [Gap; 4],
}

impl Surroundings {
    #[inline(always)]
    pub fn through(self, heading: Heading) -> Gap {
        self.through[heading as usize % 2]
    }

    #[inline(always)]
    pub fn beside(self, side: Heading) -> Gap {
        self.beside[side as usize]
    }
}
