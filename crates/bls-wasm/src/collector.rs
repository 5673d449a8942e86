//! Committees and their collectors, whose decoded points stay in WebAssembly memory until freed.

use std::rc::Rc;

use quorumlab_bls::bls12_381::{SignaturesInG1, SignaturesInG2};
use quorumlab_bls::committee::{self, Certificate};
use quorumlab_bls::curve::Placement;
use quorumlab_bls::keys::PublicKey;
use quorumlab_bls::weights::Weights;
use quorumlab_bls::{Error, collector};
use wasm_bindgen::prelude::*;

use crate::{Group, Result};

enum Either<InG1, InG2> {
    G1(InG1),
    G2(InG2),
}

/// Evaluates `$body` on whichever placement's value `$either` holds.
macro_rules! either {
    ($either:expr, $value:ident => $body:expr) => {
        match $either {
            Either::G1($value) => $body,
            Either::G2($value) => $body,
        }
    };
}

type Shared<P> = Rc<committee::Committee<P>>;

/// A committee whose keys have been decoded and validated.
#[wasm_bindgen]
pub struct Committee(Either<Shared<SignaturesInG1>, Shared<SignaturesInG2>>);

fn assemble<P: Placement>(
    n: u16,
    members: &[u16],
    keys: &[u8],
    k: u16,
    group_key: Option<Vec<u8>>,
) -> Result<Shared<P>> {
    let size = keys.len().checked_div(members.len()).ok_or(Error::BadCall)?.max(1);
    let mut seats: Vec<_> = (0..n).map(|_| None).collect();
    for (&member, key) in members.iter().zip(keys.chunks(size)) {
        *seats.get_mut(usize::from(member)).ok_or(Error::UnknownSigner)? = Some(PublicKey::from_bytes(key)?);
    }
    let certificate = match group_key {
        Some(key) => Certificate::Threshold { k, group_key: PublicKey::from_bytes(&key)? },
        None => Certificate::Multisig,
    };
    Ok(Rc::new(committee::Committee::new_unchecked(certificate, &seats)?))
}

#[wasm_bindgen]
impl Committee {
    /// Seats `members`, with their concatenated `keys`, in a committee of `n`. It makes threshold
    /// signatures if it has a group key; otherwise the caller owes the proofs of possession.
    #[wasm_bindgen(constructor)]
    pub fn new(
        signatures: Group,
        n: u16,
        members: &[u16],
        keys: &[u8],
        k: u16,
        group_key: Option<Vec<u8>>,
    ) -> Result<Self> {
        Ok(Self(match signatures {
            Group::G1 => Either::G1(assemble(n, members, keys, k, group_key)?),
            Group::G2 => Either::G2(assemble(n, members, keys, k, group_key)?),
        }))
    }

    /// A new, empty collector.
    pub fn collector(&self) -> Collector {
        Collector(match &self.0 {
            Either::G1(committee) => Either::G1(collector::Collector::new(committee.clone())),
            Either::G2(committee) => Either::G2(collector::Collector::new(committee.clone())),
        })
    }
}

/// See [`collector::Collector`], which documents each method.
#[wasm_bindgen]
pub struct Collector(Either<collector::Collector<SignaturesInG1>, collector::Collector<SignaturesInG2>>);

#[wasm_bindgen]
#[allow(missing_docs, reason = "documented once, in the core")]
impl Collector {
    pub fn add(&mut self, signers: Vec<u16>, signature: &[u8]) -> Result<u32> {
        Ok(either!(&mut self.0, inner => inner.add(signers, signature))?)
    }

    #[wasm_bindgen(js_name = addRecovered)]
    pub fn add_recovered(&mut self, signature: &[u8]) -> Result<u32> {
        Ok(either!(&mut self.0, inner => inner.add_recovered(signature))?)
    }

    pub fn hash(&mut self, message: &[u8]) {
        either!(&mut self.0, inner => inner.hash(message));
    }

    #[wasm_bindgen(js_name = inSubgroup)]
    pub fn in_subgroup(&self, slot: u32) -> Result<bool> {
        Ok(either!(&self.0, inner => inner.in_subgroup(slot))?)
    }

    #[wasm_bindgen(js_name = verifyUnchecked)]
    pub fn verify_unchecked(&self, slot: u32) -> Result<bool> {
        Ok(either!(&self.0, inner => inner.verify_unchecked(slot))?)
    }

    #[wasm_bindgen(js_name = pairEveryKeyUnchecked)]
    pub fn pair_every_key_unchecked(&self, slot: u32) -> Result<bool> {
        Ok(either!(&self.0, inner => inner.pair_every_key_unchecked(slot))?)
    }

    pub fn weigh(&mut self, slots: &[u32], weights: Vec<u8>) -> Result<u32> {
        let weights = Weights::split(weights, slots.len())?;
        Ok(either!(&mut self.0, inner => inner.weigh(slots, &weights))?)
    }

    pub fn combine(&mut self, slots: &[u32]) -> Result<u32> {
        Ok(either!(&mut self.0, inner => inner.combine(slots))?)
    }

    #[wasm_bindgen(js_name = recoverWith)]
    pub fn recover_with(&mut self, slots: &[u32], coefficients: Vec<u8>) -> Result<u32> {
        let coefficients = Weights::split(coefficients, slots.len())?;
        Ok(either!(&mut self.0, inner => inner.recover_with(slots, &coefficients))?)
    }

    pub fn encode(&self, slot: u32) -> Result<Vec<u8>> {
        Ok(either!(&self.0, inner => inner.encode(slot))?)
    }
}
