//! Affine points of G1 and G2. One macro binds blst's twin sets of functions.

use core::ops::Neg;
use core::ptr;

use blst::*;

use super::{Fr, output};
use crate::curve::{Point, Scalar};
use crate::weights::Weights;
use crate::{Error, Result};

macro_rules! point {
    (
        $(#[$doc:meta])* $name:ident($affine:ty), $jacobian:ty, $size:literal bytes,
        $generator:ident, $hash:ident, $uncompress:ident, $compress:ident, $is_identity:ident,
        $in_subgroup:ident, $negate_coordinate:ident, $from_affine:ident, $to_affine:ident,
        $multiply:ident, $sum:ident, $scratch_size:ident, $weighted_sum:ident $(,)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub(super) $affine);

        impl $name {
            /// Normalises the Jacobian point that a blst function writes.
            fn computed(write: impl FnOnce(&mut $jacobian)) -> Self {
                let point = output(write);
                // SAFETY: both arguments are references to the declared types.
                Self(output(|out| unsafe { $to_affine(out, &point) }))
            }

            /// blst's form for contiguous points: a pointer to the first, then null.
            fn array(points: &[Self]) -> [*const $affine; 2] {
                [points.as_ptr().cast(), ptr::null()]
            }
        }

        impl Neg for $name {
            type Output = Self;

            fn neg(mut self) -> Self {
                let y = self.0.y;
                // SAFETY: both pointers are references to the declared type.
                unsafe { $negate_coordinate(&mut self.0.y, &y, true) };
                self
            }
        }

        impl Point for $name {
            type Scalar = Fr;

            fn generator() -> Self {
                // SAFETY: blst returns the address of a constant.
                Self(unsafe { *$generator() })
            }

            fn hash(message: &[u8], tag: &[u8]) -> Self {
                // SAFETY: each pointer comes with the length of its slice; the prefix is empty.
                Self::computed(|out| unsafe {
                    $hash(out, message.as_ptr(), message.len(), tag.as_ptr(), tag.len(), ptr::null(), 0)
                })
            }

            fn decompress_unchecked(bytes: &[u8]) -> Result<Self> {
                let bytes: &[u8; $size] = bytes.try_into().map_err(|_| Error::BadPoint)?;
                let mut point = Self::default();
                // SAFETY: `bytes` has the length that blst reads.
                match unsafe { $uncompress(&mut point.0, bytes.as_ptr()) } {
                    // blst writes (0, ±2) out but flags it; here it is a curve point like any other.
                    BLST_ERROR::BLST_SUCCESS | BLST_ERROR::BLST_POINT_NOT_IN_GROUP => Ok(point),
                    _ => Err(Error::BadPoint),
                }
            }

            fn compress(&self) -> Vec<u8> {
                let mut bytes = vec![0; $size];
                // SAFETY: `bytes` has the length that blst writes.
                unsafe { $compress(bytes.as_mut_ptr(), &self.0) };
                bytes
            }

            fn is_identity(&self) -> bool {
                // SAFETY: the argument is a reference to the declared type.
                unsafe { $is_identity(&self.0) }
            }

            fn in_subgroup(&self) -> bool {
                // SAFETY: the argument is a reference to the declared type.
                unsafe { $in_subgroup(&self.0) }
            }

            fn times(&self, scalar: Fr) -> Self {
                // SAFETY: both arguments are references to the declared types.
                let point = output(|out| unsafe { $from_affine(out, &self.0) });
                // SAFETY: blst reads 255 bits of the 32 bytes.
                Self::computed(|out| unsafe { $multiply(out, &point, scalar.to_le_bytes().as_ptr(), 255) })
            }

            fn sum(points: &[Self]) -> Self {
                if let [only] = points {
                    return *only;
                }
                // SAFETY: blst reads as many points as the slice holds.
                Self::computed(|out| unsafe { $sum(out, Self::array(points).as_ptr(), points.len()) })
            }

            fn weighted_sum(points: &[Self], weights: &Weights) -> Result<Self> {
                let integers: Vec<*const u8> = weights.iter().map(<[u8]>::as_ptr).collect();
                let (count, bits) = (points.len(), weights.bits());
                if integers.len() != count {
                    return Err(Error::BadCall);
                }
                if bits == 0 {
                    return Ok(Self::default());
                }
                // SAFETY: a function of its argument alone.
                let mut scratch = vec![0; unsafe { $scratch_size(count) }.div_ceil(size_of::<limb_t>())];
                // SAFETY: there are `count` points and integers, at least one since `bits` is not
                // zero; each integer holds `bits` bits; the scratch has the size that blst asked for.
                Ok(Self::computed(|out| unsafe {
                    $weighted_sum(out, Self::array(points).as_ptr(), count, integers.as_ptr(), bits, scratch.as_mut_ptr())
                }))
            }
        }
    };
}

point! {
    /// A point of y² = x³ + 4 over Fp.
    G1(blst_p1_affine), blst_p1, 48 bytes,
    blst_p1_affine_generator, blst_hash_to_g1, blst_p1_uncompress, blst_p1_affine_compress, blst_p1_affine_is_inf,
    blst_p1_affine_in_g1, blst_fp_cneg, blst_p1_from_affine, blst_p1_to_affine,
    blst_p1_mult, blst_p1s_add, blst_p1s_mult_pippenger_scratch_sizeof, blst_p1s_mult_pippenger,
}

point! {
    /// A point of y² = x³ + 4(1 + i) over Fp².
    G2(blst_p2_affine), blst_p2, 96 bytes,
    blst_p2_affine_generator, blst_hash_to_g2, blst_p2_uncompress, blst_p2_affine_compress, blst_p2_affine_is_inf,
    blst_p2_affine_in_g2, blst_fp2_cneg, blst_p2_from_affine, blst_p2_to_affine,
    blst_p2_mult, blst_p2s_add, blst_p2s_mult_pippenger_scratch_sizeof, blst_p2s_mult_pippenger,
}
