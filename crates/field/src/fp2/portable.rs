//! Fp2 on top of the scalar multiplier for Fp.

use super::Packed;
use crate::codegen::streamed;
use crate::dual::Dual;
use crate::fp;
use crate::limbs::{BITS, Limbs, RADIX};
use crate::words::Element;
use core::array::from_fn;
use core::ops::{Add, Sub};
use seq_macro::seq;

pub struct Fp2 {
    re: Limbs,
    im: Limbs,
}

/// The real part, then the imaginary.
#[derive(Clone, Copy)]
pub struct Column([Dual; 2]);

pub type Wide = [Column; 15];

#[inline(always)]
fn plus(a: &Limbs, b: &Limbs) -> Limbs {
    from_fn(|i| a[i] + b[i])
}

#[inline(always)]
fn minus(a: &Limbs, b: &Limbs) -> Limbs {
    from_fn(|i| a[i] - b[i])
}

/// An unreduced product in Fp.
type Columns = [Dual; 15];

#[inline(never)]
fn product(a: &Limbs, b: &Limbs) -> Columns {
    let (a, b) = (fp::factor(a), fp::factor(b));
    seq!(K in 0..15 { [#(fp::product_column(&a, &b, K),)*] })
}

impl Fp2 {
    #[inline(never)]
    pub fn unpack([re, im]: &Packed) -> Self {
        Self { re: fp::split(re), im: fp::split(im) }
    }

    #[inline(never)]
    pub fn plus(&self, other: &Self) -> Self {
        Self { re: plus(&self.re, &other.re), im: plus(&self.im, &other.im) }
    }

    pub fn times_xi(&self) -> Self {
        Self { re: minus(&self.re, &self.im), im: plus(&self.re, &self.im) }
    }

    #[inline(never)]
    pub fn times(&self, other: &Self) -> Wide {
        self.karatsuba(other, |columns| streamed(|k| columns.get(k)))
    }

    #[inline(never)]
    pub fn squared(&self) -> Wide {
        let re = product(&plus(&self.re, &self.im), &minus(&self.re, &self.im));
        let half_im = product(&self.re, &self.im);
        streamed(|k| Column([re[k], half_im[k] + half_im[k]]))
    }

    /// Three products instead of four.
    #[inline(always)]
    fn karatsuba<T>(&self, other: &Self, consume: impl FnOnce(Karatsuba) -> T) -> T {
        let reals = product(&self.re, &other.re);
        let imaginaries = product(&self.im, &other.im);
        let sums = product(&plus(&self.re, &self.im), &plus(&other.re, &other.im));
        consume(Karatsuba { reals: &reals, imaginaries: &imaginaries, sums: &sums })
    }

    /// Column `k` of self · R, which reduces to self.
    #[inline(always)]
    pub fn lifted(&self, k: usize) -> Column {
        let part = |a: &Limbs| match k {
            ..8 => Dual::ZERO,
            8..14 => Dual::new(a[k - 8]),
            _ => Dual::new(a[6]) + Dual::new(a[7]) * Dual { wrapped: 1 << BITS, rounded: RADIX },
        };
        Column([part(&self.re), part(&self.im)])
    }
}

/// A product whose columns are put together only as they are needed.
struct Karatsuba<'a> {
    reals: &'a Columns,
    imaginaries: &'a Columns,
    sums: &'a Columns,
}

impl Karatsuba<'_> {
    #[inline(always)]
    fn get(&self, k: usize) -> Column {
        Column([self.reals[k] - self.imaginaries[k], self.sums[k] - self.reals[k] - self.imaginaries[k]])
    }
}

impl Column {
    #[inline(always)]
    pub fn tripled(self) -> Self {
        Self(self.0.map(|part| part * Dual::new(3)))
    }

    #[inline(always)]
    pub fn times_xi(self) -> Self {
        let [re, im] = self.0;
        Self([re - im, re + im])
    }
}

impl Add for Column {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl Sub for Column {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

/// Stores wide / R mod p.
#[inline(never)]
pub fn reduce(out: &Packed, wide: &Wide) {
    for (part, out) in out.iter().enumerate() {
        fp::reduce(out, |k| wide[k].0[part]);
    }
}

pub fn mul(out: &Packed, a: &Packed, b: &Packed) {
    Fp2::unpack(a).karatsuba(&Fp2::unpack(b), |columns| {
        fp::reduce(&out[0], |k| columns.get(k).0[0]);
        fp::reduce(&out[1], |k| columns.get(k).0[1]);
    });
}

/// One copy of the multiplier for both parts of a square, to spare the instruction cache.
#[inline(never)]
fn mul_part(out: &Element, a: &Limbs, b: &Limbs) {
    fp::mul_limbs(out, a, b);
}

pub fn square(out: &Packed, a: &Packed) {
    let Fp2 { re, im } = &Fp2::unpack(a);
    mul_part(&out[0], &plus(re, im), &minus(re, im));
    mul_part(&out[1], &plus(re, re), im);
}
