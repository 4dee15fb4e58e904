//! The rules, step by step, with a switch wherever people go wrong.

use aoc_grid::{Grid, Heading, Offset, Point, share_out};
use hashbrown::{HashMap, HashSet};
use itertools::Itertools;

#[allow(clippy::enum_glob_use, reason = "the switches read as the rules that they change")]
use super::catalogue::Mistake::{self, *};
use super::way_out::WayOut;
use crate::error::Error;
use crate::lab::Lab;

/// The most steps that one solve may take. A real input takes about 30 million.
const MAX_WORK: usize = 60_000_000;

/// A column and a row, which are negative only for a guard who has wrapped around.
type Place = (isize, isize);

/// Where the guard stands, and which way she faces.
type State = (Place, Heading);

/// A plain solver for one map. With no mistake it gives the right answers.
#[derive(Clone, Debug)]
pub struct Solver {
    rocks: Grid<bool>,
    /// Her start, and her state after each step or turn of the right patrol.
    patrol: Vec<State>,
    /// For each cell, her way out with a rock added there.
    ways_out: Grid<Option<WayOut>>,
}

impl Solver {
    /// Follows the guard on her right patrol.
    ///
    /// # Errors
    /// If she never leaves, or trying every mistake would take more than a few seconds.
    pub fn new(lab: &Lab) -> Result<Self, Error> {
        // Each visited cell gets a trial, about as long as the patrol or a third of the map.
        let visited = lab.patrol()?.count() as usize;
        let cells = lab.size().area();
        let work = visited.max(100).saturating_mul(visited.max(cells / 3));
        if work > MAX_WORK {
            let [found, limit] = [work, MAX_WORK].map(|steps| steps as u64);
            return Err(Error::ReferenceLimit { what: "steps in all trials", found, limit });
        }
        let mut rocks = Grid::new(lab.size(), false);
        lab.rocks().iter().for_each(|&rock| rocks[rock] = true);
        let start = ((lab.guard().at.x as isize, lab.guard().at.y as isize), lab.guard().heading);
        // A rock off the patrol changes nothing.
        let unchanged = WayOut::of(&lab.route());
        let mut ways_out = rocks.map(|&is_rock| unchanged.filter(|_| !is_rock));
        lab.patrol()?.cells().into_iter().for_each(|at| ways_out[at] = WayOut::with_rock(lab, at));
        let mut solver = Self { rocks, patrol: vec![start], ways_out };
        solver.patrol = solver.states(&[]).ok_or(Error::NeverLeaves)?;
        Ok(solver)
    }

    /// What part 1 counts, sorted. It is `None` if the mistakes keep her on the map for ever.
    pub fn visited(&self, mistakes: &[Mistake]) -> Option<Vec<Point>> {
        let mut places = self.states(mistakes)?.into_iter().map(|(at, _)| at).dedup().collect_vec();
        let last = places[places.len() - 1];
        if mistakes.contains(&NoLastCell { even_if_crossed: false }) {
            places.pop();
        }
        if mistakes.contains(&NoLastCell { even_if_crossed: true }) {
            places.retain(|&at| at != last);
        }
        let skips_start = [CountSteps { with_last: false }, NoFirstCell];
        if skips_start.iter().any(|mistake| mistakes.contains(mistake)) && !places.is_empty() {
            places.remove(0);
        }
        if let Some(key) = colliding_key(mistakes) {
            places = places.into_iter().unique_by(|&at| key(at)).collect();
        }
        let repeats =
            mistakes.iter().any(|mistake| matches!(mistake, CountVisits | CountSteps { .. }));
        Some(self.cells(places, repeats))
    }

    /// What part 2 counts, sorted, for each of many sets of mistakes. Sets that differ only in
    /// which cells they try or count share their trials.
    pub fn loop_spots(&self, sets: &[Vec<Mistake>]) -> Vec<Vec<Point>> {
        let in_trials =
            |set: &[Mistake]| set.iter().copied().filter(|m| m.changes_trials()).collect_vec();
        let kinds = sets.iter().map(|set| in_trials(set)).unique().collect_vec();
        let nanos = kinds.len() * self.patrol.len().pow(2);
        let shares = share_out(kinds.len(), nanos as u64, |share| {
            kinds[share].iter().map(|kind| (kind, self.trials(kind))).collect_vec()
        });
        let trials: HashMap<_, _> = shares.into_iter().flatten().collect();
        sets.iter().map(|set| self.pick(&trials[&in_trials(set)], set)).collect()
    }

    /// Whether the mistakes keep some trial of part 2 from ever ending.
    pub fn hangs(&self, mistakes: &[Mistake]) -> bool {
        let start = self.patrol[0];
        // A loop is missed if she has several headings on each of its cells.
        let is_missed = |spot: Place| {
            let mut states = Vec::new();
            let loops = self.walk(start, self.cell(spot, false), &[], |state| {
                states.push(state);
                false
            });
            let Some(turn) = states.pop().filter(|_| loops) else { return false };
            let lap = states.iter().rev().take_while(|&&state| state != turn).chain([&turn]);
            lap.counts_by(|state| state.0).values().all(|&headings| headings > 1)
        };
        let mut spots = self.patrol.iter().map(|state| state.0).filter(|&at| at != start.0);
        mistakes.contains(&LastHeading) && spots.any(is_missed)
    }

    /// For each state of the right patrol, whether a rock on its cell is found to make a loop.
    fn trials(&self, mistakes: &[Mistake]) -> Vec<bool> {
        let makes = |mistake| mistakes.contains(&mistake);
        let key = colliding_key(mistakes);
        let at_turns = mistakes.iter().any(|m| matches!(m, CollidingKeys { at_turns: true, .. }));
        let mut keys = HashSet::new();
        let mut trial = |from, spot| {
            keys.clear();
            let mut last = None;
            let is_old = |(at, heading)| {
                let is_kept = last.replace(at) == Some(at) || !at_turns;
                key.is_some_and(|key| is_kept && !keys.insert((key(at), heading)))
            };
            self.walk(from, self.cell(spot, false), mistakes, is_old)
        };
        let start = self.patrol[0];
        // A solver that tries cells as she steps onto them never tries her start before she moves.
        let on_the_way = makes(MidWalk) || makes(LookRight) || makes(RockNotPlaced);
        let mut loops = vec![!on_the_way && trial(start, start.0)];
        let mut so_far = HashSet::new();
        for (&guard, &(spot, _)) in self.patrol.iter().tuple_windows() {
            so_far.insert(guard);
            let turned = (guard.0, guard.1.right());
            let is_old = |state| so_far.contains(&state);
            loops.push(match () {
                () if spot == guard.0 => false,
                () if makes(LookRight) => self.line_from(turned).any(is_old),
                () if makes(RockNotPlaced) => {
                    is_old(turned) || self.walk(turned, None, mistakes, is_old)
                }
                () if makes(MidWalk) => trial(guard, spot),
                () => trial(start, spot),
            });
        }
        loops
    }

    /// The cells that are tried and counted, among those of the trials that found a loop.
    fn pick(&self, loops: &[bool], mistakes: &[Mistake]) -> Vec<Point> {
        let makes = |mistake| mistakes.contains(&mistake);
        let place = |i: usize| self.patrol[i].0;
        let last = self.patrol.len() - 1;
        let is_skipped = |i: usize| {
            let starts_a_leg = i == 1 || (i > 1 && place(i - 1) == place(i - 2));
            (place(i) == place(0) && !makes(StartCell))
                || (starts_a_leg && makes(NoTrialAfterTurn))
                || (i == last && makes(NoLastCell { even_if_crossed: false }))
                || (place(i) == place(last) && makes(NoLastCell { even_if_crossed: true }))
        };
        let mut spots = (0..=last).filter(|&i| loops[i] && !is_skipped(i)).map(place).collect_vec();
        for mistake in mistakes {
            let &Cap(cap) = mistake else { continue };
            let visited: HashSet<_> = (0..=last).map(place).collect();
            let area = self.rocks.size().area();
            let over = self
                .ways_out
                .cells()
                .filter(|(_, way)| way.is_some_and(|way| way.is_over(cap, area)));
            let over = over.map(|(cell, _)| (cell.x as isize, cell.y as isize));
            spots.extend(over.filter(|at| cap.tries_every_cell || visited.contains(at)));
        }
        self.cells(spots, makes(CountVisits))
    }

    /// Her states from the start until she leaves, if she does.
    fn states(&self, mistakes: &[Mistake]) -> Option<Vec<State>> {
        let mut states = vec![self.patrol[0]];
        // A patrol looks for no loop, so the mistakes in finding one don't apply to it.
        let moves = mistakes.iter().copied().filter(|m| matches!(m, TurnAndStep | WrapAround));
        let loops = self.walk(states[0], None, &moves.collect_vec(), |state| {
            states.push(state);
            false
        });
        (!loops).then_some(states)
    }

    /// Whether she is found to loop. That is also so once `is_old` says that of a new state.
    fn walk(
        &self,
        (mut at, mut heading): State,
        added: Option<Point>,
        mistakes: &[Mistake],
        mut is_old: impl FnMut(State) -> bool,
    ) -> bool {
        let makes = |mistake| mistakes.contains(&mistake);
        let wraps = makes(WrapAround);
        let mut is_blind = false;
        // Each turn is kept with its number, to tell whether a loop has a bump into the added rock.
        let mut turns = HashMap::with_capacity(128);
        let mut last_bump = None;
        while let Some(ahead) = self.cell(step((at, heading)), wraps) {
            if is_blind || !(self.rocks[ahead] || Some(ahead) == added) {
                (at, is_blind) = (step((at, heading)), false);
            } else {
                let turn = match () {
                    () if makes(SameCellTwice) => (at, None),
                    () if makes(SameRockTwice) => (step((at, heading)), None),
                    () => (at, Some(heading)),
                };
                let number = turns.len();
                if let Some(first_time) = turns.insert(turn, number) {
                    return !makes(MustHitAgain) || last_bump >= Some(first_time);
                }
                if Some(ahead) == added {
                    last_bump = Some(number);
                }
                (heading, is_blind) = (heading.right(), makes(TurnAndStep));
            }
            if is_old((at, heading)) {
                return true;
            }
        }
        false
    }

    /// The states straight on from `from`, up to a rock or the edge.
    fn line_from(&self, from: State) -> impl Iterator<Item = State> {
        let line = std::iter::successors(Some(from), |&state| Some((step(state), state.1)));
        line.take_while(|&(at, _)| self.cell(at, false).is_some_and(|cell| !self.rocks[cell]))
    }

    /// The cell at a place, unless that is off the map.
    fn cell(&self, (x, y): Place, wraps: bool) -> Option<Point> {
        let size = self.rocks.size();
        let index =
            |i: isize, len: usize| (if wraps && i < 0 { i + len as isize } else { i }) as usize;
        Some(Point::new(index(x, size.width), index(y, size.height)))
            .filter(|&at| size.contains(at))
    }

    fn cells(&self, mut places: Vec<Place>, keep_repeats: bool) -> Vec<Point> {
        if !keep_repeats {
            places.sort_unstable();
            places.dedup();
        }
        places.into_iter().filter_map(|at| self.cell(at, true)).sorted_unstable().collect()
    }
}

fn step(((x, y), heading): State) -> Place {
    let Offset { dx, dy } = heading.into();
    (x + dx, y + dy)
}

/// The key of a cell, if the mistakes make some keys collide. The 1 in front keeps a leading 0.
fn colliding_key(mistakes: &[Mistake]) -> Option<fn(Place) -> isize> {
    fn append(digits: isize, number: isize) -> isize {
        digits * 10_isize.pow(number.checked_ilog10().unwrap_or(0) + 1) + number
    }
    mistakes.iter().find_map(|mistake| match mistake {
        CollidingKeys { row_first: false, .. } => {
            Some::<fn(_) -> _>(|(x, y)| append(append(1, x), y))
        }
        CollidingKeys { row_first: true, .. } => Some(|(x, y)| append(append(1, y), x)),
        _ => None,
    })
}
