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

/// The most further maps that are made to tell two mistakes apart.
const SPARE_MAPS: u64 = 400;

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
    real_side: usize,
    filler: char,
    /// Whether the generated maps are filled up to that side.
    are_real_size: bool,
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
            filler: case.maps.filler,
            are_real_size: false,
        })
    }

    /// The maps for a program that has the size of a real input built in.
    pub fn at_real_size(&self, case: &Case<'_>) -> Self {
        let fill = |maps: &[String]| maps.iter().map(|map| self.fill(map, false)).collect();
        Self {
            telling: fill(&self.telling),
            small: Vec::new(),
            medium: fill(&self.medium),
            large: (case.maps.random)(self.real_side, 0),
            own: self.own.clone().filter(|own| own.lines().count() == self.real_side),
            are_real_size: true,
            ..*self
        }
    }

    /// `map` in the top left corner of one of the real size, or else in the bottom right corner.
    pub fn fill(&self, map: &str, is_last: bool) -> String {
        let side = map.lines().count();
        let filler = |length: usize| self.filler.to_string().repeat(length);
        let join =
            |own: &str, rest: String| if is_last { rest + own } else { format!("{own}{rest}") };
        let missing = self.real_side.saturating_sub(side);
        let rows: String = map.lines().map(|row| join(row, filler(missing)) + "\n").collect();
        join(&rows, (filler(self.real_side) + "\n").repeat(missing))
    }

    /// The medium maps, and then many more small ones.
    pub fn spare(&self, case: &Case<'_>) -> impl Iterator<Item = String> {
        let (random, side) = (case.maps.random, *case.maps.small_sides.end());
        let small = (0..SPARE_MAPS).map(move |seed| random(side, !seed));
        let small = small.map(|map| if self.are_real_size { self.fill(&map, false) } else { map });
        self.medium.iter().cloned().chain(small)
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
