//! The fast solver against the reference solver, cell by cell and at every vector level.

use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use proptest::prelude::*;

use crate::patrol::Patrol;
use crate::{Error, Lab, Point, generate, reference, tour};

fn slowly(lab: &Lab) -> Result<(Vec<Point>, Vec<Point>), Error> {
    Ok((reference::visited(lab)?, reference::loop_spots(lab)?))
}

/// The loop spots by each method that the map allows, with the method's name.
fn spots_by_each_method(patrol: &Patrol) -> impl Iterator<Item = (&'static str, Vec<Point>)> {
    let methods = [
        ("walking", patrol.spots_by_walking(usize::MAX)),
        ("the 16-bit tour", tour::fits::<u16>(patrol.lab).then(|| patrol.spots_by_tour::<u16>())),
        ("the 32-bit tour", Some(patrol.spots_by_tour::<u32>())),
        ("loop_spots", Some(patrol.loop_spots())),
    ];
    methods.into_iter().filter_map(|(method, spots)| Some((method, spots?.cells())))
}

fn compare(method: &str, lab: &Lab, found: &[Point], right: &[Point]) -> Result<(), TestCaseError> {
    let (level, counts) = (lab.level, (found.len(), right.len()));
    prop_assert_eq!(
        found,
        right,
        "{} at {:?} gave {} cells, not {}",
        method,
        level,
        counts.0,
        counts.1
    );
    Ok(())
}

fn check(text: &str) -> Result<(), TestCaseError> {
    let expected = slowly(&Lab::parse(text)?);
    for level in levels() {
        let lab = Lab::parse_at(level, text)?;
        let patrol = lab.patrol();
        prop_assert_eq!(patrol.as_ref().err(), expected.as_ref().err(), "patrol at {:?}", level);
        if let (Ok(patrol), Ok((visited, spots))) = (patrol, &expected) {
            compare("patrol", &lab, &patrol.cells(), visited)?;
            for (method, found) in spots_by_each_method(&patrol) {
                compare(method, &lab, &found, spots)?;
            }
            prop_assert_eq!(patrol.spots_by_walking(0).is_some(), patrol.count() == 1);
        }
    }
    Ok(())
}

fn labs(sizes: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = String> {
    (noise(sizes, 0..=45, "^"), "[<>^v]").prop_map(|(text, guard)| text.replace('^', &guard))
}

proptest! {
    #![proptest_config(seeded(20_000))]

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
    #![proptest_config(seeded(8))]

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

/// The first of these maps are the largest whose ranks fit 16 bits, and the last are too large.
#[test]
fn maps_on_both_sides_of_sixteen_bits() -> Result<(), TestCaseError> {
    let mut fits = Vec::new();
    for side in 154..162 {
        let lab = Lab::parse(&generate(side, 1))?;
        let methods: Vec<_> = spots_by_each_method(&lab.patrol()?).collect();
        for (method, found) in &methods[1..] {
            compare(method, &lab, found, &methods[0].1)?;
        }
        fits.push(tour::fits::<u16>(&lab));
    }
    prop_assert!(fits.contains(&true) && fits.contains(&false));
    Ok(())
}
