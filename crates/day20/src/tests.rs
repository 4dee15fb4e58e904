//! Each method against the reference solver, in every lane width and at every vector level.

use std::cmp::Reverse;

use aoc_grid::{Grid, Heading, Point, Size};
use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use fearless_simd::dispatch;
use itertools::Itertools;
use proptest::prelude::*;

use crate::corridor::Corridor;
use crate::race::{complement, narrowest_complement};
use crate::rules::Limits;
use crate::scan::{self, Scan};
use crate::{Rules, Track, generate, reference};

fn corridor(track: &Track) -> Option<Corridor> {
    dispatch!(track.level, simd => Corridor::trace(simd, track))
}

fn check(text: &str, rules: Rules) -> Result<(), TestCaseError> {
    let expected = reference::count(&Track::parse(text)?, rules);
    for level in levels() {
        let track = Track::parse_at(level, text)?;
        let mut counts = vec![track.race().and_then(|race| race.count(rules))];
        if let Ok(times) = track.times()
            && let Some(limits) = Limits::new(rules, &track, times.best() as usize)
        {
            counts.push(scan::count(&times, limits));
            counts.push(Ok(Scan::<u32>::new(&times, limits).count()));
            if let Some(corridor) = corridor(&track) {
                counts.push(Ok(complement::<u32>(&track, &corridor, limits)));
                counts.push(Ok(narrowest_complement(&track, &corridor, limits)));
            }
        }
        prop_assert!(
            counts.iter().all(|count| *count == expected),
            "{level:?}: {counts:?}, not {expected:?}\n{text}"
        );
    }
    Ok(())
}

fn rules() -> impl Strategy<Value = Rules> {
    let max_cheat = prop_oneof![8 => 0..24_u64, 2 => 24..140_u64, 1 => Just(u64::MAX)];
    let min_saving = prop_oneof![8 => 0..12_u64, 4 => 12..300_u64, 1 => Just(u64::MAX)];
    (max_cheat, min_saving).prop_map(|(max_cheat, min_saving)| Rules { max_cheat, min_saving })
}

fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let short = || 1..12_usize;
    prop_oneof![6 => (short(), short()), 1 => (awkward_lengths(), short()), 1 => (short(), awkward_lengths())]
}

/// A corridor that may turn anywhere and touch the edge: a walk that keeps clear of itself.
fn free_corridors() -> impl Strategy<Value = String> {
    sizes().prop_perturb(|(width, height), mut rng| {
        let size = Size { width: width + 1, height };
        let around =
            |cell| Heading::ALL.into_iter().filter_map(move |heading| size.step(cell, heading));
        let mut map = Grid::new(size, b'#');
        let (mut at, mut symbol) =
            (Point::new(rng.random_range(0..=width), rng.random_range(0..height)), b'S');
        loop {
            map[at] = symbol;
            let clear = |&next: &Point| {
                map[next] == b'#' && around(next).all(|cell| cell == at || map[cell] == b'#')
            };
            let Some(next) = around(at).filter(clear).max_by_key(|_| rng.next_u32()) else { break };
            (at, symbol) = (next, b'.');
        }
        map[at] = b'E';
        map.to_string()
    })
}

/// A corridor that runs to and fro in `rows` straight rows.
fn serpentine(width: usize, rows: usize) -> String {
    let mut map = Grid::new(Size { width, height: 2 * rows - 1 }, b'.');
    let end = |row: usize| if row.is_multiple_of(2) { width - 1 } else { 0 };
    for (row, x) in (0..rows - 1).cartesian_product(0..width).filter(|&(row, x)| x != end(row)) {
        map[Point::new(x, 2 * row + 1)] = b'#';
    }
    map[Point::new(0, 0)] = b'S';
    map[Point::new(end(rows - 1), 2 * rows - 2)] = b'E';
    map.to_string()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_maps(text in noise(sizes(), 0..=40, "SE"), rules in rules()) {
        check(&text, rules)?;
    }

    #[test]
    fn corridors_that_turn_anywhere(text in free_corridors(), rules in rules()) {
        prop_assert!(corridor(&Track::parse(&text)?).is_some());
        check(&text, rules)?;
    }

    #[test]
    fn corridors_with_one_cell_changed(side in 5..16_usize, seed: u64, at: prop::sample::Index, rules in rules()) {
        let mut text = generate(side, seed);
        let (at, cell) = *at.get(&text.match_indices(['#', '.']).collect_vec());
        text.replace_range(at..=at, if cell == "#" { "." } else { "#" });
        check(&text, rules)?;
    }

    /// An end between two odd cells is no stop, so the trace must take single steps.
    #[test]
    fn corridors_cut_short(side in 7..16_usize, seed: u64, end in "[SE]", rules in rules()) {
        let mut text = generate(side, seed);
        let at = text.find(&end).unwrap();
        let next = [at - 1, at + 1, at - side - 1, at + side + 1].into_iter().find(|&i| &text[i..=i] == ".").unwrap();
        text.replace_range(at..=at, "#");
        text.replace_range(next..=next, &end);
        prop_assert!(corridor(&Track::parse(&text)?).is_some());
        check(&text, rules)?;
    }

    #[test]
    fn lists_what_is_counted(text in prop_oneof![noise(sizes(), 20..=35, "SE"), free_corridors()], rules in rules()) {
        for level in levels() {
            let track = Track::parse_at(level, &text)?;
            let Ok(times) = track.times() else { break };
            let cheats = times.cheats(rules)?.collect_vec();
            prop_assert_eq!(cheats.len() as u64, track.race()?.count(rules)?);
            prop_assert!(cheats.is_sorted_by(|a, b| a < b));
            for cheat in &cheats {
                let (before, after) = (times.at(cheat.start).unwrap().0, times.at(cheat.end).unwrap().1);
                prop_assert_eq!(before + cheat.length() as u32 + after + cheat.saving, times.best());
            }
            let best = cheats.chunk_by(|a, b| a.start == b.start).filter_map(|cheats| {
                cheats.iter().copied().min_by_key(|cheat| (Reverse(cheat.saving), cheat.length()))
            });
            prop_assert_eq!(times.best_cheats(rules)?.into_iter().sorted().collect_vec(), best.collect_vec());
            let savings = cheats.iter().map(|cheat| cheat.saving).sorted().dedup_with_count();
            prop_assert_eq!(times.histogram(rules)?, savings.map(|(count, saving)| (saving, count as u64)).collect_vec());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn corridors_like_the_real_ones(side in prop_oneof![5..40_usize, 62..68_usize], seed: u64, rules in rules()) {
        let text = generate(side, seed);
        prop_assert_eq!(corridor(&Track::parse(&text)?).map(|corridor| corridor.pace), Some(2));
        check(&text, rules)?;
    }

    #[test]
    fn cheats_longer_than_the_map_is_wide(text in noise((30..70_usize, 4..9_usize), 15..=30, "SE"), max_cheat in 30..80_u64) {
        check(&text, Rules { max_cheat, min_saving: 1 })?;
    }

    #[test]
    fn long_cheats_on_corridors(width in 30..70_usize, rows in 2..5_usize, max_cheat in 30..80_u64) {
        check(&serpentine(width, rows), Rules { max_cheat, min_saving: 1 })?;
    }

    /// Long straights make the largest differences, which are the first to wrap.
    #[test]
    fn limits_around_a_byte(width in 200..300_usize, rows in 2..4_usize, max_cheat in 2..85_u64, sum in 250..262_u64) {
        check(&serpentine(width, rows), Rules { max_cheat, min_saving: sum.saturating_sub(3 * max_cheat) })?;
    }
}

/// Track on both edges, at every position of the edge within a word: no row may see the next.
#[test]
fn corridors_of_every_width() -> Result<(), TestCaseError> {
    (3..=130).cartesian_product([2, 3, 4]).try_for_each(|(width, max_cheat)| {
        check(&serpentine(width, 3), Rules { max_cheat, min_saving: 1 })
    })
}

#[test]
fn times_around_sixteen_bits() -> Result<(), TestCaseError> {
    for width in [32_765, 32_766, 32_767, 32_769] {
        check(&serpentine(width, 2), Rules { max_cheat: 3, min_saving: 100 })?;
    }
    Ok(())
}

#[test]
fn limits_around_sixteen_bits() -> Result<(), crate::Error> {
    let track = Track::parse(&serpentine(33_000, 2))?;
    let corridor = corridor(&track).unwrap();
    for min_saving in [65_526, 65_528] {
        let rules = Rules { max_cheat: 3, min_saving };
        let limits = Limits::new(rules, &track, corridor.len() - 1).unwrap();
        assert_eq!(
            narrowest_complement(&track, &corridor, limits),
            reference::count(&track, rules)?
        );
    }
    Ok(())
}

/// The last vector of starts is mostly margin, and must not reach out from there.
#[test]
fn long_cheats_from_the_last_cell() -> Result<(), TestCaseError> {
    let rows =
        [("E", '.', "."), ("#", '#', "."), (".", '.', "."), (".", '#', "#"), (".", '.', "S")];
    let text =
        rows.map(|(first, middle, last)| format!("{first}{}{last}", middle.to_string().repeat(31)));
    check(&text.join("\n"), Rules { max_cheat: 36, min_saving: 1 })
}

#[test]
fn tall_narrow_corridors_are_searched() -> Result<(), TestCaseError> {
    let text = serpentine(4, 1100);
    prop_assert!(corridor(&Track::parse(&text)?).is_none());
    check(&text, Rules { max_cheat: 9, min_saving: 6 })
}

#[test]
fn jobs_large_enough_for_threads() -> Result<(), crate::Error> {
    let track = Track::parse(&generate(1501, 1))?;
    for rules in [Rules::PART_2, Rules { max_cheat: 30, min_saving: 1000 }] {
        let times = track.times()?;
        let limits = Limits::new(rules, &track, times.best() as usize).unwrap();
        assert_eq!(track.race()?.count(rules)?, Scan::<u32>::new(&times, limits).count());
    }
    Ok(())
}
