//! Montgomery multiplication in the scalar field, which Lagrange coefficients need many times over.

use core::cell::Cell;
use seq_macro::seq;

/// A 256-bit integer, least significant limb first.
type Limbs = [u32; 8];

/// A scalar in blst's memory.
pub type Scalar = Cell<Limbs>;

/// The group order r. It is 1 modulo 2³², so each quotient digit is just a negation.
const ORDER: Limbs = [1, 0xffff_ffff, 0xfffe_5bfe, 0x53bd_a402, 0x09a1_d805, 0x3339_d808, 0x299d_7d48, 0x73ed_a753];

/// a · b / 2²⁵⁶ mod r. One operand may be any 256-bit integer.
#[inline(always)]
pub fn mul(a: Limbs, b: Limbs) -> Limbs {
    const LOW: u64 = u32::MAX as u64;
    // The top limb may have a 33rd bit.
    let mut sum = [0u64; 8];
    for a in a.map(u64::from) {
        let mut product = sum[0] + a * u64::from(b[0]);
        let digit = product.wrapping_neg() & LOW;
        let mut reduced = (product & LOW) + digit;
        seq!(J in 1..8 {
            product = (product >> 32) + (sum[J] & LOW) + a * u64::from(b[J]);
            reduced = (reduced >> 32) + (product & LOW) + digit * u64::from(ORDER[J]);
            sum[J - 1] = reduced & LOW;
        });
        sum[7] = (sum[7] >> 32) + (product >> 32) + (reduced >> 32);
    }

    let mut borrow = 0;
    let less_order = seq!(J in 0..8 { [#({
        borrow = (borrow >> 32) + sum[J] as i64 - i64::from(ORDER[J]);
        borrow as u32
    },)*] });
    if borrow < 0 { sum.map(|limb| limb as u32) } else { less_order }
}
