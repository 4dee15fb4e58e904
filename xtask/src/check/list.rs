//! From a user's list to its differences from the right one.

use anyhow::{Context, Result, ensure};
use aoc_grid::{Rows, Size};
use itertools::{EitherOrBoth, Itertools};

use super::case::Case;
use super::listing;
use super::report::{Report, Verdict};
use crate::answer::Part;
use crate::picture::terminal;
use crate::tutor::{Entry, Theory};
use crate::ui;

/// A file within the input limit cannot hold more.
const MAX_ENTRIES: u64 = 16_000_000;

pub fn check(case: &Case<'_>, text: &str) -> Result<Report> {
    let (input, part) = (&case.job.input, case.job.part.unwrap_or(Part::Two));
    let expected = case.right(input, part)?;
    ensure!(
        expected <= MAX_ENTRIES,
        "the right list has {expected} entries, over the limit of {MAX_ENTRIES}"
    );
    let right = case.tutor.entries(input, part, &Theory::new())?;
    let (theirs, reading) = listing::read(text, &right, case.tutor.entries_have_ends());

    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    for pair in right.iter().merge_join_by(theirs.iter().dedup(), Ord::cmp) {
        match pair {
            EitherOrBoth::Left(&entry) => missing.push(entry),
            EitherOrBoth::Right(&entry) => extra.push(entry),
            EitherOrBoth::Both(..) => {}
        }
    }
    let repeated =
        theirs.iter().tuple_windows().filter(|(a, b)| a == b).map(|(&a, _)| a).collect_vec();
    let verdict = if theirs == right { Verdict::Right } else { Verdict::Wrong };
    let mut report = Report::new(part, verdict, expected, Some(theirs.len() as i64));
    report.missing_and_extra = Some((missing.len(), extra.len()));
    let read = format!("Your list has {} entries, read as {reading}.", theirs.len());
    if verdict == Verdict::Right {
        report.say(format!("{read} It is right for {part}."));
        return Ok(report);
    }
    if theirs.is_empty() && !text.trim().is_empty() {
        let example = right.first().map_or_default(Entry::to_string);
        report.say(format!("No entry could be read from your list. Print each like {example}."));
        return Ok(report);
    }
    let [lacks, adds, repeats] = [&missing, &extra, &repeated].map(Vec::len);
    report.say(format!(
        "{read} The right list for {part} has {expected}. \
        Yours has {lacks} missing, {adds} extra and {repeats} repeated."
    ));

    if case.job.part.is_none() && case.right(input, Part::One)? == theirs.len() as u64 {
        report.say("It is as long as the list for part 1. If that is what it is, add --part 1.");
    }

    let gives_theirs =
        |fit: &Theory| case.tutor.entries(input, part, fit).is_ok_and(|list| list == theirs);
    let fits = case.giving(part, theirs.len() as u64);
    report.blame_for(
        case,
        fits.map(|fits| fits.into_iter().filter(gives_theirs).collect()),
        "list",
    );
    let kinds =
        [("is missing from", &missing), ("is extra in", &extra), ("is repeated in", &repeated)];
    show_simplest(case, &mut report, kinds)?;
    Ok(report)
}

/// Draws one difference. Each of the `kinds` is some entries, with the words that describe them.
fn show_simplest(
    case: &Case<'_>,
    report: &mut Report,
    kinds: [(&str, &Vec<Entry>); 3],
) -> Result<()> {
    let (input, form) = (&case.job.input, case.job.day.form().context("the day has no maps")?);
    let size = Rows::find(&input.text, form.markers)?.size()?;
    let is_on_map =
        |entry: &Entry| size.contains(entry.cells().0) && size.contains(entry.cells().1);
    let (on_map, off_map): (Vec<_>, Vec<_>) =
        kinds.iter().flat_map(|kind| kind.1).copied().partition(is_on_map);
    if let Some(entry) = off_map.first() {
        report.say(format!("Entries that are off the map: {}, such as {entry}.", off_map.len()));
    }
    // A map may be too large to draw. The first difference then has to do.
    let explained = case.tutor.explain(input, report.part, &on_map).ok();
    let Some(entry) = explained.as_ref().map(|found| found.0).or(on_map.first().copied()) else {
        return Ok(());
    };
    let kind = kinds.iter().find(|kind| kind.1.contains(&entry)).map_or("", |kind| kind.0);
    report.say(format!("The simplest difference, as x,y from 0: {entry} {kind} your list."));
    if let Some((_, mut picture)) = explained {
        let screen = ui::screen().unwrap_or(terminal::PAGE);
        // The words above the picture need room too.
        let height = screen
            .height
            .min(terminal::PAGE.height.saturating_sub(report.text().lines().count() + 2));
        picture.crop_to_screen(entry.cells(), Some(Size { height, ..screen }));
        report.show(&terminal::render(&picture));
        report.say(picture.caption.join("\n"));
    }
    Ok(())
}
