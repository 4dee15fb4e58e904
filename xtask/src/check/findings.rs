//! Puts the outcome of a program's exam into words.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::case::Case;
use super::exam::{Exam, Trial};
use super::maps::Maps;
use super::process::{Ending, Output};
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
        "Your program is right in {parts} on all {count} maps tried, with sides from {} to {}. \
        Its output on the last was read as {}.",
        sides.0,
        sides.1,
        last.numbers.iter().join(" and ")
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
        report.say(format!(
            "It did not finish a map with a side of {side} in {limit:.1?}. \
        Being slow on a large map is no fault."
        ));
    }
    Ok(report)
}

/// Whether the program has printed the same numbers for maps with many different answers.
fn ignores_the_map(exam: &Exam<'_>) -> bool {
    let rights = exam
        .trials
        .iter()
        .map(|trial| exam.parts.iter().map(|&part| trial.answers(part).0).collect_vec());
    exam.has_printed_a_number()
        && rights.unique().count() > 2
        && exam.trials.iter().map(|trial| &trial.numbers).all_equal()
}

pub fn failure(exam: &Exam<'_>, trial: &Trial, suspects: &[Suspect]) -> Result<Report> {
    let (part, verdict) = trial.fault().context("the program did not fail")?;
    let (right, got) = trial.answers(part);
    let got = got.filter(|_| verdict == Verdict::Wrong);
    let mut report = Report::new(part, verdict, right, got);
    report.map = Some(trial.map.text.to_string());

    let what = what_it_did(trial, got);
    let tried = exam.trials.len();
    report.say(format!(
        "On this map the answer to {part} is {right}, but your program {what}. Maps tried: {tried}."
    ));
    report.show(&trial.map.text);

    if suspects.is_empty() && ignores_the_map(exam) {
        report.say(format!(
            "It printed the same on every map, so it seems to ignore the map. {HOW_TO_READ}"
        ));
    } else if got.is_none() {
        add_output(&mut report, exam, &trial.output);
    } else {
        if exam.is_small(trial.side) {
            report.show(&terminal::render_compact(&exam.case.job.day.draw(&trial.map, part)?));
        }
        add_advice(&mut report, exam.case, suspects);
    }
    Ok(report)
}

fn what_it_did(trial: &Trial, got: Option<i64>) -> String {
    let read = trial.numbers.iter().take(5).join(", ");
    match (&trial.output.ending, got, trial.numbers.len()) {
        (Ending::Timeout, ..) => format!("did not finish in {:.1?} (see --timeout)", trial.limit),
        (Ending::Flood, ..) => "flooded its output, and was stopped".to_owned(),
        (Ending::Exit(status), ..) if !status.success() => format!("crashed ({status})"),
        (_, Some(got), _) => format!("gives {got} (read from its output: {read})"),
        (_, None, 0) => "printed no number on standard output".to_owned(),
        (_, None, 1) => format!("printed only the number {read}; say with --part which that is"),
        (_, None, count) => format!(
            "printed {count} numbers ({read}); it should print only its one or two answers, \
            and the rest on standard error"
        ),
    }
}

/// Shows the end of what a program that gave no answer has printed.
fn add_output(
    report: &mut Report,
    exam: &Exam<'_>,
    Output { stdout, stderr, ending, .. }: &Output,
) {
    let is_on_stdout = report.verdict == Verdict::Wrong || stderr.trim().is_empty();
    let lines = if is_on_stdout { stdout } else { stderr }.trim_end().lines();
    let line = |line: &str| ui::printable(&line.chars().take(TAIL_WIDTH).collect::<String>());
    let tail = lines.tail(TAIL_LINES).map(line).join("\n  ");
    if !tail.is_empty() {
        report.say(format!("Its output ended with:\n  {tail}"));
    }
    if !exam.has_printed_a_number() && !matches!(ending, Ending::Flood) {
        report.say(HOW_TO_READ);
    }
}

fn add_advice(report: &mut Report, case: &Case<'_>, suspects: &[Suspect]) {
    let evidence = match suspects.first() {
        Some(Suspect { hits, misses: 0, .. }) => {
            format!("gives your program's answer on every map, {hits} wrong ones included")
        }
        Some(Suspect { hits, misses, .. }) => {
            format!("gives {hits} of your program's wrong answers, but differs on {misses} more")
        }
        None => {
            let (program, day, part) = (ui::program(), case.job.day.number(), report.part as u8);
            return report.say(format!(
                "No known mistake gives your program's answers. Save the map with --out map.txt, \
                have your program list what it counts there, and compare:\n  \
                {program} check {day} --part {part} --input map.txt --list FILE"
            ));
        }
    };
    report.blame(
        case,
        &suspects.iter().map(|suspect| suspect.theory.clone()).collect_vec(),
        &evidence,
    );
}
