//! Each method against the reference solver, in every element width and at every vector level.

mod maps;

use std::borrow::Cow;
use std::cmp::Reverse;

use aoc_testkit::{levels, noise, seeded};
use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::Index, test_runner::TestCaseResult};

use self::maps::{corridors, free_corridors, serpentine, sizes};
use crate::corridor::Corridor;
use crate::rules::FittedRules;
use crate::scan::{self, Scope};
use crate::{Error, Rules, Track, band, generate, pairs, reference};

/// Checks each method that applies to the map, and says whether that is a corridor.
fn check(text: &str, (max_cheat, min_saving): (u64, u64)) -> Result<bool, TestCaseError> {
    let rules = Rules { max_cheat, min_saving };
    let expected = reference::count(&Track::parse(text)?, rules);
    for level in levels() {
        let track = Track::parse_at(level, text)?;
        let mut counts = vec![track.race().and_then(|race| race.count(rules))];
        if let Ok(times) = track.times() {
            prop_assert_eq!(track.race()?.best(), times.best());
            let rules = FittedRules::new(rules, &track, times.best());
            counts.push(scan::count(&times, rules, Scope::All));
            counts.push(Ok(scan::count_as::<u32>(&times, rules, Scope::All)));
            // A route that is a corridor is tried with any number of strays.
            if let Some((route, strays)) = times.route().filter(|_| rules.reach > 0)
                && let Some(route) = Corridor::trace(Cow::Owned(route))
            {
                let strays = scan::count(&times, rules, Scope::FromStrays(&strays))?
                    + scan::count(&times, rules, Scope::FromRouteToStrays(&strays))?;
                let bands = iproduct!([band::count::<u8>, band::count::<u16>], [false, true]);
                let bands = bands.filter_map(|(count, beyond)| count(&route, rules, beyond));
                counts.extend(bands.map(|cheats| Ok(cheats + strays)));
            }
        }
        let is_right = counts.iter().all(|count| *count == expected);
        prop_assert!(is_right, "{level:?} gave {counts:?}, not {expected:?}, on\n{text}");
    }
    Ok(Corridor::trace(Cow::Owned(Track::parse(text)?)).is_some())
}

fn check_corridor(text: &str, rules: (u64, u64)) -> TestCaseResult {
    check(text, rules)?.ok_or(TestCaseError::fail(format!("not traced:\n{text}")))
}

/// A `max_cheat` and a `min_saving`.
fn rules() -> impl Strategy<Value = (u64, u64)> {
    let max_cheat =
        prop_oneof![1 => Just(2), 8 => 0..24_u64, 2 => 24..140_u64, 1 => Just(u64::MAX)];
    (max_cheat, prop_oneof![8 => 0..12_u64, 4 => 12..300_u64, 1 => Just(u64::MAX)])
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_maps(text in prop_oneof![3 => noise(sizes(), 0..=40, "SE"), 1 => free_corridors()], rules in rules()) {
        check(&text, rules)?;
    }

    #[test]
    fn corridors_of_any_shape(text in corridors(), rules in rules()) {
        check_corridor(&text, rules)?;
    }

    /// A swap makes dead ends, loops and gaps, or moves S or E, often off the stops.
    #[test]
    fn corridors_with_cells_swapped(side in 5..20_usize, seed: u64, swaps in prop::collection::vec(any::<[Index; 2]>(), 1..4), rules in rules()) {
        let mut text = generate(side, seed).into_bytes();
        let cells = text.iter().positions(|&byte| byte != b'\n').collect_vec();
        for [a, b] in swaps {
            text.swap(*a.get(&cells), *b.get(&cells));
        }
        check(str::from_utf8(&text)?, rules)?;
    }

    /// A room gives several shortest routes. One whose corners are stops has a corridor among them.
    #[test]
    fn corridors_with_a_room(seed: u64, corner in [1..12_usize, 1..12], side in 2..8_usize, rules in rules()) {
        let mut text = generate(21, seed).into_bytes();
        for (x, y) in iproduct!(0..side, 0..side) {
            let cell = &mut text[(corner[1] + y) * 22 + corner[0] + x];
            *cell = if *cell == b'#' { b'.' } else { *cell };
        }
        let text = str::from_utf8(&text)?;
        check(text, rules)?;
        if [corner[0], corner[1], side].iter().all(|number| number % 2 == 1) {
            let route = Track::parse(text)?.times()?.route();
            prop_assert!(route.and_then(|route| Corridor::trace(Cow::Owned(route.0))).is_some());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn lists_what_is_counted(text in prop_oneof![noise(sizes(), 20..=35, "SE"), free_corridors()], (max_cheat, min_saving) in rules()) {
        let rules = Rules { max_cheat, min_saving };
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
    fn corridors_like_the_real_ones(side in prop_oneof![5 => 5..40_usize, 1 => 62..68_usize], seed: u64, rules in rules()) {
        check_corridor(&generate(side, seed), rules)?;
    }

    #[test]
    fn cheats_longer_than_the_map_is_wide(text in prop_oneof![noise((30..70_usize, 4..9_usize), 15..=30, "SE"), (15..35_usize, 2..5_usize).prop_map(serpentine)], max_cheat in 30..80_u64) {
        check(&text, (max_cheat, 1))?;
    }

    /// Long straights make the largest differences, which are the first to wrap. Bytes are enough
    /// until `min_saving + 3 * max_cheat` is about 250.
    #[test]
    fn rules_around_a_byte(columns in 100..200_usize, max_cheat in 2..80_u64, sum in 244..260_u64) {
        check_corridor(&serpentine((columns, 2)), (max_cheat, sum - 3 * max_cheat))?;
    }
}

/// The track ends at every position within a word, and no row may see the next.
#[test]
fn corridors_of_every_width() -> TestCaseResult {
    iproduct!(2..=66, 2..=4)
        .try_for_each(|(columns, reach)| check_corridor(&serpentine((columns, 3)), (reach, 1)))
}

/// Every cell of a ring has two neighbours, so only the walk can tell that it is no corridor.
#[test]
fn rings_beside_a_corridor() -> TestCaseResult {
    for row in ["#E....#", "###E..#"] {
        let text = format!("#######\n#S....#\n#####.#\n{row}\n#######\n#...###\n#.#.###\n#...###");
        prop_assert!(!check(&text, (4, 1))?);
    }
    Ok(())
}

/// At these widths, 16 bits get too few for the stops' numbers and the scan's times, and then for
/// the turns. The square has the fullest windows that bytes can take.
#[test]
fn corridors_that_fill_the_elements() -> TestCaseResult {
    for columns in [8_191, 8_192, 8_193, 10_921, 10_922] {
        check(&serpentine((columns, 2)), (2, 100))?;
    }
    check_corridor(&serpentine((43, 43)), (83, 2))
}

/// These jobs are large enough for threads, and too large for the reference solver to be quick.
#[test]
fn large_jobs() -> Result<(), Error> {
    let track = Track::parse(&generate(301, 1))?;
    let times = track.times()?;
    for rules in [Rules::PART_1, Rules { max_cheat: 30, min_saving: 7000 }] {
        let fitted = FittedRules::new(rules, &track, times.best());
        assert_eq!(track.race()?.count(rules), scan::count(&times, fitted, Scope::All));
    }
    let count: u64 = times.histogram(Rules::PART_2)?.iter().map(|&(_, count)| count).sum();
    assert_eq!(count, track.race()?.count(Rules::PART_2)?);
    let starts = times.best_cheats(Rules::PART_2)?.into_iter().map(|cheat| cheat.start).sorted();
    assert!(starts.eq(times.cheats(Rules::PART_2)?.map(|cheat| cheat.start).dedup()));
    Ok(())
}

#[test]
fn the_worked_example_of_the_page() -> Result<(), Error> {
    let track = Track::parse("#######\n#S....#\n#####.#\n#E....#\n#######")?;
    let corridor = Corridor::trace(Cow::Borrowed(&track)).unwrap();
    let [one, two, three, four] = [1, 2, 3, 4].map(|reach| pairs::in_reach::<u8>(&corridor, reach));
    // The sum for `r` = 3 has the odd distances, and that for `r` = 4 the even ones and the cells.
    let odd = one + (three - two);
    assert_eq!([2 * (four - odd) + 11, 2 * odd, four], [57, 48, 47]);
    let count = |(max_cheat, min_saving)| track.race()?.count(Rules { max_cheat, min_saving });
    assert_eq!([(4, 4), (2, 10), (2, 8), (2, 6), (2, 4)].map(count), [9, 0, 1, 2, 3].map(Ok));
    Ok(())
}
