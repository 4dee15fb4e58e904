//! Picks the numbers out of what someone's program has printed.

use std::borrow::Cow;

/// A 1 or a 2 right after one of these words names a part.
const PARTS: [&str; 6] = ["part", "star", "task", "puzzle", "problem", "level"];

/// Any number right after one of these names the puzzle.
const TITLES: [&str; 4] = ["day", "year", "aoc", "code"];

/// A number after one of these words is a time, and so is one before a word that starts as a unit.
const TIMES: [&str; 7] = ["time", "took", "elapsed", "duration", "ms", "µs", "ns"];
const UNITS: [&str; 11] =
    ["s ", "ms ", "us ", "µs ", "μs ", "ns ", "sec", "milli", "micro", "nano", "pico"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// It names a part or the puzzle.
    Label,
    Time,
}

pub struct Number<'a> {
    pub value: i64,
    pub kind: Kind,
    /// What stands between the word before and this one, this word, and the rest of its line.
    pub gap: &'a str,
    pub word: &'a str,
    pub after: &'a str,
}

/// `text` without its colour codes.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        anstream::adapter::strip_str(text).to_string().into()
    } else {
        text.into()
    }
}

/// The whole numbers in `line`. Digits that are part of a word, as in `int64` or `12ms`, are none.
pub fn numbers(line: &str) -> impl Iterator<Item = Number<'_>> {
    let (mut rest, mut last_word) = (line, "");
    std::iter::from_fn(move || {
        loop {
            let (gap, word, after) = next_word(rest)?;
            let before = std::mem::replace(&mut last_word, word);
            rest = after;
            // A coordinate may carry a letter, as in `x3`, or in the complex number `(3+6j)`.
            let digits =
                word.trim_start_matches(['x', 'y', 'r', 'c']).trim_end_matches(['.', 'i', 'j']);
            let Ok(value) = digits.strip_suffix(".0").unwrap_or(digits).parse::<i64>() else {
                continue;
            };
            let is_negative = gap.ends_with('-') && (gap.len() > 1 || before.is_empty());
            let names = |words| matches!(gap, " " | "-" | " #") && is_one_of(before, words);
            let kind = if names(&TITLES) || (names(&PARTS) && matches!(value, 1 | 2)) {
                Kind::Label
            } else if is_one_of(before, &TIMES) || starts_with_unit(after) {
                Kind::Time
            } else {
                Kind::Plain
            };
            return Some(Number {
                value: if is_negative { -value } else { value },
                kind,
                gap,
                word,
                after,
            });
        }
    })
}

/// What stands before the next word, that word, and what follows it. A word may hold single dots.
fn next_word(text: &str) -> Option<(&str, &str, &str)> {
    let (gap, rest) = text.split_at(text.find(char::is_alphanumeric)?);
    let word = rest.split(|c: char| !(c.is_alphanumeric() || c == '.' || c == '_')).next()?;
    let word = if word.contains('.') { word.split("..").next()? } else { word };
    Some((gap, word, &rest[word.len()..]))
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    word.starts_with(char::is_alphabetic) && words.iter().any(|one| one.eq_ignore_ascii_case(word))
}

fn starts_with_unit(text: &str) -> bool {
    let word = next_word(text)
        .filter(|(gap, word, _)| *gap == " " && word.starts_with(char::is_alphabetic));
    word.is_some_and(|(_, word, _)| {
        UNITS.iter().any(|unit| word == unit.trim_end() || word.starts_with(unit))
    })
}

/// The answers in a program's output, with part 1 first. If there seem to be more than `most`, a
/// comma before three digits is taken to group them, as in `1,007,335`.
pub fn answers(output: &str, most: usize) -> Vec<i64> {
    let output = plain(output);
    let is_group = |piece: &str| piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let pieces =
        output.split(',').flat_map(|piece| [if is_group(piece) { "" } else { "," }, piece]);
    Some(read(&output))
        .filter(|plain| plain.len() <= most)
        .unwrap_or_else(|| read(&pieces.collect::<String>()))
}

fn read(output: &str) -> Vec<i64> {
    let (mut answers, mut labels) = (Vec::new(), Vec::new());
    for Number { value, kind, gap, after, .. } in output.lines().flat_map(numbers) {
        // These are pieces of a date, or of a time such as `1e-05`.
        let is_piece = gap == "-" && value >= 0
            || after.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
        if kind == Kind::Label || after.starts_with(':') {
            labels.push(value);
        } else if kind == Kind::Plain && !is_piece {
            answers.push(value);
        }
    }
    labels.retain(|label| matches!(label, 1 | 2));
    match (&answers[..], &labels[..]) {
        (&[1, first, 2, second] | &[2, second, 1, first], _) | (&[second, first], [2, 1]) => {
            vec![first, second]
        }
        _ => answers,
    }
}

#[test]
fn reads_answers_however_they_are_printed() {
    for output in [
        "41 6",
        "(41, 6)\n",
        "Day 06\nPart 1: 41 (0.25s)\nPART 2 = 6 (12 ms)\n",
        "part1=41, part2=6.\nElapsed: 3\nTime (ms): 12",
        "Answer 1: \x1b[32m41\x1b[0m\nAnswer 2: np.int64(6)\nin 0:00:00.012 or 1e-05 or 2 seconds",
        "--- AoC 2024 ---\n41.0 cells\n6 cheats save at least 100 picoseconds",
        "2024-12-06\nPart 2: 6\nPart 1: 41",
        "first part 41, second part 6 (12 millis)",
        "Part 1...41\nPart 2...6",
        "1) 41\nSolution 2 = 6",
    ] {
        assert_eq!(answers(output, 2), [41, 6], "{output}");
    }
    assert_eq!([answers("1,293", 2), answers("1,293, 977,747", 2)], [[1, 293], [1293, 977_747]]);
}
