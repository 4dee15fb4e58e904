//! The solver with switches, and the maps for trying other solvers.

use aoc_testkit::{cases, noise, seeded};
use day06::mistakes::{Mistake, Solver, trial_maps};
use day06::{Lab, reference};
use itertools::Itertools;
use proptest::prelude::*;

fn answers(text: &str, mistakes: &[Mistake]) -> Option<(Option<usize>, usize)> {
    let solver = Solver::new(&Lab::parse(text).ok()?).ok()?;
    let part1 = solver.visited(mistakes).map(|cells| cells.len());
    Some((part1, solver.loop_spots(&[mistakes.to_vec()])[0].len()))
}

#[test]
fn each_mistake_shows_on_a_small_map() {
    let lines = Mistake::ALL.map(|mistake| {
        let shown = cases().into_iter().filter_map(|(name, text)| {
            let (wrong, right) = (answers(&text, &[mistake])?, answers(&text, &[])?);
            (wrong.0.is_some() && wrong != right)
                .then(|| format!("{name}: {wrong:?}, not {right:?}"))
        });
        let shown = shown.min().unwrap_or_else(|| panic!("no map shows {mistake:?}"));
        format!("{} on {shown}", mistake.lesson().0)
    });
    insta::assert_snapshot!(lines.join("\n"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn with_no_mistake_it_is_right(text in noise((1..12_usize, 1..12_usize), 0..=30, "^")) {
        let lab = Lab::parse(&text)?;
        let found = Solver::new(&lab).map(|solver| (solver.visited(&[]), solver.loop_spots(&[vec![]])));
        let right = reference::visited(&lab).and_then(|cells| Ok((Some(cells), vec![reference::loop_spots(&lab)?])));
        prop_assert_eq!(found, right);
    }

    #[test]
    fn sharing_trials_changes_nothing(side in 4..8_usize, seed: u64, pair in prop::sample::subsequence(&Mistake::ALL, 2)) {
        let solver = Solver::new(&Lab::parse(&trial_maps::random(side, seed))?)?;
        let sets = pair.into_iter().powerset().collect_vec();
        let alone = sets.chunks(1).flat_map(|set| solver.loop_spots(set)).collect_vec();
        prop_assert_eq!(solver.loop_spots(&sets), alone);
    }

    #[test]
    fn simpler_maps_are_simpler(side in 4..14_usize, seed: u64) {
        let map = trial_maps::random(side, seed);
        let weight = |map: &str| (map.len(), map.matches('#').count());
        prop_assert_eq!(map.lines().count(), side);
        prop_assert!(trial_maps::simpler(&map).all(|simpler| weight(&simpler) < weight(&map)));
    }
}

#[test]
fn fair_maps_keep_the_promises_of_real_ones() {
    let maps = [
        ".#.\n.^.\n...",
        ".#..\n....\n.^..",
        "....\n....\n.^..\n....",
        "#...\n....\n^...\n....",
        day06::EXAMPLE,
    ];
    assert_eq!(maps.map(trial_maps::is_fair), [false, false, false, false, true]);
}
