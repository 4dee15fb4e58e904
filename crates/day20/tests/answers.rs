//! Answers as snapshots: `cargo insta review` shows any that change.

use day20::{EXAMPLE, Error, Rules, Track, generate, solve};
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
    aoc_testkit::check_own_input(env!("CARGO_MANIFEST_DIR"), solve);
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
    assert_snapshot!(count(&text, u64::MAX, 1).unwrap_err(), @"cheats this long on a map this large take 2.1e12 comparisons, over the limit of 1e12");
    let rules = Rules { max_cheat: u64::MAX, min_saving: 1 };
    assert!(matches!(Track::parse(&text)?.times()?.histogram(rules), Err(Error::TooMuchWork(_))));
    Ok(())
}
