//! A user with a home of their own, a checkout, and no way to the real site.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::server::Server;

pub const TOKEN: &str = "53616c7465645f5f0123456789abcdef";

pub struct User {
    home: TempDir,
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
        let home = tempfile::tempdir().unwrap();
        for folder in ["xtask", "crates/aoc-grid"] {
            fs::create_dir_all(home.path().join(folder)).unwrap();
        }
        Self { folder: home.path().to_owned(), home, site: Server::start(), variables: Vec::new() }
    }

    pub fn logged_in() -> Self {
        Self::new().with("AOC_SESSION", TOKEN)
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn save(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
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
        command.env("HOME", self.home.path()).env("USERPROFILE", self.home.path());
        command.env("AOC_BASE_URL", &self.site.address).envs(self.variables.iter().cloned());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Output {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &str, stdin: &str) -> Output {
        let mut child =
            self.command(env!("CARGO_BIN_EXE_xtask")).args(args.split(' ')).spawn().unwrap();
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

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

/// A snapshot without what differs between runs and systems.
#[macro_export]
macro_rules! snapshot {
    ($text:expr) => {
        insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false, filters => vec![
            (r" +\d+\.\d[nµm]?s\b", " [time]"),
            (r#"_ns":\d+"#, r#"_ns":0"#),
            (r"inputs\\", "inputs/"),
            (r"[^:\n]+\(os error \d+\)", " [system error]"),
        ] }, { insta::assert_snapshot!($text) })
    };
}
