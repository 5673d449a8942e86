//! BLS12-381 on blst, with the IETF proof-of-possession ciphersuites.
#![allow(unsafe_code, reason = "this module is the blst wrapper")]

mod pairing;
mod point;
mod scalar;

pub use point::{G1, G2};
pub use scalar::Fr;

use crate::curve::{Placement, Point};
use crate::{Error, Result};

/// 48-byte signatures and 96-byte keys.
pub struct SignaturesInG1;

/// 96-byte signatures and 48-byte keys, as in Ethereum.
pub struct SignaturesInG2;

impl Placement for SignaturesInG1 {
    type Scalar = Fr;
    type Key = G2;
    type Signature = G1;

    const MESSAGE_TAG: &[u8] = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_";
    const POSSESSION_TAG: &[u8] = b"BLS_POP_BLS12381G1_XMD:SHA-256_SSWU_RO_POP_";

    fn pairings_match(signature: &G1, keys: &[G2], hashed: &G1) -> bool {
        let signed = keys.iter().map(|&key| (*hashed, key));
        pairing::product_is_one(signed.chain([(-*signature, G2::generator())]))
    }
}

impl Placement for SignaturesInG2 {
    type Scalar = Fr;
    type Key = G1;
    type Signature = G2;

    const MESSAGE_TAG: &[u8] = b"BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";
    const POSSESSION_TAG: &[u8] = b"BLS_POP_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_";

    fn pairings_match(signature: &G2, keys: &[G1], hashed: &G2) -> bool {
        let signed = keys.iter().map(|&key| (key, *hashed));
        pairing::product_is_one(signed.chain([(-G1::generator(), *signature)]))
    }
}

/// `expand_message_xmd` of RFC 9380 with SHA-256, the first step of hashing to either curve.
pub fn expand_message(message: &[u8], tag: &[u8], length: usize) -> Result<Vec<u8>> {
    if !(1..=255 * 32).contains(&length) {
        return Err(Error::BadCall);
    }
    let mut out = vec![0; length];
    // SAFETY: each pointer comes with the length of its slice.
    unsafe {
        blst::blst_expand_message_xmd(
            out.as_mut_ptr(),
            length,
            message.as_ptr(),
            message.len(),
            tag.as_ptr(),
            tag.len(),
        );
    }
    Ok(out)
}

/// The value that a blst function writes through its first argument.
fn output<T: Default>(write: impl FnOnce(&mut T)) -> T {
    let mut value = T::default();
    write(&mut value);
    value
}
