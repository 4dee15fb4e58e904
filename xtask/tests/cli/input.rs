//! Inputs as people save them, and files that are no inputs.

use crate::snapshot;
use crate::user::{User, real_lab, utf16};

#[test]
fn encodings_give_the_same_answer() {
    let user = User::new();
    let windows = day06::EXAMPLE.trim_end().replace('\n', " \r\n");
    let utf8 = format!("\u{feff}{windows}").into_bytes();
    for bytes in [utf8, utf16(&windows, u16::to_le_bytes), utf16(&windows, u16::to_be_bytes)] {
        user.save("a.txt", bytes);
        assert_eq!(user.run("run 6 --json --input a.txt").answers(), [Some(41), Some(6)]);
    }
}

#[test]
fn notes_around_the_map_are_passed_over_and_named() {
    let user = User::new();
    user.save("a", format!("# Day 6\n\n```text\n{}```\n", day06::EXAMPLE));
    let output = user.run("run 6 --json --input a");
    assert_eq!(output.answers(), [Some(41), Some(6)]);
    assert_eq!(
        output.stderr,
        "note: a: passed over lines 1 to 3 and line 14, as text around the map\n"
    );
}

#[test]
fn a_real_map_that_was_cut_is_solved_with_a_note() {
    let user = User::new();
    let map = real_lab();
    for (text, size) in [
        (map[..129 * 131].to_owned(), "130×129"),
        ("#".repeat(130) + "\n" + &map, "130×131"),
        (map.replace('\n', ""), "16900×1"),
    ] {
        user.save("a", text);
        let output = user.run("run 6 --input a");
        let note = format!("note: a is {size}, but a puzzle input is 130×130; is it damaged?\n");
        assert!(output.stderr.starts_with(&note), "{}", output.stderr);
        assert!(output.status == 1 || output.stdout.starts_with(&format!("Day 6: a, {size}\n")));
    }
}

#[test]
fn without_a_day_a_map_goes_to_the_day_that_it_is_for() {
    let output = User::new().pipe("run --json --input -", day20::EXAMPLE);
    assert_eq!(output.stderr, "note: standard input looks like a map for day 20\n");
    assert_eq!((output.status, output.json().len()), (0, 1));
}

#[test]
fn bad_inputs() {
    let user = User::new();
    let files: [(u8, &str, &[u8]); 18] = [
        (6, "empty", b"\n"),
        (6, "text", b"My input\n"),
        (6, "text-between", b"....^\nnot found\n.....\n"),
        (6, "drawn", b"XX#XX\n..^..\n"),
        (6, "saved-page", b"<html><body><pre>....\n..^.\n</pre></body></html>"),
        (6, "login", b"Puzzle inputs differ by user.  Please log in to get your puzzle input.\n"),
        (6, "page", b"<!DOCTYPE html>\n<html lang=\"en-us\">\n"),
        (6, "short-row", b"...\r\n.^\r\n...\r\n"),
        (6, "unknown", b".^.\n.O.\n"),
        (6, "latin-1", b".^.\n.\xe9.\n"),
        (6, "no-guard", b"...\n"),
        (6, "two-guards", b"^.>\n"),
        (6, "boxed-in", b".#.\n#^#\n.#.\n"),
        (6, "track", day20::EXAMPLE.as_bytes()),
        (20, "lab", day06::EXAMPLE.as_bytes()),
        (20, "no-end", b"S..\n"),
        (20, "two-starts", b"S.E\n..s\n"),
        (20, "no-route", b"S#E\n"),
    ];
    let commands = files.map(|(day, name, bytes)| {
        user.save(name, bytes);
        format!("run {day} --input {name}")
    });
    snapshot!(user.transcript(&commands.each_ref().map(String::as_str)));
}

#[test]
#[cfg(unix)]
fn endless_input_is_refused() {
    snapshot!(User::new().transcript(&["run 6 --input /dev/zero"]));
}

#[test]
#[cfg(unix)]
fn file_names_stay_text() {
    let user = User::new();
    user.save("a\x1b[31m\nb", "^");
    assert!(user.run("run 6 --input a\x1b[31m\nb").stdout.starts_with(r"Day 6: a\u{1b}[31m\nb"));
}
