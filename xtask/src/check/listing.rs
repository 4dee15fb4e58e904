//! Reads a user's list of positions or cheats, however it was printed.

use std::cmp::Reverse;
use std::fmt;

use itertools::{Itertools, iproduct};

use super::numbers::{Kind, numbers, plain};
use crate::tutor::Entry;

/// So many entries are enough to tell which reading fits best.
const SAMPLE: usize = 3000;

/// The most numbers that may come with an entry, such as its length and its saving.
const MAX_OTHERS: usize = 2;

/// A line with more numbers than this holds a whole collection of entries.
const MAX_IN_ONE_ENTRY: usize = 4 + MAX_OTHERS;

/// One way to take the numbers of a line as entries.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The numbers of an entry, and the others that come before it and after it.
    width: usize,
    before: usize,
    after: usize,
    is_end_first: bool,
    is_row_first: bool,
    origin: i32,
}

/// The sorted entries in `text`, in the reading that has the most in common with the `right` ones.
pub fn read(text: &str, right: &[Entry], has_ends: bool) -> (Vec<Entry>, Reading) {
    let lines = lines(&plain(text));
    // Pretty-printers break their lines in the middle of an entry, and a count may come first.
    let all = lines.concat();
    let joined = [all.get(1..).unwrap_or_default().to_vec(), all];
    let layouts = [&lines[..], &joined[1..], &joined[..1]];

    let others = iproduct!(0..=MAX_OTHERS, 0..=MAX_OTHERS).filter(|(a, b)| a + b <= MAX_OTHERS);
    let width = if has_ends { 4 } else { 2 };
    let readings = iproduct!(others, [false, has_ends].into_iter().dedup(), [0, 1], [false, true]);
    let readings = readings.map(|((before, after), is_end_first, origin, is_row_first)| Reading {
        width,
        before,
        after,
        is_end_first,
        is_row_first,
        origin,
    });
    let best = iproduct!(layouts, readings).min_by_key(|(lines, reading)| {
        let sample = reading.entries(lines).take(SAMPLE).collect_vec();
        (
            Reverse(sample.iter().filter(|entry| right.binary_search(entry).is_ok()).count()),
            sample.is_empty(),
        )
    });
    let (lines, reading) = best.expect("there are readings");
    (reading.entries(lines).sorted_unstable().collect(), reading)
}

/// The numbers on each line that could hold entries.
fn lines(text: &str) -> Vec<Vec<i32>> {
    // The sum of a line's letters stands for its wording.
    let wording =
        |line: &str| line.bytes().filter(u8::is_ascii_alphabetic).map(u64::from).sum::<u64>();
    let lines = text.split(['\n', '\r']).map(|line| (wording(line), values(line)));
    let lines = lines.filter(|line| !line.1.is_empty()).collect_vec();
    // If most lines are alike, a short one with words of its own is a header or a summary.
    let mut alike = std::collections::HashMap::<_, usize>::new();
    for (count, wording) in lines.iter().map(|line| line.0).dedup_with_count() {
        *alike.entry(wording).or_default() += count;
    }
    let has_pattern = alike.values().any(|&count| count > 2)
        || lines.iter().any(|line| line.1.len() > MAX_IN_ONE_ENTRY);
    let is_entry = |(wording, values): &(u64, Vec<i32>)| {
        !has_pattern || *wording == 0 || values.len() > MAX_IN_ONE_ENTRY || alike[wording] > 1
    };
    lines.into_iter().filter(is_entry).map(|line| line.1).collect()
}

fn values(line: &str) -> Vec<i32> {
    // A collection in brackets may have its size beside it.
    let (opens, closes) = (['[', '{', '('], [']', '}', ')']);
    let inside = line.find(opens).zip(line.rfind(closes));
    let is_whole = |&(open, close): &(usize, usize)| {
        !line[..open].contains(closes) && !line[close..].contains(opens)
    };
    let inside = inside.filter(is_whole).and_then(|(open, close)| line.get(open..close));
    let line =
        inside.filter(|inside| numbers(inside).nth(MAX_IN_ONE_ENTRY).is_some()).unwrap_or(line);
    let (mut values, mut has_label) = (Vec::new(), false);
    for number in numbers(line) {
        has_label |= number.kind == Kind::Label;
        // Python prints the complex number `0+6j` as `6j`.
        values.extend((number.word.ends_with('j') && number.gap != "+").then_some(0));
        values.extend(
            (number.kind == Kind::Plain).then(|| number.value.try_into().unwrap_or(i32::MAX)),
        );
    }
    // A line such as `Part 1: 41, Part 2: 6` holds answers.
    if has_label && values.len() <= 2 { Vec::new() } else { values }
}

impl Reading {
    fn entries(self, lines: &[Vec<i32>]) -> impl Iterator<Item = Entry> {
        let place = move |numbers: &[i32]| {
            let [a, b] = [numbers[0], numbers[1]].map(|number| number.saturating_sub(self.origin));
            if self.is_row_first { [b, a] } else { [a, b] }
        };
        let stride = self.before + self.width + self.after;
        // A whole collection may have one number more, which is its size.
        let fits = move |line: &&Vec<i32>| {
            line.len() % stride <= usize::from(line.len() > MAX_IN_ONE_ENTRY + 1)
        };
        lines.iter().filter(fits).flat_map(move |line| line.chunks_exact(stride)).map(
            move |numbers| {
                let mut places = numbers[self.before..][..self.width].chunks(2).map(place);
                let start = if self.is_end_first { places.next_back() } else { places.next() };
                Entry { start: start.unwrap_or_default(), end: places.next() }
            },
        )
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = if self.is_row_first { "row first (y,x)" } else { "column first (x,y)" };
        let ends = if self.is_end_first { ", with each end before its start" } else { "" };
        write!(f, "{order}, counted from {}{ends}", self.origin)
    }
}
