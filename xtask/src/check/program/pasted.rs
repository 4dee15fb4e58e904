//! Finds a map in a file of any kind, and puts other maps in its place in the same form.

use aoc_grid::{Form, Rows};
use itertools::Itertools;

/// A shorter run of a map's characters is taken for punctuation or part of a word.
const MIN_WIDTH: usize = 5;

/// A map, and the text that surrounds its rows.
pub struct PastedMap {
    /// The bare rows, each with an LF.
    pub map: String,
    before: String,
    /// This may hold quotes and indentation as well as a line end.
    between: String,
    after: String,
}

impl PastedMap {
    /// The largest map of this `form` in `text`.
    pub fn find(text: &str, form: Form) -> Option<Self> {
        let symbols = form.markers.iter().map(|marker| marker.symbols).join("") + ".#";
        let is_cell: [bool; 128] = std::array::from_fn(|c| symbols.contains(c as u8 as char));
        let runs = text.split(|c| is_cell.get(c as usize) != Some(&true));
        let runs = runs.filter(|run| run.len() >= MIN_WIDTH).collect_vec();
        let is_map = |rows: &&[&str]| {
            let is_sound = |map: &str| Rows::find(map, form.markers).and_then(|rows| rows.size());
            rows.len() > rows[0].len() / 2 && is_sound(&rows.join("\n")).is_ok()
        };
        let maps = runs.chunk_by(|a, b| a.len() == b.len()).filter(is_map);
        let rows = maps.max_by_key(|rows| rows.len())?;
        let span = |i: usize| text.substr_range(rows[i]);
        Some(Self {
            map: rows.join("\n") + "\n",
            before: text[..span(0)?.start].to_owned(),
            between: text[span(0)?.end..span(1)?.start].to_owned(),
            after: text[span(rows.len() - 1)?.end..].to_owned(),
        })
    }

    /// The form in which the site sends a map, with no map in it yet.
    pub fn bare() -> Self {
        Self { map: String::new(), before: String::new(), between: "\n".into(), after: "\n".into() }
    }

    pub fn width(&self) -> usize {
        self.map.find('\n').unwrap_or(0)
    }

    pub fn is_alone(&self) -> bool {
        [&self.before, &self.between, &self.after].iter().all(|text| text.trim().is_empty())
    }

    /// The whole text, with `map` in place of its own.
    pub fn with(&self, map: &str) -> String {
        format!("{}{}{}", self.before, map.lines().join(&self.between), self.after)
    }
}
