//! The solver with switches, and the maps for trying other solvers.

use aoc_testkit::{noise, seeded};
use day20::mistakes::{Mistake, Solver, trial_maps};
use day20::{EXAMPLE, Error, Rules, Track, reference};
use itertools::Itertools;
use proptest::prelude::*;

#[test]
fn each_mistake_shows_on_the_example() -> Result<(), Error> {
    let solver = Solver::new(&Track::parse(EXAMPLE)?, Rules { max_cheat: 6, min_saving: 20 })?;
    let is_near =
        |mistake: &_| !matches!(mistake, Mistake::WrongReach(reach) if reach.abs_diff(6) != 1);
    let right = solver.cheats(&[]).len();
    let lines = Mistake::all().into_iter().filter(is_near).map(|mistake| {
        let count = solver.cheats(&[mistake]).len();
        assert_ne!(count, right, "{mistake:?}");
        format!("{}: {count}, not {right}", mistake.lesson().0)
    });
    insta::assert_snapshot!(lines.format("\n"));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_no_mistake_it_is_right(text in noise((2..12_usize, 1..12_usize), 0..=35, "SE"), max_cheat in 0..25_u64, min_saving in 0..9_u64) {
        let (track, rules) = (Track::parse(&text)?, Rules { max_cheat, min_saving });
        let found = Solver::new(&track, rules).map(|solver| solver.counts(&[vec![]])[0]);
        prop_assert_eq!(found, reference::count(&track, rules));
    }

    #[test]
    fn sharing_searches_changes_nothing(reach in 1..12_usize, pair in prop::sample::subsequence(all_but_reaches(), 2)) {
        let solver = Solver::new(&Track::parse(EXAMPLE)?, Rules { max_cheat: 6, min_saving: 20 })?;
        let sets = pair.into_iter().chain([Mistake::WrongReach(reach)]).powerset().collect_vec();
        let alone = sets.iter().map(|set| solver.cheats(set).len() as u64).collect_vec();
        prop_assert_eq!(solver.counts(&sets), alone);
    }

    #[test]
    fn trial_maps_are_fair(side in 17..24_usize, seed: u64) {
        let map = trial_maps::random(side, seed);
        prop_assert!(trial_maps::is_fair(&map) && day20::solve(&map)?.part1 > 0);
        for simpler in trial_maps::simpler(&map) {
            prop_assert!(day20::solve(&simpler)?.part1 > 0 && simpler.matches('.').count() < map.matches('.').count());
        }
    }
}

fn all_but_reaches() -> Vec<Mistake> {
    Mistake::all()
        .into_iter()
        .filter(|mistake| !matches!(mistake, Mistake::WrongReach(_)))
        .collect()
}

#[test]
fn fair_maps_keep_the_promises_of_real_ones() {
    let map = day20::generate(41, 1);
    let (no_border, not_square) = (map.replacen('#', ".", 2), map.clone() + &"#".repeat(41));
    let with_branch = map.replacen(".#.", "...", 1);
    let maps = [&map, &no_border, &not_square, &with_branch, EXAMPLE];
    assert_eq!(maps.map(trial_maps::is_fair), [true, false, false, false, false]);
    assert!(trial_maps::simpler(&map).count() > 0);
}
