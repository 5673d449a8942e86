/** Every routine of every kernel set, in the modules that we ship, against the oracle. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../../tools/shell.ts';
import { KERNEL_SETS } from '../../../tools/wasm/kernel-sets.ts';
import { KERNELS } from '../../../workers/engines/kernels.ts';
import { below, edgesBelow } from './edges.ts';
import { type Module, fromLittleEndian, openModule, toLittleEndian } from './module.ts';
import type { Coordinates } from './oracle.ts';
import { type Operand, ROUTINES, type Routine } from './routines.ts';

const pathOf = (set: string) => join(ROOT, 'workers/engines/wasm', set, 'bls_bg.wasm');

/** Offsets in the scratch page, aligned only as far as blst aligns its elements. */
const [A, B, OUT] = [4, 1028, 2052];
const FILLER = 0xa5;

/** Checks a call with its output in a place of its own, and then over each operand in turn. */
function check({ scratch, call }: Module, routine: Routine, a: Coordinates, b: Coordinates): void {
  const { name, bytes = 48, args = (...addresses) => addresses.slice(0, routine.operands.length) } = routine;
  const encode = (values: Coordinates) => Buffer.concat(values.map((value) => toLittleEndian(value, bytes)));
  const [first, second, expected] = [encode(a), encode(b), encode(routine.expected(a, b))];
  const base = scratch.byteOffset;
  const placeOfB = first.equals(second) ? A : B;

  for (const out of a.length === b.length ? [OUT, A, placeOfB] : [OUT, A]) {
    scratch.fill(FILLER, 0, 4096).set(first, A);
    scratch.set(second, placeOfB);
    const wanted = Buffer.from(scratch.subarray(0, 4096));
    wanted.set(expected, out);
    call(name, base + out, ...args(base + A, base + placeOfB));
    if (!wanted.equals(scratch.subarray(0, 4096))) {
      const got = fromLittleEndian(scratch.subarray(out, out + expected.length));
      expect.fail(`${name}([${a.join()}], [${b.join()}]) into ${out} gave 0x${got.toString(16)}, or wrote elsewhere`);
    }
  }
}

/** Each edge in all coordinates, or alternating with zero, to drive sums and differences of products furthest. */
function edges({ length, limit }: Operand): Coordinates[] {
  const spread = (pick: (index: number) => boolean) =>
    edgesBelow(limit).map((edge) => Array.from({ length }, (_, index) => (pick(index) ? edge : 0n)));
  const all = spread(() => true);
  return length === 1 ? all : [...all, ...spread((index) => index % 2 === 0), ...spread((index) => index % 2 === 1)];
}

const arbitrary = ({ length, limit }: Operand) => fc.array(below(limit), { minLength: length, maxLength: length });

describe.each(KERNEL_SETS)('the $name kernels', ({ name: set }) => {
  const module = openModule(pathOf(set));

  describe.each(ROUTINES)('$name', (routine) => {
    const [first, second] = routine.operands;

    test('agrees with the oracle on edge values', () => {
      const seconds = second ? edges(second) : [[]];
      // All pairs in the small fields, and in the large ones a lattice that includes the diagonal.
      const stride = second && first.length > 2 ? 13 : 1;
      edges(first).forEach((a, m) => {
        seconds.filter((_, n) => n % stride === m % stride).forEach((b) => check(module, routine, a, b));
      });
    });

    test('agrees with the oracle on random values', () => {
      const agrees = fc.property(arbitrary(first), second ? arbitrary(second) : fc.constant([]), (a, b) => {
        check(module, routine, a, b);
      });
      fc.assert(agrees, { seed: 381, numRuns: first.length > 2 ? 300 : 1000 });
    });
  });

  test('pass their known answers', () => {
    expect(module.call('kernelsAreSound')).toBe(1);
  });
});

test('the routines tested are the routines overridden', () => {
  const header = readFileSync(join(ROOT, 'crates/field/include/overrides.h'), 'utf8');
  expect(new Set(header.match(/\w+(?=\(\))/g))).toEqual(new Set(ROUTINES.map(({ name }) => name)));
});

test('every set that is built can be chosen, here too', () => {
  const supported = KERNELS.filter((kernel) => kernel.isSupported());
  expect(supported.map(({ name }) => name)).toEqual(KERNEL_SETS.map(({ name }) => name));
});

// Only on x86 can V8 be told to do without fused multiply-add.
test.runIf(process.arch === 'x64').each([
  ['relaxed-simd', '0'],
  ['portable', '1'],
])('without fusing, the known answers of %s give %s', (set, verdict) => {
  const script = `
    const { openModule } = await import(${JSON.stringify(new URL('module.ts', import.meta.url))});
    process.stdout.write(String(openModule(${JSON.stringify(pathOf(set))}).call('kernelsAreSound')));`;
  const flags = process.execArgv.filter((flag) => flag.includes('relaxed-simd'));
  const args = [...flags, '--no-enable-fma3', '--import=tsx', '--input-type=module', '--eval', script];
  expect(execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' })).toBe(verdict);
});
