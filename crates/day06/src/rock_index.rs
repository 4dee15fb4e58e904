//! Finds the gap of a cell, and the next rock ahead of it.
//!
//! The plain way to number a cell's gap is to walk along its line and count the rocks before it.
//! Here each *line*, which is a row or a column, is cut into *blocks* of 64 cells. A block's *word*
//! has one bit for each rock and the number of its first gap, so the count is one popcount.

use aoc_grid::{Heading, Point, Size};

use crate::lane::{Gap, Lane};

/// The number of cells in a block.
pub const BLOCK: usize = u64::BITS as usize;

/// A cell as seen in some heading: in which line it lies, and how far from the north or west end.
#[derive(Clone, Copy, Debug)]
pub struct LinePos {
    pub line: usize,
    pub along: usize,
}

impl LinePos {
    pub fn new(Point { x, y }: Point, heading: Heading) -> Self {
        if heading.is_vertical() { Self { line: x, along: y } } else { Self { line: y, along: x } }
    }

    pub fn point(self, heading: Heading) -> Point {
        let Self { line, along } = self;
        if heading.is_vertical() { Point::new(line, along) } else { Point::new(along, line) }
    }
}

/// The rocks, once by columns and once by rows. A heading picks one by index, without a branch.
#[derive(Clone, Debug)]
pub struct RockIndex([Lines; 2]);

impl RockIndex {
    #[inline(always)]
    pub fn new(size: Size, rocks: &[Point]) -> Self {
        let rows = Lines::new(size, rocks, Heading::East, Gap::FIRST);
        Self([Lines::new(size, rocks, Heading::South, rows.end), rows])
    }

    pub fn lane_count(&self) -> usize {
        2 * self.lines(Heading::South).end.0
    }

    /// The lines that one follows in this heading.
    pub fn lines(&self, heading: Heading) -> &Lines {
        &self.0[usize::from(!heading.is_vertical())]
    }

    /// The lane through `cell` in `heading`.
    pub fn lane(&self, cell: Point, heading: Heading) -> Lane {
        let pos = LinePos::new(cell, heading);
        self.lines(heading).words(pos, 2)[1].gap(pos.along).lane(heading)
    }
}

/// All rows or all columns, and an empty line on either side so that each has two neighbours.
#[derive(Clone, Debug)]
pub struct Lines {
    /// The number of lines, without the two empty ones.
    pub count: usize,
    /// The number of cells in each.
    pub length: usize,
    /// The gap after the last one of these lines.
    pub end: Gap,
    /// The first word of every line, then the second of every line, and so on, so that the words of
    /// neighbouring lines are neighbours.
    words: Vec<Word>,
}

impl Lines {
    #[inline(always)]
    fn new(size: Size, rocks: &[Point], heading: Heading, first: Gap) -> Self {
        let LinePos { line: count, along: length } =
            LinePos::new(Point::new(size.width, size.height), heading);
        let (pitch, blocks) = (count + 2, length.div_ceil(BLOCK));
        let mut words = vec![Word::default(); blocks * pitch];
        for &rock in rocks {
            let LinePos { line, along } = LinePos::new(rock, heading);
            words[along / BLOCK * pitch + line + 1].rocks |= 1 << (along % BLOCK);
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
        Self { count, length, end: Gap(gap as usize), words }
    }

    /// The first and the last gap of every line.
    pub fn outer_gaps(&self) -> impl Iterator<Item = (Gap, Gap)> {
        let firsts = self.words[..self.count + 2].iter().map(|word| word.gap(0));
        let nexts = firsts.clone().skip(1).chain([self.end]);
        firsts.zip(nexts.map(|next| Gap(next.0 - 1)))
    }

    /// How far along the line the next rock is, to the south or east if `forward`.
    #[inline(always)]
    pub fn next_rock(&self, LinePos { line, along }: LinePos, forward: bool) -> Option<usize> {
        let rocks = |block| self.words(LinePos { line, along: BLOCK * block }, 2)[1].rocks;
        let (mut block, before) = (along / BLOCK, (1 << (along % BLOCK)) - 1);
        let mut ahead = rocks(block) & if forward { !before } else { before };
        while ahead == 0 {
            block = if forward { block + 1 } else { block.checked_sub(1)? };
            ahead = (BLOCK * block < self.length).then(|| rocks(block))?;
        }
        Some(BLOCK * block + if forward { ahead.trailing_zeros() } else { ahead.ilog2() } as usize)
    }

    /// The words level with `pos` in `count` lines, starting with the line before its own.
    #[inline(always)]
    pub fn words(&self, pos: LinePos, count: usize) -> &[Word] {
        debug_assert!(pos.line + count <= self.count + 2, "the words must be of one block");
        &self.words[pos.along / BLOCK * (self.count + 2) + pos.line..][..count]
    }
}

/// One block of a line. Its methods take a place along the line, or just a bit of the block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word {
    rocks: u64,
    first_gap: u32,
}

impl Word {
    /// The bits of the block's rocks to the north or west of a cell.
    #[inline(always)]
    pub fn rocks_before(self, along: usize) -> u64 {
        self.rocks & ((1 << (along % BLOCK)) - 1)
    }

    /// The gap of a cell. For a rock, it is the gap to the north or west of it.
    #[inline(always)]
    pub fn gap(self, along: usize) -> Gap {
        Gap(self.first_gap as usize + self.rocks_before(along).count_ones() as usize)
    }
}
