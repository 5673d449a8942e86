import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENGINES, PLACED } from '../../engines/tests/engines.ts';
import { verifyCertificate } from '../certificate.ts';
import { faultsTolerated, quorumSize } from '../size.ts';
import { STRATEGIES } from '../strategies.ts';
import { unreducedCoefficients, VARIANTS, withVariant } from '../thesis.ts';
import { Tree } from '../tree.ts';
import { decodeAggregate, decodeVote, encodeAggregate, encodeVote } from '../wire.ts';
import { committee, MESSAGE } from './fixture.ts';

const ids = (n) => Array.from({ length: n }, (_, id) => id);
const ascending = (list) => list.toSorted((a, b) => a - b);

test('quorums are the smallest that share an honest replica', () => {
  expect([4, 5, 6, 7, 8, 15, 63].map(quorumSize)).toEqual([3, 4, 4, 5, 6, 10, 42]);
  for (let n = 4; n <= 1024; n++) {
    const [k, f] = [quorumSize(n), faultsTolerated(n)];
    expect([2 * k - n > f, 2 * (k - 1) - n > f, k <= n - f]).toEqual([true, false, true]);
  }
});

test('a ragged tree', () => {
  const tree = new Tree(10, 2);
  expect(tree.levels()).toEqual([[0], [1, 2], [3, 4, 5, 6], [7, 8, 9]]);
  expect(tree.children(4)).toEqual([9]);
});

test('a tree of any fanout holds every replica once, under its parent', () => {
  const law = (n, fanout, root) => {
    const tree = new Tree(n, fanout);
    expect(tree.subtree(0)).toEqual(ids(n));
    expect(ids(n + 2).filter((id) => tree.descends(id, root % n))).toEqual(tree.subtree(root % n));
  };
  fc.assert(fc.property(fc.integer({ min: 4, max: 1024 }), fc.integer({ min: 2, max: 1100 }), fc.nat(40), law), {
    seed: 1,
  });
});

test('votes and aggregates survive the wire', () => {
  const signature = Uint8Array.of(1, 2, 3);
  const law = (signers) => {
    expect(decodeAggregate(encodeAggregate({ signers, signature }, 1021), 1021)).toEqual({ signers, signature });
    expect(decodeVote(encodeVote(signers[0], signature))).toEqual({ signers: [signers[0]], signature });
  };
  fc.assert(fc.property(fc.subarray(ids(1021), { minLength: 1 }), law), { seed: 1 });
  expect([
    decodeVote(Uint8Array.of(1)),
    decodeAggregate(Uint8Array.of(1), 9),
    decodeAggregate(Uint8Array.of(0, 5), 8),
  ]).toEqual([undefined, undefined, undefined]);
});

test('every strategy in every engine takes the first k valid votes, blames the bad ones before them, and makes the same bytes', () => {
  const lines = fc.integer({ min: 4, max: 12 }).chain((n) =>
    fc.record({
      n: fc.constant(n),
      k: fc.integer({ min: 1, max: n }),
      sig: fc.constantFrom('g1', 'g2'),
      cert: fc.constantFrom('multisig', 'threshold'),
      order: fc.shuffledSubarray(ids(n), { minLength: n }),
      bad: fc.subarray(ids(n), { maxLength: Math.ceil(n / 2) }),
    }),
  );
  const law = ({ order, bad, ...shape }) => {
    const good = order.filter((id) => !bad.includes(id)).slice(0, shape.k);
    const hasQuorum = good.length === shape.k;
    const read = hasQuorum ? order.slice(0, order.indexOf(good.at(-1))) : order;
    const certificates = ENGINES.flatMap(({ engine }) => {
      const { lead, scheme, wrongVotes } = committee(engine, shape);
      return STRATEGIES.map((verify) => {
        const { bytes, signers, blamed } = lead(
          verify,
          order.map((id) => (bad.includes(id) ? [id, wrongVotes[id]] : id)),
        );
        expect({ signers, blamed }).toEqual({
          signers: ascending(good),
          blamed: bad.filter((id) => read.includes(id)),
        });
        expect(bytes !== undefined && verifyCertificate(scheme, MESSAGE, bytes)).toBe(hasQuorum);
        return bytes;
      });
    });
    for (const bytes of certificates) expect(bytes).toEqual(certificates[0]);
  };
  fc.assert(fc.property(lines, law), { seed: 1, numRuns: 14 });
});

describe.each(PLACED)('$name, $sig', ({ engine, sig }) => {
  test('recovery works once the coefficients outgrow the field', () => {
    const { lead, groupSignature } = committee(engine, { sig, cert: 'threshold', n: 300, k: 150 });
    const irregular = ids(300).filter((id) => (id * id) % 7 < 3);
    expect(lead('optimistic', irregular)).toMatchObject({ bytes: groupSignature, blamed: [] });
  });

  test.each(VARIANTS)('the %s variant makes the same certificate', (variant) => {
    const { lead, scheme, wrongVotes } = committee(engine, {
      sig,
      cert: variant === 'unreduced' ? 'threshold' : 'multisig',
      n: 10,
    });
    const line = [[4, wrongVotes[4]], 9, 2, 0, 7, 3, 8, 5];
    const expected = lead('optimistic', line);
    expect(expected.bytes).toBeDefined();
    expect(lead('optimistic', line, withVariant(scheme, variant))).toEqual(expected);
    expect(verifyCertificate(withVariant(scheme, variant), MESSAGE, expected.bytes)).toBe(true);
  });
});

test('unreduced coefficients for 42 signers have about 10,300 bits', () => {
  const bits = (8 * unreducedCoefficients(ids(42).map((id) => id + 1)).length) / 42;
  expect(bits).toBeGreaterThan(10_200);
  expect(bits).toBeLessThan(10_600);
});
