//! The maps on which a program is tried.

use std::cmp::Reverse;

use anyhow::Result;
use aoc_grid::Rows;
use itertools::{Itertools, iproduct};

use crate::answer::Part;
use crate::check::case::Case;
use crate::input::{Input, Source};

/// The number of small maps is this, divided by their side: the smaller, the less each one shows.
const SMALL_MAPS: usize = 640;

/// Each known mistake is shown by this many of the revealing maps.
const MAPS_PER_MISTAKE: usize = 2;

/// The number of middling maps, and how many others each is chosen from.
const MIDDLING_MAPS: usize = 6;
const CHOICES: u64 = 8;

/// The generated maps keep the promises of the real inputs, and are the same on every run.
pub struct Maps {
    /// These are quick to solve, but their answers are too large to be printed by chance.
    pub middling: Vec<String>,
    /// The first of the small maps that show each known mistake in each part.
    pub revealing: Vec<String>,
    pub small: Vec<String>,
    /// These have a quarter and a half of the side of a real map.
    pub larger: [String; 2],
    /// The user's own map. If they have none that is like a real one, a generated one stands in.
    pub own: String,
    pub own_name: String,
}

impl Maps {
    pub fn new(case: &Case<'_>) -> Result<Self> {
        let input = &case.job.input;
        let random = case.maps.random;
        let sides = case.maps.small_sides.clone();
        let first_middling = (case.form.side / 8).max(*sides.end());
        let middling = (first_middling..).take(MIDDLING_MAPS).map(|side| middling(case, side));
        let small = sides.clone().cycle().take(SMALL_MAPS / sides.end()).sorted_unstable();
        let small = small.zip(0..).map(|(side, seed)| random(side, seed)).collect_vec();

        // The program gets the bare rows, as the site would have sent them.
        let rows = Rows::find(&input.text, case.form.markers)?;
        let own = rows.text().to_uppercase().trim_prefix('\u{feff}').split_whitespace().join("\n");
        let is_real = rows.size()?.width == case.form.side && input.source != Source::Sample;
        let (own, own_name) = match &input.source {
            Source::Example if (case.maps.is_fair)(&own) => (own + "\n", "the example".to_owned()),
            source if is_real || (*source != Source::Sample && (case.maps.is_fair)(&own)) => {
                (own + "\n", source.name())
            }
            _ => (random(case.form.side, 0), "a generated map of the real size".to_owned()),
        };
        Ok(Self {
            middling: middling.collect(),
            revealing: revealing(case, &small)?,
            small,
            larger: [4, 2].map(|share| random(case.form.side / share, 0)),
            own,
            own_name,
        })
    }
}

/// A map with large answers, and if possible one on which no known mistake makes a program hang.
fn middling(case: &Case<'_>, side: usize) -> String {
    let maps = (0..CHOICES).map(|i| (case.maps.random)(side, side as u64 * CHOICES + i));
    let least_answer =
        |map: &Input| Part::BOTH.map(|part| case.right(map, part).ok()).into_iter().min();
    let maps = maps.map(Input::generated).sorted_by_cached_key(|map| Reverse(least_answer(map)));
    let always_ends = |map: &Input| {
        let numbers = case.tutor.numbers(map, Part::Two, &case.single_theories());
        numbers.is_ok_and(|numbers| !numbers.contains(&None))
    };
    maps.find_or_first(always_ends).map_or_default(|map| map.text.to_string())
}

fn revealing(case: &Case<'_>, maps: &[String]) -> Result<Vec<String>> {
    let theories = case.single_theories();
    let mut shown = Vec::new();
    let mut revealing = Vec::new();
    for (map, part) in iproduct!(maps, case.parts()) {
        let input = Input::generated(map);
        let right = case.right(&input, part)?;
        let numbers = case.tutor.numbers(&input, part, &theories)?.into_iter().zip(&case.lessons);
        let wrong = numbers.filter(|&(number, _)| number != Some(right));
        for mistake in wrong.map(|(_, lesson)| (lesson.name, part)).dedup() {
            if shown.iter().filter(|&&old| old == mistake).count() < MAPS_PER_MISTAKE {
                shown.push(mistake);
                revealing.push(map.clone());
            }
        }
    }
    revealing.dedup();
    Ok(revealing)
}
