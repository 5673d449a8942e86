/** The engines against each other, and against noble's own one-call API. */
import { bls12_381 } from '@noble/curves/bls12-381.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withCollector } from '../../quorum/collect.ts';
import { independentKeys } from '../blst.ts';
import { BlsError } from '../errors.ts';
import { lagrangeAtZero } from '../js/lagrange.ts';
import { ORDER } from '../order.ts';
import { DEALER, ENGINES, PLACED } from './engines.ts';

const [secret] = independentKeys(DEALER, new Uint8Array(32), 1);
const message = Uint8Array.of(1, 2, 3);
const soloScheme = (engine, sig) =>
  engine.scheme({ sig, n: 1, k: 1, publicKeys: new Map([[0, engine.publicKey(sig, secret)]]) });

describe.each(PLACED)('$name, $sig', ({ engine, sig }) => {
  const reference = sig === 'g1' ? bls12_381.shortSignatures : bls12_381.longSignatures;
  const suite = `BLS12381${sig.toUpperCase()}_XMD:SHA-256_SSWU_RO_POP_`;

  test('keys, signatures and proofs follow the IETF ciphersuite', () => {
    const key = reference.getPublicKey(secret).toBytes();
    const signed = (text, tag) => reference.sign(reference.hash(text, tag), secret).toBytes();
    expect(engine.publicKey(sig, secret)).toEqual(key);
    expect(engine.sign(sig, [secret], message)).toEqual([signed(message, `BLS_SIG_${suite}`)]);
    expect(engine.provePossession(sig, secret)).toEqual(signed(key, `BLS_POP_${suite}`));
  });

  test('a bad secret key is a typed error', () => {
    const order = Uint8Array.from(Buffer.from(ORDER.toString(16), 'hex'));
    for (const bad of [new Uint8Array(32), order, new Uint8Array(31).fill(1)]) {
      expect(() => engine.publicKey(sig, bad)).toThrow(new BlsError('BadSecretKey'));
    }
  });
});

test.each(['g1', 'g2'])('all engines read arbitrary %s bytes alike', (sig) => {
  const size = sig === 'g1' ? 48 : 96;
  const schemes = ENGINES.map(({ engine }) => soloScheme(engine, sig));
  // Mostly flags and coordinates that could be a point; otherwise nearly all would fail the first check.
  const plausible = fc
    .tuple(
      fc.constantFrom(0x80, 0xa0, 0x99, 0xc0, 0xe0, 0x00, 0x9a),
      fc.uint8Array({ minLength: size, maxLength: size }),
      fc.boolean(),
    )
    .map(([flags, bytes, sparse]) =>
      bytes.map((byte, i) => (i === 0 ? flags : i === 48 ? byte & 0x1f : sparse && i < size - 1 ? 0 : byte)),
    );
  let decoded = 0;
  const alike = (signature) => {
    const readings = schemes.map((scheme) =>
      withCollector(scheme, (collector) => {
        const [slot] = collector.add([{ signers: [0], signature }]);
        return slot === undefined ? 'refused' : [collector.encode(slot), collector.inSubgroup(slot)];
      }),
    );
    if (readings[0] !== 'refused') decoded++;
    for (const reading of readings) expect(reading).toEqual(readings[0] === 'refused' ? 'refused' : [signature, false]);
  };
  fc.assert(fc.property(fc.oneof(plausible, fc.uint8Array({ maxLength: 200 })), alike), { seed: 1, numRuns: 400 });
  expect(decoded).toBeGreaterThan(20);
});

test('Lagrange coefficients keep their signs whatever the size of the set', () => {
  expect(lagrangeAtZero([1, 2, 3])).toEqual({ numerators: [3n, 3n, 1n], denominator: 1n });
  expect(lagrangeAtZero([1, 2, 3, 4])).toEqual({ numerators: [4n, 6n, 4n, 1n], denominator: 1n });
  expect(lagrangeAtZero([2, 5])).toEqual({ numerators: [5n, 2n], denominator: 3n });
});
