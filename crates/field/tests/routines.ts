/** What blst expects of each routine that we replace. */
import { type Coordinates, ORDER, P, R, combine, conjugate, invert, mod, multiply, powerOfW } from './oracle.ts';

/** A parameter that points to `length` integers below `limit`. */
export interface Operand {
  readonly length: number;
  readonly limit: bigint;
}

export interface Routine {
  readonly name: string;
  readonly operands: readonly [Operand] | readonly [Operand, Operand];
  /** The arguments after the output, from the operands' addresses, if they are not just those. */
  readonly args?: (a: number, b: number) => number[];
  readonly expected: (a: Coordinates, b: Coordinates) => Coordinates;
  readonly bytes?: number;
}

const [FP, FP2, FP6, FP12] = [1, 2, 6, 12].map((length) => ({ length, limit: P })) as [
  Operand,
  Operand,
  Operand,
  Operand,
];
const UNREDUCED = { length: 1, limit: R };
const ZERO = { length: 1, limit: 1n };
const FR = { length: 1, limit: ORDER };
const UNREDUCED_FR = { length: 1, limit: 1n << 256n };

const add = (a: Coordinates, b: Coordinates) => combine([1n, a], [1n, b]);
const subtract = (a: Coordinates, b: Coordinates) => combine([1n, a], [-1n, b]);
const times = (factor: bigint) => (a: Coordinates) => combine([factor, a]);
const square = (a: Coordinates) => multiply(a, a);
const reciprocal = (a: Coordinates) => a.map((x) => mod(invert(x) * R * R));

const FR_RADIX_INVERSE = invert(1n << 256n, ORDER);
const multiplyScalars = (a: Coordinates, b: Coordinates) => [mod(a[0]! * b[0]! * FR_RADIX_INVERSE, ORDER)];

/** Granger and Scott's map. It squares the cyclotomic subgroup, but is defined everywhere, which lets us test bounds. */
function cyclotomicSquare(a: Coordinates): Coordinates {
  const overFp4 = [0, 1, 2].map((power) => a.map((x, index) => (powerOfW(index) % 3 === power ? x : 0n)));
  return combine([-2n, conjugate(a)], ...overFp4.map((part): [bigint, Coordinates] => [3n, square(part)]));
}

const multiplyByLine = (a: Coordinates, line: Coordinates) =>
  multiply(a, [...line.slice(0, 4), 0n, 0n, 0n, 0n, ...line.slice(4), 0n, 0n]);

export const ROUTINES: readonly Routine[] = [
  { name: 'add_mod_384', operands: [FP, FP], expected: add },
  { name: 'add_mod_384', operands: [UNREDUCED, ZERO], expected: add },
  { name: 'sub_mod_384', operands: [FP, FP], expected: subtract },
  { name: 'cneg_mod_384', operands: [FP], args: (a) => [a, 0], expected: times(1n) },
  { name: 'cneg_mod_384', operands: [FP], args: (a) => [a, 1], expected: times(-1n) },
  { name: 'mul_by_3_mod_384', operands: [FP], expected: times(3n) },
  { name: 'mul_by_8_mod_384', operands: [FP], expected: times(8n) },
  { name: 'lshift_mod_384', operands: [FP], args: (a) => [a, 4], expected: times(16n) },
  { name: 'mul_mont_384', operands: [FP, FP], expected: multiply },
  { name: 'mul_mont_384', operands: [UNREDUCED, UNREDUCED], expected: multiply },
  { name: 'sqr_mont_384', operands: [FP], expected: square },
  {
    name: 'sqr_n_mul_mont_383',
    operands: [FP, FP],
    args: (a, b) => [a, 3, 0, 0, b],
    expected: (a, b) => multiply(square(square(square(a))), b),
  },
  { name: 'reciprocal_fp', operands: [FP], expected: reciprocal },
  { name: 'flt_reciprocal_fp', operands: [FP], expected: reciprocal },

  { name: 'add_mod_384x', operands: [FP2, FP2], expected: add },
  { name: 'sub_mod_384x', operands: [FP2, FP2], expected: subtract },
  { name: 'mul_by_1_plus_i_mod_384x', operands: [FP2], expected: (a) => multiply(a, [R, R]) },
  { name: 'mul_mont_384x', operands: [FP2, FP2], expected: multiply },
  { name: 'sqr_mont_384x', operands: [FP2], expected: square },

  { name: 'mul_fp12', operands: [FP12, FP12], expected: multiply },
  { name: 'mul_by_xy00z0_fp12', operands: [FP12, FP6], expected: multiplyByLine },
  { name: 'sqr_fp12', operands: [FP12], expected: square },
  { name: 'cyclotomic_sqr_fp12', operands: [FP12], expected: cyclotomicSquare },

  { name: 'mul_mont_sparse_256', operands: [FR, UNREDUCED_FR], expected: multiplyScalars, bytes: 32 },
  { name: 'mul_mont_sparse_256', operands: [UNREDUCED_FR, FR], expected: multiplyScalars, bytes: 32 },

  { name: 'vec_select', operands: [FP6, FP6], args: (a, b) => [a, b, 288, 1], expected: (a) => a },
  { name: 'vec_select', operands: [FP, FP], args: (a, b) => [a, b, 48, 0], expected: (_, b) => b },
];
