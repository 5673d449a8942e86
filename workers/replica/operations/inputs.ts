/** What operations are timed on. The host's engine makes it, outside every timed step, and all engines share it. */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Bytes, Placement, Roster, Signed } from '../../engines/scheme.ts';
import { type Dealing, jointSecret } from '../dealing.ts';
import type { Host } from '../host.ts';

export type Certificate = 'multisig' | 'threshold';

/** A committee in which `signers` replicas are a two-thirds quorum. Its shares serve as multisignature keys too. */
export class Panel {
  readonly rosters: Record<Certificate, Roster>;
  readonly dealing: Dealing;

  constructor(
    readonly host: Host,
    readonly sig: Placement,
    readonly signers: number,
    seed: Bytes,
  ) {
    const n = Math.ceil(1.5 * signers);
    this.dealing = host.deal(seed, n, signers);
    const publicKeys = new Map(this.dealing.secretKeys.map((secretKey, id) => [id, host.publicKey(sig, secretKey)]));
    const multisig = { sig, n, k: signers, publicKeys };
    this.rosters = { multisig, threshold: { ...multisig, groupKey: host.publicKey(sig, this.dealing.groupSecret!) } };
  }
}

/** A new message and a new random set of signers. Nothing is signed until an operation asks for it. */
export class Input {
  readonly message: Bytes;
  /** Ascending. */
  readonly signers: number[];
  /** Of no member: a new scalar, cut to 254 bits so that it lies below r. */
  readonly secretKey: Bytes;
  private signed: Signed[] | undefined;

  constructor(
    readonly panel: Panel,
    name: string,
  ) {
    this.message = sha256(utf8ToBytes(name));
    const entropy = sha256(this.message);
    this.secretKey = entropy.with(0, entropy[0]! & 0x3f);
    const shuffle = shuffler(randomLcg(new DataView(entropy.buffer).getUint32(0)));
    this.signers = shuffle(range(panel.rosters.multisig.n))
      .slice(0, panel.signers)
      .toSorted((a, b) => a - b);
  }

  get votes(): Signed[] {
    const { host, sig, dealing } = this.panel;
    const secretKeys = this.signers.map((id) => dealing.secretKeys[id]!);
    return (this.signed ??= host.engine
      .sign(sig, secretKeys, this.message)
      .map((signature, i) => ({ signers: [this.signers[i]!], signature })));
  }

  /** What the votes must combine into, made by the dealer without combining anything. */
  certificate(kind: Certificate): Bytes {
    const { secretKeys, groupSecret } = this.panel.dealing;
    return this.signature(kind === 'threshold' ? groupSecret! : jointSecret({ secretKeys }, this.signers));
  }

  signature(secretKey: Bytes): Bytes {
    return this.panel.host.engine.sign(this.panel.sig, [secretKey], this.message)[0]!;
  }
}
