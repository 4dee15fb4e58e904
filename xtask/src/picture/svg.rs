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
            // A disc is a round stroke of no length, which takes the fewest characters.
            Figure::Signs { heading: None, radius, centres } => {
                let dots = path(centres.iter().map(|at| format!("M{at}h0")).join(""));
                let dots = dots.set("stroke-width", (20. * radius).round() / 10.);
                document.add(dots.set("stroke", fill).set("stroke-linecap", "round"))
            }
            Figure::Signs { heading: Some(heading), radius, centres } => {
                let outline = triangle(heading, (10. * radius).round() / 10.);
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

/// The outline of a triangle, from its centre.
fn triangle(heading: Heading, radius: f32) -> String {
    let side = 2. * radius;
    match heading {
        Heading::North => format!("m0,-{radius}l{radius},{side}h-{side}z"),
        Heading::East => format!("m{radius},0l-{side},{radius}v-{side}z"),
        Heading::South => format!("m0,{radius}l-{radius},-{side}h{side}z"),
        Heading::West => format!("m-{radius},0l{side},-{radius}v{side}z"),
    }
}
