//! What a check has found, for a reader and as JSON.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};
use textwrap::{Options, WordSplitter};

use super::case::Case;
use crate::answer::Part;
use crate::picture::terminal::PAGE;
use crate::tutor::Theory;
use crate::ui;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Conclusion {
    Right,
    Wrong,
    Crash,
    Timeout,
    Undecided,
}

pub struct Report {
    pub part: Part,
    pub conclusion: Conclusion,
    pub expected: Option<u64>,
    pub got: Option<i64>,
    /// The names of the theories that were blamed.
    pub mistakes: Vec<String>,
    /// The map on which a program fails.
    pub map: Option<String>,
    /// How many entries a list lacks, and how many it has that don't count.
    pub missing_and_extra: Option<(usize, usize)>,
    paragraphs: Vec<String>,
}

impl Report {
    pub fn new(part: Part, conclusion: Conclusion) -> Self {
        Self {
            part,
            conclusion,
            expected: None,
            got: None,
            mistakes: Vec::new(),
            map: None,
            missing_and_extra: None,
            paragraphs: Vec::new(),
        }
    }

    pub fn with_answers(self, expected: u64, got: Option<i64>) -> Self {
        Self { expected: Some(expected), got, ..self }
    }

    /// Adds a paragraph, wrapped to fit.
    pub fn say(&mut self, text: impl AsRef<str>) {
        let width = ui::screen().unwrap_or(PAGE).width.min(PAGE.width);
        // The names of mistakes have hyphens, and stay whole.
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        self.paragraphs.push(textwrap::fill(text.as_ref(), options));
    }

    /// Adds a map or a picture as it is.
    pub fn show(&mut self, text: &str) {
        self.paragraphs.push(text.trim_end().to_owned());
    }

    /// Adds a line of words, and the lines from the user's program or list that they introduce.
    pub fn quote(&mut self, words: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) {
        let lines = lines.into_iter().map(|line| format!("  {}", ui::printable(line.as_ref())));
        let lines = lines.collect_vec().join("\n");
        if !lines.is_empty() {
            self.say(words);
            let words = self.paragraphs.pop().unwrap_or_default();
            self.paragraphs.push(format!("{words}\n{lines}"));
        }
    }

    /// Gives the advice for the simplest of the theories that fit, unless several are as simple.
    /// `evidence` says what they do, as in "gives exactly your number".
    pub fn blame(&mut self, case: &Case<'_>, fits: &[Theory], evidence: &str) {
        let fits = case.simplest(fits);
        self.mistakes = fits.iter().map(|fit| case.name(fit)).unique().collect();
        let Some(first) = fits.first() else { return };
        let advice = |theory: &Theory| {
            let lessons = theory.iter().map(|&i| &case.lessons[i]);
            lessons.map(|lesson| format!("{}: {}", lesson.name, lesson.advice)).join("\n")
        };
        let as_simple = fits.iter().filter(|fit| fit.len() == first.len());
        if !as_simple.map(|fit| case.name(fit)).all_equal() {
            let names = self.mistakes.join(", ");
            self.say(format!("No one mistake can be named, as each of these {evidence}: {names}."));
            if self.mistakes.len() == 2 {
                let both = fits.iter().unique_by(|fit| case.name(fit)).map(advice).join("\n");
                self.say(format!("Look for both in your code:\n{both}"));
            }
            return;
        }
        let subject = if first.len() == 1 { "This mistake" } else { "This pair of mistakes" };
        let others = match self.mistakes[1..].join(", ").as_str() {
            "" => String::new(),
            others => format!("\nThese pairs fit too: {others}."),
        };
        let variants = fits.iter().filter(|fit| case.name(fit) == case.name(first));
        let is_unique = variants.map(advice).all_equal();
        let doubt = if is_unique { "" } else { " (as it does with some other numbers in it)" };
        self.say(format!("{subject} {evidence}{doubt}:\n{}{others}", advice(first)));
    }

    /// The same for the theories that give the user's number or list, which is their `subject`, on
    /// the job's own map. It says so if there are none, or if they could not be tried.
    pub fn blame_for(&mut self, case: &Case<'_>, fits: Result<Vec<Theory>>, subject: &str) {
        match fits {
            Ok(fits) if fits.is_empty() => {
                self.say(format!("No known mistake, and no pair of them, gives that {subject}."));
            }
            Ok(fits) => self.blame(case, &fits, &format!("gives exactly your {subject}")),
            Err(error) => self.say(format!(
                "The known mistakes were not tried, because the map is too large ({error})."
            )),
        }
    }

    pub fn text(&self) -> String {
        self.paragraphs.join("\n\n")
    }

    pub fn json(&self, day: u8) -> Value {
        let conclusion = match self.conclusion {
            Conclusion::Right => "right",
            Conclusion::Wrong => "wrong",
            Conclusion::Crash => "crash",
            Conclusion::Timeout => "timeout",
            Conclusion::Undecided => "undecided",
        };
        let mut object = json!({
            "day": day,
            "part": self.part as u8,
            "verdict": conclusion,
            "expected": self.expected,
            "got": self.got,
            "mistakes": self.mistakes,
            "map": self.map,
        });
        if self.conclusion == Conclusion::Undecided {
            object["reason"] = self.text().into();
        }
        if let Some((missing, extra)) = self.missing_and_extra {
            (object["missing"], object["extra"]) = (missing.into(), extra.into());
        }
        object
    }
}
