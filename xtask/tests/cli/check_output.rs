//! `check`, with programs that print their answers in many ways.

use serde_json::json;

use crate::stand_in::{report, user};

/// The verdict on a program that prints this `form`, and the part that it is about.
fn verdict(form: &str, arguments: &str) -> serde_json::Value {
    let report = report(&user().with("FORM", form), format!("6 --example {arguments}").trim());
    json!([report["verdict"], report["part"]])
}

#[test]
fn finds_the_answers_among_whatever_else_is_printed() {
    for form in [
        "<1>,<2>",
        "<1> is the first answer, and <2> is the second",
        "Part 1 (<noise> ms): <1>\n[1.2 ms] <2>n\nBUILD SUCCESSFUL in 2s",
        "> aoc@1.0.0 start\nGrid <side> x <side>\n2024/12/06 09:15:<noise> <1>\n[1] <2>",
        "41\n6\n<map><steps>\nPart 2: \x1b[1m<2>\x1b[0m\rPart 2: <2> (<noise>)\n<steps>\n<1>.0",
        "<1>\n{<steps>}\n<2>",
        "Trying <1-1> cells\nPart 2: <2>",
    ] {
        let arguments =
            if form.starts_with("Trying") { "--part 2 -- stand_in" } else { "-- stand_in" };
        assert_eq!(verdict(form, arguments), json!(["right", 2]), "{form}");
    }
    assert_eq!(verdict("<1> <2>", "-- stand_in to=stderr"), json!(["right", 2]));
    #[cfg(target_os = "linux")]
    assert_eq!(verdict("<1>\n<2>", "-- stand_in to=/dev/stdout"), json!(["right", 2]));
}

#[test]
fn reads_digits_in_groups() {
    let user = user().with("FORM", "<1> and <2,> cheats");
    user.save("track", day20::generate(31, 1));
    let report = report(&user, "20 --input track -- stand_in");
    assert!(report["verdict"] == "right" && report["got"].as_u64() > Some(1000), "{report}");
}

#[test]
fn one_part_needs_no_option() {
    assert_eq!(verdict("<1> cells\ntook <noise>", "-- stand_in"), json!(["right", 1]));
    assert_eq!(verdict("Part 1: <1>\rPart 1: <1> <1>", "-- stand_in"), json!(["right", 1]));
    assert_eq!(verdict("Day 6, <side> rows: <2>", "-- stand_in"), json!(["right", 2]));
}

/// On day 20, the answer to part 1 is about as large as a coordinate.
#[test]
fn a_coordinate_in_a_debug_line_is_no_answer() {
    let report = report(&user().with("FORM", "<cells>\n<2>"), "20 --example -- stand_in");
    assert!(report["verdict"] == "right" && report["part"] == 2, "{report}");
}

#[test]
fn a_wrong_answer_is_found_although_it_is_never_right() {
    for (form, part) in [
        ("<1>\n999", 2),
        ("Part 1: <1>\nPart 2: 0", 2),
        ("Loops: <2+1>", 2),
        ("so far <2>\nPart 2: <2+1>", 2),
        ("<1-1>\n<2>", 1),
        ("<cells>\n<2+1>", 2),
    ] {
        assert_eq!(verdict(form, "-- stand_in"), json!(["wrong", part]), "{form}");
    }
}

#[test]
fn what_cannot_be_told_is_undecided() {
    for form in [
        "Visited: <1>\nLoops: 999",
        "Cells: <1-1>\nLoops: <2>",
        "Part one: <1>\nPart two: <1>",
        "Part 1: <1>\nPart 2: NaN",
        "1\n<2>",
        "<side>",
        "41 6",
    ] {
        assert_eq!(verdict(form, "-- stand_in")[0], "undecided", "{form}");
    }
    assert_eq!(verdict("Visited: <1>\nLoops: 999", "--part 2 -- stand_in"), json!(["wrong", 2]));
}

#[test]
fn a_number_that_contradicts_its_label_is_given_to_neither_part() {
    for form in ["p1 <2+1>", "p2 <1-1>"] {
        assert_eq!(verdict(form, "-- stand_in")[0], "undecided", "{form}");
    }
    assert_eq!(verdict("p1 <2+1>", "--part 2 -- stand_in"), json!(["wrong", 2]));
    assert_eq!(verdict("p2 <2+1>", "-- stand_in"), json!(["wrong", 2]));
}

#[test]
fn a_constant_that_merely_follows_a_2_is_no_wrong_answer() {
    for form in [
        "Loading /tmp/check2RJIC0/Day06.php\n<1>",
        "<1>\nRead C:\\aoc\\2\\6.txt",
        "<1>\nBuilt with sse2 for amd64",
    ] {
        assert_eq!(verdict(form, "-- stand_in"), json!(["right", 1]), "{form}");
    }
    assert_eq!(verdict("<1>\nUsed 2 threads of 16", "-- stand_in")[0], "undecided");
    for form in ["p1=<1>\np2=0", "Part 1, cells: <1>\nPart 2 loops: -1"] {
        assert_eq!(verdict(form, "-- stand_in"), json!(["wrong", 2]), "{form}");
    }
}

#[test]
fn one_number_may_be_right_for_both_parts() {
    let report = report(&user().with("FORM", "<1>"), "20 --max-cheat 2 -- stand_in");
    assert!(report["expected"].is_u64() && report["got"] == report["expected"], "{report}");
}

#[test]
fn a_program_may_assert_its_own_answers() {
    assert_eq!(verdict("<1>\n<2>", "-- stand_in assert")[0], "right");
    assert_eq!(verdict("<1>", "-- stand_in assert")[0], "undecided");
}

#[test]
fn what_a_program_prints_stays_text() {
    let report =
        user().with("FORM", "a\x07\x1b]0;b\x07\u{202e}c").run("check 6 --example -- stand_in");
    assert!(report.stdout.contains("a\\u{202e}c"), "{}", report.stdout);
}
