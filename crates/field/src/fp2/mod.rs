//! Multiplication in Fp2 = Fp[i] / (i² + 1), by the best means that the build's instruction set has.

#[cfg_attr(target_feature = "relaxed-simd", path = "fused.rs")]
#[cfg_attr(not(target_feature = "relaxed-simd"), path = "portable.rs")]
mod kernel;

pub use kernel::{mul, square};

/// An element as blst stores it: the real part, then the imaginary.
pub type Packed = [crate::words::Words; 2];
