//! `new`: adds a crate for another day, and registers it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::ui::{self, Status};
use crate::{args, files};

/// In templates, `NN` is the day with two digits and `N0` the day as it is.
const FILES: [(&str, &str); 5] = [
    ("crates/dayNN/Cargo.toml", include_str!("../../templates/manifest.toml.in")),
    ("crates/dayNN/example.txt", "Replace this line with the puzzle's example.\n"),
    ("crates/dayNN/src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("crates/dayNN/tests/answers.rs", include_str!("../../templates/answers.rs.in")),
    ("xtask/src/days/dayNN.rs", include_str!("../../templates/adapter.rs.in")),
];

/// The lines that each day has in files that all days share.
const REGISTRATIONS: [(&str, &[&str]); 3] = [
    (
        "Cargo.toml",
        &[concat!(
            r#"dayNN = { path = "crates/dayNN", version = ""#,
            env!("CARGO_PKG_VERSION"),
            r#"" }"#
        )],
    ),
    ("xtask/Cargo.toml", &["dayNN.workspace = true"]),
    ("xtask/src/days.rs", &["mod dayNN;", "        Arc::new(dayNN::Adapter),"]),
];

#[derive(Args)]
pub struct New {
    /// The day, as 7, 07 or day07
    #[arg(value_name = "DAY", value_parser = args::day_number)]
    number: u8,
}

/// A file to write, and what it held before.
struct Change {
    path: PathBuf,
    old: Option<String>,
    new: String,
}

impl New {
    pub fn run(self) -> Result<Status> {
        let root = aoc_input::checkout().context("a day can be added only inside a checkout")?;
        let folder = root.join(self.fill("crates/dayNN"));
        for path in [&folder, &root.join(self.fill("xtask/src/days/dayNN.rs"))] {
            ensure!(path.symlink_metadata().is_err(), "{} exists already", files::name(path));
        }

        let changes = self.plan(&root)?;
        if let Err(error) = changes.iter().try_for_each(Change::apply) {
            // What was never done cannot be undone, so errors here are expected.
            for change in &changes {
                change.undo().ok();
            }
            fs::remove_dir_all(folder).ok();
            return Err(error);
        }
        if root.join("Cargo.lock").exists() && !update_lock_file(&root) {
            ui::note("Cargo.lock does not list the day yet; the next build adds it");
        }
        let folder = files::name(&folder);
        let program = ui::program();
        ui::print(format_args!(
            "Added {folder}. Fill in its src/lib.rs, then: {program} run {}",
            self.number
        ))?;
        Ok(Status::Success)
    }

    fn plan(&self, root: &Path) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        for (path, template) in FILES {
            let path = root.join(self.fill(path));
            changes.push(Change { path, old: None, new: self.fill(template) });
        }
        for (path, lines) in REGISTRATIONS {
            let old = fs::read_to_string(root.join(path))
                .with_context(|| format!("cannot read {path}"))?;
            let new = lines.iter().try_fold(old.clone(), |text, line| self.register(&text, line));
            let new = new.with_context(|| format!("cannot add the day to {path}"))?;
            changes.push(Change { path: root.join(path), old: Some(old), new });
        }
        Ok(changes)
    }

    /// Adds a line in its place among those of the other days.
    fn register(&self, text: &str, template: &str) -> Result<String> {
        let line = self.fill(template);
        let prefix = template.split("NN").next().unwrap_or_default();
        let day_of = |line: &str| line.strip_prefix(prefix)?.get(..2)?.parse::<u8>().ok();
        let mut lines: Vec<_> = text.lines().collect();
        ensure!(lines.iter().all(|line| day_of(line) != Some(self.number)), "it is there already");

        // Only the first run of such lines lists every day. The profiles name the tuned ones again.
        let first =
            lines.iter().position(|line| day_of(line).is_some()).context("it lists no days")?;
        let is_earlier = |line: &&&str| day_of(line).is_some_and(|day| day < self.number);
        lines.insert(first + lines[first..].iter().take_while(is_earlier).count(), &line);
        Ok(lines.join("\n") + "\n")
    }

    fn fill(&self, template: &str) -> String {
        let day = self.number;
        template.replace("NN", &format!("{day:02}")).replace("N0", &day.to_string())
    }
}

/// Without this, a build with `--locked` would fail.
fn update_lock_file(root: &Path) -> bool {
    let words = ["update", "--workspace", "--offline"];
    let update = Command::new("cargo").args(words).current_dir(root).output();
    update.is_ok_and(|output| output.status.success())
}

impl Change {
    fn apply(&self) -> Result<()> {
        files::create_folder(self.path.parent().unwrap_or(&self.path))?;
        files::write(&self.path, self.new.as_bytes())
    }

    fn undo(&self) -> Result<()> {
        match &self.old {
            Some(old) => files::write(&self.path, old.as_bytes()),
            None => Ok(fs::remove_file(&self.path)?),
        }
    }
}
