//! The worked example of `docs/day20.md`, stage by stage.

use fearless_simd::{dispatch, prelude::*};
use itertools::Itertools;

use crate::coordinates::{Run, rotate};
use crate::corridor::Corridor;
use crate::rules::{Limits, Rules};
use crate::track::Track;
use crate::{band, pairs, two_moves};

fn example() -> (Track, Corridor) {
    let track = Track::parse("#######\n#S....#\n#####.#\n#E....#\n#######").unwrap();
    let corridor = Corridor::trace(&track).unwrap();
    (track, corridor)
}

#[test]
fn the_stops_are_numbered_from_start_to_end() {
    let (_, corridor) = example();
    assert_eq!(corridor.stops().collect_vec(), [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]);
}

#[test]
fn the_bends_give_the_pairs_in_reach() {
    let (track, corridor) = example();
    let [one, two, three, four] =
        [1, 2, 3, 4].map(|reach| pairs::within::<u8>(&track, &corridor, reach));
    assert_eq!(four, 47);
    // The sum for `r` = 3 has the odd distances, and that for `r` = 4 the even ones and the cells.
    let odd = one + (three - two);
    assert_eq!([2 * (four - odd) + 11, 2 * odd], [57, 48]);
}

#[test]
fn the_band_is_taken_off() {
    let (track, corridor) = example();
    assert_eq!(band::too_little::<u8>(track.level, &corridor, Limits { reach: 4, saving: 4 }), 38);
    assert_eq!(track.race().unwrap().count(Rules { max_cheat: 4, min_saving: 4 }), Ok(9));
}

#[test]
fn the_table_of_the_band() {
    let (track, _) = example();
    let times = track.times().unwrap();
    let timed = track.size().points().filter_map(|cell| Some((times.at(cell)?.0, cell)));
    let path = timed.sorted().map(|(_, cell)| cell).collect_vec();
    let within = |steps: usize, moves| {
        path.iter().zip(&path[steps..]).filter(|(a, b)| a.manhattan(**b) <= moves).count()
    };
    assert_eq!((1..=7).map(|steps| within(steps, 4)).collect_vec(), [10, 9, 8, 7, 2, 3, 2]);
    assert_eq!((4..=7).map(|steps| within(steps, steps - 4)).collect_vec(), [0, 0, 1, 2]);
}

#[test]
fn the_stops_that_are_near_at_each_shift() {
    let (track, corridor) = example();
    let [sums, differences] = rotate::<u8>(track.level, &corridor, 4);
    let near = [2, 3, 4].map(|shift| {
        dispatch!(track.level, simd => {
            let run = Run { simd, sums: &sums, differences: &differences };
            run.near(run, shift, 2).to_bitmask()
        })
    });
    // Bit `i` is for the stops `i` and `i + shift`. From bit 6 on, both are padding.
    assert_eq!(near.map(|bits| bits % (1 << 6)), [0b1111, 0b010, 0b11]);
}

#[test]
fn the_square_gives_the_cheats_of_two_moves() {
    let (track, corridor) = example();
    let at_least = [10, 8, 6, 4].map(|saving| two_moves::count(track.level, &corridor, 7, saving));
    assert_eq!(at_least, [0, 1, 2, 3]);
}
