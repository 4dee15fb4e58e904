//! A picture as PNG: its SVG, painted with a built-in font.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree, fontdb};

use super::{Picture, svg};

pub fn render(picture: &Picture) -> Result<Vec<u8>> {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    let resolvers = Resolvers { font: &FontdbResolver::new(|| fonts), ..Resolvers::default() };
    let tree = Tree::from_str(&svg::render(picture), &Options::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixels = Pixmap::new(size.width(), size.height()).context("the picture has no area")?;
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
