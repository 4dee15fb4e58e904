//! A day, an input and options: what one solve needs.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Error, Result, anyhow, ensure};
use clap::ArgMatches;
use itertools::iproduct;
use serde_json::{Value, json};

use crate::cli::Selection;
use crate::days::{DAYS, Day, SAMPLE_SEED};
use crate::laps::{Laps, Part};
use crate::site::{self, Site};
use crate::{files, ui};

/// Work on a longer input than this may take a second.
const LARGE_INPUT: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Own,
    File,
    Example,
    Sample,
}

#[derive(Clone)]
pub struct Job {
    pub day: &'static dyn Day,
    pub source: Source,
    /// The file, or the source's name if there is none.
    pub path: PathBuf,
    pub text: Arc<String>,
    pub part: Option<Part>,
    options: ArgMatches,
}

impl Selection {
    /// A job for each day and input. Those that cannot be read are reported and left out.
    pub fn jobs(&self, days: &[&'static dyn Day], options: &ArgMatches) -> Vec<Job> {
        let read = |path| ui::or_report(files::read(path)).map(|text| (path, Arc::new(text)));
        let files: Vec<_> = self.input.iter().map(PathBuf::as_path).filter_map(read).collect();
        let mut jobs: Vec<_> = if self.input.is_empty() {
            days.iter().filter_map(|&day| ui::or_report(self.job_without_file(day))).collect()
        } else {
            iproduct!(days, files)
                .map(|(&day, (path, text))| Job::new(day, Source::File, path, text))
                .collect()
        };
        for job in &mut jobs {
            (job.part, job.options) = (self.part, options.clone());
        }
        jobs
    }

    fn job_without_file(&self, day: &'static dyn Day) -> Result<Job> {
        let number = day.number();
        let sample =
            || Ok(Job::new(day, Source::Sample, "sample", day.generate(None, SAMPLE_SEED)?));
        let example = || {
            let text = day.example().with_context(|| format!("day {number} has no example"))?;
            Ok(Job::new(day, Source::Example, "example", text.to_owned()))
        };
        if self.example {
            return example();
        } else if self.sample {
            return sample();
        } else if let Some(job) = Job::stored(day)? {
            return Ok(job);
        } else if let Some(site) = Site::if_logged_in()? {
            return Job::download(day, &site);
        }
        let path = files::name(&own_path(day)?);
        ui::note(format_args!(
            "to solve your own day {number}, save it as {path} or set AOC_SESSION"
        ));
        sample().or_else(|_: Error| example())
    }
}

impl Job {
    /// Both parts, under the puzzle's own rules.
    pub fn new(
        day: &'static dyn Day,
        source: Source,
        path: impl AsRef<Path>,
        text: impl Into<Arc<String>>,
    ) -> Self {
        Self {
            day,
            source,
            path: path.as_ref().to_owned(),
            text: text.into(),
            part: None,
            options: ArgMatches::default(),
        }
    }

    /// The user's own input, if it has been saved.
    pub fn stored(day: &'static dyn Day) -> Result<Option<Self>> {
        let path = own_path(day)?;
        Ok(files::read_if_there(&path)?.map(|text| Self::new(day, Source::Own, path, text)))
    }

    /// Downloads the user's own input, and keeps it if it is one.
    pub fn download(day: &'static dyn Day, site: &Site) -> Result<Self> {
        let download = || {
            let bytes = site.input(day.number())?;
            let job = Self::new(day, Source::Own, own_path(day)?, files::decode(&bytes));
            // The parser's own message would quote the reply, and that might quote the token.
            let is_input = day.recognises(&job.text).unwrap_or(!job.text.trim().is_empty());
            ensure!(is_input, "the site's reply is not a puzzle input, so it was not kept");
            let folder = files::inputs_dir()?;
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot create {}", files::name(&folder)))?;
            files::write(&job.path, &bytes)?;
            ui::note(format_args!("downloaded {}", files::name(&job.path)));
            Ok(job)
        };
        download().with_context(|| format!("cannot download day {}", day.number()))
    }

    /// The value of one of the day's own options.
    pub fn option<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        let is_there = self.options.try_contains_id(name).unwrap_or(false);
        if is_there { self.options.get_one(name).cloned() } else { None }
    }

    pub fn is_large(&self) -> bool {
        self.text.len() > LARGE_INPUT
    }

    pub fn solve(&self) -> Result<Laps> {
        let mut laps = Laps::start(self.part);
        self.day.solve(self, &mut laps).map_err(|error| self.explain(error))?;
        Ok(laps)
    }

    /// `None` if the day has no reference solver.
    pub fn reference(&self) -> Result<Option<Laps>> {
        let mut laps = Laps::start(self.part);
        self.day.reference(self, &mut laps).map_err(|error| self.explain(error))?;
        Ok(laps.times()[0].and(Some(laps)))
    }

    /// Adds the input's name to an error, and what the input seems to be instead.
    pub fn explain(&self, mut error: Error) -> Error {
        if error.is::<io::Error>() {
            return error.context("cannot write the output");
        }
        let number = self.day.number();
        if site::is_page(&self.text) {
            error = error.context("this is a saved login or error page, not a puzzle input");
        } else if let Some(other) = DAYS
            .iter()
            .find(|day| day.number() != number && day.recognises(&self.text) == Some(true))
        {
            error = error
                .context(format!("this is a map for day {}, not day {number}", other.number()));
        }
        if self.source == Source::Own && self.day.recognises(&self.text) == Some(false) {
            error = anyhow!(
                "{error:#}\nTo download it again: {} fetch {number} --force",
                ui::program()
            );
        }
        error.context(self.name())
    }

    fn name(&self) -> String {
        if self.path == Path::new("-") {
            "standard input".to_owned()
        } else {
            files::name(&self.path)
        }
    }

    /// Says what is being solved, so that nobody takes another answer for their own.
    pub fn title(&self) -> String {
        let input = match self.source {
            Source::Own | Source::File => self.name(),
            Source::Example => "the puzzle's example".to_owned(),
            Source::Sample => "a generated sample, NOT your input".to_owned(),
        };
        let rules = self.day.unusual_rules(self).map(|rules| format!(" ({rules})"));
        format!("Day {}: {input}{}", self.day.number(), rules.unwrap_or_default())
    }

    /// Says on standard error what [`Self::title`] would warn of, for output that has no title.
    pub fn note_if_unusual(&self) {
        if self.source == Source::Sample || self.day.unusual_rules(self).is_some() {
            ui::note(self.title());
        }
    }

    /// The start of a line of `--json`.
    pub fn json(&self, laps: &Laps) -> Value {
        json!({
            "day": self.day.number(),
            "source": self.source,
            "input": self.path.to_string_lossy(),
            "part1": laps.answer(Part::One),
            "part2": laps.answer(Part::Two),
        })
    }
}

fn own_path(day: &dyn Day) -> Result<PathBuf> {
    Ok(files::short(&files::inputs_dir()?).join(format!("day{:02}.txt", day.number())))
}
