//! The optimal ate pairing.

use core::ptr;

use blst::*;

use super::{G1, G2, output};
use crate::curve::Point;

/// Whether `Π e(p, q) = 1`, for one or more pairs. False if any point is the identity.
pub(super) fn product_is_one(pairs: impl Iterator<Item = (G1, G2)>) -> bool {
    let pairs: Vec<(G1, G2)> = pairs.collect();
    if pairs.is_empty() || pairs.iter().any(|(p, q)| p.is_identity() || q.is_identity()) {
        return false;
    }
    let (ps, qs): (Vec<_>, Vec<_>) = pairs.iter().map(|(p, q)| (ptr::from_ref(&p.0), ptr::from_ref(&q.0))).unzip();
    // SAFETY: both arrays hold `pairs.len()` pointers into `pairs`.
    let loops = output(|out| unsafe { blst_miller_loop_n(out, qs.as_ptr(), ps.as_ptr(), pairs.len()) });
    // SAFETY: the argument is a reference to the declared type.
    unsafe { blst_fp12_is_one(&loops.final_exp()) }
}
