//! Inversion in Fp by division steps (Bernstein and Yang, "Fast constant-time gcd computation and modular
//! inversion", 2019), taken thirty at a time and only for as long as the input needs.

use crate::words::{Element, P, Words};
use seq_macro::seq;

const STEPS: u32 = 30;
const MASK: i64 = (1 << STEPS) - 1;

/// Σ limb[i] · 2³⁰ⁱ. Only the top limb is signed.
type Limbs = [i64; 13];

const MODULUS: Limbs = split(P);

/// R² mod p. Dividing it by a · R gives the inverse of a in Montgomery form.
const R_SQUARED: Limbs = split([
    0xf4df_1f34_1c34_1746,
    0x0a76_e6a6_09d1_04f1,
    0x8de5_476c_4c95_b6d5,
    0x67eb_88a9_939d_83c0,
    0x9a79_3e85_b519_952d,
    0x1198_8fe5_92ca_e3aa,
]);

/// The inverse, or zero for zero.
pub fn invert(out: &Element, a: &Element) {
    // Throughout, f · R² ≡ d · a and g · R² ≡ e · a, and in the end f = ±1.
    let (mut f, mut g) = (MODULUS, split(a.get()));
    let (mut d, mut e) = ([0; 13], R_SQUARED);
    let mut delta = 1;
    while g.iter().any(|&limb| limb != 0) {
        let matrix = divide_steps(&mut delta, f[0], g[0]);
        transform::<false>(matrix, &mut f, &mut g);
        transform::<true>(matrix, &mut d, &mut e);
    }

    // d lies in (−2p, p), so this lies in (−p, 2p).
    let (sign, lift) = if f[12] < 0 { (-1, 0) } else { (1, 1) };
    let mut carry = 0;
    out.set(join(seq!(I in 0..13 { [#({
        carry = (carry >> STEPS) + sign * d[I] + lift * MODULUS[I];
        carry & MASK
    },)*] })));
    out.make_canonical();
}

/// What thirty steps do to f and g, times 2³⁰. The magnitudes in a row add up to at most 2³⁰.
type Matrix = [[i64; 2]; 2];

fn divide_steps(delta: &mut i64, mut f: i64, mut g: i64) -> Matrix {
    let [[mut u, mut v], [mut q, mut r]] = [[1, 0], [0, 1]];
    let mut left = STEPS;
    loop {
        let zeros = (g | 1 << left).trailing_zeros();
        (g, u, v) = (g >> zeros, u << zeros, v << zeros);
        *delta += i64::from(zeros);
        left -= zeros;
        if left == 0 {
            return [[u, v], [q, r]];
        }
        if *delta > 0 {
            (*delta, f, g, u, v, q, r) = (-*delta, g, -f, q, r, -u, -v);
        }
        // No swap is due for 1 − δ steps, so as many bits of g can go at once. f · (f² − 2) is −1/f modulo 2⁶.
        let bits = (1 - *delta).min(left.into()).min(6);
        let times = g.wrapping_mul(f).wrapping_mul(f.wrapping_mul(f).wrapping_sub(2)) & ((1 << bits) - 1);
        (g, q, r) = (g + times * f, q + times * u, r + times * v);
    }
}

/// (x, y) ← matrix · (x, y) / 2³⁰. The division is exact, or else modulo p with x and y staying in (−2p, p).
#[inline(never)]
fn transform<const MODULAR: bool>(matrix: Matrix, x: &mut Limbs, y: &mut Limbs) {
    const INVERSE: i64 = -crate::limbs::MINUS_INVERSE;
    let multiples = matrix.map(|[s, t]| {
        // Count a negative value as p more, and then take off up to 2³⁰ · p to clear the low limb.
        let lift = (s & (x[12] >> 63)) + (t & (y[12] >> 63));
        let excess = (s * x[0] + t * y[0]).wrapping_mul(INVERSE).wrapping_add(lift) & MASK;
        if MODULAR { lift - excess } else { 0 }
    });
    let mut sums = [0; 2];
    seq!(I in 0..13 {
        sums = [0, 1].map(|row| {
            let [s, t] = matrix[row];
            (sums[row] >> STEPS) + s * x[I] + t * y[I] + multiples[row] * MODULUS[I]
        });
        if let Some(below) = usize::checked_sub(I, 1) {
            [x[below], y[below]] = sums.map(|sum| sum & MASK);
        }
    });
    [x[12], y[12]] = sums.map(|sum| sum >> STEPS);
}

/// The word in which a limb starts, and the bit in that word.
const fn position(limb: usize) -> (usize, usize) {
    (limb * STEPS as usize / 64, limb * STEPS as usize % 64)
}

const fn split(words: Words) -> Limbs {
    seq!(I in 0..13 { [#({
        let (word, bit) = position(I);
        let above = if word < 5 { words[word + 1] << 1 << (63 - bit) } else { 0 };
        (words[word] >> bit | above) as i64 & MASK
    },)*] })
}

fn join(limbs: Limbs) -> Words {
    let mut words = [0; 6];
    for (i, limb) in limbs.map(|limb| limb as u64).into_iter().enumerate() {
        let (word, bit) = position(i);
        words[word] |= limb << bit;
        if word < 5 {
            words[word + 1] |= limb >> 1 >> (63 - bit);
        }
    }
    words
}
