//! What the site has said of the answers for one input.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::files;
use crate::job::Job;
use crate::laps::Part;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    Wrong,
    TooHigh,
    TooLow,
    SomeoneElses,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "right",
            Self::Wrong => "wrong",
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::SomeoneElses => "wrong for this account, but right for someone else",
        })
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    part: u8,
    pub answer: u64,
    pub verdict: Verdict,
}

pub struct Verdicts {
    pub path: PathBuf,
    entries: Vec<Entry>,
}

impl Verdicts {
    /// The file is named after the input's content, whatever its line ends.
    pub fn load(job: &Job) -> Result<Self> {
        let digest = Sha256::digest(job.text.split_whitespace().join("\n"));
        let path =
            job.path.with_extension(format!("{:02x}.verdicts.json", digest[..8].iter().format("")));
        let entries =
            files::read_if_there(&path)?.map_or(Ok(Vec::new()), |text| serde_json::from_str(&text));
        let entries = entries
            .map_err(|error| anyhow::anyhow!(crate::ui::printable(&error.to_string())))
            .with_context(|| format!("{} is damaged; mend it or delete it", files::name(&path)))?;
        Ok(Self { path, entries })
    }

    /// Adds to the file as it is now: another run may have written it since it was loaded.
    pub fn record(job: &Job, part: Part, answer: u64, verdict: Verdict) -> Result<()> {
        let Self { path, mut entries } = Self::load(job)?;
        entries.push(Entry { part: part as u8, answer, verdict });
        files::write(&path, (serde_json::to_string_pretty(&entries)? + "\n").as_bytes())
    }

    /// An earlier verdict from which that on `answer` follows.
    pub fn settling(&self, part: Part, answer: u64) -> Option<Entry> {
        let settles = |entry: &&Entry| match entry.verdict {
            Verdict::Accepted => true,
            Verdict::TooHigh => answer >= entry.answer,
            Verdict::TooLow => answer <= entry.answer,
            Verdict::Wrong | Verdict::SomeoneElses => answer == entry.answer,
        };
        let entries = self.entries.iter().filter(|entry| entry.part == part as u8).filter(settles);
        entries.max_by_key(|entry| entry.verdict == Verdict::Accepted).copied()
    }
}

impl Entry {
    pub fn accepts(self, answer: u64) -> bool {
        self.verdict == Verdict::Accepted && self.answer == answer
    }
}
