//! Threshold signatures: any k signature shares give the one signature of the shared key.

use crate::curve::{Point, Scalar};
use crate::signer_set::Signer;
use crate::weights::Weights;
use crate::{Error, Result, lagrange};

/// Where a signer's share lies on the dealer's polynomial. Index 0 is the secret itself.
pub fn share_index(signer: Signer) -> u32 {
    u32::from(signer) + 1
}

/// Algorithm 5: interpolates `k` of the `(index, signature)` shares at zero.
///
/// Repeats are dropped before the shares are counted, where the thesis counts first.
pub fn recover<G: Point>(k: u16, mut shares: Vec<(u32, G)>) -> Result<G> {
    if k == 0 {
        return Err(Error::BadThreshold);
    }
    shares.sort_by_key(|&(index, _)| index);
    shares.dedup_by_key(|&mut (index, _)| index);
    let shares = shares.get(..k.into()).ok_or(Error::TooFewSigners)?;

    let indices: Vec<u32> = shares.iter().map(|&(index, _)| index).collect();
    let coefficients = lagrange::at_zero::<G::Scalar>(&indices)?;
    let signed: Vec<G> = lagrange::alternate(shares.iter().map(|&(_, share)| share)).collect();
    let scaled = G::weighted_sum(&signed, &Weights::split(coefficients.numerators.into_flattened(), signed.len())?)?;
    let denominator = G::Scalar::from_le_bytes(coefficients.denominator).ok_or(Error::BadShare)?;
    if denominator == 1.into() {
        return scaled.non_identity();
    }
    scaled.times(denominator.inverse()).non_identity()
}
