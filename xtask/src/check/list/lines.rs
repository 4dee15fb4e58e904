//! Picks the numbers out of each line of a user's list.

use std::collections::HashMap;

use itertools::Itertools;

/// A number right after one of these words names the part or the day, and is no coordinate.
const LABELS: [&str; 5] = ["part", "star", "task", "puzzle", "day"];

/// A line with more numbers than this holds a whole collection of entries.
pub const MAX_IN_ONE_ENTRY: usize = 6;

pub struct Line<'a> {
    pub text: &'a str,
    pub values: Vec<i32>,
    /// Whether it has words, and no other line has the same, as is so for a header or a summary.
    pub has_own_words: bool,
}

/// The lines that have numbers, and whether most of their entries are worded alike.
pub fn lines(text: &str) -> (Vec<Line<'_>>, bool) {
    // The sum of a line's letters stands for its wording.
    let wording =
        |line: &str| line.bytes().filter(u8::is_ascii_alphabetic).map(u64::from).sum::<u64>();
    let lines = text.split(['\n', '\r']).map(|text| (text, values(text), wording(text)));
    let lines = lines.filter(|(_, values, _)| !values.is_empty()).collect_vec();
    let mut alike = HashMap::<_, usize>::new();
    for (count, wording) in lines.iter().map(|line| line.2).dedup_with_count() {
        *alike.entry(wording).or_default() += count;
    }
    let has_pattern = alike.values().any(|&count| count > 2.max(lines.len() / 2))
        || lines.iter().any(|(_, values, _)| values.len() > MAX_IN_ONE_ENTRY);
    let line = |(text, values, wording): (_, Vec<_>, _)| Line {
        has_own_words: wording != 0 && values.len() <= MAX_IN_ONE_ENTRY && alike[&wording] == 1,
        text,
        values,
    };
    (lines.into_iter().map(line).collect(), has_pattern)
}

/// How many pairs of numbers stand by themselves in `line`, between brackets or between spaces.
pub fn pairs(line: &Line<'_>) -> usize {
    let between =
        |marks: &[char]| line.text.split(marks).filter(|at| numbers(at).len() == 2).count();
    between(&['(', '[', '{', ')', ']', '}', ';']).max(between(&[' ', '\t']))
}

fn values(line: &str) -> Vec<i32> {
    // A collection in brackets may have its size beside it.
    let (opens, closes) = (['[', '{', '('], [']', '}', ')']);
    let is_whole = |&(open, close): &(usize, usize)| {
        !line[..open].contains(closes) && !line[close..].contains(opens)
    };
    let brackets = line.find(opens).zip(line.rfind(closes)).filter(is_whole);
    let inside = brackets.and_then(|(open, close)| line.get(open..close)).map(numbers);
    inside.filter(|inside| inside.len() > MAX_IN_ONE_ENTRY).unwrap_or_else(|| numbers(line))
}

/// The whole numbers in `line`. Digits that are part of a word, as in `int64` or `12ms`, are none.
fn numbers(mut line: &str) -> Vec<i32> {
    let mut numbers = Vec::new();
    let mut last_word = "";
    while let Some((gap, word, rest)) = next_word(line) {
        // A coordinate may carry a letter, as in `x3`, or in the complex number `(3+6j)`.
        let digits =
            word.trim_start_matches(['x', 'y', 'r', 'c']).trim_end_matches(['.', 'i', 'j']);
        let is_label = matches!(gap, " " | "-" | " #")
            && LABELS.iter().any(|label| label.eq_ignore_ascii_case(last_word));
        if !is_label && let Ok(value) = digits.trim_suffix(".0").parse::<u64>() {
            // Python prints the complex number `0+6j` as `6j`.
            numbers.extend((word.ends_with('j') && gap != "+").then_some(0));
            let value = i32::try_from(value).unwrap_or(i32::MAX);
            let is_negative = gap.ends_with('-') && (gap.len() > 1 || last_word.is_empty());
            numbers.push(if is_negative { -value } else { value });
        }
        last_word = word;
        line = rest;
    }
    numbers
}

/// What stands before the next word, that word, and what follows it. A word may hold single dots.
fn next_word(text: &str) -> Option<(&str, &str, &str)> {
    let (gap, rest) = text.split_at(text.find(char::is_alphanumeric)?);
    let word = rest.split(|c: char| !(c.is_alphanumeric() || c == '.' || c == '_')).next()?;
    let word = if word.contains('.') { word.split("..").next()? } else { word };
    Some((gap, word, &rest[word.len()..]))
}
