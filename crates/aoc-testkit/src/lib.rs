//! What the days' tests share: seeded random maps, vector levels, and the user's own answers.

mod own_input;

use std::fmt::Display;
use std::fs;
use std::ops::RangeInclusive;

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub use own_input::{check_own_input, check_own_map};

/// The name and the text of each map in the calling package's `tests/cases`, sorted.
///
/// # Panics
/// If those cannot be read.
pub fn cases() -> Vec<(String, String)> {
    let cases = fs::read_dir("tests/cases").unwrap().map(|entry| {
        let path = entry.unwrap().path();
        (path.file_stem().unwrap().display().to_string(), fs::read_to_string(&path).unwrap())
    });
    let mut cases: Vec<_> = cases.collect();
    cases.sort();
    cases
}

/// A line with both answers, or the error, for each of the [`cases`].
pub fn solve_cases<E: Display>(solve: impl Fn(&str) -> Result<[u64; 2], E>) -> String {
    let lines = cases().into_iter().map(|(name, text)| match solve(&text) {
        Ok([part1, part2]) => format!("{name}: {part1} {part2}"),
        Err(error) => format!("{name}: {error}"),
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Runs the same `cases` every time. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override both.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2024);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Every vector level that this CPU has.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

/// Lengths on both sides of one and of two 64-bit words, and of each vector's length.
pub fn awkward_lengths() -> impl Strategy<Value = usize> {
    prop_oneof![7..=9_usize, 15..=17_usize, 31..=33_usize, 62..=66_usize, 126..=130_usize]
}

/// Maps of a size from `sizes` with walls on `percent` of the cells, and each of `marks` once.
pub fn noise(
    sizes: impl Strategy<Value = (usize, usize)>,
    percent: RangeInclusive<u32>,
    marks: &'static str,
) -> impl Strategy<Value = String> {
    let sizes = sizes.prop_filter("no room", |(width, height)| width * height >= marks.len());
    (sizes, percent).prop_perturb(|((width, height), percent), mut rng| {
        let mut cells: Vec<_> = marks.chars().collect();
        cells
            .resize_with(width * height, || if rng.random_ratio(percent, 100) { '#' } else { '.' });
        for mark in (0..marks.len()).rev() {
            cells.swap(mark, rng.random_range(mark..width * height));
        }
        cells.chunks(width).flat_map(|row| row.iter().chain(&['\n'])).collect()
    })
}
