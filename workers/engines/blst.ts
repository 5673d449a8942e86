/** The Rust core as an engine. */
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { chunks } from './bytes.ts';
import { unlessRefused } from './errors.ts';
import type { Bytes, Collector, Engine, Placement, Roster } from './scheme.ts';
import type * as Bindings from './wasm/portable/bls.js';

/** Every build has the same bindings, but each holds its own instance in module state. */
export type Core = typeof Bindings;

const BINDINGS = import.meta.glob<Core>('./wasm/*/bls.js');

const SCALAR_BYTES = 32;

export async function instantiate(build: string, module: WebAssembly.Module): Promise<Core> {
  const core = await BINDINGS[`./wasm/${build}/bls.js`]?.();
  if (!core) throw new Error(`There is no WebAssembly build named ${build}.`);
  await core.default({ module_or_path: module });
  return core;
}

export function blstEngine(core: Core): Engine {
  const group = (sig: Placement) => (sig === 'g1' ? core.Group.G1 : core.Group.G2);
  return {
    publicKey: (sig, secretKey) => core.publicKey(group(sig), secretKey),
    sign(sig, secretKeys, message) {
      const signatures = core.sign(group(sig), concatBytes(...secretKeys), message);
      return chunks(signatures, signatures.length / secretKeys.length);
    },
    provePossession: (sig, secretKey) => core.provePossession(group(sig), secretKey),
    verifyPossession: (sig, key, proof) => unlessRefused(() => core.verifyPossession(group(sig), key, proof)) ?? false,
    lagrange(indices) {
      const scalars = core.lagrangeAtZero(new Uint32Array(indices));
      return () => chunks(scalars, SCALAR_BYTES).map((scalar) => BigInt(`0x${bytesToHex(scalar.toReversed())}`));
    },
    scheme(roster) {
      const { sig, n, k, publicKeys, groupKey } = roster;
      const [members, keys] = [Uint16Array.from(publicKeys.keys()), concatBytes(...publicKeys.values())];
      const committee = new core.Committee(group(sig), n, members, keys, k, groupKey);
      return { roster, collector: () => adapt(committee.collector(), roster), free: () => committee.free() };
    },
  };
}

/** The first `count` independent secret keys of a 32-byte seed. */
export function independentKeys(core: Core, seed: Bytes, count: number): Bytes[] {
  return chunks(core.independentKeys(seed, count), SCALAR_BYTES);
}

/** Shamir shares of a secret key; replica i gets the one at x = i + 1. */
export function splitKey(core: Core, secretKey: Bytes, k: number, n: number, seed: Bytes): Bytes[] {
  return chunks(core.splitKey(secretKey, k, n, seed), SCALAR_BYTES);
}

function adapt(inner: Bindings.Collector, { publicKeys }: Roster): Collector {
  return {
    add: (votes) =>
      votes.map(({ signers, signature }) =>
        // Checked here too, because a stranger's id could wrap into a member's on its way to 16 bits.
        signers.every((signer) => publicKeys.has(signer))
          ? unlessRefused(() => inner.add(new Uint16Array(signers), signature))
          : undefined,
      ),
    addRecovered: (signature) => inner.addRecovered(signature),
    inSubgroup: (slot) => inner.inSubgroup(slot),
    hash: (message) => inner.hash(message),
    verifyUnchecked: (slot) => inner.verifyUnchecked(slot),
    pairEveryKeyUnchecked: (slot) => inner.pairEveryKeyUnchecked(slot),
    weigh: (slots, weights) => inner.weigh(new Uint32Array(slots), weights),
    combine: (slots) => inner.combine(new Uint32Array(slots)),
    recoverWith: (slots, coefficients) => inner.recoverWith(new Uint32Array(slots), coefficients),
    encode: (slot) => inner.encode(slot),
    free: () => inner.free(),
  };
}
