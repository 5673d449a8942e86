//! Field elements as blst stores them: six 64-bit words, least significant first, in Montgomery form with R = 2³⁸⁴.

use core::cell::Cell;
use seq_macro::seq;

/// A 384-bit integer.
pub type Words = [u64; 6];

/// The modulus, a little under R / 9.8.
pub const P: Words = [
    0xb9fe_ffff_ffff_aaab,
    0x1eab_fffe_b153_ffff,
    0x6730_d2a0_f6b0_f624,
    0x6477_4b84_f385_12bf,
    0x4b1b_a7b6_434b_acd7,
    0x1a01_11ea_397f_e69a,
];

/// factor · p, modulo 2³⁸⁴.
pub const fn multiple_of_p(factor: i64) -> Words {
    let mut words = P;
    let mut carry = 0;
    let mut i = 0;
    while i < 6 {
        carry += P[i] as i128 * factor as i128;
        words[i] = carry as u64;
        carry >>= 64;
        i += 1;
    }
    words
}

/// blst's limbs have 32 bits on this target, and it aligns elements no further.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Word(u64);

/// An element in blst's memory. It is made of cells because blst's outputs often alias its inputs.
#[repr(transparent)]
pub struct Element([Cell<Word>; 6]);

impl Element {
    pub fn new(words: Words) -> Self {
        Self(words.map(|word| Cell::new(Word(word))))
    }

    #[inline(always)]
    pub fn word(&self, i: usize) -> u64 {
        self.0[i].get().0
    }

    #[inline(always)]
    pub fn set_word(&self, i: usize, word: u64) {
        self.0[i].set(Word(word));
    }

    #[inline(always)]
    pub fn get(&self) -> Words {
        seq!(I in 0..6 { [#(self.word(I),)*] })
    }

    #[inline(always)]
    pub fn set(&self, words: Words) {
        seq!(I in 0..6 { self.set_word(I, words[I]); });
    }

    /// Brings a two's complement value from [−p, 2p) into [0, p). Callers have aimed for that range already, and the
    /// top word alone usually shows that they hit it.
    #[inline(always)]
    pub fn make_canonical(&self) {
        if self.word(5) >= P[5] {
            self.correct();
        }
    }

    #[cold]
    #[inline(never)]
    fn correct(&self) {
        let is_negative = |words: &Words| (words[5] as i64) < 0;
        let mut words = self.get();
        let step = if is_negative(&words) { &P } else { &const { multiple_of_p(-1) } };
        let mut carry = 0;
        for (word, step) in words.iter_mut().zip(step) {
            carry += u128::from(*word) + u128::from(*step);
            *word = carry as u64;
            carry >>= 64;
        }
        if !is_negative(&words) {
            self.set(words);
        }
    }
}
