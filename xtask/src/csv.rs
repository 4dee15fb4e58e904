//! Streams rows of numbers to standard output. Numbers need no quoting.

use std::io::{self, Write};

/// Rows are written out once there are this many bytes of them.
const CHUNK: usize = 1 << 16;

pub fn print<const N: usize>(
    header: [&str; N],
    mut rows: impl Iterator<Item = [u64; N]>,
) -> io::Result<()> {
    let (mut out, mut digits) = (io::stdout().lock(), itoa::Buffer::new());
    let mut chunk = format!("{}\n", header.join(",")).into_bytes();
    rows.try_for_each(|row| {
        for (column, value) in row.into_iter().enumerate() {
            // Copying so few bytes one by one is quicker than a call to copy them all.
            digits.format(value).bytes().for_each(|digit| chunk.push(digit));
            chunk.push(if column + 1 < N { b',' } else { b'\n' });
        }
        if chunk.len() >= CHUNK { out.write_all(chunk.drain(..).as_slice()) } else { Ok(()) }
    })?;
    out.write_all(&chunk)
}
