//! `check`, with programs that read their map in many ways.

use crate::snapshot;
use crate::stand_in::{report, user};
use crate::user::{TOKEN, User};

/// A map of the real size with a short patrol, so that the stand-in is quick.
fn own_map() -> String {
    let rows = [".#..", "...#", "#^..", "...."].map(|row| format!("{row:.<130}\n"));
    rows.concat() + &(".".repeat(130) + "\n").repeat(126)
}

fn assert_right_on_own_map(user: &User, arguments: &str) {
    let with_bytes = |name: String| (std::fs::read(user.path(&name)).unwrap(), name);
    let before: Vec<_> = user.files("repo").into_iter().map(with_bytes).collect();
    let report = report(user, &format!("6 {arguments}"));
    let loops = day06::solve(&own_map()).unwrap().part2;
    assert!(report["verdict"] == "right" && report["got"] == loops, "{arguments}: {report}");
    assert!(user.files("repo").into_iter().map(with_bytes).eq(before));
    assert_eq!(user.files("tmp"), ["tmp/.keep"]);
}

#[test]
fn the_input_is_found_by_what_it_holds_and_keeps_its_form() {
    let user = user();
    user.save("repo/.git/HEAD", "");
    user.save("repo/src/example.txt", day06::EXAMPLE);
    user.save("repo/data/six", own_map().trim_end().replace('\n', "\r\n"));
    user.protect("repo/data/six");
    let absolute = user.path("repo/data/six");
    for from in ["from=../data/six", &format!("from={}", absolute.display()), "--from=MAPFILE"] {
        let scribble = "scribble=example.txt";
        assert_right_on_own_map(
            &user,
            &format!("--dir repo/src -- stand_in split=crlf {from} {scribble}"),
        );
    }
}

#[test]
fn an_input_in_utf16_stays_in_utf16() {
    let user = user();
    let units = std::iter::once(0xfeff).chain(own_map().bytes().map(u16::from)).collect::<Vec<_>>();
    for (order, to_bytes) in [("le", u16::to_le_bytes as fn(_) -> _), ("be", u16::to_be_bytes)] {
        user.save("repo/six", units.iter().copied().flat_map(to_bytes).collect::<Vec<_>>());
        for options in ["--dir repo", "--dir repo --file six"] {
            assert_right_on_own_map(
                &user,
                &format!("{options} -- stand_in from=six utf16={order}"),
            );
        }
    }
}

#[test]
fn a_map_may_be_pasted_into_the_source() {
    let user = user();
    let rows: Vec<_> = own_map().lines().map(|row| format!("    {row:?},\n")).collect();
    user.save("repo/day6.js", format!("const map = [\n{}];\n", rows.concat()));
    assert_right_on_own_map(&user, "--dir repo -- stand_in split=quotes from=day6.js");
}

#[test]
fn the_maze_of_day_16_is_not_the_input_of_day_20() {
    let user = user();
    let track = day20::generate(day20::SIDE, 1);
    user.save("repo/day16.txt", track.replace(".#.", "..."));
    let check = || user.run("check 20 --dir repo -- stand_in").stdout;
    assert!(check().contains("On a generated map of the real size, your program is right"));
    user.save("repo/a.txt", track.replace(".#.", "..."));
    user.save("repo/day20.txt", track);
    assert!(check().contains("day20.txt, your program is right"));
}

#[test]
fn a_program_that_was_left_reading_the_example_needs_its_name() {
    let user = user();
    user.save("repo/input.txt", own_map());
    user.save("repo/example.txt", day06::EXAMPLE);
    assert_right_on_own_map(&user, "--dir repo --file example.txt -- stand_in from=example.txt");
    snapshot!(
        user.transcript(&[
            "check 6 --example -- stand_in from=repo/example.txt",
            "check 6 --dir repo -- stand_in from=example.txt",
            "check 6 --dir repo --file ../tmp/.keep -- stand_in",
            "check 6 --dir repo --out repo/input.txt -- stand_in",
            "check 6 --dir nowhere -- stand_in",
        ])
        .replace(r"repo\", "repo/")
    );
}

#[test]
fn only_a_whole_argument_is_a_placeholder() {
    let user = user();
    user.save("a{}", "");
    assert_eq!(report(&user, "6 --example -- stand_in {} first scribble=a{}")["verdict"], "right");
    assert_eq!(user.read("a{}"), "scribbled");
}

#[test]
#[cfg(unix)]
fn nothing_is_written_through_a_link() {
    let user = user();
    user.save("private/day6", own_map());
    user.save("private/notes", "mine");
    user.save("repo/local", "mine");
    for (target, link) in
        [("private", "repo/inputs"), ("repo/local", "repo/alias"), ("repo", "link")]
    {
        std::os::unix::fs::symlink(user.path(target), user.path(link)).unwrap();
    }
    for file in ["inputs/notes", "alias", user.path("link/local").to_str().unwrap()] {
        assert_right_on_own_map(
            &user,
            &format!(
                "--dir {} -- stand_in from=inputs/day6 scribble={file}",
                user.path("link").display()
            ),
        );
    }
}

#[test]
fn caches_are_left_out_and_a_huge_project_is_refused() {
    let user = user();
    user.save("repo/input.txt", own_map());
    user.save("repo/target/CACHEDIR.TAG", "");
    let huge = std::fs::File::create(user.path("repo/target/huge")).unwrap();
    huge.set_len(2 << 30).unwrap();
    assert_eq!(report(&user, "6 --dir repo -- stand_in")["verdict"], "right");
    std::fs::remove_file(user.path("repo/target/CACHEDIR.TAG")).unwrap();
    assert!(
        user.run("check 6 --dir repo -- stand_in").stderr.contains("repo is too large to copy")
    );
}

#[test]
fn a_program_gets_neither_the_token_nor_our_cargo_settings() {
    let user = user().with("AOC_SESSION", "secret").with("COOKIE", TOKEN).with("MINE", "kept");
    let user = user.with("AOCD_DIR", "secret").with("RUSTUP_TOOLCHAIN", "secret");
    user.save("repo/.env", format!("SESSION={TOKEN};"));
    let log = user.path("log");
    report(&user, &format!("6 --example --dir repo -- stand_in log={}", log.display()));
    let log = user.read("log");
    assert!(["MINE=kept", "AOCD_CONFIG_DIR=", "SESSION=;"].iter().all(|line| log.contains(line)));
    assert!(!["secret", TOKEN, "CARGO_PKG_NAME"].iter().any(|word| log.contains(word)), "{log}");
}
