//! One replica's working set for one phase: decoded signatures, named by slot.
//!
//! Each step is a call of its own, so that the caller chooses the verification strategy and can
//! time the steps apart. A signature is valid only once it has passed both
//! [`Collector::in_subgroup`] and [`Collector::verify_unchecked`].

use std::rc::Rc;

use crate::committee::{Certificate, Committee};
use crate::curve::{Placement, Point};
use crate::keys::hash_message;
use crate::signer_set::{Signer, SignerSet};
use crate::weights::Weights;
use crate::{Error, Result, multisig, threshold};

/// Names a signature that a collector holds.
pub type Slot = u32;

struct Entry<P: Placement> {
    signature: P::Signature,
    /// The signature should verify under the sum of these.
    keys: Vec<P::Key>,
    /// Absent from a weighted sum and from a recovered signature.
    signers: Option<SignerSet>,
}

/// Holds a phase's votes and whatever is computed from them.
pub struct Collector<P: Placement> {
    committee: Rc<Committee<P>>,
    hashed: Option<P::Signature>,
    entries: Vec<Entry<P>>,
}

impl<P: Placement> Collector<P> {
    /// An empty collector.
    pub fn new(committee: Rc<Committee<P>>) -> Self {
        Self { committee, hashed: None, entries: Vec::new() }
    }

    /// Decodes a vote or an aggregate: a point of the curve, other than the identity.
    pub fn add(&mut self, signers: Vec<Signer>, signature: &[u8]) -> Result<Slot> {
        self.push_signed(SignerSet::new(signers)?, Self::decode(signature)?)
    }

    /// Decodes a threshold signature.
    pub fn add_recovered(&mut self, signature: &[u8]) -> Result<Slot> {
        self.push_recovered(Self::decode(signature)?)
    }

    /// Hashes the message that the signatures are then verified against.
    pub fn hash(&mut self, message: &[u8]) {
        self.hashed = Some(hash_message::<P>(message));
    }

    /// Whether the signature lies in the subgroup of order r.
    pub fn in_subgroup(&self, slot: Slot) -> Result<bool> {
        Ok(self.entry(slot)?.signature.in_subgroup())
    }

    /// Algorithms 3, 6 and 7, which differ only in the key: one signer's, the sum of several, or
    /// the group's. The caller owes the subgroup check.
    pub fn verify_unchecked(&self, slot: Slot) -> Result<bool> {
        let entry = self.entry(slot)?;
        self.pairings_match(entry, &[P::Key::sum(&entry.keys)])
    }

    /// The verdict of [`Self::verify_unchecked`], by a Miller loop for every key instead of their sum.
    pub fn pair_every_key_unchecked(&self, slot: Slot) -> Result<bool> {
        let entry = self.entry(slot)?;
        self.pairings_match(entry, &entry.keys)
    }

    /// Weighs signatures and their keys alike. Under weights that the signers could not foresee,
    /// the sum verifies only if every term does, given that every term lies in the subgroup.
    pub fn weigh(&mut self, slots: &[Slot], weights: &Weights) -> Result<Slot> {
        let keys = self.gather(slots, |entry| Ok(P::Key::sum(&entry.keys)))?;
        let keys = vec![P::Key::weighted_sum(&keys, weights)?];
        let signature = self.weigh_signatures(slots, weights)?;
        Ok(self.push(Entry { signature, keys, signers: None }))
    }

    /// Combines votes or aggregates into the committee's kind of certificate.
    pub fn combine(&mut self, slots: &[Slot]) -> Result<Slot> {
        let parts = self.gather(slots, |entry| Ok((entry.signers.as_ref().ok_or(Error::BadCall)?, entry.signature)))?;
        match self.committee.certificate {
            Certificate::Multisig => {
                let (signers, signature) = multisig::merge(&parts)?;
                self.push_signed(signers, signature)
            }
            Certificate::Threshold { k, .. } => {
                let shares = parts.into_iter().map(|(signers, share)| match signers.as_slice() {
                    &[signer] => Ok((threshold::share_index(signer), share)),
                    _ => Err(Error::BadShare),
                });
                self.push_recovered(threshold::recover(k, shares.collect::<Result<_>>()?)?)
            }
        }
    }

    /// Recovers a threshold signature with the caller's Lagrange coefficients, of any length.
    pub fn recover_with(&mut self, slots: &[Slot], coefficients: &Weights) -> Result<Slot> {
        self.push_recovered(self.weigh_signatures(slots, coefficients)?.non_identity()?)
    }

    /// The signature's compressed bytes.
    pub fn encode(&self, slot: Slot) -> Result<Vec<u8>> {
        Ok(self.entry(slot)?.signature.compress())
    }

    fn decode(signature: &[u8]) -> Result<P::Signature> {
        P::Signature::decompress_unchecked(signature)?.non_identity()
    }

    fn pairings_match(&self, entry: &Entry<P>, keys: &[P::Key]) -> Result<bool> {
        let hashed = self.hashed.as_ref().ok_or(Error::BadCall)?;
        Ok(P::pairings_match(&entry.signature, keys, hashed))
    }

    fn weigh_signatures(&self, slots: &[Slot], weights: &Weights) -> Result<P::Signature> {
        P::Signature::weighted_sum(&self.gather(slots, |entry| Ok(entry.signature))?, weights)
    }

    fn entry(&self, slot: Slot) -> Result<&Entry<P>> {
        self.entries.get(slot as usize).ok_or(Error::BadCall)
    }

    fn gather<'a, T>(&'a self, slots: &[Slot], pick: impl Fn(&'a Entry<P>) -> Result<T>) -> Result<Vec<T>> {
        slots.iter().map(|&slot| pick(self.entry(slot)?)).collect()
    }

    fn push_signed(&mut self, signers: SignerSet, signature: P::Signature) -> Result<Slot> {
        let keys = self.committee.keys_of(&signers)?;
        Ok(self.push(Entry { signature, keys, signers: Some(signers) }))
    }

    fn push_recovered(&mut self, signature: P::Signature) -> Result<Slot> {
        let Certificate::Threshold { group_key, .. } = &self.committee.certificate else {
            return Err(Error::BadCall);
        };
        let keys = vec![group_key.point()];
        Ok(self.push(Entry { signature, keys, signers: None }))
    }

    fn push(&mut self, entry: Entry<P>) -> Slot {
        self.entries.push(entry);
        (self.entries.len() - 1) as Slot
    }
}
