//! From a user's list to its differences from the right one.

mod lines;
mod reading;

use anyhow::{Result, ensure};
use aoc_grid::{Rows, Size};
use itertools::{EitherOrBoth, Itertools};

use super::case::Case;
use super::report::{Conclusion, Report};
use crate::answer::Part;
use crate::picture::terminal;
use crate::tutor::{Entry, Theory};
use crate::ui;
use reading::Listing;

/// A file within the input limit cannot hold more.
const MAX_ENTRIES: u64 = 16_000_000;

/// Some mistake gives almost any shorter list by chance.
const MIN_EVIDENCE: usize = 3;

/// The report quotes at most this many lines, and this many characters of each.
const QUOTED: Size = Size { width: 76, height: 5 };

pub fn check(case: &Case<'_>, text: &str) -> Result<Report> {
    let input = &case.job.input;
    let part = case.job.part.unwrap_or(Part::Two);
    let expected = case.right(input, part)?;
    ensure!(
        expected <= MAX_ENTRIES,
        "the right list has {expected} entries, over the limit of {MAX_ENTRIES}"
    );
    let right = case.tutor.entries(input, part, &Theory::new())?;
    let size = Rows::find(&input.text, case.form.markers)?.size()?;
    let text = anstream::adapter::strip_str(text).to_string();
    let Listing { entries: theirs, reading, is_settled, left_out } =
        Listing::read(&text, &right, case.tutor.entries_have_ends(), size);

    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    for pair in right.iter().merge_join_by(theirs.iter().dedup(), Ord::cmp) {
        match pair {
            EitherOrBoth::Left(&entry) => missing.push(entry),
            EitherOrBoth::Right(&entry) => extra.push(entry),
            EitherOrBoth::Both(..) => {}
        }
    }
    let repeated = theirs.array_windows().filter(|[a, b]| a == b).map(|&[a, _]| a).collect_vec();
    let [lacks, adds, repeats] = [&missing, &extra, &repeated].map(Vec::len);
    // Each line that was left out may be one of the missing entries, or an extra one.
    let conclusion = match (adds + repeats, left_out.len()) {
        (0, 0) if lacks == 0 => Conclusion::Right,
        (0, lines) if lacks <= lines => Conclusion::Undecided,
        _ => Conclusion::Wrong,
    };
    let mut report =
        Report::new(part, conclusion).with_answers(expected, Some(theirs.len() as i64));
    report.missing_and_extra = Some((lacks, adds));
    let read = format!("Your list has a length of {}, read as {reading}.", theirs.len());
    if conclusion == Conclusion::Right {
        report.say(format!("{read} It is right for {part}."));
        return Ok(report);
    } else if theirs.is_empty() && !text.trim().is_empty() {
        let example = right.first().map_or_default(Entry::to_string);
        report.say(format!("No entry could be read from your list. Print each like {example}."));
        return Ok(report);
    }
    report.say(format!(
        "{read} The right list for {part} has {expected}. \
        Yours has {lacks} missing, {adds} extra and {repeats} repeated."
    ));
    let words = format!(
        "Lines that may hold an entry, but are unlike the others: {}. They were not counted, so \
        delete them or print them like the rest:",
        left_out.len()
    );
    let clipped = |line: &&str| line.chars().take(QUOTED.width).collect::<String>();
    report.quote(&words, left_out.iter().take(QUOTED.height).map(clipped));
    if conclusion == Conclusion::Undecided {
        return Ok(report);
    }

    if case.job.part.is_none() && case.right(input, Part::One)? == theirs.len() as u64 {
        report.say("It is as long as the list for part 1. If that is what it is, add --part 1.");
    }
    if !is_settled {
        report.say(
            "It fits about as well with rows and columns swapped, or counted from another start. \
            So that reading is a guess, and no mistake is named.",
        );
    } else if theirs.len() < MIN_EVIDENCE {
        report.say("So short a list could come from many mistakes, so none is named.");
    } else if left_out.is_empty() {
        let gives_theirs =
            |fit: &Theory| case.tutor.entries(input, part, fit).is_ok_and(|list| list == theirs);
        let fits = case.giving(part, theirs.len() as u64);
        let fits = fits.map(|fits| fits.into_iter().filter(gives_theirs).collect());
        report.blame_for(case, fits, "list");
    }
    let kinds =
        [("is missing from", &missing), ("is extra in", &extra), ("is repeated in", &repeated)];
    show_simplest(case, &mut report, size, kinds);
    Ok(report)
}

/// Draws one difference. Each of the `kinds` is some entries, with the words that describe them.
fn show_simplest(
    case: &Case<'_>,
    report: &mut Report,
    size: Size,
    kinds: [(&str, &Vec<Entry>); 3],
) {
    let is_on_map =
        |entry: &Entry| size.contains(entry.cells().0) && size.contains(entry.cells().1);
    let (on_map, off_map): (Vec<_>, Vec<_>) =
        kinds.iter().flat_map(|kind| kind.1).copied().partition(is_on_map);
    if let Some(entry) = off_map.first() {
        report.say(format!("Entries that are off the map: {}, such as {entry}.", off_map.len()));
    }
    // A map may be too large to draw. The first difference then has to do.
    let explained = case.tutor.explain(&case.job.input, report.part, &on_map).ok();
    let Some(entry) = explained.as_ref().map(|found| found.0).or(on_map.first().copied()) else {
        return;
    };
    let kind = kinds.iter().find(|kind| kind.1.contains(&entry)).map_or("", |kind| kind.0);
    report.say(format!("The simplest difference, as x,y from 0: {entry} {kind} your list."));
    if let Some((_, mut picture)) = explained {
        let screen = ui::screen().unwrap_or(terminal::PAGE);
        // The words above the picture need room too.
        let words = report.text().lines().count() + 2;
        let height = screen.height.min(terminal::PAGE.height.saturating_sub(words));
        picture.crop_to_screen(entry.cells(), Some(Size { height, ..screen }));
        report.show(&terminal::render(&picture));
        report.say(picture.caption.join("\n"));
    }
}
