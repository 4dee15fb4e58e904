//! A picture as text, one character to a cell. The characters are enough without their colours.

use anstyle::{Ansi256Color, RgbColor, Style};
use aoc_grid::{Grid, Point, Size};
use colorous::Color;
use itertools::Itertools;

use super::{BLUE, Chart, GREY, Picture, Shape, heading, shade};

/// Indexed by the sides that the line touches, with one bit for each heading.
const THIN: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const BOLD: [char; 16] =
    ['•', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
const BAR_WIDTH: f64 = 40.0;

type Glyph = (Style, char);

pub fn render(picture: &Picture) -> String {
    let mut canvas = Grid::new(picture.size, (ink(GREY).dimmed(), '.'));
    for layer in &picture.layers {
        draw(&layer.shape, picture.size, &mut canvas);
    }
    let legend =
        picture.layers.iter().map(|layer| format!("{}  {}", text(&key(&layer.shape)), layer.label));
    let mut blocks = vec![canvas.rows().map(text).join("\n"), legend.format("\n").to_string()];
    blocks.extend(picture.chart.as_ref().map(chart));
    blocks.push(picture.caption.join("\n"));
    blocks.join("\n\n")
}

fn draw(shape: &Shape, size: Size, canvas: &mut Grid<Glyph>) {
    let glyphs: Vec<(Point, Glyph)> = match shape {
        Shape::Blocks(_, cells) => cells.iter().map(|&cell| (cell, (ink(GREY), '#'))).collect(),
        Shape::Shades(cells) => {
            cells.iter().map(|&(cell, value)| (cell, (paper(shade(value)), '.'))).collect()
        }
        Shape::Dots(colour, cells) => {
            cells.iter().map(|&cell| (cell, (ink(*colour), 'o'))).collect()
        }
        Shape::Badge(colour, cell, symbol) => vec![(*cell, (paper(*colour), *symbol))],
        Shape::Steps(colour, cells) => {
            let digits = "1234567890".chars().cycle().map(|digit| (paper(*colour), digit));
            cells.iter().copied().zip(digits).collect()
        }
        Shape::Line { colour, corners, bold } => {
            let pieces = line(corners, size, if *bold { BOLD } else { THIN });
            pieces.map(|(cell, piece)| (cell, (ink(*colour), piece))).collect()
        }
    };
    for (cell, glyph) in glyphs {
        canvas[cell] = glyph;
    }
}

/// The pieces of a line, and then an arrow for the middle of each leg.
fn line(corners: &[Point], size: Size, pieces: [char; 16]) -> impl Iterator<Item = (Point, char)> {
    let (mut sides, mut arrows) = (Grid::new(size, 0_u8), Vec::new());
    for (&from, &to) in corners.iter().tuple_windows() {
        let mut at = from;
        while let Some(heading) = heading(at, to)
            && let Some(next) = size.step(at, heading)
        {
            sides[at] |= 1 << heading as u8;
            sides[next] |= 1 << heading.opposite() as u8;
            if at != from && at.manhattan(from) == to.manhattan(from) / 2 {
                arrows.push((at, ARROWS[heading as usize]));
            }
            at = next;
        }
    }
    let piece = move |cell| (sides[cell] != 0).then(|| (cell, pieces[usize::from(sides[cell])]));
    size.points().filter_map(piece).chain(arrows)
}

/// A small drawing of the shape, for the legend.
fn key(shape: &Shape) -> Vec<Glyph> {
    let size = Size { width: 5, height: 1 };
    let mut canvas = Grid::new(size, (Style::new(), ' '));
    draw(&shape.sample(size.width), size, &mut canvas);
    canvas.rows().flatten().copied().collect()
}

fn chart(chart: &Chart) -> String {
    let width = chart.bars.iter().map(|bar| bar.0.chars().count()).max().unwrap_or(0);
    let style = ink(BLUE);
    let bars = chart.scaled().map(|(label, count, length)| {
        let bar = "█".repeat((length * BAR_WIDTH).ceil() as usize);
        format!("{label:>width$} {style}{bar}{style:#} {count}")
    });
    format!("{}\n{}", chart.title, bars.format("\n"))
}

fn text(glyphs: &[Glyph]) -> String {
    let runs = glyphs.chunk_by(|a, b| a.0 == b.0);
    runs.map(|run| format!("{0}{1}{0:#}", run[0].0, run.iter().map(|glyph| glyph.1).format("")))
        .join("")
}

/// Text in this colour.
fn ink(colour: Color) -> Style {
    nearest(colour).on_default()
}

/// Black text on this colour.
fn paper(colour: Color) -> Style {
    Ansi256Color(16).on(nearest(colour))
}

/// Not every terminal has more than 256 colours.
fn nearest(Color { r, g, b }: Color) -> Ansi256Color {
    anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b))
}
