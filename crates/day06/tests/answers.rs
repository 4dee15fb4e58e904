//! Answers as snapshots: `cargo insta review` shows any that change.

use day06::{Answers, EXAMPLE, Error, Lab, Point, generate, reference, solve};
use insta::{assert_debug_snapshot, assert_snapshot};
use itertools::Itertools;

#[test]
fn example() {
    assert_debug_snapshot!(solve(EXAMPLE));
}

#[test]
fn sample() {
    assert_debug_snapshot!(solve(&generate(130, 16)));
}

#[test]
fn own_input() {
    aoc_testkit::check_own_map(env!("CARGO_MANIFEST_DIR"), day06::FORM, solve);
}

/// One small map for each mistake that solvers commonly make.
#[test]
fn cases() {
    assert_snapshot!(aoc_testkit::solve_cases(
        |text| solve(text).map(|answers| [answers.part1, answers.part2])
    ));
}

#[test]
fn the_worked_example_in_the_docs() -> Result<(), Error> {
    let lab = Lab::parse(include_str!("maps/worked-example.txt"))?;
    let patrol = lab.patrol()?;
    assert_eq!((patrol.count(), patrol.loop_spots().cells()), (12, vec![Point::new(6, 1)]));
    Ok(())
}

/// These maps catch tours that confuse the root of a cycle with its leaf.
#[test]
fn a_leaf_stands_in_for_its_root() -> Result<(), Error> {
    let maps = [(include_str!("maps/leaf-order.txt"), 5), (include_str!("maps/leaf-bound.txt"), 6)];
    for (text, count) in maps {
        let lab = Lab::parse(text)?;
        let spots = lab.patrol()?.loop_spots().cells();
        assert_eq!((spots.len(), spots), (count, reference::loop_spots(&lab)?));
    }
    Ok(())
}

#[test]
fn generated_maps_are_like_real_ones() -> Result<(), Error> {
    for seed in 0..20 {
        let lab = Lab::parse(&generate(130, seed))?;
        let patrol = lab.patrol()?;
        assert!((750..900).contains(&lab.rocks().len()));
        assert!((120..240).contains(&lab.route().legs().count()));
        assert!((4400..5500).contains(&patrol.count()));
        assert!((1200..2000).contains(&patrol.loop_spots().count()));
    }
    Ok(())
}

/// About one cell in twenty of a real map is a rock.
#[test]
fn small_maps_get_their_share_of_rocks() {
    for side in 5..30 {
        let rocks = (0..20).map(|seed| generate(side, seed).matches('#').count()).collect_vec();
        assert!(!rocks.contains(&0), "side {side}: {rocks:?}");
        assert!(rocks.iter().sum::<usize>() > side * side * 3 / 4, "side {side}: {rocks:?}");
    }
}

#[test]
fn patrols_grow_with_the_map() -> Result<(), Error> {
    let lab = Lab::parse(&generate(400, 1))?;
    assert_eq!(lab.patrol()?.cells(), reference::visited(&lab)?);
    assert!(lab.patrol()?.count() > 400 * 400 / 4);
    Ok(())
}

#[test]
fn obstructions_need_free_floor() {
    let lab = Lab::parse(EXAMPLE).unwrap();
    let errors = [(10, 0), (4, 0), (4, 6)]
        .map(|(x, y)| lab.route_with_obstruction(Point::new(x, y)).unwrap_err());
    assert_snapshot!(errors.iter().join("\n"), @"
    an obstruction cannot go on 10,0: it is off the map
    an obstruction cannot go on 4,0: there is a rock already
    an obstruction cannot go on 4,6: the guard starts there
    ");
}

#[test]
fn takes_the_largest_open_map() -> Result<(), Error> {
    let text = (".".repeat(8191) + "\n").repeat(8191).replacen('.', "v", 1);
    assert_eq!(solve(&text)?, Answers { part1: 8191, part2: 0 });
    Ok(())
}

#[test]
fn refuses_tables_over_the_limit() {
    assert_snapshot!(solve(&("#".repeat(38_000_000) + "^")).unwrap_err(), @"this map needs 4203 MiB of tables, over the limit of 4 GiB");
}

#[test]
fn the_reference_solver_refuses_long_jobs() -> Result<(), Error> {
    let corridor = |cells: usize| Lab::parse(&(">".to_owned() + &".".repeat(cells - 1)));
    let (long, longer) = (corridor(100_001)?, corridor(10_000_001)?);
    assert_eq!(reference::visited(&long)?.len(), 100_001);
    assert_snapshot!(reference::loop_spots(&long).unwrap_err(), @"this map is over the plain solver's limit of 10000000000 cells times visited cells: it has 10000200001");
    assert_snapshot!(reference::visited(&longer).unwrap_err(), @"this map is over the plain solver's limit of 10000000 cells: it has 10000001");
    assert_eq!(reference::loop_spots(&longer), reference::visited(&longer));
    Ok(())
}
