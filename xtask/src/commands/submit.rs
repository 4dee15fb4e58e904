//! `submit`: sends an answer, unless its verdict is already known.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use crate::answer::{Answer, Part};
use crate::day::Day;
use crate::input::Source;
use crate::job::Job;
use crate::site::{Reply, Site, Verdict};
use crate::ui::{self, Status};
use crate::verdicts::{Submission, Verdicts};
use crate::{args, files, store};

#[derive(Args)]
pub struct Submit {
    /// The day, as 6, 06 or day06
    #[arg(value_parser = args::day)]
    day: Arc<dyn Day>,
    /// The part to send
    #[arg(long)]
    part: Part,
    /// Send this instead of the solver's answer, such as letters that you read from a picture
    #[arg(long, value_name = "VALUE", allow_negative_numbers = true, value_parser = typed_answer)]
    answer: Option<Answer>,
}

impl Submit {
    pub fn run(self) -> Result<Status> {
        let Self { day, part, answer } = self;
        let number = day.number();
        let folder = store::folder()?;
        let site = || Site::new(folder.clone());
        let download = || store::download(&site()?, number, day.form());
        let job = Job::new(day.clone(), store::load(&*day)?.map_or_else(download, Ok)?, Some(part));
        let Source::Own(path) = &job.input.source else {
            bail!("{}, so nothing was sent. {}", job.title(), get_yours(number));
        };
        let solve = || job.solve()?.answer(part).cloned().context(format!("{part} has no answer"));
        let answer = &answer.map_or_else(solve, Ok)?;

        // Another submit must not read the verdicts until this one has recorded its reply.
        let _lock = files::lock(&folder.join(".submit-lock"))?;
        let verdicts = Verdicts::load(path, &aoc_input::hash(&job.input.text, day.form()))?;
        let mut status = Status::Failure;
        let outcome = if verdicts.accept(part, answer) {
            status = Status::Success;
            "was accepted before, so it was not sent again.".to_owned()
        } else if let Some(Submission { answer, verdict, .. }) = verdicts.settling(part, answer) {
            let file = files::name(&verdicts.path);
            format!("was not sent: the site has said that {answer} is {verdict} (see {file}).")
        } else {
            files::refuse_read_only(&verdicts.path)?;
            let reply = site()?.submit(number, part, answer)?;
            if let Reply::Judged { verdict, is_someone_elses, .. } = reply {
                let mut said = Vec::from_iter(is_someone_elses.then_some(Verdict::SomeoneElses));
                said.push(verdict);
                said.dedup();
                if verdict == Verdict::Accepted {
                    status = Status::Success;
                }
                let submission = |verdict| Submission { part, answer: answer.clone(), verdict };
                status.or_report(verdicts.record(said.into_iter().map(submission)));
            }
            describe(reply, number)
        };
        ui::print(format_args!("Day {number}, {part}: {answer} {outcome}"))?;
        Ok(status)
    }
}

fn typed_answer(text: &str) -> Result<Answer> {
    let text = text.trim();
    ensure!(!text.is_empty() && !text.contains(char::is_control), "an answer is one line of text");
    let number = text.parse().ok().as_ref().and_then(Answer::from_json);
    // A number too large to be stored exactly stays a text, as does anything in quotes.
    Ok(number.filter(|number| number.text() == text).unwrap_or(Answer::Text(text.to_owned())))
}

fn get_yours(day: u8) -> String {
    format!("`{} fetch {day} --force` gets yours.", ui::program())
}

fn describe(reply: Reply, day: u8) -> String {
    let advice = |wait: Option<Duration>| {
        wait.map_or_default(|wait| {
            format!(" Wait {} before the next try.", humantime::format_duration(wait))
        })
    };
    match reply {
        Reply::Judged { verdict: Verdict::Accepted, .. } => {
            "is right. The site has accepted it. ★".to_owned()
        }
        Reply::Judged { verdict, is_someone_elses: true, wait } => format!(
            "is {} for this account, but right for someone else.{} \
            The input is probably another account's; {}",
            if verdict == Verdict::SomeoneElses { Verdict::Wrong } else { verdict },
            advice(wait),
            get_yours(day)
        ),
        Reply::Judged { verdict: Verdict::Wrong, wait, .. } => format!("is wrong.{}", advice(wait)),
        Reply::Judged { verdict, wait, .. } => format!("is wrong: {verdict}.{}", advice(wait)),
        Reply::TooSoon { wait } => {
            format!("was not judged: the last answer is too recent.{}", advice(wait))
        }
        Reply::WrongLevel => {
            "was not judged: this part is already solved, or part 1 is still open.".to_owned()
        }
    }
}
