//! Threads for large jobs only.

use std::ops::Range;

use rayon::prelude::*;

/// Threads start to pay at about this many nanoseconds of work.
const WORTH_THREADS: u64 = 2_000_000;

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
    let share = len.div_ceil(4 * rayon::current_num_threads()).max(1);
    let starts = (0..len).into_par_iter().step_by(share);
    starts.map(|start| job(start..len.min(start + share))).collect()
}

/// Runs two jobs: side by side if they take `nanos` together and that is worth a thread.
pub fn join<T: Send>(
    nanos: u64,
    a: impl FnOnce() -> T + Send,
    b: impl FnOnce() -> T + Send,
) -> (T, T) {
    if nanos < WORTH_THREADS { (a(), b()) } else { rayon::join(a, b) }
}
