//! Which cheats count.

use aoc_grid::Size;

use crate::track::Track;

/// Which cheats count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The most moves that a cheat may take.
    pub max_cheat: u64,
    /// The fewest picoseconds that it must save. A cheat must save something, so 0 acts as 1.
    pub min_saving: u64,
}

impl Rules {
    /// The rules of part 1.
    pub const PART_1: Self = Self { max_cheat: 2, min_saving: 100 };
    /// The rules of part 2.
    pub const PART_2: Self = Self { max_cheat: 20, min_saving: 100 };
}

/// [`Rules`] cut down to what one track allows, so that no sum of them can overflow.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The longest cheat. It is at least 2, since one move passes no wall.
    pub reach: usize,
    /// The least saving. It is even like every saving, since all routes from S to E have one
    /// parity.
    pub saving: usize,
}

impl Limits {
    /// It is `None` if no cheat can count on `track`, whose honest time is `best`.
    pub fn new(rules: Rules, track: &Track, best: u32) -> Option<Self> {
        let (Size { width, height }, best) = (track.size(), best as usize);
        // No race can be quicker than the straight line, and no cheat longer than the map or the
        // race.
        let detour = best - track.start().manhattan(track.end());
        let saving = usize::try_from(rules.min_saving).ok().filter(|&saving| saving <= detour)?;
        let saving = saving.max(1).next_multiple_of(2);
        let reach = (width + height - 2).min(best.checked_sub(saving)?);
        let reach = rules.max_cheat.min(reach as u64) as usize;
        (reach >= 2).then_some(Self { reach, saving })
    }

    /// At most how many rows a cheat from one cell can end in, and on how many cells.
    pub fn diamond(self, size: Size) -> (u64, u64) {
        let reach = self.reach as u64;
        let [columns, rows] =
            [size.width, size.height].map(|side| (2 * reach + 1).min(side as u64));
        (rows, (2 * reach * (reach + 1)).min(rows * columns))
    }

    /// About how many comparisons it takes to look at everything in reach of every cell.
    pub fn scan_cost(self, size: Size) -> u64 {
        size.area() as u64 * self.diamond(size).1
    }
}
