//! Lays a picture out as boxes, signs and text, which SVG and PNG then only have to paint. Under a
//! heading stands the map with its rulers, and beside it are the legend and the chart.

use aoc_grid::{Heading, Point, Size};
use colorous::Color;
use itertools::Itertools;

use super::{BLUE, Chart, GREY, Picture, SHADES, Shape, Stroke, WHITE, Window};
use super::{heading, rgb, shade};

pub const BACKGROUND: Color = rgb(0x0011_1318);
const FLOOR: Color = rgb(0x001b_1e26);

// These lengths are in pixels.
const MARGIN: usize = 48;
const RULER: usize = 44;
const MAP: usize = 1560;
const MAX_CELL: usize = 64;
const LEGEND: usize = 620;
const CHART: usize = 700;
const FONT: usize = 24;
const LINE: usize = 40;

/// Points and sizes are in pixels.
pub struct Scene {
    pub size: Size,
    /// From the bottom up.
    pub figures: Vec<(Color, Figure)>,
}

pub enum Figure {
    /// Each has its top left corner and its size.
    Boxes(Vec<(Point, Size)>),
    /// Discs, or triangles that point one way.
    Signs { heading: Option<Heading>, radius: f32, centres: Vec<Point> },
    /// The middle of the text's height is at `at`.
    Text { text: String, at: Point, font_size: usize, anchor: Anchor },
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Where some cells are drawn, and how many pixels wide each is.
struct Frame<'a> {
    window: &'a Window,
    corner: Point,
    cell: usize,
}

impl Frame<'_> {
    fn corner_of(&self, cell: Point) -> Option<Point> {
        let Point { x, y } = self.window.place(cell)?;
        Some(Point::new(self.corner.x + x * self.cell, self.corner.y + y * self.cell))
    }

    fn centre_of(&self, cell: Point) -> Option<Point> {
        self.corner_of(cell).map(|at| Point::new(at.x + self.cell / 2, at.y + self.cell / 2))
    }

    /// This share of a cell, but no less than `pixels` as long as that fits into one.
    fn share(&self, share: f32, pixels: f32) -> f32 {
        (share * self.cell as f32).max(pixels.min(0.7 * self.cell as f32))
    }
}

impl Scene {
    pub fn new(picture: &Picture) -> Self {
        let cells = picture.window.size();
        let cell = (MAP / cells.width.max(cells.height)).min(MAX_CELL);
        let map = Size { width: cell * cells.width, height: cell * cells.height };
        let top = MARGIN + (picture.caption.len() + 2) * LINE + RULER / 2;
        let frame =
            Frame { window: &picture.window, corner: Point::new(MARGIN + RULER, top), cell };
        let panel = frame.corner.x + map.width + MARGIN;

        let bars = picture.chart.as_ref().map(|chart| chart.bars.len() + 2);
        let panel_height = (picture.layers.len() + bars.unwrap_or(0)) * LINE;
        // No letter of the font is much wider than this, on average.
        let caption = picture.caption.iter().map(|line| line.len() * FONT * 9 / 16).max();
        let right = (panel + bars.map_or(LEGEND, |_| CHART)).max(MARGIN + caption.unwrap_or(0));
        let size =
            Size { width: right + MARGIN, height: top + map.height.max(panel_height) + MARGIN };
        let mut scene =
            Self { size, figures: vec![(FLOOR, Figure::Boxes(vec![(frame.corner, map)]))] };

        let title = Point::new(MARGIN, MARGIN + LINE / 2);
        scene.text(WHITE, &picture.title, title, 2 * FONT - 4, Anchor::Start);
        for (sentence, line) in picture.caption.iter().zip(2..) {
            scene.label(sentence, MARGIN, MARGIN + line * LINE - LINE / 4);
        }
        scene.rulers(&frame);
        for (i, layer) in picture.layers.iter().enumerate() {
            let corner = Point::new(panel, top + i * LINE);
            scene.shape(&layer.shape, &frame);
            scene.shape(&layer.shape.key(), &Frame { window: &Window::KEY, corner, cell: FONT });
            scene.label(&layer.label, panel + 6 * FONT, corner.y + FONT / 2);
        }
        if let Some(chart) = &picture.chart {
            scene.chart(chart, Point::new(panel, top + (picture.layers.len() + 1) * LINE));
        }
        scene
    }

    fn rulers(&mut self, frame: &Frame<'_>) {
        let Window { columns, rows } = frame.window.clone();
        let step =
            [1, 5, 10, 50, 100].into_iter().find(|step| step * frame.cell >= 60).unwrap_or(1);
        let first = Point::new(columns.start, rows.start);
        let mut ticks = Vec::new();
        for x in columns.filter(|x| x % step == 0) {
            let Some(centre) = frame.centre_of(Point { x, ..first }) else { continue };
            let at = Point::new(centre.x, frame.corner.y - 22);
            self.text(GREY, &x.to_string(), at, 20, Anchor::Middle);
            ticks.push((Point::new(at.x - 1, frame.corner.y - 8), Size { width: 2, height: 8 }));
        }
        for y in rows.filter(|y| y % step == 0) {
            let Some(centre) = frame.centre_of(Point { y, ..first }) else { continue };
            let at = Point::new(frame.corner.x - 12, centre.y);
            self.text(GREY, &y.to_string(), at, 20, Anchor::End);
            ticks.push((Point::new(frame.corner.x - 8, at.y - 1), Size { width: 8, height: 2 }));
        }
        self.figures.push((GREY, Figure::Boxes(ticks)));
    }

    fn shape(&mut self, shape: &Shape, frame: &Frame<'_>) {
        match *shape {
            Shape::Blocks(colour, ref cells) => self.blocks(colour, cells, frame),
            Shape::Shades(ref cells) => {
                let mut levels = vec![Vec::new(); SHADES.into()];
                for &(cell, level) in cells {
                    levels[usize::from(level)].push(cell);
                }
                for (cells, level) in levels.iter().zip(0..).filter(|level| !level.0.is_empty()) {
                    self.blocks(shade(level), cells, frame);
                }
            }
            Shape::Line(colour, stroke, ref corners) => self.line(colour, stroke, corners, frame),
            Shape::Dots(colour, ref cells) => {
                let centres = cells.iter().filter_map(|&cell| frame.centre_of(cell)).collect();
                self.signs(colour, None, frame.share(0.28, 0.5), centres);
            }
            Shape::Badge(colour, cell, symbol) => {
                let radius = frame.share(0.42, 0.).max(16.);
                self.disc(colour, frame.centre_of(cell), radius, &symbol.to_string());
            }
            Shape::Steps(colour, ref cells, letter) => {
                for (&cell, step) in cells.iter().zip(1..) {
                    let label = letter.map_or(format!("{step}"), String::from);
                    self.disc(colour, frame.centre_of(cell), frame.share(0.42, 7.), &label);
                }
            }
        }
    }

    /// Neighbours in a row become one box.
    fn blocks(&mut self, colour: Color, cells: &[Point], frame: &Frame<'_>) {
        let side = frame.cell;
        let corners = cells.iter().filter_map(|&cell| frame.corner_of(cell)).collect_vec();
        let runs = corners.chunk_by(|a, b| (a.x + side, a.y) == (b.x, b.y));
        let boxes = runs.map(|run| (run[0], Size { width: run.len() * side, height: side }));
        self.figures.push((colour, Figure::Boxes(boxes.collect())));
    }

    fn line(&mut self, colour: Color, stroke: Stroke, corners: &[Point], frame: &Frame<'_>) {
        let weight = match stroke {
            Stroke::Thin => 1.,
            Stroke::Double => 1.5,
            Stroke::Bold => 2.,
        };
        let thickness = (frame.share(0.1, 2.4) * weight).round() as usize;
        let Window { columns, rows } = frame.window;
        let mut boxes = Vec::new();
        let mut arrows = Heading::ALL.map(|_| Vec::new());
        for (&from, &to) in corners.iter().tuple_windows() {
            // These are the ends of the part of the leg that is in the window.
            let low =
                Point::new(from.x.min(to.x).max(columns.start), from.y.min(to.y).max(rows.start));
            let high = Point::new(
                from.x.max(to.x).min(columns.end - 1),
                from.y.max(to.y).min(rows.end - 1),
            );
            let (Some(low), Some(high)) = (frame.centre_of(low), frame.centre_of(high)) else {
                continue;
            };
            let size =
                Size { width: high.x - low.x + thickness, height: high.y - low.y + thickness };
            boxes.push((Point::new(low.x - thickness / 2, low.y - thickness / 2), size));
            if let Some(heading) = heading(from, to).filter(|_| low != high) {
                // The arrow stands halfway, but between two cells, where no mark hides it.
                let along =
                    (low.manhattan(high) / frame.cell - 1) / 2 * frame.cell + frame.cell / 2;
                let (dx, dy) = if heading.is_vertical() { (0, along) } else { (along, 0) };
                arrows[heading as usize].push(Point::new(low.x + dx, low.y + dy));
            }
        }
        self.figures.push((colour, Figure::Boxes(boxes)));
        let radius = frame.share(0.16, 6.) + thickness as f32 / 2.;
        for (heading, centres) in Heading::ALL.into_iter().zip(arrows) {
            self.signs(colour, Some(heading), radius, centres);
        }
    }

    fn chart(&mut self, chart: &Chart, corner: Point) {
        let labels = chart.label_width() * FONT * 2 / 3;
        let axis = corner.x + labels;
        self.label(&chart.title, corner.x, corner.y + FONT / 2);
        for ((label, count, width), line) in chart.scaled(CHART - labels - 7 * FONT).zip(1..) {
            let top = corner.y + line * LINE;
            let bar = (Point::new(axis + FONT / 2, top), Size { width, height: FONT });
            self.text(WHITE, label, Point::new(axis, top + FONT / 2), FONT, Anchor::End);
            self.figures.push((BLUE, Figure::Boxes(vec![bar])));
            let after = Point::new(axis + FONT + width, top + FONT / 2);
            self.text(GREY, &count.to_string(), after, FONT, Anchor::Start);
        }
    }

    fn disc(&mut self, colour: Color, centre: Option<Point>, radius: f32, label: &str) {
        let Some(centre) = centre else { return };
        self.signs(BACKGROUND, None, 1.05 * radius, vec![centre]);
        self.signs(colour, None, 0.95 * radius, vec![centre]);
        let font_size = (2.6 * radius) as usize / label.len().max(2);
        self.text(BACKGROUND, label, centre, font_size.max(1), Anchor::Middle);
    }

    fn signs(&mut self, colour: Color, heading: Option<Heading>, radius: f32, centres: Vec<Point>) {
        if !centres.is_empty() {
            self.figures.push((colour, Figure::Signs { heading, radius, centres }));
        }
    }

    fn label(&mut self, text: &str, x: usize, y: usize) {
        self.text(WHITE, text, Point::new(x, y), FONT, Anchor::Start);
    }

    fn text(&mut self, colour: Color, text: &str, at: Point, font_size: usize, anchor: Anchor) {
        self.figures.push((colour, Figure::Text { text: text.to_owned(), at, font_size, anchor }));
    }
}
