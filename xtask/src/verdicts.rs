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

pub struct Submission {
    pub part: Part,
    pub answer: Answer,
    pub verdict: Verdict,
}

pub struct Verdicts {
    pub path: PathBuf,
    submissions: Vec<Submission>,
}

impl Verdicts {
    /// The verdicts for the input at `input`, which has this `hash`.
    pub fn load(input: &Path, hash: &str) -> Result<Self> {
        let path = input.with_extension(format!("{hash}.verdicts.json"));
        let read = |text: String| -> Result<Vec<Submission>> {
            let submissions = serde_json::from_str::<Value>(&text)?;
            let submissions = submissions.as_array().context("it is not a list")?.iter().zip(1..);
            let submission =
                |(value, i)| Submission::read(value).context(format!("entry {i} is no verdict"));
            submissions.map(submission).collect()
        };
        let submissions = files::read_if_there(&path)?.map_or(Ok(Vec::new()), read);
        let submissions = submissions
            .with_context(|| format!("{} is damaged; mend it or delete it", files::name(&path)))?;
        Ok(Self { path, submissions })
    }

    pub fn record(mut self, new: impl IntoIterator<Item = Submission>) -> Result<()> {
        self.submissions.extend(new);
        let submissions: Value = self.submissions.iter().map(Submission::json).collect();
        files::write(&self.path, format!("{submissions:#}\n").as_bytes())
    }

    /// An earlier verdict from which that on `answer` follows.
    pub fn settling(&self, part: Part, answer: &Answer) -> Option<&Submission> {
        let submissions = self.submissions.iter().filter(|submission| submission.part == part);
        let settling = submissions.filter(|submission| submission.settles(answer));
        settling.max_by_key(|submission| submission.verdict == Verdict::Accepted)
    }

    pub fn accept(&self, part: Part, answer: &Answer) -> bool {
        self.settling(part, answer).is_some_and(|submission| {
            submission.verdict == Verdict::Accepted && submission.answer.text() == answer.text()
        })
    }
}

impl Submission {
    /// A field that we don't know would be lost when the file is rewritten, so it is refused.
    fn read(value: &Value) -> Option<Self> {
        let submission = Self {
            part: Part::BOTH.into_iter().find(|&part| value["part"] == part as u8)?,
            answer: Answer::from_json(&value["answer"])?,
            verdict: NAMES.iter().find(|(_, name)| value["verdict"] == *name)?.0,
        };
        (submission.json() == *value).then_some(submission)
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
