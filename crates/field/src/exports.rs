//! The kernels under blst's names, as `include/overrides.h` lists them. Any output may alias any input.

#![allow(unsafe_code)]

use crate::fp2::{self, Packed};
use crate::fr::{self, Scalar};
use crate::linear::combine;
use crate::tower::{self, PackedFp6, PackedFp12};
use crate::words::Element;
use crate::{fp, inverse};

/// Where blst passes the modulus or its Montgomery constant. We have both built in, but WebAssembly checks signatures.
type Unused = usize;

macro_rules! export {
    ($(fn $name:ident $parameters:tt $body:block)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name $parameters $body
    )*};
}

// Fp
export! {
    fn add_mod_384(out: &Element, a: &Element, b: &Element, _: Unused) {
        combine(out, [(1, a), (1, b)]);
    }

    fn sub_mod_384(out: &Element, a: &Element, b: &Element, _: Unused) {
        combine(out, [(1, a), (-1, b)]);
    }

    fn cneg_mod_384(out: &Element, a: &Element, negate: u32, _: Unused) {
        if negate == 0 { out.set(a.get()) } else { combine(out, [(-1, a)]) }
    }

    fn mul_by_3_mod_384(out: &Element, a: &Element, _: Unused) {
        combine(out, [(3, a)]);
    }

    fn mul_by_8_mod_384(out: &Element, a: &Element, _: Unused) {
        combine(out, [(8, a)]);
    }

    fn lshift_mod_384(out: &Element, a: &Element, count: usize, _: Unused) {
        out.set(a.get());
        (0..count).for_each(|_| combine(out, [(2, out)]));
    }

    fn mul_mont_384(out: &Element, a: &Element, b: &Element, _: Unused, _: Unused) {
        fp::mul(out, a, b);
    }

    fn sqr_mont_384(out: &Element, a: &Element, _: Unused, _: Unused) {
        fp::square(out, a);
    }

    fn sqr_n_mul_mont_383(out: &Element, a: &Element, count: usize, _: Unused, _: Unused, b: &Element) {
        let power = Element::new(a.get());
        (0..count).for_each(|_| fp::square(&power, &power));
        fp::mul(out, &power, b);
    }

    fn reciprocal_fp(out: &Element, a: &Element) {
        inverse::invert(out, a);
    }

    fn flt_reciprocal_fp(out: &Element, a: &Element) {
        inverse::invert(out, a);
    }
}

// Fp2
export! {
    fn add_mod_384x(out: &Packed, a: &Packed, b: &Packed, _: Unused) {
        combine(&out[0], [(1, &a[0]), (1, &b[0])]);
        combine(&out[1], [(1, &a[1]), (1, &b[1])]);
    }

    fn sub_mod_384x(out: &Packed, a: &Packed, b: &Packed, _: Unused) {
        combine(&out[0], [(1, &a[0]), (-1, &b[0])]);
        combine(&out[1], [(1, &a[1]), (-1, &b[1])]);
    }

    fn mul_by_1_plus_i_mod_384x(out: &Packed, a: &Packed, _: Unused) {
        let re = Element::new(a[0].get());
        combine(&out[0], [(1, &re), (-1, &a[1])]);
        combine(&out[1], [(1, &re), (1, &a[1])]);
    }

    fn mul_mont_384x(out: &Packed, a: &Packed, b: &Packed, _: Unused, _: Unused) {
        fp2::mul(out, a, b);
    }

    fn sqr_mont_384x(out: &Packed, a: &Packed, _: Unused, _: Unused) {
        fp2::square(out, a);
    }
}

// Fp12
export! {
    fn mul_fp12(out: &PackedFp12, a: &PackedFp12, b: &PackedFp12) {
        tower::mul(out, a, b);
    }

    fn mul_by_xy00z0_fp12(out: &PackedFp12, a: &PackedFp12, line: &PackedFp6) {
        tower::mul_by_line(out, a, line);
    }

    fn sqr_fp12(out: &PackedFp12, a: &PackedFp12) {
        tower::square(out, a);
    }

    fn cyclotomic_sqr_fp12(out: &PackedFp12, a: &PackedFp12) {
        tower::cyclotomic_square(out, a);
    }
}

// Fr
export! {
    fn mul_mont_sparse_256(out: &Scalar, a: &Scalar, b: &Scalar, _: Unused, _: Unused) {
        out.set(fr::mul(a.get(), b.get()));
    }
}

/// blst masks and stores every word of both candidates, to hide the choice. Mostly `out` is the chosen one already.
#[unsafe(no_mangle)]
unsafe extern "C" fn vec_select(out: *const Element, a: *const Element, b: *const Element, bytes: usize, take_a: u32) {
    let chosen = if take_a == 0 { b } else { a };
    if chosen != out {
        for i in 0..bytes / size_of::<Element>() {
            // SAFETY: blst selects only between runs of whole elements, `bytes` long.
            unsafe { (*out.add(i)).set((*chosen.add(i)).get()) }
        }
    }
}
