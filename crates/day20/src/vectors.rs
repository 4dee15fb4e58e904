//! What lets one kernel serve every width of integer and of vector.

use fearless_simd::{SimdIntElement, prelude::*, u8x64, u16x32, u32x16};

/// The most elements that any vector has.
pub const MAX_LEN: usize = 64;

/// The vector of `E` that fills one of the CPU's registers.
pub type Vector<S, E> = <E as SimdIntElement>::Native<S>;

/// The vector of `E` that has 512 bits on any CPU, in one register or in several.
pub type Block<S, E> = <E as Element>::Block<S>;

/// An unsigned integer in a vector. Narrower is faster, as long as the values fit.
pub trait Element: SimdIntElement<Unsigned = Self> + Into<u32> + Send + Sync {
    type Block<S: Simd>: SimdInt<S, Element = Self>;
    /// A vector of wider integers, in which sums of products can be added up.
    type Sums<S: Simd>: SimdInt<S, Element: Into<i64>>;

    /// The low bits of `value`.
    fn wrap(value: usize) -> Self;

    /// Partial sums of the elements.
    fn total<S: Simd>(a: Vector<S, Self>) -> S::u64s;

    /// Partial sums of the products of the elements, none of which may have its top bit set.
    fn dot<S: Simd>(a: Vector<S, Self>, b: Vector<S, Self>) -> Self::Sums<S>;
}

/// Takes an element, its block, the vectors of its pairs and of its sums, and the steps that widen
/// its pairs to 64 bits.
macro_rules! element {
    ($element:ty, $block:ident, $pairs:ident, $sums:ident $(, $widen:ident $(, $again:ident)?)?) => {
        impl Element for $element {
            type Block<S: Simd> = $block<S>;
            type Sums<S: Simd> = S::$sums;

            #[inline(always)]
            fn wrap(value: usize) -> Self {
                value as Self
            }

            #[inline(always)]
            fn total<S: Simd>(a: Vector<S, Self>) -> S::u64s {
                a.pairwise_widening_add()$(.$widen()$(.$again())?)?
            }

            #[inline(always)]
            fn dot<S: Simd>(a: Vector<S, Self>, b: Vector<S, Self>) -> S::$sums {
                // Two neighbours are read as one integer of twice the width. Masking one half and
                // shifting the other widens both, and needs no shuffle.
                let (a, b): (S::$pairs, S::$pairs) = (a.bitcast(), b.bitcast());
                let low = S::$pairs::splat(a.token(), Self::MAX.into());
                let products = (a & low) * (b & low) + (a >> Self::BITS) * (b >> Self::BITS);
                products.cast_signed()$(.$widen())?
            }
        }
    };
}
element!(u8, u8x64, u16s, i32s, pairwise_widening_add, pairwise_widening_add);
element!(u16, u16x32, u32s, i64s, pairwise_widening_add);
element!(u32, u32x16, u64s, i64s);

/// The vector that starts at `values[at]`.
#[inline(always)]
pub fn load<S: Simd, E: SimdIntElement>(simd: S, values: &[E], at: usize) -> Vector<S, E> {
    SimdBase::from_slice(simd, &values[at..at + Vector::<S, E>::LEN])
}

/// Writes `vector` from `values[at]` on.
#[inline(always)]
pub fn store<S: Simd, V: SimdBase<S>>(vector: V, values: &mut [V::Element], at: usize) {
    vector.store_slice(&mut values[at..at + V::LEN]);
}

/// The elements of `vector` whose bit is set, and 0 in the others.
#[inline(always)]
pub fn keep<S: Simd, V: SimdInt<S>>(vector: V, bits: u64) -> V {
    V::Mask::from_bitmask(vector.token(), bits)
        .select(vector, V::splat(vector.token(), false.into()))
}

/// Adds one to the elements of `counts` that are set in `mask`. The caller must rule out overflow.
#[inline(always)]
pub fn tally<S: Simd, V: SimdInt<S>>(counts: &mut V, mask: V::Mask) {
    // A mask is −1 where it is set, so subtracting it is best. But with AVX-512 that takes two
    // instructions, while a masked sum takes one. Only if it saturates does the compiler keep it.
    let is_masked = S::u8s::LEN == 64 && V::Element::BITS <= 16;
    let (one, zero) = (V::Element::from(true), V::splat(counts.token(), false.into()));
    let masked = mask.select(counts.saturating_add(one), *counts);
    *counts = if is_masked { masked } else { *counts - mask.select(!zero, zero) };
}
