//! Counting cheats by whichever method is cheaper.

use aoc_grid::Size;
use fearless_simd::dispatch;

use crate::band::Band;
use crate::corridor::Corridor;
use crate::lanes::Lane;
use crate::{Error, Times, Track, pairs, scan};

const MAX_COMPARISONS: u64 = 1_000_000_000_000;

/// Searching a cell takes about as long as this many comparisons in vectors.
const SEARCH_COST: u64 = 400;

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
    /// The longest cheat; at least 2, since one move passes no wall.
    pub reach: usize,
    /// The least saving. Like every saving it is even: all routes from S to E have one parity.
    pub saving: usize,
}

impl Limits {
    /// `None` if no cheat can count on a track whose honest time is `best`.
    pub fn new(rules: Rules, track: &Track, best: usize) -> Option<Self> {
        let Size { width, height } = track.size();
        let detour = best - track.start().manhattan(track.end());
        let saving = usize::try_from(rules.min_saving).ok().filter(|&saving| saving <= detour)?;
        let saving = saving.max(1).next_multiple_of(2);
        let reach = (width + height - 2).min(best.checked_sub(saving)?);
        let reach = rules.max_cheat.min(reach as u64) as usize;
        (reach >= 2).then_some(Self { reach, saving })
    }

    /// About how many comparisons it takes to look at everything in reach of every cell.
    pub fn scan_cost(self, size: Size) -> u64 {
        let (area, reach) = (size.area() as u64, self.reach as u64);
        let span = |side: usize| (2 * reach + 1).min(side as u64);
        area * (2 * reach * (reach + 1)).min(span(size.width) * span(size.height))
    }
}

pub fn afford(comparisons: u64) -> Result<(), Error> {
    if comparisons > MAX_COMPARISONS { Err(Error::TooMuchWork(comparisons)) } else { Ok(()) }
}

/// A track on which the end can be reached.
#[derive(Clone, Debug)]
pub struct Race<'a> {
    track: &'a Track,
    course: Course<'a>,
}

#[derive(Clone, Debug)]
enum Course<'a> {
    Corridor(Corridor),
    Other(Times<'a>),
}

impl Track {
    /// Runs the race honestly.
    ///
    /// # Errors
    /// If no route leads from the start to the end.
    pub fn race(&self) -> Result<Race<'_>, Error> {
        let course = match dispatch!(self.level, simd => Corridor::trace(simd, self)) {
            Some(corridor) => Course::Corridor(corridor),
            None => Course::Other(self.times()?),
        };
        Ok(Race { track: self, course })
    }
}

impl Race<'_> {
    /// The number of cheats that count under `rules`.
    ///
    /// # Errors
    /// If that takes over 10¹² comparisons, which the puzzle's own rules never do.
    pub fn count(&self, rules: Rules) -> Result<u64, Error> {
        let best = match &self.course {
            Course::Corridor(corridor) => corridor.len() - 1,
            Course::Other(times) => times.best() as usize,
        };
        let Some(limits) = Limits::new(rules, self.track, best) else { return Ok(0) };
        let corridor = match &self.course {
            Course::Corridor(corridor) => corridor,
            Course::Other(times) => return scan::count(times, limits),
        };

        let size = self.track.size();
        let cost = pairs::cost(size, limits.reach)
            + corridor.len() as u64 * (limits.saving + limits.reach) as u64;
        if cost > limits.scan_cost(size) + SEARCH_COST * size.area() as u64 {
            return scan::count(&self.track.times()?, limits);
        }
        afford(cost)?;
        Ok(narrowest_complement(self.track, corridor, limits))
    }
}

/// Lanes must hold the difference in position over the whole band, with room for the reach.
pub fn narrowest_complement(track: &Track, corridor: &Corridor, limits: Limits) -> u64 {
    match limits.saving + 3 * limits.reach {
        ..0x100 => complement::<u8>(track, corridor, limits),
        0x100..0x1_0000 => complement::<u16>(track, corridor, limits),
        _ => complement::<u32>(track, corridor, limits),
    }
}

/// Cheats of even and of odd length are counted apart: each kind is a square of its own along
/// the diagonals, and skips an even or an odd number of steps.
pub fn complement<L: Lane>(track: &Track, corridor: &Corridor, limits: Limits) -> u64 {
    let band = Band::<L>::new(track.level, corridor, limits);
    let (cells, reach) = (&track.cells, limits.reach);
    match reach {
        2 => dispatch!(track.level, _ => pairs::two_apart(cells)) - band.count(2),
        _ => {
            dispatch!(track.level, simd => pairs::in_reach::<_, L>(simd, cells, reach))
                - band.count(reach)
                - band.count(reach - 1)
        }
    }
}
