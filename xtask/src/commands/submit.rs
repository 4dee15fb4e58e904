//! `submit`: sends an answer, unless its verdict is already known.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use crate::cli::OneDay;
use crate::job::Job;
use crate::laps::Part;
use crate::site::{Reply, Site};
use crate::verdicts::{Verdict, Verdicts};
use crate::{files, ui};

#[derive(Args)]
pub struct Submit {
    #[command(flatten)]
    day: OneDay,
    /// The part to send
    #[arg(long)]
    part: Part,
}

impl Submit {
    pub fn run(self) -> Result<()> {
        let Self { day: OneDay { day }, part } = self;
        let mut job = Job::stored(day)?.map_or_else(|| Job::download(day, &Site::new()?), Ok)?;
        job.part = Some(part);
        let answer =
            job.solve()?.answer(part).with_context(|| format!("{part} is not written yet"))?;

        let verdicts = Verdicts::load(&job)?;
        let (is_right, outcome) = match verdicts.settling(part, answer) {
            Some(entry) if entry.accepts(answer) => {
                (true, "was accepted before, so it was not sent again.".to_owned())
            }
            Some(entry) => {
                let file = files::name(&verdicts.path);
                (
                    false,
                    format!(
                        "was not sent: the site has said that {} is {} (see {file}).",
                        entry.answer, entry.verdict
                    ),
                )
            }
            None => {
                let reply = Site::new()?.submit(day.number(), part, answer)?;
                if let Reply::Judged { verdict, .. } = reply {
                    ui::or_report(Verdicts::record(&job, part, answer, verdict));
                }
                (
                    matches!(reply, Reply::Judged { verdict: Verdict::Accepted, .. }),
                    describe(reply, day.number()),
                )
            }
        };
        if !is_right {
            ui::fail();
        }
        ui::print(format_args!("Day {}, {part}: {answer} {outcome}", day.number()))
    }
}

fn describe(reply: Reply, day: u8) -> String {
    let advice = |wait: Option<Duration>| {
        wait.map(|wait| format!(" Wait {} before the next try.", humantime::format_duration(wait)))
            .unwrap_or_default()
    };
    match reply {
        Reply::Judged { verdict: Verdict::Accepted, .. } => {
            "is right. The site has accepted it. ★".to_owned()
        }
        Reply::Judged { verdict: verdict @ Verdict::SomeoneElses, wait } => format!(
            "is {verdict}.{} The input is probably another account's; `{} fetch {day} --force` gets yours.",
            advice(wait),
            ui::program()
        ),
        Reply::Judged { verdict: Verdict::Wrong, wait } => format!("is wrong.{}", advice(wait)),
        Reply::Judged { verdict, wait } => format!("is wrong: {verdict}.{}", advice(wait)),
        Reply::TooSoon { wait } => {
            format!("was not judged: the last answer is too recent.{}", advice(wait))
        }
        Reply::WrongLevel => {
            "was not judged: this part is already solved, or part 1 is still open.".to_owned()
        }
    }
}
