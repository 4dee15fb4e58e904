//! The maps on which a program is tried.

use anyhow::{Context, Result};
use aoc_grid::Rows;
use itertools::{Itertools, iproduct};

use super::case::Case;
use crate::input::Input;

/// The number of small maps is this, divided by their side: the smaller, the less each one shows.
const SMALL_MAPS: usize = 800;

/// Each known mistake is shown by this many of the telling maps.
const MAPS_PER_MISTAKE: usize = 2;

/// The sides of the medium maps are those of a real map, divided by these.
const MEDIUM: [usize; 6] = [8, 8, 8, 6, 6, 4];

/// All of them keep the promises of the real inputs, and are the same on every run.
pub struct Maps {
    /// The first of the small maps that show each known mistake in each part.
    pub telling: Vec<String>,
    pub small: Vec<String>,
    /// These are still quick to solve, but their answers are too large to be right by chance.
    pub medium: Vec<String>,
    /// This has half the side of a real map.
    pub large: String,
    /// The job's own map, unless it breaks those promises.
    pub own: Option<String>,
    /// The side of a real map.
    pub real_side: usize,
}

impl Maps {
    pub fn new(case: &Case<'_>) -> Result<Self> {
        let form = case.job.day.form().context("the day has no maps")?;
        let (sides, map) = (&case.maps.small_sides, |(side, seed)| (case.maps.random)(side, seed));
        let small = sides.clone().cycle().take(SMALL_MAPS / sides.end()).sorted_unstable();
        let small = small.zip(0..).map(map).collect_vec();
        let medium = MEDIUM.iter().map(|share| form.side / share).filter(|side| side > sides.end());

        // The program gets the bare rows, as the site would have sent them.
        let rows = Rows::find(&case.job.input.text, form.markers)?.text().to_uppercase();
        let own = rows.trim_start_matches('\u{feff}').split_whitespace().join("\n") + "\n";
        Ok(Self {
            telling: telling(case, &small)?,
            small,
            medium: medium.zip(0..).map(map).collect(),
            large: map((form.side / 2, 0)),
            own: Some(own).filter(|own| (case.maps.is_fair)(own)),
            real_side: form.side,
        })
    }

    /// Every map, from those that are likeliest to show a mistake quickly.
    pub fn all(&self) -> impl Iterator<Item = &String> {
        itertools::chain!(&self.telling, &self.small, &self.medium, [&self.large], &self.own)
    }
}

fn telling(case: &Case<'_>, maps: &[String]) -> Result<Vec<String>> {
    let theories = (0..case.lessons.len()).map(|i| vec![i]).collect_vec();
    let (mut shown, mut telling) = (Vec::new(), Vec::new());
    for (map, part) in iproduct!(maps, case.parts()) {
        let input = Input::generated(map);
        let right = case.right(&input, part)?;
        let numbers = case.tutor.numbers(&input, part, &theories)?.into_iter().zip(&case.lessons);
        let wrong = numbers.filter(|(number, _)| number.is_some_and(|number| number != right));
        for mistake in wrong.map(|(_, lesson)| (lesson.name, part)).dedup() {
            if shown.iter().filter(|&&old| old == mistake).count() < MAPS_PER_MISTAKE {
                shown.push(mistake);
                telling.push(map.clone());
            }
        }
    }
    telling.dedup();
    Ok(telling)
}
