//! The answers of one solve, and the time of each step.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    #[value(name = "1")]
    One = 1,
    #[value(name = "2")]
    Two = 2,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "part {}", *self as u8)
    }
}

/// A stopwatch. Work done for a skipped part counts towards the next lap.
#[derive(Clone, Copy)]
pub struct Laps {
    only: Option<Part>,
    last: Instant,
    /// Of parsing and of each part.
    times: [Option<Duration>; 3],
    answers: [Option<u64>; 2],
}

impl Laps {
    /// What [`Self::times`] are the times of.
    pub const STEPS: [&str; 4] = ["parse", "part 1", "part 2", "total"];

    pub fn start(only: Option<Part>) -> Self {
        Self { only, last: Instant::now(), times: [None; 3], answers: [None; 2] }
    }

    pub fn parsed(&mut self) {
        self.lap(0);
    }

    /// Calls `solve` unless this part is skipped. It gives `None` if the part is not written yet.
    pub fn part<A: Into<Option<u64>>>(
        &mut self,
        part: Part,
        solve: impl FnOnce() -> Result<A>,
    ) -> Result<()> {
        if self.wants(part)
            && let Some(answer) = solve()?.into()
        {
            self.lap(part as usize);
            self.answers[part as usize - 1] = Some(answer);
        }
        Ok(())
    }

    pub fn wants(&self, part: Part) -> bool {
        self.only.is_none_or(|only| only == part)
    }

    pub fn answer(&self, part: Part) -> Option<u64> {
        self.answers[part as usize - 1]
    }

    pub fn times(&self) -> [Option<Duration>; 4] {
        let [parse, part1, part2] = self.times;
        [parse, part1, part2, self.times.into_iter().flatten().reduce(|a, b| a + b)]
    }

    fn lap(&mut self, step: usize) {
        let now = Instant::now();
        self.times[step] = Some(now - self.last);
        self.last = now;
    }
}
