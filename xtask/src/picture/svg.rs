//! A picture as SVG.

use aoc_grid::{Heading, Point, Size};
use itertools::Itertools;
use svg::Document;
use svg::node::element::{Path, Rectangle, Text};

use super::Picture;
use super::scene::{Anchor, BACKGROUND, Figure, Scene};

pub fn render(picture: &Picture) -> String {
    let Scene { size: Size { width, height }, figures } = Scene::new(picture);
    let background = Rectangle::new().set("width", width).set("height", height);
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .set("font-family", "DejaVu Sans, Verdana, sans-serif")
        .add(background.set("fill", format!("#{BACKGROUND:x}")));
    for (colour, figure) in figures {
        let fill = format!("#{colour:x}");
        let path = |data: String| Path::new().set("fill", &*fill).set("d", data);
        document = match figure {
            Figure::Boxes(boxes) => {
                let outline = |(at, Size { width, height }): (Point, Size)| {
                    format!("M{at}h{width}v{height}h-{width}z")
                };
                let outlines = boxes.into_iter().map(outline).join("");
                document.add(path(outlines).set("shape-rendering", "crispEdges"))
            }
            Figure::Signs { heading, radius, centres } => {
                let outline = sign(heading, (10. * radius).round() / 10.);
                document.add(path(centres.iter().map(|at| format!("M{at}{outline}")).join("")))
            }
            Figure::Text { text, at, font_size, anchor } => {
                let anchor = match anchor {
                    Anchor::Start => "start",
                    Anchor::Middle => "middle",
                    Anchor::End => "end",
                };
                let text = Text::new(text).set("x", at.x).set("y", at.y).set("dy", "0.36em");
                document.add(
                    text.set("fill", fill).set("font-size", font_size).set("text-anchor", anchor),
                )
            }
        };
    }
    format!("{document}\n")
}

/// The outline of a disc or a triangle, from its centre.
fn sign(heading: Option<Heading>, r: f32) -> String {
    let d = 2. * r;
    match heading {
        None => format!("m-{r},0a{r},{r} 0 0 0 {d},0a{r},{r} 0 0 0 -{d},0z"),
        Some(Heading::North) => format!("m0,-{r}l{r},{d}h-{d}z"),
        Some(Heading::East) => format!("m{r},0l-{d},{r}v-{d}z"),
        Some(Heading::South) => format!("m0,{r}l-{r},-{d}h{d}z"),
        Some(Heading::West) => format!("m-{r},0l{d},-{r}v{d}z"),
    }
}
