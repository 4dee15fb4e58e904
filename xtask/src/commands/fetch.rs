//! `fetch`: downloads the user's inputs, also for a day that has no solver yet.

use anyhow::Result;
use clap::Args;
use itertools::Itertools;

use crate::days::{self, Options};
use crate::input::Source;
use crate::site::Site;
use crate::ui::{self, Status};
use crate::{args, files, store};

#[derive(Args)]
pub struct Fetch {
    /// Days, as 6, 06 or day06 [default: every day with a solver]
    #[arg(value_name = "DAY", value_parser = args::day_number)]
    days: Vec<u8>,
    /// Download again; the old input stays if that fails
    #[arg(long)]
    force: bool,
}

impl Fetch {
    pub fn run(self) -> Result<Status> {
        let mut status = Status::Success;
        let mut missing = self.days.into_iter().unique().collect_vec();
        if missing.is_empty() {
            missing.extend(days::all(Options::default()).iter().map(|day| day.number()));
        }
        if !self.force {
            missing.retain(|&day| status.or_report(is_stored(day)) == Some(false));
        }
        if !missing.is_empty() {
            let site = Site::new(store::folder()?)?;
            for day in missing {
                let form = days::find(day).and_then(|day| day.form());
                status.or_report(store::download(&site, day, form));
            }
        }
        Ok(status)
    }
}

fn is_stored(day: u8) -> Result<bool> {
    let path = store::path(day)?;
    let input = days::find(day).map(|day| store::load(&*day)).transpose()?.flatten();
    let is_misfit = input.is_some_and(|input| matches!(input.source, Source::Misfit(_)));
    let warning = if is_misfit { ", but is NOT a puzzle input by its size" } else { "" };
    if path.exists() {
        let name = files::name(&path);
        ui::note(format_args!("{name} is already there{warning}; --force downloads it again"));
    }
    Ok(path.exists())
}
