//! The parser on maps as people save them, and on texts that are no maps.

use aoc_grid::{BitGrid, Fault, Level, MAX_INPUT_BYTES, Map, Marker, ParseError, Point, Size};
use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use insta::assert_snapshot;
use proptest::prelude::*;

const MARKERS: [Marker; 2] =
    [Marker { name: "start", symbols: "S" }, Marker { name: "guard", symbols: "^v" }];

fn parse(text: &str) -> Result<Map<2>, ParseError> {
    Map::parse(Level::new(), text, MARKERS)
}

fn error(text: &str) -> String {
    format!("error: {}", parse(text).unwrap_err())
}

fn points(set: &BitGrid) -> Vec<Point> {
    let mut points = Vec::new();
    set.for_each(|point| points.push(point));
    points
}

fn maps() -> impl Strategy<Value = String> {
    noise((prop_oneof![1..5_usize, awkward_lengths()], 1..5_usize), 0..=100, "Sv")
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn finds_every_cell(text in maps()) {
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let size = Size { width: rows[0].len(), height: rows.len() };
        let find = |symbols: &[u8]| size.points().filter(|at| symbols.contains(&rows[at.y][at.x])).collect::<Vec<_>>();
        for level in levels() {
            let Map { walls, marks: [start, guard] } = Map::parse(level, &text, MARKERS)?;
            prop_assert_eq!((walls.size(), walls.count()), (size, find(b"#").len()));
            prop_assert_eq!(points(&walls), find(b"#"));
            prop_assert_eq!((start.at, guard.at, guard.symbol), (find(b"S")[0], find(b"v")[0], 1));
            let floor = !walls;
            prop_assert_eq!(points(&floor), find(b".Sv"));
            prop_assert!(!floor.contains(Point::new(size.width, 0)));
        }
    }

    #[test]
    fn ignores_how_a_map_was_saved(
        text in maps(),
        head in "\u{feff}?[ \t\r\n]{0,3}",
        gaps in prop::array::uniform3("[ \t]{0,2}[\r\n][ \t\r\n]{0,3}"),
        tail in "[ \t\r\n]{0,3}",
    ) {
        let rows: String = ["", &gaps[0], &gaps[1], &gaps[2]].iter().zip(text.lines()).flat_map(|(gap, row)| [*gap, row]).collect();
        prop_assert_eq!(parse(&(head + &rows.replace('S', "s").replace('v', "V") + &tail))?, parse(&text)?);
    }

    #[test]
    fn locates_a_stray_character(text in maps(), at: prop::sample::Index, stray in "[?é\0🎄]") {
        let at = at.index(text.len());
        let place = parse(&[&text[..at], &stray, &text[at..]].concat()).unwrap_err().place.unwrap();
        let before: Vec<_> = text[..at].split('\n').collect();
        prop_assert_eq!((place.line, place.column), (before.len(), before[before.len() - 1].len() + 1));
    }
}

#[test]
fn names_what_is_missing() {
    assert_snapshot!(error(" \r\n\t"), @"error: the input is empty");
    assert_snapshot!(error("S.\n.#"), @"error: the map has no guard (^v)");
}

#[test]
fn points_at_the_fault() {
    assert_snapshot!(error("# Day 6\nS^"), @"
    error: line 1, column 2: this line is text, not a row of the map
      # Day 6
       ^
    ");
    assert_snapshot!(error("S^.\n...\nsee you"), @"
    error: line 3, column 2: this line is text, not a row of the map
      see you
       ^
    ");
    assert_snapshot!(error("\u{feff}\r\n\r\tS^..\r\n\t.O..\r\n"), @r"
    error: line 4, column 3: unknown character 'O'
      \t.O..
         ^
    ");
    assert_snapshot!(error("S^.\n..\n..."), @"
    error: line 2, column 3: this row has length 2, but the first row has length 3
      ..
        ^
    ");
    assert_snapshot!(error("S^.\n... ..."), @"
    error: line 2, column 4: unknown character ' '
      ... ...
         ^
    ");
    assert_snapshot!(error("S^.\n....."), @"
    error: line 2, column 4: this row has length 5, but the first row has length 3
      .....
         ^
    ");
    assert_snapshot!(error("S^.\n.V."), @"
    error: line 2, column 2: the map has a second guard
      .V.
       ^
    ");
}

#[test]
fn a_line_is_text_if_most_of_it_is_unknown() {
    let faults = ["?", "?.?.", "?.?", "?.??"].map(|line| parse(line).unwrap_err().fault);
    assert_eq!(
        faults,
        [Fault::Unknown('?'), Fault::Unknown('?'), Fault::Unknown('?'), Fault::Text]
    );
}

#[test]
fn clips_and_escapes_the_line() {
    assert_snapshot!(error(&format!("{0}\x1b[2J\u{202e}{0}", ".#".repeat(100))), @r"
    error: line 1, column 201: unknown character '\u{1b}'
     ….#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#\u{1b}[2J\u{202e}.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.…
                                          ^
    ");
}

#[test]
fn takes_up_to_the_limit() {
    let text = "S^".to_owned() + &" ".repeat(MAX_INPUT_BYTES - 3);
    assert!(parse(&("\n".to_owned() + &text)).is_ok());
    assert_eq!(parse(&(text + "\n\n")), Err(Fault::TooLong.into()));
}
