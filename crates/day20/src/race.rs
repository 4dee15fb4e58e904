//! Counting cheats by the method that suits the map.

use std::borrow::Cow;

use aoc_grid::BitGrid;
use fearless_simd::dispatch;

use crate::corridor::Corridor;
use crate::error::Error;
use crate::rules::{FittedRules, Rules};
use crate::scan::{self, CELLS_PER_STRAY, Scope};
use crate::times::Times;
use crate::track::Track;
use crate::{band, two_moves};

/// A track on which the end can be reached.
#[derive(Clone, Debug)]
pub struct Race<'a> {
    track: &'a Track,
    shape: Shape<'a>,
}

#[derive(Clone, Debug)]
enum Shape<'a> {
    Corridor(Corridor<'a>),
    /// A shortest route is a corridor, and only a few track cells, the *strays*, are not on it.
    CorridorAndStrays(Corridor<'a>, Times<'a>, BitGrid),
    Other(Times<'a>),
}

impl Track {
    /// Runs the race honestly.
    ///
    /// # Errors
    /// If no route leads from the start to the end.
    pub fn race(&self) -> Result<Race<'_>, Error> {
        if let Some(corridor) = Corridor::trace(Cow::Borrowed(self)) {
            return Ok(Race { track: self, shape: Shape::Corridor(corridor) });
        }
        let times = self.times()?;
        let cells = self.cells.count();
        if CELLS_PER_STRAY * (cells - 1 - times.best() as usize) <= cells
            && let Some((route, strays)) = times.route()
            && let Some(corridor) = Corridor::trace(Cow::Owned(route))
        {
            let shape = Shape::CorridorAndStrays(corridor, times, strays);
            return Ok(Race { track: self, shape });
        }
        Ok(Race { track: self, shape: Shape::Other(times) })
    }
}

impl Race<'_> {
    /// The honest time: that of the race without a cheat.
    pub fn best(&self) -> u32 {
        match &self.shape {
            Shape::Corridor(corridor) => 2 * (corridor.stops() as u32 - 1),
            Shape::CorridorAndStrays(_, times, _) | Shape::Other(times) => times.best(),
        }
    }

    /// The number of cheats that count under `rules`.
    ///
    /// # Errors
    /// If that would take over a minute or so, which the puzzle's own rules never do.
    pub fn count(&self, rules: Rules) -> Result<u64, Error> {
        let rules = FittedRules::new(rules, self.track, self.best());
        match &self.shape {
            _ if rules.reach == 0 => Ok(0),
            Shape::Corridor(corridor) => count_on(corridor, rules),
            Shape::CorridorAndStrays(corridor, times, strays) => {
                let of_strays = scan::count(times, rules, Scope::FromStrays(strays))?
                    + scan::count(times, rules, Scope::FromRouteToStrays(strays))?;
                Ok(of_strays + count_on(corridor, rules)?)
            }
            Shape::Other(times) => scan::count(times, rules, Scope::All),
        }
    }
}

fn count_on(corridor: &Corridor<'_>, rules: FittedRules) -> Result<u64, Error> {
    if rules.reach == 2 && corridor.stops() <= two_moves::MAX_STOPS {
        return Ok(dispatch!(corridor.track.level, simd => {
            two_moves::count(simd, corridor, rules.min_saving as i16).into()
        }));
    }
    // If the band has a third of all shifts, fewer pairs lie beyond it than in it.
    let beyond = 3 * rules.min_saving / 2 > corridor.stops();
    let count = band::count::<u8>(corridor, rules, beyond);
    let count = count.or_else(|| band::count::<u16>(corridor, rules, beyond));
    count.map_or_else(|| scan::count(&corridor.track.times()?, rules, Scope::All), Ok)
}
