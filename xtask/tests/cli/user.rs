//! A user with a home of their own, a checkout, and no way to the real site.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use regex_lite::Regex;
use tempfile::TempDir;

use crate::server::Server;

pub const TOKEN: &str = "53616c7465645f5f0123456789abcdef";

pub struct User {
    _home: TempDir,
    /// Its path without links, which is how a program sees its current folder.
    home: PathBuf,
    pub site: Server,
    pub folder: PathBuf,
    variables: Vec<(String, String)>,
}

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl User {
    pub fn new() -> Self {
        let temporary = tempfile::tempdir().unwrap();
        let home = temporary.path();
        // On Windows this would give a form of the path that programs don't see.
        let home = if cfg!(unix) { home.canonicalize().unwrap() } else { home.to_owned() };
        for folder in ["xtask", "crates/aoc-grid"] {
            fs::create_dir_all(home.join(folder)).unwrap();
        }
        Self {
            folder: home.clone(),
            home,
            _home: temporary,
            site: Server::start(),
            variables: Vec::new(),
        }
    }

    pub fn logged_in() -> Self {
        Self::new().with("AOC_SESSION", TOKEN)
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Makes a file read-only.
    pub fn protect(&self, name: &str) {
        let mut permissions = self.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(self.path(name), permissions).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file below `folder`, sorted.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path(folder)).into_iter().flatten().flatten() {
            let name = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() { names.extend(self.files(&name)) } else { names.push(name) }
        }
        names.sort();
        names
    }

    /// `program`, set up as `cargo xtask` would start it.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env_clear().env("CARGO_PKG_NAME", "xtask");
        // The developer's own token must be out of sight, and Windows' sockets need `SystemRoot`.
        command.envs(["HOME", "USERPROFILE", "APPDATA"].map(|name| (name, &self.home)));
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("AOC_BASE_URL", &self.site.address).envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, args: &str) -> Child {
        self.command(env!("CARGO_BIN_EXE_xtask")).args(args.split(' ')).spawn().unwrap()
    }

    pub fn run(&self, args: &str) -> Output {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &str, stdin: &str) -> Output {
        let mut child = self.start(args);
        child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!stdout.contains(TOKEN) && !stderr.contains(TOKEN), "the token was printed");
        Output { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The commands with all that they print, for a snapshot.
    pub fn transcript(&self, commands: &[&str]) -> String {
        let transcripts = commands.iter().map(|args| {
            let Output { status, stdout, stderr } = self.run(args);
            let stderr: Vec<_> = stderr.lines().flat_map(|line| ["! ", line, "\n"]).collect();
            format!("$ {args}\n{}{stdout}exit {status}\n", stderr.concat())
        });
        transcripts.collect::<Vec<_>>().join("\n")
    }

    /// Runs the binary where no file can grow. Unless it `survives` that, it is killed mid-write.
    #[cfg(unix)]
    pub fn run_with_full_disk(&self, args: &str, survives: bool) -> std::process::Output {
        let trap = if survives { "trap '' XFSZ;" } else { "" };
        let script = format!("{trap} ulimit -c 0; ulimit -f 0; exec \"$0\" {args}");
        self.command("/bin/sh").args(["-c", &script, env!("CARGO_BIN_EXE_xtask")]).output().unwrap()
    }
}

impl Output {
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The answers in the first line of `--json`.
    pub fn answers(&self) -> [Option<u64>; 2] {
        assert_eq!(self.status, 0, "{}", self.stderr);
        ["part1", "part2"].map(|part| self.json()[0][part].as_u64())
    }
}

/// A day 6 map of the real size. Its answers are 4863 and 1700.
pub fn real_lab() -> String {
    day06::generate(day06::SIDE, 16)
}

/// A day 20 map of the real size.
pub fn real_track() -> String {
    day20::generate(day20::SIDE, 16)
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// `text` without what differs between runs and systems.
pub fn steady(text: &str) -> String {
    let filters = [
        (r" +\d+\.\d[nµm]?s\b", " [time]"),
        (r#"_ns":\d+"#, r#"_ns":0"#),
        // JSON doubles a backslash.
        (r"inputs\\{1,2}", "inputs/"),
        (r"[^:\n]+\(os error \d+\)", " [system error]"),
    ];
    filters.into_iter().fold(text.to_owned(), |text, (pattern, steady)| {
        Regex::new(pattern).unwrap().replace_all(&text, steady).into_owned()
    })
}

#[test]
fn transcripts_are_the_same_on_windows() {
    assert_eq!(steady(r#"inputs\a {"input":"inputs\\a"}"#), r#"inputs/a {"input":"inputs/a"}"#);
}

/// Compares a [`steady`] text with its snapshot.
#[macro_export]
macro_rules! snapshot {
    ($text:expr) => {
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
            insta::assert_snapshot!($crate::user::steady(&$text));
        })
    };
}
