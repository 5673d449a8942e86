//! The JavaScript surface of the BLS core: bytes in, bytes out, and a `BlsError` for bad ones.

mod collector;
mod keys;
mod points;

use wasm_bindgen::prelude::*;

/// The group that holds signatures, or that a point belongs to.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Group {
    G1,
    G2,
}

/// Evaluates `$body` with `$placement` naming the placement whose signatures lie in `$group`.
macro_rules! placed {
    ($group:expr, $placement:ident => $body:expr) => {
        match $group {
            $crate::Group::G1 => {
                type $placement = quorumlab_bls::bls12_381::SignaturesInG1;
                $body
            }
            $crate::Group::G2 => {
                type $placement = quorumlab_bls::bls12_381::SignaturesInG2;
                $body
            }
        }
    };
}
use placed;

#[wasm_bindgen(raw_module = "../../errors.ts")]
extern "C" {
    /// The error class that every engine throws.
    pub type BlsError;

    #[wasm_bindgen(constructor)]
    fn new(code: &str) -> BlsError;
}

impl From<quorumlab_bls::Error> for BlsError {
    fn from(error: quorumlab_bls::Error) -> Self {
        Self::new(&format!("{error:?}"))
    }
}

type Result<T> = core::result::Result<T, BlsError>;

/// Whether this build's field kernels compute correctly on this processor. Stock blst has none.
#[wasm_bindgen(js_name = kernelsAreSound)]
pub fn kernels_are_sound() -> bool {
    #[cfg(feature = "kernels")]
    return quorumlab_field::passes_known_answers();
    #[cfg(not(feature = "kernels"))]
    true
}
