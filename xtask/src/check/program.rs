//! From a user's program to a small map on which it is wrong: find a failure, name the mistake, and
//! shrink the map.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::case::Case;
use super::exam::{Exam, Trial};
use super::findings;
use super::maps::Maps;
use super::process::Program;
use super::report::{Report, Verdict};
use super::suspects::{self, Suspect};
use crate::answer::Part;
use crate::input::Input;
use crate::tutor::Theory;

/// So many failing maps are tried again at the real size.
const REAL_SIZE_TRIES: usize = 3;

/// A run that went wrong, and the theories that explain the program's answers.
type Finding = (Rc<Trial>, Vec<Suspect>);

pub fn check(case: &Case<'_>, program: &Program, timeout: Option<Duration>) -> Result<Report> {
    // A damaged input is an error before anything is run.
    case.right(&case.job.input, Part::One)?;
    let (maps, mut exam) = (Maps::new(case)?, Exam::new(case, program, timeout));
    let Some((failure, named)) = investigate(&mut exam, &maps)? else {
        return findings::all_right(&exam, &maps);
    };

    // A built-in size would spoil part 1 too. A limit on steps that grows with the map does not.
    let spares_part_1 = exam.parts.len() > 1 && failure.wrong_part() == Some(Part::Two);
    if named.is_empty() && !spares_part_1 && needs_real_size(&mut exam, &maps)? {
        let (small, maps) = (std::mem::take(&mut exam.trials), maps.at_real_size(case));
        let was_ever_right =
            small.iter().any(|trial| exam.is_small(trial.side) && trial.fault().is_none());
        let report = match investigate(&mut exam, &maps)? {
            None => Some(findings::all_right(&exam, &maps)?),
            // With nothing learnt at the real size, the small map is the more useful one.
            Some((_, named)) if named.is_empty() && was_ever_right => None,
            Some((failure, named)) => Some(findings::failure(&exam, &failure, &named)?),
        };
        if let Some(mut report) = report {
            report.say("It seems to have a real input's size built in, so only such maps count.");
            return Ok(report);
        }
        exam.trials = small;
    }
    let failure = shrink(&mut exam, failure, named.first().map(|suspect| &suspect.theory))?;
    findings::failure(&exam, &failure, &named)
}

fn investigate(exam: &mut Exam<'_>, maps: &Maps) -> Result<Option<Finding>> {
    let Some(mut failure) = search(exam, maps.all())? else { return Ok(None) };
    // The other telling maps may show that part 1 is wrong too, and they are evidence either way.
    for map in &maps.telling {
        if exam.has_time() && failure.fault().is_some_and(|fault| fault.1 == Verdict::Wrong) {
            let trial = exam.run(map)?;
            if trial.wrong_part().is_some() && trial.wrong_part() < failure.wrong_part() {
                failure = trial;
            }
        }
    }
    let named = failure.wrong_part().map(|part| suspects::find(exam, part, maps));
    Ok(Some((failure, named.transpose()?.unwrap_or_default())))
}

/// Runs the program until it fails. Running out of time on a large map ends the search quietly.
fn search<'a>(
    exam: &mut Exam<'_>,
    maps: impl Iterator<Item = &'a String>,
) -> Result<Option<Rc<Trial>>> {
    for map in maps {
        if exam.is_small(map.lines().count()) && !exam.has_time_for_small_maps() {
            continue;
        }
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

/// Whether the program has the size of a real input built in, which is no fault. It shows in that a
/// map on which it fails comes out right once it is filled up to that size, in either corner.
fn needs_real_size(exam: &mut Exam<'_>, maps: &Maps) -> Result<bool> {
    let ends_badly = |trial: &&Rc<Trial>| {
        exam.is_small(trial.side) && trial.fault().is_some_and(|fault| fault.1 != Verdict::Timeout)
    };
    let failures: Vec<_> =
        exam.trials.iter().filter(ends_badly).take(REAL_SIZE_TRIES).cloned().collect();
    for failure in failures {
        let mut is_right = |is_last| -> Result<bool> {
            Ok(exam.has_time()
                && exam.run(&maps.fill(&failure.map.text, is_last))?.fault().is_none())
        };
        if is_right(false)? && is_right(true)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Takes simpler maps for as long as the program fails on them in the same way. If its mistake is
/// known, that tells which maps are worth a run.
fn shrink(
    exam: &mut Exam<'_>,
    mut failure: Rc<Trial>,
    theory: Option<&Theory>,
) -> Result<Rc<Trial>> {
    // If the program has never printed a number, no map is to blame.
    let fault = failure.fault().filter(|_| exam.has_printed_a_number());
    let (case, Some((part, _))) = (exam.case, fault) else { return Ok(failure) };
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
