//! `bench`: warm, repeated timings beside those of the reference solver.

use std::collections::VecDeque;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use clap::Args;
use fearless_simd::{Level, Simd, dispatch};
use itertools::Itertools;

use crate::args::ManyJobs;
use crate::job::Job;
use crate::laps::{Laps, Step};
use crate::ui::{self, Status};

/// How long each day gets for each stage.
const WARM_UP: Duration = Duration::from_millis(100);
const MEASURE: Duration = Duration::from_millis(500);
const REFERENCE: Duration = Duration::from_millis(1500);

/// Every run is kept, so a very quick day stops here.
const MAX_RUNS: usize = 100_000;

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    jobs: ManyJobs,
}

/// All the runs on one input.
struct Timings {
    job: Job,
    ours: Vec<Laps>,
    reference: Vec<Laps>,
    /// Why the reference solver will not run, if it has said so.
    refusal: Option<Error>,
}

impl Bench {
    pub fn run(self) -> Result<Status> {
        let mut status = Status::Success;
        let mut all = Vec::new();
        for job in self.jobs.jobs(&mut status)? {
            let laps = ui::with_progress(job.is_large(), "solving", || job.solve());
            if status.or_report(laps).is_some() {
                all.push(Timings { job, ours: Vec::new(), reference: Vec::new(), refusal: None });
            }
        }
        let mut days =
            all.chunk_by_mut(|a, b| a.job.day.number() == b.job.day.number()).collect_vec();

        let spinner = ui::spinner("timing");
        days.iter_mut().try_for_each(|day| time_ours(day))?;
        // These go last: one that is too slow cannot be stopped, and would disturb ours.
        for day in &mut days {
            time_reference(day);
        }
        drop(spinner);

        for day in days {
            let print = if self.jobs.json { Timings::print_json } else { Timings::print_table };
            day.iter().try_for_each(print)?;
            if let (count @ 2.., false) = (day.len(), self.jobs.json) {
                let totals = day.iter().filter_map(|input| Summary::of(&input.ours, Step::Total));
                let mean = totals.map(|total| total.median).sum::<Duration>() / count as u32;
                ui::print(format_args!("Mean total of {count} inputs in rotation: {mean:.1?}"))?;
            }
        }
        Ok(status)
    }
}

/// Takes the inputs in turn, so that the branch predictor cannot learn one of them.
fn time_ours(day: &mut [Timings]) -> Result<()> {
    // Checking that it can be solved was warm-up enough for a large input.
    let warm_up = day.iter().any(|timings| !timings.job.is_large()).then_some(WARM_UP);
    for budget in warm_up.into_iter().chain([MEASURE]) {
        for timings in &mut *day {
            timings.ours.clear();
        }
        let start = Instant::now();
        while day[0].ours.is_empty() || (start.elapsed() < budget && day[0].ours.len() < MAX_RUNS) {
            for timings in &mut *day {
                timings.ours.push(timings.job.solve()?);
            }
        }
    }
    Ok(())
}

/// The reference solver may take a minute, so it runs on a thread that we can walk away from.
fn time_reference(day: &mut [Timings]) {
    let jobs = day.iter().map(|timings| timings.job.clone()).enumerate();
    let mut jobs: VecDeque<_> = jobs.sorted_by_key(|(_, job)| job.input.text.len()).collect();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        while let Some((i, job)) = jobs.pop_front() {
            let laps = job.reference();
            jobs.extend(laps.is_ok().then_some((i, job)));
            if sender.send((i, laps)).is_err() {
                break;
            }
        }
    });

    let start = Instant::now();
    while let Some(left) = REFERENCE.checked_sub(start.elapsed())
        && let Ok((i, laps)) = receiver.recv_timeout(left)
    {
        match laps {
            Ok(laps) => day[i].reference.push(laps),
            Err(error) => day[i].refusal = Some(error),
        }
    }
}

#[derive(Clone, Copy)]
struct Summary {
    median: Duration,
    /// The interquartile range.
    spread: Duration,
}

impl Summary {
    /// `None` if the step was not run.
    fn of(runs: &[Laps], step: Step) -> Option<Self> {
        let times = runs.iter().filter_map(|laps| laps.time(step)).sorted_unstable().collect_vec();
        let quartile = |n| times.get(n * times.len() / 4).copied();
        Some(Self { median: quartile(2)?, spread: quartile(3)?.abs_diff(quartile(1)?) })
    }
}

impl Timings {
    /// Our summary of a step, the reference solver's median, and the ratio of the two medians.
    fn compare(&self, step: Step) -> (Option<Summary>, Option<Duration>, Option<f64>) {
        let ours = Summary::of(&self.ours, step);
        let theirs = Summary::of(&self.reference, step).map(|theirs| theirs.median);
        (ours, theirs, ours.zip(theirs).map(|(ours, theirs)| theirs.div_duration_f64(ours.median)))
    }

    fn print_table(&self) -> Result<()> {
        let mut rows =
            vec![["", "median", "spread", "reference", "ratio"].map(String::from).to_vec()];
        for step in Step::ALL {
            let (Some(ours), theirs, ratio) = self.compare(step) else { continue };
            let [median, spread, theirs] =
                [Some(ours.median), Some(ours.spread), theirs].map(ui::time);
            let ratio = ratio.map_or_default(|ratio| format!("{ratio:.0}×"));
            rows.push(vec![step.to_string(), median, spread, theirs, ratio]);
        }
        let columns = if self.reference.is_empty() { 3 } else { 5 };
        let rows = rows.iter().map(|row| row[..columns].to_vec()).collect();
        ui::print_table(&self.job.title(), rows)?;
        let reference = match (&self.refusal, self.reference.len()) {
            (Some(refusal), _) => refusal.to_string(),
            (None, 0) => format!("no reference solver finished in {REFERENCE:?}"),
            (None, runs) => format!("{runs} of the reference solver"),
        };
        let runs = self.ours.len();
        let level = vector_level();
        ui::print(format_args!(" {runs} runs with {level} vectors; {reference}"))
    }

    fn print_json(&self) -> Result<()> {
        self.job.note_if_unusual();
        let mut line = self.job.json(&self.ours[0]);
        let nanos = |time: Duration| time.as_nanos() as u64;
        for step in Step::ALL {
            let (ours, theirs, ratio) = self.compare(step);
            line[step.key() + "_ns"] = ours.map(|ours| nanos(ours.median)).into();
            line[step.key() + "_spread_ns"] = ours.map(|ours| nanos(ours.spread)).into();
            line[step.key() + "_reference_ns"] = theirs.map(nanos).into();
            line[step.key() + "_ratio"] = ratio.into();
        }
        line["runs"] = self.ours.len().into();
        line["vector_level"] = vector_level().into();
        ui::print(line)
    }
}

/// The instruction set in use. A build may hold that below what the processor has.
fn vector_level() -> String {
    let level = dispatch!(Level::new(), simd => simd.level());
    format!("{level:?}").split('(').next().unwrap_or_default().to_uppercase()
}
