//! The integer in which the tour is stored.
//!
//! A map of the puzzle's size needs only `u16`. Its tables then fit in the fastest cache, and a
//! vector holds twice as many candidates. Larger maps run the same code with `u32`.

use fearless_simd::SimdIntElement;

/// `u16` or `u32`.
pub trait Int: SimdIntElement + Send + Sync {
    const LARGEST: usize;
    fn new(value: usize) -> Self;
    fn get(self) -> usize;
}

macro_rules! impl_int {
    ($int:ty) => {
        impl Int for $int {
            const LARGEST: usize = Self::MAX as usize;

            fn new(value: usize) -> Self {
                debug_assert!(value <= Self::LARGEST, "the map needs a wider integer");
                value as Self
            }

            fn get(self) -> usize {
                self as usize
            }
        }
    };
}
impl_int!(u16);
impl_int!(u32);
