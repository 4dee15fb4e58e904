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
pub struct FittedRules {
    /// The most moves that a cheat may take. It is 0 if no cheat can count.
    pub reach: usize,
    /// It is even like every saving, since all routes from S to E have one parity.
    pub min_saving: usize,
}

impl FittedRules {
    pub fn new(rules: Rules, track: &Track, honest_time: u32) -> Self {
        let Size { width, height } = track.size();
        let min_saving = rules.min_saving.clamp(1, 1 + u64::from(honest_time)).next_multiple_of(2);
        // No cheat is longer than the map or the race, and no race quicker than the straight line.
        let time_left = u64::from(honest_time).saturating_sub(min_saving) as usize;
        let reach = rules.max_cheat.min((width + height - 2).min(time_left) as u64) as usize;
        // One move passes no wall.
        let can_count = reach >= 2 && time_left >= track.start().manhattan(track.end());
        Self { reach: if can_count { reach } else { 0 }, min_saving: min_saving as usize }
    }

    /// At most how many rows a cheat from one cell can end in, and on how many cells.
    pub fn rows_and_cells(self, size: Size) -> (u64, u64) {
        let reach = self.reach as u64;
        let [columns, rows] =
            [size.width, size.height].map(|side| (2 * reach + 1).min(side as u64));
        (rows, (2 * reach * (reach + 1)).min(rows * columns))
    }

    /// About how many comparisons it takes to look at everything in reach of every cell.
    pub fn scan_cost(self, size: Size) -> u64 {
        size.area() as u64 * self.rows_and_cells(size).1
    }
}
