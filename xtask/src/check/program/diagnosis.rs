//! The search itself: find a failure, name the mistake, and shrink the map.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::chain;

use super::exam::Exam;
use super::printout::printout;
use super::process::{self, Ending};
use super::suspects::{self, Suspect};
use super::trial::{Failing, Trial};
use crate::answer::Part;
use crate::check::report::Conclusion;
use crate::input::Input;

/// How long a run may take that would only bear out a mistake that is already named.
const SHORT_WAIT: Duration = Duration::from_secs(1);

/// How long a map may take to shrink.
const SHRINKING: Duration = Duration::from_secs(15);

#[derive(Default)]
pub struct Diagnosis {
    pub failure: Option<Rc<Trial>>,
    /// The theories that explain the program's answers.
    pub suspects: Vec<Suspect>,
    /// The run on the user's own input.
    pub own: Option<Rc<Trial>>,
}

impl Diagnosis {
    pub fn new(exam: &mut Exam<'_>) -> Result<Self> {
        let diagnosis = Self::attempt(exam)?;
        // A run that was cut short is a hang only if it outlasts the whole limit too.
        if let (Some(failure), []) = (&diagnosis.failure, &diagnosis.suspects[..])
            && let Ending::Timeout(limit) = failure.run.ending
            && limit < exam.whole_limit(failure.side)
        {
            let again = exam.run_for(&failure.map, exam.whole_limit(failure.side))?;
            if again.was_stopped() {
                return Ok(Self { failure: Some(again), ..diagnosis });
            }
            exam.is_patient = true;
            return Self::attempt(exam);
        }
        Ok(diagnosis)
    }

    fn attempt(exam: &mut Exam<'_>) -> Result<Self> {
        exam.learn()?;
        let mut diagnosis = Self::default();
        let has_places = !exam.places.found.is_empty();
        if has_places || exam.trials.iter().any(|trial| trial.failing.is_some()) {
            diagnosis.search(exam, &|_, _| true)?;
        }
        if !has_places {
            return Ok(diagnosis);
        }

        let real_side = exam.case.form.side;
        let own_map = &exam.maps.own;
        let whole_limit = exam.whole_limit(own_map.lines().count());
        let limit = match diagnosis.failing() {
            _ if diagnosis.shows_on(exam, own_map) == Some(true) => short_wait(exam),
            Some((_, Conclusion::Timeout)) => exam.whole_limit(0),
            _ => whole_limit,
        };
        let ended = exam.trials.iter().find(|trial| trial.map == *own_map && !trial.was_stopped());
        let own =
            ended.cloned().map_or_else(|| exam.run_for(own_map, limit.min(whole_limit)), Ok)?;
        diagnosis.own = Some(Rc::clone(&own));
        if own.failing.is_some() && !diagnosis.explains(exam, &own) {
            // The failure that matters is one like this, and not one that is explained already.
            let earlier = std::mem::take(&mut diagnosis);
            diagnosis.own = Some(Rc::clone(&own));
            diagnosis.search(exam, &|exam, trial| {
                trial.failing == own.failing && !earlier.explains(exam, trial)
            })?;
        } else if own.is_right() && diagnosis.shows_on(exam, own_map) == Some(true) {
            diagnosis.suspects.clear();
        } else if diagnosis.failure.is_none() && own.side == real_side && own.run.time < SHORT_WAIT
        {
            // A quick program can afford another real-size map, which may pass a fixed limit.
            exam.run(&(exam.case.maps.random)(real_side, 1))?;
            diagnosis.search(exam, &|_, _| true)?;
        }
        Ok(diagnosis)
    }

    /// Runs the program until it fails in a way that `matters`, and looks for the mistake.
    fn search(
        &mut self,
        exam: &mut Exam<'_>,
        matters: &dyn Fn(&Exam<'_>, &Trial) -> bool,
    ) -> Result<()> {
        let best = |exam: &Exam<'_>| {
            let failures =
                exam.trials.iter().filter(|at| at.failing.is_some() && matters(exam, at));
            // A part 2 is built on its part 1, so a mistake there comes first.
            failures.min_by_key(|at| (at.failing.map(|(part, _)| part), at.side)).cloned()
        };
        let maps = exam.maps;
        for map in chain!(&maps.revealing, &maps.small, &maps.larger) {
            let is_enough = best(exam).is_some_and(|failure| {
                let is_wrong = matches!(failure.failing, Some((_, Conclusion::Wrong)));
                let needs_no_more = !is_wrong || !exam.has_time() || !maps.revealing.contains(map);
                if exam.is_small(failure.side) {
                    needs_no_more
                } else {
                    failure.side < map.lines().count()
                }
            });
            if is_enough {
                break;
            } else if exam.has_time() || maps.revealing.contains(map) || maps.larger.contains(map) {
                exam.run(map)?;
            }
        }
        self.failure = best(exam);
        if let Some((part, Conclusion::Wrong | Conclusion::Timeout)) = self.failing() {
            self.suspects = suspects::find(exam, part)?;
        }
        Ok(())
    }

    pub fn failing(&self) -> Option<Failing> {
        self.failure.as_ref()?.failing
    }

    /// What the named mistake gives on `input`, with `None` inside for a hang.
    #[expect(clippy::option_option, reason = "it is compared with a trial's outcome")]
    pub fn foretell(&self, exam: &Exam<'_>, input: &Input) -> Option<Option<u64>> {
        suspects::foretell(exam, input, self.failing()?.0, self.suspects.get(..1)?).ok()?.pop()
    }

    /// Whether the named mistake, if there is one, goes wrong on `map`.
    fn shows_on(&self, exam: &Exam<'_>, map: &str) -> Option<bool> {
        let input = exam.input(map);
        Some(self.foretell(exam, &input)? != exam.case.right(&input, self.failing()?.0).ok())
    }

    /// Whether the named mistake gives the wrong answer of `trial`.
    pub fn explains(&self, exam: &Exam<'_>, trial: &Trial) -> bool {
        let outcome = self.failing().filter(|&at| Some(at) == trial.failing);
        let outcome = outcome.and_then(|(part, _)| trial.outcome(part));
        outcome.is_some() && outcome == self.foretell(exam, &trial.input)
    }

    /// Whether the program seems to have the size of a real input built in, which is no fault. That
    /// shows in a map on which it fails coming out right once it is filled up, in either corner.
    pub fn needs_real_size(&self, exam: &Exam<'_>) -> Result<bool> {
        let fails_alike = |trial: &&Rc<Trial>| trial.failing == self.failing();
        // Only the answers on a middling map are too large to be printed by chance.
        let middling = || exam.trials.iter().filter(|at| exam.maps.middling.contains(&at.map));
        let trial = match self.failing() {
            None if exam.places.found.is_empty() && exam.places.follow_the_map => middling().next(),
            Some((_, Conclusion::Crash)) => self.failure.as_ref(),
            Some((part, Conclusion::Wrong)) => {
                // A built-in size spoils part 1 too, or else it changes the rules on every map.
                let spares_part_1 = part == Part::Two && exam.places.found.len() > 1;
                let is_ruled_out = (spares_part_1 && middling().any(|trial| trial.is_right()))
                    || self.own.as_ref().is_some_and(|own| self.explains(exam, own));
                middling().find(fails_alike).filter(|_| !is_ruled_out)
            }
            _ => None,
        };
        let Some(trial) = trial.filter(|trial| !trial.was_stopped()) else { return Ok(false) };
        for is_bottom_right in [false, true] {
            let input = Input::generated(exam.filled(&trial.map, is_bottom_right));
            // A mistake that would not show on the filled map explains why that comes out right.
            if self.shows_on(exam, &input.text) == Some(false) {
                return Ok(false);
            }
            let is_named = !self.suspects.is_empty();
            let limit = if is_named { short_wait(exam) } else { exam.whole_limit(usize::MAX) };
            let run = process::run(exam.program.command(&input.text)?, limit)?;
            let is_printed = |part| {
                let right = exam.case.right(&input, part).ok().map(|right| right as i64);
                printout(&run).values().any(|number| number.value == right)
            };
            let has_helped = match trial.failing {
                Some((part, Conclusion::Wrong)) => is_printed(part),
                Some(_) => run.ending == Ending::Success,
                None => Part::BOTH.into_iter().any(is_printed),
            };
            if !has_helped {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes simpler maps for as long as the program fails on them in the same way. If its mistake
    /// is known, that tells which maps are worth a run.
    pub fn shrink(&mut self, exam: &mut Exam<'_>) -> Result<()> {
        let start = Instant::now();
        'simpler: while let Some(failure) = self.failure.clone() {
            let is_named_and_slow = !self.suspects.is_empty() && !exam.is_small(failure.side);
            for map in (exam.case.maps.simpler)(&failure.map) {
                if start.elapsed() > if is_named_and_slow { SHORT_WAIT } else { SHRINKING } {
                    break;
                } else if self.shows_on(exam, &map) != Some(false)
                    && let trial = exam.run(&map)?
                    && trial.failing == failure.failing
                {
                    self.failure = Some(trial);
                    continue 'simpler;
                }
            }
            break;
        }
        Ok(())
    }
}

/// A program that is slow to start has made the user wait already, so it gets longer.
fn short_wait(exam: &Exam<'_>) -> Duration {
    exam.timeout.unwrap_or(SHORT_WAIT.max(exam.start.elapsed() / 2))
}
