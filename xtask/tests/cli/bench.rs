//! `bench`. These tests look at the form of its output, never at its speed.

use crate::user::User;

#[test]
fn prints_a_table() {
    let output = User::new().run("bench 6 --example --part 2");
    let first_words: Vec<_> =
        output.stdout.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert_eq!(first_words[..5], ["Day", "median", "parse", "part", "total"]);
    assert!(output.stdout.contains('×') && output.stdout.contains("vectors"), "{}", output.stdout);
}

#[test]
fn rotates_over_the_good_inputs() {
    let user = User::new();
    user.save("a", day06::EXAMPLE);
    user.save("b", "?");
    user.save("c", "^");
    let output = user.run("bench 6 --json --input a b c");
    let [a, c] = &output.json()[..] else { panic!("{}", output.stdout) };
    assert_eq!((output.status, &a["part2"], &c["part2"]), (1, &6.into(), &0.into()));
    assert_eq!(a["runs"], c["runs"]);
    let [ours, reference, ratio] =
        ["total_ns", "total_reference_ns", "total_ratio"].map(|key| a[key].as_f64().unwrap());
    assert!((ours * ratio - reference).abs() < 1.0 && a["total_spread_ns"].is_u64());
}

#[test]
fn leaves_a_slow_reference_solver_behind() {
    let user = User::new();
    user.save("large", day06::generate(400, 1));
    user.save("small", day06::EXAMPLE);
    let [large, small] = &user.run("bench 6 --json --input large small").json()[..] else {
        panic!("not two lines")
    };
    assert!(large["total_ns"].is_u64() && large["total_reference_ns"].is_null());
    assert!(small["total_reference_ns"].is_u64());
}

#[test]
fn says_why_the_reference_solver_did_not_run() {
    let user = User::new();
    user.save("large", day06::generate(600, 1));
    let stdout = user.run("bench 6 --input large").stdout;
    assert!(stdout.contains("vectors; this map is over the plain solver's limit"), "{stdout}");
    assert!(stdout.contains("median") && !stdout.contains("ratio"), "{stdout}");
}
