//! The form in which elements are multiplied: eight limbs of 48 bits.
//!
//! That is exactly blst's Montgomery radix, a limb fits a double with room to spare, and the modulus is kind to it:
//! its lowest limb, taken as signed, has only 15 bits.

use crate::words::{P, Words};
use core::ops::Range;

pub const BITS: u32 = 48;
pub const MASK: i64 = (1 << BITS) - 1;
pub const RADIX: f64 = (1u64 << BITS) as f64;

/// Σ limb[i] · 2⁴⁸ⁱ. Limbs are signed, and may outgrow 48 bits between carries.
pub type Limbs = [i64; 8];

/// The modulus, in limbs of at most 2⁴⁷ in magnitude.
pub const MODULUS: Limbs = centred(split(&P));

/// −1/p mod 2⁴⁸, the Montgomery constant.
pub const MINUS_INVERSE: i64 = -0x3_0003_0003;
const _: () = assert!(MODULUS[0].wrapping_mul(MINUS_INVERSE) & MASK == MASK);

/// The indices i for which a[i] · b[column − i] exists.
pub const fn rows(column: usize) -> Range<usize> {
    column.saturating_sub(7)..if column < 8 { column + 1 } else { 8 }
}

#[inline(always)]
pub const fn split(words: &Words) -> Limbs {
    const fn limb(bits: u64) -> i64 {
        bits as i64 & MASK
    }
    let [a, b, c, d, e, f] = words.0;
    [
        limb(a),
        limb(a >> 48 | b << 16),
        limb(b >> 32 | c << 32),
        limb(c >> 16),
        limb(d),
        limb(d >> 48 | e << 16),
        limb(e >> 32 | f << 32),
        limb(f >> 16),
    ]
}

/// The inverse of [`split`]. All limbs but the top one must lie in [0, 2⁴⁸).
#[inline(always)]
pub fn join(limbs: Limbs) -> Words {
    let [a, b, c, d, e, f, g, h] = limbs.map(|limb| limb as u64);
    Words([a | b << 48, b >> 16 | c << 32, c >> 32 | d << 16, e | f << 48, f >> 16 | g << 32, g >> 32 | h << 16])
}

/// The residue in [0, p) of a value whose limbs are below 2⁵³ and which is below 16p, in magnitude.
#[inline(always)]
pub fn pack(limbs: Limbs) -> Words {
    // Off by one, for `canonical` to correct, about once in 2²⁴ values.
    let quotient = ((limbs[7] >> 18) * const { (1 << 58) / (MODULUS[7] >> 18) }) >> 58;
    let mut carry = 0;
    join(core::array::from_fn(|i| {
        let sum = limbs[i] - quotient * MODULUS[i] + carry;
        carry = sum >> BITS;
        sum & MASK
    }))
    .canonical()
}

const fn centred(mut limbs: Limbs) -> Limbs {
    let mut i = 0;
    while i < 7 {
        let carry = (limbs[i] + (1 << (BITS - 1))) >> BITS;
        limbs[i] -= carry << BITS;
        limbs[i + 1] += carry;
        i += 1;
    }
    limbs
}
