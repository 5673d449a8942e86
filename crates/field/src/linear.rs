//! Sums, differences and small multiples modulo p, all in one pass over the words.
//!
//! WebAssembly has no carry flag, so the usual two passes (add, then try subtracting p) are expensive. Here the top
//! words predict which multiple of p to take off, and each carry is recovered from the upper halves of the words.

use crate::codegen::{pin, rarely};
use crate::words::{Element, P, Words, multiple_of_p};
use seq_macro::seq;

/// −q·p, with what [`combine`] needs of each word's upper half.
#[repr(align(128))]
struct Multiple {
    words: Words,
    /// Includes the 2³¹ that makes a later shift round to nearest.
    upper_halves: [i64; 6],
}

/// For q from −2 to 13, at index q mod 16.
static MULTIPLES: [Multiple; 16] = seq!(Q in 0..16 { [#(multiple(if Q < 14 { Q } else { Q - 16 }),)*] });

const fn multiple(quotient: i64) -> Multiple {
    let words = multiple_of_p(-quotient);
    let upper_halves = seq!(I in 0..6 { [#(upper_half(words[I]) + (1 << 31),)*] });
    Multiple { words, upper_halves }
}

const fn upper_half(word: u64) -> i64 {
    (word >> 32) as i64
}

/// Sets `out` to Σ factor · value mod p, for a sum between −p and 13p. That covers blst's range check on bytes,
/// which adds zero to any 384-bit integer.
#[inline(always)]
pub fn combine<const N: usize>(out: &Element, terms: [(i64, &Element); N]) {
    let wrapped = |i| terms.iter().fold(0u64, |sum, (k, a)| sum.wrapping_add(a.word(i).wrapping_mul(*k as u64)));
    let upper = |i| terms.iter().map(|(k, a)| k * upper_half(a.word(i))).sum::<i64>();

    // Off by one, for `make_canonical` to correct, about once in 2²⁴ sums.
    let quotient = (upper(5) * const { (1 << 58) / upper_half(P[5]) }) >> 58;
    let multiple = &MULTIPLES[quotient as usize % MULTIPLES.len()];

    let mut carry = 0;
    seq!(I in 0..6 {
        // The upper halves add up to carry · 2³² + upper_half(word), give or take the few units that the lower
        // halves passed up. Rounding removes those.
        let halves = upper(I) + multiple.upper_halves[I];
        let carry_out = |word| (halves - upper_half(word)) >> 32;
        let sum = wrapped(I).wrapping_add(multiple.words[I]);
        let word = sum.wrapping_add_signed(carry);
        if I < 5 {
            // Unless the carry ripples through this word, the next one need not wait for it.
            carry = if (word ^ sum) as i64 >= 0 {
                carry_out(sum)
            } else {
                rarely();
                pin(carry_out(word))
            };
        }
        out.set_word(I, word);
    });
    out.make_canonical();
}
