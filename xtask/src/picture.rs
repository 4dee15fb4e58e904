//! A picture as plain data. The days fill it in, and the writers know no puzzle.

pub mod png;
mod scene;
pub mod svg;
pub mod terminal;

use std::ops::Range;

use anyhow::{Result, ensure};
use aoc_grid::{Heading, Point, Size};
use colorous::Color;

/// On a larger map, a cell would be too small to see.
const MAX_SIDE: usize = 1500;

/// The number of colours in [`Shape::Shades`].
pub const SHADES: u8 = 48;

// Apart from the greys, these are from Okabe and Ito's palette for colour-blind readers.
pub const DARK_GREY: Color = rgb(0x0026_2933);
pub const GREY: Color = rgb(0x008a_909c);
pub const WHITE: Color = rgb(0x00ff_ffff);
pub const BLUE: Color = rgb(0x0056_b4e9);
pub const GREEN: Color = rgb(0x0000_9e73);
pub const ORANGE: Color = rgb(0x00e6_9f00);
pub const YELLOW: Color = rgb(0x00f0_e442);
pub const PINK: Color = rgb(0x00cc_79a7);

pub struct Picture {
    pub size: Size,
    /// The cells that are shown.
    window: Window,
    pub title: String,
    /// What the picture shows, in sentences.
    pub caption: Vec<String>,
    /// From the bottom up.
    layers: Vec<Layer>,
    pub chart: Option<Chart>,
    /// Opposite corners of the place that the picture is about, if it is not about the whole map.
    pub focus: Option<(Point, Point)>,
}

struct Layer {
    /// Its line in the legend.
    label: String,
    shape: Shape,
}

pub enum Shape {
    /// Solid cells.
    Blocks(Color, Vec<Point>),
    /// Cells, each with a [`shade`].
    Shades(Vec<(Point, u8)>),
    /// A line through corners that are level with each other, with an arrow on each leg.
    Line(Color, Stroke, Vec<Point>),
    /// Small marks.
    Dots(Color, Vec<Point>),
    /// One large mark with a character.
    Badge(Color, Point, char),
    /// Cells that all carry one letter, or else are numbered from 1.
    Steps(Color, Vec<Point>, Option<char>),
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Thin,
    Double,
    Bold,
}

pub struct Chart {
    pub title: String,
    pub bars: Vec<(String, u64)>,
}

/// A rectangle of cells.
#[derive(Clone)]
struct Window {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Picture {
    pub fn new(title: &str, size: Size) -> Result<Self> {
        let Size { width, height } = size;
        ensure!(
            width.max(height) <= MAX_SIDE,
            "the map is {width} by {height} cells, and a picture holds {MAX_SIDE} by {MAX_SIDE}; \
            `run` and `list` take it"
        );
        Ok(Self {
            size,
            window: Window { columns: 0..width, rows: 0..height },
            title: title.to_owned(),
            caption: Vec::new(),
            layers: Vec::new(),
            chart: None,
            focus: None,
        })
    }

    pub fn add(&mut self, label: impl Into<String>, shape: Shape) {
        self.layers.push(Layer { label: label.into(), shape });
    }

    /// Shows at most `room` cells around `centre`, and no chart.
    pub fn crop(&mut self, centre: Point, room: Size) {
        let span = |centre: usize, room: usize, side: usize| {
            let start = centre.saturating_sub(room / 2).min(side.saturating_sub(room));
            start..side.min(start + room)
        };
        let columns = span(centre.x, room.width, self.size.width);
        self.window = Window { columns, rows: span(centre.y, room.height, self.size.height) };
        self.chart = None;
    }
}

impl Window {
    /// The room for a shape's key in the legend.
    const KEY: Self = Self { columns: 0..5, rows: 0..1 };

    fn size(&self) -> Size {
        Size { width: self.columns.len(), height: self.rows.len() }
    }

    /// Where `cell` is in the window, if it is.
    fn place(&self, Point { x, y }: Point) -> Option<Point> {
        let is_shown = self.columns.contains(&x) && self.rows.contains(&y);
        is_shown.then(|| Point::new(x - self.columns.start, y - self.rows.start))
    }
}

impl Shape {
    /// One of the same kind that fills [`Window::KEY`].
    fn key(&self) -> Self {
        let cells = |columns: Range<usize>| columns.map(|x| Point::new(x, 0));
        match *self {
            Self::Blocks(colour, _) => Self::Blocks(colour, cells(2..3).collect()),
            Self::Shades(_) => {
                Self::Shades(cells(0..5).map(|at| (at, at.x as u8 * (SHADES - 1) / 4)).collect())
            }
            Self::Line(colour, stroke, _) => {
                Self::Line(colour, stroke, cells(0..5).step_by(4).collect())
            }
            Self::Dots(colour, _) => Self::Dots(colour, cells(2..3).collect()),
            Self::Badge(colour, _, symbol) => Self::Badge(colour, Point::new(2, 0), symbol),
            Self::Steps(colour, _, None) => Self::Steps(colour, cells(1..4).collect(), None),
            Self::Steps(colour, _, letter) => Self::Steps(colour, cells(2..3).collect(), letter),
        }
    }
}

impl Chart {
    /// Each bar's label, count, and length if the longest is `room`.
    fn scaled(&self, room: usize) -> impl Iterator<Item = (&str, u64, usize)> {
        let most = self.bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
        let length = move |count: u64| (count * room as u64).div_ceil(most) as usize;
        self.bars.iter().map(move |(label, count)| (label.as_str(), *count, length(*count)))
    }

    /// The characters in the longest label.
    fn label_width(&self) -> usize {
        self.bars.iter().map(|bar| bar.0.chars().count()).max().unwrap_or(0)
    }
}

/// Viridis, without the end that is as dark as the walls. `level` is below [`SHADES`].
fn shade(level: u8) -> Color {
    colorous::VIRIDIS.eval_continuous(0.24 + 0.76 * f64::from(level) / f64::from(SHADES - 1))
}

/// The heading from one corner of a line to the next, unless they are the same.
fn heading(from: Point, to: Point) -> Option<Heading> {
    let holds = [to.y < from.y, to.x > from.x, to.y > from.y, to.x < from.x];
    Heading::ALL.into_iter().find(|&heading| holds[heading as usize])
}

const fn rgb(hex: u32) -> Color {
    let [_, r, g, b] = hex.to_be_bytes();
    Color { r, g, b }
}
