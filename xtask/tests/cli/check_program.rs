//! `check`, with a program.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::snapshot;
use crate::user::User;

/// Cargo builds examples only for some ways of running the tests, so this builds its own.
static STAND_IN: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::process::id().to_string());
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "-Cstrip=symbols", "examples/stand_in.rs", "--out-dir"])
        .arg(&folder);
    assert!(rustc.status().unwrap().success());
    folder
});

/// A user who has the stand-in on their path, and a temporary folder of their own.
fn user() -> User {
    let user = User::new().with("PATH", STAND_IN.to_str().unwrap());
    user.save("map", day06::EXAMPLE);
    user.save("tmp/.keep", "");
    let temporary = user.path("tmp").to_str().unwrap().to_owned();
    user.with("TMPDIR", &temporary).with("TMP", &temporary)
}

#[test]
fn finds_a_small_map_and_names_a_known_mistake() {
    let user = user();
    snapshot!(user.transcript(&[
        "check 6 --example -- stand_in turn-and-step {}",
        "check 6 --example --json --out failing -- stand_in step-cap",
    ]));
    let [part1, part2] = user.run("run 6 --json --input failing").answers().map(Option::unwrap);
    let theirs = user.command(STAND_IN.join("stand_in")).args(["step-cap", "failing"]).output();
    let theirs = String::from_utf8(theirs.unwrap().stdout).unwrap();
    assert!(theirs.contains(&format!("1: {part1}\n")) && !theirs.contains(&format!("2: {part2} ")));
}

#[test]
fn names_the_mistake_of_a_program_that_needs_the_real_size() {
    let output = user().run("check 6 --example --json -- stand_in real-size,turn-and-step");
    assert_eq!(output.json()[0]["mistakes"], serde_json::json!(["turn-and-step"]));
}

#[test]
fn a_limit_that_grows_with_the_map_is_no_built_in_size() {
    let report = &user().run("check 6 --example --json -- stand_in area-cap").json()[0];
    let side = report["map"].as_str().unwrap().lines().count();
    assert!(report["verdict"] == "wrong" && side <= 7, "{report}");
}

#[test]
fn sound_programs_pass() {
    snapshot!(user().transcript(&[
        "check 6 --input map -- stand_in part-1",
        "check 6 --example --part 1 -- stand_in real-size",
    ]));
    let output = user().run("check 6 --example --json --timeout 2 -- stand_in slow");
    assert_eq!((output.status, &output.json()[0]["verdict"]), (0, &"right".into()));
}

#[test]
fn the_map_never_replaces_a_file_that_the_program_uses() {
    let user = user();
    assert_eq!(user.run("check 6 --example --out map -- stand_in none map").status, 1);
    assert_eq!(user.read("map"), day06::EXAMPLE);
}

#[test]
fn programs_that_give_no_answer() {
    let user = user();
    let transcript = user.transcript(&[
        "check 6 --example -- missing",
        "check 6 --example -- stand_in no-number",
        "check 6 --example -- stand_in constant",
        "check 20 --example --json -- stand_in constant",
        "check 6 --example --json -- stand_in flood",
        "check 6 --example -- stand_in crash",
    ]);
    // Systems differ in their words for this.
    snapshot!(
        transcript
            .replace("exit code", "exit status")
            .replace(": program not found", ": [system error]")
    );
    assert_eq!(user.files("tmp"), ["tmp/.keep"]);
}

#[test]
#[cfg(target_os = "linux")]
fn neither_a_hang_nor_ctrl_c_leaves_anything_behind() {
    use rustix::process::{Pid, Signal, kill_process};
    let wait_until = |is_so: &dyn Fn() -> bool| {
        let pause = |_| std::thread::sleep(std::time::Duration::from_millis(10));
        assert!((0..1000).map(pause).any(|()| is_so()), "it never happened");
    };
    for interrupts in [false, true] {
        let user = user();
        let timeout = if interrupts { 50 } else { 1 };
        let check =
            user.start(&format!("check 6 --example --json --timeout {timeout} -- stand_in hang"));
        wait_until(&|| user.path("pid").metadata().is_ok_and(|file| file.len() > 0));
        if interrupts {
            kill_process(Pid::from_child(&check), Signal::INT).unwrap();
        }
        let output = check.wait_with_output().unwrap();
        let is_timeout = String::from_utf8_lossy(&output.stdout).contains(r#""verdict":"timeout""#);
        assert_eq!((output.status.code(), is_timeout), (Some(1), !interrupts));
        // A process that has died but is not yet reaped has no command line.
        let child = format!("/proc/{}/cmdline", user.read("pid"));
        wait_until(&|| std::fs::read(&child).unwrap_or_default().is_empty());
        assert_eq!(user.files("tmp"), ["tmp/.keep"]);
    }
}
