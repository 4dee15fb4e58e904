//! The picture of a race.

use std::cmp::Reverse;

use anyhow::{Result, ensure};
use aoc_grid::{Point, Size};
use day20::{Cheat, Rules, Times, Track};
use itertools::Itertools;

use crate::picture::{Chart, DARK_GREY, ORANGE, PINK, Picture, Shape, WHITE};

const BEST_CHEATS: usize = 4;
const MAX_BARS: u32 = 16;

/// A few seconds' work, and more than the puzzle's rules take on the largest picture.
const MAX_COMPARISONS: u64 = 2_000_000_000;

/// The track with its best cheats, or with the one that is asked for.
pub fn picture(track: &Track, rules: Rules, cheat: Option<(Point, Point)>) -> Result<Picture> {
    let mut picture = Picture::new("Day 20: Race Condition", track.size())?;
    let times = track.times()?;
    let walls = track.size().points().filter(|&cell| !track.contains(cell));
    picture.add("wall", Shape::Blocks(DARK_GREY, walls.collect()));

    let reached =
        track.size().points().filter_map(|cell| Some((cell, times.at(cell)?.0))).collect_vec();
    let latest = reached.iter().map(|&(_, time)| time).max().unwrap_or(1);
    let shades =
        reached.into_iter().map(|(cell, time)| (cell, f64::from(time) / f64::from(latest)));
    picture.add(format!("track, 0 to {latest} ps from the start"), Shape::Shades(shades.collect()));
    picture.caption.push(format!("The honest race takes {} ps.", times.best()));

    if cheat.is_none() {
        draw_best(&mut picture, &times, rules)?;
    }
    picture.add(format!("start at {}", track.start()), Shape::Badge(ORANGE, track.start(), 'S'));
    picture.add(format!("end at {}", track.end()), Shape::Badge(PINK, track.end(), 'E'));

    if let Some((start, end)) = cheat {
        let size @ Size { width, height } = track.size();
        for cell in [start, end] {
            ensure!(
                size.contains(cell),
                "{cell} is off the map, which is {width} by {height} cells"
            );
        }
        picture.add(format!("the cheat {start}:{end}"), Shape::Steps(WHITE, steps(start, end)));
        picture.caption.extend(explain(track, &times, rules, start, end));
    }
    Ok(picture)
}

fn draw_best(picture: &mut Picture, times: &Times<'_>, rules: Rules) -> Result<()> {
    ensure!(
        times.comparisons(rules) <= MAX_COMPARISONS,
        "cheats this long on a map this large take over {MAX_COMPARISONS:e} comparisons to draw; `run` can count them"
    );
    let histogram = times.histogram(rules)?;
    let count: u64 = histogram.iter().map(|&(_, count)| count).sum();
    let Rules { max_cheat, min_saving } = rules;
    picture.caption.push(format!(
        "Cheats of up to {max_cheat} moves that save at least {min_saving} ps: {count}"
    ));
    picture.chart = chart(&histogram);

    // The very best cheats lie on top of each other, so take the best that keep clear.
    let rank = |cheat: &Cheat| (Reverse(cheat.saving), cheat.length());
    let per_start = times.cheats(rules)?.coalesce(|a, b| {
        if a.start == b.start { Ok(std::cmp::min_by_key(a, b, rank)) } else { Err((a, b)) }
    });
    let mut drawn: Vec<Vec<Point>> = Vec::new();
    for Cheat { start, end, saving } in per_start.sorted_by_key(rank) {
        let steps = steps(start, end);
        if drawn.iter().flatten().all(|old| steps.iter().all(|new| new.manhattan(*old) > 1)) {
            picture.add(
                format!("{start}:{end} saves {saving} ps"),
                Shape::Steps(WHITE, steps.clone()),
            );
            drawn.push(steps);
        }
        if drawn.len() == BEST_CHEATS {
            break;
        }
    }
    Ok(())
}

/// One way to walk a cheat: up or down, and then across.
fn steps(start: Point, end: Point) -> Vec<Point> {
    let towards = |from: usize, to: usize| {
        (1..=from.abs_diff(to)).map(move |i| if from < to { from + i } else { from - i })
    };
    let down = towards(start.y, end.y).map(|y| Point::new(start.x, y));
    down.chain(towards(start.x, end.x).map(|x| Point::new(x, end.y))).collect()
}

/// A cheat's saving as a sum, and whether it counts.
fn explain(
    track: &Track,
    times: &Times<'_>,
    rules: Rules,
    start: Point,
    end: Point,
) -> Vec<String> {
    let (Some((before, _)), Some((_, after))) = (times.at(start), times.at(end)) else {
        let (verb, cell) =
            if times.at(start).is_none() { ("starts", start) } else { ("ends", end) };
        let what = if track.contains(cell) { "track that S cannot reach" } else { "a wall" };
        return vec![format!("The cheat does not count: it {verb} at {cell}, which is {what}.")];
    };
    let length = start.manhattan(end) as u64;
    let time = u64::from(before) + length + u64::from(after);
    let saving = u64::from(times.best()).saturating_sub(time);
    let verdict = match () {
        () if length > rules.max_cheat => {
            format!("It does not count: it takes more than {} moves.", rules.max_cheat)
        }
        () if saving < rules.min_saving => {
            format!("It does not count: the least saving is {} ps.", rules.min_saving)
        }
        () => "It counts.".to_owned(),
    };
    let saves = if saving > 0 { format!("{saving} ps") } else { "nothing".to_owned() };
    vec![
        format!(
            "With the cheat: {before} to reach {start} + {length} to {end} + {after} to the end = {time} ps."
        ),
        format!("So it saves {saves}. {verdict}"),
    ]
}

/// Savings are even, so a bar spans an even number of them.
fn chart(histogram: &[(u32, u64)]) -> Option<Chart> {
    let (least, most) = (histogram.first()?.0, histogram.last()?.0);
    let span = (most - least + 2).div_ceil(MAX_BARS).next_multiple_of(2);
    let bars = (least..=most).step_by(span as usize).map(|low| {
        let high = most.min(low + span - 2);
        let count = histogram
            .iter()
            .filter(|(saving, _)| (low..=high).contains(saving))
            .map(|bar| bar.1)
            .sum();
        (if low == high { low.to_string() } else { format!("{low}–{high}") }, count)
    });
    Some(Chart { title: "Cheats by picoseconds saved".to_owned(), bars: bars.collect() })
}
