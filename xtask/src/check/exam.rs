//! Tries a program on maps, one at a time, and keeps what it answered.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::case::Case;
use super::numbers;
use super::process::{Ending, Output, Program};
use super::report::Verdict;
use crate::answer::Part;
use crate::input::Input;
use crate::ui;

/// No new run starts after this.
const BUDGET: Duration = Duration::from_secs(60);

/// The limit for one run on a small map, unless the user sets one.
const SMALL_MAP_LIMIT: Duration = Duration::from_secs(10);

/// One run of the program.
pub struct Trial {
    pub map: Input,
    pub side: usize,
    /// For each part that is checked, the right answer and the program's.
    answers: Vec<(Part, u64, Option<i64>)>,
    /// All the numbers that it printed.
    pub numbers: Vec<i64>,
    pub output: Output,
    pub limit: Duration,
}

pub struct Exam<'a> {
    pub case: &'a Case<'a>,
    program: &'a Program,
    timeout: Option<Duration>,
    /// The parts that the program is taken to answer.
    pub parts: Vec<Part>,
    pub trials: Vec<Rc<Trial>>,
    start: Instant,
    spinner: Option<ProgressBar>,
}

impl Trial {
    /// The right answer to `part`, and the program's.
    pub fn answers(&self, part: Part) -> (u64, Option<i64>) {
        let answers = self.answers.iter().find(|answers| answers.0 == part);
        answers.map_or((0, None), |&(_, right, got)| (right, got))
    }

    /// The first part that went wrong, if that was by a wrong number.
    pub fn wrong_part(&self) -> Option<Part> {
        let (part, verdict) = self.fault()?;
        (verdict == Verdict::Wrong && self.answers(part).1.is_some()).then_some(part)
    }

    /// The first part that went wrong, and how.
    pub fn fault(&self) -> Option<(Part, Verdict)> {
        // A run that broke off was at the part after those whose numbers it had printed.
        let stopped = self.answers.get(self.numbers.len()).or(self.answers.last())?.0;
        match self.output.ending {
            Ending::Timeout => Some((stopped, Verdict::Timeout)),
            Ending::Exit(status) if status.success() => {
                let mut answers = self.answers.iter();
                let wrong = answers.find(|&&(_, right, got)| got != Some(right as i64))?;
                Some((wrong.0, Verdict::Wrong))
            }
            Ending::Exit(_) | Ending::Flood => Some((stopped, Verdict::Crash)),
        }
    }
}

impl<'a> Exam<'a> {
    pub fn new(case: &'a Case<'a>, program: &'a Program, timeout: Option<Duration>) -> Self {
        let (parts, start, spinner) = (case.parts(), Instant::now(), ui::spinner("checking"));
        Self { case, program, timeout, parts, trials: Vec::new(), start, spinner }
    }

    pub fn has_time(&self) -> bool {
        self.start.elapsed() < BUDGET
    }

    /// A program that is slow to start must not use up the time on small maps alone.
    pub fn has_time_for_small_maps(&self) -> bool {
        self.start.elapsed() < BUDGET / 3
    }

    pub fn has_printed_a_number(&self) -> bool {
        self.trials.iter().any(|trial| !trial.numbers.is_empty())
    }

    pub fn is_small(&self, side: usize) -> bool {
        side <= *self.case.maps.small_sides.end()
    }

    /// Runs the program on `map`, unless it has been run on that already.
    pub fn run(&mut self, map: &str) -> Result<Rc<Trial>> {
        if let Some(trial) = self.trials.iter().find(|trial| *trial.map.text == map) {
            return Ok(Rc::clone(trial));
        }
        let side = map.lines().count();
        if let Some(spinner) = &self.spinner {
            spinner.set_message(format!("trying map {}, {side} by {side}", self.trials.len() + 1));
        }
        let limit = self.limit(side);
        let output = self.program.run(map, limit)?;
        let most = self.trials.first().map_or(Part::BOTH.len(), |first| first.numbers.len());
        let numbers = numbers::answers(&output.stdout, most);

        let map = Input::generated(map);
        let right = |part| self.case.right(&map, part);
        // A program that prints one number shows on its first map which part it is for.
        if let ([], &[number], 2) = (&self.trials[..], &numbers[..], self.parts.len())
            && matches!(output.ending, Ending::Exit(status) if status.success())
            && let Some(part) =
                Part::BOTH.into_iter().find(|&part| right(part).is_ok_and(|n| n as i64 == number))
        {
            self.parts = vec![part];
        }
        let got = |part| match (&numbers[..], part) {
            (&[got, _], Part::One) | (&[_, got], Part::Two) => Some(got),
            (&[got], _) if self.parts.len() == 1 => Some(got),
            _ => None,
        };
        let answers = self.parts.iter().map(|&part| Ok((part, right(part)?, got(part))));
        let answers = answers.collect::<Result<_>>()?;
        let trial = Rc::new(Trial { map, side, answers, numbers, output, limit });
        self.trials.push(Rc::clone(&trial));
        Ok(trial)
    }

    /// A sound solver may be slow on a large map, so it gets all the time that is left.
    fn limit(&self, side: usize) -> Duration {
        if !self.is_small(side) {
            return self.timeout.unwrap_or(BUDGET.saturating_sub(self.start.elapsed()));
        }
        let limit = self.timeout.unwrap_or(SMALL_MAP_LIMIT);
        // Once a fault is found, a hang need not be waited out again on every simpler map.
        let has_fault = self.trials.iter().any(|trial| trial.fault().is_some());
        let finished = self.trials.iter().filter(|trial| {
            self.is_small(trial.side) && !matches!(trial.output.ending, Ending::Timeout)
        });
        let slowest = finished.map(|trial| trial.output.time).max().filter(|_| has_fault);
        slowest.map_or(limit, |slowest| limit.min(4 * slowest + Duration::from_millis(200)))
    }
}
