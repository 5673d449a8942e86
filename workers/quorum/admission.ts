/** Registration for multisignatures: a key counts only with a proof of possession, which a rogue key cannot have. */
import type { Bytes, Engine, Placement } from '../engines/scheme.ts';

export interface Candidate {
  id: number;
  publicKey: Bytes;
  proof: Bytes;
}

export function admit(engine: Engine, sig: Placement, candidates: readonly Candidate[]): void {
  const rogue = candidates.find(({ publicKey, proof }) => !engine.verifyPossession(sig, publicKey, proof));
  if (rogue) throw new Error(`Replica ${rogue.id} has no valid proof of possession for its key.`);
}
