//! A user who has a solver of their own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::user::User;

/// Cargo builds examples only for some ways of running the tests, so this builds its own.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::process::id().to_string());
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-O", "-Cstrip=symbols", "examples/stand_in.rs", "--out-dir"]);
    assert!(rustc.arg(&folder).status().unwrap().success());
    folder
});

/// A user who has the stand-in on their path, and a temporary folder of their own.
pub fn user() -> User {
    let user = User::new().with("PATH", FOLDER.to_str().unwrap());
    user.save("tmp/.keep", "");
    let temporary = user.path("tmp").to_str().unwrap().to_owned();
    user.with("TMPDIR", &temporary).with("TMP", &temporary)
}

/// The report of `check --json` with these arguments.
pub fn report(user: &User, arguments: &str) -> Value {
    let output = user.run(&format!("check --json {arguments}"));
    let report = output.json().pop().unwrap_or_else(|| panic!("{}", output.stderr));
    assert_eq!(output.status, i32::from(report["verdict"] != "right"), "{report}");
    report
}
