//! Dealing keys and signing with them. Lists of secret keys or signatures are concatenated.

use quorumlab_bls::bls12_381::{Fr, SignaturesInG2};
use quorumlab_bls::curve::Point;
use quorumlab_bls::keys::{PublicKey, SecretKey, hash_message};
use quorumlab_bls::lagrange::{self, Coefficients};
use quorumlab_bls::{Error, dealer};
use wasm_bindgen::prelude::*;

use crate::{Group, Result, placed};

/// Secret keys are the same in both placements.
type Secret = SecretKey<SignaturesInG2>;

fn seed_from(bytes: &[u8]) -> Result<&[u8; 32]> {
    Ok(bytes.try_into().map_err(|_| Error::BadCall)?)
}

/// The first `count` independent secret keys of a 32-byte seed.
#[wasm_bindgen(js_name = independentKeys)]
pub fn independent_keys(seed: &[u8], count: u16) -> Result<Vec<u8>> {
    let seed = seed_from(seed)?;
    let keys = (0..count).map(|index| dealer::independent_key(seed, index));
    Ok(keys.collect::<quorumlab_bls::Result<Vec<Secret>>>()?.iter().flat_map(Secret::to_bytes).collect())
}

/// Shares of a secret key for `n` signers, `k` of whom can sign in its name.
#[wasm_bindgen(js_name = splitKey)]
pub fn split_key(secret: &[u8], k: u16, n: u16, seed: &[u8]) -> Result<Vec<u8>> {
    let shares = dealer::split(&Secret::from_bytes(secret)?, k, n, seed_from(seed)?)?;
    Ok(shares.iter().flat_map(Secret::to_bytes).collect())
}

/// The numerators and then the denominator of [`lagrange::at_zero`], little-endian.
#[wasm_bindgen(js_name = lagrangeAtZero)]
pub fn lagrange_at_zero(indices: &[u32]) -> Result<Vec<u8>> {
    let Coefficients { mut numerators, denominator } = lagrange::at_zero::<Fr>(indices)?;
    numerators.push(denominator);
    Ok(numerators.into_flattened())
}

/// The compressed public key.
#[wasm_bindgen(js_name = publicKey)]
pub fn public_key(signatures: Group, secret: &[u8]) -> Result<Vec<u8>> {
    placed!(signatures, P => Ok(SecretKey::<P>::from_bytes(secret)?.public_key().point().compress()))
}

/// The signature of each secret key on one message, which is hashed once.
#[wasm_bindgen]
pub fn sign(signatures: Group, secrets: &[u8], message: &[u8]) -> Result<Vec<u8>> {
    placed!(signatures, P => {
        let hashed = hash_message::<P>(message);
        let mut signed = Vec::new();
        for secret in secrets.chunks(32) {
            signed.extend(SecretKey::<P>::from_bytes(secret)?.sign(&hashed).compress());
        }
        Ok(signed)
    })
}

/// The proof of possession of a secret key.
#[wasm_bindgen(js_name = provePossession)]
pub fn prove_possession(signatures: Group, secret: &[u8]) -> Result<Vec<u8>> {
    placed!(signatures, P => Ok(SecretKey::<P>::from_bytes(secret)?.prove_possession().compress()))
}

/// Whether a proof of possession fits a public key.
#[wasm_bindgen(js_name = verifyPossession)]
pub fn verify_possession(signatures: Group, key: &[u8], proof: &[u8]) -> Result<bool> {
    placed!(signatures, P => Ok(PublicKey::<P>::from_bytes(key)?.verify_possession(&Point::decompress_unchecked(proof)?)))
}
