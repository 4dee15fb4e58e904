//! Names a program's mistake by how well each theory foretells its answers. One small number proves
//! nothing, so the program is run on more maps until a theory has been borne out many times.

use anyhow::Result;
use itertools::Itertools;

use super::exam::{Exam, Trial};
use super::maps::Maps;
use crate::answer::Part;
use crate::input::Input;
use crate::tutor::Theory;

/// A theory is borne out once it has foretold this many wrong answers.
const ENOUGH_HITS: usize = 10;

/// It is never named for fewer.
const MIN_HITS: usize = 3;

/// People's versions of one mistake differ in corner cases. So if no theory fits exactly, a single
/// mistake that is borne out may miss this many maps.
const MAX_MISSES: usize = 2;

/// So many further maps are tried whatever the theories foretell. They show whether the program
/// also goes wrong where a theory says that it would not.
const BLIND_RUNS: usize = 16;

/// The most further runs that are spent on naming a mistake.
const MAX_RUNS: usize = 32;

#[derive(Clone)]
pub struct Suspect {
    pub theory: Theory,
    /// On how many maps it gives the program's wrong answer.
    pub hits: usize,
    /// On how many it gives another answer than the program.
    pub misses: usize,
}

/// The theories that explain the program's answers to `part`.
pub fn find(exam: &mut Exam<'_>, part: Part, maps: &Maps) -> Result<Vec<Suspect>> {
    let theories = exam.case.theories().into_iter();
    let mut suspects = theories.map(|theory| Suspect { theory, hits: 0, misses: 0 }).collect_vec();
    // A wrong answer rules out the most, so those go first.
    for trial in exam.trials.iter().sorted_by_key(|trial| trial.fault().is_none()) {
        weigh(exam, part, trial, &mut suspects);
    }

    let most = exam.trials.len() + MAX_RUNS;
    for (i, map) in maps.spare(exam.case).enumerate() {
        let leaders = leaders(exam, &suspects);
        if leaders.is_empty() || exam.trials.len() >= most || !exam.has_time() {
            break;
        }
        let input = Input::generated(&map);
        let foretold = foretell(exam, &input, part, &leaders);
        let is_wrong = foretold[0] != Some(exam.case.right(&input, part)?);
        let is_telling = i < BLIND_RUNS
            || !foretold.iter().all_equal()
            || (is_wrong && leaders[0].hits < ENOUGH_HITS);
        if is_telling && exam.trials.iter().all(|trial| *trial.map.text != map) {
            let trial = exam.run(&map)?;
            weigh(exam, part, &trial, &mut suspects);
        }
    }
    let mut leaders = leaders(exam, &suspects);
    leaders.retain(|leader| leader.hits >= if leader.misses == 0 { MIN_HITS } else { ENOUGH_HITS });
    Ok(leaders)
}

/// The simplest of the suspects with the fewest misses.
fn leaders(exam: &Exam<'_>, suspects: &[Suspect]) -> Vec<Suspect> {
    let best =
        suspects.iter().filter(|suspect| suspect.hits > 0).min_set_by_key(|suspect| suspect.misses);
    let simplest = exam.case.simplest(&best.iter().map(|best| best.theory.clone()).collect_vec());
    best.into_iter().filter(|best| simplest.contains(&best.theory)).cloned().collect()
}

fn weigh(exam: &Exam<'_>, part: Part, trial: &Trial, suspects: &mut Vec<Suspect>) {
    let (right, Some(got)) = trial.answers(part) else { return };
    let foretold = foretell(exam, &trial.map, part, suspects);
    for (suspect, number) in suspects.iter_mut().zip(foretold) {
        match number.filter(|&number| number as i64 == got) {
            Some(number) => suspect.hits += usize::from(number != right),
            None => suspect.misses += 1,
        }
    }
    suspects
        .retain(|suspect| suspect.misses <= if suspect.theory.len() == 1 { MAX_MISSES } else { 0 });
}

/// What each suspect gives on `map`. On a map that is too large for them, they give nothing.
fn foretell(exam: &Exam<'_>, map: &Input, part: Part, suspects: &[Suspect]) -> Vec<Option<u64>> {
    let theories = suspects.iter().map(|suspect| suspect.theory.clone()).collect_vec();
    exam.case.tutor.numbers(map, part, &theories).unwrap_or_else(|_| vec![None; theories.len()])
}
