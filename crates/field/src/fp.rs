//! Montgomery multiplication in Fp, on [`Dual`] numbers and by the plan in [`crate::limbs`].

use crate::codegen::{in_memory, pin};
use crate::dual::{Dual, coarse_quotient};
use crate::limbs::{self, FOLDS, Limbs, MASK, MINUS_INVERSE, MODULUS, rows};
use crate::words::Element;
use seq_macro::seq;

pub type Factor = [Dual; 8];

/// Hidden from LLVM, which would see that masked limbs are positive and pick the slow, unsigned conversion to double.
#[inline(always)]
fn hidden_mask() -> i64 {
    *in_memory!(i64, MASK)
}

#[inline(always)]
pub fn split(a: &Element) -> Limbs {
    limbs::split(a.get(), hidden_mask())
}

#[inline(always)]
pub const fn factor(limbs: &Limbs) -> Factor {
    seq!(I in 0..8 { [#(Dual::new(limbs[I]),)*] })
}

/// Σ a[i] · b[k − i].
#[inline(always)]
pub fn product_column(a: &Factor, b: &Factor, k: usize) -> Dual {
    rows(k).fold(Dual::ZERO, |sum, i| sum + a[i] * b[k - i])
}

/// In a square, all products of a column but the middle one occur twice.
#[inline(always)]
fn square_column(a: &Factor, k: usize) -> Dual {
    let half = (rows(k).start..k.div_ceil(2)).fold(Dual::ZERO, |sum, i| sum + a[i] * a[k - i]);
    if k.is_multiple_of(2) { half + half + a[k / 2] * a[k / 2] } else { half + half }
}

/// Column `j` of X, given the part of it that needs no folding.
#[inline(always)]
fn fold(mut sum: Dual, digits: &[Dual; 7], j: usize) -> Dual {
    let folds = in_memory!([Factor; 7], seq!(I in 0..7 { [#(factor(&FOLDS[I]),)*] }));
    seq!(I in 0..7 { sum = sum + digits[I] * folds[I][j]; });
    sum
}

/// Stores T / R mod p, given the columns of a T below 16 · R · p in magnitude. Then |q| < 2⁵³ is exact as a double.
#[inline(always)]
pub fn reduce(out: &Element, column: impl Fn(usize) -> Dual) {
    let mask = hidden_mask();
    let mut carry = 0;
    let mut limb_and_carry = |column: Dual| {
        let limb = column.wrapped.wrapping_add(carry) & mask;
        carry = pin(column.carry_out(carry));
        (limb, carry)
    };

    // The seven lowest columns become digits of 48 bits, to be folded.
    let low = seq!(K in 0..7 { [#(limb_and_carry(column(K)),)*] });
    let digits = seq!(K in 0..7 { [#(Dual::new(low[K].0),)*] });

    // The top of X says where q must start, and the bottom what it is modulo 2⁴⁸.
    let top = fold(column(14), &digits, 7);
    let least = pin(coarse_quotient::<0>(top.rounded * (-1.0 / MODULUS[7] as f64)));
    pin(top.wrapped);
    let bottom = fold(column(7), &digits, 0);
    let residue = bottom.wrapped.wrapping_add(low[6].1).wrapping_mul(MINUS_INVERSE);
    let quotient = Dual::new(least + (residue.wrapping_sub(least) & mask));

    // X + q · p, whose lowest limb is zero.
    let modulus = in_memory!(Factor, factor(&MODULUS));
    let mut limbs = [0; 8];
    limb_and_carry(bottom + quotient * modulus[0]);
    seq!(J in 1..7 { limbs[J - 1] = limb_and_carry(fold(column(7 + J), &digits, J) + quotient * modulus[J]).0; });
    (limbs[6], limbs[7]) = limb_and_carry(top + quotient * modulus[7]);
    out.set(limbs::join(limbs));
    out.make_canonical();
}

/// As [`reduce`], for columns that are yet to be multiplied out. The upper ones go first, which frees the factors'
/// registers sooner.
#[inline(always)]
fn reduce_product(out: &Element, column: impl Fn(usize) -> Dual) {
    let upper = seq!(K in 7..15 { [#(column(K).pinned(),)*] });
    reduce(out, |k| if k < 7 { column(k) } else { upper[k - 7] });
}

/// a · b / R mod p.
#[inline(always)]
pub fn mul_limbs(out: &Element, a: &Limbs, b: &Limbs) {
    let (a, b) = (factor(a), factor(b));
    reduce_product(out, |k| product_column(&a, &b, k));
}

/// a · b / R mod p, for any 384-bit integers: blst multiplies unreduced ones when it reads bytes.
#[inline(never)]
pub fn mul(out: &Element, a: &Element, b: &Element) {
    mul_limbs(out, &split(a), &split(b));
}

#[inline(never)]
pub fn square(out: &Element, a: &Element) {
    let a = factor(&split(a));
    reduce_product(out, |k| square_column(&a, k));
}
