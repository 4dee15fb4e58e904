//! The solver with switches, and the maps for trying other solvers.

use aoc_testkit::{cases, noise, seeded};
use day06::mistakes::{Cap, Counter, Mistake, Solver, trial_maps};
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
    fn simpler_maps_are_simpler(side in 5..14_usize, seed: u64) {
        let map = trial_maps::random(side, seed);
        let weight = |map: &str| (map.len(), map.matches('#').count());
        prop_assert_eq!(map.lines().count(), side);
        prop_assert!(trial_maps::simpler(&map).all(|simpler| weight(&simpler) < weight(&map)));
    }
}

#[test]
fn fair_maps_keep_the_promises_of_real_ones() {
    assert!(trial_maps::is_fair(day06::EXAMPLE));
    let changed = |cells: &[(usize, usize)], symbol: &str| {
        let mut map = day06::EXAMPLE.to_owned();
        cells.iter().map(|(x, y)| 11 * y + x).for_each(|at| map.replace_range(at..=at, symbol));
        map
    };
    for (map, broken) in [
        (changed(&[(0, 8)], "."), "no rock on the left edge"),
        (changed(&[(4, 7), (3, 6)], "#"), "two rocks beside the start"),
        (changed(&[(5, 1)], "#"), "two turns on one cell"),
        (changed(&[(4, 6)], ">"), "she faces east"),
        (trial_maps::EASIEST.to_owned(), "no loop"),
    ] {
        assert!(!trial_maps::is_fair(&map), "{broken}");
    }
    assert_eq!(answers(trial_maps::EASIEST, &[]), Some((Some(5), 0)));
}

#[test]
fn each_mistake_shows_on_a_fair_map() {
    let maps = (0..100).map(|seed| trial_maps::random(*trial_maps::SMALL_SIDES.end(), seed));
    let maps = maps.collect_vec();
    for mistake in Mistake::ALL {
        assert!(
            maps.iter().any(|map| answers(map, &[mistake]) != answers(map, &[])),
            "{mistake:?}"
        );
    }
}

/// With a rock at 1,3 she runs up and down her column for ever.
#[test]
fn the_last_heading_misses_a_loop_along_one_line() -> Result<(), day06::Error> {
    let hangs =
        |map| Ok::<_, day06::Error>(Solver::new(&Lab::parse(map)?)?.hangs(&[Mistake::LastHeading]));
    assert!(hangs(".#..\n..#.\n#^..\n....")?);
    assert!(!hangs(day06::EXAMPLE)?);
    Ok(())
}

#[test]
fn caps_and_colliding_keys_need_large_numbers() {
    let capped = |limit, tries_every_cell| {
        let cap = Cap { counter: Counter::Steps, first: 0, limit: Some(limit), tries_every_cell };
        answers(day06::EXAMPLE, &[Mistake::Cap(cap)]).unwrap().1
    };
    assert_eq!([capped(100, true), capped(0, false), capped(0, true)], [6, 40, 91]);
    // She visits both 1,11 and 11,1, which share the key 111.
    let mut map = (".".repeat(13) + "\n").repeat(13);
    for (x, y, symbol) in [(1, 0, "#"), (12, 1, "#"), (1, 11, "^")] {
        map.replace_range(14 * y + x..=14 * y + x, symbol);
    }
    let visited = |mistakes| answers(&map, mistakes).unwrap().0;
    assert_eq!(visited(&[]), Some(32));
    assert_eq!(visited(&[Mistake::CollidingKeys { row_first: false, at_turns: false }]), Some(31));
}
