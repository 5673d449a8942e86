//! The public keys that votes are checked against.

use crate::curve::Placement;
use crate::keys::PublicKey;
use crate::signer_set::{Signer, SignerSet};
use crate::{Error, Result};

/// What a committee's votes combine into.
pub enum Certificate<P: Placement> {
    /// Their sum, with its signers.
    Multisig,
    /// The signature of the key that the dealer split.
    Threshold {
        /// How many shares it takes.
        k: u16,
        /// The public half of the key.
        group_key: PublicKey<P>,
    },
}

/// The signers' keys. A tree's inner node needs only those of its subtree.
pub struct Committee<P: Placement> {
    pub(crate) certificate: Certificate<P>,
    keys: Vec<Option<P::Key>>,
}

impl<P: Placement> Committee<P> {
    /// The caller owes each key's [`PublicKey::verify_possession`], unless a dealer made the keys.
    pub fn new_unchecked(certificate: Certificate<P>, keys: &[Option<PublicKey<P>>]) -> Result<Self> {
        if matches!(certificate, Certificate::Threshold { k, .. } if k == 0 || usize::from(k) > keys.len()) {
            return Err(Error::BadThreshold);
        }
        let keys = keys.iter().map(|key| key.as_ref().map(PublicKey::point)).collect();
        Ok(Self { certificate, keys })
    }

    /// The key of each of the signers.
    pub fn keys_of(&self, signers: &SignerSet) -> Result<Vec<P::Key>> {
        let key_of = |&signer: &Signer| self.keys.get(usize::from(signer)).copied().flatten();
        signers.as_slice().iter().map(|signer| key_of(signer).ok_or(Error::UnknownSigner)).collect()
    }
}
