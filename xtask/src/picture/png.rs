//! A picture as PNG. Its signs are letters of the built-in font, like its text.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, ScaleFont};
use anyhow::Result;
use aoc_grid::Size;

use super::Picture;
use super::scene::{Anchor, BACKGROUND, Figure, Scene};

const DISC: char = '●';
/// These are in the order of the headings.
const TRIANGLES: [char; 4] = ['▲', '▶', '▼', '◀'];
/// The width of those signs, as a share of the font's size.
const SIGN_WIDTH: f32 = 0.762;
/// How far the baseline is below the middle of a text, as a share of the font's size.
const BASELINE: f32 = 0.36;

/// A letter of one size. Its places count from the left end of its baseline.
struct Stamp {
    /// Each pixel that it touches, with the share of it that it covers.
    pixels: Vec<(i32, i32, f32)>,
    centre: ab_glyph::Point,
    advance: f32,
}

struct Canvas {
    size: Size,
    pixels: Vec<[u8; 3]>,
}

pub fn render(picture: &Picture) -> Result<Vec<u8>> {
    let Scene { size, figures } = Scene::new(picture);
    let font = FontRef::try_from_slice(dejavu::sans::regular())?;
    let mut canvas = Canvas { size, pixels: [BACKGROUND.as_array()].repeat(size.area()) };
    let mut letters = HashMap::new();
    for (colour, figure) in figures {
        let colour = colour.as_array();
        match figure {
            Figure::Boxes(boxes) => {
                for (at, Size { width, height }) in boxes {
                    for y in at.y..at.y + height {
                        canvas.pixels[y * size.width + at.x..][..width].fill(colour);
                    }
                }
            }
            Figure::Signs { heading, radius, centres } => {
                let sign = heading.map_or(DISC, |heading| TRIANGLES[heading as usize]);
                let stamp = Stamp::new(&font, sign, 2. * radius / SIGN_WIDTH);
                for at in centres {
                    let (x, y) = (at.x as f32 - stamp.centre.x, at.y as f32 - stamp.centre.y);
                    canvas.stamp(colour, &stamp, x, y);
                }
            }
            Figure::Text { text, at, font_size, anchor } => {
                for letter in text.chars() {
                    let stamp = || Stamp::new(&font, letter, font_size as f32);
                    letters.entry((letter, font_size)).or_insert_with(stamp);
                }
                let stamps = text.chars().map(|letter| &letters[&(letter, font_size)]);
                let width: f32 = stamps.clone().map(|stamp| stamp.advance).sum();
                let mut x = match anchor {
                    Anchor::Start => at.x as f32,
                    Anchor::Middle => at.x as f32 - width / 2.,
                    Anchor::End => at.x as f32 - width,
                };
                for stamp in stamps {
                    canvas.stamp(colour, stamp, x, at.y as f32 + BASELINE * font_size as f32);
                    x += stamp.advance;
                }
            }
        }
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header()?.write_image_data(canvas.pixels.as_flattened())?;
    Ok(bytes)
}

impl Stamp {
    fn new(font: &FontRef<'_>, letter: char, font_size: f32) -> Self {
        let scale = font_size * font.height_unscaled() / font.units_per_em().unwrap_or(1.);
        let font = font.as_scaled(scale);
        let (mut pixels, mut centre) = (Vec::new(), ab_glyph::Point::default());
        if let Some(outline) = font.outline_glyph(font.scaled_glyph(letter)) {
            let ab_glyph::Rect { min, max } = outline.px_bounds();
            centre = ab_glyph::point(min.x.midpoint(max.x), min.y.midpoint(max.y));
            outline.draw(|x, y, share| {
                pixels.push((min.x as i32 + x as i32, min.y as i32 + y as i32, share.min(1.)));
            });
        }
        Self { pixels, centre, advance: font.h_advance(font.glyph_id(letter)) }
    }
}

impl Canvas {
    fn stamp(&mut self, colour: [u8; 3], stamp: &Stamp, x: f32, y: f32) {
        let (left, top) = (x.round() as i32, y.round() as i32);
        for &(dx, dy, share) in &stamp.pixels {
            let at = aoc_grid::Point::new((left + dx) as usize, (top + dy) as usize);
            if self.size.contains(at) {
                let pixel = &mut self.pixels[at.y * self.size.width + at.x];
                for (old, new) in pixel.iter_mut().zip(colour) {
                    *old = (f32::from(*old) * (1. - share) + f32::from(new) * share + 0.5) as u8;
                }
            }
        }
    }
}
