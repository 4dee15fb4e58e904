//! The answers of one solve, and the time of each step.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::answer::{Answer, IntoAnswer, Part};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Parse,
    Part(Part),
    Total,
}

impl Step {
    pub const ALL: [Self; 4] =
        [Self::Parse, Self::Part(Part::One), Self::Part(Part::Two), Self::Total];

    /// Its name in JSON.
    pub fn key(self) -> String {
        self.to_string().replace(' ', "")
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => f.write_str("parse"),
            Self::Part(part) => part.fmt(f),
            Self::Total => f.write_str("total"),
        }
    }
}

struct Lap {
    step: Step,
    time: Duration,
    answer: Option<Answer>,
}

/// A stopwatch. Work done for a skipped part counts towards the next lap.
pub struct Laps {
    only: Option<Part>,
    done: Vec<Lap>,
    last: Instant,
}

impl Laps {
    pub fn start(only: Option<Part>) -> Self {
        Self { only, done: Vec::with_capacity(Step::ALL.len()), last: Instant::now() }
    }

    pub fn parsed(&mut self) {
        self.lap(Step::Parse, None);
    }

    /// Calls `solve` unless this part is skipped.
    pub fn part<A: IntoAnswer>(
        &mut self,
        part: Part,
        solve: impl FnOnce() -> Result<A>,
    ) -> Result<()> {
        if self.wants(part) {
            self.lap(Step::Part(part), solve()?.into_answer());
        }
        Ok(())
    }

    pub fn wants(&self, part: Part) -> bool {
        self.only.is_none_or(|only| only == part)
    }

    pub fn answer(&self, part: Part) -> Option<&Answer> {
        self.done.iter().find(|lap| lap.step == Step::Part(part))?.answer.as_ref()
    }

    pub fn time(&self, step: Step) -> Option<Duration> {
        let laps = self.done.iter().filter(|lap| step == lap.step || step == Step::Total);
        laps.map(|lap| lap.time).reduce(|a, b| a + b)
    }

    fn lap(&mut self, step: Step, answer: Option<Answer>) {
        let now = Instant::now();
        self.done.push(Lap { step, time: now - self.last, answer });
        self.last = now;
    }
}
