//! The curve operations that public test vectors speak of.

use quorumlab_bls::curve::{Placement, Point};
use quorumlab_bls::{Error, bls12_381};
use wasm_bindgen::prelude::*;

use crate::{Group, Result, placed};

type PointOf<P> = <P as Placement>::Signature;

/// `expand_message_xmd` of RFC 9380.
#[wasm_bindgen(js_name = expandMessage)]
pub fn expand_message(message: &[u8], tag: &[u8], length: usize) -> Result<Vec<u8>> {
    Ok(bls12_381::expand_message(message, tag, length)?)
}

/// `hash_to_curve` of RFC 9380, compressed.
#[wasm_bindgen(js_name = hashToCurve)]
pub fn hash_to_curve(group: Group, message: &[u8], tag: &[u8]) -> Vec<u8> {
    placed!(group, P => PointOf::<P>::hash(message, tag).compress())
}

/// The sum of `count` concatenated points of the subgroup. The identity is one.
#[wasm_bindgen(js_name = sumPoints)]
pub fn sum_points(group: Group, points: &[u8], count: usize) -> Result<Vec<u8>> {
    let size = points.len().checked_div(count).ok_or(Error::TooFewSigners)?.max(1);
    placed!(group, P => {
        let points = points.chunks(size).map(PointOf::<P>::decompress).collect::<quorumlab_bls::Result<Vec<_>>>()?;
        (points.len() == count).then(|| Point::sum(&points).compress()).ok_or(Error::BadPoint.into())
    })
}
