//! The integer of which the tour's tables are made.
//!
//! A map of the puzzle's size needs only `u16`. Its tables then fit in the fastest cache, and a
//! vector holds twice as many candidates. Larger maps run the same code with `u32`.

use fearless_simd::SimdIntElement;

/// One entry of a table, such as a rank or the number of a lane.
pub trait Slot: SimdIntElement + Into<u32> + Send + Sync {
    /// Keeps as many of the low bits of `value` as fit.
    fn new(value: usize) -> Self {
        Self::try_from(value as u32 & u32::MAX >> (32 - Self::BITS)).unwrap_or_default()
    }

    fn get(self) -> usize {
        self.into() as usize
    }
}

impl Slot for u16 {}
impl Slot for u32 {}
