/**
 * A long run of every kernel set beside stock blst, through blst's public functions, on the same chained inputs.
 *
 *     npx tsx crates/field/tests/differential.ts [operations] [seed]
 */
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { randomLcg } from 'd3-random';
import { ROOT, run, stop } from '../../../tools/shell.ts';
import { type Build, builds } from '../../../tools/wasm/builds.ts';
import { TARGET, toolchain } from '../../../tools/wasm/toolchain.ts';
import { edgesBelow } from './edges.ts';
import { type Module, openModule, toLittleEndian } from './module.ts';
import { P } from './oracle.ts';

const [operations = 10_000_000, seed = 1] = process.argv.slice(2).map(Number);
const random = randomLcg(seed);
const pick = (count: number) => Math.floor(random() * count);

// The scratch page starts with slots the size of an element of Fp12. A smaller operand is a part of one.
const [FP, FP2, FP12] = [48, 96, 576];
const SLOTS = 8;
const [G1, G2, SCALAR] = [SLOTS * FP12, SLOTS * FP12 + 3 * FP, SLOTS * FP12 + 9 * FP];
const END = SCALAR + 32;

/** An argument is an offset in the scratch page or, in brackets, a plain number. */
type Call = readonly [name: string, ...args: (number | [number])[]];

const any = (size: number) => pick((SLOTS * FP12) / size) * size;
const onField = (name: string, size: number, operands: number) => (): Call[] => [
  [name, ...Array.from({ length: 1 + operands }, () => any(size))],
];
const inFpAndFp2 = (name: string, operands: number) => [
  onField(`blst_fp_${name}`, FP, operands),
  onField(`blst_fp2_${name}`, FP2, operands),
];

/** Hashes to a group, multiplies, and goes through the encoding and the subgroup check. */
const onCurve = (group: 1 | 2, point: number) => (): Call[] => {
  const affine = END + 96;
  return [
    [`blst_hash_to_g${group}`, point, any(FP), [FP], any(FP), [FP], 0, [0]],
    [`blst_sign_pk_in_g${3 - group}`, point, point, SCALAR],
    [`blst_p${group}_compress`, END, point],
    [`blst_p${group}_uncompress`, affine, END],
    [`blst_p${group}_affine_in_g${group}`, affine],
    [`blst_p${group}_from_affine`, point, affine],
  ];
};

function pairing(): Call[] {
  const out = any(FP12);
  return [
    ['blst_miller_loop', out, G2, G1],
    ['blst_final_exp', out, out],
  ];
}

const COMMON: (() => Call[])[] = [
  ...['add', 'sub', 'mul'].flatMap((name) => inFpAndFp2(name, 2)),
  ...['sqr', 'mul_by_3', 'mul_by_8'].flatMap((name) => inFpAndFp2(name, 1)),
  () => [['blst_fp2_cneg', any(FP2), any(FP2), [pick(2)]]],
  () => [['blst_fp2_lshift', any(FP2), any(FP2), [1 + pick(4)]]],
  () => [
    ['blst_fr_from_uint64', SCALAR, any(FP)],
    ['blst_fr_mul', SCALAR, SCALAR, any(FP)],
  ],
];
const OCCASIONAL: (() => Call[])[] = [
  onField('blst_fp_inverse', FP, 1),
  onField('blst_fp12_mul', FP12, 2),
  onField('blst_fp12_sqr', FP12, 1),
  onField('blst_fp12_cyclotomic_sqr', FP12, 1),
  () => [['blst_fp12_mul_by_xy00z0', any(FP12 * 2), any(FP12), any(FP12 * 2) + FP12]],
];
const RARE: (() => Call[])[] = [...inFpAndFp2('sqrt', 1), onCurve(1, G1), onCurve(2, G2), pairing];

/** Builds the core as it is shipped, except that blst's functions are exported. */
function build({ name: set, cargoArgs, env }: Build): Module {
  const names = new Set([...COMMON, ...OCCASIONAL, ...RARE].flatMap((step) => step().map(([name]) => name)));
  const exports = [...names].map((name) => `-Clink-arg=--export=${name}`);
  const directory = join(ROOT, 'target/differential', set);
  const options = ['--quiet', '--release', '--target', TARGET, '--target-dir', directory, ...cargoArgs];
  run(['cargo', 'rustc', '-p', 'quorumlab-bls-wasm', ...options, '--', ...exports], env);
  return openModule(join(directory, TARGET, 'release/quorumlab_bls_wasm.wasm'));
}

if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');
const modules = builds(toolchain()).map((each) => ({ name: each.name, ...build(each) }));
const stock = modules.find(({ name }) => name === 'stock') ?? stop('There is no stock build.');
const edges = edgesBelow(P).map((edge) => toLittleEndian(edge, FP));

for (let done = 0; done < operations;) {
  // Results feed later operations and soon look random, so edge values keep being mixed in.
  if (pick(4) === 0) {
    const [edge, place] = [edges[pick(edges.length)]!, any(FP)];
    for (const { scratch } of modules) scratch.set(edge, place);
  }
  const steps = pick(3000) === 0 ? RARE : pick(20) === 0 ? OCCASIONAL : COMMON;
  for (const [name, ...args] of steps[pick(steps.length)]!()) {
    const results = modules.map(({ scratch, call }) =>
      call(name, ...args.map((arg) => (typeof arg === 'number' ? scratch.byteOffset + arg : arg[0]))),
    );
    const differing = modules.find(({ scratch }) => scratch.compare(stock.scratch, 0, END, 0, END) !== 0);
    if (differing || new Set(results).size > 1) {
      stop(`Operation ${done}, ${name}: ${differing?.name ?? 'a returned value'} differs from stock blst.`);
    }
    done++;
  }
}
console.log(`${operations} operations, and no kernel set differs from stock blst.`);
