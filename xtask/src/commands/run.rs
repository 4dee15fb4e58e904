//! `run`: the answers and their times.

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args};

use crate::cli::Report;
use crate::job::{Job, Source};
use crate::laps::{Laps, Part};
use crate::ui;
use crate::verdicts::Verdicts;

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    report: Report,
    /// Also run the slow reference solver, and fail if the two differ
    #[arg(long)]
    verify: bool,
}

impl Run {
    pub fn run(self, options: &ArgMatches) -> Result<()> {
        for job in self.report.jobs(options) {
            let laps = ui::with_progress(job.is_large(), "solving", || job.solve());
            let Some(laps) = ui::or_report(laps) else { continue };
            if self.report.json {
                print_json(&job, &laps)?;
            } else {
                print_table(&job, &laps)?;
            }
            if self.verify {
                ui::or_report(verify(&job, &laps));
            }
        }
        Ok(())
    }
}

fn print_json(job: &Job, laps: &Laps) -> Result<()> {
    job.note_if_unusual();
    let mut line = job.json(laps);
    for (key, time) in ["parse_ns", "part1_ns", "part2_ns"].into_iter().zip(laps.times()) {
        line[key] = time.map(|time| time.as_nanos() as u64).into();
    }
    ui::print(line)
}

fn print_table(job: &Job, laps: &Laps) -> Result<()> {
    let is_submittable = job.source == Source::Own && job.day.unusual_rules(job).is_none();
    let verdicts = is_submittable.then(|| ui::or_report(Verdicts::load(job))).flatten();

    let mut rows = Vec::new();
    let parts = [None, Some(Part::One), Some(Part::Two), None];
    for (step, part, time) in itertools::izip!(Laps::STEPS, parts, laps.times()) {
        let (answer, accepted) = match part.map(|part| (part, laps.answer(part))) {
            None => (String::new(), false),
            Some((part, None)) if laps.wants(part) => ("not written yet".to_owned(), false),
            Some((_, None)) => continue,
            Some((part, Some(answer))) => {
                let entry = verdicts.as_ref().and_then(|verdicts| verdicts.settling(part, answer));
                (answer.to_string(), entry.is_some_and(|entry| entry.accepts(answer)))
            }
        };
        let mark = if accepted { "★ accepted" } else { "" };
        rows.push(vec![step.to_owned(), answer, ui::time(time), mark.to_owned()]);
    }
    ui::print_table(&job.title(), rows)
}

fn verify(job: &Job, laps: &Laps) -> Result<()> {
    let reference = ui::with_progress(true, "running the reference solver", || job.reference())?;
    let reference =
        reference.with_context(|| format!("day {} has no reference solver", job.day.number()))?;
    for part in Part::BOTH {
        let [ours, theirs] = [laps, &reference].map(|laps| {
            laps.answer(part).map_or("nothing".to_owned(), |answer| answer.to_string())
        });
        ensure!(
            ours == theirs,
            "{}: {part} is {ours}, but the reference solver gives {theirs}",
            job.title()
        );
    }
    ui::note("the reference solver agrees");
    Ok(())
}

#[test]
fn verify_fails_on_a_difference() -> Result<()> {
    let job = |text: &str| Job::new(crate::days::DAYS[0], Source::File, "a.txt", text.to_owned());
    let error = verify(&job("^"), &job(".\n^").solve()?).unwrap_err();
    insta::assert_snapshot!(error, @"Day 6: a.txt: part 1 is 2, but the reference solver gives 1");
    Ok(())
}
