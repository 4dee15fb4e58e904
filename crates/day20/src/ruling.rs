//! The puzzle's rule, applied to one cheat and put into words.

use std::fmt;

use aoc_grid::Point;

use crate::error::Error;
use crate::rules::Rules;
use crate::times::Times;

/// Whether a cheat counts. It displays as a line or two that say why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    start: Point,
    end: Point,
    rules: Rules,
    honest_time: u32,
    /// The time up to the start, and that from the end on. If no racer can be on one of the two
    /// cells, this says what it is.
    times: [Result<u32, &'static str>; 2],
}

impl Times<'_> {
    /// Rules on the cheat from `start` to `end`.
    ///
    /// # Errors
    /// If either cell is off the map.
    pub fn judge(&self, start: Point, end: Point, rules: Rules) -> Result<Ruling, Error> {
        let size = self.track.size();
        if let Some(cell) = [start, end].into_iter().find(|&cell| !size.contains(cell)) {
            return Err(Error::OffMap(cell, size));
        }
        let what =
            |cell| if self.track.contains(cell) { "track that S cannot reach" } else { "a wall" };
        let at = |cell| self.at(cell).ok_or(what(cell));
        let times = [at(start).map(|(before, _)| before), at(end).map(|(_, after)| after)];
        Ok(Ruling { start, end, rules, honest_time: self.best(), times })
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, end, rules: Rules { max_cheat, min_saving }, .. } = *self;
        let mut refuse = |verb, cell, what| {
            write!(f, "The cheat does not count: it {verb} at {cell}, which is {what}.")
        };
        let (before, after) = match self.times {
            [Err(what), _] => return refuse("starts", start, what),
            [_, Err(what)] => return refuse("ends", end, what),
            [Ok(before), Ok(after)] => (before, after),
        };
        let length = start.manhattan(end) as u32;
        let time = before + length + after;
        let saving = self.honest_time.saturating_sub(time);
        write!(f, "With the cheat: {before} to reach {start} + {length} to {end}")?;
        writeln!(f, " + {after} to the end = {time} ps.")?;
        match saving {
            0 => write!(f, "So it saves nothing. ")?,
            _ => write!(f, "So it saves {saving} ps. ")?,
        }
        if u64::from(length) > max_cheat {
            write!(f, "It does not count: it takes more than {max_cheat} moves.")
        } else if u64::from(saving) < min_saving.max(1) {
            write!(f, "It does not count: the least saving is {} ps.", min_saving.max(1))
        } else {
            write!(f, "It counts.")
        }
    }
}
