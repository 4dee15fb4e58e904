//! What the site's pages mean.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Eq)]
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

/// The site's reply to an answer.
#[derive(Clone, Copy)]
pub enum Reply {
    /// The site may add that the answer is someone else's to any verdict but `Accepted`.
    Judged {
        verdict: Verdict,
        is_someone_elses: bool,
        wait: Option<Duration>,
    },
    TooSoon {
        wait: Option<Duration>,
    },
    WrongLevel,
}

impl Reply {
    pub fn read(page: &str) -> Option<Self> {
        let article = page.split_once("<article")?.1.split("</article>").next()?;
        let article = article.split_whitespace().collect::<Vec<_>>().join(" ");
        let says = |words| article.contains(words);
        let time = |before: &str, after: &str| {
            let words = article.split_once(after)?.0.rsplit_once(before)?.1;
            humantime::parse_duration(&words.replace("one", "1")).ok()
        };

        let is_someone_elses = says("right answer for someone else");
        let verdict = match () {
            () if says("too high") => Verdict::TooHigh,
            () if says("too low") => Verdict::TooLow,
            () if is_someone_elses => Verdict::SomeoneElses,
            () if says("That's the right answer") => Verdict::Accepted,
            () if says("That's not the right answer") => Verdict::Wrong,
            () if says("an answer too recently") => {
                return Some(Self::TooSoon { wait: time("You have ", " left to wait") });
            }
            () => return says("solving the right level").then_some(Self::WrongLevel),
        };
        let wait = time("wait ", " before trying again");
        Some(Self::Judged { verdict, is_someone_elses, wait })
    }
}

/// Whether `text` is a web page or one of the site's plain error messages.
pub fn is_page(text: &str) -> bool {
    let start = text.trim_start().chars().take(200).collect::<String>().to_lowercase();
    let signs = ["<!doctype", "<html", "log in", "not found", "server error", "repeatedly request"];
    signs.iter().any(|sign| start.contains(sign))
}
