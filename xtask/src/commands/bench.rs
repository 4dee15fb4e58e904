//! `bench`: warm, repeated timings beside those of the reference solver.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use aoc_grid::Level;
use clap::{ArgMatches, Args};
use itertools::Itertools;

use crate::cli::Report;
use crate::job::Job;
use crate::laps::Laps;
use crate::ui;

/// How long each day gets for each stage.
const WARM_UP: Duration = Duration::from_millis(100);
const MEASURE: Duration = Duration::from_millis(500);
const REFERENCE: Duration = Duration::from_millis(1500);

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    report: Report,
}

/// All the runs on one input.
struct Timings {
    job: Job,
    ours: Vec<Laps>,
    reference: Vec<Laps>,
}

impl Bench {
    pub fn run(self, options: &ArgMatches) -> Result<()> {
        let jobs = self.report.jobs(options).into_iter();
        let solvable = |job: &Job| {
            ui::or_report(ui::with_progress(job.is_large(), "solving", || job.solve())).is_some()
        };
        let mut all = jobs
            .filter(solvable)
            .map(|job| Timings { job, ours: Vec::new(), reference: Vec::new() })
            .collect_vec();
        let mut days =
            all.chunk_by_mut(|a, b| a.job.day.number() == b.job.day.number()).collect_vec();

        ui::with_progress(true, "timing", || {
            days.iter_mut().try_for_each(|day| time_ours(day))?;
            // These go last: one that is too slow cannot be stopped, and would disturb ours.
            days.iter_mut().try_for_each(|day| time_reference(day))
        })?;

        for day in days {
            day.iter().try_for_each(if self.report.json {
                Timings::print_json
            } else {
                Timings::print_table
            })?;
            if day.len() > 1 && !self.report.json {
                let totals = day.iter().filter_map(|timings| Summary::of(&timings.ours)[3]);
                let mean = totals.map(|total| total.median).sum::<Duration>() / day.len() as u32;
                ui::print(format_args!(
                    "Mean total of {} inputs in rotation: {mean:.1?}",
                    day.len()
                ))?;
            }
        }
        Ok(())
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
        while day[0].ours.is_empty() || start.elapsed() < budget {
            for timings in &mut *day {
                timings.ours.push(timings.job.solve()?);
            }
        }
    }
    Ok(())
}

/// The reference solver may take hours, so it runs on a thread that we can walk away from.
fn time_reference(day: &mut [Timings]) -> Result<()> {
    let jobs = day.iter().map(|timings| timings.job.clone()).enumerate();
    let jobs = jobs.sorted_by_key(|(_, job)| job.text.len()).collect_vec();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for (i, job) in jobs.iter().cycle() {
            if sender.send((*i, job.reference())).is_err() {
                break;
            }
        }
    });

    let start = Instant::now();
    while let Some(left) = REFERENCE.checked_sub(start.elapsed())
        && let Ok((i, laps)) = receiver.recv_timeout(left)
        && let Some(laps) = laps?
    {
        day[i].reference.push(laps);
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Summary {
    median: Duration,
    /// The interquartile range.
    spread: Duration,
}

impl Summary {
    /// One for each of [`Laps::STEPS`] that was run.
    fn of(runs: &[Laps]) -> [Option<Self>; 4] {
        std::array::from_fn(|step| {
            let times = runs.iter().filter_map(|laps| laps.times()[step]).sorted().collect_vec();
            let quartile = |n| times.get(n * times.len() / 4).copied();
            Some(Self { median: quartile(2)?, spread: quartile(3)?.abs_diff(quartile(1)?) })
        })
    }
}

impl Timings {
    /// Each step's name, our summary, and the reference solver's median with its ratio to ours.
    fn steps(&self) -> impl Iterator<Item = (&str, Option<Summary>, Option<(Duration, f64)>)> {
        let steps =
            itertools::izip!(Laps::STEPS, Summary::of(&self.ours), Summary::of(&self.reference));
        steps.map(|(step, ours, theirs)| {
            let compared = ours
                .zip(theirs)
                .map(|(ours, theirs)| (theirs.median, theirs.median.div_duration_f64(ours.median)));
            (step, ours, compared)
        })
    }

    fn print_table(&self) -> Result<()> {
        let mut rows =
            vec![["", "median", "spread", "reference", "ratio"].map(String::from).to_vec()];
        for (step, ours, compared) in self.steps() {
            let Some(Summary { median, spread }) = ours else { continue };
            let (reference, ratio) = compared.unzip();
            let ratio = ratio.map(|ratio| format!("{ratio:.0}×")).unwrap_or_default();
            rows.push(vec![
                step.to_owned(),
                ui::time(Some(median)),
                ui::time(Some(spread)),
                ui::time(reference),
                ratio,
            ]);
        }
        ui::print_table(&self.job.title(), rows)?;
        let reference = match self.reference.len() {
            0 => format!("no reference solver finished in {REFERENCE:?}"),
            runs => format!("{runs} of the reference solver"),
        };
        ui::print(format_args!(
            " {} runs with {} vectors; {reference}",
            self.ours.len(),
            vector_level()
        ))
    }

    fn print_json(&self) -> Result<()> {
        self.job.note_if_unusual();
        let mut line = self.job.json(&self.ours[0]);
        let nanos = |time: Duration| time.as_nanos() as u64;
        for (step, ours, compared) in self.steps() {
            let step = step.replace(' ', "");
            line[format!("{step}_ns")] = ours.map(|ours| nanos(ours.median)).into();
            line[format!("{step}_spread_ns")] = ours.map(|ours| nanos(ours.spread)).into();
            line[format!("{step}_reference_ns")] = compared.map(|(time, _)| nanos(time)).into();
            line[format!("{step}_ratio")] = compared.map(|(_, ratio)| ratio).into();
        }
        line["runs"] = self.ours.len().into();
        line["vector_level"] = vector_level().into();
        ui::print(line)
    }
}

fn vector_level() -> String {
    format!("{:?}", Level::new())
        .chars()
        .take_while(|&c| c != '(')
        .collect::<String>()
        .to_uppercase()
}
