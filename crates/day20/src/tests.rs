//! Each method against the reference solver, in every element width and at every vector level.

mod maps;
mod worked_examples;

use std::cmp::Reverse;

use aoc_testkit::{levels, noise, seeded};
use itertools::Itertools;
use proptest::prelude::*;

use self::maps::{corridors, free_corridors, serpentine, sizes};
use crate::corridor::Corridor;
use crate::error::Error;
use crate::generate::generate;
use crate::race::complement;
use crate::reference;
use crate::rules::{Limits, Rules};
use crate::scan::{self, Scan};
use crate::track::Track;

/// The count of each method that applies to `track`, with the method's name.
fn counts(track: &Track, rules: Rules) -> Vec<(&'static str, Result<u64, Error>)> {
    let mut counts = vec![("Race::count", track.race().and_then(|race| race.count(rules)))];
    if let Ok(times) = track.times()
        && let Some(limits) = Limits::new(rules, track, times.best())
    {
        counts.push(("the narrowest scan", scan::count(&times, limits)));
        counts.push(("the 32-bit scan", Ok(Scan::<u32>::new(&times, limits).count())));
        if let Some(corridor) = Corridor::trace(track) {
            let narrow = complement::<u8>(track, &corridor, limits);
            counts.extend(narrow.map(|count| ("the 8-bit complement", Ok(count))));
            let wide = complement::<u16>(track, &corridor, limits);
            counts.extend(wide.map(|count| ("the 16-bit complement", Ok(count))));
        }
    }
    counts
}

fn check(text: &str, rules: Rules) -> Result<(), TestCaseError> {
    let expected = reference::count(&Track::parse(text)?, rules);
    for level in levels() {
        let track = Track::parse_at(level, text)?;
        prop_assert_eq!(
            track.race().map(|race| race.best()),
            track.times().map(|times| times.best())
        );
        for (method, count) in counts(&track, rules) {
            prop_assert!(
                count == expected,
                "{method} at {level:?} gave {count:?}, not {expected:?}, with {rules:?} on\n{text}"
            );
        }
    }
    Ok(())
}

/// As [`check`], for a map that must be traced as a corridor.
fn check_corridor(text: &str, rules: Rules) -> Result<(), TestCaseError> {
    prop_assert!(Corridor::trace(&Track::parse(text)?).is_some(), "not traced:\n{text}");
    check(text, rules)
}

fn rules() -> impl Strategy<Value = Rules> {
    let max_cheat =
        prop_oneof![1 => Just(2), 8 => 0..24_u64, 2 => 24..140_u64, 1 => Just(u64::MAX)];
    let min_saving = prop_oneof![8 => 0..12_u64, 4 => 12..300_u64, 1 => Just(u64::MAX)];
    (max_cheat, min_saving).prop_map(|(max_cheat, min_saving)| Rules { max_cheat, min_saving })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_maps(text in prop_oneof![3 => noise(sizes(), 0..=40, "SE"), 1 => free_corridors()], rules in rules()) {
        check(&text, rules)?;
    }

    #[test]
    fn corridors_of_any_shape(text in corridors(), rules in rules()) {
        check_corridor(&text, rules)?;
    }

    #[test]
    fn corridors_with_one_cell_changed(side in 5..16_usize, seed: u64, at: prop::sample::Index, rules in rules()) {
        let mut text = generate(side, seed);
        let (at, cell) = *at.get(&text.match_indices(['#', '.']).collect_vec());
        text.replace_range(at..=at, if cell == "#" { "." } else { "#" });
        check(&text, rules)?;
    }

    /// An end between two stops is no stop, so the map must be searched.
    #[test]
    fn corridors_cut_short(side in 7..16_usize, seed: u64, end in "[SE]", rules in rules()) {
        let mut text = generate(side, seed);
        let at = text.find(&end).unwrap();
        let next = [at - 1, at + 1, at - side - 1, at + side + 1].into_iter().find(|&i| &text[i..=i] == ".").unwrap();
        text.replace_range(at..=at, "#");
        text.replace_range(next..=next, &end);
        check(&text, rules)?;
    }
}

proptest! {
    #![proptest_config(seeded(400))]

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
    #![proptest_config(seeded(100))]

    #[test]
    fn corridors_like_the_real_ones(side in prop_oneof![5..40_usize, 62..68_usize], seed: u64, rules in rules()) {
        check_corridor(&generate(side, seed), rules)?;
    }

    #[test]
    fn cheats_longer_than_the_map_is_wide(text in noise((30..70_usize, 4..9_usize), 15..=30, "SE"), max_cheat in 30..80_u64) {
        check(&text, Rules { max_cheat, min_saving: 1 })?;
    }

    #[test]
    fn long_cheats_on_corridors(columns in 15..35_usize, rows in 2..5_usize, max_cheat in 30..80_u64) {
        check_corridor(&serpentine(columns, rows), Rules { max_cheat, min_saving: 1 })?;
    }

    /// Long straights make the largest differences, which are the first to wrap. Bytes are enough
    /// until `min_saving + 3 * max_cheat` is about 512.
    #[test]
    fn limits_around_a_byte(columns in 200..300_usize, max_cheat in 2..60_u64, sum in 504..520_u64) {
        check_corridor(&serpentine(columns, 2), Rules { max_cheat, min_saving: sum - 3 * max_cheat })?;
    }
}

/// The track ends at every position within a word, and no row may see the next.
#[test]
fn corridors_of_every_width() -> Result<(), TestCaseError> {
    (2..=66).cartesian_product([2, 3, 4]).try_for_each(|(columns, max_cheat)| {
        check_corridor(&serpentine(columns, 3), Rules { max_cheat, min_saving: 1 })
    })
}

/// Every cell of a ring has two neighbours, so only the walk can tell that it is no corridor.
#[test]
fn rings_beside_a_corridor() -> Result<(), TestCaseError> {
    for last_row in ["#E....#", "###E..#"] {
        let text =
            format!("#######\n#S....#\n#####.#\n{last_row}\n#######\n#...###\n#.#.###\n#...###");
        prop_assert!(Corridor::trace(&Track::parse(&text)?).is_none());
        check(&text, Rules { max_cheat: 4, min_saving: 1 })?;
    }
    Ok(())
}

/// The sums of the stops' numbers outgrow 16 bits at about 8,190 columns, and so do the turns in
/// the table. The times in the scan do so at twice that.
#[test]
fn corridors_around_sixteen_bits() -> Result<(), TestCaseError> {
    [8_190, 8_191, 8_192, 16_383, 16_384, 16_385].into_iter().try_for_each(|columns| {
        check(&serpentine(columns, 2), Rules { max_cheat: 2, min_saving: 100 })
    })
}

/// These are too large for the reference solver to be quick, so the scan stands in for it.
#[test]
fn large_jobs_on_corridors() -> Result<(), Error> {
    let jobs = [
        // These two use threads, and have too many stops to number.
        (generate(1501, 1), 2, 100),
        (generate(1501, 1), 30, 1000),
        // Diagonals full of track make the fullest windows that bytes can take, and one more.
        (serpentine(70, 70), 126, 2),
        (serpentine(70, 70), 127, 2),
    ];
    for (text, max_cheat, min_saving) in jobs {
        let (track, rules) = (Track::parse(&text)?, Rules { max_cheat, min_saving });
        let times = track.times()?;
        let limits = Limits::new(rules, &track, times.best()).unwrap();
        assert_eq!(track.race()?.count(rules)?, scan::count(&times, limits)?, "{rules:?}");
    }
    Ok(())
}

#[test]
fn lists_large_enough_for_threads() -> Result<(), Error> {
    let track = Track::parse(&generate(301, 1))?;
    let (times, rules) = (track.times()?, Rules::PART_2);
    let count: u64 = times.histogram(rules)?.iter().map(|&(_, count)| count).sum();
    assert_eq!(count, track.race()?.count(rules)?);
    let starts = times.best_cheats(rules)?.into_iter().map(|cheat| cheat.start).sorted();
    assert!(starts.eq(times.cheats(rules)?.map(|cheat| cheat.start).dedup()));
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
    let text = serpentine(2, 2100);
    prop_assert!(Corridor::trace(&Track::parse(&text)?).is_none());
    check(&text, Rules { max_cheat: 9, min_saving: 6 })
}
