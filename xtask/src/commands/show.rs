//! `show`: draws the answer.

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgMatches, Args};

use crate::cli::{self, OneDay, Selection};
use crate::job::Source;
use crate::picture::{Picture, png, svg, terminal};
use crate::{files, ui};

#[derive(Args)]
#[command(mut_arg("input", cli::one_input))]
#[command(mut_arg("part", |part| part.help("The part to draw [default: 2]")))]
pub struct Show {
    #[command(flatten)]
    day: OneDay,
    #[command(flatten)]
    selection: Selection,
    /// Write the picture to this .svg or .png file
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(with_encoder))]
    out: Option<(PathBuf, Encoder)>,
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
    pub fn run(self, options: &ArgMatches) -> Result<()> {
        let Some(job) = self.selection.jobs(&[self.day.day], options).pop() else { return Ok(()) };
        let picture = ui::with_progress(job.is_large(), "solving", || job.day.draw(&job));
        let mut picture = picture.map_err(|error| job.explain(error))?;
        if job.source == Source::Sample {
            picture.title += " (a generated sample)";
        }
        let Some((path, encode)) = self.out else {
            return ui::print(format_args!(
                "{}{}{:#}\n{}",
                ui::BOLD,
                job.title(),
                ui::BOLD,
                terminal::render(&picture)
            ));
        };
        files::write(&path, &ui::with_progress(job.is_large(), "drawing", || encode(&picture))?)?;
        ui::note(format_args!("wrote {}", files::name(&path)));
        ui::print(format_args!("{}\n{}", job.title(), picture.caption.join("\n")))
    }
}
