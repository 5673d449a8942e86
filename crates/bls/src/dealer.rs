//! Key generation from a seed, so that a run can be repeated.

use crate::curve::{Placement, Scalar};
use crate::keys::SecretKey;
use crate::signer_set::Signer;
use crate::threshold::share_index;
use crate::{Error, Result};

/// The `index`th of a seed's independent keys.
pub fn independent_key<P: Placement>(seed: &[u8; 32], index: Signer) -> Result<SecretKey<P>> {
    SecretKey::new(derive(seed, b"key", index))
}

/// Algorithm 1: Shamir shares of `secret` for `n` signers, any `k` of whom can sign in its name.
///
/// Signer i gets f(i + 1), where f has degree k − 1 and f(0) is the secret.
pub fn split<P: Placement>(secret: &SecretKey<P>, k: u16, n: u16, seed: &[u8; 32]) -> Result<Vec<SecretKey<P>>> {
    if k == 0 || k > n {
        return Err(Error::BadThreshold);
    }
    let upper_terms = (1..k).map(|degree| derive(seed, b"coefficient", degree));
    let polynomial: Vec<P::Scalar> = core::iter::once(secret.scalar()).chain(upper_terms).collect();
    (0..n).map(|signer| SecretKey::new(evaluate(&polynomial, u64::from(share_index(signer)).into()))).collect()
}

fn derive<S: Scalar>(seed: &[u8; 32], purpose: &[u8], index: u16) -> S {
    S::derive(seed, &[purpose, &index.to_be_bytes()].concat())
}

/// Horner's rule, lowest coefficient first.
fn evaluate<S: Scalar>(polynomial: &[S], x: S) -> S {
    polynomial.iter().rfold(0.into(), |value, &coefficient| value * x + coefficient)
}
