//! The picture of a race.

use std::cmp::Reverse;

use anyhow::Result;
use aoc_grid::Point;
use day20::{Cheat, Rules, Times, Track};

use crate::picture::{Chart, DARK_GREY, ORANGE, PINK, Picture, SHADES, Shape, WHITE};

/// The marks of the best cheats.
const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];
const MAX_BARS: u32 = 16;

/// The track with its best cheats, or with the one that is asked for.
pub fn picture(track: &Track, rules: Rules, cheat: Option<(Point, Point)>) -> Result<Picture> {
    let mut picture = Picture::new("Day 20: Race Condition", track.size())?;
    let times = track.times()?;
    let walls = track.size().points().filter(|&cell| !track.contains(cell));
    picture.add("wall", Shape::Blocks(DARK_GREY, walls.collect()));

    let reached = || track.size().points().filter_map(|cell| Some((cell, times.at(cell)?.0)));
    let latest = reached().map(|(_, time)| time).max().unwrap_or(1);
    let shades =
        reached().map(|(cell, time)| (cell, (time * u32::from(SHADES - 1) / latest) as u8));
    picture.add(format!("track, 0 to {latest} ps from the start"), Shape::Shades(shades.collect()));
    picture.caption.push(format!("The honest race takes {} ps.", times.best()));

    if cheat.is_none() {
        draw_best(&mut picture, &times, rules)?;
    }
    picture.add(format!("start at {}", track.start()), Shape::Badge(ORANGE, track.start(), 'S'));
    picture.add(format!("end at {}", track.end()), Shape::Badge(PINK, track.end(), 'E'));

    if let Some((start, end)) = cheat {
        let judgement = times.judge(start, end, rules)?.to_string();
        picture.caption.extend(judgement.lines().map(String::from));
        let shape = Shape::Steps(WHITE, steps(start, end), None);
        picture.add(format!("the cheat {start}:{end}"), shape);
        picture.focus = cheat;
    }
    Ok(picture)
}

fn draw_best(picture: &mut Picture, times: &Times<'_>, rules: Rules) -> Result<()> {
    let histogram = times.histogram(rules)?;
    let count: u64 = histogram.iter().map(|&(_, count)| count).sum();
    let Rules { max_cheat, min_saving } = rules;
    picture.caption.push(format!(
        "Cheats of up to {max_cheat} moves that save at least {min_saving} ps: {count}"
    ));
    picture.chart = chart(&histogram);

    // The very best cheats lie on top of each other, so take the best that keep clear.
    let mut cheats = times.best_cheats(rules)?;
    cheats.sort_unstable_by_key(|cheat| (Reverse(cheat.saving), cheat.length(), cheat.start));
    let mut cheats = cheats.into_iter();
    let mut drawn = Vec::new();
    for letter in LETTERS {
        let is_clear = |cheat: &Cheat| {
            let is_far = |new: &Point| drawn.iter().all(|&old| new.manhattan(old) > 1);
            steps(cheat.start, cheat.end).iter().all(is_far)
        };
        let Some(Cheat { start, end, saving }) = cheats.find(is_clear) else { break };
        drawn.extend(steps(start, end));
        let shape = Shape::Steps(WHITE, steps(start, end), Some(letter));
        picture.add(format!("{start}:{end} saves {saving} ps"), shape);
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

/// Savings are even, so a bar spans an even number of them.
fn chart(histogram: &[(u32, u64)]) -> Option<Chart> {
    let (least, most) = (histogram.first()?.0, histogram.last()?.0);
    let span = (most - least + 2).div_ceil(MAX_BARS).next_multiple_of(2);
    let bars = (least..=most).step_by(span as usize).map(|low| {
        let high = most.min(low + span - 2);
        let spanned = histogram.iter().filter(|(saving, _)| (low..=high).contains(saving));
        let count = spanned.map(|(_, count)| count).sum();
        (if low == high { low.to_string() } else { format!("{low}–{high}") }, count)
    });
    Some(Chart { title: "Cheats by picoseconds saved".to_owned(), bars: bars.collect() })
}
