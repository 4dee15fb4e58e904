//! `run`: the answers and their times.

use anyhow::{Result, ensure};
use clap::Args;

use crate::answer::{Answer, Part};
use crate::args::ManyJobs;
use crate::input::Source;
use crate::job::Job;
use crate::laps::{Laps, Step};
use crate::ui::{self, Status};
use crate::verdicts::Verdicts;

#[derive(Args)]
pub struct Run {
    /// Also run the slow reference solver, and fail if the two differ
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    jobs: ManyJobs,
}

impl Run {
    pub fn run(self) -> Result<Status> {
        let mut status = Status::Success;
        for job in self.jobs.jobs(&mut status)? {
            let laps = ui::with_progress(job.is_large(), "solving", || job.solve());
            let Some(laps) = status.or_report(laps) else { continue };
            if self.jobs.json {
                print_json(&job, &laps)?;
            } else {
                print_table(&job, &laps, status.or_report(verdicts(&job)).flatten().as_ref())?;
            }
            if self.verify {
                status.or_report(verify(&job, &laps));
            }
        }
        Ok(status)
    }
}

/// Only answers for the user's own input, under the puzzle's own rules, can have a verdict.
fn verdicts(job: &Job) -> Result<Option<Verdicts>> {
    match &job.input.source {
        Source::Own(path) | Source::Misfit(path) if job.day.unusual_rules(&job.input).is_none() => {
            Verdicts::load(path, &aoc_input::hash(&job.input.text, job.day.form())).map(Some)
        }
        _ => Ok(None),
    }
}

fn print_json(job: &Job, laps: &Laps) -> Result<()> {
    job.note_if_unusual();
    let mut line = job.json(laps);
    for step in Step::ALL.into_iter().filter(|&step| step != Step::Total) {
        line[step.key() + "_ns"] = laps.time(step).map(|time| time.as_nanos() as u64).into();
    }
    ui::print(line)
}

fn print_table(job: &Job, laps: &Laps, verdicts: Option<&Verdicts>) -> Result<()> {
    let mut rows = Vec::new();
    for step in Step::ALL {
        let (answer, accepted) = match step {
            Step::Part(part) if !laps.wants(part) => continue,
            Step::Part(part) if let Some(answer) = laps.answer(part) => {
                (answer.to_string(), verdicts.is_some_and(|v| v.accept(part, answer)))
            }
            Step::Part(_) => ("no answer".to_owned(), false),
            Step::Parse | Step::Total => (String::new(), false),
        };
        let mark = if accepted { "★ accepted" } else { "" };
        rows.push(vec![step.to_string(), answer, ui::time(laps.time(step)), mark.to_owned()]);
    }
    ui::print_table(&job.title(), rows)
}

fn verify(job: &Job, laps: &Laps) -> Result<()> {
    let reference = ui::with_progress(true, "running the reference solver", || job.reference());
    let reference = reference.map_err(|error| job.explain(error))?;
    for part in Part::BOTH {
        let [ours, theirs] = [laps, &reference].map(|laps| laps.answer(part));
        let show = |answer: Option<&Answer>| answer.map_or("nothing".to_owned(), Answer::to_string);
        ensure!(
            ours == theirs,
            "{}: {part} is {}, but the reference solver gives {}",
            job.title(),
            show(ours),
            show(theirs)
        );
    }
    ui::note("the reference solver agrees");
    Ok(())
}

#[test]
fn verify_fails_on_a_difference() -> Result<()> {
    let day = crate::args::day("6")?;
    let job = |text| Job::new(day.clone(), crate::input::Input::new(Source::Stdin, text), None);
    let error = verify(&job("^"), &job(".\n^").solve()?).unwrap_err();
    insta::assert_snapshot!(error, @"Day 6: standard input, 1×1: part 1 is 2, but the reference solver gives 1");
    Ok(())
}
