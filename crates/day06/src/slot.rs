//! The integer of which the tour's tables are made.
//!
//! A map of the puzzle's size needs only `u16`. Its tables then fit in the fastest cache, and a
//! vector holds twice as many candidates. Larger maps run the same code with `u32`.

use fearless_simd::SimdIntElement;

/// One entry of a table, such as a rank or the number of a lane.
pub trait Slot: SimdIntElement + Send + Sync {
    /// Keeps as many of the low bits of `value` as fit.
    fn new(value: usize) -> Self;
    fn get(self) -> usize;
}

macro_rules! impl_slot {
    ($int:ty) => {
        impl Slot for $int {
            fn new(value: usize) -> Self {
                value as Self
            }

            fn get(self) -> usize {
                self as usize
            }
        }
    };
}
impl_slot!(u16);
impl_slot!(u32);
