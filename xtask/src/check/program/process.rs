//! Runs a command for a limited time, and leaves no process behind.

use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::signals;
use super::stream::Stream;
use crate::ui;

const POLL: Duration = Duration::from_micros(500);

/// How long the last output may take to arrive once the program has ended.
const DRAIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Success,
    Failure(ExitStatus),
    Flood,
    Timeout(Duration),
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Stream,
    pub stderr: Stream,
    pub time: Duration,
}

/// Processes that are killed, with all that they have started, when this is dropped.
struct Family(Vec<Child>);

pub fn run(mut command: Command, limit: Duration) -> Result<Run> {
    let mut family = Family(Vec::new());
    #[cfg(unix)]
    family.lead(&mut command)?;
    let name = ui::printable(&command.get_program().to_string_lossy());
    let start = Instant::now();
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let child = family.0.push_mut(child.with_context(|| format!("cannot run {name}"))?);
    let readers = [listen(child.stdout.take()), listen(child.stderr.take())];
    let is_flooded = || readers.iter().any(|(stream, _)| Stream::lock(stream).is_flooded());

    let ending = loop {
        signals::ensure_none()?;
        match child.try_wait()? {
            _ if is_flooded() => break Ending::Flood,
            Some(status) if status.success() => break Ending::Success,
            Some(status) => break Ending::Failure(status),
            None if start.elapsed() > limit => break Ending::Timeout(limit),
            None => thread::sleep(POLL),
        }
    };
    let time = start.elapsed();
    drop(family);
    while readers.iter().any(|(_, thread)| !thread.is_finished()) && start.elapsed() < time + DRAIN
    {
        thread::sleep(POLL);
    }
    let [stdout, stderr] = readers.map(|(stream, _)| Stream::lock(&stream).finish());
    Ok(Run { ending, stdout, stderr, time })
}

fn listen(pipe: Option<impl Read + Send + 'static>) -> (Arc<Mutex<Stream>>, JoinHandle<()>) {
    let stream = Arc::default();
    let shared = Arc::clone(&stream);
    (stream, thread::spawn(move || pipe.into_iter().for_each(|pipe| Stream::fill(&shared, pipe))))
}

#[cfg(unix)]
impl Family {
    /// Puts `command` in a process group of its own. The group's leader waits for the end of a pipe
    /// from us, and so kills the group even if we are killed outright.
    fn lead(&mut self, command: &mut Command) -> Result<()> {
        use std::os::unix::process::CommandExt;
        // A process that leaves the group then becomes our own child once its parent has died.
        #[cfg(target_os = "linux")]
        rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read line; kill -9 0"]).env_clear().process_group(0);
        command.process_group(self.0.push_mut(leader.stdin(Stdio::piped()).spawn()?).id() as i32);
        Ok(())
    }
}

/// These calls fail only if there is nothing left to kill.
impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        use rustix::process::{self as unix, Pid, Signal};
        for child in &mut self.0 {
            #[cfg(unix)]
            unix::kill_process_group(Pid::from_child(child), Signal::KILL).ok();
            child.kill().ok();
            child.wait().ok();
        }
        #[cfg(target_os = "linux")]
        while let Ok(orphans) = std::fs::read_to_string("/proc/thread-self/children")
            && let Some(orphan) = orphans.split(' ').find_map(|id| Pid::from_raw(id.parse().ok()?))
            && unix::kill_process(orphan, Signal::KILL).is_ok()
        {
            unix::waitpid(Some(orphan), unix::WaitOptions::empty()).ok();
        }
    }
}
