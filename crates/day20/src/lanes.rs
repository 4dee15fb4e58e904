//! What lets one kernel serve every width of integer.

use fearless_simd::{SimdElement, SimdIntElement, prelude::*};

/// The most lanes that any vector has.
pub const MAX_LANES: usize = 64;

pub const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The CPU's widest vector of `L`.
pub type Vector<S, L> = <L as SimdIntElement>::Native<S>;

/// An unsigned integer in the lanes of a vector. Narrower is faster, as long as the values fit.
pub trait Lane: SimdIntElement<Unsigned = Self> + Into<u32> + Send + Sync {
    /// The low bits of `value`.
    fn wrap(value: usize) -> Self;

    /// Partial sums of the lanes.
    fn total<S: Simd>(a: Vector<S, Self>) -> S::u64s;

    /// Partial sums of the products of the lanes, none of which may have its top bit set.
    fn dot<S: Simd>(a: Vector<S, Self>, b: Vector<S, Self>) -> S::u64s;

    #[inline(always)]
    fn widen(self) -> usize {
        self.into() as usize
    }
}

macro_rules! lane {
    ($lane:ty $(, $widen:ident)*) => {
        impl Lane for $lane {
            #[inline(always)]
            fn wrap(value: usize) -> Self {
                value as Self
            }

            #[inline(always)]
            fn total<S: Simd>(a: Vector<S, Self>) -> S::u64s {
                a.pairwise_widening_add()$(.$widen())*
            }

            #[inline(always)]
            fn dot<S: Simd>(a: Vector<S, Self>, b: Vector<S, Self>) -> S::u64s {
                a.pairwise_dot_product(b)$(.$widen())*
            }
        }
    };
}
lane!(u8, pairwise_widening_add, pairwise_widening_add);
lane!(u16, pairwise_widening_add);
lane!(u32);

/// The vector that starts at `values[at]`.
#[inline(always)]
pub fn load<S: Simd, L: Lane>(simd: S, values: &[L], at: usize) -> Vector<S, L> {
    SimdBase::from_slice(simd, &values[at..at + Vector::<S, L>::LEN])
}

/// Writes `vector` from `values[at]` on.
#[inline(always)]
pub fn store<S: Simd, V: SimdBase<S>>(vector: V, values: &mut [V::Element], at: usize) {
    vector.store_slice(&mut values[at..at + V::LEN]);
}

/// The lanes of `vector` whose bit is set, and 0 in the others.
#[inline(always)]
pub fn keep<S: Simd, V: SimdInt<S>>(vector: V, bits: u64) -> V {
    V::Mask::from_bitmask(vector.token(), bits)
        .select(vector, V::splat(vector.token(), false.into()))
}

/// Adds one to the lanes of `counts` that are set in `mask`.
#[inline(always)]
pub fn tally<S: Simd, V: SimdInt<S>>(counts: &mut V, mask: V::Mask) {
    // Where AVX-512 has a saturating sum, that is one masked instruction and a plain sum is two.
    let one = V::Element::from(true);
    let more = if V::Element::BITS <= 16 { counts.saturating_add(one) } else { *counts + one };
    *counts = mask.select(more, *counts);
}
