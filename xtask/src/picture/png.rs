//! A picture as PNG. Its signs are letters of the built-in font, like its text.
//!
//! A pixel is one byte, an index into a palette, which makes the file a fifth of the size.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, ScaleFont};
use anyhow::Result;
use aoc_grid::Size;
use itertools::Itertools;

use super::Picture;
use super::scene::{Anchor, BACKGROUND, Figure, Scene};

const DISC: char = '●';
/// These are in the order of the headings.
const TRIANGLES: [char; 4] = ['▲', '▶', '▼', '◀'];
/// The width of those signs, as a share of the font's size.
const SIGN_WIDTH: f32 = 0.762;
/// How far the baseline is below the middle of a text, as a share of the font's size.
const BASELINE: f32 = 0.36;

/// A letter covers a pixel in this many steps, so that its edges need few colours.
const STEPS: u8 = 4;

/// A letter of one size. Its places count from the left end of its baseline.
struct Stamp {
    /// Each pixel that it touches, with the steps by which it covers that.
    pixels: Vec<(i32, i32, u8)>,
    centre: ab_glyph::Point,
    advance: f32,
}

struct Canvas {
    size: Size,
    pixels: Vec<u8>,
    palette: Vec<[u8; 3]>,
    /// For each colour of the palette and each step, what the present ink makes of it.
    blends: [[Option<u8>; STEPS as usize + 1]; 256],
    ink: u8,
}

pub fn render(picture: &Picture) -> Result<Vec<u8>> {
    let Scene { size, figures } = Scene::new(picture);
    let font = FontRef::try_from_slice(dejavu::sans::regular())?;
    // The plain colours go in first, so that only blends can find the palette full.
    let colours = [BACKGROUND].into_iter().chain(figures.iter().map(|&(colour, _)| colour));
    let palette = colours.map(|colour| colour.as_array()).unique().collect();
    let pixels = vec![0; size.area()];
    let mut canvas = Canvas { size, pixels, palette, blends: [[None; _]; _], ink: 0 };
    let mut letters = HashMap::new();
    for (colour, figure) in figures {
        canvas.ink = canvas.index(colour.as_array());
        canvas.blends = [[None; _]; _];
        match figure {
            Figure::Boxes(boxes) => {
                for (at, Size { width, height }) in boxes {
                    for y in at.y..at.y + height {
                        canvas.pixels[y * size.width + at.x..][..width].fill(canvas.ink);
                    }
                }
            }
            Figure::Signs { heading, radius, centres } => {
                let sign = heading.map_or(DISC, |heading| TRIANGLES[heading as usize]);
                let stamp = Stamp::new(&font, sign, 2. * radius / SIGN_WIDTH);
                for at in centres {
                    let (x, y) = (at.x as f32 - stamp.centre.x, at.y as f32 - stamp.centre.y);
                    canvas.stamp(&stamp, x, y);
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
                    canvas.stamp(stamp, x, at.y as f32 + BASELINE * font_size as f32);
                    x += stamp.advance;
                }
            }
        }
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.width as u32, size.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(canvas.palette.as_flattened());
    encoder.set_compression(png::Compression::Fastest);
    encoder.set_filter(png::Filter::Paeth);
    encoder.write_header()?.write_image_data(&canvas.pixels)?;
    Ok(bytes)
}

impl Stamp {
    fn new(font: &FontRef<'_>, letter: char, font_size: f32) -> Self {
        let scale = font_size * font.height_unscaled() / font.units_per_em().unwrap_or(1.);
        let font = font.as_scaled(scale);
        let mut pixels = Vec::new();
        let mut centre = ab_glyph::Point::default();
        if let Some(outline) = font.outline_glyph(font.scaled_glyph(letter)) {
            let ab_glyph::Rect { min, max } = outline.px_bounds();
            centre = ab_glyph::point(min.x.midpoint(max.x), min.y.midpoint(max.y));
            outline.draw(|x, y, share| {
                let steps = (share.min(1.) * f32::from(STEPS)).round() as u8;
                pixels.push((min.x as i32 + x as i32, min.y as i32 + y as i32, steps));
            });
        }
        Self { pixels, centre, advance: font.h_advance(font.glyph_id(letter)) }
    }
}

impl Canvas {
    fn stamp(&mut self, stamp: &Stamp, x: f32, y: f32) {
        let (left, top) = (x.round() as i32, y.round() as i32);
        for &(dx, dy, steps) in &stamp.pixels {
            let at = aoc_grid::Point::new((left + dx) as usize, (top + dy) as usize);
            if self.size.contains(at) {
                let at = at.y * self.size.width + at.x;
                self.pixels[at] = self.blend(self.pixels[at].into(), steps);
            }
        }
    }

    fn blend(&mut self, old: usize, steps: u8) -> u8 {
        let blend = self.blends[old][usize::from(steps)].unwrap_or_else(|| {
            let (paper, ink) = (self.palette[old], self.palette[usize::from(self.ink)]);
            let share = f32::from(steps) / f32::from(STEPS);
            let mix = |i: usize| f32::from(paper[i]) * (1. - share) + f32::from(ink[i]) * share;
            self.index([0, 1, 2].map(|i| mix(i).round() as u8))
        });
        *self.blends[old][usize::from(steps)].insert(blend)
    }

    /// The place of `colour` in the palette, or of the nearest colour once the palette is full.
    fn index(&mut self, colour: [u8; 3]) -> u8 {
        if self.palette.len() < self.blends.len() && !self.palette.contains(&colour) {
            self.palette.push(colour);
        }
        let distance = |other: &[u8; 3]| (0..3).map(|i| other[i].abs_diff(colour[i])).max();
        self.palette.iter().position_min_by_key(distance).unwrap_or(0) as u8
    }
}
