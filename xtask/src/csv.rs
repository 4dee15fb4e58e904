//! Streams rows of numbers to standard output. Numbers need no quoting.

use core::fmt::NumBuffer;
use std::io::{self, Write};

/// Rows are written out once there are this many bytes of them.
const CHUNK: usize = 1 << 16;

/// Most numbers in a list are below this, so the text of each of those is made only once.
const COMMON: usize = 10_000;

const MAX_DIGITS: usize = usize::MAX.ilog10() as usize + 1;

pub fn print<const N: usize>(
    header: [&str; N],
    mut rows: impl Iterator<Item = [usize; N]>,
) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let mut digits = NumBuffer::new();
    // Each text is padded to a fixed size, which is quicker to copy than its own size.
    let common: [([u8; 4], usize); COMMON] = std::array::from_fn(|number| {
        let text = number.format_into(&mut digits).as_bytes();
        (std::array::from_fn(|i| text.get(i).copied().unwrap_or(0)), text.len())
    });
    writeln!(out, "{}", header.join(","))?;
    // An incremental build does not inline the methods that grow a `Vec`, so this one never grows.
    let mut chunk = vec![0; CHUNK + N * (MAX_DIGITS + 1)];
    let mut len = 0;
    rows.try_for_each(|row| {
        for value in row {
            let free = &mut chunk[len..];
            if let Some((text, text_len)) = common.get(value) {
                free[..text.len()].copy_from_slice(text);
                len += text_len;
            } else {
                let text = value.format_into(&mut digits).as_bytes();
                free[..text.len()].copy_from_slice(text);
                len += text.len();
            }
            chunk[len] = b',';
            len += 1;
        }
        chunk[len - 1] = b'\n';
        if len >= CHUNK { out.write_all(&chunk[..std::mem::take(&mut len)]) } else { Ok(()) }
    })?;
    out.write_all(&chunk[..len])
}
