//! Answers as snapshots: `cargo insta review` shows any that change.

use day20::{EXAMPLE, Error, Point, Rules, Track, generate, reference, solve};
use insta::{assert_debug_snapshot, assert_snapshot};

fn count(text: &str, max_cheat: u64, min_saving: u64) -> Result<u64, Error> {
    Track::parse(text)?.race()?.count(Rules { max_cheat, min_saving })
}

#[test]
fn example() {
    assert_debug_snapshot!([2, 20].map(|max_cheat| count(EXAMPLE, max_cheat, 50).unwrap()));
}

#[test]
fn sample() {
    assert_debug_snapshot!(solve(&generate(141, 16)));
}

#[test]
fn own_input() {
    aoc_testkit::check_own_map(env!("CARGO_MANIFEST_DIR"), day20::FORM, solve);
}

/// One small map for each mistake that solvers commonly make, counting every saving.
#[test]
fn cases() {
    assert_snapshot!(aoc_testkit::solve_cases(|text| Ok::<_, Error>([
        count(text, 2, 1)?,
        count(text, 20, 1)?
    ])));
}

#[test]
fn generated_maps_are_like_real_ones() -> Result<(), Error> {
    for seed in 0..20 {
        let text = generate(141, seed);
        assert!((9200..9700).contains(&Track::parse(&text)?.times()?.best()));
        assert!((900_000..1_200_000).contains(&solve(&text)?.part2));
    }
    Ok(())
}

#[test]
fn refuses_work_over_the_limit() -> Result<(), Error> {
    // The row of floor makes this no corridor.
    let text = ".".repeat(1201) + "\n" + &generate(1201, 1);
    assert_snapshot!(count(&text, u64::MAX, 1).unwrap_err(), @"cheats this long on a map this large make this job as long as 2.1e12 comparisons, over the limit of 1e12 (about a minute)");

    // Each job has its own cost, so each gives up at its own length of cheat.
    let track = Track::parse(&text)?;
    let times = track.times()?;
    let rules = |max_cheat| Rules { max_cheat, min_saving: 1 };
    assert!(matches!(reference::count(&track, rules(50)), Err(Error::TooMuchWork(_))));
    assert!(matches!(times.histogram(rules(500)), Err(Error::TooMuchWork(_))));
    assert!(times.cheats(rules(500))?.next().is_some());
    assert!(matches!(times.best_cheats(rules(800)), Err(Error::TooMuchWork(_))));
    assert!(matches!(times.cheats(rules(800)), Err(Error::TooMuchWork(_))));
    Ok(())
}

#[test]
fn refuses_records_of_too_many_cells() -> Result<(), Error> {
    let track = Track::parse(&format!("SE{}", ".".repeat(4_999_999)))?;
    let error = reference::count(&track, Rules::PART_1).unwrap_err();
    assert_snapshot!(error, @"the track has 5000001 cells, over this job's limit of 5000000");
    assert_eq!(track.times()?.best_cheats(Rules::PART_1), Err(error));
    Ok(())
}

#[test]
fn rulings() -> Result<(), Error> {
    let track = Track::parse("S....#.\n####.##\nE....##")?;
    let (times, rules) = (track.times()?, Rules { max_cheat: 2, min_saving: 5 });
    let judge = |[x, y, end_x, end_y]: [usize; 4]| {
        let ruling = times.judge(Point::new(x, y), Point::new(end_x, end_y), rules);
        ruling.map_or_else(|error| error.to_string(), |ruling| ruling.to_string())
    };
    let cheats = [
        [1, 0, 1, 2],
        [2, 0, 2, 2],
        [1, 0, 0, 2],
        [1, 2, 1, 0],
        [0, 1, 6, 0],
        [4, 0, 6, 0],
        [0, 1, 1, 3],
    ];
    assert_snapshot!(cheats.map(judge).join("\n"), @"
    With the cheat: 1 to reach 1,0 + 2 to 1,2 + 1 to the end = 4 ps.
    So it saves 6 ps. It counts.
    With the cheat: 2 to reach 2,0 + 2 to 2,2 + 2 to the end = 6 ps.
    So it saves 4 ps. It does not count: the least saving is 5 ps.
    With the cheat: 1 to reach 1,0 + 3 to 0,2 + 0 to the end = 4 ps.
    So it saves 6 ps. It does not count: it takes more than 2 moves.
    With the cheat: 9 to reach 1,2 + 2 to 1,0 + 9 to the end = 20 ps.
    So it saves nothing. It does not count: the least saving is 5 ps.
    The cheat does not count: it starts at 0,1, which is a wall.
    The cheat does not count: it ends at 6,0, which is track that S cannot reach.
    1,3 is off the map, which is 7 by 3 cells
    ");
    Ok(())
}

/// On the first map, S has a dead end beyond the last column of stops. On the second, the last
/// block of starts is mostly padding, and must not reach out from there.
#[test]
fn starts_at_the_edge() -> Result<(), Error> {
    let [floor, wall] = [".", "#"].map(|cell| cell.repeat(31));
    let wide = format!("E{floor}.\n#{wall}.\n.{floor}.\n.{wall}#\n.{floor}S");
    for text in ["....S.\n.#####\n....E#", &wide] {
        let rules = Rules { max_cheat: 36, min_saving: 1 };
        assert_eq!(count(text, 36, 1), reference::count(&Track::parse(text)?, rules));
    }
    Ok(())
}
