//! `list`: everything that was counted.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;

use crate::answer::Part;
use crate::args::OneJob;
use crate::days::{ListOptions, Options, RuleOptions};
use crate::ui::{self, Status};

#[derive(Args)]
#[command(mut_arg("part", |part| part.help("The part to list [default: 2]")))]
pub struct List {
    #[command(flatten)]
    job: OneJob,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    options: ListOptions,
}

impl List {
    pub fn run(self) -> Result<Status> {
        let Self { job, rules, options: list } = self;
        let job = job.job(Options { rules, list, ..Options::default() })?;
        job.note_if_unusual();
        // On a terminal, the rows are the progress.
        let slow = job.is_large() && !io::stdout().is_terminal();
        let list = || job.day.list(&job.input, job.part.unwrap_or(Part::Two));
        ui::written(ui::with_progress(slow, "listing", list).map_err(|error| job.explain(error))?)?;
        Ok(Status::Success)
    }
}
