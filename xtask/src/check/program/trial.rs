//! One run of a program on one map, and whether it went wrong.

use anyhow::Result;

use super::places::Places;
use super::printout::printout;
use super::process::{Ending, Run};
use crate::answer::Part;
use crate::check::case::Case;
use crate::check::report::Conclusion;
use crate::input::Input;

/// The part that went wrong, and how.
pub type Failing = (Part, Conclusion);

pub struct Trial {
    pub map: String,
    /// What the program was given: the map, filled up to the real size if it needs that.
    pub input: Input,
    pub side: usize,
    pub run: Run,
    /// There is one for each part whose place in the output is known.
    pub readings: Vec<PartReading>,
    pub failing: Option<Failing>,
}

pub struct PartReading {
    pub part: Part,
    pub right: u64,
    pub got: Option<i64>,
    pub line: String,
    /// Whether the right answer is anywhere in the output.
    is_printed: bool,
}

impl Trial {
    pub fn new(
        case: &Case<'_>,
        places: &Places,
        map: &str,
        input: Input,
        run: Run,
    ) -> Result<Self> {
        let printout = printout(&run);
        let mut readings = Vec::new();
        for (&part, place) in &places.found {
            let right = case.right(&input, part)?;
            let number = place.read(&printout, right, run.ending != Ending::Success);
            let got = number.and_then(|number| number.value);
            readings.push(PartReading {
                part,
                right,
                // People print `None`, or nothing, for an answer of 0.
                got: got.or((right == 0 && run.ending == Ending::Success).then_some(0)),
                line: number.map_or_default(|number| number.line.to_owned()),
                is_printed: printout.values().any(|number| number.value == Some(right as i64)),
            });
        }
        let side = map.lines().count();
        let mut trial = Self { map: map.to_owned(), input, side, run, readings, failing: None };
        trial.failing = trial.what_fails(case);
        Ok(trial)
    }

    fn what_fails(&self, case: &Case<'_>) -> Option<Failing> {
        let last = case.job.part.unwrap_or(Part::Two);
        let not_right = self.readings.iter().find(|reading| !reading.is_right());
        match (self.run.ending, not_right) {
            // A right answer that has strayed from its place is no fault, but no pass either.
            (Ending::Success, _) => {
                let is_wrong =
                    |at: &&PartReading| !at.is_right() && (at.got.is_some() || !at.is_printed);
                Some((self.readings.iter().find(is_wrong)?.part, Conclusion::Wrong))
            }
            (_, None) if self.reading(last).is_some() => None,
            (_, Some(&PartReading { part, got: Some(_), .. }))
                if part != last || !self.was_stopped() =>
            {
                Some((part, Conclusion::Wrong))
            }
            (Ending::Failure(_), _) => {
                Some((not_right.map_or(last, |at| at.part), Conclusion::Crash))
            }
            _ if is_large(case, self.side) => None,
            // The answer to part 1 may have been waiting in a buffer, so the last part is blamed.
            (Ending::Flood, _) => Some((last, Conclusion::Crash)),
            (Ending::Timeout(_), _) => Some((last, Conclusion::Timeout)),
        }
    }

    pub fn reading(&self, part: Part) -> Option<&PartReading> {
        self.readings.iter().find(|reading| reading.part == part)
    }

    /// Whether every part was compared and was right.
    pub fn is_right(&self) -> bool {
        self.failing.is_none() && self.readings.iter().all(PartReading::is_right)
    }

    pub fn was_stopped(&self) -> bool {
        matches!(self.run.ending, Ending::Timeout(_) | Ending::Flood)
    }

    /// Its answer to `part`, which is `None` for a hang, unless the run tells nothing of that part.
    #[expect(clippy::option_option, reason = "the inner one is compared with a theory's number")]
    pub fn outcome(&self, part: Part) -> Option<Option<u64>> {
        if self.failing == Some((part, Conclusion::Timeout)) {
            return Some(None);
        }
        let reading = self.reading(part)?;
        let is_final = reading.is_right() || !self.was_stopped() || part == Part::One;
        reading.got.filter(|_| is_final).map(|got| Some(got as u64))
    }
}

impl PartReading {
    pub fn is_right(&self) -> bool {
        self.got == Some(self.right as i64)
    }
}

/// Whether a sound solver may be slow on a map with this side.
pub fn is_large(case: &Case<'_>, side: usize) -> bool {
    side >= case.form.side / 2
}
