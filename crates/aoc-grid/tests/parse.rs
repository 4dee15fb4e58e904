//! The parser on maps as people save them, and on texts that are no maps.

use aoc_grid::{BitGrid, Fault, Grid, Level, MAX_INPUT_BYTES, Map, Marker};
use aoc_grid::{ParseError, Point, Rows, Size};
use aoc_testkit::{awkward_lengths, levels, noise, seeded};
use insta::assert_snapshot;
use proptest::prelude::*;

const MARKERS: [Marker; 2] =
    [Marker { name: "start", symbols: "S" }, Marker { name: "guard", symbols: "^v" }];

const NOTES: [&str; 9] = [
    "Day 6 input",
    "# Day 6",
    "```text",
    "4819",
    "130x130",
    "Part 1: 41 (too low...)",
    "Steve",
    "===========",
    "day06.txt",
];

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
        gaps in prop::array::uniform3("[ \t\u{a0}]{0,2}[\r\n][ \t\u{a0}\r\n]{0,3}"),
        tail in "[ \t\r\n]{0,3}\x1a?",
    ) {
        let rows: String = ["", &gaps[0], &gaps[1], &gaps[2]].iter().zip(text.lines()).flat_map(|(gap, row)| [*gap, row]).collect();
        prop_assert_eq!(parse(&(head + &rows.replace('S', "s").replace('v', "V") + &tail))?, parse(&text)?);
    }

    #[test]
    fn passes_over_notes(
        text in noise((8..140_usize, 1..5_usize), 0..=100, "Sv"),
        above in prop::sample::subsequence(&NOTES, 0..=3),
        below in prop::sample::subsequence(&NOTES, 0..=3),
    ) {
        let width = text.find('\n').unwrap();
        prop_assume!(above.last().iter().chain(&below.first()).all(|note| note.len() != width));
        let noted = format!("{}\n{text}{}", above.join("\n"), below.join("\r\n"));
        prop_assert_eq!(parse(&noted)?, parse(&text)?);
        prop_assert_eq!(Rows::find(&noted, &MARKERS)?.text().trim(), text.trim());
    }

    #[test]
    fn no_edit_makes_an_outer_row_vanish(
        text in noise((2..20_usize, 2..5_usize), 0..=100, "Sv"),
        (is_last, at, cut) in any::<(bool, prop::sample::Index, bool)>(),
        new in "([ -~]|[\t\n\0\x1aé\u{a0}─])?",
    ) {
        let mut rows: Vec<_> = text.lines().map(String::from).collect();
        let height = rows.len();
        let row = &mut rows[if is_last { height - 1 } else { 0 }];
        let at = at.index(row.len() + usize::from(!cut));
        row.replace_range(at..at + usize::from(cut), &new);
        let map = parse(&rows.join("\n"));
        prop_assert!(map.is_err() || map?.walls.size().height == height, "{:?}", rows);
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
    assert_snapshot!(error("\n  404 Not Found"), @"
    error: line 2, column 3: this is text, with no row of a map in it
        404 Not Found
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
fn a_line_that_could_be_a_row_is_never_passed_over() {
    let map = "S^...\n..#..";
    for (line, fault) in [
        ("XX#XX", Fault::Drawn('X')),
        ("XXX", Fault::Drawn('X')),
        ("+---+", Fault::Drawn('+')),
        ("─┐#┌─", Fault::Unknown('─')),
        ("..#\"", Fault::Unknown('"')),
        (". . # . .", Fault::Unknown(' ')),
        ("let map = \"..#..", Fault::HiddenRow),
        ("<body><pre>", Fault::WebPage),
        ("Day 6", Fault::Unknown('D')),
        ("…#…", Fault::Unknown('…')),
        ("……", Fault::Unknown('…')),
        ("â€¦#â€¦", Fault::Unknown('â')),
        ("\u{fffd}#\u{fffd}", Fault::Unknown('\u{fffd}')),
        ("#\0\0\0\0\0\0\0\0", Fault::Unknown('\0')),
    ] {
        for (text, number) in [(format!("{line}\n{map}"), 1), (format!("{map}\n{line}"), 3)] {
            let error = parse(&text).unwrap_err();
            assert_eq!((error.fault, error.place.unwrap().line), (fault, number), "{text}");
        }
    }
    assert_eq!(parse(&format!("{map}\nAnother one\n{map}")).unwrap_err().fault, Fault::Text);
}

#[test]
fn tells_the_lines_of_the_notes() -> Result<(), ParseError> {
    let rows = Rows::find("\nTitle\r\n\r\n41\n\nS^...\n.....\n\nGood luck\n\n", &MARKERS)?;
    assert_eq!(rows.notes().collect::<Vec<_>>(), [2..=4, 9..=9]);
    assert_eq!(Rows::find("\u{feff}\nS^\n\x1a", &MARKERS)?.notes().count(), 0);
    Ok(())
}

#[test]
fn reads_a_grid_of_letters() -> Result<(), ParseError> {
    let read = |text| Grid::parse(text, |cell| b"XMAS".contains(&cell));
    let grid = read("\u{feff}Day 4\r\n XMAS\r\n SAMX\r\n18\r\n")?;
    assert_eq!(grid.to_string(), "XMAS\nSAMX\n");
    let diagonal = |dx, dy| grid.size().offset(Point::new(1, 0), dx, dy).map(|at| grid[at]);
    assert_eq!([diagonal(-1, 1), diagonal(1, -1), diagonal(3, 1)], [Some(b'S'), None, None]);
    assert_eq!(grid.cells().last(), Some((Point::new(3, 1), &b'X')));
    assert_eq!(read("XMAS\nSAM").unwrap_err().fault, Fault::RowLength { found: 3, expected: 4 });
    Ok(())
}

#[test]
fn a_touching_line_of_the_same_width_is_a_row() {
    let fault = |text: &str, is_cell: fn(&u8) -> bool| {
        let error = Grid::parse(text, |cell| is_cell(&cell)).err()?;
        Some((error.fault, error.place?.line))
    };
    let heights = "...0...\n...1...\n...2...\n6543456\n7.....7\n8.....8\n9.....9";
    assert_eq!(fault(heights, u8::is_ascii_digit), Some((Fault::Unknown('.'), 1)));

    let a_to_d = |cell: &u8| (b'A'..=b'D').contains(cell);
    assert_eq!(fault("AAAA\nBBCD\nBBCC\nEEEC", a_to_d), Some((Fault::Unknown('E'), 4)));
    assert_eq!(fault("AAAA\n\nBBCD\n\nEEEC", a_to_d), Some((Fault::Unknown('E'), 5)));
    assert_eq!(fault("Note\n\nAAAA\nBBCD\n\nNote", a_to_d), None);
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
