/** Every engine, with the core in each of its real WebAssembly builds. */
import { readFile } from 'node:fs/promises';
import { blstEngine, instantiate } from '../blst.ts';
import { KERNELS } from '../kernels.ts';
import { loadMcl } from '../mcl.ts';
import { noble } from '../noble.ts';

async function load(build) {
  const bytes = await readFile(new URL(`../wasm/${build}/bls_bg.wasm`, import.meta.url));
  return { name: build, core: await instantiate(build, await WebAssembly.compile(bytes)) };
}

export const CORES = await Promise.all([...KERNELS.map(({ name }) => name), 'stock'].map(load));

export const ENGINES = [
  ...CORES.map(({ name, core }) => ({ name: `blst, ${name}`, engine: blstEngine(core) })),
  { name: 'noble', engine: noble },
  { name: 'mcl', engine: await loadMcl() },
];

export const PLACED = ENGINES.flatMap((engine) => ['g1', 'g2'].map((sig) => ({ ...engine, sig })));

/** Makes the keys and votes that the engine under test is given. */
export const DEALER = CORES[0].core;
