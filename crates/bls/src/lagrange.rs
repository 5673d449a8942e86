//! Lagrange coefficients at zero, over their least common denominator.
//!
//! For ascending indices, λᵢ = Π xⱼ / (xⱼ − xᵢ) over j ≠ i is (−1)ⁱ·Nᵢ / D. The Nᵢ have about 100
//! bits for 42 signers out of 63, so multiplying by them is cheaper than by the λᵢ modulo r.
//!
//! They are found prime by prime, with no division. Up to a factor that all share, |λᵢ| is
//! 1 / Π |y − xᵢ| over the other nodes y, zero included. A prime p divides that product once for
//! each node and each power of p modulo which the node equals xᵢ. Nᵢ takes p as many times as its
//! count falls short of the largest. The λᵢ sum to one, so the signed Nᵢ sum to D.

use core::ops::Neg;

use crate::curve::Scalar;
use crate::{Error, Result};

/// The largest share index: that of the last signer a committee can hold.
const MAX_INDEX: u32 = 1 << 16;

/// λᵢ = (−1)ⁱ · `numerators[i]` / `denominator`.
pub struct Coefficients<S> {
    /// The magnitudes Nᵢ. Past about 150 signers they wrap modulo r, and are still right.
    pub numerators: Vec<S>,
    /// The common denominator D.
    pub denominator: S,
}

/// The coefficients for strictly ascending, nonzero indices.
pub fn at_zero<S: Scalar>(indices: &[u32]) -> Result<Coefficients<S>> {
    let (&first, &last) = indices.first().zip(indices.last()).ok_or(Error::TooFewSigners)?;
    if first == 0 || last > MAX_INDEX || !indices.is_sorted_by(|a, b| a < b) {
        return Err(Error::BadShare);
    }
    let mut products = vec![Product::ONE; indices.len()];
    for prime in (2..=last).filter(|&candidate| is_prime(candidate)) {
        let counts = multiplicities(indices, prime, last);
        let largest = counts.iter().copied().max().unwrap_or(0);
        for (product, count) in products.iter_mut().zip(counts) {
            (count..largest).for_each(|_| product.multiply(prime));
        }
    }
    let numerators: Vec<S> = products.into_iter().map(Product::value).collect();
    let denominator = alternate(numerators.iter().copied()).fold(0.into(), S::add);
    Ok(Coefficients { numerators, denominator })
}

/// Gives the terms the signs of the coefficients: +, −, +, …
pub fn alternate<T: Neg<Output = T>>(terms: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    terms.enumerate().map(|(i, term)| if i % 2 == 0 { term } else { -term })
}

fn is_prime(candidate: u32) -> bool {
    (2..=candidate.isqrt()).all(|divisor| !candidate.is_multiple_of(divisor))
}

/// How often `prime` divides each index's product of distances, plus a constant.
fn multiplicities(indices: &[u32], prime: u32, last: u32) -> Vec<u32> {
    let mut counts = vec![0; indices.len()];
    let powers = core::iter::successors(Some(prime), |power| power.checked_mul(prime));
    for power in powers.take_while(|&power| power <= last) {
        let mut nodes_by_residue = vec![0; power as usize];
        nodes_by_residue[0] = 1;
        for index in indices {
            nodes_by_residue[(index % power) as usize] += 1;
        }
        for (count, index) in counts.iter_mut().zip(indices) {
            *count += nodes_by_residue[(index % power) as usize];
        }
    }
    counts
}

/// A product of small factors, gathered in a machine word between field multiplications.
#[derive(Clone)]
struct Product<S> {
    settled: Option<S>,
    word: u64,
}

impl<S: Scalar> Product<S> {
    const ONE: Self = Self { settled: None, word: 1 };

    fn multiply(&mut self, factor: u32) {
        if self.word > u64::MAX / u64::from(MAX_INDEX) {
            *self = Self { settled: Some(self.clone().value()), word: 1 };
        }
        self.word *= u64::from(factor);
    }

    fn value(self) -> S {
        let word = S::from(self.word);
        self.settled.map_or(word, |settled| settled * word)
    }
}
