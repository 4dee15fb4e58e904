//! A picture as SVG: a heading, the map, and beside it the legend and the chart.

use std::collections::BTreeMap;

use aoc_grid::Point;
use colorous::Color;
use itertools::Itertools;
use svg::Document;
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::{BLUE, Chart, GREY, Picture, Shape, WHITE, heading, rgb, shade};

const BACKGROUND: Color = rgb(0x0011_1318);
const FLOOR: Color = rgb(0x001b_1e26);

// Lengths in pixels.
const MARGIN: usize = 48;
const MAP: usize = 1560;
const MAX_CELL: usize = 64;
const LEGEND: usize = 500;
const CHART: usize = 700;
const FONT: usize = 24;
const LINE: usize = 40;

const SHADES: f64 = 48.0;

pub fn render(picture: &Picture) -> String {
    let cell = (MAP / picture.size.width.max(picture.size.height)).min(MAX_CELL);
    let (map_width, map_height) = (cell * picture.size.width, cell * picture.size.height);
    let top = MARGIN + (picture.caption.len() + 2) * LINE;

    let mut heading =
        Group::new().add(text(&picture.title, 0, LINE / 2).set("font-size", 2 * FONT - 4));
    for (i, sentence) in picture.caption.iter().enumerate() {
        heading = heading.add(text(sentence, 0, (i + 2) * LINE - LINE / 4));
    }

    let mut map = Group::new().add(rectangle(FLOOR, 0, 0, map_width, map_height));
    let mut panel = Group::new();
    for (i, layer) in picture.layers.iter().enumerate() {
        map = map.add(draw(&layer.shape, cell));
        let key = at(0, i * LINE, Group::new().add(draw(&layer.shape.sample(5), FONT)));
        panel = panel.add(key).add(text(&layer.label, 6 * FONT, i * LINE + FONT / 2));
    }
    let (mut panel_lines, mut panel_width) = (picture.layers.len(), LEGEND);
    if let Some(bars) = &picture.chart {
        panel = panel.add(at(0, (panel_lines + 1) * LINE, chart(bars)));
        (panel_lines, panel_width) = (panel_lines + bars.bars.len() + 2, CHART);
    }

    // No letter of the font is much wider than this, on average.
    let caption_width =
        picture.caption.iter().map(|line| line.len() * FONT * 9 / 16).max().unwrap_or(0);
    let width = 2 * MARGIN + caption_width.max(map_width + MARGIN + panel_width);
    let height = top + map_height.max(panel_lines * LINE) + MARGIN;
    let document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "DejaVu Sans, Verdana, sans-serif")
        .set("font-size", FONT)
        .set("fill", hex(WHITE))
        .add(rectangle(BACKGROUND, 0, 0, width, height))
        .add(at(MARGIN, MARGIN, heading))
        .add(at(MARGIN, top, map))
        .add(at(2 * MARGIN + map_width, top, panel));
    format!("{document}\n")
}

/// Draws in units of cells, with each cell's centre on whole numbers.
fn draw(shape: &Shape, cell: usize) -> Group {
    let group = Group::new().set("transform", format!("scale({cell}) translate(.5 .5)"));
    // A length in cells that stays visible where they are small.
    let at_least = |pixels: f64, cells: f64| cells.max(pixels.min(0.7 * cell as f64) / cell as f64);
    match shape {
        Shape::Blocks(colour, cells) => group.add(squares(*colour, cells)),
        Shape::Shades(cells) => {
            let mut levels = BTreeMap::<_, Vec<_>>::new();
            for &(cell, value) in cells {
                levels.entry((value * SHADES) as u8).or_default().push(cell);
            }
            levels.iter().fold(group, |group, (&level, cells)| {
                group.add(squares(shade(f64::from(level) / SHADES), cells))
            })
        }
        Shape::Line { colour, corners, bold } => {
            let width = at_least(2.4, 0.1) * if *bold { 2. } else { 1. };
            let size = at_least(6., 0.16) + width / 2.;
            let arrows =
                corners.iter().tuple_windows().filter_map(|(&from, &to)| arrow(from, to, size));
            let arrows =
                Path::new().set("fill", hex(*colour)).set("d", arrows.format("").to_string());
            group
                .add(stroke(*colour, width, format!("M{}", corners.iter().format(" "))))
                .add(arrows)
        }
        Shape::Dots(colour, cells) => {
            group.add(stroke(*colour, 0.56, cells.iter().map(|cell| format!("M{cell}h0")).join("")))
        }
        Shape::Badge(colour, at, symbol) => {
            group.add(disc(*colour, *at, &symbol.to_string(), 0.42_f64.max(16. / cell as f64)))
        }
        Shape::Steps(colour, cells) => {
            let radius = at_least(7., 0.42);
            cells.iter().zip(1..).fold(group, |group, (&at, step)| {
                group.add(disc(*colour, at, &step.to_string(), radius))
            })
        }
    }
}

/// A triangle halfway along a leg, but between two cells, where no mark hides it.
fn arrow(from: Point, to: Point, size: f64) -> Option<String> {
    let (dx, dy) = [(0., -1.), (1., 0.), (0., 1.), (-1., 0.)][heading(from, to)? as usize];
    let middle = ((from.manhattan(to) - 1) / 2) as f64 + 0.5;
    let corners = [(middle + size, 0.), (middle - size, size), (middle - size, -size)].map(
        |(ahead, right)| {
            format!(
                "{:.2},{:.2}",
                from.x as f64 + dx * ahead - dy * right,
                from.y as f64 + dy * ahead + dx * right
            )
        },
    );
    Some(format!("M{}z", corners.join(" ")))
}

fn chart(chart: &Chart) -> Group {
    let left = chart.bars.iter().map(|bar| bar.0.chars().count()).max().unwrap_or(0) * FONT * 2 / 3;
    let mut group = Group::new().add(text(&chart.title, 0, FONT / 2));
    for (i, (label, count, length)) in chart.scaled().enumerate() {
        let (y, length) =
            ((i + 1) * LINE, (length * (CHART - left - 7 * FONT) as f64).ceil() as usize);
        group = group
            .add(text(label, left, y + FONT / 2).set("text-anchor", "end"))
            .add(rectangle(BLUE, left + FONT / 2, y, length, FONT))
            .add(
                text(&count.to_string(), left + FONT + length, y + FONT / 2).set("fill", hex(GREY)),
            );
    }
    group
}

/// `cells` must be in reading order for neighbours to merge.
fn squares(colour: Color, cells: &[Point]) -> Path {
    let runs = cells.chunk_by(|a, b| (a.x + 1, a.y) == (b.x, b.y));
    let outlines = runs.map(|run| format!("M{}h{1}v1h-{1}z", run[0], run.len())).join("");
    Path::new()
        .set("fill", hex(colour))
        .set("transform", "translate(-.5 -.5)")
        .set("shape-rendering", "crispEdges")
        .set("d", outlines)
}

fn stroke(colour: Color, width: f64, path: String) -> Path {
    let path = Path::new()
        .set("d", path)
        .set("fill", "none")
        .set("stroke", hex(colour))
        .set("stroke-width", width);
    path.set("stroke-linecap", "round").set("stroke-linejoin", "round")
}

/// The disc is laid out with a radius of 20, since viewers round very small fonts up.
fn disc(colour: Color, at: Point, label: &str, radius: f64) -> Group {
    let circle = Circle::new()
        .set("r", 20)
        .set("fill", hex(colour))
        .set("stroke", hex(BACKGROUND))
        .set("stroke-width", 2);
    let label = text(label, 0, 0)
        .set("text-anchor", "middle")
        .set("fill", hex(BACKGROUND))
        .set("font-size", 52 / label.len().max(2));
    Group::new()
        .set("transform", format!("translate({at}) scale({:.4})", radius / 20.))
        .add(circle)
        .add(label)
}

/// Text whose middle is at height `y`.
fn text(content: &str, x: usize, y: usize) -> Text {
    Text::new(content).set("x", x).set("y", y).set("dy", "0.36em")
}

fn rectangle(colour: Color, x: usize, y: usize, width: usize, height: usize) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", hex(colour))
}

fn at(x: usize, y: usize, group: Group) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}

fn hex(colour: Color) -> String {
    format!("#{colour:x}")
}
