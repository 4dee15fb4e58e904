//! From a user's program to a small map on which it is wrong: find a failure, name the mistake, and
//! shrink the map.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::case::Case;
use super::exam::{Exam, Trial};
use super::maps::Maps;
use super::process::Program;
use super::report::{Report, Verdict};
use super::{findings, suspects};
use crate::answer::Part;
use crate::input::Input;
use crate::tutor::Theory;

/// A program that takes only maps of the real size is tried on this many, besides the job's own.
const REAL_SIZE_MAPS: u64 = 3;

pub fn check(case: &Case<'_>, program: &Program, timeout: Option<Duration>) -> Result<Report> {
    // A damaged input is an error before anything is run.
    case.right(&case.job.input, Part::One)?;
    let (maps, mut exam) = (Maps::new(case)?, Exam::new(case, program, timeout));
    let Some(mut failure) = search(&mut exam, maps.all())? else {
        return findings::all_right(&exam, &maps);
    };

    // The other telling maps may show that part 1 is wrong too, and they are evidence either way.
    for map in &maps.telling {
        if exam.has_time() && failure.fault().is_some_and(|fault| fault.1 == Verdict::Wrong) {
            let trial = exam.run(map)?;
            if trial.wrong_part().is_some() && trial.wrong_part() < failure.wrong_part() {
                failure = trial;
            }
        }
    }
    let named = failure.wrong_part().map(|part| suspects::find(&mut exam, part, &maps));
    let named = named.transpose()?.unwrap_or_default();

    if named.is_empty()
        && let Some(report) = at_real_size(&mut exam, &maps)?
    {
        return Ok(report);
    }
    let failure = shrink(&mut exam, failure, named.first().map(|suspect| &suspect.theory))?;
    findings::failure(&exam, &failure, &named)
}

/// Runs the program until it fails. Running out of time on a large map ends the search quietly.
fn search<'a>(
    exam: &mut Exam<'_>,
    maps: impl Iterator<Item = &'a String>,
) -> Result<Option<Rc<Trial>>> {
    for map in maps {
        let trial = exam.run(map)?;
        match trial.fault() {
            Some((_, Verdict::Timeout)) if !exam.is_small(trial.side) => break,
            Some(_) => return Ok(Some(trial)),
            None if !exam.has_time() => break,
            None => {}
        }
    }
    Ok(None)
}

/// A program that has never been right may have the size of a real input built in, which is no
/// fault. If it is right on a map of that size, it is judged on such maps alone.
fn at_real_size(exam: &mut Exam<'_>, maps: &Maps) -> Result<Option<Report>> {
    let fails_at_once =
        |trial: &Rc<Trial>| trial.fault().is_some_and(|fault| fault.1 != Verdict::Timeout);
    if !exam.trials.iter().all(fails_at_once) {
        return Ok(None);
    }
    let random = (0..REAL_SIZE_MAPS).map(|seed| (exam.case.maps.random)(maps.real_side, seed));
    let own = maps.own.iter().filter(|own| own.lines().count() == maps.real_side);
    let real: Vec<_> = random.chain(own.cloned()).collect();
    let small = std::mem::take(&mut exam.trials);
    if exam.run(&real[0])?.fault().is_some() {
        exam.trials = small;
        return Ok(None);
    }
    let report = match search(exam, real.iter().rev())? {
        Some(failure) => findings::failure(exam, &failure, &[]),
        None => findings::all_right(exam, maps),
    };
    report.map(Some)
}

/// Takes simpler maps for as long as the program fails on them in the same way. If its mistake is
/// known, that tells which maps are worth a run.
fn shrink(
    exam: &mut Exam<'_>,
    mut failure: Rc<Trial>,
    theory: Option<&Theory>,
) -> Result<Rc<Trial>> {
    // If the program has never printed a number, no map is to blame.
    let has_answered = exam.trials.iter().any(|trial| !trial.numbers.is_empty());
    let (case, Some((part, _)), true) = (exam.case, failure.fault(), has_answered) else {
        return Ok(failure);
    };
    let is_worth_a_run = |map: &String| {
        theory.is_none_or(|theory| {
            let input = Input::generated(map);
            let numbers = case.tutor.numbers(&input, part, std::slice::from_ref(theory));
            numbers.is_ok_and(|numbers| numbers[0] != case.right(&input, part).ok())
        })
    };
    'simpler: loop {
        let map = failure.map.text.clone();
        for map in (case.maps.simpler)(&map).filter(is_worth_a_run) {
            if !exam.has_time() {
                break;
            }
            let trial = exam.run(&map)?;
            if (trial.fault(), trial.wrong_part()) == (failure.fault(), failure.wrong_part()) {
                failure = trial;
                continue 'simpler;
            }
        }
        return Ok(failure);
    }
}
