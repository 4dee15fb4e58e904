//! Threads for large jobs only.

use std::ops::Range;

/// Threads start to pay at about this many nanoseconds of work.
const WORTH_THREADS: u64 = 2_000_000;

/// With several shares for each thread, one that finishes early can help the others.
const SHARES_PER_THREAD: usize = 4;

/// Runs `job` on consecutive ranges that cover `0..len`, and returns the results in order.
///
/// `nanos` is a rough guess at the time of the whole job on one core. A short job is one range on
/// the calling thread, so that a small input never starts the thread pool.
pub fn share_out<T: Send>(
    len: usize,
    nanos: u64,
    job: impl Fn(Range<usize>) -> T + Sync,
) -> Vec<T> {
    if nanos < WORTH_THREADS {
        return vec![job(0..len)];
    }
    halve(0..len, len.div_ceil(SHARES_PER_THREAD * rayon_core::current_num_threads()), &job)
}

/// Halves `range` until it is no longer than `share`, and runs the halves side by side.
fn halve<T: Send>(
    range: Range<usize>,
    share: usize,
    job: &(dyn Fn(Range<usize>) -> T + Sync),
) -> Vec<T> {
    if range.len() <= share {
        return vec![job(range)];
    }
    let middle = range.start.midpoint(range.end);
    let (mut first, second) = join(
        WORTH_THREADS,
        || halve(range.start..middle, share, job),
        || halve(middle..range.end, share, job),
    );
    first.extend(second);
    first
}

/// Runs two jobs: side by side if they take `nanos` together and that is worth a thread.
#[expect(clippy::missing_panics_doc, reason = "it panics only if a job does")]
pub fn join<T: Send>(
    nanos: u64,
    a: impl FnOnce() -> T + Send,
    b: impl FnOnce() -> T + Send,
) -> (T, T) {
    if nanos < WORTH_THREADS {
        return (a(), b());
    }
    let (mut a, mut b, mut results) = (Some(a), Some(b), (None, None));
    side_by_side(&mut || results.0 = a.take().map(|a| a()), &mut || {
        results.1 = b.take().map(|b| b());
    });
    results.0.zip(results.1).expect("both jobs have run")
}

/// This is not generic, so that rayon's code is compiled once instead of for every job.
fn side_by_side(a: &mut (dyn FnMut() + Send), b: &mut (dyn FnMut() + Send)) {
    rayon_core::join(a, b);
}
