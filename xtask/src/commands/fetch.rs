//! `fetch`: downloads the user's inputs.

use anyhow::Result;
use clap::Args;

use crate::cli::Days;
use crate::days::Day;
use crate::job::Job;
use crate::site::Site;
use crate::{files, ui};

#[derive(Args)]
pub struct Fetch {
    #[command(flatten)]
    days: Days,
    /// Download again; the old input stays if that fails
    #[arg(long)]
    force: bool,
}

impl Fetch {
    pub fn run(self) -> Result<()> {
        let mut missing = self.days.get();
        if !self.force {
            missing.retain(|&day| ui::or_report(is_stored(day)) == Some(false));
        }
        if !missing.is_empty() {
            let site = Site::new()?;
            for day in missing {
                ui::or_report(Job::download(day, &site));
            }
        }
        Ok(())
    }
}

fn is_stored(day: &'static dyn Day) -> Result<bool> {
    let Some(job) = Job::stored(day)? else { return Ok(false) };
    if day.recognises(&job.text) == Some(false) {
        // This fails, with the cause and its place.
        job.solve()?;
    }
    ui::note(format_args!(
        "{} is already there; --force downloads it again",
        files::name(&job.path)
    ));
    Ok(true)
}
