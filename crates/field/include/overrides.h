/*
 * Included ahead of blst's sources. It makes each routine named here a weak symbol, so that the linker prefers the
 * one of the same name in src/exports.rs.
 *
 * Some of them are static in blst. Under -fms-extensions a function keeps the linkage of its first declaration,
 * which is this one. The empty parameter lists fit any prototype, up to C17.
 */
#pragma clang diagnostic ignored "-Wmicrosoft-redeclare-static"
#pragma clang diagnostic ignored "-Wdeprecated-non-prototype"

#define OVERRIDE __attribute__((weak))

/* Fp */
OVERRIDE void add_mod_384(), sub_mod_384(), cneg_mod_384();
OVERRIDE void mul_by_3_mod_384(), mul_by_8_mod_384(), lshift_mod_384();
OVERRIDE void mul_mont_384(), sqr_mont_384(), sqr_n_mul_mont_383();
OVERRIDE void reciprocal_fp(), flt_reciprocal_fp();

/* Fp2 */
OVERRIDE void add_mod_384x(), sub_mod_384x(), mul_by_1_plus_i_mod_384x();
OVERRIDE void mul_mont_384x(), sqr_mont_384x();

/* Fp12 */
OVERRIDE void mul_fp12(), mul_by_xy00z0_fp12(), sqr_fp12(), cyclotomic_sqr_fp12();

/* Fr */
OVERRIDE void mul_mont_sparse_256();

/* Choosing between elements or points */
OVERRIDE void vec_select();
