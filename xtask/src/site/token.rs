//! The session token, from wherever the user already keeps it.

use std::env;
use std::path::PathBuf;

use anyhow::{Error, Result, anyhow, ensure};
use itertools::Itertools;

use super::variable::variable;
use crate::files;

pub const HELP: &str = "To get one, log in at adventofcode.com and copy the cookie named `session` \
    from the browser's developer tools. Put it in AOC_SESSION or in ~/.config/aocd/token.";

const VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// Each token that the site gives out starts with these hex digits.
const PREFIX: &str = "53616c7465645f5f";

/// Whether an environment variable holds a token, for us or for another client.
pub fn is_token_variable(name: &str, value: &str) -> bool {
    VARIABLES.contains(&name) || holds_token(value)
}

pub fn holds_token(text: &str) -> bool {
    text.contains(PREFIX)
}

/// `text` without any of the site's tokens.
pub fn without_tokens(text: &str) -> String {
    let mut pieces = text.split(PREFIX);
    let first = pieces.next();
    let others = pieces.map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_hexdigit()));
    first.into_iter().chain(others).collect()
}

/// It has no `Debug` or `Display`, so that it cannot be printed by mistake.
pub struct Token {
    secret: String,
    source: String,
}

impl Token {
    /// The first token that is set and not blank.
    pub fn find() -> Result<Option<Self>> {
        for name in VARIABLES {
            if let Some(text) = variable(name) {
                return Self::new(&text, name.to_owned()).map(Some);
            }
        }
        let aocd = variable("AOCD_CONFIG_DIR").or_else(|| variable("AOCD_DIR")).map(PathBuf::from);
        let aocd = aocd.and_then(|folder| match folder.strip_prefix("~") {
            Ok(rest) => Some(env::home_dir()?.join(rest)),
            Err(_) => Some(folder),
        });
        let places = [
            (aocd, "token"),
            (env::home_dir(), ".config/aocd/token"),
            (env::home_dir(), ".adventofcode.session"),
            (files::config_folder(), "adventofcode.session"),
        ];
        for path in places.into_iter().filter_map(|(folder, file)| Some(folder?.join(file))) {
            let text = files::read_if_there(&path)?.unwrap_or_default();
            let text = text.lines().filter_map(|line| line.split('#').next()).join("\n");
            if let Some(first_word) = text.split_whitespace().next() {
                // aocd reads only the first word of its file, so people write anything after it.
                let text = if path.ends_with("token") { first_word } else { &text };
                return Self::new(text, files::name(&path)).map(Some);
            }
        }
        Ok(None)
    }

    pub fn new(text: &str, source: String) -> Result<Self> {
        let wrapping = |c: char| c.is_whitespace() || "\"';".contains(c);
        let secret =
            text.trim_matches(wrapping).trim_start_matches("session=").trim_matches(wrapping);
        let token = Self { secret: secret.to_owned(), source };
        ensure!(
            !secret.is_empty() && secret.chars().all(|c| c.is_ascii_graphic() && !wrapping(c)),
            token.refused("it is not one word of letters and digits")
        );
        Ok(token)
    }

    pub fn cookie(&self) -> String {
        format!("session={}", self.secret)
    }

    pub fn is_in(&self, text: &str) -> bool {
        text.contains(&self.secret)
    }

    pub fn refused(&self, why: &str) -> Error {
        anyhow!("the session token from {} does not work: {why}.\n{HELP}", self.source)
    }
}
