//! The puzzle's rule, applied to one cheat and put into words.

use std::fmt;

use aoc_grid::Point;

use crate::error::Error;
use crate::rules::Rules;
use crate::times::Times;

/// Whether a cheat counts. It displays as a line or two that say why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling(Finding);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finding {
    /// The cheat starts or ends, as `verb` says, on a `cell` where no racer can be.
    OffTrack { verb: &'static str, cell: Point, is_wall: bool },
    /// The race takes `before` up to `start`, and `after` from `end` on.
    Timed { start: Point, end: Point, before: u64, after: u64, saving: u64, rules: Rules },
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
        let off_track =
            |verb, cell| Finding::OffTrack { verb, cell, is_wall: !self.track.contains(cell) };
        Ok(Ruling(match (self.at(start), self.at(end)) {
            (None, _) => off_track("starts", start),
            (_, None) => off_track("ends", end),
            (Some((before, _)), Some((_, after))) => {
                let saving =
                    self.best().saturating_sub(before + start.manhattan(end) as u32 + after);
                let [before, after, saving] = [before, after, saving].map(u64::from);
                Finding::Timed { start, end, before, after, saving, rules }
            }
        }))
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Finding::OffTrack { verb, cell, is_wall } => {
                let what = if is_wall { "a wall" } else { "track that S cannot reach" };
                write!(f, "The cheat does not count: it {verb} at {cell}, which is {what}.")
            }
            Finding::Timed { start, end, before, after, saving, rules } => {
                let length = start.manhattan(end) as u64;
                let time = before + length + after;
                write!(f, "With the cheat: {before} to reach {start} + {length} to {end}")?;
                writeln!(f, " + {after} to the end = {time} ps.")?;
                match saving {
                    0 => write!(f, "So it saves nothing. ")?,
                    _ => write!(f, "So it saves {saving} ps. ")?,
                }
                let least = rules.min_saving.max(1);
                if length > rules.max_cheat {
                    write!(f, "It does not count: it takes more than {} moves.", rules.max_cheat)
                } else if saving < least {
                    write!(f, "It does not count: the least saving is {least} ps.")
                } else {
                    write!(f, "It counts.")
                }
            }
        }
    }
}
