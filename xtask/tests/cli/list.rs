//! `list`.

use proptest::prelude::*;

use crate::snapshot;
use crate::user::User;

#[test]
fn lists() {
    snapshot!(User::new().transcript(&[
        "list 6 --example",
        "list 6 --example --part 1",
        "list 20 --example --min-saving 74",
        "list 20 --example --histogram",
        "list 20 --example --histogram --part 1 --min-saving 1",
    ]));
}

proptest! {
    #![proptest_config(aoc_testkit::seeded(60))]

    #[test]
    fn rows_equal_the_answer(size in 5..40, seed: u64, part in 1..=2_usize, rules in prop::option::of((0..30, 1..30))) {
        let user = User::new();
        let day = if rules.is_some() { 20 } else { 6 };
        user.save("a", user.run(&format!("gen {day} --size {size} --seed {seed}")).stdout);
        let rules = rules.map(|(cheat, saving)| format!(" --max-cheat {cheat} --min-saving {saving}"));
        let args = format!("{day} --input a --part {part}{}", rules.unwrap_or_default());
        let rows = user.run(&format!("list {args}")).stdout.lines().count() - 1;
        prop_assert_eq!(Some(rows as u64), user.run(&format!("run {args} --json")).answers()[part - 1]);
    }
}
