//! `check`, with a number or a list.

use itertools::Itertools;
use serde_json::json;

use crate::snapshot;
use crate::user::User;

#[test]
fn numbers() {
    let user = User::new();
    user.save("lab", day06::generate(30, 1));
    user.save("large", day06::generate(400, 1));
    snapshot!(user.transcript(&[
        "check 6 --example --answer 6",
        "check 6 --example --answer 40 --json",
        "check 6 --example --answer 45",
        "check 20 --example --answer 253",
        "check 20 --example --answer 506 --json",
        "check 20 --example --answer 285 --part 1",
        "check 6 --input lab --answer 41",
        "check 6 --input large --answer 1",
        "check 6 --answer 4863",
        "check 6 --example",
    ]));
}

#[test]
fn reads_a_right_list_however_it_was_printed() {
    let user = User::new();
    let spots = [(1, 8), (3, 6), (3, 8), (6, 7), (7, 7), (7, 9)];
    let each = |print: fn(i32, i32) -> String| spots.iter().map(move |&(x, y)| print(x, y));
    for list in [
        user.run("list 6 --example").stdout,
        each(|x, y| format!("({y}, {x})")).join("\r\n") + "\nPart 1: 41, Part 2: 6\n",
        "Tried 40 of 41\n".to_owned() + &each(|x, y| format!("[{} {}]", x + 1, y + 1)).join("\n"),
        format!("Part 2: {{{}}}", each(|x, y| format!("Point {{ x: {x}, y: {y} }}")).join(", ")),
        each(|x, y| format!("loop 9 at (np.int64({y}), np.int64({x}))")).join("\n"),
        each(|x, y| format!("({x}+{y}j)")).join(", "),
        format!("{spots:#?}\n6"),
        format!("Found 6 loops: {spots:?}"),
        format!("{spots:?}").replace("(1, ", "(1,\n"),
        "Grid 10 x 10\n".to_owned() + &each(|x, y| format!("x{x} y\x1b[1m{y}\x1b[0m")).join("\n"),
        each(|x, y| format!("{x}-{y}")).join("\n"),
        each(|x, y| format!("loop 2/40 at ({x}, {y})")).join("\n"),
        each(|x, y| format!("Part 2: loop at {x},{y}")).join("\n"),
        each(|x, y| format!("loop at {x},{y}"))
            .join("\n")
            .replace("loop at 7,9", "last loop at 7,9"),
        each(|x, y| format!("({x}, {y}) facing {}", ["west", "north", "east"][y as usize % 3]))
            .join("\n"),
    ] {
        let output = user.pipe("check 6 --example --json --list -", &list);
        let right = json!({"day": 6, "part": 2, "verdict": "right", "expected": 6, "got": 6,
            "mistakes": [], "map": null, "missing": 0, "extra": 0});
        assert_eq!((output.status, output.json()), (0, vec![right]), "{list}");
    }
    let cheats = user.run("list 20 --example").stdout;
    let turned = cheats.lines().map(|line| line.split(',').take(4).collect_vec());
    let turned =
        turned.map(|row| format!("({}, {}) from ({}, {})", row[3], row[2], row[1], row[0]));
    for list in [&cheats, &turned.collect_vec().join("\n")] {
        assert_eq!(user.pipe("check 20 --example --list -", list).status, 0);
    }
}

#[test]
fn right_never_rests_on_a_line_that_was_left_out() {
    let user = User::new();
    for line in ["5,5,1", "also at 5,5"] {
        let list = user.run("list 6 --example").stdout + line;
        let output = user.pipe("check 6 --example --json --list -", &list);
        assert_eq!((output.status, &output.json()[0]["verdict"]), (1, &json!("undecided")));
        assert!(
            user.pipe("check 6 --example --list -", &list).stdout.ends_with(&format!("  {line}\n"))
        );
    }
}

#[test]
fn no_entry_is_taken_for_numbers_that_come_with_another() {
    let user = User::new();
    user.save("one", ".#..\n...#\n#^..\n....");
    let one = user.run("list 6 --input one").stdout.lines().nth(1).unwrap().to_owned();
    let six = user.run("list 6 --example").stdout;
    let twelve = six.lines().skip(1).map(|spot| format!("({spot}), (0,0)")).join(", ");
    for (input, list) in [
        ("--input one", format!("{{({one}), (0, 0)}}")),
        ("--input one", format!("0,0\n{one}")),
        ("--input one", format!("{one} 0,0")),
        ("--input one", format!("0,0 {one}")),
        ("--input one", format!("loop 1 at (0,0)\nloop 2 at ({one})")),
        ("--example", twelve.replace([' ', '('], "").replace("),", " ")),
        ("--example", twelve),
    ] {
        let report = &user.pipe(&format!("check 6 {input} --json --list -"), &list).json()[0];
        assert!(report["verdict"] == "wrong" && report["extra"] == 1, "{list}: {report}");
    }
}

#[test]
fn a_short_list_is_blamed_on_no_mistake() {
    let user = User::new();
    for list in ["(8, 1)", "[(1, 8)]", "1,8\n3,6"] {
        let output = user.pipe("check 6 --example --list -", list).stdout.replace('\n', " ");
        assert!(
            output.contains("read as column first") && output.contains(" is named."),
            "{output}"
        );
    }
}

#[test]
fn wrong_lists() {
    let user = User::new();
    user.save("short", "8,1\n6,3\n8,3\n7,6\n7,7\n");
    user.save("odd", "1,8 3,6 3,8 6,7 7,7 7,9 7,9 4,6 -1,3");
    user.save("strict", user.run("list 20 --example --min-saving 51").stdout);
    user.save("empty", "");
    user.save("prose", "I found six.");
    snapshot!(user.transcript(&[
        "check 6 --example --list short",
        "check 6 --example --list odd",
        "check 6 --example --list empty --part 1 --json",
        "check 6 --example --list prose",
        "check 20 --example --list strict",
    ]));
}
