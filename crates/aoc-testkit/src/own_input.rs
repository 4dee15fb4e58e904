//! Pins the answers for the user's own input as a git-ignored snapshot.

use std::fmt::{Debug, Display};
use std::io::ErrorKind;
use std::path::Path;
use std::{env, fs, panic};

use sha2::{Digest, Sha256};

/// Compares the answers for the user's input, if there is one, with its accepted snapshot. If it
/// has none yet, leaves a pending one for `cargo insta review`. `package` is the day's folder.
///
/// # Panics
/// If the input cannot be read or solved, or its answers have changed.
pub fn check_own_input<T: Debug, E: Display>(package: &str, solve: fn(&str) -> Result<T, E>) {
    let package = Path::new(package);
    // Cargo runs tests in the package's folder, but `PWD` still says where the user stands.
    let inputs = match env::var_os("AOC_INPUTS_DIR").filter(|dir| !dir.is_empty()) {
        Some(dir) => Path::new(&env::var_os("PWD").unwrap_or_default()).join(dir),
        None => package.join("../../inputs"),
    };
    let file = inputs.join(package.file_name().unwrap_or_default()).with_extension("txt");
    let bytes = match fs::read(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return,
        bytes => bytes.unwrap_or_else(|error| panic!("{}: {error}", file.display())),
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let answers = solve(&text).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let answers = format!("{answers:#?}");

    let digest = Sha256::digest(text.split_whitespace().collect::<Vec<_>>().join("\n"));
    let name = format!("own-input-{:016x}", u64::from_be_bytes(std::array::from_fn(|i| digest[i])));
    let folder = package.join("tests/snapshots");
    let accepted = folder.join(&name).with_extension("snap").exists();

    let outcome = panic::catch_unwind(|| {
        insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, answers, "the answers for your own input");
        });
    });
    // insta panics on a new snapshot too, once it has written the pending file.
    if accepted && let Err(difference) = outcome {
        panic::resume_unwind(difference);
    }
}
