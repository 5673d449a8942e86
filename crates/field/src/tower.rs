//! Multiplication in Fp12, with lazy reduction (Aranha et al., "Faster explicit formulas for computing pairings over
//! ordinary curves", 2011): each element is unpacked once, and each coefficient of the result is reduced once.
//!
//! The tower is blst's: Fp6 = Fp2[v] / (v³ − ξ) with ξ = 1 + i, and Fp12 = Fp6[w] / (w² − v). All formulas are
//! identities over the integers, so what is reduced is the plain schoolbook coefficient: at most 22p² < 2.3 · R · p.
//!
//! Large values get a `let` of their own and come from functions that are not inlined. LLVM copies them otherwise.

use crate::codegen::streamed;
use crate::fp2::{self, Column, Fp2, Packed, Wide};
use core::convert::identity;

pub type PackedFp6 = [Packed; 3];
pub type PackedFp12 = [PackedFp6; 2];

type Fp6 = [Fp2; 3];
type WideFp6 = [Wide; 3];

#[inline(never)]
fn unpack(a: &PackedFp6) -> Fp6 {
    [Fp2::unpack(&a[0]), Fp2::unpack(&a[1]), Fp2::unpack(&a[2])]
}

#[inline(never)]
fn plus(a: &Fp6, b: &Fp6) -> Fp6 {
    [a[0].plus(&b[0]), a[1].plus(&b[1]), a[2].plus(&b[2])]
}

/// Coefficient `j` of a · v.
#[inline(always)]
fn times_v(a: impl Fn(usize) -> Column, j: usize) -> Column {
    if j == 0 { a(2).times_xi() } else { a(j - 1) }
}

#[inline(never)]
fn reduce(out: &Packed, column: impl Fn(usize) -> Column) {
    let wide = streamed(column);
    fp2::reduce(out, &wide);
}

#[inline(always)]
fn reduce_fp6(out: &PackedFp6, column: impl Fn(usize, usize) -> Column + Copy) {
    reduce(&out[0], move |k| column(0, k));
    reduce(&out[1], move |k| column(1, k));
    reduce(&out[2], move |k| column(2, k));
}

/// Karatsuba: six products instead of nine.
#[inline(never)]
fn product(a: &Fp6, b: &Fp6) -> WideFp6 {
    let t0 = a[0].times(&b[0]);
    let t1 = a[1].times(&b[1]);
    let t2 = a[2].times(&b[2]);
    let of_sums = |i: usize, j: usize| a[i].plus(&a[j]).times(&b[i].plus(&b[j]));
    let s01 = of_sums(0, 1);
    let s02 = of_sums(0, 2);
    let s12 = of_sums(1, 2);
    [
        streamed(|k| (s12[k] - t1[k] - t2[k]).times_xi() + t0[k]),
        streamed(|k| s01[k] - t0[k] - t1[k] + t2[k].times_xi()),
        streamed(|k| s02[k] - t0[k] - t2[k] + t1[k]),
    ]
}

#[inline(never)]
fn scaled(a: &Fp6, x: &Fp2) -> WideFp6 {
    [a[0].times(x), a[1].times(x), a[2].times(x)]
}

/// a · (x + y·v).
#[inline(never)]
fn sparse_product(a: &Fp6, x: &Fp2, y: &Fp2) -> WideFp6 {
    let t0 = a[0].times(x);
    let t1 = a[1].times(y);
    let s01 = a[0].plus(&a[1]).times(&x.plus(y));
    let a2x = a[2].times(x);
    let a2y = a[2].times(y);
    [streamed(|k| a2y[k].times_xi() + t0[k]), streamed(|k| s01[k] - t0[k] - t1[k]), streamed(|k| a2x[k] + t1[k])]
}

pub fn mul(out: &PackedFp12, a: &PackedFp12, b: &PackedFp12) {
    let a0 = unpack(&a[0]);
    let a1 = unpack(&a[1]);
    let b0 = unpack(&b[0]);
    let b1 = unpack(&b[1]);
    let low = product(&a0, &b0);
    let high = product(&a1, &b1);
    let sums = product(&plus(&a0, &a1), &plus(&b0, &b1));
    reduce_fp6(&out[0], |j, k| low[j][k] + times_v(|j| high[j][k], j));
    reduce_fp6(&out[1], |j, k| sums[j][k] - low[j][k] - high[j][k]);
}

/// a · (x + y·v + z·v·w), the shape of a line in the Miller loop.
pub fn mul_by_line(out: &PackedFp12, a: &PackedFp12, line: &PackedFp6) {
    let a0 = unpack(&a[0]);
    let a1 = unpack(&a[1]);
    let line = unpack(line);
    let [x, y, z] = &line;
    let low = sparse_product(&a0, x, y);
    let high_over_v = scaled(&a1, z);
    let sums = sparse_product(&plus(&a0, &a1), x, &y.plus(z));
    let high = |j, k| times_v(|j| high_over_v[j][k], j);
    reduce_fp6(&out[0], |j, k| low[j][k] + times_v(|j| high(j, k), j));
    reduce_fp6(&out[1], |j, k| sums[j][k] - low[j][k] - high(j, k));
}

/// Two products, since a₀² + a₁²·v = (a₀ + a₁)(a₀ + a₁·v) − a₀a₁ − a₀a₁·v.
pub fn square(out: &PackedFp12, a: &PackedFp12) {
    let a0 = unpack(&a[0]);
    let a1 = unpack(&a[1]);
    let twisted = [a0[0].plus(&a1[2].times_xi()), a0[1].plus(&a1[0]), a0[2].plus(&a1[1])];
    let cross = product(&a0, &a1);
    let sums = product(&plus(&a0, &a1), &twisted);
    reduce_fp6(&out[0], |j, k| sums[j][k] - cross[j][k] - times_v(|j| cross[j][k], j));
    reduce_fp6(&out[1], |j, k| cross[j][k] + cross[j][k]);
}

/// The square of an element of the cyclotomic subgroup, from three squares in Fp4 (Granger and Scott, "Faster
/// squaring in the cyclotomic subgroup of sixth degree extensions", 2010).
pub fn cyclotomic_square(out: &PackedFp12, a: &PackedFp12) {
    let a0 = unpack(&a[0]);
    let a1 = unpack(&a[1]);
    cyclotomic_pair([&a0[0], &a1[1]], [(&out[0][0], &a0[0]), (&out[1][1], &a1[1])], identity);
    cyclotomic_pair([&a1[0], &a0[2]], [(&out[0][1], &a0[1]), (&out[1][2], &a1[2])], identity);
    cyclotomic_pair([&a0[1], &a1[2]], [(&out[0][2], &a0[2]), (&out[1][0], &a1[0])], Column::times_xi);
}

/// With s + t·√ξ = (x + y·√ξ)², replaces one coefficient c by 3s − 2c, and another by 3 · twist(t) + 2c. Both are
/// below 18p² + 2 · R · p < 3.9 · R · p before reduction.
#[inline(always)]
fn cyclotomic_pair([x, y]: [&Fp2; 2], coefficients: [(&Packed, &Fp2); 2], twist: impl Fn(Column) -> Column) {
    let xx = x.squared();
    let yy = y.squared();
    let sum = x.plus(y).squared();
    let twice = |c: &Fp2, k| c.lifted(k) + c.lifted(k);
    let [(first, c0), (second, c1)] = coefficients;
    reduce(first, |k| (xx[k] + yy[k].times_xi()).tripled() - twice(c0, k));
    reduce(second, |k| twist(sum[k] - xx[k] - yy[k]).tripled() + twice(c1, k));
}
