//! What the schemes need from a pairing-friendly curve.

use core::fmt::Debug;
use core::ops::{Add, Mul, Neg};

use crate::weights::Weights;
use crate::{Error, Result};

/// An integer modulo the order r of the groups.
pub trait Scalar: Copy + Debug + Eq + From<u64> + Add<Output = Self> + Mul<Output = Self> + Neg<Output = Self> {
    /// Derives a nonzero scalar from a seed. Different labels give independent scalars.
    fn derive(seed: &[u8; 32], label: &[u8]) -> Self;

    /// Reads a little-endian integer, unless it is r or more.
    fn from_le_bytes(bytes: [u8; 32]) -> Option<Self>;

    /// The integer below r, little-endian.
    fn to_le_bytes(self) -> [u8; 32];

    /// The multiplicative inverse; zero for zero.
    fn inverse(self) -> Self;
}

/// A point on one of the two curves. It may lie outside the subgroup of order r.
pub trait Point: Copy + Debug + Eq + Neg<Output = Self> {
    /// The field of exponents.
    type Scalar: Scalar;

    /// The standard generator of the subgroup.
    fn generator() -> Self;

    /// Hashes to the subgroup under a domain separation tag (RFC 9380).
    fn hash(message: &[u8], tag: &[u8]) -> Self;

    /// Reads any point of the curve. The caller owes the subgroup and identity checks.
    fn decompress_unchecked(bytes: &[u8]) -> Result<Self>;

    /// The standard compressed encoding.
    fn compress(&self) -> Vec<u8>;

    /// Whether this is the point at infinity.
    fn is_identity(&self) -> bool;

    /// Whether this lies in the subgroup of order r.
    fn in_subgroup(&self) -> bool;

    /// `scalar · self`, for a point of the subgroup.
    fn times(&self, scalar: Self::Scalar) -> Self;

    /// `Σ points[i]`.
    fn sum(points: &[Self]) -> Self;

    /// `Σ weights[i] · points[i]`, given one weight for each point.
    fn weighted_sum(points: &[Self], weights: &Weights) -> Result<Self>;

    /// Refuses the identity.
    fn non_identity(self) -> Result<Self> {
        (!self.is_identity()).then_some(self).ok_or(Error::Identity)
    }

    /// Reads a point of the subgroup, which may be the identity.
    fn decompress(bytes: &[u8]) -> Result<Self> {
        let point = Self::decompress_unchecked(bytes)?;
        point.in_subgroup().then_some(point).ok_or(Error::OutsideSubgroup)
    }
}

/// A pairing, with one of its groups chosen to hold signatures and the other keys.
pub trait Placement {
    /// The field of secret keys.
    type Scalar: Scalar;
    /// The group of public keys.
    type Key: Point<Scalar = Self::Scalar>;
    /// The group of signatures and hashed messages.
    type Signature: Point<Scalar = Self::Scalar>;

    /// The domain separation tag of messages.
    const MESSAGE_TAG: &[u8];
    /// The domain separation tag of possession proofs.
    const POSSESSION_TAG: &[u8];

    /// Whether `e(g, signature) = Π e(key, hashed)`, by one Miller loop for each pairing and one
    /// final exponentiation. False if any point is the identity.
    fn pairings_match(signature: &Self::Signature, keys: &[Self::Key], hashed: &Self::Signature) -> bool;
}
