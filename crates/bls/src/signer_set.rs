//! Who stands behind a multisignature.

use crate::{Error, Result};

/// A replica's place in the committee, from 0.
pub type Signer = u16;

/// One or more distinct signers, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignerSet(Vec<Signer>);

impl SignerSet {
    /// Refuses an empty list and any repeat: a signer who is counted twice inflates a quorum.
    pub fn new(mut signers: Vec<Signer>) -> Result<Self> {
        signers.sort_unstable();
        if signers.is_empty() {
            Err(Error::TooFewSigners)
        } else if signers.windows(2).any(|pair| pair[0] == pair[1]) {
            Err(Error::RepeatedSigner)
        } else {
            Ok(Self(signers))
        }
    }

    /// The signers, ascending.
    pub fn as_slice(&self) -> &[Signer] {
        &self.0
    }
}
