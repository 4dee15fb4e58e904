//! The fast solver against the reference solver, cell by cell and at every vector level.

use aoc_grid::Heading::{East, North, South, West};
use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use crate::tour::{self, Tour};
use crate::{Error, Lab, Point, generate, reference};

fn slowly(lab: &Lab) -> Result<(Vec<Point>, Vec<Point>), Error> {
    Ok((reference::visited(lab)?, reference::loop_spots(lab)?))
}

/// Tries each method that the map allows, at each level.
fn check(text: &str) -> TestCaseResult {
    let expected = slowly(&Lab::parse(text)?);
    for level in levels() {
        let lab = Lab::parse_at(level, text)?;
        let patrol = lab.patrol();
        prop_assert_eq!(patrol.as_ref().err(), expected.as_ref().err(), "at {:?}", level);
        let (Ok(patrol), Ok((visited, spots))) = (patrol, &expected) else { continue };
        prop_assert_eq!(&patrol.cells(), visited, "at {:?}", level);
        prop_assert_eq!(patrol.spots_by_walking(0).is_some(), patrol.count() == 1);
        let methods = [
            ("walking", patrol.spots_by_walking(usize::MAX)),
            ("16 bits", tour::fits_16_bits(&lab).then(|| patrol.spots_by_tour::<u16>())),
            ("32 bits", Some(patrol.spots_by_tour::<u32>())),
            ("loop_spots", Some(patrol.loop_spots())),
        ];
        for (method, found) in methods {
            let Some(found) = found else { continue };
            prop_assert_eq!(&found.cells(), spots, "{} at {:?}", method, level);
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
    fn sides_around_a_block(text in labs((awkward_lengths(), awkward_lengths()))) {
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
}

/// These are too much for the reference solver. The first are the largest whose ranks fit 16 bits.
#[test]
fn large_maps_agree_with_walking() {
    let fits = [155, 156, 157, 158, 159, 160, 161, 400].map(|side| {
        let lab = Lab::parse(&generate(side, 1)).unwrap();
        let patrol = lab.patrol().unwrap();
        let walked = patrol.spots_by_walking(usize::MAX).unwrap();
        assert!(patrol.loop_spots().cells() == walked.cells(), "side {side}");
        tour::fits_16_bits(&lab)
    });
    assert!(fits[0] && !fits[6]);
}

/// A small patrol with its stretches repeated is work enough for threads.
#[test]
fn threads_share_out_every_stretch_once() {
    let lab = Lab::parse(&generate(20, 1)).unwrap();
    let mut patrol = lab.patrol().unwrap();
    patrol.stretches = patrol.stretches.repeat(3001);
    let (found, spots) = (patrol.loop_spots(), reference::loop_spots(&lab).unwrap());
    assert!(found.shares.len() > 1);
    assert!(found.cells().into_iter().eq(spots.iter().flat_map(|&spot| [spot; 3001])));
}

/// `B` follows `A` after a hole in the ranks, and `D`, `E`, `C` and `F` follow it step by step.
#[test]
fn ranks_the_worked_example_in_the_docs() {
    let lab = Lab::parse(include_str!("../tests/docs/worked-example.txt")).unwrap();
    let tour = Tour::<u16>::new(&lab, East);
    let record = |x, y, heading| {
        let lane = lab.index.lane(Point::new(x, y), heading);
        tour.tables().map(|table| table.as_flattened()[lane.0])
    };
    let lanes = [(9, 3, West), (5, 0, South), (3, 4, North), (8, 4, North)];
    let b = record(1, 4, North).rank;
    assert!(record(0, 1, East).rank < b);
    assert_eq!(lanes.map(|(x, y, heading)| record(x, y, heading).rank - b), [2, 4, 6, 8]);
    assert_eq!(record(6, 0, West).bound, record(3, 4, North).rank);
}
