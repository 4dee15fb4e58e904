//! `check`: finds the mistake in the user's own solver.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{ArgGroup, Args, value_parser};

use crate::args::OneJob;
use crate::check::{self, Case, Program, Verdict};
use crate::days::{Options, RuleOptions};
use crate::input::{Input, Source};
use crate::ui::{self, BOLD, Status, WrongUsage};
use crate::{files, store};

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true)))]
#[command(override_usage = format!("{} check <DAY> [OPTIONS] <--answer <N> | --list <FILE> | -- <PROGRAM>...>", ui::program()))]
pub struct Check {
    #[command(flatten)]
    job: OneJob,
    /// Name the mistake that gives this number
    #[arg(long, value_name = "N", group = "subject", value_parser = value_parser!(u64).range(..=i64::MAX as u64))]
    answer: Option<u64>,
    /// Compare these positions or cheats with the right ones; - is standard input
    #[arg(long, value_name = "FILE", group = "subject")]
    list: Option<PathBuf>,
    /// Find a small map on which this program is wrong. It gets each map on standard input, and as
    /// a file whose path replaces {} in its arguments
    #[arg(last = true, value_name = "PROGRAM", group = "subject")]
    program: Vec<OsString>,
    /// The limit for one run of the program [default: 10 on a small map]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with_all = ["answer", "list"])]
    timeout: Option<Duration>,
    /// Write the map on which the program fails to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["answer", "list"])]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let job = self.job.job(Options { rules: self.rules, ..Options::default() })?;
        let (case, day) = (Case::new(&job)?, job.day.number());
        let (title, report) = if self.program.is_empty() {
            ensure!(
                job.input.source != Source::Sample || self.job.asks_for_sample(),
                "a number or a list needs the input that it is for; save yours, or give --input FILE"
            );
            if self.json {
                job.note_if_unusual();
            }
            let both_piped =
                job.input.source == Source::Stdin && self.list == Some(files::STDIN.into());
            ensure!(
                !both_piped,
                WrongUsage("the map and the list cannot both be standard input".to_owned())
            );
            let list = self.list.as_deref().map(files::read).transpose()?;
            let report =
                ui::with_progress(true, "trying the known mistakes", || match self.answer {
                    Some(number) => check::number::check(&case, number),
                    None => check::list::check(&case, &list.unwrap_or_default()),
                });
            (job.title(), report?)
        } else {
            if let Some(out) = self.out.as_ref().and_then(|out| out.canonicalize().ok()) {
                let is_out = |word| std::fs::canonicalize(word).is_ok_and(|path| path == out);
                ensure!(
                    !self.program.iter().any(is_out),
                    "cannot write {}: your program uses it",
                    files::name(&out)
                );
            }
            let rules = job.day.unusual_rules(&Input::generated(""));
            let rules =
                rules.map(|rules| format!(", taken to have {rules} built in")).unwrap_or_default();
            let program = Program::new(self.program)?;
            (
                format!("Day {day}: your program{rules}"),
                check::program::check(&case, &program, self.timeout)?,
            )
        };

        if self.json {
            ui::print(report.json(day))?;
        } else {
            ui::print(format_args!("{BOLD}{title}{BOLD:#}\n{}", report.text()))?;
        }
        if let (Some(out), Some(map)) = (&self.out, &report.map) {
            store::write_output(out, map.as_bytes(), &job.input)?;
        }
        Ok(if report.verdict == Verdict::Right { Status::Success } else { Status::Failure })
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "the limit must be more than 0");
    Ok(time)
}
