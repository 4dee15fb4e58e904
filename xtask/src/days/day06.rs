//! Day 6 for the commands.

use anyhow::Result;
use aoc_grid::Point;
use clap::Arg;
use day06::{Lab, Route, reference};

use super::{Day, option, point};
use crate::csv::Csv;
use crate::job::Job;
use crate::laps::{Laps, Part};
use crate::picture::{BLUE, GREY, ORANGE, PINK, Picture, Shape, WHITE, YELLOW};

pub struct Adapter;

impl Day for Adapter {
    fn number(&self) -> u8 {
        6
    }

    fn solve(&self, job: &Job, laps: &mut Laps) -> Result<()> {
        let lab = Lab::parse(&job.text)?;
        laps.parsed();
        let patrol = lab.patrol()?;
        laps.part(Part::One, || Ok(patrol.count()))?;
        laps.part(Part::Two, || Ok(patrol.loop_spots().count()))
    }

    fn reference(&self, job: &Job, laps: &mut Laps) -> Result<()> {
        let lab = Lab::parse(&job.text)?;
        laps.parsed();
        laps.part(Part::One, || Ok(reference::visited(&lab)?.len() as u64))?;
        laps.part(Part::Two, || Ok(reference::loop_spots(&lab)?.len() as u64))
    }

    fn recognises(&self, text: &str) -> Option<bool> {
        Some(!matches!(Lab::parse(text), Err(day06::Error::Parse(_))))
    }

    fn example(&self) -> Option<&'static str> {
        Some(day06::EXAMPLE)
    }

    fn generate(&self, size: Option<usize>, seed: u64) -> Result<String> {
        Ok(day06::generate(size.unwrap_or(day06::SIDE), seed))
    }

    fn options(&self, command: &str) -> Vec<Arg> {
        let obstruction = option("obstruction", "Draw the patrol with a rock added here");
        Vec::from_iter(
            (command == "show").then(|| obstruction.value_name("X,Y").value_parser(point)),
        )
    }

    fn list(&self, job: &Job, csv: Csv) -> Result<()> {
        let lab = Lab::parse(&job.text)?;
        let patrol = lab.patrol()?;
        let cells =
            if job.part == Some(Part::One) { patrol.cells() } else { patrol.loop_spots().cells() };
        csv.write(["x", "y"], cells.iter().map(|cell| [cell.x as u64, cell.y as u64]))
    }

    fn draw(&self, job: &Job) -> Result<Picture> {
        let lab = Lab::parse(&job.text)?;
        let mut picture = Picture::new("Day 6: Guard Gallivant", lab.size())?;
        picture.add("rock", Shape::Blocks(GREY, lab.rocks().to_vec()));

        let route = if let Some(at) = job.option::<Point>("obstruction") {
            let route = lab.route_with_obstruction(at)?;
            draw_route(&mut picture, &route);
            picture.add(format!("obstruction at {at}"), Shape::Badge(ORANGE, at, 'O'));
            picture.caption.push(match route.loop_start() {
                Some(leg) => format!(
                    "With a rock at {at} the guard loops, in a round of {} turns.",
                    route.legs().skip(leg).count()
                ),
                None => format!("With a rock at {at} the guard leaves the map."),
            });
            route
        } else {
            let (patrol, route) = (lab.patrol()?, lab.route());
            draw_route(&mut picture, &route);
            picture.caption.push(format!("Part 1, cells visited: {}", patrol.count()));
            if job.part != Some(Part::One) {
                let spots = patrol.loop_spots();
                picture
                    .caption
                    .push(format!("Part 2, cells where a rock makes her loop: {}", spots.count()));
                picture.add("a rock here makes her loop", Shape::Dots(ORANGE, spots.cells()));
            }
            route
        };

        if let (None, Some((_, exit))) = (route.loop_start(), route.legs().last()) {
            picture.add(format!("exit at {exit}"), Shape::Badge(PINK, exit, 'X'));
        }
        let start = lab.guard();
        let symbol = ['^', '>', 'v', '<'][start.heading as usize];
        picture.add(format!("start at {}", start.at), Shape::Badge(WHITE, start.at, symbol));
        Ok(picture)
    }
}

fn draw_route(picture: &mut Picture, route: &Route) {
    let starts = route.legs().map(|(guard, _)| guard.at);
    let corners: Vec<_> = starts.chain(route.legs().last().map(|(_, stop)| stop)).collect();
    let line =
        |colour, corners: &[Point], bold| Shape::Line { colour, corners: corners.to_vec(), bold };
    let Some(first) = route.loop_start() else {
        return picture.add("patrol", line(BLUE, &corners, false));
    };

    // Her last leg before the loop may lie wholly on it.
    let length = |leg: usize| corners[leg].manhattan(corners[leg + 1]);
    let is_covered = length(first - 1) <= length(corners.len() - 2);
    picture.add("patrol", line(BLUE, &corners[..=first - usize::from(is_covered)], false));
    picture.add("loop", line(YELLOW, &corners[first..], true));
}
