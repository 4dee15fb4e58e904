//! Finds the gap of a cell, and the next rock ahead of it.
//!
//! The plain way to number a cell's gap is to walk along its line and count the rocks before it.
//! Here each *line*, which is a row or a column, is cut into *blocks* of 64 cells. A block has one
//! bit for each rock and the number of its first gap, so the count is one popcount.

use std::ops::Range;

use aoc_grid::{BitGrid, Heading, Point, Size};

use crate::lane::{Gap, Lane};

/// The number of cells in a block.
pub const BLOCK: usize = u64::BITS as usize;

/// Short loops go in batches of this many steps, and their surplus is thrown away. The processor
/// then seldom has to guess how long a loop is.
pub const BATCH: usize = 8;

/// A cell as seen in some heading: in which line it lies, and how far from the north or west end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The rocks as a list, by columns and by rows.
#[derive(Clone, Debug)]
pub struct RockIndex {
    /// The `x` and `y` of each rock, in reading order.
    pub rocks: Vec<[u32; 2]>,
    /// The columns and the rows. A heading picks one by index, without a branch.
    lines: [Lines; 2],
}

impl RockIndex {
    /// Indexes the `count` rocks in `rock_bits`. One that is *buried* between four others cannot be
    /// bumped into, so it is left out, unless it is at the end of a block.
    #[inline(always)]
    pub fn new(rock_bits: &BitGrid, count: usize) -> Self {
        let Size { width, height } = rock_bits.size();
        let mut rows = Lines::blank(height, width);
        let mut columns = Lines::blank(width, height);
        let mut rocks = vec![[0; 2]; count + BATCH];
        let mut listed = 0;
        let word = |y: usize, i: usize| rock_bits.row(y).get(i).copied().unwrap_or(0);
        for y in 0..height {
            for (i, mut bits) in rock_bits.row(y).iter().copied().enumerate() {
                let buried = bits & bits << 1 & bits >> 1;
                if buried != 0 {
                    bits &= !(buried & word(y.wrapping_sub(1), i) & word(y + 1, i));
                }
                while bits != 0 {
                    rows.add_rocks(LinePos { line: y, along: BLOCK * i }, bits);
                    let batch = &mut rocks[listed..][..BATCH];
                    listed += BATCH.min(bits.count_ones() as usize);
                    for rock in batch {
                        *rock = [(BLOCK * i) as u32 + bits.trailing_zeros(), y as u32];
                        bits &= bits.wrapping_sub(1);
                    }
                }
            }
        }
        rocks.truncate(listed);
        for &[x, y] in &rocks {
            columns.add_rocks(LinePos { line: x as usize, along: y as usize }, 1);
        }
        rows.number_gaps(Gap::FIRST.0);
        columns.number_gaps(rows.gaps.end);
        Self { rocks, lines: [columns, rows] }
    }

    pub fn lane_count(&self) -> usize {
        2 * self.lines(Heading::South).gaps.end
    }

    /// The lane through `cell` in `heading`.
    pub fn lane(&self, cell: Point, heading: Heading) -> Lane {
        self.lines(heading).gaps_around(LinePos::new(cell, heading))[1].lane(heading)
    }

    /// The lines that one follows in this heading.
    pub fn lines(&self, heading: Heading) -> &Lines {
        &self.lines[usize::from(!heading.is_vertical())]
    }
}

/// All rows or all columns, and an empty line on either side so that each has two neighbours.
#[derive(Clone, Debug)]
pub struct Lines {
    /// The number of lines, without the two empty ones.
    pub count: usize,
    /// The number of cells in each.
    pub length: usize,
    /// The numbers of their gaps.
    pub gaps: Range<usize>,
    /// The first block of every line, then the second of every line, and so on, so that the blocks
    /// of neighbouring lines are neighbours. A batch of spare blocks follows.
    blocks: Vec<Block>,
}

impl Lines {
    fn blank(count: usize, length: usize) -> Self {
        let blocks = vec![Block::default(); length.div_ceil(BLOCK) * (count + 2) + BATCH];
        Self { count, length, gaps: 0..0, blocks }
    }

    /// Adds a rock for each of `bits`, the lowest of which stands for `pos`.
    #[inline(always)]
    fn add_rocks(&mut self, LinePos { line, along }: LinePos, bits: u64) {
        self.blocks[along / BLOCK * (self.count + 2) + line + 1].rocks |= bits << (along % BLOCK);
    }

    #[inline(always)]
    fn number_gaps(&mut self, first: usize) {
        let mut gap = first as u32;
        for line in 0..self.count + 2 {
            for i in 0..self.length.div_ceil(BLOCK) {
                let block = &mut self.blocks[i * (self.count + 2) + line];
                block.first_gap = gap;
                gap += block.rocks.count_ones();
            }
            gap += 1;
        }
        self.gaps = first..gap as usize;
    }

    /// The blocks level with `pos` in `count` lines, starting with the line before its own.
    #[inline(always)]
    pub fn blocks(&self, LinePos { line, along }: LinePos, count: usize) -> &[Block] {
        let first = along / BLOCK * (self.count + 2) + line;
        &self.blocks[first..first + count]
    }

    /// The gaps level with `pos` in the line before its own, in its own, and in the next.
    #[inline(always)]
    pub fn gaps_around(&self, pos: LinePos) -> [Gap; 3] {
        let blocks = self.blocks(pos, 3);
        [blocks[0].gap(pos.along), blocks[1].gap(pos.along), blocks[2].gap(pos.along)]
    }

    /// The 64 cells from `pos` on, in the `nth` of those three lines, as if they were one block.
    /// The bits beyond the end of the line mean nothing.
    #[inline(always)]
    pub fn block_from(&self, pos: LinePos, nth: usize) -> Block {
        let last = LinePos { along: self.length.min(pos.along + BLOCK) - 1, ..pos };
        let (low, high) = (self.blocks(pos, 3)[nth], self.blocks(last, 3)[nth]);
        let rocks =
            (u128::from(high.rocks) << BLOCK | u128::from(low.rocks)) >> (pos.along % BLOCK);
        Block { rocks: rocks as u64, first_gap: low.gap(pos.along).0 as u32 }
    }

    /// How far along the line the next rock is, to the south or east if `forward`.
    #[inline(always)]
    pub fn next_rock(&self, LinePos { line, along }: LinePos, forward: bool) -> Option<usize> {
        let rocks = |block| self.blocks(LinePos { line, along: BLOCK * block }, 2)[1].rocks;
        let before = (1 << (along % BLOCK)) - 1;
        let mut block = along / BLOCK;
        let mut ahead = rocks(block) & if forward { !before } else { before };
        while ahead == 0 {
            block = if forward { block + 1 } else { block.checked_sub(1)? };
            ahead = (BLOCK * block < self.length).then(|| rocks(block))?;
        }
        Some(BLOCK * block + if forward { ahead.trailing_zeros() } else { ahead.ilog2() } as usize)
    }
}

/// 64 cells of a line. Its methods take a place along the line, or just a bit of the block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(4))]
pub struct Block {
    rocks: u64,
    first_gap: u32,
}

impl Block {
    /// The bits of the block's rocks to the north or west of a cell.
    #[inline(always)]
    pub fn rocks_before(self, along: usize) -> u64 {
        self.rocks & ((1 << (along % BLOCK)) - 1)
    }

    /// The gap of a cell. For a rock, it is the gap to the north or west of it.
    #[inline(always)]
    pub fn gap(self, along: usize) -> Gap {
        Gap((self.first_gap + self.rocks_before(along).count_ones()) as usize)
    }
}
