//! BLS signatures for a consensus committee: single, multi and threshold.
//!
//! The algorithm numbers in these modules are those of Brunner, *Benchmarking Threshold Signatures
//! for Consensus Protocols* (2022). Each is written once over [`curve::Placement`], which
//! [`bls12_381`] implements for signatures in G1 and in G2.
//!
//! A function that skips a check which soundness needs ends in `_unchecked`, and says who owes it.

pub mod bls12_381;
pub mod collector;
pub mod committee;
pub mod curve;
pub mod dealer;
mod error;
pub mod keys;
pub mod lagrange;
pub mod multisig;
pub mod signer_set;
pub mod threshold;
pub mod weights;

pub use error::{Error, Result};
