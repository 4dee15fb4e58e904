//! Day 20 for the commands.

mod draw;

use anyhow::{Context, Result, ensure};
use aoc_grid::Point;
use clap::{Arg, ArgAction, value_parser};
use day20::{Cheat, Rules, Track, reference};

use super::{Day, option, point};
use crate::csv::Csv;
use crate::job::{Job, Source};
use crate::laps::{Laps, Part};
use crate::picture::Picture;

/// No cheat on the example saves 100, so the puzzle counts from here instead.
const EXAMPLE_SAVING: u64 = 50;

pub struct Adapter;

impl Day for Adapter {
    fn number(&self) -> u8 {
        20
    }

    fn solve(&self, job: &Job, laps: &mut Laps) -> Result<()> {
        let track = Track::parse(&job.text)?;
        laps.parsed();
        let race = track.race()?;
        Part::BOTH
            .into_iter()
            .try_for_each(|part| laps.part(part, || Ok(race.count(rules(job, part))?)))
    }

    fn reference(&self, job: &Job, laps: &mut Laps) -> Result<()> {
        let track = Track::parse(&job.text)?;
        laps.parsed();
        Part::BOTH.into_iter().try_for_each(|part| {
            laps.part(part, || Ok(reference::count(&track, rules(job, part))?))
        })
    }

    fn recognises(&self, text: &str) -> Option<bool> {
        Some(Track::parse(text).is_ok())
    }

    fn example(&self) -> Option<&'static str> {
        Some(day20::EXAMPLE)
    }

    fn generate(&self, size: Option<usize>, seed: u64) -> Result<String> {
        let size = size.unwrap_or(day20::SIDE);
        ensure!(size >= day20::MIN_SIDE, "a track needs a size of at least {}", day20::MIN_SIDE);
        Ok(day20::generate(size, seed))
    }

    fn options(&self, command: &str) -> Vec<Arg> {
        let own = match command {
            "run" | "bench" => None,
            "list" => Some(
                option("histogram", "List the number of cheats for each saving")
                    .action(ArgAction::SetTrue),
            ),
            "show" => Some(
                option("cheat", "Draw this one cheat, and work out its saving")
                    .value_name("X,Y:X,Y")
                    .value_parser(two_points),
            ),
            _ => return Vec::new(),
        };
        let max_cheat = option("max-cheat", "The longest cheat in part 2 [default: 20]");
        let min_saving = option(
            "min-saving",
            "The least saving that counts [default: 100, or 50 on the example]",
        );
        let limits = [
            max_cheat.value_parser(value_parser!(u64)),
            min_saving.value_parser(value_parser!(u64).range(1..)),
        ];
        limits.into_iter().map(|arg| arg.value_name("N")).chain(own).collect()
    }

    fn unusual_rules(&self, job: &Job) -> Option<String> {
        let rules @ Rules { max_cheat, min_saving } = rules(job, Part::Two);
        (rules != Rules::PART_2)
            .then(|| format!("--max-cheat {max_cheat} --min-saving {min_saving}"))
    }

    fn list(&self, job: &Job, csv: Csv) -> Result<()> {
        let track = Track::parse(&job.text)?;
        let (times, rules) = (track.times()?, rules(job, job.part.unwrap_or(Part::Two)));
        if job.option("histogram") == Some(true) {
            let rows =
                times.histogram(rules)?.into_iter().map(|(saving, count)| [saving.into(), count]);
            return csv.write(["saving", "count"], rows);
        }
        let row = |cheat: Cheat| {
            let Cheat { start, end, saving } = cheat;
            [start.x, start.y, end.x, end.y, cheat.length(), saving as usize]
                .map(|value| value as u64)
        };
        csv.write(
            ["start_x", "start_y", "end_x", "end_y", "length", "saving"],
            times.cheats(rules)?.map(row),
        )
    }

    fn draw(&self, job: &Job) -> Result<Picture> {
        let rules = rules(job, job.part.unwrap_or(Part::Two));
        draw::picture(&Track::parse(&job.text)?, rules, job.option("cheat"))
    }
}

fn rules(job: &Job, part: Part) -> Rules {
    let usual =
        if job.source == Source::Example { EXAMPLE_SAVING } else { Rules::PART_2.min_saving };
    let max_cheat = match part {
        Part::One => Rules::PART_1.max_cheat,
        Part::Two => job.option("max-cheat").unwrap_or(Rules::PART_2.max_cheat),
    };
    Rules { max_cheat, min_saving: job.option("min-saving").unwrap_or(usual) }
}

fn two_points(text: &str) -> Result<(Point, Point)> {
    let (start, end) =
        text.split_once(':').context("a cheat is X,Y:X,Y, from its start to its end")?;
    Ok((point(start)?, point(end)?))
}
