/** Two functions that mcl's module exports and its JavaScript classes do not wrap. */
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type G1, type G2, GT } from 'mcl-wasm';
import glue from 'mcl-wasm/dist/mcl.js';

declare module 'mcl-wasm/dist/mcl.js' {
  export const mod: Record<`_mclBn${'G1_setDst' | 'G2_setDst' | '_millerLoopVec'}`, (...args: number[]) => void>;
}

/** In the module's memory, where points have three coordinates. */
const BYTES = { G1: 3 * 48, G2: 3 * 96, GT: 12 * 48 };

/** Sets the domain separation tag of later hashes to the group. */
export function setTag(group: 'G1' | 'G2', tag: string): void {
  const bytes = utf8ToBytes(tag);
  onStack(() => glue.mod[`_mclBn${group}_setDst`](glue.sallocBytes(bytes), bytes.length));
}

/** The product of the pairs' Miller loops, which share their squarings. */
export function millerLoops(pairs: readonly (readonly [G1, G2])[]): GT {
  const product = new GT();
  onStack(() => {
    const out = glue.stackAlloc(BYTES.GT);
    const [ps, qs] = [glue.stackAlloc(pairs.length * BYTES.G1), glue.stackAlloc(pairs.length * BYTES.G2)];
    for (const [i, [p, q]] of pairs.entries()) {
      p.copyToMem(ps + i * BYTES.G1);
      q.copyToMem(qs + i * BYTES.G2);
    }
    glue.mod['_mclBn_millerLoopVec'](out, ps, qs, pairs.length);
    product.copyFromMem(out);
  });
  return product;
}

function onStack(work: () => void): void {
  const top = glue.stackSave();
  try {
    work();
  } finally {
    glue.stackRestore(top);
  }
}
