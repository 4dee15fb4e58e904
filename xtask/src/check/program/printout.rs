//! The numbers that one run has printed, each under addresses by which other runs can be asked for
//! "the same" number.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::process::Run;
use super::stream::{KEPT_OF_SERIES, wording};

/// So many numbers at each end of a scope get addresses.
const KEPT_OF_SCOPE: usize = 24;

/// Where a number stands. A number has many addresses, since we don't know what else in the output
/// changes from map to map. They sort from the one that is least likely to lead to another number.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub rank: Rank,
    /// Whether `1,007` is read as two numbers.
    splits_at_commas: bool,
    pub scope: Scope,
    pub is_on_stderr: bool,
    /// The numbers of the scope that come before it, or after it.
    index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It counts from the start, in a scope with exactly this many numbers.
    OutOf(usize),
    FromStart,
    FromEnd,
}

/// The lines among whose numbers an address counts.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    /// Those with these letters.
    Wording(String),
    /// Those with these letters before their first digit.
    Opening(String),
    All,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number<'a> {
    /// It is `None` for a fraction, a time, or more digits than an answer has.
    pub value: Option<i64>,
    pub line: &'a str,
    /// The index of its line, and its first byte in that line.
    pub position: (usize, usize),
    /// The value before it on its line, unless a comma parts them. It may number a part.
    pub label: Option<i64>,
    pub is_before_a_word: bool,
    /// Whether many lines are worded like its own, as debug lines are.
    pub is_in_series: bool,
}

impl Number<'_> {
    /// Whether it only ends a name, such as `amd64`, or is somewhere in a path.
    pub fn is_in_name(&self) -> bool {
        let (before, rest) = self.line.split_at(self.position.1);
        let word: String = before.rsplit(' ').take(1).chain(rest.split(' ').take(1)).collect();
        let is_path = word.contains(['/', '\\']) && word.contains(char::is_alphabetic);
        is_path || before.ends_with(char::is_alphabetic)
    }
}

pub type Printout<'a> = BTreeMap<Address, Number<'a>>;

pub fn printout(run: &Run) -> Printout<'_> {
    let mut printout = Printout::new();
    let streams = [(false, &run.stdout), (true, &run.stderr)];
    for ((is_on_stderr, stream), splits_at_commas) in iproduct!(streams, [false, true]) {
        let alike = stream.lines.iter().counts_by(|line| wording(line));
        let scoped = stream.lines.iter().enumerate().flat_map(|(index, line)| {
            let opening = wording(line.split(|c: char| c.is_ascii_digit()).next().unwrap_or(line));
            let scopes = [Scope::Wording(wording(line)), Scope::Opening(opening), Scope::All];
            let is_in_series = alike[&wording(line)] >= 2 * KEPT_OF_SERIES;
            iproduct!(scopes, numbers(line, index, splits_at_commas, is_in_series))
        });
        for (scope, numbers) in scoped.into_group_map() {
            let count = numbers.len();
            let numbers = numbers.into_iter().enumerate();
            for (i, number) in numbers.filter(|&(i, _)| i.min(count - 1 - i) < KEPT_OF_SCOPE) {
                let ranks =
                    [(Rank::OutOf(count), i), (Rank::FromStart, i), (Rank::FromEnd, count - 1 - i)];
                printout.extend(ranks.map(|(rank, index)| {
                    let scope = scope.clone();
                    (Address { rank, splits_at_commas, scope, is_on_stderr, index }, number)
                }));
            }
        }
    }
    printout
}

fn numbers(
    line: &str,
    index: usize,
    splits_at_commas: bool,
    is_in_series: bool,
) -> Vec<Number<'_>> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut numbers = Vec::<Number<'_>>::new();
    let mut end = 0;
    while let Some(skipped) = line[end..].find(|c: char| c.is_ascii_digit()) {
        let start = end + skipped;
        end = start + digits(&line[start..]);
        while !splits_at_commas && line[end..].strip_prefix([',', '_', '\'']).map(digits) == Some(3)
        {
            end += 4;
        }
        let whole = line[start..end].replace([',', '_', '\''], "").parse::<i64>().ok();
        let fraction = line[end..].strip_prefix('.').map_or("", |rest| &rest[..digits(rest)]);
        end += if fraction.is_empty() { 0 } else { 1 + fraction.len() };

        let word = line[end..].trim_prefix(' ').split(|c: char| !c.is_alphabetic()).next();
        let is_time = matches!(word, Some("s" | "ms" | "us" | "µs" | "μs" | "ns"));
        let is_whole = !is_time && fraction.bytes().all(|digit| digit == b'0');
        let before_sign = line[..start].strip_suffix('-');
        let is_negative = before_sign.is_some_and(|text| text.is_empty() || text.ends_with(' '));
        let label = numbers.iter().rfind(|number| number.value.is_some());
        numbers.push(Number {
            value: whole.filter(|_| is_whole).map(|value| if is_negative { -value } else { value }),
            line,
            position: (index, start),
            label: label
                .filter(|at| !line[at.position.1..start].contains(','))
                .and_then(|at| at.value),
            is_before_a_word: word != Some(""),
            is_in_series,
        });
    }
    numbers
}
