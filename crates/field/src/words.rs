//! Field elements as blst stores them: six 64-bit words, least significant first, in Montgomery form with R = 2³⁸⁴.

use core::array::from_fn;

/// A 384-bit integer. blst's limbs have 32 bits on this target, hence the alignment.
#[derive(Clone, Copy, PartialEq)]
#[repr(C, packed(4))]
pub struct Words(pub [u64; 6]);

/// The modulus, a little under R / 9.8.
pub const P: Words = Words([
    0xb9fe_ffff_ffff_aaab,
    0x1eab_fffe_b153_ffff,
    0x6730_d2a0_f6b0_f624,
    0x6477_4b84_f385_12bf,
    0x4b1b_a7b6_434b_acd7,
    0x1a01_11ea_397f_e69a,
]);

impl Words {
    pub const ZERO: Self = Self([0; 6]);

    /// R mod p.
    pub const MONTGOMERY_ONE: Self = P.times(-9);

    /// The product with a small integer, modulo 2³⁸⁴.
    pub const fn times(self, factor: i64) -> Self {
        let mut product = [0; 6];
        let mut carry = 0;
        let mut i = 0;
        while i < 6 {
            carry += self.0[i] as i128 * factor as i128;
            product[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        Self(product)
    }

    /// Brings a two's complement value from (−p, 2p) into [0, p). Callers have aimed for that range already, and the
    /// top word alone nearly always shows that they hit it.
    #[inline(always)]
    pub fn canonical(self) -> Self {
        if self.0[5] < P.0[5] { self } else { self.corrected() }
    }

    #[cold]
    #[inline(always)]
    fn corrected(self) -> Self {
        let negative = self.is_negative();
        let moved = self.wrapping_add(if negative { P } else { const { P.times(-1) } });
        if moved.is_negative() { self } else { moved }
    }

    fn is_negative(self) -> bool {
        (self.0[5] as i64) < 0
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        let mut carry = false;
        Self(from_fn(|i| {
            let (sum, first) = self.0[i].overflowing_add(other.0[i]);
            let (sum, second) = sum.overflowing_add(carry.into());
            carry = first | second;
            sum
        }))
    }
}
