//! Picks the numbers out of a line that someone's program has printed.

/// A number right after one of these words names something, as in `Part 2`.
const LABELS: [&str; 10] =
    ["part", "day", "star", "task", "puzzle", "problem", "level", "year", "aoc", "code"];

/// A number after one of these words is a time, and so is one before a unit.
const TIMES: [&str; 4] = ["time", "took", "elapsed", "duration"];
const UNITS: [&str; 9] = ["s", "ms", "us", "µs", "μs", "ns", "ps", "sec", "secs"];

pub struct Number<'a> {
    pub value: i64,
    /// Whether it belongs to a label or is a time.
    pub is_aside: bool,
    /// The rest of its line.
    pub after: &'a str,
}

/// The whole numbers in `line`. Digits that are part of a word, as in `int64` or `12ms`, are none.
pub fn numbers(line: &str) -> impl Iterator<Item = Number<'_>> {
    let (mut rest, mut last_word) = (line, "");
    std::iter::from_fn(move || {
        loop {
            let (gap, word, after) = next_word(rest)?;
            let before = std::mem::replace(&mut last_word, word);
            rest = after;
            // Python prints a position that is kept as a complex number like `(3+6j)`.
            let digits = word.trim_end_matches(['.', '-', 'j']);
            let Ok(value) = digits.strip_suffix(".0").unwrap_or(digits).parse() else { continue };
            let is_label = gap.trim().is_empty() && is_one_of(before, &LABELS);
            let has_unit = after.starts_with(' ')
                && next_word(after).is_some_and(|(gap, unit, _)| {
                    gap == " " && (UNITS.contains(&unit) || unit.contains("second"))
                });
            let is_aside = is_label || has_unit || is_one_of(before, &TIMES);
            return Some(Number { value, is_aside, after });
        }
    })
}

/// What stands before the next word, that word, and what follows it.
fn next_word(text: &str) -> Option<(&str, &str, &str)> {
    let is_letter = |c: char| c.is_alphanumeric() || matches!(c, '.' | '-' | '_');
    let (gap, rest) = text.split_at(text.find(is_letter)?);
    let (word, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
    Some((gap, word, after))
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    word.starts_with(char::is_alphabetic) && words.iter().any(|one| one.eq_ignore_ascii_case(word))
}

/// The answers in a program's output. If there seem to be more than `most`, a comma before three
/// digits is taken to group them, as in `1,007,335`.
pub fn answers(output: &str, most: usize) -> Vec<i64> {
    let read = |output: &str| -> Vec<i64> {
        // A number before a colon is a label too, as in `1: 41`.
        let is_answer = |number: &Number<'_>| !number.is_aside && !number.after.starts_with(':');
        output.lines().flat_map(numbers).filter(is_answer).map(|number| number.value).collect()
    };
    let output = anstream::adapter::strip_str(output).to_string();
    let is_group = |piece: &str| piece.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let pieces =
        output.split(',').flat_map(|piece| [if is_group(piece) { "" } else { "," }, piece]);
    Some(read(&output))
        .filter(|plain| plain.len() <= most)
        .unwrap_or_else(|| read(&pieces.collect::<String>()))
}

#[test]
fn reads_answers_however_they_are_printed() {
    for output in [
        "41 6",
        "(41, 6)\n",
        "Day 06\nPart 1: 41 (0.25s)\nPART 2 = 6 (12 ms)\n",
        "part1=41, part2=6.\nElapsed: 3",
        "Answer 1: \x1b[32m41\x1b[0m\nAnswer 2: np.int64(6)\nin 0:00:00.012 or 1e-05 or 2 seconds",
        "--- AoC 2024 ---\n41.0 cells\n6 cheats save at least 100 picoseconds",
    ] {
        assert_eq!(answers(output, 2), [41, 6], "{output}");
    }
    assert_eq!([answers("1,293", 2), answers("1,293, 977,747", 2)], [[1, 293], [1293, 977_747]]);
}
