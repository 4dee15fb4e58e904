//! `list`: everything that was counted.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{ArgMatches, Args};

use crate::cli::{self, OneDay, Selection};
use crate::csv::Csv;
use crate::ui;

#[derive(Args)]
#[command(mut_arg("input", cli::one_input))]
#[command(mut_arg("part", |part| part.help("The part to list [default: 2]")))]
pub struct List {
    #[command(flatten)]
    day: OneDay,
    #[command(flatten)]
    selection: Selection,
}

impl List {
    pub fn run(self, options: &ArgMatches) -> Result<()> {
        let Some(job) = self.selection.jobs(&[self.day.day], options).pop() else { return Ok(()) };
        job.note_if_unusual();
        // On a terminal, the rows are the progress.
        let slow = job.is_large() && !io::stdout().is_terminal();
        ui::with_progress(slow, "listing", || job.day.list(&job, Csv::stdout()))
            .map_err(|error| job.explain(error))
    }
}
