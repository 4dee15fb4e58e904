//! Day 6 for `check`.

use anyhow::{Context, Result};
use aoc_grid::Point;
use day06::Lab;
use day06::mistakes::{Mistake, Solver, WayOut, trial_maps};
use itertools::Itertools;

use super::draw;
use crate::answer::Part;
use crate::input::Input;
use crate::picture::{ORANGE, Picture, Shape};
use crate::tutor::{Entry, Lesson, Theory, TrialMaps, Tutor};

pub struct Patrols;

impl Tutor for Patrols {
    fn lessons(&self) -> Vec<Lesson> {
        let lesson = |mistake: Mistake| {
            let (name, advice) = mistake.lesson();
            Lesson { name, advice: advice.to_owned(), is_paired: Mistake::ALL.contains(&mistake) }
        };
        catalogue().into_iter().map(lesson).collect()
    }

    fn numbers(&self, input: &Input, part: Part, theories: &[Theory]) -> Result<Vec<Option<u64>>> {
        let lists = counted(&Lab::parse(&input.text)?, part, theories)?;
        Ok(lists.into_iter().map(|cells| Some(cells?.len() as u64)).collect())
    }

    fn entries(&self, input: &Input, part: Part, theory: &Theory) -> Result<Vec<Entry>> {
        let lab = Lab::parse(&input.text)?;
        let cells = if theory.is_empty() {
            right_cells(&lab, part)?
        } else {
            counted(&lab, part, std::slice::from_ref(theory))?.remove(0).unwrap_or_default()
        };
        Ok(cells.into_iter().map(|cell| Entry::new(cell, None)).collect())
    }

    fn entries_have_ends(&self) -> bool {
        false
    }

    fn explain(&self, input: &Input, part: Part, entries: &[Entry]) -> Result<(Entry, Picture)> {
        let lab = Lab::parse(&input.text)?;
        let route = |at| lab.route_with_obstruction(at).map(|route| route.legs().count());
        let effort = |at: Point| match part {
            Part::One => at.manhattan(lab.guard().at),
            Part::Two => route(at).unwrap_or(0),
        };
        // On a huge map, following her from every cell would take too long.
        let cells = entries.iter().take(10_000).map(|entry| entry.cells().0);
        let at = cells.min_by_key(|&at| effort(at)).context("there is no entry")?;
        let caption = match (part, route(at)) {
            (Part::Two, Ok(_)) => return Ok((Entry::new(at, None), draw::obstruction(&lab, at)?)),
            (Part::Two, Err(error)) => format!("It does not count: {error}."),
            (Part::One, _) if lab.patrol()?.cells().contains(&at) => {
                format!("The guard visits {at}.")
            }
            (Part::One, _) => format!("The guard never visits {at}."),
        };
        let mut picture = draw::patrol(&lab, Part::One)?;
        picture.add(format!("the cell {at}"), Shape::Badge(ORANGE, at, '?'));
        (picture.caption, picture.focus) = (vec![caption], Some((at, at)));
        Ok((Entry::new(at, None), picture))
    }

    fn figures(&self, input: &Input) -> Result<Vec<(&'static str, usize)>> {
        let lab = Lab::parse(&input.text)?;
        let route = lab.route();
        let spots = lab.patrol()?.cells().into_iter();
        let ways_out = spots.filter_map(|spot| WayOut::with_rock(&lab, spot)).collect_vec();
        let most = |of: fn(&WayOut) -> usize| ways_out.iter().map(of).max().unwrap_or(0);
        Ok(vec![
            ("rocks", lab.rocks().len()),
            ("steps of the patrol", route.legs().map(|(from, to)| from.at.manhattan(to)).sum()),
            ("turns of the patrol", route.legs().count() - 1),
            ("most steps to leave with a rock added", most(|way| way.steps)),
            ("most turns to leave with a rock added", most(|way| way.turns)),
        ])
    }

    fn trial_maps(&self) -> TrialMaps {
        use trial_maps::{EASIEST, FILLER, SMALL_SIDES, is_fair, random, simpler};
        TrialMaps {
            small_sides: SMALL_SIDES,
            easiest: EASIEST,
            is_fair,
            random,
            filler: FILLER,
            simpler: |map| Box::new(simpler(map)),
        }
    }
}

/// The cells that `part` counts.
pub fn right_cells(lab: &Lab, part: Part) -> Result<Vec<Point>> {
    let patrol = lab.patrol()?;
    Ok(if part == Part::One { patrol.cells() } else { patrol.loop_spots().cells() })
}

fn catalogue() -> Vec<Mistake> {
    Mistake::ALL.into_iter().chain(Mistake::unpaired()).collect()
}

/// The cells that `part` counts under each theory, unless the solver then never ends.
fn counted(lab: &Lab, part: Part, theories: &[Theory]) -> Result<Vec<Option<Vec<Point>>>> {
    let catalogue = catalogue();
    let mistakes = |theory: &Theory| theory.iter().map(|&i| catalogue[i]).collect_vec();
    let sets = theories.iter().map(mistakes).collect_vec();
    let solver = Solver::new(lab)?;
    Ok(match part {
        Part::One => sets.iter().map(|set| solver.visited(set)).collect(),
        Part::Two => {
            let lists = solver.loop_spots(&sets).into_iter().zip(&sets);
            lists.map(|(cells, set)| (!solver.hangs(set)).then_some(cells)).collect()
        }
    })
}
