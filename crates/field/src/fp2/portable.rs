//! Fp2 on top of the scalar Fp kernel.

use super::Packed;
use crate::fp::{self, Dual, operand, product_column, reduce};
use crate::limbs::{self, Limbs};
use core::array::from_fn;
use seq_macro::seq;

#[inline(never)]
fn product(a: &Limbs, b: &Limbs) -> [Dual; 15] {
    let (a, b) = (operand(*a), operand(*b));
    seq!(K in 0..15 { [#(product_column(&a, &b, K),)*] })
}

pub fn mul(a: &Packed, b: &Packed) -> Packed {
    let (a0, a1, b0, b1) = (limbs::split(&a[0]), limbs::split(&a[1]), limbs::split(&b[0]), limbs::split(&b[1]));
    let reals = product(&a0, &b0);
    let imaginaries = product(&a1, &b1);
    let sums = product(&from_fn(|i| a0[i] + a1[i]), &from_fn(|i| b0[i] + b1[i]));
    [
        limbs::join(reduce!(|k| reals[k] - imaginaries[k])).canonical(),
        limbs::join(reduce!(|k| sums[k] - reals[k] - imaginaries[k])).canonical(),
    ]
}

#[inline(never)]
fn mul_limbs(a: &Limbs, b: &Limbs) -> crate::words::Words {
    let (a, b) = (operand(*a), operand(*b));
    limbs::join(fp::reduce!(|k| product_column(&a, &b, k))).canonical()
}

pub fn square(a: &Packed) -> Packed {
    let (re, im) = (limbs::split(&a[0]), limbs::split(&a[1]));
    [mul_limbs(&from_fn(|i| re[i] + im[i]), &from_fn(|i| re[i] - im[i])), mul_limbs(&from_fn(|i| 2 * re[i]), &im)]
}
