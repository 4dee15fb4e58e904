//! Reading files within the input limit, and writing them without loss.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_grid::{Fault, MAX_INPUT_BYTES};
use etcetera::BaseStrategy;

use crate::ui;

/// The name of standard input on the command line.
pub const STDIN: &str = "-";

/// The platform's folder for programs' data.
pub fn data_folder() -> Option<PathBuf> {
    Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir())
}

/// The platform's folder for programs' settings. On macOS, other clients use the data folder.
pub fn config_folder() -> Option<PathBuf> {
    let config = || Some(etcetera::choose_base_strategy().ok()?.config_dir());
    if cfg!(target_os = "macos") { data_folder() } else { config() }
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

/// The text of a file, or of standard input.
pub fn read(path: &Path) -> Result<String> {
    let is_stdin = path == Path::new(STDIN);
    let bytes = || if is_stdin { read_bytes(io::stdin()) } else { read_bytes(File::open(path)?) };
    Ok(aoc_input::decode(&bytes().with_context(|| format!("cannot read {}", name(path)))?))
}

/// The text of a file that need not exist.
pub fn read_if_there(path: &Path) -> Result<Option<String>> {
    let there = path.try_exists().with_context(|| format!("cannot read {}", name(path)))?;
    there.then(|| read(path)).transpose()
}

pub fn create_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", name(folder)))
}

/// Waits until no other process holds the lock at `path`, and holds it until the file is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let file = File::options().write(true).create(true).truncate(false).open(path);
    let locked = file.and_then(|file| file.lock().map(|()| file));
    locked.with_context(|| format!("cannot lock {}", name(path)))
}

pub fn refuse_read_only(path: &Path) -> Result<()> {
    let is_read_only = path.metadata().is_ok_and(|file| file.permissions().readonly());
    ensure!(!is_read_only, "cannot write {}: it is read-only", name(path));
    Ok(())
}

/// Replaces a file in one step: whatever happens, it holds either the old bytes or the new. A pipe,
/// a device or a dangling link has no old bytes to lose, and is written through.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    refuse_read_only(path)?;
    let write = || -> io::Result<()> {
        if !path.is_file() && path.symlink_metadata().is_ok() {
            return fs::write(path, bytes);
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(&target)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", name(path)))
}
