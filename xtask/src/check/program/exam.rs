//! Tries a program on maps, one at a time, and keeps what it answered.

use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::candidate::{KnownRun, candidates};
use super::command::Program;
use super::maps::Maps;
use super::places::{self, Places};
use super::printout::printout;
use super::process::{self, Ending, Run};
use super::trial::{Trial, is_large};
use crate::answer::Part;
use crate::check::case::Case;
use crate::input::{Input, Source};

/// The limits for a run on a small or middling map and on a large one, unless the user sets one.
const LIMIT: Duration = Duration::from_secs(10);
const LARGE_MAP_LIMIT: Duration = Duration::from_mins(1);

/// The first run may be a build. It gets this many times the limit, and never less than the least.
const BUILD_FACTOR: u32 = 12;
const LEAST_BUILD_LIMIT: Duration = Duration::from_secs(30);

/// After this, no more time goes into maps that are merely more of the same.
const BUDGET: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Exam<'a> {
    pub case: &'a Case<'a>,
    pub maps: &'a Maps,
    pub program: &'a Program,
    pub timeout: Option<Duration>,
    /// Whether every run gets the whole limit, instead of a few times what the others took.
    pub is_patient: bool,
    /// Whether each map is filled up to the size of a real input.
    pub is_real_size: bool,
    pub first_run: Run,
    pub places: Places,
    pub trials: Vec<Rc<Trial>>,
    pub start: Instant,
    spinner: Option<ProgressBar>,
}

impl<'a> Exam<'a> {
    /// Runs the program once, so that it is built.
    pub fn new(
        case: &'a Case<'a>,
        maps: &'a Maps,
        program: &'a Program,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let spinner = crate::ui::spinner("starting your program");
        let limit = timeout.unwrap_or(LIMIT).saturating_mul(BUILD_FACTOR).max(LEAST_BUILD_LIMIT);
        Ok(Self {
            case,
            maps,
            program,
            timeout,
            is_patient: false,
            is_real_size: false,
            first_run: process::run(program.command(case.maps.easiest)?, limit)?,
            places: Places::default(),
            trials: Vec::new(),
            start: Instant::now(),
            spinner,
        })
    }

    pub fn has_time(&self) -> bool {
        self.start.elapsed() < BUDGET
    }

    pub fn is_small(&self, side: usize) -> bool {
        side <= *self.case.maps.small_sides.end()
    }

    /// Finds the answers in the output, by running the program on the middling maps.
    pub fn learn(&mut self) -> Result<()> {
        let middling = &self.maps.middling;
        let earlier = std::mem::take(&mut self.trials).into_iter();
        let large = earlier.filter(|trial| trial.side >= self.case.form.side).collect_vec();
        self.places = Places::default();
        // The first map is run twice, to tell the answers from times and dates.
        for (i, map) in middling[..1].iter().chain(middling).enumerate() {
            self.run_for(map, self.limit(map))?;
            let ended = |ending| self.trials.iter().filter(|at| at.run.ending == ending).count();
            let stopped = self.trials.iter().filter(|trial| trial.was_stopped()).count();
            if (stopped > 2 && self.start.elapsed() > LIMIT)
                || (i == 2 && ended(Ending::Success) == 3 && self.ignores_the_map())
            {
                break;
            }
        }
        let mut usable =
            self.trials.iter().filter(|at| at.run.ending == Ending::Success).collect_vec();
        if usable.len() < middling.len() / 2 {
            usable = self.trials.iter().collect();
        }
        let runs: Vec<_> = usable.iter().map(|trial| self.known_run(trial)).try_collect()?;
        let example = Input::new(Source::Example, self.case.job.day.example().unwrap_or_default());
        let example = Part::BOTH.map(|part| self.case.right(&example, part).unwrap_or(0));
        self.places = places::learn(&runs, self.case.job.part, &example);

        let all = self.trials.iter().skip(1).chain(&large);
        let reread = all.map(|old| {
            Trial::new(self.case, &self.places, &old.map, old.input.clone(), old.run.clone())
        });
        self.trials = reread.map_ok(Rc::new).try_collect()?;
        Ok(())
    }

    /// Whether no number differs between maps, apart from those that differ on one map too.
    fn ignores_the_map(&self) -> bool {
        let runs = self.trials.iter().map(|trial| (&*trial.map, &trial.run));
        let known = |(map, run)| KnownRun { map, printout: printout(run), ..KnownRun::default() };
        let runs = runs.chain([("", &self.first_run)]).map(known).collect_vec();
        !candidates(&runs).iter().any(|candidate| candidate.variety > 1)
    }

    fn known_run<'t>(&self, trial: &'t Trial) -> Result<KnownRun<'t>> {
        let Trial { map, input, run, .. } = trial;
        let answers = |part| -> Result<Vec<_>> {
            let wrong = self.case.tutor.numbers(input, part, &self.case.single_theories())?;
            Ok([Some(self.case.right(input, part)?)].into_iter().chain(wrong).collect())
        };
        let side = input.text.lines().count();
        let figures = self.case.tutor.figures(input)?.into_iter().map(|(_, figure)| figure);
        Ok(KnownRun {
            map,
            printout: printout(run),
            answers: [answers(Part::One)?, answers(Part::Two)?],
            figures: figures.chain([side, side * side]).collect(),
        })
    }

    /// The trial on `map`, which is run now unless it has been already.
    pub fn run(&mut self, map: &str) -> Result<Rc<Trial>> {
        let earlier = self.trials.iter().rfind(|trial| trial.map == map).cloned();
        earlier.map_or_else(|| self.run_for(map, self.limit(map)), Ok)
    }

    pub fn run_for(&mut self, map: &str, limit: Duration) -> Result<Rc<Trial>> {
        if let Some(spinner) = &self.spinner {
            let side = map.lines().count();
            spinner.set_message(format!("trying map {}, {side} by {side}", self.trials.len() + 1));
        }
        let input = self.input(map);
        let run = process::run(self.program.command(&input.text)?, limit)?;
        let trial = Trial::new(self.case, &self.places, map, input, run)?;
        Ok(Rc::clone(self.trials.push_mut(Rc::new(trial))))
    }

    /// `map` as the program gets it.
    pub fn input(&self, map: &str) -> Input {
        Input::generated(if self.is_real_size { self.filled(map, false) } else { map.to_owned() })
    }

    /// `map` in the top left corner of one of the real size, or else in the bottom right corner.
    pub fn filled(&self, map: &str, is_bottom_right: bool) -> String {
        let real_side = self.case.form.side;
        let missing = real_side.saturating_sub(map.find('\n').unwrap_or(0));
        let filler = |length: usize| self.case.maps.filler.to_string().repeat(length);
        let join = |own: &str, rest: String| {
            if is_bottom_right { rest + own } else { own.to_owned() + &rest }
        };
        let rows: String = map.lines().map(|row| join(row, filler(missing)) + "\n").collect();
        join(&rows, (filler(real_side) + "\n").repeat(missing))
    }

    /// The longest that a run on a map with this side may take.
    pub fn whole_limit(&self, side: usize) -> Duration {
        // A program that reads a fixed file takes as long on each map as it did the first time.
        let usual = LIMIT.max(2 * self.first_run.time);
        let is_large = is_large(self.case, side) || self.is_real_size;
        self.timeout.unwrap_or(if is_large { LARGE_MAP_LIMIT } else { usual })
    }

    /// A hang is not waited out again and again: a run gets a few times as long as the slowest one
    /// that has ended, allowing for work that grows with the square of the area.
    fn limit(&self, map: &str) -> Duration {
        let side = map.lines().count();
        let ended =
            self.trials.iter().filter(|at| !at.was_stopped() && !is_large(self.case, at.side));
        let scaled =
            |at: &Rc<Trial>| at.run.time.mul_f64((side as f64 / at.side as f64).max(1.).powi(4));
        let largest = ended.clone().map(|trial| trial.side).max().unwrap_or(0);
        let expected = ended.filter(|trial| trial.side >= side.min(largest)).map(scaled).max();
        let whole_limit = self.whole_limit(side);
        match expected {
            _ if self.is_patient || is_large(self.case, side) => whole_limit,
            Some(time) => whole_limit.min(3 * time + Duration::from_millis(150)),
            None => whole_limit.min(3 * self.first_run.time + Duration::from_millis(500)),
        }
    }
}
