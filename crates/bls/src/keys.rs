//! One signer: keys, signatures and proofs of possession, as in the IETF BLS signature draft.

use crate::curve::{Placement, Point, Scalar};
use crate::{Error, Result};

/// A nonzero scalar.
pub struct SecretKey<P: Placement>(P::Scalar);

/// A point of the key subgroup other than the identity.
pub struct PublicKey<P: Placement>(P::Key);

/// Maps a message to the point that gets signed.
pub fn hash_message<P: Placement>(message: &[u8]) -> P::Signature {
    P::Signature::hash(message, P::MESSAGE_TAG)
}

impl<P: Placement> SecretKey<P> {
    /// Refuses zero.
    pub fn new(scalar: P::Scalar) -> Result<Self> {
        (scalar != 0.into()).then_some(Self(scalar)).ok_or(Error::BadSecretKey)
    }

    /// Reads 32 big-endian bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut bytes: [u8; 32] = bytes.try_into().map_err(|_| Error::BadSecretKey)?;
        bytes.reverse();
        Self::new(P::Scalar::from_le_bytes(bytes).ok_or(Error::BadSecretKey)?)
    }

    /// 32 big-endian bytes.
    pub fn to_bytes(&self) -> [u8; 32] {
        let mut bytes = self.0.to_le_bytes();
        bytes.reverse();
        bytes
    }

    pub(crate) fn scalar(&self) -> P::Scalar {
        self.0
    }

    /// `sk · g`.
    pub fn public_key(&self) -> PublicKey<P> {
        PublicKey(P::Key::generator().times(self.0))
    }

    /// Algorithm 2: `sk · H(m)`, given `H(m)` from [`hash_message`].
    pub fn sign(&self, hashed: &P::Signature) -> P::Signature {
        hashed.times(self.0)
    }

    /// Signs the public key itself, which whoever built it from other people's keys cannot do.
    pub fn prove_possession(&self) -> P::Signature {
        self.sign(&self.public_key().possession_challenge())
    }
}

impl<P: Placement> PublicKey<P> {
    /// Reads and validates a compressed key.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        P::Key::decompress(bytes)?.non_identity().map(Self)
    }

    /// The key as a point.
    pub fn point(&self) -> P::Key {
        self.0
    }

    /// Whether `proof` came from [`SecretKey::prove_possession`] for this key.
    pub fn verify_possession(&self, proof: &P::Signature) -> bool {
        proof.in_subgroup() && P::pairings_match(proof, &[self.0], &self.possession_challenge())
    }

    fn possession_challenge(&self) -> P::Signature {
        P::Signature::hash(&self.0.compress(), P::POSSESSION_TAG)
    }
}
