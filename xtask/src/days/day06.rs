//! Day 6 for the commands.

mod draw;
mod tutor;

use std::io;

use anyhow::Result;
use aoc_grid::{Form, Point};
use clap::Args;
use day06::{Lab, reference};

use crate::answer::Part;
use crate::csv;
use crate::day::Day;
use crate::input::Input;
use crate::laps::Laps;
use crate::picture::Picture;
use crate::tutor::Tutor;

pub struct Adapter {
    pub show: OneRock,
}

#[derive(Args, Clone, Copy, Default)]
pub struct OneRock {
    /// Draw the patrol with a rock added here
    #[arg(long, value_name = "X,Y")]
    obstruction: Option<Point>,
}

impl Day for Adapter {
    fn number(&self) -> u8 {
        6
    }

    fn solve(&self, input: &Input, laps: &mut Laps) -> Result<()> {
        let lab = Lab::parse(&input.text)?;
        laps.parsed();
        let patrol = lab.patrol()?;
        laps.part(Part::One, || Ok(patrol.count()))?;
        laps.part(Part::Two, || Ok(patrol.loop_spots().count()))
    }

    fn reference(&self, input: &Input, laps: &mut Laps) -> Result<()> {
        let lab = Lab::parse(&input.text)?;
        laps.parsed();
        laps.part(Part::One, || Ok(reference::visited(&lab)?.len()))?;
        laps.part(Part::Two, || Ok(reference::loop_spots(&lab)?.len()))
    }

    fn form(&self) -> Option<Form> {
        Some(day06::FORM)
    }

    fn example(&self) -> Option<&'static str> {
        Some(day06::EXAMPLE)
    }

    fn generate(&self, size: Option<usize>, seed: u64) -> Result<String> {
        Ok(day06::generate(size.unwrap_or(day06::SIDE), seed))
    }

    fn given_option(&self) -> Option<&'static str> {
        self.show.obstruction.and(Some("--obstruction"))
    }

    fn list(&self, input: &Input, part: Part) -> Result<io::Result<()>> {
        let cells = tutor::right_cells(&Lab::parse(&input.text)?, part)?;
        Ok(csv::print(["x", "y"], cells.iter().map(|cell| [cell.x, cell.y])))
    }

    fn draw(&self, input: &Input, part: Part) -> Result<Picture> {
        let lab = Lab::parse(&input.text)?;
        match self.show.obstruction {
            Some(at) => draw::obstruction(&lab, at),
            None => draw::patrol(&lab, part),
        }
    }

    fn tutor(&self) -> Option<&dyn Tutor> {
        Some(&tutor::Patrols)
    }
}
