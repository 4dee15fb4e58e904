//! Puts off Ctrl-C and its kin until we have cleaned up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use signal_hook::{consts, flag, low_level};

/// The number of the signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Does `work`, and then lets any signal that came meanwhile end the process as it would have.
pub fn put_off<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let hangup = cfg_select! { unix => Some(consts::SIGHUP), _ => None };
    for signal in consts::TERM_SIGNALS.iter().copied().chain(hangup) {
        flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    let outcome = work();
    if let signal @ 1.. = CAUGHT.load(Ordering::Relaxed) {
        low_level::emulate_default_handler(signal as i32)?;
    }
    outcome
}

/// Fails once a signal has come, so that the work unwinds and drops what it holds.
pub fn ensure_none() -> Result<()> {
    ensure!(CAUGHT.load(Ordering::Relaxed) == 0, "the check was interrupted");
    Ok(())
}
