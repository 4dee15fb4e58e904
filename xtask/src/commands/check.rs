//! `check`: finds the mistake in the user's own solver.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, value_parser};

use crate::args::OneJob;
use crate::check::program::{Program, signals};
use crate::check::{self, Case, Conclusion, Report};
use crate::days::{Options, RuleOptions};
use crate::input::{Input, Source};
use crate::job::Job;
use crate::tutor::Tutor;
use crate::ui::{self, BOLD, Status, WrongUsage};
use crate::{files, store};

const USAGE: &str = "check <DAY> [OPTIONS] <--answer <N> | --list <FILE> | -- <PROGRAM>...>";

#[derive(Args)]
#[command(group(ArgGroup::new("subject").required(true)))]
#[command(override_usage = format!("{} {USAGE}", ui::program()))]
pub struct Check {
    #[command(flatten)]
    job: OneJob,
    /// Name the mistake that gives this number
    #[arg(long, value_name = "N", group = "subject")]
    #[arg(value_parser = value_parser!(u64).range(..=i64::MAX as u64))]
    answer: Option<u64>,
    /// Compare these positions or cheats with the right ones; - is standard input
    #[arg(long, value_name = "FILE", group = "subject")]
    list: Option<PathBuf>,
    /// Find a small map on which this program is wrong. It gets each map on standard input, as a
    /// file whose path replaces an argument {} or MAPFILE, and with --dir in place of your input
    #[arg(last = true, value_name = "PROGRAM", group = "subject")]
    program: Vec<OsString>,
    /// Run the program in a private copy of this folder, where each map replaces your input
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["answer", "list"])]
    dir: Option<PathBuf>,
    /// The file that the program reads, from that folder [default: any with a map of the real size]
    #[arg(long, value_name = "PATH", requires = "dir")]
    file: Option<PathBuf>,
    /// The limit for one run of the program [default: 10, or 60 on a large map]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(conflicts_with_all = ["answer", "list"])]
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
        let options = Options { rules: self.rules, ..Options::default() };
        let (job, title, report) = if self.program.is_empty() {
            let job = self.job.job(options)?;
            let report = self.check_result(&Case::new(&job)?)?;
            (job.clone(), job.title(), report)
        } else {
            let (job, report) = signals::put_off(|| self.check_program(options))?;
            let rules = job.day.unusual_rules(&Input::generated(""));
            let rules = rules.map_or_default(|rules| format!(", with {rules} built in"));
            let title = format!("Day {}: your program{rules}", job.day.number());
            (job, title, report)
        };
        if self.json {
            ui::print(report.json(job.day.number()))?;
        } else {
            ui::print(format_args!("{BOLD}{title}{BOLD:#}\n{}", report.text()))?;
        }
        if let (Some(out), Some(map)) = (&self.out, &report.map) {
            store::write_output(out, map.as_bytes(), &job.input)?;
        }
        Ok(if report.conclusion == Conclusion::Right { Status::Success } else { Status::Failure })
    }

    /// Checks a number or a list.
    fn check_result(&self, case: &Case<'_>) -> Result<Report> {
        let source = &case.job.input.source;
        if *source == Source::Sample && !self.job.asks_for_sample() {
            bail!(
                "a number or a list needs the input that it is for; \
                save yours, or give --input FILE"
            );
        } else if *source == Source::Stdin && self.list == Some(files::STDIN.into()) {
            bail!(WrongUsage("the map and the list cannot both be standard input".to_owned()));
        } else if self.json {
            case.job.note_if_unusual();
        }
        let list = self.list.as_deref().map(files::read).transpose()?;
        let _spinner = ui::spinner("trying the known mistakes");
        match self.answer {
            Some(number) => check::number::check(case, number),
            None => check::list::check(case, &list.unwrap_or_default()),
        }
    }

    fn check_program(&self, options: Options) -> Result<(Job, Report)> {
        let day = self.job.day(options)?;
        let maps = day.form().zip(day.tutor().map(Tutor::trial_maps));
        let (form, maps) = maps.context("only a day with maps can be checked")?;
        let [dir, file] = [&self.dir, &self.file].map(Option::as_deref);
        let program = Program::new(self.program.clone(), dir, file, form, maps.is_fair)?;
        let project = program.project.as_ref();
        if let Some(out) = self.out.as_ref().and_then(|out| out.canonicalize().ok()) {
            let dir = dir.unwrap_or(Path::new(""));
            let named = self.program.iter().map(|word| dir.join(word));
            let mut used = named.chain(project.iter().flat_map(|project| project.map_files()));
            let is_used = used.any(|path| fs::canonicalize(path).is_ok_and(|path| path == out));
            ensure!(!is_used, "cannot write {}: your program uses it", files::name(&out));
        }
        let job = self.job.job_or(options, project.and_then(|project| project.input.clone()))?;
        let report = check::program::check(&Case::new(&job)?, &program, self.timeout)?;
        Ok((job, report))
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let time = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!time.is_zero(), "the limit must be more than 0");
    Ok(time)
}
