//! Montgomery multiplication in Fp, from plain scalar instructions.
//!
//! WebAssembly cannot give the upper half of a 64-bit product, which normally limits limbs to 30 bits. So each column
//! of products is summed twice: in wrapping integers, which get its low 64 bits right, and in doubles, which get its
//! high bits right. Together they determine it. That takes a third as many integer multiplications, and the rest of
//! the work runs beside them on the floating-point units.

use crate::limbs::{self, BITS, Limbs, MASK, MINUS_INVERSE, MODULUS, rows};
use crate::words::Words;
use core::ops::{Add, Mul, Sub};
use seq_macro::seq;

/// An integer known twice over: exactly modulo 2⁶⁴, and approximately.
#[derive(Clone, Copy)]
pub struct Dual {
    wrapped: i64,
    rounded: f64,
}

impl Dual {
    /// Negative zero, because the compiler may drop an addition of that, and not of positive zero.
    pub const ZERO: Self = Self { wrapped: 0, rounded: -0.0 };

    #[inline(always)]
    pub const fn new(limb: i64) -> Self {
        Self { wrapped: limb, rounded: limb as f64 }
    }

    /// ⌊(self + extra) / 2⁴⁸⌋.
    ///
    /// Exact if |self| < 2¹¹⁰, and `extra` and the error in `rounded` together stay below 7 · 2⁶⁰: the estimate is
    /// within another 2⁶⁰, so what it misses fits an `i64`, where the wrapped sum supplies it.
    #[inline(always)]
    fn carry(self, extra: i64) -> i64 {
        // Adding 1.5 · 2¹¹³ leaves self / 2⁶¹, rounded, in the low 51 bits.
        const ALIGN: f64 = (3u128 << 112) as f64;
        let estimate = ((self.rounded + ALIGN).to_bits() << (61 - BITS)) as i64;
        let missed = self.wrapped.wrapping_sub(estimate << BITS).wrapping_add(extra);
        estimate + (missed >> BITS)
    }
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

pub type Operand = [Dual; 8];

#[inline(always)]
pub fn operand(limbs: Limbs) -> Operand {
    seq!(I in 0..8 { [#(Dual::new(limbs[I]),)*] })
}

/// Column `k` of a · b.
#[inline(always)]
pub fn product_column(a: &Operand, b: &Operand, k: usize) -> Dual {
    let mut sum = Dual::ZERO;
    for i in rows(k) {
        sum = sum + a[i] * b[k - i];
    }
    sum
}

/// Column `k` of a², in which all products but the middle one occur twice.
#[inline(always)]
fn square_column(a: &Operand, k: usize) -> Dual {
    let mut half = Dual::ZERO;
    for i in rows(k).start..k.div_ceil(2) {
        half = half + a[i] * a[k - i];
    }
    if k.is_multiple_of(2) { half + half + a[k / 2] * a[k / 2] } else { half + half }
}

/// Montgomery reduction of the fifteen columns of T: a value congruent to T / R, in [T / R, T / R + p).
macro_rules! reduce {
    (|$k:ident| $column:expr) => {{
        let mut reduction = $crate::fp::Reduction::START;
        seq_macro::seq!(K in 0..15 {
            let $k: usize = K;
            reduction.absorb($k, $column);
        });
        reduction.finish()
    }};
}
pub(crate) use reduce;

pub struct Reduction {
    quotient: Operand,
    result: Limbs,
    carry: i64,
}

impl Reduction {
    pub const START: Self = Self { quotient: [Dual::ZERO; 8], result: [0; 8], carry: 0 };

    #[inline(always)]
    pub fn absorb(&mut self, k: usize, mut column: Dual) {
        for i in rows(k).start..k.min(8) {
            column = column + self.quotient[i] * Dual::new(MODULUS[k - i]);
        }
        let low = column.wrapped.wrapping_add(self.carry);
        if k < 8 {
            let digit = low.wrapping_mul(MINUS_INVERSE) & MASK;
            self.quotient[k] = Dual::new(digit);
            // Below 5.4 · 2⁶⁰, this product needs no double, which keeps conversions off the critical path.
            self.carry = column.carry(self.carry + digit * MODULUS[0]);
        } else {
            self.result[k - 8] = low & MASK;
            self.carry = column.carry(self.carry);
        }
    }

    #[inline(always)]
    pub fn finish(mut self) -> Limbs {
        self.result[7] = self.carry;
        self.result
    }
}

#[inline(always)]
fn mul_limbs(a: Limbs, b: Limbs) -> Limbs {
    let (a, b) = (operand(a), operand(b));
    reduce!(|k| product_column(&a, &b, k))
}

#[inline(always)]
fn square_limbs(a: Limbs) -> Limbs {
    let a = operand(a);
    reduce!(|k| square_column(&a, k))
}

/// a · b / R mod p. One operand may be any 384-bit integer, as when blst converts bytes to Montgomery form.
#[inline(always)]
pub fn mul(a: &Words, b: &Words) -> Words {
    limbs::join(mul_limbs(limbs::split(a), limbs::split(b))).canonical()
}

/// Squares `count` times. In between, values stay unpacked and below 1.2p.
#[inline(always)]
pub fn square_repeatedly(a: &Words, count: usize) -> Words {
    let mut power = limbs::split(a);
    for _ in 0..count {
        power = square_limbs(power);
    }
    limbs::join(power).canonical()
}
