/** Faults that BLS and consensus projects have shipped, in every engine and both placements. */
import { numberToBytesBE } from '@noble/curves/utils.js';
import { describe, expect, test } from 'vitest';
import { BlsError } from '../../engines/errors.ts';
import { ORDER } from '../../engines/order.ts';
import { PLACED } from '../../engines/tests/engines.ts';
import { admit } from '../admission.ts';
import { verifyCertificate } from '../certificate.ts';
import { collect, withCollector } from '../collect.ts';
import { STRATEGIES } from '../strategies.ts';
import { encodeAggregate, encodeVote } from '../wire.ts';
import { committee, compress, curveOf, identity, keyGroupOf, MESSAGE, signer, smallOrderPoint } from './fixture.ts';

const scalar = (value) => numberToBytesBE(value, 32);
const WAYS = ['multisig', 'threshold'].flatMap((cert) => STRATEGIES.map((verify) => ({ cert, verify })));

describe.each(PLACED)('$name, $sig', ({ engine, sig }) => {
  const Point = curveOf(sig);
  const plus = (vote, point) => compress(Point.fromBytes(vote).add(point));
  const sum = (votes) => compress(votes.map((vote) => Point.fromBytes(vote)).reduce((a, b) => a.add(b)));

  describe.each(WAYS)('$cert, $verify', ({ cert, verify }) => {
    const four = committee(engine, { sig, cert, n: 4 });
    const seven = committee(engine, { sig, cert, n: 7 });

    test('a repeated vote neither blocks nor inflates a quorum', () => {
      const outcome = four.lead(verify, [1, 2, 2, 3]);
      expect(outcome).toMatchObject({ signers: [1, 2, 3], blamed: [] });
      expect(verifyCertificate(four.scheme, MESSAGE, outcome.bytes)).toBe(true);
      expect(four.lead(verify, [1, 1, 1]).bytes).toBeUndefined();
    });

    test('a bad vote does not shut out a good one in the same name', () => {
      const outcome = four.lead(verify, [[1, four.wrongVotes[1]], 1, 2, 3]);
      expect(outcome).toMatchObject({ signers: [1, 2, 3], blamed: [1] });
    });

    test('the identity and broken bytes are no votes', () => {
      const outcome = seven.lead(verify, [[1, identity(sig)], [2, seven.votes[2].slice(1)], 3, 4, 5, 6, 0]);
      expect(outcome).toMatchObject({ signers: [0, 3, 4, 5, 6], blamed: [1, 2] });
    });

    test('bad votes that cancel', () => {
      const shifted = [
        [1, plus(seven.votes[1], Point.BASE)],
        [2, plus(seven.votes[2], Point.BASE.negate())],
      ];
      const { bytes, blamed } = seven.lead(verify, [...shifted, 3, 4, 5, 6, 0]);
      expect(blamed).toEqual(verify === 'optimistic' && cert === 'multisig' ? [] : [1, 2]);
      expect(verifyCertificate(seven.scheme, MESSAGE, bytes)).toBe(true);
    });

    test('a vote plus a point of small order never reaches a certificate', () => {
      const tainted = plus(four.votes[1], smallOrderPoint(sig));
      const { bytes } = four.lead(verify, [[1, tainted], 2, 3, 0]);
      expect(verifyCertificate(four.scheme, MESSAGE, bytes)).toBe(true);
    });
  });

  // Weights alone would let it through one time in 3 or 13.
  test.each(['each', 'batch'])('%s rejects a vote outside the subgroup 200 times in 200', (verify) => {
    const { lead, votes } = committee(engine, { sig, n: 4, k: 2 });
    const tainted = [1, 2].map((id) => [id, plus(votes[id], smallOrderPoint(sig))]);
    for (let i = 0; i < 200; i++)
      expect(lead(verify, tainted)).toEqual({ bytes: undefined, signers: [], blamed: [1, 2] });
  });

  test('a point outside the subgroup is no key and no certificate', () => {
    const { scheme, groupSignature } = committee(engine, { sig, cert: 'threshold', n: 4 });
    expect(verifyCertificate(scheme, MESSAGE, groupSignature)).toBe(true);
    expect(verifyCertificate(scheme, MESSAGE, plus(groupSignature, smallOrderPoint(sig)))).toBe(false);
    const key = sig === 'g2' ? new Uint8Array(48).fill(0x80, 0, 1).with(47, 4) : compress(smallOrderPoint('g2'));
    expect(() => engine.scheme({ sig, n: 1, k: 1, publicKeys: new Map([[0, key]]) })).toThrow(
      new BlsError('OutsideSubgroup'),
    );
  });

  test('shares are counted after repeats are removed', () => {
    const { scheme, votes, groupSignature } = committee(engine, { sig, cert: 'threshold', n: 7, k: 4 });
    const recover = (ids) =>
      withCollector(scheme, (collector) =>
        collector.encode(collector.combine(collector.add(ids.map((id) => ({ signers: [id], signature: votes[id] }))))),
      );
    expect(recover([0, 0, 1, 2, 3])).toEqual(groupSignature);
    expect(() => recover([0, 0, 1, 2])).toThrow(new BlsError('TooFewSigners'));
    expect(() => engine.scheme({ ...scheme.roster, k: 0 })).toThrow(new BlsError('BadThreshold'));
  });

  test('no signer has the share at x = 0, or one past the committee', () => {
    const { scheme, groupSignature: signature } = committee(engine, { sig, cert: 'threshold', n: 4, k: 1 });
    const strangers = [[-1], [4], [65_536], []].map((signers) => ({ signers, signature }));
    expect(withCollector(scheme, (collector) => collector.add(strangers))).toEqual(strangers.map(() => undefined));
  });

  test('a certificate needs k signers, and bits past n are none', () => {
    const { scheme, votes } = committee(engine, { sig, n: 7 });
    const verdict = (signers, real) =>
      verifyCertificate(scheme, MESSAGE, encodeAggregate({ signers, signature: sum(votes.slice(0, real)) }, 7));
    expect(verdict([0, 1, 2, 3, 4], 5)).toBe(true);
    expect(verdict([0, 1, 2, 3], 4)).toBe(false);
    expect(verdict([0, 1, 2, 3, 7], 4)).toBe(false);
    expect(verdict([0, 1, 2, 3, 4, 7], 5)).toBe(false);
  });

  test('the identity is no key, no sum of keys and no certificate', () => {
    const publicKeys = new Map([[0, identity(keyGroupOf(sig))]]);
    expect(() => engine.scheme({ sig, n: 1, k: 1, publicKeys })).toThrow(new BlsError('Identity'));
    expect(engine.verifyPossession(sig, identity(keyGroupOf(sig)), identity(sig))).toBe(false);
    expect(verifyCertificate(committee(engine, { sig, cert: 'threshold', n: 4 }).scheme, MESSAGE, identity(sig))).toBe(
      false,
    );

    const opposite = committee(engine, { sig, n: 4, k: 2, secrets: [5n, ORDER - 5n, 6n, 7n].map(scalar) });
    for (const signature of [identity(sig), opposite.votes[0]]) {
      expect(verifyCertificate(opposite.scheme, MESSAGE, encodeAggregate({ signers: [0, 1], signature }, 4))).toBe(
        false,
      );
    }
    for (const verify of STRATEGIES) {
      expect(opposite.lead(verify, [0, 1]).bytes).toBeUndefined();
      expect(verifyCertificate(opposite.scheme, MESSAGE, opposite.lead(verify, [0, 1, 2]).bytes)).toBe(true);
    }
  });

  test('a rogue key would forge a multisignature, and is refused at registration', () => {
    const Key = curveOf(keyGroupOf(sig));
    const { secrets } = committee(engine, { sig, n: 2, k: 2 });
    const honest = secrets.map((secret, id) => ({
      id,
      publicKey: signer.publicKey(sig, secret),
      proof: signer.provePossession(sig, secret),
    }));
    const publicKey = honest
      .reduce((key, other) => key.subtract(Key.fromBytes(other.publicKey)), Key.BASE.multiply(99n))
      .toBytes();
    const everyone = [...honest, { id: 2, publicKey, proof: signer.provePossession(sig, scalar(99n)) }];

    const unguarded = engine.scheme({
      sig,
      n: 3,
      k: 3,
      publicKeys: new Map(everyone.map((one) => [one.id, one.publicKey])),
    });
    const forgery = encodeAggregate({ signers: [0, 1, 2], signature: signer.sign(sig, [scalar(99n)], MESSAGE)[0] }, 3);
    expect(verifyCertificate(unguarded, MESSAGE, forgery)).toBe(true);
    expect(() => admit(engine, sig, honest)).not.toThrow();
    expect(() => admit(engine, sig, everyone)).toThrow('Replica 2 has no valid proof of possession');
  });

  describe.each(STRATEGIES)('in a tree, %s', (verify) => {
    const { scheme, votes, wrongVotes } = committee(engine, { sig, n: 7, k: 4 });
    const aggregate = (from, signers, source = votes) => ({
      from,
      bytes: encodeAggregate({ signers, signature: sum(signers.map((id) => source[id])) }, 7),
    });
    const root = (inbox) =>
      collect(scheme, { replica: 0, fanout: 2, reads: 'aggregates', verify, message: MESSAGE, inbox, own: votes[0] });

    test('two children cannot both claim replica 5', () => {
      const outcome = root([aggregate(1, [1, 3, 4, 5]), aggregate(2, [2, 5, 6])]);
      expect(outcome).toMatchObject({ signers: [0, 2, 5, 6], blamed: [1] });
      expect(verifyCertificate(scheme, MESSAGE, outcome.bytes)).toBe(true);
    });

    test('a child that sends twice is counted once', () => {
      const outcome = root([aggregate(2, [2, 5]), aggregate(2, [5, 6]), aggregate(1, [1])]);
      expect(outcome.signers).toEqual([0, 1, 2, 5]);
      expect(verifyCertificate(scheme, MESSAGE, outcome.bytes)).toBe(true);
    });

    test('a bad aggregate blames its sender alone', () => {
      const outcome = root([aggregate(1, [1, 3, 4], votes.with(3, wrongVotes[3])), aggregate(2, [2, 5, 6])]);
      expect(outcome).toMatchObject({ signers: [0, 2, 5, 6], blamed: [1] });
    });

    test('a relay cannot pass on a vote from outside its subtree', () => {
      const inbox = [1, 3, 4, 5].map((id) => ({ from: 1, bytes: encodeVote(id, votes[id]) }));
      const outcome = collect(scheme, { replica: 0, fanout: 2, reads: 'votes', verify, message: MESSAGE, inbox });
      expect(outcome).toEqual({ bytes: undefined, signers: [1, 3, 4], blamed: [1] });
    });
  });
});
