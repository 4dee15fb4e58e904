//! Reads a user's list of positions or cheats, however it was printed.

use std::cmp::Reverse;
use std::fmt;

use itertools::{Itertools, iproduct};

use super::numbers::numbers;
use crate::tutor::Entry;

/// So many entries are enough to tell which reading fits best.
const SAMPLE: usize = 3000;

/// The most numbers that may come with an entry, such as its length and its saving.
const MAX_OTHERS: usize = 2;

/// One way to take the numbers of a line as entries.
#[derive(Clone, Copy)]
pub struct Reading {
    has_ends: bool,
    /// The other numbers that come before each entry, and those that follow it.
    before: usize,
    after: usize,
    is_row_first: bool,
    origin: i32,
}

/// The sorted entries in `text`, in the reading that has the most in common with the `right` ones.
pub fn read(text: &str, right: &[Entry], has_ends: bool) -> (Vec<Entry>, Reading) {
    let plain = Reading { has_ends, before: 0, after: 0, is_row_first: false, origin: 0 };
    let lines = lines(text, plain.stride());
    let shapes = iproduct!(0..=MAX_OTHERS, 0..=MAX_OTHERS).filter(|(a, b)| a + b <= MAX_OTHERS);
    let readings =
        iproduct!(shapes, [0, 1], [false, true]).map(|((before, after), origin, is_row_first)| {
            Reading { has_ends, before, after, is_row_first, origin }
        });
    let best = readings.min_by_key(|reading| {
        let hits =
            reading.entries(&lines).take(SAMPLE).filter(|entry| right.binary_search(entry).is_ok());
        (Reverse(hits.count()), reading.entries(&lines).next().is_none())
    });
    let best = best.unwrap_or(plain);
    (best.entries(&lines).sorted_unstable().collect(), best)
}

/// The numbers on each line that could hold entries of `width` numbers.
fn lines(text: &str, width: usize) -> Vec<Vec<i32>> {
    let (mut bare, mut wordy) = (Vec::new(), Vec::new());
    for line in text.split(['\n', '\r']) {
        let (mut values, mut has_label) = (Vec::new(), false);
        for number in numbers(line) {
            has_label |= number.is_aside;
            // Python prints the complex number `0+6j` as `6j`.
            let before = &line[..line.len() - number.after.len()];
            if before
                .strip_suffix('j')
                .is_some_and(|rest| !rest.trim_end_matches(char::is_numeric).ends_with('+'))
            {
                values.push(0);
            }
            values.extend((!number.is_aside).then(|| number.value.try_into().unwrap_or(i32::MAX)));
        }
        // A line such as `Part 1: 41, Part 2: 6` holds answers.
        if values.len() > if has_label { 2 } else { 0 } {
            if line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
                &mut wordy
            } else {
                &mut bare
            }
            .push(values);
        }
    }
    // Among lines of bare numbers, one with words is a header or a summary.
    let total = |lines: &[Vec<i32>]| lines.iter().map(Vec::len).sum::<usize>();
    let lines = if total(&bare) > total(&wordy) { bare } else { [bare, wordy].concat() };
    // Pretty-printers give each number a line of its own.
    if lines.iter().all(|line| line.len() < width) { vec![lines.concat()] } else { lines }
}

impl Reading {
    /// The numbers that one entry takes up.
    fn stride(self) -> usize {
        self.before + if self.has_ends { 4 } else { 2 } + self.after
    }

    fn entries(self, lines: &[Vec<i32>]) -> impl Iterator<Item = Entry> {
        let place = move |numbers: &[i32]| {
            let [a, b] = [numbers[0], numbers[1]].map(|number| number.saturating_sub(self.origin));
            if self.is_row_first { [b, a] } else { [a, b] }
        };
        let whole = lines.iter().filter(move |line| line.len() % self.stride() == 0);
        whole.flat_map(move |line| line.chunks(self.stride())).map(move |numbers| Entry {
            start: place(&numbers[self.before..]),
            end: self.has_ends.then(|| place(&numbers[self.before + 2..])),
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = if self.is_row_first { "row first (y,x)" } else { "column first (x,y)" };
        write!(f, "{order}, counted from {}", self.origin)
    }
}
