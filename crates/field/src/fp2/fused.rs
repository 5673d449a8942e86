//! Fp2 on fused multiply-add, with the real part in one lane and the imaginary part in the other.

use super::Packed;
use crate::limbs::{self, MINUS_INVERSE, MODULUS, RADIX, rows};
use core::arch::wasm32::*;
use seq_macro::seq;

type Operand = [v128; 8];

const fn both(x: f64) -> v128 {
    f64x2(x, x)
}

#[inline(always)]
#[allow(unsafe_code)]
fn load(place: &v128) -> v128 {
    // SAFETY: a reference is valid for reads.
    unsafe { core::ptr::read_volatile(place) }
}

macro_rules! constant {
    ($value:expr) => {{
        static VALUE: v128 = $value;
        load(&VALUE)
    }};
}

static MODULUS_LANES: Operand = seq!(I in 0..8 { [#(both(MODULUS[I] as f64),)*] });
const ANCHOR: f64 = (3u128 << 99) as f64;
const INTEGER: f64 = (3u64 << 51) as f64;

#[inline(always)]
fn fma(x: v128, y: v128, z: v128) -> v128 {
    f64x2_relaxed_madd(x, y, z)
}

struct Chain {
    high: v128,
    low: v128,
}

impl Chain {
    #[inline(always)]
    fn new(low: v128) -> Self {
        Self { high: constant!(both(ANCHOR)), low }
    }

    #[inline(always)]
    fn add_product(&mut self, x: v128, y: v128) {
        let high = fma(x, y, self.high);
        self.low = f64x2_add(self.low, fma(x, y, f64x2_sub(self.high, high)));
        self.high = high;
    }

    #[inline(always)]
    fn carry(&self) -> v128 {
        fma(self.high, constant!(both(1.0 / RADIX)), constant!(both(-ANCHOR / RADIX)))
    }
}

#[inline(always)]
fn product(a: &Operand, b: &Operand, base: &[v128; 16]) -> [v128; 16] {
    let mut out = *base;
    let mut carry = both(-0.0);
    seq!(K in 0..15 {
        let mut chain = Chain::new(base[K]);
        for i in rows(K) {
            chain.add_product(load(&a[i]), b[K - i]);
        }
        store(&mut out[K], f64x2_add(chain.low, carry));
        carry = chain.carry();
    });
    out[15] = f64x2_add(base[15], carry);
    out
}

#[inline(always)]
#[allow(unsafe_code)]
fn store(place: &mut v128, value: v128) {
    // SAFETY: a reference is valid for writes.
    unsafe { core::ptr::write_volatile(place, value) }
}

#[inline(always)]
fn reduce(columns: &[v128; 16]) -> Operand {
    let mut quotient = [both(0.0); 8];
    let mut result = [both(0.0); 8];
    let mut carry = both(-0.0);
    seq!(K in 0..15 {{
        let k: usize = K;
        let mut chain = Chain::new(load(&columns[k]));
        for i in rows(k).start..k.min(8) {
            chain.add_product(quotient[i], load(&MODULUS_LANES[k - i]));
        }
        let column = f64x2_add(chain.low, carry);
        carry = chain.carry();
        if k < 8 {
            let mut digit = Chain::new(both(-0.0));
            digit.add_product(column, constant!(both(MINUS_INVERSE as f64)));
            quotient[k % 8] = digit.low;
            carry = fma(digit.low, constant!(both(MODULUS[0] as f64 / RADIX)), fma(column, constant!(both(1.0 / RADIX)), carry));
        } else {
            result[k % 8] = column;
        }
    }});
    result[7] = f64x2_add(columns[15], carry);
    result
}

#[inline(always)]
fn carried(a: Operand) -> Operand {
    let mut out = a;
    let mut carry = both(-0.0);
    let anchor = constant!(both(ANCHOR));
    let scale = constant!(both(1.0 / RADIX));
    seq!(I in 0..7 {
        let high = f64x2_sub(f64x2_add(a[I], anchor), anchor);
        out[I] = f64x2_add(f64x2_sub(a[I], high), carry);
        carry = f64x2_mul(high, scale);
    });
    out[7] = f64x2_add(a[7], carry);
    out
}

#[inline(always)]
fn unpack(x: &Packed) -> Operand {
    let [a, b, c, d, e, f] = seq!(I in 0..6 { [#(u64x2(x[0].0[I], x[1].0[I]),)*] });
    let mask = constant!(i64x2(limbs::MASK, limbs::MASK));
    let integer = constant!(both(INTEGER));
    let limb = |bits| f64x2_sub(v128_or(v128_and(bits, mask), integer), integer);
    let funnel = |low, high, by| v128_or(u64x2_shr(low, by), u64x2_shl(high, 64 - by));
    [
        limb(a),
        limb(funnel(a, b, 48)),
        limb(funnel(b, c, 32)),
        limb(u64x2_shr(c, 16)),
        limb(d),
        limb(funnel(d, e, 48)),
        limb(funnel(e, f, 32)),
        limb(u64x2_shr(f, 16)),
    ]
}

#[inline(always)]
fn pack(a: Operand) -> Packed {
    let a = carried(a);
    let integer = constant!(both(INTEGER));
    let a = a.map(|limb| i64x2_sub(f64x2_add(limb, integer), integer));
    [limbs::pack(a.map(|limb| i64x2_extract_lane::<0>(limb))), limbs::pack(a.map(|limb| i64x2_extract_lane::<1>(limb)))]
}

const NOTHING: [v128; 16] = [both(-0.0); 16];

#[inline(always)]
pub fn mul(a: &Packed, b: &Packed) -> Packed {
    let (a, b) = (unpack(a), unpack(b));
    let sign = constant!(f64x2(-0.0, 0.0));
    let turned = a.map(|x| v128_xor(i64x2_shuffle::<1, 0>(x, x), sign));
    let first = product(&a, &b.map(|x| i64x2_shuffle::<0, 0>(x, x)), &NOTHING);
    pack(reduce(&product(&turned, &b.map(|x| i64x2_shuffle::<1, 1>(x, x)), &first)))
}

#[inline(always)]
pub fn square(a: &Packed) -> Packed {
    let a = unpack(a);
    let left = carried(a.map(|x| f64x2_add(i64x2_shuffle::<0, 0>(x, x), i64x2_shuffle::<1, 0>(x, x))));
    let right = a.map(|x| f64x2_sub(x, i64x2_shuffle::<1, 2>(x, both(0.0))));
    pack(reduce(&product(&left, &right, &NOTHING)))
}
