//! The kernels under blst's names, as `include/overrides.h` lists them.
//!
//! blst passes the modulus and its Montgomery constant to most routines. The kernels have both built in, but
//! WebAssembly checks signatures, so the parameters stay.

#![allow(unsafe_code)]

use crate::fp;
use crate::fp2::{self, Packed};
use crate::linear::combine;
use crate::words::Words;

/// Defines `name(out, inputs.., values..)`, which stores the value of an expression in which the inputs are
/// references. `out` may be one of the inputs.
macro_rules! export {
    ($(fn $name:ident($($input:ident: &$from:ty),+ $(; $($value:ident: $type:ty),+)?) -> $to:ty $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(out: *mut $to, $($input: *const $from),+ $(, $($value: $type),+)?) {
            // SAFETY: blst passes pointers to whole elements.
            $(let $input = unsafe { &*$input };)+
            let result = $body;
            // SAFETY: as above, and the inputs that `out` may alias are not used again.
            unsafe { out.write(result) }
        }
    )*};
}

/// The address of the modulus, or its Montgomery constant.
type Unused = usize;

export! {
    fn add_mod_384(a: &Words, b: &Words; _p: Unused) -> Words { combine([(1, a), (1, b)]) }
    fn sub_mod_384(a: &Words, b: &Words; _p: Unused) -> Words { combine([(1, a), (-1, b)]) }
    fn cneg_mod_384(a: &Words; negate: u32, _p: Unused) -> Words { if negate == 0 { *a } else { combine([(-1, a)]) } }
    fn mul_by_3_mod_384(a: &Words; _p: Unused) -> Words { combine([(3, a)]) }
    fn mul_by_8_mod_384(a: &Words; _p: Unused) -> Words { combine([(8, a)]) }
    fn lshift_mod_384(a: &Words; count: usize, _p: Unused) -> Words { (0..count).fold(*a, |a, _| combine([(2, &a)])) }
    fn mul_mont_384(a: &Words, b: &Words; _p: Unused, _n0: Unused) -> Words { fp::mul(a, b) }
    fn sqr_mont_384(a: &Words; _p: Unused, _n0: Unused) -> Words { fp::square_repeatedly(a, 1) }

    fn add_mod_384x(a: &Packed, b: &Packed; _p: Unused) -> Packed {
        [combine([(1, &a[0]), (1, &b[0])]), combine([(1, &a[1]), (1, &b[1])])]
    }
    fn sub_mod_384x(a: &Packed, b: &Packed; _p: Unused) -> Packed {
        [combine([(1, &a[0]), (-1, &b[0])]), combine([(1, &a[1]), (-1, &b[1])])]
    }
    fn mul_by_3_mod_384x(a: &Packed; _p: Unused) -> Packed { [combine([(3, &a[0])]), combine([(3, &a[1])])] }
    fn mul_by_8_mod_384x(a: &Packed; _p: Unused) -> Packed { [combine([(8, &a[0])]), combine([(8, &a[1])])] }
    fn mul_by_1_plus_i_mod_384x(a: &Packed; _p: Unused) -> Packed {
        [combine([(1, &a[0]), (-1, &a[1])]), combine([(1, &a[0]), (1, &a[1])])]
    }
    fn mul_mont_384x(a: &Packed, b: &Packed; _p: Unused, _n0: Unused) -> Packed { fp2::mul(a, b) }
    fn sqr_mont_384x(a: &Packed; _p: Unused, _n0: Unused) -> Packed { fp2::square(a) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sqr_n_mul_mont_383(
    out: *mut Words,
    a: *const Words,
    count: usize,
    _p: Unused,
    _n0: Unused,
    b: *const Words,
) {
    // SAFETY: blst passes pointers to whole elements, and `out` is written last.
    unsafe { out.write(fp::mul(&fp::square_repeatedly(&*a, count), &*b)) }
}
