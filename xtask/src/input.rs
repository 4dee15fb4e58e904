//! A text to solve, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use crate::files;

#[derive(Clone, PartialEq, Eq)]
pub enum Source {
    /// The user's own puzzle input.
    Own(PathBuf),
    /// A map in the place of the user's own input that does not have a real input's size.
    Misfit(PathBuf),
    File(PathBuf),
    Stdin,
    Example,
    Sample,
}

#[derive(Clone)]
pub struct Input {
    pub source: Source,
    pub text: Arc<String>,
    /// Which of the day's examples it is, from 0, if it was chosen as one.
    pub example: Option<usize>,
}

impl Input {
    pub fn new(source: Source, text: impl Into<String>) -> Self {
        Self { source, text: Arc::new(text.into()), example: None }
    }

    /// A generated map, which is solved under the rules of a real input.
    pub fn generated(text: impl Into<String>) -> Self {
        Self::new(Source::Sample, text)
    }

    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> Result<Self> {
        let source =
            if path == Path::new(files::STDIN) { Source::Stdin } else { Source::File(path.into()) };
        Ok(Self::new(source, files::read(path)?))
    }
}

impl Source {
    /// What `--json` calls this kind of source.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Own(_) | Self::Misfit(_) => "own",
            Self::File(_) | Self::Stdin => "file",
            Self::Example => "example",
            Self::Sample => "sample",
        }
    }

    /// The path as the user gave it, or else the kind.
    pub fn path(&self) -> &Path {
        match self {
            Self::Own(path) | Self::Misfit(path) | Self::File(path) => path,
            Self::Stdin => Path::new(files::STDIN),
            Self::Example | Self::Sample => Path::new(self.kind()),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        if *self == Self::Stdin { "standard input".to_owned() } else { files::name(self.path()) }
    }
}
