//! What lets one kernel serve every width of integer and of vector.

use fearless_simd::{SimdIntElement, prelude::*, u8x64, u16x32, u32x16};

/// The most elements that any vector has. It is also the number of bytes in a [`Block`].
pub const MAX_LEN: usize = 64;

/// The vector of `E` that fills one of the CPU's registers.
pub type Vector<S, E> = <E as SimdIntElement>::Native<S>;

/// A vector that has 512 bits on any CPU, in one register or in several. Its elements are as wide
/// as `E`, but have a sign, since AVX2 can compare no others.
pub type Block<S, E> = <<E as Element>::Unsigned512<S> as SimdInt<S>>::Signed;

/// An unsigned integer in a vector. Narrower is faster, as long as the values fit.
pub trait Element: SimdIntElement<Unsigned = Self> + Into<u32> + Send + Sync {
    type Unsigned512<S: Simd>: SimdInt<S, Element = Self, Unsigned = Self::Unsigned512<S>>;

    /// The elements in a [`Block`].
    const PER_BLOCK: usize = MAX_LEN / size_of::<Self>();

    /// The low bits of `value`.
    fn wrap(value: usize) -> Self;
}

macro_rules! elements {
    ($($element:ty: $vector:ident),*) => {$(
        impl Element for $element {
            type Unsigned512<S: Simd> = $vector<S>;

            #[inline(always)]
            fn wrap(value: usize) -> Self {
                value as Self
            }
        }
    )*};
}
elements!(u8: u8x64, u16: u16x32, u32: u32x16);

/// The vector that starts at `values[at]`.
#[inline(always)]
pub fn load<S: Simd, E: SimdIntElement>(simd: S, values: &[E], at: usize) -> Vector<S, E> {
    SimdBase::from_slice(simd, &values[at..at + Vector::<S, E>::LEN])
}

/// The block of the first `values`.
#[inline(always)]
pub fn block<S: Simd, E: Element>(simd: S, values: &[E]) -> Block<S, E> {
    E::Unsigned512::from_slice(simd, &values[..E::PER_BLOCK]).cast_signed()
}

/// The block with `value` in every element.
#[inline(always)]
pub fn splat<S: Simd, E: Element>(simd: S, value: usize) -> Block<S, E> {
    E::Unsigned512::splat(simd, E::wrap(value)).cast_signed()
}

/// Partial sums of the `counts`, without their signs.
#[inline(always)]
pub fn partial_sums<S: Simd, E: Element>(simd: S, counts: Block<S, E>) -> S::u32s {
    let mut sums = S::u32s::splat(simd, 0);
    for bytes in counts.to_bytes().as_slice().chunks_exact(S::u8s::LEN) {
        let bytes = load(simd, bytes, 0);
        let pairs = if E::BITS == 8 { bytes.pairwise_widening_add() } else { bytes.bitcast() };
        sums += if E::BITS < 32 { pairs.pairwise_widening_add() } else { pairs.bitcast() };
    }
    sums
}

/// Writes `vector` from `values[at]` on.
#[inline(always)]
pub fn store<S: Simd, V: SimdBase<S>>(vector: V, values: &mut [V::Element], at: usize) {
    vector.store_slice(&mut values[at..at + V::LEN]);
}

/// The elements of `vector` whose bit is set, and 0 in the others.
#[inline(always)]
pub fn keep<S: Simd, V: SimdInt<S>>(vector: V, bits: u64) -> V {
    let zero = V::splat(vector.token(), false.into());
    V::Mask::from_bitmask(vector.token(), bits).select(vector, zero)
}

/// Adds one to the elements of `counts` that are set in `mask`. The caller must rule out overflow.
#[inline(always)]
pub fn tally<S: Simd, V: SimdInt<S>>(counts: &mut V, mask: V::Mask) {
    // A mask is −1 where it is set, so subtracting it is best. But with AVX-512 that takes two
    // instructions, while a masked sum takes one. Only if it saturates does the compiler keep it.
    let is_masked = S::u8s::LEN == 64 && V::Element::BITS <= 16;
    let zero = V::splat(counts.token(), false.into());
    let masked = mask.select(counts.saturating_add(V::Element::from(true)), *counts);
    *counts = if is_masked { masked } else { *counts - mask.select(!zero, zero) };
}
