//! `check`, with a program that goes wrong in some way.

use serde_json::json;

use crate::snapshot;
use crate::stand_in::{report, user};

#[test]
fn reports() {
    let transcript = user().transcript(&[
        "check 6 --example -- stand_in",
        "check 6 --example -- stand_in turn-and-step",
        "check 6 --example -- stand_in turn-and-step nearly",
        "check 6 --example -- stand_in crash",
        "check 6 --example -- missing",
    ]);
    // Systems differ in their words for these.
    snapshot!(
        transcript
            .replace("exit code", "exit status")
            .replace(": program not found", ": [system error]")
    );
}

#[test]
fn names_known_mistakes() {
    let user = user();
    user.save("track", day20::generate(31, 1));
    for (arguments, mistake) in [
        ("6 --example -- stand_in cap=100", "step-cap"),
        ("6 --example -- stand_in area-cap", "step-cap"),
        ("6 --example -- stand_in real-size turn-and-step", "turn-and-step"),
        ("6 --example -- stand_in assert turn-and-step", "turn-and-step"),
        ("20 --input track -- stand_in strict-saving", "strict-saving"),
    ] {
        assert_eq!(report(&user, arguments)["mistakes"], json!([mistake]), "{arguments}");
    }
}

#[test]
fn the_map_that_is_saved_shows_the_failure() {
    let user = user();
    let report = report(&user, "6 --example --out failing -- stand_in cap=12");
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("wrong"), &json!([])));
    assert_eq!(report["map"], user.read("failing"));
    assert_eq!(user.run("run 6 --json --input failing").json()[0]["part2"], report["expected"]);
    assert!(report["got"] != report["expected"] && user.read("failing").lines().count() <= 8);
}

#[test]
fn a_failure_on_large_maps_only_comes_with_what_grows() {
    let report = user().run("check 6 --example -- stand_in cap=77").stdout;
    assert!(report.contains("weakness that this input does not show"), "{report}");
    assert!(report.contains("most steps to leave with a rock added: "), "{report}");
}

#[test]
fn a_hang_comes_with_the_rocks_that_make_a_loop() {
    let report = user().run("check 6 --example -- stand_in last-heading").stdout;
    assert!(report.contains("last-heading: ") && report.contains("counts, as x,y: "), "{report}");
}

#[test]
fn a_built_in_size_is_no_fault() {
    assert_eq!(report(&user(), "6 --example -- stand_in real-size")["verdict"], "right");
    // This one has the example's rules for small maps, and always ends with a failure.
    assert_eq!(
        report(&user(), "20 --example --part 1 -- stand_in lenient assert")["verdict"],
        "right"
    );
}

#[test]
fn only_a_large_map_may_be_slow() {
    for (side, verdict) in [(16, "timeout"), (32, "timeout"), (65, "right")] {
        let arguments = format!("6 --example --timeout 1 -- stand_in hang-at={side}");
        assert_eq!(report(&user(), &arguments)["verdict"], verdict, "{side}");
    }
}

#[test]
fn the_map_never_replaces_a_file_that_the_program_uses() {
    let user = user();
    user.save("map", day06::EXAMPLE);
    assert_eq!(user.run("check 6 --example --out map -- stand_in map turn-and-step").status, 1);
    assert_eq!(user.read("map"), day06::EXAMPLE);
}

/// `script` gives the command a terminal, and `stty` makes that small.
#[test]
#[cfg(target_os = "linux")]
fn no_line_wraps_in_a_small_terminal() {
    let user = user();
    let check =
        format!("{} check 6 --example -- stand_in turn-and-step", env!("CARGO_BIN_EXE_xtask"));
    let line = format!("/bin/stty cols 50 rows 15; NO_COLOR=1 {check} 2>/dev/null");
    let output = user.command("/usr/bin/script").args(["-qc", &line, "/dev/null"]).output();
    let report = String::from_utf8(output.unwrap().stdout).unwrap();
    let widest = report.lines().map(|line| line.chars().count()).max();
    assert!(report.contains("turn-and-step:") && widest <= Some(50), "{report}");
}
