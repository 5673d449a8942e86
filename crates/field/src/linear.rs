//! Sums, differences and small multiples modulo p, all in one pass over the words.
//!
//! WebAssembly has no carry flag, so the usual two passes (add, then try subtracting p) are expensive. Here the top
//! words predict which multiple of p to take off, and each carry is recovered from the upper halves of the words.

use crate::words::{P, Words};
use seq_macro::seq;

/// −q·p, with what [`combine`] needs of each word's upper half.
#[repr(align(128))]
struct Multiple {
    words: [u64; 6],
    /// Includes the 2³¹ that makes a later shift round to nearest.
    upper_halves: [i64; 6],
}

const LEAST_QUOTIENT: i64 = -2;

static MULTIPLES: [Multiple; 16] = seq!(Q in 0..16 { [#(multiple(LEAST_QUOTIENT + Q),)*] });

const fn multiple(quotient: i64) -> Multiple {
    let words = P.times(-quotient).0;
    let upper_halves = seq!(I in 0..6 { [#(upper_half(words[I]) + (1 << 31),)*] });
    Multiple { words, upper_halves }
}

const fn upper_half(word: u64) -> i64 {
    (word >> 32) as i64
}

/// Σ factor · value mod p, for a sum between −p and 13p.
#[inline(always)]
pub fn combine<const N: usize>(terms: [(i64, &Words); N]) -> Words {
    let wrapped = |i: usize| terms.iter().fold(0u64, |sum, (k, a)| sum.wrapping_add(a.0[i].wrapping_mul(*k as u64)));
    let upper = |i: usize| terms.iter().map(|(k, a)| k * upper_half(a.0[i])).sum::<i64>();

    // Off by one, for `canonical` to correct, about once in 2²⁴ sums.
    let quotient = (upper(5) * const { (1 << 58) / upper_half(P.0[5]) }) >> 58;
    let multiple = &MULTIPLES[(quotient - LEAST_QUOTIENT) as usize % MULTIPLES.len()];

    let mut carry = 0;
    let mut next_word = |i: usize| {
        let word = wrapped(i).wrapping_add(multiple.words[i]).wrapping_add_signed(carry);
        // The upper halves add up to carry · 2³² + upper_half(word), give or take the few units that the lower
        // halves passed up. Rounding removes those.
        carry = (upper(i) + multiple.upper_halves[i] - upper_half(word)) >> 32;
        word
    };
    Words(seq!(I in 0..6 { [#(next_word(I),)*] })).canonical()
}
