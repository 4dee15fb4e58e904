//! The fast solver against the reference solver, cell by cell and at every vector level.

use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use itertools::Itertools;
use proptest::prelude::*;

use crate::{Error, Lab, Point, generate, reference};

fn slowly(lab: &Lab) -> Result<(Vec<Point>, Vec<Point>), Error> {
    Ok((reference::visited(lab)?, reference::loop_spots(lab)?))
}

fn check(text: &str) -> Result<(), TestCaseError> {
    let expected = slowly(&Lab::parse(text)?);
    for level in levels() {
        let lab = Lab::parse_at(level, text)?;
        let found = lab.patrol().map(|patrol| (patrol.cells(), patrol.loop_spots().cells()));
        prop_assert_eq!(&found, &expected, "{:?}\n{}", level, text);
        if let Ok(patrol) = lab.patrol() {
            let walked =
                patrol.spots_by_walking(usize::MAX).into_iter().flatten().sorted().collect_vec();
            prop_assert_eq!(patrol.spots_by_graph().into_iter().sorted().collect_vec(), walked);
            prop_assert_eq!(patrol.spots_by_walking(0).is_some(), patrol.count() == 1);
        }
    }
    Ok(())
}

fn labs(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = String> {
    (noise(sizes, 0..=45, "^"), "[<>^v]").prop_map(|(text, guard)| text.replace('^', &guard))
}

proptest! {
    #![proptest_config(seeded(50_000))]

    #[test]
    fn small_dense_maps(text in labs((1..14_usize, 1..14_usize))) {
        check(&text)?;
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn sides_around_a_word(text in labs((awkward_lengths(), awkward_lengths()))) {
        check(&text)?;
    }

    #[test]
    fn routes_loop_at_the_loop_spots(side in 1..20_usize, seed: u64) {
        let lab = Lab::parse(&generate(side, seed))?;
        let (visited, spots) = slowly(&lab)?;
        for spot in visited.into_iter().filter(|&spot| spot != lab.guard().at) {
            let route = lab.route_with_obstruction(spot)?;
            prop_assert_eq!(route.loop_start().is_some(), spots.contains(&spot));
            if let Some(first) = route.loop_start() {
                let legs: Vec<_> = route.legs().collect();
                prop_assert_eq!(legs[first].0.at, legs[legs.len() - 1].1);
                prop_assert_eq!((legs.len() - first) % 4, 0);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn long_patrols(side in awkward_lengths(), seed: u64) {
        check(&generate(side, seed))?;
    }

    /// Too long for the reference solver, and long enough for threads.
    #[test]
    fn huge_patrols_agree_with_routes(seed: u64, picks: [prop::sample::Index; 16]) {
        let lab = Lab::parse(&generate(1200, seed))?;
        let patrol = lab.patrol()?;
        let (visited, spots) = (patrol.cells(), patrol.loop_spots().cells());
        for &spot in picks.iter().map(|pick| pick.get(&visited)) {
            let loops = lab.route_with_obstruction(spot).is_ok_and(|route| route.loop_start().is_some());
            prop_assert_eq!(spots.binary_search(&spot).is_ok(), loops);
        }
    }
}
