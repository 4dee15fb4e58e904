//! Runs the user's program on a map, and leaves no process and no file behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::ui;

/// In an argument, this stands for the path of the map.
const PATH: &str = "{}";

/// A program that prints more than this on standard output, or on standard error, is stopped.
const MAX_STDOUT: u64 = 1 << 20;
const MAX_STDERR: u64 = 64 << 20;

pub struct Program {
    /// Its name and its arguments.
    words: Vec<OsString>,
    /// This holds the map and the output. With files, a run can never block on a full pipe.
    folder: TempDir,
    is_interrupted: Arc<AtomicBool>,
}

pub enum Ending {
    Exit(ExitStatus),
    Flood,
    Timeout,
}

pub struct Output {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

/// Kills a process when it is dropped, and on Unix all that the process has started.
struct Running(Child);

impl Program {
    pub fn new(words: Vec<OsString>) -> Result<Self> {
        // The program has a process group of its own, so Ctrl-C reaches only us.
        let is_interrupted = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&is_interrupted))?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        let folder = TempDir::new().context("cannot make a temporary folder")?;
        Ok(Self { words, folder, is_interrupted })
    }

    pub fn run(&self, map: &str, limit: Duration) -> Result<Output> {
        let [input, stdout, stderr] =
            ["input.txt", "stdout", "stderr"].map(|name| self.folder.path().join(name));
        fs::write(&input, map).context("cannot write a temporary file")?;
        let mut words = self.words.iter().map(|word| match word.to_str() {
            Some(word) => word.replace(PATH, &input.to_string_lossy()).into(),
            None => word.clone(),
        });
        let name = words.next().context("no program is named")?;
        let mut command = Command::new(&name);
        let [out, err] = [File::create(&stdout)?, File::create(&stderr)?];
        command
            .args(words)
            .stdin(File::open(&input)?)
            .stdout(out.try_clone()?)
            .stderr(err.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);

        let cannot = || format!("cannot run {}", ui::printable(&name.to_string_lossy()));
        let (start, mut running) = (Instant::now(), Running(command.spawn().with_context(cannot)?));
        let ending = loop {
            ensure!(!self.is_interrupted.load(Ordering::Relaxed), "the check was interrupted");
            let status = running.0.try_wait()?;
            if out.metadata()?.len() > MAX_STDOUT || err.metadata()?.len() > MAX_STDERR {
                break Ending::Flood;
            } else if let Some(status) = status {
                break Ending::Exit(status);
            } else if start.elapsed() > limit {
                break Ending::Timeout;
            }
            thread::sleep(Duration::from_micros(500));
        };
        drop(running);
        let text = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok(Output { ending, stdout: text(stdout)?, stderr: text(stderr)?, time: start.elapsed() })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        }
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
