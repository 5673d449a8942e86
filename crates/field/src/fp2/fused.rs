//! Fp2 on fused multiply-add, with the real part in one lane and the imaginary part in the other.
//!
//! Limbs are doubles, and [`Sum`] gets exact 96-bit products out of them. The idea is from Emmart, Zheng and Weems,
//! "Faster modular exponentiation using double precision floating point arithmetic on the GPU" (2018).

use super::Packed;
use crate::codegen::{in_memory, pin, reload_lane, streamed};
use crate::limbs::{BITS, FOLDS, Limbs, MASK, MINUS_INVERSE, MODULUS, RADIX, rows};
use core::arch::wasm32::*;
use core::ops::{Add, Sub};
use seq_macro::seq;

/// The same constant in both lanes.
macro_rules! both {
    ($lanes:ident, $value:expr) => {
        *in_memory!(v128, $lanes($value, $value))
    };
}

/// Within 2⁵¹ of this, doubles are one apart, so their bits count like integers.
const LOW: f64 = (3u64 << 51) as f64;
/// Within 2⁹⁹ of this, doubles are 2⁴⁸ apart, and their bits count in those units.
const HIGH: f64 = LOW * RADIX;
/// What the anchors contribute when the bits of a low part and a high part are added. A multiple of 2⁴⁸.
const ANCHORS: i64 = LOW.to_bits().wrapping_add(HIGH.to_bits()) as i64;

#[inline(always)]
fn low_anchor() -> v128 {
    both!(f64x2, LOW)
}

#[inline(always)]
fn high_anchor() -> v128 {
    both!(f64x2, HIGH)
}

/// An exact sum of products: (high − HIGH) + (low − LOW).
///
/// Adding x · y to `high` rounds it to a multiple of 2⁴⁸, provided that the sum stays below 2⁹⁹ in magnitude. What
/// was lost is an integer of at most 2⁴⁷, so a second multiply-add computes it exactly, if it is fused.
#[derive(Clone, Copy)]
struct Sum {
    high: v128,
    low: v128,
}

impl Sum {
    #[inline(always)]
    fn zero() -> Self {
        Self { high: high_anchor(), low: low_anchor() }
    }

    #[inline(always)]
    fn plus_product(self, x: v128, y: v128) -> Self {
        let high = f64x2_relaxed_madd(x, y, self.high);
        let lost = f64x2_relaxed_madd(x, y, f64x2_sub(self.high, high));
        Self { high, low: f64x2_add(self.low, lost) }
    }
}

/// The nearest multiple of 2⁴⁸.
#[inline(always)]
fn round_to_radix(x: v128) -> v128 {
    f64x2_sub(f64x2_add(x, high_anchor()), high_anchor())
}

/// The low 48 bits of integers, as doubles.
#[inline(always)]
fn low_limb(bits: v128) -> v128 {
    f64x2_sub(v128_or(v128_and(bits, both!(i64x2, MASK)), low_anchor()), low_anchor())
}

/// Limbs of at most 2⁴⁸ in magnitude, the top one clearly less. So a column of eight products stays below 2⁹⁹.
pub struct Fp2([v128; 8]);

/// A 64-bit integer for each part. One product contributes less than 2⁵³.
#[derive(Clone, Copy)]
pub struct Column(v128);

pub type Wide = [Column; 16];

/// Adds the columns of x · y to `base`, and with them [`ANCHORS`]. The limbs of y are kept in registers.
#[inline(always)]
fn product(x: impl Fn(usize) -> v128, y: impl Fn(usize) -> v128, base: impl Fn(usize) -> v128) -> Wide {
    let y = Fp2::from_fn(y).0;
    let mut high = high_anchor();
    streamed(move |k| {
        let mut sum = Sum::zero();
        for i in rows(k) {
            sum = sum.plus_product(x(i), y[k - i]);
        }
        let column = i64x2_add(i64x2_add(sum.low, high), base(k));
        high = sum.high;
        Column(column)
    })
}

impl Fp2 {
    #[inline(always)]
    fn from_fn(limb: impl Fn(usize) -> v128) -> Self {
        Self(seq!(I in 0..8 { [#(limb(I),)*] }))
    }

    #[inline(always)]
    pub fn unpack([re, im]: &Packed) -> Self {
        let [a, b, c, d, e, f] = seq!(I in 0..6 { [#(u64x2(re.word(I), im.word(I)),)*] });
        let span = |low, high, shift| v128_or(u64x2_shr(low, shift), u64x2_shl(high, 64 - shift));
        let bits =
            [a, span(a, b, 48), span(b, c, 32), u64x2_shr(c, 16), d, span(d, e, 48), span(e, f, 32), u64x2_shr(f, 16)];
        Self::from_fn(|i| low_limb(bits[i]))
    }

    /// Brings limbs of a few bits more back to about 2⁴⁷, all at once.
    #[inline(always)]
    fn carried(limb: impl Fn(usize) -> v128) -> Self {
        Self::from_fn(|i| {
            let kept = if i == 7 { limb(i) } else { f64x2_sub(limb(i), round_to_radix(limb(i))) };
            if i == 0 { kept } else { f64x2_relaxed_madd(round_to_radix(limb(i - 1)), both!(f64x2, 1.0 / RADIX), kept) }
        })
    }

    #[inline(never)]
    pub fn plus(&self, other: &Self) -> Self {
        Self::carried(|i| f64x2_add(self.0[i], other.0[i]))
    }

    /// A limb of self · i.
    #[inline(always)]
    fn turned(&self, i: usize) -> v128 {
        v128_xor(i64x2_shuffle::<1, 0>(self.0[i], self.0[i]), *in_memory!(v128, f64x2(-0.0, 0.0)))
    }

    pub fn times_xi(&self) -> Self {
        Self::carried(|i| f64x2_add(self.0[i], self.turned(i)))
    }

    /// self · Re(other) + self · i · Im(other), one after the other so that the factors fit in registers.
    #[inline(never)]
    pub fn times(&self, other: &Self) -> Wide {
        let first = product(|i| reload_lane(&other.0[i], 0), |i| self.0[i], |_| both!(i64x2, ANCHORS.wrapping_mul(-2)));
        product(|i| reload_lane(&other.0[i], 1), |i| self.turned(i), |k| first[k].0)
    }

    /// (re + im) · (re − im) in one lane, and 2re · im in the other.
    #[inline(never)]
    pub fn squared(&self) -> Wide {
        let a = &self.0;
        let left = Self::carried(|i| f64x2_add(i64x2_shuffle::<0, 0>(a[i], a[i]), i64x2_shuffle::<1, 0>(a[i], a[i])));
        let right = |i: usize| f64x2_sub(a[i], i64x2_shuffle::<1, 2>(a[i], f64x2(0.0, 0.0)));
        product(move |i| left.0[i], right, |_| both!(i64x2, -ANCHORS))
    }

    /// Column `k` of self · R, which reduces to self.
    #[inline(always)]
    pub fn lifted(&self, k: usize) -> Column {
        let anchor = low_anchor();
        Column(if k < 8 { i64x2(0, 0) } else { i64x2_sub(f64x2_add(self.0[k - 8], anchor), anchor) })
    }
}

impl Column {
    #[inline(always)]
    pub fn tripled(self) -> Self {
        // The hidden zero keeps LLVM from making this a multiplication, which takes engines eight instructions.
        self + self + Self(v128_xor(self.0, both!(i64x2, 0)))
    }

    #[inline(always)]
    pub fn times_xi(self) -> Self {
        self + Self(i64x2_shuffle::<1, 2>(i64x2_neg(self.0), self.0))
    }
}

impl Add for Column {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(i64x2_add(self.0, other.0))
    }
}

impl Sub for Column {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(i64x2_sub(self.0, other.0))
    }
}

const fn in_both_lanes(limbs: Limbs) -> [v128; 8] {
    seq!(I in 0..8 { [#(f64x2(limbs[I] as f64, limbs[I] as f64),)*] })
}

/// Added to a column to make it positive, because x86 has no arithmetic shift for these lanes. Each carry then
/// brings along `LIFT >> BITS`, which the next column allows for.
const LIFT: i64 = 1 << 62;
const CARRIED_LIFT: i64 = LIFT >> BITS;
const HALF: i64 = 1 << (BITS - 1);

/// What the digits contribute to column `j` of X: seven products of at most about 2⁹⁴.
#[inline(always)]
fn fold(digits: &[v128; 7], j: usize) -> Sum {
    let folds = in_memory!([[v128; 8]; 7], seq!(I in 0..7 { [#(in_both_lanes(FOLDS[I]),)*] }));
    let mut sum = Sum::zero();
    seq!(I in 0..7 { sum = sum.plus_product(digits[I], folds[I][j]); });
    pin(sum.low);
    sum
}

/// The q of the last Montgomery step, from X's lowest column as an integer and its highest as the high part of a sum.
///
/// |X / p| < (7/4 + 4) · 2⁴⁸, so |q| < 2⁵¹, and q times a limb of p leaves a `Sum` room for the fold.
#[inline(always)]
fn quotient(bottom: v128, top: v128) -> v128 {
    let (bottom, inverse, high) = (low_limb(bottom), both!(f64x2, MINUS_INVERSE as f64), high_anchor());
    // As in a `Sum`, what rounding loses is the product modulo 2⁴⁸. Then move it to within 2⁴⁷ of −X / p + 2⁴⁷.
    let residue = f64x2_relaxed_madd(bottom, inverse, f64x2_sub(high, f64x2_relaxed_madd(bottom, inverse, high)));
    let middle =
        f64x2_relaxed_madd(f64x2_sub(top, high), both!(f64x2, -1.0 / MODULUS[7] as f64), both!(f64x2, HALF as f64));
    f64x2_add(residue, round_to_radix(f64x2_sub(middle, residue)))
}

/// Stores wide / R mod p, by the plan in [`crate::limbs`].
#[inline(never)]
pub fn reduce(out: &Packed, wide: &Wide) {
    // Signed digits, by adding half the radix before the mask and taking it off after. They may exceed 2⁴⁷ by a
    // carry, so that none waits for its neighbour.
    let (lift, mask) = (both!(i64x2, LIFT + HALF), both!(i64x2, MASK));
    let (anchor, centre) = (low_anchor(), both!(f64x2, LOW + (HALF + CARRIED_LIFT) as f64));
    let mut carry = both!(i64x2, CARRIED_LIFT);
    let digits = seq!(K in 0..7 { [#({
        let column = i64x2_add(wide[K].0, lift);
        let digit = i64x2_add(v128_or(v128_and(column, mask), anchor), carry);
        carry = u64x2_shr(column, BITS);
        pin(f64x2_sub(digit, centre))
    },)*] });
    let unfolded = i64x2_add(i64x2_add(wide[7].0, both!(i64x2, LIFT - CARRIED_LIFT - LOW.to_bits() as i64)), carry);

    // The quotient takes long to arrive. The other folds fill that time.
    let (bottom, top) = (fold(&digits, 0), fold(&digits, 7));
    let quotient = pin(quotient(i64x2_add(unfolded, bottom.low), i64x2_add(top.high, wide[15].0)));
    let folded = seq!(J in 1..7 { [bottom, #(fold(&digits, J),)* top] });

    let modulus = in_memory!([v128; 8], in_both_lanes(MODULUS));
    let sum = |j: usize| if j < 8 { folded[j].plus_product(quotient, modulus[j]) } else { Sum::zero() };
    let mut below = sum(0);
    carry = pin(u64x2_shr(i64x2_add(unfolded, below.low), BITS));
    let limbs = seq!(J in 1..9 { [#({
        let sum = sum(J);
        let unfolded = i64x2_add(wide[7 + J].0, both!(i64x2, (LIFT - CARRIED_LIFT).wrapping_sub(ANCHORS)));
        let column = pin(i64x2_add(i64x2_add(i64x2_add(sum.low, below.high), unfolded), carry));
        (below, carry) = (sum, u64x2_shr(column, BITS));
        column
    },)*] });

    let word = |i: usize, shift| {
        v128_or(u64x2_shr(v128_and(limbs[i], both!(i64x2, MASK)), shift), u64x2_shl(limbs[i + 1], BITS - shift))
    };
    let words = [word(0, 0), word(1, 16), word(2, 32), word(4, 0), word(5, 16), word(6, 32)];
    out[0].set(words.map(|word| u64x2_extract_lane::<0>(word)));
    out[1].set(words.map(|word| u64x2_extract_lane::<1>(word)));
    out[0].make_canonical();
    out[1].make_canonical();
}

pub fn mul(out: &Packed, a: &Packed, b: &Packed) {
    let wide = Fp2::unpack(a).times(&Fp2::unpack(b));
    reduce(out, &wide);
}

pub fn square(out: &Packed, a: &Packed) {
    let wide = Fp2::unpack(a).squared();
    reduce(out, &wide);
}
