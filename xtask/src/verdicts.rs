//! What the site has said of the answers for one input.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::answer::{Answer, Part};
use crate::files;
use crate::site::Verdict;

/// The verdicts' names in the file.
const NAMES: [(Verdict, &str); 5] = [
    (Verdict::Accepted, "accepted"),
    (Verdict::Wrong, "wrong"),
    (Verdict::TooHigh, "too-high"),
    (Verdict::TooLow, "too-low"),
    (Verdict::SomeoneElses, "someone-elses"),
];

pub struct Entry {
    pub part: Part,
    pub answer: Answer,
    pub verdict: Verdict,
}

pub struct Verdicts {
    pub path: PathBuf,
    entries: Vec<Entry>,
}

impl Verdicts {
    /// The verdicts for the input at `input`, which has this `hash`.
    pub fn load(input: &Path, hash: &str) -> Result<Self> {
        let path = input.with_extension(format!("{hash}.verdicts.json"));
        let read = |text: String| -> Result<Vec<Entry>> {
            let entries = serde_json::from_str::<Value>(&text)?;
            let entries = entries.as_array().context("it is not a list")?.iter().zip(1..);
            let entry = |(value, i)| Entry::read(value).context(format!("entry {i} is no verdict"));
            entries.map(entry).collect()
        };
        let entries = files::read_if_there(&path)?.map_or(Ok(Vec::new()), read);
        let entries = entries
            .with_context(|| format!("{} is damaged; mend it or delete it", files::name(&path)))?;
        Ok(Self { path, entries })
    }

    pub fn record(mut self, new: impl IntoIterator<Item = Entry>) -> Result<()> {
        self.entries.extend(new);
        let entries: Value = self.entries.iter().map(Entry::json).collect();
        files::write(&self.path, format!("{entries:#}\n").as_bytes())
    }

    /// An earlier verdict from which that on `answer` follows.
    pub fn settling(&self, part: Part, answer: &Answer) -> Option<&Entry> {
        let entries = self.entries.iter().filter(|entry| entry.part == part);
        let settling = entries.filter(|entry| entry.settles(answer));
        settling.max_by_key(|entry| entry.verdict == Verdict::Accepted)
    }

    pub fn accept(&self, part: Part, answer: &Answer) -> bool {
        self.settling(part, answer).is_some_and(|entry| {
            entry.verdict == Verdict::Accepted && entry.answer.text() == answer.text()
        })
    }
}

impl Entry {
    /// A field that we don't know would be lost when the file is rewritten, so it is refused.
    fn read(value: &Value) -> Option<Self> {
        let entry = Self {
            part: Part::BOTH.into_iter().find(|&part| value["part"] == part as u8)?,
            answer: Answer::from_json(&value["answer"])?,
            verdict: NAMES.iter().find(|(_, name)| value["verdict"] == *name)?.0,
        };
        (entry.json() == *value).then_some(entry)
    }

    fn json(&self) -> Value {
        let verdict = NAMES.iter().find(|name| name.0 == self.verdict).map(|name| name.1);
        json!({ "part": self.part as u8, "answer": self.answer.json(), "verdict": verdict })
    }

    /// The site sees only text, so 12 and "12" are the same answer here.
    fn settles(&self, answer: &Answer) -> bool {
        let (old, new) = (self.answer.text(), answer.text());
        match (self.verdict, old.parse::<i128>(), new.parse::<i128>()) {
            (Verdict::Accepted, ..) => true,
            (Verdict::TooHigh, Ok(old), Ok(new)) => new >= old,
            (Verdict::TooLow, Ok(old), Ok(new)) => new <= old,
            _ => new == old,
        }
    }
}
