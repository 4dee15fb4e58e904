//! Puts the outcome of a program's exam into words.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;

use super::diagnosis::Diagnosis;
use super::exam::Exam;
use super::process::{Ending, Run};
use super::suspects::Suspect;
use super::trial::{Trial, is_large};
use crate::check::report::{Conclusion, Report};
use crate::picture::terminal;
use crate::tutor::Theory;
use crate::{files, ui};

pub fn report(exam: &Exam<'_>, diagnosis: &Diagnosis) -> Result<Report> {
    match (&diagnosis.failure, &diagnosis.own) {
        (Some(failure), _) => failed(exam, failure, diagnosis),
        (None, Some(own)) => passed(exam, on_own_input(exam, own, diagnosis)),
        (None, None) => Ok(unread(exam)),
    }
}

/// The report on a program that hangs at once, or that crashes on every map.
pub fn never_answers(exam: &Exam<'_>) -> Report {
    let run = &exam.first_run;
    let has_hung = matches!(run.ending, Ending::Timeout(_));
    let conclusion = if has_hung { Conclusion::Timeout } else { Conclusion::Crash };
    let mut report = Report::new(exam.case.parts()[0], conclusion);
    let cause = match run.ending {
        Ending::Failure(_) => {
            "It does so on every map, so it may not even build or find its input."
        }
        _ => "That was on the easiest map.",
    };
    report.say(format!("Your program {}. {cause}", broke_off(run)));
    add_output(&mut report, run);
    if exam.program.project.as_ref().is_none_or(|project| project.input.is_none()) {
        add_how_to_read(&mut report, exam);
    }
    report
}

/// The report on a program that crashes on every map but the user's `own`.
pub fn ends_only_on_own_map(exam: &Exam<'_>, own: &Trial, diagnosis: &Diagnosis) -> Report {
    let mut report = Report::new(exam.case.parts()[0], Conclusion::Undecided);
    report.say(on_own_input(exam, own, diagnosis));
    report.say("It crashes on every other map. If it asserts your own answers, take that out.");
    add_output(&mut report, &exam.first_run);
    report
}

/// The report on a program whose answers could not be found in its output.
fn unread(exam: &Exam<'_>) -> Report {
    let mut report = Report::new(exam.case.parts()[0], Conclusion::Undecided);
    report.say(match (exam.places.follow_the_map, exam.case.job.part) {
        (false, _) => {
            "No number that your program prints changes with the map, so it seems to \
            ignore the map."
        }
        (true, None) => {
            "No number that your program prints is clearly one part's answer. Say with --part \
            which part it solves, or have it print `Part 1: N` and `Part 2: N`."
        }
        (true, Some(_)) => {
            "No number that your program prints is like that part's answer. Have \
            it print the answer last."
        }
    });
    add_output(&mut report, exam.trials.last().map_or(&exam.first_run, |trial| &trial.run));
    if !exam.places.follow_the_map {
        add_how_to_read(&mut report, exam);
    }
    report
}

fn passed(exam: &Exam<'_>, own: String) -> Result<Report> {
    let (right, others): (Vec<_>, Vec<_>) = exam.trials.iter().partition(|at| at.is_right());
    let unread = others.iter().find(|trial| !trial.was_stopped());
    let is_certain = unread.is_none() && exam.places.doubts.is_empty();
    let last = right.iter().rev().max_by_key(|trial| trial.side).context("no map was solved")?;
    let reading = last.readings.last().context("no answer was read")?;
    let conclusion = if is_certain { Conclusion::Right } else { Conclusion::Undecided };
    let mut report = Report::new(reading.part, conclusion).with_answers(reading.right, reading.got);

    report.say(own);
    let parts = exam.places.found.keys().join(" and ");
    let smallest = right.iter().map(|trial| trial.side).min().unwrap_or(0);
    let words = format!(
        "It is right in {parts} on all {} maps that were compared, with sides from {smallest} to \
        {}. On the largest, these lines were read:",
        right.len(),
        last.side
    );
    report.quote(&words, last.readings.iter().map(|reading| &reading.line).dedup());
    if let Some(slow) = others.iter().find(|trial| trial.was_stopped() && trial.side > last.side) {
        let what = broke_off(&slow.run);
        let side = slow.side;
        report
            .say(format!("It {what} at a side of {side}. Being slow on a large map is no fault."));
    }
    for part in exam.case.parts().into_iter().filter(|part| !exam.places.found.contains_key(part)) {
        let Some(line) = exam.places.doubts.get(&part) else {
            report.say(format!("It prints no answer to {part}, so that was not checked."));
            continue;
        };
        let words = format!(
            "This line may hold a wrong answer to {part}. If it does, add --part {}; if not, add \
            --part {}:",
            part as u8, reading.part as u8
        );
        report.quote(&words, [line]);
    }
    if let Some(Trial { side, run, .. }) = unread.map(|trial| &***trial) {
        report
            .say(format!("On a map with a side of {side}, its answer was not in its usual place."));
        add_output(&mut report, run);
    }
    Ok(report)
}

fn on_own_input(exam: &Exam<'_>, own: &Trial, diagnosis: &Diagnosis) -> String {
    let name = &exam.maps.own_name;
    let right = own.readings.iter().filter(|reading| reading.is_right());
    let right = right.map(|reading| format!("{} ({})", reading.part, reading.right)).join(" and ");
    let right = (!right.is_empty()).then(|| format!("is right in {right}"));
    let rest = match own.failing.and_then(|(part, _)| own.reading(part)) {
        _ if own.is_right() && !own.was_stopped() => None,
        Some(reading) if own.failing == Some((reading.part, Conclusion::Wrong)) => {
            let got = reading.got.map_or("no number".to_owned(), |got| got.to_string());
            Some(format!("gives {got} for {}, where {} is right", reading.part, reading.right))
        }
        _ => Some(broke_off(&own.run)),
    };
    let foretold = diagnosis.failing().zip(diagnosis.foretell(exam, &own.input));
    let outlook = match foretold.and_then(|((part, _), number)| Some((own.reading(part)?, number)))
    {
        Some((reading, Some(number))) if own.outcome(reading.part).is_none() => {
            format!(" The mistake below gives {number} there, where {} is right.", reading.right)
        }
        Some((_, None)) => " The mistake below keeps it from ever ending there.".to_owned(),
        _ => String::new(),
    };
    format!("On {name}, your program {}.{outlook}", right.into_iter().chain(rest).join(", but "))
}

fn failed(exam: &Exam<'_>, trial: &Trial, diagnosis: &Diagnosis) -> Result<Report> {
    let (part, conclusion) = trial.failing.context("the program did not fail")?;
    let right = exam.case.right(&trial.input, part)?;
    let reading =
        trial.reading(part).filter(|at| conclusion == Conclusion::Wrong && at.got.is_some());
    let mut report =
        Report::new(part, conclusion).with_answers(right, reading.and_then(|at| at.got));
    report.map = Some(trial.input.text.to_string());

    if let Some(own) = &diagnosis.own {
        let note = own.is_right().then_some(" It has a weakness that this input does not show.");
        report.say(on_own_input(exam, own, diagnosis) + note.unwrap_or_default());
    }
    let place = if is_large(exam.case, trial.side) { "a large map" } else { "the map below" };
    let opening = format!("On {place}, the answer to {part} is {right}, but your program");
    if let Some((reading, got)) = reading.zip(report.got) {
        report.quote(&format!("{opening} gives {got}:"), [&reading.line]);
    } else {
        report.say(format!("{opening} {}.", broke_off(&trial.run)));
    }
    if reading.is_none() || matches!(trial.run.ending, Ending::Failure(_)) {
        add_output(&mut report, &trial.run);
    }
    if is_large(exam.case, trial.side) {
        report.say(format!("The map has a side of {}; --out FILE saves it.", trial.side));
    } else {
        report.show(&trial.map);
    }
    if exam.is_small(trial.side) && !exam.is_real_size {
        report.show(&terminal::render_compact(&exam.case.job.day.draw(&trial.input, part)?));
    }
    if conclusion == Conclusion::Timeout && !exam.case.tutor.entries_have_ends() {
        let cells = exam.case.tutor.entries(&trial.input, part, &Theory::new())?;
        let cells = cells.iter().take(10).join(" ");
        report.say(format!("A solver is likeliest to hang on a cell that counts, as x,y: {cells}"));
    }
    if let Some(saved) = exam.program.project.as_ref().and_then(|at| at.as_saved(&trial.input.text))
    {
        if saved.contains('\r') {
            report.say("Its lines end in CRLF, as those of your input do.");
        }
        report.map = Some(saved);
    }
    add_growth(&mut report, exam, trial)?;
    add_advice(&mut report, exam, &diagnosis.suspects);
    Ok(report)
}

/// How a run ended that gave no answer.
fn broke_off(run: &Run) -> String {
    match run.ending {
        Ending::Timeout(limit) => format!("was stopped after {limit:.1?}"),
        Ending::Flood => "flooded its output and was stopped".to_owned(),
        Ending::Failure(status) => format!("crashed ({status})"),
        Ending::Success => "printed no answer in its usual place".to_owned(),
    }
}

fn add_output(report: &mut Report, run: &Run) {
    if run.ending == Ending::Success || run.stderr.tail.is_empty() {
        report.quote("Its output ended with:", &run.stdout.tail);
    }
    report.quote("Its error output ended with:", &run.stderr.tail);
}

fn add_how_to_read(report: &mut Report, exam: &Exam<'_>) {
    let quoted =
        |word: &OsStr| shlex::try_quote(&word.to_string_lossy()).map_or_default(String::from);
    let options;
    let words = if let Some(project) = &exam.program.project {
        options = "--file PATH".to_owned();
        let went = match project.map_files().map(|path| files::name(&path)).join(", ").as_str() {
            "" => "No copied file holds a map of the real size. Only the folder was copied, or \
                the git repository around it."
                .to_owned(),
            names => format!("Each map went into the copy of {names}."),
        };
        format!("{went} If it reads another file, name that one:")
    } else {
        // A program that is named by its whole path is probably run in its own folder.
        let script = exam.program.words.iter().map(Path::new).rfind(|word| word.is_file());
        let folder = script.filter(|script| script.is_absolute()).and_then(Path::parent);
        options = format!("--dir {}", quoted(folder.unwrap_or(Path::new(".")).as_os_str()));
        "It got each map on standard input. If it reads a file, add the folder that you run it in:"
            .to_owned()
    };
    let ours = env::args_os().skip(1).take_while(|word| word != "--");
    let ours = ours.map(|word| quoted(&word)).join(" ");
    let theirs = exam.program.words.iter().map(|word| quoted(word)).join(" ");
    report.quote(&words, [format!("{} {ours} {options} -- {theirs}", ui::program())]);
}

/// Tells a program that is right on all small maps what is larger on the one on which it fails.
fn add_growth(report: &mut Report, exam: &Exam<'_>, failure: &Trial) -> Result<()> {
    let small = exam.trials.iter().filter(|trial| exam.is_small(trial.side));
    if small.clone().any(|trial| trial.failing == failure.failing) || small.count() == 0 {
        return Ok(());
    }
    let figures = |trial: &Trial| -> Result<Vec<_>> {
        let figures = exam.case.tutor.figures(&trial.input)?;
        Ok([("largest coordinate", trial.side - 1)].into_iter().chain(figures).collect())
    };
    let passed = exam.trials.iter().filter(|trial| trial.is_right() && trial.side <= failure.side);
    let passed: Vec<_> = passed.map(|trial| figures(trial)).try_collect()?;
    let lines = figures(failure)?.into_iter().enumerate().map(|(i, (name, figure))| {
        let most = passed.iter().map(|figures| figures[i].1).max().unwrap_or(0);
        format!("{name}: {figure} here, and up to {most} where it was right")
    });
    let words = "No small map shows this failure. It may come from a fixed limit, or from keys \
        that break on coordinates of two digits. These grow with the map:";
    report.quote(words, lines);
    Ok(())
}

fn add_advice(report: &mut Report, exam: &Exam<'_>, suspects: &[Suspect]) {
    let evidence = match suspects.first() {
        Some(Suspect { hits, misses: 0, .. }) => {
            format!("does what your program does on every map, and fails on {hits} of them")
        }
        Some(Suspect { hits, misses, .. }) => {
            format!("gives {hits} of your program's wrong answers, but differs on {misses} more")
        }
        None if report.conclusion == Conclusion::Wrong => {
            let day = exam.case.job.day.number();
            let options = format!("--part {} --input map.txt --list FILE", report.part as u8);
            let words = "No known mistake gives your program's answers. Save the map with --out \
                map.txt, have your program list what it counts there, and compare:";
            return report.quote(words, [format!("{} check {day} {options}", ui::program())]);
        }
        None => return,
    };
    let theories = suspects.iter().map(|suspect| suspect.theory.clone()).collect_vec();
    report.blame(exam.case, &theories, &evidence);
}

/// Says that maps were filled up, because of this `failure` on one that was not.
pub fn add_size_note(report: &mut Report, failure: Option<&Trial>) {
    report.say(
        "It seems to have a real input's size built in, so each map was put in the top left \
        corner of one of that size.",
    );
    if let Some(Trial { side, run, .. }) = failure.filter(|at| at.run.ending != Ending::Success) {
        report.say(format!("Without that, it {} at a side of {side}.", broke_off(run)));
        add_output(report, run);
    }
}
