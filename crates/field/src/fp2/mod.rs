//! Multiplication in Fp2 = Fp[i] / (i² + 1), by the best means that the build's instruction set has.
//!
//! Both kernels offer the same two types, from which [`crate::tower`] builds the larger fields:
//!
//! - `Fp2`, an unpacked factor. It may be a sum of elements with parts below 8p in magnitude, or 4p if squared.
//! - `Wide`, an unreduced product, as an array of `Column`s. These add and subtract one by one, without carries, so
//!   a sum of products costs only one reduction. Each part of the sum must stay below 4 · R · p in magnitude.

#[cfg_attr(target_feature = "relaxed-simd", path = "fused.rs")]
#[cfg_attr(not(target_feature = "relaxed-simd"), path = "portable.rs")]
mod kernel;

pub use kernel::{Column, Fp2, Wide, mul, reduce, square};

/// An element as blst stores it: the real part, then the imaginary.
pub type Packed = [crate::words::Element; 2];
