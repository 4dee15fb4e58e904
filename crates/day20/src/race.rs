//! Counting cheats by whichever method is cheaper.

use fearless_simd::dispatch;

use crate::band::Band;
use crate::corridor::Corridor;
use crate::error::{Error, afford};
use crate::lanes::Lane;
use crate::rules::{Limits, Rules};
use crate::times::Times;
use crate::track::Track;
use crate::{pairs, scan};

/// Searching a cell takes about as long as this many comparisons in vectors.
const SEARCH_COST: u64 = 400;

/// A track on which the end can be reached.
#[derive(Clone, Debug)]
pub struct Race<'a> {
    track: &'a Track,
    /// The honest time.
    best: usize,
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
        let best = match &course {
            Course::Corridor(corridor) => corridor.len() - 1,
            Course::Other(times) => times.best() as usize,
        };
        Ok(Race { track: self, best, course })
    }
}

impl Race<'_> {
    /// The number of cheats that count under `rules`.
    ///
    /// # Errors
    /// If that takes over 10¹² comparisons, which the puzzle's own rules never do.
    pub fn count(&self, rules: Rules) -> Result<u64, Error> {
        let Some(limits) = Limits::new(rules, self.track, self.best) else { return Ok(0) };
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

/// All pairs in reach, less those that save too little.
pub fn complement<L: Lane>(track: &Track, corridor: &Corridor, limits: Limits) -> u64 {
    let pairs = match limits.reach {
        2 => dispatch!(track.level, _ => pairs::within_two(&track.cells)),
        reach => dispatch!(track.level, simd => pairs::within::<_, L>(simd, &track.cells, reach)),
    };
    pairs - Band::<L>::new(track.level, corridor, limits).count()
}
