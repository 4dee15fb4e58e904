//! `run` and `gen`.

use std::io::Read;

use crate::snapshot;
use crate::user::User;

#[test]
fn tables() {
    snapshot!(User::new().transcript(&[
        "run 6 20",
        "run day06 20 06 --example --verify",
        "run 6 --sample --part 2",
        "run 20 --example --part 1 --min-saving 1",
    ]));
}

#[test]
fn json() {
    let user = User::new();
    user.save("a.txt", day06::EXAMPLE);
    user.save("inputs/day20.txt", day20::EXAMPLE);
    snapshot!(user.transcript(&[
        "run 6 20 --json",
        "run 6 --json --part 1 --input a.txt missing.txt a.txt",
        "run 20 --json --example --max-cheat 18446744073709551615 --min-saving 1",
    ]));
}

#[test]
fn no_day_means_every_day() {
    let days: Vec<_> = User::new()
        .run("run --json --example")
        .json()
        .iter()
        .map(|line| line["day"].clone())
        .collect();
    assert!(days.contains(&6.into()) && days.contains(&20.into()));
}

#[test]
fn wrong_usage() {
    snapshot!(User::new().transcript(&[
        "run 26",
        "run 20 --min-saving 0",
        "run 6 --max-cheat 5",
        "run --input a.txt 6",
        "run 6 --part 3",
        "run 6 --example --sample",
        "list 6 --input a.txt --input b.txt",
        "submit 20 --part 1 --min-saving 1",
        "gen 6 --size 8192",
        "gen 20 --size 4",
    ]));
}

#[test]
fn gen_prints_the_sample() {
    let user = User::new();
    for day in [6, 20] {
        let piped = user
            .pipe(&format!("run {day} --json --input -"), &user.run(&format!("gen {day}")).stdout);
        assert_eq!(piped.answers(), user.run(&format!("run {day} --json --sample")).answers());
    }
    snapshot!(user.transcript(&["gen 6 --size 12 --seed 1", "gen 20 --size 11 --seed 1"]));
}

#[test]
fn works_from_a_subfolder() {
    let mut user = User::new();
    user.save("inputs/day06.txt", day06::EXAMPLE);
    user.save("xtask/near.txt", "^");
    user.folder = user.path("xtask");
    assert_eq!(user.run("run 6 --json").answers(), [Some(41), Some(6)]);
    assert_eq!(user.run("run 6 --json --input near.txt").answers(), [Some(1), Some(0)]);
}

#[test]
fn inputs_can_live_elsewhere() {
    let user = User::new().with("AOC_INPUTS_DIR", "mine");
    user.save("mine/day06.txt", day06::EXAMPLE);
    assert_eq!(user.run("run 6 --json").answers(), [Some(41), Some(6)]);
}

#[test]
#[cfg(target_os = "linux")]
fn installed_it_uses_the_data_folder_and_its_own_name() {
    let user = User::new().with("CARGO_PKG_NAME", "");
    std::fs::remove_dir(user.path("xtask")).unwrap();
    user.save(".local/share/aoc-2024/inputs/day06.txt", "");
    let stderr = user.run("run 6").stderr;
    assert!(stderr.contains("the input is empty"), "{stderr}");
    assert!(stderr.contains(concat!(env!("CARGO_BIN_EXE_xtask"), " fetch 6 --force")), "{stderr}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let user = User::new();
    for args in ["list 20 --sample", "gen 6 --size 400"] {
        let mut child = user.start(args);
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error")
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_of_the_output_is_named() {
    let user = User::new();
    for args in ["run 6 --example", "list 6 --example", "show 6 --example", "gen 6"] {
        let mut command = user.command(env!("CARGO_BIN_EXE_xtask"));
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command.args(args.split(' ')).stdout(full).output().unwrap();
        assert!(output.stderr.starts_with(b"error: cannot write the output: "), "{args}");
    }
}
