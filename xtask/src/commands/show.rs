//! `show`: draws the answer.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use aoc_grid::{Point, Size};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::answer::Part;
use crate::args::OneJob;
use crate::days::{Options, RuleOptions, ShowOptions};
use crate::input::Source;
use crate::picture::{Picture, png, svg, terminal};
use crate::store;
use crate::ui::{self, BOLD, Status};

#[derive(Args)]
#[command(mut_arg("part", |part| part.help("The part to draw [default: 2]")))]
pub struct Show {
    #[command(flatten)]
    job: OneJob,
    /// Draw only the cells around this one, in at most 80 by 50 characters
    #[arg(long, value_name = "X,Y")]
    around: Option<Point>,
    /// Write the picture to this .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_encoder))]
    out: Option<(PathBuf, Encoder)>,
    #[command(flatten)]
    options: ShowOptions,
    #[command(flatten)]
    rules: RuleOptions,
}

type Encoder = fn(&Picture) -> Result<Vec<u8>>;

fn with_encoder(path: PathBuf) -> Result<(PathBuf, Encoder), &'static str> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => Ok((path, |picture| Ok(svg::render(picture).into_bytes()))),
        Some("png") => Ok((path, png::render)),
        _ => Err("the file's name must end in .svg or .png"),
    }
}

impl Show {
    pub fn run(self) -> Result<Status> {
        let options = Options { rules: self.rules, show: self.options, ..Options::default() };
        let job = self.job.job(options)?;
        let draw = || job.day.draw(&job.input, job.part.unwrap_or(Part::Two));
        let picture = ui::with_progress(job.is_large(), "solving", draw);
        let mut picture = picture.map_err(|error| job.explain(error))?;
        if let Some(at) = self.around {
            let size @ Size { width, height } = picture.size;
            ensure!(size.contains(at), "{at} is off the map, which is {width} by {height} cells");
            picture.crop_to_screen((at, at), ui::screen().filter(|_| self.out.is_none()));
        }

        if let Some((path, encode)) = self.out {
            if job.input.source == Source::Sample {
                picture.title += " (a generated sample)";
            }
            let bytes = ui::with_progress(job.is_large(), "drawing", || encode(&picture))?;
            store::write_output(&path, &bytes, &job.input)?;
            ui::print(format_args!("{}\n{}", job.title(), picture.caption.join("\n")))?;
        } else {
            print(&job.title(), picture, self.around.is_some())?;
        }
        Ok(Status::Success)
    }
}

/// Prints the picture so that no line wraps in a terminal. A pipe gets it whole.
fn print(title: &str, mut picture: Picture, is_cropped: bool) -> Result<()> {
    let need = picture.text_size();
    let screen = ui::screen().unwrap_or(Size::square(usize::MAX));
    if !is_cropped && (need.width > screen.width || need.height > screen.height) {
        match picture.focus {
            Some(place) => picture.crop_to_screen(place, Some(screen)),
            None => picture.caption.push(format!(
                "The whole map takes {need} characters, and this terminal has {screen}. \
                Add --around X,Y to see a part, or --out FILE.png to see it all."
            )),
        }
    }
    let width = if is_cropped { screen.width.min(terminal::PAGE.width) } else { screen.width };
    ui::print(format_args!("{BOLD}{}{BOLD:#}", textwrap::fill(title, width)))?;
    if picture.text_size().width <= screen.width {
        ui::print(terminal::render(&picture) + "\n")?;
    }
    ui::print(textwrap::fill(&picture.caption.join("\n"), width))
}
