//! What `check` needs to know of a day.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use aoc_grid::Point;
use itertools::Itertools;

use crate::answer::Part;
use crate::input::Input;
use crate::picture::Picture;

/// A known mistake. Variants of one mistake share its name.
pub struct Lesson {
    pub name: &'static str,
    pub advice: String,
    /// Whether it is also tried together with each other such mistake.
    pub is_paired: bool,
}

/// Some mistakes that a solver might make together, as indices into [`Tutor::lessons`].
pub type Theory = Vec<usize>;

/// One thing that a part counts: a cell, or a start and an end. A user's may be off the map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub start: [i32; 2],
    pub end: Option<[i32; 2]>,
}

pub trait Tutor {
    /// The known mistakes, from the most common.
    fn lessons(&self) -> Vec<Lesson>;

    /// The number that each theory gives, or `None` if it makes a solver run for ever. It fails if
    /// the map is too large.
    fn numbers(&self, input: &Input, part: Part, theories: &[Theory]) -> Result<Vec<Option<u64>>>;

    /// What is counted under a theory, sorted. With no mistake in it, that is the right list.
    fn entries(&self, input: &Input, part: Part, theory: &Theory) -> Result<Vec<Entry>>;

    /// Whether an entry has an end.
    fn entries_have_ends(&self) -> bool;

    /// The simplest of some entries on the map, and a picture of why it counts or does not.
    fn explain(&self, input: &Input, part: Part, entries: &[Entry]) -> Result<(Entry, Picture)>;

    /// Figures that grow with a map, and that a program may print or put a limit on, with names.
    fn figures(&self, input: &Input) -> Result<Vec<(&'static str, usize)>>;

    fn trial_maps(&self) -> TrialMaps;
}

/// How a day makes the maps on which a program is tried.
pub struct TrialMaps {
    /// The sides of maps that are just large enough to show the known mistakes.
    pub small_sides: RangeInclusive<usize>,
    /// A map on which even a poor solver ends at once.
    pub easiest: &'static str,
    /// Whether a map keeps the promises of the real inputs.
    pub is_fair: fn(&str) -> bool,
    /// A fair map with about this side, from a seed.
    pub random: fn(usize, u64) -> String,
    /// The character with which a map can be filled up to a larger size.
    pub filler: char,
    /// Fair maps that are like this one but simpler, boldest change first.
    pub simpler: fn(&str) -> Box<dyn Iterator<Item = String> + '_>,
}

impl Entry {
    pub fn new(start: Point, end: Option<Point>) -> Self {
        let place = |Point { x, y }| [x as i32, y as i32];
        Self { start: place(start), end: end.map(place) }
    }

    /// Its start and its end, or its one cell twice. A negative number lands far off any map.
    pub fn cells(self) -> (Point, Point) {
        let cell = |[x, y]: [i32; 2]| Point::new(x as usize, y as usize);
        (cell(self.start), cell(self.end.unwrap_or(self.start)))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = [self.start].into_iter().chain(self.end);
        f.write_str(&places.map(|[x, y]| format!("{x},{y}")).join(":"))
    }
}
