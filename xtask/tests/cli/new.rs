//! `new`, in a checkout that has only the files that it reads.

use crate::snapshot;
use crate::user::User;

fn user() -> User {
    let user = User::new();
    user.save(
        "Cargo.toml",
        "[workspace.dependencies]\nday06 = {}\nday20 = {}\n\n[profile]\nday20 = {}\n",
    );
    user.save("xtask/Cargo.toml", "[dependencies]\nday06.workspace = true\n\nanyhow = \"1\"\n");
    user.save("xtask/src/days.rs", "mod day20;\n\nvec![\n        Arc::new(day20::Adapter),\n]\n");
    user
}

fn tree(user: &User) -> Vec<(String, String)> {
    user.files(".").into_iter().map(|name| (user.read(&name), name)).collect()
}

#[test]
fn adds_a_day_once() {
    let user = user();
    let transcript = user.transcript(&["new 7", "new day07", "new 21"]);
    let shared =
        ["Cargo.toml", "xtask/Cargo.toml", "xtask/src/days.rs"].map(|name| user.read(name));
    snapshot!([transcript, user.files(".").join("\n") + "\n", shared.join("\n")].join("\n"));
    assert!(user.read("xtask/src/days/day07.rs").contains("day07::Puzzle"));
}

#[test]
fn a_failure_leaves_the_tree_as_it_was() {
    // One fails before anything is written, and the other after the crate is.
    for obstacle in ["xtask/Cargo.toml", "xtask/src/days"] {
        let user = user();
        user.save(obstacle, "in the way");
        let before = tree(&user);
        assert_eq!((user.run("new 7").status, tree(&user)), (1, before));
        assert!(!user.path("crates/day07").exists());
    }
}
