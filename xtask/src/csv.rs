//! Streams rows of numbers to standard output.

use std::io::{self, BufWriter, Stdout, Write};

use anyhow::Result;

/// Where a day's list goes. It takes only numbers, so nothing needs quoting.
pub struct Csv(BufWriter<Stdout>);

impl Csv {
    pub fn stdout() -> Self {
        Self(BufWriter::with_capacity(1 << 16, io::stdout()))
    }

    pub fn write<const N: usize>(
        self,
        header: [&str; N],
        mut rows: impl Iterator<Item = [u64; N]>,
    ) -> Result<()> {
        let Self(mut out) = self;
        writeln!(out, "{}", header.join(","))?;
        let mut digits = itoa::Buffer::new();
        rows.try_for_each(|row| {
            row.into_iter().enumerate().try_for_each(|(column, value)| {
                out.write_all(digits.format(value).as_bytes())?;
                out.write_all(if column + 1 < N { b"," } else { b"\n" })
            })
        })?;
        Ok(out.flush()?)
    }
}
