//! Day 20 for `check`.

use anyhow::{Context, Result};
use day20::Track;
use day20::mistakes::{Mistake, Solver, trial_maps};
use itertools::Itertools;

use super::draw;
use super::rules::ChosenRules;
use crate::answer::Part;
use crate::input::Input;
use crate::picture::Picture;
use crate::tutor::{Entry, Lesson, Theory, TrialMaps, Tutor};

impl Tutor for ChosenRules {
    fn lessons(&self) -> Vec<Lesson> {
        let lessons = Mistake::all().into_iter().map(Mistake::lesson);
        lessons.map(|(name, advice)| Lesson { name, advice, is_paired: true }).collect()
    }

    fn numbers(&self, input: &Input, part: Part, theories: &[Theory]) -> Result<Vec<Option<u64>>> {
        let solver = Solver::new(&Track::parse(&input.text)?, self.of(input, part))?;
        let counts = solver.counts(&theories.iter().map(mistakes).collect_vec());
        Ok(counts.into_iter().map(Some).collect())
    }

    fn entries(&self, input: &Input, part: Part, theory: &Theory) -> Result<Vec<Entry>> {
        let track = Track::parse(&input.text)?;
        let rules = self.of(input, part);
        let entry = |(start, end)| Entry::new(start, Some(end));
        Ok(if theory.is_empty() {
            track.times()?.cheats(rules)?.map(|cheat| entry((cheat.start, cheat.end))).collect()
        } else {
            Solver::new(&track, rules)?.cheats(&mistakes(theory)).into_iter().map(entry).collect()
        })
    }

    fn entries_have_ends(&self) -> bool {
        true
    }

    fn explain(&self, input: &Input, part: Part, entries: &[Entry]) -> Result<(Entry, Picture)> {
        let shortest =
            entries.iter().min_by_key(|entry| entry.cells().0.manhattan(entry.cells().1));
        let &entry = shortest.context("there is no entry")?;
        let track = Track::parse(&input.text)?;
        Ok((entry, draw::picture(&track, self.of(input, part), Some(entry.cells()))?))
    }

    fn figures(&self, input: &Input) -> Result<Vec<(&'static str, usize)>> {
        let honest_time = Track::parse(&input.text)?.race()?.best();
        Ok(vec![("picoseconds of the honest race", honest_time as usize)])
    }

    fn trial_maps(&self) -> TrialMaps {
        use trial_maps::{FILLER, SMALL_SIDES, is_fair, random, simpler};
        TrialMaps {
            small_sides: SMALL_SIDES,
            easiest: day20::EXAMPLE,
            is_fair,
            random,
            filler: FILLER,
            simpler: |map| Box::new(simpler(map)),
        }
    }
}

fn mistakes(theory: &Theory) -> Vec<Mistake> {
    let all = Mistake::all();
    theory.iter().map(|&i| all[i]).collect()
}
