//! What the runner and the days' tests must agree on about the user's own input: its folder, its
//! decoding, its shape and its hash.

use std::env;
use std::path::{Path, PathBuf};

use aoc_grid::{Form, ParseError, Rows, Size};

/// Why the user's own input must not be solved.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    /// It is not a map.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// It has lost rows or line breaks, so its answer would be wrong.
    #[error(
        "the map is {found} cells, but a puzzle input is {expected}, so this one seems damaged \
        (--input takes a map of any shape)"
    )]
    NotSquare {
        /// The size of this map.
        found: Size,
        /// The size of a real one.
        expected: Size,
    },
}

/// The root of the checkout that the current folder is in.
pub fn checkout() -> Option<PathBuf> {
    let is_root = |dir: &&Path| dir.join("xtask").is_dir() && dir.join("crates/aoc-grid").is_dir();
    env::current_dir().ok()?.ancestors().find(is_root).map(Path::to_owned)
}

/// The folder of the user's inputs: `AOC_INPUTS_DIR`, or else `inputs` in the checkout.
pub fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("AOC_INPUTS_DIR").filter(|dir| !dir.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(checkout()?.join("inputs")))
}

/// Reads UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xff, 0xfe, text @ ..] => String::from_utf16le_lossy(text),
        [0xfe, 0xff, text @ ..] => String::from_utf16be_lossy(text),
        [0xef, 0xbb, 0xbf, text @ ..] | text => String::from_utf8_lossy(text).into_owned(),
    }
}

/// Whether the map in `text` has the size of a real input. A square of another size is harmless,
/// since that is what people make or paste on purpose.
///
/// # Errors
/// If it is not a square map of this `form`.
pub fn is_real_size(text: &str, form: Form) -> Result<bool, Damage> {
    let (found, expected) = (Rows::find(text, form.markers)?.size()?, Size::square(form.side));
    if found.width == found.height {
        Ok(found == expected)
    } else {
        Err(Damage::NotSquare { found, expected })
    }
}

/// Sixteen hex digits that name an input in stored files. They stay the same whatever its white
/// space, and, if it is a map of a known `form`, whatever notes stand around it.
pub fn hash(text: &str, form: Option<Form>) -> String {
    let rows = form.and_then(|form| Rows::find(text, form.markers).ok());
    let words: Vec<_> = rows.map_or(text, |rows| rows.text()).split_whitespace().collect();
    let digest = hmac_sha256::Hash::hash(words.join("\n").as_bytes());
    format!("{:016x}", u64::from_be_bytes(std::array::from_fn(|i| digest[i])))
}
