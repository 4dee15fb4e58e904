//! The rules, pair by pair, with a switch wherever people go wrong.

use std::collections::VecDeque;

use aoc_grid::{Grid, Point, share_out};
use hashbrown::HashMap;
use itertools::Itertools;

#[allow(clippy::enum_glob_use, reason = "the switches read as the rules that they change")]
use super::catalogue::Mistake::{self, *};
use crate::diamond::around;
use crate::error::Error;
use crate::rules::Rules;
use crate::track::Track;

/// The most cells, times the square of the reach, that keep trying every mistake to a few seconds.
/// A real input has 8 million.
const MAX_WORK: usize = 16_000_000;

/// The time of a cell that no racer gets to. No cheat that ends there saves anything.
const NEVER: i32 = i32::MAX / 2;

/// A plain solver for one map and one set of rules. With no mistake it gives the right answer.
#[derive(Clone, Debug)]
pub struct Solver {
    track: Track,
    /// Each cell that can be reached, with the honest time from the start.
    from_start: Vec<(Point, i32)>,
    to_end: Grid<i32>,
    /// For each row, the columns of those cells.
    columns: Vec<Vec<usize>>,
    reach: usize,
    min_saving: i32,
}

impl Solver {
    /// Times the honest race.
    ///
    /// # Errors
    /// If there is no route, or trying every mistake would take more than a few seconds.
    pub fn new(track: &Track, rules: Rules) -> Result<Self, Error> {
        let size = track.size();
        let reach = rules.max_cheat.min((size.width + size.height) as u64) as usize;
        // Even with short cheats, the wrong reaches take as long as the puzzle's own.
        let limit = MAX_WORK / reach.max(20).saturating_pow(2);
        if size.area() > limit {
            return Err(Error::TooLargeForMistakes { cells: size.area(), limit });
        }
        let times = track.times()?;
        let mut to_end = Grid::new(size, NEVER);
        let mut from_start = vec![];
        let mut columns = vec![Vec::new(); size.height];
        for (cell, (before, after)) in size.points().filter_map(|at| Some((at, times.at(at)?))) {
            from_start.push((cell, before as i32));
            to_end[cell] = after as i32;
            columns[cell.y].push(cell.x);
        }
        let min_saving = rules.min_saving.clamp(1, NEVER as u64) as i32;
        Ok(Self { track: track.clone(), from_start, to_end, columns, reach, min_saving })
    }

    /// The start and the end of each cheat that counts, sorted.
    pub fn cheats(&self, mistakes: &[Mistake]) -> Vec<(Point, Point)> {
        let reach = self.reach(mistakes);
        let mut cheats = Vec::new();
        self.for_each_cheat(mistakes, reach, |start, end, least_reach| {
            if least_reach == reach || !mistakes.contains(&ExactLength) {
                cheats.push((start, end));
                cheats.extend(mistakes.contains(&BothDirections).then_some((end, start)));
            }
        });
        cheats.into_iter().sorted_unstable().collect()
    }

    /// The number of those cheats, for each of many sets of mistakes. Sets that differ only in how
    /// far a cheat may go share one search, which counts the cheats by the reach that they need.
    pub fn counts(&self, sets: &[Vec<Mistake>]) -> Vec<u64> {
        let search = |set: &[Mistake]| {
            let is_later =
                |mistake: &_| matches!(mistake, WrongReach(_) | ExactLength | BothDirections);
            set.iter().copied().filter(|mistake| !is_later(mistake)).collect_vec()
        };
        let reaches =
            sets.iter().map(|set| (search(set), self.reach(set))).into_grouping_map().max();
        let searches = reaches.into_iter().collect_vec();
        let nanos = searches.iter().map(|(_, reach)| 2 * reach * reach * self.from_start.len());
        let shares = share_out(searches.len(), nanos.sum::<usize>() as u64, |share| {
            let count = |i: usize| {
                let (mistakes, reach) = &searches[i];
                let mut counts = vec![0; reach + 1];
                self.for_each_cheat(mistakes, *reach, |_, _, least_reach| counts[least_reach] += 1);
                (mistakes, counts)
            };
            share.map(count).collect_vec()
        });
        let tables: HashMap<_, Vec<u64>> = shares.into_iter().flatten().collect();

        let count = |set: &Vec<Mistake>| {
            let reach = self.reach(set);
            let shortest = if set.contains(&ExactLength) { reach } else { 0 };
            let copies = if set.contains(&BothDirections) { 2 } else { 1 };
            copies * tables[&search(set)][shortest..=reach].iter().sum::<u64>()
        };
        sets.iter().map(count).collect()
    }

    fn reach(&self, mistakes: &[Mistake]) -> usize {
        mistakes.iter().fold(self.reach, |reach, &mistake| match mistake {
            WrongReach(wrong) => wrong,
            _ => reach,
        })
    }

    /// Calls `visit` with the start and the end of each cheat that saves enough, and the least
    /// reach that allows it.
    fn for_each_cheat(
        &self,
        mistakes: &[Mistake],
        reach: usize,
        mut visit: impl FnMut(Point, Point, usize),
    ) {
        let makes = |mistake| mistakes.contains(&mistake);
        // A cheat takes a fixed time, and a time for each of its moves.
        let (fixed, per_move) = mistakes.iter().fold((0, 1), |cost, &mistake| match mistake {
            FreeCheat(time) => (time.into(), 0),
            AddedLength => (0, -1),
            _ => cost,
        });
        let min_saving =
            if makes(NoThreshold) { 1 } else { self.min_saving } + i32::from(makes(StrictSaving));
        let banned_start = makes(NoStart).then(|| self.track.start());
        let banned_end = makes(NoEnd).then(|| self.track.end());
        let is_square = makes(SquareReach);
        let is_half_open = makes(HalfOpenRange);
        let size = self.track.size();
        let honest_time = self.to_end[self.track.start()];
        let mut searched_from = Grid::new(size, None);

        for &(start, before) in self.from_start.iter().filter(|cell| Some(cell.0) != banned_start) {
            let mut consider = |end: Point, length: usize, least_reach| {
                let time = before + fixed + per_move * length as i32 + self.to_end[end];
                if honest_time - time >= min_saving && end != start && Some(end) != banned_end {
                    visit(start, end, least_reach);
                }
            };
            if makes(WallsOnly) {
                self.through_walls(start, reach, &mut searched_from, |end, moves| {
                    consider(end, moves, moves);
                });
                continue;
            }
            for y in around(start.y, reach, size.height) {
                let down = y.abs_diff(start.y);
                let wide =
                    around(start.x, if is_square { reach } else { reach - down }, size.width);
                let row = &self.columns[y][self.columns[y].partition_point(|&x| x < wide.start)..];
                for &x in row.iter().take_while(|&&x| x < wide.end) {
                    let across = x.abs_diff(start.x);
                    let mut least_reach = if is_square { across.max(down) } else { across + down };
                    if is_half_open && (x == start.x + least_reach || y == start.y + least_reach) {
                        least_reach += 1;
                    }
                    if least_reach <= reach {
                        consider(Point::new(x, y), across + down, least_reach);
                    }
                }
            }
        }
    }

    /// Searches the walls around `start`, and calls `arrive` for each track cell that it comes to.
    fn through_walls(
        &self,
        start: Point,
        reach: usize,
        searched_from: &mut Grid<Option<Point>>,
        mut arrive: impl FnMut(Point, usize),
    ) {
        let mut queue = VecDeque::from([(start, 1)]);
        while let Some((cell, moves)) = queue.pop_front().filter(|&(_, moves)| moves <= reach) {
            for next in self.track.size().neighbours(cell) {
                match (searched_from[next].replace(start) == Some(start), self.track.contains(next))
                {
                    (true, _) => {}
                    (false, true) => arrive(next, moves),
                    (false, false) => queue.push_back((next, moves + 1)),
                }
            }
        }
    }
}
