//! The fast solver against the reference solver, cell by cell and at every vector level.

use aoc_grid::Grid;
use aoc_grid::Heading::{East, North, South, West};
use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use proptest::prelude::*;

use crate::tour::{self, Tour};
use crate::{Lab, Point, generate, reference};

/// Tries each method that the map allows, at each level.
fn check(text: &str) -> Result<(), TestCaseError> {
    let plain = Lab::parse(text)?;
    let expected = (reference::visited(&plain), reference::loop_spots(&plain));
    for level in levels() {
        let lab = Lab::parse_at(level, text)?;
        let patrol = lab.patrol();
        prop_assert_eq!(&patrol.clone().map(|p| p.cells()), &expected.0, "at {:?}", level);
        let (Ok(patrol), Ok(spots)) = (patrol, &expected.1) else { continue };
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
    (noise(sizes, 0..=60, "^"), "[<>^v]").prop_map(|(text, guard)| text.replace('^', &guard))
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
        let spots = reference::loop_spots(&lab)?;
        for spot in reference::visited(&lab)?.into_iter().filter(|&spot| spot != lab.guard().at) {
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

    /// Most of these maps get more rocks, where they do not change the patrol.
    #[test]
    fn long_patrols(side in awkward_lengths(), seed: u64, quarters in 0..=4_u32) {
        let mut map = Grid::parse(&generate(side, seed), |_| true)?;
        let patrol = reference::visited(&Lab::parse(&map.to_string())?)?;
        let mut rng = fastrand::Rng::with_seed(seed);
        let rocks = map.size().points().filter(|_| rng.u32(..4) < quarters);
        rocks.filter(|cell| !patrol.contains(cell)).for_each(|cell| map[cell] = b'#');
        check(&map.to_string())?;
    }
}

/// These are too much for the reference solver. The first are the largest whose ranks fit 16 bits.
#[test]
fn large_maps_agree_with_walking() {
    let labs = [155, 156, 157, 158, 159, 160, 400].map(|n| Lab::parse(&generate(n, 1)).unwrap());
    assert!(tour::fits_16_bits(&labs[0]) && !tour::fits_16_bits(&labs[5]));
    for patrol in labs.iter().map(|lab| lab.patrol().unwrap()) {
        let walked = patrol.spots_by_walking(usize::MAX).unwrap();
        assert!(patrol.loop_spots().cells() == walked.cells(), "{}", patrol.lab.size());
    }
}

/// A small patrol with its stretches repeated is work enough for threads.
#[test]
fn threads_share_out_every_stretch_once() {
    let lab = Lab::parse(&generate(20, 1)).unwrap();
    let mut patrol = lab.patrol().unwrap();
    patrol.stretches = patrol.stretches.repeat(3001);
    let (found, expected) = (patrol.loop_spots(), reference::loop_spots(&lab).unwrap());
    assert!(found.shares.len() > 1);
    assert!(found.cells().into_iter().eq(expected.iter().flat_map(|&spot| vec![spot; 3001])));
}

/// In the docs' worked example, `B` has the rank before those of `D`, `E`, `C` and `F`.
#[test]
fn ranks_the_worked_example() {
    let lab = Lab::parse(include_str!("../tests/maps/worked-example.txt")).unwrap();
    let tour = Tour::<u16>::new(&lab, East);
    let ranks = [(1, 4, North), (9, 3, West), (5, 0, South), (3, 4, North), (8, 4, North)]
        .map(|(x, y, heading)| lab.index.lane(Point::new(x, y), heading))
        .map(|lane| tour.tables().rank.as_flattened()[lane.0]);
    assert_eq!(ranks.map(|rank| rank - ranks[0]), [0, 2, 4, 6, 8]);
}
