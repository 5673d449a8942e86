//! A WebAssembly back end for blst's field arithmetic.
//!
//! blst has assembly for x86-64 and AArch64, and generic 32-bit C for everything else. Linked into a WebAssembly
//! module, this crate takes the place of that C; `docs/kernels.md` says how. On other targets it is empty.
//!
//! The kernels branch on their data. They are not for keys that need protecting.

#![no_std]
#![cfg(target_arch = "wasm32")]
#![allow(unused_assignments, clippy::eq_op, clippy::identity_op, reason = "in the first or last round of a `seq!`")]

mod codegen;
mod dual;
mod exports;
mod fp;
mod fp2;
mod fr;
mod inverse;
mod limbs;
mod linear;
mod tower;
mod words;

use words::{Element, multiple_of_p};

/// Whether the kernels compute correctly on this machine. Relaxed SIMD leaves it to the engine whether multiply-add
/// rounds once or twice, and the kernels built on it need once.
pub fn passes_known_answers() -> bool {
    // In Montgomery form 1 is R − 9p, which fills every limb. So (1 + i)² = 2i is a fair test.
    let one = || Element::new(multiple_of_p(-9));
    let two = one();
    linear::combine(&two, [(2, &two)]);

    let (a, product, square) = ([one(), one()], [one(), one()], [one(), one()]);
    fp2::mul(&product, &a, &a);
    fp2::square(&square, &a);
    [product, square].iter().all(|[re, im]| re.get() == [0; 6] && im.get() == two.get())
}
