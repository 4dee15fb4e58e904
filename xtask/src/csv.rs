//! Streams rows of numbers to standard output. Numbers need no quoting.

use core::fmt::NumBuffer;
use std::io::{self, Write};

/// Rows are written out once there are this many bytes of them.
const CHUNK: usize = 1 << 16;

/// Most numbers in a list are below this, so the text of each of those is made only once.
const COMMON: usize = 1 << 11;

pub fn print<const N: usize>(
    header: [&str; N],
    mut rows: impl Iterator<Item = [u64; N]>,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut digits = NumBuffer::new();
    // Each text is padded to a fixed size, which is quicker to copy than its own size.
    let common: [([u8; 4], usize); COMMON] = std::array::from_fn(|number| {
        let text = (number as u64).format_into(&mut digits).as_bytes();
        (std::array::from_fn(|i| text.get(i).copied().unwrap_or(0)), text.len())
    });
    let mut chunk = format!("{}\n", header.join(",")).into_bytes();
    rows.try_for_each(|row| {
        for (column, value) in row.into_iter().enumerate() {
            if let Some(&(text, len)) = usize::try_from(value).ok().and_then(|i| common.get(i)) {
                chunk.extend_from_slice(&text);
                chunk.truncate(chunk.len() - text.len() + len);
            } else {
                chunk.extend_from_slice(value.format_into(&mut digits).as_bytes());
            }
            chunk.push(if column + 1 < N { b',' } else { b'\n' });
        }
        if chunk.len() >= CHUNK { out.write_all(chunk.drain(..).as_slice()) } else { Ok(()) }
    })?;
    out.write_all(&chunk)
}
