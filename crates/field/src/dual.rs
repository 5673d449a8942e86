//! Wide sums of products, from plain scalar instructions.
//!
//! WebAssembly cannot give the upper half of a 64-bit product, which normally limits limbs to 30 bits. So we compute
//! each sum twice: in wrapping integers, which get its low 64 bits right, and in doubles, which get its high bits
//! right. Together they determine it. With 48-bit limbs that takes 128 integer multiplications for a product in Fp
//! instead of 338, and the other half of the work runs beside them on the floating-point units.

use crate::codegen::pin;
use crate::limbs::BITS;
use core::ops::{Add, Mul, Sub};

/// An integer known twice over: exactly modulo 2⁶⁴, and approximately.
#[derive(Clone, Copy)]
pub struct Dual {
    pub wrapped: i64,
    pub rounded: f64,
}

impl Dual {
    /// With a negative zero, because the compiler may drop an addition of that, and not of positive zero.
    pub const ZERO: Self = Self { wrapped: 0, rounded: -0.0 };

    #[inline(always)]
    pub const fn new(value: i64) -> Self {
        Self { wrapped: value, rounded: value as f64 }
    }

    /// See [`pin`].
    #[inline(always)]
    pub fn pinned(self) -> Self {
        Self { wrapped: pin(self.wrapped), rounded: pin(self.rounded) }
    }

    /// ⌊(self + carry_in) / 2⁴⁸⌋.
    ///
    /// The terms of our largest sum (in a square in Fp12) have magnitudes that add up to less than 2¹⁰⁹, and none goes
    /// through 2⁵ roundings, so `rounded` is within 2⁶¹. The estimate adds 2⁶⁰ to that and a carry is smaller still.
    /// What the estimate misses therefore fits an `i64`, and the wrapped value supplies it exactly.
    #[inline(always)]
    pub fn carry_out(self, carry_in: i64) -> i64 {
        let estimate = coarse_quotient::<BITS>(self.rounded);
        let missed = self.wrapped.wrapping_sub(estimate << BITS).wrapping_add(carry_in);
        estimate + (missed >> BITS)
    }
}

/// x / 2^SHIFT, if below 2⁶³, to the nearest multiple of 2¹³. This is cheaper than a conversion with its range checks.
#[inline(always)]
pub fn coarse_quotient<const SHIFT: u32>(x: f64) -> i64 {
    // The sum's low 51 bits are x / 2^(SHIFT + 13) in two's complement. The shift drops all the others.
    ((x + (3u128 << (SHIFT + 13 + 51)) as f64).to_bits() << 13) as i64
}

macro_rules! on_both_parts {
    ($($operator:ident $method:ident $wrapping:ident),*) => {$(
        impl $operator for Dual {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { wrapped: self.wrapped.$wrapping(other.wrapped), rounded: self.rounded.$method(other.rounded) }
            }
        }
    )*};
}
on_both_parts!(Add add wrapping_add, Sub sub wrapping_sub, Mul mul wrapping_mul);
