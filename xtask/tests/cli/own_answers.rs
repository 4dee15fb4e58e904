//! The snapshot of the answers for the user's own input, as `cargo test -p day06` keeps it.

use std::{env, fs};

use crate::user::{User, real_lab};

const INPUT: &str = "inputs/day06.txt";
const SNAPSHOTS: &str = "crates/day06/tests/snapshots";

/// This stands in for the test in day 6's package. It needs a user's folder and environment.
#[test]
#[ignore = "`pins_them` runs it"]
fn own_input() {
    let package = env::current_dir().unwrap().join("crates/day06");
    aoc_testkit::check_own_map(package.to_str().unwrap(), day06::FORM, day06::solve);
}

#[test]
fn pins_them() {
    let user = User::new();
    let test = || {
        let mut test = user.command(env::current_exe().unwrap());
        test.env("INSTA_WORKSPACE_ROOT", &user.folder);
        let output =
            test.args(["--ignored", "--exact", "own_answers::own_input"]).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    };
    assert!(test().0 && user.files(SNAPSHOTS).is_empty(), "without an input");

    user.save(INPUT, real_lab());
    let accepted = format!("{SNAPSHOTS}/own-input-11928d1107985483.snap");
    assert!(test().0 && user.files(SNAPSHOTS) == [format!("{accepted}.new")], "with a new one");

    fs::rename(user.path(&format!("{accepted}.new")), user.path(&accepted)).unwrap();
    user.save(INPUT, format!("My input\r\n{}", real_lab()));
    assert!(test().0 && user.files(SNAPSHOTS) == [&*accepted], "once it is accepted");

    user.save(&accepted, user.read(&accepted).replace("1700", "1701"));
    assert!(matches!(test(), (false, output) if output.contains("1701")), "when an answer changes");

    user.save(INPUT, day06::generate(130, 1));
    assert!(test().0 && user.files(SNAPSHOTS).len() == 3, "when the input is replaced");

    user.save(INPUT, &real_lab()[..127 * 131]);
    assert!(matches!(test(), (false, output) if output.contains("130×127")), "when it is damaged");
}
