//! A WebAssembly back end for blst's field arithmetic.
//!
//! blst has assembly for x86-64 and AArch64, and generic 32-bit C for everything else. Linked into a WebAssembly
//! module, this crate takes the place of that C; `docs/kernels.md` says how. On other targets it is empty.
//!
//! The kernels branch on their data. They are not for keys that need protecting.

#![no_std]
#![cfg(target_arch = "wasm32")]

mod exports;
mod fp;
mod fp2;
mod limbs;
mod linear;
mod words;

use core::hint::black_box;
use words::{P, Words};

/// Whether the kernels compute correctly on this machine. Relaxed SIMD leaves it to the engine whether multiply-add
/// rounds once or twice, and the kernels built on it need once.
pub fn passes_known_answers() -> bool {
    // Any element with busy limbs would do. This one is −1 − i, up to the Montgomery factor, so its square is 2i.
    let minus_one = linear::combine([(1, &P), (-1, &Words::MONTGOMERY_ONE)]);
    let two = linear::combine([(2, &Words::MONTGOMERY_ONE)]);
    let a = black_box([minus_one; 2]);
    fp2::mul(&a, &a) == [Words::ZERO, two] && fp2::square(&a) == [Words::ZERO, two]
}
