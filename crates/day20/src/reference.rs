//! The rules, pair by pair. The fast solver is tested against this one.

use std::collections::VecDeque;

use aoc_grid::{Point, Size};
use hashbrown::HashMap;
use itertools::iproduct;

use crate::error::{Error, afford, afford_records};
use crate::rules::Rules;
use crate::track::Track;

/// Trying one cell here takes about as long as this many comparisons in vectors.
const TRY_COST: u64 = 250;

/// The number of cheats that count under `rules`, by trying every cell near every cell.
///
/// # Errors
/// If no route leads from the start to the end, if the track has over five million cells, or if
/// the count would take over a minute or so.
pub fn count(track: &Track, rules: Rules) -> Result<u64, Error> {
    let cells = track.cells.count();
    let Size { width, height } = track.size();
    let span = |side: usize| (2 * rules.max_cheat.min(side as u64) + 1).min(side as u64);
    afford_records(cells)?;
    afford(cells as u64 * span(width) * span(height) * TRY_COST)?;

    let (from_start, to_end) = (times(track, track.start()), times(track, track.end()));
    let honest_time = *from_start.get(&track.end()).ok_or(Error::NoRoute)?;
    let reach = usize::try_from(rules.max_cheat).unwrap_or(usize::MAX);
    let min_saving = usize::try_from(rules.min_saving.max(1)).unwrap_or(usize::MAX);
    let near =
        |at: usize, len: usize| at.saturating_sub(reach)..=at.saturating_add(reach).min(len - 1);

    let mut cheats = 0;
    for start in track.size().points() {
        let Some(&before) = from_start.get(&start) else { continue };
        for (x, y) in iproduct!(near(start.x, width), near(start.y, height)) {
            let end = Point::new(x, y);
            let length = start.manhattan(end);
            if length <= reach
                && let Some(&after) = to_end.get(&end)
                && honest_time.saturating_sub(before + length + after) >= min_saving
            {
                cheats += 1;
            }
        }
    }
    Ok(cheats)
}

/// The honest time from `origin` to every cell that can be reached.
fn times(track: &Track, origin: Point) -> HashMap<Point, usize> {
    let mut times = HashMap::new();
    let mut queue = VecDeque::from([(origin, 0)]);
    while let Some((cell, time)) = queue.pop_front() {
        if track.contains(cell) && times.try_insert(cell, time).is_ok() {
            queue.extend(track.size().neighbours(cell).map(|next| (next, time + 1)));
        }
    }
    times
}
