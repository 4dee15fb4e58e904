//! What a check has found, for a reader and as JSON.

use anyhow::Result;
use itertools::Itertools;
use serde_json::{Value, json};

use super::case::Case;
use crate::answer::Part;
use crate::picture::terminal::PAGE;
use crate::tutor::Theory;
use crate::ui;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
    Crash,
    Timeout,
}

pub struct Report {
    pub part: Part,
    pub verdict: Verdict,
    pub expected: u64,
    pub got: Option<i64>,
    mistakes: Vec<String>,
    /// The map on which a program fails.
    pub map: Option<String>,
    /// How many entries a list lacks, and how many it has that don't count.
    pub missing_and_extra: Option<(usize, usize)>,
    paragraphs: Vec<String>,
}

impl Report {
    pub fn new(part: Part, verdict: Verdict, expected: u64, got: Option<i64>) -> Self {
        let (mistakes, paragraphs) = (Vec::new(), Vec::new());
        Self {
            part,
            verdict,
            expected,
            got,
            mistakes,
            map: None,
            missing_and_extra: None,
            paragraphs,
        }
    }

    /// Adds a paragraph, wrapped to fit.
    pub fn say(&mut self, text: impl AsRef<str>) {
        let width = ui::screen().unwrap_or(PAGE).width.min(PAGE.width);
        self.paragraphs.push(textwrap::fill(text.as_ref(), width));
    }

    /// Adds a map or a picture as it is.
    pub fn show(&mut self, text: &str) {
        self.paragraphs.push(text.trim_end().to_owned());
    }

    /// Gives the advice for the simplest of the theories that fit, and names the others. `evidence`
    /// says what they do, as in "gives exactly your number". It returns whether there is any.
    pub fn blame(&mut self, case: &Case<'_>, fits: &[Theory], evidence: &str) -> bool {
        let fits = case.simplest(fits);
        self.mistakes = fits.iter().map(|fit| case.name(fit)).unique().collect();
        let Some(first) = fits.first() else { return false };
        let subject = if first.len() == 1 { "This mistake" } else { "This pair of mistakes" };
        let advice = |theory: &Theory| {
            let lessons = theory.iter().map(|&i| &case.lessons[i]);
            lessons.map(|lesson| format!("{}: {}", lesson.name, lesson.advice)).join("\n")
        };
        let others = match self.mistakes[1..].join(", ").as_str() {
            "" => String::new(),
            others => format!("\nThese fit just as well: {others}."),
        };
        let variants = fits.iter().filter(|fit| case.name(fit) == case.name(first));
        let is_unique = variants.map(advice).all_equal();
        let doubt = if is_unique { "" } else { " (as it does with some other numbers in it)" };
        self.say(format!("{subject} {evidence}{doubt}:\n{}{others}", advice(first)));
        true
    }

    /// The same for the theories that give the user's number or list, which is their `subject`, on
    /// the job's own map. It says so if there are none, or if they could not be tried.
    pub fn blame_for(&mut self, case: &Case<'_>, fits: Result<Vec<Theory>>, subject: &str) -> bool {
        let why_not = match fits {
            Ok(fits) if self.blame(case, &fits, &format!("gives exactly your {subject}")) => {
                return true;
            }
            Ok(_) => format!("No known mistake, and no pair of them, gives that {subject}."),
            Err(error) => format!(
                "The known mistakes were not tried, because the map is too large ({error})."
            ),
        };
        self.say(why_not);
        false
    }

    pub fn text(&self) -> String {
        self.paragraphs.join("\n\n")
    }

    pub fn json(&self, day: u8) -> Value {
        let verdict = match self.verdict {
            Verdict::Right => "right",
            Verdict::Wrong => "wrong",
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
        };
        let mut object = json!({
            "day": day,
            "part": self.part as u8,
            "verdict": verdict,
            "expected": self.expected,
            "got": self.got,
            "mistakes": self.mistakes,
            "map": self.map,
        });
        if let Some((missing, extra)) = self.missing_and_extra {
            (object["missing"], object["extra"]) = (missing.into(), extra.into());
        }
        object
    }
}
