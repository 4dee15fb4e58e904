//! Puts the outcome of a program's exam into words.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::exam::{Exam, Trial};
use super::maps::Maps;
use super::process::Ending;
use super::report::{Report, Verdict};
use super::suspects::Suspect;
use crate::input::Source;
use crate::picture::terminal;
use crate::ui;

/// How much of the end of a program's output is shown.
const TAIL_LINES: usize = 8;
const TAIL_WIDTH: usize = 300;

const HOW_TO_READ: &str = "It must read the map from standard input, or from the file whose path \
    replaces {} in its arguments, and not from a fixed file such as input.txt.";

pub fn all_right(exam: &Exam<'_>, maps: &Maps) -> Result<Report> {
    let (passed, slow): (Vec<_>, Vec<_>) =
        exam.trials.iter().partition(|trial| trial.fault().is_none());
    let (last, &part) = passed.last().zip(exam.parts.last()).context("no map was tried")?;
    let (right, got) = last.answers(part);
    let mut report = Report::new(part, Verdict::Right, right, got);
    let sides = passed.iter().map(|trial| trial.side).minmax().into_option().unwrap_or_default();
    let (count, parts) = (passed.len(), exam.parts.iter().join(" and "));
    report.say(format!(
        "Your program is right in {parts} on all {count} maps tried, with sides from {} to {}. Its output on the last was read as {}.",
        sides.0, sides.1, last.numbers.iter().join(" and ")
    ));
    let name = match &exam.case.job.input.source {
        source @ (Source::Example | Source::Sample) => format!("the {}", source.kind()),
        source => source.name(),
    };
    report.say(match &maps.own {
        None => format!("It was not run on {name}, which does not keep a real input's promises."),
        Some(own) if passed.iter().any(|trial| *trial.map.text == *own) => {
            format!("One of those maps was {name}.")
        }
        Some(_) => format!("The time ran out before it had solved {name}."),
    });
    if let Some(Trial { side, limit, .. }) = slow.first().map(|trial| &***trial) {
        report.say(format!("It did not finish a map of {side} by {side} in {limit:.1?}. Being slow on a large map is no fault."));
    }
    Ok(report)
}

/// Whether the program has printed the same numbers for maps with many different answers.
fn ignores_the_map(exam: &Exam<'_>) -> bool {
    let rights = exam
        .trials
        .iter()
        .map(|trial| exam.parts.iter().map(|&part| trial.answers(part).0).collect_vec());
    let has_numbers = exam.trials.iter().any(|trial| !trial.numbers.is_empty());
    has_numbers
        && rights.unique().count() > 2
        && exam.trials.iter().map(|trial| &trial.numbers).all_equal()
}

pub fn failure(exam: &Exam<'_>, trial: &Trial, suspects: &[Suspect]) -> Result<Report> {
    let (part, verdict) = trial.fault().context("the program did not fail")?;
    let (right, got) = trial.answers(part);
    let got = got.filter(|_| verdict == Verdict::Wrong);
    let mut report = Report::new(part, verdict, right, got);
    report.map = Some(trial.map.text.to_string());

    let read = trial.numbers.iter().take(5).join(", ");
    let what = match (&trial.output.ending, got, trial.numbers.len()) {
        (Ending::Timeout, ..) => format!("did not finish in {:.1?} (see --timeout)", trial.limit),
        (Ending::Flood, ..) => "flooded its output, and was stopped".to_owned(),
        (Ending::Exit(status), ..) if !status.success() => format!("crashed ({status})"),
        (_, Some(got), _) => format!("gives {got} (read from its output: {read})"),
        (_, None, 0) => "printed no number on standard output".to_owned(),
        (_, None, 1) => {
            format!("printed only the number {read}; say with --part which part that is")
        }
        (_, None, count) => format!(
            "printed {count} numbers ({read}); it should print only its one or two answers, and the rest on standard error"
        ),
    };
    let tried = exam.trials.len();
    report.say(format!(
        "On this map the answer to {part} is {right}, but your program {what}. Maps tried: {tried}."
    ));
    report.show(&trial.map.text);

    if suspects.is_empty() && ignores_the_map(exam) {
        report.say(format!(
            "It printed the same on every map, so it seems to ignore the map. {HOW_TO_READ}"
        ));
        return Ok(report);
    }
    if got.is_none() {
        let output = if verdict == Verdict::Wrong || trial.output.stderr.trim().is_empty() {
            &trial.output.stdout
        } else {
            &trial.output.stderr
        };
        let line = |line: &str| ui::printable(&line.chars().take(TAIL_WIDTH).collect::<String>());
        let tail = output.trim_end().lines().rev().take(TAIL_LINES).map(line).collect_vec();
        if !tail.is_empty() {
            report.say(format!("Its output ended with:\n  {}", tail.iter().rev().join("\n  ")));
        }
        let has_answered = exam.trials.iter().any(|trial| !trial.numbers.is_empty());
        if !has_answered && !matches!(trial.output.ending, Ending::Flood) {
            report.say(HOW_TO_READ);
        }
        return Ok(report);
    }
    if exam.is_small(trial.side) {
        let picture = exam.case.job.day.draw(&trial.map, part)?;
        report.show(&terminal::render_compact(&picture));
    }
    let theories = suspects.iter().map(|suspect| suspect.theory.clone()).collect_vec();
    let evidence = match suspects.first() {
        Some(Suspect { hits, misses: 0, .. }) => {
            format!("gives your program's answer on every map, {hits} wrong ones included")
        }
        Some(Suspect { hits, misses, .. }) => format!(
            "gives {hits} of your program's wrong answers, though it differs on {misses} maps"
        ),
        None => String::new(),
    };
    if !report.blame(exam.case, &theories, &evidence) {
        let (program, day) = (ui::program(), exam.case.job.day.number());
        report.say(format!(
            "No known mistake gives your program's answers. Save the map with --out map.txt, have your program list what it counts there, and compare:\n  {program} check {day} --part {} --input map.txt --list FILE",
            part as u8
        ));
    }
    Ok(report)
}
