//! The form in which elements are multiplied, and the plan by which both multipliers reduce a product.
//!
//! Eight limbs of 48 bits make exactly blst's Montgomery radix R, and each fits a double with room to spare.
//!
//! Textbook Montgomery reduction clears a product's low limbs one after another, and a processor spends most of it
//! waiting. Here the seven lowest are cleared at once. With T = Σ tᵢ · 2⁴⁸ⁱ and Fᵢ = 2⁴⁸⁽ⁱ⁻⁷⁾ mod p,
//!
//! ```text
//! X = Σ(i < 7) tᵢ · Fᵢ  +  Σ(i ≥ 7) tᵢ · 2⁴⁸⁽ⁱ⁻⁷⁾   ≡   T / 2³³⁶   (mod p).
//! ```
//!
//! One ordinary step, (X + q · p) / 2⁴⁸, finishes. That fixes q only modulo 2⁴⁸, so we take the first such q above
//! −X / p, and the result lands in [0, p) without a final subtraction. The estimate of X / p is good to 2¹³, so about
//! one result in 2³⁵ is off by p, as those next to 0 or p may be. `Element::make_canonical` corrects them.

use crate::words::{P, Words};
use core::ops::Range;

pub const BITS: u32 = 48;
pub const MASK: i64 = (1 << BITS) - 1;
pub const RADIX: f64 = (1u64 << BITS) as f64;

/// Σ limb[i] · 2⁴⁸ⁱ.
pub type Limbs = [i64; 8];

/// The modulus, in limbs of at most 2⁴⁷ in magnitude.
pub const MODULUS: Limbs = centred(split(P, MASK));

/// −1/p mod 2⁴⁸, the Montgomery constant.
pub const MINUS_INVERSE: i64 = -0x3_0003_0003;
const _: () = assert!(MODULUS[0].wrapping_mul(MINUS_INVERSE) & MASK == MASK);

/// The factors Fᵢ, within ±p/2 and in limbs of at most 2⁴⁷ in magnitude.
pub const FOLDS: [Limbs; 7] = {
    let mut folds = [[0; 8]; 7];
    let mut power = [1, 0, 0, 0, 0, 0, 0, 0];
    let mut i = 7;
    while i > 0 {
        i -= 1;
        power = over_radix(power);
        folds[i] = power;
    }
    folds
};

/// The indices i for which a[i] · b[column − i] exists.
pub const fn rows(column: usize) -> Range<usize> {
    column.saturating_sub(7)..if column < 8 { column + 1 } else { 8 }
}

/// Cuts words into limbs. `mask` is [`MASK`], which a caller may have reason to hide from the compiler.
#[inline(always)]
pub const fn split([a, b, c, d, e, f]: Words, mask: i64) -> Limbs {
    let bits = [a, span(a, b, 48), span(b, c, 32), span(c, c, 16), d, span(d, e, 48), span(e, f, 32), span(f, f, 16)];
    seq_macro::seq!(I in 0..8 { [#(bits[I] as i64 & mask,)*] })
}

/// The 64 bits that start `shift` bits into `low`.
const fn span(low: u64, high: u64, shift: u32) -> u64 {
    low >> shift | high << (64 - shift)
}

/// The inverse of [`split`]. All limbs but the top one must lie in [0, 2⁴⁸).
#[inline(always)]
pub fn join(limbs: Limbs) -> Words {
    let [a, b, c, d, e, f, g, h] = limbs.map(|limb| limb as u64);
    [a | b << 48, b >> 16 | c << 32, c >> 32 | d << 16, e | f << 48, f >> 16 | g << 32, g >> 32 | h << 16]
}

/// x / 2⁴⁸ mod p, by one Montgomery step.
const fn over_radix(x: Limbs) -> Limbs {
    let digit = signed_digit(x[0].wrapping_mul(MINUS_INVERSE)) as i128;
    let mut result = [0; 8];
    let mut carry = (x[0] as i128 + digit * MODULUS[0] as i128) >> BITS;
    let mut i = 1;
    while i < 8 {
        carry += x[i] as i128 + digit * MODULUS[i] as i128;
        result[i - 1] = carry as i64 & MASK;
        carry >>= BITS;
        i += 1;
    }
    result[7] = carry as i64;
    centred(result)
}

const fn centred(mut limbs: Limbs) -> Limbs {
    let mut i = 0;
    while i < 7 {
        let digit = signed_digit(limbs[i]);
        limbs[i + 1] += (limbs[i] - digit) >> BITS;
        limbs[i] = digit;
        i += 1;
    }
    limbs
}

const fn signed_digit(x: i64) -> i64 {
    x << (64 - BITS) >> (64 - BITS)
}
