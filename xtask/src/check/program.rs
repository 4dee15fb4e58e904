//! From a user's program to a small map on which it is wrong.
//!
//! The files are listed so that each imports only from those above it.
//!
//! | Files | Job |
//! | --- | --- |
//! | `signals`, `pasted`, `project`, `command` | Give the program a map, however it reads one |
//! | `stream`, `process` | Run it |
//! | `printout`, `candidate`, `places`, `trial` | Read its answers, however it prints them |
//! | `maps`, `exam`, `suspects`, `diagnosis` | Find a failure and its cause |
//! | `wording` | Say what was found |

mod candidate;
mod command;
mod diagnosis;
mod encoding;
mod exam;
mod maps;
mod pasted;
mod places;
mod printout;
mod process;
mod project;
pub mod signals;
mod stream;
mod suspects;
mod trial;
mod wording;

use std::time::{Duration, Instant};

use anyhow::Result;

use super::case::Case;
use super::report::{Conclusion, Report};
use crate::answer::Part;
pub use command::Program;
use diagnosis::Diagnosis;
use exam::Exam;
use maps::Maps;
use process::Ending;

pub fn check(case: &Case<'_>, program: &Program, timeout: Option<Duration>) -> Result<Report> {
    // A damaged input is an error before anything is run.
    case.right(&case.job.input, Part::One)?;
    let maps = Maps::new(case)?;
    let mut exam = Exam::new(case, &maps, program, timeout)?;
    if matches!(exam.first_run.ending, Ending::Timeout(_)) {
        return Ok(wording::never_answers(&exam));
    }
    let mut diagnosis = Diagnosis::new(&mut exam)?;

    if diagnosis.needs_real_size(&exam)? {
        let mut real = exam.clone();
        real.is_real_size = true;
        real.start = Instant::now();
        let mut second = Diagnosis::new(&mut real)?;
        // If it gives the same kind of wrong answer at both sizes, its size is not what matters.
        let is_alike = matches!(diagnosis.failing(), Some((_, Conclusion::Wrong)))
            && second.failing() == diagnosis.failing()
            && second.suspects.is_empty();
        if !is_alike {
            second.shrink(&mut real)?;
            let mut report = wording::report(&real, &second)?;
            wording::add_size_note(&mut report, diagnosis.failure.as_deref());
            return Ok(report);
        }
    }
    let has_crashed = |ending| matches!(ending, Ending::Failure(_) | Ending::Flood);
    let always_crashes = exam.trials.iter().all(|trial| has_crashed(trial.run.ending));
    if exam.places.found.is_empty() && always_crashes && has_crashed(exam.first_run.ending) {
        return Ok(wording::never_answers(&exam));
    }
    if let Some(own) = diagnosis.own.as_ref().filter(|own| own.run.ending == Ending::Success)
        && let mut others = exam.trials.iter().filter(|trial| trial.map != own.map)
        && matches!(diagnosis.failing(), Some((_, Conclusion::Crash)))
        && others.all(|trial| has_crashed(trial.run.ending))
    {
        return Ok(wording::ends_only_on_own_map(&exam, own, &diagnosis));
    }
    diagnosis.shrink(&mut exam)?;
    wording::report(&exam, &diagnosis)
}
