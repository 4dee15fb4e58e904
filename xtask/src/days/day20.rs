//! Day 20 for the commands.

mod draw;
mod rules;
mod tutor;

use std::io;

use anyhow::{Context, Result, ensure};
use aoc_grid::{Form, Point};
use clap::Args;
use day20::{Cheat, Rules, Track, reference};

use crate::answer::Part;
use crate::csv;
use crate::day::Day;
use crate::input::Input;
use crate::laps::Laps;
use crate::picture::Picture;
use crate::tutor::Tutor;
pub use rules::ChosenRules;

pub struct Adapter {
    pub rules: ChosenRules,
    pub list: Grouping,
    pub show: OneCheat,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Grouping {
    /// List the number of cheats for each saving
    #[arg(long)]
    histogram: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub struct OneCheat {
    /// Draw this one cheat, and work out its saving
    #[arg(long, value_name = "X,Y:X,Y", value_parser = two_points)]
    cheat: Option<(Point, Point)>,
}

impl Day for Adapter {
    fn number(&self) -> u8 {
        20
    }

    fn solve(&self, input: &Input, laps: &mut Laps) -> Result<()> {
        let track = Track::parse(&input.text)?;
        laps.parsed();
        let race = track.race()?;
        for part in Part::BOTH {
            laps.part(part, || Ok(race.count(self.rules.of(input, part))?))?;
        }
        Ok(())
    }

    fn reference(&self, input: &Input, laps: &mut Laps) -> Result<()> {
        let track = Track::parse(&input.text)?;
        laps.parsed();
        for part in Part::BOTH {
            laps.part(part, || Ok(reference::count(&track, self.rules.of(input, part))?))?;
        }
        Ok(())
    }

    fn form(&self) -> Option<Form> {
        Some(day20::FORM)
    }

    fn example(&self) -> Option<&'static str> {
        Some(day20::EXAMPLE)
    }

    fn generate(&self, size: Option<usize>, seed: u64) -> Result<String> {
        let size = size.unwrap_or(day20::SIDE);
        ensure!(size >= day20::MIN_SIDE, "a track needs a size of at least {}", day20::MIN_SIDE);
        Ok(day20::generate(size, seed))
    }

    fn given_option(&self) -> Option<&'static str> {
        (self.rules.max_cheat.and(Some("--max-cheat")))
            .or(self.rules.min_saving.and(Some("--min-saving")))
            .or(self.list.histogram.then_some("--histogram"))
            .or(self.show.cheat.and(Some("--cheat")))
    }

    fn unusual_rules(&self, input: &Input) -> Option<String> {
        let rules @ Rules { max_cheat, min_saving } = self.rules.of(input, Part::Two);
        (rules != Rules::PART_2)
            .then(|| format!("--max-cheat {max_cheat} --min-saving {min_saving}"))
    }

    fn list(&self, input: &Input, part: Part) -> Result<io::Result<()>> {
        let track = Track::parse(&input.text)?;
        let times = track.times()?;
        let rules = self.rules.of(input, part);
        if self.list.histogram {
            let rows = times.histogram(rules)?.into_iter();
            let rows = rows.map(|(saving, count)| [saving as usize, count as usize]);
            return Ok(csv::print(["saving", "count"], rows));
        }
        let row = |cheat @ Cheat { start, end, saving }: Cheat| {
            [start.x, start.y, end.x, end.y, cheat.length(), saving as usize]
        };
        let header = ["start_x", "start_y", "end_x", "end_y", "length", "saving"];
        Ok(csv::print(header, times.cheats(rules)?.map(row)))
    }

    fn draw(&self, input: &Input, part: Part) -> Result<Picture> {
        draw::picture(&Track::parse(&input.text)?, self.rules.of(input, part), self.show.cheat)
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(&self.rules)
    }
}

fn two_points(text: &str) -> Result<(Point, Point)> {
    let (start, end) =
        text.split_once(':').context("a cheat is X,Y:X,Y, from its start to its end")?;
    Ok((start.parse()?, end.parse()?))
}
