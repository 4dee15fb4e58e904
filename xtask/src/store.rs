//! The user's own inputs: where they are kept, and what may be kept there.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use aoc_grid::{Form, Rows, Size};

use crate::day::Day;
use crate::input::{Input, Source};
use crate::site::Site;
use crate::{explain, files, ui};

/// The folder of the user's inputs and verdicts.
pub fn folder() -> Result<PathBuf> {
    let folder =
        aoc_input::folder().or_else(|| Some(files::data_folder()?.join("aoc-2024/inputs")));
    let folder = folder.context("there is no data folder for inputs; set AOC_INPUTS_DIR")?;
    Ok(files::short(&folder).to_owned())
}

pub fn path(day: u8) -> Result<PathBuf> {
    Ok(folder()?.join(format!("day{day:02}.txt")))
}

/// The user's own input, if it has been saved. It is an error if it is damaged.
pub fn load(day: &dyn Day) -> Result<Option<Input>> {
    let number = day.number();
    let path = path(number)?;
    let Some(text) = files::read_if_there(&path)? else { return Ok(None) };
    let input = Input::new(Source::Own(path.clone()), text);
    match day.form().map(|form| aoc_input::is_real_size(&input.text, form)) {
        None | Some(Ok(true)) => Ok(Some(input)),
        Some(Ok(false)) => Ok(Some(Input { source: Source::Misfit(path), ..input })),
        Some(Err(damage)) => Err(anyhow!(
            "{:#}\nTo download it again: {} fetch {number} --force",
            explain::error(day, &input, damage.into()),
            ui::program()
        )),
    }
}

/// Downloads the user's own input, and keeps it if it is one.
pub fn download(site: &Site, day: u8, form: Option<Form>) -> Result<Input> {
    let download = || {
        let reply = site.input(day)?;
        let text = aoc_input::decode(&reply.bytes);
        // The parser's own message would quote the reply, and that might quote the token.
        if let Some(form) = form {
            let is_bare =
                Rows::find(&text, form.markers).is_ok_and(|rows| rows.notes().count() == 0);
            ensure!(
                is_bare && matches!(aoc_input::is_real_size(&text, form), Ok(true)),
                "the site's reply is not a puzzle input of {} cells, so it was not kept",
                Size::square(form.side)
            );
        } else {
            let is_whole = reply.has_length && !text.trim().is_empty();
            ensure!(is_whole, "the site's reply is empty or may be cut off, so it was not kept");
        }
        let path = path(day)?;
        files::write(&path, &reply.bytes)?;
        ui::note(format_args!("downloaded {}", files::name(&path)));
        Ok(Input::new(Source::Own(path), text))
    };
    download().with_context(|| format!("cannot download day {day}"))
}

/// Writes the file that `--out` names, unless that would destroy an input.
pub fn write_output(out: &Path, bytes: &[u8], input: &Input) -> Result<()> {
    // Comparing the text also finds an input that came through a link or through standard input.
    // In UTF-16 the file is twice as long as its text.
    let could_be =
        |file: fs::Metadata| file.is_file() && file.len() <= 2 * input.text.len() as u64 + 2;
    let holds_input = out.metadata().is_ok_and(could_be)
        && !matches!(input.source, Source::Example | Source::Sample)
        && files::read(out).is_ok_and(|text| text == *input.text);
    let mut own = (1..=25).filter_map(|day| fs::canonicalize(path(day).ok()?).ok());
    let is_own = fs::canonicalize(out).is_ok_and(|out| own.any(|own| own == out));
    ensure!(!holds_input && !is_own, "cannot write {}: it is an input", files::name(out));
    files::write(out, bytes)?;
    ui::note(format_args!("wrote {}", files::name(out)));
    Ok(())
}
