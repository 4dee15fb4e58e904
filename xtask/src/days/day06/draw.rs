//! The pictures of a patrol.

use anyhow::Result;
use aoc_grid::Point;
use day06::{Lab, Route};

use crate::answer::Part;
use crate::picture::{BLUE, GREEN, GREY, ORANGE, PINK, Picture, Shape, Stroke, WHITE, YELLOW};

/// The patrol, and for part 2 the cells where a rock makes a loop.
pub fn patrol(lab: &Lab, part: Part) -> Result<Picture> {
    let mut picture = rocks(lab)?;
    let patrol = lab.patrol()?;
    let route = lab.route();
    picture.add("patrol", Shape::Line(BLUE, Stroke::Thin, corners(&route)));
    picture.caption.push(format!("Part 1, cells visited: {}", patrol.count()));
    let mut spots = Vec::new();
    if part == Part::Two {
        spots = patrol.loop_spots().cells();
        let count = spots.len();
        picture.caption.push(format!("Part 2, cells where a rock makes her loop: {count}"));
        picture.add("a rock here makes her loop", Shape::Dots(ORANGE, spots.clone()));
    }
    add_ends(&mut picture, lab, &route, &spots);
    Ok(picture)
}

/// Her way with one more rock: up to her first bump into it, after that, and round any loop.
pub fn obstruction(lab: &Lab, rock: Point) -> Result<Picture> {
    let mut picture = rocks(lab)?;
    let route = lab.route_with_obstruction(rock)?;
    let corners = corners(&route);
    let last = corners.len() - 1;
    let bump =
        route.legs().position(|(guard, at)| lab.size().step(at, guard.heading) == Some(rock));
    let bump = bump.map(|leg| leg + 1);

    // Her last leg before a loop may lie wholly on it.
    let length = |leg: usize| corners[leg].manhattan(corners[leg + 1]);
    let is_covered = |first: usize| length(first - 1) <= length(last - 1);
    let end = route.loop_start().map_or(last, |first| first - usize::from(is_covered(first)));
    let before = corners[..=bump.unwrap_or(end).min(end)].to_vec();
    let label = if bump.is_some() { "her way before the bump" } else { "patrol" };
    picture.add(label, Shape::Line(BLUE, Stroke::Thin, before));
    if let Some(bump) = bump.filter(|&bump| bump < end) {
        let after = corners[bump..=end].to_vec();
        picture.add("her way after the bump", Shape::Line(GREEN, Stroke::Double, after));
    }
    if let Some(first) = route.loop_start() {
        picture.add("loop", Shape::Line(YELLOW, Stroke::Bold, corners[first..].to_vec()));
    }
    add_ends(&mut picture, lab, &route, &[]);
    picture.add(format!("obstruction at {rock}"), Shape::Badge(ORANGE, rock, 'O'));
    if let Some(at) = bump.map(|bump| corners[bump]) {
        let mark = Shape::Steps(GREEN, vec![at], Some('!'));
        picture.add(format!("her first bump into it, at {at}"), mark);
    }

    picture.caption.push(match route.loop_start() {
        Some(first) => {
            format!("With a rock at {rock} the guard loops, in a round of {} turns.", last - first)
        }
        None => format!("With a rock at {rock} the guard leaves the map."),
    });
    picture.caption.extend(bump.is_none().then(|| "She never meets that rock.".to_owned()));
    picture.focus = Some((rock, rock));
    Ok(picture)
}

fn rocks(lab: &Lab) -> Result<Picture> {
    let mut picture = Picture::new("Day 6: Guard Gallivant", lab.size())?;
    picture.add("rock", Shape::Blocks(GREY, lab.rocks().to_vec()));
    Ok(picture)
}

/// Her start, and the end of each leg.
fn corners(route: &Route) -> Vec<Point> {
    let start = route.legs().take(1).map(|(guard, _)| guard.at);
    start.chain(route.legs().map(|(_, stop)| stop)).collect()
}

fn add_ends(picture: &mut Picture, lab: &Lab, route: &Route, spots: &[Point]) {
    if let (None, Some((_, exit))) = (route.loop_start(), route.legs().last()) {
        let hidden = if spots.contains(&exit) { "; a rock here loops too" } else { "" };
        picture.add(format!("exit at {exit}{hidden}"), Shape::Badge(PINK, exit, 'X'));
    }
    let start = lab.guard();
    let symbol = ['^', '>', 'v', '<'][start.heading as usize];
    picture.add(format!("start at {}", start.at), Shape::Badge(WHITE, start.at, symbol));
}
