//! Takes the numbers of a user's list as positions or cheats, however they were printed.

use std::cmp::Reverse;
use std::fmt;

use aoc_grid::Size;
use itertools::{Itertools, iproduct};

use super::lines::{Line, MAX_IN_ONE_ENTRY, lines, pairs};
use crate::tutor::Entry;

/// So many entries are enough to tell which reading fits best.
const SAMPLE: usize = 3000;

/// The most numbers that may come with an entry, such as its length and its saving.
const MAX_OTHERS: usize = 2;

/// So many entries in one form show which of their numbers are no coordinates.
const MIN_PATTERN: usize = 3;

pub struct Listing<'a> {
    /// These are sorted.
    pub entries: Vec<Entry>,
    pub reading: Reading,
    /// Whether every other order and origin of the coordinates fits clearly worse.
    pub is_settled: bool,
    /// The lines that may hold an entry, but were not counted.
    pub left_out: Vec<&'a str>,
}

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

impl<'a> Listing<'a> {
    /// Reads `text` in the way that has the most in common with the `right` entries.
    pub fn read(text: &'a str, right: &[Entry], has_ends: bool, size: Size) -> Self {
        let width = if has_ends { 4 } else { 2 };
        let side = size.width.max(size.height) as i32;
        let is_near_map = |values: &[i32]| {
            values.iter().all(|value| (-1..=side).contains(value)) && values != [side; 2]
        };
        let (mut lines, has_pattern) = lines(text);
        lines.retain(|line| !line.has_own_words || line.values.windows(width).any(is_near_map));
        let odd = lines.extract_if(.., |line| has_pattern && line.has_own_words).collect_vec();

        // Pretty-printers break their lines in the middle of an entry, and a count may come first.
        let all = || lines.iter().flat_map(|line| line.values.iter().copied());
        let joined = [0, 1].map(|skip| Line {
            text: lines.last().map_or_default(|line| line.text),
            values: all().skip(skip).collect(),
            has_own_words: false,
        });
        let is_right = |entry: &Entry| right.binary_search(entry).is_ok();
        let sample = |lines: &[Line<'_>], reading: Reading| {
            lines.iter().flat_map(|line| reading.entries(line)).take(SAMPLE).collect_vec()
        };
        let hits = |sample: &[Entry]| {
            sample.iter().copied().filter(is_right).sorted_unstable().dedup().count()
        };
        // Numbers that could be a position are passed over only if the lines show them to be none.
        let count = all().count();
        let is_plain = |reading: &Reading| has_ends || reading.stride() == width;
        let is_all_pairs = !has_ends && 2 * lines.iter().map(pairs).sum::<usize>() + 1 >= count;
        let is_shown = |stride: usize| {
            let alike = lines.iter().filter(|line| line.values.len() == stride).count();
            let is_short = (stride >= 2 * width || alike == 0) && count < MIN_PATTERN * stride;
            alike >= MIN_PATTERN || !(is_all_pairs || is_short)
        };
        let by_line =
            Reading::all(width).filter(|reading| is_plain(reading) || is_shown(reading.stride()));
        let joined = if has_ends || count % 2 == 1 { &joined[..] } else { &joined[..1] };
        let ways = by_line.map(|reading| (&lines[..], reading));
        let ways = ways.chain(iproduct!(joined.chunks(1), Reading::all(width).filter(is_plain)));
        let best = ways.min_by_key(|&(lines, reading)| {
            let sample = sample(lines, reading);
            let unread = lines.iter().take(SAMPLE).filter(|line| reading.leaves_out(line)).count();
            (Reverse(hits(&sample)), sample.is_empty(), sample.len() + unread)
        });
        let (lines, best) = best.expect("there are readings");

        // One entry more in common may be chance, unless it makes the whole list right.
        let found = sample(lines, best);
        let orders = iproduct!([0, 1], [false, true]);
        let orders = orders.map(|(origin, is_row_first)| Reading { is_row_first, origin, ..best });
        let rivals = orders.filter(|&rival| hits(&sample(lines, rival)) + 1 >= hits(&found));
        let rivals = rivals.collect_vec();
        let is_whole = found.len() == right.len() && hits(&found) == right.len();
        let is_settled = rivals.len() == 1 || found.is_empty() || is_whole;
        let reading = if is_settled { best } else { rivals[0] };

        let mut entries = lines.iter().flat_map(|line| reading.entries(line)).collect_vec();
        entries.sort_unstable();
        let unread = lines.iter().filter(|line| reading.leaves_out(line));
        let mut left_out = unread.map(|line| line.text).collect_vec();
        // A line with words of its own may be a summary, so it counts only if it fills a gap.
        for line in odd {
            let entry = reading.entries(&line).exactly_one().ok().filter(is_right);
            match entry.map(|entry| (entry, entries.binary_search(&entry))) {
                Some((entry, Err(gap))) => entries.insert(gap, entry),
                _ => left_out.push(line.text),
            }
        }
        Self { entries, reading, is_settled, left_out }
    }
}

impl Reading {
    /// Every reading of entries with `width` numbers, from the plainest.
    fn all(width: usize) -> impl Iterator<Item = Self> + Clone {
        let others = iproduct!(0..=MAX_OTHERS, 0..=MAX_OTHERS).filter(|(a, b)| a + b <= MAX_OTHERS);
        let ways = iproduct!(others, [false, width > 2].into_iter().dedup(), [0, 1], [false, true]);
        ways.map(move |((before, after), is_end_first, origin, is_row_first)| Self {
            width,
            before,
            after,
            is_end_first,
            is_row_first,
            origin,
        })
    }

    fn stride(self) -> usize {
        self.before + self.width + self.after
    }

    /// A whole collection may have one number more, which is its size.
    fn fits(self, line: &Line<'_>) -> bool {
        let len = line.values.len();
        len % self.stride() <= usize::from(len > MAX_IN_ONE_ENTRY + 1)
    }

    /// Whether `line` is not read, although it has the numbers for an entry or nearly so.
    fn leaves_out(self, line: &Line<'_>) -> bool {
        line.values.len() >= 2.max(self.width - 1) && !self.fits(line)
    }

    fn entries(self, line: &Line<'_>) -> impl Iterator<Item = Entry> {
        let place = move |numbers: &[i32]| {
            let [a, b] = [numbers[0], numbers[1]].map(|number| number.saturating_sub(self.origin));
            if self.is_row_first { [b, a] } else { [a, b] }
        };
        let values = if self.fits(line) { &line.values[..] } else { &[] };
        values.chunks_exact(self.stride()).map(move |numbers| {
            let mut places = numbers[self.before..][..self.width].chunks(2).map(place);
            let start = if self.is_end_first { places.next_back() } else { places.next() };
            Entry { start: start.unwrap_or_default(), end: places.next() }
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = if self.is_row_first { "row first (y,x)" } else { "column first (x,y)" };
        let ends = if self.is_end_first { ", with each end before its start" } else { "" };
        write!(f, "{order}, counted from {}{ends}", self.origin)
    }
}
