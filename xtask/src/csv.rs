//! Streams rows of numbers to standard output. Numbers need no quoting.

use std::io::{self, BufWriter, Write};

pub fn print<const N: usize>(
    header: [&str; N],
    mut rows: impl Iterator<Item = [u64; N]>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    writeln!(out, "{}", header.join(","))?;
    let mut digits = itoa::Buffer::new();
    rows.try_for_each(|row| {
        row.into_iter().enumerate().try_for_each(|(column, value)| {
            out.write_all(digits.format(value).as_bytes())?;
            out.write_all(if column + 1 < N { b"," } else { b"\n" })
        })
    })?;
    out.flush()
}
