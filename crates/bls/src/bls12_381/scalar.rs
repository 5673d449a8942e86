//! The scalar field, of 255 bits.

use core::ops::{Add, Mul, Neg};

use blst::*;

use super::output;
use crate::curve::Scalar;

/// An integer modulo r.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fr(blst_fr);

impl Fr {
    fn from_integer(integer: &blst_scalar) -> Self {
        // SAFETY: both arguments are references to the declared types.
        Self(output(|out| unsafe { blst_fr_from_scalar(out, integer) }))
    }
}

impl Scalar for Fr {
    /// KeyGen of the IETF draft, with the label as `key_info`.
    fn derive(seed: &[u8; 32], label: &[u8]) -> Self {
        // SAFETY: each pointer comes with the length of its slice.
        let key = output(|out| unsafe { blst_keygen(out, seed.as_ptr(), seed.len(), label.as_ptr(), label.len()) });
        Self::from_integer(&key)
    }

    fn from_le_bytes(bytes: [u8; 32]) -> Option<Self> {
        let integer = blst_scalar { b: bytes };
        // SAFETY: the argument is a reference to the declared type.
        unsafe { blst_scalar_fr_check(&integer) }.then(|| Self::from_integer(&integer))
    }

    fn to_le_bytes(self) -> [u8; 32] {
        // SAFETY: both arguments are references to the declared types.
        output::<blst_scalar>(|out| unsafe { blst_scalar_from_fr(out, &self.0) }).b
    }

    fn inverse(self) -> Self {
        // SAFETY: both arguments are references to the declared type.
        Self(output(|out| unsafe { blst_fr_inverse(out, &self.0) }))
    }
}

impl From<u64> for Fr {
    fn from(value: u64) -> Self {
        // SAFETY: blst reads four words.
        Self(output(|out| unsafe { blst_fr_from_uint64(out, [value, 0, 0, 0].as_ptr()) }))
    }
}

impl Add for Fr {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        // SAFETY: all arguments are references to the declared type.
        Self(output(|out| unsafe { blst_fr_add(out, &self.0, &other.0) }))
    }
}

impl Mul for Fr {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        // SAFETY: all arguments are references to the declared type.
        Self(output(|out| unsafe { blst_fr_mul(out, &self.0, &other.0) }))
    }
}

impl Neg for Fr {
    type Output = Self;

    fn neg(self) -> Self {
        // SAFETY: both pointers are references to the declared type.
        Self(output(|out| unsafe { blst_fr_cneg(out, &self.0, true) }))
    }
}
