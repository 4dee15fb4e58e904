//! The arguments that several commands share, and the jobs that they ask for.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::Args;
use itertools::{Itertools, iproduct};

use crate::answer::Part;
use crate::day::Day;
use crate::days::{self, Options, RuleOptions, SAMPLE_SEED};
use crate::input::{Input, Source};
use crate::job::Job;
use crate::site::Site;
use crate::ui::{self, Status, WrongUsage};
use crate::{explain, files, store};

// The arguments of the commands that take one day and one input.
#[derive(Args)]
pub struct OneJob {
    /// The day, as 6, 06 or day06
    #[arg(value_parser = solved_day)]
    day: u8,
    /// Use this file instead of your own input; - is standard input
    #[arg(long, value_name = "FILE", group = "source")]
    input: Option<PathBuf>,
    #[command(flatten)]
    selection: Selection,
}

// The arguments of the commands that report on many days and inputs.
#[derive(Args)]
pub struct ManyJobs {
    /// Days, as 6, 06 or day06 [default: every day]
    #[arg(value_name = "DAY", value_parser = solved_day)]
    days: Vec<u8>,
    /// Use these files instead of your own input; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., group = "source")]
    input: Vec<PathBuf>,
    #[command(flatten)]
    selection: Selection,
    /// Print one JSON object per line for each day and input
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    rules: RuleOptions,
}

#[derive(Args)]
struct Selection {
    /// Use the puzzle's example, or the Nth of several
    #[arg(long, group = "source", value_name = "N")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    example: Option<NonZero<usize>>,
    /// Use a full-size generated map, the same on every machine
    #[arg(long, group = "source")]
    sample: bool,
    /// One part only
    #[arg(long)]
    part: Option<Part>,
}

impl OneJob {
    pub fn asks_for_sample(&self) -> bool {
        self.selection.sample
    }

    pub fn day(&self, options: Options) -> Result<Arc<dyn Day>> {
        Ok(chosen_days(&[self.day], options)?.remove(0))
    }

    pub fn job(&self, options: Options) -> Result<Job> {
        self.job_or(options, None)
    }

    /// The job, with `own` as the user's own input if that is given.
    pub fn job_or(&self, options: Options, own: Option<Input>) -> Result<Job> {
        let day = self.day(options)?;
        let input = match (&self.input, own) {
            (Some(path), _) => Input::read(path)?,
            (None, Some(own)) if !self.selection.is_built_in() => own,
            (None, _) => self.selection.input(&*day)?,
        };
        Ok(Job::new(day, input, self.selection.part))
    }
}

impl ManyJobs {
    /// A job for each day and input. Those that cannot be read are reported and left out.
    pub fn jobs(&self, status: &mut Status) -> Result<Vec<Job>> {
        for word in self.input.iter().skip(1).filter(|path| self.days.is_empty() && !path.exists())
        {
            if let Ok(day) = day_number(&word.to_string_lossy()) {
                bail!(WrongUsage(format!(
                    "{day} was taken for a file, because --input takes many; put the day before it"
                )));
            }
        }
        let days = chosen_days(&self.days, Options { rules: self.rules, ..Options::default() })?;
        let pairs = if self.input.is_empty() {
            // A day that was not asked for by name need not have a sample or an example.
            let may_lack = self.days.is_empty() && self.selection.is_built_in();
            let with_input = |day: Arc<dyn Day>| match self.selection.input(&*day) {
                Err(lack) if may_lack => {
                    ui::note(lack);
                    None
                }
                input => Some((day, status.or_report(input)?)),
            };
            days.into_iter().filter_map(with_input).collect_vec()
        } else {
            let files = self.input.iter().filter_map(|path| status.or_report(Input::read(path)));
            let files = files.map(|input| (self.guess_day(&days, &input), input)).collect_vec();
            iproduct!(days, files)
                .filter(|(day, (guess, _))| guess.is_none_or(|guess| guess == day.number()))
                .map(|(day, (_, input))| (day, input))
                .collect_vec()
        };
        let job = |(day, input)| Job::new(day, input, self.selection.part);
        Ok(pairs.into_iter().map(job).collect())
    }

    /// The day that `input` is a map for, if the user has named no day.
    fn guess_day(&self, days: &[Arc<dyn Day>], input: &Input) -> Option<u8> {
        let number = self.days.is_empty().then(|| explain::day_of_map(days, input)).flatten()?;
        ui::note(format_args!("{} looks like a map for day {number}", input.source.name()));
        Some(number)
    }
}

impl Selection {
    fn is_built_in(&self) -> bool {
        self.example.is_some() || self.sample
    }

    /// The input to use if no file is named.
    fn input(&self, day: &dyn Day) -> Result<Input> {
        let number = day.number();
        let sample = || day.generate(None, SAMPLE_SEED).map(Input::generated);
        let example = |index: usize| match day.examples().get(index) {
            Some(&text) => Ok(Input { example: Some(index), ..Input::new(Source::Example, text) }),
            None => bail!("day {number} has no example {}", index + 1),
        };
        if let Some(nth) = self.example {
            return example(nth.get() - 1);
        } else if self.sample {
            return sample();
        } else if let Some(input) = store::load(day)? {
            return Ok(input);
        } else if let Some(site) = Site::if_logged_in(store::folder()?)? {
            return store::download(&site, number, day.form());
        }
        let path = files::name(&store::path(number)?);
        ui::note(format_args!(
            "to solve your own day {number}, save it as {path} or set AOC_SESSION"
        ));
        sample().or_else(|_| example(0))
    }
}

/// The days with these `numbers`, or every day. It is wrong usage to give another day's option.
fn chosen_days(numbers: &[u8], options: Options) -> Result<Vec<Arc<dyn Day>>> {
    let mut chosen = Vec::new();
    for day in days::all(options) {
        if numbers.is_empty() || numbers.contains(&day.number()) {
            chosen.push(day);
        } else if let Some(option) = day.given_option() {
            bail!(WrongUsage(format!("{option} is an option of day {} only", day.number())));
        }
    }
    chosen.sort_by_key(|day| numbers.iter().position(|&number| number == day.number()));
    Ok(chosen)
}

pub fn day_number(text: &str) -> Result<u8> {
    let number = text.trim_prefix("day").parse().ok().filter(|number| (1..=25).contains(number));
    number.context("expected a day from 1 to 25, as 6, 06 or day06")
}

/// A day that has a solver, under the puzzle's own rules.
pub fn day(text: &str) -> Result<Arc<dyn Day>> {
    days::find(day_number(text)?).with_context(|| {
        let numbers = days::all(Options::default()).iter().map(|day| day.number()).join(", ");
        format!("the days with a solver are {numbers}")
    })
}

fn solved_day(text: &str) -> Result<u8> {
    Ok(day(text)?.number())
}
