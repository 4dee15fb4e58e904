//! A picture as text, one character to a cell. The characters are enough without their colours.

use anstyle::{Ansi256Color, Reset, RgbColor, Style};
use aoc_grid::{Grid, Point, Size};
use colorous::Color;
use itertools::Itertools;

use super::{BLUE, Chart, GREY, Picture, SHADES, Shape, Stroke, Window, heading, shade};
use crate::ui;

/// The most characters that a cropped picture takes, with its title, legend and caption.
pub const PAGE: Size = Size { width: 80, height: 50 };

/// These are indexed by the sides that the line touches, with one bit for each heading.
const THIN: &str = "·╵╶└╷│┌├╴┘─┴┐┤┬┼";
const DOUBLE: &str = "·║═╚║║╔╠═╝═╩╗╣╦╬";
const BOLD: &str = "•╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";
const ARROWS: [char; 4] = ['↑', '→', '↓', '←'];
const BAR_WIDTH: usize = 40;

/// A character, with the index of its style in a [`Palette`].
type Glyph = (u8, char);

/// The codes that switch to each style. Making one is slow, so it is done once for each layer.
struct Palette {
    has_colour: bool,
    codes: Vec<String>,
}

impl Picture {
    /// The characters that the whole picture takes, with a title above it and a prompt below.
    pub fn text_size(&self) -> Size {
        let Size { width, height } = self.window.size();
        // There are two lines of rulers, and a blank line above both the legend and the caption.
        let lines = 2 + 2 + 2 + self.layers.len() + self.caption.len();
        Size { width: self.margin() + 1 + width, height: height + lines }
    }

    /// Crops the picture around a place, so that it fits both a [`PAGE`] and the `screen`.
    pub fn crop_to_screen(&mut self, (from, to): (Point, Point), screen: Option<Size>) {
        let screen = screen.unwrap_or(PAGE);
        let text = self.text_size();
        let cells = self.size;
        let width = screen.width.min(PAGE.width).saturating_sub(text.width - cells.width).max(1);
        // The title and the caption may take a few more lines once they are wrapped.
        let spare = screen.height.min(PAGE.height - 3).saturating_sub(text.height - cells.height);
        let height = spare.max(from.y.abs_diff(to.y).clamp(2, PAGE.height / 2) + 3);
        self.crop(Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y)), Size { width, height });
    }

    /// The digits of the largest row number.
    fn margin(&self) -> usize {
        (self.size.height - 1).to_string().len()
    }
}

/// The map, its legend and its chart, one above the other.
pub fn render(picture: &Picture) -> String {
    let (map, legend) = map_and_legend(picture);
    let mut blocks = vec![map.iter().map(|line| line.trim_end()).join("\n"), legend.join("\n")];
    blocks.extend(picture.chart.as_ref().map(chart));
    blocks.join("\n\n")
}

/// The map with its legend beside it, for a small map where lines are scarce. If the screen is
/// too narrow for that, the legend goes below.
pub fn render_compact(picture: &Picture) -> String {
    let (map, legend) = map_and_legend(picture);
    let blank = " ".repeat(picture.text_size().width);
    let lines = map.iter().zip_longest(&legend).map(|line| match line.left_and_right() {
        (map, Some(legend)) => format!("{}   {legend}", map.unwrap_or(&blank)),
        (map, None) => map.unwrap_or(&blank).trim_end().to_owned(),
    });
    let lines = lines.collect_vec();
    let fits = |line: &String| {
        anstream::adapter::strip_str(line).to_string().chars().count()
            <= ui::screen().unwrap_or(PAGE).width
    };
    if lines.iter().all(fits) { lines.join("\n") } else { render(picture) }
}

fn map_and_legend(picture: &Picture) -> (Vec<String>, Vec<String>) {
    let window = &picture.window;
    let margin = picture.margin();
    let mut palette = Palette { has_colour: ui::has_colour(), codes: Vec::new() };
    let (plain, faint) = (palette.add(Style::new()), palette.add(ink(GREY).dimmed()));
    let mut canvas = Grid::new(window.size(), (faint, '.'));
    let mut legend = Vec::new();
    let indent = " ".repeat(Window::KEY.columns.len() + 2);
    let room = ui::screen().map_or(usize::MAX, |screen| screen.width.saturating_sub(indent.len()));
    for layer in &picture.layers {
        let style = palette.add_for(&layer.shape);
        draw(&layer.shape, style, window, &mut canvas);
        let mut key = Grid::new(Window::KEY.size(), (plain, ' '));
        draw(&layer.shape.key(), style, &Window::KEY, &mut key);
        let key = key.rows().map(|row| palette.text(row)).join("");
        let label = textwrap::wrap(&layer.label, room).join(&format!("\n{indent}"));
        legend.push(format!("{key}  {label}"));
    }

    let ruler = |text: &str| palette.text(&text.chars().map(|c| (faint, c)).collect_vec());
    let rulers = rulers(window).map(|digits| format!("{:margin$} {}", "", ruler(&digits)));
    let rows = canvas.rows().zip(window.rows.clone());
    let rows = rows.map(|(row, y)| ruler(&format!("{y:margin$} ")) + &palette.text(row));
    (rulers.into_iter().chain(rows).collect(), legend)
}

/// The number of every tenth column, and under that the last digit of each.
fn rulers(window: &Window) -> [String; 2] {
    let columns = window.columns.clone();
    let mut tens = String::new();
    for x in columns.clone().filter(|x| x % 10 == 0 && x + x.to_string().len() <= columns.end) {
        tens = format!("{tens:0$}{x}", x - columns.start);
    }
    [format!("{tens:0$}", columns.len()), columns.map(|x| x % 10).join("")]
}

fn draw(shape: &Shape, style: u8, window: &Window, canvas: &mut Grid<Glyph>) {
    let mut put = |cell, style, symbol| {
        if let Some(at) = window.place(cell) {
            canvas[at] = (style, symbol);
        }
    };
    match shape {
        Shape::Blocks(_, cells) => cells.iter().for_each(|&cell| put(cell, style, '#')),
        Shape::Shades(cells) => cells.iter().for_each(|&(at, level)| put(at, style + level, '.')),
        Shape::Dots(_, cells) => cells.iter().for_each(|&cell| put(cell, style, 'o')),
        Shape::Badge(_, cell, symbol) => put(*cell, style, *symbol),
        Shape::Steps(_, cells, letter) => {
            for (&cell, digit) in cells.iter().zip("1234567890".chars().cycle()) {
                put(cell, style, letter.unwrap_or(digit));
            }
        }
        Shape::Line(_, stroke, corners) => {
            line(corners, *stroke, window).for_each(|(cell, piece)| put(cell, style, piece));
        }
    }
}

/// The pieces of a line, and then an arrow for the middle of each leg.
fn line(corners: &[Point], stroke: Stroke, window: &Window) -> impl Iterator<Item = (Point, char)> {
    let mut sides = Grid::new(window.size(), 0_u8);
    let mut walked = vec![];
    let mut arrows = vec![];
    for (&from, &to) in corners.iter().tuple_windows() {
        let mut at = from;
        while let Some(heading) = heading(at, to)
            && let Some(next) = Size::square(usize::MAX).step(at, heading)
        {
            for (cell, side) in [(at, heading), (next, heading.opposite())] {
                if let Some(place) = window.place(cell) {
                    walked.extend((sides[place] == 0).then_some((cell, place)));
                    sides[place] |= 1 << side as u8;
                }
            }
            if at != from && at.manhattan(from) == to.manhattan(from) / 2 {
                arrows.push((at, ARROWS[heading as usize]));
            }
            at = next;
        }
    }
    let pieces = match stroke {
        Stroke::Thin => THIN,
        Stroke::Double => DOUBLE,
        Stroke::Bold => BOLD,
    };
    let pieces = pieces.chars().collect_vec();
    walked.into_iter().map(move |(cell, at)| (cell, pieces[usize::from(sides[at])])).chain(arrows)
}

fn chart(chart: &Chart) -> String {
    let width = chart.label_width();
    let style = ink(BLUE);
    // A count has at most twelve digits, and a space stands on either side of its bar.
    let room = ui::screen().map_or(BAR_WIDTH, |screen| screen.width.saturating_sub(width + 14));
    let bars = chart.scaled(room.min(BAR_WIDTH)).map(|(label, count, length)| {
        format!("{label:>width$} {style}{}{style:#} {count}", "█".repeat(length))
    });
    format!("{}\n{}", chart.title, bars.format("\n"))
}

impl Palette {
    fn add(&mut self, style: Style) -> u8 {
        self.codes.push(format!("{Reset}{style}"));
        self.codes.len() as u8 - 1
    }

    /// The style of `shape`, or the first of its shades.
    fn add_for(&mut self, shape: &Shape) -> u8 {
        match *shape {
            Shape::Shades(_) => {
                (0..SHADES).map(|level| self.add(paper(shade(level)))).min().unwrap_or_default()
            }
            Shape::Blocks(..) => self.add(ink(GREY)),
            Shape::Line(colour, ..) | Shape::Dots(colour, _) => self.add(ink(colour)),
            Shape::Badge(colour, ..) | Shape::Steps(colour, ..) => self.add(paper(colour)),
        }
    }

    fn text(&self, glyphs: &[Glyph]) -> String {
        let mut text = String::new();
        let mut current = None;
        for &(style, symbol) in glyphs {
            if self.has_colour && current.replace(style) != Some(style) {
                text.push_str(&self.codes[usize::from(style)]);
            }
            text.push(symbol);
        }
        if self.has_colour { format!("{text}{Reset}") } else { text }
    }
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
