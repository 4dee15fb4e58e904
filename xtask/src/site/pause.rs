//! Leaves a few seconds between requests, also between those of separate runs.

use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use crate::files;

const PAUSE: Duration = Duration::from_secs(3);

/// Books a time for a request, as the date of an empty file in `folder`. Returns the wait for it.
pub fn book(folder: &Path, now: SystemTime) -> Result<Duration> {
    let stamp = folder.join(".last-request");
    let is_first = !stamp.exists();
    let file = files::lock(&stamp)?;
    let last = file.metadata().and_then(|file| file.modified()).ok().filter(|_| !is_first);
    // The cap is for a clock that has been put back.
    let wait = last
        .and_then(|last| (last + PAUSE).duration_since(now).ok())
        .unwrap_or_default()
        .min(5 * PAUSE);
    file.set_modified(now + wait)
        .with_context(|| format!("cannot write {}", files::name(&stamp)))?;
    Ok(wait)
}

#[test]
fn spaces_requests_out() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let wait_at =
        |second| book(folder.path(), SystemTime::UNIX_EPOCH + Duration::from_secs(second));
    let waits = [1000, 1001, 1001, 1020, 10].map(|second| wait_at(second).unwrap().as_secs());
    assert_eq!(waits, [0, 2, 5, 0, 15]);
    Ok(())
}
