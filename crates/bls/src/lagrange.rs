//! Lagrange coefficients at zero, over their least common denominator.
//!
//! For ascending indices, λᵢ = Π xⱼ / (xⱼ − xᵢ) over j ≠ i is (−1)ⁱ·Nᵢ / D. The Nᵢ have about 100
//! bits for 42 signers out of 63, so multiplying by them is cheaper than by the λᵢ modulo r.
//!
//! They are found prime by prime, with no division. Up to a factor that all share, |λᵢ| is
//! 1 / Π |y − xᵢ| over the other nodes y, zero included. A prime p divides that product once for
//! each node and each power of p modulo which the node equals xᵢ. Nᵢ takes p as many times as its
//! count falls short of the largest. D is what the same rule gives for the node zero.

use core::ops::Neg;

use crate::curve::Scalar;
use crate::{Error, Result};

/// The largest share index: that of the last signer a committee can hold.
const MAX_INDEX: u32 = 1 << 16;

/// λᵢ = (−1)ⁱ · `numerators[i]` / `denominator`, little-endian and below r.
pub struct Coefficients {
    /// The magnitudes Nᵢ. Past about 150 signers they wrap modulo r, and are still right.
    pub numerators: Vec<[u8; 32]>,
    /// The common denominator D.
    pub denominator: [u8; 32],
}

/// The coefficients for strictly ascending, nonzero indices.
pub fn at_zero<S: Scalar>(indices: &[u32]) -> Result<Coefficients> {
    let (&first, &last) = indices.first().zip(indices.last()).ok_or(Error::TooFewSigners)?;
    if first == 0 || last > MAX_INDEX || !indices.is_sorted_by(|a, b| a < b) {
        return Err(Error::BadShare);
    }
    let nodes = [&[0], indices].concat();
    let mut products = vec![Product::<S>::ONE; nodes.len()];
    let mut census = Census::new(&nodes, last);
    for prime in (2..=last).filter(|&candidate| is_prime(candidate)) {
        let counts = census.multiplicities(prime);
        let largest = counts.iter().copied().max().unwrap_or(0);
        for (product, &count) in products.iter_mut().zip(counts) {
            (count..largest).for_each(|_| product.multiply(prime));
        }
    }
    let mut numerators: Vec<_> = products.into_iter().map(Product::value).collect();
    let denominator = numerators.remove(0);
    Ok(Coefficients { numerators, denominator })
}

/// Gives the terms the signs of the coefficients: +, −, +, …
pub fn alternate<T: Neg<Output = T>>(terms: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    terms.enumerate().map(|(i, term)| if i % 2 == 0 { term } else { -term })
}

fn is_prime(candidate: u32) -> bool {
    (2..=candidate.isqrt()).all(|divisor| !candidate.is_multiple_of(divisor))
}

/// Sorts the nodes into residue classes, in buffers that serve every prime.
struct Census<'a> {
    nodes: &'a [u32],
    last: u32,
    residues: Vec<u32>,
    nodes_by_residue: Vec<u32>,
    counts: Vec<u32>,
}

impl<'a> Census<'a> {
    fn new(nodes: &'a [u32], last: u32) -> Self {
        let each = || vec![0; nodes.len()];
        Self { nodes, last, residues: each(), nodes_by_residue: vec![0; last as usize], counts: each() }
    }

    /// How often `prime` divides each node's product of distances, plus a constant.
    fn multiplicities(&mut self, prime: u32) -> &[u32] {
        self.counts.fill(0);
        let powers = core::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= self.last) {
            let nodes_by_residue = &mut self.nodes_by_residue[..power as usize];
            nodes_by_residue.fill(0);
            for (residue, node) in self.residues.iter_mut().zip(self.nodes) {
                *residue = node % power;
                nodes_by_residue[*residue as usize] += 1;
            }
            for (count, &residue) in self.counts.iter_mut().zip(&self.residues) {
                *count += nodes_by_residue[residue as usize];
            }
        }
        &self.counts
    }
}

/// A product of small factors. They gather in a word, and words in an integer below r, so that it
/// takes one field multiplication for about 200 bits.
#[derive(Clone)]
struct Product<S> {
    settled: Option<S>,
    /// Little-endian, and below 2²²⁰ between calls.
    limbs: [u32; 8],
    word: u32,
}

impl<S: Scalar> Product<S> {
    const ONE: Self = Self { settled: None, limbs: [1, 0, 0, 0, 0, 0, 0, 0], word: 1 };

    fn multiply(&mut self, factor: u32) {
        if let Some(word) = self.word.checked_mul(factor) {
            self.word = word;
            return;
        }
        self.absorb_word();
        if self.limbs[7] != 0 || self.limbs[6] >> 28 != 0 {
            *self = Self { settled: Some(self.settle()), ..Self::ONE };
        }
        self.word = factor;
    }

    /// A short product never enters the field.
    fn value(mut self) -> [u8; 32] {
        self.absorb_word();
        if self.settled.is_some() { self.settle().to_le_bytes() } else { self.integer() }
    }

    fn absorb_word(&mut self) {
        let mut carry = 0;
        for limb in &mut self.limbs {
            carry += u64::from(*limb) * u64::from(self.word);
            *limb = carry as u32;
            carry >>= 32;
        }
    }

    fn integer(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        bytes.copy_from_slice(self.limbs.map(u32::to_le_bytes).as_flattened());
        bytes
    }

    fn settle(&self) -> S {
        let integer = S::from_le_bytes(self.integer()).expect("an integer below 2²⁵² is below r");
        self.settled.map_or(integer, |settled| settled * integer)
    }
}
