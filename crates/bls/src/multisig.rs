//! Multisignatures: the sum of several signatures on one message, and who made them.

use crate::Result;
use crate::curve::Point;
use crate::signer_set::SignerSet;

/// Algorithm 4, and the merging of aggregates, since a vote is an aggregate of one.
///
/// Refuses parts that share a signer, and parts that cancel to the identity.
pub fn merge<G: Point>(parts: &[(&SignerSet, G)]) -> Result<(SignerSet, G)> {
    let signers = parts.iter().flat_map(|(signers, _)| signers.as_slice()).copied().collect();
    let signatures: Vec<G> = parts.iter().map(|&(_, signature)| signature).collect();
    Ok((SignerSet::new(signers)?, G::sum(&signatures).non_identity()?))
}
