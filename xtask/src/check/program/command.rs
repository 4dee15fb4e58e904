//! The user's command: its arguments, its folder and its environment.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use aoc_grid::Form;
use tempfile::TempDir;

use super::project::Project;
use crate::site;

/// As an argument or a flag's value, these stand for the path of the map. PowerShell does not pass
/// on the first.
const PLACEHOLDERS: [&str; 2] = ["{}", "MAPFILE"];

/// Variables that start with these come from `cargo run`, and would mislead the user's own cargo.
const FROM_CARGO: [&str; 6] = [
    "CARGO_PKG_",
    "CARGO_MANIFEST_",
    "CARGO_BIN_",
    "CARGO_CRATE_",
    "RUSTUP_TOOLCHAIN",
    "RUST_RECURSION_COUNT",
];

pub struct Program {
    /// Its name and its arguments, as the user gave them.
    pub words: Vec<OsString>,
    pub project: Option<Project>,
    /// This holds the map and the copy of the project, and is removed with them.
    temporary: TempDir,
}

impl Program {
    pub fn new(
        words: Vec<OsString>,
        dir: Option<&Path>,
        file: Option<&Path>,
        form: Form,
        is_fair: fn(&str) -> bool,
    ) -> Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary =
            builder.prefix("check").tempdir().context("cannot make a temporary folder")?;
        let copy = |dir| Project::copy(dir, file, &words, form, is_fair, temporary.path());
        let project = dir.map(copy).transpose()?;
        Ok(Self { words, project, temporary })
    }

    /// Puts `map` wherever the program may look for it, and returns the command that runs it.
    pub fn command(&self, map: &str) -> Result<Command> {
        let map_file = self.temporary.path().join("input.txt");
        let as_saved = self.project.as_ref().and_then(|project| project.as_saved(map));
        fs::write(&map_file, as_saved.as_deref().unwrap_or(map))
            .context("cannot write a temporary file")?;
        let mut words = self.words.iter().map(|word| self.fill_in(word, &map_file));
        let name = PathBuf::from(words.next().context("no program is named")?);
        // Windows would look for a name such as `./solve` in our own folder.
        let folder = self.project.as_ref().filter(|_| name.components().count() > 1);
        let mut command = Command::new(folder.map_or(name.clone(), |at| at.dir.join(name)));
        command.args(words).stdin(File::open(&map_file)?);

        for (name, value) in env::vars_os() {
            let (text, value) = (name.to_string_lossy(), value.to_string_lossy());
            let is_from_cargo =
                text == "CARGO" || FROM_CARGO.iter().any(|&at| text.starts_with(at));
            if is_from_cargo || site::is_token_variable(&text, &value) {
                command.env_remove(&name);
            }
        }
        // A solver built on aocd would submit its answers. In these folders it finds no token.
        command.envs(
            ["AOCD_DIR", "AOCD_CONFIG_DIR"].map(|name| (name, self.temporary.path().join("aocd"))),
        );
        // Python would hold its output back, and keep a compiled file although its map has changed.
        command.envs(["PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"].map(|name| (name, "1")));
        if let Some(project) = &self.project {
            project.put(map).context("cannot write into the copy of your project")?;
            command.current_dir(&project.dir).env("PWD", &project.dir);
            command.env_remove("CARGO_TARGET_DIR");
        }
        Ok(command)
    }

    fn fill_in(&self, word: &OsString, map_file: &Path) -> OsString {
        let Some(word) = word.to_str() else { return word.clone() };
        let flag = PLACEHOLDERS.iter().find_map(|placeholder| word.strip_suffix(placeholder));
        let is_flag =
            |flag: &str| flag.starts_with('-') && flag.ends_with('=') && !flag.contains(' ');
        match (flag, &self.project) {
            (Some(flag), _) if flag.is_empty() || is_flag(flag) => {
                format!("{flag}{}", map_file.display()).into()
            }
            (_, Some(project)) => project.relocate(word).into(),
            (_, None) => word.into(),
        }
    }
}
