//! Pins the answers for the user's own input as a git-ignored snapshot.

use std::fmt::{Debug, Display};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use aoc_grid::Form;

/// Compares the answers for the user's input, if there is one, with its accepted snapshot. If it
/// has none yet, leaves a pending one for `cargo insta review`. `package` is the day's folder.
///
/// # Panics
/// If the input cannot be read or solved, or its answers have changed.
pub fn check_own_input<T: Debug, E: Display>(package: &str, solve: fn(&str) -> Result<T, E>) {
    check(Path::new(package), None, solve);
}

/// The same as [`check_own_input`], for a day whose input is a map of a known `form`.
///
/// # Panics
/// Also if the map is not square.
pub fn check_own_map<T: Debug, E: Display>(
    package: &str,
    form: Form,
    solve: fn(&str) -> Result<T, E>,
) {
    check(Path::new(package), Some(form), solve);
}

fn check<T: Debug, E: Display>(
    package: &Path,
    form: Option<Form>,
    solve: fn(&str) -> Result<T, E>,
) {
    let Some(inputs) = aoc_input::folder() else { return };
    // Cargo runs tests in the package's folder, but `PWD` still says where the user stands.
    let inputs = PathBuf::from(env::var_os("PWD").unwrap_or_default()).join(inputs);
    let file = inputs.join(package.file_name().unwrap_or_default()).with_extension("txt");
    let fail = |error: &dyn Display| -> ! { panic!("{}: {error:#}", file.display()) };
    let text = match fs::read(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => return,
        bytes => aoc_input::decode(&bytes.unwrap_or_else(|error| fail(&error))),
    };
    let label = match form.map(|form| aoc_input::is_real_size(&text, form)) {
        None | Some(Ok(true)) => "the answers for your own input",
        Some(Ok(false)) => "the answers for your own file, which is NOT a puzzle input",
        Some(Err(damage)) => fail(&damage),
    };
    let answers = format!("{:#?}", solve(&text).unwrap_or_else(|error| fail(&error)));

    let name = format!("own-input-{}", aoc_input::hash(&text, form));
    let folder = package.join("tests/snapshots");
    let accepted = folder.join(&name).with_extension("snap").exists();
    let outcome = panic::catch_unwind(|| {
        insta::with_settings!({ snapshot_path => &folder, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!(name, answers, label);
        });
    });
    // insta panics on a new snapshot too, once it has written the pending file.
    if accepted && let Err(difference) = outcome {
        panic::resume_unwind(difference);
    }
}
