//! Keeps as much of a program's output as may hold an answer, however much it prints.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use crate::site;

/// A program that prints more than this is stopped.
const MAX_BYTES: usize = 64 << 20;

/// A longer line is taken as several.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// So many bytes are kept at each end of a long line, so many lines at each end of a series with
/// the same wording, and so many lines at each end of the whole output.
const KEPT_OF_LINE: usize = 150;
pub const KEPT_OF_SERIES: usize = 4;
const KEPT_OF_OUTPUT: usize = 50;

/// A report shows this many of the last lines.
const TAIL: usize = 15;

#[derive(Clone, Default)]
pub struct Stream {
    /// The lines that have digits.
    pub lines: Vec<String>,
    /// The last lines that are not blank.
    pub tail: VecDeque<String>,
    bytes: usize,
}

/// The letters of a line, which stay the same when its numbers and their padding change. A line
/// without any is either one bare number, as an answer often is, or it counts as a space.
pub fn wording(line: &str) -> String {
    let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
    let is_bare = line.trim().chars().all(|c| c.is_ascii_digit() || "-,._'".contains(c));
    if letters.is_empty() && !is_bare { " ".to_owned() } else { letters }
}

impl Stream {
    pub fn lock(shared: &Mutex<Self>) -> MutexGuard<'_, Self> {
        shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads `pipe` to its end, or until it has flooded the stream.
    pub fn fill(shared: &Mutex<Self>, pipe: impl Read) {
        let mut pipe = BufReader::new(pipe.take(MAX_BYTES as u64 + 1));
        let mut line = Vec::new();
        while let Ok(bytes @ 1..) = (&mut pipe).take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            let mut stream = Self::lock(shared);
            stream.bytes += bytes;
            String::from_utf8_lossy(&line)
                .split('\r')
                .for_each(|line| stream.push(line.trim_end()));
            line.clear();
        }
    }

    pub fn is_flooded(&self) -> bool {
        self.bytes > MAX_BYTES
    }

    pub fn finish(&mut self) -> Self {
        self.thin_out();
        self.lines.shrink_to_fit();
        std::mem::take(self)
    }

    fn push(&mut self, line: &str) {
        let mut line = site::without_tokens(line);
        if line.len() > 3 * KEPT_OF_LINE {
            let head = line.floor_char_boundary(KEPT_OF_LINE);
            let foot = line.ceil_char_boundary(line.len() - KEPT_OF_LINE);
            line = [&line[..head], &line[foot..]].join(" … ");
        }
        let line = anstream::adapter::strip_str(&line).to_string();
        if line.contains(|c: char| c.is_ascii_digit()) {
            self.lines.push(line.clone());
        }
        if self.lines.len() > 100 * KEPT_OF_OUTPUT {
            self.thin_out();
        }
        if !line.is_empty() {
            self.tail.push_back(line);
            self.tail.drain(..self.tail.len().saturating_sub(TAIL));
        }
    }

    /// Drops the middle of each long series of lines with one wording, such as progress.
    fn thin_out(&mut self) {
        let mut to_come = self.lines.iter().counts_by(|line| wording(line));
        let mut seen = HashMap::<_, usize>::new();
        self.lines.retain(|line| {
            let wording = wording(line);
            let after = to_come.entry(wording.clone()).and_modify(|count| *count -= 1).or_default();
            let before = seen.entry(wording).and_modify(|count| *count += 1).or_default();
            (*before).min(*after) < KEPT_OF_SERIES
        });
        if self.lines.len() > 2 * KEPT_OF_OUTPUT {
            self.lines.drain(KEPT_OF_OUTPUT..self.lines.len() - KEPT_OF_OUTPUT);
        }
    }
}
