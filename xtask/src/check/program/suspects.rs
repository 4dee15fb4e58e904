//! Names a program's mistake by how well each theory foretells its answers. One small number proves
//! nothing, so the program is run on more maps until a theory has been borne out many times.

use anyhow::Result;
use itertools::Itertools;

use super::exam::Exam;
use super::trial::{PartReading, Trial, is_large};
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
const BLIND_RUNS: u64 = 8;

/// The most further maps that are made, and the most that are run, to tell theories apart.
const SPARE_MAPS: u64 = 300;
const MAX_RUNS: usize = 32;

/// Large maps are slow, so fewer of those are made.
const SPARE_LARGE_MAPS: u64 = 2;

#[derive(Clone)]
pub struct Suspect {
    pub theory: Theory,
    /// On how many maps it gives the program's wrong answer.
    pub hits: usize,
    /// On how many it gives another answer than the program.
    pub misses: usize,
    /// Its hits, where one that is slow to come by and unlikely to be chance counts as several.
    weight: usize,
}

/// The theories that explain the program's answers to `part`.
pub fn find(exam: &mut Exam<'_>, part: Part) -> Result<Vec<Suspect>> {
    let theories = exam.case.theories().into_iter();
    let suspect = |theory| Suspect { theory, hits: 0, misses: 0, weight: 0 };
    let mut suspects = theories.map(suspect).collect_vec();
    // A wrong answer rules out the most, and a small map takes the least time.
    let in_order =
        |at: &&std::rc::Rc<Trial>| (is_large(exam.case, at.side), at.is_right(), at.side);
    for trial in exam.trials.iter().sorted_by_key(in_order) {
        weigh(exam, part, trial, &mut suspects);
    }

    // Some mistakes show only on larger maps, so spare ones are as large as the least that failed.
    let failed = exam.trials.iter().filter(|trial| trial.failing.is_some()).map(|trial| trial.side);
    let side = failed.min().unwrap_or(0).max(*exam.case.maps.small_sides.end());
    let spare_maps = match side {
        _ if side >= exam.case.form.side => 0,
        _ if is_large(exam.case, side) => SPARE_LARGE_MAPS,
        _ => SPARE_MAPS,
    };
    let most = exam.trials.len() + MAX_RUNS;
    for seed in 0..spare_maps {
        let leaders = leaders(exam, &suspects);
        if leaders.is_empty() || exam.trials.len() >= most || !exam.has_time() {
            break;
        }
        let map = (exam.case.maps.random)(side, !seed);
        let input = exam.input(&map);
        let rivals = [leaders.clone(), halves(&leaders, &suspects)].concat();
        let foretold = foretell(exam, &input, part, &rivals).unwrap_or_default();
        let is_wrong = foretold.first() != Some(&Some(exam.case.right(&input, part)?));
        let is_borne_out = leaders[0].weight >= ENOUGH_HITS;
        if seed >= BLIND_RUNS
            && is_borne_out
            && rivals.iter().map(|at| exam.case.name(&at.theory)).all_equal()
        {
            break;
        }
        let is_blind = seed < BLIND_RUNS && !foretold.contains(&None);
        let is_revealing = is_blind || !foretold.iter().all_equal() || (is_wrong && !is_borne_out);
        if is_revealing && exam.trials.iter().all(|trial| trial.map != map) {
            let trial = exam.run(&map)?;
            weigh(exam, part, &trial, &mut suspects);
        }
    }
    // The second mistake of a pair needs more evidence than the few maps that the first one misses.
    let best = leaders(exam, &suspects);
    let halves = halves(&best, &suspects);
    let mut leaders = if halves.is_empty() { best } else { leaders(exam, &halves) };
    leaders.retain(|at| at.weight >= if at.misses == 0 { MIN_HITS } else { ENOUGH_HITS });
    Ok(leaders)
}

/// The simplest of the suspects with the fewest misses.
fn leaders(exam: &Exam<'_>, suspects: &[Suspect]) -> Vec<Suspect> {
    let best =
        suspects.iter().filter(|suspect| suspect.hits > 0).min_set_by_key(|suspect| suspect.misses);
    let simplest = exam.case.simplest(&best.iter().map(|best| best.theory.clone()).collect_vec());
    best.into_iter().filter(|best| simplest.contains(&best.theory)).cloned().collect()
}

/// The single mistakes that are still `suspects`, and that are part of a pair among the `leaders`.
fn halves(leaders: &[Suspect], suspects: &[Suspect]) -> Vec<Suspect> {
    let pairs = || leaders.iter().filter(|leader| leader.theory.len() > 1);
    let is_half =
        |at: &&Suspect| pairs().any(|pair| pair.theory.chunks(1).any(|half| half == at.theory));
    suspects.iter().filter(is_half).cloned().collect()
}

fn weigh(exam: &Exam<'_>, part: Part, trial: &Trial, suspects: &mut Vec<Suspect>) {
    let Some(outcome) = trial.outcome(part) else { return };
    let Ok(foretold) = foretell(exam, &trial.input, part, suspects) else { return };
    let is_wrong = !trial.reading(part).is_some_and(PartReading::is_right);
    let counts_as_several = outcome.is_none() || is_large(exam.case, trial.side);
    let mut foretold = foretold.into_iter();
    suspects.retain_mut(|suspect| {
        if foretold.next() != Some(outcome) {
            suspect.misses += 1;
            // A theory must explain a map of the real size, since the user is stuck on one.
            let may_miss = suspect.theory.len() == 1 && trial.side < exam.case.form.side;
            return may_miss && suspect.misses <= MAX_MISSES;
        } else if is_wrong {
            suspect.hits += 1;
            suspect.weight += if counts_as_several { MIN_HITS } else { 1 };
        }
        true
    });
}

/// What each suspect gives on `map`. It fails if the map is too large for them.
pub fn foretell(
    exam: &Exam<'_>,
    map: &Input,
    part: Part,
    suspects: &[Suspect],
) -> Result<Vec<Option<u64>>> {
    let theories = suspects.iter().map(|suspect| suspect.theory.clone()).collect_vec();
    exam.case.tutor.numbers(map, part, &theories)
}
