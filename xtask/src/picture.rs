//! A picture as plain data. The days fill it in, and the writers know no puzzle.

pub mod png;
pub mod svg;
pub mod terminal;

use anyhow::{Result, ensure};
use aoc_grid::{Heading, Point, Size};
use colorous::Color;

/// On a larger map, a cell would be too small to see.
const MAX_SIDE: usize = 1500;

// Apart from the greys, these are from Okabe and Ito's palette for colour-blind readers.
pub const DARK_GREY: Color = rgb(0x0026_2933);
pub const GREY: Color = rgb(0x008a_909c);
pub const WHITE: Color = rgb(0x00ff_ffff);
pub const BLUE: Color = rgb(0x0056_b4e9);
pub const ORANGE: Color = rgb(0x00e6_9f00);
pub const YELLOW: Color = rgb(0x00f0_e442);
pub const PINK: Color = rgb(0x00cc_79a7);

pub struct Picture {
    size: Size,
    pub title: String,
    /// What the picture shows, in sentences.
    pub caption: Vec<String>,
    /// From the bottom up.
    layers: Vec<Layer>,
    pub chart: Option<Chart>,
}

struct Layer {
    /// Its line in the legend.
    label: String,
    shape: Shape,
}

pub enum Shape {
    /// Solid cells.
    Blocks(Color, Vec<Point>),
    /// Cells, each with a value from 0 to 1 that picks its [`shade`].
    Shades(Vec<(Point, f64)>),
    /// A line through corners that are level with each other, with an arrow on each leg.
    Line { colour: Color, corners: Vec<Point>, bold: bool },
    /// Small marks.
    Dots(Color, Vec<Point>),
    /// One large mark with a character.
    Badge(Color, Point, char),
    /// Cells that are numbered from 1.
    Steps(Color, Vec<Point>),
}

pub struct Chart {
    pub title: String,
    pub bars: Vec<(String, u64)>,
}

impl Picture {
    pub fn new(title: &str, size: Size) -> Result<Self> {
        let Size { width, height } = size;
        ensure!(
            width.max(height) <= MAX_SIDE,
            "the map is {width} by {height} cells, and a picture holds {MAX_SIDE} by {MAX_SIDE}; `run` and `list` take it"
        );
        Ok(Self {
            size,
            title: title.to_owned(),
            caption: Vec::new(),
            layers: Vec::new(),
            chart: None,
        })
    }

    pub fn add(&mut self, label: impl Into<String>, shape: Shape) {
        self.layers.push(Layer { label: label.into(), shape });
    }
}

impl Shape {
    /// One of the same kind for the legend, in a row of `width` cells.
    fn sample(&self, width: usize) -> Self {
        let row = || (0..width).map(|x| Point::new(x, 0));
        let middle = Point::new(width / 2, 0);
        match *self {
            Self::Blocks(colour, _) => Self::Blocks(colour, vec![middle]),
            Self::Shades(_) => {
                Self::Shades(row().map(|cell| (cell, cell.x as f64 / (width - 1) as f64)).collect())
            }
            Self::Line { colour, bold, .. } => {
                Self::Line { colour, bold, corners: row().step_by(width - 1).collect() }
            }
            Self::Dots(colour, _) => Self::Dots(colour, vec![middle]),
            Self::Badge(colour, _, symbol) => Self::Badge(colour, middle, symbol),
            Self::Steps(colour, _) => Self::Steps(colour, row().skip(1).take(3).collect()),
        }
    }
}

impl Chart {
    /// Each bar's label, count, and length from 0 to 1.
    fn scaled(&self) -> impl Iterator<Item = (&str, u64, f64)> {
        let most = self.bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
        self.bars
            .iter()
            .map(move |(label, count)| (label.as_str(), *count, *count as f64 / most as f64))
    }
}

/// Viridis, without the end that is as dark as the walls.
fn shade(value: f64) -> Color {
    colorous::VIRIDIS.eval_continuous(0.24 + 0.76 * value)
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
