//! Counting cheats by whichever method is cheapest.

use crate::corridor::Corridor;
use crate::error::{Error, afford};
use crate::rules::{Limits, Rules};
use crate::times::Times;
use crate::track::Track;
use crate::vectors::Element;
use crate::{band, pairs, scan, two_moves};

/// Searching a cell takes about as long as this many comparisons in vectors.
const SEARCH_COST: u64 = 400;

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
        let course = match Corridor::trace(self) {
            Some(corridor) => Course::Corridor(corridor),
            None => Course::Other(self.times()?),
        };
        Ok(Race { track: self, course })
    }
}

impl Race<'_> {
    /// The honest time: that of the race without a cheat.
    pub fn best(&self) -> u32 {
        match &self.course {
            Course::Corridor(corridor) => 2 * (corridor.stops().len() as u32 - 1),
            Course::Other(times) => times.best(),
        }
    }

    /// The number of cheats that count under `rules`.
    ///
    /// # Errors
    /// If that would take over a minute or so, which the puzzle's own rules never do.
    pub fn count(&self, rules: Rules) -> Result<u64, Error> {
        let (track, size) = (self.track, self.track.size());
        let Some(limits) = Limits::new(rules, track, self.best()) else { return Ok(0) };
        let corridor = match &self.course {
            Course::Corridor(corridor) => corridor,
            Course::Other(times) => return scan::count(times, limits),
        };
        if limits.reach == 2 && corridor.stops().len() <= two_moves::MAX_STOPS {
            return Ok(two_moves::count(track.level, corridor, size.width, limits.saving));
        }
        let cost = pairs::cost(size, limits.reach) + band::cost(corridor, limits);
        if cost <= limits.scan_cost(size) + SEARCH_COST * size.area() as u64 {
            afford(cost)?;
            let count = complement::<u8>(track, corridor, limits);
            if let Some(count) = count.or_else(|| complement::<u16>(track, corridor, limits)) {
                return Ok(count);
            }
        }
        scan::count(&track.times()?, limits)
    }
}

/// All pairs in reach, less those that save too little. It is `None` if `E` is too narrow.
pub fn complement<E: Element>(track: &Track, corridor: &Corridor, limits: Limits) -> Option<u64> {
    (pairs::fit::<E>(track.size(), limits.reach) && band::fit::<E>(limits)).then(|| {
        pairs::within::<E>(track, corridor, limits.reach)
            - band::too_little::<E>(track.level, corridor, limits)
    })
}
