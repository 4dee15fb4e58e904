//! Where files live, and how they are read and written.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_grid::{Fault, MAX_INPUT_BYTES};

use crate::ui;

/// The root of the checkout that the user stands in.
pub fn checkout() -> Option<PathBuf> {
    let is_root = |dir: &&Path| dir.join("xtask").is_dir() && dir.join("crates/aoc-grid").is_dir();
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// The folder of the user's inputs and verdicts.
pub fn inputs_dir() -> Result<PathBuf> {
    let chosen = env::var_os("AOC_INPUTS_DIR").filter(|dir| !dir.is_empty()).map(PathBuf::from);
    let usual =
        || Some(checkout().or_else(|| Some(dirs::data_dir()?.join("aoc-2024")))?.join("inputs"));
    chosen.or_else(usual).context("there is no data folder for inputs; set AOC_INPUTS_DIR")
}

/// `path`, relative to the current folder if it is inside.
pub fn short(path: &Path) -> &Path {
    let inside = env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    inside.filter(|rest| rest.file_name().is_some()).unwrap_or(path)
}

/// A path for messages.
pub fn name(path: &Path) -> String {
    ui::printable(&short(path).to_string_lossy())
}

/// All that `reader` has, unless that is more than an input may be.
pub fn read_bytes(reader: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_INPUT_BYTES, Fault::TooLong);
    Ok(bytes)
}

/// UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The text of a file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<String> {
    let bytes = || {
        if path == Path::new("-") { read_bytes(io::stdin()) } else { read_bytes(File::open(path)?) }
    };
    Ok(decode(&bytes().with_context(|| format!("cannot read {}", name(path)))?))
}

/// The text of a file that need not exist.
pub fn read_if_there(path: &Path) -> Result<Option<String>> {
    let there = path.try_exists().with_context(|| format!("cannot read {}", name(path)))?;
    there.then(|| read(path)).transpose()
}

/// Replaces a file in one step: whatever happens, it holds either the old bytes or the new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target)
            && old.is_file()
        {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", name(path)))
}
